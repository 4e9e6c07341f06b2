"""Memory for the backends that run in this process."""

import ctypes
import threading
from contextlib import AbstractContextManager, nullcontext

import numpy as np

from convtune.backends.base import Memory
from convtune.kernels.plan import Array
from convtune.util.integers import round_up

ALIGNMENT = 64
_MAX_REUSED_BYTES = 256 << 20


def bytes_at(pointer: int, size: int) -> Array:
    return np.ctypeslib.as_array((ctypes.c_uint8 * size).from_address(pointer))


def _allocate(size: int) -> Memory:
    owner = np.empty(size + ALIGNMENT, np.uint8)
    return Memory(round_up(owner.ctypes.data, ALIGNMENT), owner)


class ThreadMemory(threading.local):
    """A block for each thread, which is valid until that thread asks again."""

    _size, _memory = 0, Memory(0, None)

    def at_least(self, size: int) -> Memory:
        if self._size < size:
            self._size, self._memory = size, _allocate(size)
        return self._memory


_workspaces = ThreadMemory()


class HostMemory:
    def allocate(self, size: int) -> Memory:
        return _allocate(size)

    def reused(self, size: int, _like: object = None) -> Memory:
        """Returns memory that lasts until this thread asks again. Reuse saves the cost of fresh pages."""
        return _allocate(size) if size > _MAX_REUSED_BYTES else _workspaces.at_least(size)

    def write(self, pointer: int, array: Array) -> None:
        bytes_at(pointer, array.nbytes)[:] = array.reshape(-1).view(np.uint8)

    def fill(self, pointer: int, byte: int, size: int) -> None:
        ctypes.memset(pointer, byte, size)

    def read(self, pointer: int, size: int) -> Array:
        return bytes_at(pointer, size).copy()

    def guarded(self) -> AbstractContextManager[None]:
        return nullcontext()
