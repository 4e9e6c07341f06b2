"""Runs `convtune export` and `convtune merge`, the commands that merge entries into tables."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from convtune.commands.export import check_destination, choose_winners, export
from convtune.commands.terminal import counted, notice, print_json, skipped
from convtune.errors import InputError
from convtune.tables.entry import Entry
from convtune.tables.merge import Merged, combine
from convtune.tuning.store import Store
from convtune.workloads import Selection


def run_export(
    dest: Path,
    device: str | None,
    format_name: str,
    replace: bool,
    storage: str | None,
    as_json: bool,
    **selectors: Any,
) -> None:
    check_destination(dest)
    store, wanted = Store(storage, create=False), Selection(**selectors).matcher(skipped)
    winners = choose_winners(store.winners(), wanted, device)
    exported = []
    for merged in export(winners, dest, format_name, replace=replace):
        exported.append(merged.to_fields())
        if not as_json:
            print(*_account(merged), sep="\n")
        for line in _warnings(merged):
            notice(line)
    if not exported:
        raise InputError(f"{store.label} has no validated winner to export for that; run `convtune search` first")
    if as_json:
        return print_json(exported)
    if format_name != "python":
        folder = str(dest.resolve())
        print(f"To use them: export CONVTUNE_TABLES={shlex.quote(folder)}, or call convtune.use_tables({folder!r})")
    return None


def _account(merged: Merged) -> Iterator[str]:
    """Yields a line for each choice between two entries, and one for the table."""
    for outcome, reason, old, new in merged.decisions:
        if old and reason:
            preposition = "by" if outcome == "replaced" else "over"
            yield f"{outcome} {new.problem}: {_time(old)} {preposition} {_time(new)} ({reason})"
    counts = ", ".join(f"{count} {outcome}" for outcome, count in merged.tally().items())
    size = counted(len(merged.table.entries), "entry", "entries")
    yield f"{merged.path or merged.table.device.name}: {size} ({counts})"


def _warnings(merged: Merged) -> Iterator[str]:
    for entry, doubt in merged.doubts():
        yield f"warning: {entry.problem}: {doubt} ({_time(entry)}); `check --update` on its device times it again"


def _time(entry: Entry) -> str:
    return f"{entry.time_us:g} us {entry.measurement.timing}"


def run_merge(paths: tuple[Path, ...], output: Path | None) -> None:
    for merged in combine(paths, output):
        if merged.path is None:
            print(merged.table.to_yaml(), end="", flush=True)
        for line in (*_account(merged), *_warnings(merged)):
            notice(line)
