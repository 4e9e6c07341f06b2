"""A convolution along one spatial axis, and what follows from it: its padding, dgrad phases and transpose."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from convtune.util.integers import ceil_div


class Phase(NamedTuple):
    """A phase is the elements of dx that start at `first` and lie a stride apart: a dense convolution of dy.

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
        """Kernels take the dilation as 1 where there is one tap, since it then has no effect."""
        return self.dilation if self.taps > 1 else 1

    def reach(self, outputs: int) -> int:
        """Returns how many elements of the padded input this many outputs span."""
        return (outputs - 1) * self.stride + self.span

    def padded_same(self) -> Axis:
        """Returns the axis with the padding that gives ceil(size / stride) outputs. An odd element goes last."""
        total = max(0, self.reach(ceil_div(self.size, self.stride)) - self.size)
        return self._replace(before=total // 2, after=total - total // 2)

    def transposed(self, output_padding: int = 0) -> Axis:
        """Treats this as a transposed convolution's axis, and returns the forward axis whose dgrad that is."""
        size = self.reach(self.size) - self.before - self.after + output_padding
        # With dilation, output_padding may pass a whole stride, which no element of the input reaches.
        return self._replace(size=size, after=self.after - output_padding // self.stride * self.stride)

    @property
    def tap_step(self) -> int:
        """The taps of one phase lie this far apart in the filter."""
        return self.stride // math.gcd(self.stride, self.spacing)

    @property
    def dy_per_tap(self) -> int:
        return -self.tap_step * self.spacing // self.stride

    def phase(self, first: int) -> Phase:
        """A phase has the taps t for which (first + before - t * dilation) / stride is whole."""
        common = self.stride // self.tap_step
        multiple, off_grid = divmod(first + self.before, common)
        if off_grid:
            return Phase(first, range(0), 0)
        first_tap = multiple * pow(self.spacing // common, -1, self.tap_step) % self.tap_step
        origin = (first + self.before - first_tap * self.spacing) // self.stride
        return Phase(first, range(first_tap, self.taps, self.tap_step), origin)

    def phases(self) -> tuple[Phase, ...]:
        """Returns a phase for each remainder modulo the stride, those with the most taps first, as in im2col.cuh."""
        return _phases(self)


UNIT_AXIS = Axis(1, 1)


@lru_cache(maxsize=1024)
def _phases(axis: Axis) -> tuple[Phase, ...]:
    numbered = (divmod(number, axis.tap_step) for number in range(axis.stride))
    firsts = ((first_tap * axis.spacing + off_grid - axis.before) % axis.stride for off_grid, first_tap in numbered)
    return tuple(map(axis.phase, firsts))
