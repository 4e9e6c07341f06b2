"""All that only a GPU can do: allocate, load and launch, through CuPy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import cupy
import numpy as np

from convtune.backends.base import Memory
from convtune.backends.compilers import cubin_of
from convtune.backends.cuda_kernel import CudaKernel, bind_context
from convtune.backends.cuda_replay import GraphReplay
from convtune.backends.cuda_stopwatch import CudaStopwatch
from convtune.backends.memory_file import as_file
from convtune.backends.replay import BoundStep, Replay
from convtune.devices import Gpu, identify
from convtune.errors import KernelError
from convtune.plan import Array, Plan


class Cuda:
    """One GPU. It must be the current device whenever a method is called."""

    name = "gpu"
    method = "graph replay, cold L2"

    def __init__(self, index: int) -> None:
        self.index = index
        self.device: Gpu = describe(index)
        properties = cupy.cuda.runtime.getDeviceProperties(index)
        self.card = f"{properties['name'].decode()}, {self.device.sms} SMs"
        self.stopwatch = CudaStopwatch(properties["l2CacheSize"])

    def load(self, plan: Plan) -> list[CudaKernel]:
        cubin, names = cubin_of(plan).code, tuple(each.kernel for each in plan.launches)
        bind_context(self.index)
        functions = _functions(self.index, cubin, names)
        return [CudaKernel(self.index, functions[launch.kernel], launch) for launch in plan.launches]

    def replay(self, steps: Sequence[BoundStep]) -> Replay:
        return GraphReplay(self.index, steps)

    def allocate(self, size: int) -> Memory:
        block = cupy.cuda.alloc(size)
        return Memory(block.ptr, block)

    def write(self, pointer: int, array: Array) -> None:
        array = np.ascontiguousarray(array)
        cupy.cuda.runtime.memcpy(pointer, array.ctypes.data, array.nbytes, cupy.cuda.runtime.memcpyHostToDevice)

    def fill(self, pointer: int, byte: int, size: int) -> None:
        cupy.cuda.runtime.memsetAsync(pointer, byte, size, 0)  # on the default stream, as `write` is

    def read(self, pointer: int, size: int) -> Array:
        array = np.empty(size, np.uint8)
        cupy.cuda.runtime.deviceSynchronize()
        cupy.cuda.runtime.memcpy(array.ctypes.data, pointer, size, cupy.cuda.runtime.memcpyDeviceToHost)
        return array

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Makes this the current device, and reports its faults as a kernel's."""
        try:
            bind_context(self.index)
            yield
        except (cupy.cuda.runtime.CUDARuntimeError, cupy.cuda.driver.CUDADriverError, MemoryError) as error:
            raise KernelError(f"CUDA failed: {error}", context_lost=True) from None


def device_count() -> int:
    return int(cupy.cuda.runtime.getDeviceCount())


def describe(index: int) -> Gpu:
    """Not through `Device.compute_capability`, which opens a context on this GPU and on the current one."""
    properties = cupy.cuda.runtime.getDeviceProperties(index)
    return identify(
        properties["name"].decode(),
        10 * properties["major"] + properties["minor"],
        properties["multiProcessorCount"],
        clock_mhz=properties["clockRate"] / 1e3,
        dram_gbs=round(properties["memoryClockRate"] * properties["memoryBusWidth"] / 4e6, 1),
        l2_mib=properties["l2CacheSize"] / 2**20,
        memory_gib=round(properties["totalGlobalMem"] / 2**30, 1),
    )


@cache  # a module stays loaded, since a graph may have captured its kernels
def _functions(index: int, cubin: bytes, names: tuple[str, ...]) -> dict[str, Any]:
    """CuPy reads the file only when it is asked for a function."""
    with as_file(cubin) as path:
        module = cupy.RawModule(path=path)
        return {name: module.get_function(name) for name in names}
