"""The family `cpu_direct`: fprop and dgrad on register tiles. See direct.c."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.integers import ceil_div
from convtune.kernels.cpu.family import LINE, STRIDED_JUMP, CpuFamily, RegisterTiled
from convtune.kernels.cpu.segments import segment_constants, segments_of
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.family import Rule, parameter
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork, Extent, Sizes
from convtune.problem import Problem, epilogue

_MAX_STACK_BYTES = 256 << 10
_POINTER_REGISTERS = 8  # that x86 has to spare for a tile's pixels; further pointers are loaded at every turn


@dataclass(frozen=True, kw_only=True)
class CpuDirect(RegisterTiled):
    name = "cpu_direct"

    block_k: Sizes = parameter(range(8, 2049, 8))  # channels in one pass over a task's results
    # 1: each panel of weights meets all of a task's tiles in turn. 0: each tile meets all its panels.
    panels_outer: Sizes = parameter((0, 1))
    pack: Sizes = parameter((0, 1, 2))  # weights go into panels: never, in a launch of their own, or in each task

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        return CpuFamily.cpu_refusal(problem, device, ("fprop", "dgrad"))

    @cached_property
    def packing(self) -> Sizes:
        """Prepared weights are always packed beforehand, which costs a call nothing."""
        return 1 if self.problem.prepared else self.pack

    @cached_property
    def depth(self) -> int:
        """The source's channels in a group."""
        return self.problem.conv.group_c if self.problem.op == "fprop" else self.problem.conv.group_k

    @cached_property
    def columns(self) -> int:
        return self.problem.conv.group_k if self.problem.op == "fprop" else self.problem.conv.group_c

    @cached_property
    def regions(self) -> Counter[tuple[int, int]]:
        """How many pairs of segments have so many pixels and taps."""
        conv, dgrad = self.problem.conv, self.problem.op == "dgrad"
        kinds = (Counter((each.outputs, each.taps) for each in segments_of(a, dgrad)) for a in (conv.rows, conv.cols))
        regions: Counter[tuple[int, int]] = Counter()
        for (rows, down), (cols, across) in itertools.product(*(kind.items() for kind in kinds)):
            regions[conv.n * rows[0] * cols[0], rows[1] * cols[1]] += down * across
        return regions

    @cached_property
    def tiles(self) -> Sizes:
        return self._per_tile_m(lambda size: sum(n * ceil_div(pixels, size) for (pixels, _), n in self.regions.items()))

    @cached_property
    def panel_bytes(self) -> Sizes:
        """Of one pass."""
        return self.problem.conv.r * self.problem.conv.s * np.minimum(self.block_k, self.depth) * self.panel * 4

    @cached_property
    def fetches_ahead(self) -> Sizes:
        """It costs instructions, and needs the next panel's weights to be contiguous."""
        large = self.problem.elements("w") * 4 > 1024 * self.device.l2_kib
        return (
            large & (self.panels_outer == 1) & (self.block_n > 1) & ((self.packing == 1) | (self.problem.op == "fprop"))
        )

    @cached_property
    def pack_tasks(self) -> Sizes:
        rows = ceil_div(self.depth, ceil_div(16, self.problem.conv.r * self.problem.conv.s))
        return self.problem.conv.groups * (rows if self.problem.op == "dgrad" else self.panels)

    def rules(self) -> Iterator[Rule]:
        yield from super().rules()
        in_place = (self.problem.op == "dgrad") & (self.columns % self.panel == 0)
        yield in_place | (self.packing > 0), lambda: "only dgrad, in whole panels, can leave weights unpacked"
        yield (
            (self.packing < 2) | ((self.panels_outer == 1) & (self.panel_bytes <= _MAX_STACK_BYTES)),
            lambda: "pack=2 needs panels_outer=1, and a pass of a panel within 256 KiB",
        )

    def worthwhile(self) -> Iterator[Sizes]:
        yield from super().worthwhile()
        yield self.pack == self.packing
        yield self.block_k < 2 * self.depth
        yield (self.panels_outer == 1) | (self.block_n > 1)
        yield (self.packing < 2) | (self.block_m >= np.minimum(self.tiles, 16))

    def kernel_work(self) -> list[CpuWork]:
        conv, device, regions = self.problem.conv, self.device, self.regions.items()
        names = ("w", self.problem.inputs[0], self.problem.output)
        weights, source, result = (self.problem.touched_bytes(name) for name in names)
        pixel_taps = sum(n * pixels * taps for (pixels, taps), n in regions)
        tile_taps = self._per_tile_m(lambda size: sum(n * ceil_div(p, size) * taps for (p, taps), n in regions))
        # A tile of few pixels has too few sums to keep the FMA units busy.
        least = ceil_div(8, self.tile_v)
        waits = self._per_tile_m(lambda size: sum(n * taps for (p, taps), n in regions if p < min(size, 4))) * (
            least - 1
        )
        passes, sweeps = ceil_div(self.depth, self.block_k), 1.0 * conv.groups * self.panels * self.depth
        block_m, block_n = np.minimum(self.block_m, self.tiles), np.minimum(self.block_n, self.panels)
        blocks_m, blocks_n = ceil_div(self.tiles, self.block_m), ceil_div(self.panels, self.block_n)

        in_l1 = (
            np.clip(2 - 2 * self.panel_bytes / (0.9 * 1024 * device.l1_kib), 0, 1)
            * self.panels_outer
            * (self.packing > 0)
        )
        weight_stream = sweeps * tile_taps * self.tile_v * device.vector_bytes
        source_stream = sweeps * pixel_taps * 4 / np.where(self.panels_outer, 1, block_n)
        near = weight_stream * (1 - in_l1 * (1 - 1 / block_m)) + source_stream + 2 * passes * result

        task_source, task_result = source * block_m / self.tiles / conv.groups, block_m * self.tile_m * self.panel * 4
        outer = self.panel_bytes + np.maximum(task_source, block_m * self.tile_m * self.depth * 4) + task_result
        held = np.where(self.panels_outer, outer, block_n * (self.panel_bytes + (passes > 1) * task_result))
        kept_weights = np.where(self.panels_outer, block_n * passes * self.panel_bytes + held, weights)
        kept_source = np.where(self.panels_outer, source + held, task_source + held)
        far = weights * self._loads(blocks_m, kept_weights) + source * self._loads(blocks_n, kept_source) + 2 * result
        far = far + self._overflow(held) * np.where(self.panels_outer, source * self.panels, weight_stream)
        scattered = np.where((self.problem.op == "dgrad") & (self.packing == 2), 4, 1)  # a line from each of many pages
        awaited = np.where(self.fetches_ahead, 1 / block_n, scattered) * weights * blocks_m * self._overflow(weights)
        pointers = tile_taps * np.maximum(self.tile_m - _POINTER_REGISTERS, 0)
        convolve = CpuWork(
            kernel="convolve",
            blocks=self.tasks,
            longest=self.longest,
            useful=conv.flops / (2 * sweeps * pixel_taps * self.panel + 1),
            fmas=sweeps * (pixel_taps + waits) * self.tile_v,
            chains=pixel_taps / np.maximum(tile_taps, 1) * self.tile_v,
            accesses=sweeps * (tile_taps * self.tile_v + pixel_taps + pointers)
            + 2 * passes * result / device.vector_bytes,
            loops=conv.groups * self.panels * passes * (tile_taps + 3 * self.tiles),
            copied_bytes=(self.packing == 2) * blocks_m * weights,
            jumps=self._jumps(pixel_taps, tile_taps),
            near_bytes=near,
            far_bytes=far + self._unpacked_overflow() * weight_stream,
            awaited_bytes=awaited,
        )
        return [self._packing_work(np.where(self.packing == 1, self.pack_tasks, 0), weights), convolve]

    def _jumps(self, pixel_taps: int, tile_taps: Sizes) -> Sizes:
        """A tile starts a run of the source for each pixel, tap and pass, and one of results for each pixel."""
        problem, groups, l1_kib = self.problem, self.problem.conv.groups, self.device.l1_kib
        passes, pitch = ceil_div(self.depth, self.block_k), 4 * groups * self.depth
        pixel_room = self._room(4 * np.minimum(self.block_k, self.depth), pitch, l1_kib)
        lost = self._l1_overflow(np.minimum(self.block_m, self.tiles) * self.tile_m * pixel_room + self.panel_bytes)
        blocks_n = ceil_div(self.panels, self.block_n)
        source = pixel_taps * passes * min(pitch / LINE, 1) * np.where(self.panels_outer, self.panels * lost, blocks_n)
        pixels = problem.elements(problem.output) / self.columns
        results = pixels * passes * np.where(self.panels_outer, self.panels, blocks_n)
        # At every turn: if a tile's pixels outnumber the ways of the set that they share, and for unpacked weights.
        crowded = self.tile_m * self._room(0, pitch, l1_kib) > 1024 * l1_kib
        strided = self.panels * self.depth * (crowded * pixel_taps + (self.packing == 0) * tile_taps) * STRIDED_JUMP
        return groups * (source + strided) + results

    def _unpacked_overflow(self) -> Sizes:
        """The share of weights that L2 loses between tiles, where they are read in rows far apart."""
        pitch = 4 * self.problem.conv.r * self.problem.conv.s * self.columns
        room = np.minimum(self.block_k, self.depth) * self._room(4 * self.panel, pitch, self.device.l2_kib)
        return np.where(self.packing == 0, self._overflow(room), 0)

    def instantiations(self) -> list[Instantiation]:
        problem, conv = self.problem, self.problem.conv
        constants = {
            **segment_constants(problem),
            **self.tile_constants(),
            "pack": self.packing,
            "groups": conv.groups,
            "source_width": self.depth,
            "out_width": self.columns,
            "fetches_ahead": self.fetches_ahead,
        }
        reads = (problem.inputs[0], "packed_w" if self.packing == 1 else "w")
        launches = [c_launch("convolve", self.tasks, reads, problem.output, *epilogue.ARGUMENTS, conv.n)]
        workspace = {}
        if self.packing == 1:
            launches.insert(0, c_launch("pack_w", self.pack_tasks, ("w",), "packed_w"))
            workspace["packed_w"] = Extent(conv.groups * self.panels * self.panel * conv.r * conv.s * self.depth, 4)
        return [Instantiation("cpu/direct.c", constants, tuple(launches), workspace)]
