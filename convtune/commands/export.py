"""From the store's winners to tables on disk."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from convtune.backends.discovery import meant_by
from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError, KernelError, Unavailable
from convtune.problem import Problem
from convtune.tables.bundle import check_not_bundle
from convtune.tables.entry import Entry
from convtune.tables.merge import Merged, MergeDecision, merge_into
from convtune.tables.table import Table, read_table
from convtune.tables.writing import FORMATS, update
from convtune.tuning.revalidation import revalidated, revisit, same_code
from convtune.tuning.store import Winner
from convtune.tuning.workers.evaluator import Evaluator, EvaluatorFor
from convtune.tuning.workers.local import evaluator_here

Notify = Callable[[str], object]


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


def export(
    winners: Iterable[Winner],
    folder: Path,
    format_name: str,
    notify: Notify,
    *,
    replace: bool = False,
    evaluator_for: EvaluatorFor = evaluator_here,
) -> Iterator[Merged]:
    """Each device's table, merged with the one that is there, once it is written."""
    exporter = _Exporter(folder, format_name, notify, replace, evaluator_for)
    by_device: defaultdict[str, list[Winner]] = defaultdict(list)
    for winner in winners:
        by_device[winner.device.name].append(winner)
    for _, own in sorted(by_device.items()):
        if merged := exporter.write(own):
            yield merged


@dataclass(frozen=True)
class _Exporter:
    folder: Path
    format_name: str
    notify: Notify
    replace: bool
    evaluator_for: EvaluatorFor

    def write(self, winners: list[Winner]) -> Merged | None:
        """One device's. A Python module cannot be read back, so it has a table beside it."""
        device = winners[0].device
        path, plain = (self.folder / FORMATS[name].file_name(device.name) for name in (self.format_name, "yaml"))
        file = path if self.format_name == "json" else plain
        # Revalidating is slow, so it is done before the lock is taken.
        there = next((read_table(each).entries for each in (file, plain) if each.exists()), {})
        if not (entries := list(self._usable(winners, there))):
            return None
        # The table's own entry must not lose only because its rival has just been revalidated.
        rivals = [] if self.replace else [there[entry.problem] for entry in entries if entry.problem in there]
        revalidated_rivals = self._up_to_date(rivals, device, {})

        def merge(table: Table) -> list[MergeDecision]:
            for old, new in revalidated_rivals.items():
                if isinstance(new, Entry) and table.entries.get(old.problem) == old:
                    table.entries[old.problem] = new
            decisions = merge_into(table, entries, replace=self.replace)
            if any(decision.outcome in ("added", "replaced") for decision in decisions):
                table.device = device
            return decisions

        module = path if self.format_name == "python" else None
        return Merged(path, *update(file, merge, device=device, seed=plain, module=module))

    def _usable(self, winners: list[Winner], there: dict[Problem, Entry]) -> Iterator[Entry]:
        for tuned_for in dict.fromkeys(winner.device for winner in winners):
            stored = [winner.entry for winner in winners if winner.device == tuned_for]
            for entry, outcome in self._up_to_date(stored, tuned_for, there).items():
                if isinstance(outcome, Entry):
                    yield outcome
                else:
                    self.notify(
                        f"left out: the kernel of {entry.problem} has changed since it was tuned, and {outcome}"
                    )

    def _up_to_date(
        self, entries: Sequence[Entry], device: Device, there: dict[Problem, Entry]
    ) -> dict[Entry, Entry | str]:
        """What each entry is today, or why it is of no use. What the table `there` has validated is not run again."""
        outcomes: dict[Entry, Entry | str] = {entry: entry for entry in entries}
        due = [entry for entry in outcomes if _is_due(entry, device, there.get(entry.problem))]
        if not due:
            return outcomes
        self.notify(f"bringing {len(due)} of the entries for {device.name} up to today's code")
        try:
            return outcomes | revisit(due, self.evaluator_for(device), partial(_revalidate, there))
        except Unavailable as error:
            return outcomes | {entry: f"it cannot be revalidated: {error}" for entry in due if entry.is_stale(device)}


def _is_due(entry: Entry, device: Device, rival: Entry | None) -> bool:
    """Of two predictions for one config, only today's model can tell which is the outdated one."""
    if rival and not entry.measured and not rival.measured and rival.config == entry.config:
        return rival.time_us != entry.time_us or entry.is_stale(device)
    return entry.is_stale(device)


def _revalidate(there: dict[Problem, Entry], entry: Entry, evaluator: Evaluator) -> Entry | str:
    env, device, rival = evaluator.env, evaluator.env.device, there.get(entry.problem)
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
