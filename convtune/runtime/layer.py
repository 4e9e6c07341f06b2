"""A convolution whose weights are prepared once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from convtune.problem import ConvOptions
from convtune.problem.conv.shape import Numbers, Padding
from convtune.runtime import requests, selector
from convtune.runtime.arrays import adapter_for
from convtune.runtime.calls import BoundCall
from convtune.runtime.dispatch import function_and_scalars, hashable, readable
from convtune.runtime.functions import ActivationLike, ConfigLike
from convtune.runtime.weights import PreparedWeights, WeightCache
from convtune.util.concurrency import BoundedCache

_MAX_CALLS = 256
_OF_ONE_OBJECT = ("_pointers", "_calls", "_cache", "_prepared")


class PreparedLayer:
    """A convolution that keeps a copy of the weights, cast and packed just once."""

    rank: ClassVar[int]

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
        self._hold({"w": w, **({} if bias is None else {"bias": bias})})
        self._options = ConvOptions(*hashable((stride, padding, dilation, groups)))
        requests.check_layer(w.shape, None if bias is None else bias.shape, self.rank, self._options)
        self._function, scalars = function_and_scalars(hashable(activation))
        self._activation = hashable(activation)
        self._scalars = None if activation is None else scalars
        self._tf32, self._config = tf32, dict(config) if isinstance(config, Mapping) else config

    def _hold(self, arrays: dict[str, Any]) -> None:
        """Copies the arrays. All that depends on an address is set here."""
        self._arrays, self._pointers = _copies(arrays), []
        for name, array in self._arrays.items():
            adapter = adapter_for(array)
            adapter.view(array, name)
            self._pointers.append(adapter.inspect(array)[0])
        self._calls = BoundedCache[BoundCall](_MAX_CALLS)
        self._cache = WeightCache()
        self._prepared = set[PreparedWeights | None]()  # A CUDA graph may read them for as long as the layer lives.

    def __getstate__(self) -> dict[str, Any]:
        """The arrays are copied, since PyTorch moves a tensor to shared memory to send it to another process."""
        state = {name: value for name, value in vars(self).items() if name not in _OF_ONE_OBJECT}
        return state | {"_arrays": _copies(self._arrays)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._hold(state["_arrays"])

    def __call__(self, x: Any, *, residual: Any = None, out: Any = None) -> Any:
        adapter = adapter_for(x := readable(x))
        if context := adapter.device_guard(x):
            with context:
                return self(x, residual=residual, out=out)
        if adapter.is_tracked((x, residual, out)):
            arrays = {"x": x, **self._arrays, **({} if residual is None else {"residual": residual})}
            described = requests.forward, arrays, (self.rank, self._options), self._tf32, self._activation, out
            return adapter.tracked(partial(self, x, residual=residual), *described)  # the weights get no gradient
        pointer, view = adapter.inspect(x)
        pointers, residual_view, out_view = [pointer, *self._pointers], None, None
        if residual is not None:
            pointer, residual_view = adapter_for(residual := readable(residual)).inspect(residual)
            pointers.append(pointer)
        if out is not None:
            pointer, out_view = adapter_for(out).inspect(out)
            pointers.append(pointer)
        key = (view, residual_view, out_view, adapter.backend(x), selector.current)
        if (call := self._calls.get(key)) is None:
            arrays = {"x": x, **self._arrays, **({} if residual is None else {"residual": residual})}
            settings = {"function": self._function, "tf32": self._tf32, "prepared": True}
            call = BoundCall(requests.forward, arrays, (self.rank, self._options), out, self._config, **settings)
            self._prepared.add(call.prepare(x, pointers, self._cache))
            call = self._calls.remember(key, call)
        return call(x, pointers, out, self._scalars)


def _copies(arrays: dict[str, Any]) -> dict[str, Any]:
    """The copies are complete on return, so that any stream may read them."""
    copies = {name: adapter_for(array).copy(array) for name, array in arrays.items()}
    for copy in copies.values():
        adapter_for(copy).synchronize(copy)
    return copies


class Conv1d(PreparedLayer):
    """`Conv1d(w, ...)(x)` is `conv1d(x, w, ...)`, with the weights prepared once."""

    rank = 1


class Conv2d(PreparedLayer):
    """`Conv2d(w, ...)(x)` is `conv2d(x, w, ...)`, with the weights prepared once."""

    rank = 2


class Conv3d(PreparedLayer):
    """`Conv3d(w, ...)(x)` is `conv3d(x, w, ...)`, with the weights prepared once."""

    rank = 3
