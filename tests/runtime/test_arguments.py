import subprocess
import sys

import numpy as np
import pytest

import convtune
from convtune.util.concurrency import BoundedCache
from tests import answers

X, W, DY = np.ones((1, 4, 6, 6), np.float32), np.ones((2, 4, 3, 3), np.float32), np.ones((1, 2, 4, 4), np.float32)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: convtune.conv2d(X.astype(float), W), TypeError, "x is float64"),
        (lambda: convtune.conv2d(X, W.astype(np.int8)), TypeError, "w is int8"),
        (lambda: convtune.conv2d(X.astype(">f4"), W), TypeError, "x is >f4"),
        (lambda: convtune.conv2d(X.tolist(), W), TypeError, "not list"),
        (lambda: convtune.conv2d(X, None), TypeError, "not NoneType"),
        (lambda: convtune.conv2d(X[0, 0], W), ValueError, "x must have 4 dimensions"),
        (lambda: convtune.conv2d(X, W[:, :2]), ValueError, "did you mean groups=2"),
        (lambda: convtune.conv2d(X, W, np.ones(3, np.float32)), ValueError, "result has 2 channels"),
        (lambda: convtune.conv2d(np.broadcast_to(X, (10**9, 4, 6, 6)), W), ValueError, "needs 655.7 GiB, and"),
        (lambda: convtune.conv2d(X, W, stride=0), ValueError, "stride must be between 1"),
        (lambda: convtune.conv2d(X, W, stride=1.5), TypeError, "stride must be a whole number"),
        (lambda: convtune.conv2d(X, W, padding=(1, 2, 3)), ValueError, "1 or 2 or 4 numbers"),
        (lambda: convtune.conv2d(X, W, padding="causal"), ValueError, "same, valid, full"),
        (lambda: convtune.conv2d(X, W, dilation=3), ValueError, "there is no output"),
        (lambda: convtune.conv2d(X, W, activation="mish"), ValueError, "relu, relu6"),
        (lambda: convtune.conv2d(X, W, activation=(1, 0)), ValueError, "low <= high"),
        (lambda: convtune.conv2d(X, W, out=X.copy()), ValueError, r"result has \(1, 2, 4, 4\)"),
        (lambda: convtune.conv2d(X, W, out=DY.astype(np.float16)), TypeError, "out is float16"),
        (lambda: convtune.conv2d(X, W, out=np.broadcast_to(DY, DY.shape)), ValueError, "read-only"),
        (lambda: convtune.conv2d(X, W, out=np.float32(1)), TypeError, "not float32"),
        (lambda: convtune.conv2d(X, W, config={"tile_n": 4}), ValueError, "Did you mean tile_"),
        (lambda: convtune.conv2d(X, W, config="kernel=mma"), ValueError, "mma refuses"),
        (lambda: convtune.conv2d_input(X.shape, W, DY[..., :3]), ValueError, "dy has shape"),
        (lambda: convtune.conv2d_weight(X, W.shape, DY.astype(np.float16)), TypeError, "dy is float16"),
        (lambda: convtune.conv2d_weight(X, W.shape, DY, out_dtype=np.float64), TypeError, "out_dtype is float64"),
        (lambda: convtune.conv_transpose2d(DY, W, output_padding=1), ValueError, "output_padding 1"),
        (lambda: convtune.mean_grad(DY, X.shape, (2, 3)), ValueError, r"has \(1, 4, 1, 1\)"),
        (lambda: convtune.mean_grad(DY, X.shape, 4), ValueError, "between -4 and 3"),
        (lambda: convtune.Conv2d(W[0]), ValueError, "w must have 4 dimensions"),
        (lambda: convtune.Conv2d(W, stride=-1), ValueError, "stride must be between 1"),
        (lambda: convtune.emulate("h1000").__enter__(), ValueError, "Did you mean h100"),
    ],
)
def test_a_bad_argument_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_importing_loads_no_heavy_library():
    code = "import sys, convtune; convtune.conv2d; print(*sorted({name.split('.')[0] for name in sys.modules}))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded
    assert not {"cupy", "optuna", "click", "rich", "torch"} & set(loaded)


def test_with_no_compiler_it_warns_once_and_uses_the_reference(lose_compilers, caplog):
    lose_compilers()
    conv, x, w, dy = answers.operands("2x4x7x7:6x2x3x3:pad=1:stride=2:groups=2", "float16")
    bias, options = np.arange(6, dtype=np.float32), answers.options(conv)
    y = convtune.conv2d(x[..., ::-1], w, bias, **options, activation="relu")
    answers.assert_equal(y, np.maximum(answers.fprop(conv, x[..., ::-1], w) + bias[:, None, None], 0))
    answers.assert_equal(convtune.conv2d_weight(x, w.shape, dy, **options), answers.wgrad(conv, x, dy))
    assert caplog.text.count("need a C compiler") == 1


def test_the_cache_of_calls_forgets_its_oldest():
    calls = BoundedCache(limit=2)
    for key in "abc":
        calls.remember(key, key.upper())
    assert calls == {"b": "B", "c": "C"}
