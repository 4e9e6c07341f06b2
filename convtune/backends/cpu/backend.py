"""Runs C kernels in this process."""

import ctypes
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from convtune.backends.base import BoundStep, Launcher, Replay
from convtune.backends.cpu.runner import CpuProgram, CpuReplay, LoadedLaunch
from convtune.backends.cpu.timer import CpuTimer
from convtune.backends.host import HostMemory
from convtune.backends.timer import Card
from convtune.compiler import cc
from convtune.devices import Cpu, this_cpu
from convtune.kernels.plan import Launch, Plan

# The least work that a launch shares among threads.
_CLOCKS_TO_START_A_TEAM = 40_000
_CLOCKS_PER_THREAD = 2_000


class Native(HostMemory):
    name = "cpu"
    method = "wall clock, warm caches"

    def __init__(self, device: Cpu, threads: int | None = None) -> None:
        """The device may be another machine's. Unless `threads` is given, it gets no more than this machine has."""
        self.device, self._threads = device, threads or min(device.threads, this_cpu().threads)
        self.card = Card(device.model, threads=device.threads)

    def load(self, plan: Plan) -> list[Launcher]:
        return self.launchers_in(cc.load_runner(), cc.load(plan.source), plan)

    def reload(self, loaded: Any, plan: Plan) -> list[Launcher]:
        return self.launchers_in(loaded.runner, loaded.launches[0].library, plan)

    def launchers_in(self, runner: ctypes.CDLL, library: ctypes.CDLL, plan: Plan) -> list[Launcher]:
        loaded = (LoadedLaunch(library, launch, self._team_size(launch)) for launch in plan.launches)
        return [CpuProgram(runner, [launch]) for launch in loaded]

    def replay(self, steps: Sequence[BoundStep]) -> Replay:
        return CpuReplay(steps)

    def _team_size(self, launch: Launch) -> int:
        """Returns all threads or one. For a smaller team GNU's runtime ends the others, and must start them again."""
        return self._threads if is_worth_a_team(launch, self._threads) else 1

    @cached_property
    def timer(self) -> CpuTimer:
        return CpuTimer(self._threads)


def is_worth_a_team(launch: Launch, threads: int) -> bool:
    return launch.grid[0] > 1 and launch.clocks > _CLOCKS_TO_START_A_TEAM + _CLOCKS_PER_THREAD * threads


def native() -> Native:
    """Returns this machine's CPU, with as many threads as the environment gave the process."""
    return native_with(this_cpu().threads)


@cache
def native_with(threads: int) -> Native:
    return Native(replace(this_cpu(), threads=threads), threads)
