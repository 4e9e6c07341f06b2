"""CuPy arrays, which run on their GPU, on the current stream."""

from collections.abc import Hashable
from typing import Any

import cupy

from convtune.backends.base import Backend
from convtune.backends.discovery import cuda
from convtune.errors import InputError
from convtune.kernels.layout import View
from convtune.runtime.arrays import Adapter, Blueprint, view_of_bytes


class _CuPy(Adapter):
    def __init__(self) -> None:
        # A CuPy graph keeps nothing alive, and nothing tells us when it is gone.
        self._captured: list[object] = []

    def inspect(self, array: Any) -> tuple[int, Hashable]:
        data = array.data
        return data.ptr, (array.shape, array.strides, array.dtype, data.ptr & 15, data.device_id)

    def view(self, array: Any, name: str) -> View:
        return view_of_bytes(name, array.data.ptr, array.shape, array.strides, str(array.dtype))

    def place(self, array: Any) -> str:
        return f"cuda:{array.data.device_id}"

    def backend(self, array: Any) -> Backend:
        return cuda(array.data.device_id)

    def device_guard(self, array: Any) -> Any:
        return None if array.data.device_id == cupy.cuda.runtime.getDevice() else array.device

    def empty(self, blueprint: Blueprint, like: Any) -> tuple[int, Any]:
        memory = cupy.cuda.alloc(blueprint.size)
        return memory.ptr, cupy.ndarray(blueprint.shape, blueprint.dtype, memory, blueprint.strides)

    def scratch(self, size: int, like: Any) -> tuple[int, object]:
        # The pool reuses a freed block only on the stream that allocated it.
        memory = cupy.cuda.alloc(size)
        if cupy.cuda.get_current_stream().is_capturing():
            self._captured.append(memory)
        return memory.ptr, memory

    def upload(self, values: Any, like: Any) -> tuple[int, object]:
        array = cupy.asarray(values.reshape(-1).view("uint8"))
        return array.data.ptr, array

    def copy(self, array: Any) -> Any:
        with array.device:  # CuPy puts a copy on the current device
            copy = cupy.empty_like(array)
            if copy.strides != array.strides:
                return array.copy(order="K")  # for which CuPy compiles a kernel, and so needs NVRTC
            copy.data.copy_from_device_async(array.data, array.nbytes)
            return copy

    def synchronize(self, like: Any) -> None:
        with like.device:
            stream = cupy.cuda.get_current_stream()
            if stream.is_capturing():
                raise InputError("a layer cannot prepare its weights while a graph is captured; call it once before")
            stream.synchronize()


CUPY = _CuPy()
