"""Published run times of other people's GEMM kernels, and those kernels described to the cost model.

A file has the columns device, op, dtype, shape, result_bytes, block_m, block_n, block_k, stages, warps and
time_us. Rows with float32 results are CUTLASS convolutions, and the others are Triton GEMMs. What is
particular to those kernels, or to how they were timed, is kept here and not in the model.
"""

import csv
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from convtune.costmodel import best_config, gpu
from convtune.costmodel import predict as predict_kernel
from convtune.devices import Gpu, find_card
from convtune.kernels.cuda.family import register_limit
from convtune.kernels.cuda.igemm.gemm import Gemm
from convtune.kernels.plan import Array, Sweep, Work
from convtune.problem import Problem, parse_shape
from convtune.util.integers import ceil_div

PARAMETERS = ("block_m", "block_n", "block_k", "stages", "warps")
# The cards that were measured differ from the catalogue's, as their publishers say.
AS_MEASURED = {"rtx3070": {"tensor_tflops": 43.0, "clock_mhz": 1826.0}, "h100": {"dram_gbs": 2400 / 0.92}}

# The best library's microseconds in tile-ai/TileOPs-nightly (commit f0a945c): fprop in float16 and NCHW, on an H200
# at 1,500 MHz, timed by CUPTI after flushing L2. They are so short that they show a kernel's fixed time.
SMALL_LAYERS = {
    "2x64x56x56:256x64x1x1": 4.19,
    "2x128x28x28:512x128x1x1": 3.81,
    "2x512x28x28:128x512x1x1": 4.32,
    "1x256x14x14:1024x256x1x1": 4.99,
    "1x512x7x7:2048x512x1x1": 7.23,
}


@dataclass(frozen=True)
class Library:
    """Describes how one library's kernels spend instructions and registers."""

    per_copy: float = 4.0  # instructions for each vector that a thread copies
    per_step: float = 20.0  # other instructions in a warp's step
    per_result: float = 3.0  # instructions for each sum in the epilogue
    registers: float = 30.0  # beyond sums, operands and pointers
    spill_bytes: float = 4.0  # traffic, at each step, for each register that does not fit
    tensor_cost: float = 1.0  # its tensor-core time over the model's, for gaps in the loop and a throttled clock
    timer_us: float = 2.0  # what its benchmark adds to every time
    l2_latency: float = 344.0  # clocks, if it times with a warm L2


LIBRARIES = {
    "cutlass": Library(3.16, 20.1, 1.61, 49.5, 17.5, 1.14, 1.0),
    "triton": Library(4.36, 99.2, 3.76, 29.4, 6.0, 1.13, 7.82),
    "triton_wgmma": Library(1.69, 90.0, 2.95, 29.2, 6.0, 1.11, 3.43),
    "triton_warm": Library(17.9, 49.7, 2.41, 20.3, 10.0, 1.03, 0.718),
}


@dataclass(frozen=True)
class Group:
    """The rows of one problem."""

    device: Gpu
    problem: Problem
    result_bytes: int
    rows: list[int]
    tilings: dict[str, Array]

    @property
    def library(self) -> str:
        """Only the exhaustive sweep, which was timed with a warm L2, tries so many tilings."""
        if self.result_bytes == 4:
            return "cutlass"
        return "triton_wgmma" if self.device.arch == 90 else "triton_warm" if len(self.rows) > 100 else "triton"


def read(path: Path) -> tuple[list[dict[str, str]], list[Group]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    alike = defaultdict(list)
    for number, row in enumerate(rows):
        alike[row["device"], row["shape"], row["op"], row["dtype"], row["result_bytes"]].append(number)
    groups = []
    for (device, shape, op, dtype, result_bytes), numbers in alike.items():
        card = replace(find_card(device), **AS_MEASURED.get(device, {}))
        tilings = {name: np.array([int(rows[number][name]) for number in numbers]) for name in PARAMETERS}
        groups.append(Group(card, Problem(parse_shape(shape), op, dtype), int(result_bytes), numbers, tilings))
    return rows, groups


def measured(rows: list[dict[str, str]], group: Group) -> Array:
    return np.array([float(rows[number]["time_us"]) for number in group.rows])


def predict(group: Group, constants: gpu.GpuConstants = gpu.FITTED, libraries: dict[str, Library] = LIBRARIES) -> Array:
    library = libraries[group.library]
    work = describe(group, library)
    if not work.footprint:  # nothing comes from DRAM
        constants = replace(constants, dram_latency=library.l2_latency, cold_start_us=0)
    return gpu.estimate(work, group.device, constants).time + library.timer_us


def predict_small_layer(shape: str) -> float:
    """The model's time for convtune's best tiling of one of `SMALL_LAYERS`, on the card as it was measured."""
    h200, problem = find_card("h200"), Problem(parse_shape(shape), layout="nchw")
    card = replace(h200, clock_mhz=1500, tensor_tflops=h200.tensor_tflops * 1500 / h200.clock_mhz)
    return float(predict_kernel(best_config(problem, card).bind(problem, card)))


def describe(group: Group, library: Library) -> Work:
    problem, gemm, cutlass = group.problem, Gemm(group.problem), group.library == "cutlass"
    block_m, block_n, block_k, stages, warps = (group.tilings[name] for name in PARAMETERS)
    threads, steps = 32 * warps, gemm.mean_k_tiles(block_k, 1)
    wgmma = (group.device.arch == 90) & (block_m >= 64) & (warps >= 4)
    warp_m, warp_n = _warp_tile(block_m, block_n, warps, wgmma)
    substeps = warps * block_k / 16
    stage_bytes = (block_m + block_n) * block_k * 2
    copies = ceil_div(block_m * block_k, 8 * threads) + ceil_div(block_n * block_k, 8 * threads)
    # wgmma reads shared memory itself, and its four warps read B once between them.
    fragments = np.where(wgmma, (warp_m + warp_m / 16 * warp_n / 4) / 16, (warp_m + np.maximum(warp_n, 16)) / 16)
    multiplies = np.where(wgmma, 2 * warp_m / 16, warp_m * warp_n / 128 + fragments)
    sums = warp_m * warp_n / 32
    # CUTLASS with two stages, and Triton with one, pass their tiles through registers.
    through_registers = stages == (2 if cutlass else 1)
    wanted = sums + np.where(wgmma, 0, 8 * fragments) + copies * (2 + 4 * through_registers) + library.registers
    spilled = np.maximum(wanted - register_limit(threads), 0) * threads * library.spill_bytes
    buffers = np.where(cutlass | wgmma, stages, np.maximum(stages - 1, 1))
    along_depth = (problem.op != "wgrad", problem.op == "fprop" and cutlass)
    operands = [problem.touched_bytes(name) for name in problem.inputs]
    result = problem.elements(problem.output) * group.result_bytes
    warm = group.library == "triton_warm" and sum(operands) + result < group.device.l2_mib * 2**20
    return Work(
        kernel=group.library,
        blocks=gemm.tiles(block_m, block_n) * gemm.phases,
        threads=threads,
        registers=np.minimum(wanted, register_limit(threads)),
        shared_bytes=np.minimum(buffers * stage_bytes, group.device.max_shared),
        steps=steps,
        longest=ceil_div(gemm.k, block_k) / steps,
        prefetch=stages - 1 if cutlass else np.where(stages > 2, stages - 1 - wgmma, 0),
        tensor_macs=substeps * warp_m * warp_n * 16 * library.tensor_cost,
        warpgroup_mma=wgmma,
        chain=np.where(wgmma, 0, block_k / 16),
        instructions=substeps * multiplies + warps * (library.per_copy * copies + library.per_step) + spilled / 128,
        shared_traffic=substeps * fragments * 512 + stage_bytes * (1 + through_registers) + spilled,
        loads=stage_bytes + spilled,
        requests=sum(
            side * block_k / np.minimum(block_k if along else side, 64)
            for side, along in zip((block_m, block_n), along_depth, strict=True)
        ),
        fixed_instructions=warps * (100 + library.per_result * sums + library.per_copy * copies * buffers),
        stores=problem.elements(problem.output) * group.result_bytes / (gemm.tiles(block_m, block_n) * gemm.phases),
        footprint=0 if warm else sum(operands) + result,
        sweep=None if warm else _sweep(gemm, block_m, block_n, operands, cutlass),
    )


def _warp_tile(block_m: Array, block_n: Array, warps: Array, wgmma: Array) -> tuple[Array, Array]:
    """A warp's tile is as square as may be, but wgmma stacks warps along M. Spare warps repeat others' work."""
    down = 2 ** np.round(np.log2(warps * block_m / block_n) / 2)
    down = np.clip(np.where(wgmma, warps, down), 1, np.minimum(warps, block_m / 16))
    return block_m / down, np.maximum(block_n * down / warps, 8)


def _sweep(gemm: Gemm, block_m: Array, block_n: Array, operands: list[float], cutlass: bool) -> Sweep:
    """CUTLASS goes down bands of four tiles of N (one for strided dgrad); Triton along bands of eight of M."""
    tiles_m, tiles_n = ceil_div(gemm.m, block_m), ceil_div(gemm.n, block_n)
    a, b = operands[0] / tiles_m, operands[1] / tiles_n
    if cutlass:
        return Sweep(np.minimum(tiles_n, 1 if gemm.phases > 1 else 4), a / gemm.phases, b / gemm.phases, operands[0])
    return Sweep(np.minimum(tiles_m, 8), b, a, operands[1])


def efficiency(times: list[Array], tried: list[list[int]]) -> float:
    """The best time over the best of those tried, as a geometric mean over problems."""
    return float(
        np.exp(
            np.mean([np.log(measured.min() / measured[own].min()) for measured, own in zip(times, tried, strict=True)])
        )
    )


def scores(times: list[Array], predicted: list[Array]) -> str:
    first_picks = efficiency(times, [[guesses.argmin()] for guesses in predicted])
    error = np.median(np.abs(np.concatenate(predicted) / np.concatenate(times) - 1))
    return f"{len(times)} problems: first-pick efficiency {first_picks:.3f}, median time error {error:.1%}"
