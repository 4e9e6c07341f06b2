"""Takes a model to a table that `enable` serves: it traces, searches, compares with PyTorch, and exports."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import torch

from convtune.backends.discovery import Target, cpu_target, resolve
from convtune.commands.export import check_destination, export
from convtune.commands.search import entries_of, note_layers, search_with_progress
from convtune.commands.terminal import notice, progress_bar
from convtune.costmodel import best_config
from convtune.devices import check_fits
from convtune.errors import ConvtuneError, DeviceBusy, InputError, KernelError
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tables.entry import Entry
from convtune.torch import override
from convtune.torch.benchmark import baseline_name, compare, device_of, settings_for
from convtune.torch.in_model import baseline_in_model, compare_in_model
from convtune.torch.summary import LayerRow, Summary
from convtune.torch.tracing import PartitionCall, TracedConv, trace
from convtune.torch.variants import is_routable
from convtune.tuning.records import Settings
from convtune.tuning.revalidation import with_untuned_config
from convtune.tuning.store import Store, Winner
from convtune.tuning.workers.evaluator import timing_env_of
from convtune.tuning.workers.local import LocalEvaluator
from convtune.util.grouping import grouped
from convtune.workloads import Job

Results = dict[Problem, Entry | str]  # A string says why there is no entry.
_DISTURBED = "other work disturbed its timing; run this again"
_NO_CALL = "PyTorch has no such call"


def tune(
    model: Callable[..., Any], example: Any, tables: override.PathLike = "tables", trials: int = 16, train: bool = False
) -> Summary:
    """Tunes the convolutions that the model runs on the example, for `enable` or a frozen model to serve.

    `example` is a tensor, a tuple of arguments or a dict of keywords. `train` adds the backward pass. The winners
    replace those in the folder `tables`. Trials are stored as they end, so the same call resumes after Ctrl-C.
    """
    if not isinstance(trials, int) or trials < 1:
        raise InputError(f"trials must be a whole number, 1 or more, not {trials!r}")
    check_destination(folder := Path(tables))
    traced, partition_calls = trace(model, example, train)
    if not traced:
        raise InputError(
            "the model ran no convolution through PyTorch's operator, so there is nothing to tune. "
            "A traced model, or one frozen by a compiler, goes around it: give the model that it was made from"
        )
    if train and all(conv.part == "output" for conv in traced):
        notice(
            "warning: no gradient reached a convolution, so only the forward pass is tuned; return a loss or a tensor"
        )
    store = Store(os.environ.get("CONVTUNE_STORAGE"))
    settings = Settings.choosing((), None, measured=True, trials=trials)
    rows: dict[TracedConv, LayerRow] = {}
    for device in dict.fromkeys(conv.site.device for conv in traced if conv.site):
        here = [conv for conv in traced if conv.site and conv.site.device == device]
        target = cpu_target(torch.get_num_threads()) if device.type == "cpu" else resolve(str(device))[0]
        winners = _searched(list(_by_problem(here)), target, settings, store)
        in_model = _compared_in_model(winners, partition_calls, target, settings, store) if device.type == "cpu" else {}
        others = {problem: result for problem, result in winners.items() if problem not in in_model}
        results = in_model | _compared(others, _by_problem(here), device, target, settings, store)
        note_layers(store, timing_env_of(target), _name_of(model), _jobs(here, traced, winners))
        _export(winners, results, target, folder)
        for conv in here:
            is_ours_by_default = conv.fused is not None and not _why_not(conv.problem, target)
            rows[conv] = LayerRow.of(conv, traced[conv], results, is_ours_by_default)
    summary = Summary([rows.get(conv) or LayerRow.of(conv, count, {}) for conv, count in traced.items()])
    summary.print()
    return summary


def _by_problem(traced: list[TracedConv]) -> dict[Problem, TracedConv]:
    """Where layers share a problem, the first stands for them all."""
    return {problem: convs[0] for problem, convs in grouped(traced, lambda conv: conv.problem).items()}


def _name_of(model: Callable[..., Any]) -> str:
    return model._get_name() if isinstance(model, torch.nn.Module) else getattr(model, "__name__", "a model")


def _jobs(traced: list[TracedConv], calls: Mapping[TracedConv, int], results: Results) -> list[Job]:
    return [
        Job(problem, (convs[0].layer,), sum(calls[conv] for conv in convs))
        for problem, convs in grouped(traced, lambda conv: conv.problem).items()
        if isinstance(results[problem], Entry)
    ]


def compare_jobs(
    jobs: Sequence[Job], winners: Results, target: Target, settings: Settings, store: Store
) -> tuple[Results, Summary]:
    """Compares the winners of an exported model with PyTorch, when only its problems are known."""
    results, device = dict(winners), device_of(target)
    for dtype in dict.fromkeys(problem.dtype for problem in results):
        with settings_for(target, dtype):
            alike = {
                problem: result if isinstance(result, str) or is_routable(problem, device) else _NO_CALL
                for problem, result in winners.items()
                if problem.dtype == dtype
            }
            results |= _compared(alike, {}, device, target, settings, store)
    return results, Summary([row for job in jobs for row in LayerRow.of_job(job, results)])


def _compared(
    winners: Results,
    traced: Mapping[Problem, TracedConv],
    device: torch.device,
    target: Target,
    settings: Settings,
    store: Store,
) -> Results:
    """Each comparison is stored as it ends, and is not repeated with the same baseline. A disturbed one is left out."""
    results, due = dict(winners), {}
    for problem, entry in winners.items():
        if not isinstance(entry, Entry):
            continue
        if not entry.measured:
            results[problem] = _DISTURBED
        elif not entry.comparison or entry.comparison.baseline != baseline_name(device) or entry.loses_to_untuned:
            due[problem] = entry
    with progress_bar() as bar, closing(LocalEvaluator([target])) as evaluator:
        if due and bar.disable:
            notice(f"comparing {len(due)} with PyTorch")
        for problem in bar.track(due, description="comparing with PyTorch"):
            try:
                entry = compare(due[problem], device, traced.get(problem))
                results[problem] = _kept(entry, best_config(problem, target.device), evaluator, settings, store)
            except (DeviceBusy, InputError, KernelError) as error:
                results[problem] = _reason_for(error)
    return results


def _compared_in_model(
    winners: Results, calls: Sequence[PartitionCall], target: Target, settings: Settings, store: Store
) -> Results:
    """Returns the results of a frozen model's layers on a CPU. They are timed together, if any has no comparison."""
    entries = {key: entry for key, entry in winners.items() if key.prepared and isinstance(entry, Entry)}
    measured = {problem: entry for problem, entry in entries.items() if entry.measured}
    results: Results = {
        problem: entry
        for problem, entry in measured.items()
        if entry.comparison and entry.comparison.baseline == baseline_in_model()
    }
    if not (due := [problem for problem in measured if problem not in results]):
        return results
    notice(f"comparing {len(due)} with PyTorch, within the model")
    try:
        compared = compare_in_model(calls, entries, target.device)
    except DeviceBusy:
        return results | dict.fromkeys(due, _DISTURBED)
    with closing(LocalEvaluator([target])) as evaluator:
        for problem in filter(compared.__contains__, due):
            try:
                results[problem] = _kept(*compared[problem], evaluator, settings, store)
            except (DeviceBusy, InputError, KernelError) as error:
                results[problem] = _reason_for(error)
    return results


def _kept(winner: Entry, untuned: Config, evaluator: LocalEvaluator, settings: Settings, store: Store) -> Entry:
    """Stores the winner with its new comparison, or the untuned config in its place if that was faster."""
    gives_way = winner.loses_to_untuned and untuned != winner.config and settings.admits(untuned)
    entry = with_untuned_config(winner, untuned, evaluator) if gives_way else winner
    store.amend(evaluator.env, winner.config, entry)
    return entry


def _reason_for(error: ConvtuneError) -> str:
    return _DISTURBED if isinstance(error, DeviceBusy) else str(error)


def _searched(problems: list[Problem], target: Target, settings: Settings, store: Store) -> Results:
    results: Results = {problem: reason for problem in problems if (reason := _why_not(problem, target))}
    if problems := [problem for problem in problems if problem not in results]:
        results |= entries_of(search_with_progress(problems, settings, LocalEvaluator([target]), store))
    return results


def _why_not(problem: Problem, target: Target) -> str | None:
    if target.device.kernel_dtype(problem.dtype) != problem.dtype:
        return f"no {problem.dtype} kernels here"
    try:
        check_fits(problem, target.device)
    except ConvtuneError as error:
        return str(error)
    return None


def _export(winners: Results, results: Results, target: Target, folder: Path) -> None:
    """A winner that was compared replaces the table's entry. Any other must beat it, as in any export."""
    compared = [entry for entry in results.values() if isinstance(entry, Entry)]
    others = [entry for key, entry in winners.items() if isinstance(entry, Entry) and isinstance(results[key], str)]
    for entries, replace in (others, False), (compared, True):
        listed = [Winner(target.device, entry) for entry in entries]
        for merged in export(listed, folder, "yaml", replace=replace):
            notice(f"wrote {merged.path}")
            override.prefer(merged.table)
