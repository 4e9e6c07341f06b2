"""The shared memory of a batch of blocks."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from convtune.emulator.core.mbarriers import MBarriers
from convtune.emulator.core.races import RaceDetector
from convtune.emulator.core.values import CELLS, WARP, Array, Fault, Mask
from convtune.util.integers import round_up

# Hardware reserves the first kilobyte, so that address 0 is never valid.
BASE = 1024


def swizzled(addresses: Array, span: int) -> Array:
    """TMA and wgmma permute the 16-byte chunks of each `span` bytes.

    A chunk's number in its span (from bit 4 of the address) is XORed with as many low bits of the number of its
    128-byte line (from bit 7).
    """
    line, last_chunk = addresses >> 7, span // 16 - 1
    return addresses ^ ((line & last_chunk) << 4)


class SharedMemory:
    def __init__(self, blocks: int, warps: int, size: int, granule: int) -> None:
        self._size, self._warps = size, warps
        self._bytes = np.full((blocks, round_up(size, 16)), 0xFF, np.uint8)
        self._block = np.arange(blocks).reshape(blocks, 1, 1)
        self.races = RaceDetector(blocks, warps, size, granule)

    def load(self, addresses: Array, width: int, mask: Mask, *, collective: bool = False) -> Array:
        offsets = self.offsets(addresses, width, mask)
        self.races.read(offsets, width, mask, collective=collective)
        return self._gather(offsets, width)

    def store(self, addresses: Array, cells: Array, mask: Mask, *, asynchronous: bool = False) -> Array:
        """Returns the offsets written."""
        width = cells.itemsize
        offsets = self.offsets(addresses, width, mask)
        overlapping = self.races.write(offsets, width, mask, asynchronous=asynchronous)
        memory = self._bytes.view(CELLS[width])
        indices = offsets // width + self._block * memory.shape[1]
        cells = np.broadcast_to(cells, indices.shape)
        if mask is not None:
            active = np.broadcast_to(mask, indices.shape)
            indices, cells = indices[active], cells[active]
        memory.reshape(-1)[indices] = cells
        if overlapping and memory.take(indices).tobytes() != cells.tobytes():
            raise Fault("shared-memory race: two threads write different values to one address")
        return offsets

    @cached_property
    def mbarriers(self) -> MBarriers:
        return MBarriers(len(self._bytes), self.races)

    def store_bulk(self, block: Array, warp: Array, addresses: Array, cells: Array, barrier: Array) -> None:
        """Stores TMA loads, each a row of 16-byte chunks. The data moves at once, and is off limits until the wait."""
        offsets = self._within(addresses - BASE, 16)
        self.races.write_for(block, warp, offsets, *self.mbarriers.stamp(block, warp, barrier))
        self._bytes.view(CELLS[16])[block[:, None], offsets // 16] = cells
        self.mbarriers.deliver(block, barrier, cells[0].nbytes)

    def load_async(self, block: Array, warps: Array, addresses: Array) -> tuple[Array, Callable[[Array], None]]:
        """Loads rows of 16-byte chunks, which stay in use until the returned function gets the lanes that waited."""
        offsets = self._within(addresses - BASE, 16)
        return self._bytes.view(CELLS[16])[block[:, None], offsets // 16], self.races.start_read(block, warps, offsets)

    def offsets(self, addresses: Array, width: int, mask: Mask) -> Array:
        """Returns checked byte offsets, with a column for every thread, and 0 in the lanes outside `mask`."""
        offsets = addresses.astype(np.int64) - BASE
        if mask is not None:
            offsets = np.where(mask, offsets, 0)
        return np.broadcast_to(self._within(offsets, width), (len(offsets), self._warps, WARP))

    def _within(self, offsets: Array, width: int) -> Array:
        lowest, highest = int(offsets.min()), int(offsets.max())
        if lowest < 0 or highest + width > self._size:
            offset = lowest if lowest < 0 else highest
            raise Fault(f"out-of-bounds shared access: byte {offset} of {self._size}")
        if int(np.bitwise_or.reduce(offsets, axis=None)) % width:
            raise Fault(f"misaligned {width}-byte shared access")
        return offsets

    def _gather(self, offsets: Array, width: int) -> Array:
        memory = self._bytes.view(CELLS[width])
        if len(offsets) == 1:
            return memory.take(offsets[0] // width, axis=1)
        return memory.take(offsets // width + self._block * memory.shape[1])
