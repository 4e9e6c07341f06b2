"""A converted layer's 2-D convolution on convtune, if that gives what PyTorch would. If not, PyTorch gets the call."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from torch import Tensor
from torch.compiler import is_dynamo_compiling

from convtune.errors import InputError
from convtune.problem import Axis, ConvOptions
from convtune.problem.conv.shape import per_axis
from convtune.runtime import selector
from convtune.runtime.calls import BoundCall
from convtune.runtime.dispatch import MAX_CALLS, hashable
from convtune.torch import internals
from convtune.torch.adapter import TORCH
from convtune.torch.autograd import convtune_call
from convtune.torch.derivatives import ARRAY_NAMES, NO_ACTIVATION, Bilinear
from convtune.torch.eager import PLAIN_TYPES, is_eager
from convtune.torch.ops import is_channels_last, ops
from convtune.util.concurrency import BoundedCache

DTYPES = (torch.float16, torch.bfloat16, torch.float32)
_NEW = object()
# `Function.apply` without the Python that looks for `torch.func`, which `is_plain` has ruled out.
_apply = super(torch.autograd.Function, convtune_call).apply
_routes = BoundedCache[Any](MAX_CALLS)  # None for a call that is left to PyTorch
_bypasses = 0


@contextmanager
def bypassed() -> Iterator[None]:
    """Makes converted layers call PyTorch's operator, where they can be traced."""
    global _bypasses
    _bypasses += 1
    try:
        yield
    finally:
        _bypasses -= 1


def is_plain(*tensors: Any) -> bool:
    """True if the call is eager, or in `torch.compile`, and is under no other feature of PyTorch's."""
    if not is_dynamo_compiling():
        return is_eager(*tensors)
    if internals.is_exporting() or internals.under_functorch() or internals.in_forward_mode():
        return False
    if internals.count_function_modes():
        return False
    return all(tensor is None or (type(tensor) in PLAIN_TYPES and tensor.layout == torch.strided) for tensor in tensors)


def convolution(x: Tensor, w: Tensor, bias: Tensor | None, options: Any, output_padding: Any, tf32: bool) -> Any:
    """Returns None for a call that is left to PyTorch, as is any that it refuses.

    `options` are the stride, padding, dilation and groups. Only a transposed convolution has an `output_padding`.
    """
    if _bypasses:
        return None
    if x.ndim == 3:
        y = convolution(x[None], w, bias, options, output_padding, tf32)
        return None if y is None else y[0]
    device_type = "cuda" if x.is_cuda else "cpu"
    if torch.is_autocast_enabled(device_type) and x.dtype in DTYPES:
        # The runtime rounds the weights itself, so their gradient stays in float32.
        x = x.to(torch.get_autocast_dtype(device_type))
    elif w.dtype != x.dtype or (bias is not None and bias.dtype != x.dtype):
        return None
    if is_dynamo_compiling():
        return _compiled(x, w, bias, options, output_padding, tf32)

    # One look-up, where `dispatch` would make a second: PyTorch's own layer takes only ten microseconds.
    x_at, w_at = x.data_ptr(), w.data_ptr()
    of_bias = None if bias is None else (bias.shape, bias.stride(), bias.dtype, bias.device, bias.data_ptr() & 15)
    of_operands = x.shape, x.stride(), x.dtype, x.device, x_at & 15, w.shape, w.stride(), w.dtype, w.device, w_at & 15
    key = of_operands, of_bias, options, output_padding, tf32, TORCH.backend(x), selector.current
    try:
        route = _routes.get(key, _NEW)
    except TypeError:  # an option is a list
        route = _routes.get(key := hashable(key), _NEW)
    if route is _NEW:
        route = _routes.remember(key, _route(x, w, bias, options, output_padding, tf32))
    if route is None:
        return None
    if torch.is_grad_enabled() and internals.any_requires_grad(x, w, bias):
        return _apply(route.run, route.op, NO_ACTIVATION, x, w, bias, None)
    return route.run(x, w, bias, None)


class _Served:
    """A call that convtune serves, with its arguments checked and its kernels loaded."""

    def __init__(self, op: Bilinear, x: Tensor, w: Tensor, bias: Tensor | None) -> None:
        arrays = dict(zip(ARRAY_NAMES[op.result], (x, w), strict=True)) | ({} if bias is None else {"bias": bias})
        self.op, self._name = op, "convtune::conv2d" if op.result == "y" else "convtune::conv_transpose2d"
        with TORCH.device_guard(x) or nullcontext():
            self._call = BoundCall(Bilinear.make_request, arrays, (op,), None, None, tf32=op.tf32)

    def run(self, x: Tensor, w: Tensor, bias: Tensor | None, _residual: None) -> Any:
        pointers = [x.data_ptr(), w.data_ptr()] if bias is None else [x.data_ptr(), w.data_ptr(), bias.data_ptr()]
        if not (x.is_cuda or internals.is_profiling()):
            return self._call(x, pointers, None, None)
        with TORCH.device_guard(x) or nullcontext(), internals.RecordFunction(self._name):
            return self._call(x, pointers, None, None)


def _route(x: Tensor, w: Tensor, bias: Tensor | None, options: Any, output_padding: Any, tf32: bool) -> _Served | None:
    given = ConvOptions(*options)
    try:
        if not _are_usual(x, w, bias, given, output_padding):
            return None
        if output_padding is None:
            operands, conv = ("x", "w"), given.conv(x.shape, w.shape)
        else:
            operands, conv = ("y", "w"), given.transposed(x.shape, w.shape, output_padding)
    except (InputError, TypeError):
        return None
    x_shape, explicit = (conv.n, conv.c, *(axis.size for axis in conv.axes)), ConvOptions.of(conv.axes, conv.groups)
    channels_last = is_channels_last(x, w)
    return _Served(Bilinear(operands, explicit, x_shape, tuple(w.shape), tf32, x.dtype, channels_last), x, w, bias)


def _compiled(x: Tensor, w: Tensor, bias: Tensor | None, options: Any, output_padding: Any, tf32: bool) -> Any:
    """A graph takes the custom op. Its sizes may be symbolic, so they are checked when it runs."""
    given = ConvOptions(*options)
    if not _are_usual(x, w, bias, given, output_padding):
        return None
    stride, dilation = per_axis("stride", given.stride, 2), per_axis("dilation", given.dilation, 2)
    if given.padding == "same":
        totals = [Axis(1, taps, dilation=spacing).span - 1 for taps, spacing in zip(w.shape[2:], dilation, strict=True)]
    else:
        totals = [2 * pad for pad in per_axis("padding", 0 if given.padding == "valid" else given.padding, 2)]
    padding = [side for total in totals for side in (total // 2, total - total // 2)]
    if output_padding is None:
        return ops.conv2d(x, w, bias, stride, padding, dilation, given.groups, tf32)
    extra = per_axis("output_padding", output_padding, 2)
    if any(not 0 <= more < max(steps) for more, *steps in zip(extra, stride, dilation, strict=True)):
        return None
    return ops.conv_transpose2d(x, w, bias, extra, stride, padding, dilation, given.groups, tf32)


def _are_usual(x: Tensor, w: Tensor, bias: Tensor | None, options: ConvOptions, output_padding: Any) -> bool:
    """Rules out what convtune cannot run, and options that PyTorch refuses."""
    if x.dim() != 4 or w.dim() != 4 or x.numel() == 0 or x.device.type not in ("cpu", "cuda"):
        return False
    for tensor in (x, w) if bias is None else (x, w, bias):
        if tensor.device != x.device or tensor.dtype not in DTYPES:
            return False
    channels = w.shape[0] if output_padding is None else w.shape[1] * options.groups
    if bias is not None and bias.shape != (channels,):
        return False
    if options.padding == "same":
        return per_axis("stride", options.stride, 2) == (1, 1)
    return options.padding == "valid" or min(per_axis("padding", options.padding, 2)) >= 0
