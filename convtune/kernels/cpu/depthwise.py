"""The family `cpu_depthwise`: one filter for each channel, with vectors along the channels."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.integers import ceil_div, round_up
from convtune.kernels.cpu.family import LAST_LEVEL_BYTES, CpuFamily
from convtune.kernels.cpu.segments import segment_constants
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork, Extent, Sizes
from convtune.problem import CONV_OPS, Problem, epilogue


@dataclass(frozen=True, kw_only=True)
class CpuDepthwise(CpuFamily):
    name = "cpu_depthwise"

    tile_w: Sizes = parameter(range(1, 17))  # sums in registers: of pixels or, in wgrad, of taps
    tasks: Sizes = parameter(range(1, 1025))  # at most; each takes whole rows
    prefetch: Sizes = parameter((0, 1), default=0)  # for fprop and dgrad on more data than the caches hold

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        if refusal := CpuFamily.cpu_refusal(problem, device, CONV_OPS):
            return refusal
        conv = problem.conv
        return None if conv.group_c == conv.group_k == 1 else "it needs groups of one channel and one filter"

    @cached_property
    def lanes(self) -> int:
        return min(self.device.lanes, 1 << (self.problem.conv.c.bit_length() - 1))

    @cached_property
    def lines(self) -> int:
        conv = self.problem.conv
        return conv.n * (conv.h if self.problem.op == "dgrad" else conv.p)

    @cached_property
    def block_h(self) -> Sizes:
        return ceil_div(self.lines, self.tasks)

    def rules(self) -> Iterator[Rule]:
        registers = self.device.vector_registers
        yield (self.tile_w + 2 <= registers, lambda: f"tile_w must leave two of the {registers} vector registers")

    def worthwhile(self) -> Iterator[Sizes]:
        conv = self.problem.conv
        yield (self.prefetch == 0) | (self.problem.op != "wgrad")
        yield self.tasks < 2 * self.lines
        yield self.tile_w <= (conv.s + 1 if self.problem.op == "wgrad" else conv.q)

    def kernel_work(self) -> list[CpuWork]:
        conv, wgrad = self.problem.conv, self.problem.op == "wgrad"
        fmas = 1.0 * conv.n * conv.p * conv.q * conv.r * conv.s * ceil_div(conv.c, self.lanes)
        tile = np.minimum(self.tile_w, conv.s) if wgrad else conv.q / ceil_div(conv.q, self.tile_w)
        loads_per_fma = 1 + 1 / tile if wgrad else 2 / tile + min(conv.stride[1] / conv.s, 1)
        tasks, weights = ceil_div(self.lines, self.block_h), self.problem.elements("w")
        halos = tasks * (conv.r - 1) * conv.w * conv.c * 4
        main = CpuWork(
            kernel="wgrad" if wgrad else "convolve",
            blocks=tasks,
            longest=tasks * self.block_h / self.lines,
            fmas=fmas,
            chains=tile * (1 if wgrad else 2),  # the next channels' sums start before these end
            accesses=fmas * loads_per_fma + self.prefetch * self.problem.bytes / 16,
            awaited_bytes=(1 - self.prefetch) * max(self.problem.bytes - LAST_LEVEL_BYTES, 0),
            loops=fmas / tile / (conv.q if wgrad else 4 * conv.r * conv.s),
            near_bytes=conv.r * self.problem.bytes / 2,
            far_bytes=self.problem.bytes + halos,
        )
        if wgrad:
            accesses, slabs = weights * (1 + tasks / self.lanes), 4 * weights * tasks  # which other cores wrote
            return [main, CpuWork(kernel="split_sum", blocks=1, accesses=accesses, awaited_bytes=slabs)]
        return [CpuWork(kernel="pack_w", on_weights=True, blocks=1, accesses=weights), main]

    @property
    def sum_length(self) -> int:
        conv, tasks = self.problem.conv, ceil_div(self.lines, self.block_h)
        return conv.q + self.block_h * conv.s * 2 + tasks if self.problem.op == "wgrad" else conv.taps

    def instantiations(self) -> list[Instantiation]:
        problem, conv, tasks = self.problem, self.problem.conv, ceil_div(self.lines, self.block_h)
        constants = {**segment_constants(problem), "channels": conv.c, "tile_w": self.tile_w, "prefetch": self.prefetch}
        constants["wgrad"] = problem.op == "wgrad"
        if problem.op == "wgrad":
            workspace = {"slabs": Extent(tasks * conv.r * conv.s * round_up(conv.c, self.lanes), 4)}
            launches = [
                c_launch("wgrad", tasks, ("y", "x"), "slabs", conv.n),
                c_launch("split_sum", 1, ("slabs",), "w", tasks),
            ]
        else:
            workspace, reads = {"packed_w": Extent(problem.elements("w"), 4)}, (problem.inputs[0], "packed_w")
            launches = [
                c_launch("pack_w", 1, ("w",), "packed_w"),
                c_launch("convolve", tasks, reads, problem.output, *epilogue.ARGUMENTS, conv.n),
            ]
        return [Instantiation("cpu/depthwise.c", constants, tuple(launches), workspace)]
