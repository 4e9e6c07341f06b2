"""The family `cpu_direct`: fprop and dgrad as an indirect GEMM. See direct.c."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from convtune.kernels.cpu.family import (
    BUSY_ACCUMULATORS,
    COPIES_ALL,
    COPIES_FEWEST,
    COPIES_INPUTS,
    FLOAT_BYTES,
    LINE_BYTES,
    STRIDED_JUMP,
    RegisterTiled,
    copies_parameter,
    copies_rule,
)
from convtune.kernels.cpu.geometry import most_segments, segments_of
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Extent, Sizes
from convtune.kernels.source import Instantiation
from convtune.util.expressions import is_known
from convtune.util.integers import ceil_div

_PACK_NEVER, _PACK_AHEAD, _PACK_IN_TASK = 0, 1, 2
_PACK_NAMES = {_PACK_NEVER: "kPackNever", _PACK_AHEAD: "kPackAhead", _PACK_IN_TASK: "kPackInTask"}
_MAX_SCRATCH_BYTES = 256 << 10  # of the working memory that tasks.h gives a thread
_POINTER_REGISTERS = 8  # that x86 has to spare for a tile's pixels; further pointers are loaded at every step
_FEW_PIXELS = 4  # a region of fewer has too few accumulators to keep the FMA units busy
_TILES_WORTH_PACKING = 16  # that a task should multiply by a panel that it has packed for itself
_MOST_PIXELS_TO_PREFETCH = 1024  # in an image, since one binary serves every batch size
_MOST_CHANNELS_TO_JOIN_TAPS = 7
_ROWS_PER_PACKING_TASK = 16  # of dgrad's weights, where a row is one tap of one input channel


class PixelRegion(NamedTuple):
    """The pixels of a segment of each axis, through the batch. See direct_tiles.h."""

    pixels: int
    taps: int


@dataclass(frozen=True, kw_only=True)
class CpuDirect(RegisterTiled):
    """A tile's rows are output pixels, and a panel's columns are output channels."""

    name = "cpu_direct"
    packing_parameters = ("tile_v",)
    can_take_pitches = True

    block_k: Sizes = parameter(range(8, 2049, 8))  # input channels in a pass. Each pass adds to the output.
    # A task's loop order. 1: each panel of weights meets all the tiles in turn. 0: each tile meets all the panels.
    panels_outer: Sizes = parameter((0, 1))
    # When the weights are packed into panels. 0: never. 1: ahead, in a launch of their own. 2: in each task.
    pack: Sizes = parameter(tuple(_PACK_NAMES))
    copies: int = copies_parameter(COPIES_FEWEST, COPIES_INPUTS, COPIES_ALL)

    def takes_nchw(self, tensor: str) -> bool:
        """The weights are transposed as they are packed."""
        return tensor == "w" or self.copies < (COPIES_ALL if tensor == self.problem.output else COPIES_INPUTS)

    @property
    def gemm_n(self) -> int:
        return self.group_out

    @cached_property
    def pack_mode(self) -> Sizes:
        """Prepared weights are always packed ahead, which costs a call nothing. Those in KCRS cannot go unpacked."""
        if self.problem.prepared:
            return _PACK_AHEAD
        return self.pack + (self.pack == _PACK_NEVER) * _PACK_AHEAD if "w" in self.nchw_tensors else self.pack

    @cached_property
    def regions(self) -> Counter[PixelRegion]:
        """The number of regions of each size."""
        conv = self.problem.conv
        kinds = (
            Counter((segment.outputs, segment.taps) for segment in segments_of(axis, self.is_dgrad)).items()
            for axis in conv.axes
        )
        regions: Counter[PixelRegion] = Counter()
        for box in itertools.product(*kinds):
            outputs, taps, counts = zip(*((*sizes, count) for sizes, count in box), strict=True)
            regions[PixelRegion(conv.n * math.prod(outputs), math.prod(taps))] += math.prod(counts)
        return regions

    def _sum_over_regions(self, term: Callable[[PixelRegion, int], int]) -> Sizes:
        """Sums term(region, tile_m). The sum is worked out once for each tile_m, and not for each candidate."""

        def total(tile_m: int) -> int:
            return sum(count * term(region, tile_m) for region, count in self.regions.items())

        if isinstance(self.tile_m, int):
            return total(self.tile_m)
        return np.array([0, *map(total, self.parameters()["tile_m"].allowed)])[self.tile_m]

    @cached_property
    def tiles(self) -> Sizes:
        """At run-time sizes this is an upper bound, in which each region has a short tile."""
        problem, conv = self.problem, self.problem.conv
        if not conv.is_exact:
            regions = math.prod(most_segments(axis, self.is_dgrad) for axis in conv.axes)
            return (conv.n * problem.pixels_of(problem.output) + regions * (self.tile_m - 1)) // self.tile_m
        return self._sum_over_regions(lambda region, tile_m: ceil_div(region.pixels, tile_m))

    @cached_property
    def tile_taps(self) -> Sizes:
        """The taps that each tile meets, added up: the calls of the microkernel for one pass of one panel."""
        return self._sum_over_regions(lambda region, tile_m: ceil_div(region.pixels, tile_m) * region.taps)

    @cached_property
    def pixel_taps(self) -> int:
        """The taps that each pixel meets, added up."""
        return sum(count * region.pixels * region.taps for region, count in self.regions.items())

    @cached_property
    def passes(self) -> Sizes:
        return ceil_div(self.group_in, self.block_k)

    @cached_property
    def pass_channels(self) -> Sizes:
        return np.minimum(self.block_k, self.group_in)

    @cached_property
    def pass_bytes(self) -> Sizes:
        """The bytes of the weights in one pass of one panel."""
        return self.problem.conv.taps * self.pass_channels * self.panel * FLOAT_BYTES

    @cached_property
    def prefetches_weights(self) -> Sizes:
        """Prefetching costs instructions, and needs the next panel's weights to be contiguous."""
        contiguous = (self.pack_mode == _PACK_AHEAD) | (not self.is_dgrad)
        if self.problem.prepared:  # they come from far away at any size, which counts where few pixels share them
            pixels = self.problem.pixels_of(self.problem.output)
            is_deep = self.problem.bytes_of("w") > self.l1.size  # Such a layer's images are usually small.
            return (self.panels_outer == 1) & (pixels <= _MOST_PIXELS_TO_PREFETCH if is_known(pixels) else is_deep)
        large = self.problem.elements("w") * FLOAT_BYTES > self.l2.size
        return large & contiguous & (self.panels_outer == 1) & (self.block_n > 1)

    @cached_property
    def joins_taps(self) -> Sizes:
        """The taps of a row lie side by side in the packed weights, and in a dense input that has its channels last."""
        conv, is_dense = self.problem.conv, not (self.is_dgrad or "x" in self.nchw_tensors)
        are_adjacent = is_dense and conv.groups == conv.cols.dilation == 1 and conv.s > 1
        return (are_adjacent and conv.c <= _MOST_CHANNELS_TO_JOIN_TAPS) & (self.block_k >= conv.c)

    @property
    def takes_pitches(self) -> bool:
        return super().takes_pitches and not self.joins_taps

    @cached_property
    def packing_tasks(self) -> Sizes:
        conv = self.problem.conv
        task_channels = ceil_div(_ROWS_PER_PACKING_TASK, conv.taps)
        return conv.groups * (ceil_div(self.group_in, task_channels) if self.is_dgrad else self.panels)

    def rules(self) -> Iterator[Rule]:
        yield copies_rule(self.problem, self.copies)
        yield from super().rules()
        if self.problem.output in self.nchw_tensors:
            sums_bytes = self.block_m * self.tile_m * self.panel * FLOAT_BYTES
            yield (
                (self.panels_outer == 1) & (sums_bytes <= _MAX_SCRATCH_BYTES),
                lambda: "an NCHW output needs panels_outer=1, and a task's sums of one panel within 256 KiB",
            )
        yield (
            (self.pack_mode != _PACK_NEVER) | (self.is_dgrad & (self.gemm_n % self.panel == 0)),
            lambda: "only dgrad, in whole panels, can leave weights unpacked",
        )
        yield (
            (self.pack_mode != _PACK_IN_TASK) | ((self.panels_outer == 1) & (self.pass_bytes <= _MAX_SCRATCH_BYTES)),
            lambda: "pack=2 needs panels_outer=1, and a pass of a panel within 256 KiB",
        )

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        yield self.pack == self.pack_mode
        yield self.block_k < 2 * self.group_in
        yield (self.panels_outer == 1) | (self.block_n > 1)  # with one panel, the two orders are the same
        yield (self.pack_mode != _PACK_IN_TASK) | (self.block_m >= np.minimum(self.tiles, _TILES_WORTH_PACKING))

    def kernel_work(self) -> list[CpuWork]:
        packing_tasks = np.where(self.pack_mode == _PACK_AHEAD, self.packing_tasks, 0)
        return [self._packing_work(packing_tasks, self._weight_bytes), self._convolve_work()]

    @cached_property
    def _weight_bytes(self) -> Sizes:
        return self.problem.touched_bytes("w")

    @cached_property
    def _input_bytes(self) -> Sizes:
        return self.problem.touched_bytes(self.problem.inputs[0])

    @cached_property
    def _output_bytes(self) -> Sizes:
        return self.problem.touched_bytes(self.problem.output)

    @cached_property
    def _steps_per_tap(self) -> Sizes:
        """The microkernel's steps along K for one tap of one tile, through all panels and groups."""
        return 1.0 * self.problem.conv.groups * self.panels * self.group_in

    @cached_property
    def _b_bytes(self) -> Sizes:
        """The bytes of weights that the microkernel loads in all."""
        return self._steps_per_tap * self.tile_taps * self.panel * FLOAT_BYTES

    def _convolve_work(self) -> CpuWork:
        conv, steps = self.problem.conv, self._steps_per_tap
        # The tile of a tiny region takes as long as if it had enough rows to keep the FMA units busy.
        starved_taps = self._sum_over_regions(lambda box, tile_m: box.taps * (box.pixels < min(tile_m, _FEW_PIXELS)))
        idle_rows = starved_taps * (ceil_div(BUSY_ACCUMULATORS, self.tile_v) - 1)
        # A step loads a row of B, an element of A for each pixel, and the pointers that have no register.
        pointers = np.maximum(self.tile_m - _POINTER_REGISTERS, 0)
        loads = steps * (self.tile_taps * (self.tile_v + pointers) + self.pixel_taps)
        packed_bytes = (self.pack_mode == _PACK_IN_TASK) * self.blocks_m * self._weight_bytes
        output_accesses = 2 * self.passes * self._output_bytes / self.device.vector_bytes
        return CpuWork(
            kernel="convolve",
            blocks=self.tasks,
            longest=self.longest,
            useful=conv.flops / (2 * steps * self.pixel_taps * self.panel + 1),
            fmas=steps * (self.pixel_taps + idle_rows) * self.tile_v,
            chains=self.pixel_taps / np.maximum(self.tile_taps, 1) * self.tile_v,
            accesses=loads + output_accesses,
            # Starting and storing a tile costs about as much as three more calls of the microkernel.
            loops=conv.groups * self.panels * self.passes * (self.tile_taps + 3 * self.tiles),
            copied_bytes=packed_bytes + self._nchw_output_bytes(),
            jumps=self._jumps(),
            near_bytes=self._near_bytes(),
            far_bytes=self._far_bytes() + self._cold(self._weight_bytes),
            awaited_bytes=self._awaited_bytes(),
        )

    def _near_bytes(self) -> Sizes:
        """The outer loop's operand may stay in L1 while the other streams past it from L2."""
        # A packed pass of a panel stays whole if it takes under 45% of L1, and not at all from 90%.
        fits = np.clip(2 - self.pass_bytes / (0.45 * self.l1.size), 0, 1)
        stays = fits * self.panels_outer * (self.pack_mode != _PACK_NEVER)
        weights = self._b_bytes * (1 - stays + stays / self.task_tiles)
        a_bytes = self._steps_per_tap * self.pixel_taps * FLOAT_BYTES
        inputs = a_bytes / np.where(self.panels_outer, 1, self.task_panels)
        return weights + inputs + 2 * self.passes * self._output_bytes

    def _far_bytes(self) -> Sizes:
        """Each operand comes once for each thread, and again wherever L2 loses it: within a task or between two."""
        weights, inputs, groups = self._weight_bytes, self._input_bytes, self.problem.conv.groups
        task_pixels = self.task_tiles * self.tile_m
        task_inputs = inputs * self.task_tiles / self.tiles / groups
        panel_outputs = task_pixels * self.panel * FLOAT_BYTES

        # What the inner loop goes over again and again, and what is read anew if that does not fit.
        tile_inputs = np.maximum(task_inputs, task_pixels * self.group_in * FLOAT_BYTES)
        over_tiles = self.pass_bytes + tile_inputs + panel_outputs
        over_panels = self.task_panels * (self.pass_bytes + (self.passes > 1) * panel_outputs)
        working_set = np.where(self.panels_outer, over_tiles, over_panels)
        within_tasks = self.l2.lost(working_set) * np.where(self.panels_outer, inputs * self.panels, self._b_bytes)
        within_tasks += self.panels_outer * self.l2.lost(self.pass_bytes) * self._b_bytes

        # What L2 must hold for the next task that wants the same weights, or the same inputs, to find them.
        task_weights = self.task_panels * self.passes * self.pass_bytes
        for_weights = np.where(self.panels_outer, task_weights + working_set, weights)
        for_inputs = np.where(self.panels_outer, inputs, task_inputs) + working_set
        weight_reads = self._far_reads(self.blocks_m, for_weights)
        input_reads = self._far_reads(self.blocks_n, for_inputs)

        # Unpacked weights lie in rows far apart, which crowd a few of L2's sets.
        pitch = self.problem.conv.taps * self.gemm_n * FLOAT_BYTES
        unpacked_room = self.pass_channels * self.l2.room(self.panel * FLOAT_BYTES, pitch)
        crowded_out = (self.pack_mode == _PACK_NEVER) * self.l2.lost(unpacked_room) * self._b_bytes
        return weights * weight_reads + inputs * input_reads + 2 * self._output_bytes + within_tasks + crowded_out

    def _awaited_bytes(self) -> Sizes:
        """A task waits for weights that L2 cannot hold; with prefetching, only for its first panel's."""
        # A dgrad task that packs takes a line from each of many pages.
        scattered = np.where(self.is_dgrad & (self.pack_mode == _PACK_IN_TASK), 4, 1)
        awaited = np.where(self.prefetches_weights, 1 / self.task_panels, scattered)
        first_panels = np.minimum(self.device.threads / self.panels, 1)
        cold = self._cold(self._weight_bytes) * np.where(self.prefetches_weights, first_panels, 1)
        return awaited * self._weight_bytes * self.blocks_m * self.l2.lost(self._weight_bytes) + cold

    def _jumps(self) -> Sizes:
        """In each pass, a tile starts a run of the input for each pixel and tap, and one of outputs for each pixel."""
        problem, groups = self.problem, self.problem.conv.groups
        pitch = groups * self.group_in * FLOAT_BYTES
        pixel_room = self.l1.room(self.pass_channels * FLOAT_BYTES, pitch)
        lost = self.l1.lost(self.task_tiles * self.tile_m * pixel_room + self.pass_bytes)
        input_visits = np.where(self.panels_outer, self.panels * lost, self.blocks_n)
        inputs = self.pixel_taps * self.passes * min(pitch / LINE_BYTES, 1) * input_visits
        output_visits = np.where(self.panels_outer, self.panels, self.blocks_n)
        outputs = problem.elements(problem.output) / self.gemm_n * self.passes * output_visits

        # Every step misses in A if a tile's pixels outnumber the ways of the set that they share, and in B if unpacked.
        crowded = self.tile_m * self.l1.room(0, pitch) > self.l1.size
        misses = crowded * self.pixel_taps + (self.pack_mode == _PACK_NEVER) * self.tile_taps
        if problem.inputs[0] in self.nchw_tensors:
            # Each step reads another plane. L1 keeps a pass of those, from tap to tap, unless they crowd its sets.
            plane_bytes = problem.bytes_of(problem.inputs[0]) // (problem.conv.n * groups * self.group_in)
            planes_lost = self.l1.lost(self.pass_channels * self.l1.room(2 * LINE_BYTES, plane_bytes) + self.pass_bytes)
            inputs, misses = 0, self.tiles + 4 * planes_lost * self.tile_taps
        return groups * inputs + outputs + self._steps_per_tap * misses * STRIDED_JUMP

    def instantiations(self) -> list[Instantiation]:
        conv = self.problem.conv
        # A larger batch never makes a region's tiles smaller, so one image gives the least for every batch.
        image_pixels = [region.pixels // conv.n for region in self.regions] if conv.is_exact else [1]
        constants = {
            **self.gemm_constants(),
            "kPack": _PACK_NAMES[self.pack_mode],
            "kBlockK": self.block_k,
            "kPanelsOuter": bool(self.panels_outer),
            "kPrefetchesWeights": self.prefetches_weights,
            "kJoinsTaps": self.joins_taps,
            "kMinTileM": min(pixels // ceil_div(pixels, self.tile_m) for pixels in image_pixels),
        }
        launch = self.convolve_launch(self.tasks, "packed_w" if self.pack_mode == _PACK_AHEAD else "w", scratch=True)
        convolve = Instantiation("cpu/direct/direct.c", constants, (launch,))
        if self.pack_mode != _PACK_AHEAD:
            return [convolve]
        packed = Extent(conv.groups * self.panels * self.panel * conv.taps * self.group_in, FLOAT_BYTES)
        launch = self.pack_launch(self.packing_tasks)
        return [Instantiation("cpu/direct/direct_pack.c", constants, (launch,), {"packed_w": packed}), convolve]
