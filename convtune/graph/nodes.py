"""A graph: nodes in the order in which they run, each of which makes one tensor."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from convtune.errors import InputError
from convtune.kernels.plan import Array
from convtune.problem import Axis, Conv, Problem
from convtune.problem.dtypes import DTYPE
from convtune.problem.epilogue import Activation, Epilogue
from convtune.problem.expansion.shape import Expansion
from convtune.problem.memory_bound.operators import MemoryBound, Window
from convtune.util.expressions import Condition, Formulas, Size

BATCH, DEPTH, HEIGHT, WIDTH, CHANNELS = range(5)  # the axes of every tensor, from the outermost in memory
SPATIAL = DEPTH, HEIGHT, WIDTH
CHANNELS_FIRST, CHANNELS_LAST = (BATCH, CHANNELS, *SPATIAL), (BATCH, *SPATIAL, CHANNELS)


class Unsupported(InputError):
    """An operator is left to the host. The message says why."""


@dataclass(eq=False)
class Tensor:
    dims: tuple[Size, ...]
    values: Array | None = None  # Only a constant has them.

    @property
    def channels(self) -> int:
        return self.dims[CHANNELS]

    @property
    def elements(self) -> Size:
        return math.prod(self.dims)


@dataclass(eq=False)
class Weights:
    """A convolution's weights, with PyTorch's axes. They stay with the host, which may keep them on a GPU."""

    shape: tuple[int, ...]
    read: Callable[[], Array]  # returns them as float32


class Affine(NamedTuple):
    """x * scale + shift, in float64, with a number for each channel or one for all."""

    scale: Any = 1.0
    shift: Any = 0.0
    # A batch norm also tells the mean and deviation of its result. They show whether folding it loses accuracy.
    mean: Any = 0.0
    deviation: Any = math.inf

    def then(self, other: "Affine") -> "Affine":
        scale, shift = self.scale * other.scale, self.shift * other.scale + other.shift
        if isinstance(other.deviation, np.ndarray):
            return Affine(scale, shift, other.mean, other.deviation)
        return Affine(scale, shift, self.mean * other.scale + other.shift, self.deviation * abs(other.scale))


@dataclass(eq=False)
class Convolution:
    """activation(convolution(x, weights * scale) + bias + residual), where the residual is the node's second input."""

    weights: Weights
    windows: tuple[Window, ...]  # in height and width, or in depth too
    groups: int = 1
    output_padding: tuple[int, ...] | None = None  # Only a transposed layer has one.
    affine: Affine = field(default_factory=Affine)  # the scale and the bias
    activation: Activation = field(default_factory=Activation)
    expansion: "Convolution | None" = None  # A depthwise layer may compute the pointwise one before it.

    @property
    def is_transposed(self) -> bool:
        return self.output_padding is not None

    def problem(self, input_dims: Sequence[Size], dtype: str, *, residual: bool = False) -> Problem:
        sizes = input_dims[-1 - len(self.windows) : CHANNELS]
        axes = [Axis(size, *window) for size, window in zip(sizes, self.windows, strict=True)]
        k, c = self.weights.shape[0], self.weights.shape[1] * self.groups
        if self.output_padding is not None:
            axes = list(map(Axis.transposed, axes, self.output_padding))
        op, epilogue = "dgrad" if self.is_transposed else "fprop", Epilogue(residual, self.activation.function).text
        conv = Conv(input_dims[BATCH], c, k, tuple(axes), self.groups)
        if self.expansion:
            conv, op = Expansion.before(conv, input_dims[CHANNELS], self.expansion.activation), "expand_depthwise"
        return Problem(conv, op, dtype, epilogue=epilogue, prepared=True)

    @property
    def identity(self) -> Hashable:
        """Layers with equal identities can share prepared weights. The same weights may be scaled or read otherwise."""
        reading = self.is_transposed, self.groups, *((window.stride, window.dilation) for window in self.windows)
        before = self.expansion and (self.expansion.identity, np.float32(self.expansion.affine.shift).tobytes())
        return self.weights, np.float32(self.affine.scale).tobytes(), reading, before

    @property
    def channels(self) -> int:
        """The number of channels in the output."""
        return self.weights.shape[1] * self.groups if self.is_transposed else self.weights.shape[0]

    def norms(self) -> Array:
        """Returns the 2-norm of each output channel's weights, before they are scaled."""
        weights = self.weights.read()
        if self.is_transposed:  # (groups, in / groups, out / groups, taps)
            weights = weights.reshape(self.groups, len(weights) // self.groups, weights.shape[1], -1).swapaxes(1, 2)
        rows = weights.reshape(self.channels, -1)
        with np.errstate(over="ignore"):
            return np.sqrt(np.einsum("ij,ij->i", rows, rows)).astype(np.float64)

    def bias(self) -> Array | None:
        return np.broadcast_to(self.affine.shift, self.channels) if np.any(self.affine.shift != 0) else None

    def folded_weights(self) -> Array:
        """Returns the scaled weights in float32, as a new array with the channels last."""
        weights = np.moveaxis(self.weights.read(), 1, -1)
        scale = np.broadcast_to(np.float32(self.affine.scale), self.channels)[:, None]
        if self.is_transposed:
            scale = np.repeat(scale.reshape(self.groups, -1), len(weights) // self.groups, 0)
        with np.errstate(all="ignore"):
            folded = np.multiply(weights, np.expand_dims(scale, tuple(range(1, weights.ndim - 1))), order="C")
        if not (first := self.expansion):
            return folded
        parts = first.folded_weights(), np.broadcast_to(np.float32(first.affine.shift), self.channels), folded
        return np.hstack([part.reshape(self.channels, -1) for part in parts])


@dataclass(frozen=True)
class Concat:
    """Joins its inputs' channels."""


@dataclass(frozen=True)
class Slice:
    first: int  # The output says how many channels follow this one.


@dataclass(eq=False)
class Node:
    operator: Convolution | Affine | Concat | Slice | MemoryBound
    inputs: list[Tensor]
    output: Tensor
    name: str = ""  # of the layer, as the user knows it
    origins: list[Hashable] = field(default_factory=list)  # the host's nodes that it stands for
    notes: list[str] = field(default_factory=list)  # why a fusion did not apply


@dataclass(eq=False)
class Graph:
    dtype: str  # This is the type in which convolutions multiply, so it may be tf32.
    nodes: list[Node] = field(default_factory=list)
    inputs: list[Tensor] = field(default_factory=list)
    outputs: list[Tensor] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    example: dict[str, int] = field(default_factory=dict)  # a typical value for each variable

    @property
    def storage(self) -> str:
        return DTYPE[self.dtype].storage

    def in_example(self, sizes: Iterable[Size]) -> Sequence[int]:
        return Formulas(sizes)(self.example)

    def convolutions(self) -> list[Node]:
        return [node for node in self.nodes if isinstance(node.operator, Convolution)]

    @property
    def layer_count(self) -> int:
        return sum(1 + bool(node.operator.expansion) for node in self.nodes if isinstance(node.operator, Convolution))

    def problem_of(self, node: Node) -> Problem:
        assert isinstance(node.operator, Convolution)
        return node.operator.problem(node.inputs[0].dims, self.dtype, residual=len(node.inputs) > 1)

    def typical_problem(self, node: Node) -> Problem:
        """Returns a convolution's problem at the example's size."""
        return self.problem_of(node).at(self.example)


def dims_in_graph(problem: Problem, name: str) -> tuple[Size, ...]:
    """Returns the dims of one of a problem's tensors, with a 1 for each axis that its images lack."""
    batch, *image = problem.tensors[name]
    return batch, *[1] * (4 - len(image)), *image


def graph_of_layers(problem: Problem, weights: Array, count: int) -> Graph:
    """Returns a graph for a benchmark, which computes a prepared problem `count` times and outputs the last result."""
    conv, activation = problem.conv, Activation(function=problem.fused.function)
    extra = tuple(axis.size + axis.before + axis.after - axis.reach(axis.out) for axis in conv.axes)
    windows = tuple(Window(*axis[1:]) for axis in conv.axes)
    given = Weights(weights.shape, lambda: weights), windows, conv.groups, extra if problem.op == "dgrad" else None

    def tensor(name: str) -> Tensor:
        return Tensor(dims_in_graph(problem, name))

    inputs = [tensor(name) for name in (problem.inputs[0], "residual") if name in problem.tensors]
    nodes = [Node(Convolution(*given, activation=activation), inputs, tensor(problem.output)) for _ in range(count)]
    return Graph(problem.dtype, nodes, inputs, [nodes[-1].output])
