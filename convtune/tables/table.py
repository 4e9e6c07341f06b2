"""A table holds one device's entries. This module reads tables from files, folders and bundles."""

import json
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from convtune.devices import Device, from_spec, to_spec
from convtune.errors import InputError
from convtune.problem import Problem
from convtune.tables.bundle import Bundle, is_bundle, read_bundle
from convtune.tables.entry import Entry
from convtune.tables.json_schema import HEADER_SCHEMA
from convtune.tables.migrations import lowest_format
from convtune.util.files import is_yaml, read_yaml, write_atomically
from convtune.util.strict_yaml import parse_yaml

FORMAT = 3


@dataclass
class Table:
    device: Device
    entries: dict[Problem, Entry] = field(default_factory=dict)
    path: Path | None = field(default=None, compare=False)  # The table was read from here.
    bundle: Bundle | None = field(default=None, compare=False, repr=False)
    binaries: Container[str] | None = field(default=None, compare=False)  # These are the keys of loadable binaries.

    def sorted_entries(self) -> list[Entry]:
        return [self.entries[problem] for problem in sorted(self.entries, key=Problem.sort_key)]

    def to_document(self) -> dict[str, Any]:
        spec = to_spec(self.device)
        entries = [entry.to_fields() for entry in self.sorted_entries()]
        version = max(map(lowest_format, self.entries), default=1)
        return {"format": version, "device": self.device.name, **({"spec": spec} if spec else {}), "entries": entries}

    def to_yaml(self) -> str:
        document = self.to_document()
        return yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None, width=1000)

    def to_json(self) -> str:
        return json.dumps(self.to_document(), indent=1) + "\n"

    def write(self, path: Path) -> None:
        """Writes a new file. One that others may be writing is changed through `writing.update`."""
        write_atomically(path, self.to_yaml())


def read_table(path: Path) -> Table:
    """JSON is YAML, so an exported JSON table reads too."""
    return replace(table_from(read_yaml(path), str(path)), path=path)


def table_from(document: object, origin: str) -> Table:
    try:
        table, listed = _header(document)
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None
    for number, fields in enumerate(listed, 1):
        try:
            entry = Entry.from_fields(fields)
            if table.entries.setdefault(entry.problem, entry) is not entry:
                first = list(table.entries).index(entry.problem) + 1
                raise InputError(f"a duplicate of entry {first}; keep one")
        except InputError as error:
            raise InputError(f"{origin}, entry {number}{_label(fields)}: {error}") from None
    return table


def read_tables(paths: Iterable[Path]) -> list[Table]:
    """Each path is a table, a folder of them, or a bundle. A bundle's tables all come from one build of it."""
    tables = []
    for path, bundle in _located(paths).items():
        if bundle and path.name in bundle.files:
            document = parse_yaml(bundle.files[path.name].decode(errors="replace"), str(path))
            tables.append(replace(table_from(document, str(path)), path=path, bundle=bundle))
        else:
            tables.append(read_table(path))
    return tables


def one_for_each_device(tables: Iterable[Table]) -> dict[str, Table]:
    """Joins each device's tables. The first that has a problem gives its entry, as in the runtime."""
    joined: dict[str, Table] = {}
    for table in tables:
        first = joined.get(table.device.name, table)
        joined[table.device.name] = replace(first, entries=table.entries | first.entries)
    return joined


def _located(paths: Iterable[Path]) -> dict[Path, Bundle | None]:
    """Maps each table's file to the bundle in whose folder it lies, if any."""
    files: dict[Path, Bundle | None] = {}
    bundle_in = cache(read_bundle)
    for path in paths:
        # The folder is listed first, since a build may make it a bundle at any moment.
        folder, found = (path, _tables_in(path)) if path.is_dir() else (path.parent, [path])
        bundle = bundle_in(folder) if is_bundle(folder) else None
        if not path.exists() and not (bundle and path.name in bundle.files):
            raise InputError(f"{path} does not exist")
        if bundle and path == folder:
            found = [path / name for name in sorted([*bundle.files, *bundle.added_tables]) if is_yaml(name)]
        if not found:
            raise InputError(f"{path} holds no tables; `convtune export {path}` writes them")
        files |= dict.fromkeys(found, bundle)
    return files


def _tables_in(folder: Path) -> list[Path]:
    visible = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    tables = [path for path in visible if is_yaml(path)]
    return tables or [path for path in visible if path.suffix.lower() == ".json"]


def _header(document: object) -> tuple[Table, list[object]]:
    if not isinstance(document, dict) or "format" not in document:
        raise InputError("not a table: it must be a mapping with format, device and entries")
    if type(document["format"]) is int and document["format"] > FORMAT:
        raise InputError(f"format {document['format']} is newer than this convtune's {FORMAT}; upgrade convtune")
    header = HEADER_SCHEMA.checked(document)
    return Table(from_spec(header["device"], header.get("spec"))), header["entries"]


def _label(fields: object) -> str:
    known = [fields.get(name) for name in ("op", "dtype", "shape")] if isinstance(fields, dict) else []
    words = [word[:80] for word in known if isinstance(word, str) and word.isprintable()]
    return f" ({' '.join(words)})" if words else ""
