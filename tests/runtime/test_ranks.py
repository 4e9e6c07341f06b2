"""The 1-D and 3-D functions, against PyTorch."""

import numpy as np
import pytest

import convtune
from tests.answers import assert_equal
from tests.runtime.pytorch import answer, draw, has_layout, torch

pytestmark = pytest.mark.usefixtures("anywhere")
functional = torch.nn.functional

ALONG_1D = {"stride": 2, "padding": 3, "dilation": 3}
ALONG_3D = {"stride": (2, 1, 3), "padding": (1, 0, 2), "dilation": (1, 2, 1)}
CASES = {
    "1-D grouped": ((2, 6, 20), (4, 3, 4), {**ALONG_1D, "groups": 2}),
    "3-D grouped": ((2, 4, 4, 5, 7), (6, 2, 3, 2, 4), {**ALONG_3D, "groups": 2}),
    "3-D depthwise": ((1, 8, 3, 4, 5), (8, 1, 3, 2, 3), {"padding": 1, "groups": 8}),
}


@pytest.mark.sweep(3)
@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
@pytest.mark.parametrize("case", CASES)
def test_a_convolution_and_its_gradients(case, layout):
    x_shape, w_shape, options = CASES[case]
    name = f"conv{len(x_shape) - 2}d"
    x, w, bias = draw(x_shape, w_shape, w_shape[:1], layout=layout)
    y = getattr(convtune, name)(x, w, bias, **options)
    assert_equal(y, answer(getattr(functional, name), x, w, bias, **options))
    assert has_layout(y, layout)
    for suffix, arguments in (("_input", (x_shape, w, y)), ("_weight", (x, w_shape, y))):
        gradient = getattr(convtune, name + suffix)(*arguments, **options)
        assert_equal(gradient, answer(getattr(torch.nn.grad, name + suffix), *arguments, **options))
        assert has_layout(gradient, layout)


@pytest.mark.parametrize(
    ("x_shape", "w_shape", "options", "layout"),
    [
        ((2, 4, 7), (4, 3, 4), {**ALONG_1D, "output_padding": 2}, "nchw"),
        ((1, 4, 2, 3, 3), (4, 3, 3, 2, 4), {**ALONG_3D, "output_padding": (1, 0, 2)}, "nhwc"),
    ],
)
def test_transposed(x_shape, w_shape, options, layout):
    name = f"conv_transpose{len(x_shape) - 2}d"
    x, w, bias = draw(x_shape, w_shape, (6,), layout=layout)
    expected = answer(getattr(functional, name), x, w, bias, groups=2, **options)
    y = getattr(convtune, name)(x, w, bias, groups=2, **options)
    assert_equal(y, expected)
    assert has_layout(y, layout)
    assert_equal(getattr(convtune, name)(x[0], w, bias, groups=2, **options), expected[0])


@pytest.mark.sweep(2)
@pytest.mark.parametrize("case", ["1-D grouped", "3-D grouped"])
def test_a_layer_and_an_input_with_no_batch(case):
    x_shape, w_shape, options = CASES[case]
    rank = len(x_shape) - 2
    x, w, bias = draw(x_shape, w_shape, w_shape[:1], dtype=np.float16)
    expected = answer(getattr(functional, f"conv{rank}d"), x, w, bias, **options)
    layer = getattr(convtune, f"Conv{rank}d")(w, bias, **options)
    assert_equal(layer(x), expected)
    assert_equal(layer(x[1]), expected[1])
    assert_equal(getattr(convtune, f"conv{rank}d")(x[1], w, bias, **options), expected[1])


def test_a_causal_pad_on_a_strided_signal():
    x, w = draw((1, 4, 24), (4, 1, 5))
    expected = answer(functional.conv1d, np.pad(x[..., ::-2], ((0, 0), (0, 0), (4, 0))), w, groups=4)
    assert_equal(convtune.conv1d(x[..., ::-2], w, padding=(4, 0), groups=4), expected)


def test_arrays_and_options_of_another_rank():
    image, weights = draw((1, 2, 5, 5), (2, 2, 3, 3))
    with pytest.raises(ValueError, match="x must have 3 dimensions"):
        convtune.conv1d(image, weights[0])
    with pytest.raises(ValueError, match="w must have 5 dimensions"):
        convtune.Conv3d(weights)
    with pytest.raises(ValueError, match="stride takes 1 or 3 numbers"):
        convtune.conv3d(image[None], weights[None], stride=(1, 2))
