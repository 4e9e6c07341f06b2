"""The family `planar`: depthwise convolution of NCHW tensors, with no copies. See fprop_dgrad.cu and wgrad.cu."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, WARP
from convtune.kernels.cuda import split_sum
from convtune.kernels.cuda.depthwise.family import Depthwise
from convtune.kernels.cuda.depthwise.thread_tile import (
    MAX_CHUNK_TAPS,
    MAX_UNROLLED_FMAS,
    MAX_WGRAD_ACCUMULATORS,
    ThreadTile,
)
from convtune.kernels.cuda.family import GpuFamily, gpu_rules, register_limit
from convtune.kernels.cuda.planar.boxes import Cut, Staged
from convtune.kernels.cuda.sizes import divisor_fields, offset_rules
from convtune.kernels.cuda.source import Result
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Array, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.expressions import whole
from convtune.util.integers import ceil_div

_FEW_REGISTERS = 128  # a block does not overlap its own loads, so an SM needs many of them
_LONG_RUN_BYTES = 512  # a shorter run wastes a tenth of its sectors


@dataclass(frozen=True, kw_only=True)
class Planar(GpuFamily):
    name = "planar"
    takes_any_size = True

    tile_h: Sizes = parameter(range(1, 17))  # a thread's outputs, down and across. In 1-D they are all down.
    tile_w: Sizes = parameter(range(1, 17))
    block_c: Sizes = parameter(range(1, 257))  # a block's channels of x. Its threads are shared evenly among them.
    warps: Sizes = parameter(range(1, 33))  # in a block
    turns: Sizes = parameter(range(1, 65))  # a thread's tiles in a box, which is one whole row of them or more
    split_k: Sizes = parameter(range(1, 4097), default=1)  # wgrad's blocks along the boxes

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if reason := Depthwise.unmet_requirement(problem, device):
            return reason
        return None if problem.is_channels_first("x") or problem.is_channels_first("y") else "it needs NCHW tensors"

    def takes_nchw(self, tensor: str) -> bool:
        return True

    @cached_property
    def tile(self) -> ThreadTile:
        """Boxes have whole rows, so the one long row of a 1-D problem is taken as a column."""
        planes, rows, cols = self.problem.conv.three_axes
        axes = (planes, cols, rows) if self.problem.conv.is_1d else (planes, rows, cols)
        most = MAX_WGRAD_ACCUMULATORS if self.is_wgrad else MAX_CHUNK_TAPS
        return ThreadTile.of(self.problem, axes, self.tile_h, self.tile_w, most)

    @cached_property
    def threads(self) -> Sizes:
        return WARP * self.warps

    @cached_property
    def filters(self) -> Sizes:
        """The number of filters in a box."""
        return self.block_c * self.problem.conv.group_k

    @cached_property
    def teams(self) -> Sizes:
        """The number of teams of threads, which is one for each channel of a box's outputs."""
        return self.block_c if self.problem.op == "dgrad" else self.filters

    @cached_property
    def team_size(self) -> Sizes:
        return np.maximum(self.threads // self.teams, 1)

    @cached_property
    def cuts(self) -> tuple[Cut, Cut]:
        """The cuts of the planes and of the rows."""
        tile_rows = self.team_size * self.turns // self.tile.cols.tiles
        return Cut.evenly(self.tile.planes, tile_rows // self.tile.rows.tiles), Cut.evenly(self.tile.rows, tile_rows)

    @cached_property
    def box_tiles(self) -> Sizes:
        """The number of tiles in a box for each team."""
        return self.cuts[0].tiles * self.cuts[1].tiles * self.tile.cols.tiles

    @cached_property
    def channel_boxes(self) -> Sizes:
        return ceil_div(self.problem.conv.c, self.block_c)

    @cached_property
    def boxes(self) -> Sizes:
        """The number of boxes of the same channels, in the whole batch."""
        return self.problem.conv.n * self.cuts[0].boxes * self.cuts[1].boxes

    @cached_property
    def blocks(self) -> Sizes:
        """The number of blocks along the grid's x axis."""
        return self.channel_boxes * (self.tile.chunks if self.is_wgrad else self.boxes)

    @cached_property
    def staged(self) -> tuple[Staged, Staged]:
        """A box's inputs and its outputs, as they lie in shared memory."""
        problem, (planes, rows), axes = self.problem, self.cuts, (self.tile.planes, self.tile.rows, self.tile.cols)
        (in_d, in_h, in_w), (out_d, out_h, out_w) = zip(
            *((axis.input_size, axis.outputs) for axis in axes), strict=True
        )
        in_c, out_c = (problem.conv.k, problem.conv.c) if self.is_dgrad else (problem.conv.c, problem.conv.k)
        patch = self.filters if self.is_dgrad else self.block_c, planes.inputs, rows.inputs, in_w
        box = self.teams, planes.outputs, rows.outputs, out_w
        others = problem.itemsize, planes.boxes > 1, rows.boxes > 1
        return Staged((in_c, in_d, in_h, in_w), patch, *others), Staged((out_c, out_d, out_h, out_w), box, *others)

    @cached_property
    def staged_parameters(self) -> tuple[Staged, Staged]:
        """A box's filters and its biases, which fprop and dgrad stage too."""
        conv, itemsize = self.problem.conv, self.problem.itemsize
        filters = Staged((conv.k, 1, 1, conv.taps), (self.filters, 1, 1, conv.taps), itemsize)
        return filters, Staged((self.staged[1].tensor[0], 1, 1, 1), (self.teams, 1, 1, 1), itemsize)

    @cached_property
    def filter_bytes(self) -> Sizes:
        return self.filters * self.problem.conv.taps * self.problem.itemsize

    @cached_property
    def shared_bytes(self) -> Sizes:
        boxes = sum(box.room for box in self.staged)
        if self.is_wgrad:
            return np.maximum(boxes, self.threads * (self.tile.chunk_taps | 1) * 4)
        return boxes + np.int64(sum(box.room for box in self.staged_parameters))

    @cached_property
    def registers(self) -> Sizes:
        window = self.tile.window[0] * self.tile.window[1]
        return self.tile.outputs + self.is_wgrad * self.tile.chunk_taps + 3 * window // 4 + 24

    def rules(self) -> Iterator[Rule]:
        yield self.teams <= self.threads, lambda: f"a box's {self.teams} channels outnumber the {self.threads} threads"
        yield self.is_wgrad | (self.split_k == 1), lambda: "only wgrad is split"
        products = self.tile.outputs * self.tile.chunk_taps
        yield (
            (self.registers <= register_limit(self.threads)) & (products <= MAX_UNROLLED_FMAS),
            lambda: f"{self.tile.outputs} outputs and {products} products are too many; use a smaller tile",
        )
        yield from offset_rules(self.problem, self.split_k * self.problem.elements("w"))
        yield from gpu_rules(self.device, self.blocks, self.shared_bytes)

    def prune(self) -> Iterator[Sizes]:
        tile, conv = self.tile, self.problem.conv
        yield (
            (self.tile_h < 2 * tile.rows.outputs) & (self.tile_w < 2 * tile.cols.outputs) & (self.block_c < 2 * conv.c)
        )
        yield tile.in_phase
        yield self.registers <= _FEW_REGISTERS
        yield self.turns < 2 * self.turns_taken  # else a smaller number makes the same kernel
        yield (self.block_c == 1) | (self.boxes == conv.n)
        yield self.staged[1].bytes >= _LONG_RUN_BYTES * self.staged[1].runs
        yield 3 * self.teams * self.box_tiles >= 2 * self.threads * self.turns_taken  # few threads idle
        yield self.split_k <= self.boxes
        yield (self.split_k == 1) | (self.blocks * self.split_k <= 32 * self.device.sms)

    @cached_property
    def turns_taken(self) -> Sizes:
        return ceil_div(self.box_tiles, self.team_size)

    def kernel_work(self) -> list[Work]:
        """A step is a box."""
        problem, tile, result = self.problem, self.tile, Result.of(self.problem)
        (inputs, outputs), converts = self.staged, problem.itemsize == 2
        chunks = 1 if self.is_wgrad else tile.chunks * self.filters / self.teams / tile.planes.sparsity
        window = tile.chunk[0] * tile.window[0] * tile.window[1]
        # For each tile: what it reads of shared memory an element at a time, and what it writes there.
        others = tile.outputs if self.is_wgrad else tile.chunk_taps  # of dy, or weights
        reads = chunks * (window + others) + problem.fused.residual * tile.outputs
        finishing = 0 if self.is_wgrad else tile.outputs * (3 + result.instructions(problem))
        per_tile = chunks * (tile.fmas + window + 12) + reads * (1 + converts) + finishing + 30
        warp_turns = ceil_div(self.teams * self.team_size, WARP) * self.turns_taken

        loads = inputs.bytes + (outputs.bytes if self.is_wgrad else self.filter_bytes)
        loads = loads + problem.fused.residual * outputs.bytes
        result_bytes = split_sum.slab_itemsize(result, self.split_k)
        stores = self.teams * tile.chunk_taps * result_bytes if self.is_wgrad else outputs.bytes
        vector_bytes = math.gcd(problem.bytes_of("x") // problem.conv.n, MAX_ACCESS_BYTES)
        staging = 20 * (loads + (not self.is_wgrad) * stores) / (WARP * vector_bytes)
        steps = ceil_div(self.boxes, self.split_k) if self.is_wgrad else 1
        blocks, fmas = self.blocks * self.split_k, WARP * warp_turns * chunks * tile.fmas
        summing = (
            ceil_div(self.teams * tile.chunk_taps, WARP) * (2 * self.team_size + 30) + self.warps * tile.chunk_taps
        )
        main = Work(
            kernel=problem.op,
            blocks=blocks,
            threads=self.threads,
            registers=self.registers,
            shared_bytes=self.shared_bytes,
            useful=np.minimum(problem.shape.flops / (2.0 * blocks * steps * fmas), 1),
            steps=steps,
            fmas=fmas,
            instructions=warp_turns * per_tile + staging + self.warps * 40,
            shared_traffic=warp_turns * (reads + tile.outputs) * LINE_BYTES * self._bank_conflicts + loads,
            loads=loads,
            requests=loads / LINE_BYTES + inputs.runs,
            fixed_instructions=self.warps * 60 + self.is_wgrad * summing,
            stores=stores,
            footprint=problem.bytes + (self.split_k > 1) * self.split_k * 4.0 * problem.elements("w"),
        )
        return [main, split_sum.work(problem, self.split_k, result)]

    @cached_property
    def _bank_conflicts(self) -> Sizes:
        """Neighbouring lanes read a tile apart. Where a warp wraps onto further rows, those collide by chance."""
        along = self.tile.rows if self.tile.cols.outputs == 1 else self.tile.cols
        apart = np.maximum(along.advance, 1) * self.problem.itemsize / 4  # in banks
        in_a_row = np.where(apart % 1 == 0, np.gcd(np.int64(apart), WARP), np.minimum(np.ceil(apart), 2))
        return np.where(along.tiles >= WARP, in_a_row, np.maximum(in_a_row, 2))

    @property
    def sum_length(self) -> int:
        if self.is_wgrad:
            own = ceil_div(self.boxes, self.split_k) * self.turns_taken * self.tile.outputs
            return whole(own + self.team_size + self.split_k)
        return self.problem.depth

    def instantiations(self) -> list[Instantiation]:
        return split_sum.after(self._kernel, self.problem, self.split_k, Result.of(self.problem))

    def _kernel(self, result: Result) -> Instantiation:
        planes, rows = self.cuts
        inputs, outputs = (box.layout() for box in self.staged)
        constants = {
            "kBoxChannels": self.block_c,
            "PlaneCut": planes.type,
            "RowCut": rows.type,
            "InputLayout": inputs.type,
            "OutputLayout": outputs.type,
        }
        if not self.is_wgrad:
            filters, biases = (box.layout().type for box in self.staged_parameters)
            constants |= {"FilterLayout": filters, "BiasLayout": biases}
        per_image, per_plane = planes.boxes * rows.boxes, rows.tiles * self.tile.cols.tiles
        boxes = *planes.fields, *rows.fields, *divisor_fields(per_image), *divisor_fields(per_plane)
        shape = self.problem.op, (whole(self.blocks), self.split_k, 1), self.threads, whole(self.shared_bytes)
        owners = self._wgrad_owners if self.is_wgrad else self._owners
        return self.tile.instantiation(
            self.name, result, shape, owners, constants, [*boxes, *inputs.fields, *outputs.fields]
        )

    def _owners(self, elements: Array) -> Array:
        tile, (planes, rows) = self.tile, self.cuts
        batch, *_, channels = self.problem.tensors[self.problem.output]
        dims = (batch, channels, tile.planes.outputs, tile.rows.outputs, tile.cols.outputs)
        image, channel, d, h, _ = np.unravel_index(elements, dims)
        channel_box = image * self.channel_boxes + channel // self.teams
        return (channel_box * planes.boxes + d // planes.outputs) * rows.boxes + h // rows.outputs

    def _wgrad_owners(self, elements: Array) -> Array:
        conv = self.problem.conv
        split, k, tap = np.unravel_index(elements, (self.split_k, conv.k, conv.taps))
        return split * self.blocks + k // self.teams * self.tile.chunks + self.tile.chunk_of(tap)
