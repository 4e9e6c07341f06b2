"""The family `cpu_depthwise`: one filter for each channel. See depthwise.c and depthwise_wgrad.c."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.kernels.cpu.family import FLOAT_BYTES, LAST_LEVEL_BYTES, CpuFamily
from convtune.kernels.cpu.geometry import sides
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Extent, Sizes
from convtune.kernels.source import Instantiation
from convtune.problem import CONV_OPS, Problem
from convtune.util.expressions import whole
from convtune.util.integers import ceil_div, round_up

_LEAST_PIECE = 128  # pixels of a row that are worth a task
_MOST_TAPS_AT_ONCE, _TAPS_OF_A_LONG_FILTER = 7, 4


@dataclass(frozen=True, kw_only=True)
class CpuDepthwise(CpuFamily):
    name = "cpu_depthwise"
    ops = CONV_OPS

    tile_w: Sizes = parameter(range(1, 17))  # accumulators: for neighbouring pixels of a row or, in wgrad, taps
    tasks: Sizes = parameter(range(1, 1025))  # at most. Each takes rows of the output, or in wgrad of dy.
    # Whether fprop and dgrad ask for the next row while they compute one. It is for more data than the caches hold.
    prefetch: Sizes = parameter((0, 1), default=0)

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        conv = problem.conv
        return None if conv.group_c == conv.group_k == 1 else "it needs groups of one channel and one filter"

    @cached_property
    def lanes(self) -> int:
        """Vectors are narrowed, by halves, until the channels fill one."""
        return min(self.device.lanes, 1 << (self.problem.conv.c.bit_length() - 1))

    @cached_property
    def lines(self) -> int:
        """The rows that the tasks share, through the batch."""
        return math.prod(self.problem.tensors[sides(self.problem)[1]][:-2])

    @cached_property
    def width(self) -> int:
        """The number of pixels in a row."""
        return self.problem.tensors[sides(self.problem)[1]][-2]

    @cached_property
    def task_lines(self) -> Sizes:
        return ceil_div(self.lines, self.tasks)

    @cached_property
    def pieces(self) -> Sizes:
        """The number of pieces into which each row is cut, which exceeds 1 only if there are more tasks than rows."""
        return np.minimum(np.maximum(self.tasks // self.lines, 1), ceil_div(self.width, _LEAST_PIECE))

    @cached_property
    def used_tasks(self) -> Sizes:
        """The number of tasks that get any work."""
        return ceil_div(self.lines, self.task_lines) * self.pieces

    @cached_property
    def taps_at_once(self) -> int:
        """Taps share their loads only if they lie side by side, and if the windows of two pixels overlap."""
        cols = self.axes[-1]
        if abs(cols.per_tap) > 1 or cols.output_step > 1 or cols.per_pixel > 2 or cols.filter_size <= cols.per_pixel:
            return 1
        return cols.filter_size if cols.filter_size <= _MOST_TAPS_AT_ONCE else _TAPS_OF_A_LONG_FILTER

    def rules(self) -> Iterator[Rule]:
        registers = self.device.vector_registers
        yield self.tile_w + 2 <= registers, lambda: f"tile_w must leave two of the {registers} vector registers"

    def prune(self) -> Iterator[Sizes]:
        conv = self.problem.conv
        yield (self.prefetch == 0) | (not self.is_wgrad)
        yield self.tasks < 2 * self.lines * self.pieces
        yield self.tile_w <= (conv.s + 1 if self.is_wgrad else conv.q)
        yield self.is_wgrad | (self.tile_w + self.taps_at_once < self.device.vector_registers)

    def kernel_work(self) -> list[CpuWork]:
        conv, weights = self.problem.conv, self.problem.elements("w")
        if self.is_wgrad:
            taps = np.minimum(self.tile_w, conv.s)
            # Each multiply-add loads x, and a tile's taps share a load of dy. The inner loop runs along a row.
            wgrad = self._main_work("wgrad", chains=taps, loads_per_fma=1 + 1 / taps, fmas_per_loop=taps * conv.q)
            split_sum = CpuWork(
                kernel="split_sum",
                blocks=1,
                accesses=weights * (1 + self.used_tasks / self.lanes),
                awaited_bytes=self.used_tasks * weights * FLOAT_BYTES,  # the slabs, which other cores wrote
            )
            return [wgrad, split_sum]
        pixels = conv.q / ceil_div(conv.q, self.tile_w)  # in the average tile
        convolve = self._main_work(
            "convolve",
            chains=2 * pixels,  # the next vector's sums start before this one's end
            # A tile's pixels share a weight and the inputs at its edge, and a row's taps share the other inputs.
            loads_per_fma=2 / pixels + min(conv.cols.stride / conv.s, 1),
            fmas_per_loop=4 * pixels * conv.taps,  # the inner loop is over vectors of channels, taken to be four
        )
        return [CpuWork(kernel="pack_w", on_weights=True, blocks=1, accesses=weights), convolve]

    def _main_work(self, kernel: str, chains: Sizes, loads_per_fma: Sizes, fmas_per_loop: Sizes) -> CpuWork:
        conv, all_bytes = self.problem.conv, self.problem.bytes
        fmas = 1.0 * conv.pixels * conv.taps * ceil_div(conv.c, self.lanes)
        halo_bytes = self.used_tasks * (conv.r - 1) * conv.w * conv.c * FLOAT_BYTES  # rows that two tasks read
        return CpuWork(
            kernel=kernel,
            blocks=self.used_tasks,
            longest=self.used_tasks * self.task_lines / (self.lines * self.pieces),
            fmas=fmas,
            chains=chains,
            accesses=fmas * loads_per_fma + self.prefetch * all_bytes / 16,  # a line's prefetch costs four loads
            awaited_bytes=(1 - self.prefetch) * max(all_bytes - LAST_LEVEL_BYTES, 0),
            loops=fmas / fmas_per_loop,
            near_bytes=conv.taps / conv.s * all_bytes / 2,  # the input is about half, and each row of taps reads it
            far_bytes=all_bytes + halo_bytes,
        )

    @property
    def sum_length(self) -> int:
        """Wgrad sums along a row, then into the slab for each segment of each row, and then over the slabs."""
        conv = self.problem.conv
        return conv.q + self.task_lines * conv.s * 2 + self.used_tasks if self.is_wgrad else conv.taps

    def instantiations(self) -> list[Instantiation]:
        problem, conv, tasks = self.problem, self.problem.conv, whole(self.used_tasks)
        constants = {
            **self.problem_constants(),
            "kTapsAtOnce": self.taps_at_once,
            "kLeastPiece": _LEAST_PIECE,
            "kTileW": self.tile_w,
            "kPrefetchesNextRow": bool(self.prefetch),
        }
        if self.is_wgrad:
            split_sum = c_launch("split_sum", 1, {"slabs": "slabs"}, {"dw": "w"}, {"splits": tasks})
            launches = self.wgrad_launch(tasks, "slabs"), split_sum
            slabs = Extent(tasks * conv.taps * round_up(conv.c, self.lanes), FLOAT_BYTES)
            return [Instantiation("cpu/depthwise/depthwise_wgrad.c", constants, launches, {"slabs": slabs})]
        launches = self.pack_launch(1), self.convolve_launch(tasks, "packed_w")
        packed = Extent(problem.elements("w"), FLOAT_BYTES)
        return [Instantiation("cpu/depthwise/depthwise.c", constants, launches, {"packed_w": packed})]
