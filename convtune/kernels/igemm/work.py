"""The work of the implicit-GEMM pipeline, for the cost model."""

import numpy as np

from convtune.kernels import split_sum
from convtune.kernels.family import vector_width
from convtune.kernels.igemm.tiling import Tiling
from convtune.plan import Sizes, Sweep, Work
from convtune.problem import ceil_div


def work(tiling: Tiling) -> list[Work]:
    packed = tiling.gemm.problem
    finish = split_sum.work(packed.elements(packed.output), tiling.split_k, packed.itemsize, packed.has_epilogue)
    before, after = tiling.packing.work()
    return [*before, _gemm_work(tiling), finish, *after]


def _gemm_work(tiling: Tiling) -> Work:
    gemm, packed, arithmetic = tiling.gemm, tiling.gemm.problem, tiling.arithmetic
    blocks = tiling.tiles * gemm.phases * tiling.split_k
    steps = gemm.mean_steps(tiling.block_k, tiling.split_k)
    substeps = tiling.warps * tiling.block_k // (tiling.substep * tiling.warps_k)
    area = tiling.block_m * tiling.block_n
    out_bytes = np.where(tiling.split_k > 1, 4, packed.itemsize)
    per_copy = 6 if packed.op == "wgrad" else 4
    copying = sum(copy.vectors * (per_copy + 2 * (not copy.asynchronous)) for copy in tiling.copies)
    storing = 12 * ceil_div(tiling.sums_per_thread, vector_width(gemm.n, 4))
    operands = [packed.touched_bytes(name) for name in packed.inputs]
    return Work(
        kernel=packed.op,
        blocks=blocks,
        threads=tiling.threads,
        registers=tiling.registers,
        shared_bytes=tiling.shared_bytes,
        useful=tiling.problem.shape.flops / (2.0 * blocks * steps * area * tiling.block_k),
        steps=steps,
        longest=tiling.steps / steps,
        prefetch=tiling.stages - 1 if all(copy.asynchronous for copy in tiling.copies) else 1,
        tensor_macs=substeps * arithmetic.tensor_macs,
        chain=substeps // tiling.warps * (arithmetic.tensor_macs > 0),
        fmas=substeps * arithmetic.fmas,
        instructions=substeps * arithmetic.instructions + tiling.warps * (copying + 30),
        shared_traffic=substeps * arithmetic.shared_traffic + _write_traffic(tiling),
        loads=tiling.stage_bytes,
        requests=sum(copy.requests for copy in tiling.copies),
        l1_hits=_l1_hits(tiling),
        fixed_instructions=tiling.warps * (120 + 4 * copying + 2 * tiling.sums_per_thread + storing),
        stores=area * out_bytes,
        footprint=sum(operands) + packed.elements(packed.output) * out_bytes * tiling.split_k,
        sweep=Sweep(
            row_length=ceil_div(gemm.n, tiling.block_n),
            row_bytes=operands[0] / (packed.conv.groups * ceil_div(gemm.m, tiling.block_m) * tiling.split_k),
            block_bytes=operands[1] / (packed.conv.groups * ceil_div(gemm.n, tiling.block_n) * tiling.split_k),
            revisited=operands[0] * (gemm.phases > 1) + operands[1] / tiling.split_k,
        ),
    )


def _write_traffic(tiling: Tiling) -> Sizes:
    """A narrow copy takes the banks for as long as one that fills them."""
    sides = zip((tiling.block_m, tiling.block_n), tiling.copies, strict=True)
    itemsize = tiling.problem.itemsize
    return sum(side * tiling.block_k * max(itemsize, 8 // copy.vector) for side, copy in sides)


def _l1_hits(tiling: Tiling) -> Sizes:
    """Taps along a row ask for nearly the same pixels. Half of that reuse is assumed to survive."""
    conv = tiling.gemm.problem.conv
    reuse = 0.5 * max(0.0, 1 - conv.stride[1] / conv.s)
    if tiling.problem.op == "wgrad":
        return reuse * np.maximum(tiling.block_n - conv.group_c, 0) / (tiling.block_m + tiling.block_n)
    return reuse * tiling.block_m / (tiling.block_m + tiling.block_n)
