"""A pointwise layer and the depthwise one after it are one kernel in a compiled model."""

import numpy as np
import pytest

from tests.onnx_compile.models import Net, compiled, images


def depthwise(net, x, taps=(3, 3), **attributes):
    return net.conv(x, taps=taps, group=8, **attributes)


def with_its_input_as_the_residual(net, x):
    y = net.conv(x)
    return net.conv(net.Add(depthwise(net, net.Relu(net.conv(y))), y))


def with_tied_weights(net, x):
    """The two pairs differ only in the bias between their layers."""
    first, second = net.constant(net.normal(8, 8, 1, 1)), net.constant(net.normal(8, 1, 3, 3))
    pairs = [net.Conv(net.Conv(x, first, net.normal(8)), second, group=8, pads=[1] * 4) for _ in range(2)]
    return net.Mul(*pairs)


def with_padding_between(net, x):
    return depthwise(net, net.Pad(net.Sigmoid(net.conv(x)), [0, 0, 5, 0, 0, 0, 1, 7]))


def with_padding_that_follows_the_size(net, x):
    return depthwise(net, net.Clip(net.conv(x), 0.0, 6.0), (5, 5), strides=[2, 2], auto_pad="SAME_UPPER")


def into_a_concatenation(net, x):
    y = net.conv(x, k=11)
    return net.Concat(y, depthwise(net, net.HardSwish(net.conv(net.Slice(y, [2], [7], [1]), c=5))), axis=1)


def pairs_in(fast):
    layers = [node.operator for program in fast.summary.regions for node in program.graph.convolutions()]
    return sum(layer.expansion is not None for layer in layers)


def check_with_nan_and_infinity(fast, dims):
    fast.check(dims)
    for number in np.nan, np.inf, -np.inf:
        x = images(*dims)
        x.flat[[0, x.size // 3, -1]] = number
        fast.check({"x": x})


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    "function",
    [
        with_its_input_as_the_residual,
        with_tied_weights,
        with_padding_between,
        with_padding_that_follows_the_size,
        into_a_concatenation,
    ],
)
def test_a_pair_gives_the_models_answer_at_any_size(function, tmp_path):
    net = Net()
    fast = compiled(net.model(function(net, net.input())), tmp_path)
    assert pairs_in(fast) == (2 if function is with_tied_weights else 1) and not fast.left
    fast.check((0, 8, 5, 5))
    for dims in (1, 8, 12, 12), (1, 8, 1, 1), (3, 8, 2, 3), (2, 8, 45, 70):
        check_with_nan_and_infinity(fast, dims)


def test_a_pair_on_a_signal(tmp_path):
    net = Net()
    y = net.conv(net.input(dims=("batch", 8, "length")), taps=(1,))
    fast = compiled(net.model(depthwise(net, y, (4,), strides=[2], dilations=[2], pads=[3, 4])), tmp_path)
    assert pairs_in(fast) == 1
    for dims in (1, 8, 1), (3, 8, 1001):
        check_with_nan_and_infinity(fast, dims)


def test_a_pair_whose_residual_is_broadcast_at_run_time(tmp_path):
    net = Net()
    y = depthwise(net, net.Relu(net.conv(net.input())))
    fast = compiled(net.model(net.Add(y, net.input("other", [None, 8, None, None]))), tmp_path)
    assert pairs_in(fast) == 1
    for dims in (2, 8, 7, 9), (1, 8, 7, 9), (2, 8, 1, 9):
        fast.check({"x": images(2, 8, 7, 9), "other": images(*dims, seed=1)})
        fast.check({"x": images(*dims), "other": images(2, 8, 7, 9, seed=1)})
