"""The family `cpu_winograd`: 3x3 fprop and dgrad of unit stride in 4/9 of the multiplies. See winograd.c."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.integers import ceil_div
from convtune.kernels.cpu.caches import LAST_LEVEL_BYTES, LINE_BYTES
from convtune.kernels.cpu.family import (
    COPIES_ALL,
    COPIES_FEWEST,
    FLOAT_BYTES,
    CpuFamily,
    RegisterTiled,
    copies_parameter,
    copies_rule,
)
from convtune.kernels.cpu.geometry import group_channels
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork, Extent, Sizes
from convtune.problem import Problem, epilogue

_OUTPUT_SIDE = 2  # of a patch
_PRODUCTS = (_OUTPUT_SIDE + 2) ** 2
_MAX_SCRATCH_BYTES = 768 << 10  # of the working memory that tasks.h gives a thread
_LEAST_CHANNELS = 48  # with fewer, the transforms cost more than they save
_MAX_TAP_PLANES = 16  # the filters that are being transformed are there too
_MAX_LANES = 16  # input channels must fill whole vectors, on any CPU


@dataclass(frozen=True, kw_only=True)
class CpuWinograd(RegisterTiled):
    """A tile's rows are 2x2 patches of the output, and a panel's columns are output channels."""

    name = "cpu_winograd"

    copies: int = copies_parameter(COPIES_FEWEST, COPIES_ALL)  # the input is always copied

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        if refusal := CpuFamily.cpu_refusal(problem, device, ("fprop", "dgrad")):
            return refusal
        conv = problem.conv
        if (conv.r, conv.s, conv.groups) != (3, 3, 1) or {*conv.stride, *conv.dilation} != {1}:
            return "it needs a plain 3x3 filter of unit stride"
        group_in, group_out = group_channels(problem)
        if min(group_in, group_out) * conv.planes.taps < _LEAST_CHANNELS or group_in % _MAX_LANES:
            return f"it needs {_LEAST_CHANNELS} channels or more, and sums over a multiple of {_MAX_LANES}"
        if conv.planes.taps > _MAX_TAP_PLANES:
            return f"it takes at most {_MAX_TAP_PLANES} taps in depth"
        return None

    def takes_nchw(self, tensor: str) -> bool:
        return tensor == "w" or (tensor == self.problem.output and self.copies == COPIES_FEWEST)

    @cached_property
    def gemm_k(self) -> int:
        return self.problem.conv.planes.taps * self.group_in

    @property
    def gemm_n(self) -> int:
        return self.group_out

    @cached_property
    def patches(self) -> int:
        *planes, height, width, _ = self.problem.shape.tensors[self.problem.output]
        return math.prod(planes) * ceil_div(height, _OUTPUT_SIDE) * ceil_div(width, _OUTPUT_SIDE)

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.patches, self.tile_m)

    @cached_property
    def packed_elements(self) -> Sizes:
        """Of U, the transformed weights."""
        return _PRODUCTS * self.gemm_k * self.panels * self.panel

    @cached_property
    def scratch_bytes(self) -> Sizes:
        """For each product of each patch: a row of V, a spare line, and a panel of results."""
        return _PRODUCTS * self.block_m * self.tile_m * ((self.gemm_k + self.panel) * FLOAT_BYTES + LINE_BYTES)

    def rules(self) -> Iterator[Rule]:
        yield copies_rule(self.problem, self.copies)
        yield from super().rules()
        yield self.scratch_bytes <= _MAX_SCRATCH_BYTES, lambda: "a task's patches exceed 768 KiB; lower block_m"

    def kernel_work(self) -> list[CpuWork]:
        problem, l2 = self.problem, self.l2
        input_bytes = 1.0 * problem.elements(problem.inputs[0]) * FLOAT_BYTES
        output_bytes = 1.0 * problem.elements(problem.output) * FLOAT_BYTES
        u_bytes = 1.0 * self.packed_elements * FLOAT_BYTES
        calls = 1.0 * _PRODUCTS * self.tiles * self.panels  # of the microkernel
        steps = calls * self.gemm_k
        a_bytes = steps * self.tile_m * FLOAT_BYTES  # all that it loads of V, which lies in L2

        # One product's part of a panel serves all a task's tiles from L1, if it leaves room for them.
        u_stays = self.gemm_k * self.panel * FLOAT_BYTES <= 0.6 * self.l1.size
        u_reads = self._far_reads(self.blocks_m, u_bytes + self.scratch_bytes)
        # Where U is the larger operand, threads take whole blocks of it. Prefetches do not hide it if it is in DRAM.
        owners: Sizes = np.where(u_bytes > input_bytes + output_bytes, self.blocks_n, 1)
        readers = np.minimum(self.blocks_m, ceil_div(self.device.threads, owners))
        awaited_reads = readers * l2.lost(u_bytes) + 2 * u_reads * (u_bytes > 2 * LAST_LEVEL_BYTES)
        # Each block_n transforms the inputs for itself, and for each tap in depth.
        transformed_bytes = self.blocks_n * problem.conv.planes.taps * input_bytes
        convolve = CpuWork(
            kernel="convolve",
            blocks=self.tasks,
            longest=self.longest,
            useful=self.patches * self.gemm_n / (self.tiles * self.tile_m * self.panels * self.panel),
            fmas=steps * self.tile_m * self.tile_v,
            chains=self.tile_m * self.tile_v,
            accesses=steps * (self.tile_m + self.tile_v + 1),  # A, B and a prefetch
            loops=2 * calls,
            copied_bytes=_PRODUCTS / _OUTPUT_SIDE**2 * transformed_bytes + 2 * output_bytes + self._nchw_output_bytes(),
            awaited_bytes=u_bytes * awaited_reads,
            near_bytes=a_bytes + u_bytes * np.where(u_stays, self.blocks_m, self.tiles),
            far_bytes=u_bytes * u_reads + transformed_bytes + 2 * output_bytes + l2.lost(self.scratch_bytes) * a_bytes,
        )
        return [self._packing_work(self.panels, u_bytes), convolve]

    def instantiations(self) -> list[Instantiation]:
        problem, reads = self.problem, (self.problem.inputs[0], "packed_w")
        launches = (
            c_launch("pack_w", self.panels, ("w",), "packed_w", scratch=True),
            c_launch("convolve", self.tasks, reads, problem.output, *epilogue.ARGUMENTS, problem.conv.n, scratch=True),
        )
        workspace = {"packed_w": Extent(self.packed_elements, FLOAT_BYTES)}
        return [Instantiation("cpu/winograd.c", self.gemm_constants(), launches, workspace)]
