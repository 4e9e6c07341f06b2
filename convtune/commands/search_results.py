"""A campaign's outcomes as plain data, layer by layer and in total."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from convtune.commands.network_totals import gain_over_untuned
from convtune.costmodel.roofline import roofline_share, tflops
from convtune.devices import Device
from convtune.problem import Problem, Variant
from convtune.tables.entry import Entry
from convtune.tuning.campaign import Outcome
from convtune.workloads import Job


class JobResult(NamedTuple):
    job: Job
    device: Device
    outcome: Outcome

    def to_fields(self) -> dict[str, Any]:
        job, problem, entry = self.job, self.job.problem, self.outcome.entry
        head = {"name": job.names[0] if job.names else "", "count": job.repeats, "device": self.device.name}
        if entry is None:
            return {**head, **problem.to_fields(), "error": str(self.outcome.failure)}
        return {
            **head,
            **entry.to_fields(),
            "tflops": tflops(problem, entry.time_us),
            "roofline": roofline_share(problem, self.device, entry.time_us),
            "batch": problem.shape.batch,
            "disturbed": entry.measurement.disturbed,
        }


def totals(results: list[JobResult]) -> list[dict[str, Any]]:
    """Over the layers, with their counts, for each way of running the network."""
    keys = ("device", "op", "dtype", *Variant._fields, "batch", "timing")
    alike: defaultdict[tuple[Any, ...], list[tuple[Entry, int]]] = defaultdict(list)
    for result in results:
        if entry := result.outcome.entry:
            row = result.to_fields()
            alike[tuple((key, row[key]) for key in keys if key in row)].append((entry, result.job.repeats))
    return [
        {
            **dict(values),
            "layers": sum(count for _, count in layers),
            "time_us": round(sum(count * entry.time_us for entry, count in layers), 2),
            "gain_over_untuned": gain._asdict() if (gain := gain_over_untuned(layers)) else None,
        }
        for values, layers in alike.items()
    ]


def entries_of(outcomes: Mapping[Problem, Outcome]) -> dict[Problem, Entry | str]:
    """Each problem's winner, or why it has none."""
    return {problem: outcome.entry or "its search failed" for problem, outcome in outcomes.items()}


def count_dropped(outcomes: list[Outcome]) -> Counter[str]:
    """For each family that kept failing, the problems whose search went on without it."""
    return Counter(kernel for outcome in outcomes for kernel in outcome.dropped)
