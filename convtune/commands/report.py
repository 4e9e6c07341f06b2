"""Works out the figures of `convtune report`, for the entries of some tables or the winners of a store."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from convtune.costmodel import roofline
from convtune.devices import Device
from convtune.problem import Problem
from convtune.tables.entry import Doubt, Entry
from convtune.tables.table import read_tables
from convtune.tuning.records import Trial, Use
from convtune.tuning.store import Store
from convtune.util.grouping import grouped

_POINTS_ON_A_ROOF = 200


class Review(NamedTuple):
    """Holds one entry, with the trials that found it if they are known."""

    device: Device
    entry: Entry
    trials: Sequence[Trial] = ()
    uses: Mapping[str, Use] = {}  # The keys identify workloads.

    @property
    def name(self) -> str:
        return next((use.layer for use in self.uses.values() if use.layer), "")

    @property
    def doubt(self) -> Doubt | None:
        return self.entry.doubt(self.device)

    @property
    def is_telling(self) -> bool:
        """True if the entry's time says anything about its config."""
        return self.doubt not in (Doubt.ANOTHER_CONFIG, Doubt.DISTURBED)

    @property
    def intensity(self) -> float:
        return roofline.intensity(self.entry.problem)

    @property
    def tflops(self) -> float:
        return roofline.tflops(self.entry.problem, self.entry.time_us)

    @property
    def roofline_share(self) -> float:
        return roofline.roofline_share(self.entry.problem, self.device, self.entry.time_us)

    def progress(self) -> list[float | None]:
        """Returns the best time after each trial, over the final best. It is None until a trial has worked."""
        best = list(itertools.accumulate((trial.time_us or math.inf for trial in self.trials), min))
        return [time / best[-1] if time < math.inf else None for time in best]


class ReviewedLayer(NamedTuple):
    review: Review
    name: str = ""
    repeats: int = 1

    @property
    def time_us(self) -> float:
        return self.repeats * self.review.entry.time_us


class Gain(NamedTuple):
    ratio: float  # This is the other side's time over ours.
    layers: int  # The ratio is known for this many layers.


class Workload(NamedTuple):
    network: str  # This is empty for problems of no known network.
    layers: list[ReviewedLayer]

    @property
    def kind(self) -> str:
        problem = self.layers[0].review.entry.problem
        variant = str(problem.variant._replace(epilogue=None))
        return ", ".join(filter(None, [problem.op, problem.dtype, variant, f"batch {problem.shape.batch}"]))

    @property
    def timing(self) -> str:
        return self.layers[0].review.entry.measurement.timing

    @property
    def layer_count(self) -> int:
        return sum(layer.repeats for layer in self.layers)

    @property
    def time_us(self) -> float:
        return sum(layer.time_us for layer in self.layers)

    @property
    def gain_over_untuned(self) -> Gain | None:
        gains = ((review.entry.gain_over_untuned, review.entry.time_us, count) for review, _, count in self.layers)
        return _gain([(gain * time, time, count) for gain, time, count in gains if gain])

    @property
    def gain_over_baseline(self) -> Gain | None:
        compared = ((layer.review.entry.sound_comparison, layer.repeats) for layer in self.layers)
        return _gain([(times.baseline_us, times.tuned_us, count) for times, count in compared if times])


def _gain(times: list[tuple[float, float, int]]) -> Gain | None:
    """Each layer has the other side's time, ours, and its count."""
    if not times:
        return None
    theirs, ours = (sum(layer[side] * layer[2] for layer in times) for side in (0, 1))
    return Gain(theirs / ours, sum(count for _, _, count in times))


def kind_of(problem: Problem) -> tuple[object, ...]:
    """Returns what the layers of a workload have in common. Their epilogues may differ."""
    return problem.op, problem.dtype, problem.layout, problem.out_dtype, problem.prepared, problem.shape.batch


def workloads_of(reviews: Iterable[Review]) -> list[Workload]:
    """Groups the entries into workloads, the slowest first. Times that may not be compared are never added."""
    found: dict[object, Workload] = {}
    for review in (review for review in reviews if review.is_telling):
        for key, use in (review.uses or {"": Use("", "", 1)}).items():
            alike = key, kind_of(review.entry.problem), review.entry.measurement.timing, review.entry.measurement.card
            workload = found.setdefault(alike, Workload(use.network, []))
            workload.layers.append(ReviewedLayer(review, use.layer, use.repeats))
    return sorted(found.values(), key=lambda workload: -workload.time_us)


def review_tables(paths: Iterable[Path]) -> list[list[Review]]:
    tables = read_tables(paths)
    return _by_device(Review(table.device, entry) for table in tables for entry in table.entries.values())


def review_store(store: Store) -> list[list[Review]]:
    return _by_device(
        Review(study.device, study.winner, study.trials, study.uses) for study in store.studies() if study.winner
    )


def roofs(reviews: Sequence[Review]) -> dict[str, tuple[list[float], list[float]]]:
    """Returns each dtype's roofline, as intensities that span those of the entries and the peak TFLOP/s at each."""
    device, intensities = reviews[0].device, [review.intensity for review in reviews]
    span = np.geomspace(min(intensities) / 2, max(intensities) * 2, _POINTS_ON_A_ROOF).tolist()
    dtypes = sorted({review.entry.problem.dtype for review in reviews})
    return {dtype: (span, [roofline.ceiling(device, dtype, intensity) for intensity in span]) for dtype in dtypes}


def _by_device(reviews: Iterable[Review]) -> list[list[Review]]:
    """Groups the reviews by device. Devices with measurements come first."""
    in_order = sorted(reviews, key=lambda review: review.entry.problem.sort_key())
    by_name = grouped(in_order, lambda review: review.device.name)
    return sorted(by_name.values(), key=lambda own: not any(review.entry.measured for review in own))
