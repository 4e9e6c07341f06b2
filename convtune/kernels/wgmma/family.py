"""The family `wgmma`: an implicit GEMM on Hopper's TMA and warpgroup MMA. Its kernel is warp_specialized.cu."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from convtune.devices import Device, Gpu
from convtune.devices.gpu import LINE_BYTES, WARP
from convtune.errors import InputError
from convtune.integers import ceil_div, round_up
from convtune.kernels import split_sum
from convtune.kernels.family import GpuFamily, Rule, gpu_rules, parameter
from convtune.kernels.igemm.gemm import Gemm
from convtune.kernels.result import Result
from convtune.kernels.source import Instantiation, cuda_plan
from convtune.kernels.wgmma.maps import PANEL, SWIZZLE_BYTES, operand_maps
from convtune.plan import Argument, Array, Launch, Plan, Sizes, Sweep, Work
from convtune.problem import Conv, Problem, epilogue

_WARPGROUP = 4 * WARP
_WGMMA_M = 64
_STRIP_BYTES = _WGMMA_M * SWIZZLE_BYTES  # for each consumer
_BARRIER_BYTES = 16  # for each stage
_ALLOCATION_UNIT = 128  # of shared memory
_MAX_PHASES = 64
# By the number of consumers. The launch bounds fix what each thread starts with, and the consumers take what the
# producer's warpgroup gives up.
_PRODUCER_REGISTERS = 40
_CONSUMER_REGISTERS = {1: 216, 2: 232}


@dataclass(frozen=True, kw_only=True)
class Wgmma(GpuFamily):
    name = "wgmma"
    trusted = False  # until the GPU tests have passed on a Hopper card

    block_m: Sizes = parameter(range(64, 257, 64))  # a work tile's M, N and K
    block_n: Sizes = parameter(range(64, 257, 64))
    block_k: Sizes = parameter((PANEL,))
    consumers: Sizes = parameter((1, 2))  # warpgroups, which share the rows. With one, two blocks may share an SM.
    stages: Sizes = parameter(range(2, 13))  # k-tiles in shared memory
    split_k: Sizes = parameter(range(1, 4097))  # work tiles that share an output tile's K
    band: Sizes = parameter(range(1, 65), default=1)  # rasterisation: tiles go down so many rows, and then across

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        if not isinstance(device, Gpu) or device.arch != 90:
            return "it needs Hopper (sm_90a)"
        if not isinstance(problem.shape, Conv) or problem.itemsize != 2:
            return "it runs convolutions in float16 and bfloat16"
        conv = problem.conv
        if len(conv.axes) > 2:
            return "its tensor maps are 2-D"
        if conv.groups > 1:
            return "a TMA load of 64 channels would cross from one group into the next"
        if conv.c % 8 or conv.k % 8:
            return f"TMA needs channels in multiples of 8 (16 bytes), not {conv.c} and {conv.k}"
        if Gemm(problem).phases > _MAX_PHASES or max(conv.r, conv.s) > 256:
            return "its stride or filter is past what TMA's im2col mode reaches"
        if conv.n * max(conv.h * conv.w, conv.p * conv.q) >= 2**31 - PANEL:
            return "TMA's coordinates cannot count 2^31 pixels"
        try:
            operand_maps(problem, PANEL, PANEL)
        except InputError as error:
            return str(error)
        return None

    @cached_property
    def gemm(self) -> Gemm:
        return Gemm(self.problem)

    @cached_property
    def width(self) -> int:
        """The channels of the tensor that is gathered."""
        return self.problem.conv.k if self.problem.op == "dgrad" else self.problem.conv.c

    @cached_property
    def columns(self) -> int:
        return self.gemm.n // self.width * round_up(self.width, PANEL) if self.problem.op == "wgrad" else self.gemm.n

    def k_tiles(self, k: int) -> Sizes:
        """Channels are padded to whole panels in each tap."""
        panels = ceil_div(k, PANEL) if self.problem.op == "wgrad" else k // self.width * ceil_div(self.width, PANEL)
        return ceil_div(panels, self.split_k)

    @cached_property
    def tiles(self) -> tuple[Sizes, Sizes]:
        return ceil_div(self.gemm.m, self.block_m), ceil_div(self.columns, self.block_n)

    @cached_property
    def work_tiles(self) -> Sizes:
        return self.tiles[0] * self.tiles[1] * self.split_k * self.gemm.phases

    @cached_property
    def stage_bytes(self) -> Sizes:
        return (self.block_m + self.block_n) * 2 * self.block_k

    @cached_property
    def shared_bytes(self) -> Sizes:
        return self.stages * (self.stage_bytes + _BARRIER_BYTES) + self.consumers * _STRIP_BYTES

    @cached_property
    def blocks(self) -> Sizes:
        limits = self.device.limits
        allocated = self.shared_bytes + _ALLOCATION_UNIT + limits.shared_reserved
        two_fit = (self.consumers == 1) & (2 * allocated <= 1024 * limits.shared_kib)
        return np.minimum(self.work_tiles, self.device.sms * (1 + two_fit))

    def rules(self) -> Iterator[Rule]:
        yield self.block_m % (_WGMMA_M * self.consumers) == 0, lambda: "each consumer needs a multiple of 64 rows"
        accumulators = self.block_m * self.block_n // (_WARPGROUP * self.consumers)
        yield (
            accumulators <= np.where(self.consumers == 1, 128, 192),
            lambda: (
                f"{accumulators} accumulators do not fit in a thread's registers; use a smaller tile or two consumers"
            ),
        )
        yield (
            (self.block_n < 256) | (self.consumers == 2),
            lambda: "a 256-wide wgmma does not fit in the 128 registers that a block of one consumer starts with",
        )
        yield from gpu_rules(self.device, self.work_tiles, self.shared_bytes)

    def worthwhile(self) -> Iterator[Sizes]:
        steps = self.k_tiles(self.gemm.k)
        short_enough = (self.block_m < 2 * self.gemm.m) | (self.block_m == _WGMMA_M)
        yield short_enough & (self.block_n < 2 * round_up(self.columns, PANEL))
        yield (self.split_k == 1) | ((steps >= 2) & (self.work_tiles <= 4 * self.device.sms))
        yield (self.band == 1) | ((self.tiles[1] > 4) & (self.work_tiles > self.blocks))
        yield self.stages <= np.maximum(steps * ceil_div(self.work_tiles, self.blocks), 2)

    def kernel_work(self) -> list[Work]:
        """A persistent block is described as one long loop, with each work tile's epilogue among its fixed costs."""
        problem, gemm, area = self.problem, self.gemm, self.block_m * self.block_n
        mean_steps = sum(count * self.k_tiles(k) for k, count in gemm.phases_by_k.items()) / gemm.phases
        turns = ceil_div(self.work_tiles, self.blocks)
        result, unsplit = Result.of(problem), self.split_k == 1
        # A residual is read as the output is written.
        out_bytes = split_sum.slab_itemsize(result, self.split_k) * (1 + unsplit * problem.fused.residual)
        operands = [problem.touched_bytes(name) for name in problem.inputs]
        main = Work(
            kernel=problem.op,
            blocks=self.blocks,
            threads=_WARPGROUP * (self.consumers + 1),
            registers=88 + 40 * self.consumers,
            shared_bytes=self.shared_bytes,
            useful=problem.shape.flops / (2.0 * turns * self.blocks * mean_steps * area * self.block_k),
            steps=turns * mean_steps,
            longest=np.maximum(self.k_tiles(gemm.k) / (turns * mean_steps), 1),
            prefetch=self.stages - 1.5,  # one stage is freed late, since a wgmma group stays in flight
            tensor_macs=area * self.block_k,
            warpgroup_mma=True,
            instructions=4 * self.consumers * 25 + self.block_m // 4 + 40,
            shared_traffic=self.block_m // _WGMMA_M * (_WGMMA_M + self.block_n) * SWIZZLE_BYTES + self.stage_bytes,
            loads=self.stage_bytes,
            requests=self.stage_bytes // LINE_BYTES,
            fixed_instructions=turns
            * (4 * self.consumers * 100 + area // WARP * (3.5 + unsplit * result.instructions(problem))),
            stores=turns * area * out_bytes,
            footprint=sum(operands) + problem.elements(problem.output) * out_bytes * self.split_k,
            sweep=Sweep(
                row_length=np.minimum(self.tiles[1], ceil_div(self.blocks, self.band)),
                row_bytes=turns * operands[0] / (self.tiles[0] * self.split_k),
                block_bytes=turns * operands[1] / (self.tiles[1] * self.split_k),
                revisited=operands[0] * (gemm.phases > 1) + operands[1] / self.split_k,
            ),
        )
        return [main, split_sum.work(problem, self.split_k, result)]

    @property
    def sum_length(self) -> int:
        return self.k_tiles(self.gemm.k) * PANEL + self.split_k

    def instantiations(self) -> list[Instantiation]:
        return split_sum.after(self._gemm, self.problem, self.split_k, Result.of(self.problem), self.gemm.n)

    def assemble(self, parts: Sequence[Instantiation]) -> Plan:
        return cuda_plan(parts, "sm_90a", self.sum_length)

    def _gemm(self, result: Result) -> Instantiation:
        problem, maps = self.problem, operand_maps(self.problem, self.block_m, self.block_n)
        lower_w, lower_h = next(each.lower for each in maps if each.is_im2col)
        constants = {
            **self.gemm.constants(result),
            "kChannels": problem.conv.c,
            "kFilters": problem.conv.k,
            "kLowerH": lower_h,
            "kLowerW": lower_w,
            "kBlockM": self.block_m,
            "kBlockN": self.block_n,
            "kConsumers": self.consumers,
            "kStages": self.stages,
            "kSplitK": self.split_k,
            "kRasterGroup": self.band,
            "kProducerRegisters": _PRODUCER_REGISTERS,
            "kConsumerRegisters": _CONSUMER_REGISTERS[self.consumers],
            "kSmemBytes": self.shared_bytes,
        }
        claimed = _WARPGROUP * (_PRODUCER_REGISTERS + self.consumers * _CONSUMER_REGISTERS[self.consumers])
        slab_elements = problem.elements(problem.output)
        arguments: tuple[Argument, ...] = (*maps, result.buffer, *epilogue.ARGUMENTS, problem.conv.n, slab_elements)
        grid, threads = (int(self.blocks), 1, 1), _WARPGROUP * (self.consumers + 1)
        reads = (*problem.inputs, *result.reads(problem))
        launch = Launch(problem.op, grid, threads, self.shared_bytes, arguments, reads, result.buffer, self._owners)
        return Instantiation("wgmma/warp_specialized.cu", constants, (replace(launch, claimed_registers=claimed),))

    def _owners(self, elements: Array) -> Array:
        split, within = np.divmod(elements, self.problem.elements(self.problem.output))
        m, n, _, phase = self.gemm.locate(within)
        if self.problem.op == "wgrad":
            n = n // self.width * round_up(self.width, PANEL) + n % self.width
        (tiles_m, tiles_n), (band, row) = self.tiles, np.divmod(m // self.block_m, self.band)
        height = np.minimum(self.band, tiles_m - band * self.band)
        tile = band * self.band * tiles_n + n // self.block_n * height + row
        return ((phase * self.split_k + split) * tiles_m * tiles_n + tile) % self.blocks
