"""Turns a call's arguments, in PyTorch's terms, into a problem and the views of its tensors."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from convtune.errors import InputError
from convtune.kernels.layout import View
from convtune.problem import Conv, ConvOptions, Mean, Problem
from convtune.problem.options import whole_numbers
from convtune.runtime.arrays.adapter import checked_dtype

_CHANNELS_LAST, _CHANNELS_FIRST = (0, 2, 3, 1), (0, 3, 1, 2)


class Request(NamedTuple):
    """Views have their axes as the caller has them."""

    problem: Problem | None  # None if there is nothing to compute
    inputs: dict[str, View]  # in the order of the call's arrays
    result: View

    def settled(self, *, tf32: bool = False, prepared: bool = False) -> tuple[Problem, dict[str, View]]:
        """The whole problem, and the views of its tensors with their axes in the order of its layout."""
        assert self.problem
        views = {**self.inputs, self.problem.output: self.result}
        if isinstance(self.problem.shape, Mean):
            return self.problem, views
        layout = _layout_of([view for name, view in views.items() if name in ("x", "y")])
        stored = _nhwc if layout == "nhwc" else _batched
        dtype = "tf32" if tf32 and self.problem.dtype == "float32" else self.problem.dtype
        problem = replace(self.problem, dtype=dtype, layout=layout, prepared=prepared)
        return problem, {name: view if name == "bias" else stored(view) for name, view in views.items()}


def forward(x: View, w: View, bias: View | None, options: ConvOptions) -> Request:
    conv = options.conv(_input_dims("x", _batched(x).dims), _dims("w", w.dims))
    return _request(conv, "fprop", x, {"x": x, "w": w}, bias, (*x.dims[:-3], conv.k, conv.p, conv.q))


def input_gradient(dy: View, w: View, _: None, options: ConvOptions, input_shape: Any) -> Request:
    dims = _dims("input_shape", input_shape)
    conv = options.conv(_input_dims("input_shape", dims), _dims("w", w.dims))
    _check_gradient(dy, dims[0], conv)
    return _request(conv, "dgrad", dy, {"y": dy, "w": w}, None, dims)


def weight_gradient(x: View, dy: View, _: None, options: ConvOptions, weight_shape: Any, out_dtype: Any) -> Request:
    dims = _dims("weight_shape", weight_shape)
    conv = options.conv(_input_dims("x", x.dims), dims)
    _check_gradient(dy, x.dims[0], conv)
    if x.dtype != dy.dtype:
        raise TypeError(f"x is {x.dtype} and dy is {dy.dtype}; convert one to the other's dtype")
    problem, inputs, result = _request(conv, "wgrad", x, {"x": x, "y": dy}, None, dims)
    dtype = _dtype_name(out_dtype or x.dtype)
    if problem and dtype != x.dtype:  # any other dtype is copied from float32, so that it is rounded once
        problem = replace(problem, out_dtype="float32")
    return Request(problem, inputs, result._replace(dtype=dtype))


def transposed(x: View, w: View, bias: View | None, options: ConvOptions, output_padding: Any) -> Request:
    conv = options.transposed(_input_dims("x", _batched(x).dims), _dims("w", w.dims), output_padding)
    return _request(conv, "dgrad", x, {"y": x, "w": w}, bias, (*x.dims[:-3], conv.c, conv.h, conv.w))


def mean_gradient(dy: View, _: None, input_shape: Any, axis: Any, keepdims: Any) -> Request:
    dims = whole_numbers("input_shape", input_shape)
    axes = tuple(range(len(dims))) if axis is None else whole_numbers("axis", axis)
    mean = Mean(tuple(size or 1 for size in dims), axes)
    kept = [1 if each in mean.axes else size for each, size in enumerate(dims)]
    expected = tuple(size for each, size in enumerate(kept) if keepdims or each not in mean.axes)
    if dy.dims != expected:
        raise InputError(f"dy has shape {dy.dims}, but that mean with keepdims={keepdims} has {expected}")
    problem = Problem(mean, "mean_grad", dy.dtype) if all(dims) else None
    return Request(problem, {"y": dy}, View.dense(dims, dy.dtype))


def check_layer(weight_shape: Any, bias_shape: Any, options: ConvOptions) -> None:
    """What can be wrong with a layer before it has an input. It is tried on one just large enough."""
    k, group_c, *taps = _dims("w", weight_shape)
    sizes = [abs(axis.span) + max(0, -axis.before, -axis.after) + 1 for axis in options.axes(taps, taps)]
    options.conv((1, group_c * options.group_count, *sizes), (k, group_c, *taps))
    if bias_shape is not None and tuple(bias_shape) != (k,):
        raise InputError(f"bias has shape {tuple(bias_shape)}, but the result has {k} channels")


def _request(
    conv: Conv, op: str, leader: View, inputs: dict[str, View], bias: View | None, dims: tuple[int, ...]
) -> Request:
    """`leader` holds the activations, and gives the result its dtype and layout."""
    if bias is not None:
        if bias.dims != dims[-3:-2]:
            raise InputError(f"bias has shape {bias.dims}, but the result has {dims[-3]} channels")
        inputs["bias"] = bias
    result = View.dense(dims, leader.dtype)
    if _is_channels_last(leader):
        full = View.dense(_nhwc(result).dims, leader.dtype).permuted(_CHANNELS_FIRST)
        result = full.permuted(range(4 - len(dims), 4))
    return Request(Problem(conv, op, leader.dtype) if all(leader.dims) else None, inputs, result)


def _batched(view: View) -> View:
    return view._replace(dims=(1, *view.dims), strides=(0, *view.strides)) if len(view.dims) == 3 else view


def _nhwc(view: View) -> View:
    return _batched(view).permuted(_CHANNELS_LAST)


def _layout_of(activations: list[View]) -> str:
    """NHWC if any has its channels innermost. Those with one channel or one pixel decide only if all are so."""
    verdicts = []
    for _, channels, *spatial in (zip(view.dims, view.strides, strict=True) for view in map(_batched, activations)):
        pixel_strides = [abs(stride) for size, stride in spatial if size > 1]
        if channels[0] > 1 and pixel_strides:
            verdicts.append(abs(channels[1]) < min(pixel_strides))
    return "nhwc" if any(verdicts or [_is_channels_last(activations[0])]) else "nchw"


def _is_channels_last(view: View) -> bool:
    """With one channel or one pixel, an array is both. Then the strides of the unit axes tell its intent."""
    nhwc = _nhwc(view)
    if nhwc.is_dense and view.is_dense:
        return nhwc.strides[3] == 1 and nhwc.strides[2] == nhwc.dims[3] and math.prod(nhwc.dims[1:]) > 1
    return nhwc.is_dense


def _check_gradient(dy: View, batch: int, conv: Conv) -> None:
    if dy.dims != (expected := (batch, conv.k, conv.p, conv.q)):
        raise InputError(f"dy has shape {dy.dims}, but the output of this convolution has {expected}")


def _input_dims(name: str, shape: Any) -> tuple[int, ...]:
    """An empty batch is checked as a batch of one."""
    batch, *others = _dims(name, shape)
    return batch or 1, *others


def _dims(name: str, shape: Any) -> tuple[int, ...]:
    dims = whole_numbers(name, shape)
    if len(dims) != 4:
        raise InputError(f"{name} must have 4 dimensions (NCHW, or KCRS for weights), not {dims}")
    return dims


def _dtype_name(dtype: Any) -> str:
    """From a name, or from NumPy's or PyTorch's dtype."""
    return checked_dtype(getattr(dtype, "__name__", None) or str(dtype).removeprefix("torch."), "out_dtype")
