"""NumPy arrays, which run on the CPU or in the emulator."""

import ctypes
from collections.abc import Hashable
from typing import Any

import numpy as np

from convtune.backends.base import Backend
from convtune.backends.cpu.backend import native_with
from convtune.backends.host import ALIGNMENT
from convtune.kernels.layout import View
from convtune.runtime import selector
from convtune.runtime.arrays import Adapter, Blueprint, view_of_bytes
from convtune.runtime.selector import emulated

_BYTE = np.dtype(np.uint8)
_HEADER_BYTES = object.__basicsize__
_word_at = ctypes.c_size_t.from_address


class _NumPy(Adapter):
    def inspect(self, array: Any) -> tuple[int, Hashable]:
        pointer = _address(array)
        return pointer, (array.shape, array.strides, array.dtype, pointer & 15)

    def view(self, array: Any, name: str) -> View:
        return view_of_bytes(name, _address(array), array.shape, array.strides, str(array.dtype))

    def place(self, array: Any) -> str:
        return "the CPU"

    def backend(self, array: Any) -> Backend:
        return emulated.get() or native_with(selector.current.thread_count())

    def empty(self, blueprint: Blueprint, like: Any) -> tuple[int, Any]:
        shape, strides, dtype, size = blueprint
        pointer, owner, skip = _aligned(size)
        return pointer, np.ndarray(shape, dtype, owner, skip, strides)

    def scratch(self, size: int, like: Any) -> tuple[int, object]:
        return _aligned(size)[:2]

    def copy(self, array: Any) -> Any:
        return np.array(array)

    def will_write(self, array: Any) -> None:
        if not array.flags.writeable:
            raise ValueError("out is read-only")


def _address(array: Any) -> int:
    """NumPy's ABI puts the data pointer just after the header. `array.ctypes.data` takes five times as long."""
    return _word_at(id(array) + _HEADER_BYTES).value


def _aligned(size: int) -> tuple[int, Any, int]:
    """NumPy aligns to 16 bytes, so the widest vectors would straddle cache lines."""
    owner = np.empty(size + ALIGNMENT, _BYTE)
    skip = -(start := _address(owner)) % ALIGNMENT
    return start + skip, owner, skip


NUMPY = _NumPy()
