"""One axis of a thread's tile: how many inputs it needs. `TileAxis` in thread_tile.cuh finds which."""

from typing import NamedTuple

import numpy as np

from convtune.integers import ceil_div
from convtune.plan import Sizes
from convtune.problem import Axis


class TileAxis(NamedTuple):
    axis: Axis
    tile: Sizes
    dgrad: bool

    @property
    def outputs(self) -> int:
        return self.axis.size if self.dgrad else self.axis.out

    @property
    def tiles(self) -> Sizes:
        return ceil_div(self.outputs, self.tile)

    @property
    def sparsity(self) -> int:
        """In dgrad, only one tap in every `stride` reaches a given output."""
        return self.axis.stride if self.dgrad else 1

    @property
    def in_phase(self) -> Sizes:
        """Whether every tile meets the taps alike."""
        return self.tile % self.sparsity == 0

    @property
    def advance(self) -> Sizes:
        """How far the inputs move from one tile to the next."""
        return self.tile / self.axis.stride if self.dgrad else self.tile * self.axis.stride

    @property
    def lowest(self) -> int:
        """The first input of the first tile."""
        axis = self.axis
        return (axis.before - axis.span + 1) // axis.stride if self.dgrad else -axis.before

    def span(self, tiles: Sizes) -> Sizes:
        """From the first input of a run of tiles to its last."""
        axis, last = self.axis, tiles * self.tile - 1
        if self.dgrad:
            return (last + axis.before) // axis.stride - self.lowest + 1
        return axis.reach(last + 1)

    def inputs(self, taps: Sizes) -> Sizes:
        """How many distinct inputs a tile needs for this many taps, at most."""
        axis = self.axis
        if self.dgrad:
            dense = ceil_div(self.tile + (taps - 1) * axis.dilation, axis.stride)
        else:
            dense = (self.tile - 1) * axis.stride + (taps - 1) * axis.dilation + 1
        return np.minimum(dense, self.tile * taps)


def largest_divisor(number: int, limit: Sizes) -> Sizes:
    """Up to `limit`, which is at most 100."""
    divisors = np.array([each for each in range(1, min(number, 100) + 1) if number % each == 0])
    return divisors[np.searchsorted(divisors, limit, side="right") - 1]
