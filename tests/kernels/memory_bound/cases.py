"""Draws operators, and tensors of any size for them."""

import math
from typing import NamedTuple

import numpy as np

from convtune.problem.epilogue import ACTIVATIONS, Activation
from convtune.problem.memory_bound import operators as ops
from convtune.problem.memory_bound.operators import FUNCTIONS, Step, Window

CHANNELS = (1, 1, 2, 3, 3, 4, 5, 7, 8, 12, 16, 17, 24, 40, 63, 64, 96, 131, 300)
SCALARS = {
    "clamp": (-0.5, 1.25),
    "leaky_relu": (0.125,),
    "elu": (1.5,),
    "hardsigmoid": (0.25, 0.5),
    "constant": (0.75,),
}
# These round the same everywhere, or damp an error, so a long chain of them stays near to the reference.
_TAME = ("add", "sub", "mul", "maximum", "minimum", "prelu", "neg", "abs", "constant", "tanh", "erf", "hardsigmoid")
_LAST = (*ACTIVATIONS, "elu", "mish")


class Case(NamedTuple):
    operator: ops.MemoryBound
    inputs: list[tuple[int, ...]]  # the dims of each
    output: tuple[int, ...]


def pick(rng, options):
    return options[rng.integers(len(options))]


def image(rng, channels, rank=None, most_floats=60_000):
    """Some images are tiny, and some have enough pixels for several tasks."""
    rank, batch = rank or pick(rng, (1, 2, 2, 3)), int(rng.integers(1, 4))
    pixels = pick(rng, (4, 100, max(most_floats // (channels * batch), 4)))
    longest = max(round(pixels ** (1 / rank)), 2)
    sizes = (int(rng.integers(longest // 2, longest + 1)) for _ in range(rank))
    return (batch, *[1] * (3 - rank), *sizes, channels)


def step(function, *operands):
    return Step(function, operands, SCALARS.get(function, ()))


# Each of these draws an operator, and returns a function that draws a case of it. All its cases share one source.


def pointwise(rng):
    count, steps = int(rng.integers(1, 4)), []
    for function in [pick(rng, _TAME) for _ in range(rng.integers(0, 4))] + [pick(rng, _LAST)] * int(rng.integers(2)):
        last = count + len(steps) - 1
        steps.append(step(function, *[last, int(rng.integers(count))][: FUNCTIONS[function][0]]))
    has_one_channel = rng.random(count) < 0.2

    def case(rng, **limits):
        output = image(rng, pick(rng, CHANNELS[2:] if has_one_channel.any() else CHANNELS), **limits)
        inputs = []
        for is_single in has_one_channel:
            kept = pick(rng, ([1, 1, 1, 1], [1, 1, 1, 1], [1, 0, 0, 0], [0, 0, 0, 0], rng.integers(2, size=4)))
            inputs.append(
                tuple(size if keeps else 1 for size, keeps in zip(output, [*kept, not is_single], strict=True))
            )
        return Case(ops.Pointwise(tuple(steps)), inputs, output)

    return case


def pooled_size(size, window, rounds_up):
    room = size + window.before + window.after - (window.taps - 1) * window.dilation - 1
    count = (room + rounds_up * (window.stride - 1)) // window.stride + 1
    return count - ((count - 1) * window.stride >= size + window.before)


def pool(rng, as_pytorch=False):
    rank, function, windows = pick(rng, (1, 2, 2, 3)), pick(rng, ("max", "average")), []
    for _ in range(rank):
        taps = pick(rng, (1, 2, 3, 3, 5, 7))
        before, after = (int(rng.integers(taps // 2 + 1)) for _ in range(2))
        dilation = 1 if as_pytorch and function == "average" else pick(rng, (1, 1, 2))
        windows.append(Window(taps, before, before if as_pytorch else after, pick(rng, (1, 1, 2, 3)), dilation))
    operator = ops.Pool(function, (*[Window()] * (3 - rank), *windows), bool(rng.integers(2)))

    def case(rng, **limits):
        batch, *sizes, channels = image(rng, pick(rng, CHANNELS), rank, **limits)
        rounds_up, outputs = int(rng.integers(2)), []
        for axis, window in enumerate(operator.windows):
            padding = 0 if as_pytorch else window.before + window.after
            sizes[axis] = max(sizes[axis], (window.taps - 1) * window.dilation + 1 - padding)
            outputs.append(pooled_size(sizes[axis], window, rounds_up))
        return Case(operator, [(batch, *sizes, channels)], (batch, *outputs, channels))

    return case


def global_average(rng):
    def case(rng, **limits):
        dims = image(rng, pick(rng, (*CHANNELS, 1100)), **limits)
        return Case(ops.GlobalAverage(), [dims], (dims[0], 1, 1, 1, dims[-1]))

    return case


PYTORCH_RESIZES = {
    ("nearest", "asymmetric", "floor"): {"mode": "nearest"},
    ("nearest", "half_pixel", "round_prefer_ceil"): {"mode": "nearest-exact"},
    ("linear", "half_pixel", "floor"): {"mode": "linear", "align_corners": False},
    ("linear", "align_corners", "floor"): {"mode": "linear", "align_corners": True},
}


def resize(rng, as_pytorch=False):
    rank, divides = pick(rng, (1, 2, 2, 3)), not as_pytorch and bool(rng.integers(2))
    words = pick(rng, list(PYTORCH_RESIZES))
    if divides:
        coordinates = pick(rng, ("asymmetric", "half_pixel", "pytorch_half_pixel", "align_corners"))
        words = words[0], coordinates, pick(rng, ("floor", "ceil", "round_prefer_floor", "round_prefer_ceil"))
    is_scaled = rng.integers(2)
    scales = [pick(rng, (2.0, 2.0, 0.5, 1.0, 1.7, 3.0, 0.6)) if is_scaled else None for _ in range(rank)]
    operator = ops.Resize(*words, (*[None] * (3 - rank), *scales), divides)

    def case(rng):
        batch, *sizes, channels = image(rng, pick(rng, CHANNELS), rank, 15_000)
        outputs = [1, 1, 1]
        for axis, scale in enumerate(scales, 3 - rank):
            sizes[axis] += bool(scale)
            other = pick(rng, (sizes[axis], 2 * sizes[axis], int(rng.integers(1, 2 * sizes[axis] + 3))))
            outputs[axis] = math.floor(sizes[axis] * scale) if scale else other
        return Case(operator, [(batch, *sizes, channels)], (batch, *outputs, channels))

    return case


def pad(rng):
    mode, value = pick(rng, ("constant", "reflect", "replicate", "circular")), pick(rng, (0, 1.5, -math.inf))

    def case(rng):
        batch, *sizes, channels = image(rng, pick(rng, CHANNELS))
        sides = [rng.integers(-(size // 3), min(size // 3, 3) + 1, 2).tolist() for size in sizes]
        outputs = [size + before + after for size, (before, after) in zip(sizes, sides, strict=True)]
        operator = ops.Pad(mode, tuple(before for before, _ in sides), value)
        return Case(operator, [(batch, *sizes, channels)], (batch, *outputs, channels))

    return case


def pixel_shuffle(rng):
    operator = ops.PixelShuffle(pick(rng, (1, 2, 2, 3)), bool(rng.integers(2)))

    def case(rng):
        factor, channels = operator.factor, pick(rng, CHANNELS)
        batch, depth, height, width, _ = dims = image(rng, channels * factor**2, 2)
        return Case(operator, [dims], (batch, depth, height * factor, width * factor, channels))

    return case


def _norm(operator, dims):
    return Case(operator, [dims, *[(1, 1, 1, 1, dims[-1])] * 2], dims)


def layer_norm(rng):
    return lambda rng: _norm(ops.LayerNorm(2**-10), image(rng, pick(rng, (*CHANNELS, 768, 1100))))


def group_norm(rng):
    function = pick(rng, ("clamp", "leaky_relu", pick(rng, list(ACTIVATIONS))))
    activation = pick(rng, (Activation(), Activation(0, 1.5, 0.25, function), Activation(0, 1.5, 0.25, function)))

    def case(rng):
        channels = pick(rng, CHANNELS)
        groups = pick(rng, (channels, pick(rng, [count for count in range(1, channels + 1) if channels % count == 0])))
        return _norm(ops.GroupNorm(groups, 2**-10, activation), image(rng, channels, most_floats=120_000))

    return case


def transpose(rng):
    operator = ops.Transpose(bool(rng.integers(2)))

    def case(rng):
        dims = image(rng, pick(rng, CHANNELS))
        return Case(operator, [dims], dims)

    return case


def values(rng, dims, has_specials=False):
    array = rng.standard_normal(dims).astype(np.float32)
    if has_specials:
        array.reshape(-1)[rng.integers(array.size, size=3)] = np.nan, np.inf, -np.inf
    return array
