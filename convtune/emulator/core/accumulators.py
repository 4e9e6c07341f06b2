"""wgmma's two rules for registers: a fence after anything else writes them, and a wait before anything else uses them.

Each such register has a mark for each warp. A positive mark is the number of the wgmma group that last took
it. Any other is minus the number of fences that had passed when an ordinary instruction wrote it.
"""

from collections.abc import Iterable

import numpy as np

from convtune.emulator.core.values import ALL_LANES, Array, Fault, Mask, both

_ZERO = np.zeros((1, 1, 1), np.int64)


class Accumulators:
    def __init__(self) -> None:
        self._marks: dict[int, Array] = {}
        self._fences = self._committed = self._finished = _ZERO

    def fence(self, mask: Mask) -> None:
        self._fences = self._fences + _warps(mask)

    def commit(self, mask: Mask) -> None:
        self._committed = self._committed + _warps(mask)

    def wait(self, mask: Mask, groups_left: int) -> None:
        self._finished = np.maximum(self._finished, (self._committed - groups_left) * _warps(mask))

    def take(self, registers: Iterable[int], mask: Mask) -> None:
        """Checks and marks the registers that a wgmma uses. Most of them share one array of marks."""
        taken: dict[int, tuple[Array, Array]] = {}
        for register in registers:
            marks = self._marks.get(register, _ZERO)
            if id(marks) not in taken:
                if both(_warps(mask), marks == -self._fences).any():
                    raise Fault("wgmma uses a register that was written with no wgmma.fence since")
                taken[id(marks)] = marks, np.where(_warps(mask), self._committed + 1, marks)
            self._marks[register] = taken[id(marks)][1]

    def touch(self, used: Iterable[int], written: Iterable[int], mask: Mask) -> None:
        """Checks and marks the registers that an ordinary instruction uses."""
        for register in used:
            if both(mask, self._marks.get(register, _ZERO) > self._finished).any():
                raise Fault("use of an accumulator before the wgmma.wait_group that completes it")
        for register in written:
            self._set(register, -self._fences, mask)

    def rename(self, source: int | None, target: int, mask: Mask) -> None:
        """Follows a plain move, which the assembler removes by giving both names one register."""
        self._set(target, _ZERO if source is None else self._marks.get(source, _ZERO), mask)

    def _set(self, register: int, marks: Array, mask: Mask) -> None:
        self._marks[register] = (
            marks if mask is None else np.where(_warps(mask), marks, self._marks.get(register, _ZERO))
        )


def _warps(mask: Mask) -> Array:
    return ALL_LANES if mask is None else np.asarray(mask.any(axis=2, keepdims=True))
