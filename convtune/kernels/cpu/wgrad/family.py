"""The family `cpu_wgrad`: the weight gradient as a GEMM on gathered strips of x. See wgrad.c."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.kernels.cpu.family import (
    COPIES_ALL,
    COPIES_FEWEST,
    FLOAT_BYTES,
    LINE_BYTES,
    STRIDED_JUMP,
    RegisterTiled,
    copies_parameter,
    copies_rule,
)
from convtune.kernels.cpu.geometry import im2col_bytes
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Extent, Sizes
from convtune.kernels.source import Instantiation
from convtune.util.integers import ceil_div

_SUMS_PER_TASK = 4096
_MAX_STRIP_BYTES = 128 << 10  # of the working memory that tasks.h gives a thread
_TASKS_PER_THREAD = 8  # with so many, split-K has no more idle time to fill


@dataclass(frozen=True, kw_only=True)
class CpuWgrad(RegisterTiled):
    """A tile's rows are filters, and a panel's columns are (tap, channel) pairs."""

    name = "cpu_wgrad"
    ops = ("wgrad",)

    block_k: Sizes = parameter(range(8, 2049, 8))  # pixels in a strip, at most. Each strip adds to the output.
    split_k: Sizes = parameter(range(1, 1025))  # tasks that share a tile's pixels. A second launch adds their results.
    copies: int = copies_parameter(COPIES_FEWEST, COPIES_ALL)

    def takes_nchw(self, tensor: str) -> bool:
        return self.copies == COPIES_FEWEST

    @property
    def takes_one_row(self) -> bool:
        return bool(self.nchw_tensors)

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.group_out, self.tile_m)

    @property
    def gemm_n(self) -> int:
        return self.problem.conv.taps * self.group_in

    @cached_property
    def split_pixels(self) -> Sizes:
        """The number of pixels in one task's part of K."""
        return ceil_div(self.problem.depth, self.split_k)

    @cached_property
    def strips(self) -> Sizes:
        """The number of strips that one task gathers for one panel."""
        return ceil_div(self.split_pixels, self.block_k)

    def rules(self) -> Iterator[Rule]:
        yield copies_rule(self.problem, self.copies)
        yield from super().rules()
        strip_bytes = self.block_k * self.panel * FLOAT_BYTES
        yield strip_bytes <= _MAX_STRIP_BYTES, lambda: "a strip exceeds 128 KiB; lower block_k"

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        yield self.block_k < 2 * self.split_pixels
        yield (self.split_k == 1) | (self.tasks * self.split_k <= _TASKS_PER_THREAD * self.device.threads)

    def kernel_work(self) -> list[CpuWork]:
        elements = self.problem.elements("w")
        tasks = (self.split_k > 1) * ceil_div(elements, _SUMS_PER_TASK)
        split_sum = CpuWork(kernel="split_sum", blocks=tasks, far_bytes=(self.split_k + 2.0) * elements * FLOAT_BYTES)
        return [self._wgrad_work(), split_sum]

    def _wgrad_work(self) -> CpuWork:
        conv, l1, l2 = self.problem.conv, self.l1, self.l2
        x_bytes, dy_bytes, dw_bytes = (1.0 * self.problem.elements(name) * FLOAT_BYTES for name in "xyw")
        strip_pixels, row_bytes = self.split_pixels / self.strips, self.panel * FLOAT_BYTES
        # A row of a strip is one pixel of one panel. Each block_m gathers it, and each tile takes a step with it.
        rows = 1.0 * conv.groups * self.panels * self.problem.depth
        gathered, steps = rows * self.blocks_m, rows * self.tiles
        stored_bytes = self.split_k * self.strips * dw_bytes  # each strip reads and writes its part of the output

        # From tile to tile, L1 should keep the strip and, for each of its pixels, a line of dy and the next one.
        strip_lost = l1.lost(strip_pixels * (row_bytes + 2 * LINE_BYTES))
        dy_pitch = conv.k * FLOAT_BYTES
        dy_lost_by_l1 = np.maximum(strip_lost, l1.lost(strip_pixels * l1.room(LINE_BYTES, dy_pitch)))
        if "y" in self.nchw_tensors:  # a tile then reads a run along each filter's plane
            dy_pitch, dy_lost_by_l1 = FLOAT_BYTES, self.tile_m * FLOAT_BYTES / LINE_BYTES
        near_bytes = steps * (dy_lost_by_l1 * LINE_BYTES + strip_lost * row_bytes) + gathered * row_bytes

        # From panel to panel, L2 should keep the task's part of dy, and from strip to strip its part of the output.
        task_filters = np.minimum(self.block_m * self.tile_m, self.group_out)
        working_set = task_filters * (strip_pixels * FLOAT_BYTES + (self.strips > 1) * self.task_panels * row_bytes)
        within_tasks = l2.lost(working_set) * (rows * self.group_out * FLOAT_BYTES + 2 * stored_bytes)
        crowded_out = l2.lost(strip_pixels * l2.room(LINE_BYTES, dy_pitch)) * steps * LINE_BYTES / 2
        # From task to task it should keep both operands. A task's taps share one reading of x.
        task_taps = np.clip(self.block_n * self.panel / self.group_in, 1, conv.taps)
        x_reads = self.blocks_m * x_bytes * conv.taps / task_taps / math.prod(conv.stride)
        operands_lost = l2.lost(x_bytes + dy_bytes)
        between_tasks = operands_lost * (x_reads - x_bytes + (self.blocks_n - 1) * dy_bytes)
        once = x_bytes + dy_bytes + 2 * self.split_k * dw_bytes

        # A step loads a row of B, a pointer, and an element of A for each filter.
        loads = steps * (self.tile_v + 1) + rows * self.group_out
        runs_per_row = 0.5 + self.panel / (self.group_in * conv.s)  # that the gather copies
        staged_bytes = ("x" in self.nchw_tensors) * self.blocks_m * im2col_bytes(self.problem, self.lanes)
        return CpuWork(
            kernel="wgrad",
            blocks=self.tasks * self.split_k,
            longest=self.longest,
            useful=self.gemm_n / (self.panels * self.panel),
            fmas=rows * self.group_out * self.tile_v,
            chains=self.group_out / self.tiles * self.tile_v,
            accesses=loads + 2 * stored_bytes / self.device.vector_bytes,
            loops=gathered * runs_per_row + 2 * steps / strip_pixels,
            copied_bytes=gathered * row_bytes + staged_bytes,
            awaited_bytes=x_reads * operands_lost,
            jumps=steps * dy_lost_by_l1 * STRIDED_JUMP + stored_bytes / row_bytes,
            near_bytes=near_bytes + 2 * stored_bytes,
            far_bytes=once + between_tasks + within_tasks + crowded_out,
        )

    @property
    def sum_length(self) -> int:
        return self.block_k + self.strips + self.split_k

    def instantiations(self) -> list[Instantiation]:
        elements = self.problem.elements("w")
        constants = {
            **self.gemm_constants(),
            "kBlockK": self.block_k,
            "kSplitK": self.split_k,
            "kSumsPerTask": _SUMS_PER_TASK,
        }
        if self.split_k == 1:
            return [Instantiation("cpu/wgrad/wgrad.c", constants, (self.wgrad_launch(self.tasks, "w", scratch=True),))]
        launches = (
            self.wgrad_launch(self.tasks * self.split_k, "slabs", scratch=True),
            c_launch("split_sum", ceil_div(elements, _SUMS_PER_TASK), {"slabs": "slabs"}, {"dw": "w"}),
        )
        slabs = Extent(self.split_k * elements, FLOAT_BYTES)
        return [Instantiation("cpu/wgrad/wgrad.c", constants, launches, {"slabs": slabs})]
