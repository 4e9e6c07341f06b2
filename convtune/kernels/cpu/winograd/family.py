"""The families that run 3x3 fprop and dgrad of unit stride by Winograd's method. See winograd_patches.h."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.kernels.cpu.family import (
    COPIES_ALL,
    COPIES_FEWEST,
    DRAM_COST,
    FLOAT_BYTES,
    LAST_LEVEL_BYTES,
    LINE_BYTES,
    RegisterTiled,
    copies_parameter,
    copies_rule,
)
from convtune.kernels.cpu.geometry import group_channels
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Extent, Launch, Sizes
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Problem
from convtune.util.integers import ceil_div

_MAX_SCRATCH_BYTES = 768 << 10  # of the working memory that tasks.h gives a thread
# With fewer, the transforms cost more than they save. Prepared weights are not transformed in a call.
_LEAST_CHANNELS, _LEAST_CHANNELS_IF_PREPARED = 48, 16
# The guard's work on an input is shared among the output channels, and its work on a weight among the output's pixels.
_LEAST_DEFAULT_CHANNELS, _LEAST_DEFAULT_PIXELS_IF_UNPREPARED = 32, 768
_MAX_TAP_PLANES = 16  # the filters that are being transformed are there too
_MAX_LANES = 16  # input channels must fill whole vectors, on any CPU
_LINE_FLOATS = LINE_BYTES // FLOAT_BYTES
_INNER_TAPS = 5  # of a 3x3 filter, which are not at its corners
_OUTPUT_TASK_CHANNELS = 64
_ERROR_GROWTH = {2: 1, 4: 8}  # by the side of a patch


@dataclass(frozen=True, kw_only=True)
class Winograd(RegisterTiled):
    """A tile's rows are square patches of the output, and a panel's columns are output channels."""

    packing_parameters = ("tile_v", "patch")
    can_take_pitches = True

    patch: Sizes = parameter((2, 4), default=2, added=True)  # its side: F(2x2, 3x3) or F(4x4, 3x3)

    @staticmethod
    def is_switched_off() -> bool:
        return os.environ.get("CONVTUNE_WINOGRAD") == "0"

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        conv = problem.conv
        if (conv.r, conv.s, conv.groups) != (3, 3, 1) or {*conv.stride, *conv.dilation} != {1}:
            return "it needs a plain 3x3 filter of unit stride"
        group_in, group_out = group_channels(problem)
        least = _LEAST_CHANNELS_IF_PREPARED if problem.prepared else _LEAST_CHANNELS
        if min(group_in, group_out) * conv.planes.taps < least or group_in % _MAX_LANES:
            return f"it needs {least} channels or more, and sums over a multiple of {_MAX_LANES}"
        if conv.planes.taps > _MAX_TAP_PLANES:
            return f"it takes at most {_MAX_TAP_PLANES} taps in depth"
        return None

    @staticmethod
    def is_default_for(problem: Problem) -> bool:
        """Winograd is a default only where its guard takes no more than 5% of a call."""
        pixels = math.prod(problem.shape.tensors[problem.output][:-1])
        is_wide = min(group_channels(problem)) >= _LEAST_DEFAULT_CHANNELS
        return is_wide and (problem.prepared or pixels >= _LEAST_DEFAULT_PIXELS_IF_UNPREPARED)

    def takes_nchw(self, tensor: str) -> bool:
        return tensor == "w"

    @property
    def error_growth(self) -> float:
        return _ERROR_GROWTH[self.patch]

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        yield (self.patch == 2) | self.problem.prepared  # F(4x4) rounds more, so it is offered for inference alone

    @cached_property
    def gemm_k(self) -> int:
        return self.problem.conv.planes.taps * self.group_in

    @property
    def gemm_n(self) -> int:
        return self.group_out

    @cached_property
    def products(self) -> Sizes:
        """The number of products for a patch, which is also the number of GEMMs."""
        return (self.patch + 2) ** 2

    @cached_property
    def patches(self) -> Sizes:
        *planes, height, width, _ = self.problem.shape.tensors[self.problem.output]
        return math.prod(planes) * ceil_div(height, self.patch) * ceil_div(width, self.patch)

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.patches, self.tile_m)

    @cached_property
    def packed_elements(self) -> Sizes:
        """The size of U, the taps that a direct sum cannot find in U, and the guard's data. See winograd_patches.h."""
        weights = (self.products + _INNER_TAPS) * self.gemm_k * self.panels * self.panel
        return weights + (1 + self.panels) * self.gemm_k + self.panels

    @cached_property
    def _u_bytes(self) -> Sizes:
        return 1.0 * self.products * self.gemm_k * self.panels * self.panel * FLOAT_BYTES

    @cached_property
    def _v_bytes(self) -> Sizes:
        return 1.0 * self.products * self.patches * self.gemm_k * FLOAT_BYTES

    @cached_property
    def _product_bytes(self) -> Sizes:
        return 1.0 * self.products * self.patches * self.gemm_n * FLOAT_BYTES

    @cached_property
    def _activation_bytes(self) -> tuple[float, float]:
        """Returns the channels in one group of the input, and in one group of the output."""
        return 1.0 * self.problem.bytes_of(self.problem.inputs[0]), 1.0 * self.problem.bytes_of(self.problem.output)

    def _gemm_work(self, kernel: str, tasks: Sizes) -> CpuWork:
        """Returns the work of the GEMMs, without the traffic from beyond L2."""
        calls = 1.0 * self.products * self.tiles * self.panels  # of the microkernel
        steps = calls * self.gemm_k
        # One product's part of a panel serves all a task's tiles from L1, if it leaves room for them.
        u_stays = self.gemm_k * self.panel * FLOAT_BYTES <= 0.6 * self.l1.size
        return CpuWork(
            kernel=kernel,
            blocks=tasks,
            longest=self.longest,
            useful=self.patches * self.gemm_n / (self.tiles * self.tile_m * self.panels * self.panel),
            fmas=steps * self.tile_m * self.tile_v,
            chains=self.tile_m * self.tile_v,
            accesses=steps * (self.tile_m + self.tile_v + 1),  # A, B and a prefetch
            loops=2 * calls,
            near_bytes=self.panels * self._v_bytes + self._u_bytes * np.where(u_stays, self.blocks_m, self.tiles),
        )

    def _packing_works(self) -> tuple[CpuWork, CpuWork]:
        loads = self.panels * self.gemm_k / self.lanes
        merge = CpuWork(kernel="merge_importance", on_weights=True, blocks=1, accesses=loads)
        return self._packing_work(self.panels, self._u_bytes), merge

    def _after_packing(self, file: str, *launches: Launch, **workspace: Extent) -> list[Instantiation]:
        constants: Constants = {**self.gemm_constants(), "kOutputSide": self.patch}
        pack = self.pack_launch(self.panels, scratch=True)
        merge = c_launch("merge_importance", 1, {"packed": "packed_w"}, {"packed": "packed_w"})
        packed = {"packed_w": Extent(self.packed_elements, FLOAT_BYTES)}
        return [
            Instantiation("cpu/winograd/winograd_pack.c", constants, (pack, merge), packed),
            Instantiation(file, constants, launches, workspace),
        ]


@dataclass(frozen=True, kw_only=True)
class CpuWinograd(Winograd):
    """Winograd's method in one launch, whose tasks keep their transforms in cache. See winograd.c."""

    name = "cpu_winograd"

    copies: int = copies_parameter(COPIES_FEWEST, COPIES_ALL)  # the input is always copied

    def takes_nchw(self, tensor: str) -> bool:
        return tensor == "w" or (tensor == self.problem.output and self.copies == COPIES_FEWEST)

    @cached_property
    def scratch_bytes(self) -> Sizes:
        """Each product of each patch takes a row of V, a spare line, and a panel of results."""
        return self.products * self.block_m * self.tile_m * ((self.gemm_k + self.panel) * FLOAT_BYTES + LINE_BYTES)

    def rules(self) -> Iterator[Rule]:
        yield copies_rule(self.problem, self.copies)
        yield from super().rules()
        yield self.scratch_bytes <= _MAX_SCRATCH_BYTES, lambda: "a task's patches exceed 768 KiB; lower block_m"

    def kernel_work(self) -> list[CpuWork]:
        l2, u_bytes, (input_bytes, output_bytes) = self.l2, self._u_bytes, self._activation_bytes
        u_reads = self._far_reads(self.blocks_m, u_bytes + self.scratch_bytes)
        # Where U is the larger operand, threads take whole blocks of it. Prefetches do not hide it if it is in DRAM.
        owners: Sizes = np.where(u_bytes > input_bytes + output_bytes, self.blocks_n, 1)
        readers = np.minimum(self.blocks_m, ceil_div(self.device.threads, owners))
        awaited_reads = readers * l2.lost(u_bytes) + 2 * u_reads * (u_bytes > 2 * LAST_LEVEL_BYTES)
        # Each block_n transforms the inputs for itself, and for each tap in depth.
        inputs_read = self.blocks_n * self.problem.conv.planes.taps * input_bytes
        v_lost = l2.lost(self.scratch_bytes) * self.panels * self._v_bytes
        convolve = replace(
            self._gemm_work("convolve", self.tasks),
            copied_bytes=self.blocks_n * self._v_bytes + self._product_bytes / 2 + self._nchw_output_bytes(),
            awaited_bytes=u_bytes * awaited_reads + self._cold(u_bytes) * (readers > 1),
            far_bytes=u_bytes * u_reads + self._cold(u_bytes) + inputs_read + 2 * output_bytes + v_lost,
        )
        return [*self._packing_works(), convolve]

    def instantiations(self) -> list[Instantiation]:
        return self._after_packing(
            "cpu/winograd/winograd.c", self.convolve_launch(self.tasks, "packed_w", scratch=True)
        )


@dataclass(frozen=True, kw_only=True)
class CpuWinogradNonfused(Winograd):
    """Winograd's method in three launches, which pass the transforms through memory. See winograd_nonfused.c."""

    name = "cpu_winograd_nonfused"

    @cached_property
    def output_tasks(self) -> Sizes:
        return self.tiles * np.minimum(ceil_div(self.gemm_n, _OUTPUT_TASK_CHANNELS), self.panels)

    def kernel_work(self) -> list[CpuWork]:
        l2, threads, (input_bytes, output_bytes) = self.l2, self.device.threads, self._activation_bytes
        v_bytes, u_bytes, product_bytes = self._v_bytes, self._u_bytes, self._product_bytes
        # What one launch hands to the next is in another core's cache at best. A store reads its line first.
        handed_on = 1 + DRAM_COST * l2.lost((v_bytes + product_bytes) / threads)
        inputs = CpuWork(kernel="transform_inputs", blocks=self.tiles, copied_bytes=v_bytes)
        inputs = replace(inputs, awaited_bytes=input_bytes + 2 * handed_on * v_bytes)
        outputs = CpuWork(kernel="transform_outputs", blocks=self.output_tasks, copied_bytes=product_bytes / 2)
        outputs = replace(outputs, awaited_bytes=handed_on * product_bytes + output_bytes)

        task_v = self.task_tiles * self.tile_m * self.gemm_k * FLOAT_BYTES
        working_set = task_v + 2 * self.gemm_k * self.panel * FLOAT_BYTES
        u_reads = 1 + (self.blocks_m - 1) * l2.lost(u_bytes / self.products + task_v)
        v_reads = 1 + (self.panels - 1) * l2.lost(working_set)
        multiply = replace(
            self._gemm_work("multiply", self.products * self.tasks),
            far_bytes=u_bytes * u_reads + self._cold(u_bytes) + v_bytes * v_reads + 2 * product_bytes,
            awaited_bytes=handed_on * v_bytes,
        )
        return [*self._packing_works(), inputs, multiply, outputs]

    def instantiations(self) -> list[Instantiation]:
        patches, gemm_tasks = self.tiles * self.tile_m, self.products * self.tasks
        operands = {"input": self.problem.inputs[0], "weights": "packed_w"}
        return self._after_packing(
            "cpu/winograd/winograd_nonfused.c",
            c_launch("transform_inputs", self.tiles, operands, {"v": "v"}, self.sizes),
            c_launch("multiply", gemm_tasks, {"v": "v", "weights": "packed_w"}, {"products": "products"}, self.sizes),
            self.convolve_launch(
                self.output_tasks, "packed_w", kernel="transform_outputs", scratch=True, v="v", products="products"
            ),
            v=self._for_each_product(patches * (self.gemm_k + _LINE_FLOATS)),
            products=self._for_each_product(patches * self.panels * self.panel),
        )

    def _for_each_product(self, floats: int) -> Extent:
        """Returns a buffer with this many floats for each product, rounded up to an odd number of cache lines."""
        return Extent(self.products * (ceil_div(floats, _LINE_FLOATS) // 2 * 2 + 1) * _LINE_FLOATS, FLOAT_BYTES)
