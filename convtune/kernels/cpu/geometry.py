"""A convolution as the C kernels see it: an input that the filter slides over, and an output."""

import itertools
import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from convtune.kernels.source import Constants
from convtune.problem import Axis, Conv, Problem
from convtune.util.integers import ceil_div

# These describe nchw_im2col.h.
_BYTES_PER_LOAD = 16  # that could be packed in the time of one load of a span, and its share of the store
_BYTES_PER_VISIT = 80  # and in the time of clipping it to the input
_CHANNELS_AT_ONCE = 8


class KernelAxis(NamedTuple):
    """A mirror of `Axis` in geometry.h, which says what each field means."""

    input_size: int
    output_size: int
    filter_size: int
    pad: int
    per_pixel: int
    per_tap: int
    output_step: int = 1
    tap_step: int = 1

    @classmethod
    def of(cls, axis: Axis, is_dgrad: bool) -> "KernelAxis":
        if not is_dgrad:
            return cls(axis.size, axis.out, axis.taps, axis.before, axis.stride, axis.dilation)
        pad = axis.span - 1 - axis.before
        return cls(axis.out, axis.size, axis.taps, pad, 1, axis.dy_per_tap, axis.stride, axis.tap_step)


def group_channels(problem: Problem) -> tuple[int, int]:
    """Returns the channels in one group of the input, and in one group of the output."""
    conv = problem.conv
    return (conv.group_k, conv.group_c) if problem.op == "dgrad" else (conv.group_c, conv.group_k)


def is_pointwise(conv: Conv) -> bool:
    """Returns True if each pixel of the output reads the same pixel of the input, and no other."""
    return all((axis.taps, axis.stride, axis.before, axis.after) == (1, 1, 0, 0) for axis in conv.axes)


def sides(problem: Problem) -> tuple[str, str]:
    """Returns the names of the input and of the output."""
    return ("y", "x") if problem.op == "dgrad" else ("x", "y")


def geometry_constants(problem: Problem, nchw: Collection[str]) -> Constants:
    """`nchw` names the tensors that the kernel finds channels first."""
    conv, is_dgrad = problem.conv, problem.op == "dgrad"
    group_in, group_out = group_channels(problem)
    input_name, output_name = sides(problem)
    return {
        "kD": KernelAxis.of(conv.planes, is_dgrad),
        "kH": KernelAxis.of(conv.rows, is_dgrad),
        "kW": KernelAxis.of(conv.cols, is_dgrad),
        "kTaps": conv.taps,
        "kIsDgrad": is_dgrad,
        "kGroups": conv.groups,
        "kGroupIn": group_in,
        "kGroupOut": group_out,
        "kInputIsNchw": input_name in nchw,
        "kOutputIsNchw": output_name in nchw,
        "kWeightsAreKcrs": "w" in nchw,
    }


class Segment(NamedTuple):
    """A run of outputs that meet the same taps, so that a kernel need not test for padding. See segments.h."""

    first_output: int
    outputs: int
    first_tap: int
    taps: int
    first_input: int


@lru_cache(maxsize=256)
def segments_of(axis: Axis, is_dgrad: bool) -> tuple[Segment, ...]:
    """Cuts an axis of the output into segments. In dgrad, each phase is cut by itself."""
    seen = KernelAxis.of(axis, is_dgrad)
    if not is_dgrad:
        return _cut(seen, range(axis.out), range(axis.taps), -axis.before)
    segments: list[Segment] = []
    for phase in map(axis.phase, range(min(axis.stride, axis.size))):
        segments += _cut(seen, range(phase.first, axis.size, axis.stride), phase.taps, phase.origin)
    return tuple(segments)


def _cut(axis: KernelAxis, outputs: range, taps: range, origin: int) -> tuple[Segment, ...]:
    """The i-th of `outputs`, through the t-th of `taps`, reads the input at origin + i * per_pixel + t * per_tap."""
    starts = [origin + t * axis.per_tap for t in range(len(taps))]
    # For each tap, the i at which it reads the input and not the padding.
    served = [
        range(ceil_div(-start, axis.per_pixel), ceil_div(axis.input_size - start, axis.per_pixel)) for start in starts
    ]
    edges = {edge for span in served for edge in (span.start, span.stop) if 0 < edge < len(outputs)}
    segments = []
    for first, stop in itertools.pairwise(sorted({0, len(outputs), *edges})):
        met = _taps_inside(axis, origin + first * axis.per_pixel, len(taps))
        first_tap, first_input = (taps[met[0]], starts[met[0]] + first * axis.per_pixel) if met else (0, 0)
        segments.append(Segment(outputs[first], stop - first, first_tap, len(met), first_input))
    return tuple(segments)


def _taps_inside(axis: KernelAxis, start: int, taps: int) -> range:
    """Returns each t below `taps` for which start + t * per_tap is within the input."""
    if axis.per_tap < 0:  # dgrad walks the input backward, so count from its other end
        start = axis.input_size - 1 - start
    step = abs(axis.per_tap)
    return range(max(ceil_div(-start, step), 0), min(ceil_div(axis.input_size - start, step), taps))


def segment_constants(problem: Problem) -> Constants:
    conv, is_dgrad = problem.conv, problem.op == "dgrad"
    axes = {"kPlaneSegments": conv.planes, "kRowSegments": conv.rows, "kColSegments": conv.cols}
    return {name: segments_of(axis, is_dgrad) for name, axis in axes.items()}


def pointwise_constants(problem: Problem) -> Constants:
    """A pointwise layer's image is taken as one long row, so that no vector is cut at the end of a short one."""
    if not is_pointwise(problem.conv):
        return {}
    sizes = {"kD": 1, "kH": 1, "kW": problem.conv.pixels // problem.conv.n}
    return {name: KernelAxis.of(Axis(size, 1), is_dgrad=False) for name, size in sizes.items()}


def im2col_bytes(problem: Problem, lanes: int) -> float:
    """Returns the cost of making the whole im2col once with nchw_im2col.h, in bytes packed."""
    conv, (input_name, output_name) = problem.conv, sides(problem)
    *rows, width, _ = problem.tensors[output_name]
    pixels = math.prod(rows) * width
    spans = pixels / lanes + (0 if is_pointwise(conv) or width % lanes == 0 else pixels / width)
    loads = conv.cols.stride if conv.cols.stride <= 2 else min(lanes, width)
    channels = problem.tensors[input_name][-1]
    visits = conv.groups * ceil_div(channels // conv.groups, _CHANNELS_AT_ONCE)
    return spans * conv.taps * (channels * loads * _BYTES_PER_LOAD + visits * _BYTES_PER_VISIT)
