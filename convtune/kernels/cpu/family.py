"""What the CPU's families have in common."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Cpu, Device
from convtune.integers import ceil_div
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.family import Family, Rule, parameter
from convtune.kernels.source import Constants, Instantiation
from convtune.plan import CpuWork, Plan, Sizes
from convtune.problem import Problem

LINE = 64
LAST_LEVEL_BYTES = 8 << 20  # what a shared L3 may be expected to keep
STRIDED_JUMP = 0.25  # of a jump: misses at a fixed stride, within a loop, overlap one another
_WAYS = 8  # of a cache's set, in most cores


@dataclass(frozen=True, kw_only=True)
class CpuFamily(Family):
    device: Cpu

    @property
    def lanes(self) -> int:
        return self.device.lanes

    def assemble(self, parts: Sequence[Instantiation]) -> Plan:
        return c_plan(parts, self.lanes, self.sum_length)

    @staticmethod
    def cpu_refusal(problem: Problem, device: Device, ops: tuple[str, ...]) -> str | None:
        if not isinstance(device, Cpu) or problem.op not in ops:
            return f"it runs {' and '.join(ops)} on CPUs"
        if problem.dtype != "float32":
            return "a CPU computes every dtype with its float32 kernels, so tune float32"
        return None


@dataclass(frozen=True, kw_only=True)
class RegisterTiled(CpuFamily):
    """A GEMM whose rows are broadcast, `tile_m` at a time, against a panel of `tile_v` vectors."""

    tile_m: Sizes = parameter(range(1, 13))
    tile_v: Sizes = parameter(range(1, 7))
    block_m: Sizes = parameter(range(1, 1025))  # tiles per task
    block_n: Sizes = parameter(range(1, 1025))  # panels per task

    @property
    @abstractmethod
    def tiles(self) -> Sizes: ...

    @property
    @abstractmethod
    def columns(self) -> int: ...

    @cached_property
    def panel(self) -> Sizes:
        return self.tile_v * self.device.lanes

    @cached_property
    def panels(self) -> Sizes:
        return ceil_div(self.columns, self.panel)

    @cached_property
    def tasks(self) -> Sizes:
        return self.problem.conv.groups * ceil_div(self.tiles, self.block_m) * ceil_div(self.panels, self.block_n)

    @cached_property
    def longest(self) -> Sizes:
        down = np.minimum(self.block_m, self.tiles) * ceil_div(self.tiles, self.block_m) / self.tiles
        return down * np.minimum(self.block_n, self.panels) * ceil_div(self.panels, self.block_n) / self.panels

    @staticmethod
    def _room(run: Sizes, pitch: int, cache_kib: int) -> Sizes:
        """What each of many runs, `pitch` bytes apart, takes of a cache. At a power of two, they share a few sets."""
        return np.maximum(run, max(min(LINE, pitch), math.gcd(pitch, 1024 * cache_kib // _WAYS)))

    def _packing_work(self, tasks: Sizes, packed: Sizes) -> CpuWork:
        """Of the launch that writes so many bytes of packed weights. A store waits for a line that L2 has lost."""
        awaited = 2 * packed * self._overflow(packed) + 4 * np.maximum(packed - LAST_LEVEL_BYTES, 0)
        return CpuWork(
            kernel="pack_w",
            on_weights=True,
            blocks=tasks,
            copied_bytes=packed,
            far_bytes=3 * packed,
            awaited_bytes=awaited,
        )

    def _l1_overflow(self, held: Sizes) -> Sizes:
        return np.clip(held / (1024 * self.device.l1_kib) - 0.5, 0, 1)

    def _overflow(self, held: Sizes) -> Sizes:
        """The share of what a task means to keep in L2 that it loses, since other data streams through."""
        return np.clip(held / (1024 * self.device.l2_kib) - 0.5, 0, 1)

    def _loads(self, users: Sizes, held: Sizes) -> Sizes:
        """How often data that so many tasks use comes from beyond L2: by each thread, or else by each task."""
        threads = np.minimum(users, self.device.threads)
        return threads + (users - threads) * self._overflow(held)

    @cached_property
    def registers(self) -> Sizes:
        return (self.tile_m + 1) * self.tile_v + 1

    def rules(self) -> Iterator[Rule]:
        yield (
            self.registers <= self.device.vector_registers,
            lambda: f"the tile needs {self.registers} vector registers, and there are {self.device.vector_registers}",
        )

    def worthwhile(self) -> Iterator[Sizes]:
        yield (self.tile_v - 1) * self.device.lanes < self.columns
        yield self.tile_m * self.tile_v >= 8
        yield (self.block_m < 2 * self.tiles) & (self.block_n < 2 * self.panels)

    def tile_constants(self) -> Constants:
        return {name: getattr(self, name) for name in self.parameters()}

    def _per_tile_m(self, function: Callable[[int], int]) -> Sizes:
        """For what is costly to work out, and depends on no other parameter."""
        if isinstance(self.tile_m, int):
            return function(self.tile_m)
        return np.array([0, *map(function, self.parameters()["tile_m"].allowed)])[self.tile_m]
