"""Runs and times C kernels in this process."""

import ctypes
import hashlib
import logging
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from convtune.backends import cc
from convtune.backends.base import Backend, Kernel, Stream
from convtune.backends.host import HostMemory
from convtune.devices import Cpu, this_cpu
from convtune.errors import Unavailable
from convtune.plan import Launch, Plan
from convtune.problem import epilogue

_SECONDS_PER_READING = 0.004


class Native(HostMemory):
    name = "cpu"
    method = "wall clock, warm caches"
    rounds = 60  # a shared machine is slow for a good part of a second at a time
    rotation_bytes = 0

    def __init__(self, device: Cpu) -> None:
        self.device = device
        self.card = f"{device.model}, {device.threads} threads"

    def load(self, plan: Plan) -> list[Kernel]:
        library = _library(cc.compile_c(plan.source))
        return [self._kernel(library[launch.kernel], launch) for launch in plan.launches]

    def _kernel(self, function: Any, launch: Launch) -> Kernel:
        types = [ctypes.c_float if each in epilogue.SCALARS else ctypes.c_void_p for each in launch.arguments]
        function.argtypes, function.restype = [ctypes.c_long, ctypes.c_long, *types], None
        tasks = launch.grid[0]
        threads = min(self.device.threads, this_cpu().threads) if tasks > 1 else 1

        def call(arguments: tuple[Any, ...], _: Stream) -> None:
            function(tasks, threads, *arguments)

        return call

    def yardstick(self, with_loads: bool) -> Callable[[], int]:
        source = Path(__file__).with_name("yardstick.c").read_text(encoding="utf-8")
        function = _library(cc.compile_c(source)).yardstick
        function.restype = ctypes.c_long
        return partial(function, min(self.device.threads, this_cpu().threads), with_loads)

    def stopwatch(self, calls: Sequence[Callable[[], object]], cycled_bytes: int) -> Callable[[], float]:
        def microseconds() -> float:
            calls[-1]()  # brings back what others have pushed out of the caches, and wakes the threads
            times: list[float] = []
            while sum(times) < _SECONDS_PER_READING:
                for call in calls:
                    start = time.perf_counter()
                    call()
                    times.append(time.perf_counter() - start)
            return 1e6 * statistics.median(times)

        return microseconds


@cache
def native() -> Native:
    return Native(this_cpu())


def lacks_compiler(backend: Backend) -> bool:
    """Whether this is the CPU with nothing to compile its kernels. It says so once."""
    if isinstance(backend, Native):
        try:
            cc.version()
        except Unavailable as error:
            _warn_once(str(error))
            return True
    return False


@cache
def _warn_once(reason: str) -> None:
    logging.getLogger("convtune").warning("convtune: %s. Until then the slow NumPy reference is used.", reason)


@cache
def _library(code: bytes) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{hashlib.sha256(code).hexdigest()[:32]}.so")  # the loader remembers paths
        path.write_bytes(code)
        return ctypes.CDLL(str(path))
