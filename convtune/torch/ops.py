"""The convolutions as `torch.ops.convtune.*`, which a compiled graph calls, with their shapes and autocast rules.

Every op ends with the same options: stride, padding (top, bottom, left, right), dilation, groups and tf32. Each is a
`Bilinear`, whose gradients are others of these ops, so they can be differentiated any number of times.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

from convtune.problem import Axis, ConvOptions
from convtune.torch import internals
from convtune.torch.autograd import convtune_call, sums
from convtune.torch.derivatives import NO_ACTIVATION, Bilinear
from convtune.torch.eager import are_transformed, require_grad

_library = torch.library.Library("convtune", "DEF")
_ARGUMENTS = {
    "conv2d": "Tensor x, Tensor w, Tensor? bias",
    "conv_transpose2d": "Tensor x, Tensor w, Tensor? bias, int[] output_padding",
    "conv2d_input": "Tensor dy, Tensor w, SymInt[] input_shape",
    "conv2d_weight": "Tensor x, Tensor dy, SymInt[] weight_shape, ScalarType dtype",
}
_OPTIONS = "int[] stride, int[] padding, int[] dilation, int groups, bool tf32"
ops = torch.ops.convtune


def is_channels_last(*operands: Tensor) -> bool:
    """As in PyTorch, a result is channels last if either operand is."""
    return any(internals.suggest_memory_format(operand) == torch.channels_last for operand in operands)


def _axes(sizes: Sequence[int], taps: Sequence[int], options: ConvOptions) -> list[Axis]:
    """Nothing is checked here, since sizes may be symbolic."""
    stride, padding, dilation, _ = tuple[Any, ...](options)
    return list(map(Axis, sizes, taps, padding[::2], padding[1::2], stride, dilation))


def _parsed(name: str, first: Tensor, second: Tensor, third: Any, *rest: Any) -> tuple[Bilinear, Tensor | None]:
    """Returns what a call of the op computes, and its bias."""
    *own, stride, padding, dilation, groups, tf32 = rest
    options, dtype = ConvOptions(tuple(stride), tuple(padding), tuple(dilation), groups), first.dtype
    x_shape: Sequence[int]
    match name:
        case "conv2d":
            operands, x_shape, w_shape = ("x", "w"), first.shape, second.shape
        case "conv2d_input":
            operands, x_shape, w_shape = ("y", "w"), third, second.shape
        case "conv2d_weight":
            operands, x_shape, w_shape, (dtype,) = ("x", "y"), first.shape, third, own
        case _:  # Whole strides of output padding become a negative padding, since no input reaches them.
            axes = list(map(Axis.transposed, _axes(first.shape[2:], second.shape[2:], options), own[0]))
            x_shape = first.shape[0], second.shape[1] * groups, *(axis.size for axis in axes)
            operands, w_shape, options = ("y", "w"), second.shape, ConvOptions.of(axes, groups)
    op = Bilinear(operands, options, tuple(x_shape), tuple(w_shape), tf32, dtype, as_operator=True)
    return op, third if isinstance(third, Tensor) else None


def _compute(name: str, first: Tensor, second: Tensor, *rest: Any) -> Tensor:
    op, bias = _parsed(name, first, second, *rest)
    op = op._replace(channels_last=is_channels_last(first, second), as_operator=False)
    return op.in_convtune(first, second, bias)


def _fake(name: str, first: Tensor, second: Tensor, *rest: Any) -> Tensor:
    op, _ = _parsed(name, first, second, *rest)
    y_shape = op.x_shape[0], op.w_shape[0], *(axis.out for axis in _axes(op.x_shape[2:], op.w_shape[2:], op.options))
    layout = torch.channels_last if is_channels_last(first, second) else torch.contiguous_format
    shape = {"x": op.x_shape, "w": op.w_shape, "y": y_shape}[op.result]
    return torch.empty(shape, dtype=op.dtype, device=first.device, memory_format=layout)


def _under_autocast(name: str, device_type: str, x: Tensor, *rest: Any) -> Tensor:
    """Only the activations are cast. The runtime rounds the weights, and their gradient stays in float32."""
    dtype = torch.get_autocast_dtype(device_type)
    with torch.autocast(device_type, enabled=False):
        return getattr(ops, name)(x.to(dtype), *rest)


def _with_autograd(name: str, first: Tensor, second: Tensor, *rest: Any) -> Tensor:
    """This replaces `torch.library.register_autograd`, whose kernel takes every forward-mode tangent for zero."""

    def run(*_: object) -> Tensor:
        with internals.BelowAutograd():
            return getattr(ops, name).default(first, second, *rest)

    op, bias = _parsed(name, first, second, *rest)
    if are_transformed([first, second, bias]):
        return sums(op, first, second, bias, None, in_pytorch=True)
    if require_grad([first, second, bias]):
        return convtune_call.apply(run, op, NO_ACTIVATION, first, second, bias, None)
    return run()


for _name, _arguments in _ARGUMENTS.items():
    _library.define(f"{_name}({_arguments}, {_OPTIONS}) -> Tensor", tags=[torch.Tag.needs_fixed_stride_order])
    for _device in ("CPU", "CUDA"):
        _library.impl(_name, partial(_compute, _name), _device)
        if "bias" in _arguments:
            _library.impl(_name, partial(_under_autocast, _name, _device.lower()), f"Autocast{_device}")
    torch.library.register_fake(f"convtune::{_name}", partial(_fake, _name), lib=_library)
    _library.impl(_name, partial(_with_autograd, _name), "Autograd")
