"""The tensor maps through which the `wgmma` family loads its two operands and stores its result."""

from typing import NamedTuple

from convtune.devices.tensor_map import MAX_OFFSETS, TensorMap
from convtune.errors import InputError
from convtune.kernels.cuda.igemm.gemm import tap_reach
from convtune.problem import Axis, Problem
from convtune.util.integers import ceil_div

SWIZZLE_BYTES = 128
PANEL = 64  # 16-bit elements in a swizzled row, and the rows of a panel
_WARP_ROWS = 16


class Corners(NamedTuple):
    """The box holds the places of the first tap, from `lower` to the source's last element plus `upper`."""

    lower: int
    upper: int
    step: int


def corners(axis: Axis, dgrad: bool, rank: int = 2) -> Corners:
    lower, reach = tap_reach(axis, dgrad)
    if reach > MAX_OFFSETS[rank]:
        raise InputError(f"the filter reaches {reach} pixels, and an im2col offset at most {MAX_OFFSETS[rank]}")
    if dgrad:
        return Corners(lower, lower + ceil_div(axis.size, axis.stride) - axis.out, 1)
    return Corners(lower, axis.after - reach, axis.stride)


def operand_maps(problem: Problem, block_m: int, block_n: int) -> tuple[TensorMap, TensorMap]:
    """Raises InputError for a shape outside TMA's limits."""
    conv, dgrad, row = problem.conv, problem.op == "dgrad", SWIZZLE_BYTES // problem.itemsize
    lower, upper, steps = zip(*(corners(axis, dgrad, len(conv.axes)) for axis in reversed(conv.axes)), strict=True)

    def pixels(tensor: str, count: int) -> TensorMap:
        dims = conv.tensors[tensor][::-1]
        return TensorMap(tensor, problem.dtype, dims, (row, count), SWIZZLE_BYTES, lower, upper, steps)

    if problem.op == "wgrad":
        return TensorMap("y", problem.dtype, (conv.k, problem.depth, 1), (row, PANEL, 1)), pixels("x", PANEL)
    filters = TensorMap("w", problem.dtype, (conv.c, conv.taps, conv.k), (row, 1, PANEL if dgrad else block_n))
    return pixels(problem.inputs[0], block_m), filters


def output_map(problem: Problem) -> TensorMap:
    """Returns the tensor map that stores a 16-bit result."""
    channels, taps = problem.tensors[problem.output][-1], problem.conv.taps if problem.op == "wgrad" else 1
    rows = problem.elements(problem.output) // (channels * taps)
    return TensorMap(problem.output, problem.dtype, (channels, taps, rows), (PANEL, 1, _WARP_ROWS))
