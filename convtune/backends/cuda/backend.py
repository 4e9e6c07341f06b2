"""Allocates, loads and launches on a GPU, through CuPy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import cupy
import numpy as np

from convtune.backends.base import BoundStep, Memory, Replay
from convtune.backends.cuda.kernel import CudaKernel, bind_context
from convtune.backends.cuda.modules import Modules
from convtune.backends.cuda.replay import GraphReplay
from convtune.backends.cuda.timer import CudaTimer
from convtune.backends.timer import Card
from convtune.compiler import bundled
from convtune.compiler.nvrtc import Cubin
from convtune.compiler.plans import cubin_of
from convtune.devices import Gpu, identify
from convtune.errors import KernelError, Unavailable, warn_once
from convtune.kernels.plan import Array, Plan

# These statuses blame the binary and leave the context usable. They are CUDA_ERROR_INVALID_IMAGE, NO_BINARY_FOR_GPU,
# INVALID_PTX, UNSUPPORTED_PTX_VERSION, INVALID_SOURCE and NOT_FOUND.
_BAD_BINARY = (200, 209, 218, 222, 300, 500)


class _RefusedCubin(KernelError):
    """The driver cannot load a cubin, most likely because the cubin's compiler is newer than the driver."""


class Cuda:
    """The backend of one GPU, which must be the current device whenever a method is called."""

    name = "gpu"
    method = "graph replay, cold L2"

    def __init__(self, index: int) -> None:
        self.index, self._modules = index, Modules()
        self.device: Gpu = describe(index)
        properties = cupy.cuda.runtime.getDeviceProperties(index)
        self.card = Card(properties["name"].decode(), sms=self.device.sms)
        self.timer = CudaTimer(properties["l2CacheSize"])

    def load(self, plan: Plan) -> list[CudaKernel]:
        bind_context(self.index)
        try:
            return self._kernels(plan, cubin_of(plan))
        except _RefusedCubin as error:
            if not bundled.has(plan.target, plan.source):
                raise
            refusal = f"a bundle's kernels cannot be loaded: {error}"
        try:
            cubin = cubin_of(plan, from_bundle=False)
        except Unavailable:
            raise KernelError(f"{refusal}. There is no NVRTC here to compile them again") from None
        kernels = self._kernels(plan, cubin)
        warn_once(f"{refusal}. Until then they are compiled here, with {cubin.compiler}")
        return kernels

    def _kernels(self, plan: Plan, cubin: Cubin) -> list[CudaKernel]:
        try:
            module = self._modules.load(cubin.code, [launch.kernel for launch in plan.launches])
        except cupy.cuda.driver.CUDADriverError as error:
            if error.status not in _BAD_BINARY:
                raise
            version = cupy.cuda.runtime.driverGetVersion()
            cuda = f"CUDA {version // 1000}.{version % 1000 // 10}"
            raise _RefusedCubin(
                f"the driver, which is for {cuda}, refused a kernel that {cubin.compiler} compiled for {plan.target} "
                f"({error}); update the driver, or compile with the NVRTC of {cuda}"
            ) from None
        return [CudaKernel(self.index, module, launch) for launch in plan.launches]

    def reload(self, loaded: Any, plan: Plan) -> list[CudaKernel]:
        bind_context(self.index)
        return [CudaKernel(self.index, loaded.module, launch) for launch in plan.launches]

    def replay(self, steps: Sequence[BoundStep]) -> Replay:
        return GraphReplay(self.index, self._modules, steps)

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
    """Describes a GPU without `Device.compute_capability`, which opens a context on it and on the current GPU."""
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
