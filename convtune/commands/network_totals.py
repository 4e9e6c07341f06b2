"""A workload: the layers of one network, run in one way. What its totals and gains are, for `search` and the report."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from convtune.problem import Problem
from convtune.tables.entry import Entry
from convtune.tuning.records import TimingEnv, Use
from convtune.tuning.store import Store
from convtune.workloads import Job


class Gain(NamedTuple):
    ratio: float  # another's time over ours
    layers: int  # that it is known for


def kind_of(problem: Problem) -> tuple[object, ...]:
    """What the layers of a workload have in common. Their epilogues may differ."""
    return problem.op, problem.dtype, problem.layout, problem.out_dtype, problem.prepared, problem.shape.batch


def note_layers(store: Store, env: TimingEnv, network: str, jobs: Iterable[Job]) -> None:
    """So that a report can name them and add them up. A file whose layers have changed is another workload."""
    by_kind: defaultdict[object, list[Job]] = defaultdict(list)
    for job in jobs:
        by_kind[kind_of(job.problem)].append(job)
    for group in by_kind.values():
        if len(group) > 1 or group[0].names or group[0].repeats > 1:
            key = hashlib.sha256(repr(sorted((str(job.problem), job.repeats) for job in group)).encode()).hexdigest()
            for problem, names, repeats in group:
                store.note_use(problem, env, key[:12], Use(network, names[0] if names else "", repeats))


def gain_over_untuned(layers: Sequence[tuple[Entry, int]]) -> Gain | None:
    """Each entry comes with the count of its layers."""
    gains = ((entry.gain_over_untuned, entry.time_us, count) for entry, count in layers)
    return _gain([(gain * time, time, count) for gain, time, count in gains if gain])


def gain_over_baseline(layers: Sequence[tuple[Entry, int]]) -> Gain | None:
    compared = ((entry.sound_comparison, count) for entry, count in layers)
    return _gain([(times.baseline_us, times.tuned_us, count) for times, count in compared if times])


def _gain(times: list[tuple[float, float, int]]) -> Gain | None:
    if not times:
        return None
    theirs, ours = (sum(each[side] * each[2] for each in times) for side in (0, 1))
    return Gain(theirs / ours, sum(count for _, _, count in times))
