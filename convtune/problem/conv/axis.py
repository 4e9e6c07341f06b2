"""A convolution along one spatial axis, and what follows from it: its padding, dgrad phases and transpose."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from convtune.util.integers import ceil_div


class Phase(NamedTuple):
    """The elements of dx that start at `first` and lie a stride apart. They are a dense convolution of dy.

    The i-th of them, through the j-th of `taps`, reads dy at origin + i + j * Axis.dy_per_tap.
    """

    first: int
    taps: range
    origin: int


class Axis(NamedTuple):
    """Output o, tap t reads input o * stride - before + t * dilation. A negative `after` crops."""

    size: int
    taps: int
    before: int = 0
    after: int = 0
    stride: int = 1
    dilation: int = 1

    @property
    def span(self) -> int:
        return (self.taps - 1) * self.dilation + 1

    @property
    def out(self) -> int:
        return (self.size + self.before + self.after - self.span) // self.stride + 1

    @property
    def spacing(self) -> int:
        """The dilation as kernels take it: with one tap it means nothing."""
        return self.dilation if self.taps > 1 else 1

    def reach(self, outputs: int) -> int:
        """How much of the padded input so many outputs read."""
        return (outputs - 1) * self.stride + self.span

    def padded_same(self) -> Axis:
        """With the padding that gives ceil(size / stride) outputs, the odd element last."""
        total = max(0, self.reach(ceil_div(self.size, self.stride)) - self.size)
        return self._replace(before=total // 2, after=total - total // 2)

    def transposed(self, output_padding: int = 0) -> Axis:
        """Takes this for a transposed convolution's axis, and gives the forward one whose dgrad that is."""
        size = self.reach(self.size) - self.before - self.after + output_padding
        # With dilation, output_padding may pass a whole stride, which no element of the input reaches.
        return self._replace(size=size, after=self.after - output_padding // self.stride * self.stride)

    @property
    def tap_step(self) -> int:
        """In the filter, between the taps of one phase."""
        return self.stride // math.gcd(self.stride, self.spacing)

    @property
    def dy_per_tap(self) -> int:
        return -self.tap_step * self.spacing // self.stride

    def phase(self, first: int) -> Phase:
        """Its taps are those t for which (first + before - t * dilation) / stride is whole."""
        common = self.stride // self.tap_step
        multiple, off_grid = divmod(first + self.before, common)
        if off_grid:
            return Phase(first, range(0), 0)
        first_tap = multiple * pow(self.spacing // common, -1, self.tap_step) % self.tap_step
        origin = (first + self.before - first_tap * self.spacing) // self.stride
        return Phase(first, range(first_tap, self.taps, self.tap_step), origin)

    def phases(self) -> tuple[Phase, ...]:
        """One for each remainder modulo the stride. Those with the most taps come first, as in common/im2col.cuh."""
        return _phases(self)


UNIT_AXIS = Axis(1, 1)


@lru_cache(maxsize=1024)
def _phases(axis: Axis) -> tuple[Phase, ...]:
    numbered = (divmod(number, axis.tap_step) for number in range(axis.stride))
    firsts = ((first_tap * axis.spacing + off_grid - axis.before) % axis.stride for off_grid, first_tap in numbered)
    return tuple(map(axis.phase, firsts))
