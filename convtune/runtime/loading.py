"""Opens the tables that a program is given. A bundle's binaries come with its tables."""

import os
from collections.abc import Iterable
from pathlib import Path

from convtune.compiler import bundled
from convtune.devices.cpu import lacking
from convtune.errors import warn_once
from convtune.tables.bundle import BINARIES, Bundle
from convtune.tables.table import Table, read_tables


def open_tables(paths: Iterable[str | os.PathLike[str]]) -> list[Table]:
    tables = read_tables(map(Path, paths))
    for table in tables:
        if table.bundle and not table.bundle.is_of_this_release:
            table.bundle.check_version()
    for table in tables:
        if table.bundle:
            table.binaries = _offer_binaries(table.bundle, table)
    return tables


def _offer_binaries(bundle: Bundle, table: Table) -> bundled.Archive | None:
    if not bundle.has_these_kernels:
        warn_once(
            f"some kernels have changed since the bundle {bundle.folder} was built, and it has no binaries for those; "
            f"renew it with `convtune build {bundle.folder} -o {bundle.folder}`"
        )
    if (archive := bundle.files.get(table.device.name + BINARIES)) is None:
        return None
    if missing := lacking(bundled.instructions_of(archive)):
        warn_once(
            f"the bundle {bundle.folder} was compiled for another CPU, with instructions that this one lacks "
            f"({', '.join(missing)}), so its binaries for {table.device.name} are not loaded; "
            "build it here, or with this processor's -march in CONVTUNE_CFLAGS"
        )
        return None
    return bundled.offer(archive)
