"""A run of launches as one native call. See replay.c."""

import ctypes
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from convtune.backends.cpu import openmp
from convtune.backends.cpu.kernel import CpuKernel, scratches
from convtune.backends.replay import BoundStep, Relative, Stream
from convtune.compiler import cc

SOURCE = Path(__file__).with_name("replay.c").read_text(encoding="utf-8")
_SCRATCH, _ABSOLUTE = 0, -1  # bases of our own. The caller's follow them.


class _LaunchRecord(ctypes.Structure):
    _fields_ = (
        ("kernel", ctypes.c_void_p),
        ("bases", ctypes.c_long * 12),
        ("integers", ctypes.c_long * 12),
        ("floats", ctypes.c_float * 3),
    )


class CpuReplay:
    def __init__(self, steps: Sequence[BoundStep]) -> None:
        self._steps = tuple(steps)  # They keep the kernels loaded, since the records hold only addresses.
        self._launches, self._scratch_bytes = (_LaunchRecord * len(steps))(), 0
        for launch, (kernel, arguments) in zip(self._launches, steps, strict=True):
            assert isinstance(kernel, CpuKernel)
            _describe(launch, kernel, arguments)
            self._scratch_bytes = max(self._scratch_bytes, kernel.scratch_bytes)
        self._function = cc.load(SOURCE)["replay"]
        self._function.argtypes, self._function.restype = [ctypes.c_void_p, ctypes.c_long, ctypes.c_void_p], None

    def __call__(self, bases: tuple[int, ...], _: Stream) -> None:
        addresses = (ctypes.c_long * (1 + len(bases)))(scratches.at_least(self._scratch_bytes).pointer, *bases)
        openmp.run_parallel(self._function, self._launches, len(self._launches), addresses)


def _describe(launch: _LaunchRecord, kernel: CpuKernel, arguments: Sequence[object]) -> None:
    integers: list[tuple[int, object]] = [(_ABSOLUTE, kernel.tasks), (_ABSOLUTE, kernel.threads)]
    if kernel.scratch_bytes:
        integers.append((_SCRATCH, 0))
    floats = []
    for each in arguments:
        if isinstance(each, np.float32):
            floats.append(each)
        else:
            integers.append((1 + each.base, each.offset) if isinstance(each, Relative) else (_ABSOLUTE, each))
    launch.kernel = ctypes.cast(kernel.function, ctypes.c_void_p)
    launch.bases, launch.integers = zip(*integers, strict=True)
    launch.floats = tuple(floats)
