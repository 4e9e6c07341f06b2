"""Turns a call's arguments, in PyTorch's terms, into a problem and the views of its tensors."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from convtune.errors import InputError
from convtune.kernels.layout import View
from convtune.problem import Conv, ConvOptions, Mean, Problem
from convtune.problem.conv.shape import whole_numbers
from convtune.problem.dtypes import is_tf32_forbidden
from convtune.problem.epilogue import CLAMP, Epilogue
from convtune.runtime.arrays import checked_dtype

_AXES = {1: "NCW, or KCS", 2: "NCHW, or KCRS", 3: "NCDHW, or KCTRS"}

# The arrays of a call that are present, by the names that the caller knows. The activations come first.
Views = dict[str, View]


class Request(NamedTuple):
    """Views have their axes as the caller has them."""

    problem: Problem  # An empty axis has the size 1 here.
    inputs: Views  # by the problem's names, in the order of the call's arrays
    result: View
    rank: int = 0  # of a convolution

    @property
    def is_empty(self) -> bool:
        """True if there is nothing to compute, and any elements of the result are zero."""
        return any(0 in view.dims for view in (*self.inputs.values(), self.result))

    def settled(self, *, function: str = CLAMP, tf32: bool = False, prepared: bool = False) -> tuple[Problem, Views]:
        """Returns the whole problem, and the views of its tensors with their axes in the order of its layout."""
        views = {**self.inputs, self.problem.output: self.result}
        if not self.problem.shape.has_layout:
            return self.problem, views
        tensors = {name: _full(view, self.rank) for name, view in views.items() if name != "bias"}
        layout = _layout_of([view for name, view in tensors.items() if name in ("x", "y")])
        if layout == "nhwc":
            tensors = {name: view.channels_last() for name, view in tensors.items()}
        rounds = tf32 and self.problem.dtype == "float32" and not is_tf32_forbidden()
        dtype = "tf32" if rounds else self.problem.dtype
        epilogue = Epilogue("residual" in views, function).text
        return replace(self.problem, dtype=dtype, layout=layout, epilogue=epilogue, prepared=prepared), views | tensors


def forward(views: Views, rank: int, options: ConvOptions) -> Request:
    conv = options.conv(_input_dims("x", _batched(views["x"], rank).dims, rank), _dims("w", views["w"].dims, rank))
    return _request(conv, "fprop", views, rank, (*views["x"].dims[: -rank - 1], conv.k, *_out_sizes(conv, rank)))


def input_gradient(views: Views, rank: int, options: ConvOptions, input_shape: Any) -> Request:
    dims = _dims("input_shape", input_shape, rank)
    conv = options.conv(_input_dims("input_shape", dims, rank), _dims("w", views["w"].dims, rank))
    _check_gradient(views["dy"], dims[0], conv, rank)
    return _request(conv, "dgrad", _renamed(views, "dy", "y"), rank, dims)


def weight_gradient(views: Views, rank: int, options: ConvOptions, weight_shape: Any, out_dtype: Any) -> Request:
    x, dy, dims = views["x"], views["dy"], _dims("weight_shape", weight_shape, rank)
    conv = options.conv(_input_dims("x", x.dims, rank), dims)
    _check_gradient(dy, x.dims[0], conv, rank)
    if x.dtype != dy.dtype:
        raise TypeError(f"x is {x.dtype} and dy is {dy.dtype}; convert one to the other's dtype")
    problem, inputs, result, _ = _request(conv, "wgrad", _renamed(views, "dy", "y"), rank, dims)
    dtype = _dtype_name(out_dtype or x.dtype)
    if dtype != x.dtype:  # any other dtype is copied from float32, so that it is rounded once
        problem = replace(problem, out_dtype="float32")
    return Request(problem, inputs, result._replace(dtype=dtype), rank)


def transposed(views: Views, rank: int, options: ConvOptions, output_padding: Any) -> Request:
    x, w = views["x"], views["w"]
    conv = options.transposed(_input_dims("x", _batched(x, rank).dims, rank), _dims("w", w.dims, rank), output_padding)
    dims = (*x.dims[: -rank - 1], conv.c, *(axis.size for axis in conv.axes[-rank:]))
    return _request(conv, "dgrad", _renamed(views, "x", "y"), rank, dims)


def mean_gradient(views: Views, input_shape: Any, axis: Any, keepdims: Any) -> Request:
    dy, dims = views["dy"], whole_numbers("input_shape", input_shape)
    axes = tuple(range(len(dims))) if axis is None else whole_numbers("axis", axis)
    mean = Mean(tuple(size or 1 for size in dims), axes)
    kept = [1 if place in mean.axes else size for place, size in enumerate(dims)]
    expected = tuple(size for place, size in enumerate(kept) if keepdims or place not in mean.axes)
    if dy.dims != expected:
        raise InputError(f"dy has shape {dy.dims}, but that mean with keepdims={keepdims} has {expected}")
    return Request(Problem(mean, "mean_grad", dy.dtype), {"y": dy}, View.dense(dims, dy.dtype))


def check_layer(weight_shape: Any, bias_shape: Any, rank: int, options: ConvOptions) -> None:
    """Checks a layer before it has an input, by trying it on one that is just large enough."""
    k, group_c, *taps = _dims("w", weight_shape, rank)
    sizes = [abs(axis.span) + max(0, -axis.before, -axis.after) + 1 for axis in options.axes(taps, taps)]
    options.conv((1, group_c * options.group_count, *sizes), (k, group_c, *taps))
    if bias_shape is not None and tuple(bias_shape) != (k,):
        raise InputError(f"bias has shape {tuple(bias_shape)}, but the result has {k} channels")


def dense_view(dims: tuple[int, ...], dtype: str, rank: int, *, channels_last: bool) -> View:
    if not channels_last:
        return View.dense(dims, dtype)
    *outer, channel_axis = range(len(dims) - rank)
    stored = (*outer, *range(channel_axis + 1, len(dims)), channel_axis)
    view = View.dense([dims[axis] for axis in stored], dtype)
    return view.permuted([stored.index(axis) for axis in range(len(dims))])


def view_of(problem: Problem, tensor: str, rank: int) -> View:
    """Returns the view of one of a convolution's tensors, dense in its layout and with the axes in PyTorch's order."""
    outer, *spatial, channels = problem.tensors[tensor]
    dims = outer, channels, *spatial[-rank:]
    return dense_view(dims, problem.storage, rank, channels_last=problem.layout == "nhwc")


def _request(conv: Conv, op: str, inputs: Views, rank: int, dims: tuple[int, ...]) -> Request:
    """The activations give the result its dtype and layout."""
    first_input, channels = next(iter(inputs.values())), dims[-rank - 1]
    if "bias" in inputs and inputs["bias"].dims != (channels,):
        raise InputError(f"bias has shape {inputs['bias'].dims}, but the result has {channels} channels")
    if (residual := inputs.get("residual")) is not None:
        if residual.dims != dims:
            raise InputError(f"residual has shape {residual.dims}, but the result has {dims}")
        if residual.dtype != first_input.dtype:
            raise TypeError(f"residual is {residual.dtype}, but the result is {first_input.dtype}; convert it")
    result = dense_view(dims, first_input.dtype, rank, channels_last=_is_channels_last(_full(first_input, rank)))
    return Request(Problem(conv, op, first_input.dtype), inputs, result, rank)


def _renamed(views: Views, old: str, new: str) -> Views:
    return {new if name == old else name: view for name, view in views.items()}


def _batched(view: View, rank: int) -> View:
    return view._replace(dims=(1, *view.dims), strides=(0, *view.strides)) if len(view.dims) == rank + 1 else view


def _full(view: View, rank: int) -> View:
    """Adds the axes that every problem has: a batch, and in 1-D a height."""
    dims, strides, *_ = view = _batched(view, rank)
    if rank > 1:
        return view
    return view._replace(dims=(*dims[:2], 1, dims[2]), strides=(*strides[:2], dims[2] * strides[2], strides[2]))


def _layout_of(activations: list[View]) -> str:
    """Returns NHWC if any has its channels innermost. A single channel or pixel decides only as a last resort."""
    verdicts = []
    for _, channels, *spatial in (zip(view.dims, view.strides, strict=True) for view in activations):
        pixel_strides = [abs(stride) for size, stride in spatial if size > 1]
        if channels[0] > 1 and pixel_strides:
            verdicts.append(abs(channels[1]) < min(pixel_strides))
    return "nhwc" if any(verdicts or [_is_channels_last(activations[0])]) else "nchw"


def _is_channels_last(view: View) -> bool:
    """An array with one channel or one pixel is in both layouts, so the strides of its unit axes decide."""
    last = view.channels_last()
    if last.is_dense and view.is_dense:
        return last.strides[-2:] == (last.dims[-1], 1) and math.prod(last.dims[1:]) > 1
    return last.is_dense


def _out_sizes(conv: Conv, rank: int) -> list[int]:
    return [axis.out for axis in conv.axes[-rank:]]


def _check_gradient(dy: View, batch: int, conv: Conv, rank: int) -> None:
    if dy.dims != (expected := (batch, conv.k, *_out_sizes(conv, rank))):
        raise InputError(f"dy has shape {dy.dims}, but the output of this convolution has {expected}")


def _input_dims(name: str, shape: Any, rank: int) -> tuple[int, ...]:
    """An empty batch is checked as a batch of one."""
    batch, *others = _dims(name, shape, rank)
    return batch or 1, *others


def _dims(name: str, shape: Any, rank: int) -> tuple[int, ...]:
    dims = whole_numbers(name, shape)
    if len(dims) != rank + 2:
        raise InputError(f"{name} must have {rank + 2} dimensions ({_AXES[rank]} for weights), not {dims}")
    return dims


def _dtype_name(dtype: Any) -> str:
    """Takes a name, or NumPy's or PyTorch's dtype."""
    return checked_dtype(getattr(dtype, "__name__", None) or str(dtype).removeprefix("torch."), "out_dtype")
