"""What every device's timer offers, and how its timings are held against a table's."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

import numpy as np

from convtune.devices.contention import keeps_disturbed_times
from convtune.errors import DeviceBusy
from convtune.tables.entry import Entry, is_disturbed, rounded_time

Contender = Sequence[Callable[[], object]]  # one call for each set of buffers
# It makes a contender's calls, and gives the microseconds that one took, or None if other work held them up.
Reading = Callable[[], float | None]

_FEWEST_ROUNDS = 3
_ATTEMPTS = 3
_PATIENCE_SECONDS = 2.0  # for one more undisturbed reading
_NOISE_WHEN_DISTURBED = 0.12  # what even the fastest reading may lose while other processes take the device


@dataclass(frozen=True)
class Timing:
    """A summary of many readings."""

    median_us: float
    spread_us: float  # between the quartiles
    fastest_us: float
    slowest_us: float

    @property
    def disturbed(self) -> bool:
        return is_disturbed(self.median_us, self.spread_us, self.fastest_us / self.median_us)

    def entry_fields(self) -> dict[str, Any]:
        """What a table keeps of it."""
        return {
            "time_us": rounded_time(self.median_us),
            "spread_us": rounded_time(self.spread_us),
            "fastest": max(round(self.fastest_us / self.median_us, 3), 0.001),
        }

    def at_best(self, other: Self) -> Self:
        """With the fastest readings of both. Noise only ever adds time, so those are the ones to compare."""
        return replace(self, fastest_us=min(self.fastest_us, other.fastest_us))

    def expected_us(self, entry: Entry) -> float:
        """The fastest reading that the entry's kernel should give, on the device as this timing found it."""
        return entry.time_us * (entry.fastest or 1)

    def slowdown(self, entry: Entry) -> float:
        return self.fastest_us / self.expected_us(entry) - 1


class Timer(Protocol):
    rounds: int  # readings in a measurement that is kept
    rotation_bytes: int  # how much memory timed calls must cycle through, so that none finds its data cached
    weight_rotation_bytes: int  # the same for prepared weights alone, which a model's other layers push out

    def time(
        self, contenders: Sequence[Contender], cycled_bytes: int, rounds: int, on_round: Callable[[], object]
    ) -> list[Timing]:
        """In alternation. `cycled_bytes` is what one contender's calls touch together."""


def alternate(
    readings: Sequence[Reading], rounds: int, on_round: Callable[[], object] = lambda: None, seconds: float = math.inf
) -> list[Timing]:
    """Times the contenders in turn. Raises DeviceBusy if other work keeps disturbing any of them.

    After so many `seconds`, a fifth of the rounds is enough: a long reading averages out its own noise.
    """
    for _ in range(_ATTEMPTS):
        timings = [_summary(times) for times in _take_readings(readings, rounds, on_round, seconds)]
        if keeps_disturbed_times() or not any(timing.disturbed for timing in timings):
            return timings
    raise DeviceBusy(f"other work disturbed each of {_ATTEMPTS} timings")


def _take_readings(
    readings: Sequence[Reading], rounds: int, on_round: Callable[[], object], seconds: float
) -> list[list[float]]:
    """Each round takes every reading, in reverse every other time, so that drift favours none."""
    times: list[list[float]] = [[] for _ in readings]
    order, fewest = list(range(len(readings))), max(rounds // 5, _FEWEST_ROUNDS)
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


def _summary(times: Sequence[float]) -> Timing:
    least, lower, median, upper, most = np.percentile(times, (0, 25, 50, 75, 100)).tolist()
    return Timing(median, upper - lower, least, most)


def noise(timings: Sequence[Timing]) -> float:
    """The slowdown that other processes may have caused, if they disturbed most of these timings."""
    disturbed = sum(each.slowest_us > 2 * each.fastest_us for each in timings)
    return _NOISE_WHEN_DISTURBED if 2 * disturbed > len(timings) else 0.0
