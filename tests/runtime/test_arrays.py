"""The public functions on arrays as people have them."""

import threading

import ml_dtypes
import numpy as np
import pytest

import convtune
from tests import answers
from tests.answers import assert_equal, channels_last, operands, options

SHAPE = "2x8x9x14:16x8x2x5:pad=0,1,2,3:stride=2,3:dilation=3,1"
pytestmark = pytest.mark.usefixtures("anywhere")


def two_bytes_in(array):
    """Channels last, and starting one element into its buffer."""
    moved = np.empty(array.size + 1, array.dtype)[1:].reshape(array.transpose(0, 2, 3, 1).shape).transpose(0, 3, 1, 2)
    moved[:] = array
    return moved


def one_byte_in(array):
    moved = np.empty(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    moved[:] = array
    return moved


VIEWS = {
    "contiguous": lambda array: array,
    "channels last": channels_last,
    "some channels": lambda array: np.concatenate([array, array], axis=1)[:, : array.shape[1]],
    "reversed": lambda array: array[::-1, :, :, ::-1].copy()[::-1, :, :, ::-1],
    "Fortran": np.asfortranarray,
    "two bytes in": two_bytes_in,
    "one byte in": one_byte_in,
}


@pytest.mark.sweep(4)
@pytest.mark.parametrize("view", VIEWS)
def test_every_layout_gives_the_same_answer(view):
    conv, *plain = operands(SHAPE, "float16")
    x, w, dy = map(VIEWS[view], plain)
    results = (
        convtune.conv2d(x, w, **options(conv)),
        convtune.conv2d_input(x.shape, w, dy, **options(conv)),
        convtune.conv2d_weight(x, w.shape, dy, **options(conv)),
    )
    expected = answers.fprop(conv, x, w), answers.dgrad(conv, dy, w), answers.wgrad(conv, x, dy)
    for result, answer in zip(results, expected, strict=True):
        assert_equal(result, answer)
        assert result.dtype == np.float16
        stays_last = view in ("channels last", "two bytes in")
        assert (result.transpose(0, 2, 3, 1) if stays_last else result).flags.c_contiguous


def test_a_broadcast_gradient():
    conv, x, w, dy = operands(SHAPE, "float16")
    dy = np.broadcast_to(dy[:1, :, :1, :1], dy.shape)
    assert_equal(convtune.conv2d_input(x.shape, w, dy, **options(conv)), answers.dgrad(conv, dy, w))


@pytest.mark.sweep(3)
@pytest.mark.parametrize(("activation", "low", "high"), [("relu", 0, None), ("relu6", 0, 6), ([-2, 3.5], -2, 3.5)])
def test_bias_and_activation(activation, low, high):
    conv, x, w, _ = operands(SHAPE, "float16")
    bias = np.arange(32, dtype=np.float32)[::2] - 9
    expected = (answers.fprop(conv, x, w) + bias[:, None, None]).clip(low, high)
    assert_equal(convtune.conv2d(x, w, bias, **options(conv), activation=activation), expected)


@pytest.mark.parametrize(
    ("activations", "weights"), [(np.float16, np.float32), (np.float32, np.float16), (ml_dtypes.bfloat16, np.float32)]
)
def test_weights_are_rounded_to_the_activations_dtype(activations, weights):
    x = np.eye(8).reshape(8, 8, 1, 1).astype(activations)
    w = (1 + np.random.default_rng(0).random((8, 8, 1, 1))).astype(weights)
    # Subtracting 1 leaves room to see bits of a weight that should have been rounded away.
    y = convtune.conv2d(x, w, -np.ones(8, weights))
    assert y.dtype == activations
    assert_equal(y, w.astype(activations).astype(float).transpose(1, 0, 2, 3) - 1)


def test_a_long_bfloat16_sum_is_rounded_once_and_repeats_bit_for_bit():
    x, dy = np.random.default_rng(0).random((2, 64, 8, 8, 8)).astype(ml_dtypes.bfloat16)
    exact = np.einsum("nkhw,nchw->kc", dy.astype(float), x.astype(float))[..., None, None]
    wide = convtune.conv2d_weight(x, (8, 8, 1, 1), dy, out_dtype=np.float32, config={"split_k": 4})
    np.testing.assert_allclose(wide, exact, rtol=1e-5)
    narrow = [convtune.conv2d_weight(x, (8, 8, 1, 1), dy, config={"split_k": 4}) for _ in range(2)]
    assert narrow[0].tobytes() == narrow[1].tobytes() == wide.astype(x.dtype).tobytes()


@pytest.mark.sweep(3)
@pytest.mark.parametrize("activation", [None, "relu6"])
@pytest.mark.parametrize(
    "text", ["3x8x6x6:8x8x3x3:pad=1", "3x8x6x6:8x1x3x3:pad=1:groups=8", "3x3x9x9:8x3x3x3:stride=2"]
)
def test_nan_reaches_its_outputs_and_no_other_image(text, activation):
    conv, x, w, _ = operands(text, "float16")
    x[1, 2, 0, 0] = x[1, 1, -1, -1] = np.nan
    x[1, 0, 3, 3] = np.inf
    with np.errstate(invalid="ignore"):
        expected = answers.fprop(conv, x, w)
    y = convtune.conv2d(x, w, **options(conv), activation=activation)
    assert np.isnan(y[np.isnan(expected)]).all()
    assert_equal(y[::2], expected[::2].clip(0, 6) if activation else expected[::2])


def test_an_infinite_input_that_no_tap_reads_stays_out_of_a_depthwise_gradient(anywhere):
    conv, x, w, dy = operands("1x8x8x8:8x1x3x3:stride=2:groups=8", "float16")
    expected = answers.wgrad(conv, x, dy)
    x[:, :, 7, :] = x[:, :, :, 7] = np.inf
    tile = {"kernel": "depthwise", "tile_h": 2, "tile_w": 2} if anywhere == "emulator" else None
    assert_equal(convtune.conv2d_weight(x, w.shape, dy, **options(conv), config=tile), expected)


def test_an_empty_batch():
    x, w, dy = np.ones((0, 5, 6, 8), np.float32), np.ones((3, 5, 5, 6), np.float32), np.ones((0, 3, 2, 3), np.float32)
    assert convtune.conv2d(x, w).shape == dy.shape
    assert convtune.conv2d_input(x.shape, w, dy).shape == x.shape
    assert_equal(convtune.conv2d_weight(x, w.shape, dy), np.zeros(w.shape))


def test_out_may_be_strided_but_may_not_overlap():
    conv, x, w, _ = operands("2x8x6x6:8x8x1x1")
    big = np.full((2, 8, 6, 12), 7, np.float32)
    out = big[..., ::-2]
    assert convtune.conv2d(x, w, out=out) is out
    assert_equal(out, answers.fprop(conv, x, w))
    assert (big[..., ::2] == 7).all()
    convtune.conv2d(x, w, out=np.empty_like(x))  # the same call, so that the next one finds it prepared
    with pytest.raises(ValueError, match="overlaps an input"):
        convtune.conv2d(x, w, out=x)
    with pytest.raises(ValueError, match="overlap one another"):
        convtune.conv2d(x, w, out=np.lib.stride_tricks.as_strided(big, x.shape, (0, 4, 32, 192)))


@pytest.mark.sweep(3)
@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("1x3x14x14:16x3x3x3:pad=1:stride=2", {"stride": 2, "padding": 1, "output_padding": 1}),
        ("1x3x10x10:16x3x3x3:pad=1,0,1,0:dilation=2", {"padding": 1, "output_padding": 1, "dilation": 2}),
        ("2x8x8x7:8x2x2x3:stride=2:groups=4", {"stride": 2, "groups": 4}),
    ],
)
def test_transposed_convolution(text, settings):
    conv, _, w, x = operands(text, "float16")
    bias = np.arange(conv.c, dtype=np.float16) - 1
    expected = np.maximum(answers.dgrad(conv, x, w) + bias[:, None, None], 0)
    assert_equal(convtune.conv_transpose2d(x, w, bias, activation="relu", **settings), expected)


@pytest.mark.parametrize(("axis", "keepdims"), [((2, 3), True), (-3, False), (None, False), ((0, 2), False)])
def test_mean_grad(axis, keepdims):
    shape = (2, 16, 7, 7)
    dy = np.random.default_rng(0).random(shape, np.float32).mean(axis, keepdims=keepdims)
    kept = np.zeros(shape).mean(axis, keepdims=True).shape
    expected = np.broadcast_to(dy.reshape(kept) / np.float32(np.prod(shape) / dy.size), shape)
    assert_equal(convtune.mean_grad(dy, shape, axis, keepdims), expected)


def test_a_layer_keeps_its_own_weights_and_takes_any_batch():
    conv, x, w, _ = operands("3x3x12x12:16x3x7x7:pad=3:stride=2", "float16")
    weights, bias = w.astype(np.float32)[::-1].copy()[::-1], np.ones(16, np.float32)
    layer = convtune.Conv2d(weights, bias, 2, 3, activation="relu", config={"pack": 1})
    weights[:] = bias[:] = np.nan
    expected = np.maximum(answers.fprop(conv, x, w) + 1, 0)
    for images in (slice(3), slice(1), slice(3), 0):
        assert_equal(layer(x[images]), expected[images])


def test_same_padding_puts_the_odd_row_last():
    conv, x, w, _ = operands("1x8x6x6:8x8x3x3:pad=0,1,0,1:stride=2")
    assert_equal(convtune.conv2d(x, w, stride=2, padding="same"), answers.fprop(conv, x, w))


def test_threads_share_the_runtime(anywhere):
    conv, x, w, _ = operands("2x8x7x7:8x8x3x3")
    results = {}

    def work(scale):
        if anywhere == "emulator":
            with convtune.emulate("a100"):
                results[scale] = [convtune.conv2d(scale * x, w) for _ in range(3)]
        else:
            results[scale] = [convtune.conv2d(scale * x, w) for _ in range(30)]

    threads = [threading.Thread(target=work, args=[scale]) for scale in range(1, 5)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for scale in range(1, 5):
        for result in results[scale]:
            assert_equal(result, scale * answers.fprop(conv, x, w))
