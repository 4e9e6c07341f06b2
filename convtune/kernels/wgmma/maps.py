"""The tensor maps through which the `wgmma` family loads its two operands."""

from typing import NamedTuple

from convtune.errors import InputError
from convtune.integers import ceil_div
from convtune.problem import Axis, Problem
from convtune.tensor_map import TensorMap

SWIZZLE_BYTES = 128
PANEL = 64  # elements in a swizzled row, and the K of a k-tile
_MAX_OFFSET = 255


class Corners(NamedTuple):
    """The box holds the places of the first tap, from `lower` to the source's last element plus `upper`."""

    lower: int
    upper: int
    step: int


def corners(axis: Axis, dgrad: bool) -> Corners:
    if dgrad:
        reads = [phase.origin + j * axis.dy_per_tap for phase in axis.phases() for j in range(len(phase.taps))]
        lower, reach = min(reads), max(reads) - min(reads)
        box = Corners(lower, lower + ceil_div(axis.size, axis.stride) - axis.out, 1)
    else:
        reach, box = axis.span - 1, Corners(-axis.before, axis.after - axis.span + 1, axis.stride)
    if reach > _MAX_OFFSET:
        raise InputError(f"the filter reaches {reach} pixels, and an im2col offset at most {_MAX_OFFSET}")
    return box


def operand_maps(problem: Problem, block_m: int, block_n: int) -> tuple[TensorMap, TensorMap]:
    """Raises InputError for a shape outside TMA's limits."""
    conv, dgrad = problem.conv, problem.op == "dgrad"
    lower, upper, steps = zip(corners(conv.cols, dgrad), corners(conv.rows, dgrad), strict=True)

    def pixels(tensor: str, count: int) -> TensorMap:
        return TensorMap(
            tensor, problem.dtype, conv.tensors[tensor][::-1], (PANEL, count), SWIZZLE_BYTES, lower, upper, steps
        )

    if problem.op == "wgrad":
        return TensorMap("y", problem.dtype, (conv.k, problem.depth, 1), (PANEL, PANEL, 1)), pixels("x", PANEL)
    filters = TensorMap("w", problem.dtype, (conv.c, conv.taps, conv.k), (PANEL, 1, PANEL if dgrad else block_n))
    return pixels(problem.inputs[0], block_m), filters
