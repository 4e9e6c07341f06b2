"""What a check found: in an entry, in a table, and in all."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from convtune.devices import Device
from convtune.tables.entry import Entry


@dataclass
class Report:
    """On one entry."""

    entry: Entry
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    stale: bool = False
    disturbed: bool = False
    validated: bool = False
    timed: bool = False
    updated: Entry | None = None

    @property
    def changed(self) -> bool:
        return self.updated not in (None, self.entry)

    def to_fields(self) -> dict[str, Any]:
        names = ("failures", "warnings", "stale", "disturbed", "validated", "timed")
        return {**self.entry.problem.to_fields(), **{name: getattr(self, name) for name in names}}


class TableReport(NamedTuple):
    path: Path
    device: Device
    reports: list[Report]

    def counts(self) -> dict[str, int]:
        """Of entries."""
        return {
            "failed": sum(bool(report.failures) for report in self.reports),
            "stale": sum(report.stale for report in self.reports),
            "disturbed": sum(report.disturbed for report in self.reports),
            "validated": sum(report.validated for report in self.reports),
            "timed again": sum(report.timed for report in self.reports),
            "updated": sum(report.changed for report in self.reports),
        }

    def unchecked(self) -> Counter[str]:
        return Counter(reason for report in self.reports for reason in report.unchecked)

    def to_fields(self) -> dict[str, Any]:
        entries = [report.to_fields() for report in self.reports]
        return {"path": str(self.path), "device": self.device.name, "entries": entries, "not_checked": self.unchecked()}


class Findings(NamedTuple):
    tables: list[TableReport]
    gaps: list[str] | None  # None: no coverage was asked for

    @property
    def passed(self) -> bool:
        return not self.gaps and not any(report.failures for table in self.tables for report in table.reports)

    def to_fields(self) -> dict[str, Any]:
        tables = [table.to_fields() for table in self.tables]
        return {"passed": self.passed, "tables": tables, "uncovered": self.gaps or []}
