"""Places buffers in one block of memory, so that two share bytes only if they are never in use together."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from convtune.util.integers import round_up

ALIGNMENT = 256
Name = TypeVar("Name", bound=Hashable)


class Lifetime(NamedTuple):
    size: int
    first: int  # the steps that use it
    last: int


def plan_arena(buffers: Mapping[Name, Lifetime]) -> tuple[dict[Name, int], int]:
    """Their offsets, and the block's size. The largest goes first, and each into the lowest gap that holds it."""
    offsets: dict[Name, int] = {}
    for name in sorted(buffers, key=lambda name: -buffers[name].size):
        size, first, last = buffers[name]
        beside = [other for other in offsets if buffers[other].first <= last and first <= buffers[other].last]
        offset = 0
        for other in sorted(beside, key=offsets.__getitem__):
            if offset + size <= offsets[other]:
                break
            offset = max(offset, round_up(offsets[other] + buffers[other].size, ALIGNMENT))
        offsets[name] = offset
    return offsets, max((offset + buffers[name].size for name, offset in offsets.items()), default=0)
