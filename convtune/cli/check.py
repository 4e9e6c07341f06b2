"""convtune check"""

from pathlib import Path
from typing import Any

from convtune.cli.choosing import skipped
from convtune.cli.commands import FAILED
from convtune.cli.display import counted, print_json, progress_bar
from convtune.cli.junit import junit_xml
from convtune.errors import InputError
from convtune.files import write_atomically
from convtune.shapes import Selection
from convtune.tables.table import Table
from convtune.tuning.check import Options, Report, check_table, count_unchecked, find_gaps, read_tables, write_updates

_FINDINGS = ("failures", "warnings", "stale", "disturbed", "validated", "timed")


def run(paths: tuple[Path, ...], device: str | None, junit: Path | None, as_json: bool, **others: Any) -> int:
    options = Options(**{name: others.pop(name) for name in Options.__dataclass_fields__})
    if options.quick and options.update:
        raise InputError("--update must run each kernel, so it cannot be --quick")
    selection = Selection(**others)
    if not selection.sources and any(
        others[k] for k in ("ops", "dtypes", "batches", "layouts", "out_dtype", "prepared")
    ):
        raise InputError(
            "--op, --dtype, --batch and their like say what --covers SOURCE must find, and it is not given"
        )
    layers = selection.layers(skipped)
    tables = read_tables(paths, device)
    gaps = find_gaps(tables, selection, layers)
    reports: dict[Path, list[Report]] = {}
    with progress_bar() as bar:
        task = bar.add_task("checking", total=sum(len(table.entries) for table in tables.values()))
        for path, table in tables.items():
            reports[path] = check_table(table, options, lambda _: bar.advance(task))
            write_updates(path, reports[path])
    passed = not gaps and not any(report.failures for listed in reports.values() for report in listed)
    if junit:
        write_atomically(junit, junit_xml(reports, gaps if layers else None))
    if as_json:
        listed = [_document(path, tables[path], each) for path, each in reports.items()]
        print_json({"passed": passed, "tables": listed, "uncovered": gaps})
    else:
        for path, each in reports.items():
            _print_table_report(path, each)
        for gap in gaps:
            print(f"FAIL {gap}")
        print("passed" if passed else "FAILED")
    return 0 if passed else FAILED


def _print_table_report(path: Path, reports: list[Report]) -> None:
    for report in reports:
        for label, findings in (("FAIL", report.failures), ("warning", report.warnings)):
            for finding in findings:
                print(f"{label} {path}: {report.entry.problem}: {finding}")
    counts = {
        "failed": sum(bool(report.failures) for report in reports),
        "stale": sum(report.stale for report in reports),
        "disturbed": sum(report.disturbed for report in reports),
        "validated": sum(report.validated for report in reports),
        "timed again": sum(report.timed for report in reports),
        "updated": sum(report.changed for report in reports),
    }
    said = ", ".join(f"{count} {what}" for what, count in counts.items() if count or what == "failed")
    print(f"{path}: {counted(len(reports), 'entry', 'entries')}, {said}")
    for reason, count in count_unchecked(reports).items():
        print(f"  not checked, in {counted(count, 'entry', 'entries')}: {reason}")


def _document(path: Path, table: Table, reports: list[Report]) -> dict[str, Any]:
    entries = [
        {**report.entry.problem.to_fields(), **{name: getattr(report, name) for name in _FINDINGS}}
        for report in reports
    ]
    return {"path": str(path), "device": table.device.name, "entries": entries, "not_checked": count_unchecked(reports)}
