"""The results of `check` as JUnit XML: a suite for each table, and a case for each entry."""

from xml.etree import ElementTree

from convtune.commands.findings import Findings
from convtune.errors import printable


def junit_xml(findings: Findings) -> bytes:
    root = ElementTree.Element("testsuites", name="convtune check")
    for table in findings.tables:
        cases = [
            (str(each.entry.problem), each.failures, [*each.warnings, *(f"not checked: {r}" for r in each.unchecked)])
            for each in table.reports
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
