"""The one way in which a table on disk is changed."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from convtune.devices import Device
from convtune.errors import InputError
from convtune.tables.bundle import check_not_bundle
from convtune.tables.formats import FORMATS
from convtune.tables.table import Table, read_table
from convtune.util.files import exclusive, write_atomically

Result = TypeVar("Result")


def update(
    path: Path,
    change: Callable[[Table], Result],
    *,
    device: Device | None = None,
    seed: Path | None = None,
    module: Path | None = None,
) -> tuple[Table, Result]:
    """Reads the table, lets `change` edit it and writes it back, while every other writer waits.

    Given its `device`, the file need not exist: it then starts as the table at `seed`, or empty. `module` is where
    to write its Python form too. A file that would say the same is not rewritten, which spares its comments.
    """
    check_not_bundle(path.parent)
    with exclusive(path):
        source = seed if seed and not path.exists() else path
        table = Table(device) if device and not source.exists() else read_table(source)
        if device and table.device.name != device.name:
            raise InputError(f"{source} is a table for {table.device.name}, not {device.name}; move it away")
        before = table.to_document() if path.exists() else None
        result = change(table)
        if table.to_document() != before:
            write_atomically(path, FORMATS["json" if path.suffix.lower() == ".json" else "yaml"].render(table))
        if module:
            write_atomically(module, FORMATS["python"].render(table))
    return table, result
