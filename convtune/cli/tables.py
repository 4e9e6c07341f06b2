"""Runs `convtune build` and `convtune diff`, the commands that only read tables."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from convtune.commands.build import build
from convtune.commands.terminal import counted, microseconds, notice, op_text, print_json, print_table, short_config
from convtune.tables.diff import Change, Difference, compare


def run_build(paths: tuple[Path, ...], output: Path, as_json: bool) -> None:
    parts = build(paths, output)
    if as_json:
        return print_json({"path": str(output), "devices": [part._asdict() for part in parts]})
    for part in parts:
        contents = f"{counted(part.entries, 'entry', 'entries')}, {counted(part.binaries, 'binary', 'binaries')}"
        print(f"{part.device}: {contents}, {part.bytes / 1e6:,.1f} MB, compiled by {part.compiler}")
        if part.instructions:
            print(f"  for processors with {' '.join(part.instructions)}")
    return notice(f"Next: give {output} to a program, in CONVTUNE_TABLES or convtune.use_tables")


_COLUMNS = ("change", "op", "dtype", "shape", "old tiling", "new tiling", ">old us", ">new us", ">time")


def run_diff(old: Path, new: Path, markdown: bool, as_json: bool) -> None:
    differences = compare(old, new)
    if as_json:
        print_json([difference.to_fields() for difference in differences])
    else:
        for difference in differences:
            _print_difference(difference, new, markdown)


def _print_difference(difference: Difference, new: Path, markdown: bool) -> None:
    heading, print_rows = ("### ", _print_markdown) if markdown else ("", print_table)
    counts = ", ".join(f"{count} {kind}" for kind, count in difference.kinds().items())
    print(f"{heading}{difference.device}: {counts or 'no entries'}\n")
    if changes := difference.differing():
        print_rows(_COLUMNS, map(_cells, changes))
        print()
    for (timing, variant), (was, now) in difference.totals().items():
        which = f" with {variant}" if variant else ""
        times = f"{microseconds(was)} us to {microseconds(now)} us ({now / was - 1:+.1%})"
        print(f"Total of the comparable {timing} times{which}: {times}\n")
    for doubt, count in difference.doubts().items():
        print(f"Left out of the totals, in {counted(count, 'entry', 'entries')}: {doubt}\n")
    if outdated := difference.outdated():
        print(f"Stale in {new}, with a time of other code than today's: {counted(outdated, 'entry', 'entries')}\n")


def _cells(change: Change) -> list[str]:
    problem, sides = change.problem, (change.old, change.new)
    tilings = [short_config(side.config.as_dict()) if side else "" for side in sides]
    times = [f"{microseconds(side.time_us)} {side.measurement.timing}" if side else "" for side in sides]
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
        old, new = change.old, change.new
        turned = old and new and old.loses_to_baseline != new.loses_to_baseline
        verdict = "now loses" if new and new.loses_to_baseline else "no longer loses"
        return f"{change.times[1] / change.times[0] - 1:+.1%}" + (f", and {verdict} to its peer" if turned else "")
    return "not comparable" if change.old and change.new else ""


def _print_markdown(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    rules = ["--:" if name.startswith(">") else "---" for name in columns]
    quoted = ([*row[:3], f"`{row[3]}`", *row[4:]] for row in rows)  # A shape's colons could be read as an emoji.
    for line in ([name.lstrip(">") for name in columns], rules, *quoted):
        print(f"| {' | '.join(line)} |")
