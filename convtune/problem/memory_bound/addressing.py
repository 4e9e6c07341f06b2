"""Where the elements of operands lie, as the kernels of every device need to know it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from convtune.problem.memory_bound.operators import Operand
from convtune.util.expressions import Size

PIXEL_AXES = 4  # the batch, depth, height and width


class Loop(NamedTuple):
    size: Size
    strides: tuple[Size, ...]  # of each input, in elements. It is 0 where the input is broadcast.


def channels_of(operand: Operand) -> int:
    return int(operand.dims[-1])


def pixels_of(operand: Operand) -> Size:
    """Counts the pixels of all images together."""
    return math.prod(operand.dims[:PIXEL_AXES])


def image_pixels_of(operand: Operand) -> Size:
    return math.prod(operand.dims[1:PIXEL_AXES])


def is_dense(operand: Operand) -> bool:
    return operand.pitch == channels_of(operand)


def span_of(operand: Operand) -> Size:
    """Counts the elements from the first to the last, with those between the pixels."""
    return (pixels_of(operand) - 1) * operand.pitch + channels_of(operand)


def broadcast_loops(inputs: Sequence[Operand], output: Operand) -> list[Loop]:
    """Returns four loops over the output's pixels, innermost first.

    Neighbouring axes along which the same inputs are broadcast become one loop, and loops of one turn come last.
    """
    loops: list[Loop] = []
    inner_moves = None
    for axis in reversed(range(PIXEL_AXES)):
        if (size := output.dims[axis]) == 1:
            continue
        moves = [operand.dims[axis] != 1 for operand in inputs]
        if moves == inner_moves:
            loops[-1] = loops[-1]._replace(size=loops[-1].size * size)
        else:
            strides = (operand.pitch * math.prod(operand.dims[axis + 1 : PIXEL_AXES]) for operand in inputs)
            loops.append(Loop(size, tuple(stride if move else 0 for stride, move in zip(strides, moves, strict=True))))
        inner_moves = moves
    return loops + [Loop(1, (0,) * len(inputs))] * (PIXEL_AXES - len(loops))
