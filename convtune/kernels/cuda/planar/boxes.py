"""How `planar` cuts a tensor into boxes, and how a box lies in shared memory. See box.cuh and staged.cuh."""

import math
from typing import NamedTuple

import numpy as np

from convtune.devices.gpu import MAX_ACCESS_BYTES
from convtune.kernels.cuda.depthwise.thread_tile import TileAxis
from convtune.kernels.cuda.sizes import constant, divisor_fields, known_factor, where
from convtune.kernels.plan import Sizes
from convtune.util.expressions import Size, is_known, whole
from convtune.util.integers import ceil_div, round_up

_RUN_SLACK = 4 * MAX_ACCESS_BYTES  # the most that a `BoxLayout` adds to a run, to fill vectors and to align the next


class Cut(NamedTuple):
    """The cut of one axis into boxes."""

    axis: TileAxis
    tiles: Sizes  # in a box
    boxes: Sizes

    @classmethod
    def evenly(cls, axis: TileAxis, most: Sizes) -> "Cut":
        if is_known(axis.tiles) and not is_known(most):  # the depth of an image, in the run-time form
            return cls(axis, axis.tiles, 1)
        tiles = ceil_div(axis.tiles, ceil_div(axis.tiles, np.maximum(most, 1)))
        return cls(axis, tiles, ceil_div(axis.tiles, tiles))

    @property
    def outputs(self) -> Sizes:
        return np.minimum(self.tiles * self.axis.tile, self.axis.outputs)

    @property
    def inputs(self) -> Sizes:
        """A box that starts between two strides of a dgrad may need one more."""
        axis = self.axis
        if is_known(self.tiles, axis.axis.before):
            out_of_phase = self.tiles * axis.tile % axis.sparsity > 0
        else:
            out_of_phase = int(not axis.in_phase)
        return where(self.boxes > 1, axis.span(self.tiles) + out_of_phase, axis.input_size)

    @property
    def lowest(self) -> Sizes:
        """The first input of a box, from its first tile's `base`. A lone box has the whole axis."""
        return where(self.boxes > 1, self.axis.lowest, -self.axis.first_base)

    @property
    def type(self) -> str:
        return f"Cut<{constant(self.tiles)}, {constant(self.boxes)}, {constant(self.lowest)}>"

    @property
    def fields(self) -> tuple[Size, ...]:
        return *divisor_fields(self.tiles), *divisor_fields(self.boxes), self.lowest


class Staged(NamedTuple):
    """A box of a tensor, in shared memory. Both shapes are channels, planes, rows and columns."""

    tensor: tuple[int, Size, Size, Size]  # of one image
    box: tuple[Sizes, Sizes, Sizes, Size]
    itemsize: int
    planes_are_cut: Sizes = False
    rows_are_cut: Sizes = False

    @property
    def runs_c(self) -> Sizes:
        return where(self.planes_are_cut | self.rows_are_cut, self.box[0], 1)

    @property
    def runs_d(self) -> Sizes:
        return where(self.rows_are_cut, self.box[1], 1)

    @property
    def runs(self) -> Sizes:
        return self.runs_c * self.runs_d

    @property
    def bytes(self) -> Sizes:
        """Among candidates it is a float, which cannot overflow."""
        return math.prod(self.box, start=1.0 if is_known(*self.box) else 1) * self.itemsize

    @property
    def room(self) -> Sizes:
        return self.bytes + self.runs * _RUN_SLACK

    def layout(self) -> "BoxLayout":
        channels, depth, height, width = map(whole, self.tensor)
        box_channels, box_depth, box_height, _ = map(whole, self.box)
        runs_c, runs_d, is_cut = whole(self.runs_c), whole(self.runs_d), self.planes_are_cut | self.rows_are_cut
        plane, volume = height * width, depth * height * width
        vector = math.gcd(known_factor(channels, volume), MAX_ACCESS_BYTES // self.itemsize)
        run_length = where(is_cut, 1, box_channels) * where(self.rows_are_cut, 1, box_depth) * box_height * width
        slots = ceil_div(run_length + vector - 1, vector)
        run_room = (slots + 1) * vector
        stride_d = where(self.rows_are_cut, run_room + (plane - run_room) % vector, plane)
        channel_room = (runs_d - 1) * stride_d + run_room
        stride_c = where(is_cut, channel_room + (volume - channel_room) % vector, volume)
        size = round_up(((runs_c - 1) * stride_c + channel_room) * self.itemsize, MAX_ACCESS_BYTES)
        return BoxLayout(
            channels, vector, width, plane, volume, runs_c, runs_d, run_length, slots, stride_d, stride_c, size
        )


class BoxLayout(NamedTuple):
    """All but the last count elements."""

    channels: int  # of the tensor
    vector: int  # It divides an image, so that none passes the tensor's end.
    width: Size  # of the tensor, as are the next two
    plane: Size
    volume: Size
    runs_c: Size  # A box is one run, or one for each channel, or one for each plane of each channel.
    runs_d: Size
    run_length: Size
    slots: Size  # the most vectors that cover a run
    stride_d: Size  # in shared memory
    stride_c: Size
    bytes: Size

    @property
    def type(self) -> str:
        return f"BoxLayout<{', '.join(str(constant(number)) for number in self)}>"

    @property
    def fields(self) -> tuple[Size, ...]:
        runs = self.runs_c, *divisor_fields(self.runs_d), self.run_length, *divisor_fields(self.slots)
        return self.width, self.plane, self.volume, *runs, self.stride_d, self.stride_c, self.bytes
