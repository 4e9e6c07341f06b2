"""Residuals and activations, against PyTorch."""

from functools import partial

import numpy as np
import pytest

import convtune
from tests.answers import assert_equal
from tests.runtime.pytorch import answer, channels_last, draw, torch

pytestmark = pytest.mark.usefixtures("anywhere")
functional = torch.nn.functional

X, W, Y = (2, 8, 5, 6), (8, 8, 3, 3), (2, 8, 3, 4)
ACTIVATIONS = {
    **{name: getattr(functional, name) for name in ("relu", "relu6", "silu", "gelu", "hardswish", "leaky_relu")},
    "sigmoid": torch.sigmoid,
    "gelu_tanh": partial(functional.gelu, approximate="tanh"),
    ("leaky_relu", 0.3): partial(functional.leaky_relu, negative_slope=0.3),
    ("leaky_relu", 2): partial(functional.leaky_relu, negative_slope=2),
    (-1, 0.5): partial(torch.clamp, min=-1, max=0.5),
}


@pytest.mark.parametrize("activation", ACTIVATIONS, ids=str)
def test_each_activation(activation):
    x, w, bias, residual = draw(X, W, (8,), Y, layout="nhwc")
    x /= 8  # so that the sums lie where the curves bend
    residual[0, 0, 0] = 200, -200, np.nan, 0
    expected = answer(ACTIVATIONS[activation], answer(functional.conv2d, x, w, bias) + residual)
    y = convtune.conv2d(x, w, bias, residual=residual, activation=activation)
    np.testing.assert_allclose(y, expected, rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("activation", ACTIVATIONS, ids=str)
def test_each_activation_at_infinities_and_nan(activation):
    x = np.array([[[-np.inf, np.inf, np.nan, -1e30, 1e30]]], np.float32)
    y = convtune.conv1d(x, np.ones((1, 1, 1), np.float32), activation=activation)
    np.testing.assert_allclose(y, ACTIVATIONS[activation](torch.from_numpy(x).double()), rtol=1e-6)


def test_the_result_is_rounded_once():
    x, w = np.ones((1, 2, 8), np.float16), np.array([[[2048], [1]]], np.float16)  # 2049 is no float16
    assert_equal(convtune.conv1d(x, w, residual=np.full((1, 1, 8), -2048, np.float16)), np.ones((1, 1, 8)))


@pytest.mark.sweep(4)
@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
@pytest.mark.parametrize(
    ("name", "x_shape", "w_shape", "options"),
    [
        ("conv1d", (2, 8, 9), (8, 1, 3), {"groups": 8}),
        ("conv3d", (1, 4, 3, 4, 5), (6, 4, 2, 2, 3), {}),
        ("conv_transpose2d", (1, 4, 3, 4), (4, 6, 1, 3), {"stride": 2}),  # some of its outputs have no tap
    ],
)
def test_out_may_be_the_residual(name, x_shape, w_shape, options, layout):
    x, w = draw(x_shape, w_shape, layout=layout)
    plain = answer(getattr(functional, name), x, w, **options)
    (residual,) = draw(plain.shape, layout=layout)
    expected = np.maximum(plain + residual, 0)
    assert getattr(convtune, name)(x, w, **options, residual=residual, activation="relu", out=residual) is residual
    assert_equal(residual, expected)


VIEWS = {
    "another layout": channels_last,
    "strided": lambda array: np.repeat(array, 2, axis=3)[..., ::2],
    "reversed": lambda array: array[::-1].copy()[::-1],
}


@pytest.mark.sweep(2)
@pytest.mark.parametrize("view", VIEWS)
def test_a_residual_with_any_strides(view):
    x, w, residual = draw(X, W, Y)
    expected, residual = answer(functional.conv2d, x, w) + residual, VIEWS[view](residual)
    assert_equal(convtune.conv2d(x, w, residual=residual), expected)
    assert_equal(convtune.conv2d(x, w, residual=residual, out=residual), expected)


def test_a_layer_with_its_input_as_the_residual_and_with_none():
    x, w = draw(X, W, layout="nhwc")
    layer, plain = (
        convtune.Conv2d(w, padding=1, activation=("leaky_relu", 0.5)),
        answer(functional.conv2d, x, w, padding=1),
    )
    for residual, total in ((x, plain + x), (None, plain), (x, plain + x)):
        assert_equal(layer(x, residual=residual), np.maximum(total, total / 2))


@pytest.mark.parametrize("prepared", [False, True])
@pytest.mark.parametrize(
    ("residual", "error", "message"),
    [
        (np.zeros((2, 8, 3, 5), np.float32), ValueError, r"residual has shape \(2, 8, 3, 5\), but the result has"),
        (np.zeros((1, 8, 1, 1), np.float32), ValueError, "residual has shape"),
        (np.zeros(Y, np.float16), TypeError, "residual is float16, but the result is float32"),
        (np.zeros(Y), TypeError, "residual is float64"),
        (torch.zeros(Y), TypeError, "residual is a torch.Tensor, but the activations are a numpy.ndarray"),
        (1.0, TypeError, "not float"),
    ],
)
def test_a_wrong_residual(residual, error, message, prepared):
    x, w, right = draw(X, W, Y)
    call = convtune.Conv2d(w) if prepared else partial(convtune.conv2d, w=w)
    call(x, residual=right)  # so that a remembered call cannot let the wrong one by
    with pytest.raises(error, match=message):
        call(x, residual=residual)


def test_a_residual_on_another_device():
    with pytest.raises(ValueError, match="residual is on meta, but the activations are on cpu"):
        convtune.conv2d(torch.zeros(X), torch.zeros(W), residual=torch.zeros(Y, device="meta"))


def test_a_residual_that_partly_overlaps_out():
    x, w, buffer = draw(X, W, (3, *Y[1:]))
    convtune.conv2d(x, w, residual=buffer[:2], out=buffer[:2])
    transposed = np.moveaxis(buffer[:2].reshape(2, 3, 4, 8), -1, 1)
    for residual in (buffer[1:], transposed):
        with pytest.raises(ValueError, match="out partly overlaps the residual"):
            convtune.conv2d(x, w, residual=residual, out=buffer[:2])
