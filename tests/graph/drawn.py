"""Seeded random graphs, and what they compute in float64 NumPy."""

import random
from contextlib import suppress

import numpy as np

from convtune.graph.builder import Builder
from convtune.graph.nodes import Affine, Concat, Convolution, Slice, Unsupported, Weights
from convtune.graph.values import Outer
from convtune.problem.conv import reference as convolutions
from convtune.problem.epilogue import ACTIVATIONS
from convtune.problem.memory_bound import reference as operators
from convtune.problem.memory_bound.operators import Resize, Window
from convtune.util.expressions import Formulas

WIDTH = 16  # Every convolution gives so many channels, which keeps the compiles few.
ON_A_GPU = [
    *["dense", "pointwise", "depthwise", "residual", "concat", "concat", "slice", "halves"] * 2,
    *("stem", "transposed", "norm", "scale", "activation", "spelt_out", "binary", "gate", "pool"),
]
ON_A_CPU = [*ON_A_GPU, "padded", "resize", "group_norm", "layer_norm"]


class Drawing:
    """Each step keeps the image's size, so that most values can meet any other."""

    def __init__(self, seed, steps, dtype="float32", any_size=True, most_steps=14):
        self.rng, self.numbers = random.Random(seed), np.random.default_rng(seed)
        self.builder, self.rank = Builder(dtype, any_size=any_size), self.rng.choice([1, 2, 2, 2, 2, 3])
        dims = self.rng.choice([1, 2]), WIDTH, *(self.rng.randint(2, 6) for _ in range(self.rank))
        self.values = [self.layer(Outer("first", dims), 1), self.builder.concat([Outer("second", dims)], 1)]
        for number in range(self.rng.randint(4, most_steps)):
            name = self.rng.choice(steps)
            with suppress(Unsupported), self.builder.adding(number, name):
                self.values.append(getattr(self, name)(self.recent()))
        outputs = [self.values[-1], *self.rng.choices(self.values, k=self.rng.randint(0, 3))]
        self.channels_first = [steps is ON_A_CPU and self.rng.random() < 0.3 for _ in range(2 + len(outputs))]
        self.graph = self.builder.finish(outputs, self.channels_first)

    def sizes(self, *, like_example):
        """Both inputs get the same size."""
        dims = self.rng.randint(1, 3), WIDTH, *(self.rng.choice([1, 2, 3, 5, 8]) for _ in range(self.rank))
        sizes = {name: size for known in self.builder.inputs for name, size in zip(known.variables, dims, strict=True)}
        return self.graph.example if like_example else sizes

    def inputs(self, sizes):
        shapes = (Formulas(tensor.dims)(sizes) for tensor in self.graph.inputs)
        return [np.float32(self.numbers.integers(-8, 9, shape) / 8) for shape in shapes]

    def recent(self):
        return self.values[-1 - int(self.rng.expovariate(0.7)) % len(self.values)]

    def cut(self, x, channels=WIDTH):
        while x.dims[1] < channels:
            x = self.builder.concat([x, self.recent()], 1)
        start = self.rng.choice([0, x.dims[1] - channels, self.rng.randint(0, x.dims[1] - channels)])
        return self.builder.slice(x, 1, start, start + channels)

    def per_channel(self, x, low=0.5):
        return np.float32(self.numbers.uniform(low, 1.5, x.dims[1]))

    def layer(self, x, taps, groups=1, padding=None, output_padding=None):
        shape = WIDTH, x.dims[1] // groups, *[taps] * self.rank
        weights = np.float32(self.numbers.normal(0, np.prod(shape[1:]) ** -0.5, shape))
        bias = self.rng.choice([None, np.float32(self.numbers.normal(size=WIDTH))])
        windows = [Window(taps, *[taps // 2 if padding is None else padding] * 2)] * self.rank
        return self.builder.convolution(x, Weights(shape, lambda: weights), bias, windows, groups, output_padding)

    def dense(self, x):
        return self.layer(self.cut(x), 3)

    def pointwise(self, x):
        return self.layer(self.cut(x, self.rng.choice([WIDTH, 2 * WIDTH])), 1)

    def depthwise(self, x):
        return self.layer(self.cut(x), 3, WIDTH)

    def stem(self, x):
        return self.layer(self.cut(x, 3), 3)

    def transposed(self, x):
        return self.layer(self.cut(x), 3, output_padding=[0] * self.rank)

    def padded(self, x):
        sides = [self.rng.choice([(1, 1), (2, 0), (0, 2)]) for _ in range(self.rank)]
        return self.layer(self.builder.pad(self.cut(x), "constant", sides, self.rng.choice([0, 0, 1])), 3, padding=0)

    def residual(self, x):
        terms = [self.rng.choice([self.dense, self.dense, self.pointwise, self.depthwise])(x), self.cut(self.recent())]
        return self.builder.pointwise("add", self.rng.sample(terms, 2))

    def concat(self, x):
        parts = [x, *self.rng.choices(self.values[-4:], k=self.rng.randint(1, 2))]
        return self.builder.concat([part for part in self.rng.sample(parts, len(parts)) if part.dims[1] < 80] or [x], 1)

    def slice(self, x):
        return self.cut(x, self.rng.choice([1, 8, WIDTH]))

    def halves(self, x):
        x, middle = self.cut(x), WIDTH // 2
        parts = [self.builder.slice(x, 1, 0, middle), self.builder.slice(x, 1, middle, WIDTH)]
        return self.builder.concat([*self.rng.sample(parts, 2), *self.rng.choice([[], [self.recent()]])], 1)

    def norm(self, x):
        return self.builder.batch_norm(x, *(self.per_channel(x, low) for low in (-1, 0.5, -1, -1)), 1e-5)

    def scale(self, x):
        factor = self.rng.choice([np.array(0.75), self.per_channel(x).reshape(-1, *[1] * self.rank)])
        function = self.rng.choice(["add", "sub", "mul", "div"])
        return self.builder.pointwise(function, [x, factor] if function == "div" else self.rng.sample([x, factor], 2))

    def activation(self, x):
        return self.builder.pointwise("clamp", [x], self.rng.choice([(0, np.inf), (-1, 1)]))

    def spelt_out(self, x):
        """It is silu or hardswish, or only looks like one of them."""
        pointwise, gated = self.builder.pointwise, self.rng.choice([x, x, self.recent()])
        if self.rng.random() < 0.5:
            gate = pointwise("sigmoid", [gated])
        else:
            shifted = pointwise("add", [gated, np.array(self.rng.choice([3, 3, 2.0]))])
            gate = pointwise("div", [pointwise("clamp", [shifted], (0, self.rng.choice([6, 6, 4]))), np.array(6.0)])
        product = pointwise("mul", self.rng.sample([x, gate], 2))
        self.values += self.rng.choice([[], [gate]])
        return product

    def binary(self, x):
        other = self.cut(self.recent(), self.rng.choice([1, WIDTH]))
        return self.builder.pointwise(self.rng.choice(["sub", "maximum"]), self.rng.sample([self.cut(x), other], 2))

    def gate(self, x):
        mean = self.builder.mean(self.cut(self.recent()), range(2, 2 + self.rank), keeps_dims=True)
        mean = self.builder.pointwise("sigmoid", [self.rng.choice([mean, self.layer(mean, 1)])])
        return self.builder.pointwise(self.rng.choice(["add", "mul"]), self.rng.sample([self.cut(x), mean], 2))

    def pool(self, x):
        return self.builder.pool(x, self.rng.choice(["max", "average"]), [Window(3, 1, 1)] * self.rank, rounds_up=False)

    def resize(self, x):
        small = self.builder.pool(x, "max", [Window(3, 1, 1, 2)] * self.rank, rounds_up=False)
        return self.builder.resize(small, Resize("linear", "half_pixel"), x.dims[2:])

    def group_norm(self, x):
        x = self.cut(x)
        return self.builder.group_norm(x, 2, self.per_channel(x), self.per_channel(x), 0.1)

    def layer_norm(self, x):
        x = self.cut(x)
        y = self.builder.layer_norm(x.permuted([0, *range(2, 2 + self.rank), 1]), self.per_channel(x), None, 0.1)
        return y.permuted([0, 1 + self.rank, *range(1, 1 + self.rank)])


def computed(node, inputs, sizes):
    """Returns the node's output."""
    operator, dims = node.operator, Formulas(node.output.dims)(sizes)
    match operator:
        case Concat():
            return np.concatenate(inputs, -1)
        case Slice():
            return inputs[0][..., operator.first : operator.first + dims[-1]]
        case Affine():
            return inputs[0] * operator.scale + operator.shift
        case Convolution():
            problem = operator.problem(node.inputs[0].dims, "float32").at(sizes)
            x, weights = inputs[0].reshape(problem.tensors[problem.inputs[0]]), operator.folded_weights()
            whole = tuple(map(range, problem.tensors[problem.output]))
            sums = convolutions.compute(problem.conv, problem.op, [x, weights.reshape(problem.tensors["w"])], whole)
            sums, activation = sums.reshape(dims) + operator.affine.shift + sum(inputs[1:]), operator.activation
            return ACTIVATIONS[activation.function].reference(np, sums, *activation.scalars)
    return operators.compute(operator, inputs, dims)


def outputs_of(graph, inputs, sizes):
    values = dict(zip(graph.inputs, inputs, strict=True))
    for node in graph.nodes:
        values[node.output] = computed(node, [values.get(tensor, tensor.values) for tensor in node.inputs], sizes)
    return [values[tensor] for tensor in graph.outputs]


def assert_agree(actual, expected, share):
    """An output that happens to be small may still have the errors of larger values before it."""
    for ours, theirs in zip(actual, expected, strict=True):
        largest = np.abs(theirs[np.isfinite(theirs)]).max(initial=1)
        np.testing.assert_allclose(np.float64(ours), theirs, rtol=0, atol=share * largest)
