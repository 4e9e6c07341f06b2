"""How the implicit GEMM's operands lie in global memory, and how a block loads them. See tile_loader.cuh."""

import math
from typing import NamedTuple

import numpy as np

from convtune.devices import Gpu
from convtune.devices.gpu import LINE_BYTES, SECTOR_BYTES, WARP
from convtune.kernels.cuda.family import vector_width
from convtune.kernels.cuda.sizes import known_factor
from convtune.kernels.plan import Sizes
from convtune.problem import Problem
from convtune.util.integers import ceil_div


class Operand(NamedTuple):
    k_major: bool
    contiguous: int  # elements, in each of the runs that its rows are made of, or 1 if that is not known yet
    along_pixels: bool = False  # whether its rows are so, which is only where channels are first
    step: int = 1  # between neighbours in a row, where they are taken one by one


def operands_of(problem: Problem, channels_first: bool) -> tuple[Operand, Operand]:
    """Returns the operands A and B."""
    conv, op = problem.conv, problem.op
    if not channels_first:
        a = Operand(op != "wgrad", conv.group_c if op == "fprop" else conv.group_k)
        return a, Operand(op == "fprop", conv.group_c)
    # A tap, a stride or padding would take a vector of pixels off its alignment.
    in_step = all(axis.taps == axis.stride == 1 and axis.before == axis.after == 0 for axis in conv.axes)
    pixels, step = known_factor(problem.pixels_of("y")), 1 if op == "dgrad" else conv.cols.stride
    gathered = Operand(op == "wgrad", pixels if in_step else 1, along_pixels=True, step=step)
    if op == "fprop":
        return gathered, Operand(True, conv.group_c * conv.taps)
    if op == "dgrad":
        return gathered, Operand(False, conv.group_c if conv.taps == 1 else 1, step=conv.taps)
    return Operand(True, pixels, along_pixels=True), gathered


def sector_overhead(run_bytes: Sizes, channel_bytes: int) -> Sizes:
    """Returns the bytes of the sectors that runs of pixels touch, over their own. A run also ends with its channel."""
    wasted = SECTOR_BYTES - math.gcd(channel_bytes, SECTOR_BYTES)  # by the average run
    return 1 + wasted / run_bytes + wasted / channel_bytes


class Loader(NamedTuple):
    """Counts are per thread and k-tile."""

    vector: int
    span: Sizes  # the elements of a row that neighbouring threads load
    accesses: Sizes
    registers: Sizes
    asynchronous: bool
    requests: Sizes  # for the whole block
    bytes: Sizes  # the same, in whole sectors

    @classmethod
    def of(
        cls, operand: Operand, problem: Problem, device: Gpu, extent: Sizes, block_k: Sizes, threads: Sizes
    ) -> "Loader":
        itemsize = problem.itemsize
        vector = int(vector_width(operand.contiguous, itemsize))
        rows, columns = (extent, block_k) if operand.k_major else (block_k, extent)
        span = panel = np.gcd(columns, LINE_BYTES // itemsize)
        overhead: Sizes = operand.step if problem.conv.taps == 1 else 1  # else other taps take what lies between
        if operand.along_pixels and operand.contiguous * itemsize % SECTOR_BYTES:
            span = np.maximum(panel, np.gcd(columns, WARP * vector))
            overhead = overhead * sector_overhead(span * itemsize, known_factor(problem.pixels_of("y"), itemsize))
        passes, spans = ceil_div(rows * span, threads * vector), columns // span
        asynchronous = device.arch >= 80 and vector * itemsize >= 4
        prefetched = 0 if asynchronous else passes * spans * ceil_div(vector * itemsize, 4)
        requests = operand.step * rows * columns / np.minimum(panel, max(operand.contiguous, 16))
        registers = 2 * (passes + spans) + prefetched
        return cls(
            vector, span, passes * spans, registers, asynchronous, requests, overhead * rows * columns * itemsize
        )
