"""A fake of the part of CuPy 14 that convtune uses. It proves nothing about hardware.

It lets the Python that only a GPU can reach run without one. Its signatures and refusals follow CuPy's source
and CUDA's documentation, as we read them. Memory is the host's, kernels run in convtune's emulator, and all
times are made up. A captured graph of 16 launches or more is taken for a timer: it is checked, but computes
nothing.

What CUDA would let pass with a wrong result, such as a race between streams, is an AssertionError here.
FAKE_CUPY holds the fields of `_machine.Settings`, as JSON.
"""

import math
from types import SimpleNamespace

import numpy as np
from numpy import float32, uint8

from cupy import _driver, _machine, cuda  # noqa: F401, since importing _driver connects it to launch.c
from cupy._kernels import Module, RawKernel, set_function_attribute

cuda.Module, cuda.driver.funcSetAttribute = Module, set_function_attribute  # `cuda` is imported by their module.

__all__ = ["RawKernel", "asarray", "cuda", "empty", "empty_like", "float32", "ndarray", "uint8"]


class ndarray:
    def __init__(self, shape, dtype=float, memptr=None, strides=None, order="C"):
        self.shape, self.dtype = tuple(shape) if np.iterable(shape) else (shape,), np.dtype(dtype)
        if not isinstance(memptr, cuda.MemoryPointer | None):
            raise TypeError(f"Cannot convert {type(memptr).__name__} to cupy.cuda.memory.MemoryPointer")
        self.data = memptr or cuda.alloc(math.prod(self.shape) * self.dtype.itemsize)
        block = self.data.mem
        # NumPy refuses strides that reach outside the block.
        self._host = np.ndarray(self.shape, self.dtype, block.bytes, self.data.ptr - block.ptr, strides, order)
        self.strides = self._host.strides if strides is None else tuple(strides)
        self.nbytes = self._host.nbytes
        self.flags = SimpleNamespace(c_contiguous=self._host.flags.c_contiguous)

    def __array__(self, dtype=None, copy=None):
        raise TypeError("Implicit conversion to a NumPy array is not allowed. Please use `.get()`.")

    def __reduce__(self):
        return asarray, (self.get(),)

    def __deepcopy__(self, memo):
        with self.device:
            return self.copy()

    def __getitem__(self, slices):
        return self._view(self._host[slices])

    @property
    def device(self):
        return cuda.Device(self.data.device_id)

    def transpose(self, *axes):
        return self._view(self._host.transpose(*axes))

    def copy(self, order="C"):
        """On the current device, wherever the original is."""
        host = self._host.copy(order)
        if self.device != cuda.Device() and not (host.flags.c_contiguous or host.flags.f_contiguous):
            raise NotImplementedError("CuPy cannot copy non-contiguous array between devices.")
        result = ndarray(self.shape, self.dtype, None, host.strides)
        result._write(host)
        return result

    def fill(self, value):
        self._write(value)

    def set(self, arr, stream=None):
        if not (isinstance(arr, np.ndarray) and arr.dtype == self.dtype):
            raise TypeError("Only a numpy.ndarray of the same dtype can be set to cupy.ndarray")
        if not self.flags.c_contiguous:
            raise RuntimeError("Cannot set to non-contiguous array")
        self._write(arr, stream)

    def get(self, stream=None, order="C", out=None, blocking=True):
        with self.device:
            queue = _machine.queue_of(stream)
            queue.use(self.data.mem)
            queue.synchronize()
        return self._host.copy(order)

    def _write(self, values, stream=None):
        _machine.queue_of(stream).use(self.data.mem)
        self._host[...] = values

    def _view(self, host):
        offset = host.ctypes.data - self.data.mem.ptr if host.size else 0
        return ndarray(host.shape, self.dtype, cuda.MemoryPointer(self.data.mem, offset), host.strides)


def empty(shape, dtype=float, order="C"):
    return ndarray(shape, dtype, order=order)


def empty_like(prototype):
    return ndarray(prototype.shape, prototype.dtype, None, np.empty_like(prototype._host).strides)


def asarray(a, dtype=None, order=None, *, blocking=False):
    host = np.asarray(a, dtype)
    result = ndarray(host.shape, host.dtype, order=order or ("F" if host.flags.fnc else "C"))
    result._write(host)
    return result
