"""The family `halo`: fprop and dgrad on tensor cores, from a patch of the input that is staged once. See halo.cu."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from convtune.devices import Device, Gpu
from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, WARP
from convtune.errors import InputError
from convtune.kernels.cuda.family import GpuFamily, gpu_rules, register_limit
from convtune.kernels.cuda.halo.widening import CHUNK, Widening
from convtune.kernels.cuda.igemm.gemm import tap_reach
from convtune.kernels.cuda.packing import padded_filter_constants
from convtune.kernels.cuda.source import Result, axis_type, conv_constants
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Array, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Axis, Problem
from convtune.util.integers import ceil_div, round_up

_MOST_INPUTS = 128  # channels in a group. With more, few filters fit beside a patch.
_MOST_TAPS, _MOST_STRIDE, _MOST_ROW_CHUNKS = 128, 4, 64  # these bound the code, which unrolls a row of the filter
_BOOKKEEPING_REGISTERS = 36
_PHASE_REGISTERS = 32  # in a strided dgrad, whose taps are known only at run time


class PatchAxis(NamedTuple):
    """A mirror of the struct of this name in patch.cuh."""

    lowest: int
    reach: int
    phases: int
    patches: Sizes
    extent: Sizes
    places: Sizes
    inside: Sizes  # the most of the extent that is not padding

    @staticmethod
    def of(axis: Axis, tile: Sizes, dgrad: bool) -> "PatchAxis":
        (lowest, reach), step, phases = tap_reach(axis, dgrad), *((1, axis.stride) if dgrad else (axis.stride, 1))
        pixels, inputs = (ceil_div(axis.size, phases), axis.out) if dgrad else (axis.out, axis.size)
        extent, places = (tile - 1) * step + reach + 1, step * (tile + reach // step)
        return PatchAxis(lowest, reach, phases, ceil_div(pixels, tile), extent, places, np.minimum(extent, inputs))


@dataclass(frozen=True, kw_only=True)
class Halo(GpuFamily):
    name = "halo"

    tile_h: Sizes = parameter(range(1, 65))  # a patch's pixels: of the output or, in a strided dgrad, of each phase
    tile_w: Sizes = parameter(range(1, 513))
    block_n: Sizes = parameter(range(8, 257, 8))  # a block's output channels: whole groups, or a part of one
    warps: Sizes = parameter(range(1, 17))
    warp_m: Sizes = parameter(range(16, 129, 16))  # a warp takes so many pixels and channels at a time
    warp_n: Sizes = parameter(range(8, 129, 8))
    stages: Sizes = parameter((1, 2, 3))  # patches in shared memory
    blocks_per_sm: Sizes = parameter(range(1, 9))  # which sets the size of the grid, and limits the registers

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if not isinstance(device, Gpu) or device.arch < 80:
            return "it needs sm_80 or later"
        if problem.op == "wgrad" or problem.itemsize != 2:
            return "it runs fprop and dgrad in float16 and bfloat16"
        conv = problem.conv
        if len(conv.axes) > 2 or not 1 < conv.taps <= _MOST_TAPS or max(conv.stride) > _MOST_STRIDE:
            return f"it takes 1-D and 2-D filters of 2 to {_MOST_TAPS} taps, and strides up to {_MOST_STRIDE}"
        try:
            wide = Widening.of(conv)
        except InputError as error:
            return str(error)
        inputs = wide.group_k if problem.op == "dgrad" else wide.group_c
        if inputs > _MOST_INPUTS or wide.cols.taps * inputs > _MOST_ROW_CHUNKS * CHUNK:
            return (
                f"it sums over at most {_MOST_INPUTS} channels, and {_MOST_ROW_CHUNKS * CHUNK} in a row of the filter"
            )
        return None

    @cached_property
    def wide(self) -> Widening:
        return Widening.of(self.problem.conv)

    def takes_nchw(self, tensor: str) -> bool:
        """A tensor that is moved one element at a time may have either layout."""
        return {"x": self.wide.is_narrow, "w": self.wide.gathers_weights, "y": False}[tensor]

    @cached_property
    def group_inputs(self) -> int:
        return self.wide.group_k if self.is_dgrad else self.wide.group_c

    @cached_property
    def group_outputs(self) -> int:
        return self.wide.group_c if self.is_dgrad else self.wide.group_k

    @cached_property
    def block_groups(self) -> Sizes:
        return ceil_div(self.block_n, self.group_outputs)

    @cached_property
    def rows(self) -> PatchAxis:
        return PatchAxis.of(self.wide.rows, self.tile_h, self.is_dgrad)

    @cached_property
    def cols(self) -> PatchAxis:
        return PatchAxis.of(self.wide.cols, self.tile_w, self.is_dgrad)

    @cached_property
    def slabs(self) -> Sizes:
        """The number of blocks that share a patch."""
        return np.maximum(self.wide.groups * self.group_outputs // self.block_n, 1)

    @cached_property
    def patches(self) -> Sizes:
        return self.problem.conv.n * self.rows.patches * self.cols.patches

    @cached_property
    def turns(self) -> Sizes:
        """The most patches that a block takes."""
        return ceil_div(self.patches, np.maximum(self.device.sms * self.blocks_per_sm // self.slabs, 1))

    @cached_property
    def blocks(self) -> Sizes:
        return self.slabs * ceil_div(self.patches, self.turns)

    @cached_property
    def warp_tiles(self) -> Sizes:
        """The number of warp tiles in a patch."""
        return ceil_div(self.tile_h * self.tile_w, self.warp_m) * (self.block_n // self.warp_n)

    @cached_property
    def pixel_chunks(self) -> Sizes:
        return self.block_groups * self.group_inputs // CHUNK

    @cached_property
    def filter_bytes(self) -> Sizes:
        return self.block_n * self.wide.taps * self.group_inputs * self.problem.itemsize

    @cached_property
    def shared_bytes(self) -> Sizes:
        pixel_pitch = self.pixel_chunks | 1
        row_pitch = self.tile_w * pixel_pitch + round_up((self.cols.places - self.tile_w) * pixel_pitch, 8)
        filter_rows = self.block_groups * self.group_inputs if self.is_dgrad else self.block_n
        filter_pitch = self.filter_bytes // (filter_rows * MAX_ACCESS_BYTES) | 1
        chunks = filter_rows * filter_pitch + self.stages * self.rows.places * row_pitch
        strips = 0 if self._scatters else self.warps * 16 * (self.warp_n + 8) * self.problem.itemsize
        return chunks * MAX_ACCESS_BYTES + 4 * self.block_n + strips

    @cached_property
    def accumulators(self) -> Sizes:
        return self.warp_m * self.warp_n // WARP

    @cached_property
    def registers(self) -> Sizes:
        """The estimate includes two sets of fragments, and the addresses of A's fragments."""
        fragments = 9 * self.warp_m // 16 + 4 * np.minimum(self.warp_n // 8, 4)
        has_phases = self.rows.phases * self.cols.phases > 1
        return self.accumulators + fragments + _BOOKKEEPING_REGISTERS + has_phases * _PHASE_REGISTERS

    @property
    def _scatters(self) -> bool:
        return self.wide.is_narrow and self.is_dgrad

    @property
    def _gathers(self) -> bool:
        return self.wide.is_narrow and not self.is_dgrad

    def rules(self) -> Iterator[Rule]:
        group, outputs = self.group_outputs, self.wide.groups * self.group_outputs

        def nests(part: Sizes, whole: Sizes) -> Sizes:
            return (whole % part == 0) & ((part % group == 0) | (group % part == 0))

        yield (
            nests(self.block_n, outputs) & nests(self.warp_n, self.block_n),
            lambda: f"warp_n must divide block_n, and that {outputs}; each is whole groups of {group}, or divides one",
        )
        limit = register_limit(WARP * self.warps * self.blocks_per_sm)
        yield (
            self.accumulators + self.warp_m // 4 + _BOOKKEEPING_REGISTERS <= limit,
            lambda: f"{self.accumulators} accumulators and their operands do not fit in a thread's {limit} registers",
        )
        yield (
            WARP * self.warps * self.blocks_per_sm <= self.device.limits.threads,
            lambda: f"an SM holds {self.device.limits.threads} threads; lower warps or blocks_per_sm",
        )
        yield from gpu_rules(self.device, self.blocks, self.shared_bytes)

    def prune(self) -> Iterator[Sizes]:
        limits, rows, cols, pixels = self.device.limits, self.rows, self.cols, self.tile_h * self.tile_w
        yield self.blocks_per_sm * (self.shared_bytes + limits.shared_reserved) <= 1024 * limits.shared_kib
        yield self.registers <= register_limit(WARP * self.warps * self.blocks_per_sm)
        yield self.warp_tiles % self.warps == 0
        yield 4 * pixels >= 3 * round_up(pixels, self.warp_m)
        covered = self.patches * pixels * rows.phases * cols.phases * self.wide.fold**self.is_dgrad
        yield 3 * covered <= 4 * self.problem.conv.n * self.problem.pixels_of(self.problem.output)
        yield self.pixel_chunks >= min(self.wide.groups * self.group_inputs // CHUNK, 8)  # whole lines
        # Something must multiply while a patch is on its way: a stage of this block, or another block.
        yield (self.stages == 1) | ((self.stages <= self.turns) & (not self._gathers))
        yield (self.stages > 1) | (self.blocks_per_sm > 1) | (self.turns == 1)
        yield self.blocks > (self.blocks_per_sm - 1) * self.device.sms

    def kernel_work(self) -> list[Work]:
        """A step is a patch."""
        problem, wide, itemsize = self.problem, self.wide, self.problem.itemsize
        phases, mmas_m, mmas_n = self.rows.phases * self.cols.phases, self.warp_m // 16, self.warp_n // 8
        chunks = wide.taps * self.group_inputs // CHUNK
        k_steps = wide.rows.taps * self.cols.phases * ceil_div(chunks // wide.rows.taps, 2 * self.cols.phases)
        a_loads = mmas_m * ceil_div(self.warp_n, self.group_outputs)
        per_output = (12 if self._scatters else 3) + Result.of(problem).instructions(problem)
        per_tile = k_steps * (a_loads + mmas_n + mmas_m * mmas_n) + 8 * mmas_m
        per_tile = per_tile + phases * (20 + per_output * self.accumulators + 5 * mmas_m * mmas_n)
        nan_tests = phases * 2 * a_loads * (wide.adds_taps or wide.merged > 1)  # See padded_filter.cuh.

        staged = self.rows.extent * self.cols.extent * self.pixel_chunks
        pixel_bytes = wide.fold * problem.conv.c * itemsize if self._gathers else self.pixel_chunks * MAX_ACCESS_BYTES
        loads = self.rows.inside * self.cols.inside * pixel_bytes
        passes = 1 + problem.fused.residual  # a residual is read as the output is written
        stores = passes * problem.bytes_of(problem.output) / (self.patches * self.slabs)
        tile_macs = self.warp_m * self.warp_n * chunks * CHUNK
        fragment_bytes = self.warp_tiles * chunks * (16 * a_loads + 8 * mmas_n) * MAX_ACCESS_BYTES
        # A 2-byte access takes L1 for as long as one that fills its lines.
        staging_bytes = staged * MAX_ACCESS_BYTES * (7 if self._gathers else 1)
        filter_turns = self.filter_bytes / (WARP * MAX_ACCESS_BYTES)
        work = Work(
            kernel=problem.op,
            blocks=self.blocks,
            threads=WARP * self.warps,
            registers=np.minimum(self.registers, register_limit(WARP * self.warps * self.blocks_per_sm)),
            shared_bytes=self.shared_bytes,
            useful=problem.shape.flops / (2.0 * self.patches * self.slabs * self.warp_tiles * tile_macs),
            steps=self.turns,
            longest=round_up(self.warp_tiles, self.warps) / self.warp_tiles,
            prefetch=np.maximum(self.stages - 1, 1),
            tensor_macs=self.warp_tiles * tile_macs,
            fmas=self.warp_tiles * nan_tests * WARP,
            chain=k_steps * self.warp_tiles / self.warps,
            instructions=self.warp_tiles * per_tile + staged / WARP * (70 if self._gathers else 22) + 40 * self.warps,
            shared_traffic=fragment_bytes + staging_bytes + (8 if self._scatters else 2) * stores,
            loads=loads,
            requests=loads / np.minimum(LINE_BYTES, np.where(wide.groups > 1, pixel_bytes, LINE_BYTES)),
            step_stores=stores,
            fixed_instructions=60 * self.warps + filter_turns * (80 if wide.gathers_weights else 12),
            fixed_loads=self.filter_bytes,
            footprint=sum(map(problem.touched_bytes, problem.inputs)) + passes * problem.bytes_of(problem.output),
        )
        return [work]

    @property
    def sum_length(self) -> int:
        return self.wide.taps * self.group_inputs

    def instantiations(self) -> list[Instantiation]:
        problem, conv, wide, result = self.problem, self.problem.conv, self.wide, Result.of(self.problem)
        constants = {
            **conv_constants(problem, result),
            "H": axis_type(wide.rows),
            "W": axis_type(wide.cols),
            "kGroups": wide.groups,
            "kGroupChannels": wide.group_c,
            "kGroupFilters": wide.group_k,
            **padded_filter_constants(conv, (1, 1, wide.fold), wide.merged),
            "kShift": conv.cols.before if wide.fold > 1 else 0,
            "kPlainWidth": conv.cols.size,
            "kIsNarrow": wide.is_narrow,
            "kXChannelsFirst": problem.is_channels_first("x") and self.takes_nchw("x"),
            "kWChannelsFirst": problem.is_channels_first("w") and self.takes_nchw("w"),
            "kLowestH": self.rows.lowest,
            "kReachH": self.rows.reach,
            "kLowestW": self.cols.lowest,
            "kReachW": self.cols.reach,
            "kTileH": self.tile_h,
            "kTileW": self.tile_w,
            "kBlockN": self.block_n,
            "kWarps": self.warps,
            "kWarpM": self.warp_m,
            "kWarpN": self.warp_n,
            "kStages": self.stages,
            "kBlocksPerSm": self.blocks_per_sm,
            "kSmemBytes": self.shared_bytes,
        }
        shape = problem.op, (int(self.blocks), 1, 1), WARP * self.warps, int(self.shared_bytes)
        launch = result.launch(problem, shape, problem.inputs, [conv.n], self._owners)
        return [Instantiation("cuda/halo/halo.cu", constants, (launch,))]

    def _owners(self, elements: Array) -> Array:
        problem, wide = self.problem, self.wide
        images, height, width, channels = problem.shape.tensors[problem.output]
        if self._scatters and problem.is_channels_first("x"):
            image, channel, h, w = np.unravel_index(elements, (images, channels, height, width))
        else:
            image, h, w, channel = np.unravel_index(elements, (images, height, width, channels))
        if self._scatters and wide.fold > 1:
            w, part = np.divmod(w + problem.conv.cols.before, wide.fold)
            channel = part * channels + channel
        row, col = h // (self.rows.phases * self.tile_h), w // (self.cols.phases * self.tile_w)
        patch = (image * self.rows.patches + row) * self.cols.patches + col
        return patch % (self.blocks // self.slabs) * self.slabs + channel // self.block_n
