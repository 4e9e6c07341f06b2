"""The calls that are raced, ours and PyTorch's, and the tensors that they share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import torch

from convtune import runtime
from convtune.problem import Conv, Mean, Problem

TimedCall = Callable[[], Any]
Tensors = dict[str, Any]


def random_tensors(problem: Problem, place: str) -> Tensors:
    tensors = {}
    for name, dims in problem.shape.tensors.items():
        tensor = (torch.randn(dims, device=place) * problem.depth**-0.25).to(getattr(torch, problem.storage))
        if isinstance(problem.shape, Conv):
            tensor = tensor.permute(0, 3, 1, 2)
        if problem.layout == "nchw":
            # `contiguous()` would leave a 1x1 filter's strides as they are, and PyTorch reads those as channels last.
            tensor = torch.empty(tensor.shape, dtype=tensor.dtype, device=place).copy_(tensor)
        tensors[name] = tensor
    return tensors


def _as_users_have_them(tensors: Tensors) -> list[Any]:
    return [each if each is None or each.is_cuda else each.numpy() for each in map(tensors.get, "xwy")]


def ours(problem: Problem, tensors: Tensors, config: Any = None) -> TimedCall:
    (x, w, y), shape = _as_users_have_them(tensors), problem.shape
    if isinstance(shape, Mean):
        return partial(runtime.mean_grad, y, shape.dims, shape.axes, config=config)
    options, tf32 = (shape.stride, shape.pad, shape.dilation, shape.groups), problem.dtype == "tf32"
    if problem.prepared:
        return partial(runtime.Conv2d(w, None, *options, tf32=tf32, config=config), x)
    functions: dict[str, Callable[..., Any]] = {
        "fprop": partial(runtime.conv2d, x, w, None),
        "dgrad": partial(runtime.conv2d_input, tuple(x.shape), w, y),
        "wgrad": partial(runtime.conv2d_weight, x, tuple(w.shape), y, out_dtype=problem.out_dtype),
    }
    return partial(functions[problem.op], *options, tf32=tf32, config=config)


def ours_prepared(problem: Problem, tensors: Tensors) -> TimedCall:
    return ours(replace(problem, prepared=True), tensors)


def _evenly_padded(conv: Conv, x: Any) -> tuple[Any, list[int]]:
    """PyTorch pads evenly. It is given the odd rows and columns beforehand, for free."""
    top, bottom, left, right = conv.pad
    if (top, left) != (bottom, right):
        x = torch.nn.functional.pad(x, (0, right - left, 0, bottom - top))
    return x, [top, left]


def theirs(problem: Problem, tensors: Tensors) -> TimedCall:
    shape = problem.shape
    if isinstance(shape, Mean):
        return lambda: tensors["y"].expand(shape.dims) / shape.count
    x, padding = _evenly_padded(shape, tensors["x"])
    options = list(shape.stride), padding, list(shape.dilation)
    if problem.op == "fprop":
        return partial(torch.nn.functional.conv2d, x, tensors["w"], None, *options, shape.groups)
    wanted = [problem.op == "dgrad", problem.op == "wgrad", False]
    arguments = tensors["y"], x, tensors["w"], None, *options, False, [0, 0], shape.groups, wanted
    return lambda: torch.ops.aten.convolution_backward.default(*arguments)[wanted.index(True)]


def theirs_prepacked(problem: Problem, tensors: Tensors) -> TimedCall:
    conv = problem.conv
    x, padding = _evenly_padded(conv, tensors["x"])
    options = padding, list(conv.stride), list(conv.dilation), conv.groups
    packed = torch.ops.mkldnn._reorder_convolution_weight(tensors["w"], *options, list(x.shape))
    call = partial(torch.ops.mkldnn._convolution_pointwise.default, x, packed, None, *options, "none", [], "")
    # Its result is channels last whatever it is given.
    return call if tensors["y"].stride(1) == 1 else lambda: call().contiguous()
