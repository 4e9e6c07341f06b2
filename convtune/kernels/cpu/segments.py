"""Cuts an axis of the output into runs that meet the same taps, so that no kernel ever tests for padding."""

import itertools
from functools import lru_cache
from typing import NamedTuple

from convtune.integers import ceil_div
from convtune.kernels.source import Constants
from convtune.problem import Axis, Problem


class Segment(NamedTuple):
    """As in segments.h."""

    first_output: int
    outputs: int
    first_tap: int
    taps: int
    first_source: int


class Steps(NamedTuple):
    """Between neighbours in a segment."""

    output: int
    tap: int
    source_per_output: int
    source_per_tap: int


def steps_of(axis: Axis, dgrad: bool) -> Steps:
    if not dgrad:
        return Steps(1, 1, axis.stride, axis.dilation)
    return Steps(axis.stride, axis.tap_step, 1, axis.dy_per_tap)


@lru_cache(maxsize=256)
def segments_of(axis: Axis, dgrad: bool) -> tuple[Segment, ...]:
    """For dgrad, each remainder modulo the stride is cut by itself."""
    steps = steps_of(axis, dgrad)
    if not dgrad:
        return _cut(range(axis.out), range(axis.taps), -axis.before, axis.size, steps)
    segments: tuple[Segment, ...] = ()
    for phase in map(axis.phase, range(min(axis.stride, axis.size))):
        segments += _cut(range(phase.first, axis.size, axis.stride), phase.taps, phase.origin, axis.out, steps)
    return segments


def _cut(outputs: range, taps: range, origin: int, sources: int, steps: Steps) -> tuple[Segment, ...]:
    """Output number i, tap number t reads the source at origin + i * per_output + t * per_tap."""
    starts = [origin + number * steps.source_per_tap for number in range(len(taps))]
    served = [
        range(ceil_div(-start, steps.source_per_output), ceil_div(sources - start, steps.source_per_output))
        for start in starts
    ]
    edges = {edge for span in served for edge in (span.start, span.stop) if 0 < edge < len(outputs)}
    segments = []
    for first, stop in itertools.pairwise(sorted({0, len(outputs), *edges})):
        meeting = [number for number, span in enumerate(served) if first in span]
        tap, source = (taps[meeting[0]], starts[meeting[0]] + first * steps.source_per_output) if meeting else (0, 0)
        segments.append(Segment(outputs[first], stop - first, tap, len(meeting), source))
    return tuple(segments)


def segment_constants(problem: Problem) -> Constants:
    conv, dgrad = problem.conv, problem.op == "dgrad"
    constants: dict[str, object] = {}
    for name, axis in (("row", conv.rows), ("col", conv.cols)):
        constants[f"{name}_segments"] = segments_of(axis, dgrad)
        constants |= {f"{name}_{step}_step": size for step, size in steps_of(axis, dgrad)._asdict().items()}
    source, output = (conv.tensors[name] for name in ("yx" if dgrad else "xy"))
    sizes = {"source_h": source[1], "source_w": source[2], "out_h": output[1], "out_w": output[2]}
    return {**constants, **sizes, "filter_h": conv.r, "filter_w": conv.s, "dgrad": dgrad}
