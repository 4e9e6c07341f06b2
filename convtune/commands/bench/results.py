"""What a race measured, and the figures that are drawn from many."""

import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from convtune.backends.timer import Timing
from convtune.costmodel.roofline import least_bytes, tflops
from convtune.problem import Problem, Variant

# What is compared with what, where both were timed.
_PAIRS = (
    ("convtune", "peer"),
    ("convtune prepared", "peer"),
    ("convtune prepared", "peer prepacked"),
    ("convtune untuned", "peer"),
    ("convtune untuned", "convtune"),
)


class Race(NamedTuple):
    """`times` has "convtune" and "peer"; for a CPU's fprop also "convtune prepared" and "peer prepacked"."""

    problem: Problem
    origin: str
    times: dict[str, Timing]
    peak_tflops: float | None  # of a CPU, as it was in between

    def speedup(self, ours: str = "convtune", theirs: str = "peer") -> float:
        return self.times[theirs].median_us / self.times[ours].median_us

    def row(self) -> dict[str, Any]:
        time_us = self.times["convtune"].median_us
        rate = tflops(self.problem, time_us)
        return {
            **self.problem.to_fields(),
            "origin": self.origin,
            "time_us": {name: timing.median_us for name, timing in self.times.items()},
            "spread_us": {name: timing.spread_us for name, timing in self.times.items()},
            "tflops": rate,
            "gbs": least_bytes(self.problem) / time_us / 1e3,
            "of_peak": self.peak_tflops and rate / self.peak_tflops,
            "speedup": self.speedup(),
        }


class Failure(NamedTuple):
    problem: Problem
    error: str

    def row(self) -> dict[str, Any]:
        return {**self.problem.to_fields(), "error": self.error}


class Standings(NamedTuple):
    setting: dict[str, str]  # the card, method, peer and layouts
    races: list[Race]
    failures: list[Failure]

    @classmethod
    def of(cls, setting: Mapping[str, str], outcomes: Sequence[Race | Failure]) -> "Standings":
        layouts = ", ".join(dict.fromkeys(each.problem.layout for each in outcomes))
        races = [each for each in outcomes if isinstance(each, Race)]
        return cls({**setting, "layout": layouts}, races, [each for each in outcomes if isinstance(each, Failure)])

    def to_fields(self) -> dict[str, Any]:
        return {
            **self.setting,
            "timing": "measured",
            "results": [race.row() for race in self.races],
            "means": means(self.races),
            "errors": [failure.row() for failure in self.failures],
        }


def totals(races: Sequence[Race], counts: Mapping[Problem, int]) -> list[dict[str, Any]]:
    """For each kind of problem and batch, the times of its layers, each as often as it occurs."""
    return [
        {
            **kind,
            "layers": sum(counts[race.problem] for race in group),
            "time_us": {
                name: sum(counts[race.problem] * race.times[name].median_us for race in group)
                for name in group[0].times
            },
        }
        for kind, group in _by_kind(races)
    ]


def _by_kind(races: Sequence[Race]) -> list[tuple[dict[str, Any], list[Race]]]:
    alike: defaultdict[tuple[tuple[str, Any], ...], list[Race]] = defaultdict(list)
    for race in races:
        kind = {name: value for name, value in race.problem.to_fields().items() if name != "shape"}
        alike[*kind.items(), ("batch", race.problem.shape.batch)].append(race)
    return [(dict(kind), group) for kind, group in alike.items()]


def kind_in_words(kind: Mapping[str, Any]) -> str:
    return ", ".join(
        filter(None, [kind["op"], kind["dtype"], str(Variant.from_fields(kind)), f"batch {kind['batch']}"])
    )


def geometric_mean(races: Sequence[Race], ours: str = "convtune", theirs: str = "peer") -> float:
    return statistics.geometric_mean(race.speedup(ours, theirs) for race in races)


def means(races: Sequence[Race]) -> list[dict[str, Any]]:
    """For each kind of problem, batch and pair of contenders."""
    return [
        {**kind, "layers": len(group), "ours": ours, "against": theirs}
        | {"speedup": geometric_mean(group, ours, theirs)}
        for kind, group in _by_kind(races)
        for ours, theirs in _PAIRS
        if ours in group[0].times
    ]


def in_words(mean: Mapping[str, Any]) -> str:
    ours, theirs, speedup = mean["ours"], mean["against"], mean["speedup"]
    if round(speedup, 2) == 1:
        verdict = f"{ours} and {theirs} are level"
    else:
        verdict = f"{ours} is {'faster' if speedup > 1 else 'slower'} than {theirs}"
    return f"geometric mean of {mean['layers']} for {kind_in_words(mean)}: {verdict}, at {speedup:.2f}x its speed"
