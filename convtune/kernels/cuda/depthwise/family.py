"""The family `depthwise`: direct convolution for groups of one input channel. See fprop_dgrad.cu and wgrad.cu."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.devices.gpu import LINE_BYTES, SECTOR_BYTES, WARP
from convtune.kernels.cuda import split_sum
from convtune.kernels.cuda.depthwise.thread_tile import (
    MAX_CHUNK_TAPS,
    MAX_UNROLLED_FMAS,
    MAX_WGRAD_ACCUMULATORS,
    ThreadTile,
    TileAxis,
)
from convtune.kernels.cuda.family import GpuFamily, gpu_rules, register_limit
from convtune.kernels.cuda.sizes import divisor_fields, offset_rules, where
from convtune.kernels.cuda.source import Result
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Array, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.expressions import whole
from convtune.util.integers import ceil_div, round_up


@dataclass(frozen=True, kw_only=True)
class Depthwise(GpuFamily):
    name = "depthwise"
    takes_any_size = True

    channels: Sizes = parameter((1, 2, 4, 8))  # of y, for each thread
    tile_h: Sizes = parameter(range(1, 17))  # a thread's outputs, down and across
    tile_w: Sizes = parameter(range(1, 33))
    block_c: Sizes = parameter(range(1, 257))  # a block's threads along the channels; the others take further tiles
    warps: Sizes = parameter(range(1, 33))  # in a block
    # If not 0, a block is a rectangle this many tiles wide, and takes its input through shared memory.
    staged_w: Sizes = parameter(range(257), default=0)
    split_k: Sizes = parameter(range(1, 4097), default=1)  # wgrad's blocks along the pixels

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        return None if problem.conv.group_c == 1 else "it needs groups of one input channel"

    @cached_property
    def tile(self) -> ThreadTile:
        most = MAX_WGRAD_ACCUMULATORS // self.channels if self.is_wgrad else MAX_CHUNK_TAPS
        return ThreadTile.of(self.problem, self.problem.conv.three_axes, self.tile_h, self.tile_w, most)

    @property
    def axes(self) -> tuple[TileAxis, TileAxis]:
        """The two axes of a plane."""
        return self.tile.rows, self.tile.cols

    @cached_property
    def threads(self) -> Sizes:
        return WARP * self.warps

    @cached_property
    def block_tiles(self) -> Sizes:
        return np.maximum(self.threads // self.block_c, 1)

    @cached_property
    def channels_x(self) -> Sizes:
        return ceil_div(self.channels, self.problem.conv.group_k)

    @cached_property
    def threads_c(self) -> Sizes:
        """The number of threads that it takes to cover all channels."""
        conv = self.problem.conv
        return conv.c // self.channels_x if self.is_dgrad else np.maximum(conv.k // self.channels, 1)

    @cached_property
    def parts(self) -> Sizes:
        return ceil_div(self.problem.conv.group_k, self.channels) if self.is_dgrad else 1

    @cached_property
    def accumulators(self) -> Sizes:
        if self.is_wgrad:
            return self.tile.chunk_taps * self.channels
        return self.tile_h * self.tile_w * (self.channels_x if self.is_dgrad else self.channels)

    @cached_property
    def products(self) -> Sizes:
        """The number of products that one thread has unrolled for one chunk."""
        return self.tile.chunk_taps * self.tile_h * self.tile_w * self.channels

    @cached_property
    def rectangle(self) -> tuple[Sizes, Sizes]:
        """The number of tiles down and across in a staged block."""
        across = np.maximum(self.staged_w, 1)
        return np.maximum(self.block_tiles // across, 1), across

    @cached_property
    def patch(self) -> tuple[Sizes, Sizes]:
        down, across = (axis.span(count) for axis, count in zip(self.axes, self.rectangle, strict=True))
        return down * (self.staged_w > 0), across * (self.staged_w > 0)

    @cached_property
    def tiles(self) -> Sizes:
        return self.problem.conv.n * self.tile.per_image

    @cached_property
    def rectangles(self) -> tuple[Sizes, Sizes]:
        """The number of staged blocks down and across an image."""
        down, across = (ceil_div(axis.tiles, count) for axis, count in zip(self.axes, self.rectangle, strict=True))
        return down, across

    @cached_property
    def blocks(self) -> Sizes:
        """The number of blocks along the grid's x axis."""
        if self.is_wgrad:
            return ceil_div(self.threads_c, self.block_c) * self.tile.chunks
        staged = self.problem.conv.n * math.prod(self.rectangles)
        groups = where(self.staged_w, staged, ceil_div(self.tiles, self.block_tiles))
        return ceil_div(self.threads_c, self.block_c) * groups

    @cached_property
    def filter_bytes(self) -> Sizes:
        conv = self.problem.conv
        return conv.taps * self.block_c * self.parts * self.channels * self.problem.itemsize

    @cached_property
    def shared_bytes(self) -> Sizes:
        if self.is_wgrad:
            return self.threads * (self.accumulators | 1) * 4
        pixel = self.block_c * self.channels * self.problem.itemsize
        return round_up(self.filter_bytes, 16) + 1.0 * self.patch[0] * self.patch[1] * pixel

    @cached_property
    def input_width(self) -> Sizes:
        return self.channels if self.is_dgrad else self.channels_x

    @cached_property
    def registers(self) -> Sizes:
        words = ceil_div(self.input_width * self.problem.itemsize, 4)
        converted = self.tile_h * self.tile.window[1] * self.input_width * (self.problem.itemsize == 2) // 2
        gradients = self.tile_h * self.tile_w * self.channels if self.is_wgrad else self.channels
        return self.accumulators + self.tile.window[0] * self.tile.window[1] * words + converted + gradients + 20

    def rules(self) -> Iterator[Rule]:
        conv, staged = self.problem.conv, self.staged_w > 0
        yield self.channels * self.problem.itemsize <= 16, lambda: "a thread's channels exceed 16 bytes"
        nested = (self.channels % conv.group_k == 0) | (conv.group_k % self.channels == 0)
        yield (
            (conv.k % self.channels == 0) & nested,
            lambda: f"channels must divide the {conv.k} filters, and nest with the multiplier {conv.group_k}",
        )
        yield self.block_c <= self.threads, lambda: f"block_c is more than the block's {self.threads} threads"
        yield self.is_wgrad | (self.split_k == 1), lambda: "only wgrad is split"
        can_stage = (conv.group_k == 1 and len(conv.axes) == 2 and not self.is_wgrad) & self.tile.in_phase
        yield (
            can_stage | (self.staged_w == 0),
            lambda: "staging is for fprop, and for dgrad tiles of whole strides, in 2-D with a multiplier of 1",
        )
        yield (
            staged * self.staged_w <= self.block_tiles,
            lambda: f"staged_w is more than the block's {self.block_tiles} tiles",
        )
        yield (
            (self.accumulators + 32 <= register_limit(self.threads)) & (self.products <= MAX_UNROLLED_FMAS),
            lambda: f"{self.accumulators} accumulators and {self.products} products are too many; use a smaller tile",
        )
        yield from offset_rules(self.problem, self.split_k * self.problem.elements("w"))
        yield from gpu_rules(self.device, self.blocks, self.shared_bytes)

    def prune(self) -> Iterator[Sizes]:
        conv = self.problem.conv
        yield self.registers <= np.minimum(register_limit(self.threads), 200)
        yield (self.tile_h < 2 * self.axes[0].outputs) & (self.tile_w < 2 * self.axes[1].outputs)
        yield self.tile.in_phase
        # Blocks cover the channels evenly, in whole sectors, and leave few threads idle.
        yield 8 * self.threads_c >= 7 * round_up(self.threads_c, self.block_c)
        yield (self.segment_bytes % SECTOR_BYTES == 0) | (self.block_c == self.threads_c)
        yield 8 * self.block_tiles * self.block_c >= 7 * self.threads
        yield (self.staged_w == 0) | ((conv.taps > 9) & (self.staged_w < 2 * self.axes[1].tiles))
        yield (self.split_k - 1) * self.block_tiles < self.tiles
        yield (self.split_k == 1) | (self.blocks * self.split_k <= 16 * self.device.sms)

    @cached_property
    def segment_bytes(self) -> Sizes:
        """The bytes of one pixel of y that a block touches."""
        return np.minimum(self.block_c, self.threads_c) * self.channels * self.parts * self.problem.itemsize

    def kernel_work(self) -> list[Work]:
        conv, itemsize, staged = self.problem.conv, self.problem.itemsize, self.staged_w > 0
        outputs, window = self.tile.outputs, self.tile.chunk[0] * self.tile.window[0] * self.tile.window[1]
        fmas, result = self.tile.fmas * self.channels, Result.of(self.problem)
        blocks = self.blocks * self.split_k
        chunks_met = np.maximum(self.tile.chunks / self.tile.planes.sparsity, 1)
        steps = ceil_div(self.tiles, self.block_tiles * self.split_k) if self.is_wgrad else chunks_met * self.parts
        others = outputs if self.is_wgrad else self.tile.chunk_taps  # vectors of dy, or of weights
        conversions = (window * self.input_width + others * self.channels) * (itemsize == 2)
        loading = (window + others) * np.where(staged, 1, 3) + 25
        vector_bytes = self.block_c * self.block_tiles * itemsize
        direct = vector_bytes * (window * self.input_width + self.is_wgrad * outputs * self.channels)
        patch_bytes = self.patch[0] * self.patch[1] * self.segment_bytes
        loads = np.where(staged, patch_bytes / steps, direct)
        # A block's tiles lie side by side and share their halos; those above and below it do not.
        fresh_rows = np.minimum(self.tile.window[0], self.axes[0].advance) / self.tile.window[0]
        fresh_cols = np.minimum(self.tile.window[1], self.axes[1].advance) / self.tile.window[1]
        stacked = np.maximum(self.block_tiles / self.axes[1].tiles, 1)
        fresh = fresh_cols * (fresh_rows + (1 - fresh_rows) / stacked)
        # L1 serves a line at a time, however little of it a warp wants.
        line_waste = np.maximum(LINE_BYTES / self.segment_bytes, 1)
        weight_reads = 0 if self.is_wgrad else self.warps * others * LINE_BYTES
        result_bytes = split_sum.slab_itemsize(result, self.split_k)
        if self.is_wgrad:
            ending, stores = 4 * self.accumulators + 60, self.block_c * self.accumulators * result_bytes
        else:
            staging = (5 * self.filter_bytes / itemsize + 2 * patch_bytes) / self.threads
            ending = 70 + (4 + result.instructions(self.problem)) * self.accumulators + 3 * outputs + staging
            passes = 1 + self.problem.fused.residual  # it is read as the output is written
            stores = self.block_c * self.block_tiles * self.accumulators * itemsize * passes
        main = Work(
            kernel=self.problem.op,
            blocks=blocks,
            threads=self.threads,
            registers=self.registers,
            shared_bytes=self.shared_bytes,
            useful=np.minimum(conv.flops / (2.0 * blocks * steps * self.threads * fmas), 1),
            steps=steps,
            prefetch=np.where(staged, steps, 0),
            fmas=self.threads * fmas,
            instructions=self.warps * (fmas + conversions + loading),
            shared_traffic=direct * line_waste + weight_reads,
            loads=loads + (not self.is_wgrad) * self.filter_bytes / steps,
            requests=loads / np.minimum(self.segment_bytes, LINE_BYTES),
            l1_hits=np.where(staged, 0, (1 - fresh) * window / (window + self.is_wgrad * outputs)),
            fixed_instructions=self.warps * ending,
            stores=stores,
            footprint=self.problem.bytes + (self.split_k > 1) * self.split_k * 4.0 * self.problem.elements("w"),
        )
        return [main, split_sum.work(self.problem, self.split_k, result)]

    @property
    def sum_length(self) -> int:
        if self.is_wgrad:
            own = ceil_div(self.tiles, self.block_tiles * self.split_k) * self.tile_h * self.tile_w
            return own + self.block_tiles + self.split_k
        return self.problem.depth

    def instantiations(self) -> list[Instantiation]:
        return split_sum.after(self._kernel, self.problem, self.split_k, Result.of(self.problem))

    def _kernel(self, result: Result) -> Instantiation:
        constants = {
            "kThreadsC": self.block_c,
            "kVectorY": self.channels,
            "kStagedW": self.staged_w,
            "kPatchH": np.maximum(self.patch[0], 1),
            "kPatchW": np.maximum(self.patch[1], 1),
            "kPatchTop": self.axes[0].lowest,
            "kPatchLeft": self.axes[1].lowest,
        }
        shape = self.problem.op, (whole(self.blocks), self.split_k, 1), self.threads, int(self.shared_bytes)
        owners = self._wgrad_owners if self.is_wgrad else self._owners
        fields = [] if self.is_wgrad else [field for count in self.rectangles for field in divisor_fields(count)]
        return self.tile.instantiation(self.name, result, shape, owners, constants, fields)

    def _owners(self, elements: Array) -> Array:
        (rows, cols), dims = self.axes, self.problem.shape.tensors[self.problem.output]
        plane, h, w, channel = np.unravel_index(elements, (math.prod(dims[:-3]), *dims[-3:]))  # through the batch
        row, col, (down, across) = h // self.tile_h, w // self.tile_w, self.rectangle
        if self.staged_w:
            block_row = plane * ceil_div(rows.tiles, down) + row // down
            pixel_block = block_row * ceil_div(cols.tiles, across) + col // across
        else:
            pixel_block = ((plane * rows.tiles + row) * cols.tiles + col) // self.block_tiles
        per_block = self.block_c * dims[-1] // self.threads_c
        return pixel_block * ceil_div(dims[-1], per_block) + channel // per_block

    def _wgrad_owners(self, elements: Array) -> Array:
        conv = self.problem.conv
        split, k, tap = np.unravel_index(elements, (self.split_k, conv.k, conv.taps))
        return split * self.blocks + k // (self.block_c * self.channels) * self.tile.chunks + self.tile.chunk_of(tap)
