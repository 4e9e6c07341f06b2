"""Replaces each convolution of a partition by a FusedLayer, which absorbs what it can on either side:

zero padding -> convolution -> scales and shifts of its channels -> a residual -> an activation

The graph has no operator in place, and each node's `spec` says what eager PyTorch would make of it.
"""

import math
import operator
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.problem.epilogue import ACTIVATIONS, Activation
from convtune.torch.freezing.graphs import Graph, arguments_of, aten, facts_of, only_user, operator_of
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.layouts import is_convolution, options_of

Layers = dict[Hashable, FusedLayer]  # a model's, which its programs share so that they can share prepared weights


class _Affine(NamedTuple):
    """y * scale + shift, in float64, with a number for each channel or one for all."""

    scale: Any = 1.0
    shift: Any = 0.0
    # Only a norm says how large its result is: it has this mean and this deviation.
    mean: Any = 0.0
    deviation: Any = math.inf

    def then(self, other: "_Affine") -> "_Affine":
        scale, shift = self.scale * other.scale, self.shift * other.scale + other.shift
        if isinstance(other.deviation, torch.Tensor):
            return _Affine(scale, shift, other.mean, other.deviation)
        return _Affine(scale, shift, self.mean * other.scale + other.shift, self.deviation * abs(other.scale))


def fuse_layers(graph: Graph, known: Layers) -> dict[Node, FusedLayer]:
    """Returns each layer under its node, whose arguments are the input and any residual, and whose target is unset."""
    fx, layers = graph.fx, {}
    _find_silus(fx)
    for node in list(filter(is_convolution, fx.nodes)):
        given, facts = arguments_of(node), facts_of(node)
        weight = graph.constant(given["weight"])
        assert weight is not None
        assert facts.dtype
        layer = FusedLayer(facts.module, weight, facts.dtype, *options_of(node, weight))
        inputs, absorbed = [_absorb_padding(layer, given["input"])], _absorb_affines(graph, layer, node)
        if residual := _residual_added_to(absorbed[-1]):
            layer.has_residual = True
            inputs.append(residual)
            absorbed.append(only_user(absorbed[-1]))
        if (user := only_user(absorbed[-1])) and (activation := _activation_of(user)):
            layer.activation = activation
            absorbed.append(user)
        *earlier, last = absorbed
        last.target, last.args, last.kwargs = layer.finish, tuple(inputs), {}
        for node in reversed(earlier):
            fx.erase_node(node)
        layers[last] = known.setdefault(_identity(layer), layer)
    for node in reversed(fx.nodes):
        if node.op in ("call_function", "get_attr") and not node.users:
            fx.erase_node(node)
            layers.pop(node, None)
    return layers


def _identity(layer: FusedLayer) -> Hashable:
    numbers = (None if value is None else tuple(value.tolist()) for value in (layer.scale, layer.bias))
    options = layer.options, layer.output_padding, layer.has_residual, layer.activation
    return layer.name, id(layer.weight), layer.dtype, *options, *numbers


def _absorb_padding(layer: FusedLayer, x: Node) -> Node:
    """Returns the layer's input."""
    while operator_of(x) in ("pad", "constant_pad_nd") and not layer.is_transposed:
        given = arguments_of(x)
        pads = [*given["pad"], *[0] * 2 * layer.rank]  # innermost first
        are_zeros = given.get("mode", "constant") == "constant" and not given["value"]
        if not are_zeros or min(pads) < 0 or any(pads[2 * layer.rank :]):
            break
        extra = [pads[2 * axis + side] for axis in reversed(range(layer.rank)) for side in (0, 1)]
        layer.options = layer.options._replace(padding=tuple(map(operator.add, layer.options.padding, extra)))  # type: ignore[arg-type]
        x = given["self"]
    return x


def _absorb_affines(graph: Graph, layer: FusedLayer, convolution: Node) -> list[Node]:
    """Gives the layer its scale and bias. Returns the convolution, and the nodes that those stand for."""
    bias = graph.constant(arguments_of(convolution)["bias"])
    zeros = layer.weight.new_zeros(convolution.meta["spec"].dims[1], dtype=torch.float64)
    absorbed, total = [convolution], _Affine(zeros + 1, zeros if bias is None else bias.double())
    layer.bias = None if bias is None else bias.to(layer.dtype, copy=True).contiguous()
    while (user := only_user(absorbed[-1])) and (affine := _affine_of(graph, user, absorbed[-1])):
        total = total.then(affine)
        if user.meta["spec"].dtype != layer.dtype or not _can_fold(layer, total):
            break
        layer.scale, layer.bias = total.scale.float(), total.shift.to(layer.dtype)
        absorbed.append(user)
    return absorbed


def _can_fold(layer: FusedLayer, affine: _Affine) -> bool:
    """False if the layer's dtype would overflow, or if a channel's weights would lose digits by turning subnormal."""
    weight, limits, scale = layer.weight, torch.finfo(layer.dtype), affine.scale.abs()
    if layer.is_transposed:
        weight = weight.unflatten(0, (layer.options.group_count, -1)).transpose(1, 2).flatten(0, 1)
    rows = weight.flatten(1).float()
    largest = torch.maximum(rows.amax(1), -rows.amin(1)) * scale
    if not ((largest <= limits.max).all() and (affine.shift.abs() <= limits.max).all()):
        return False
    typical = torch.linalg.vector_norm(rows, dim=1) / math.sqrt(rows.shape[1]) * scale
    is_exact = (typical >= limits.tiny) | (scale >= 1) | (largest == 0)
    # A trained norm often has dead channels, whose result is its mean whatever the weights are.
    error_in_roundings = (limits.tiny / typical).clamp(max=1 / limits.eps) * affine.deviation
    is_negligible = error_in_roundings <= (torch.zeros_like(scale) + affine.mean).abs().clamp(min=limits.tiny)
    return bool((is_exact | is_negligible).all())


def _affine_of(graph: Graph, node: Node, y: Node) -> _Affine | None:
    if node.target is aten.batch_norm.default:
        return _batch_norm_of(graph, node)
    if node.target not in (aten.add.Tensor, aten.sub.Tensor, aten.mul.Tensor, aten.div.Tensor):
        return None
    name, (first, second), alpha = operator_of(node), node.args[:2], arguments_of(node).get("alpha", 1)
    values = _per_channel(graph, second if first is y else first, y.meta["spec"].dims)
    if values is None or alpha != 1 or (first is not y and name not in ("add", "mul")):
        return None
    if name in ("add", "sub"):
        return _Affine(shift=values if name == "add" else -values)
    return _Affine(scale=values if name == "mul" else 1 / values)


def _batch_norm_of(graph: Graph, node: Node) -> _Affine | None:
    given = arguments_of(node)
    names = "weight", "bias", "running_mean", "running_var"
    tensors = {name: graph.constant(given[name]) for name in names if given[name] is not None}
    known = {name: tensor.double() for name, tensor in tensors.items() if tensor is not None}
    if known.keys() != tensors.keys():
        return None
    gamma, beta = known.get("weight", torch.ones_like(known["running_var"])), known.get("bias", 0.0)
    scale = gamma / (known["running_var"] + given["eps"]).sqrt()
    return _Affine(scale, beta - known["running_mean"] * scale, beta, gamma.abs())


def _per_channel(graph: Graph, argument: Any, shape: Sequence[int]) -> Any:
    """Returns a constant that is the same all over each channel, or None."""
    if isinstance(argument, int | float):
        return torch.tensor(argument, dtype=torch.float64, device="cpu")
    if (tensor := graph.constant(argument)) is None or tensor.dim() > len(shape):
        return None
    batch, channels, *spatial = [1] * (len(shape) - tensor.dim()) + list(tensor.shape)
    if {batch, *spatial} != {1} or channels not in (1, shape[1]):
        return None
    return tensor.double().reshape(-1 if tensor.dim() else ())


def _residual_added_to(y: Node) -> Node | None:
    add = only_user(y)
    if add is None or add.target is not aten.add.Tensor or arguments_of(add)["alpha"] != 1:
        return None
    other = add.args[1] if add.args[0] is y else add.args[0]
    if other is y or not isinstance(other, Node):
        return None
    ours, theirs = (node.meta["spec"]._replace(strides=()) for node in (y, other))
    return other if ours == theirs else None


def _activation_of(node: Node) -> Activation | None:
    if (name := operator_of(node)) is None or len(node.all_input_nodes) > 1:
        return None
    given = arguments_of(node)
    if name in ("relu", "relu6"):
        return Activation.of(name)
    if name in ("hardtanh", "clamp", "clip", "clamp_min", "clamp_max"):
        return _clamp(given.get("min", given.get("min_val")), given.get("max", given.get("max_val")))
    for function, row in ACTIVATIONS.items():
        if row.torch_name == name and row.torch_keywords.items() <= given.items():
            scalars = dict(zip(row.scalars, list(given.values())[1:], strict=False))
            return Activation(**scalars, function=function) if all(map(math.isfinite, scalars.values())) else None
    return None


def _clamp(low: Any, high: Any) -> Activation | None:
    bounds = -math.inf if low is None else low, math.inf if high is None else high
    are_numbers = all(isinstance(bound, int | float) for bound in bounds)
    return Activation.of(bounds) if are_numbers and bounds[0] <= bounds[1] else None


def _find_silus(fx: torch.fx.Graph) -> None:
    """Many models write SiLU out, as x * sigmoid(x)."""
    for sigmoid in [node for node in fx.nodes if node.target is aten.sigmoid.default]:
        x, product = sigmoid.args[0], only_user(sigmoid)
        if product and product.target is aten.mul.Tensor and product.args in ((x, sigmoid), (sigmoid, x)):
            product.target, product.args = aten.silu.default, (x,)
            fx.erase_node(sigmoid)
