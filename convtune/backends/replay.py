"""A fixed run of launches, on memory that may move from call to call."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Stream = Any  # anything with a `ptr`, or None for the current one
Launcher = Callable[[tuple[Any, ...], Stream], object]
Replay = Callable[[tuple[int, ...], Stream], object]  # given the address of each base


class Relative(NamedTuple):
    """An address, so many bytes into one of a call's blocks of memory."""

    base: int
    offset: int = 0


class BoundStep(NamedTuple):
    kernel: Launcher
    arguments: tuple[Any, ...]  # numbers and Relatives

    def arguments_at(self, bases: tuple[int, ...]) -> tuple[Any, ...]:
        return tuple(bases[each.base] + each.offset if isinstance(each, Relative) else each for each in self.arguments)


def one_by_one(steps: Sequence[BoundStep]) -> Replay:
    def replay(bases: tuple[int, ...], stream: Stream) -> None:
        for step in steps:
            step.kernel(step.arguments_at(bases), stream)

    return replay
