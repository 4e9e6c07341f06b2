"""Calls the C function of a launch."""

import ctypes
from functools import partial
from typing import Any

from convtune.backends.base import Stream
from convtune.backends.cpu import openmp
from convtune.backends.host import ThreadMemory
from convtune.kernels.plan import Launch
from convtune.problem import epilogue

scratches = ThreadMemory()  # of a calling thread's team


class CpuKernel:
    def __init__(self, function: Any, launch: Launch, threads: int) -> None:
        self.function, self.tasks, self.threads = function, launch.grid[0], threads
        self.scratch_bytes = threads * launch.shared_bytes
        types = [ctypes.c_float if each in epilogue.SCALARS else ctypes.c_void_p for each in launch.arguments]
        scratch_type = [ctypes.c_void_p] if self.scratch_bytes else []
        function.argtypes, function.restype = [ctypes.c_long, ctypes.c_long, *scratch_type, *types], None
        run = partial(openmp.run_parallel, function) if threads > 1 else function
        self._run = partial(run, self.tasks, threads)

    def __call__(self, arguments: tuple[Any, ...], _: Stream) -> None:
        if self.scratch_bytes:
            self._run(scratches.at_least(self.scratch_bytes).pointer, *arguments)
        else:
            self._run(*arguments)
