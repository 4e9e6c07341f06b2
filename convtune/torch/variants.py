"""Builds the calls that a benchmark times, ours and PyTorch's, and the tensors that they share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch.nn import functional

from convtune.kernels.layout import View
from convtune.problem import Axis, Conv, ConvOptions, Mean, Problem
from convtune.problem.epilogue import ACTIVATIONS, CLAMP, Activation
from convtune.runtime import functions, layer
from convtune.torch.sites import CallSite, OperatorOptions

TimedCall = Callable[[], Any]
Tensors = dict[str, torch.Tensor]  # The keys are the problem's names, and the axes are in PyTorch's order.
Geometry = tuple[Sequence[int], Sequence[int]]  # These are a tensor's shape and strides.


def random_tensors(problem: Problem, device: torch.device, geometries: dict[str, Geometry] | None = None) -> Tensors:
    """Makes tensors whose sums neither overflow nor turn subnormal, and draws none of the user's random numbers.

    Without `geometries`, they are the problem's own tensors, dense in its layout.
    """
    tensors = {}
    geometries = geometries or {name: dense(problem, name) for name in problem.tensors}
    for seed, (name, (dims, strides)) in enumerate(geometries.items()):
        elements = View(tuple(dims), tuple(strides), problem.storage).extent.elements
        values = torch.empty(elements, dtype=getattr(torch, problem.storage), device=device)
        generator = torch.Generator(values.untyped_storage().device).manual_seed(seed)
        tensors[name] = values.normal_(std=problem.depth**-0.25, generator=generator).as_strided(dims, strides)
    return tensors


def dense(problem: Problem, name: str) -> Geometry:
    tensor = torch.empty(problem.stored_dims(name), device="meta")
    if problem.layout == "nchw":
        tensor = tensor.squeeze(2) if len(_called_axes(problem)) == 1 else tensor
    elif problem.shape.has_layout:
        tensor = tensor.movedim(-1, 1)
    return tensor.shape, tensor.stride()


def ours(problem: Problem, tensors: Tensors, config: Any = None) -> TimedCall:
    """Calls the runtime's public function, or its layer if the problem is prepared. `config` may be a Choice."""
    arrays = {name: tensor if tensor.is_cuda else tensor.numpy() for name, tensor in tensors.items()}
    if problem.op == "mean_grad":
        mean = problem.shape_as(Mean)
        return partial(functions.mean_grad, arrays["y"], mean.dims, mean.axes, config=config)
    x, w, y, axes, residual = arrays["x"], arrays["w"], arrays["y"], _called_axes(problem), arrays.get("residual")
    options = {**ConvOptions.of(axes, problem.conv.groups)._asdict(), "tf32": problem.dtype == "tf32", "config": config}
    rank, activation = len(axes), None if problem.fused.function == CLAMP else problem.fused.function
    if problem.prepared:
        return partial(getattr(layer, f"Conv{rank}d")(w, **options, activation=activation), x, residual=residual)
    if problem.op == "fprop":
        return partial(getattr(functions, f"conv{rank}d"), x, w, **options, residual=residual, activation=activation)
    if problem.op == "wgrad":
        options["out_dtype"] = problem.out_dtype
        return partial(getattr(functions, f"conv{rank}d_weight"), x, tuple(w.shape), y, **options)
    if problem.epilogue:
        options |= {"output_padding": tuple(_output_padding(axes)), "residual": residual, "activation": activation}
        return partial(getattr(functions, f"conv_transpose{rank}d"), y, w, **options)
    return partial(getattr(functions, f"conv{rank}d_input"), tuple(x.shape), w, y, **options)


def baseline(problem: Problem, tensors: Tensors, options: OperatorOptions | None = None) -> TimedCall:
    """Calls PyTorch's operator, with the `options` of a traced call if there was one, and then any epilogue."""
    if problem.op == "mean_grad":
        mean = problem.shape_as(Mean)
        return lambda: tensors["y"].expand(mean.dims) / mean.count
    if options is None:
        tensors, options = tensors | {"x": _evenly_padded(problem, tensors["x"])}, _options_of(problem)
    convolve = call = _operator(problem, tensors, options)
    activate = _eager_activation(problem)
    if problem.fused.residual:
        residual = tensors["residual"] if problem.op == "fprop" else _evenly_padded(problem, tensors["residual"])
        call = lambda: activate(convolve().add_(residual))  # noqa: E731
    elif problem.epilogue:
        call = lambda: activate(convolve())  # noqa: E731
    if problem.layout == "nhwc" and problem.conv.rank == 3:
        # Some of PyTorch's 3-D kernels answer in NCDHW whatever they are given. For the others this copies nothing.
        return lambda: call().contiguous(memory_format=torch.channels_last_3d)
    return call


def is_routable(problem: Problem, device: torch.device) -> bool:
    """True if `enable` would take the baseline's call for this problem. PyTorch may pick another layout for it."""
    if problem.op not in Conv.ops:
        return False
    dtype = getattr(torch, problem.storage)
    x, w = (torch.empty_strided(*dense(problem, name), dtype=dtype, device=device) for name in "xw")
    site = CallSite.of(x, w, False, _options_of(problem))
    return bool(site and any(site.problem(part) == problem for part in site.tensor_names))


def _options_of(problem: Problem) -> OperatorOptions:
    """Only a transposed convolution has an epilogue, so any other dgrad is called as a gradient."""
    axes, transposed = _called_axes(problem), problem.op == "dgrad" and problem.epilogue is not None
    _, _, padding, _, stride, dilation = zip(*axes, strict=True)
    output_padding = _output_padding(axes) if transposed else [0] * len(axes)
    return OperatorOptions(stride, padding, dilation, transposed, output_padding, problem.conv.groups)


def _operator(problem: Problem, tensors: Tensors, options: OperatorOptions) -> TimedCall:
    x, w, y, bias = tensors["x"], tensors["w"], tensors["y"], tensors.get("bias")
    source, result, forward_op = (y, x, "dgrad") if options.transposed else (x, y, "fprop")
    if problem.op == forward_op:
        return partial(torch.convolution, source, w, bias, *options)
    is_wgrad = problem.op == "wgrad"
    arguments = result, source, w, result.shape[1:2], *options, [not is_wgrad, is_wgrad, bias is not None]
    return lambda: torch.ops.aten.convolution_backward.default(*arguments)[is_wgrad]


def _eager_activation(problem: Problem) -> Callable[[torch.Tensor], torch.Tensor]:
    if problem.fused.function == CLAMP:
        return lambda tensor: tensor
    function, scalars = ACTIVATIONS[problem.fused.function], Activation(function=problem.fused.function).scalars
    in_place = getattr(torch.ops.aten, f"{function.torch_name}_").default
    return lambda tensor: in_place(tensor, *scalars, **function.torch_keywords)


def baseline_prepacked(problem: Problem, tensors: Tensors) -> TimedCall:
    """Calls oneDNN as `torch.compile` does for a frozen model, which fuses a residual or an activation but not both."""
    conv, activate = problem.conv, _eager_activation(problem)
    tensors = {**tensors, "x": _evenly_padded(problem, tensors["x"])}
    is_1d = len(_called_axes(problem)) == 1
    x, w, y = (tensors[name].unsqueeze(2) if is_1d else tensors[name] for name in "xwy")
    options = list(conv.pad[::2]), list(conv.stride), list(conv.dilation), conv.groups
    packed = torch.ops.mkldnn._reorder_convolution_weight(w, *options, list(x.shape))
    fused = torch.ops.mkldnn._convolution_pointwise
    call: TimedCall = partial(fused.default, x, packed, None, *options, *_post_op(problem.fused.function))
    if problem.fused.residual:
        residual = tensors["residual"].view(y.shape) if is_1d else tensors["residual"]
        add = partial(fused.binary, x, residual, packed, None, *options, "add", None, None, [], None)
        call = lambda: activate(add())  # noqa: E731
    # oneDNN's result is channels last whatever it is given.
    return call if problem.layout == "nhwc" else lambda: call().contiguous().view(tensors["y"].shape)


def _post_op(name: str) -> tuple[str, list[float], str]:
    """Returns oneDNN's name for the activation, its numbers and its algorithm."""
    if name == CLAMP:
        return "none", [], ""
    function, scalars = ACTIVATIONS[name], Activation(function=name).scalars
    return function.torch_name.replace("silu", "swish"), scalars, function.torch_keywords.get("approximate", "")


def _called_axes(problem: Problem) -> tuple[Axis, ...]:
    """A 1-D problem is a call of conv1d. But that has no channels-last form in PyTorch, whose best is then conv2d."""
    conv = problem.conv
    return conv.axes[-conv.rank :] if problem.layout == "nchw" else conv.axes


def _output_padding(axes: tuple[Axis, ...]) -> list[int]:
    """Returns the padding that makes a transposed convolution's result the size of x."""
    return [(axis.size + axis.before + axis.after - axis.span) % axis.stride for axis in axes]


def _evenly_padded(problem: Problem, tensor: torch.Tensor) -> torch.Tensor:
    """PyTorch pads evenly, so it is given the odd rows and columns beforehand, for free."""
    odd = [side for axis in reversed(_called_axes(problem)) for side in (0, axis.after - axis.before)]
    return functional.pad(tensor, odd) if any(odd) else tensor
