"""What docs/cupy.md says of SciPy's correlations and convolutions, and of cuDNN's transposed call."""

import numpy as np
import pytest
from scipy import ndimage, signal

import convtune
from tests import answers
from tests.answers import assert_equal

SIZES = [((11,), (4,)), ((11,), (5,)), ((6, 7), (2, 3)), ((4, 5, 6), (3, 2, 4))]


def draw(*shapes):
    rng = np.random.default_rng(0)
    return (rng.integers(-3, 4, shape).astype(np.float32) for shape in shapes)


def correlate(x, h, padding):
    return getattr(convtune, f"conv{x.ndim}d")(x[None], h[None, None], padding=padding)[0]


def centred(h):
    return [side for taps in h.shape for side in (taps // 2, (taps - 1) // 2)]


@pytest.mark.parametrize("mode", ["full", "valid", "same"])
@pytest.mark.parametrize("sizes", SIZES, ids=str)
def test_each_mode(sizes, mode):
    x, h = draw(*sizes)
    padding = centred(h) if mode == "same" else mode
    assert_equal(correlate(x, h, padding), signal.correlate(x, h, mode, method="direct"))
    assert_equal(correlate(x, np.flip(h), padding), signal.convolve(x, h, mode, method="direct"))


def test_full_padding_with_dilation_and_a_filter_longer_than_the_signal(anywhere):
    x, h = draw((3,), (4,))
    spread = np.zeros(7, np.float32)
    spread[::2] = h
    y = convtune.conv1d(x[None], h[None, None], padding="full", dilation=2)
    assert_equal(y[0], signal.correlate(x, spread, "full", method="direct"))


def test_who_centres_an_even_filter_where():
    x, h = draw((6, 7), (2, 4))
    assert_equal(correlate(x, h, "same"), signal.correlate2d(x, h, "same"))
    assert_equal(correlate(x, h, centred(h)), ndimage.correlate(x, h, mode="constant"))
    assert_equal(correlate(x, np.flip(h), centred(h)), signal.convolve2d(x, h, "same"))
    assert not np.array_equal(correlate(x, h, "same"), signal.correlate(x, h, "same", method="direct"))


def test_a_transposed_call_with_a_bias_takes_its_size_from_output_padding():
    conv, x, w, dy = answers.operands("1x2x8x7:4x2x3x3:pad=1:stride=2")
    extra = [(size + 2 * 1 - 1 * (3 - 1) - 1) % 2 for size in x.shape[2:]]
    convtune.conv_transpose2d(dy, w, np.ones(2, np.float32), 2, 1, extra, 1, 1, out=x)
    assert_equal(x, answers.dgrad(conv, dy, w) + 1)
