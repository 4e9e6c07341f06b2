"""Counts the inputs that a depthwise thread's tile needs. thread_tile.cuh finds which they are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from convtune.kernels.cuda.sizes import constant, divisor_fields, with_given
from convtune.kernels.cuda.source import LaunchShape, Result, axis_type, conv_constants, index_type
from convtune.kernels.plan import Array, Launch, Owners, Sizes
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Axis, Problem
from convtune.problem.conv.axis import UNIT_AXIS
from convtune.util.expressions import Size, is_known
from convtune.util.integers import ceil_div

MAX_UNROLLED_FMAS = 8192
MAX_CHUNK_TAPS = 32  # in fprop and dgrad
MAX_WGRAD_ACCUMULATORS = 100


class TileAxis(NamedTuple):
    axis: Axis
    tile: Sizes
    dgrad: bool

    @property
    def outputs(self) -> int:
        return self.axis.size if self.dgrad else self.axis.out

    @property
    def input_size(self) -> int:
        return self.axis.out if self.dgrad else self.axis.size

    @property
    def tiles(self) -> Sizes:
        return ceil_div(self.lead + self.outputs, self.tile)

    @property
    def lead(self) -> Size:
        """How far before the first output the first tile starts. That is only where the padding is not known."""
        return 0 if is_known(self.axis.before) or not self.in_phase else self.axis.before % self.sparsity

    @property
    def pad(self) -> int:
        """The padding that is compiled in. Any other moves a tile's `base` instead."""
        return self.axis.before if is_known(self.axis.before) else 0

    @property
    def first_base(self) -> Size:
        """The `base` of the first tile."""
        given = self.axis.before - self.pad
        return given // self.axis.stride if self.dgrad else -given

    @property
    def fields(self) -> tuple[Size, ...]:
        """The fields of `TileAxis::Sizes`."""
        return self.input_size, self.outputs, self.axis.before, *divisor_fields(self.tiles)

    @property
    def sparsity(self) -> int:
        """In dgrad, only one tap in every `stride` reaches a given output."""
        return self.axis.stride if self.dgrad else 1

    @property
    def in_phase(self) -> Sizes:
        """True if every tile meets the taps alike."""
        return self.tile % self.sparsity == 0

    @property
    def advance(self) -> Sizes:
        """The distance that the inputs move from one tile to the next."""
        return self.tile / self.axis.stride if self.dgrad else self.tile * self.axis.stride

    @property
    def lowest(self) -> int:
        """The first input of a tile, from its `base`."""
        return (self.pad - self.axis.span + 1) // self.axis.stride if self.dgrad else -self.pad

    def span(self, tiles: Sizes) -> Sizes:
        """Returns the number of inputs from the first of a run of tiles to its last."""
        axis, last = self.axis, tiles * self.tile - 1
        if self.dgrad:
            return (last + self.pad) // axis.stride - self.lowest + 1
        return axis.reach(last + 1)

    def inputs(self, taps: Sizes) -> Sizes:
        """Returns the most distinct inputs that a tile needs for this many taps."""
        axis = self.axis
        if self.dgrad:
            dense = ceil_div(self.tile + (taps - 1) * axis.dilation, axis.stride)
        else:
            dense = (self.tile - 1) * axis.stride + (taps - 1) * axis.dilation + 1
        return np.minimum(dense, self.tile * taps)


@dataclass(frozen=True)
class ThreadTile:
    problem: Problem
    planes: TileAxis
    rows: TileAxis
    cols: TileAxis
    chunk: tuple[Sizes, Sizes, Sizes]  # the taps that are unrolled together

    @classmethod
    def of(
        cls, problem: Problem, axes: tuple[Axis, Axis, Axis], height: Sizes, width: Sizes, most: Sizes
    ) -> "ThreadTile":
        """A chunk has up to `most` taps: the whole filter if that fits, or else a plane of it, or part of a row."""
        t, r, s = (axis.taps for axis in axes)
        chunk_t = np.where((problem.op == "wgrad") & (t * r * s <= most), t, 1)
        chunk_r = _chunk_length(r, most) if axes[2] == UNIT_AXIS else np.where(r * s <= most, r, 1)
        planes, rows, cols = map(TileAxis, axes, (1, height, width), [problem.op == "dgrad"] * 3)
        return cls(problem, planes, rows, cols, (chunk_t, chunk_r, _chunk_length(s, most)))

    @property
    def outputs(self) -> Sizes:
        return self.rows.tile * self.cols.tile

    @property
    def per_image(self) -> Sizes:
        return self.planes.tiles * self.rows.tiles * self.cols.tiles

    @property
    def in_phase(self) -> Sizes:
        return self.rows.in_phase & self.cols.in_phase

    @cached_property
    def chunk_taps(self) -> Sizes:
        return math.prod(self.chunk)

    @cached_property
    def chunks(self) -> Sizes:
        return math.prod(map(ceil_div, self._taps, self.chunk))

    @cached_property
    def window(self) -> tuple[Sizes, Sizes]:
        """The rows and columns of inputs that one plane of a chunk reads."""
        return self.rows.inputs(self.chunk[1]), self.cols.inputs(self.chunk[2])

    @cached_property
    def fmas(self) -> Sizes:
        """The multiply-adds for one channel and one chunk."""
        return self.chunk_taps * self.outputs / (self.rows.sparsity * self.cols.sparsity)

    @property
    def _taps(self) -> list[int]:
        return [tiled.axis.taps for tiled in (self.planes, self.rows, self.cols)]

    def chunk_of(self, tap: Array) -> Array:
        """Returns the chunk that has a tap, given the tap's number in the filter."""
        chunk = np.zeros_like(tap)
        for at, size, step in zip(np.unravel_index(tap, self._taps), self._taps, self.chunk, strict=True):
            chunk = chunk * ceil_div(size, step) + at // step
        return chunk

    def instantiation(
        self,
        family: str,
        result: Result,
        shape: LaunchShape,
        owners: Owners,
        own_constants: Constants,
        own_fields: Sequence[Size],
    ) -> Instantiation:
        """Returns the kernel in this family's folder, with the values for thread_tile.cuh put before its own."""
        _, (_, split_k, _), threads, shared_bytes = shape
        problem, conv = self.problem, self.problem.conv
        constants = {
            **own_constants,
            **conv_constants(problem, result),
            "Index": index_type(problem.elements("x"), problem.elements("y"), split_k * problem.elements("w")),
            "H": axis_type(self.rows.axis),
            "W": axis_type(self.cols.axis),
            "kThreads": threads,
            "kTileH": self.rows.tile,
            "kTileW": self.cols.tile,
            **dict(zip(("kChunkT", "kChunkR", "kChunkS"), self.chunk, strict=True)),
            "kSplitK": split_k,
            "kSmemBytes": constant(shared_bytes),
        }
        if problem.has_epilogue:
            launch = result.launch(problem, shape, problem.inputs, [conv.n], owners)
        else:
            launch = Launch(*shape, (*problem.inputs, result.buffer, conv.n), problem.inputs, result.buffer, owners)
        if not conv.is_exact:
            launch = with_given(launch, [*self.planes.fields, *self.rows.fields, *self.cols.fields, *own_fields])
        file = "fprop_dgrad.cu" if problem.has_epilogue else "wgrad.cu"
        return Instantiation(f"cuda/{family}/{file}", constants, (launch,))


def _chunk_length(taps: int, most: Sizes) -> Sizes:
    """Returns a divisor of the taps, so that none needs a test, or a nearly equal share if every divisor is short."""
    divisors = np.array([count for count in range(1, min(taps, MAX_WGRAD_ACCUMULATORS) + 1) if taps % count == 0])
    divisor = divisors[np.searchsorted(divisors, most, side="right") - 1]
    share = ceil_div(taps, ceil_div(taps, most))
    return np.where(3 * divisor >= share, divisor, share)
