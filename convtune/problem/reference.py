"""The plain float64 answer to a problem, for any region of its output.

Tensors are channels last, as in `Conv.tensors`. They need only take a slice for each axis, so a tensor too large
to hold can be computed on demand.
"""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

from convtune.problem import Axis, Conv, Mean, Problem
from convtune.problem.epilogue import ACTIVATIONS, TENSOR_STEPS, Activation
from convtune.util.integers import ceil_div

Region = tuple[range, ...]

Array = npt.NDArray[Any]
_ELEMENTS_AT_ONCE = 1 << 21


class Sliceable(Protocol):
    def __getitem__(self, index: tuple[slice, ...], /) -> Array: ...


def whole(problem: Problem) -> Region:
    return tuple(map(range, problem.shape.tensors[problem.output]))


def compute(problem: Problem, tensors: Mapping[str, Sliceable], region: Region | None = None) -> Array:
    region = region or whole(problem)
    if isinstance(problem.shape, Mean):
        return _mean_grad(problem.shape, tensors["y"], region)
    operation = {"fprop": _fprop, "dgrad": _dgrad, "wgrad": _wgrad}[problem.op]
    first, second = (tensors[name] for name in problem.inputs)
    with np.errstate(invalid="ignore"):
        return operation(problem.conv, first, second, region)


def finished(problem: Problem, tensors: Mapping[str, Sliceable], region: Region, activation: Activation) -> Array:
    """After the epilogue, but before rounding. `tensors` may have a bias and a residual."""
    result = compute(problem, tensors, region)
    with np.errstate(over="ignore", invalid="ignore"):
        for step in TENSOR_STEPS:
            if step.name in tensors:
                step.reference(
                    result, _read(tensors[step.name], *(region[-1:] if step.per_channel else region)), result
                )
        if activation == Activation():
            return result
        return ACTIVATIONS[activation.function].reference(result, *activation.scalars)


def channels_last(problem: Problem, tensor: str, stored: Array) -> Array:
    """A view of an array that is in the problem's layout."""
    return stored.reshape(problem.stored_dims(tensor)).transpose(np.argsort(problem.stored_axes(tensor)))


def pieces(region: Region, limit: int = _ELEMENTS_AT_ONCE) -> Iterator[Region]:
    """Cuts a region along its leading axes into parts of at most `limit` elements."""
    first, *rest = region
    inner = math.prod(map(len, rest))
    if inner <= limit:
        yield from ((first[at : at + limit // inner], *rest) for at in range(0, len(first), limit // inner))
    else:
        yield from ((range(at, at + 1), *part) for at in first for part in pieces(tuple(rest), limit))


def slices(region: Region) -> tuple[slice, ...]:
    return tuple(slice(span.start, span.stop, span.step) for span in region)


def _fprop(conv: Conv, x: Sliceable, w: Sliceable, region: Region) -> Array:
    (images, *outputs, filters), taps = region, conv.tensors["w"][1:-1]
    result = np.zeros(tuple(map(len, region)))
    for groups, own, placed in _group_runs(filters, conv.group_k):
        channels = range(groups.start * conv.group_c, groups.stop * conv.group_c)
        weights = _read(w, filters[placed], *map(range, taps), range(conv.group_c))
        weights = weights.reshape(len(groups), len(own), *taps, -1)
        window = _Window(x, images, map(_inputs_of, conv.axes, outputs), channels)
        for tap, written, read in _meetings(conv, outputs, window.spans):
            part = _mix(window.at(read), weights[:, :, *tap].swapaxes(1, 2))
            result[:, *map(_within, written, outputs), placed] += part
    return result


def _dgrad(conv: Conv, y: Sliceable, w: Sliceable, region: Region) -> Array:
    (images, *inputs, channels), taps = region, conv.tensors["w"][1:-1]
    result = np.zeros(tuple(map(len, region)))
    for groups, own, placed in _group_runs(channels, conv.group_c):
        filters = range(groups.start * conv.group_k, groups.stop * conv.group_k)
        weights = _read(w, filters, *map(range, taps), own).reshape(len(groups), conv.group_k, *taps, -1)
        window = _Window(y, images, map(_outputs_of, conv.axes, inputs), filters)
        for tap, read, written in _meetings(conv, window.spans, inputs):
            result[:, *map(_within, written, inputs), placed] += _mix(window.at(read), weights[:, :, *tap])
    return result


def _wgrad(conv: Conv, y: Sliceable, x: Sliceable, region: Region) -> Array:
    filters, *taps, own_channels = region
    result = np.zeros(tuple(map(len, region)))
    for groups, _, placed in _group_runs(filters, conv.group_k):
        first, last = groups[0] * conv.group_c, groups[-1] * conv.group_c
        channels = range(first + own_channels.start, last + own_channels.stop)
        wanted = conv.group_c * np.arange(len(groups))[:, None] + np.arange(len(own_channels))
        width = len(filters[placed]) + len(channels) * math.prod(conv.stride)
        for images, *outputs in pieces(tuple(map(range, conv.tensors["y"][:-1])), max(1, _ELEMENTS_AT_ONCE // width)):
            gradients = _Window(y, images, outputs, filters[placed])
            window = _Window(x, images, map(_inputs_of, conv.axes, outputs), channels)
            for tap, of_dy, of_x in _meetings(conv, outputs, window.spans):
                if all(map(range.__contains__, taps, tap)):
                    inputs = window.at(of_x).reshape(-1, len(channels))
                    inputs = inputs[:, None] if len(groups) == 1 else inputs[:, wanted]
                    of_groups = gradients.at(of_dy).reshape(len(inputs), len(groups), -1)
                    part = of_groups.transpose(1, 2, 0) @ inputs.swapaxes(0, 1)
                    place: tuple[slice | int, ...] = (placed, *map(range.index, taps, tap))
                    result[place] += part.reshape(-1, len(own_channels))
    return result


def _mean_grad(mean: Mean, y: Sliceable, region: Region) -> Array:
    kept = [range(1) if axis in mean.axes else span for axis, span in enumerate(region)]
    return np.broadcast_to(_read(y, *kept) / mean.count, tuple(map(len, region))).copy()


class _Window:
    """A part of a tensor, read once and then addressed by the whole tensor's coordinates."""

    def __init__(self, tensor: Sliceable, images: range, spans: Iterable[range], channels: range) -> None:
        self.spans = tuple(spans)
        self._values = _read(tensor, images, *self.spans, channels)

    def at(self, spans: Region) -> Array:
        return self._values[:, *map(_within, spans, self.spans)]


def _read(tensor: Sliceable, *region: range) -> Array:
    return tensor[slices(region)].astype(np.float64)


def _mix(pixels: Array, weights: Array) -> Array:
    """Each pixel's channels times one (from, to) matrix for each group."""
    groups, width, _ = weights.shape
    if width == 1:  # far quicker than many products of single columns
        mixed = pixels[..., None] * weights[:, 0]
    else:
        mixed = (pixels.reshape(-1, groups, width).swapaxes(0, 1) @ weights).swapaxes(0, 1)
    return mixed.reshape(*pixels.shape[:-1], -1)


def _group_runs(channels: range, width: int) -> Iterator[tuple[range, range, slice]]:
    """Runs of groups that want the same channels of their own, and where each run lies in `channels`."""
    start = channels.start
    while start < channels.stop:
        group, first = divmod(start, width)
        count = 1 if first else max(1, (channels.stop - start) // width)
        own = range(first, min(width, first + channels.stop - start))
        stop = start + count * len(own)
        yield range(group, group + count), own, _within(range(start, stop), channels)
        start = stop


def _meetings(conv: Conv, outputs: Sequence[range], inputs: Sequence[range]) -> Iterator[tuple[Any, ...]]:
    """For each tap: its coordinates, and the outputs and the inputs within these bounds that it joins."""
    for along_each_axis in itertools.product(*map(_joined, conv.axes, outputs, inputs)):
        yield tuple(zip(*along_each_axis, strict=True))


def _joined(axis: Axis, outputs: range, inputs: range) -> Iterator[tuple[int, range, range]]:
    for tap in range(axis.taps):
        shift = tap * axis.dilation - axis.before
        first = max(outputs.start, ceil_div(inputs.start - shift, axis.stride))
        stop = min(outputs.stop, ceil_div(inputs.stop - shift, axis.stride))
        if first < stop:
            read = range(first * axis.stride + shift, (stop - 1) * axis.stride + shift + 1, axis.stride)
            yield tap, range(first, stop), read


def _inputs_of(axis: Axis, outputs: range) -> range:
    first, last = (output * axis.stride - axis.before for output in (outputs[0], outputs[-1]))
    return range(axis.size)[max(0, first) : max(0, last + axis.span)]


def _outputs_of(axis: Axis, inputs: range) -> range:
    first = ceil_div(inputs[0] + axis.before - axis.span + 1, axis.stride)
    return range(axis.out)[max(0, first) : (inputs[-1] + axis.before) // axis.stride + 1]


def _within(part: range, span: range) -> slice:
    return slice(part.start - span.start, part.stop - span.start, part.step)
