"""Makes a graph from operators as a host states them. Each method raises Unsupported for a case that is not ours."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

import numpy as np

from convtune.errors import InputError
from convtune.graph.nodes import (
    BATCH,
    CHANNELS,
    SPATIAL,
    Affine,
    Concat,
    Convolution,
    Graph,
    Node,
    Slice,
    Tensor,
    Unsupported,
    Weights,
    dims_in_graph,
)
from convtune.graph.values import (
    Axes,
    Input,
    Operand,
    Outer,
    Value,
    broadcast_axes,
    constant,
    dims_of,
    image_axes,
    our_dims,
    per_channel,
)
from convtune.kernels.plan import Array
from convtune.problem.epilogue import CLAMP
from convtune.problem.memory_bound.operators import (
    GlobalAverage,
    GroupNorm,
    LayerNorm,
    Pad,
    PixelShuffle,
    Pointwise,
    Pool,
    Resize,
    Step,
    Transpose,
    Window,
)
from convtune.problem.operator import MAX_ELEMENTS, MAX_EXTENT
from convtune.util.expressions import Condition, Size, equal, is_known, maximum, minimum, variable
from convtune.util.integers import ceil_div

_LARGEST_DENOMINATOR = 1024  # A scale with a larger one may give a rounded product with a size.
_LARGEST_WINDOW = 4096  # A pooling kernel adds a window's pixels one by one, so a larger one would lose accuracy.


class Builder:
    def __init__(self, dtype: str, *, any_size: bool = True) -> None:
        """Without `any_size`, the graph is only for the example's sizes."""
        self.graph, self.inputs, self._any_size = Graph(dtype), list[Input](), any_size
        self.name, self._origins = "", list[Hashable]()

    @contextmanager
    def adding(self, origin: Hashable, name: str) -> Iterator[None]:
        """Wraps the calls that add one of the host's nodes. If any is refused, the graph is put back as it was."""
        lists: list[list[Any]] = [self.graph.nodes, self.graph.inputs, self.graph.conditions, self.inputs]
        lengths, example = list(map(len, lists)), dict(self.graph.example)
        self.name, self._origins = name, [origin]
        try:
            yield
        except InputError as error:
            for items, length in zip(lists, lengths, strict=True):
                del items[length:]
            self.graph.example = example
            raise Unsupported(str(error)) from None

    def finish(self, outputs: Sequence[Value], channels_first: Sequence[bool]) -> Graph:
        """Returns the graph, with the copies that its inputs and outputs need.

        `channels_first` has a flag for each input, and then for each output: true if the host stores it that way.
        """
        graph, self.name, self._origins = self.graph, "", []
        for place, (tensor, is_first) in enumerate(zip(graph.inputs, channels_first, strict=False)):
            if is_first:
                graph.inputs[place] = Tensor(tensor.dims)
                graph.nodes.insert(0, Node(Transpose(to_channels_last=True), [graph.inputs[place]], tensor))
        computed = {node.output for node in graph.nodes if not isinstance(node.operator, Slice)}
        for (tensor, _), is_first in zip(outputs, channels_first[len(graph.inputs) :], strict=True):
            if is_first or tensor not in computed or tensor in graph.outputs:
                copy = Transpose(to_channels_last=False) if is_first else Pointwise()
                graph.outputs.append(self.add_node(copy, [tensor], tensor.dims))
            else:
                graph.outputs.append(tensor)
        return graph

    # ---- Sizes ----

    def size(self, name: str, example: int) -> Size:
        """Returns a variable for a size that the host gives at run time, or its value in a graph for one size."""
        self.graph.example[name] = example
        if self._any_size:
            return variable(name)
        self.require(equal(variable(name), example), f"{name} must be {example}")
        return example

    def require(self, holds: Size, message: str) -> None:
        """Refuses the operator unless this holds for the example. It is checked again at each other size."""
        if not (holds if is_known(holds) else self.graph.in_example([holds])[0]):
            raise Unsupported(message)
        if not is_known(holds):
            self.graph.conditions.append(Condition(holds, message))

    def same_size(self, first: Size, second: Size, what: str) -> Size:
        """Requires two sizes to be equal. It returns the one that is a plain number, if either is."""
        self.require(equal(first, second), f"the {what} of {self.name or 'an operator'} must have the same size")
        return second if is_known(second) else first

    def _bounds(self, start: Size, stop: Size, size: Size) -> tuple[Size, Size]:
        """Returns a slice's bounds, counted from the start of the axis.

        A bound is not clamped if it could leave the axis only for an empty slice, which is refused anyway. That keeps
        the formula simple enough to cancel against a later padding.
        """
        start = maximum(size + start, 0) if self._is_negative(start) else start
        if self._is_negative(stop):
            return start, size + stop
        return start, size if is_known(stop) and stop >= MAX_EXTENT else minimum(stop, size)

    def _is_negative(self, bound: Size) -> bool:
        is_negative = self.graph.in_example([bound])[0] < 0
        self.require(bound < 0 if is_negative else bound >= 0, "a slice's bound must keep its sign")
        return is_negative

    # ---- Tensors ----

    def tensor_of(self, operand: Operand, axes: Axes, *, has_batch: bool = True) -> Tensor:
        """Returns the graph's tensor for an operand. `axes` says how the operator reads the host's axes."""
        if isinstance(operand, np.ndarray):
            return constant(operand, axes)
        axes = axes[len(axes) - len(operand.dims) :]
        if isinstance(operand, Outer):
            return self.input_tensor(operand, axes, has_batch)
        if not operand.fits(axes):
            raise Unsupported("it takes another axis for the channels than the operator before it")
        return operand.tensor

    def input_tensor(self, outer: Outer, axes: Axes, has_batch: bool) -> Tensor:
        """Makes a host's tensor an input of the graph, with a variable for each size that may change.

        The channels are fixed. So is any axis of size 1 except the batch, since an operator may broadcast it.
        """
        for known, tensor in zip(self.inputs, self.graph.inputs, strict=True):
            if (known.key, known.axes) == (outer.key, axes):
                return tensor
        names, dims = tuple(f"input{len(self.inputs)}_axis{place}" for place in range(len(axes))), list[Size]()
        for name, axis, example in zip(names, axes, outer.dims, strict=True):
            size = self.size(name, example)
            if axis == CHANNELS or (example == 1 and not (axis == BATCH and has_batch)):
                self.require(equal(size, example), f"axis {len(dims)} of input {len(self.inputs)} must be {example}")
                size = example
            dims.append(size)
        self.inputs.append(Input(outer.key, axes, names))
        self.graph.inputs.append(self.new_tensor(our_dims(dims, axes)))
        return self.graph.inputs[-1]

    def _image(self, operand: Operand, rank: int | None = None) -> tuple[Tensor, Axes]:
        """`rank` is the number of spatial axes that the operator expects."""
        axes = image_axes(len(dims_of(operand)))
        if isinstance(operand, np.ndarray) or rank not in (None, len(axes) - 2):
            raise Unsupported("its input is a constant, or has no batch axis")
        return self.tensor_of(operand, axes), axes

    def new_tensor(self, dims: Sequence[Size]) -> Tensor:
        """Returns a tensor, and requires its size to be one that the kernels can take."""
        where = f"a tensor of {self.name or 'the model'}"
        for size in dims:
            self.require(size >= 1, f"the input is too small, so that {where} would be empty")
            self.require(size <= MAX_EXTENT, f"{where} would have an axis longer than 2^30")
        self.require(math.prod(dims) <= MAX_ELEMENTS, f"{where} would have over 2^40 elements")
        return Tensor(tuple(dims))

    def add_node(self, operator: Any, inputs: list[Tensor], dims: Sequence[Size]) -> Tensor:
        is_checked = any(tensor.dims == tuple(dims) and tensor.values is None for tensor in inputs)
        output = Tensor(tuple(dims)) if is_checked else self.new_tensor(dims)
        self.graph.nodes.append(Node(operator, inputs, output, self.name, list(self._origins)))
        return output

    # ---- Operators ----

    def convolution(
        self,
        x: Operand,
        weights: Weights,
        bias: Array | None,
        windows: Sequence[Window],
        groups: int = 1,
        output_padding: Sequence[int] | None = None,
    ) -> Value:
        tensor, axes = self._image(x, len(windows))
        if len(windows) == 1:
            windows, output_padding = (Window(), *windows), output_padding and (0, *output_padding)
        extra = None if output_padding is None else tuple(output_padding)
        return Value.of(self._convolved(tensor, Convolution(weights, tuple(windows), groups, extra), bias), axes)

    def linear(self, x: Operand, weights: Weights, bias: Array | None) -> Value:
        """Multiplies the last axis, which must be the channels, by weights of shape (out, in)."""
        if not isinstance(x, Value) or not x.axes or not _is_channels(x, -1):
            raise Unsupported("it does not act on a convolution's channels")
        windows = (Window(),) * (2 if x.tensor.dims[1] == 1 else 3)
        return Value.of(self._convolved(x.tensor, Convolution(weights, windows), bias), (*x.axes[:-1], CHANNELS))

    def _convolved(self, x: Tensor, layer: Convolution, bias: Array | None) -> Tensor:
        if bias is not None:
            self.require(bias.shape == (layer.channels,), "its bias is not one for each channel")
            layer.affine = Affine(shift=bias.astype(np.float64))
        problem = layer.problem(x.dims, self.graph.dtype)
        if problem.tensors[problem.inputs[0]][-1] != x.channels:
            raise Unsupported("its weights do not fit its input's channels")
        for condition in problem.shape.conditions():
            self.require(condition.holds, f"in {self.name or 'a convolution'}, {condition.message}")
        return self.add_node(layer, [x], dims_in_graph(problem, problem.output))

    def pointwise(self, function: str, operands: Sequence[Operand], scalars: Sequence[float] = ()) -> Value:
        axes, batches = broadcast_axes(operands), list[int]()
        for operand in operands:
            dims = dict(zip(reversed(axes), reversed(dims_of(operand)), strict=False))
            batches += self.graph.in_example([dims.get(BATCH, 1)])
        # An operand with a smaller batch than another's is broadcast, so its batch is fixed at 1.
        tensors = [
            self.tensor_of(operand, axes, has_batch=batch == max(batches))
            for operand, batch in zip(operands, batches, strict=True)
        ]
        dims = dict.fromkeys(range(5), 1)
        for axis, size in ((axis, size) for tensor in tensors for axis, size in enumerate(tensor.dims) if size != 1):
            dims[axis] = size if dims[axis] == 1 else self.same_size(dims[axis], size, "operands")
        step = Step(function, tuple(range(len(tensors))), tuple(map(float, scalars)))
        return Value.of(self.add_node(Pointwise((step,)), tensors, list(dims.values())), axes)

    def clamp(self, x: Operand, low: Any, high: Any) -> Value:
        """Either bound may be None."""
        bounds = -math.inf if low is None else low, math.inf if high is None else high
        if not (all(isinstance(bound, int | float) for bound in bounds) and bounds[0] <= bounds[1]):
            raise Unsupported("its bounds are not two numbers in order")
        return self.pointwise(CLAMP, [x], bounds)

    def batch_norm(self, x: Operand, mean: Array, variance: Array, weight: Any, bias: Any, epsilon: float) -> Value:
        """The weight and the bias may be None."""
        tensor, axes = self._image(x)
        self.require(mean.shape == variance.shape == (tensor.channels,), "its statistics are not one for each channel")
        gamma, beta = (values.astype(np.float64) for values in _weight_and_bias(tensor, weight, bias))
        with np.errstate(all="ignore"):
            scale = gamma / np.sqrt(variance.astype(np.float64) + epsilon)
            affine = Affine(scale, beta - mean * scale, beta, abs(gamma))
        return Value.of(self.add_node(affine, [tensor], tensor.dims), axes)

    def layer_norm(self, x: Operand, weight: Any, bias: Any, epsilon: float) -> Value:
        """Normalises the last axis, which must be the channels."""
        if not isinstance(x, Value) or not x.axes or not _is_channels(x, -1):
            raise Unsupported("it does not act on a convolution's channels")
        inputs = [x.tensor, *map(per_channel, _weight_and_bias(x.tensor, weight, bias))]
        return x._replace(tensor=self.add_node(LayerNorm(epsilon), inputs, x.tensor.dims))

    def group_norm(self, x: Operand, groups: int | None, weight: Any, bias: Any, epsilon: float) -> Value:
        """If `groups` is None, this is an instance norm."""
        tensor, axes = self._image(x)
        self.require(tensor.channels % (groups or 1) == 0, "its groups do not divide the channels")
        inputs = [tensor, *map(per_channel, _weight_and_bias(tensor, weight, bias))]
        return Value.of(self.add_node(GroupNorm(groups or tensor.channels, epsilon), inputs, tensor.dims), axes)

    def pool(
        self,
        x: Operand,
        function: str,
        windows: Sequence[Window],
        *,
        rounds_up: bool,
        counts_padding: bool = False,
        overhangs: bool = False,
    ) -> Value:
        """With `overhangs`, an image that falls short of the window by less than a stride still gives one pixel."""
        tensor, axes = self._image(x, len(windows))
        windows, sizes = (*[Window()] * (3 - len(windows)), *windows), []
        if math.prod(window.taps for window in windows) > _LARGEST_WINDOW:
            raise Unsupported(f"its window has over {_LARGEST_WINDOW} pixels")
        for size, window in zip(tensor.dims[1:], windows, strict=False):
            (_, before, after, stride, dilation), span = window, window.span
            if not (0 <= before < span and 0 <= after < span and stride > 0 and dilation > 0):
                raise Unsupported("a window could lie wholly in the padding")
            self.require(size >= dilation, "the input is too small, so that a dilated window could miss it")
            room = size + before + after - span
            if overhangs and 1 + before + after < span:
                self.require(room > -stride, f"the input is too small for the window of {self.name or 'a pool'}")
                room = maximum(room, 0)
            self.require(room >= 0, f"the input is too small for the window of {self.name or 'a pooling layer'}")
            # A window that is rounded up must still start within the input.
            steps = minimum(ceil_div(room, stride), (size + before - 1) // stride) if rounds_up else room // stride
            sizes.append(steps + 1)
        return Value.of(self.add_node(Pool(function, windows, counts_padding), [tensor], _resized(tensor, sizes)), axes)

    def mean(self, x: Operand, over: Sequence[int], *, keeps_dims: bool) -> Value:
        """Takes the mean over some of the host's axes, which must be those of the image."""
        if not isinstance(x, Value):
            x = Value.of(*self._image(x))
        self.require(len(x.axes) > 0, "its input is a scalar")
        over = [place % len(x.axes) for place in over]
        if {x.axes[place] for place in over} - {None} != set(x.axes) & set(SPATIAL):
            raise Unsupported("it is not a mean over whole images")
        tensor = self.add_node(GlobalAverage(), [x.tensor], _resized(x.tensor, (1, 1, 1)))
        return Value.of(tensor, tuple(axis for place, axis in enumerate(x.axes) if keeps_dims or place not in over))

    def concat(self, operands: Sequence[Operand], place: int) -> Value:
        axes = broadcast_axes(operands)
        if any(len(dims_of(operand)) != len(axes) for operand in operands) or axes[place] != CHANNELS:
            raise Unsupported("it joins another axis than the channels")
        tensors = [self.tensor_of(operand, axes) for operand in operands]
        self.require(any(tensor.values is None for tensor in tensors), "its inputs are all constants")
        *dims, _ = tensors[0].dims
        for tensor in tensors[1:]:
            dims = [self.same_size(own, other, "inputs") for own, other in zip(dims, tensor.dims, strict=False)]
        return Value.of(self.add_node(Concat(), tensors, (*dims, sum(tensor.channels for tensor in tensors))), axes)

    def slice(self, x: Operand, place: int, start: Size, stop: Size) -> Value:
        if not isinstance(x, Value):
            raise Unsupported("its input is not ours")
        axis, size, dims = x.axes[place], x.dims[place], list(x.tensor.dims)
        start, stop = self._bounds(start, stop, size)
        if (start, stop) == (0, size):
            return x
        if axis in (None, BATCH) or (axis == CHANNELS and not is_known(start, stop)):
            raise Unsupported("it cuts the batch, or a varying number of channels")
        assert axis is not None
        dims[axis] = stop - start
        crop = Pad("constant", tuple(-start if spatial == axis else 0 for spatial in SPATIAL))
        return Value.of(self.add_node(Slice(start) if axis == CHANNELS else crop, [x.tensor], dims), x.axes)

    def split(self, x: Value, place: int, sizes: Sequence[int]) -> list[Value]:
        """Cuts an axis into parts of these sizes. The last part is smaller if the axis ends before it does."""
        bounds = itertools.pairwise(itertools.accumulate(sizes, initial=0))
        return [self.slice(x, place, start, stop) for start, stop in bounds]

    def reshape(self, x: Operand, dims: Sequence[Size]) -> Value:
        """A reshape may only add and remove axes of size 1. One of the `dims` may be -1."""
        if not isinstance(x, Value):
            raise Unsupported("its input is not ours")
        left, axes = [axis for axis in x.axes if axis is not None], list[int | None]()
        for place, size in enumerate(dims):
            # If the later sizes need all the axes that are left, this one must be 1 at run time.
            wanted_later = sum(later != 1 for later in dims[place + 1 :])
            axes.append(axis := left.pop(0) if size != 1 and len(left) > wanted_later else None)
            if size != -1:
                self.require(equal(size, 1 if axis is None else x.tensor.dims[axis]), "it merges or splits axes")
        if left:
            raise Unsupported("it merges or splits axes")
        return Value(x.tensor, tuple(axes))

    def pad(self, x: Operand, mode: str, sides: Sequence[tuple[Size, Size]], value: float = 0) -> Value:
        """`sides` has the padding before and after each of the host's last axes."""
        if not isinstance(x, Value) or x.fits(image_axes(len(x.axes))):
            x = Value(*self._image(x))
        dims, before = list(x.tensor.dims), dict.fromkeys(SPATIAL, 0)
        for axis, (first, last) in zip(x.axes[len(x.axes) - len(sides) :], sides, strict=True):
            if (first, last) == (0, 0):
                continue
            if axis is None or axis not in SPATIAL:
                raise Unsupported("it pads the batch or the channels")
            widest = {"reflect": dims[axis] - 1, "circular": dims[axis]}.get(mode, MAX_EXTENT)
            for side in first, last:
                self.require(side >= (-dims[axis] if mode == "constant" else 0), "its padding crops too much")
                self.require(side <= widest, f"the input is too small for the padding of {self.name or 'a layer'}")
            self.require(dims[axis] + minimum(first, 0) + minimum(last, 0) >= 1, "its padding crops everything")
            dims[axis], before[axis] = dims[axis] + first + last, first
        return Value.of(self.add_node(Pad(mode, tuple(before.values()), value), [x.tensor], dims), x.axes)

    def resize(self, x: Operand, how: Resize, sizes: Sequence[Size] | None) -> Value:
        """`sizes` are those of the result's spatial axes. If it is None, they follow from the scales."""
        tensor, axes = self._image(x, len(sizes) if sizes else None)
        if sizes is None:
            scales = [Fraction(scale or 1) for scale in how.scales]
            if max(scale.denominator for scale in scales) > _LARGEST_DENOMINATOR:
                raise Unsupported("the size of its result depends on how its scale rounds")
            pairs = zip(tensor.dims[1:], scales, strict=False)
            sizes = [size * scale.numerator // scale.denominator for size, scale in pairs]
        return Value.of(self.add_node(how, [tensor], _resized(tensor, [*[1] * (3 - len(sizes)), *sizes])), axes)

    def pixel_shuffle(self, x: Operand, how: PixelShuffle) -> Value:
        tensor, axes = self._image(x, 2)
        batch, depth, height, width, channels = tensor.dims
        self.require(how.factor > 0 and channels % how.factor**2 == 0, "its factor does not divide the channels")
        dims = batch, depth, height * how.factor, width * how.factor, channels // how.factor**2
        return Value.of(self.add_node(how, [tensor], dims), axes)


def _is_channels(x: Value, place: int) -> bool:
    return x.axes[place] == CHANNELS or (x.axes[place] is None and x.tensor.channels == 1)


def _resized(tensor: Tensor, sizes: Sequence[Size]) -> tuple[Size, ...]:
    return tensor.dims[BATCH], *sizes, tensor.channels


def _weight_and_bias(x: Tensor, weight: Array | None, bias: Array | None) -> tuple[Array, Array]:
    if any(values is not None and values.shape != (x.channels,) for values in (weight, bias)):
        raise Unsupported("its weight or its bias is not one for each channel")
    ones = np.ones(x.channels, np.float32)
    return ones if weight is None else weight, ones * 0 if bias is None else bias
