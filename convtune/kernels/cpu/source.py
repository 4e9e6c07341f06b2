"""Makes one C source of a plan's kernels. C has no namespaces, so the kernels share their constants."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral

from convtune.kernels.plan import Argument, Launch, Plan, Sizes
from convtune.kernels.source import Instantiation, files_of, filled, plan_of
from convtune.util.expressions import whole

TARGET = "cpu"
RUNNER = "\n".join(filled(files_of(["cpu/runner.c"]), {}))
_SCRATCH_BYTES = 1 << 20  # as in tasks.h


def c_plan(parts: Sequence[Instantiation], lanes: int, sum_length: Sizes = 1) -> Plan:
    given = {"kLanes": lanes} | {name: value for part in parts for name, value in part.constants.items()}
    constants = {name: _as_long(value) for name, value in given.items()}
    texts = filled(files_of(part.file for part in parts), constants)
    checks = (check for part in parts for launch in part.launches for check in _field_checks(launch))
    return plan_of([*texts, "\n".join(['#line 1 "the fields of the launches"', *checks])], TARGET, parts, sum_length)


def c_launch(
    kernel: str,
    tasks: Sizes,
    reads: Mapping[str, str],
    writes: Mapping[str, str],
    others: Mapping[str, Argument] = {},
    *,
    scratch: bool = False,
) -> Launch:
    """The three mappings give the fields of the kernel's struct in order, each with its argument."""
    fields, (written,) = {**reads, **writes, **others}, writes.values()
    grid, shared_bytes, arguments = (whole(tasks), 1, 1), _SCRATCH_BYTES * scratch, tuple(fields.values())
    return Launch(kernel, grid, 1, shared_bytes, arguments, tuple(reads.values()), written, fields=tuple(fields))


def struct_format(launch: Launch) -> str:
    """Returns the layout of the kernel's parameters for the `struct` module, padded so that another can follow."""
    return "".join(kind.code for kind in launch.types) + "0l"


def _field_checks(launch: Launch) -> Iterator[str]:
    layout = struct_format(launch)
    for index, (field, kind) in enumerate(zip(launch.fields, launch.types, strict=True)):
        offset = struct.calcsize(f"{layout[:index]}0{kind.code}")
        yield f"CHECK_FIELD({launch.kernel}, {field}, {kind.c_name}, {offset});"
    yield f'static_assert(sizeof({launch.kernel}_parameters) == {struct.calcsize(layout)}, "a field is undeclared");'


def _as_long(value: object) -> object:
    """A macro's number would be an int, and a product of those can overflow."""
    return f"{value}L" if isinstance(value, Integral) and not isinstance(value, bool) else value
