"""The operators in plain float64 NumPy, on arrays of batch, depth, height, width and channels."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import numpy.typing as npt

from convtune.problem.epilogue import ACTIVATIONS
from convtune.problem.memory_bound.operators import (
    GlobalAverage,
    GroupNorm,
    LayerNorm,
    MemoryBound,
    Pad,
    PixelShuffle,
    Pointwise,
    Pool,
    Resize,
    Transpose,
)

Array = npt.NDArray[Any]

_IMAGE_AXES = 1, 2, 3
_NEARLY_A_TIE = 1e-6  # ONNX Runtime rounds a coordinate that is so near to a half as if it were one.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "constant": np.float64,
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "prelu": lambda x, slope: np.where(x > 0, x, slope * x),
    "neg": np.negative,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "erf": np.vectorize(math.erf, otypes=[float]),
    "tanh": np.tanh,
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
    "elu": lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x)),
    "hardsigmoid": lambda x, alpha, beta: np.clip(alpha * x + beta, 0, 1),
    **{name: partial(function.reference, np) for name, function in ACTIVATIONS.items()},
}


def compute(operator: MemoryBound, inputs: Sequence[Array], output_dims: Sequence[int]) -> Array:
    """A Transpose changes only where the elements lie, so here it is a copy."""
    arrays = [np.asarray(array, np.float64) for array in inputs]
    with np.errstate(all="ignore"):
        return np.broadcast_to(_result(operator, arrays, output_dims[1:4]), tuple(output_dims)).copy()


def _result(operator: MemoryBound, inputs: Sequence[Array], sizes: Sequence[int]) -> Any:
    match operator:
        case Pointwise():
            values = list(inputs)
            for function, operands, scalars in operator.steps:
                values.append(_FUNCTIONS[function](*(values[operand] for operand in operands), *scalars))
            return values[-1]
        case Pool():
            return _axis_by_axis(partial(_pooled, operator), inputs[0], sizes)
        case Resize(divides=True) if inputs[0].shape[1:4] == tuple(sizes):
            return inputs[0]  # ONNX Runtime does not look at the scales.
        case Resize():
            return _axis_by_axis(partial(_resized, operator), inputs[0], sizes)
        case Pad():
            return _axis_by_axis(partial(_padded, operator), inputs[0], sizes)
        case GlobalAverage():
            return inputs[0].mean(_IMAGE_AXES, keepdims=True)
        case PixelShuffle():
            return _shuffled(operator, inputs[0])
        case LayerNorm():
            x, weight, bias = inputs
            return _normalised(x, (4,), operator.epsilon) * weight + bias
        case GroupNorm():
            x, weight, bias = inputs
            groups = x.reshape(len(x), -1, operator.groups, x.shape[-1] // operator.groups)
            y = _normalised(groups, (1, 3), operator.epsilon).reshape(x.shape) * weight + bias
            return _FUNCTIONS[operator.activation.function](y, *operator.activation.scalars)
        case Transpose():
            return inputs[0]


def _axis_by_axis(function: Callable[[Array, int, int], Array], x: Array, sizes: Sequence[int]) -> Array:
    """The function takes an array with one of the image's axes moved last, that axis's number, and its new size."""
    for index, (axis, size) in enumerate(zip(_IMAGE_AXES, sizes, strict=True)):
        x = np.moveaxis(function(np.moveaxis(x, axis, -1), index, size), -1, axis)
    return x


def _taken(x: Array, places: Array, outside: float) -> Array:
    return np.where((places >= 0) & (places < x.shape[-1]), x.take(places, -1, mode="clip"), outside)


def _pooled(operator: Pool, x: Array, axis: int, size: int) -> Array:
    window, length = operator.windows[axis], x.shape[-1]
    places = np.arange(size)[:, None] * window.stride + np.arange(window.taps) * window.dilation - window.before
    if operator.function == "max":
        return np.asarray(_taken(x, places, -math.inf).max(-1))
    counted = places < length + window.after if operator.counts_padding else (places >= 0) & (places < length)
    return np.asarray(_taken(x, places, 0).sum(-1) / np.maximum(counted.sum(-1), 1))


def _padded(operator: Pad, x: Array, axis: int, size: int) -> Array:
    before, length = operator.before[axis], x.shape[-1]
    if operator.mode == "circular":  # PyTorch crops first, and repeats what is left.
        x = x[..., max(-before, 0) : size - before]
        return x.take(np.arange(size) - max(before, 0), -1, mode="wrap")
    places = np.arange(size) - before
    if operator.mode == "constant":
        return _taken(x, places, operator.value)
    if operator.mode == "replicate":
        return x.take(places, -1, mode="clip")
    there_and_back = np.r_[0:length, length - 2 : 0 : -1]
    return x.take(there_and_back.take(places, mode="wrap"), -1)


def _resized(operator: Resize, x: Array, axis: int, size: int) -> Array:
    length = x.shape[-1]
    if length == size == 1:
        return x
    coordinates = _coordinates(operator, operator.scales[axis], length, size).astype(np.float64).clip(0, length - 1)
    below = np.floor(coordinates).astype(int)
    fraction = coordinates - below
    if operator.mode == "nearest":
        tie = _NEARLY_A_TIE if operator.divides else 0
        goes_up = {
            "floor": False,
            "ceil": fraction > 0,
            "round_prefer_floor": fraction > 0.5 + tie,
            "round_prefer_ceil": fraction >= 0.5 - tie,
        }
        return x.take(below + goes_up[operator.rounding], -1)
    above = below if length == size and not operator.divides else np.minimum(below + 1, length - 1)
    if operator.divides:
        fraction = np.where(above == below, 0.5, fraction)
    return np.asarray(x.take(below, -1) * (1 - fraction) + x.take(above, -1) * fraction)


def _coordinates(operator: Resize, scale: float | None, length: int, size: int) -> Array:
    """Returns each output's place in the input. It is worked out in float32, since that decides which pixel is read."""
    index, single = np.arange(size, dtype=np.float32), np.float32
    half = single(0 if operator.coordinates == "asymmetric" else 0.5)
    is_lone = size == 1 and operator.coordinates in ("align_corners", "pytorch_half_pixel")
    if operator.divides:
        divisor = single(scale) if scale else single(size) / single(length)
        if divisor == 1 or is_lone:
            return index
        if operator.coordinates == "align_corners":
            return index * single(length - 1) / single(size - 1)
        return (index + half) / divisor - half
    if is_lone or (size == length and operator.mode == "linear"):
        return index
    if operator.coordinates == "align_corners":
        return index * (single(length - 1) / single(size - 1))
    inverse = single(1 / scale) if scale else single(length) / single(size)
    if operator.mode == "nearest":
        return (index + half) * inverse - half
    return ((index + half).astype(np.float64) * inverse - half).astype(np.float32)  # as one multiply-add


def _shuffled(operator: PixelShuffle, x: Array) -> Array:
    (n, d, h, w, _), factor = x.shape, operator.factor
    if operator.channels_outer:
        squares = x.reshape(n, d, h, w, -1, factor, factor).transpose(0, 1, 2, 5, 3, 6, 4)
    else:
        squares = x.reshape(n, d, h, w, factor, factor, -1).transpose(0, 1, 2, 4, 3, 5, 6)
    return squares.reshape(n, d, h * factor, w * factor, -1)


def _normalised(x: Array, axes: tuple[int, ...], epsilon: float) -> Array:
    return np.asarray((x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + epsilon))
