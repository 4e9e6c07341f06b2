"""Works out what changes from one table to another."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from convtune.problem import Problem
from convtune.tables.entry import Doubt, Entry
from convtune.tables.table import Table, one_for_each_device, read_tables


class Change(NamedTuple):
    problem: Problem
    old: Entry | None
    new: Entry | None
    # The keys are "old" and "new". Any doubt bars comparing the two times.
    doubts: Mapping[str, Doubt]
    outdated: bool  # This is true if the new time is of other code than today's.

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
        """Returns the old time and the new, if they may be compared."""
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
    """Holds every problem of one device's two tables, including the unchanged ones."""

    device: str
    problems: list[Change]

    def differing(self) -> list[Change]:
        return [change for change in self.problems if change.kind != "unchanged"]

    def kinds(self) -> Counter[str]:
        return Counter(change.kind for change in self.problems)

    def doubts(self) -> Counter[Doubt]:
        """Counts the problems that each doubt leaves out of the totals."""
        return Counter(doubt for change in self.problems for doubt in dict.fromkeys(change.doubts.values()))

    def outdated(self) -> int:
        return sum(change.outdated for change in self.problems)

    def totals(self) -> dict[tuple[str, str], tuple[float, float]]:
        """Sums the comparable times, before and after, for each kind of timing and each variant."""
        sums: dict[tuple[str, str], tuple[float, float]] = {}
        for change in self.problems:
            if change.new and (times := change.times):
                before, after = sums.get(
                    kind := (change.new.measurement.timing, str(change.problem.variant)), (0.0, 0.0)
                )
                sums[kind] = before + times[0], after + times[1]
        return sums

    def to_fields(self) -> dict[str, Any]:
        sums = {" ".join(kind).rstrip(): {"old_us": was, "new_us": now} for kind, (was, now) in self.totals().items()}
        return {"device": self.device, "changes": [change.to_fields() for change in self.differing()], "totals": sums}


def compare(old: Path, new: Path) -> list[Difference]:
    """Each path is a table, or a folder of them."""
    before, after = (one_for_each_device(read_tables([] if _is_empty(path) else [path])) for path in (old, new))
    return [
        Difference(name, _changes(before.get(name, Table(table.device)), after.get(name, Table(table.device))))
        for name, table in sorted((before | after).items())
    ]


def _is_empty(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())


def _compared_at(entry: Entry) -> str | None:
    return entry.comparison.taken_at if entry.comparison else None


def _changes(old: Table, new: Table) -> list[Change]:
    listed = []
    for problem in sorted({*old.entries, *new.entries}, key=Problem.sort_key):
        was, now = old.entries.get(problem), new.entries.get(problem)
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
