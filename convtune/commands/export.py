"""Writes the store's winners into tables on disk."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from convtune.backends.discovery import meant_by
from convtune.commands.terminal import notice
from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError, KernelError, Unavailable
from convtune.problem import Problem
from convtune.tables.bundle import check_not_bundle
from convtune.tables.entry import Entry
from convtune.tables.merge import Merged, MergeDecision, merge_into
from convtune.tables.table import Table, read_table
from convtune.tables.writing import update
from convtune.tuning.revalidation import revalidated, same_code
from convtune.tuning.store import Winner
from convtune.tuning.workers.evaluator import Evaluator, side_by_side
from convtune.tuning.workers.local import evaluator_here
from convtune.util.grouping import grouped


def check_destination(folder: Path) -> None:
    check_not_bundle(folder)
    if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in (".yaml", ".yml", ".json", ".py")):
        raise InputError(f"the destination is a folder, which gets a file for each device; {folder} looks like a file")


def choose_winners(winners: Iterable[Winner], wanted: Callable[[Problem], bool], device: str | None) -> list[Winner]:
    chosen = [winner for winner in winners if wanted(winner.entry.problem)]
    if device is None:
        return chosen
    devices = meant_by(device, [winner.device for winner in chosen])
    return [winner for winner in chosen if winner.device in devices]


def export(winners: Iterable[Winner], folder: Path, format_name: str, *, replace: bool = False) -> Iterator[Merged]:
    """Merges each device's winners into its table, and yields the table once it is written."""
    for name, own in sorted(grouped(winners, lambda winner: winner.device.name).items()):
        plain = folder / f"{name}.yaml"
        file = plain.with_suffix(".json") if format_name == "json" else plain
        # A Python module cannot be read back, so it has a table beside it.
        module = folder / (re.sub(r"\W|^(?=\d)", "_", name) + ".py") if format_name == "python" else None
        # Revalidating is slow, so it is done before the lock is taken.
        there = next((read_table(source).entries for source in (file, plain) if source.exists()), {})
        if entries := list(_usable(own, there)):
            # The table's own entry must not lose only because its rival has just been revalidated.
            rivals = [] if replace else [there[entry.problem] for entry in entries if entry.problem in there]
            merge = partial(_merge, entries, _up_to_date(rivals, device := own[0].device, {}), device, replace)
            yield Merged(module or file, *update(file, merge, device=device, seed=plain, module=module))


def _merge(
    entries: list[Entry], rivals: dict[Entry, Entry | str], device: Device, replace: bool, table: Table
) -> list[MergeDecision]:
    for old, new in rivals.items():
        if isinstance(new, Entry) and table.entries.get(old.problem) == old:
            table.entries[old.problem] = new
    decisions = merge_into(table, entries, replace=replace)
    if any(decision.outcome in ("added", "replaced") for decision in decisions):
        table.device = device
    return decisions


def _usable(winners: list[Winner], there: dict[Problem, Entry]) -> Iterator[Entry]:
    for tuned_for, own in grouped(winners, lambda winner: winner.device).items():
        for entry, outcome in _up_to_date([winner.entry for winner in own], tuned_for, there).items():
            if isinstance(outcome, Entry):
                yield outcome
            else:
                notice(f"left out: the kernel of {entry.problem} has changed since it was tuned, and {outcome}")


def _up_to_date(entries: Sequence[Entry], device: Device, there: dict[Problem, Entry]) -> dict[Entry, Entry | str]:
    """Gives each entry as it is today, or why it is of no use. What the table has validated is not run again."""
    outcomes: dict[Entry, Entry | str] = {entry: entry for entry in entries}
    due = [entry for entry in outcomes if _is_due(entry, device, there.get(entry.problem))]
    if not due:
        return outcomes
    notice(f"bringing {len(due)} of the entries for {device.name} up to today's code")
    by_problem = grouped(due, lambda entry: entry.problem)

    def revalidate(problem: Problem) -> dict[Entry, Entry | str]:
        return {entry: _revalidate(entry, there.get(problem), evaluator) for entry in by_problem[problem]}

    try:
        evaluator = evaluator_here(device)
        for revalidations in side_by_side(revalidate, by_problem, evaluator):
            outcomes |= revalidations
    except Unavailable as error:
        outcomes |= {entry: f"it cannot be revalidated: {error}" for entry in due if entry.is_stale(device)}
    return outcomes


def _is_due(entry: Entry, device: Device, rival: Entry | None) -> bool:
    """True if the entry must be revalidated. Only today's model can tell which of two predictions is outdated."""
    if rival and not entry.measured and not rival.measured and rival.config == entry.config:
        return rival.time_us != entry.time_us or entry.is_stale(device)
    return entry.is_stale(device)


def _revalidate(entry: Entry, rival: Entry | None, evaluator: Evaluator) -> Entry | str:
    env, device = evaluator.env, evaluator.env.device
    try:
        plan = entry.config.plan(entry.problem, device)
        resources = evaluator.compile(entry.problem, entry.config)
        if same_code(entry, plan, resources):
            return revalidated(entry, env, plan, resources)
        if rival and rival.config == entry.config and same_code(rival, plan, resources):
            return revalidated(entry, env, plan, resources, rival.validation.backend)
        return revalidated(entry, env, plan, resources, evaluator.validate(entry.problem, entry.config))
    except IllegalConfig:
        return f"its config is now illegal: {entry.config.why_illegal(entry.problem, device)}; search it again"
    except KernelError as error:
        return f"it now fails: {error}; search it again"
