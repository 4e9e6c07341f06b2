"""The figures of `convtune report`, for the entries of some tables or the winners of a store."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from convtune.devices import Device
from convtune.model import roofline
from convtune.tables.entry import Doubt, Entry
from convtune.tables.table import read_table, table_files
from convtune.tuning.records import Trial
from convtune.tuning.store import Store

_POINTS_ON_A_ROOF = 200


class Review(NamedTuple):
    """Of one entry, with the trials that found it if they are known."""

    device: Device
    entry: Entry
    trials: Sequence[Trial] = ()

    @property
    def doubt(self) -> Doubt | None:
        return self.entry.doubt(self.device)

    @property
    def is_telling(self) -> bool:
        """Whether its time says anything of its tiling."""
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
        """After each trial, the best time so far over the final best. None until one has worked."""
        best = list(itertools.accumulate((trial.time_us or math.inf for trial in self.trials), min))
        return [time / best[-1] if time < math.inf else None for time in best]


def review_tables(paths: Iterable[Path]) -> list[list[Review]]:
    """A list for each device."""
    tables = map(read_table, table_files(paths))
    return _by_device(Review(table.device, entry) for table in tables for entry in table.entries.values())


def review_store(store: Store) -> list[list[Review]]:
    """A list for each device."""
    return _by_device(Review(each.device, each.entry, store.load_named(each.study).trials) for each in store.winners())


def roofs(reviews: Sequence[Review]) -> dict[str, tuple[list[float], list[float]]]:
    """For each dtype of one device's entries: intensities that span theirs, and the most TFLOP/s at each."""
    device, intensities = reviews[0].device, [each.intensity for each in reviews]
    span = np.geomspace(min(intensities) / 2, max(intensities) * 2, _POINTS_ON_A_ROOF).tolist()
    dtypes = sorted({each.entry.problem.dtype for each in reviews})
    return {dtype: (span, [roofline.ceiling(device, dtype, each) for each in span]) for dtype in dtypes}


def _by_device(reviews: Iterable[Review]) -> list[list[Review]]:
    by_name: defaultdict[str, list[Review]] = defaultdict(list)
    for review in sorted(reviews, key=lambda each: each.entry.problem.sort_key()):
        by_name[review.device.name].append(review)
    return list(by_name.values())
