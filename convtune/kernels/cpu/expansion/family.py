"""The family `cpu_expansion`: a pointwise layer fused with the depthwise one after it. See expansion.c."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.kernels.cpu.family import FLOAT_BYTES, RegisterTiled
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Extent, Sizes
from convtune.kernels.source import Instantiation
from convtune.problem import Axis
from convtune.problem.epilogue import CLAMP
from convtune.problem.expansion.shape import Expansion
from convtune.problem.memory_bound.statements import float_literal
from convtune.util.integers import ceil_div

_MAX_SCRATCH_BYTES = 512 << 10  # of the working memory that tasks.h gives a thread
_POINTER_BYTES = 16  # that each cell of a window has
_FMAS_OF_A_CLAMP, _FMAS_OF_A_FUNCTION = 2, 12  # that would take as long


@dataclass(frozen=True, kw_only=True)
class CpuExpansion(RegisterTiled):
    """A tile's rows are pixels of x, and a panel's columns are channels. `block_m` counts the rows of a box."""

    name = "cpu_expansion"
    ops = tuple(Expansion.ops)
    operator = Expansion
    can_take_pitches = True
    packing_parameters = ("tile_v",)

    tile_w: Sizes = parameter(range(1, 13))  # neighbouring outputs of the depthwise layer, each with an accumulator
    block_w: Sizes = parameter(range(1, 65))  # of those tiles in a row of a box

    @cached_property
    def shape(self) -> Expansion:
        return self.problem.shape_as(Expansion)

    @property
    def gemm_n(self) -> int:
        return self.shape.k

    @property
    def tiles(self) -> Sizes:
        return self.shape.p

    @cached_property
    def box_cols(self) -> Sizes:
        return self.block_w * self.tile_w

    @cached_property
    def blocks_w(self) -> Sizes:
        return ceil_div(self.shape.q, self.box_cols)

    @cached_property
    def tasks(self) -> Sizes:
        return self.shape.n * self.blocks_m * self.blocks_w * self.blocks_n

    @cached_property
    def window(self) -> tuple[Sizes, Sizes]:
        return self.shape.rows.reach(self.block_m), self.shape.cols.reach(self.box_cols)

    def rules(self) -> Iterator[Rule]:
        yield from super().rules()
        scratch_bytes = self.window[0] * self.window[1] * (self.panel * FLOAT_BYTES + _POINTER_BYTES)
        yield scratch_bytes <= _MAX_SCRATCH_BYTES, lambda: "a box's window exceeds 512 KiB; lower block_m or block_w"

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        yield (self.tile_w <= self.shape.q) & (self.box_cols < 2 * self.shape.q)

    def kernel_work(self) -> list[CpuWork]:
        problem, shape, l1 = self.problem, self.shape, self.l1
        rows, cols = _cells_made(shape.rows, self.blocks_m), _cells_made(shape.cols, self.blocks_w)
        boxes = shape.n * self.blocks_m * self.blocks_w
        gemm_tiles = 1.0 * self.panels * boxes * np.ceil(shape.n * rows * cols / boxes / self.tile_m)
        made = gemm_tiles * self.tile_m * self.tile_v  # vectors
        slides = 1.0 * ceil_div(shape.k, self.lanes) * shape.n * shape.p * ceil_div(shape.q, self.tile_w)
        outputs = slides * self.tile_w
        fmas = made * (shape.narrow + _fmas_of(shape.activation.function))
        fmas += outputs * (shape.taps + _fmas_of(problem.fused.function))
        # A tile's outputs share a weight and the inputs at its edge, and a row's taps share the other inputs.
        tap_loads = slides * shape.r * (shape.s + shape.cols.reach(self.tile_w))
        window_bytes = shape.n * rows * cols / boxes * self.panel * FLOAT_BYTES
        x_bytes, y_bytes, w_bytes = (1.0 * problem.bytes_of(name) for name in "xyw")
        box_bytes = window_bytes + x_bytes / boxes
        convolve = CpuWork(
            kernel="convolve",
            blocks=self.tasks,
            longest=self.blocks_w * np.minimum(self.box_cols, shape.q) / shape.q,
            useful=shape.flops / (2 * fmas * self.lanes),
            fmas=fmas,
            chains=np.minimum(self.tile_m * self.tile_v, 2 * self.tile_w),
            accesses=gemm_tiles * shape.narrow * (self.tile_m + self.tile_v) + made + tap_loads + 2 * outputs,
            loops=gemm_tiles + slides + self.blocks_n * shape.n * rows * cols / 3,
            near_bytes=l1.lost(box_bytes) * self.panels * boxes * (box_bytes + window_bytes) + boxes * w_bytes,
            far_bytes=x_bytes * np.minimum(self.blocks_n, self.device.threads) + 2 * y_bytes + self._cold(w_bytes),
            awaited_bytes=y_bytes * (self.l2.lost(box_bytes + y_bytes / self.tasks) + 1 / self.task_panels),
        )
        return [self._packing_work(self.panels, w_bytes), convolve]

    @property
    def error_growth(self) -> float:
        """The second sum adds up the errors of the first, and of the function between them."""
        return 4

    def instantiations(self) -> list[Instantiation]:
        shape, between = self.shape, self.shape.activation
        constants = {
            **self.gemm_constants(),
            "kNarrow": shape.narrow,
            "kBetween": between.function,
            "kLow": float_literal(between.low),
            "kHigh": float_literal(between.high),
            "kTileW": self.tile_w,
            "kBoxCols": self.box_cols,
            "kWindowRows": self.window[0],
            "kWindowCols": self.window[1],
        }
        launches = self.pack_launch(self.panels), self.convolve_launch(self.tasks, "packed_w", scratch=True)
        packed = Extent(self.panels * self.panel * shape.tensors["w"][-1], FLOAT_BYTES)
        return [Instantiation("cpu/expansion/expansion.c", constants, launches, {"packed_w": packed})]


def _cells_made(axis: Axis, boxes: Sizes) -> Sizes:
    """Each box after the first makes again the pixels that its window shares with the one before it."""
    return axis.size + (boxes - 1) * max(axis.span - axis.stride, 0)


def _fmas_of(function: str) -> int:
    return _FMAS_OF_A_CLAMP if function == CLAMP else _FMAS_OF_A_FUNCTION
