"""Merges whole tables, into files or into memory."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from convtune.errors import InputError
from convtune.tables.entry import Doubt, Entry
from convtune.tables.merging import MergeDecision, merge_into
from convtune.tables.table import Table, read_tables
from convtune.tables.updating import update
from convtune.util.files import is_yaml


class Merged(NamedTuple):
    path: Path | None  # None: it was not written
    table: Table
    meetings: list[MergeDecision]

    def tally(self) -> dict[str, int]:
        counts = Counter[str](meeting.outcome for meeting in self.meetings)
        return {outcome: counts[outcome] for outcome in ("added", "replaced", "kept", "unchanged")}

    def doubts(self) -> list[tuple[Entry, Doubt]]:
        """About the measured times that these meetings left in the table."""
        problems = dict.fromkeys(meeting.new.problem for meeting in self.meetings)
        entries = (self.table.entries[problem] for problem in problems)
        return [(entry, doubt) for entry in entries if entry.measured and (doubt := entry.doubt(self.table.device))]

    def to_fields(self) -> dict[str, Any]:
        return {"path": str(self.path), "entries": len(self.table.entries), **self.tally()}


def combine(paths: Iterable[Path], output: Path | None) -> Iterator[Merged]:
    """Each device's table, once it is written. `output` is a YAML file or a folder."""
    by_device: defaultdict[str, dict[Path, Table]] = defaultdict(dict)
    for table in read_tables(paths):
        assert table.path
        by_device[table.device.name][table.path.resolve()] = table
    to_folder = output is not None and (output.is_dir() or not is_yaml(output))
    if len(by_device) > 1 and not to_folder:
        raise InputError(f"the tables are for {', '.join(by_device)}, and a file holds one device; give -o a folder")
    for name, tables in by_device.items():
        device = next(iter(tables.values())).device
        path = output / f"{name}.yaml" if output and to_folder else output
        if path:
            tables.pop(path.resolve(), None)  # it is read again under the lock, and may have changed by then
        merge = partial(merge_into, entries=[entry for table in tables.values() for entry in table.entries.values()])
        if path:
            yield Merged(path, *update(path, merge, device=device))
        else:
            yield Merged(None, merged := Table(device), merge(merged))
