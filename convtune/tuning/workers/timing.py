"""Times plans on a device: on real data, through rotating buffers, and in alternation."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from convtune.backends.base import Hardware
from convtune.backends.timer import TimedCalls, Timer, Timing
from convtune.costmodel.roofline import least_bytes
from convtune.kernels.plan import Plan
from convtune.problem import Problem
from convtune.runtime.executable import Executable, Part
from convtune.tuning.validation.data import real_tensors
from convtune.util.integers import ceil_div, round_up

_MAX_SETS = 256  # past this, the backend empties the cache between replays instead
_MAX_WEIGHT_SETS = 64  # a model whose weights are so small keeps them in the last cache too
_ALIGNMENT = 256


def rotation(timer: Timer, problem: Problem) -> int:
    """How many sets of buffers timed calls take in turn."""
    return min(max(ceil_div(timer.rotation_bytes, cycled_bytes(problem, 1)), 1), _MAX_SETS)


def cycled_bytes(problem: Problem, sets: int) -> int:
    """What a call does not touch pushes nothing out of the cache."""
    return sets * math.ceil(least_bytes(problem))


def weight_rotation(timer: Timer, problem: Problem) -> int:
    """The same for the weights, which may take more."""
    wanted = ceil_div(timer.weight_rotation_bytes, problem.bytes_of("w")) if problem.prepared else 1
    return max(rotation(timer, problem), min(wanted, _MAX_WEIGHT_SETS))


class Arena:
    """One problem's buffers on a device."""

    def __init__(self, hardware: Hardware, problem: Problem) -> None:
        self._hardware, self._problem, self._sets = hardware, problem, rotation(hardware.timer, problem)
        self._turns = weight_rotation(hardware.timer, problem)
        self._memory, self._addresses = list[object](), dict[str, list[int]]()
        tensors = real_tensors(problem, np.random.default_rng())
        for name in problem.tensors:
            copies = self._turns if name == "w" else self._sets
            pitch = round_up(problem.bytes_of(name), _ALIGNMENT)
            self._addresses[name] = self._allocate(pitch, copies, self._memory)
            if name != problem.output:
                tensors[name].upload(hardware, self._addresses[name][0], pitch * copies)

    def time(self, plans: Sequence[Plan], rounds: int, on_round: Callable[[], object] = lambda: None) -> list[Timing]:
        held: list[object] = []
        variants = [self._calls(plan, held) for plan in plans]
        return self._hardware.timer.time(variants, cycled_bytes(self._problem, self._sets), rounds, on_round)

    def _allocate(self, size: int, copies: int, held: list[object]) -> list[int]:
        pitch = round_up(size, _ALIGNMENT)
        held.append(memory := self._hardware.allocate(pitch * copies))
        return [memory.pointer + copy * pitch for copy in range(copies)]

    def _calls(self, plan: Plan, held: list[object]) -> TimedCalls:
        """Prepared weights rotate as weights do, while scratch memory is shared."""
        executable = Executable(self._hardware, [Part(plan)])
        kept = self._allocate(executable.kept.size, self._turns, held)
        (scratch,) = self._allocate(executable.scratch.size, 1, held)
        calls = []
        for turn in range(self._turns):
            pointers = {name: copies[turn % len(copies)] for name, copies in self._addresses.items()}
            held.append(executable.prepare(pointers, kept[turn], self._hardware.allocate))
            calls.append(
                partial(executable.main, pointers | executable.kept.at(kept[turn]) | executable.scratch.at(scratch))
            )
        return calls
