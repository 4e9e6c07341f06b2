"""Test tensors are a function of a seed and an index, so that any part of one can be made alone."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from convtune.backends.base import Backend
from convtune.emulator.core.values import CELLS, Fault
from convtune.kernels.plan import Array
from convtune.problem import Problem
from convtune.problem.dtypes import DTYPE, numpy_dtype
from convtune.problem.epilogue import CLAMP
from convtune.util.integers import ceil_div

_PAGE_BITS = 10
_PAGE = 1 << _PAGE_BITS
_TABLE_BITS = 18
_HELD_WHOLE = 1 << 25  # A tensor of up to this many elements is cached.
_UPLOADED_AT_ONCE = 1 << 21


@dataclass(frozen=True, eq=False)
class Synthetic:
    """Each page of the tensor is a window of `table`, at a place hashed from the page's number.

    It lies in memory with its axes in the order `stored_axes`, and is indexed with them as in `dims`. With a `period`
    it is seen as a matrix of `columns`, which lie `pitch` apart, and all but every period-th diagonal is zero.
    """

    dims: tuple[int, ...]
    stored_axes: tuple[int, ...]
    table: Array
    columns: int = 1
    pitch: int = 1
    period: int = 1
    skew = 0

    @property
    def size(self) -> int:
        return math.prod(self.dims) * self.table.itemsize

    def span(self, start: int, stop: int) -> Array:
        """Returns the elements from flat index `start`, which must begin a page."""
        pages = np.arange(start >> _PAGE_BITS, ceil_div(stop, _PAGE))
        windows = np.lib.stride_tricks.sliding_window_view(self.table, _PAGE)
        values = windows[_window_of(pages)].reshape(-1)[: stop - start]
        return values if self.period == 1 else self._thinned(values, np.arange(start, stop))

    def upload(self, backend: Backend, pointer: int, size: int) -> None:
        """Writes the first `size` bytes, which may go on past the tensor's end."""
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
            return np.lib.stride_tricks.as_strided(self._whole, self.dims, self._byte_strides)[region]
        return self.at(flat_indices(self.dims, self.stored_axes, region))

    def read(self, offsets: Array, width: int) -> Array:
        """Serves the emulator's loads, as its own buffers do."""
        first = offsets // self.table.itemsize
        if self.period == 1:
            places = _window_of(first >> _PAGE_BITS) + (first & (_PAGE - 1))
            return self.table.view(CELLS[width]).take(places // (width // self.table.itemsize))
        return self.at(first[..., None] + np.arange(width // self.table.itemsize)).view(CELLS[width])[..., 0]

    def write(self, offsets: Array, cells: Array) -> None:
        raise Fault("a kernel wrote to one of its inputs")

    @cached_property
    def _byte_strides(self) -> list[int]:
        return [stride * self.table.itemsize for stride in _strides(self.dims, self.stored_axes)]

    @cached_property
    def _whole(self) -> Array | None:
        count = math.prod(self.dims)
        return self.span(0, count) if count <= _HELD_WHOLE else None

    def _thinned(self, values: Array, indices: Array) -> Array:
        if self.pitch == 1:  # This is the general case, in fewer operations.
            diagonals = indices - indices // self.columns * (self.columns - 1)
        else:
            rest, within = np.divmod(indices, self.pitch)
            outer, column = np.divmod(rest, self.columns)
            diagonals = outer * self.pitch + within + column
        bits = values.view(CELLS[values.itemsize])
        is_kept = (diagonals // self.period) * self.period == diagonals  # NumPy divides far faster than it takes `%`.
        return (bits * is_kept).view(values.dtype)


def flat_indices(dims: tuple[int, ...], stored_axes: tuple[int, ...], region: tuple[slice, ...]) -> Array:
    indices = np.zeros((), np.int64)
    for size, stride, part in zip(dims, _strides(dims, stored_axes), region, strict=True):
        indices = indices[..., None] + stride * np.arange(*part.indices(size))
    return indices


def _strides(dims: tuple[int, ...], stored_axes: tuple[int, ...]) -> list[int]:
    inner = {axis: stored_axes[place + 1 :] for place, axis in enumerate(stored_axes)}
    return [math.prod(dims[other] for other in inner[axis]) for axis in range(len(dims))]


def _window_of(pages: Array) -> Array:
    """Returns each page's start in the table. It is a multiple of 8, so that 16-byte vectors stay aligned."""
    mixed = pages.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> 29)) * np.uint64(0xBF58476D1CE4E5B9)
    vector = mixed >> (64 - (_TABLE_BITS - 3))  # The hash's top bits number the table's vectors.
    return (8 * vector).view(np.int64)


def integer_tensors(problem: Problem, rng: np.random.Generator) -> dict[str, Synthetic]:
    """Makes small signed integers. One operand is as sparse as exactness needs, yet uses every depth index."""
    tensors = {name: _tensor(problem, name, _choices(problem, rng, 2)) for name in _input_names(problem)}
    if sparse := problem.shape.sparse_operand(problem.op):
        dense = _tensor(problem, sparse.tensor, _choices(problem, rng, 1))
        pitch = _strides(dense.dims, dense.stored_axes)[-1] if sparse.by_channel else 1
        period = min(ceil_div(problem.depth, _exact_terms(problem)), sparse.outputs)
        tensors[sparse.tensor] = replace(dense, columns=sparse.columns, pitch=pitch, period=period)
        if problem.fused.function != CLAMP:
            # A smooth activation is flat far from zero. Scaled by a power of two, the sums are still exact.
            scale = 2.0 ** -round(math.log2(2.5 * problem.depth / period) / 2)
            for name in tensors.keys() - {problem.inputs[0]}:
                tensors[name] = replace(tensors[name], table=(tensors[name].table * scale).astype(_dtype(problem)))
    return tensors


def with_entries(tensor: Synthetic, value: float, spacing: int) -> Synthetic:
    """Puts `value` in the tensor's first element, and in about one of every `spacing` others."""
    table = tensor.table.copy()
    table[::spacing] = value
    return replace(tensor, table=table)


def _exact_terms(problem: Problem) -> int:
    """Returns how many nonzero products keep a sum, by six standard deviations, among the integers that the
    result's dtype holds exactly. A product is 1 or 2 in size, so its variance is 2.5."""
    largest = 2 ** DTYPE[problem.dtype_of(problem.output)].significant_bits
    return int((largest - 4) ** 2 / (6**2 * 2.5))


def real_tensors(problem: Problem, rng: np.random.Generator) -> dict[str, Synthetic]:
    """Makes normal values, scaled so that the longest sums have a variance of one. A bias or residual is half that."""
    tensors = {}
    for name in _input_names(problem):
        scale = np.float32(problem.depth**-0.25 if name in problem.inputs else 0.5)
        table = rng.standard_normal((1 << _TABLE_BITS) + _PAGE, np.float32) * scale
        table[table == 0] = scale  # Winograd's guard would take a zero weight for a mask, and time its fallback.
        tensors[name] = _tensor(problem, name, table.astype(_dtype(problem)))
    return tensors


def _input_names(problem: Problem) -> tuple[str, ...]:
    tensors = tuple(name for name in problem.tensors if name != problem.output)
    return (*tensors, "bias") if problem.has_epilogue else tensors


def _tensor(problem: Problem, name: str, table: Array) -> Synthetic:
    if name == "bias":
        return Synthetic(problem.shape.tensors[problem.output][-1:], (0,), table)
    return Synthetic(problem.tensors[name], problem.stored_axes(name), table)


def _choices(problem: Problem, rng: np.random.Generator, largest: int) -> Array:
    values = np.array([value for value in range(-largest, largest + 1) if value], _dtype(problem))
    return values[rng.integers(len(values), size=(1 << _TABLE_BITS) + _PAGE, dtype=np.uint8)]


def _dtype(problem: Problem) -> np.dtype[Any]:
    return numpy_dtype(problem.storage)
