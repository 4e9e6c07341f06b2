"""Defines the timer protocol, and the loop that times several variants in alternation."""

import math
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from convtune.devices.cores import keeps_disturbed_times
from convtune.errors import DeviceBusy

TimedCalls = Sequence[Callable[[], object]]  # A variant has one call for each set of buffers.
# A reading makes a variant's calls, and gives the microseconds that one took, or None if other work held them up.
Reading = Callable[[], float | None]

_FEWEST_ROUNDS = 3
_ATTEMPTS = 3
_JITTER_US = 20  # Waking a thread can cost this much on a calm machine.
_PATIENCE_SECONDS = 2.0  # A timing waits this long for one more undisturbed reading.


@dataclass(frozen=True)
class Card:
    """Identifies the hardware that took a time. Its text, which tables and stores hold, ends with the count."""

    product: str
    threads: int | None = None  # Only a CPU has these.
    sms: int | None = None

    @staticmethod
    def parse(text: str) -> "Card":
        if parts := re.fullmatch(r"(.*), ([1-9][0-9]{0,8}) (threads|SMs)", text):
            return Card(parts[1], **{parts[3].lower(): int(parts[2])})
        return Card(text)

    def __str__(self) -> str:
        return self.product + f", {self.threads} threads" * bool(self.threads) + f", {self.sms} SMs" * bool(self.sms)

    def in_words(self) -> str:
        return f"{self.product}, 1 thread" if self.threads == 1 else str(self)


@dataclass(frozen=True)
class Timing:
    """Summarises many readings of one call."""

    median_us: float
    spread_us: float  # This is the interquartile range.
    fastest_us: float
    slowest_us: float
    calibration_us: float | None = None  # On a CPU, this is the fastest reading of the calibration kernel.

    @property
    def disturbed(self) -> bool:
        return is_disturbed(self.median_us, self.spread_us, self.fastest_us / self.median_us)


def is_disturbed(time_us: float, spread_us: float, fastest: float) -> bool:
    """True if the readings of a time differ so much that other work must have had the device for many of them."""
    spread = spread_us / time_us
    if time_us * max(spread, 1 - fastest) < _JITTER_US:
        return spread > 1 or fastest < 0.2
    return spread > 0.6 or fastest < 0.4


class Timer(Protocol):
    rounds: int  # A measurement that is kept has this many readings.
    rotation_bytes: int  # Timed calls cycle through this much memory, so that none finds its data cached.
    weight_rotation_bytes: int  # Prepared weights cycle through this much, since other layers would evict them.

    def time(
        self, variants: Sequence[TimedCalls], cycled_bytes: int, rounds: int, on_round: Callable[[], object]
    ) -> list[Timing]:
        """Times the variants in alternation. `cycled_bytes` is what one variant's calls touch together."""


def alternate(
    readings: Sequence[Reading], rounds: int, on_round: Callable[[], object] = lambda: None, seconds: float = math.inf
) -> list[Timing]:
    """Times the variants in turn. Raises DeviceBusy if other work keeps disturbing any of them.

    After so many `seconds`, a fifth of the rounds is enough: a long reading averages out its own noise.
    """
    fewest = max(rounds // 5, _FEWEST_ROUNDS)
    for _ in range(_ATTEMPTS):
        timings = [_summary(times) for times in take_readings(readings, fewest, rounds, seconds, on_round)]
        if keeps_disturbed_times() or not any(timing.disturbed for timing in timings):
            return timings
    raise DeviceBusy(f"other work disturbed each of {_ATTEMPTS} timings")


def take_readings(
    readings: Sequence[Reading], fewest: int, rounds: int, seconds: float, on_round: Callable[[], object] = lambda: None
) -> list[list[float]]:
    """Each round takes every reading, in reverse every other time, so that drift favours none."""
    times: list[list[float]] = [[] for _ in readings]
    order = list(range(len(readings)))
    start = last_progress = time.monotonic()
    complete = rounds_lost = 0
    while complete < rounds and (complete < fewest or time.monotonic() < start + seconds):
        on_round()
        for index in order:
            if (microseconds := readings[index]()) is not None:
                times[index].append(microseconds)
        order.reverse()
        if min(map(len, times)) > complete:
            complete, rounds_lost, last_progress = complete + 1, 0, time.monotonic()
        else:
            rounds_lost += 1
        if rounds_lost >= _FEWEST_ROUNDS and time.monotonic() > last_progress + _PATIENCE_SECONDS:
            raise DeviceBusy("other work held up every timed call")
    return times


def microseconds_of(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1e6 * (time.perf_counter() - start)


def _summary(times: Sequence[float]) -> Timing:
    least, lower, median, upper, most = np.percentile(times, (0, 25, 50, 75, 100)).tolist()
    return Timing(median, upper - lower, least, most)
