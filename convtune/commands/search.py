"""Runs a campaign of searches with its progress and warnings, and adds up its results for a network."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing
from typing import Any, NamedTuple

from convtune.commands.report import Review, ReviewedLayer, Workload, kind_of
from convtune.commands.terminal import counted, microseconds, notice, progress_bar
from convtune.costmodel.roofline import roofline_share, tflops
from convtune.devices import Device
from convtune.errors import IllegalConfig
from convtune.problem import Problem, Variant
from convtune.tables.entry import Entry
from convtune.tuning.campaign import Outcome, run_campaign
from convtune.tuning.records import Settings, Trial, Use
from convtune.tuning.store import Store
from convtune.tuning.workers.evaluator import Evaluator, TimingEnv
from convtune.util.grouping import grouped
from convtune.workloads import Job


def search_with_progress(
    problems: list[Problem], settings: Settings, evaluator: Evaluator, store: Store
) -> dict[Problem, Outcome]:
    outcomes, env = {}, evaluator.env
    with progress_bar() as bar:
        task = bar.add_task(f"{env.device.name}, {env.timing}", total=len(problems))

        def on_trial(problem: Problem, trial: Trial) -> None:
            if trial.failure:
                notice(f"trial failed: {problem} with {trial.config}: {trial.failure}")
            elif trial.time_us:
                bar.update(task, description=f"{problem}: {microseconds(trial.time_us)} us {env.timing}")

        with closing(run_campaign(problems, settings, evaluator, store, on_trial)) as campaign:
            for outcome in campaign:
                outcomes[outcome.problem] = outcome
                bar.advance(task)
                if isinstance(outcome.failure, IllegalConfig):
                    notice(f"error: {outcome.failure}")
                elif outcome.failure:
                    notice(f"error: {outcome.problem}: {outcome.failure}")
                elif bar.disable and not outcome.resumed:
                    notice(f"[{len(outcomes)}/{len(problems)}] {outcome.problem}")
    _remark_on(list(outcomes.values()), env, store)
    return outcomes


def _remark_on(outcomes: list[Outcome], env: TimingEnv, store: Store) -> None:
    for kernel, count in Counter(kernel for outcome in outcomes for kernel in outcome.dropped).items():
        notice(f"warning: {kernel} kept failing, so it was dropped from the search of {counted(count, 'problem')}")
    for outcome in outcomes:
        if outcome.entry and outcome.entry.measurement.timing != env.timing:
            notice(
                f"warning: other work disturbed every timing of {outcome.problem}, so the cost model chose its winner, "
                "and its time is predicted; the same command measures it"
            )
    if resumed := sum(outcome.resumed for outcome in outcomes):
        already = f"{counted(resumed, 'problem')} already tuned in {store.label}"
        notice(f"{already}; more trials would go on, and `search --fresh` would start again.")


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
    """Sums the layers' times, with their counts, for each way of running the network."""
    keys = ("device", "op", "dtype", *Variant._fields, "batch", "timing")
    alike: defaultdict[tuple[Any, ...], Workload] = defaultdict(lambda: Workload("", []))
    for result in results:
        if entry := result.outcome.entry:
            row, layer = result.to_fields(), ReviewedLayer(Review(result.device, entry), repeats=result.job.repeats)
            alike[tuple((key, row[key]) for key in keys if key in row)].layers.append(layer)
    return [
        {
            **dict(values),
            "layers": workload.layer_count,
            "time_us": round(workload.time_us, 2),
            "gain_over_untuned": gain._asdict() if (gain := workload.gain_over_untuned) else None,
        }
        for values, workload in alike.items()
    ]


def entries_of(outcomes: Mapping[Problem, Outcome]) -> dict[Problem, Entry | str]:
    """Returns each problem's winner, or why it has none."""
    return {problem: outcome.entry or "its search failed" for problem, outcome in outcomes.items()}


def note_layers(store: Store, env: TimingEnv, network: str, jobs: Iterable[Job]) -> None:
    """Stores the layers' names and counts for the report. A file whose layers have changed is another workload."""
    for group in grouped(jobs, lambda job: kind_of(job.problem)).values():
        if len(group) > 1 or group[0].names or group[0].repeats > 1:
            key = hashlib.sha256(repr(sorted((str(job.problem), job.repeats) for job in group)).encode()).hexdigest()
            for problem, names, repeats in group:
                store.note_use(problem, env, key[:12], Use(network, names[0] if names else "", repeats))
