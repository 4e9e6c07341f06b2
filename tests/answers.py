"""Convolutions by their definition, one tap at a time on padded arrays, in NCHW. They share no code with ours."""

import numpy as np

from convtune.problem import parse_shape
from convtune.problem.dtypes import numpy_dtype


def _padded(conv, x):
    return np.pad(x, ((0, 0), (0, 0), *((axis.before, max(axis.after, 0)) for axis in conv.axes)))


def _dims(conv, tensor):
    outer, *spatial, channels = conv.tensors[tensor]
    return outer, channels, *spatial


def _taps(conv):
    """For each group and tap: its filters, its part of the weights, and the part of the padded input that it meets."""
    for group in range(conv.groups):
        filters = slice(group * conv.group_k, (group + 1) * conv.group_k)
        channels = slice(group * conv.group_c, (group + 1) * conv.group_c)
        for tap in np.ndindex(*(axis.taps for axis in conv.axes)):
            starts = [(axis, t * axis.dilation) for axis, t in zip(conv.axes, tap, strict=True)]
            met = (slice(start, start + axis.out * axis.stride, axis.stride) for axis, start in starts)
            yield filters, (filters, slice(None), *tap), (slice(None), channels, *met)


def fprop(conv, x, w):
    x, y = _padded(conv, x.astype(float)), np.zeros((len(x), *_dims(conv, "y")[1:]))
    for filters, weights, part in _taps(conv):
        y[:, filters] += np.einsum("nc...,kc->nk...", x[part], w[weights].astype(float))
    return y


def dgrad(conv, dy, w):
    dx = _padded(conv, np.zeros((len(dy), *_dims(conv, "x")[1:])))
    for filters, weights, part in _taps(conv):
        dx[part] += np.einsum("nk...,kc->nc...", dy[:, filters].astype(float), w[weights].astype(float))
    return dx[..., *(slice(axis.before, axis.before + axis.size) for axis in conv.axes)]


def wgrad(conv, x, dy):
    x, dw = _padded(conv, x.astype(float)), np.zeros(_dims(conv, "w"))
    summed = (0, *range(2, x.ndim))
    for filters, weights, part in _taps(conv):
        dw[weights] = np.tensordot(dy[:, filters].astype(float), x[part], (summed, summed))
    return dw


def operands(text, dtype="float32", seed=0):
    """The shape, and C-contiguous x, w and dy of -1, 0 and 1, whose sums are exact."""
    conv, rng = parse_shape(text), np.random.default_rng(seed)
    return conv, *(rng.integers(-1, 2, _dims(conv, name)).astype(numpy_dtype(dtype)) for name in "xwy")


def options(conv):
    return {"stride": conv.stride, "padding": conv.pad, "dilation": conv.dilation, "groups": conv.groups}


def channels_last(array):
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(array, 1, -1)), -1, 1)


def assert_equal(actual, expected):
    assert actual.shape == expected.shape
    np.testing.assert_array_equal(actual.astype(float), expected)
