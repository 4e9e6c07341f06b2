"""What happens when two entries for one problem meet."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from convtune.devices import Device
from convtune.tables.entry import Entry
from convtune.tables.table import Table

_LATER = "the later measurement of a config stays"


class MergeDecision(NamedTuple):
    outcome: Literal["added", "replaced", "kept", "unchanged"]
    reason: str
    old: Entry | None
    new: Entry


def merge_into(table: Table, entries: Iterable[Entry], *, replace: bool = False) -> list[MergeDecision]:
    """With `replace`, the best of the entries for a problem wins over the table's, whatever that is."""
    by_problem = defaultdict(list)
    for entry in entries:
        by_problem[entry.problem].append(entry)
    meetings = []
    for problem, arrivals in by_problem.items():
        old = table.entries.get(problem)
        if replace and old:
            merge_into(among_them := Table(table.device), arrivals)
            new = table.entries[problem] = among_them.entries[problem]
            changed = MergeDecision("replaced", "--replace was given", old, new)
            meetings.append(MergeDecision("unchanged", "", old, new) if old == new else changed)
            continue
        # Each config's time is settled before configs are compared, or an outdated time could put out a rival.
        arrivals.sort(key=lambda each: old is None or each.config != old.config)
        for new in arrivals:
            later = next((each for each in arrivals if _outdates(each, new)), None)
            meetings.append(MergeDecision("kept", _LATER, later, new) if later else _meet(table, new))
    return meetings


def _meet(table: Table, new: Entry) -> MergeDecision:
    old = table.entries.get(new.problem)
    if old is None:
        table.entries[new.problem] = new
        return MergeDecision("added", "", None, new)
    wins, reason = (False, "") if old == new else _new_wins(old, new, table.device)
    winner = new.with_latest_race(old) if wins else old.with_latest_race(new)
    table.entries[new.problem] = dataclasses.replace(winner, retimed=_latest(old.retimed + new.retimed))
    if wins or winner != old:
        return MergeDecision("replaced", reason if wins else "a later race with its peer", old, new)
    return MergeDecision("kept" if reason else "unchanged", reason, old, new)


def _new_wins(old: Entry, new: Entry, device: Device) -> tuple[bool, str]:
    if _outdates(new, old) or _outdates(old, new):
        return new.moment > old.moment, _LATER
    theirs = _merits(old, device)
    for reason, merit in _merits(new, device).items():
        if merit != theirs[reason]:
            return merit, reason
    if old.basis != new.basis:
        return False, "times from another card, method or flags are not compared"
    if old.config != new.config:
        if _known_outdated(new, old) != _known_outdated(old, new):
            return _known_outdated(old, new), "the other has been timed again since, and was slower"
        if not new.measured and bool(new.spills) != bool(old.spills):
            return not new.spills, "the other spills, which its predicted time leaves out"
        return new.time_us < old.time_us, "the faster wins"
    if old.disturbed and old.time_us != new.time_us:
        return new.time_us < old.time_us, "of two disturbed times, the shorter is nearer the truth"
    if old.moment != new.moment:
        return new.moment > old.moment, _LATER
    if old.time_us != new.time_us:
        return True, "a new time for the same config"
    return (True, "more is known of the same time") if _knowledge(new) > _knowledge(old) else (False, "")


def _merits(entry: Entry, device: Device) -> dict[str, bool]:
    current = entry.current_fingerprint(device)
    return {
        "legal beats illegal": current is not None,
        "a config's own time beats one left from another config": not entry.has_anothers_time(device),
        "measured beats predicted": entry.measured,
        "a time with the usual compiler flags beats one with others": not entry.flags,
        "a sound time beats a disturbed one": not entry.disturbed,
        "fresh beats stale": entry.fingerprint == current,
        "a time of today's code beats one of older code": entry.time_fingerprint == current,
    }


def _outdates(later: Entry, earlier: Entry) -> bool:
    """Whether it is a later, sound measurement of the same thing, under whatever names its code had."""
    same_setup = (later.config, later.basis) == (earlier.config, earlier.basis)
    same_code = not _timed_code(later).isdisjoint(_timed_code(earlier))
    return same_setup and same_code and later.moment > earlier.moment and not later.disturbed


def _timed_code(entry: Entry) -> set[str]:
    if entry.code_hash and entry.time_fingerprint == entry.fingerprint:
        return {entry.time_fingerprint, entry.code_hash}
    return {entry.time_fingerprint}


def _known_outdated(entry: Entry, rival: Entry) -> bool:
    again = dict(rival.retimed).get(entry.config_hash)
    return again is not None and entry.moment < datetime.fromisoformat(again)


def _latest(retimed: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    in_order = sorted(retimed, key=lambda pair: datetime.fromisoformat(pair[1]))
    return tuple(sorted(dict(in_order).items()))


def _knowledge(entry: Entry) -> tuple[bool, ...]:
    on_device, whole = entry.validated in ("gpu", "cpu"), entry.validated != "emulator-sample"
    return on_device, whole, entry.code_hash is not None, entry.timed_config is not None
