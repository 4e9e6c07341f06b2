"""Checks the entries of tables against today's code, and reports what it finds."""

import math
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from convtune.backends.discovery import meant_by
from convtune.backends.timer import Timing
from convtune.compiler.plans import Compiler, Resources
from convtune.costmodel import Ranking, predict
from convtune.devices import Device
from convtune.errors import DeviceBusy, IllegalConfig, InputError, KernelError
from convtune.kernels.candidates import default_spaces
from convtune.kernels.plan import Plan
from convtune.kernels.space import shipped_space
from convtune.problem import Problem
from convtune.runtime.selector import search_command
from convtune.tables.bundle import check_not_bundle
from convtune.tables.entry import Doubt, Entry, Measurement
from convtune.tables.table import Table, one_for_each_device, read_tables
from convtune.tables.writing import update
from convtune.tuning.records import with_timing
from convtune.tuning.revalidation import compiled_as, outdating, revalidated, same_code
from convtune.tuning.workers.evaluator import Clock, Evaluator, TimingEnv, side_by_side
from convtune.tuning.workers.local import evaluator_here
from convtune.workloads import Layer, Selection

WELL_BEHIND = 1.25
MAX_QUICK_RANKINGS = 64
_TIMINGS_OF_A_SLOWDOWN = 5
_NOISE_WHEN_DISTURBED = 0.12  # Even the fastest reading may lose this much while other processes take the device.


@dataclass(frozen=True)
class Options:
    quick: bool = False
    strict: bool = False
    update: bool = False
    tolerance: float = 0.1
    sample: int | None = None
    seed: int = 0
    patience: float = 8  # An entry that seems slower is timed again for this many seconds.


@dataclass
class Report:
    """Holds what a check found in one entry."""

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
        """Counts the entries with each outcome."""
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
    gaps: list[str] | None  # This is None if no coverage was asked for.

    @property
    def passed(self) -> bool:
        return not self.gaps and not any(report.failures for table in self.tables for report in table.reports)

    def to_fields(self) -> dict[str, Any]:
        tables = [table.to_fields() for table in self.tables]
        return {"passed": self.passed, "tables": tables, "uncovered": self.gaps or []}


def tables_to_check(paths: Iterable[Path], device: str | None) -> dict[Path, Table]:
    """`device` is as for `--device`, and None takes all."""
    tables = {table.path: table for table in read_tables(paths) if table.path}
    for table in tables.values():
        if table.bundle:
            table.bundle.check_version()
    if device is None:
        return tables
    if not (devices := meant_by(device, [table.device for table in tables.values()])):
        raise InputError(f"none of the tables is for {device}")
    return {path: table for path, table in tables.items() if table.device in devices}


def check_table(
    table: Table,
    options: Options,
    on_report: Callable[[Report], object] = lambda report: None,
    *,
    evaluator_for: Callable[[Device], Evaluator] = evaluator_here,
    clock: Clock = time.monotonic,
) -> list[Report]:
    entries = table.sorted_entries()
    checker = _Checker(table.device, entries, options, clock)
    evaluator = None if options.quick else evaluator_for(table.device)

    def check(problem: Problem) -> Report:
        on_report(report := checker.check(table.entries[problem], evaluator))
        return report

    problems = [entry.problem for entry in entries]
    reports = side_by_side(check, problems, evaluator) if evaluator else map(check, problems)
    return sorted(reports, key=lambda report: report.entry.problem.sort_key())


def check_files(
    tables: dict[Path, Table], options: Options, on_report: Callable[[Report], object]
) -> list[TableReport]:
    """With `--update`, each table is written as soon as it has been checked."""
    for path in tables if options.update else ():
        check_not_bundle(path.parent)
    checked = []
    for path, table in tables.items():
        reports = check_table(table, options, on_report)
        write_updates(path, reports)
        checked.append(TableReport(path, table.device, reports))
    return checked


def write_updates(path: Path, reports: list[Report]) -> None:
    """A check takes long, so the table is read again. An entry that has changed meanwhile stays as it is."""

    def apply(table: Table) -> None:
        for report in changed:
            if report.updated and table.entries.get(report.entry.problem) == report.entry:
                table.entries[report.entry.problem] = report.updated
            else:
                report.updated = None
                report.warnings.append("not updated: it was changed in the file while it was being checked")

    if changed := [report for report in reports if report.changed]:
        update(path, apply)


def find_gaps(tables: dict[Path, Table], selection: Selection, layers: list[Layer]) -> list[str]:
    """Describes each layer for which none of a device's tables has an entry."""
    gaps = []
    for name, table in one_for_each_device(tables.values()).items():
        for problem, names, _ in selection.jobs_on(layers, device := table.device):
            if problem not in table.entries:
                layer = f"{names[0]}, " if names else ""
                gaps.append(f"{name} has no entry for {layer}{problem}; to tune it: {search_command(problem, device)}")
    return gaps


class _Checker:
    def __init__(self, device: Device, entries: list[Entry], options: Options, clock: Clock) -> None:
        self._device, self._options, self._clock = device, options, clock
        predicted = [entry for entry in entries if not entry.measured]
        self._to_run = self._some(entries, options.sample)
        self._to_rank = self._some(predicted, MAX_QUICK_RANKINGS if options.quick else None)

    def _some(self, entries: list[Entry], most: int | None) -> set[object]:
        if most is not None and most < len(entries):
            entries = random.Random(self._options.seed).sample(entries, most)
        return {entry.problem for entry in entries}

    def check(self, entry: Entry, evaluator: Evaluator | None) -> Report:
        report = Report(entry)
        try:
            plan = entry.config.plan(entry.problem, self._device)
        except IllegalConfig:
            reason = entry.config.why_illegal(entry.problem, self._device)
            report.failures.append(f"illegal on {self._device.name}: {reason}")
            return report
        registers: dict[str, int] = {}
        if evaluator is None:
            report.unchecked.append("compiling, spills and answers (--quick)")
            if entry.measured:
                report.unchecked.append("measured times (--quick)")
        else:
            try:
                registers = self._exercise(report, plan, evaluator)
            except KernelError as error:
                report.failures.append(str(error))
        if not entry.measured:
            self._compare_with_model(report, registers)
        self._note_doubts(report, report.updated or entry, plan)
        return report

    def _exercise(self, report: Report, plan: Plan, evaluator: Evaluator) -> dict[str, int]:
        """Compiles, validates and times the entry, as far as this machine and the options allow."""
        entry, env = report.entry, evaluator.env
        resources = evaluator.compile(entry.problem, entry.config)
        if resources.spills > entry.validation.spills:
            message = f"it spills {resources.spills} bytes, up from {entry.validation.spills}"
            if entry.validation.compiler in (Compiler(), env.compiler):
                report.failures.append(message)
            else:
                report.warnings.append(f"{message}, but with {env.compiler} and not {entry.validation.compiler}")
        to_time = self._can_time(report, env)
        if entry.problem not in self._to_run:
            report.unchecked.append("answers (--sample)")
            if to_time:
                report.unchecked.append("measured times (--sample)")
            if self._options.update and not report.failures and same_code(entry, plan, resources):
                report.updated = revalidated(entry, env, plan, resources)
            return resources.registers
        # Even if its code is unchanged: the entry does not say which validator passed it, and today's may be stricter.
        validated = evaluator.validate(entry.problem, entry.config)
        report.validated, report.timed = True, to_time
        if self._options.update:
            fresh = revalidated(entry, env, plan, resources, validated)
            if to_time:
                fresh = self._measured_anew(report, fresh, resources, evaluator)
            elif entry.measured and not fresh.measured:
                report.warnings.append(f"{Doubt.ANOTHER_CONFIG}, so a prediction takes its place")
            report.updated = None if report.failures else fresh
        elif to_time:
            self._time_again(report, evaluator)
        return resources.registers

    def _can_time(self, report: Report, env: TimingEnv) -> bool:
        entry = report.entry
        if not entry.measured:
            return False
        if (entry.measurement.card, entry.measurement.method) != (env.card, env.method_for(entry.problem)):
            report.unchecked.append(f"measured times, which need {entry.measurement.card or 'the card that took them'}")
            return False
        flags, timed_with = env.compiler.flags, entry.validation.compiler.flags
        if timed_with != flags and not self._options.update:
            report.unchecked.append("measured times, which need the compiler flags that they were taken with")
            report.warnings.append(f"timed with {timed_with or 'no added flags'}, and not {flags or 'the usual ones'}")
            return False
        return True

    def _measured_anew(self, report: Report, entry: Entry, resources: Resources, evaluator: Evaluator) -> Entry:
        try:
            (timing,) = evaluator.time_together(entry.problem, [entry.config])
        except DeviceBusy as error:
            report.timed = False
            report.warnings.append(f"its time is kept: {error}")
            return entry
        new = with_timing(compiled_as(entry, evaluator.env, resources), timing, evaluator.env)
        return outdating(new, entry) if entry.measured and new.time_us > entry.time_us else new

    def _time_again(self, report: Report, evaluator: Evaluator) -> None:
        """Times the entry until one timing is within the tolerance, or patience runs out."""
        entry, compiler = report.entry, evaluator.env.compiler
        deadline = self._clock() + self._options.patience
        timings: list[Timing] = []
        while len(timings) < _TIMINGS_OF_A_SLOWDOWN or self._clock() < deadline:
            try:
                timings += evaluator.time_together(entry.problem, [entry.config])
            except DeviceBusy:
                if self._clock() < deadline:
                    continue
                if len(timings) >= _TIMINGS_OF_A_SLOWDOWN:
                    break
                report.timed = False
                report.unchecked.append("measured times, since other work had the device")
                return
            if (slowdown := _slowdown(timings, entry.measurement)) <= self._options.tolerance:
                return
        message = (
            f"at least {slowdown:.0%} slower than its {entry.time_us:g} us, in each of {len(timings)} "
            f"timings (tolerance {self._options.tolerance:.0%})"
        )
        if slowdown <= self._options.tolerance + _noise(timings):
            report.warnings.append(f"{message}, but that is within the noise of this machine")
        elif entry.validation.compiler in (Compiler(), compiler):
            report.failures.append(message)
        else:
            report.warnings.append(f"{message}, but with {compiler} and not {entry.validation.compiler}")

    def _compare_with_model(self, report: Report, registers: dict[str, int]) -> None:
        entry = report.entry
        if entry.problem not in self._to_rank:
            report.unchecked.append(f"tilings against the model's choice (--quick ranks {MAX_QUICK_RANKINGS})")
            return
        kernel = entry.config.bind(entry.problem, self._device)
        own = min(float(predict(kernel)), float(predict(kernel, registers)))
        spaces = default_spaces() | {entry.config.kernel: shipped_space(entry.config.kernel)}
        ranking = Ranking.of(entry.problem, self._device, spaces)
        # Another family may have been left out on purpose, with --kernel.
        for best, findings in ((ranking.best(kernel.name), report.failures), (ranking.best(), report.warnings)):
            if own > WELL_BEHIND * (theirs := float(predict(best.bind(entry.problem, self._device)))):
                findings.append(f"slower than need be: predicted {own:.4g} us, against {theirs:.4g} us for {best}")
                return

    def _note_doubts(self, report: Report, entry: Entry, plan: Plan) -> None:
        findings = report.failures if self._options.strict else report.warnings
        report.stale, report.disturbed = entry.validation.fingerprint != plan.fingerprint, entry.measurement.disturbed
        if entry.has_anothers_time(self._device):
            findings.append(f"its config was edited, and {Doubt.ANOTHER_CONFIG}; `check --update` revalidates it")
        elif report.stale:
            changed = "its kernel has changed since it was validated, or its config was edited"
            findings.append(f"stale: {changed}; `check --update` revalidates it")
        elif entry.time_fingerprint != plan.fingerprint:
            or_config = "" if entry.measurement.config_hash else ", or is not this config's"
            report.warnings.append(f"its time was measured on older code{or_config}")
        if entry.measurement.disturbed:
            figures = f"{entry.time_us:g} us, with a spread of {entry.measurement.spread_us or 0:g} us"
            fastest = f"a fastest reading of {entry.time_us * (entry.measurement.fastest or 1):.3g} us"
            findings.append(f"{Doubt.DISTURBED}: {figures} and {fastest}; `check --update` times it again")


def _slowdown(timings: list[Timing], recorded: Measurement) -> float:
    """Compares the fastest readings, since noise only ever adds time.

    If the calibration kernel has slowed down too, the limit is raised by the same factor. If it has sped up, the entry
    was timed on a busy machine but may have lost less, so the limit is lowered by the factor's square root.
    """
    expected_us = recorded.time_us * (recorded.fastest or 1)
    calibrations = [timing.calibration_us for timing in timings if timing.calibration_us]
    if calibrations and recorded.calibration_us:
        factor = min(calibrations) / recorded.calibration_us
        expected_us *= max(factor, math.sqrt(factor))
    return min(timing.fastest_us for timing in timings) / expected_us - 1


def _noise(timings: list[Timing]) -> float:
    """Returns the slowdown that other processes may have caused, if they disturbed most of these timings."""
    disturbed = sum(timing.slowest_us > 2 * timing.fastest_us for timing in timings)
    return _NOISE_WHEN_DISTURBED if 2 * disturbed > len(timings) else 0.0
