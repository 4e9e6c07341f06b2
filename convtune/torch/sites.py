"""A call of PyTorch's convolution operator, and the problems that its forward and backward passes are."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from convtune.kernels.layout import View
from convtune.problem import Conv, ConvOptions, Problem
from convtune.problem.dtypes import ARRAY_DTYPES, is_tf32_forbidden
from convtune.runtime.requests import view_of
from convtune.torch import internals

# What a pass computes: the forward result, or the gradient of the input or of the weight.
Part = Literal["output", "input", "weight"]


class OperatorOptions(NamedTuple):
    """The arguments that `aten::convolution` and its backward share."""

    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    transposed: bool
    output_padding: Sequence[int]
    groups: int


def as_operator(options: ConvOptions, output_padding: Sequence[int] | None) -> tuple[list[int], OperatorOptions]:
    """PyTorch's operator pads both sides of an axis alike, so this also returns what `functional.pad` must add first.

    `options` are as `ConvOptions.of` gives them. Only a transposed convolution has an `output_padding`.
    """
    stride, padding, dilation, groups = tuple[Any, ...](options)
    sides = list(zip(padding[::2], padding[1::2], strict=True))
    uneven = [side - min(axis) for axis in reversed(sides) for side in axis]
    is_transposed, extra = output_padding is not None, list(output_padding or [0] * len(sides))
    return uneven, OperatorOptions(list(stride), list(map(min, sides)), list(dilation), is_transposed, extra, groups)


class CallSite(NamedTuple):
    """A call site has everything about a call that decides how it runs."""

    conv: Conv  # for a transposed call, the convolution whose input gradient it is
    rank: int
    transposed: bool
    dtype: str
    layout: str  # the one in which PyTorch would compute it, and so that of its results
    has_bias: bool
    device: torch.device

    @staticmethod
    def of(x: Tensor, w: Tensor, has_bias: bool, options: OperatorOptions) -> "CallSite | None":
        """Returns None for a call that convtune cannot run, or that PyTorch refuses."""
        dtype, rank = str(x.dtype).removeprefix("torch."), x.dim() - 2
        if dtype not in ARRAY_DTYPES or (w.dtype, w.device) != (x.dtype, x.device) or rank not in (1, 2, 3):
            return None
        ours = ConvOptions(options.stride, options.padding, options.dilation, options.groups)
        try:
            layout = _result_layout(x, w, options)
            if options.transposed:
                conv = ours.transposed(x.shape, w.shape, options.output_padding)
            else:
                conv = ours.conv(x.shape, w.shape)
        except (RuntimeError, ValueError):
            return None
        return CallSite(conv, rank, options.transposed, precision(dtype, x.is_cuda), layout, has_bias, x.device)

    @property
    def tensor_names(self) -> dict[Part, str]:
        """A transposed convolution goes from y to x."""
        first, second = "yx" if self.transposed else "xy"
        return {"input": first, "weight": "w", "output": second}

    def problem(self, part: Part) -> Problem:
        op = {"y": "fprop", "x": "dgrad", "w": "wgrad"}[self.tensor_names[part]]
        return Problem(self.conv, op, self.dtype, self.layout)

    def accepts(self, bias: Tensor | None, output_gradient: Tensor | None) -> bool:
        """True if the bias and the gradient fit the call, or are absent."""
        view = self.view("output")
        dtype = getattr(torch, view.dtype)
        return all(
            tensor is None or (tensor.shape, tensor.dtype, tensor.device) == (dims, dtype, self.device)
            for tensor, dims in ((bias, view.dims[1:2]), (output_gradient, view.dims))
        )

    def view(self, part: Part) -> View:
        """Returns the view of that tensor or its gradient, dense in the layout and with its axes in PyTorch's order."""
        return view_of(self.problem(part), self.tensor_names[part], self.rank)


def precision(dtype: str, on_cuda: bool) -> str:
    """Where PyTorch lets cuDNN round float32 to TF32, so do we."""
    cudnn = internals.cudnn
    rounds = on_cuda and dtype == "float32" and cudnn.enabled and cudnn.conv.fp32_precision == "tf32"
    return "tf32" if rounds and not is_tf32_forbidden() else dtype


def _result_layout(x: Tensor, w: Tensor, options: OperatorOptions) -> str:
    """A result's layout depends on the kernel that PyTorch would pick, so PyTorch is asked. It checks the sizes."""
    backend = internals.select_conv_backend(x, w, None, *options)
    if x.dim() == 3:  # it runs in 2-D, on a contiguous input
        x, w = x.contiguous().unsqueeze(2), w.unsqueeze(2)
    memory_format = internals.conv_memory_format(x, w, backend)
    return "nchw" if memory_format == torch.contiguous_format else "nhwc"
