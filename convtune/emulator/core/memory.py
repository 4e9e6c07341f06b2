"""Global memory: named buffers, far apart in one address space, with every access checked."""

from typing import Protocol, runtime_checkable

import numpy as np

from convtune.emulator.core.values import CELLS, Array, Fault, Mask

# A buffer starts in the middle of its slot, so that an access before it is still blamed on it.
_SLOT_BYTES = 2**46


@runtime_checkable
class Buffer(Protocol):
    """A buffer is the storage behind a range of addresses. Accesses arrive as byte offsets, aligned to `width`."""

    size: int
    skew: int  # its first address modulo 256, which decides what is aligned

    def read(self, offsets: Array, width: int) -> Array: ...

    def write(self, offsets: Array, cells: Array) -> None: ...


class ArrayBuffer:
    """The bytes of a contiguous NumPy array, read and written in place."""

    def __init__(self, array: Array, skew: int = 0) -> None:
        assert array.flags.c_contiguous
        self._bytes = array.reshape(-1).view(np.uint8)
        self.size = self._bytes.size
        self.skew = skew

    def read(self, offsets: Array, width: int) -> Array:
        return self._cells(width).take(_cell_numbers(offsets, width))

    def write(self, offsets: Array, cells: Array) -> None:
        self._cells(cells.itemsize)[_cell_numbers(offsets, cells.itemsize)] = cells

    def _cells(self, width: int) -> Array:
        first = -self.skew % width
        return self._bytes[first : first + (self.size - first) // width * width].view(CELLS[width])


def _cell_numbers(offsets: Array, width: int) -> Array:
    """Divides by the width, which is a power of two, with a shift since that is faster."""
    return offsets >> (width.bit_length() - 1)


class SparseBuffer:
    """A buffer of any size that holds only the pages that were written. The rest reads as `fill`."""

    _PAGE = 512

    def __init__(self, size: int, fill: int) -> None:
        self.size = size
        self.skew = 0
        self._fill = fill
        self._pages = np.array([-1])  # sorted
        self._slots = np.array([0])  # where each is in the pool; slot 0 stands for every unwritten page
        self._pool = np.full(self._PAGE, fill, np.uint8)

    def read(self, offsets: Array, width: int) -> Array:
        return ArrayBuffer(self._pool).read(self._pooled(offsets), width)

    def write(self, offsets: Array, cells: Array) -> None:
        fresh = np.unique(offsets[self._pooled(offsets) < self._PAGE] // self._PAGE)
        if fresh.size:
            used = self._slots.size
            if (needed := (used + fresh.size) * self._PAGE) > self._pool.size:
                self._pool = np.append(self._pool, np.full(needed, self._fill, np.uint8))
            places = np.searchsorted(self._pages, fresh)
            self._pages = np.insert(self._pages, places, fresh)
            self._slots = np.insert(self._slots, places, used + np.arange(fresh.size))
        ArrayBuffer(self._pool).write(self._pooled(offsets), cells)

    def _pooled(self, offsets: Array) -> Array:
        pages, within = np.divmod(offsets, self._PAGE)
        places = np.searchsorted(self._pages, pages, side="right") - 1
        pooled: Array = np.where(self._pages[places] == pages, self._slots[places], 0) * self._PAGE + within
        return pooled


class GlobalMemory:
    def __init__(self) -> None:
        self._slots: dict[int, tuple[str, int, Buffer]] = {}

    def map(self, name: str, buffer: Buffer) -> int:
        """Gives the buffer an address."""
        slot = len(self._slots) + 1
        base = slot * _SLOT_BYTES + _SLOT_BYTES // 2 + buffer.skew
        self._slots[slot] = name, base, buffer
        return base

    def load(self, addresses: Array, width: int, mask: Mask) -> Array:
        """Returns one cell per lane, and zeros in the lanes outside `mask`."""
        if mask is None or mask.all():
            buffer, offsets = self._resolve(addresses, width)
            return buffer.read(offsets, width)
        addresses, mask = np.broadcast_arrays(addresses, mask)
        cells = np.zeros(mask.shape, CELLS[width])
        if (wanted := addresses[mask]).size:
            buffer, offsets = self._resolve(wanted, width)
            cells[mask] = buffer.read(offsets, width)
        return cells

    def store(self, addresses: Array, cells: Array, mask: Mask) -> None:
        if mask is None:
            addresses, cells = np.broadcast_arrays(addresses, cells)
        else:
            addresses, cells, mask = np.broadcast_arrays(addresses, cells, mask)
            addresses, cells = addresses[mask], cells[mask]
        if addresses.size:
            buffer, offsets = self._resolve(addresses, cells.itemsize)
            buffer.write(offsets, cells)

    def _resolve(self, addresses: Array, width: int) -> tuple[Buffer, Array]:
        """All the lanes of one instruction must stay within one buffer."""
        lowest, highest = int(addresses.min()), int(addresses.max())
        slot = lowest // _SLOT_BYTES
        if slot not in self._slots:
            raise Fault(f"out-of-bounds global access: {lowest:#x} is in no buffer")
        name, base, buffer = self._slots[slot]
        if lowest < base or highest + width > base + buffer.size:
            offset = (lowest if lowest < base else highest) - base
            raise Fault(f"out-of-bounds global access: byte {offset} of {name}, which has {buffer.size}")
        # A low bit that is set in any address is set in the OR of them all.
        if int(np.bitwise_or.reduce(addresses, axis=None)) % width:
            raise Fault(f"misaligned {width}-byte global access to {name}")
        return buffer, addresses.view(np.int64) - base
