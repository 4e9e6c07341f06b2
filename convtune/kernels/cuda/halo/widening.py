"""The halo kernel moves 8 channels at a time. It widens those that are fewer as it stages them, with no launch.

- Narrow groups are merged, under a block-diagonal filter.
- A narrow x, such as an image, is padded with zeros. Columns that a stride apart are first folded into one pixel with
  more channels: ResNet's 7x7 over 3 channels becomes a 7x4 over 6, and then over 8.
"""

from typing import NamedTuple

from convtune.errors import InputError
from convtune.kernels.cuda.packing import folded
from convtune.problem import Axis, Conv
from convtune.util.integers import round_up

CHUNK = 8  # channels in 16 bytes
_MOST_MERGED = 4
_WIDEST_NARROW = 16


class Widening(NamedTuple):
    rows: Axis
    cols: Axis
    groups: int
    group_c: int
    group_k: int
    merged: int = 1
    fold: int = 1
    is_narrow: bool = False
    adds_taps: bool = False  # of zeros, to fill the last folded column

    @staticmethod
    def of(conv: Conv) -> "Widening":
        """Raises InputError if the convolution cannot be widened."""
        rows, cols = conv.axes
        if conv.groups == 1 and conv.c % CHUNK and conv.c < _WIDEST_NARROW and conv.k % CHUNK == 0:
            folds = cols.dilation == 1 and cols.stride <= cols.taps and cols.stride * conv.c <= _WIDEST_NARROW
            fold = cols.stride if folds else 1
            channels, adds_taps = round_up(fold * conv.c, CHUNK), cols.taps % fold > 0
            return Widening(rows, folded(cols, fold), 1, channels, conv.k, 1, fold, True, adds_taps)
        for merged in range(1, _MOST_MERGED + 1):
            group_c, group_k = merged * conv.group_c, merged * conv.group_k
            if conv.groups % merged == 0 and group_c % CHUNK == group_k % CHUNK == 0:
                return Widening(rows, cols, conv.groups // merged, group_c, group_k, merged)
        raise InputError(f"it cannot widen {conv.group_c} channels and {conv.group_k} filters to multiples of {CHUNK}")

    @property
    def gathers_weights(self) -> bool:
        return self.is_narrow or self.merged > 1

    @property
    def taps(self) -> int:
        return self.rows.taps * self.cols.taps
