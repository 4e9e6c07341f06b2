"""Turns ATen nodes into our graph. An operator that has no entry here, or that the builder refuses, stays PyTorch's."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.fx import Node

from convtune.graph.builder import Builder
from convtune.graph.nodes import Unsupported, Weights
from convtune.graph.values import Outer, Value, dims_of, squeezed, unsqueezed
from convtune.problem import ConvOptions
from convtune.problem.conv.shape import per_axis
from convtune.problem.epilogue import ACTIVATIONS, CLAMP
from convtune.problem.memory_bound.operators import PixelShuffle, Resize, Window
from convtune.torch.freezing.graphs import Graph, arguments_of, facts_of, operator_of, written_by
from convtune.torch.freezing.memory import TensorSpec
from convtune.util.expressions import Expression, Size, is_known, maximum, minimum
from convtune.util.integers import ceil_div

Arguments = dict[str, Any]  # by their names in the operator's schema, with our values in place of nodes
Handler = Callable[[Builder, str, Arguments], Any]
KnownWeights = dict[int, tuple[torch.Tensor, Weights]]  # by the tensor's id, so that each tensor has one Weights

_HANDLERS: dict[str, Handler] = {}
_CONVOLUTION = re.compile(r"convolution|conv(_transpose)?[123]d")
# These may return a view of their argument. If one is used outside a partition, PyTorch runs it, so that it still does.
_VIEWS = {"permute", "transpose", "slice", "narrow", "chunk", "split", "split_with_sizes", "contiguous", "alias"}
_VIEWS |= {"view", "reshape", "flatten", "squeeze", "unsqueeze"}
_ON_SIZES: dict[Any, Callable[..., Size]] = {
    function: function for function in (operator.add, operator.sub, operator.mul, operator.neg)
} | {torch.sym_max: maximum, torch.sym_min: minimum}


def is_convolution(node: Node) -> bool:
    return _CONVOLUTION.fullmatch(operator_of(node) or "") is not None


def has_handler(node: Node) -> bool:
    return (operator_of(node) or "").removesuffix("_") in _HANDLERS


def is_view(node: Node) -> bool:
    return node.target is operator.getitem or operator_of(node) in _VIEWS


def options_of(convolution: Node, weight_shape: Sequence[int]) -> tuple[ConvOptions, tuple[int, ...] | None]:
    """Returns the node's options, with a padding for each side, and its output padding if it is transposed."""
    return _options(str(operator_of(convolution)), arguments_of(convolution), weight_shape[2:])


class Importer:
    """Adds ATen nodes to a builder. `examples` gives a TensorSpec or a number for each outside node that they read."""

    def __init__(self, graph: Graph, builder: Builder, weights: KnownWeights, examples: Callable[[Node], Any]) -> None:
        self.builder, self.values = builder, dict[Node, Any]()
        self.numbers: dict[Node, str] = {}  # the variable of each size that comes from outside
        self._graph, self._weights, self._examples = graph, weights, examples
        self._viewed: set[Node] = set()
        self._same_tensors: dict[Node, list[Node]] = {}  # An in-place operator returns the tensor that it changes.

    def add(self, node: Node) -> None:
        """Raises Unsupported, and changes nothing, if the node is not ours."""
        numbers = dict(self.numbers)
        try:
            with self.builder.adding(node.name, facts_of(node).module):
                value = self._size_of(node) if facts_of(node).is_size else self._value_of(node)
        except Unsupported:
            self.numbers = numbers
            raise
        if is_view(node):
            self._viewed.update(node.all_input_nodes)
        same = self._same_tensors[node] = next((self._same_tensors[target] for target in written_by(node)), [])
        same.append(node)
        self.values |= dict.fromkeys(same, value)

    def _value_of(self, node: Node) -> Any:
        if node.target is operator.getitem and node.args[0] in self.values:
            return self.values[node.args[0]][node.args[1]]
        if not has_handler(node):
            raise Unsupported("convtune has no kernel for it")
        name, dtype = str(operator_of(node)).removesuffix("_"), facts_of(node).dtype
        if not is_view(node) and str(dtype) != f"torch.{self.builder.graph.storage}":
            raise Unsupported("its tensors do not all have the convolutions' dtype and device, or sizes that are known")
        if not all(map(self._may_change, written_by(node))):
            raise Unsupported("it changes memory that another tensor may share")
        given = arguments_of(node)
        if "out" in given or given.get("dtype") or given.get("rounding_mode"):
            raise Unsupported("it has an argument that only PyTorch's kernel takes")
        is_layer = is_convolution(node) or name == "linear"
        weights = {"weight": self._weights_of(given.pop("weight"), name)} if is_layer else {}
        arguments = {key: torch.fx.node.map_arg(value, self._operand) for key, value in given.items()}
        outers: list[Any] = [value.key for value in arguments.values() if isinstance(value, Outer)]
        if not (is_layer or is_view(node)) and any(self._examples(source).dtype != dtype for source in outers):
            raise Unsupported("it has a scalar tensor of another dtype, which PyTorch does not round")
        return _HANDLERS[name](self.builder, name, arguments | weights)

    def _may_change(self, target: Node) -> bool:
        """True if the tensor is ours, and no view shares its memory."""
        same = self._same_tensors.get(target, ())
        return bool(same) and not any(is_view(node) or node in self._viewed for node in same)

    def _size_of(self, node: Node) -> Size:
        operands: Any = torch.fx.node.map_arg(node.args, self._operand)
        if operator_of(node) == "sym_size" and isinstance(operands[0], Value):
            return operands[0].dims[operands[1]]
        if all(isinstance(operand, int | Expression) for operand in operands):
            if node.target in (operator.floordiv, operator.mod):
                self.builder.require(operands[1] >= 1, "a size must not be divided by less than 1")
                return node.target(*operands)
            if node.target in _ON_SIZES:
                return _ON_SIZES[node.target](*operands)
        raise Unsupported("it is not arithmetic on whole sizes")

    def _operand(self, node: Node) -> Any:
        if node in self.values:
            return self.values[node]
        if (tensor := self._graph.constant(node)) is not None:
            return _array(tensor)
        if isinstance(example := self._examples(node), TensorSpec):
            return Outer(node, example.dims)
        if type(example) is not int:
            raise Unsupported("one of its arguments is known only from a tensor's values")
        return self.builder.size(self.numbers.setdefault(node, f"number{len(self.numbers)}"), example)

    def _weights_of(self, node: Node, name: str) -> Weights:
        tensor = self._graph.constant(node)
        if tensor is None or tensor.device.type not in ("cpu", "cuda") or (name == "linear" and tensor.dim() != 2):
            raise Unsupported("its weights are not constants on a CPU or a GPU")
        shape = (*tensor.shape, 1, 1)[:4] if name == "linear" else tuple(tensor.shape)
        return self._weights.setdefault(id(tensor), (tensor, Weights(shape, lambda: _array(tensor).reshape(shape))))[1]


def _array(tensor: torch.Tensor) -> np.ndarray:
    return tensor.detach().cpu().float().resolve_neg().numpy()


def _handles(*names: str) -> Callable[[Handler], Handler]:
    return lambda handler: _HANDLERS.update(dict.fromkeys(names, handler)) or handler


def _in_each_rank(*patterns: str) -> list[str]:
    return [pattern.format(rank) for pattern in patterns for rank in (1, 2, 3)]


def _constants(given: Arguments, *names: str) -> list[Any]:
    """Returns these arguments, none of which may depend on the model's input."""
    values = [given[name] for name in names]
    for value in values:
        if isinstance(value, Value | Outer) or not is_known(*(value if isinstance(value, list) else [value])):
            raise Unsupported(f"its {' or '.join(names)} depends on the model's input")
    return values


def _as_operand(value: Any) -> Any:
    if isinstance(value, Expression | complex):
        raise Unsupported("one of its operands is a size")
    return np.array(value, np.float64) if isinstance(value, int | float) else value


# ---- Convolutions and norms ----


def _options(name: str, given: Arguments, taps: Sequence[int]) -> tuple[ConvOptions, tuple[int, ...] | None]:
    options = ConvOptions(*_constants(given, "stride", "padding", "dilation", "groups"))
    output_padding = None
    if given.get("transposed", "transpose" in name):
        output_padding = per_axis("output_padding", _constants(given, "output_padding")[0], len(taps))
    return ConvOptions.of(options.axes(taps, taps), options.group_count), output_padding


@_handles("convolution", *_in_each_rank("conv{}d", "conv_transpose{}d"))
def _convolution(builder: Builder, name: str, given: Arguments) -> Value:
    taps = given["weight"].shape[2:]
    options, output_padding = _options(name, given, taps)
    windows = [Window(*axis[1:]) for axis in options.axes(taps, taps)]
    (bias,) = _constants(given, "bias")
    return builder.convolution(given["input"], given["weight"], bias, windows, options.groups, output_padding)


@_handles("linear")
def _linear(builder: Builder, name: str, given: Arguments) -> Value:
    return builder.linear(given["input"], given["weight"], *_constants(given, "bias"))


@_handles("batch_norm", "instance_norm", "group_norm")
def _norm(builder: Builder, name: str, given: Arguments) -> Value:
    if name == "group_norm" or given.get("use_input_stats"):
        groups = _constants(given, "num_groups")[0] if name == "group_norm" else None
        return builder.group_norm(given["input"], groups, *_constants(given, "weight", "bias", "eps"))
    if given.get("training"):
        raise Unsupported("it uses the statistics of the batch")
    names = "running_mean", "running_var", "weight", "bias", "eps"
    return builder.batch_norm(given["input"], *_constants(given, *names))


@_handles("layer_norm")
def _layer_norm(builder: Builder, name: str, given: Arguments) -> Value:
    if len(given["normalized_shape"]) != 1:
        raise Unsupported("it normalises more than one axis")
    return builder.layer_norm(given["input"], *_constants(given, "weight", "bias", "eps"))


# ---- Pointwise operators ----


@_handles("add", "sub", "rsub", "mul", "div", "maximum", "minimum")
def _binary(builder: Builder, name: str, given: Arguments) -> Value:
    first, second = _as_operand(given["self"]), _as_operand(given["other"])
    if name == "rsub":
        name, first, second = "sub", second, first
    if (alpha := _as_operand(given.get("alpha", 1))) != 1:
        is_constant = isinstance(second, np.ndarray)
        second = np.array(second * alpha) if is_constant else builder.pointwise("mul", [second, alpha])
    return builder.pointwise(name, [first, second])


@_handles("neg", "abs", "sqrt", "exp", "erf", "tanh", "mish")
def _unary(builder: Builder, name: str, given: Arguments) -> Value:
    return builder.pointwise(name, [given["self"]])


@_handles("square", "pow")
def _square(builder: Builder, name: str, given: Arguments) -> Value:
    if not isinstance(exponent := given.get("exponent", 2), int | float) or exponent != 2:
        raise Unsupported("its exponent is not 2")
    return builder.pointwise("mul", [given["self"]] * 2)


@_handles("relu", "relu6", "hardtanh", "clamp", "clip", "clamp_min", "clamp_max")
def _clamp(builder: Builder, name: str, given: Arguments) -> Value:
    low, high = given.get("min", given.get("min_val")), given.get("max", given.get("max_val"))
    low, high = {"relu": (0, None), "relu6": (0, 6)}.get(name, (low, high))
    return builder.clamp(given["self"], low, high)


@_handles(*{row.torch_name for function, row in ACTIVATIONS.items() if function != CLAMP}, "hardsigmoid", "elu")
def _activation(builder: Builder, name: str, given: Arguments) -> Value:
    x, *numbers = given.values()
    if name == "hardsigmoid":
        return builder.pointwise(name, [x], (1 / 6, 0.5))
    if not all(isinstance(number, str) or (is_known(number) and math.isfinite(number)) for number in numbers):
        raise Unsupported("its parameters are not finite numbers")
    if name == "elu" and numbers[1:] == [1, 1]:
        return builder.pointwise(name, [x], numbers[:1])
    for function, row in ACTIVATIONS.items():
        if row.torch_name == name and row.torch_keywords.items() <= given.items():
            return builder.pointwise(function, [x], numbers[: len(row.scalars)])
    raise Unsupported("convtune has no kernel for this form of it")


@_handles("prelu")
def _prelu(builder: Builder, name: str, given: Arguments) -> Value:
    x, (slopes,) = given["self"], _constants(given, "weight")
    shape = (-1, *[1] * (len(dims_of(x)) - 2)) if slopes.size > 1 else ()
    return builder.pointwise(name, [x, slopes.reshape(shape)])


@_handles("clone")
def _clone(builder: Builder, name: str, given: Arguments) -> Value:
    return _ours(given)


# ---- Operators on images ----


@_handles(*_in_each_rank("max_pool{}d", "avg_pool{}d"))
def _pool(builder: Builder, name: str, given: Arguments) -> Value:
    if given.get("divisor_override"):
        raise Unsupported("it has a divisor of its own")
    given = {"dilation": 1} | given | {"stride": given["stride"] or given["kernel_size"]}
    names = "kernel_size", "padding", "padding", "stride", "dilation"
    columns = map(per_axis, names, _constants(given, *names), [int(name[-2])] * len(names))
    return builder.pool(
        given["self"],
        "max" if name.startswith("max") else "average",
        list(map(Window, *columns)),
        rounds_up=given["ceil_mode"],
        counts_padding=given.get("count_include_pad", False),
    )


@_handles("mean", *_in_each_rank("adaptive_avg_pool{}d"))
def _mean(builder: Builder, name: str, given: Arguments) -> Value:
    if name == "mean" and given.get("dim"):
        return builder.mean(given["self"], given["dim"], keeps_dims=given["keepdim"])
    if name == "mean" or any(size != 1 for size in given["output_size"]):
        raise Unsupported("it is not a mean over whole images")
    return builder.mean(given["self"], range(-int(name[-2]), 0), keeps_dims=True)


@_handles("cat", "concat", "concatenate")
def _concat(builder: Builder, name: str, given: Arguments) -> Value:
    return builder.concat(given["tensors"], given["dim"])


@_handles("pad", "constant_pad_nd")
def _pad(builder: Builder, name: str, given: Arguments) -> Value:
    sides = list(zip(given["pad"][::2], given["pad"][1::2], strict=True))[::-1]
    return builder.pad(given["self"], given.get("mode", "constant"), sides, _constants(given, "value")[0] or 0)


@_handles(
    *_in_each_rank("upsample_nearest{}d", "_upsample_nearest_exact{}d"),
    *("upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d"),
)
def _resize(builder: Builder, name: str, given: Arguments) -> Value:
    if "scale_factors" not in given:
        raise Unsupported("convtune has no kernel for this form of it")
    factors = _constants(given, "scale_factors")[0] or []
    scales = (*[None] * (3 - len(factors)), *factors)
    if "linear" in name:
        how = Resize("linear", "align_corners" if given["align_corners"] else "half_pixel", scales=scales)
    elif "exact" in name:
        # Only a whole scale keeps every coordinate away from the middle between two pixels, whatever the size.
        if not factors or any(factor % 1 for factor in factors):
            raise Unsupported("without a whole scale, the pixels that PyTorch picks depend on the layout and the size")
        how = Resize("nearest", "half_pixel", "round_prefer_ceil", scales)
    else:
        how = Resize("nearest", "asymmetric", "floor", scales)
    return builder.resize(given["input"], how, given["output_size"])


@_handles("pixel_shuffle")
def _pixel_shuffle(builder: Builder, name: str, given: Arguments) -> Value:
    return builder.pixel_shuffle(given["self"], PixelShuffle(*_constants(given, "upscale_factor")))


# ---- Views ----


def _ours(given: Arguments) -> Value:
    if not isinstance(given["self"], Value):
        raise Unsupported("its input is not ours")
    return given["self"]


@_handles("contiguous", "alias", "permute", "transpose")
def _permute(builder: Builder, name: str, given: Arguments) -> Value:
    x = _ours(given)
    order = list(given.get("dims", range(len(x.axes))))
    if name == "transpose":
        order[given["dim0"]], order[given["dim1"]] = order[given["dim1"]], order[given["dim0"]]
    return x.permuted(order)


@_handles("view", "reshape", "flatten", "squeeze", "unsqueeze")
def _reshape(builder: Builder, name: str, given: Arguments) -> Value:
    dims: Any = list((x := _ours(given)).dims)
    if name == "unsqueeze":
        dims = unsqueezed(dims, [given["dim"]])
    elif name == "flatten" and dims:
        merged = slice(given["start_dim"] % len(dims), given["end_dim"] % len(dims) + 1)
        dims[merged] = [math.prod(dims[merged])]
    elif name == "squeeze" and dims:
        dims = squeezed(dims, np.ravel(given.get("dim", range(len(dims)))).tolist())
    elif (dims := given.get("size", given.get("shape"))) is None:
        raise Unsupported("convtune has no kernel for this form of it")
    return builder.reshape(x, dims)


@_handles("slice", "narrow")
def _slice(builder: Builder, name: str, given: Arguments) -> Value:
    x, start, end = _ours(given), given["start"], given.get("end")
    if given.get("step", 1) != 1 or isinstance(start, Value | Outer | np.ndarray):
        raise Unsupported("it has a step, or starts where a tensor says")
    if name == "narrow":
        end = start + given["length"]
        builder.require((start >= 0) & (end <= x.dims[given["dim"]]), "it must lie within its input")
    return builder.slice(x, given["dim"], 0 if start is None else start, 2**62 if end is None else end)


@_handles("chunk", "split", "split_with_sizes")
def _split(builder: Builder, name: str, given: Arguments) -> list[Value]:
    x, (_, how, place) = _ours(given), given.values()
    size = x.dims[place]
    if not is_known(size, *(how if isinstance(how, list) else [how])):
        raise Unsupported("the sizes of its parts depend on the input's")
    if isinstance(how, list):
        return builder.split(x, place, how)
    step = ceil_div(size, how) if name == "chunk" else how
    return builder.split(x, place, [step] * ceil_div(size, step))
