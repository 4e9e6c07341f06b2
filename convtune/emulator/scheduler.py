"""Runs a batch to its end.

Lanes that diverge are kept as masks by program counter, and the earliest runs first, so that they
meet again as early as they can. The order is not the hardware's; the race detector makes that harmless.
"""

from collections import defaultdict
from itertools import chain

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Barrier, Flow, Jump, Sleep
from convtune.emulator.core.values import ALL_LANES, Array, Fault, Mask, both
from convtune.emulator.program import DecodedInstruction


class Scheduler:
    def __init__(self, steps: list[DecodedInstruction], batch: Batch) -> None:
        self._steps, self._batch = steps, batch
        self._pc = 0
        self._exited = ~ALL_LANES
        self._ready: dict[int, Mask] = {0: None}
        self._awaiting_warp: dict[int, Array] = {}
        self._asleep: dict[int, Array] = {}
        self._completions_seen = 0
        self._awaiting_barrier: defaultdict[Barrier, dict[int, Array]] = defaultdict(dict)

    def run(self) -> None:
        try:
            while self._ready or self._wake():
                self._pc = min(self._ready, key=lambda pc: self._steps[pc].order)
                self._run_straight(self._ready.pop(self._pc))
            self._check_nobody_waits()
        except Fault as fault:
            raise Fault(f"{fault}, at `{self._steps[self._pc].instruction.text}`") from None

    def _run_straight(self, mask: Mask) -> None:
        """Runs these lanes until they branch, wait, or catch up with others."""
        batch, registers = self._batch, self._batch.registers
        needed_elsewhere = 0 if mask is None else self._live_elsewhere()
        whole_warps = mask is None
        while True:
            step = self._steps[self._pc]
            if step.needs_whole_warp and not whole_warps:
                assert mask is not None
                if not (whole_warps := self._gather_warps(mask)):
                    return
            batch.mask, batch.needed_elsewhere = mask, needed_elsewhere
            if batch.counters:
                batch.counters.instructions[step.instruction.opcode] += batch.active_warps()
            flow, skipping = self._execute(step)
            for register in step.dead:
                if ((needed_elsewhere >> register) & 1) == 0:
                    registers.pop(register, None)
            if flow is not None:
                if skipping is not None:
                    self._resume(self._pc + 1, skipping)
                self._follow(flow, batch.mask)
                return
            self._pc += 1
            if self._pc in self._ready:
                self._resume(self._pc, mask)
                return

    def _execute(self, step: DecodedInstruction) -> tuple[Flow, Array | None]:
        """Returns where the lanes that ran it go next, and the lanes that its guard kept out."""
        batch = self._batch
        if step.guard is None or (guard := step.guard(batch)).all():
            return step.run(batch), None
        skipping = both(batch.mask, ~guard)
        batch.mask, batch.needed_elsewhere = both(batch.mask, guard), -1
        return (step.run(batch) if batch.mask.any() else None), skipping

    def _follow(self, flow: Flow, mask: Mask) -> None:
        if isinstance(flow, Jump):
            for index, target in enumerate(flow.targets):
                self._resume(target, mask if flow.choice is None else both(mask, flow.choice == index))
            return
        if isinstance(flow, Sleep):
            _join(self._asleep, self._pc, both(mask, flow.lanes))
            self._resume(self._pc + 1, both(mask, ~flow.lanes))
            return
        if isinstance(flow, Barrier):
            _join(self._awaiting_barrier[flow], self._pc + 1, both(mask, ALL_LANES))
        else:
            self._exited = self._exited | both(mask, ALL_LANES)
            while self._awaiting_warp:
                self._resume(*self._awaiting_warp.popitem())
        for barrier, waiting in self._awaiting_barrier.items():
            if waiting:
                self._release(barrier, waiting)

    def _wake(self) -> bool:
        """When nothing else can run, sleepers try again, unless no mbarrier has moved on since they last did."""
        if self._asleep and self._completions_seen != self._batch.shared.mbarriers.completions:
            self._completions_seen = self._batch.shared.mbarriers.completions
            while self._asleep:
                self._resume(*self._asleep.popitem())
        return bool(self._ready)

    def _resume(self, pc: int, mask: Mask) -> None:
        if mask is not None:
            if not mask.any():
                return
            if (others := self._ready.get(pc)) is not None:
                mask = mask | others
        self._ready[pc] = None if mask is None or mask.all() else mask

    def _gather_warps(self, mask: Array) -> bool:
        """True if these lanes are whole warps. Otherwise the partial warps wait here for their other lanes."""
        arrived = mask | self._awaiting_warp.pop(self._pc, False)
        whole = (arrived | self._exited).all(axis=2, keepdims=True)
        if (partial := arrived & ~whole).any():
            self._awaiting_warp[self._pc] = partial
        elif (arrived == mask).all():
            return True
        self._resume(self._pc, arrived & whole)
        return False

    def _release(self, barrier: Barrier, waiting: dict[int, Array]) -> None:
        arrived = ~ALL_LANES
        for mask in waiting.values():
            arrived = arrived | mask
        if barrier.threads is None:
            complete = (arrived | self._exited).all(axis=(1, 2), keepdims=True)
        else:
            threads = np.broadcast_to(arrived, (len(arrived), *self._batch.shape[1:]))
            complete = threads.sum(axis=(1, 2), keepdims=True) >= barrier.threads
        if not (leaving := arrived & complete).any():
            return
        self._batch.shared.races.barrier(leaving)
        for pc in list(waiting):
            mask = waiting.pop(pc)
            self._resume(pc, mask & complete)
            _join(waiting, pc, mask & ~complete)

    def _live_elsewhere(self) -> int:
        live = 0
        for pc in chain(self._ready, self._asleep, self._awaiting_warp, *self._awaiting_barrier.values()):
            live |= self._steps[pc].live
        return live

    def _check_nobody_waits(self) -> None:
        if self._asleep:
            self._pc = min(self._asleep)
            raise Fault(f"deadlock: {self._batch.shared.mbarriers.why_stuck()}")
        if self._awaiting_warp:
            self._pc = min(self._awaiting_warp)
            raise Fault("deadlock: only part of a warp reaches an instruction that needs all of it")
        for barrier, waiting in self._awaiting_barrier.items():
            if waiting:
                self._pc = min(waiting) - 1
                raise Fault(f"deadlock: some threads never reach barrier {barrier.number}")


def _join(places: dict[int, Array], pc: int, mask: Array) -> None:
    if mask.any():
        places[pc] = mask | places.get(pc, False)
