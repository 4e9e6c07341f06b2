"""Finds the entries whose problems are most like a given one, since their configs are good first guesses."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable

from convtune.problem import Problem
from convtune.tables.entry import Entry

_FARTHEST = 6.0  # This counts doublings of batch, pixels and channels, and optional fields that differ.


class Neighbours:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._by_kind: defaultdict[object, list[Entry]] = defaultdict(list)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._by_kind[_kind(entry.problem)].append(entry)

    def nearest(self, problem: Problem, count: int) -> list[Entry]:
        own = problem.shape.likeness()[1]

        def distance(entry: Entry) -> float:
            doublings = sum(abs(math.log2(a / b)) for a, b in zip(own, entry.problem.shape.likeness()[1], strict=True))
            return doublings + sum(a != b for a, b in zip(problem.variant, entry.problem.variant, strict=True))

        others = (entry for entry in self._by_kind.get(_kind(problem), ()) if entry.problem != problem)
        return [entry for entry in heapq.nsmallest(count, others, distance) if distance(entry) <= _FARTHEST]


def _kind(problem: Problem) -> object:
    """Returns what two problems must share to be neighbours. The two 16-bit dtypes run alike."""
    return problem.op, problem.dtype.removeprefix("b"), problem.shape.likeness()[0]
