"""A convolution as the C kernels see it: an input that the filter slides over, and an output."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from convtune.kernels.source import Constants
from convtune.problem import Axis, Conv, Problem
from convtune.util.expressions import Size, is_known, maximum, minimum
from convtune.util.integers import ceil_div

_GIVEN = "kGiven"  # as in geometry.h
# These describe nchw_im2col.h.
_BYTES_PER_LOAD = 16  # that could be packed in the time of one load of a span, and its share of the store
_BYTES_PER_VISIT = 80  # and in the time of clipping it to the input
_CHANNELS_AT_ONCE = 8


class KernelAxis(NamedTuple):
    """A mirror of `AxisSizes` in tasks.h and then of `Axis` in geometry.h, which say what each field means."""

    input: Size
    output: Size
    pad: Size
    filter_size: int
    per_pixel: int
    per_tap: int
    output_step: int = 1
    tap_step: int = 1

    @classmethod
    def of(cls, axis: Axis, is_dgrad: bool) -> "KernelAxis":
        if not is_dgrad:
            return cls(axis.size, axis.out, axis.before, axis.taps, axis.stride, axis.dilation)
        pad = axis.span - 1 - axis.before
        return cls(axis.out, axis.size, pad, axis.taps, 1, axis.dy_per_tap, axis.stride, axis.tap_step)


def kernel_axes(problem: Problem, *, as_one_row: bool) -> list[KernelAxis]:
    """Returns the depth, height and width. A pointwise layer may take its image as one row, so as to cut no vector."""
    axes = problem.conv.three_axes
    if as_one_row and is_pointwise(problem.conv):
        axes = Axis(1, 1), Axis(1, 1), Axis(problem.pixels_of("x"), 1)
    return [KernelAxis.of(axis, problem.op == "dgrad") for axis in axes]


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


def geometry_constants(
    problem: Problem, axes: Sequence[KernelAxis], nchw: Collection[str], pitches: Sequence[int] | None
) -> Constants:
    """`nchw` names the tensors that the kernel finds channels first. With no `pitches`, they are arguments."""
    conv, is_dgrad = problem.conv, problem.op == "dgrad"
    group_in, group_out = group_channels(problem)
    input_name, output_name = sides(problem)
    sizes = (tuple(size if is_known(size) else _GIVEN for size in axis[:3]) for axis in axes)
    return {
        "kSizes": (_GIVEN, *sizes, *(pitches or (_GIVEN, _GIVEN))),
        **{f"k{name}": axis[3:] for name, axis in zip("DHW", axes, strict=True)},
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

    outputs: int
    taps: int


@lru_cache(maxsize=256)
def segments_of(axis: Axis, is_dgrad: bool) -> tuple[Segment, ...]:
    """Cuts an axis of the output into segments. In dgrad, each phase is cut by itself."""
    seen = KernelAxis.of(axis, is_dgrad)
    if not is_dgrad:
        return _cut(seen, axis.out, axis.taps, -axis.before)
    segments: list[Segment] = []
    for phase in map(axis.phase, range(min(axis.stride, axis.size))):
        segments += _cut(seen, ceil_div(axis.size - phase.first, axis.stride), len(phase.taps), phase.origin)
    return tuple(segments)


def _cut(axis: KernelAxis, outputs: int, taps: int, origin: int) -> tuple[Segment, ...]:
    """The i-th output, through the t-th tap, reads the input at origin + i * per_pixel + t * per_tap."""
    starts = np.sort(origin + np.arange(taps) * axis.per_tap)[::-1]
    # For each tap, these are the i at which it enters the input, and leaves it.
    enters, leaves = (ceil_div(edge - starts, axis.per_pixel) for edge in (0, axis.input))
    edges = np.unique(np.clip([0, outputs, *enters, *leaves], 0, outputs).astype(np.int64))
    met = np.searchsorted(enters, edges[:-1], "right") - np.searchsorted(leaves, edges[:-1], "right")
    return tuple(map(Segment, np.diff(edges).tolist(), met.tolist()))


def most_segments(axis: Axis, is_dgrad: bool) -> Size:
    """Returns an upper bound on the segments. A phase is cut only beside an output that meets the padding."""
    seen = KernelAxis.of(axis, is_dgrad)
    if (axis.taps, axis.before, axis.after) == (1, 0, 0):
        return minimum(seen.output_step, seen.output)
    overhang = (seen.output - 1) * seen.per_pixel - seen.pad + axis.span - 1 - (seen.input - 1) * seen.output_step
    cuts = sum(ceil_div(maximum(padding, 0), seen.per_pixel) for padding in (seen.pad, overhang))
    return minimum(seen.output_step + minimum(cuts, 2 * axis.taps), seen.output)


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
