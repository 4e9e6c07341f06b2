"""Happens-before checking of shared memory, with vector clocks.

Each warp counts epochs, and starts a new one whenever it synchronises. Every granule of shared memory
remembers who last wrote it and when each warp last read it. An access is a race unless its warp has
heard of the epochs of the accesses that it conflicts with. An mbarrier is one more agent with epochs.

Blocks nearly always touch shared memory alike, so one copy of this state stands for the whole batch
until they first differ.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from convtune.emulator.core.values import WARP, Array, Fault, Mask
from convtune.util.integers import ceil_div

_NEVER = 0
_IN_FLIGHT = np.iinfo(np.int32).max
_WHOLE_WARP = WARP  # the lane recorded for an access that a warp makes as one
_LANE_BITS = 6


def _stamp(epoch: Array, lane: Array | int) -> Array:
    """Packs into one number when a warp read a granule, and with which lane."""
    return (epoch << _LANE_BITS) | lane


class Access(NamedTuple):
    """An access lists the lanes that take part, one in each row, with the granules that each touches."""

    block: Array
    warp: Array
    lane: Array
    granules: Array  # indices into the flattened (copies, granules) state


class RaceDetector:
    def __init__(self, blocks: int, warps: int, size: int, granule: int) -> None:
        self._blocks, self._warps, self._granule = blocks, warps, granule
        self._granules = ceil_div(size, granule)
        # heard[b, w, v] is the last finished epoch of warp v that warp w is ordered after.
        self._heard = np.zeros((1, warps, warps), np.int32)
        # This is each warp's last epoch whose plain writes a proxy fence has shown to TMA and wgmma.
        self._fenced = np.zeros((1, warps), np.int32)
        self._plain = np.zeros(self._granules, bool)
        self._write_epoch = np.full(self._granules, _NEVER, np.int32)
        self._write_warp = np.zeros(self._granules, np.int16)
        self._write_lane = np.zeros(self._granules, np.int8)
        self._reads = np.zeros((self._granules, warps), np.int32)  # stamps

    def read(self, offsets: Array, width: int, mask: Mask, *, collective: bool) -> None:
        access = self._access(offsets, width, mask)
        if collective:
            access = access._replace(lane=np.full_like(access.lane, _WHOLE_WARP))
        if self._check_last_write(access, "read").min() == _NEVER:
            raise Fault("read of unwritten shared memory")
        places, epoch = (access.granules, access.warp), self._epoch(access)
        earlier = None if collective else self._reads[places]
        stamps = self._reads[places] = _stamp(epoch, access.lane)
        if earlier is not None:
            # There is room for one lane, so what two lanes have read counts as read by the whole warp.
            several = (self._reads[places] != stamps) | (((earlier >> _LANE_BITS) == epoch) & (earlier != stamps))
            granules, warps, epochs = (np.broadcast_to(x, several.shape)[several] for x in (*places, epoch))
            self._reads[granules, warps] = _stamp(epochs, _WHOLE_WARP)

    def write(self, offsets: Array, width: int, mask: Mask, *, asynchronous: bool) -> bool:
        """Returns whether several lanes wrote one granule."""
        access = self._access(offsets, width, mask)
        self._check_last_write(access, "write")
        self._check_reads(access)
        self._write_epoch[access.granules] = _IN_FLIGHT if asynchronous else self._epoch(access)
        self._plain[access.granules] = not asynchronous
        self._write_warp[access.granules] = access.warp
        self._write_lane[access.granules] = access.lane
        return not self._is_writer(access).all()

    def land(self, offsets: Array, width: int, mask: Mask) -> None:
        """An asynchronous write has been waited for, and now counts as its thread's own."""
        access = self._access(offsets, width, mask)
        self._write_epoch[access.granules] = self._epoch(access)

    def sync_warps(self, mask: Mask) -> None:
        """Orders the lanes within each warp."""
        taking_part, own = self._warps_in(mask), np.arange(self._warps)
        self._heard[:, own, own] += taking_part

    def barrier(self, mask: Mask) -> None:
        """Orders the warps in `mask` among themselves."""
        self.sync_warps(mask)
        taking_part = self._warps_in(mask)[..., None]
        joined = (self._heard * taking_part).max(axis=1, keepdims=True)
        self._heard = np.where(taking_part, joined, self._heard)

    def fence_proxy(self, mask: Mask) -> None:
        self.sync_warps(mask)
        taking_part = self._warps_in(mask)[..., None]
        self._fenced = np.maximum(self._fenced, (self._heard[..., : self._warps] * taking_part).max(axis=1))

    # The rest of the interface serves Hopper's instructions, which come as rows with a block and a warp each.

    def add_agents(self, count: int) -> int:
        """Adds agents that are not warps, and returns the number of the first."""
        self._separate_blocks()
        self._heard = np.pad(self._heard, ((0, 0), (0, 0), (0, count)))
        return self._heard.shape[2] - count

    def clocks(self, block: Array, warp: Array) -> Array:
        return self._heard[block, warp]

    def publish(self, block: Array, warp: Array) -> Array:
        """Ends these warps' epochs, and returns the vector clock that an agent acquires by synchronising with them."""
        self._heard[block, warp, warp] += 1
        return self._heard[block, warp]

    def learn(self, block: Array, warp: Array, clocks: Array) -> None:
        self._heard[block, warp] = np.maximum(self._heard[block, warp], clocks)

    def write_for(self, block: Array, warp: Array, chunks: Array, agent: Array, epoch: Array) -> None:
        """Records a write that a warp starts, and that only an agent's epoch will make visible."""
        access = self._chunk_access(block, warp, chunks)
        self._check_last_write(access, "write")
        self._check_reads(access)
        self._write_epoch[access.granules], self._write_warp[access.granules] = epoch[:, None], agent[:, None]
        self._plain[access.granules] = False

    def start_read(self, block: Array, warps: Array, chunks: Array) -> Callable[[Array], None]:
        """Records a read by a row of warps that lasts until each has waited for it."""
        accesses = [self._chunk_access(block, warp, chunks) for warp in warps.T]
        for access in accesses:
            if (epochs := self._check_last_write(access, "read")).min() == _NEVER:
                raise Fault("read of unwritten shared memory")
            self._reads[access.granules, access.warp] = _IN_FLIGHT
        if (plain := self._plain.take(access.granules)).any():
            writers = self._write_warp.take(access.granules) * plain
            if (plain & (epochs > self._fenced[access.block, writers])).any():
                raise Fault("wgmma or TMA reads shared memory with no fence.proxy.async after the write")

        def finish(lanes: Array) -> None:
            waited = np.broadcast_to(lanes.any(axis=2), (self._blocks, self._warps))
            for started in accesses:
                own = Access(*(column[waited[started.block, started.warp][:, 0]] for column in started))
                self._reads[own.granules, own.warp] = _stamp(self._epoch(own), _WHOLE_WARP)

        return finish

    def _chunk_access(self, block: Array, warp: Array, chunks: Array) -> Access:
        self._separate_blocks()
        first = chunks // self._granule + block[:, None] * self._granules
        granules = (first[..., None] + np.arange(16 // self._granule)).reshape(len(block), -1)
        return Access(block[:, None], warp[:, None], np.full((len(block), 1), _WHOLE_WARP), granules)

    def _check_last_write(self, access: Access, verb: str) -> Array:
        epochs = self._write_epoch.take(access.granules)
        writers = self._write_warp.take(access.granules)
        unordered = epochs > self._heard[access.block, access.warp, writers]
        if unordered.any():
            if epochs.max() == _IN_FLIGHT:
                raise Fault(f"{verb} of shared memory before the wait for the cp.async that fills it")
            racing = unordered & ~self._is_writer(access)
            if (writers[racing] >= self._warps).any():
                raise Fault(f"{verb} of shared memory before the wait on the mbarrier of the TMA load that fills it")
            if racing.any():
                raise Fault(f"shared-memory race: {verb} after a write by warp {writers[racing][0]}")
        return epochs

    def _check_reads(self, access: Access) -> None:
        reads = self._reads.take(access.granules, axis=0)
        unordered = (reads >> _LANE_BITS) > self._heard[access.block, access.warp, : self._warps]
        if unordered.any():
            if reads.max() == _IN_FLIGHT:
                raise Fault("write of shared memory that a wgmma or a TMA store is still reading")
            own_warp = np.arange(self._warps) == access.warp[..., None]
            racing = unordered & ~(own_warp & (reads % (1 << _LANE_BITS) == access.lane[..., None]))
            if racing.any():
                raise Fault(f"shared-memory race: write after a read by warp {np.nonzero(racing)[2][0]}")

    def _is_writer(self, access: Access) -> Array:
        same_warp: Array = self._write_warp.take(access.granules) == access.warp
        same_lane: Array = self._write_lane.take(access.granules) == access.lane
        return same_warp & same_lane

    def _warps_in(self, mask: Mask) -> Array:
        return np.ones((1, 1), bool) if mask is None else self._shared_by_blocks(np.any(mask, axis=2))

    def _epoch(self, access: Access) -> Array:
        return self._heard[access.block, access.warp, access.warp] + 1

    def _access(self, offsets: Array, width: int, mask: Mask) -> Access:
        offsets = self._shared_by_blocks(offsets)
        active = np.True_ if mask is None else self._shared_by_blocks(mask)
        shape = (len(self._heard), self._warps, WARP)
        block, warp, lane = np.nonzero(np.broadcast_to(active, shape))
        first = np.broadcast_to(offsets, shape)[block, warp, lane] // self._granule + block * self._granules
        granules = first[:, None] + np.arange(width // self._granule)
        return Access(block[:, None], warp[:, None], lane[:, None], granules)

    def _shared_by_blocks(self, values: Array) -> Array:
        """Returns `values` with one row per copy of the state, which is copied first if the blocks differ."""
        if len(values) <= len(self._heard):
            return values
        if (values == values[:1]).all():
            return values[:1]
        self._separate_blocks()
        return values

    def _separate_blocks(self) -> None:
        if len(self._heard) < self._blocks:
            self._heard = np.tile(self._heard, (self._blocks, 1, 1))
            self._fenced, self._reads = (np.tile(state, (self._blocks, 1)) for state in (self._fenced, self._reads))
            self._plain = np.tile(self._plain, self._blocks)
            self._write_epoch = np.tile(self._write_epoch, self._blocks)
            self._write_warp = np.tile(self._write_warp, self._blocks)
            self._write_lane = np.tile(self._write_lane, self._blocks)
