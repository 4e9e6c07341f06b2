"""The sizes at which a run-time form is validated. They are small, so that even the emulator runs them whole."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from convtune.errors import InputError
from convtune.problem import Axis, Problem
from convtune.util.expressions import is_known

_MOST_EXTRA_BYTES = 1 << 28


class _Size(NamedTuple):
    batch: int
    outputs: dict[int, tuple[int, ...]]  # along each axis, by the number of axes
    is_padded_unevenly: bool = False


# The sides are primes, so that they fill no tile or vector, and one of them is longer than any vector.
_SIZES = (
    _Size(1, {1: (1,), 2: (1, 1), 3: (1, 1, 1)}),
    _Size(3, {1: (43,), 2: (7, 5), 3: (3, 5, 2)}),
    _Size(1, {1: (131,), 2: (3, 37), 3: (2, 3, 19)}, is_padded_unevenly=True),
)


def small_sizes(problem: Problem) -> list[Problem]:
    """Returns the problem's layer at one pixel, and then at ragged sizes."""
    layer = problem.at_any_size().conv
    rank = sum(not is_known(axis.size) for axis in layer.axes)
    problems = []
    for size in _SIZES:
        outputs = list(size.outputs[rank])
        if rank == 2 and layer.r == 1 and layer.s > 1:  # With a height of 1, it would be another layer: a signal's.
            outputs[0] = max(outputs[0], 2)
        axes = zip(problem.conv.axes[-rank:], layer.axes[-rank:], outputs, strict=True)
        sized = (_sized(own, count, size.is_padded_unevenly and not is_known(free.before)) for own, free, count in axes)
        with suppress(InputError):  # With a vast stride, even a few outputs need too large an input.
            problems.append(replace(problem, shape=replace(problem.conv, n=size.batch, axes=tuple(sized))))
    return [other for other in problems if other.bytes <= problem.bytes + _MOST_EXTRA_BYTES]


def _sized(axis: Axis, outputs: int, is_padded_unevenly: bool) -> Axis:
    """Returns the axis with so many outputs, or as few as its padding allows. With a stride, its end goes unread."""
    if is_padded_unevenly:
        axis = axis._replace(before=axis.before + 1, after=0)
    unread = 0 if outputs == 1 else axis.stride // 2
    return axis._replace(size=max(axis.reach(outputs) + unread - axis.before - axis.after, 1))
