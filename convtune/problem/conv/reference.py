"""The plain float64 answer to a convolution or one of its gradients, one tap at a time."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from convtune.problem.conv.axis import Axis
from convtune.problem.conv.shape import Conv
from convtune.problem.regions import ELEMENTS_AT_ONCE, Array, Region, Sliceable, pieces, read
from convtune.util.integers import ceil_div


def compute(conv: Conv, op: str, inputs: Sequence[Sliceable], region: Region) -> Array:
    return {"fprop": _fprop, "dgrad": _dgrad, "wgrad": _wgrad}[op](conv, inputs[0], inputs[1], region)


def _fprop(conv: Conv, x: Sliceable, w: Sliceable, region: Region) -> Array:
    (images, *outputs, filters), taps = region, conv.tensors["w"][1:-1]
    result = np.zeros(tuple(map(len, region)))
    for groups, own, placed in _group_runs(filters, conv.group_k):
        channels = range(groups.start * conv.group_c, groups.stop * conv.group_c)
        weights = read(w, filters[placed], *map(range, taps), range(conv.group_c))
        weights = weights.reshape(len(groups), len(own), *taps, -1)
        window = _Window(x, images, map(_inputs_of, conv.axes, outputs), channels)
        for tap, written, source in _by_tap(conv, outputs, window.spans):
            part = _mix(window.at(source), weights[:, :, *tap].swapaxes(1, 2))
            result[:, *map(_within, written, outputs), placed] += part
    return result


def _dgrad(conv: Conv, y: Sliceable, w: Sliceable, region: Region) -> Array:
    (images, *inputs, channels), taps = region, conv.tensors["w"][1:-1]
    result = np.zeros(tuple(map(len, region)))
    for groups, own, placed in _group_runs(channels, conv.group_c):
        filters = range(groups.start * conv.group_k, groups.stop * conv.group_k)
        weights = read(w, filters, *map(range, taps), own).reshape(len(groups), conv.group_k, *taps, -1)
        window = _Window(y, images, map(_outputs_of, conv.axes, inputs), filters)
        for tap, source, written in _by_tap(conv, window.spans, inputs):
            result[:, *map(_within, written, inputs), placed] += _mix(window.at(source), weights[:, :, *tap])
    return result


def _wgrad(conv: Conv, y: Sliceable, x: Sliceable, region: Region) -> Array:
    filters, *taps, own_channels = region
    result = np.zeros(tuple(map(len, region)))
    for groups, _, placed in _group_runs(filters, conv.group_k):
        first, last = groups[0] * conv.group_c, groups[-1] * conv.group_c
        channels = range(first + own_channels.start, last + own_channels.stop)
        wanted = conv.group_c * np.arange(len(groups))[:, None] + np.arange(len(own_channels))
        width = len(filters[placed]) + len(channels) * math.prod(conv.stride)
        for images, *outputs in pieces(tuple(map(range, conv.tensors["y"][:-1])), max(1, ELEMENTS_AT_ONCE // width)):
            gradients = _Window(y, images, outputs, filters[placed])
            window = _Window(x, images, map(_inputs_of, conv.axes, outputs), channels)
            for tap, of_dy, of_x in _by_tap(conv, outputs, window.spans):
                if all(map(range.__contains__, taps, tap)):
                    inputs = window.at(of_x).reshape(-1, len(channels))
                    inputs = inputs[:, None] if len(groups) == 1 else inputs[:, wanted]
                    of_groups = gradients.at(of_dy).reshape(len(inputs), len(groups), -1)
                    part = of_groups.transpose(1, 2, 0) @ inputs.swapaxes(0, 1)
                    place: tuple[slice | int, ...] = (placed, *map(range.index, taps, tap))
                    result[place] += part.reshape(-1, len(own_channels))
    return result


class _Window:
    """A part of a tensor, read once and then addressed by the whole tensor's coordinates."""

    def __init__(self, tensor: Sliceable, images: range, spans: Iterable[range], channels: range) -> None:
        self.spans = tuple(spans)
        self._values = read(tensor, images, *self.spans, channels)

    def at(self, spans: Region) -> Array:
        return self._values[:, *map(_within, spans, self.spans)]


def _mix(pixels: Array, weights: Array) -> Array:
    """Multiplies each pixel's channels by one (from, to) matrix for each group."""
    groups, width, _ = weights.shape
    if width == 1:  # far quicker than many products of single columns
        mixed = pixels[..., None] * weights[:, 0]
    else:
        mixed = (pixels.reshape(-1, groups, width).swapaxes(0, 1) @ weights).swapaxes(0, 1)
    return mixed.reshape(*pixels.shape[:-1], -1)


def _group_runs(channels: range, width: int) -> Iterator[tuple[range, range, slice]]:
    """Yields runs of groups that need the same channels of their own, and each run's place in `channels`."""
    start = channels.start
    while start < channels.stop:
        group, first = divmod(start, width)
        count = 1 if first else max(1, (channels.stop - start) // width)
        own = range(first, min(width, first + channels.stop - start))
        stop = start + count * len(own)
        yield range(group, group + count), own, _within(range(start, stop), channels)
        start = stop


def _by_tap(conv: Conv, outputs: Sequence[range], inputs: Sequence[range]) -> Iterator[tuple[Any, ...]]:
    """Yields each tap's coordinates, and the outputs and inputs within these bounds that the tap connects."""
    for along_each_axis in itertools.product(*map(_joined, conv.axes, outputs, inputs)):
        yield tuple(zip(*along_each_axis, strict=True))


def _joined(axis: Axis, outputs: range, inputs: range) -> Iterator[tuple[int, range, range]]:
    for tap in range(axis.taps):
        shift = tap * axis.dilation - axis.before
        first = max(outputs.start, ceil_div(inputs.start - shift, axis.stride))
        stop = min(outputs.stop, ceil_div(inputs.stop - shift, axis.stride))
        if first < stop:
            source = range(first * axis.stride + shift, (stop - 1) * axis.stride + shift + 1, axis.stride)
            yield tap, range(first, stop), source


def _inputs_of(axis: Axis, outputs: range) -> range:
    first, last = (output * axis.stride - axis.before for output in (outputs[0], outputs[-1]))
    return range(axis.size)[max(0, first) : max(0, last + axis.span)]


def _outputs_of(axis: Axis, inputs: range) -> range:
    first = ceil_div(inputs[0] + axis.before - axis.span + 1, axis.stride)
    return range(axis.out)[max(0, first) : (inputs[-1] + axis.before) // axis.stride + 1]


def _within(part: range, span: range) -> slice:
    return slice(part.start - span.start, part.stop - span.start, part.step)
