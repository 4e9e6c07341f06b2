"""Writes a table as a Python module, and has the one way in which a table on disk is changed."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from convtune.devices import Device
from convtune.errors import InputError
from convtune.problem import Problem
from convtune.tables.bundle import check_not_bundle
from convtune.tables.comments import read_comments, with_comments
from convtune.tables.table import Table, read_table
from convtune.util.files import exclusive, read_text, write_atomically
from convtune.util.grouping import grouped

Result = TypeVar("Result")
_MODULE_HEAD = '''"""Tilings for {device}, written by `convtune export --format python`.

A key is str((input, filter, (top, bottom, left, right), stride, dilation)). The filter's channels are
per group, so the number of groups is input[1] // filter[1]. A mean's key is str((input, axes)).{ranks}
A value lists the parameters that PARAMETERS names for the kernel that KERNELS gives under the same key.
"""

DEVICE = {device!r}
'''


def _section_name(problem: Problem) -> str:
    """Returns a name such as FPROP_FLOAT16 or FPROP_FLOAT16_NCHW_PREPARED."""
    variant = (name if value is True else value for name, value in problem.variant.to_fields().items())
    return re.sub(r"\W", "_", "_".join([problem.op, problem.dtype, *variant])).upper()


def _listed_parameters(table: Table) -> dict[str, list[str]]:
    """Lists each family's parameters. A program may unpack a value's list, so it grows only where it must."""
    used = {(entry.config.kernel, name) for entry in table.entries.values() for name in entry.config.as_dict()}
    families = {entry.config.family for entry in table.entries.values()}
    return {
        family.name: [
            name
            for name, parameter in family.parameters().items()
            if not parameter.added or (family.name, name) in used
        ]
        for family in families
    }


def to_python(table: Table) -> str:
    sections = grouped(table.sorted_entries(), lambda entry: _section_name(entry.problem))
    families = _listed_parameters(table)
    has_volumes = any(listed.shape.rank == 3 for listed in table.entries)
    ranks = "\nIn 3-D each part starts with the depth, and the pads with front and back." if has_volumes else ""
    lines = [_MODULE_HEAD.format(device=table.device.name, ranks=ranks), "PARAMETERS = {"]
    lines += [*(f"    {kernel!r}: {names}," for kernel, names in sorted(families.items())), "}"]
    for name, entries in sections.items():
        lines += ["", f"{name} = {{"]
        for entry in entries:
            key = str(entry.problem.shape.key())
            values = [entry.config.all_values()[name] for name in families[entry.config.kernel]]
            remarks = filter(None, [f"{entry.time_us:g} us", entry.measurement.timing, entry.doubt(table.device)])
            lines.append(f"    {key!r}: {values},  # {', '.join(remarks)}")
        lines.append("}")
    lines += ["", "KERNELS = {"]
    for name, entries in sections.items():
        kernels = (f"        {str(entry.problem.shape.key())!r}: {entry.config.kernel!r}," for entry in entries)
        lines += [f"    {name!r}: {{", *kernels, "    },"]
    return "\n".join([*lines, "}", ""])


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
    to write its Python form too. A file that would say the same is not rewritten, which spares its layout.
    """
    check_not_bundle(path.parent)
    with exclusive(path):
        source = seed if seed and not path.exists() else path
        table = Table(device) if device and not source.exists() else read_table(source)
        if device and table.device.name != device.name:
            raise InputError(f"{source} is a table for {table.device.name}, not {device.name}; move it away")
        before = table.to_document() if path.exists() else None
        comments = read_comments(read_text(path), list(table.entries)) if before else {}
        result = change(table)
        if table.to_document() != before:
            is_json = path.suffix.lower() == ".json"
            write_atomically(path, table.to_json() if is_json else with_comments(table, comments))
        if module:
            write_atomically(module, to_python(table))
    return table, result
