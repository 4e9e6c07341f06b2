"""What the families that use nchw_im2col.h need to know of it."""

import math

from convtune.kernels.cpu.geometry import KernelAxis, is_pointwise, sides
from convtune.kernels.source import Constants
from convtune.problem import Axis, Problem
from convtune.util.integers import ceil_div

_BYTES_PER_LOAD = 16  # that could be packed in the time of one load of a span, and its share of the store
_BYTES_PER_VISIT = 80  # and in the time of clipping it to the input
_CHANNELS_AT_ONCE = 8


def pointwise_constants(problem: Problem) -> Constants:
    """A pointwise layer's image is taken as one long row, so that no vector is cut at the end of a short one."""
    if not is_pointwise(problem.conv):
        return {}
    sizes = {"kD": 1, "kH": 1, "kW": problem.conv.pixels // problem.conv.n}
    return {name: KernelAxis.of(Axis(size, 1), is_dgrad=False) for name, size in sizes.items()}


def im2col_bytes(problem: Problem, lanes: int) -> float:
    """The cost of making all of it once, as so many bytes packed."""
    conv, (input_name, output_name) = problem.conv, sides(problem)
    *rows, width, _ = problem.tensors[output_name]
    pixels = math.prod(rows) * width
    spans = pixels / lanes + (0 if is_pointwise(conv) or width % lanes == 0 else pixels / width)
    loads = conv.cols.stride if conv.cols.stride <= 2 else min(lanes, width)
    channels = problem.tensors[input_name][-1]
    visits = conv.groups * ceil_div(channels // conv.groups, _CHANNELS_AT_ONCE)
    return spans * conv.taps * (channels * loads * _BYTES_PER_LOAD + visits * _BYTES_PER_VISIT)
