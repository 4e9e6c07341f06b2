"""Decides which of two entries for one problem stays, and merges whole tables by that rule."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from convtune.devices import Device
from convtune.errors import InputError
from convtune.tables.entry import Doubt, Entry, moment_of
from convtune.tables.table import Table, read_tables
from convtune.tables.writing import update
from convtune.util.files import is_yaml
from convtune.util.grouping import grouped

_LATER = "the later measurement of a config stays"


class MergeDecision(NamedTuple):
    outcome: Literal["added", "replaced", "kept", "unchanged"]
    reason: str
    old: Entry | None
    new: Entry


def merge_into(table: Table, entries: Iterable[Entry], *, replace: bool = False) -> list[MergeDecision]:
    """With `replace`, the best of the entries for a problem wins over the table's, whatever that is."""
    decisions = []
    for problem, arrivals in grouped(entries, lambda entry: entry.problem).items():
        old = table.entries.get(problem)
        if replace and old:
            merge_into(among_them := Table(table.device), arrivals)
            new = table.entries[problem] = among_them.entries[problem]
            changed = MergeDecision("replaced", "--replace was given", old, new)
            decisions.append(MergeDecision("unchanged", "", old, new) if old == new else changed)
            continue
        # Each config's time is settled before configs are compared, or an outdated time could put out a rival.
        arrivals.sort(key=lambda arrival: old is None or arrival.config != old.config)
        for new in arrivals:
            later = next((arrival for arrival in arrivals if _outdates(arrival, new)), None)
            decisions.append(MergeDecision("kept", _LATER, later, new) if later else _merge_one(table, new))
    return decisions


def _merge_one(table: Table, new: Entry) -> MergeDecision:
    old = table.entries.get(new.problem)
    if old is None:
        table.entries[new.problem] = new
        return MergeDecision("added", "", None, new)
    wins, reason = (False, "") if old == new else _new_wins(old, new, table.device)
    winner = _with_latest_comparison(new, old) if wins else _with_latest_comparison(old, new)
    table.entries[new.problem] = winner.with_measurement(
        retimed=_latest(old.measurement.retimed + new.measurement.retimed)
    )
    if wins or winner != old:
        return MergeDecision("replaced", reason if wins else "a later comparison with PyTorch", old, new)
    return MergeDecision("kept" if reason else "unchanged", reason, old, new)


def _with_latest_comparison(winner: Entry, loser: Entry) -> Entry:
    """The winner takes the loser's comparison if that is later, and is of the same config on the same card."""
    is_same = (winner.config, winner.timing_env) == (loser.config, loser.timing_env)
    own, other = (moment_of(entry.comparison.taken_at if entry.comparison else None) for entry in (winner, loser))
    return replace(winner, comparison=loser.comparison) if is_same and other > own else winner


def _new_wins(old: Entry, new: Entry, device: Device) -> tuple[bool, str]:
    if _outdates(new, old) or _outdates(old, new):
        return new.measurement.moment > old.measurement.moment, _LATER
    theirs = _merits(old, device)
    for reason, merit in _merits(new, device).items():
        if merit != theirs[reason]:
            return merit, reason
    if old.timing_env != new.timing_env:
        return False, "times from another card, method or flags are not compared"
    if old.config != new.config:
        if _known_outdated(new, old) != _known_outdated(old, new):
            return _known_outdated(old, new), "the other has been timed again since, and was slower"
        if not new.measured and bool(new.validation.spills) != bool(old.validation.spills):
            return not new.validation.spills, "the other spills, which its predicted time leaves out"
        return new.time_us < old.time_us, "the faster wins"
    if old.measurement.disturbed and old.time_us != new.time_us:
        return new.time_us < old.time_us, "of two disturbed times, the shorter is nearer the truth"
    if old.measurement.moment != new.measurement.moment:
        return new.measurement.moment > old.measurement.moment, _LATER
    if old.time_us != new.time_us:
        return True, "a new time for the same config"
    return (True, "more is known of the same time") if _knowledge(new) > _knowledge(old) else (False, "")


def _merits(entry: Entry, device: Device) -> dict[str, bool]:
    current = entry.current_fingerprint(device)
    return {
        "legal beats illegal": current is not None,
        "a config's own time beats one left from another config": not entry.has_anothers_time(device),
        "measured beats predicted": entry.measured,
        "a time with the usual compiler flags beats one with others": not entry.validation.compiler.flags,
        "a sound time beats a disturbed one": not entry.measurement.disturbed,
        "fresh beats stale": entry.validation.fingerprint == current,
        "a time of today's code beats one of older code": entry.time_fingerprint == current,
    }


def _outdates(later: Entry, earlier: Entry) -> bool:
    """True if `later` is a later, sound measurement of the same config and machine code."""
    same_setup = (later.config, later.timing_env) == (earlier.config, earlier.timing_env)
    same_code = not _timed_code(later).isdisjoint(_timed_code(earlier))
    return (
        same_setup
        and same_code
        and later.measurement.moment > earlier.measurement.moment
        and not later.measurement.disturbed
    )


def _timed_code(entry: Entry) -> set[str]:
    if entry.validation.code_hash and entry.time_fingerprint == entry.validation.fingerprint:
        return {entry.time_fingerprint, entry.validation.code_hash}
    return {entry.time_fingerprint}


def _known_outdated(entry: Entry, rival: Entry) -> bool:
    again = dict(rival.measurement.retimed).get(entry.config_hash)
    return again is not None and entry.measurement.moment < datetime.fromisoformat(again)


def _latest(retimed: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    in_order = sorted(retimed, key=lambda pair: datetime.fromisoformat(pair[1]))
    return tuple(sorted(dict(in_order).items()))


def _knowledge(entry: Entry) -> tuple[bool, ...]:
    on_device, whole = entry.validation.backend in ("gpu", "cpu"), entry.validation.backend != "emulator-sample"
    return on_device, whole, entry.validation.code_hash is not None, entry.measurement.config_hash is not None


class Merged(NamedTuple):
    path: Path | None  # This is None if the table was not written.
    table: Table
    decisions: list[MergeDecision]

    def tally(self) -> dict[str, int]:
        counts = Counter[str](decision.outcome for decision in self.decisions)
        return {outcome: counts[outcome] for outcome in ("added", "replaced", "kept", "unchanged")}

    def doubts(self) -> list[tuple[Entry, Doubt]]:
        """Returns the doubts about the measured times that this merge left in the table."""
        problems = dict.fromkeys(decision.new.problem for decision in self.decisions)
        entries = (self.table.entries[problem] for problem in problems)
        return [(entry, doubt) for entry in entries if entry.measured and (doubt := entry.doubt(self.table.device))]

    def to_fields(self) -> dict[str, Any]:
        return {"path": str(self.path), "entries": len(self.table.entries), **self.tally()}


def combine(paths: Iterable[Path], output: Path | None) -> Iterator[Merged]:
    """Yields each device's merged table once it is written. `output` is a YAML file or a folder."""
    by_device = grouped(read_tables(paths), lambda table: table.device.name)
    to_folder = output is not None and (output.is_dir() or not is_yaml(output))
    if len(by_device) > 1 and not to_folder:
        raise InputError(f"the tables are for {', '.join(by_device)}, and a file holds one device; give -o a folder")
    for name, tables in by_device.items():
        device = tables[0].device
        path = output / f"{name}.yaml" if output and to_folder else output
        by_file = {table.path.resolve(): table for table in tables if table.path}
        if path:
            by_file.pop(path.resolve(), None)  # It is read again under the lock, and may have changed by then.
        merge = partial(merge_into, entries=[entry for table in by_file.values() for entry in table.entries.values()])
        if path:
            yield Merged(path, *update(path, merge, device=device))
        else:
            yield Merged(None, merged := Table(device), merge(merged))
