"""The state of some blocks that are emulated together, in step."""

import weakref
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from convtune.emulator.core.accumulators import Accumulators
from convtune.emulator.core.counters import Counters
from convtune.emulator.core.memory import GlobalMemory
from convtune.emulator.core.parameters import Parameters
from convtune.emulator.core.shared import SharedMemory
from convtune.emulator.core.values import Array, Fault, Mask, Unsupported, both


class AsyncGroups:
    """Tracks the operations that a thread starts, commits in groups and later waits for."""

    def __init__(self) -> None:
        self._committed = np.zeros((1, 1, 1), np.int64)
        self._pending: list[tuple[Mask, Array, Callable[[Array], None]]] = []

    def start(self, mask: Mask, finish: Callable[[Array], None]) -> None:
        self._pending.append((mask, self._committed, finish))

    def commit(self, mask: Mask) -> None:
        self._committed = self._committed + (1 if mask is None else mask)

    def is_pending(self, mask: Mask) -> bool:
        return any(lanes is None or both(mask, lanes).any() for lanes, _, _ in self._pending)

    def wait(self, mask: Mask, groups_left: int) -> None:
        oldest_left = self._committed - groups_left
        pending, self._pending = self._pending, []
        for lanes, group, finish in pending:
            done = both(lanes, both(mask, group < oldest_left))
            if done.any():
                finish(done)
            if (rest := both(lanes, ~done)).any():
                self._pending.append((rest, group, finish))


class FragmentCache:
    """Keeps the matrices that were decoded from registers for as long as those registers' arrays are alive.

    A fragment feeds several mma instructions, and decoding it costs more than multiplying it.
    """

    def __init__(self) -> None:
        self._entries: dict[tuple[object, ...], tuple[Array, list[weakref.ref[Array]]]] = {}

    def get(self, role: str, registers: Sequence[Array]) -> Array | None:
        entry = self._entries.get((role, *map(id, registers)))
        return entry and entry[0]

    def put(self, role: str, registers: Sequence[Array], matrix: Array) -> None:
        key, entries = (role, *map(id, registers)), self._entries
        entries[key] = matrix, [weakref.ref(array, lambda _: entries.pop(key, None)) for array in registers]


@dataclass(eq=False)
class Batch:
    shape: tuple[int, int, int]  # blocks, warps and lanes
    memory: GlobalMemory
    shared: SharedMemory
    parameters: Parameters
    counters: Counters | None
    special: dict[str, Array]  # registers such as %tid.x
    early: Array | None  # in a dependent launch, the lanes that have not yet waited
    # The scheduler sets these two before each instruction.
    mask: Mask = None
    needed_elsewhere: int = 0  # a bit for each register that lanes outside the mask will read

    def __post_init__(self) -> None:
        self.registers: dict[int, Array] = {}
        self.groups: defaultdict[str, AsyncGroups] = defaultdict(AsyncGroups)
        self.fragments, self.accumulators = FragmentCache(), Accumulators()

    def set(self, register: int, value: Array) -> None:
        if self.mask is not None and ((self.needed_elsewhere >> register) & 1) and register in self.registers:
            value = np.where(self.mask, value, self.registers[register])
        self.registers[register] = value

    def check_global_access(self, mask: Mask) -> None:
        if self.early is not None and both(mask, self.early).any():
            raise Fault("a dependent launch touches global memory before its griddepcontrol.wait")

    def check_exit(self) -> None:
        if self.early is not None and both(self.mask, self.early).any():
            raise Fault("a dependent launch exits with no griddepcontrol.wait, so the next would not wait either")
        if self.groups["cp.async.bulk"].is_pending(self.mask):
            raise Fault("a thread exits while its TMA store is still reading shared memory")

    def rows(self, mask: Mask, *values: Array) -> tuple[Array, ...]:
        """Returns the block, the warp and each of the values for every lane in the mask."""
        where = np.nonzero(np.broadcast_to(True if mask is None else mask, self.shape))
        return where[0], where[1], *(np.broadcast_to(value, self.shape)[where] for value in values)

    def only_value(self, values: Array, what: str) -> int:
        """Returns the value of an operand that the emulator needs to be the same in all running lanes."""
        if values.size > 1:
            _, _, values = self.rows(self.mask, values)
            if np.ptp(values):
                raise Unsupported(f"{what} differs between threads")
        return int(values.flat[0])

    def active_warps(self) -> int:
        if self.mask is None:
            return self.shape[0] * self.shape[1]
        return int(np.broadcast_to(self.mask.any(axis=2), self.shape[:2]).sum())
