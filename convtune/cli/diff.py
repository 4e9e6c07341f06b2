"""convtune diff"""

from collections import Counter
from pathlib import Path
from typing import Any

from convtune.cli.display import counted, microseconds, op_text, print_json, print_table, short_config
from convtune.tables.difference import Change, compare, totals

_COLUMNS = ("change", "op", "dtype", "shape", "old tiling", "new tiling", ">old us", ">new us", ">time")


def run(old: Path, new: Path, markdown: bool, as_json: bool) -> None:
    by_device = compare(old, new)
    if as_json:
        return print_json([_document(name, listed) for name, listed in by_device.items()])
    heading = "### " if markdown else ""
    for name, listed in by_device.items():
        counts = ", ".join(f"{count} {kind}" for kind, count in Counter(each.kind for each in listed).items())
        print(f"{heading}{name}: {counts or 'no entries'}\n")
        if rows := [_cells(change) for change in listed if change.kind != "unchanged"]:
            (_print_markdown if markdown else print_table)(_COLUMNS, rows)
            print()
        for timing, (was, now) in totals(listed).items():
            times = f"{microseconds(was)} us to {microseconds(now)} us ({now / was - 1:+.1%})"
            print(f"Total of the comparable {timing} times: {times}\n")
        for doubt, count in Counter(doubt for each in listed for doubt in dict.fromkeys(each.doubts.values())).items():
            print(f"Left out of the totals, in {counted(count, 'entry', 'entries')}: {doubt}\n")
        if outdated := sum(each.outdated for each in listed):
            print(f"Stale in {new}, with a time of other code than today's: {counted(outdated, 'entry', 'entries')}\n")
    return None


def _cells(change: Change) -> list[str]:
    problem, sides = change.problem, (change.old, change.new)
    tilings = [short_config(side.config.as_dict()) if side else "" for side in sides]
    times = [f"{microseconds(side.time_us)} {side.timing}" if side else "" for side in sides]
    return [
        change.kind,
        op_text(problem.to_fields()),
        problem.dtype,
        str(problem.shape),
        *tilings,
        *times,
        _comparison(change),
    ]


def _comparison(change: Change) -> str:
    if change.doubts:
        return "; ".join(f"{side}: {doubt}" for side, doubt in change.doubts.items())
    if change.times:
        return f"{change.times[1] / change.times[0] - 1:+.1%}"
    return "not comparable" if change.old and change.new else ""


def _print_markdown(columns: tuple[str, ...], rows: list[list[str]]) -> None:
    rules = ["--:" if name.startswith(">") else "---" for name in columns]
    quoted = ([*row[:3], f"`{row[3]}`", *row[4:]] for row in rows)  # its colons could be read as an emoji
    for line in ([name.lstrip(">") for name in columns], rules, *quoted):
        print(f"| {' | '.join(line)} |")


def _document(device: str, listed: list[Change]) -> dict[str, Any]:
    differing = [
        {
            "change": each.kind,
            "old": each.old and each.old.to_fields(),
            "new": each.new and each.new.to_fields(),
            "doubts": each.doubts,
            "stale": each.outdated,
        }
        for each in listed
        if each.kind != "unchanged"
    ]
    sums = {timing: {"old_us": was, "new_us": now} for timing, (was, now) in totals(listed).items()}
    return {"device": device, "changes": differing, "totals": sums}
