"""Times calls on a CPU, whose speed changes with what else its cores are doing.

A fixed calibration kernel is timed between the calls, which tells a slower machine from a slower kernel.
"""

import ctypes
import itertools
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from convtune.backends.cpu import openmp
from convtune.backends.timer import TimedCalls, Timing, alternate
from convtune.compiler import cc
from convtune.devices.cores import RunQueueWatch

_SECONDS_PER_READING = 0.004
_SECONDS_PER_BURST = 0.00025  # This is far below a time slice, so some bursts escape other work.
_SECONDS_TO_WARM_ITSELF = 0.015  # A cold start is lost in a call this long.


class CpuTimer:
    rounds = 60  # A shared machine is slow for a good part of a second at a time.
    rotation_bytes = 0  # A layer's input has just been written, and its output overwrites one that has just been read.
    weight_rotation_bytes = 32 << 20

    def __init__(self, threads: int) -> None:
        self._threads = threads
        source = Path(__file__).with_name("calibration.c").read_text(encoding="utf-8")
        function = cc.load(source).calibration_kernel
        function.restype = ctypes.c_long
        # A load for each multiply-add makes it lose as much as kernels do to a core's other hardware thread.
        self._calibration_kernel = partial(openmp.run_parallel, function, threads, True)
        self._multiply_adds_alone = partial(openmp.run_parallel, function, threads, False)

    def time(
        self, variants: Sequence[TimedCalls], cycled_bytes: int, rounds: int, on_round: Callable[[], object]
    ) -> list[Timing]:
        *timings, calibration = self._alternate([*variants, [self._calibration_kernel]], rounds, on_round)
        return [replace(timing, calibration_us=calibration.fastest_us) for timing in timings]

    def time_beside_peak(self, variants: Sequence[TimedCalls], rounds: int) -> tuple[list[Timing], float]:
        """Times the variants, and also returns the TFLOP/s that the FMA units reached in between."""
        *timings, peak = self._alternate([*variants, [self._multiply_adds_alone]], rounds, lambda: None)
        operations = self._multiply_adds_alone()
        return timings, operations / peak.median_us / 1e6

    def _alternate(self, variants: Sequence[TimedCalls], rounds: int, on_round: Callable[[], object]) -> list[Timing]:
        readings = [partial(wall_clock_reading, itertools.cycle(calls), self._threads) for calls in variants]
        return alternate(readings, rounds, on_round, 3 * _SECONDS_PER_READING * rounds * len(variants))


def wall_clock_reading(calls: Iterator[Callable[[], object]], threads: int) -> float | None:
    """Returns the median microseconds of the calls that other work did not hold up, or None if there were none."""
    watch = RunQueueWatch(threads)
    first = _seconds(next(calls))  # This call warms the caches and wakes the threads.
    if not watch.held_up(1, first) and first > _SECONDS_TO_WARM_ITSELF:
        return 1e6 * first
    kept: list[float] = []
    end = time.perf_counter() + _SECONDS_PER_READING
    while True:
        burst = [_seconds(next(calls))]
        while sum(burst) < _SECONDS_PER_BURST:
            burst.append(_seconds(next(calls)))
        if not watch.held_up(len(burst), sum(burst)):
            kept += burst
        if time.perf_counter() > end:
            return 1e6 * statistics.median(kept) if kept else None


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start
