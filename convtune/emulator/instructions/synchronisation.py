"""Hopper's ways of ordering: mbarriers, proxy fences, dependent launch, and the choice of one lane."""

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Decoder, Run, Sleep, instruction
from convtune.emulator.core.values import ALL_LANES, LANES, Array, both

_SHARED = r"\.shared(?:::cta)?\.b64"


@instruction(rf"mbarrier\.(?:init|inval){_SHARED}")
def _initialise(decoder: Decoder) -> Run:
    address, count = decoder.address(decoder.operands[0]), decoder.source([*decoder.operands, "0"][1], "s32")

    def initialise(batch: Batch) -> None:
        batch.shared.offsets(address(batch), 8, batch.mask)
        batch.shared.mbarriers.initialise(*batch.rows(batch.mask, address(batch), count(batch)))

    return initialise


@instruction(rf"mbarrier\.arrive(\.expect_tx)?(?:\.release\.cta)?{_SHARED}")
def _arrive(decoder: Decoder, expects: str | None) -> Run:
    address, number = decoder.address(decoder.operands[1]), decoder.source([*decoder.operands, "1"][2], "s32")

    def arrive(batch: Batch) -> None:
        block, warp, addresses, numbers = batch.rows(batch.mask, address(batch), number(batch))
        batch.shared.mbarriers.arrive(block, warp, addresses, 1 if expects else numbers, numbers if expects else 0)

    return arrive


@instruction(rf"mbarrier\.try_wait\.parity(?:\.acquire\.cta)?{_SHARED}")
def _wait(decoder: Decoder) -> Run:
    """The wait never times out. Warps sleep until their phase is over, so that an endless spin shows as a deadlock."""
    write, address = decoder.target(decoder.operands[0]), decoder.address(decoder.operands[1])
    parity = decoder.source(decoder.operands[2], "s32")

    def wait(batch: Batch) -> Sleep | None:
        active = np.broadcast_to(both(batch.mask, ALL_LANES), batch.shape)
        block, warp, *operands = batch.rows(active & (active.cumsum(axis=2) == 1), address(batch), parity(batch))
        sleeping: Array = np.zeros((*batch.shape[:2], 1), bool)
        sleeping[block, warp, 0] = ~batch.shared.mbarriers.try_wait(block, warp, *operands)
        write(batch, ALL_LANES)
        return Sleep(sleeping) if sleeping.any() else None

    return wait


@instruction(r"fence\.proxy\.async(?:\.shared::cta)?")
def _proxy_fence(decoder: Decoder) -> Run:
    return lambda batch: batch.shared.races.fence_proxy(batch.mask)


@instruction(r"elect\.sync")
def _elect(decoder: Decoder) -> Run:
    decoder.needs_whole_warp = True
    lane, chosen = map(decoder.target, decoder.operands[0].split("|"))

    def elect(batch: Batch) -> None:
        lane(batch, np.zeros((1, 1, 1), np.uint32))
        chosen(batch, LANES == 0)

    return elect


@instruction(r"griddepcontrol\.wait")
def _await_earlier_launches(decoder: Decoder) -> Run:
    def wait(batch: Batch) -> None:
        if batch.early is not None:
            batch.early = batch.early & ~both(batch.mask, ALL_LANES)

    return wait


@instruction(r"griddepcontrol\.launch_dependents")
@instruction(r"setmaxnreg\.(?:inc|dec)\.sync\.aligned\.u32")
@instruction(r"prefetch\.tensormap")
@instruction(r"fence\.mbarrier_init\.release\.cluster")
def _without_effect_here(decoder: Decoder) -> Run:
    return lambda batch: None
