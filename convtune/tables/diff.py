"""Works out what changes from one table to another."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from convtune.problem import Problem
from convtune.tables.entry import Doubt, Entry
from convtune.tables.table import Table, read_tables


class Change(NamedTuple):
    problem: Problem
    old: Entry | None
    new: Entry | None
    # About the "old" time and the "new", where there are any that bar comparing them.
    doubts: Mapping[str, Doubt] = MappingProxyType({})
    outdated: bool = False  # whether the new time is of other code than today's

    @property
    def kind(self) -> str:
        if self.old is None or self.new is None:
            return "added" if self.old is None else "removed"
        if self.old.config != self.new.config:
            return "retiled"
        if (self.old.time_us, self.old.timing_env) != (self.new.time_us, self.new.timing_env):
            return "retimed"
        if _compared_at(self.old) != _compared_at(self.new):
            return "raced"
        return "unchanged" if self.old == self.new else "revalidated"

    @property
    def times(self) -> tuple[float, float] | None:
        """Before and after, if they may be compared."""
        if self.old and self.new and self.old.timing_env == self.new.timing_env and not self.doubts:
            return self.old.time_us, self.new.time_us
        return None

    def to_fields(self) -> dict[str, Any]:
        return {
            "change": self.kind,
            "old": self.old and self.old.to_fields(),
            "new": self.new and self.new.to_fields(),
            "doubts": self.doubts,
            "stale": self.outdated,
        }


class Difference(NamedTuple):
    """For one device: every problem of either table, the unchanged too."""

    device: str
    problems: list[Change]

    def differing(self) -> list[Change]:
        return [each for each in self.problems if each.kind != "unchanged"]

    def kinds(self) -> Counter[str]:
        return Counter(each.kind for each in self.problems)

    def doubts(self) -> Counter[Doubt]:
        """How many problems each leaves out of the totals."""
        return Counter(doubt for each in self.problems for doubt in dict.fromkeys(each.doubts.values()))

    def outdated(self) -> int:
        return sum(each.outdated for each in self.problems)

    def to_fields(self) -> dict[str, Any]:
        sums = {kind: {"old_us": was, "new_us": now} for kind, (was, now) in totals(self.problems).items()}
        return {"device": self.device, "changes": [each.to_fields() for each in self.differing()], "totals": sums}


def compare(old: Path, new: Path) -> list[Difference]:
    """Each path is a table, or a folder of them."""
    before, after = _by_device(old), _by_device(new)
    return [
        Difference(name, _with_doubts(before.get(name, Table(table.device)), after.get(name, Table(table.device))))
        for name, table in sorted((before | after).items())
    ]


def changes(old: Mapping[Problem, Entry], new: Mapping[Problem, Entry]) -> list[Change]:
    """Every problem of either, the unchanged too. Without their devices, no time is doubted."""
    return [Change(each, old.get(each), new.get(each)) for each in sorted({*old, *new}, key=Problem.sort_key)]


def totals(listed: list[Change]) -> dict[str, tuple[float, float]]:
    """Sums before and after of the times that may be compared.

    Measured and predicted are apart, and so is each variant: the keys are such as `measured layout=nchw`.
    """
    sums: dict[str, tuple[float, float]] = {}
    for change in listed:
        if change.new and (times := change.times):
            kind = f"{change.new.measurement.timing} {change.problem.variant}".rstrip()
            before, after = sums.get(kind, (0.0, 0.0))
            sums[kind] = before + times[0], after + times[1]
    return sums


def growth(before: float, after: float) -> float:
    return after / before - 1


def _compared_at(entry: Entry) -> str | None:
    return entry.comparison.taken_at if entry.comparison else None


def _by_device(path: Path) -> dict[str, Table]:
    """Where two tables have a problem, the runtime uses the first."""
    tables: dict[str, Table] = {}
    empty = path.is_dir() and not any(path.iterdir())
    for table in read_tables([] if empty else [path]):
        first = tables.setdefault(table.device.name, table)
        first.entries = table.entries | first.entries
    return tables


def _with_doubts(old: Table, new: Table) -> list[Change]:
    listed = []
    for problem, was, now, *_ in changes(old.entries, new.entries):
        doubts = _doubts(old, new, problem)
        outdated = now is not None and "new" not in doubts and now.doubt(new.device) is not None
        listed.append(Change(problem, was, now, doubts, outdated))
    return listed


def _doubts(old: Table, new: Table, problem: Problem) -> dict[str, Doubt]:
    """A time need only be of its own entry's code, since tables from before and after an edit are compared."""
    doubts = {}
    for side, table in (("old", old), ("new", new)):
        if entry := table.entries.get(problem):
            if entry.has_anothers_time(table.device):
                doubts[side] = Doubt.ANOTHER_CONFIG
            elif entry.measurement.disturbed:
                doubts[side] = Doubt.DISTURBED
            elif entry.time_fingerprint != entry.validation.fingerprint:
                doubts[side] = Doubt.OLDER_CODE
    was, now = old.entries.get(problem), new.entries.get(problem)
    if was and now and was.config != now.config and Doubt.ANOTHER_CONFIG not in doubts.values():
        # Not every entry says which config it timed, but one fingerprint is not that of two different plans.
        was_current = was.time_fingerprint == was.current_fingerprint(old.device)
        now_current = now.time_fingerprint == now.current_fingerprint(new.device)
        if was.time_fingerprint == now.time_fingerprint and not (was_current and now_current):
            doubts["old" if now_current else "new"] = Doubt.ANOTHER_CONFIG
        elif was_current and not now_current and now.measurement.config_hash is None:
            doubts["new"] = Doubt.UNKNOWN_CODE
    return doubts
