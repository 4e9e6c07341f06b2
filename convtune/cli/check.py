"""Runs `convtune check`, and gives its results as text, JSON or JUnit XML."""

from dataclasses import fields
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from convtune.cli.options import FAILED
from convtune.commands.check import Findings, Options, TableReport, check_files, find_gaps, tables_to_check
from convtune.commands.terminal import counted, print_json, print_left_out, progress_bar, skipped
from convtune.errors import InputError, printable
from convtune.util.files import write_atomically
from convtune.workloads import Selection

_NEED_COVERS = ("ops", "dtypes", "batches", "layouts", "epilogue", "out_dtype", "prepared")


def run_check(paths: tuple[Path, ...], device: str | None, junit: Path | None, as_json: bool, **others: Any) -> int:
    options = Options(**{option.name: others.pop(option.name) for option in fields(Options)})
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
        write_atomically(junit, _junit_xml(findings))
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


def _junit_xml(findings: Findings) -> bytes:
    root = ElementTree.Element("testsuites", name="convtune check")
    for table in findings.tables:
        cases = [
            (
                str(report.entry.problem),
                report.failures,
                [*report.warnings, *(f"not checked: {r}" for r in report.unchecked)],
            )
            for report in table.reports
        ]
        _add_suite(root, printable(str(table.path)), cases)
    if findings.gaps is not None:
        _add_suite(root, "coverage", [("every layer is tuned", findings.gaps, [])])
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _add_suite(root: ElementTree.Element, name: str, cases: list[tuple[str, list[str], list[str]]]) -> None:
    failed = sum(bool(failures) for _, failures, _ in cases)
    suite = ElementTree.SubElement(
        root, "testsuite", name=name, tests=str(len(cases)), failures=str(failed), errors="0"
    )
    for title, failures, notes in cases:
        case = ElementTree.SubElement(suite, "testcase", classname=name, name=title)
        if failures:
            failure = ElementTree.SubElement(case, "failure", message=printable(failures[0]))
            failure.text = "\n".join(map(printable, failures))
        if notes:
            ElementTree.SubElement(case, "system-out").text = "\n".join(map(printable, notes))
