"""A convolution whose weights are prepared once."""

from typing import Any

from convtune.problem import ConvOptions
from convtune.problem.options import Numbers, Padding
from convtune.runtime import requests, tilings
from convtune.runtime.arrays import adapter_for
from convtune.runtime.calls import Call, Preparations
from convtune.runtime.dispatch import Calls, activation_scalars, hashable, readable
from convtune.runtime.functions import ActivationLike, ConfigLike

_MAX_CALLS = 256


class Conv2d:
    """`Conv2d(w, ...)(x)` is `conv2d(x, w, ...)` with a copy of the weights, cast and packed just once."""

    def __init__(
        self,
        w: Any,
        bias: Any = None,
        stride: Numbers = 1,
        padding: Padding = 0,
        dilation: Numbers = 1,
        groups: int = 1,
        *,
        activation: ActivationLike = None,
        tf32: bool = False,
        config: ConfigLike = None,
    ) -> None:
        self._arrays: dict[str, Any] = {"w": None, "bias": None}
        self._pointers = []
        for name, array in {"w": w, **({} if bias is None else {"bias": bias})}.items():
            adapter = adapter_for(array)
            self._arrays[name] = copy = adapter.copy(array)
            adapter.view(copy, name)
            adapter.synchronize(copy)
            self._pointers.append(adapter.inspect(copy)[0])
        self._options = ConvOptions(*hashable((stride, padding, dilation, groups)))
        requests.check_layer(w.shape, None if bias is None else bias.shape, self._options)
        self._scalars = None if activation is None else activation_scalars(hashable(activation))
        self._tf32, self._config = tf32, dict(config) if isinstance(config, dict) else config
        self._calls = Calls(_MAX_CALLS)
        # Input shapes share these, and they last as long as the layer, since a graph may be using them.
        self._preparations: Preparations = {}

    def __call__(self, x: Any, *, out: Any = None) -> Any:
        adapter = adapter_for(x := readable(x))
        if context := adapter.elsewhere(x):
            with context:
                return self(x, out=out)
        pointer, view = adapter.inspect(x)
        pointers, out_view = [pointer, *self._pointers], None
        if out is not None:
            pointer, out_view = adapter_for(out).inspect(out)
            pointers.append(pointer)
        key = (view, out_view, adapter.backend(x), tilings.library)
        if (call := self._calls.get(key)) is None:
            arrays = {"x": x, **self._arrays}
            call = Call(requests.forward, arrays, (self._options,), out, self._tf32, self._config, prepared=True)
            call.prepare(x, pointers, self._preparations)
            call = self._calls.remember(key, call)
        return call(x, pointers, out, self._scalars)
