"""Turns ONNX nodes into our graph. One that has no entry here, or that the builder refuses, stays the host's."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from onnx import TensorProto

from convtune.errors import printable
from convtune.graph.nodes import CHANNELS, Unsupported, Weights
from convtune.graph.values import Outer, Value, broadcast_axes, dims_of, image_axes, squeezed, unsqueezed
from convtune.onnx.arithmetic import Arithmetic, Filled
from convtune.onnx.building import OnnxBuilder, has_channels_first
from convtune.onnx.shapes import Shape
from convtune.onnx.source import CONVOLUTIONS, Operation, Source
from convtune.onnx.spellings import AXIS_NORM, GROUP_NORM, repeated_for_channels
from convtune.problem.memory_bound.operators import PixelShuffle, Resize, Window
from convtune.util.expressions import Size, is_known, maximum, minimum, whole
from convtune.util.integers import ceil_div

MOST_AXES = 8  # as in regions.h
_MOST_NAME_LETTERS = 100
_NO_BOUND = 2**31 - 1  # Exporters end an open slice with this, or with more.
_REPLACEABLE = "the model lists its constants as inputs, which a caller may replace; --fix-weights rules that out"
_NO_KERNEL = "convtune has no kernel for this form of it"
_PLAIN = {"Add": "add", "Sub": "sub", "Mul": "mul", "Div": "div", "PRelu": "prelu", "HardSwish": "hardswish"}
_PLAIN |= {kind: kind.lower() for kind in ("Neg", "Abs", "Sqrt", "Exp", "Erf", "Tanh", "Mish", "Sigmoid")}
_REPEATED = {"Sum": "add", "Max": "maximum", "Min": "minimum"}
_WITH_SCALARS = {
    "LeakyRelu": ("leaky_relu", {"alpha": 0.01}),
    "Elu": ("elu", {"alpha": 1.0}),
    "HardSigmoid": ("hardsigmoid", {"alpha": 0.2, "beta": 0.5}),
}
_PAD_MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}

Handler = Callable[[OnnxBuilder, "Call"], Any]
HANDLERS: dict[str, Handler] = {}


@dataclass
class Facts:
    """What all importers of one model have in common."""

    source: Source
    arithmetic: Arithmetic
    operations: Sequence[Operation]
    shapes: Mapping[str, Shape] = field(default_factory=dict)
    axis_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    weights: dict[tuple[str, bool], Weights] = field(default_factory=dict)  # so that each is prepared once

    def reads(self, operation: Operation) -> list[str]:
        """Returns the tensors that a region needs for this operation, for their elements or for their shapes."""
        return [leaf for name in operation.inputs for leaf in self.arithmetic.leaves.get(name, [name])]


def variable_name(tensor: str, axis: int) -> str:
    return f"axis {axis} of {tensor}"


class Importer:
    """Adds nodes one at a time."""

    def __init__(self, facts: Facts, *, broadcasts: bool = False) -> None:
        self.facts, self.builder = facts, OnnxBuilder(broadcasts=broadcasts)
        self.values: dict[str, Value] = {}
        self.shapes: dict[str, tuple[Size, ...]] = {}  # the results of the Shape nodes that read our tensors
        self.outers: dict[str, Outer] = {}  # the host's tensors that it reads, if only for their shapes
        self._derived: dict[str, Any] = {}

    def add(self, number: int) -> None:
        """Raises Unsupported if the node is not ours."""
        operation, before = self.facts.operations[number], (dict(self.outers), dict(self._derived))
        try:
            with self.builder.adding(number, printable(operation.name[:_MOST_NAME_LETTERS])):
                if any(operation.outputs[1:]) and operation.kind != "Split":
                    raise Unsupported("it has a second result")
                result = HANDLERS[operation.kind](self.builder, Call(self, operation))
                results = [] if result is None else result if isinstance(result, list) else [result]
                for value in results:
                    has_channels_first(value)
                    self.builder.require(len(value.axes) <= MOST_AXES, f"it has over {MOST_AXES} axes")
        except Unsupported:
            self.outers, self._derived = before
            raise
        self.values.update(zip(operation.outputs, results, strict=False))

    def operand(self, name: str) -> Any:
        """Returns a Value, an Outer, an array or a Filled."""
        if name in self.facts.arithmetic.leaves:
            return self.facts.arithmetic.value(name, self._dims_of, self._derived)
        return self.values[name] if name in self.values else self._outer(name)

    def _dims_of(self, name: str) -> Sequence[Size]:
        if name in self.values:
            return self.values[name].dims
        if (shape := self.facts.shapes.get(name)) and all(shape.fixed):
            return shape.typical
        if name not in self.outers and not (shape and shape.element_type == TensorProto.FLOAT):
            raise Unsupported("one of its sizes is that of a tensor which is not float32")
        return self._outer(name).dims

    def _outer(self, name: str) -> Outer:
        if name in self.facts.source.defaults:
            raise Unsupported(_REPLACEABLE)
        if (shape := self.facts.shapes.get(name)) is None or len(shape.typical) > MOST_AXES:
            raise Unsupported("the number of its input's axes varies, or is too large")
        sizes = enumerate(zip(shape.typical, shape.fixed, strict=True))
        dims = [
            size if is_fixed else self.builder.size(variable_name(name, axis), size) for axis, (size, is_fixed) in sizes
        ]
        return self.outers.setdefault(name, Outer(name, tuple(dims)))


class Call:
    """Gives a handler a node's arguments. An input that older opsets had as an attribute is found in either place."""

    def __init__(self, importer: Importer, operation: Operation) -> None:
        self.importer, self.operation, self.kind = importer, operation, operation.kind
        self.opset = importer.facts.source.opsets.get("", 0)

    def get(self, attribute: str, default: Any = None) -> Any:
        return self.operation.attributes.get(attribute, default)

    @property
    def x(self) -> Value:
        if (name := self.operation.inputs[0]) not in self.importer.values:
            raise Unsupported("its input is not ours")
        return self.importer.values[name]

    def operands(self) -> list[Any]:
        """The channels are compiled in, so those of the host's tensors must not vary."""
        operands = list(map(self.importer.operand, self.operation.inputs))
        tensors = [operand for operand in operands if not isinstance(operand, Filled)]
        axes = broadcast_axes(tensors)
        for outer in (operand for operand in tensors if isinstance(operand, Outer)):
            varies = self.importer.facts.shapes[str(outer.key)].varies
            if dict(zip(reversed(axes), reversed(varies), strict=False)).get(CHANNELS):
                raise Unsupported("the number of its input's channels varies")
        return operands

    def _given(self, place: int, attribute: str) -> Any:
        if (name := "".join(self.operation.inputs[place : place + 1])) in self.importer.facts.arithmetic.leaves:
            value = self.importer.operand(name) if name else self.get(attribute)
            if not isinstance(value, Filled):
                return None if value is None else np.asarray(value)
        if name in self.importer.facts.source.defaults:
            raise Unsupported(_REPLACEABLE)
        raise Unsupported(f"its {attribute} cannot be known beforehand")

    def constant(self, place: int, what: str) -> Any:
        if (array := self._given(place, what)) is not None and array.dtype == object:
            raise Unsupported(f"its {what} cannot be known beforehand")
        return array

    def numbers(self, place: int, what: str) -> Any:
        return None if (array := self.constant(place, what)) is None else array.reshape(-1).tolist()

    def sizes(self, place: int, what: str) -> list[Size]:
        return [] if (array := self._given(place, what)) is None else list(map(whole, array.flat))

    def weights(self, *, transposed: bool = False) -> Weights:
        """A matrix is taken as a 1x1 filter."""
        facts, name = self.importer.facts, self.operation.inputs[1]
        if (maker := facts.source.maker(name)) and maker.kind.endswith("DequantizeLinear"):
            raise Unsupported("it is quantised")
        array = self.constant(1, "weights")
        if array.dtype != np.float32:
            raise Unsupported(f"it computes in {array.dtype}, and convtune's CPU kernels in float32")
        if self.kind not in CONVOLUTIONS:
            if array.ndim != 2:
                raise Unsupported("its weights are not a matrix")
            array = (array.T if transposed else array)[:, :, None, None]
        return facts.weights.setdefault((name, transposed), Weights(array.shape, lambda: array))


def _handles(*kinds: str) -> Callable[[Handler], Handler]:
    return lambda handler: HANDLERS.update(dict.fromkeys(kinds, handler)) or handler


def _windows(call: Call, taps: Sequence[int]) -> list[Window]:
    """Returns the windows with their explicit padding."""
    rank = len(taps)
    pads = call.get("pads") if _auto_pad(call) == "NOTSET" else None
    pads, ones = pads or [0] * 2 * rank, [1] * rank
    columns = taps, pads[:rank], pads[rank:], call.get("strides") or ones, call.get("dilations") or ones
    if any(len(column) != rank for column in columns) or min(pads) < 0:
        raise Unsupported(_NO_KERNEL)
    return list(map(Window, *columns))


def _auto_pad(call: Call) -> str:
    return call.get("auto_pad") or "NOTSET"


def _padded(window: Window, total: Size, auto_pad: str) -> Window:
    before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
    return window._replace(before=before, after=total - before)


def _padded_same(window: Window, size: Size, auto_pad: str) -> Window:
    if window.stride > window.span + 1:
        raise Unsupported("its automatic padding can be negative, which runtimes take in different ways")
    total = (ceil_div(size, window.stride) - 1) * window.stride + window.span - size
    return _padded(window, window.span - 1 if window.stride == 1 else maximum(total, 0), auto_pad)


# ---- Convolutions and norms ----


@_handles(*CONVOLUTIONS)
def _convolution(builder: OnnxBuilder, call: Call) -> Value:
    weights, x = call.weights(), call.importer.operand(call.operation.inputs[0])
    if not isinstance(x, Value | Outer) or len(dims_of(x)) != len(weights.shape):
        raise Unsupported("its input is a constant")
    x = builder.input(x, image_axes(len(x.dims))) if isinstance(x, Outer) else x
    windows, auto_pad, extras = _windows(call, weights.shape[2:]), _auto_pad(call), None
    if call.kind == "ConvTranspose":
        extras = call.get("output_padding") or [0] * len(windows)
        windows = _fitted_to_output(call, windows, x.dims[2:], extras)
    elif auto_pad.startswith("SAME"):
        windows = [_padded_same(window, size, auto_pad) for window, size in zip(windows, x.dims[2:], strict=True)]
    for place, (window, size) in enumerate(zip(windows, x.dims[2:], strict=True)):
        if size in builder.may_be_zero and is_known(padding := window.before + window.after):
            beyond = window.span - window.stride - padding + extras[place] if extras else padding - window.span + 1
            builder.require(beyond < 1, "it has a result even for an empty image")
    y = builder.convolution(x, weights, call.constant(2, "bias"), windows, call.get("group", 1), extras)
    builder.may_be_zero.difference_update(x.dims)
    return y


def _fitted_to_output(call: Call, windows: list[Window], sizes: Sequence[Size], extras: list[int]) -> list[Window]:
    """A transposed convolution may state the size of its result in place of its padding."""
    wanted, auto_pad, fitted = call.get("output_shape"), _auto_pad(call), []
    if not wanted and not auto_pad.startswith("SAME"):
        return windows
    outputs = wanted[-len(sizes) :] if wanted else [size * own.stride for size, own in zip(sizes, windows, strict=True)]
    for window, size, extra, output in zip(windows, sizes, extras, outputs, strict=True):
        total = (size - 1) * window.stride + window.span + extra - output
        if not is_known(total) or total < 0:
            raise Unsupported("the size that it asks for needs a padding that varies, or is negative")
        fitted.append(_padded(window, total, auto_pad))
    return fitted


@_handles("MatMul", "Gemm")
def _linear(builder: OnnxBuilder, call: Call) -> Value:
    if call.get("transA") or (call.get("alpha", 1), call.get("beta", 1)) != (1, 1):
        raise Unsupported(_NO_KERNEL)
    x, bias = call.x, call.constant(2, "bias")
    builder.check_not_empty(x)
    y = builder.linear(x, call.weights(transposed=not call.get("transB")), None)
    return y if bias is None else builder.pointwise("add", [y, bias])


def _epsilon(call: Call) -> float:
    return call.get("epsilon", 1e-5)


@_handles("BatchNormalization")
def _batch_norm(builder: OnnxBuilder, call: Call) -> Value:
    weight, bias, mean, variance = (call.constant(place, "statistics") for place in range(1, 5))
    if call.get("training_mode") or mean.shape != variance.shape or mean.shape != weight.shape:
        raise Unsupported("it uses the statistics of the batch")
    return builder.batch_norm(call.x, mean, variance, weight, bias, _epsilon(call))


@_handles("InstanceNormalization", "GroupNormalization", GROUP_NORM)
def _group_norm(builder: OnnxBuilder, call: Call) -> Value:
    x, groups = call.x, call.get("groups", call.get("num_groups"))
    if call.kind == GROUP_NORM:
        weight, bias = call.get("weight"), call.get("bias")
        if call.sizes(1, "shape") != list(x.dims) or call.get("rank", len(x.axes)) != len(x.axes):
            raise Unsupported("it changes the shape of a group norm's input")
    else:
        weight, bias = call.constant(1, "scale"), call.constant(2, "bias")
    weight, bias = (repeated_for_channels(values, x.tensor.channels) for values in (weight, bias))
    return builder.group_norm(x, groups, weight, bias, _epsilon(call))


@_handles("LayerNormalization")
def _layer_norm(builder: OnnxBuilder, call: Call) -> Value:
    if call.get("axis", -1) not in (-1, len(call.x.axes) - 1):
        raise Unsupported("it normalises more than one axis")
    return builder.layer_norm(call.x, call.constant(1, "scale"), call.constant(2, "bias"), _epsilon(call))


@_handles(AXIS_NORM)
def _axis_norm(builder: OnnxBuilder, call: Call) -> Value:
    order, axis = list(range(len(call.x.axes))), call.get("axis")
    order[axis], order[-1] = order[-1], order[axis]
    return builder.layer_norm(call.x.permuted(order), None, None, _epsilon(call)).permuted(order)


# ---- Pointwise operators ----


@_handles(*_PLAIN, *_REPEATED)
def _pointwise(builder: OnnxBuilder, call: Call) -> Value:
    operands = call.operands()
    if not (values := [operand for operand in operands if isinstance(operand, Value)]):
        raise Unsupported("its input is not ours")
    for place, filled in enumerate(operands):
        if isinstance(filled, Filled):
            if all(filled.dims != value.dims for value in values):
                raise Unsupported("one of its operands is a constant whose size varies on its own")
            operands[place] = filled.value
    if call.kind in _PLAIN:
        return builder.pointwise(_PLAIN[call.kind], operands)
    result = operands.pop(next(place for place, operand in enumerate(operands) if operand is values[0]))
    for operand in operands:
        result = builder.pointwise(_REPEATED[call.kind], [result, operand])
    return result


@_handles(*_WITH_SCALARS, "Gelu")
def _activation(builder: OnnxBuilder, call: Call) -> Value:
    if call.kind == "Gelu":
        return builder.pointwise("gelu_tanh" if call.get("approximate") == "tanh" else "gelu", [call.x])
    function, defaults = _WITH_SCALARS[call.kind]
    if not all(map(math.isfinite, scalars := [call.get(*default) for default in defaults.items()])):
        raise Unsupported("its parameters are not finite numbers")
    return builder.pointwise(function, [call.x], scalars)


@_handles("Relu", "Clip")
def _clamp(builder: OnnxBuilder, call: Call) -> Value:
    if call.kind == "Relu":
        return builder.clamp(call.x, 0, None)
    lows, highs = call.numbers(1, "min") or [None], call.numbers(2, "max") or [None]
    return builder.clamp(call.x, lows[0], highs[0])


@_handles("Pow")
def _power(builder: OnnxBuilder, call: Call) -> Value:
    x, exponent = call.x, call.constant(1, "exponent")
    if exponent.size != 1 or exponent.ndim > len(x.axes) or exponent.item() not in (2, 3):
        raise Unsupported("its exponent is not 2 or 3")
    square = builder.pointwise("mul", [x, x])
    return square if exponent.item() == 2 else builder.pointwise("mul", [square, x])


# ---- Operators on images ----


@_handles("MaxPool", "AveragePool")
def _pool(builder: OnnxBuilder, call: Call) -> Value:
    x, function = call.x, "max" if call.kind == "MaxPool" else "average"
    builder.check_not_empty(x)
    windows, rounds_up = _windows(call, call.get("kernel_shape")), bool(call.get("ceil_mode"))
    counts_padding = bool(call.get("count_include_pad"))
    if rounds_up and (counts_padding or _auto_pad(call) != "NOTSET"):
        raise Unsupported("runtimes differ in what it does where a window overhangs the padding")
    if _auto_pad(call).startswith("SAME"):
        if any(window.dilation > 1 or window.stride > window.taps for window in windows):
            raise Unsupported("runtimes differ in how they pad such a window")
        windows = [_padded_same(*pair, _auto_pad(call)) for pair in zip(windows, x.dims[2:], strict=True)]
        if not all(is_known(*window) for window in windows):  # A pooling kernel has its padding compiled in.
            if function != "max" and not counts_padding:
                raise Unsupported("its padding varies with the input's size")
            sides = [(window.before, window.after) for window in windows]
            x = builder.pad(x, "constant", sides, -math.inf if function == "max" else 0)
            windows = [window._replace(before=0, after=0) for window in windows]
    if any(window.dilation > 1 and not is_known(size) for size, window in zip(x.dims[2:], windows, strict=True)):
        raise Unsupported("its dilated window could miss a small image")
    if counts_padding:  # ONNX Runtime divides by the whole window, even where that overhangs a small image.
        x = _padded_to_a_window(builder, x, windows)
    return builder.pool(
        x, function, windows, rounds_up=rounds_up, counts_padding=counts_padding, overhangs=not counts_padding
    )


def _padded_to_a_window(builder: OnnxBuilder, x: Value, windows: list[Window]) -> Value:
    """Pads an image that is smaller than the window. The usual graph skips this copy, unless its example needs it."""
    lacks = [
        0
        if window.stride == 1 or window.before + window.after + 1 >= window.taps
        else minimum(maximum(window.taps - window.before - window.after - size, 0), window.stride - 1)
        for size, window in zip(x.dims[2:], windows, strict=True)
    ]
    if all(lack == 0 for lack in lacks):
        return x
    builder.needs_slower_graph |= not is_known(*lacks)
    if builder.broadcasts or any(builder.graph.in_example(lacks)):
        return builder.pad(x, "constant", [(0, lack) for lack in lacks])
    builder.require(sum(lacks) <= 0, "the input is smaller than a pool's window")
    return x


@_handles("GlobalAveragePool", "ReduceMean")
def _mean(builder: OnnxBuilder, call: Call) -> Value:
    builder.check_not_empty(x := call.x)
    over = range(2, len(x.axes)) if call.kind == "GlobalAveragePool" else call.numbers(1, "axes")
    if not over:
        raise Unsupported("it is not a mean over whole images")
    return builder.mean(x, over, keeps_dims=bool(call.get("keepdims", 1)))


@_handles("Concat")
def _concat(builder: OnnxBuilder, call: Call) -> Value:
    if any(isinstance(operand, Filled) for operand in call.operands()):
        raise Unsupported("one of its inputs is a constant whose size varies")
    return builder.concat(call.operands(), call.get("axis"))


@_handles("Pad")
def _pad(builder: OnnxBuilder, call: Call) -> Value:
    builder.check_not_empty(x := call.x)
    pads, places = call.sizes(1, "pads"), call.numbers(3, "axes") or range(len(x.axes))
    builder.check_same_for_each_image(pads)
    given = {place % len(x.axes): (pads[at], pads[len(places) + at]) for at, place in enumerate(places)}
    sides = [given.get(place, (0, 0)) for place in range(len(x.axes))]
    mode, (value,) = _PAD_MODES[call.get("mode", "constant")], call.numbers(2, "value") or [0]
    if mode != "constant" and not is_known(*pads):
        raise Unsupported("its padding varies, and may crop")
    if mode == "circular" and not is_known(*x.dims[2:]):
        raise Unsupported("it may wrap a small image more than once")
    builder.needs_slower_graph |= not is_known(*pads)
    if builder.broadcasts and not is_known(*pads):
        # A convolution would absorb a padding of zeros, and then refuse to crop. The unused value 1 prevents that.
        wider = builder.pad(x, mode, [(maximum(before, 0), maximum(after, 0)) for before, after in sides], value)
        y = builder.pad(wider, mode, [(minimum(before, 0), minimum(after, 0)) for before, after in sides], 1)
    else:
        y = builder.pad(x, mode, sides, value)
    if not is_known(*pads) or min(pads) < 0:
        _note_shrinking(builder, x, y)
    return y


def _note_shrinking(builder: OnnxBuilder, x: Value, y: Value) -> None:
    builder.may_be_zero.update(new for old, new in zip(x.dims, y.dims, strict=True) if old != new and not is_known(new))


@_handles("Resize")
def _resize(builder: OnnxBuilder, call: Call) -> Value:
    builder.check_not_empty(x := call.x)
    mode, coordinates = call.get("mode", "nearest"), call.get("coordinate_transformation_mode", "half_pixel")
    is_plain = not call.get("antialias") and call.get("keep_aspect_ratio_policy", "stretch") == "stretch"
    is_plain &= coordinates in ("asymmetric", "half_pixel", "pytorch_half_pixel", "align_corners")
    if not is_plain or mode not in ("nearest", "linear") or call.opset < 11 or len(x.axes) < 3:
        raise Unsupported(_NO_KERNEL)
    places = [place % len(x.axes) for place in call.get("axes") or range(len(x.axes))]
    scales, sizes = call.numbers(2, "scales"), call.sizes(3, "sizes")
    unchanged = [1] * len(x.axes) if scales else x.dims
    wanted = list((dict(enumerate(unchanged)) | dict(zip(places, scales or sizes, strict=True))).values())
    if wanted[:2] != list(unchanged[:2]):
        raise Unsupported("it may resize the batch or the channels")
    builder.check_same_for_each_image(wanted[2:])
    factors = (*[None] * (5 - len(wanted)), *wanted[2:]) if scales else (None,) * 3
    how = Resize(mode, coordinates, call.get("nearest_mode", "round_prefer_floor"), factors, divides=True)
    y = builder.resize(x, how, None if scales else wanted[2:])
    if scales and min(scales) < 1:
        _note_shrinking(builder, x, y)
    return y


@_handles("DepthToSpace")
def _pixel_shuffle(builder: OnnxBuilder, call: Call) -> Value:
    builder.check_not_empty(call.x)
    return builder.pixel_shuffle(call.x, PixelShuffle(call.get("blocksize"), call.get("mode") == "CRD"))


# ---- Views ----


@_handles("Shape")
def _shape(builder: OnnxBuilder, call: Call) -> None:
    call.importer.shapes[call.operation.outputs[0]] = call.x.dims[call.get("start") : call.get("end")]


@_handles("Identity", "Dropout", "Cast")
def _identity(builder: OnnxBuilder, call: Call) -> Value:
    if call.get("to", TensorProto.FLOAT) != TensorProto.FLOAT or any(call.numbers(2, "training_mode") or ()):
        raise Unsupported(_NO_KERNEL)
    return call.x


@_handles("Transpose")
def _transpose(builder: OnnxBuilder, call: Call) -> Value:
    x = call.importer.operand(call.operation.inputs[0])
    if not isinstance(x, Value | Outer):
        raise Unsupported("its input is a constant")
    order = call.get("perm") or range(len(x.dims))[::-1]
    if isinstance(x, Outer):  # It leads to a convolution, as in the models that have their channels last.
        axes = dict(zip(order, image_axes(len(order)), strict=True))
        x = builder.input(x, tuple(axes[place] for place in range(len(order))))
    return x.permuted(order)


@_handles("Reshape", "Flatten", "Squeeze", "Unsqueeze")
def _reshape(builder: OnnxBuilder, call: Call) -> Value:
    dims = list((x := call.x).dims)
    if call.kind == "Reshape":
        copies = not call.get("allowzero")
        dims = [dims[place] if copies and size == 0 else size for place, size in enumerate(call.sizes(1, "shape"))]
    elif call.kind == "Flatten":
        dims = [math.prod(dims[: call.get("axis", 1)]), math.prod(dims[call.get("axis", 1) :])]
    elif call.kind == "Unsqueeze":
        dims = unsqueezed(dims, call.numbers(1, "axes"))
    else:
        dims = squeezed(dims, call.numbers(1, "axes") or range(len(dims)))
    with builder.at_every_size("it merges or splits axes"):
        return builder.reshape(x, dims)


@_handles("Slice")
def _slice(builder: OnnxBuilder, call: Call) -> Value:
    x, starts, ends = call.x, call.sizes(1, "starts"), call.sizes(2, "ends")
    if any(step != 1 for step in call.numbers(4, "steps") or ()):
        raise Unsupported("it has a step")
    builder.check_same_for_each_image([*starts, *ends])
    y = x
    for place, *bounds in zip(call.numbers(3, "axes") or range(len(starts)), starts, ends, strict=True):
        y = builder.slice(y, place, *(_bound(bound, y.dims[place]) for bound in bounds))
    _note_shrinking(builder, x, y)
    return y


def _bound(index: Size, size: Size) -> Size:
    """A bound that varies may change its sign, so it is counted from the start."""
    if is_known(index):
        return 0 if index <= -_NO_BOUND else min(index, _NO_BOUND)
    return maximum(index + size * (index < 0), 0)


@_handles("Split")
def _split(builder: OnnxBuilder, call: Call) -> list[Value]:
    x, place, count = call.x, call.get("axis", 0), len(call.operation.outputs)
    if x.axes[place] != CHANNELS:
        raise Unsupported("it splits another axis than the channels")
    return builder.split(x, place, call.numbers(1, "split") or [ceil_div(x.dims[place], count)] * count)
