import numpy as np
import pytest

from convtune.commands.explain import backward_data, backward_filter
from convtune.devices import find_card
from convtune.problem import CONV_OPS, Problem, parse_shape, reference
from convtune.problem.regions import pieces, slices
from tests import answers
from tests.drawing import draw

SHAPES = [
    str(draw(seed, kernel, find_card("a100"), ["float16"])[0].shape)
    for seed in range(12)
    for kernel in ("simt", "depthwise")
]


def nhwc(array):
    return np.moveaxis(array, 1, -1)


@pytest.mark.parametrize("text", SHAPES)
def test_any_region_is_that_part_of_the_definition(text):
    conv, x, w, dy = answers.operands(text)
    tensors, rng = {"x": nhwc(x), "w": nhwc(w), "y": nhwc(dy)}, np.random.default_rng(0)
    wholes = answers.fprop(conv, x, w), answers.dgrad(conv, dy, w), answers.wgrad(conv, x, dy)
    for op, whole in zip(CONV_OPS, map(nhwc, wholes), strict=True):
        for _ in range(4):
            region = tuple(range(*sorted(rng.choice(size + 1, 2, replace=False))) for size in whole.shape)
            answers.assert_equal(reference.compute(Problem(conv, op), tensors, region), whole[slices(region)])


def test_pieces_cover_a_region_once():
    counts = np.zeros((3, 5, 7))
    for piece in pieces((range(3), range(5), range(7)), limit=16):
        counts[slices(piece)] += 1
        assert counts[slices(piece)].size <= 16
    assert (counts == 1).all()


def run_equivalent(form, x, w):
    """Pads or crops by hand, since an equivalent's top and left pads may be negative."""
    rows, cols = form.axes
    for axis, along in enumerate(form.axes, 2):
        x = np.pad(x, [(max(along.before, 0), max(along.after, 0)) if i == axis else (0, 0) for i in range(4)])
        x = x.take(range(max(-along.before, 0), x.shape[axis] + min(along.after, 0)), axis)
    options = f"stride={rows.stride},{cols.stride}:dilation={rows.dilation},{cols.dilation}"
    sizes = ":".join("x".join(map(str, each.shape)) for each in (x, w))
    return answers.fprop(parse_shape(f"{sizes}:{options}:groups={form.groups}"), x, w)


@pytest.mark.parametrize(
    "text", ["2x6x9x14:4x3x2x5:pad=0,1,2,3:stride=2,3:dilation=3,1:groups=2", "1x2x6x7:3x2x3x3:pad=4:stride=3"]
)
def test_the_equivalents_that_explain_shows_give_the_gradients(text):
    conv, x, w, dy = answers.operands(text)
    form = backward_data(conv)
    spread = np.zeros((conv.n, conv.k, form.axes[0].size, form.axes[1].size))
    spread[:, :, :: conv.stride[0], :: conv.stride[1]] = dy
    grouped = w.reshape(conv.groups, conv.group_k, conv.group_c, conv.r, conv.s)
    flipped = grouped.swapaxes(1, 2).reshape(conv.c, conv.group_k, conv.r, conv.s)[:, :, ::-1, ::-1]
    answers.assert_equal(run_equivalent(form, spread, flipped), answers.dgrad(conv, dy, w))

    swapped = x.reshape(conv.n, conv.groups, conv.group_c, conv.h, conv.w).transpose(2, 1, 0, 3, 4)
    dw = run_equivalent(backward_filter(conv), swapped.reshape(conv.group_c, -1, conv.h, conv.w), dy.swapaxes(0, 1))
    answers.assert_equal(dw.swapaxes(0, 1), answers.wgrad(conv, x, dy))
