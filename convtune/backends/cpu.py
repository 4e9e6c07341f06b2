"""Runs C kernels in this process."""

import ctypes
from functools import cache, cached_property
from typing import Any

from convtune.backends import cc
from convtune.backends.base import Backend, Launcher, Stream
from convtune.backends.cpu_stopwatch import CpuStopwatch
from convtune.backends.host import HostMemory
from convtune.devices import Cpu, this_cpu
from convtune.errors import Unavailable, warn_once
from convtune.plan import Launch, Plan
from convtune.problem import epilogue


class Native(HostMemory):
    name = "cpu"
    method = "wall clock, warm caches"

    def __init__(self, device: Cpu) -> None:
        self.device = device
        self.card = f"{device.model}, {device.threads} threads"

    def load(self, plan: Plan) -> list[Launcher]:
        library = cc.load(plan.source)
        return [self._kernel(library[launch.kernel], launch) for launch in plan.launches]

    def _kernel(self, function: Any, launch: Launch) -> Launcher:
        types = [ctypes.c_float if each in epilogue.SCALARS else ctypes.c_void_p for each in launch.arguments]
        function.argtypes, function.restype = [ctypes.c_long, ctypes.c_long, *types], None
        tasks = launch.grid[0]
        threads = min(self.device.threads, this_cpu().threads) if tasks > 1 else 1

        def call(arguments: tuple[Any, ...], _: Stream) -> None:
            function(tasks, threads, *arguments)

        return call

    @cached_property
    def stopwatch(self) -> CpuStopwatch:
        return CpuStopwatch(min(self.device.threads, this_cpu().threads))


@cache
def native() -> Native:
    return Native(this_cpu())


def lacks_compiler(backend: Backend) -> bool:
    """Whether this is the CPU with nothing to compile its kernels. It says so once."""
    if isinstance(backend, Native):
        try:
            cc.version()
        except Unavailable as error:
            warn_once(f"{error}. Until then the slow NumPy reference is used.")
            return True
    return False
