"""The family `wgmma`: its parameters, legality, work and plan."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from convtune.devices import Device, Gpu
from convtune.errors import InputError
from convtune.kernels import split_sum
from convtune.kernels.family import Family, Rule, gpu_rules, parameter
from convtune.kernels.igemm.gemm import Gemm
from convtune.kernels.source import Stage, cuda_plan
from convtune.kernels.wgmma.maps import PANEL, operand_maps
from convtune.plan import Argument, Array, Launch, Plan, Sizes, Sweep, Work
from convtune.problem import Conv, Problem, ceil_div, round_up

_STRIP_BYTES = 4 * 16 * 128  # for each consumer
_MAX_PHASES = 64
# The launch bounds fix what each thread starts with, and the consumers take what the producers give up.
_PRODUCER_REGISTERS = 40
_CONSUMER_REGISTERS = {1: 216, 2: 232}  # by the number of consumers
_FILES = ("igemm/geometry.cuh", "wgmma/hopper.cuh", "wgmma/unit.cuh", "wgmma/epilogue.cuh", "wgmma/pipeline.cu")


@dataclass(frozen=True, kw_only=True)
class Wgmma(Family):
    name = "wgmma"
    trusted = False  # until the GPU tests have passed on a Hopper card

    device: Gpu
    block_m: Sizes = parameter(range(64, 257, 64))
    block_n: Sizes = parameter(range(64, 257, 64))
    block_k: Sizes = parameter((PANEL,))
    consumers: Sizes = parameter((1, 2))  # warpgroups, which share the rows. With one, two blocks may share an SM.
    stages: Sizes = parameter(range(2, 13))
    split_k: Sizes = parameter(range(1, 4097))
    band: Sizes = parameter(range(1, 65), default=1)  # the tile order: so many rows of tiles are taken together

    @staticmethod
    def refusal(problem: Problem, device: Device) -> str | None:
        if not isinstance(device, Gpu) or device.arch != 90:
            return "it needs Hopper (sm_90a)"
        if not isinstance(problem.shape, Conv) or problem.itemsize != 2:
            return "it runs convolutions in float16 and bfloat16"
        conv = problem.conv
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

    def steps_of(self, depth: int) -> Sizes:
        """Channels are padded to whole panels in each tap."""
        panels = (
            ceil_div(depth, PANEL) if self.problem.op == "wgrad" else depth // self.width * ceil_div(self.width, PANEL)
        )
        return ceil_div(panels, self.split_k)

    @cached_property
    def tiles(self) -> tuple[Sizes, Sizes]:
        return ceil_div(self.gemm.m, self.block_m), ceil_div(self.columns, self.block_n)

    @cached_property
    def units(self) -> Sizes:
        return self.tiles[0] * self.tiles[1] * self.split_k * self.gemm.phases

    @cached_property
    def stage_bytes(self) -> Sizes:
        return (self.block_m + self.block_n) * 2 * self.block_k

    @cached_property
    def shared_bytes(self) -> Sizes:
        return self.stages * (self.stage_bytes + 16) + self.consumers * _STRIP_BYTES

    @cached_property
    def blocks(self) -> Sizes:
        limits = self.device.limits
        two_fit = (self.consumers == 1) & (
            2 * (self.shared_bytes + 128 + limits.shared_reserved) <= 1024 * limits.shared_kib
        )
        return np.minimum(self.units, self.device.sms * (1 + two_fit))

    def rules(self) -> Iterator[Rule]:
        yield self.block_m % (64 * self.consumers) == 0, lambda: "each consumer needs a multiple of 64 rows"
        sums = self.block_m * self.block_n // (128 * self.consumers)
        yield (
            sums <= 64 + 64 * self.consumers,
            lambda: f"{sums} sums do not fit in a thread's registers; use a smaller tile or two consumers",
        )
        yield (
            (self.block_n < 256) | (self.consumers == 2),
            lambda: "a 256-wide wgmma does not fit in the 128 registers that a block of one consumer starts with",
        )
        yield from gpu_rules(self.device, self.units, self.shared_bytes)

    def worthwhile(self) -> Iterator[Sizes]:
        steps = self.steps_of(self.gemm.depth)
        yield ((self.block_m < 2 * self.gemm.m) | (self.block_m == 64)) & (
            self.block_n < 2 * round_up(self.columns, 64)
        )
        yield (self.split_k == 1) | ((steps >= 2) & (self.units <= 4 * self.device.sms))
        yield (self.band == 1) | ((self.tiles[1] > 4) & (self.units > self.blocks))
        yield self.stages <= np.maximum(steps * ceil_div(self.units, self.blocks), 2)

    def work(self) -> list[Work]:
        """A persistent block is described as one long loop, with each unit's epilogue among its fixed costs."""
        problem, gemm, area = self.problem, self.gemm, self.block_m * self.block_n
        mean_steps = sum(count * self.steps_of(depth) for depth, count in gemm.depths.items()) / gemm.phases
        turns = ceil_div(self.units, self.blocks)
        out_bytes = np.where(self.split_k > 1, 4, 2)
        operands = [problem.touched_bytes(name) for name in problem.inputs]
        main = Work(
            kernel=problem.op,
            blocks=self.blocks,
            threads=128 * (self.consumers + 1),
            registers=88 + 40 * self.consumers,
            shared_bytes=self.shared_bytes,
            useful=problem.shape.flops / (2.0 * turns * self.blocks * mean_steps * area * self.block_k),
            steps=turns * mean_steps,
            longest=np.maximum(self.steps_of(gemm.depth) / (turns * mean_steps), 1),
            prefetch=self.stages - 1.5,  # one stage is freed late, since a wgmma group stays in flight
            tensor_macs=area * self.block_k,
            warpgroup_mma=True,
            instructions=4 * self.consumers * 25 + self.block_m // 4 + 40,
            shared_traffic=self.block_m // 64 * (64 + self.block_n) * 128 + self.stage_bytes,
            loads=self.stage_bytes,
            requests=self.stage_bytes // 128,
            fixed_instructions=turns * (4 * self.consumers * 100 + area // 32 * 3.5),
            stores=turns * area * out_bytes,
            footprint=sum(operands) + problem.elements(problem.output) * out_bytes * self.split_k,
            sweep=Sweep(
                row_length=np.minimum(self.tiles[1], ceil_div(self.blocks, self.band)),
                row_bytes=turns * operands[0] / (self.tiles[0] * self.split_k),
                block_bytes=turns * operands[1] / (self.tiles[1] * self.split_k),
                revisited=operands[0] * (gemm.phases > 1) + operands[1] / self.split_k,
            ),
        )
        return [main, split_sum.work(problem.elements(problem.output), self.split_k, 2, problem.has_epilogue)]

    def plan(self, out_dtype: str) -> Plan:
        problem = self.problem
        stages = [self._stage(problem.output, out_dtype)]
        if self.split_k > 1:
            finish = split_sum.stage(problem, self.split_k, problem.output, out_dtype, self.gemm.n)
            stages = [self._stage(split_sum.SLABS, "float32"), finish]
        return cuda_plan(stages, self.device.arch, self.steps_of(self.gemm.depth) * PANEL + self.split_k, suffix="a")

    def _stage(self, result: str, out_dtype: str) -> Stage:
        problem, maps = self.problem, operand_maps(self.problem, self.block_m, self.block_n)
        lower_w, lower_h = next(each.lower for each in maps if each.is_im2col)
        tile = {name: getattr(self, name) for name in ("block_m", "block_n", "consumers", "stages", "split_k", "band")}
        constants = {**self.gemm.constants(out_dtype), **tile, "lower_h": lower_h, "lower_w": lower_w}
        constants["shared_bytes"] = self.shared_bytes
        consumer_registers = _CONSUMER_REGISTERS[self.consumers]
        constants |= {"producer_registers": _PRODUCER_REGISTERS, "consumer_registers": consumer_registers}
        claimed = 128 * (_PRODUCER_REGISTERS + self.consumers * consumer_registers)
        slab = problem.elements(problem.output)
        arguments: tuple[Argument, ...] = (*maps, result, "bias", "low", "high", problem.conv.n, slab)
        grid, threads = (int(self.blocks), 1, 1), 128 * (self.consumers + 1)
        launch = Launch(problem.op, grid, threads, self.shared_bytes, arguments, problem.inputs, result, self._owners)
        return Stage(replace(launch, claimed_registers=claimed), constants, _FILES)

    def _owners(self, elements: Array) -> Array:
        split, within = np.divmod(elements, self.problem.elements(self.problem.output))
        m, n, _, phase = self.gemm.locate(within)
        if self.problem.op == "wgrad":
            n = n // self.width * round_up(self.width, PANEL) + n % self.width
        (tiles_m, tiles_n), (band, row) = self.tiles, np.divmod(m // self.block_m, self.band)
        height = np.minimum(self.band, tiles_m - band * self.band)
        tile = band * self.band * tiles_n + n // self.block_n * height + row
        return ((phase * self.split_k + split) * tiles_m * tiles_n + tile) % self.blocks
