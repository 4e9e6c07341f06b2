"""The convolutions as `torch.ops.convtune.*`, with their gradients, shapes and autocast rules.

Every op ends with the same options: stride, padding (top, bottom, left, right), dilation, groups and tf32.
Each gradient is another of the ops, so they can be differentiated any number of times. Forward mode and `torch.func`
get the same function in PyTorch's own operators.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch._prims_common import suggest_memory_format

from convtune import runtime
from convtune.problem import Axis, ConvOptions
from convtune.torch.adapter import are_transformed, require_grad
from convtune.torch.derivatives import Bilinear, per_channel

_OPTIONS = "int[] stride, int[] padding, int[] dilation, int groups, bool tf32"
_library = torch.library.Library("convtune", "DEF")
ops = torch.ops.convtune


def result_format(*operands: Any) -> Any:
    """As in PyTorch, a result is channels last if either operand is."""
    last = any(suggest_memory_format(each) == torch.channels_last for each in operands)
    return torch.channels_last if last else torch.contiguous_format


def _empty(sizes: Sequence[int], dtype: Any, *operands: Any) -> Any:
    return torch.empty(sizes, dtype=dtype, device=operands[0].device, memory_format=result_format(*operands))


class _OpArguments(NamedTuple):
    """The last arguments of every op."""

    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    groups: int
    tf32: bool

    def axes(self, x: Any, w: Any) -> list[Axis]:
        """Unchecked, since sizes may be symbolic."""
        return list(
            map(Axis, x.shape[2:], w.shape[2:], self.padding[::2], self.padding[1::2], self.stride, self.dilation)
        )

    def cropping(self, x: Any, w: Any, output_padding: Sequence[int]) -> "_OpArguments":
        """For a transposed op's gradients. Whole strides of output padding are cropped, since no input reached them."""
        axes = map(Axis.transposed, self.axes(x, w), output_padding)
        return self._replace(padding=[side for axis in axes for side in (axis.before, axis.after)])


def _forward_result(x: Any, w: Any, bias: Any, options: _OpArguments) -> Any:
    return _empty([x.shape[0], w.shape[0], *(axis.out for axis in options.axes(x, w))], x.dtype, x, w)


def _transposed_result(x: Any, w: Any, bias: Any, output_padding: Any, options: _OpArguments) -> Any:
    axes = map(Axis.transposed, options.axes(x, w), output_padding)
    return _empty([x.shape[0], w.shape[1] * options.groups, *(axis.size for axis in axes)], x.dtype, x, w)


def _input_result(dy: Any, w: Any, input_shape: Any, options: _OpArguments) -> Any:
    return _empty(input_shape, dy.dtype, dy, w)


def _weight_result(x: Any, dy: Any, weight_shape: Any, dtype: Any, options: _OpArguments) -> Any:
    return _empty(weight_shape, dtype, x, dy)


def _forward(x: Any, w: Any, bias: Any, options: _OpArguments) -> Any:
    return runtime.conv2d(x, w, bias, **options._asdict(), out=_forward_result(x, w, bias, options))


def _transposed(x: Any, w: Any, bias: Any, output_padding: Any, options: _OpArguments) -> Any:
    out = _transposed_result(x, w, bias, output_padding, options)
    return runtime.conv_transpose2d(x, w, bias, output_padding=output_padding, **options._asdict(), out=out)


def _input(dy: Any, w: Any, input_shape: Any, options: _OpArguments) -> Any:
    return runtime.conv2d_input(input_shape, w, dy, **options._asdict(), out=_input_result(dy, w, input_shape, options))


def _weight(x: Any, dy: Any, weight_shape: Any, dtype: Any, options: _OpArguments) -> Any:
    out = _weight_result(x, dy, weight_shape, dtype, options)
    return runtime.conv2d_weight(x, weight_shape, dy, **options._asdict(), out_dtype=dtype, out=out)


def _split(arguments: Sequence[Any]) -> tuple[Sequence[Any], _OpArguments]:
    count = len(_OpArguments._fields)
    return arguments[:-count], _OpArguments(*arguments[-count:])


def _taking_options(function: Callable[..., Any]) -> Callable[..., Any]:
    def flat(*arguments: Any) -> Any:
        own, options = _split(arguments)
        return function(*own, options)

    return flat


def _save(ctx: Any, inputs: tuple[Any, ...]) -> None:
    (first, second, bias_or_shape, *rest), ctx.options = _split(inputs)
    ctx.save_for_backward(first, second)
    ctx.bias_dtype = getattr(bias_or_shape, "dtype", None)
    ctx.rest = rest


def _wanted(ctx: Any, *gradients: Callable[[], Any]) -> tuple[Any, ...]:
    """Computes those that are needed. The inputs after these have none."""
    needs = ctx.needs_input_grad
    return tuple(gradients[at]() if at < len(gradients) and need else None for at, need in enumerate(needs))


def _bias_gradient(ctx: Any, grad: Any) -> Any:
    return grad.sum((0, 2, 3), dtype=torch.float32).to(ctx.bias_dtype)


def _forward_backward(ctx: Any, grad: Any) -> tuple[Any, ...]:
    x, w = ctx.saved_tensors
    return _wanted(
        ctx,
        lambda: ops.conv2d_input(grad, w, x.shape, *ctx.options),
        lambda: ops.conv2d_weight(x, grad, w.shape, w.dtype, *ctx.options),
        lambda: _bias_gradient(ctx, grad),
    )


def _input_backward(ctx: Any, grad: Any, options: Any = None) -> tuple[Any, ...]:
    (dy, w), options = ctx.saved_tensors, options or ctx.options
    return _wanted(
        ctx,
        lambda: ops.conv2d(grad, w, None, *options),
        lambda: ops.conv2d_weight(grad, dy, w.shape, w.dtype, *options),
        lambda: _bias_gradient(ctx, grad),
    )


def _transposed_backward(ctx: Any, grad: Any) -> tuple[Any, ...]:
    return _input_backward(ctx, grad, ctx.options.cropping(*ctx.saved_tensors, *ctx.rest))


def _weight_backward(ctx: Any, grad: Any) -> tuple[Any, ...]:
    x, dy = ctx.saved_tensors
    return _wanted(
        ctx, lambda: ops.conv2d_input(dy, grad, x.shape, *ctx.options), lambda: ops.conv2d(x, grad, None, *ctx.options)
    )


def _under_autocast(name: str, device_type: str, x: Any, *rest: Any) -> Any:
    """Only the activations are cast. The runtime rounds the weights, and their gradient stays in float32."""
    dtype = torch.get_autocast_dtype(device_type)
    with torch.autocast(device_type, enabled=False):
        return getattr(ops, name)(x.to(dtype), *rest)


def _in_pytorch(name: str, first: Any, second: Any, third: Any, *rest: Any) -> Any:
    own, options = _split(rest)
    dtype, bias = first.dtype, third if isinstance(third, torch.Tensor) else None
    match name:
        case "conv2d":
            operands, x_shape, w_shape = ("x", "w"), first.shape, second.shape
        case "conv2d_input":
            operands, x_shape, w_shape = ("y", "w"), third, second.shape
        case "conv2d_weight":
            operands, x_shape, w_shape, (dtype,) = ("x", "y"), first.shape, third, own
        case _:
            operands, w_shape = ("y", "w"), second.shape
            x_shape = _transposed_result(first, second, bias, own[0], options).shape
            options = options.cropping(first, second, own[0])
    op = Bilinear(operands, ConvOptions(*options[:4]), x_shape, w_shape, options.tf32, dtype)
    result = op.in_pytorch(first, second)
    return result if bias is None else result + per_channel(bias.to(dtype), 2)


def _autograd_kernel(name: str, backward: Any) -> Callable[..., Any]:
    """In place of `torch.library.register_autograd`, whose kernel takes every forward-mode tangent for zero."""

    def untracked(*arguments: Any) -> Any:
        with torch._C._AutoDispatchBelowAutograd():
            return getattr(ops, name).default(*arguments)

    def forward(ctx: Any, *arguments: Any) -> Any:
        _save(ctx, arguments)
        return untracked(*arguments)

    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    function: Any = type(f"convtune_{name}", (torch.autograd.Function,), methods)

    def kernel(*arguments: Any) -> Any:
        if are_transformed(arguments):
            return _in_pytorch(name, *arguments)
        return function.apply(*arguments) if require_grad(arguments) else untracked(*arguments)

    return kernel


def _define(name: str, arguments: str, compute: Any, result: Any, backward: Any) -> None:
    _library.define(f"{name}({arguments}, {_OPTIONS}) -> Tensor", tags=[torch.Tag.needs_fixed_stride_order])
    for device in ("CPU", "CUDA"):
        _library.impl(name, _taking_options(compute), device)
        if "bias" in arguments:
            _library.impl(name, partial(_under_autocast, name, device.lower()), f"Autocast{device}")
    torch.library.register_fake(f"convtune::{name}", _taking_options(result), lib=_library)
    _library.impl(name, _autograd_kernel(name, backward), "Autograd")


_define("conv2d", "Tensor x, Tensor w, Tensor? bias", _forward, _forward_result, _forward_backward)
_define(
    "conv_transpose2d",
    "Tensor x, Tensor w, Tensor? bias, int[] output_padding",
    _transposed,
    _transposed_result,
    _transposed_backward,
)
_define("conv2d_input", "Tensor dy, Tensor w, SymInt[] input_shape", _input, _input_result, _input_backward)
_define(
    "conv2d_weight",
    "Tensor x, Tensor dy, SymInt[] weight_shape, ScalarType dtype",
    _weight,
    _weight_result,
    _weight_backward,
)
