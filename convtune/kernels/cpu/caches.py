"""What a CPU's caches keep and lose, for the families' accounts of their work. Sizes are in bytes."""

import math
from typing import NamedTuple

import numpy as np

from convtune.kernels.plan import Sizes

LINE_BYTES = 64
LAST_LEVEL_BYTES = 8 << 20  # what a shared L3 may be expected to keep
DRAM_COST = 4  # of a byte from there, in bytes from L3
STRIDED_JUMP = 0.25  # of a jump (see CpuWork): misses at a fixed stride, within a loop, overlap one another
_WAYS = 8  # of a cache's set, in most cores


class Cache(NamedTuple):
    size: int

    def lost(self, working_set: Sizes) -> Sizes:
        """The share of a working set that is gone when it is next wanted.

        Other data streams through, so it rises from none at half the cache's size to all at one and a half times it.
        """
        return np.clip(working_set / self.size - 0.5, 0, 1)

    def room(self, run: Sizes, pitch: int) -> Sizes:
        """What each of many runs, `pitch` apart, takes of the cache. At a power of two, they share a few sets."""
        return np.maximum(run, max(min(LINE_BYTES, pitch), math.gcd(pitch, self.size // _WAYS)))
