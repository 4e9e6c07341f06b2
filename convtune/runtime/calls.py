"""A bound call has made every decision, and only allocates its result and launches its kernels."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import Any

from convtune.backends.base import Backend, Sequencer
from convtune.backends.cpu.backend import Native
from convtune.backends.plain import reference_step
from convtune.costmodel import best_config
from convtune.devices import Device, check_fits
from convtune.errors import InputError, Unavailable, warn_once
from convtune.kernels.config import Config, parse_settings
from convtune.kernels.layout import View
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE
from convtune.runtime import selector
from convtune.runtime.arrays import Adapter, adapter_for, scratch_allocator
from convtune.runtime.choices import Choice
from convtune.runtime.executable import Executable, Scope, executable_for
from convtune.runtime.requests import Request
from convtune.runtime.weights import PreparedWeights, WeightCache
from convtune.util.concurrency import forks_blocked

MakeRequest = Callable[..., Request]


class BoundCall:
    @forks_blocked()
    def __init__(
        self,
        make_request: MakeRequest,
        arrays: dict[str, Any],
        options: Sequence[Any],
        out: Any,
        config: Any,
        **settings: Any,
    ) -> None:
        """`arrays` go by the names that the caller knows. `settings` are those of `Request.settled`."""
        first_input = next(iter(arrays.values()))
        self._adapter = adapter = adapter_for(first_input)
        views = {name: _view(adapter, first_input, name, array) for name, array in arrays.items()}
        request = make_request(views, *options)
        self._blueprint = adapter.blueprint(request.result)
        result = request.result if out is None else checked_out(_view(adapter, first_input, "out", out), request.result)
        self._spans = [(name, *_span(view)) for name, view in (*views.items(), ("out", result))]
        self._in_place = "residual" in views and views["residual"].lies_as(result.strides)
        self._executable = None
        if not request.is_empty:
            problem, stored = request._replace(result=result).settled(**settings)
            self._dtype_and_layout = problem.dtype, problem.layout
            # Kernels are given an array's lowest address, and a negative stride puts its first element above that.
            self._shifts = [(name, view.origin * ITEMSIZE[view.dtype]) for name, view in stored.items()]
            self._config, self._executable = _load(problem, stored, adapter.backend(first_input), config)
            self._allocate = scratch_allocator(adapter, self._executable.backend)
            self._known = dict(self._executable.main.defaults)

    def prepare(self, first_input: Any, pointers: list[int], cache: WeightCache) -> PreparedWeights | None:
        """Runs the launches that depend only on the weights, unless the cache has their results already."""
        if self._executable is None or not self._executable.kept.size:
            return None
        weights = {name: at for name, at in self._scope(pointers).items() if name in ("w", "bias")}
        prepared = cache.prepared_for(
            self._executable, self._config, lambda: (weights, None), self._adapter, first_input, self._dtype_and_layout
        )
        self._known |= prepared.addresses
        return prepared

    def __call__(self, first_input: Any, pointers: list[int], out: Any, scalars: dict[str, Any] | None) -> Any:
        """`pointers` are those of the arrays that are present, and then that of `out`, if it is."""
        executable = self._executable
        if out is None:
            pointer, out = self._adapter.empty(self._blueprint, first_input)
            pointers.append(pointer)
        elif executable:
            self._check_apart(pointers)
            self._adapter.will_write(out)
        if executable is None:
            self._adapter.zero(out)
            return out
        scope = self._scope(pointers)
        if scalars:
            scope.update(scalars)
        executable.launch(scope, self._allocate, first_input, self._adapter.stream(first_input))
        return out

    def _scope(self, pointers: list[int]) -> Scope:
        scope = self._known.copy()
        for (name, shift), pointer in zip(self._shifts, pointers):  # noqa: B905, as a keyword slows every call
            scope[name] = pointer - shift
        return scope

    def _check_apart(self, pointers: list[int]) -> None:
        spans = zip(pointers, self._spans, strict=True)
        *inputs, (_, first, last) = ((name, at + low, at + high) for at, (name, low, high) in spans)
        for name, start, stop in inputs:
            if start < last and first < stop and not (name == "residual" and self._in_place and start == first):
                if name == "residual":
                    raise InputError(
                        "out partly overlaps the residual; it may be that very array, or one apart from it"
                    )
                raise InputError(f"out overlaps an input ({name}) in memory; give it a buffer of its own")


def _load(asked: Problem, views: Mapping[str, View], backend: Backend, settings: Any) -> tuple[Config, Executable]:
    """`asked` has the arrays' dtype, which a device may widen. `settings` are the caller's `config`, if any."""
    if not isinstance(settings, str | Mapping | Choice | None):
        raise TypeError(f"config is a dict or text such as 'kernel=mma,block_m=128', not {settings!r}")
    backend = selector.current.backend_for(backend) if settings is None else backend
    device = backend.device
    problem = asked.in_dtype(device.kernel_dtype(asked.dtype))
    check_fits(problem, device)
    if settings is None:
        choice = selector.current.choose(problem, device)
    else:
        choice = settings if isinstance(settings, Choice) else _given_choice(problem, device, settings)
    try:
        return choice.config, executable_for(problem, choice.plan(problem, device), backend, views, asked.storage)
    except Unavailable as error:
        if not isinstance(backend, Native):
            raise
        warn_once(f"{error}. Until then the slow NumPy reference is used.")
    reference = Executable(backend, [])
    reference.main = Sequencer([reference_step(asked, views)])
    return choice.config, reference


def _given_choice(problem: Problem, device: Device, config: str | Mapping[str, Any]) -> Choice:
    settings = parse_settings(config) if isinstance(config, str) else config
    if not all(isinstance(value, str | Integral) and not isinstance(value, bool) for value in settings.values()):
        best_config(problem, device, settings)  # It says what is wrong. A cache would take 2.0 or True for a number.
    return selector.current.complete(problem, device, tuple(settings.items()))


def _view(adapter: Adapter, first_input: Any, name: str, array: Any) -> View:
    if adapter_for(array) is not adapter:
        kinds = (f"{type(value).__module__}.{type(value).__name__}" for value in (array, first_input))
        raise TypeError("{} is a {}, but the activations are a {}; convert one".format(name, *kinds))
    if (place := adapter.place(array)) != (expected := adapter.place(first_input)):
        raise InputError(f"{name} is on {place}, but the activations are on {expected}")
    return adapter.view(array, name)


def checked_out(out: View, result: View) -> View:
    if out.dims != result.dims:
        raise InputError(f"out has shape {out.dims}, but the result has {result.dims}")
    if out.dtype != result.dtype:
        raise TypeError(f"out is {out.dtype}, but the result is {result.dtype}")
    axes = sorted((abs(stride), size) for stride, size in zip(out.strides, out.dims, strict=True) if size > 1)
    reaches = itertools.accumulate((stride * (size - 1) for stride, size in axes), initial=0)
    if all(out.dims) and any(stride <= reach for (stride, _), reach in zip(axes, reaches, strict=False)):
        raise InputError(f"out's elements may overlap one another (strides {out.strides}); give it its own buffer")
    return out


def _span(view: View) -> tuple[int, int]:
    """Returns the bytes that the view reaches before and after its first element."""
    low = -view.origin * ITEMSIZE[view.dtype]
    return low, low + view.extent.bytes
