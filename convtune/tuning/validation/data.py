"""Test tensors that are a function of a seed and an index, so that any part of one can be made alone."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from convtune.backends.base import Backend
from convtune.dtypes import numpy_dtype
from convtune.emulator.values import CELLS, Fault
from convtune.plan import Array
from convtune.problem import Problem, ceil_div

_PAGE_BITS = 10
_PAGE = 1 << _PAGE_BITS
_TABLE_BITS = 18
_HELD_WHOLE = 1 << 25  # elements
_UPLOADED_AT_ONCE = 1 << 21

# The most nonzero products in a sum for it to stay, by six standard deviations, among the integers that
# the dtype holds exactly (256, 2,048 and 2^24). Dense values are 1 or 2 in size, and sparse ones 1.
_EXACT_TERMS = {"bfloat16": 700, "float16": 46_000, "float32": 10**12}


@dataclass(frozen=True, eq=False)
class Synthetic:
    """Each page of the tensor is a window of `table`, at a place hashed from the page's number.

    With a `period`, the tensor is seen as rows of `columns`, and all but every period-th diagonal is zero.
    """

    dims: tuple[int, ...]
    table: Array
    columns: int = 1
    period: int = 1
    skew = 0

    @property
    def size(self) -> int:
        return math.prod(self.dims) * self.table.itemsize

    def span(self, start: int, stop: int) -> Array:
        """The elements from flat index `start`, which begins a page."""
        pages = np.arange(start >> _PAGE_BITS, ceil_div(stop, _PAGE))
        windows = np.lib.stride_tricks.sliding_window_view(self.table, _PAGE)
        values = windows[_window_of(pages)].reshape(-1)[: stop - start]
        return values if self.period == 1 else self._thinned(values, np.arange(start, stop))

    def upload(self, backend: Backend, pointer: int, size: int) -> None:
        """The first `size` bytes, which may go on past the tensor's end."""
        itemsize = self.table.itemsize
        for start in range(0, size // itemsize, _UPLOADED_AT_ONCE):
            backend.write(
                pointer + start * itemsize, self.span(start, min(start + _UPLOADED_AT_ONCE, size // itemsize))
            )

    def at(self, indices: Array) -> Array:
        if self._whole is not None:
            return self._whole.take(indices)
        values = self.table.take(_window_of(indices >> _PAGE_BITS) + (indices & (_PAGE - 1)))
        return values if self.period == 1 else self._thinned(values, indices)

    def __getitem__(self, region: tuple[slice, ...]) -> Array:
        if self._whole is not None:
            return self._whole.reshape(self.dims)[region]
        return self.at(flat_indices(self.dims, region))

    def read(self, offsets: Array, width: int) -> Array:
        """As a buffer in the emulator."""
        first = offsets // self.table.itemsize
        if self.period == 1:
            places = _window_of(first >> _PAGE_BITS) + (first & (_PAGE - 1))
            return self.table.view(CELLS[width]).take(places // (width // self.table.itemsize))
        return self.at(first[..., None] + np.arange(width // self.table.itemsize)).view(CELLS[width])[..., 0]

    def write(self, offsets: Array, cells: Array) -> None:
        raise Fault("a kernel wrote to one of its inputs")

    @cached_property
    def _whole(self) -> Array | None:
        count = math.prod(self.dims)
        return self.span(0, count) if count <= _HELD_WHOLE else None

    def _thinned(self, values: Array, indices: Array) -> Array:
        # row + column = index - row * (columns - 1)
        diagonals = indices - indices // self.columns * (self.columns - 1)
        bits = values.view(CELLS[values.itemsize])
        return (bits * (diagonals // self.period * self.period == diagonals)).view(values.dtype)


def flat_indices(dims: tuple[int, ...], region: tuple[slice, ...]) -> Array:
    indices = np.zeros((), np.int64)
    for size, part in zip(dims, region, strict=True):
        indices = indices[..., None] * size + np.arange(*part.indices(size))
    return indices


def _window_of(pages: Array) -> Array:
    """A multiple of 8, so that a 16-byte vector of the tensor is an aligned one of the table."""
    mixed = pages.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> 29)) * np.uint64(0xBF58476D1CE4E5B9)
    vector = mixed >> (64 - (_TABLE_BITS - 3))  # the hash's top bits number the table's vectors
    return (8 * vector).view(np.int64)


def integer_tensors(problem: Problem, rng: np.random.Generator) -> dict[str, Synthetic]:
    """Small signed integers. One operand is as sparse as exactness needs, yet uses every depth index."""
    tensors = {name: Synthetic(dims, _choices(problem, rng, 2)) for name, dims in _dims(problem).items()}
    if problem.op != "mean_grad":
        conv = problem.conv
        sparse, columns, outputs = {
            "fprop": ("w", problem.depth, conv.group_k),
            "dgrad": ("w", conv.group_c, conv.group_c),
            "wgrad": ("y", conv.k, conv.group_k),
        }[problem.op]
        period = min(ceil_div(problem.depth, _EXACT_TERMS[problem.storage]), outputs)
        tensors[sparse] = Synthetic(conv.tensors[sparse], _choices(problem, rng, 1), columns, period)
    return tensors


def real_tensors(problem: Problem, rng: np.random.Generator) -> dict[str, Synthetic]:
    """Normal values, scaled so that the longest sums have a variance of one. The bias is half their size."""
    tensors = {}
    for name, dims in _dims(problem).items():
        scale = np.float32(problem.depth**-0.25 if name in problem.inputs else 0.5)
        table = rng.standard_normal((1 << _TABLE_BITS) + _PAGE, np.float32) * scale
        tensors[name] = Synthetic(dims, table.astype(_dtype(problem)))
    return tensors


def _dims(problem: Problem) -> dict[str, tuple[int, ...]]:
    dims = {name: problem.shape.tensors[name] for name in problem.inputs}
    return dims | ({"bias": problem.shape.tensors[problem.output][-1:]} if problem.has_epilogue else {})


def _choices(problem: Problem, rng: np.random.Generator, largest: int) -> Array:
    values = np.array([each for each in range(-largest, largest + 1) if each], _dtype(problem))
    return values[rng.integers(len(values), size=(1 << _TABLE_BITS) + _PAGE, dtype=np.uint8)]


def _dtype(problem: Problem) -> np.dtype[Any]:
    return numpy_dtype(problem.storage)
