"""The family `cpu_planar`: one filter for each channel, in NCHW. See planar.c and planar_wgrad.c."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.kernels.cpu.depthwise.family import CpuDepthwise
from convtune.kernels.cpu.family import CpuFamily
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Sizes
from convtune.kernels.source import Instantiation
from convtune.problem import CONV_OPS, Problem
from convtune.util.integers import ceil_div

_MAX_WINDOW_ROWS = 32  # the loop over them must be unrolled
_MAX_TAP_ROWS = 7
_MAX_UNROLLED_TAPS = 3
_QUICK_TO_COMPILE = 160  # loads and multiply-adds in a tile's unrolled code


@dataclass(frozen=True, kw_only=True)
class CpuPlanar(CpuFamily):
    name = "cpu_planar"
    ops = CONV_OPS

    # The accumulators: rows by vectors of the output or, in wgrad, rows by columns of the filter.
    tile_h: Sizes = parameter(range(1, 17))
    tile_v: Sizes = parameter(range(1, 17))
    tasks: Sizes = parameter(range(1, 1025))  # at most. Each takes an equal share of the tiles.

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if reason := CpuDepthwise.unmet_requirement(problem, device):
            return reason
        return None if problem.layout == "nchw" else "it is for the layout nchw"

    def takes_nchw(self, tensor: str) -> bool:
        return True

    @cached_property
    def tiled(self) -> tuple[int, int, int]:
        """The planes, the rows, and the accumulators in a row, that the tiles must cover."""
        *others, rows, cols, channels = self.problem.tensors[self.problem.output]
        return channels * math.prod(others), rows, cols if self.is_wgrad else ceil_div(cols, self.lanes)

    @cached_property
    def tiles(self) -> Sizes:
        planes, rows, cols = self.tiled
        return planes * ceil_div(rows, self.tile_h) * ceil_div(cols, self.tile_v)

    @cached_property
    def task_tiles(self) -> Sizes:
        return ceil_div(self.tiles, self.tasks)

    @cached_property
    def used_tasks(self) -> Sizes:
        return ceil_div(self.tiles, self.task_tiles)

    @cached_property
    def tap_rows(self) -> int:
        """The number of rows of the filter that share their loads."""
        rows = self.problem.conv.rows
        return rows.taps if rows.spacing == 1 and rows.taps <= _MAX_TAP_ROWS and not self.is_wgrad else 1

    @cached_property
    def window_rows(self) -> Sizes:
        """The number of rows of the input that a tile reads through `tap_rows`."""
        stride = self.problem.conv.rows.stride if self.problem.op == "fprop" else 1
        return (self.tile_h - 1) * stride + self.tap_rows

    @property
    def unrolls_taps(self) -> bool:
        return self.problem.conv.s <= _MAX_UNROLLED_TAPS and self.tap_rows <= _MAX_UNROLLED_TAPS

    def rules(self) -> Iterator[Rule]:
        needed, registers = self.tile_h * self.tile_v + self.tap_rows + 2, self.device.vector_registers
        yield needed <= registers, lambda: f"the tile needs {needed} vector registers, and there are {registers}"
        yield self.window_rows <= _MAX_WINDOW_ROWS, lambda: f"a tile reads over {_MAX_WINDOW_ROWS} rows; lower tile_h"

    def prune(self) -> Iterator[Sizes]:
        _, rows, cols = self.tiled
        yield (self.tile_h <= rows) & (self.tile_v <= cols)
        yield self.tasks < 2 * self.tiles
        unrolled_cols = self.problem.conv.s if self.unrolls_taps else 1
        yield unrolled_cols * self.tile_v * (self.tile_h * self.tap_rows + self.window_rows) <= _QUICK_TO_COMPILE

    def kernel_work(self) -> list[CpuWork]:
        problem, conv, accumulators = self.problem, self.problem.conv, self.tile_h * self.tile_v
        stride = conv.cols.stride
        if self.is_wgrad:
            columns = 1.0 * self.tiles * conv.n * conv.planes.out * ceil_div(conv.q, self.lanes)
            fmas = loads = columns * conv.p * accumulators
            masks, stores, loops = columns * self.tile_v, self.tiles * accumulators * self.lanes, columns
        else:
            # A strided dgrad skips the planes and rows that are all zeros.
            skipped = conv.planes.stride * conv.rows.stride if problem.op == "dgrad" else 1
            taps = 1.0 * self.tiles * conv.taps / skipped
            fmas = taps * accumulators
            loads = taps / self.tap_rows * np.minimum(self.window_rows, self.tile_h * self.tap_rows) * self.tile_v
            # The masks are constants if a tile is a whole row and its taps are unrolled. Inner tiles need none.
            across = ceil_div(self.tiled[2], self.tile_v)
            masked = np.where(across > 1, np.minimum(2 / across, 1), not self.unrolls_taps)
            masks, stores = masked * taps / self.tap_rows * self.tile_v, self.tiles * accumulators
            loops = 2 * self.tiles + (not self.unrolls_taps) * taps / self.tap_rows / 4
        # An unaligned vector costs half as much again, and a stride above 2 is loaded a float at a time.
        accesses_per_load = 1.5 * stride if stride <= 2 else 4 * self.lanes
        return [
            CpuWork(
                kernel="wgrad" if self.is_wgrad else "convolve",
                blocks=self.used_tasks,
                longest=self.used_tasks * self.task_tiles / self.tiles,
                useful=conv.flops / (2 * fmas * self.lanes),
                fmas=fmas,
                chains=accumulators,
                accesses=loads * accesses_per_load + 2 * masks + 4 * stores,
                loops=loops,
                near_bytes=conv.planes.taps * problem.bytes,
                far_bytes=problem.bytes,
            )
        ]

    @property
    def sum_length(self) -> int:
        conv = self.problem.conv
        return conv.pixels // conv.q * ceil_div(conv.q, self.lanes) + self.lanes if self.is_wgrad else conv.taps

    def instantiations(self) -> list[Instantiation]:
        constants = {
            **self.problem_constants(),
            "kTileH": self.tile_h,
            "kTileV": self.tile_v,
            "kTapRows": self.tap_rows,
            "kUnrollsTaps": self.unrolls_taps,
        }
        if self.is_wgrad:
            return [Instantiation("cpu/planar/planar_wgrad.c", constants, (self.wgrad_launch(self.used_tasks, "w"),))]
        return [Instantiation("cpu/planar/planar.c", constants, (self.convolve_launch(self.used_tasks, "w"),))]
