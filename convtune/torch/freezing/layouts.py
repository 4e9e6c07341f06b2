"""The operators that may be given channels last, and the layouts that eager PyTorch would give their results.

Within a partition, activations are channels last. Whatever leaves it gets eager's strides back, so that every other
operator sees just what it would in the model.
"""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Node

from convtune.problem import ConvOptions
from convtune.problem.conv.shape import per_axis
from convtune.problem.epilogue import ACTIVATIONS
from convtune.torch.freezing.graphs import Graph, arguments_of, facts_of, operator_of
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.sites import CallSite, as_operator

# Each of these is as accurate in any layout, draws no random numbers and returns no view. The tests hold them to that.
_POINTWISE = (
    *("add", "sub", "rsub", "mul", "div", "neg", "abs"),
    *("maximum", "minimum", "clamp", "clip", "clamp_min", "clamp_max"),
    *dict.fromkeys(row.torch_name for row in ACTIVATIONS.values()),
    *("relu", "relu6", "prelu", "elu", "hardsigmoid", "tanh", "mish"),
)
_SPATIAL = (
    *("max_pool2d", "max_pool3d", "avg_pool2d", "cat", "pad", "constant_pad_nd"),
    *("upsample_nearest2d", "upsample_nearest3d", "upsample_bilinear2d"),
)
ANY_LAYOUT = (*_POINTWISE, *_SPATIAL, "batch_norm", "adaptive_avg_pool2d", "mean")
_CONVOLUTION = re.compile(r"convolution|conv(_transpose)?[123]d")


def is_convolution(node: Node) -> bool:
    return _CONVOLUTION.fullmatch(operator_of(node) or "") is not None


def takes_any_layout(node: Node) -> bool:
    name = (operator_of(node) or "").removesuffix("_")
    if name not in ANY_LAYOUT or facts_of(node).dtype is None:
        return False
    given = arguments_of(node)
    if "out" in given or given.get("rounding_mode"):
        return False
    if name.endswith(("2d", "3d")) and facts_of(node).rank != int(name[-2]):
        return False  # it takes the batch for channels, and the channels for an axis of the image
    match name:
        case "pad" if given["mode"] != "constant":
            return len(given["pad"]) == 2 * facts_of(node).rank
        case "batch_norm":
            return not given["training"]
        case "adaptive_avg_pool2d":  # only the global average is summed pairwise in both layouts
            return list(given["output_size"]) == [1, 1]
        case "mean":
            return bool(given.get("dim"))
    return True


def options_of(convolution: Node, weight: torch.Tensor) -> tuple[ConvOptions, tuple[int, ...] | None]:
    """Returns the node's options, with a padding for each side, and its output padding if it is transposed."""
    given, taps = arguments_of(convolution), weight.shape[2:]
    options = ConvOptions(given["stride"], given["padding"], given["dilation"], given["groups"])
    is_transposed = given.get("transposed", "transpose" in str(convolution.target))
    output_padding = per_axis("output_padding", given["output_padding"], len(taps)) if is_transposed else None
    return ConvOptions.of(options.axes(taps, taps), options.group_count), output_padding


def eager_values(graph: Graph, inputs: Sequence[Any]) -> dict[str, Any]:
    """Returns each node's TensorSpec or number, by name. It raises if PyTorch would refuse the inputs.

    Nothing is predicted: PyTorch says which layout a convolution has, and the other operators run on blank tensors.
    """
    values, given = dict[str, Any](), iter(inputs)

    def blank(node: Node) -> Any:
        if node.op == "get_attr":
            return graph.held[node.target]
        return values[node.name].empty() if isinstance(values[node.name], TensorSpec) else values[node.name]

    for node in graph.fx.nodes:
        if node.op in ("placeholder", "get_attr"):
            value = next(given) if node.op == "placeholder" else graph.held[node.target]
        elif is_convolution(node):
            value = _result_spec(node, *torch.fx.node.map_arg(node.args[:2], blank))
        elif node.op == "call_function":
            args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), blank)
            value = node.target(*args, **kwargs)
        values[node.name] = TensorSpec.like(value) if isinstance(value, torch.Tensor) else value
    return values


def _result_spec(convolution: Node, x: torch.Tensor, weight: torch.Tensor) -> TensorSpec:
    (uneven, options), dtype = as_operator(*options_of(convolution, weight)), facts_of(convolution).dtype
    x = x.to(dtype)
    if any(uneven):  # PyTorch adds the odd row of `same` to the input first
        x = torch.constant_pad_nd(x, uneven)
    if (site := CallSite.of(x, weight.to(dtype), False, options)) is None:
        raise ValueError("convtune cannot run this convolution, or PyTorch refuses it")
    return TensorSpec(*site.view("output")[:2], x.dtype, x.device)
