"""Runs `convtune search` and prints its results."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from convtune.backends.discovery import locate, resolve
from convtune.cli.options import BAD_INPUT, FAILED
from convtune.commands.choice import jobs_on
from convtune.commands.search import JobResult, entries_of, note_layers, search_with_progress, totals
from convtune.commands.terminal import (
    counted,
    gain_in_words,
    microseconds,
    notice,
    op_text,
    print_json,
    print_left_out,
    print_table,
    short_config,
    skipped,
)
from convtune.errors import IllegalConfig, Unavailable
from convtune.problem import Problem
from convtune.tables.entry import Entry
from convtune.tuning.campaign import Outcome
from convtune.tuning.records import Settings
from convtune.tuning.store import Store
from convtune.tuning.workers.cluster import open_evaluators
from convtune.tuning.workers.evaluator import TimingEnv
from convtune.workloads import Job, Selection

if TYPE_CHECKING:
    from convtune.torch.summary import Summary


def run_search(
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
    listing = selection.listing(skipped)
    if not scheduler:
        _remark_on_predictions(device)
    store = Store(storage)
    results: list[JobResult] = []
    summaries: list[Summary] = []
    with open_evaluators(device, scheduler, trial_timeout) as evaluators:
        for evaluator in evaluators:
            env = evaluator.env
            settings = Settings.choosing(kernels, space, env.card is not None, **limits)
            jobs = jobs_on(selection, listing.layers, env.device)
            outcomes = search_with_progress([job.problem for job in jobs], settings, evaluator, store)
            note_layers(store, env, " ".join(selection.sources), (job for job in jobs if outcomes[job.problem].entry))
            if listing.from_pytorch and env.card and not scheduler:
                summaries += _compare_with_pytorch(jobs, outcomes, env, device, settings, store)
            results += [JobResult(job, env.device, outcomes[job.problem]) for job in jobs]
    rows = [result.to_fields() for result in results]
    if as_json:
        compared = {"against_pytorch": [summary.to_fields() for summary in summaries]} if summaries else {}
        print_json({"results": rows, "totals": totals(results), "skipped": listing.left_out, **compared})
    elif any(result.outcome.entry for result in results):
        for summary in summaries:
            summary.print()
        if not summaries:
            _print_results(rows, totals(results))
        print_left_out(listing.left_out)
        notice("Next: convtune export tables")
    failures = [result.outcome.failure for result in results]
    if all(isinstance(failure, IllegalConfig) for failure in failures):
        return BAD_INPUT
    return FAILED if any(failures) else 0


def _remark_on_predictions(device: str | None) -> None:
    first = resolve(device)[0]
    if first.place is None and device is None:
        notice(f"No GPU was found, so times are predicted for {first.device.name}, not measured.")
    elif first.place is None and (place := locate(first.device).place):
        notice(f"Times are predicted. This machine has that card: --device {place} measures on it.")


def _compare_with_pytorch(
    jobs: list[Job],
    outcomes: dict[Problem, Outcome],
    env: TimingEnv,
    device: str | None,
    settings: Settings,
    store: Store,
) -> list["Summary"]:
    """Adds the comparisons to the outcomes. There is no summary if PyTorch cannot take part."""
    target = next(target for target in resolve(device) if target.device == env.device)
    try:
        from convtune.torch.tuning import compare_jobs

        results, summary = compare_jobs(jobs, entries_of(outcomes), target, settings, store)
    except (ImportError, Unavailable) as error:
        notice(f"warning: the winners were not compared with PyTorch: {error}")
        return []
    outcomes |= {key: outcomes[key]._replace(entry=entry) for key, entry in results.items() if isinstance(entry, Entry)}
    return [summary]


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
    for name in ("dtype", "device"):  # The totals say what all rows have in common.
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
        if gain := total["gain_over_untuned"]:
            ratio = gain_in_words((gain["ratio"], gain["layers"]), total["layers"])
            print(f"  gain over untuned, the cost model's own choice: {ratio}, {total['timing']}")
    if failed := len(rows) - len(tuned):
        print(f"{counted(failed, 'problem')} failed, and the totals leave that out")
