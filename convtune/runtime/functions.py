"""The convolutions, with the arguments of `torch.nn.functional` and `torch.nn.grad`.

Shapes are NCHW and KCRS, with any strides. Channels-last activations are used in place and give a
channels-last result; others give a C-contiguous one. Weights and bias are cast to the activations' dtype.
`tf32` lets float32 use tensor cores, `out` receives the result, and `config` sets all or part of the tiling.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from convtune.problem import ConvOptions
from convtune.problem.options import Numbers, Padding
from convtune.runtime import requests
from convtune.runtime.dispatch import dispatch

ActivationLike = str | Sequence[float] | None  # "relu", "relu6" or (low, high)
ConfigLike = Mapping[str, Any] | str | None


def conv2d(
    x: Any,
    w: Any,
    bias: Any = None,
    stride: Numbers = 1,
    padding: Padding = 0,
    dilation: Numbers = 1,
    groups: int = 1,
    *,
    activation: ActivationLike = None,
    tf32: bool = False,
    out: Any = None,
    config: ConfigLike = None,
) -> Any:
    """The convolution of x with w, plus bias, through the activation."""
    arrays, options = {"x": x, "w": w, "bias": bias}, (ConvOptions(stride, padding, dilation, groups),)
    return dispatch(requests.forward, arrays, options, activation, tf32, out, config)


def conv2d_input(
    input_shape: Sequence[int],
    w: Any,
    dy: Any,
    stride: Numbers = 1,
    padding: Padding = 0,
    dilation: Numbers = 1,
    groups: int = 1,
    *,
    tf32: bool = False,
    out: Any = None,
    config: ConfigLike = None,
) -> Any:
    """The gradient of `conv2d` with respect to x."""
    arrays, options = {"dy": dy, "w": w, "bias": None}, (ConvOptions(stride, padding, dilation, groups), input_shape)
    return dispatch(requests.input_gradient, arrays, options, None, tf32, out, config)


def conv2d_weight(
    x: Any,
    weight_shape: Sequence[int],
    dy: Any,
    stride: Numbers = 1,
    padding: Padding = 0,
    dilation: Numbers = 1,
    groups: int = 1,
    *,
    out_dtype: Any = None,
    tf32: bool = False,
    out: Any = None,
    config: ConfigLike = None,
) -> Any:
    """The gradient of `conv2d` with respect to w: summed in float32, and rounded once to `out_dtype`."""
    options = (ConvOptions(stride, padding, dilation, groups), weight_shape, out_dtype)
    return dispatch(requests.weight_gradient, {"x": x, "dy": dy, "bias": None}, options, None, tf32, out, config)


def conv_transpose2d(
    x: Any,
    w: Any,
    bias: Any = None,
    stride: Numbers = 1,
    padding: Padding = 0,
    output_padding: Numbers = 0,
    groups: int = 1,
    dilation: Numbers = 1,
    *,
    activation: ActivationLike = None,
    tf32: bool = False,
    out: Any = None,
    config: ConfigLike = None,
) -> Any:
    """The transposed convolution, where w is (in, out / groups, R, S). It runs, and is tuned, as dgrad."""
    arrays, options = {"x": x, "w": w, "bias": bias}, (ConvOptions(stride, padding, dilation, groups), output_padding)
    return dispatch(requests.transposed, arrays, options, activation, tf32, out, config)


def mean_grad(
    dy: Any,
    input_shape: Sequence[int],
    axis: Numbers | None = None,
    keepdims: bool = True,
    *,
    out: Any = None,
    config: ConfigLike = None,
) -> Any:
    """The gradient of `x.mean(axis, keepdims=keepdims)` with respect to x, C-contiguous."""
    options = (input_shape, axis, keepdims)
    return dispatch(requests.mean_gradient, {"dy": dy, "bias": None}, options, None, False, out, config)
