"""The family `wgmma`: an implicit GEMM on Hopper's TMA and warpgroup MMA. Its kernel is warp_specialized.cu."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from convtune.devices import Device, Gpu
from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, WARP
from convtune.errors import InputError
from convtune.kernels.cuda import split_sum
from convtune.kernels.cuda.family import GpuFamily, gpu_rules
from convtune.kernels.cuda.igemm.gemm import Gemm
from convtune.kernels.cuda.source import Result, conv_constants
from convtune.kernels.cuda.wgmma.maps import PANEL, SWIZZLE_BYTES, operand_maps, output_map
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Array, Sizes, Sweep, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.integers import ceil_div, round_up

_WARPGROUP = 4 * WARP
_WGMMA_M = 64
_STRIP_BYTES = _WGMMA_M * SWIZZLE_BYTES  # for each consumer
_BARRIER_BYTES = 16  # for each stage, and for the turns of ping-pong
_ALLOCATION_UNIT = 128  # of shared memory
_MAX_PHASES = 64


class Registers(NamedTuple):
    """A thread's registers. The launch bounds fix the first count, and consumers take what the producer gives up."""

    at_launch: int
    producer: int
    consumer: int
    accumulators: int  # the most that fit


_REGISTERS = {1: Registers(128, 40, 216, 128), 2: Registers(168, 40, 232, 192), 3: Registers(128, 32, 160, 96)}


@dataclass(frozen=True, kw_only=True)
class Wgmma(GpuFamily):
    name = "wgmma"
    trusted = False  # until the GPU tests have passed on a Hopper card

    block_m: Sizes = parameter(range(64, 257, 64))  # a work tile's M, N and K
    block_n: Sizes = parameter(range(64, 257, 64))
    block_k: Sizes = parameter((PANEL // 2, PANEL))  # 128 bytes
    consumers: Sizes = parameter(tuple(_REGISTERS))  # warpgroups. With one, two blocks may share an SM.
    stages: Sizes = parameter(range(2, 13))  # k-tiles in shared memory
    split_k: Sizes = parameter(range(1, 4097))  # work tiles that share an output tile's K
    band: Sizes = parameter(range(1, 65), default=1)  # rasterisation: tiles go down so many rows, and then across
    # 1: two consumers take work tiles in turn. 0: the consumers share each one's rows.
    pingpong: Sizes = parameter((0, 1), default=0, added=True)

    target = "sm_90a"

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if not isinstance(device, Gpu) or device.arch != 90:
            return "it needs Hopper (sm_90a)"
        if problem.itemsize != 2 and (problem.dtype, problem.op) != ("tf32", "fprop"):
            return "it runs convolutions in float16 and bfloat16, and fprop in tf32"
        conv, unit = problem.conv, MAX_ACCESS_BYTES // problem.itemsize
        if conv.groups > 1:
            return "a TMA load of 64 channels would cross from one group into the next"
        if conv.c % unit or conv.k % unit:
            return f"TMA needs channels in multiples of {unit} (16 bytes), not {conv.c} and {conv.k}"
        if Gemm(problem).phases > _MAX_PHASES or max(conv.r, conv.s) > 256:
            return "its stride or filter is past what TMA's im2col mode reaches"
        if conv.n * max(map(problem.pixels_of, "xy")) >= 2**31 - 4 * PANEL:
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
        """The number of channels of the tensor that is gathered."""
        return self.problem.conv.k if self.problem.op == "dgrad" else self.problem.conv.c

    @cached_property
    def columns(self) -> int:
        return self.gemm.n // self.width * round_up(self.width, PANEL) if self.problem.op == "wgrad" else self.gemm.n

    def k_tiles(self, k: int) -> Sizes:
        """Channels are padded to whole panels in each tap."""
        row = SWIZZLE_BYTES // self.problem.itemsize
        panels = ceil_div(k, row) if self.problem.op == "wgrad" else k // self.width * ceil_div(self.width, row)
        return ceil_div(panels, self.split_k)

    @cached_property
    def tiles(self) -> tuple[Sizes, Sizes]:
        return ceil_div(self.gemm.m, self.block_m), ceil_div(self.columns, self.block_n)

    @cached_property
    def work_tiles(self) -> Sizes:
        return self.tiles[0] * self.tiles[1] * self.split_k * self.gemm.phases

    @cached_property
    def stage_bytes(self) -> Sizes:
        return (self.block_m + self.block_n) * SWIZZLE_BYTES

    @cached_property
    def has_16_bit_result(self) -> Sizes:
        return (self.split_k == 1) & (Result.of(self.problem).itemsize == 2)

    @cached_property
    def stores_by_tma(self) -> Sizes:
        return self.has_16_bit_result & (self.gemm.phases == 1)

    @cached_property
    def strips(self) -> Sizes:
        """The number of strips for each warp. A second saves waiting for TMA, but is not worth a resident block."""
        one, two = (self._blocks_that_fit(self._shared_bytes_with(strips)) for strips in (1, 2))
        return 1 * self.has_16_bit_result + (self.stores_by_tma & (one == two))

    @cached_property
    def shared_bytes(self) -> Sizes:
        return self._shared_bytes_with(self.strips)

    def _shared_bytes_with(self, strips: Sizes) -> Sizes:
        barriers = (self.stages + self.pingpong) * _BARRIER_BYTES
        return self.stages * self.stage_bytes + self.consumers * strips * _STRIP_BYTES + barriers

    def _blocks_that_fit(self, shared_bytes: Sizes) -> Sizes:
        limits = self.device.limits
        allocated = round_up(shared_bytes, _ALLOCATION_UNIT) + limits.shared_reserved
        return np.minimum(1024 * limits.shared_kib // allocated, 1 + (self.consumers == 1))

    @cached_property
    def blocks(self) -> Sizes:
        return np.minimum(self.work_tiles, self.device.sms * np.maximum(self._blocks_that_fit(self.shared_bytes), 1))

    @cached_property
    def registers(self) -> Registers:
        return Registers(*np.moveaxis(np.array(list(_REGISTERS.values()))[self.consumers - 1], -1, 0))

    def rules(self) -> Iterator[Rule]:
        row = SWIZZLE_BYTES // self.problem.itemsize
        yield self.block_k == row, lambda: f"block_k must be {row} in {self.problem.dtype}"
        yield (self.pingpong == 0) | (self.consumers == 2), lambda: "pingpong needs two consumers"
        sharing = np.where(self.pingpong, 1, self.consumers)
        yield self.block_m % (_WGMMA_M * sharing) == 0, lambda: "each consumer needs a multiple of 64 rows"
        accumulators = self.block_m * self.block_n // (_WARPGROUP * sharing)
        yield (
            accumulators <= self.registers.accumulators,
            lambda: f"{accumulators} accumulators do not fit in a thread's registers; use a smaller tile",
        )
        yield (
            (self.block_n < 256) | (self.consumers == 2),
            lambda: "a 256-wide wgmma does not fit in the 128 registers that a thread starts with; use two consumers",
        )
        yield from gpu_rules(self.device, self.work_tiles, self.shared_bytes)

    def prune(self) -> Iterator[Sizes]:
        steps = self.k_tiles(self.gemm.k)
        short_enough = (self.block_m < 2 * self.gemm.m) | (self.block_m == _WGMMA_M)
        yield short_enough & (self.block_n < 2 * round_up(self.columns, PANEL))
        yield (self.split_k == 1) | ((steps >= 2) & (self.work_tiles <= 4 * self.device.sms))
        yield (self.band == 1) | ((self.tiles[1] > 4) & (self.work_tiles > self.blocks))
        yield self.stages <= np.maximum(steps * ceil_div(self.work_tiles, self.blocks), 2)
        yield (self.pingpong == 0) | (self.work_tiles > self.blocks)

    def kernel_work(self) -> list[Work]:
        """A persistent block is described as one long loop, with each work tile's epilogue among its fixed costs.
        In ping-pong, all but the last are spread over the steps."""
        problem, gemm, area = self.problem, self.gemm, self.block_m * self.block_n
        mean_steps = sum(count * self.k_tiles(k) for k, count in gemm.phases_by_k.items()) / gemm.phases
        turns = ceil_div(self.work_tiles, self.blocks)
        result, unsplit = Result.of(problem), self.split_k == 1
        # A residual is read as the output is written.
        out_bytes = split_sum.slab_itemsize(result, self.split_k) * (1 + unsplit * problem.fused.residual)
        operands = [problem.touched_bytes(name) for name in problem.inputs]
        steps, hidden = turns * mean_steps, self.pingpong * (turns - 1)
        per_output = np.where(self.stores_by_tma, 2.5, 3.5) + unsplit * result.instructions(problem)
        epilogue_instructions = 4 * self.consumers * 100 + area // WARP * per_output
        sharing = np.where(self.pingpong, 1, self.consumers)
        main = Work(
            kernel=problem.op,
            blocks=self.blocks,
            threads=_WARPGROUP * (self.consumers + 1),
            registers=self.registers.at_launch,
            shared_bytes=self.shared_bytes,
            useful=problem.shape.flops / (2.0 * self.blocks * steps * area * self.block_k),
            steps=steps,
            longest=np.maximum(self.k_tiles(gemm.k) / steps, 1),
            prefetch=self.stages - 1.5,  # one stage is freed late, since a wgmma group stays in flight
            tensor_macs=area * PANEL,
            warpgroup_mma=True,
            instructions=4 * sharing * 25 + self.block_m // 4 + 40 + hidden * epilogue_instructions / steps,
            shared_traffic=self.block_m // _WGMMA_M * (_WGMMA_M + self.block_n) * SWIZZLE_BYTES + self.stage_bytes,
            loads=self.stage_bytes,
            requests=self.stage_bytes // LINE_BYTES,
            step_stores=hidden * area * out_bytes / steps,
            fixed_instructions=(turns - hidden) * epilogue_instructions,
            stores=(turns - hidden) * area * out_bytes,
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
        return self.k_tiles(self.gemm.k) * self.block_k + self.split_k

    def instantiations(self) -> list[Instantiation]:
        return split_sum.after(self._gemm, self.problem, self.split_k, Result.of(self.problem), self.gemm.n)

    def _gemm(self, result: Result) -> Instantiation:
        problem, maps = self.problem, operand_maps(self.problem, self.block_m, self.block_n)
        lower_w, lower_h, *lower_d = next(operand.lower for operand in maps if operand.is_im2col)
        registers = _REGISTERS[self.consumers]
        constants = {
            **conv_constants(problem, result),
            "kHasDepth": bool(lower_d),
            "kLowerD": sum(lower_d),
            "kLowerH": lower_h,
            "kLowerW": lower_w,
            "kBlockM": self.block_m,
            "kBlockN": self.block_n,
            "kConsumers": self.consumers,
            "kPingPong": bool(self.pingpong),
            "kStages": self.stages,
            "kSplitK": self.split_k,
            "kRasterGroup": self.band,
            "kTmaStore": self.stores_by_tma,
            "kStrips": self.strips,
            "kProducerRegisters": registers.producer,
            "kConsumerRegisters": registers.consumer,
            "kSmemBytes": self.shared_bytes,
        }
        claimed = _WARPGROUP * (registers.producer + self.consumers * registers.consumer)
        stored = output_map(problem) if self.stores_by_tma else maps[0]  # which is then not used
        shape = problem.op, (int(self.blocks), 1, 1), _WARPGROUP * (self.consumers + 1), int(self.shared_bytes)
        sizes = problem.conv.n, problem.elements(problem.output)
        launch = result.launch(problem, shape, problem.inputs, sizes, self._owners)
        # The kernel takes tensor maps in place of its two inputs.
        launch = replace(launch, arguments=(*maps, stored, *launch.arguments[2:]), claimed_registers=claimed)
        return Instantiation("cuda/wgmma/warp_specialized.cu", constants, (launch,))

    def _owners(self, elements: Array) -> Array:
        split, within = np.divmod(elements, self.problem.elements(self.problem.output))
        m, n, _, phase = self.gemm.locate(within)
        if self.problem.op == "wgrad":
            n = n // self.width * round_up(self.width, PANEL) + n % self.width
        (tiles_m, tiles_n), (band, row) = self.tiles, np.divmod(m // self.block_m, self.band)
        height = np.minimum(self.band, tiles_m - band * self.band)
        tile = band * self.band * tiles_n + n // self.block_n * height + row
        return ((phase * self.split_k + split) * tiles_m * tiles_n + tile) % self.blocks
