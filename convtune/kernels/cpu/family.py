"""The base classes of the CPU's families."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from convtune.devices import Cpu, Device
from convtune.kernels.cpu.geometry import KernelAxis, geometry_constants, group_channels, kernel_axes, sides
from convtune.kernels.cpu.layout import transpose, transpose_work
from convtune.kernels.cpu.source import c_launch, c_plan
from convtune.kernels.family import Family, Rule, parameter
from convtune.kernels.layout import Transposer
from convtune.kernels.plan import Argument, CpuWork, Launch, Plan, Sizes
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Problem, epilogue
from convtune.util.expressions import Size
from convtune.util.integers import ceil_div

LINE_BYTES = 64
LAST_LEVEL_BYTES = 8 << 20  # what a shared L3 may be expected to keep
DRAM_COST = 4  # of a byte from there, in bytes from L3
STRIDED_JUMP = 0.25  # of a jump (see CpuWork): misses at a fixed stride, within a loop, overlap one another
_WAYS = 8  # of a cache's set, in most cores
FLOAT_BYTES = 4
# Which tensors of an NCHW problem are transposed by launches of their own: the values of the parameter `copies`.
COPIES_FEWEST, COPIES_INPUTS, COPIES_ALL = 0, 1, 2
BUSY_ACCUMULATORS = 8  # independent multiply-adds that keep a core's FMA units busy
_WEIGHT_BYTES_PER_CLOCK = 5  # that one core reads from DRAM
_PIXELS_OF_A_SMALL_IMAGE = 64
_ON_WEIGHTS = "pack_w", "merge_importance", "transpose_w", "split_sum"  # These launches do not grow with the image.
_EPILOGUE_FIELDS: dict[str, Argument] = {f"epilogue.{name}": name for name in epilogue.POINTERS}
_EPILOGUE_FIELDS |= {f"epilogue.scalars.{name}": name for name in epilogue.SCALARS}


class Cache(NamedTuple):
    """A model of what a cache keeps and loses, for the families' accounts of their work. Sizes are in bytes."""

    size: int

    def lost(self, working_set: Sizes) -> Sizes:
        """The share of a working set that is gone when it is next wanted.

        Other data streams through, so it rises from none at half the cache's size to all at one and a half times it.
        """
        return np.clip(working_set / self.size - 0.5, 0, 1)

    def room(self, run: Sizes, pitch: int) -> Sizes:
        """Returns the cache that each of many runs takes, `pitch` apart. At a power of two, they share a few sets."""
        return np.maximum(run, max(min(LINE_BYTES, pitch), math.gcd(pitch, self.size // _WAYS)))


@dataclass(frozen=True, kw_only=True)
class CpuFamily(Family):
    ops: ClassVar[tuple[str, ...]] = ("fprop", "dgrad")
    device_type = Cpu
    takes_any_size = True
    can_take_pitches: ClassVar[bool] = False
    transposer = Transposer(transpose, transpose_work)

    device: Cpu

    @property
    def lanes(self) -> int:
        return self.device.lanes

    def assemble(self, parts: Sequence[Instantiation]) -> Plan:
        plan = replace(c_plan(parts, self.lanes, self.sum_length), takes_pitches=self.takes_pitches)
        clocks = self._rough_clocks()
        return replace(plan, launches=tuple(replace(launch, clocks=clocks[launch.kernel]) for launch in plan.launches))

    def _rough_clocks(self) -> dict[str, Size]:
        """At run-time sizes, a launch's work is taken to grow with the pixels from what it is in a small image.
        However few they are, it must read the weights."""
        problem = self.problem
        if problem.shape.is_exact:
            works = self.transposes.around_work(self.kernel_work())
            return {work.kernel: int(work.rough_clocks) for work in works if isinstance(work, CpuWork)}
        small = replace(problem, shape=problem.conv.resized(1, _PIXELS_OF_A_SMALL_IMAGE))
        clocks = replace(self, problem=small)._rough_clocks()
        reading = problem.bytes_of("w") // _WEIGHT_BYTES_PER_CLOCK
        return {
            kernel: count if kernel in _ON_WEIGHTS else count // small.conv.pixels * problem.conv.pixels + reading
            for kernel, count in clocks.items()
        }

    @property
    def pitches(self) -> list[int]:
        """The distance between two pixels of a dense input, and of a dense output."""
        return [self.problem.tensors[name][-1] for name in sides(self.problem)]

    @property
    def takes_pitches(self) -> bool:
        """True if the distance between pixels is an argument, so that a model's concatenations need no copy."""
        return self.can_take_pitches and self.problem.prepared and self.problem.layout == "nhwc"

    @property
    def takes_one_row(self) -> bool:
        """True if the kernel's vectors run along the pixels, so that a pointwise layer's rows are better joined."""
        return False

    @cached_property
    def axes(self) -> list[KernelAxis]:
        return kernel_axes(self.problem, as_one_row=self.takes_one_row)

    @cached_property
    def nchw_tensors(self) -> set[str]:
        """The tensors that the kernels find channels first."""
        return {name for name in "xwy" if self.problem.is_channels_first(name) and self.takes_nchw(name)}

    def problem_constants(self) -> Constants:
        """Returns the constants of geometry.h and, except in wgrad, of epilogue.h."""
        pitches = None if self.takes_pitches else self.pitches
        geometry, fused = geometry_constants(self.problem, self.axes, self.nchw_tensors, pitches), self.problem.fused
        if not self.problem.has_epilogue:
            return geometry
        clamps = fused.function == epilogue.CLAMP
        return {**geometry, "kActivation": fused.function, "kClamps": clamps, "kHasResidual": fused.residual}

    @property
    def sizes(self) -> dict[str, Size]:
        """The fields of `Sizes` in tasks.h, which kernels take at run time."""
        sizes = {"sizes.batch": self.problem.conv.n}
        for name, axis in zip("dhw", self.axes, strict=True):
            sizes |= {f"sizes.{name}.{field}": getattr(axis, field) for field in ("input", "output", "pad")}
        return sizes | dict(zip(("sizes.input_pitch", "sizes.output_pitch"), self.pitches, strict=True))

    def convolve_launch(
        self, tasks: Sizes, weights: str, *, kernel: str = "convolve", scratch: bool = False, **more_reads: str
    ) -> Launch:
        """Returns a launch that takes `ConvolveParameters`, with any further inputs after the weights."""
        problem = self.problem
        reads = {"input": problem.inputs[0], "weights": weights, **more_reads}
        others = {**_EPILOGUE_FIELDS, "epilogue.output": problem.output, **self.sizes}
        return c_launch(kernel, tasks, reads, {"output": problem.output}, others, scratch=scratch)

    def wgrad_launch(self, tasks: Sizes, result: str, *, scratch: bool = False) -> Launch:
        return c_launch("wgrad", tasks, {"dy": "y", "x": "x"}, {"dw": result}, self.sizes, scratch=scratch)

    @staticmethod
    def pack_launch(tasks: Sizes, *, scratch: bool = False) -> Launch:
        return c_launch("pack_w", tasks, {"w": "w"}, {"packed": "packed_w"}, scratch=scratch)

    @classmethod
    def why_unsupported(cls, problem: Problem, device: Device) -> str | None:
        if not isinstance(device, Cpu) or problem.op not in cls.ops:
            return f"it runs {' and '.join(cls.ops)} on CPUs"
        if problem.dtype != "float32":
            return "a CPU computes every dtype with its float32 kernels, so tune float32"
        return cls.unmet_requirement(problem, device)


def copies_parameter(*allowed: int) -> Sizes:
    return parameter(allowed, default=COPIES_ALL, structural=True, added=True)


def copies_rule(problem: Problem, copies: int) -> Rule:
    return problem.layout == "nchw" or copies == COPIES_ALL, lambda: "copies is for the layout nchw"


@dataclass(frozen=True, kw_only=True)
class RegisterTiled(CpuFamily):
    """A family that runs a GEMM for each group on microkernel.h, with M cut into tiles and N into panels."""

    tile_m: Sizes = parameter(range(1, 13))  # rows in a tile, each broadcast from A
    tile_v: Sizes = parameter(range(1, 7))  # vectors in a panel. There are tile_m x tile_v accumulators.
    block_m: Sizes = parameter(range(1, 1025))  # tiles in a task
    block_n: Sizes = parameter(range(1, 1025))  # panels in a task

    @property
    @abstractmethod
    def tiles(self) -> Sizes: ...

    @property
    @abstractmethod
    def gemm_n(self) -> int: ...

    @cached_property
    def group_in(self) -> int:
        return group_channels(self.problem)[0]

    @cached_property
    def group_out(self) -> int:
        return group_channels(self.problem)[1]

    @cached_property
    def panel(self) -> Sizes:
        """The number of columns in a panel."""
        return self.tile_v * self.lanes

    @cached_property
    def panels(self) -> Sizes:
        return ceil_div(self.gemm_n, self.panel)

    @cached_property
    def blocks_m(self) -> Sizes:
        return ceil_div(self.tiles, self.block_m)

    @cached_property
    def blocks_n(self) -> Sizes:
        return ceil_div(self.panels, self.block_n)

    @cached_property
    def tasks(self) -> Sizes:
        return self.problem.conv.groups * self.blocks_m * self.blocks_n

    @cached_property
    def task_tiles(self) -> Sizes:
        """The number of tiles in a whole task."""
        return np.minimum(self.block_m, self.tiles)

    @cached_property
    def task_panels(self) -> Sizes:
        return np.minimum(self.block_n, self.panels)

    @cached_property
    def longest(self) -> Sizes:
        """The ratio of a whole task's work to the average task's."""
        return self.task_tiles * self.blocks_m / self.tiles * self.task_panels * self.blocks_n / self.panels

    @cached_property
    def registers(self) -> Sizes:
        """The vector registers needed for the accumulators, a row of B and an element of A."""
        return self.tile_m * self.tile_v + self.tile_v + 1

    def rules(self) -> Iterator[Rule]:
        yield (
            self.registers <= self.device.vector_registers,
            lambda: f"the tile needs {self.registers} vector registers, and there are {self.device.vector_registers}",
        )

    def prune(self) -> Iterator[Sizes]:
        yield self.panel - self.lanes < self.gemm_n  # no vector is all padding
        yield self.tile_m * self.tile_v >= BUSY_ACCUMULATORS
        yield (self.block_m < 2 * self.tiles) & (self.block_n < 2 * self.panels)

    def gemm_constants(self) -> Constants:
        """Returns the problem's constants, and those of microkernel.h."""
        tiling = {"kTileM": self.tile_m, "kTileV": self.tile_v, "kBlockM": self.block_m, "kBlockN": self.block_n}
        return {**self.problem_constants(), **tiling}

    @property
    def l1(self) -> Cache:
        return Cache(1024 * self.device.l1_kib)

    @property
    def l2(self) -> Cache:
        return Cache(1024 * self.device.l2_kib)

    def _far_reads(self, tasks: Sizes, working_set: Sizes) -> Sizes:
        """Counts how often the tasks' shared data comes from beyond L2: once for each thread, and again if lost."""
        threads = np.minimum(tasks, self.device.threads)
        return threads + (tasks - threads) * self.l2.lost(working_set)

    def _cold(self, weight_bytes: Sizes) -> Sizes:
        """Returns what prepared weights add to the bytes from L3. In a model, the other layers have evicted them."""
        return DRAM_COST * weight_bytes if self.problem.prepared else 0

    def _nchw_output_bytes(self) -> float:
        """Returns the cost of nchw_output.h, in bytes packed. A strided dgrad's outputs are stored one by one."""
        problem = self.problem
        if problem.output not in self.nchw_tensors:
            return 0
        is_scattered = problem.op == "dgrad" and problem.conv.cols.stride > 1
        return problem.bytes_of(problem.output) * (6 if is_scattered else 1)

    def _packing_work(self, tasks: Sizes, packed_bytes: Sizes) -> CpuWork:
        """A store first reads its line, and waits for that if L2 has lost it; longer still if L3 has."""
        past_l2, past_l3 = packed_bytes * self.l2.lost(packed_bytes), np.maximum(packed_bytes - LAST_LEVEL_BYTES, 0)
        return CpuWork(
            kernel="pack_w",
            on_weights=True,
            blocks=tasks,
            copied_bytes=packed_bytes,
            far_bytes=3 * packed_bytes,
            awaited_bytes=2 * past_l2 + 4 * past_l3,
        )
