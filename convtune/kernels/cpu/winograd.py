"""The family `cpu_winograd`: 3x3 fprop and dgrad of unit stride in 4/9 of the multiplies. See winograd.c."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.integers import ceil_div
from convtune.kernels.cpu.family import CpuFamily, RegisterTiled
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork, Extent, Sizes
from convtune.problem import Problem, epilogue

_MAX_STACK_BYTES = 768 << 10
_LEAST_CHANNELS = 48  # with fewer, the transforms cost more than they save


@dataclass(frozen=True, kw_only=True)
class CpuWinograd(RegisterTiled):
    name = "cpu_winograd"

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        if refusal := CpuFamily.cpu_refusal(problem, device, ("fprop", "dgrad")):
            return refusal
        conv = problem.conv
        if (conv.r, conv.s, conv.stride, conv.dilation, conv.groups) != (3, 3, (1, 1), (1, 1), 1):
            return "it needs a plain 3x3 filter of unit stride"
        if min(conv.c, conv.k) < _LEAST_CHANNELS or (conv.c if problem.op == "fprop" else conv.k) % 16:
            return f"it needs {_LEAST_CHANNELS} channels or more, and sums over a multiple of 16"
        return None

    @cached_property
    def depth(self) -> int:
        return self.problem.shape.tensors[self.problem.inputs[0]][3]

    @cached_property
    def columns(self) -> int:
        return self.problem.shape.tensors[self.problem.output][3]

    @cached_property
    def patches(self) -> int:
        batch, height, width, _ = self.problem.shape.tensors[self.problem.output]
        return batch * ceil_div(height, 2) * ceil_div(width, 2)

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.patches, self.tile_m)

    @cached_property
    def stack_bytes(self) -> Sizes:
        return 64 * self.block_m * self.tile_m * (self.depth + 16 + self.panel)

    def rules(self) -> Iterator[Rule]:
        yield from super().rules()
        yield self.stack_bytes <= _MAX_STACK_BYTES, lambda: "a task's patches exceed 768 KiB; lower block_m"

    def kernel_work(self) -> list[CpuWork]:
        problem = self.problem
        source, result = (4.0 * problem.elements(name) for name in (problem.inputs[0], problem.output))
        weights, turns = 64.0 * self.depth * self.panels * self.panel, 16.0 * self.tiles * self.panels * self.depth
        blocks_m, blocks_n = ceil_div(self.tiles, self.block_m), ceil_div(self.panels, self.block_n)
        inputs = turns * self.tile_m * 4
        far = weights * self._loads(blocks_m, weights + self.stack_bytes) + blocks_n * source + 2 * result
        in_l1 = self.depth * self.panel * 4 <= 0.6 * 1024 * self.device.l1_kib
        convolve = CpuWork(
            kernel="convolve",
            blocks=self.tasks,
            longest=self.longest,
            useful=self.patches * self.columns / (self.tiles * self.tile_m * self.panels * self.panel),
            fmas=turns * self.tile_m * self.tile_v,
            chains=self.tile_m * self.tile_v,
            accesses=turns * (self.tile_m + self.tile_v + 1),
            loops=2 * turns / self.depth,
            copied_bytes=4 * blocks_n * source + 2 * result,
            awaited_bytes=weights * np.minimum(blocks_m, self.device.threads) * self._overflow(weights),
            near_bytes=inputs + weights * np.where(in_l1, blocks_m, self.tiles),
            far_bytes=far + self._overflow(self.stack_bytes) * inputs,
        )
        return [self._packing_work(self.panels, weights), convolve]

    def instantiations(self) -> list[Instantiation]:
        problem, conv, dgrad = self.problem, self.problem.conv, self.problem.op == "dgrad"
        source, out = conv.tensors[problem.inputs[0]], conv.tensors[problem.output]
        constants = {
            "dgrad": dgrad,
            **dict(zip(("source_h", "source_w", "source_width"), source[1:], strict=True)),
            **dict(zip(("out_h", "out_w", "out_width"), out[1:], strict=True)),
            "pad_top": 2 - conv.rows.before if dgrad else conv.rows.before,
            "pad_left": 2 - conv.cols.before if dgrad else conv.cols.before,
            **self.tile_constants(),
        }
        reads = (problem.inputs[0], "packed_w")
        launches = [
            c_launch("pack_w", self.panels, ("w",), "packed_w"),
            c_launch("convolve", self.tasks, reads, problem.output, *epilogue.ARGUMENTS, conv.n),
        ]
        workspace = {"packed_w": Extent(16 * self.depth * self.panels * self.panel, 4)}
        return [Instantiation("cpu/winograd.c", constants, tuple(launches), workspace)]
