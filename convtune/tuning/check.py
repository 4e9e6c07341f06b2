"""The regression check of a table."""

import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from convtune.backends.compilers import compile_plan
from convtune.backends.discovery import Target, locate
from convtune.devices import Device
from convtune.errors import IllegalConfig, KernelError
from convtune.files import write_atomically
from convtune.kernels.candidates import default_spaces
from convtune.kernels.space import shipped_space
from convtune.model import Ranking, predict
from convtune.plan import Plan
from convtune.runtime.tilings import search_command
from convtune.shapes import Layer, Selection
from convtune.tables.entry import Entry, rounded_time
from convtune.tables.formats import FORMATS
from convtune.tables.table import Table
from convtune.tuning.lab import Lab, Station
from convtune.tuning.records import with_measurement
from convtune.tuning.timing import Timing

WELL_BEHIND = 1.25
MAX_QUICK_RANKINGS = 64
_TIMINGS_OF_A_SLOWDOWN = 5
_SECONDS_TO_FIND_CALM = 8
_NOISE_WHEN_DISTURBED = 0.12  # what even the fastest reading may lose while other processes take the device


@dataclass(frozen=True)
class Options:
    quick: bool = False
    strict: bool = False
    update: bool = False
    tolerance: float = 0.1
    sample: int | None = None
    seed: int = 0


@dataclass
class Report:
    """On one entry."""

    entry: Entry
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    stale: bool = False
    validated: bool = False
    timed: bool = False
    updated: Entry | None = None


def check_table(table: Table, options: Options, on_report: Callable[[Report], object]) -> list[Report]:
    entries = table.sorted_entries()
    checker = _Checker(table.device, entries, options)

    def check(entry: Entry) -> Report:
        on_report(report := checker.check(entry))
        return report

    if checker.lab is None:
        return list(map(check, entries))
    pool = ThreadPoolExecutor(checker.lab.capacity)
    try:
        return list(pool.map(check, entries))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        checker.lab.close()


def count_unchecked(reports: list[Report]) -> Counter[str]:
    return Counter(reason for report in reports for reason in report.unchecked)


def write_updates(path: Path, table: Table, reports: list[Report]) -> None:
    updated = {each.entry.problem: each.updated for each in reports if each.updated and each.updated != each.entry}
    if updated:
        render = FORMATS["json" if path.suffix == ".json" else "yaml"].render
        write_atomically(path, render(Table(table.device, table.entries | updated)))


def find_gaps(tables: dict[Path, Table], selection: Selection, layers: list[Layer]) -> list[str]:
    """The layers that a device's tables, taken together, lack."""
    devices = {table.device.name: table.device for table in tables.values()}
    gaps = []
    for name, device in devices.items():
        own = [table for table in tables.values() if table.device.name == name]
        for problem, names, _ in selection.jobs(layers, device.default_dtype):
            if not any(problem in table.entries for table in own):
                layer = f"{names[0]}, " if names else ""
                gaps.append(f"{name} has no entry for {layer}{problem}; to tune it: {search_command(problem, device)}")
    return gaps


class _Checker:
    def __init__(self, device: Device, entries: list[Entry], options: Options) -> None:
        self._device, self._options = device, options
        self.lab = None
        if not options.quick:
            self.lab = Lab([Target(device, locate(device).place)])
        predicted = [entry for entry in entries if not entry.measured]
        self._to_run = self._some(entries, options.sample)
        self._to_rank = self._some(predicted, MAX_QUICK_RANKINGS if options.quick else None)

    def _some(self, entries: list[Entry], most: int | None) -> set[object]:
        if most is not None and most < len(entries):
            entries = random.Random(self._options.seed).sample(entries, most)
        return {entry.problem for entry in entries}

    def check(self, entry: Entry) -> Report:
        report = Report(entry)
        try:
            plan = entry.config.plan(entry.problem, self._device)
        except IllegalConfig:
            objection = entry.config.objection(entry.problem, self._device)
            report.failures.append(f"illegal on {self._device.name}: {objection}")
            return report
        registers: dict[str, int] = {}
        if self.lab is None:
            report.unchecked.append("compiling, spills and answers (--quick)")
            report.unchecked += ["measured times (--quick)"] * entry.measured
        else:
            try:
                registers = self._exercise(report, plan, self.lab)
            except KernelError as error:
                report.failures.append(str(error))
        if not entry.measured:
            self._compare_with_model(report, registers)
        self._note_age(report, report.updated or entry, plan)
        return report

    def _exercise(self, report: Report, plan: Plan, lab: Lab) -> dict[str, int]:
        """Compiles, validates and times it, as far as this machine and the options allow."""
        entry, basis = report.entry, lab.basis
        registers, spills, _ = compile_plan(plan)
        if spills > entry.spills:
            message = f"it spills {spills} bytes, up from {entry.spills}"
            if entry.compiler in ("", basis.compiler):
                report.failures.append(message)
            else:
                report.warnings.append(f"{message}, but with {basis.compiler} and not {entry.compiler}")
        timed_here = entry.measured and (entry.card, entry.method) == (basis.card, basis.method)
        if entry.measured and not timed_here:
            report.unchecked.append(f"measured times, which need {entry.card or 'the card that took them'}")
        if entry.problem not in self._to_run:
            report.unchecked += ["answers (--sample)", *["measured times (--sample)"] * timed_here]
            return registers
        with lab.station() as station:
            validated = station.validate(entry.problem, entry.config)
            report.validated, report.timed = True, timed_here
            if self._options.update:
                fresh = replace(entry, fingerprint=plan.fingerprint, spills=spills, compiler=basis.compiler)
                if basis.card or entry.fingerprint != plan.fingerprint:  # a device's word on the same code stands
                    fresh = replace(fresh, validated=validated)
                if timed_here:
                    fresh = with_measurement(fresh, station.time_together(entry.problem, [entry.config])[0], basis)
                elif entry.measured:
                    fresh = replace(fresh, timed_fingerprint=entry.timed_fingerprint or entry.fingerprint)
                else:
                    predicted = predict(entry.config.bind(entry.problem, self._device), registers)
                    fresh = replace(fresh, time_us=rounded_time(float(predicted)))
                report.updated = None if report.failures else fresh
            elif timed_here:
                self._time_again(report, station, basis.compiler)
        return registers

    def _time_again(self, report: Report, station: Station, compiler: str) -> None:
        """Noise only ever adds time, so the fastest readings are compared, and one good timing is enough."""
        entry, deadline = report.entry, time.monotonic() + _SECONDS_TO_FIND_CALM
        timings: list[Timing] = []
        while len(timings) < _TIMINGS_OF_A_SLOWDOWN or time.monotonic() < deadline:
            timings += station.time_together(entry.problem, [entry.config])
            if (slowdown := _slowdown(entry, timings)) <= self._options.tolerance:
                return
        disturbed = sum(each.slowest_us > 2 * each.fastest_us for each in timings)
        message = (
            f"at least {slowdown:.0%} slower than its {entry.time_us:g} us, in each of {len(timings)} "
            f"timings (tolerance {self._options.tolerance:.0%})"
        )
        if 2 * disturbed > len(timings) and slowdown <= self._options.tolerance + _NOISE_WHEN_DISTURBED:
            report.warnings.append(f"{message}, but that is within the noise of this machine")
        elif entry.compiler in ("", compiler):
            report.failures.append(message)
        else:
            report.warnings.append(f"{message}, but with {compiler} and not {entry.compiler}")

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

    def _note_age(self, report: Report, entry: Entry, plan: Plan) -> None:
        report.stale = entry.fingerprint != plan.fingerprint
        if report.stale:
            findings = report.failures if self._options.strict else report.warnings
            findings.append("stale: its kernel has changed since it was validated; `check --update` revalidates it")
        elif entry.measured and entry.timed_fingerprint not in (None, plan.fingerprint):
            report.warnings.append("its time was measured on older code")


def _slowdown(entry: Entry, timings: list[Timing]) -> float:
    """Where there is a yardstick, what the whole machine has lost is not held against the entry.

    What it has gained counts by half: the entry was then timed on a busy machine, but may have lost less.
    """
    yardstick_us = min(each.yardstick_us or 0 for each in timings)
    machine = yardstick_us / entry.yardstick_us if yardstick_us and entry.yardstick_us else 1.0
    expected_us = entry.time_us * (entry.fastest or 1) * max(machine, machine**0.5)
    return min(each.fastest_us for each in timings) / expected_us - 1
