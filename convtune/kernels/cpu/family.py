"""What the CPU's families have in common."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from convtune.devices import Cpu, Device
from convtune.kernels.cpu.caches import DRAM_COST, LAST_LEVEL_BYTES, Cache
from convtune.kernels.cpu.geometry import geometry_constants, group_channels
from convtune.kernels.cpu.layout import transpose, transpose_work
from convtune.kernels.cpu.source import c_launch, c_plan
from convtune.kernels.family import Family, Rule, parameter
from convtune.kernels.layout import Transposer
from convtune.kernels.plan import Argument, CpuWork, Launch, Plan, Sizes
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Problem, epilogue
from convtune.util.integers import ceil_div

FLOAT_BYTES = 4
# Which tensors of an NCHW problem are transposed by launches of their own: the values of the parameter `copies`.
COPIES_FEWEST, COPIES_INPUTS, COPIES_ALL = 0, 1, 2
BUSY_ACCUMULATORS = 8  # independent multiply-adds that keep a core's FMA units busy
_EPILOGUE_FIELDS: dict[str, Argument] = {f"epilogue.{name}": name for name in epilogue.POINTERS}
_EPILOGUE_FIELDS |= {f"epilogue.scalars.{name}": name for name in epilogue.SCALARS}


@dataclass(frozen=True, kw_only=True)
class CpuFamily(Family):
    device_type = Cpu
    transposer = Transposer(transpose, transpose_work)

    device: Cpu

    @property
    def lanes(self) -> int:
        return self.device.lanes

    def assemble(self, parts: Sequence[Instantiation]) -> Plan:
        plan = c_plan(parts, self.lanes, self.sum_length)
        works = self.transposes.around_work(self.kernel_work())
        clocks = {work.kernel: float(work.rough_clocks) for work in works if isinstance(work, CpuWork)}
        return replace(plan, launches=tuple(replace(each, clocks=clocks[each.kernel]) for each in plan.launches))

    @cached_property
    def nchw_tensors(self) -> set[str]:
        """Those that its kernels find channels first."""
        return {name for name in "xwy" if self.problem.is_channels_first(name) and self.takes_nchw(name)}

    def problem_constants(self) -> Constants:
        """Those of geometry_constants.h and, but for wgrad, of epilogue_constants.h."""
        geometry, fused = geometry_constants(self.problem, self.nchw_tensors), self.problem.fused
        if not self.problem.has_epilogue:
            return geometry
        clamps = fused.function == epilogue.CLAMP
        return {**geometry, "kActivation": fused.function, "kClamps": clamps, "kHasResidual": fused.residual}

    @property
    def sizes(self) -> dict[str, int]:
        """The fields of `Sizes` in tasks.h, which kernels take at run time."""
        return {"sizes.batch": self.problem.conv.n}

    def convolve_launch(
        self, tasks: Sizes, weights: str, *, kernel: str = "convolve", scratch: bool = False, **more_reads: str
    ) -> Launch:
        """A launch that takes `ConvolveParameters`, with any further inputs after the weights."""
        problem = self.problem
        reads = {"input": problem.inputs[0], "weights": weights, **more_reads}
        others = {**_EPILOGUE_FIELDS, "epilogue.output": problem.output, **self.sizes}
        return c_launch(kernel, tasks, reads, {"output": problem.output}, others, scratch=scratch)

    def wgrad_launch(self, tasks: Sizes, result: str, *, scratch: bool = False) -> Launch:
        return c_launch("wgrad", tasks, {"dy": "y", "x": "x"}, {"dw": result}, self.sizes, scratch=scratch)

    @staticmethod
    def pack_launch(tasks: Sizes, *, scratch: bool = False) -> Launch:
        return c_launch("pack_w", tasks, {"w": "w"}, {"packed": "packed_w"}, scratch=scratch)

    @staticmethod
    def unmet_cpu_requirement(problem: Problem, device: Device, ops: tuple[str, ...]) -> str | None:
        if not isinstance(device, Cpu) or problem.op not in ops:
            return f"it runs {' and '.join(ops)} on CPUs"
        if problem.dtype != "float32":
            return "a CPU computes every dtype with its float32 kernels, so tune float32"
        return None


def copies_parameter(*allowed: int) -> Sizes:
    return parameter(allowed, default=COPIES_ALL, structural=True, added=True)


def copies_rule(problem: Problem, copies: int) -> Rule:
    return problem.layout == "nchw" or copies == COPIES_ALL, lambda: "copies is for the layout nchw"


@dataclass(frozen=True, kw_only=True)
class RegisterTiled(CpuFamily):
    """A GEMM for each group, on microkernel.h. Its M is cut into tiles, and its N into panels."""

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
        """In columns."""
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
        """In a whole task."""
        return np.minimum(self.block_m, self.tiles)

    @cached_property
    def task_panels(self) -> Sizes:
        return np.minimum(self.block_n, self.panels)

    @cached_property
    def longest(self) -> Sizes:
        """A whole task over the average one."""
        return self.task_tiles * self.blocks_m / self.tiles * self.task_panels * self.blocks_n / self.panels

    @cached_property
    def registers(self) -> Sizes:
        """The accumulators, a row of B and an element of A."""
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
        """Those of the problem, and of tiling_constants.h."""
        tiling = {"kTileM": self.tile_m, "kTileV": self.tile_v, "kBlockM": self.block_m, "kBlockN": self.block_n}
        return {**self.problem_constants(), **tiling}

    @property
    def l1(self) -> Cache:
        return Cache(1024 * self.device.l1_kib)

    @property
    def l2(self) -> Cache:
        return Cache(1024 * self.device.l2_kib)

    def _far_reads(self, tasks: Sizes, working_set: Sizes) -> Sizes:
        """How often data that so many tasks use comes from beyond L2: once for each thread, and again if it is lost."""
        threads = np.minimum(tasks, self.device.threads)
        return threads + (tasks - threads) * self.l2.lost(working_set)

    def _cold(self, weight_bytes: Sizes) -> Sizes:
        """What prepared weights add to the bytes from L3. In a model, the other layers have pushed them out of it."""
        return DRAM_COST * weight_bytes if self.problem.prepared else 0

    def _nchw_output_bytes(self) -> float:
        """What nchw_output.h costs, as so many bytes packed. A strided dgrad's outputs are stored one by one."""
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
