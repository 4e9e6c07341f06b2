"""Makes one C source of a plan's kernels, as kernels/source.py does for CUDA. C has no namespaces, so they share
their constants."""

from collections.abc import Sequence
from numbers import Integral

from convtune.kernels.plan import Argument, Launch, Plan, Sizes
from convtune.kernels.source import Instantiation, files_of, filled, plan_of

TARGET = "cpu"
_SCRATCH_BYTES = 1 << 20  # as in tasks.h


def c_plan(parts: Sequence[Instantiation], lanes: int, sum_length: Sizes = 1) -> Plan:
    given = {"kLanes": lanes} | {name: value for part in parts for name, value in part.constants.items()}
    constants = {name: _as_long(value) for name, value in given.items()}
    return plan_of(filled(files_of(part.file for part in parts), constants), TARGET, parts, sum_length)


def c_launch(
    kernel: str, tasks: Sizes, reads: tuple[str, ...], writes: str, *others: Argument, scratch: bool = False
) -> Launch:
    """The function takes the number of tasks and of threads, the threads' working memory if it has `scratch`, and then
    what it reads, writes and the others."""
    shared_bytes = _SCRATCH_BYTES if scratch else 0
    return Launch(kernel, (int(tasks), 1, 1), 1, shared_bytes, (*reads, writes, *others), reads, writes)


def _as_long(value: object) -> object:
    """A macro's number would be an int, and a product of those can overflow."""
    return f"{value}L" if isinstance(value, Integral) and not isinstance(value, bool) else value
