"""Times plans on a device: on real data, through rotating buffers, and in alternation."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from convtune.backends.base import Hardware, Memory, Sequencer, load_steps
from convtune.backends.stopwatch import Contender, Stopwatch, Timing
from convtune.backends.stopwatch import alternate as alternate  # where it was released
from convtune.integers import ceil_div, round_up
from convtune.model.roofline import least_bytes
from convtune.plan import Plan
from convtune.problem import Problem
from convtune.tuning.validation.data import real_tensors

_MAX_SETS = 256  # past this, the backend empties the cache between replays instead
_ALIGNMENT = 256


def rotation(stopwatch: Stopwatch, problem: Problem) -> int:
    """How many sets of buffers timed calls take in turn."""
    return min(max(ceil_div(stopwatch.rotation_bytes, cycled_bytes(problem, 1)), 1), _MAX_SETS)


def cycled_bytes(problem: Problem, sets: int) -> int:
    """What a call does not touch pushes nothing out of the cache."""
    return sets * math.ceil(least_bytes(problem))


class Arena:
    """One problem's buffers on a device."""

    def __init__(self, hardware: Hardware, problem: Problem) -> None:
        self._hardware, self._problem, self._sets = hardware, problem, rotation(hardware.stopwatch, problem)
        self._pitch = {name: round_up(problem.bytes_of(name), _ALIGNMENT) for name in problem.tensors}
        self._memory = {name: hardware.allocate(pitch * self._sets) for name, pitch in self._pitch.items()}
        tensors = real_tensors(problem, np.random.default_rng())
        for name in problem.tensors.keys() - {problem.output}:
            tensors[name].upload(hardware, self._memory[name].pointer, self._pitch[name] * self._sets)

    def time(self, plans: Sequence[Plan], rounds: int, on_round: Callable[[], object] = lambda: None) -> list[Timing]:
        workspaces = [self._workspace(plan) for plan in plans]
        contenders = list(map(self._calls, plans, workspaces))
        return self._hardware.stopwatch.time(contenders, cycled_bytes(self._problem, self._sets), rounds, on_round)

    def _workspace(self, plan: Plan) -> dict[str, list[Memory]]:
        """For each set of buffers. Prepared weights rotate as weights do, while scratch memory is shared."""
        prepared, workspace = {launch.writes for launch in plan.launches if launch.prepares}, {}
        for name, extent in plan.workspace.items():
            copies = [self._hardware.allocate(extent.bytes) for _ in range(self._sets if name in prepared else 1)]
            workspace[name] = copies * (self._sets // len(copies))
        return workspace

    def _calls(self, plan: Plan, workspace: dict[str, list[Memory]]) -> Contender:
        steps = list(zip(plan.launches, load_steps(self._hardware, plan), strict=True))
        preparation = Sequencer([step for launch, step in steps if launch.prepares])
        main = Sequencer([step for launch, step in steps if not launch.prepares])
        calls = []
        for turn in range(self._sets):
            pointers = {name: memory.pointer + turn * self._pitch[name] for name, memory in self._memory.items()}
            pointers |= {name: copies[turn].pointer for name, copies in workspace.items()}
            preparation(pointers)
            calls.append(partial(main, pointers))
        return calls
