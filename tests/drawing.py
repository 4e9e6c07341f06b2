"""Seeded random problems and configs, for the property tests and for longer sweeps."""

from dataclasses import replace

import numpy as np

from convtune.devices import find_card
from convtune.errors import IllegalConfig, InputError
from convtune.kernels.candidates import list_candidates
from convtune.kernels.family import PDL
from convtune.kernels.space import shipped_space
from convtune.problem import CONV_OPS, Axis, Conv, Mean, Problem, Variant
from convtune.problem.dtypes import DTYPES
from convtune.problem.epilogue import CLAMP, FUNCTIONS, Epilogue
from convtune.problem.expansion.shape import ACTIVATIONS, Expansion


def pick(rng, *choices):
    return choices[rng.integers(len(choices))]


def draw_axis(rng, longest=18):
    taps = pick(rng, 1, 1, 2, 3, 3, 3, 4, 5, 7) if longest > 8 else pick(rng, 1, 2, 3, 3)
    before = pick(rng, 0, 0, taps // 2, taps // 2, int(rng.integers(taps + 2)))
    after = pick(rng, before, before, int(rng.integers(-1, taps + 2)))
    size = int(rng.integers(1, longest + 1))
    return Axis(size, taps, before, after, pick(rng, 1, 1, 1, 2, 2, 3, 4), pick(rng, 1, 1, 1, 2, 3))


def draw_axes(rng):
    """Of any rank. One in six is a plain 1x1, which has paths of its own."""
    rank = pick(rng, 1, 2, 2, 3)
    axes = [draw_axis(rng, longest={1: 150, 2: 18, 3: 8}[rank]) for _ in range(rank)]
    if rng.random() < 1 / 6:
        return [Axis(axis.size + axis.size % 2, 1) for axis in axes]
    if rank == 1 and rng.random() < 0.25:
        return [axes[0]._replace(taps=pick(rng, 16, 31, 39, 41, 127)).padded_same()]
    return axes


def draw_conv(rng, kernel):
    if "depthwise" in kernel or "planar" in kernel:
        groups, group_c = pick(rng, 1, 3, 4, 8, 12, 24, 40, 72), 1
        group_k = pick(rng, 1, 1, 1, 1, 2, 3, 4, 16)
    elif "winograd" in kernel:
        rank, longest = pick(rng, (2, 18), (2, 18), (3, 8))
        axes = [draw_axis(rng, longest)._replace(taps=3, stride=1, dilation=1) for _ in range(rank)]
        return Conv(int(rng.integers(1, 4)), pick(rng, 16, 48, 50, 64), k=pick(rng, 21, 48, 53, 80), axes=axes)
    elif kernel == "halo":
        groups, group_c = pick(rng, (1, 1), (1, 3), (1, 5), (8, 2), (6, 4), (3, 8), (2, 16), (1, 24), (1, 64))
        group_k = pick(rng, 8, 16, 24, 64) if groups == 1 else group_c * pick(rng, 1, 1, 2, 3)
    elif kernel == "wgmma":
        groups, group_c, group_k = 1, *(pick(rng, 8, 24, 64, 64, 72, 128, 200) for _ in "ck")
    else:
        groups = pick(rng, 1, 1, 1, 2, 3, 8)
        group_c, group_k = (pick(rng, 1, 2, 3, 4, 6, 8, 16, 20, 32, 45, 64, 72) for _ in "ck")
    return Conv(int(rng.integers(1, 4)), groups * group_c, k=groups * group_k, groups=groups, axes=draw_axes(rng))


def draw_expansion(rng):
    channels, axes = pick(rng, 2, 8, 12, 24, 40, 72), draw_axes(rng)[-2:]
    depthwise = Conv(int(rng.integers(1, 4)), channels, k=channels, groups=channels, axes=axes)
    return Expansion.before(depthwise, pick(rng, 1, 3, 16, 20, 72), pick(rng, *ACTIVATIONS))


def draw_mean(rng):
    dims = tuple(pick(rng, 1, 2, 3, 7, 8, 16, 25) for _ in range(rng.integers(1, 5)))
    return Mean(dims, tuple(axis for axis in range(len(dims)) if rng.random() < 0.5))


def draw_variant(rng, op):
    epilogue = Epilogue(residual=rng.random() < 0.5, function=pick(rng, *[CLAMP] * 4, *FUNCTIONS)).text
    variant = Variant(pick(rng, None, "nchw"), epilogue, pick(rng, None, "float32"), pick(rng, None, None, True))
    return variant.for_op(op).to_fields()


def card_for(kernel, seed, cards):
    """In turn, of those that the family runs on."""
    archs = {"wgmma": [90], "halo": range(80, 200)}.get(kernel, range(200))
    able = [name for name in cards if find_card(name).arch in archs]
    return able[seed % len(able)]


def dtypes_of(kernel):
    return ("float32",) if kernel.startswith("cpu") else DTYPES


def draw(seed, kernel, device, dtypes, pdl=0):
    """A problem that the family serves, and any one of its legal configs."""
    rng = np.random.default_rng([seed, *kernel.encode()])
    without_wgrad = ("halo", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col")
    ops = {**dict.fromkeys(without_wgrad, CONV_OPS[:2]), "cpu_wgrad": ("wgrad",)}.get(kernel, CONV_OPS)
    while True:
        try:
            if "mean" in kernel:
                problem = Problem(draw_mean(rng), "mean_grad", pick(rng, *dtypes))
            elif kernel == "cpu_expansion":
                op = "expand_depthwise"
                problem = Problem(draw_expansion(rng), op, pick(rng, *dtypes), **draw_variant(rng, op))
            else:
                op = ops[seed % len(ops)]
                problem = Problem(draw_conv(rng, kernel), op, pick(rng, *dtypes), **draw_variant(rng, op))
            spaces = {kernel: {**shipped_space(kernel), PDL: (pdl,)}}
            group = pick(rng, *list_candidates(problem, device, spaces, prune=rng.random() < 0.6))
        except (IllegalConfig, InputError):
            continue
        return problem, group.config(rng.integers(len(group)))


def at_other_sizes(problem, seed, count):
    """The same layer with other batches, image sizes and paddings. The first few are tiny."""
    rng, conv, found = np.random.default_rng(seed), problem.conv, []
    while len(found) < count:
        longest = 2 if len(found) < 2 else {1: 300, 2: 40, 3: 10}[conv.rank]
        axes = []
        for axis in conv.axes[-conv.rank :]:
            before, after = (int(rng.integers(low, axis.span + 2)) for low in (0, -1))
            sides = pick(rng, (axis.before, axis.after), (before, before), (before, after))
            size = int(rng.integers(1, longest + 1)) + max(axis.span - 1 - sum(sides), 0)
            axes.append(Axis(size, axis.taps, *sides, axis.stride, axis.dilation))
        other = replace(problem, shape=replace(conv, n=int(rng.integers(1, 4)), axes=axes))
        if other.at_any_size() == problem.at_any_size():
            found.append(other)
    return found
