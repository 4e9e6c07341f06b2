"""Cuts an axis of the output into runs that meet the same taps, so that a kernel need not test for padding."""

import itertools
from functools import lru_cache
from typing import NamedTuple

from convtune.kernels.cpu.geometry import KernelAxis
from convtune.kernels.source import Constants
from convtune.problem import Axis, Problem
from convtune.util.integers import ceil_div


class Segment(NamedTuple):
    """As in segment_constants.h."""

    first_output: int
    outputs: int
    first_tap: int
    taps: int
    first_input: int


@lru_cache(maxsize=256)
def segments_of(axis: Axis, is_dgrad: bool) -> tuple[Segment, ...]:
    """For dgrad, each phase is cut by itself."""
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
    """The t below `taps` for which start + t * per_tap is within the input."""
    if axis.per_tap < 0:  # dgrad walks the input backward, so count from its other end
        start = axis.input_size - 1 - start
    step = abs(axis.per_tap)
    return range(max(ceil_div(-start, step), 0), min(ceil_div(axis.input_size - start, step), taps))


def segment_constants(problem: Problem) -> Constants:
    conv, is_dgrad = problem.conv, problem.op == "dgrad"
    axes = {"kPlaneSegments": conv.planes, "kRowSegments": conv.rows, "kColSegments": conv.cols}
    return {name: segments_of(axis, is_dgrad) for name, axis in axes.items()}
