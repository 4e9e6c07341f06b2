"""convtune check"""

from dataclasses import fields
from pathlib import Path
from typing import Any

from convtune.cli.choosing import skipped
from convtune.cli.commands import FAILED
from convtune.cli.junit import junit_xml
from convtune.commands.check import Options, check_files, find_gaps, tables_to_check
from convtune.commands.findings import Findings, TableReport
from convtune.commands.terminal import counted, print_json, print_left_out, progress_bar
from convtune.errors import InputError
from convtune.util.files import write_atomically
from convtune.workloads import Selection

_NEED_COVERS = ("ops", "dtypes", "batches", "layouts", "epilogue", "out_dtype", "prepared")


def run(paths: tuple[Path, ...], device: str | None, junit: Path | None, as_json: bool, **others: Any) -> int:
    options = Options(**{each.name: others.pop(each.name) for each in fields(Options)})
    if options.quick and options.update:
        raise InputError("--update must run each kernel, so it cannot be --quick")
    selection = Selection(**others)
    if not selection.sources and any(others[name] for name in _NEED_COVERS):
        raise InputError(
            "--op, --dtype, --batch and their like say what --covers SOURCE must find, and it is not given"
        )
    listing = selection.listing(skipped)
    tables = tables_to_check(paths, device)
    gaps = find_gaps(tables, selection, listing.layers) if listing.layers else None
    with progress_bar() as bar:
        task = bar.add_task("checking", total=sum(len(table.entries) for table in tables.values()))
        findings = Findings(check_files(tables, options, lambda _: bar.advance(task)), gaps)
    if junit:
        write_atomically(junit, junit_xml(findings))
    if as_json:
        print_json(findings.to_fields())
    else:
        for table in findings.tables:
            _print_table_report(table)
        for gap in findings.gaps or ():
            print(f"FAIL {gap}")
        print_left_out(listing.left_out)
        print("passed" if findings.passed else "FAILED")
    return 0 if findings.passed else FAILED


def _print_table_report(table: TableReport) -> None:
    for report in table.reports:
        for label, remarks in (("FAIL", report.failures), ("warning", report.warnings)):
            for remark in remarks:
                print(f"{label} {table.path}: {report.entry.problem}: {remark}")
    said = ", ".join(f"{count} {what}" for what, count in table.counts().items() if count or what == "failed")
    print(f"{table.path}: {counted(len(table.reports), 'entry', 'entries')}, {said}")
    for reason, count in table.unchecked().items():
        print(f"  not checked, in {counted(count, 'entry', 'entries')}: {reason}")
