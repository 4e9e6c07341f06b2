"""A call whose every decision is made: what is left is to allocate its result and launch."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from convtune.backends.host import HostMemory
from convtune.errors import InputError
from convtune.kernels.layout import View
from convtune.problem.dtypes import ITEMSIZE
from convtune.runtime.arrays import Adapter, adapter_for
from convtune.runtime.executable import Executable
from convtune.runtime.requests import Request
from convtune.util.concurrency import forks_wait

Describe = Callable[..., Request]
Allocate = Callable[[int, Any], tuple[int, object]]
Preparations = dict[object, tuple[object, dict[str, int]]]  # memory, and the buffers in it


class BoundCall:
    @forks_wait()
    def __init__(
        self, describe: Describe, arrays: dict[str, Any], options: Sequence[Any], out: Any, config: Any, **settings: Any
    ) -> None:
        """`arrays` go by the names that the caller knows. `settings` are those of `Request.settled`."""
        leader = next(iter(arrays.values()))
        self._adapter = adapter = adapter_for(leader)
        views = {name: _view(adapter, leader, name, array) for name, array in arrays.items()}
        request = describe(views, *options)
        self._blueprint = adapter.blueprint(request.result)
        result = request.result if out is None else checked_out(_view(adapter, leader, "out", out), request.result)
        self._spans = [(name, *_span(view)) for name, view in (*views.items(), ("out", result))]
        self._in_place = "residual" in views and _same_layout(views["residual"], result)
        backend = adapter.backend(leader)
        self._workspace: Allocate = backend.reused if isinstance(backend, HostMemory) else adapter.scratch
        self._recipe = None
        if request.problem:
            problem, stored = request._replace(result=result).settled(**settings)
            self._recipe = Executable(problem, stored, backend, config)
            self._known = self._recipe.preparation.defaults | self._recipe.main.defaults  # the same at every call

    def prepare(self, leader: Any, pointers: list[int], preparations: Preparations) -> None:
        """Runs the launches that depend only on the weights, unless `preparations` has their results already."""
        if (recipe := self._recipe) is None or not recipe.kept.size:
            return
        if recipe.preparation_key not in preparations:
            base, owner = self._adapter.scratch(recipe.kept.size, leader)
            scratch, _alive = self._adapter.scratch(recipe.preparation_scratch.size, leader)
            scope = self._scope(recipe, pointers) | recipe.kept.at(base) | recipe.preparation_scratch.at(scratch)
            recipe.preparation.run(scope, self._adapter.stream(leader))
            self._adapter.synchronize(leader)  # later calls may come on other streams
            preparations.setdefault(recipe.preparation_key, (owner, recipe.kept.at(base)))
        self._known |= preparations[recipe.preparation_key][1]

    def __call__(self, leader: Any, pointers: list[int], out: Any, scalars: dict[str, Any] | None) -> Any:
        """`pointers` are those of the arrays that are present, and then that of `out`, if it is."""
        recipe = self._recipe
        if out is None:
            pointer, out = self._adapter.empty(self._blueprint, leader)
            pointers.append(pointer)
        elif recipe:
            self._check_apart(pointers)
            self._adapter.will_write(out)
        if recipe is None:
            self._adapter.zero(out)
            return out
        scope = self._scope(recipe, pointers)
        if scalars:
            scope.update(scalars)
        if recipe.scratch.size:
            base, _alive = self._workspace(recipe.scratch.size, leader)
            for name, offset in recipe.scratch.offsets:
                scope[name] = base + offset
        recipe.main.run(scope, self._adapter.stream(leader))
        return out

    def _scope(self, recipe: Executable, pointers: list[int]) -> dict[str, int]:
        scope = self._known.copy()
        for (name, shift), pointer in zip(recipe.shifts, pointers):  # noqa: B905, as a keyword slows every call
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


def _same_layout(first: View, second: View) -> bool:
    return all(size == 1 or a == b for size, a, b in zip(first.dims, first.strides, second.strides, strict=True))


def _view(adapter: Adapter, leader: Any, name: str, array: Any) -> View:
    if adapter_for(array) is not adapter:
        kinds = (f"{type(each).__module__}.{type(each).__name__}" for each in (array, leader))
        raise TypeError("{} is a {}, but the activations are a {}; convert one".format(name, *kinds))
    if adapter.place(array) != adapter.place(leader):
        raise InputError(f"{name} is on {adapter.place(array)}, but the activations are on {adapter.place(leader)}")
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
    """In bytes, from its first element."""
    low = -view.origin * ITEMSIZE[view.dtype]
    return low, low + view.extent.bytes
