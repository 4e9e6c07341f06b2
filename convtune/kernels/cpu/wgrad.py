"""The family `cpu_wgrad`: the weight gradient on register tiles. See wgrad.c."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.integers import ceil_div
from convtune.kernels.cpu.family import LINE, STRIDED_JUMP, CpuFamily, RegisterTiled
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork, Extent, Sizes
from convtune.problem import Problem

_SUMS_PER_TASK = 4096
_MAX_STRIP_BYTES = 128 << 10  # it lives on a thread's stack


@dataclass(frozen=True, kw_only=True)
class CpuWgrad(RegisterTiled):
    name = "cpu_wgrad"

    block_k: Sizes = parameter(range(8, 2049, 8))  # pixels in a strip
    split_k: Sizes = parameter(range(1, 1025))

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        return CpuFamily.cpu_refusal(problem, device, ("wgrad",))

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.problem.conv.group_k, self.tile_m)

    @cached_property
    def columns(self) -> int:
        conv = self.problem.conv
        return conv.r * conv.s * conv.group_c

    @cached_property
    def depth(self) -> Sizes:
        return ceil_div(self.problem.depth, self.split_k)

    def rules(self) -> Iterator[Rule]:
        yield from super().rules()
        yield (self.block_k * self.panel * 4 <= _MAX_STRIP_BYTES, lambda: "a strip exceeds 128 KiB; lower block_k")

    def worthwhile(self) -> Iterator[Sizes]:
        yield from super().worthwhile()
        yield self.block_k < 2 * self.depth
        yield (self.split_k == 1) | (self.tasks * self.split_k <= 8 * self.device.threads)

    def kernel_work(self) -> list[CpuWork]:
        conv, vector = self.problem.conv, self.device.vector_bytes
        x, dy, dw = (4.0 * self.problem.elements(name) for name in "xyw")
        rows = 1.0 * conv.groups * self.panels * self.problem.depth  # of strips, were each gathered once
        passes = ceil_div(self.depth, self.block_k)
        pixels = self.depth / passes
        blocks_m, blocks_n = ceil_div(self.tiles, self.block_m), ceil_div(self.panels, self.block_n)
        filters = np.minimum(self.block_m * self.tile_m, conv.group_k)
        results = self.split_k * passes * dw

        strip_spills = self._l1_overflow(pixels * (self.panel * 4 + 2 * LINE))  # with dy's line, and the next
        # Each pixel of a strip has a line of dy, which serves several tiles if the caches keep it.
        dy_room = pixels * self._room(LINE, 4 * conv.k, self.device.l1_kib)
        dy_spills = np.maximum(strip_spills, self._l1_overflow(dy_room))
        dy_evicted = self._overflow(pixels * self._room(LINE, 4 * conv.k, self.device.l2_kib))
        near = (
            rows * (self.tiles * (LINE * dy_spills + strip_spills * self.panel * 4) + blocks_m * self.panel * 4)
            + 2 * results
        )
        held = filters * 4 * (pixels + np.minimum(self.block_n, self.panels) * self.panel * (passes > 1))
        overflow = self._overflow(held) * (rows * conv.group_k * 4 + 2 * results)
        task_taps = np.clip(self.block_n * self.panel / conv.group_c, 1, conv.r * conv.s)
        inputs = blocks_m * x * conv.r * conv.s / task_taps / (conv.stride[0] * conv.stride[1])
        far = x + dy + self._overflow(x + dy) * (inputs - x + (blocks_n - 1) * dy) + 2 * self.split_k * dw
        wgrad = CpuWork(
            kernel="wgrad",
            blocks=self.tasks * self.split_k,
            longest=self.longest,
            useful=self.columns / (self.panels * self.panel),
            fmas=rows * conv.group_k * self.tile_v,
            chains=conv.group_k / self.tiles * self.tile_v,
            accesses=rows * (self.tiles * (self.tile_v + 1) + conv.group_k) + 2 * results / vector,
            loops=rows * (blocks_m * (0.5 + self.panel / conv.group_c / conv.s) + 2 * self.tiles / pixels),
            copied_bytes=rows * blocks_m * self.panel * 4,
            awaited_bytes=inputs * self._overflow(x + dy),
            jumps=rows * self.tiles * dy_spills * STRIDED_JUMP + results / (4 * self.panel),
            near_bytes=near,
            far_bytes=far + overflow + rows * self.tiles * LINE * dy_evicted / 2,
        )
        sums = (self.split_k > 1) * ceil_div(self.problem.elements("w"), _SUMS_PER_TASK)
        return [wgrad, CpuWork(kernel="split_sum", blocks=sums, far_bytes=(self.split_k + 2) * dw)]

    @property
    def sum_length(self) -> int:
        return self.block_k + ceil_div(self.depth, self.block_k) + self.split_k

    def instantiations(self) -> list[Instantiation]:
        conv, elements = self.problem.conv, self.problem.elements("w")
        constants = {
            **{name: getattr(conv, name) for name in ("h", "w", "p", "q", "groups", "group_c", "group_k")},
            "filter_h": conv.r,
            "filter_w": conv.s,
            "pad_top": conv.rows.before,
            "pad_left": conv.cols.before,
            "stride_h": conv.rows.stride,
            "stride_w": conv.cols.stride,
            "dilation_h": conv.rows.dilation,
            "dilation_w": conv.cols.dilation,
            **self.tile_constants(),
            "sums_per_task": _SUMS_PER_TASK,
        }
        launches = [
            c_launch("wgrad", self.tasks * self.split_k, ("y", "x"), "w" if self.split_k == 1 else "slabs", conv.n)
        ]
        workspace = {}
        if self.split_k > 1:
            launches.append(c_launch("split_sum", ceil_div(elements, _SUMS_PER_TASK), ("slabs",), "w"))
            workspace["slabs"] = Extent(self.split_k * elements, 4)
        return [Instantiation("cpu/wgrad.c", constants, tuple(launches), workspace)]
