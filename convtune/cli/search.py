"""convtune search"""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from convtune.cli import choosing
from convtune.cli.commands import BAD_INPUT, FAILED
from convtune.cli.display import (
    counted,
    microseconds,
    notice,
    op_text,
    print_json,
    print_left_out,
    print_table,
    progress_bar,
    short_config,
)
from convtune.errors import IllegalConfig
from convtune.problem import Problem
from convtune.shapes import Job, Selection
from convtune.tuning.campaign import Outcome, run_campaign
from convtune.tuning.evaluator import Evaluator
from convtune.tuning.machines import open_evaluators
from convtune.tuning.records import Settings, Trial
from convtune.tuning.results import JobResult, count_dropped, totals
from convtune.tuning.store import Store


def run(
    device: str | None,
    kernels: tuple[str, ...],
    space: Path | None,
    storage: str | None,
    scheduler: str | None,
    trial_timeout: float | None,
    as_json: bool,
    **others: Any,
) -> int:
    limits = {name: others.pop(name) for name in ("trials", "timeout", "sampler", "seed", "fresh")}
    selection = Selection(**others)
    listing = selection.listing(choosing.skipped)
    if not scheduler:
        choosing.remark_on_predictions(device)
    store = Store(storage)
    results: list[JobResult] = []
    with open_evaluators(device, scheduler, trial_timeout) as evaluators:
        for evaluator in evaluators:
            basis = evaluator.basis
            settings = Settings.choosing(kernels, space, basis.card is not None, **limits)
            jobs = selection.jobs_on(listing.layers, basis.device)
            outcomes = _search(jobs, settings, evaluator, store)
            results += [JobResult(job, basis.device, outcomes[job.problem]) for job in jobs]
    rows = [result.to_fields() for result in results]
    if as_json:
        print_json({"results": rows, "totals": totals(results), "skipped": listing.left_out})
    elif any(result.outcome.entry for result in results):
        _print_results(rows, totals(results))
        print_left_out(listing.left_out)
        notice("Next: convtune export tables")
    failures = [result.outcome.failure for result in results]
    if all(isinstance(failure, IllegalConfig) for failure in failures):
        return BAD_INPUT
    return FAILED if any(failures) else 0


def _search(jobs: list[Job], settings: Settings, evaluator: Evaluator, store: Store) -> dict[Problem, Outcome]:
    outcomes, basis = {}, evaluator.basis
    with progress_bar() as bar:
        task = bar.add_task(f"{basis.device.name}, {basis.timing}", total=len(jobs))

        def on_trial(problem: Problem, trial: Trial) -> None:
            if trial.failure:
                notice(f"trial failed: {problem} with {trial.config}: {trial.failure}")
            elif trial.time_us:
                bar.update(task, description=f"{problem}: {microseconds(trial.time_us)} us {basis.timing}")

        with closing(run_campaign([job.problem for job in jobs], settings, evaluator, store, on_trial)) as campaign:
            for outcome in campaign:
                outcomes[outcome.problem] = outcome
                bar.advance(task)
                if isinstance(outcome.failure, IllegalConfig):
                    notice(f"error: {outcome.failure}")
                elif outcome.failure:
                    notice(f"error: {outcome.problem}: {outcome.failure}")
                elif bar.disable and not outcome.resumed:
                    notice(f"[{len(outcomes)}/{len(jobs)}] {outcome.problem}")
    _remark_on(list(outcomes.values()), store)
    return outcomes


def _remark_on(outcomes: list[Outcome], store: Store) -> None:
    for kernel, count in count_dropped(outcomes).items():
        notice(f"warning: {kernel} kept failing, so it was dropped from the search of {counted(count, 'problem')}")
    for outcome in outcomes:
        if outcome.entry and outcome.entry.disturbed:
            notice(
                f"warning: other work disturbed every timing of {outcome.problem}, so its time is unsound; "
                "the same command measures it anew"
            )
    if resumed := sum(outcome.resumed for outcome in outcomes):
        already = f"{counted(resumed, 'problem')} already tuned in {store.label}"
        notice(f"{already}; more --trials would go on, and --fresh would start again.")


def _print_results(rows: list[dict[str, Any]], sums: list[dict[str, Any]]) -> None:
    columns: dict[str, Callable[[dict[str, Any]], object]] = {
        "layer": lambda row: row["name"],
        "shape": lambda row: row["shape"],
        "op": op_text,
        "dtype": lambda row: row["dtype"],
        "device": lambda row: row["device"],
        ">count": lambda row: row["count"],
        "tiling": lambda row: short_config(row["config"]),
        ">us": lambda row: microseconds(row["time_us"]),
        ">TFLOP/s": lambda row: f"{row['tflops']:.3g}",
        ">roofline": lambda row: f"{row['roofline']:.0%}",
        "timing": lambda row: "measured, disturbed" if row["disturbed"] else row["timing"],
    }
    tuned = [row for row in rows if "error" not in row]
    for name in ("dtype", "device"):  # the totals say what all rows have in common
        if len({row[name] for row in tuned}) == 1:
            del columns[name]
    if not any(row["name"] for row in tuned):
        del columns["layer"]
    if all(row["count"] == 1 for row in tuned):
        del columns[">count"]
    print_table(list(columns), [[cell(row) for cell in columns.values()] for row in tuned])
    print()
    for total in sums:
        what = f"{op_text(total)}, {total['dtype']}, batch {total['batch']}, {counted(total['layers'], 'layer')}"
        print(f"total for {what}: {microseconds(total['time_us'])} us {total['timing']} on {total['device']}")
    if failed := len(rows) - len(tuned):
        print(f"{counted(failed, 'problem')} failed, and the totals leave that out")
