"""The calls that are raced, ours and PyTorch's, and the tensors that they share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import torch
from torch.nn import functional

from convtune import runtime
from convtune.problem import Axis, ConvOptions, Mean, Problem
from convtune.problem.epilogue import CLAMP

TimedCall = Callable[[], Any]
Tensors = dict[str, Any]


class _PeerActivation(NamedTuple):
    eager: Callable[[Any], Any]  # in place wherever PyTorch offers that
    post_op: tuple[str, list[float], str]  # oneDNN's name for it, its numbers, and its algorithm


_ACTIVATIONS = {
    CLAMP: _PeerActivation(lambda tensor: tensor, ("none", [], "")),
    "silu": _PeerActivation(partial(functional.silu, inplace=True), ("swish", [], "")),
    "gelu": _PeerActivation(functional.gelu, ("gelu", [], "none")),
    "gelu_tanh": _PeerActivation(partial(functional.gelu, approximate="tanh"), ("gelu", [], "tanh")),
    "hardswish": _PeerActivation(partial(functional.hardswish, inplace=True), ("hardswish", [], "")),
    "sigmoid": _PeerActivation(torch.sigmoid_, ("sigmoid", [], "")),
    "leaky_relu": _PeerActivation(partial(functional.leaky_relu, inplace=True), ("leaky_relu", [0.01], "")),
}


def random_tensors(problem: Problem, place: str) -> Tensors:
    """With their axes as a caller has them."""
    tensors = {}
    for name, dims in problem.tensors.items():
        tensor = (torch.randn(dims, device=place) * problem.depth**-0.25).to(getattr(torch, problem.storage))
        if problem.shape.has_layout:
            tensor = tensor.movedim(-1, 1)
        if problem.layout == "nchw":
            # `contiguous()` would leave a 1x1 filter's strides as they are, and PyTorch reads those as channels last.
            tensor = torch.empty(tensor.shape, dtype=tensor.dtype, device=place).copy_(tensor)
            tensor = tensor.squeeze(2) if len(_called_axes(problem)) == 1 else tensor
        tensors[name] = tensor
    return tensors


def _called_axes(problem: Problem) -> tuple[Axis, ...]:
    """A 1-D problem is a call of conv1d. But that has no channels-last form in PyTorch, whose best is then conv2d."""
    conv = problem.conv
    return conv.axes[-conv.rank :] if problem.layout == "nchw" else conv.axes


def _output_padding(axes: tuple[Axis, ...]) -> list[int]:
    """What makes a transposed convolution's result the size of x."""
    return [(axis.size + axis.before + axis.after - axis.span) % axis.stride for axis in axes]


def ours(problem: Problem, tensors: Tensors, config: Any = None) -> TimedCall:
    arrays = {name: each if each.is_cuda else each.numpy() for name, each in tensors.items()}
    if problem.op == "mean_grad":
        mean = problem.shape_as(Mean)
        return partial(runtime.mean_grad, arrays["y"], mean.dims, mean.axes, config=config)
    x, w, y, axes, residual = arrays["x"], arrays["w"], arrays["y"], _called_axes(problem), arrays.get("residual")
    options = {**ConvOptions.of(axes, problem.conv.groups)._asdict(), "tf32": problem.dtype == "tf32", "config": config}
    rank, activation = len(axes), None if problem.fused.function == CLAMP else problem.fused.function
    if problem.prepared:
        return partial(getattr(runtime, f"Conv{rank}d")(w, **options, activation=activation), x, residual=residual)
    if problem.op == "fprop":
        return partial(getattr(runtime, f"conv{rank}d"), x, w, **options, residual=residual, activation=activation)
    if problem.op == "wgrad":
        options["out_dtype"] = problem.out_dtype
        return partial(getattr(runtime, f"conv{rank}d_weight"), x, tuple(w.shape), y, **options)
    if problem.epilogue:
        options |= {"output_padding": tuple(_output_padding(axes)), "residual": residual, "activation": activation}
        return partial(getattr(runtime, f"conv_transpose{rank}d"), y, w, **options)
    return partial(getattr(runtime, f"conv{rank}d_input"), tuple(x.shape), w, y, **options)


def ours_prepared(problem: Problem, tensors: Tensors) -> TimedCall:
    return ours(replace(problem, prepared=True), tensors)


def _evenly_padded(problem: Problem, tensor: Any) -> Any:
    """PyTorch pads evenly. It is given the odd rows and columns beforehand, for free."""
    odd = [side for axis in reversed(_called_axes(problem)) for side in (0, axis.after - axis.before)]
    return functional.pad(tensor, odd) if any(odd) else tensor


def theirs(problem: Problem, tensors: Tensors) -> TimedCall:
    """The convolution, and then any residual and activation as eager ops."""
    if problem.op == "mean_grad":
        mean = problem.shape_as(Mean)
        return lambda: tensors["y"].expand(mean.dims) / mean.count
    convolve, activate = _their_convolution(problem, tensors), _ACTIVATIONS[problem.fused.function].eager
    if problem.fused.residual:
        residual = tensors["residual"] if problem.op == "fprop" else _evenly_padded(problem, tensors["residual"])
        return _in_layout(problem, lambda: activate(convolve().add_(residual)))
    return _in_layout(problem, (lambda: activate(convolve())) if problem.epilogue else convolve)


def _their_convolution(problem: Problem, tensors: Tensors) -> TimedCall:
    x, w, y, axes = _evenly_padded(problem, tensors["x"]), tensors["w"], tensors["y"], _called_axes(problem)
    _, _, padding, _, stride, dilation = map(list, zip(*axes, strict=True))
    rank, groups = len(axes), problem.conv.groups
    if problem.op == "fprop":
        return partial(getattr(functional, f"conv{rank}d"), x, w, None, stride, padding, dilation, groups)
    if problem.epilogue:
        options = stride, padding, _output_padding(axes), groups, dilation
        return partial(getattr(functional, f"conv_transpose{rank}d"), y, w, None, *options)
    wanted = [problem.op == "dgrad", problem.op == "wgrad", False]
    arguments = y, x, w, None, stride, padding, dilation, False, [0] * rank, groups, wanted
    return lambda: torch.ops.aten.convolution_backward.default(*arguments)[wanted.index(True)]


def _in_layout(problem: Problem, call: TimedCall) -> TimedCall:
    """Some of PyTorch's 3-D kernels answer in NCDHW whatever they are given. For the others this copies nothing."""
    if problem.layout == "nhwc" and problem.conv.rank == 3:
        return lambda: call().contiguous(memory_format=torch.channels_last_3d)
    return call


def theirs_prepacked(problem: Problem, tensors: Tensors) -> TimedCall:
    """As `torch.compile` calls oneDNN for a frozen model. It fuses a residual or an activation, but not both."""
    conv, activation = problem.conv, _ACTIVATIONS[problem.fused.function]
    tensors = {**tensors, "x": _evenly_padded(problem, tensors["x"])}
    is_1d = len(_called_axes(problem)) == 1
    x, w, y = (tensors[name].unsqueeze(2) if is_1d else tensors[name] for name in "xwy")
    options = list(conv.pad[::2]), list(conv.stride), list(conv.dilation), conv.groups
    packed = torch.ops.mkldnn._reorder_convolution_weight(w, *options, list(x.shape))
    fused = torch.ops.mkldnn._convolution_pointwise
    call: TimedCall = partial(fused.default, x, packed, None, *options, *activation.post_op)
    if problem.fused.residual:
        residual = tensors["residual"].view(y.shape) if is_1d else tensors["residual"]
        add = partial(fused.binary, x, residual, packed, None, *options, "add", None, None, [], None)
        call = lambda: activation.eager(add())  # noqa: E731
    # Its result is channels last whatever it is given.
    return call if problem.layout == "nhwc" else lambda: call().contiguous().view(tensors["y"].shape)
