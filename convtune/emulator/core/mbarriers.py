"""The mbarriers of a batch of blocks. Operations come as rows: a block, a warp and an address each."""

import numpy as np

from convtune.emulator.core.races import RaceDetector
from convtune.emulator.core.values import Array, Fault

_MAX_BARRIERS = 64


class MBarriers:
    """The race detector treats an mbarrier as an agent: TMA loads are its writes, and its phases are its epochs."""

    def __init__(self, blocks: int, races: RaceDetector) -> None:
        self._races = races
        self._first_agent = races.add_agents(_MAX_BARRIERS)
        self._slots: dict[int, int] = {}
        self._count, self._pending, self._bytes, self._phase, self._maker, self._made, self._first_phase = np.zeros(
            (7, blocks, _MAX_BARRIERS), np.int32
        )
        self._arrived, self._completed = np.zeros(
            (2, blocks, _MAX_BARRIERS, self._first_agent + _MAX_BARRIERS), np.int32
        )
        self.completions = 0

    def initialise(self, block: Array, warp: Array, address: Array, count: Array) -> None:
        """A count of 0 invalidates the mbarrier."""
        at = block, self._slot(address)
        self._count[at] = self._pending[at] = count
        self._bytes[at], self._first_phase[at] = 0, self._phase[at]
        self._maker[at], self._made[at] = warp, self._races.clocks(block, warp)[np.arange(len(warp)), warp] + 1

    def arrive(self, block: Array, warp: Array, address: Array, count: Array | int, expected: Array | int) -> None:
        at = self._find(block, warp, address)
        np.maximum.at(self._arrived, at, self._races.publish(block, warp))
        np.add.at(self._bytes, at, expected)
        np.subtract.at(self._pending, at, count)
        if (self._pending[at] < 0).any():
            raise Fault("more arrivals at an mbarrier than it counts; was its last phase waited for?")
        self._advance(at)

    def stamp(self, block: Array, warp: Array, address: Array) -> tuple[Array, Array]:
        """Returns the agent and the epoch of a TMA load that reports to this barrier."""
        at = self._find(block, warp, address)
        return self._first_agent + at[1], self._phase[at] + 1

    def deliver(self, block: Array, address: Array, size: int) -> None:
        at = block, self._slot(address)
        np.subtract.at(self._bytes, at, size)
        self._advance(at)

    def try_wait(self, block: Array, warp: Array, address: Array, parity: Array) -> Array:
        """True if the phase of that parity is over. The warp is then ordered after all that led to the phase's end."""
        at = self._find(block, warp, address)
        # Only one bit names a phase, so the one that is not running counts as over.
        running = self._phase[at] - self._first_phase[at]
        over = running % 2 != parity % 2
        self._races.learn(block[over], warp[over], self._completed[at][over])
        return over

    def why_stuck(self) -> str:
        if (unbalanced := self._bytes[(self._pending == 0) & (self._bytes != 0)]).size:
            excess = int(unbalanced[0])
            return (
                f"a wrong byte count: an mbarrier expects {abs(excess)} {'more' if excess > 0 else 'fewer'} than came"
            )
        return "an mbarrier never gets all of its arrivals"

    def _advance(self, at: tuple[Array, Array]) -> None:
        done = (self._pending[at] == 0) & (self._bytes[at] == 0)
        block, slot = at = at[0][done], at[1][done]
        self._phase[at] += 1
        self._pending[at] = self._count[at]
        self._arrived[block, slot, self._first_agent + slot] = self._phase[at]
        self._completed[at] = self._arrived[at]
        self.completions += len(block)

    def _find(self, block: Array, warp: Array, address: Array) -> tuple[Array, Array]:
        at = block, self._slot(address)
        if not self._count[at].all():
            raise Fault("use of an mbarrier that is not initialised")
        heard = self._races.clocks(block, warp)[np.arange(len(warp)), self._maker[at]]
        if ((heard < self._made[at]) & (self._maker[at] != warp)).any():
            raise Fault("shared-memory race: use of an mbarrier with no barrier after its initialisation")
        return at

    def _slot(self, address: Array) -> Array:
        distinct, which = np.unique(address, return_inverse=True)
        slots = [self._slots.setdefault(address, len(self._slots)) for address in distinct.tolist()]
        if len(self._slots) > _MAX_BARRIERS:
            raise Fault(f"more than {_MAX_BARRIERS} mbarriers")
        return np.array(slots)[which]
