"""What the families tell the cost model, against what the emulator counts and the compiler reports.

Instructions are claimed as machine code, and the emulator counts PTX. Moves are left out of its count, since
ptxas removes them, but PTX still spells out the addresses, predicates and conversions that machine code folds into
other instructions. So the count is up to 1.6 times a true claim, and main loops are also checked in machine code.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from convtune.compiler.nvrtc import compile_cuda
from convtune.devices import find_card
from convtune.devices.gpu import WARP
from convtune.emulator.core.counters import SECTOR
from convtune.kernels.config import Config, parse_settings
from convtune.kernels.plan import Work
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.sampled import count_blocks
from tools import sass

H100 = find_card("h100")
LINE = 128
MMA = "kernel=mma,block_m=128,block_n=128,block_k=32,warps=4,stages=4,split_k=1"
SMALL_MMA = "kernel=mma,block_m=64,block_n=64,block_k=64,warps=4,stages=3"
SIMT = "kernel=simt,block_m=64,block_n=64,block_k=16,warps=4,stages=2,split_k=1"
WGMMA = "kernel=wgmma,block_m=128,block_n=128,block_k=64,consumers=2,stages=4,split_k=1,band=1"
DEPTHWISE = "kernel=depthwise,channels=2,tile_h=2,tile_w=4,block_c=32,warps=4"
every_op = pytest.mark.parametrize("op", CONV_OPS)


class Block(NamedTuple):
    """A launch's claim, and the counts for its average block."""

    claim: Work
    instructions: float
    fmas: float
    tensor_macs: float
    shared_bytes: float
    conflict_bytes: float
    loaded: float
    sectors: float
    stored: float
    registers: int
    machine_code: bytes

    @property
    def instruction_ratio(self):
        return self.instructions / (self.claim.steps * self.claim.instructions + self.claim.fixed_instructions)

    @property
    def load_ratio(self):
        return self.loaded / (self.claim.steps * self.claim.loads + self.claim.fixed_loads)

    @property
    def bytes_per_request(self):
        """Of the sectors that were touched, over the requests that were claimed."""
        return SECTOR * self.sectors / (self.claim.steps * self.claim.requests)


@cache
def counted(text, op, settings, dtype="float16", most_blocks=256, **variant):
    problem, config = Problem(parse_shape(text), op, dtype, **variant), Config.of(parse_settings(settings))
    plan = config.plan(problem, H100)
    cubin = compile_cuda(plan.source, plan.target)
    counts = count_blocks(plan, Indexing(problem, np.random.default_rng(0)), most_blocks)
    claims = [work for work in config.bind(problem, H100).work() if work.blocks]
    launched = [(each.kernel, math.prod(each.grid), each.threads, each.shared_bytes) for each in plan.launches]
    assert [(each.kernel, each.blocks, each.threads, each.shared_bytes) for each in claims] == launched
    blocks = {}
    for claim in claims:
        counters, ran = counts[claim.kernel]
        issued = sum(n for code, n in counters.instructions.items() if not code.startswith(("mov", "ld.param", "cvta")))
        blocks[claim.kernel] = Block(
            claim,
            instructions=issued / ran,
            fmas=WARP * counters.instructions["fma.rn.f32"] / ran,
            tensor_macs=counters.tensor_macs / ran,
            shared_bytes=LINE * counters.wavefronts / ran,
            conflict_bytes=LINE * counters.bank_conflicts.total() / ran,
            loaded=counters.loads.bytes / ran,
            sectors=counters.loads.sectors / ran,
            stored=counters.stores.bytes / ran,
            registers=cubin.registers[claim.kernel],
            machine_code=cubin.code,
        )
    return blocks


def check_arithmetic_and_bytes(block):
    claim = block.claim
    assert block.tensor_macs == pytest.approx(claim.steps * claim.tensor_macs)
    assert block.fmas == pytest.approx(claim.steps * claim.fmas, rel=0.05)
    assert block.stored == pytest.approx(claim.stores + claim.steps * claim.step_stores, rel=0.01)
    assert 0.85 <= block.load_ratio <= 1.1  # padding is claimed but never loaded, and the bias loaded but not claimed


@pytest.mark.sweep(3)
@every_op
@pytest.mark.parametrize(
    ("dtype", "settings", "request_bytes"),
    [
        # A request is a row of a tile, up to a line. Tiles that lie along the depth have rows of block_k.
        ("float16", MMA, {"fprop": 64, "dgrad": 85, "wgrad": 128}),
        ("float32", SIMT, {"fprop": 64, "dgrad": 85, "wgrad": 128}),
        ("float16", WGMMA, dict.fromkeys(CONV_OPS, 128)),
    ],
)
def test_a_short_gemm(dtype, settings, request_bytes, op):
    block = counted("2x128x8x8:128x128x1x1", op, settings, dtype)[op]
    check_arithmetic_and_bytes(block)
    assert block.bytes_per_request == pytest.approx(request_bytes[op], rel=0.1)
    assert 0.7 <= block.instruction_ratio <= 1.3
    assert 0.75 <= block.registers / block.claim.registers <= 1.2


@pytest.mark.sweep(1)
@every_op
def test_a_strided_and_padded_gemm(op):
    block = counted("2x64x32x32:64x64x3x3:pad=1:stride=2", op, f"{SMALL_MMA},split_k={4 if op == 'wgrad' else 1}")[op]
    check_arithmetic_and_bytes(block)
    assert 0.75 <= block.registers / block.claim.registers <= 1.2


def deeper(op, settings, dtype, depth):
    """A block of a padded 3x3 layer whose sum has this many channels or, in wgrad, about as many steps."""
    shapes = {
        "fprop": f"1x{depth}x16x16:128x{depth}x3x3:pad=1",
        "dgrad": f"1x128x16x16:{depth}x128x3x3:pad=1",
        "wgrad": f"{depth // 32}x128x16x16:128x128x3x3:pad=1",
    }
    return counted(shapes[op], op, settings, dtype, most_blocks=1)[op]


class Loop(NamedTuple):
    """Counts over claims. The step's share is told from the fixed one by running a sum of twice the length."""

    step_instructions: float
    fixed_instructions: float
    step_shared_bytes: float
    block: Block

    @classmethod
    def of(cls, op, settings, dtype="float16"):
        short, long = (deeper(op, settings, dtype, depth) for depth in (64, 128))
        claim, more = short.claim, long.claim.steps - short.claim.steps
        per_step = (long.instructions - short.instructions) / more
        fixed = short.instructions - claim.steps * per_step
        shared = (long.shared_bytes - short.shared_bytes) / more
        return cls(per_step / claim.instructions, fixed / claim.fixed_instructions, shared / claim.shared_traffic, long)

    def in_machine_code(self, opcode):
        claim, loop = self.block.claim, sass.main_loop(sass.disassemble(self.block.machine_code), opcode)
        return len(loop) * claim.threads / WARP / claim.instructions


@pytest.mark.sweep(1)
@every_op
def test_the_mma_loop(op):
    loop = Loop.of(op, MMA)
    assert 1.1 <= loop.step_instructions <= 1.65
    assert 0.9 <= loop.fixed_instructions <= 1.6
    assert 0.95 <= loop.in_machine_code("HMMA") <= 1.2
    assert loop.step_shared_bytes == pytest.approx(1, rel=0.01)


@pytest.mark.slow
def test_the_simt_loop():
    loop = Loop.of("fprop", SIMT, "float32")
    assert 1 <= loop.step_instructions <= 1.25
    assert 1 <= loop.fixed_instructions <= 1.8
    assert 0.95 <= loop.in_machine_code("FFMA") <= 1.1
    # The emulator gives a 16-byte load four passes, and the family two, since many lanes read the same words.
    writes = loop.block.claim.loads / loop.block.claim.shared_traffic
    assert loop.step_shared_bytes == pytest.approx(writes + 2 * (1 - writes), rel=0.01)


def test_the_wgmma_loop():
    """TMA and wgmma reach shared memory by themselves, and the emulator counts no passes for them."""
    loop = Loop.of("fprop", WGMMA)
    assert 1.1 <= loop.step_instructions <= 1.6
    assert 1 <= loop.fixed_instructions <= 1.4
    assert loop.block.registers == loop.block.claim.registers


def test_wgmma_in_pingpong():
    check_arithmetic_and_bytes(
        counted("132x64x16x32:128x64x1x1", "fprop", f"{WGMMA},pingpong=1", most_blocks=1)["fprop"]
    )


HALO_DENSE = "66x64x28x56:64x64x3x3:pad=1", "tile_h=7,tile_w=28,block_n=64,warp_m=112,warp_n=32,stages=2"
HALO_GROUPED = "66x64x32x64:64x8x3x3:pad=1:groups=8", "tile_h=16,tile_w=16,block_n=64,warp_m=64,warp_n=32,stages=2"
HALO_STEM = "tile_h=16,tile_w=16,block_n=8,warp_m=64,warp_n=8,stages=1"


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("op", "text", "settings"),
    [
        *((op, *layer) for op in ("fprop", "dgrad") for layer in (HALO_DENSE, HALO_GROUPED)),
        # These sizes fill their tiles, so that the blocks which are counted are average ones.
        ("fprop", "66x3x128x128:64x3x7x7:pad=3:stride=2", HALO_STEM),
        ("dgrad", "66x3x126x122:64x3x7x7:pad=3:stride=2", HALO_STEM),
    ],
)
def test_halo(text, settings, op):
    block = counted(text, op, f"kernel=halo,{settings},warps=4,blocks_per_sm=1", most_blocks=4)[op]
    claim = block.claim
    check_arithmetic_and_bytes(block)
    assert 1.1 <= block.instruction_ratio <= 1.65
    assert 0.7 <= block.shared_bytes / (claim.steps * claim.shared_traffic) <= 1.3  # conflicts are only estimated
    assert 0.75 <= block.registers / claim.registers <= 1.35


@pytest.mark.sweep(1)
@every_op
def test_depthwise(op):
    settings = f"{DEPTHWISE},split_k={4 if op == 'wgrad' else 1}"
    block = counted("2x64x32x32:64x1x3x3:pad=1:groups=64", op, settings)[op]
    claim = block.claim
    check_arithmetic_and_bytes(block)
    assert 1.1 <= block.instruction_ratio <= 1.65
    assert block.bytes_per_request == pytest.approx(LINE, rel=0.1)
    # L1 and shared memory are one pipe, and the claim is for both. It leaves out the conflicts in staging filters.
    passed = block.shared_bytes - block.conflict_bytes + SECTOR * block.sectors
    assert 0.95 <= passed / (claim.steps * claim.shared_traffic) <= 1.25
    # The claim holds a whole window in registers, and the compiler may load it in parts.
    assert 0.65 <= block.registers / claim.registers <= 1


@pytest.mark.sweep(1)
@every_op
def test_planar(op):
    settings = f"kernel=planar,tile_h=7,tile_w=2,block_c=4,warps=4,turns=2,split_k={2 if op == 'wgrad' else 1}"
    block = counted("4x16x28x28:16x1x3x3:pad=1:groups=16", op, settings, layout="nchw")[op]
    claim = block.claim
    check_arithmetic_and_bytes(block)
    assert 1.1 <= block.instruction_ratio <= 1.65
    assert 0.7 <= block.shared_bytes / (claim.steps * claim.shared_traffic) <= 1.3  # conflicts are only estimated
    assert 0.65 <= block.registers / claim.registers <= 1.2


@pytest.mark.sweep(1)
@every_op
def test_a_gemm_on_nchw_planes_that_start_within_a_sector(op):
    block = counted("32x128x14x14:128x128x1x1", op, MMA, most_blocks=4, layout="nchw")[op]
    assert SECTOR * block.sectors == pytest.approx(block.claim.steps * block.claim.loads, rel=0.05)
    assert 0.9 <= block.instruction_ratio <= 1.65


@pytest.mark.parametrize(("splits", "request_bytes"), [(8, 128), (64, 64)])
def test_split_sum(splits, request_bytes):
    block = counted("4x64x32x32:64x64x1x1", "wgrad", f"{SMALL_MMA},split_k={splits}", most_blocks=2)["split_sum"]
    assert (block.load_ratio, block.stored) == (1, block.claim.stores)
    assert block.bytes_per_request == request_bytes
    assert 0.95 <= block.instruction_ratio <= 1.15
    assert 0.85 <= block.registers / block.claim.registers <= 1.25


def test_a_split_sum_that_adds_the_bias():
    block = counted("1x1024x8x8:64x1024x1x1", "fprop", f"{SMALL_MMA},split_k=4", most_blocks=2)["split_sum"]
    assert 0.95 <= block.instruction_ratio <= 1.15


@pytest.mark.sweep(2)
@pytest.mark.parametrize(("op", "kernel"), [("fprop", "pack_x"), ("fprop", "pack_w"), ("dgrad", "unpack_x")])
def test_packing(op, kernel):
    settings = "kernel=mma,block_m=32,block_n=16,block_k=32,warps=2,stages=2,split_k=1,pack=1"
    block = counted("2x3x64x64:64x3x7x7:pad=3:stride=2", op, settings, most_blocks=3)[kernel]
    assert block.stored == block.claim.stores
    assert 0.55 <= block.load_ratio <= 1  # the zeros that it adds are claimed but never loaded
    assert 1.3 <= block.instruction_ratio <= 1.65
    assert 0.5 <= SECTOR * block.sectors / block.claim.shared_traffic <= 2  # by how far apart the sources lie
    assert 0.85 <= block.registers / block.claim.registers <= 1


@pytest.mark.parametrize("text", ["8x7x7x512:mean=1,2", "8x512x7x7:mean=2,3"])
def test_mean_grad(text):
    block = counted(text, "mean_grad", "kernel=mean_grad,vector=8,per_thread=4,warps=4")["mean_grad"]
    assert block.stored == block.claim.stores
    assert 0.55 <= block.instruction_ratio <= 1  # a division is one instruction in PTX, and several in machine code
    assert 0.8 <= block.registers / block.claim.registers <= 1.1
