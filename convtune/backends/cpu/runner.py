"""Runs a list of CPU launches as one native call. The other side is kernels/cpu/include/runner.h."""

import ctypes
import struct
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from convtune.backends.base import BoundStep, Joinable, Relative, Stream
from convtune.backends.cpu import openmp
from convtune.backends.host import ThreadMemory
from convtune.kernels.cpu.source import struct_format
from convtune.kernels.plan import Launch

_RECORD = struct.Struct("Pll?0l")  # `Launch` in runner.h
_scratches = ThreadMemory()  # Each calling thread has a block for its team.


class LoadedLaunch(NamedTuple):
    library: ctypes.CDLL  # This keeps the kernel loaded, which the bare address in a record would not.
    launch: Launch
    threads: int


class CpuProgram(Joinable):
    """Launches that run in order in one team of threads. A call takes all their arguments, in that order."""

    def __init__(self, runner: ctypes.CDLL, launches: Sequence[LoadedLaunch]) -> None:
        self.runner, self.launches = runner, launches
        records, layout, offset = b"", "", 0
        for library, launch, threads in launches:
            address = ctypes.addressof(ctypes.c_char.in_dll(library, launch.kernel))
            records += _RECORD.pack(address, launch.grid[0], offset, threads > 1)
            layout += (fields := struct_format(launch))
            offset += struct.calcsize(fields)
        self.pack = struct.Struct(layout).pack
        self._scratch_bytes = max(threads * launch.shared_bytes for _, launch, threads in launches)
        run, team = runner["run"], max(loaded.threads for loaded in launches)
        run.argtypes, run.restype = (
            (ctypes.c_char_p, ctypes.c_long, ctypes.c_long, ctypes.c_char_p, ctypes.c_void_p),
            None,
        )
        self._run = partial(partial(openmp.run_parallel, run) if team > 1 else run, records, team, len(launches))

    def joined(self, others: Sequence[Any]) -> "CpuProgram":
        return CpuProgram(self.runner, [loaded for program in (self, *others) for loaded in program.launches])

    def __call__(self, arguments: tuple[Any, ...], _: Stream) -> None:
        self.run_packed(self.pack(*arguments))

    def run_packed(self, parameters: bytes) -> None:
        self._run(parameters, _scratches.at_least(self._scratch_bytes).pointer if self._scratch_bytes else None)


class CpuReplay:
    """The parameters are packed once. A call adds the addresses of its blocks of memory to the relative pointers."""

    def __init__(self, steps: Sequence[BoundStep]) -> None:
        first, *others = (step.kernel for step in steps)
        assert isinstance(first, CpuProgram)
        self._program = first.joined(others)
        arguments = [argument for step in steps for argument in step.arguments]
        self._words = self._packed([value.offset if isinstance(value, Relative) else value for value in arguments])
        # For each word, this is the index of the address to add, where 0 stands for none.
        self._bases = self._packed([1 + value.base if isinstance(value, Relative) else 0 for value in arguments])

    def _packed(self, arguments: Sequence[Any]) -> Any:
        return np.frombuffer(self._program.pack(*arguments), np.int64)

    def __call__(self, bases: tuple[int, ...], _: Stream) -> None:
        self._program.run_packed((self._words + np.array((0, *bases))[self._bases]).tobytes())
