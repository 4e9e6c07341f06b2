"""convtune export"""

import shlex
from collections import Counter
from pathlib import Path
from typing import Any

from convtune.cli.choosing import skipped
from convtune.cli.display import counted, notice, print_json
from convtune.errors import InputError
from convtune.shapes import Selection
from convtune.tables.entry import Entry
from convtune.tables.merging import Meeting
from convtune.tables.table import Table
from convtune.tuning.export import choose_winners, export
from convtune.tuning.store import Store

OUTCOMES = ("added", "replaced", "kept", "unchanged")


def run(
    dest: Path,
    device: str | None,
    format_name: str,
    replace: bool,
    storage: str | None,
    as_json: bool,
    **selectors: Any,
) -> None:
    if dest.suffix in (".yaml", ".yml", ".json", ".py") and not dest.is_dir():
        raise InputError(f"DEST is a folder, which gets a file for each device; {dest} looks like a file")
    store, wanted = Store(storage, create=False), Selection(**selectors).matcher(skipped)
    winners = choose_winners(store.winners(), wanted, device)
    exported = []
    for path, table, meetings in export(winners, dest, format_name, notice, replace=replace):
        exported.append({"path": str(path), "entries": len(table.entries), **tally(meetings)})
        if not as_json:
            print(*contests(meetings), summary(path, len(table.entries), meetings), sep="\n")
        for line in warnings(table, meetings):
            notice(line)
    if not exported:
        raise InputError(f"{store.label} has no validated winner to export for that; run `convtune search` first")
    if as_json:
        return print_json(exported)
    if format_name != "python":
        folder = str(dest.resolve())
        print(f"To use them: export CONVTUNE_TABLES={shlex.quote(folder)}, or call convtune.use_tables({folder!r})")
    return None


def tally(meetings: list[Meeting]) -> dict[str, int]:
    counts = Counter[str](meeting.outcome for meeting in meetings)
    return {outcome: counts[outcome] for outcome in OUTCOMES}


def summary(place: object, entries: int, meetings: list[Meeting]) -> str:
    counts = ", ".join(f"{count} {outcome}" for outcome, count in tally(meetings).items())
    return f"{place}: {counted(entries, 'entry', 'entries')} ({counts})"


def warnings(table: Table, meetings: list[Meeting]) -> list[str]:
    """A line for each measured time that these meetings left in the table, and that is in doubt."""
    entries = (table.entries[problem] for problem in dict.fromkeys(meeting.new.problem for meeting in meetings))
    return [
        f"warning: {entry.problem}: {doubt} ({_time(entry)}); `check --update` on its device times it again"
        for entry in entries
        if entry.measured and (doubt := entry.doubt(table.device))
    ]


def contests(meetings: list[Meeting]) -> list[str]:
    return [
        f"{outcome} {new.problem}: {_time(old)} {'by' if outcome == 'replaced' else 'over'} {_time(new)} ({reason})"
        for outcome, reason, old, new in meetings
        if old and reason
    ]


def _time(entry: Entry) -> str:
    return f"{entry.time_us:g} us {entry.timing}"
