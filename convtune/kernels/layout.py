"""How an array lies in memory, the loops of a copy between two arrays, and the transposes around a kernel."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from convtune.devices import Device
from convtune.kernels.plan import CpuWork, Extent, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE


class View(NamedTuple):
    dims: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    dtype: str
    aligned: bool = True  # whether its first element is on a 16-byte boundary

    @classmethod
    def dense(cls, dims: Sequence[int], dtype: str) -> "View":
        return cls(tuple(dims), tuple(math.prod(dims[axis + 1 :]) for axis in range(len(dims))), dtype)

    @property
    def is_dense(self) -> bool:
        return self.lies_as(View.dense(self.dims, self.dtype).strides)

    def lies_as(self, strides: Sequence[int]) -> bool:
        """True if these strides put every element in the same place. An axis of size 1 may have any stride."""
        return all(size == 1 or a == b for size, a, b in zip(self.dims, self.strides, strides, strict=True))

    @property
    def origin(self) -> int:
        """The distance from the lowest address, which is what kernels are given, to the first element."""
        return -sum(min(0, (size - 1) * stride) for size, stride in zip(self.dims, self.strides, strict=True))

    @property
    def extent(self) -> Extent:
        reach = sum((size - 1) * abs(stride) for size, stride in zip(self.dims, self.strides, strict=True))
        return Extent(reach + 1, ITEMSIZE[self.dtype])

    def permuted(self, order: Sequence[int]) -> "View":
        dims, strides = (tuple(values[axis] for axis in order) for values in (self.dims, self.strides))
        return self._replace(dims=dims, strides=strides)

    def channels_last(self) -> "View":
        """Moves the channels from the second axis to the last."""
        return self.permuted((0, *range(2, len(self.dims)), 1))


class Loop(NamedTuple):
    size: int
    source: int  # strides
    target: int


def copy_loops(source: View, target: View) -> list[Loop]:
    """Returns the loops outermost first, in the target's order. Neighbours that are contiguous in both are merged."""
    axes = (Loop(*axis) for axis in zip(source.dims, source.strides, target.strides, strict=True))
    loops: list[Loop] = []
    for axis in sorted((axis for axis in axes if axis.size > 1), key=lambda axis: -abs(axis.target)):
        if loops and loops[-1][1:] == (axis.size * axis.source, axis.size * axis.target):
            axis = axis._replace(size=loops.pop().size * axis.size)
        loops.append(axis)
    return loops or [Loop(1, 1, 1)]


def as_transpose(loops: list[Loop]) -> tuple[int, int, int] | None:
    """Returns (batch, rows, cols) if the copy takes dense [batch][rows][cols] to dense [batch][cols][rows]."""
    if len(loops) not in (2, 3):
        return None
    batch, cols, rows = [1, *(loop.size for loop in loops)][-3:]
    expected = [Loop(batch, rows * cols, rows * cols), Loop(cols, 1, rows), Loop(rows, cols, 1)]
    return (batch, rows, cols) if loops == expected[-len(loops) :] else None


class Transposer(NamedTuple):
    """One kind of device's transpose. Both functions take the count, rows and columns of the matrices, and a dtype."""

    kernel: Callable[..., Instantiation]
    work: Callable[..., Work | CpuWork]  # It takes the device first.


@dataclass(frozen=True)
class Transposes:
    """The launches that let kernels have some tensors of an NCHW problem channels last."""

    problem: Problem
    device: Device
    transposer: Transposer
    tensors: tuple[str, ...]

    def around_work(self, kernels: Sequence[Work | CpuWork]) -> list[Work | CpuWork]:
        return [*map(self._work, self._inputs), *kernels, *map(self._work, self._outputs)]

    def around(self, kernels: Sequence[Instantiation]) -> list[Instantiation]:
        if not self.tensors:
            return list(kernels)
        return [*map(self._copy, self._inputs), *map(self._renamed, kernels), *map(self._copy, self._outputs)]

    def _renamed(self, part: Instantiation) -> Instantiation:
        return replace(part, launches=tuple(launch.renamed(self._names) for launch in part.launches))

    @cached_property
    def _names(self) -> dict[str, str]:
        return {name: f"{name}_nhwc" for name in self.tensors}

    @property
    def _inputs(self) -> list[str]:
        return [name for name in (*self.problem.inputs, "residual") if name in self.tensors]

    @property
    def _outputs(self) -> list[str]:
        return [name for name in self.tensors if name == self.problem.output]

    def _matrices(self, tensor: str) -> tuple[int, int, int]:
        """Returns the count, rows and columns of the matrices that the copy reads."""
        (batch, *_, channels), pixels = self.problem.tensors[tensor], self.problem.pixels_of(tensor)
        return (batch, pixels, channels) if tensor == self.problem.output else (batch, channels, pixels)

    def _work(self, tensor: str) -> Work | CpuWork:
        work = self.transposer.work(self.device, *self._matrices(tensor), self.problem.dtype_of(tensor))
        return replace(work, kernel=f"transpose_{tensor}", on_weights=tensor == "w" and tensor in self.problem.inputs)

    def _copy(self, tensor: str) -> Instantiation:
        part = self.transposer.kernel(*self._matrices(tensor), self.problem.dtype_of(tensor))
        copy = self._names[tensor]
        source, target = (copy, tensor) if tensor == self.problem.output else (tensor, copy)
        launch = replace(part.launches[0].renamed({"source": source, "target": target}), kernel=f"transpose_{tensor}")
        extent = Extent(self.problem.elements(tensor), ITEMSIZE[self.problem.dtype_of(tensor)])
        return replace(part, launches=(launch,), workspace={copy: extent})
