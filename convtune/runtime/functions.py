"""The convolutions, with the arguments of `torch.nn.functional` and `torch.nn.grad`.

Shapes are NCW, NCHW or NCDHW, with any strides. Channels-last activations give a channels-last result, and others a
C-contiguous one. Weights and bias are cast to the activations' dtype. `tf32` lets float32 use tensor cores, `out`
receives the result and may be the residual, and `config` sets all or part of the tiling.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from convtune.problem import ConvOptions
from convtune.problem.conv.shape import Numbers, Padding
from convtune.runtime import requests
from convtune.runtime.dispatch import dispatch

ActivationLike = str | Sequence[str | float] | None  # a name, ("leaky_relu", slope) or (low, high)
ConfigLike = Mapping[str, Any] | str | None

# The three ranks differ in one number, and are spelled out so that editors and type checkers see them.
# fmt: off


def conv1d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1, groups: int = 1,
    *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """activation(the convolution of x with w + bias + residual), rounded once."""
    arrays, options = {"x": x, "w": w}, (1, ConvOptions(stride, padding, dilation, groups))
    return dispatch(requests.forward, arrays, options, tf32, out, config, bias, residual, activation)


def conv2d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1, groups: int = 1,
    *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """activation(the convolution of x with w + bias + residual), rounded once."""
    arrays, options = {"x": x, "w": w}, (2, ConvOptions(stride, padding, dilation, groups))
    return dispatch(requests.forward, arrays, options, tf32, out, config, bias, residual, activation)


def conv3d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1, groups: int = 1,
    *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """activation(the convolution of x with w + bias + residual), rounded once."""
    arrays, options = {"x": x, "w": w}, (3, ConvOptions(stride, padding, dilation, groups))
    return dispatch(requests.forward, arrays, options, tf32, out, config, bias, residual, activation)


def conv_transpose1d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, output_padding: Numbers = 0,
    groups: int = 1, dilation: Numbers = 1, *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The transposed convolution, where w is (in, out / groups, S). It runs, and is tuned, as dgrad."""
    arrays, options = {"x": x, "w": w}, (1, ConvOptions(stride, padding, dilation, groups), output_padding)
    return dispatch(requests.transposed, arrays, options, tf32, out, config, bias, residual, activation)


def conv_transpose2d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, output_padding: Numbers = 0,
    groups: int = 1, dilation: Numbers = 1, *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The transposed convolution, where w is (in, out / groups, R, S). It runs, and is tuned, as dgrad."""
    arrays, options = {"x": x, "w": w}, (2, ConvOptions(stride, padding, dilation, groups), output_padding)
    return dispatch(requests.transposed, arrays, options, tf32, out, config, bias, residual, activation)


def conv_transpose3d(
    x: Any, w: Any, bias: Any = None, stride: Numbers = 1, padding: Padding = 0, output_padding: Numbers = 0,
    groups: int = 1, dilation: Numbers = 1, *, residual: Any = None, activation: ActivationLike = None,
    tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The transposed convolution, where w is (in, out / groups, T, R, S). It runs, and is tuned, as dgrad."""
    arrays, options = {"x": x, "w": w}, (3, ConvOptions(stride, padding, dilation, groups), output_padding)
    return dispatch(requests.transposed, arrays, options, tf32, out, config, bias, residual, activation)


def conv1d_input(
    input_shape: Sequence[int], w: Any, dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv1d` with respect to x."""
    options = (1, ConvOptions(stride, padding, dilation, groups), input_shape)
    return dispatch(requests.input_gradient, {"dy": dy, "w": w}, options, tf32, out, config)


def conv2d_input(
    input_shape: Sequence[int], w: Any, dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv2d` with respect to x."""
    options = (2, ConvOptions(stride, padding, dilation, groups), input_shape)
    return dispatch(requests.input_gradient, {"dy": dy, "w": w}, options, tf32, out, config)


def conv3d_input(
    input_shape: Sequence[int], w: Any, dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv3d` with respect to x."""
    options = (3, ConvOptions(stride, padding, dilation, groups), input_shape)
    return dispatch(requests.input_gradient, {"dy": dy, "w": w}, options, tf32, out, config)


def conv1d_weight(
    x: Any, weight_shape: Sequence[int], dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, out_dtype: Any = None, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv1d` with respect to w: summed in float32, and rounded once to `out_dtype`."""
    options = (1, ConvOptions(stride, padding, dilation, groups), weight_shape, out_dtype)
    return dispatch(requests.weight_gradient, {"x": x, "dy": dy}, options, tf32, out, config)


def conv2d_weight(
    x: Any, weight_shape: Sequence[int], dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, out_dtype: Any = None, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv2d` with respect to w: summed in float32, and rounded once to `out_dtype`."""
    options = (2, ConvOptions(stride, padding, dilation, groups), weight_shape, out_dtype)
    return dispatch(requests.weight_gradient, {"x": x, "dy": dy}, options, tf32, out, config)


def conv3d_weight(
    x: Any, weight_shape: Sequence[int], dy: Any, stride: Numbers = 1, padding: Padding = 0, dilation: Numbers = 1,
    groups: int = 1, *, out_dtype: Any = None, tf32: bool = False, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `conv3d` with respect to w: summed in float32, and rounded once to `out_dtype`."""
    options = (3, ConvOptions(stride, padding, dilation, groups), weight_shape, out_dtype)
    return dispatch(requests.weight_gradient, {"x": x, "dy": dy}, options, tf32, out, config)


def mean_grad(
    dy: Any, input_shape: Sequence[int], axis: Numbers | None = None, keepdims: bool = True,
    *, out: Any = None, config: ConfigLike = None,
) -> Any:
    """The gradient of `x.mean(axis, keepdims=keepdims)` with respect to x, C-contiguous."""
    return dispatch(requests.mean_gradient, {"dy": dy}, (input_shape, axis, keepdims), False, out, config)
