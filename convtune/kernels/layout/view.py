"""How an array lies in memory, and the simplest way to describe a copy between two such."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from convtune.kernels.plan import Extent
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
        """How far the first element is from the lowest address, which is what kernels are given."""
        return -sum(min(0, (size - 1) * stride) for size, stride in zip(self.dims, self.strides, strict=True))

    @property
    def extent(self) -> Extent:
        reach = sum((size - 1) * abs(stride) for size, stride in zip(self.dims, self.strides, strict=True))
        return Extent(reach + 1, ITEMSIZE[self.dtype])

    def permuted(self, order: Sequence[int]) -> "View":
        dims, strides = (tuple(each[axis] for axis in order) for each in (self.dims, self.strides))
        return self._replace(dims=dims, strides=strides)

    def channels_last(self) -> "View":
        """Given one whose channels are its second axis."""
        return self.permuted((0, *range(2, len(self.dims)), 1))


class Loop(NamedTuple):
    size: int
    source: int  # strides
    target: int


def copy_loops(source: View, target: View) -> list[Loop]:
    """Outermost first, in the target's order, with neighbours that are contiguous in both merged."""
    axes = (Loop(*each) for each in zip(source.dims, source.strides, target.strides, strict=True))
    loops: list[Loop] = []
    for axis in sorted((axis for axis in axes if axis.size > 1), key=lambda axis: -abs(axis.target)):
        if loops and loops[-1][1:] == (axis.size * axis.source, axis.size * axis.target):
            axis = axis._replace(size=loops.pop().size * axis.size)
        loops.append(axis)
    return loops or [Loop(1, 1, 1)]


def as_transpose(loops: list[Loop]) -> tuple[int, int, int] | None:
    """(batch, rows, cols) if the copy takes dense [batch][rows][cols] to dense [batch][cols][rows]."""
    if len(loops) not in (2, 3):
        return None
    batch, cols, rows = [1, *(loop.size for loop in loops)][-3:]
    expected = [Loop(batch, rows * cols, rows * cols), Loop(cols, 1, rows), Loop(rows, cols, 1)]
    return (batch, rows, cols) if loops == expected[-len(loops) :] else None
