"""Runs C kernels in this process."""

import ctypes
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from convtune.backends import cc, openmp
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

    def __init__(self, device: Cpu, threads: int | None = None) -> None:
        """Without `threads`, the device may be another machine's, and its kernels get no more than this one has."""
        self.device, self._threads = device, threads or min(device.threads, this_cpu().threads)
        self.card = f"{device.model}, {device.threads} threads"

    def load(self, plan: Plan) -> list[Launcher]:
        library = cc.load(plan.source)
        return [self._kernel(library[launch.kernel], launch) for launch in plan.launches]

    def _kernel(self, function: Any, launch: Launch) -> Launcher:
        types = [ctypes.c_float if each in epilogue.SCALARS else ctypes.c_void_p for each in launch.arguments]
        function.argtypes, function.restype = [ctypes.c_long, ctypes.c_long, *types], None
        tasks, threads = launch.grid[0], self._threads

        def alone(arguments: tuple[Any, ...], _: Stream) -> None:
            function(tasks, 1, *arguments)

        def in_a_team(arguments: tuple[Any, ...], _: Stream) -> None:
            openmp.run_parallel(function, tasks, threads, *arguments)

        return in_a_team if threads > 1 and tasks > 1 else alone

    @cached_property
    def stopwatch(self) -> CpuStopwatch:
        return CpuStopwatch(self._threads)


def native() -> Native:
    """With as many threads as the environment gave the process."""
    return native_with(this_cpu().threads)


@cache
def native_with(threads: int) -> Native:
    return Native(replace(this_cpu(), threads=threads), threads)


def lacks_compiler(backend: Backend) -> bool:
    """Whether this is the CPU with nothing to compile its kernels. It says so once."""
    if isinstance(backend, Native):
        try:
            cc.version()
        except Unavailable as error:
            warn_once(f"{error}. Until then the slow NumPy reference is used.")
            return True
    return False
