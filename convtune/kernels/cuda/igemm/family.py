"""The families `mma` and `simt`: one multistage implicit GEMM, on tensor cores or FMAs. See implicit_gemm.cu."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from convtune.devices import Device, Gpu
from convtune.devices.gpu import MAX_GRID, WARP
from convtune.kernels.cuda import rounding, split_sum
from convtune.kernels.cuda.family import GpuFamily, gpu_rules, register_limit, vector_width
from convtune.kernels.cuda.igemm.gemm import Gemm
from convtune.kernels.cuda.igemm.layouts import Layouts
from convtune.kernels.cuda.igemm.operands import Loader, operands_of
from convtune.kernels.cuda.packing import Packing, padded_filter_constants
from convtune.kernels.cuda.sizes import known_factor, offset_rules, with_given
from convtune.kernels.cuda.source import Result, conv_constants
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Array, Sizes, Sweep, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.integers import ceil_div, round_up

_WARP_COUNTS = (1, 2, 4, 8, 16)
_WARP_N_UNIT = 16
_BOOKKEEPING_REGISTERS = 24
_LONG_K = 512  # from here on, a block's time is that of its main loop


class WarpMath(NamedTuple):
    """The work of one warp on one set of fragments."""

    tensor_macs: Sizes
    fmas: Sizes
    instructions: Sizes
    shared_traffic: Sizes
    registers: Sizes


@dataclass(frozen=True, kw_only=True)
class ImplicitGemm(GpuFamily):
    tensor_cores: ClassVar[bool]
    warp_m_unit: ClassVar[int]
    takes_any_size = True
    packing_parameters = ("pack", "copies")

    block_m: Sizes = parameter(range(16, 513, 16))  # a block's tile of the GEMM, along M and N
    block_n: Sizes = parameter(range(16, 513, 16))
    block_k: Sizes = parameter((8, 16, 32, 64, 128, 256))  # the K of a k-tile: one iteration of the main loop
    warps: Sizes = parameter(_WARP_COUNTS)  # in a block. Their layout follows from the tile; see warps_m.
    stages: Sizes = parameter(range(2, 17))  # k-tiles in shared memory
    split_k: Sizes = parameter(range(1, 4097))  # blocks that share a tile's K. A second launch adds their results.
    warps_k: Sizes = parameter((1, 2, 4, 8), default=1)  # sliced-K: warps that share each k-tile's K
    # Whether the operands are first rewritten into a shape that suits the tiles. See packing/.
    pack: Sizes = parameter((0, 1), default=0, structural=True)
    # What an NCHW problem transposes. 0: nothing in a 1x1 or 1-D layer, and otherwise the operands. 1: the operands.
    # 2: the output too.
    copies: Sizes = parameter((0, 1, 2), default=0, structural=True, added=True)

    @property
    @abstractmethod
    def fragment_k(self) -> int:
        """The length of a fragment along K, which is `Fragments::kK` in the kernel."""

    @property
    @abstractmethod
    def warp_math(self) -> WarpMath: ...

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if (phases := Gemm(problem).phases) > MAX_GRID[2]:
            return f"the strides make {phases:,} dgrad phases, and a grid holds {MAX_GRID[2]:,}"
        return None

    @cached_property
    def packing(self) -> Packing:
        return Packing.of(self.problem, enabled=bool(self.pack))

    @cached_property
    def gemm(self) -> Gemm:
        return Gemm(self.packing.packed)

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.problem, self.packing, self.copies)

    @property
    def result(self) -> Result:
        return self.layouts.result

    def takes_nchw(self, tensor: str) -> bool:
        return self.layouts.takes_nchw(tensor)

    @property
    def has_rounded_weights(self) -> bool:
        return self.tensor_cores and self.problem.dtype == "tf32" and self.problem.prepared

    @cached_property
    def threads(self) -> Sizes:
        return WARP * self.warps

    @cached_property
    def warps_m(self) -> Sizes:
        """The warps along M that give the squarest warp tiles, which read the least. It is 0 if no layout fits."""
        warps = self.warps // self.warps_k
        best: Sizes = 0
        least: Sizes = np.inf
        for down in _WARP_COUNTS:
            across = np.maximum(warps // down, 1)
            fits = (down <= warps) & (self.block_m % (down * self.warp_m_unit) == 0)
            edges = self.block_m / down + self.block_n / across
            better = fits & (self.block_n % (across * _WARP_N_UNIT) == 0) & (edges <= least)
            best, least = np.where(better, down, best), np.where(better, edges, least)
        return best

    @cached_property
    def warp_tile(self) -> tuple[Sizes, Sizes]:
        down = np.maximum(self.warps_m, 1)
        return self.block_m // down, self.block_n * down * self.warps_k // self.warps

    @cached_property
    def loaders(self) -> tuple[Loader, Loader]:
        packed = self.gemm.problem
        a, b = operands_of(packed, self.layouts.gathers_nchw)
        return (
            Loader.of(a, packed, self.device, self.block_m, self.block_k, self.threads),
            Loader.of(b, packed, self.device, self.block_n, self.block_k, self.threads),
        )

    @cached_property
    def out_contiguous(self) -> int:
        """The number of elements of the output that are contiguous, along M or N."""
        if not self.result.channels_first:
            return self.gemm.n
        return known_factor(self.problem.pixels_of(self.problem.output)) if self.gemm.phases == 1 else 1

    @cached_property
    def stage_bytes(self) -> Sizes:
        return (self.block_m + self.block_n) * self.block_k * self.problem.itemsize

    @cached_property
    def shared_bytes(self) -> Sizes:
        """Shared memory holds the ring of stages, which the epilogue then reuses."""
        slices = (self.warps_k - 1) * self.block_m * self.block_n * 4
        if self.result.channels_first:
            strips = self.block_n // np.maximum(self.warp_tile[1], 1) * _WARP_N_UNIT * (self.block_m + 4) * 4
        else:
            strips = self.warps // self.warps_k * self.warp_m_unit * (self.warp_tile[1] + 8) * 4
        return np.maximum(self.stages * self.stage_bytes, np.maximum(slices, strips))

    @cached_property
    def k_tiles(self) -> Sizes:
        """The number of k-tiles in the longest block."""
        return ceil_div(self.gemm.k, self.block_k * self.split_k)

    @cached_property
    def tiles(self) -> Sizes:
        return self.gemm.tiles(self.block_m, self.block_n)

    @cached_property
    def accumulators(self) -> Sizes:
        """The number of accumulators in one thread."""
        return self.block_m * self.block_n * self.warps_k // self.threads

    @cached_property
    def registers(self) -> Sizes:
        loading = sum(loader.registers for loader in self.loaders)
        return self.accumulators + 2 * self.warp_math.registers + loading + _BOOKKEEPING_REGISTERS

    def rules(self) -> Iterator[Rule]:
        yield not self.pack or self.packing.changes, lambda: "pack=1 would change nothing in this shape"
        yield self.layouts.is_distinct, lambda: f"copies={self.copies} would change nothing in this problem"
        yield self.warps_k <= self.warps, lambda: f"warps_k={self.warps_k} is more than warps={self.warps}"
        yield (
            self.block_k % (self.fragment_k * self.warps_k) == 0,
            lambda: f"block_k must be a multiple of {self.fragment_k} x warps_k = {self.fragment_k * self.warps_k}",
        )
        yield (
            self.warps_m > 0,
            lambda: (
                f"a {self.block_m}x{self.block_n} tile does not divide among {self.warps // self.warps_k} "
                f"warps in multiples of {self.warp_m_unit}x{_WARP_N_UNIT}; use fewer warps or a larger tile"
            ),
        )
        yield (
            self.accumulators + self.warp_math.registers + _BOOKKEEPING_REGISTERS <= register_limit(self.threads),
            lambda: (
                f"each thread's {self.accumulators} accumulators and their operands do not fit in its "
                f"{register_limit(self.threads)} registers; use a smaller tile or more warps"
            ),
        )
        yield (
            np.maximum(*(loader.span // loader.vector for loader in self.loaders)) <= self.threads,
            lambda: "these channels are copied one at a time, and one warp cannot cover a row; use more warps",
        )
        yield from offset_rules(self.gemm.problem, *map(self.problem.elements, self.problem.tensors))
        yield from gpu_rules(self.device, self.tiles, self.shared_bytes)

    def prune(self) -> Iterator[Sizes]:
        gemm, sms, unsplit = self.gemm, self.device.sms, self.split_k == 1
        yield (self.block_m < 2 * gemm.m) | (self.block_m == self.warp_m_unit)
        yield (self.block_n < 2 * gemm.n) | (self.block_n == _WARP_N_UNIT)
        yield (self.block_k < 2 * gemm.k) | (self.block_k <= 16)
        yield self.registers <= register_limit(self.threads)
        yield self.stages <= (np.maximum(self.k_tiles, 2) if self.loaders[0].asynchronous else 2)
        # Splitting K, in either way, is for problems with too few tiles.
        tiles = self.tiles * gemm.phases
        blocks = tiles * self.split_k
        yield (self.warps_k == 1) | ((tiles <= 4 * sms) & (self.accumulators <= 64))
        every_split_works = (self.k_tiles >= 2) & ((self.split_k - 1) * self.k_tiles * self.block_k < gemm.k)
        yield unsplit | (every_split_works & (blocks <= 6 * sms))
        # A long K must be spread over the SMs, in stages that are worth a barrier.
        short = self.k_tiles * self.block_k <= _LONG_K
        yield short | (2 * blocks >= sms)
        yield short | (self.stage_bytes * self.stages >= 16 * 1024)
        yield short | (self.stages > 2) | (self.stage_bytes > 32 * 1024)
        # A split can be chosen to fill the last wave, and a tile that is split need not be wasteful.
        yield unsplit | (blocks <= sms) | (4 * blocks >= 3 * round_up(blocks, sms))
        padded = round_up(gemm.m, self.block_m) * round_up(gemm.n, self.block_n)
        yield unsplit | (4 * round_up(gemm.m, self.warp_m_unit) * round_up(gemm.n, _WARP_N_UNIT) >= 3 * padded)
        # Small tiles are the other way to make more blocks, and there is little point in both.
        yield unsplit | (self.block_m * self.block_n >= min(gemm.m * gemm.n, 64 * 64) // 2)
        yield unsplit | (blocks <= 3 * sms) | ((self.warps <= 4) & (self.warps_k == 1))
        # With tiles to spare, tiny ones only add traffic.
        yield (blocks <= 32 * sms) | (self.block_m >= min(gemm.m, 64))

    def kernel_work(self) -> list[Work]:
        packed = self.gemm.problem
        rounds = [rounding.work(packed.elements("w"))] if self.has_rounded_weights else []
        return self.packing.around_work([*rounds, self._gemm_work(), split_sum.work(packed, self.split_k, self.result)])

    def _gemm_work(self) -> Work:
        gemm, packed, math = self.gemm, self.gemm.problem, self.warp_math
        blocks = self.tiles * gemm.phases * self.split_k
        k_tiles = gemm.mean_k_tiles(self.block_k, self.split_k)
        fragment_sets = self.warps * self.block_k // (self.fragment_k * self.warps_k)
        area, out_bytes = self.block_m * self.block_n, split_sum.slab_itemsize(self.result, self.split_k)
        per_access = np.where(self._tests_padding_at_each_access(), 6, 4)
        loading = sum(loader.accesses * (per_access + 2 * (not loader.asynchronous)) for loader in self.loaders)
        unsplit = self.split_k == 1
        per_output = 2 + self.result.channels_first + unsplit * self.result.instructions(packed)
        storing = 12 * ceil_div(self.accumulators, vector_width(self.out_contiguous, 4))
        out_passes = 1 + unsplit * len(self.result.reads(packed))  # a residual is read as the output is written
        a_bytes, b_bytes = map(packed.touched_bytes, packed.inputs)
        return Work(
            kernel=packed.op,
            blocks=blocks,
            threads=self.threads,
            registers=self.registers,
            shared_bytes=self.shared_bytes,
            useful=self.problem.shape.flops / (2.0 * blocks * k_tiles * area * self.block_k),
            steps=k_tiles,
            longest=self.k_tiles / k_tiles,
            prefetch=self.stages - 1 if all(loader.asynchronous for loader in self.loaders) else 1,
            tensor_macs=fragment_sets * math.tensor_macs,
            chain=fragment_sets // self.warps * self.tensor_cores,
            fmas=fragment_sets * math.fmas,
            instructions=fragment_sets * math.instructions + self.warps * (loading + 30),
            shared_traffic=fragment_sets * math.shared_traffic + self._write_traffic(),
            loads=sum(loader.bytes for loader in self.loaders),
            requests=sum(loader.requests for loader in self.loaders),
            l1_hits=self._l1_hits(),
            fixed_instructions=self.warps * (120 + 3 * loading + per_output * self.accumulators + out_passes * storing),
            stores=area * out_bytes * out_passes * self.layouts.store_overhead(self.block_m, out_bytes),
            footprint=a_bytes + b_bytes + packed.elements(packed.output) * out_bytes * self.split_k * out_passes,
            sweep=Sweep(
                row_length=ceil_div(gemm.n, self.block_n),
                row_bytes=a_bytes / (packed.conv.groups * ceil_div(gemm.m, self.block_m) * self.split_k),
                block_bytes=b_bytes / (packed.conv.groups * ceil_div(gemm.n, self.block_n) * self.split_k),
                revisited=a_bytes * (gemm.phases > 1) + b_bytes / self.split_k,
            ),
        )

    def _tests_padding_at_each_access(self) -> Sizes:
        """If False, a mask tests the padding, or one test serves all accesses to a pixel. See tile_loader.cuh."""
        conv, is_wgrad = self.gemm.problem.conv, self.problem.op == "wgrad"
        if self.layouts.gathers_nchw:
            return is_wgrad or conv.taps > 1
        return is_wgrad & (conv.group_c % self.block_n > 0)

    def _write_traffic(self) -> Sizes:
        """A narrow copy takes the banks for as long as one that fills them. Without cp.async it passes them twice."""
        return sum(
            side * self.block_k * max(self.problem.itemsize, 8 // loader.vector) * (1 if loader.asynchronous else 2)
            for side, loader in zip((self.block_m, self.block_n), self.loaders, strict=True)
        )

    def _l1_hits(self) -> Sizes:
        """Taps along a row ask for nearly the same pixels. Half of that reuse is assumed to survive."""
        conv = self.gemm.problem.conv
        reuse = 0.5 * max(0.0, 1 - conv.cols.stride / conv.s)
        reused = np.maximum(self.block_n - conv.group_c, 0) if self.problem.op == "wgrad" else self.block_m
        return reuse * reused / (self.block_m + self.block_n)

    @property
    def sum_length(self) -> int:
        return self.k_tiles * self.block_k // self.warps_k + self.warps_k + self.split_k

    def instantiations(self) -> list[Instantiation]:
        packing, packed = self.packing, self.packing.packed
        rounds = [rounding.instantiation(packing.name("w"), packed.elements("w"))] if self.has_rounded_weights else []
        gemm = split_sum.after(self._gemm, packed, self.split_k, self.result, packing.bias_width)
        return packing.around([*rounds, *gemm])

    def _gemm(self, result: Result) -> Instantiation:
        gemm, packed, conv = self.gemm, self.gemm.problem, self.gemm.problem.conv
        constants = {
            **conv_constants(packed, result),
            **padded_filter_constants(self.problem.conv, self.packing.fold, self.packing.merged),
            "kGroupBiases": self.packing.bias_width,
            "kChannelsFirst": self.layouts.gathers_nchw,
            "kOutChannelsFirst": result.channels_first,
            "kRoundedB": self.has_rounded_weights,
            "kTensorCores": self.tensor_cores,
            "kBlockM": self.block_m,
            "kBlockN": self.block_n,
            "kBlockK": self.block_k,
            "kWarpsM": self.warps_m,
            "kWarpsN": self.block_n // self.warp_tile[1],
            "kWarpsK": self.warps_k,
            "kStages": self.stages,
            "kSplitK": self.split_k,
            "kVectorA": self.loaders[0].vector,
            "kVectorB": self.loaders[1].vector,
            "kVectorOut": vector_width(self.out_contiguous, result.itemsize),
            "kRowSpanA": self.loaders[0].span,
            "kRowSpanB": self.loaders[1].span,
            "kRefills": packed.op == "wgrad" or self.k_tiles > self.stages,  # wgrad's K grows with the batch
            "kSmemBytes": self.shared_bytes,
        }
        a, b = map(self.packing.name, packed.inputs)
        operands = a, rounding.ROUNDED if self.has_rounded_weights else b
        slab_elements = packed.elements(packed.output) if self.split_k > 1 else 0
        shape = packed.op, (self.tiles, self.split_k, gemm.phases), self.threads, int(self.shared_bytes)
        launch = result.launch(packed, shape, operands, (conv.n, slab_elements), self._owners)
        if not conv.is_exact:
            launch = with_given(launch, gemm.given_fields())
        return Instantiation("cuda/igemm/implicit_gemm.cu", constants, (launch,))

    def _owners(self, elements: Array) -> Array:
        gemm, packed = self.gemm, self.gemm.problem
        split, within = np.divmod(elements, packed.elements(packed.output))
        m, n, group, phase = gemm.locate(within, self.result.channels_first)
        tile = (m // self.block_m * packed.conv.groups + group) * ceil_div(gemm.n, self.block_n) + n // self.block_n
        return (phase * self.split_k + split) * self.tiles + tile


@dataclass(frozen=True, kw_only=True)
class Mma(ImplicitGemm):
    """The implicit GEMM on tensor cores, through mma.sync."""

    name = "mma"
    tensor_cores = True
    warp_m_unit = 16

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if problem.dtype == "float32":
            return "tensor cores have no full-precision float32; ask for tf32"
        if isinstance(device, Gpu) and device.arch < 80 and problem.dtype != "float16":
            return f"the tensor cores of sm_{device.arch} have no {problem.dtype}"
        return ImplicitGemm.unmet_requirement(problem, device)

    @property
    def fragment_k(self) -> int:
        return 32 // self.problem.itemsize

    @cached_property
    def warp_math(self) -> WarpMath:
        rows, columns = self.warp_tile
        fragments = (rows + columns) // 16
        mmas = rows * columns // (16 * 8) * (2 if self.device.arch < 80 else 1)
        loads, conversions = fragments, 0
        if self.problem.dtype == "tf32":
            # A word that ldmatrix cannot transpose is read singly. Each is then rounded.
            a, b = operands_of(self.gemm.problem, self.layouts.gathers_nchw)
            loads = rows // 16 * (1 if a.k_major else 4) + columns // 16 * (1 if b.k_major else 4)
            unrounded = rows // 16 if self.has_rounded_weights else fragments
            conversions = unrounded * (4 if self.device.arch >= 90 else 8)
        return WarpMath(
            tensor_macs=rows * columns * 16,
            fmas=0,
            instructions=mmas + loads + conversions,
            shared_traffic=16 * WARP * fragments,
            registers=4 * fragments,
        )


@dataclass(frozen=True, kw_only=True)
class Simt(ImplicitGemm):
    """The implicit GEMM on float32 FMAs, which takes any convolution in any dtype."""

    name = "simt"
    tensor_cores = False
    warp_m_unit = 32

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        if not Mma.unmet_requirement(self.problem, self.device):  # beside tensor cores, a few plain configs are enough
            yield (self.stages == 2) & (self.warps_k == 1) & (self.block_k == 16)

    @property
    def fragment_k(self) -> int:
        return 4

    @cached_property
    def warp_math(self) -> WarpMath:
        rows, columns = self.warp_tile
        loads = rows // 8 + columns // 4
        conversions = 4 * loads if self.problem.itemsize == 2 else 0
        return WarpMath(
            tensor_macs=0,
            fmas=4 * rows * columns,
            instructions=rows * columns // 8 + loads + conversions,
            shared_traffic=64 * self.problem.itemsize * loads,
            registers=4 * loads,
        )
