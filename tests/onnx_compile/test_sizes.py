"""A region serves every size that ONNX Runtime does, and names the cause where there is no answer."""

import itertools

import numpy as np
import onnx
import pytest
from onnxruntime.capi.onnxruntime_pybind11_state import InvalidArgument

from tests.onnx_compile.models import Net, compiled, images


def test_one_library_serves_every_size(served):
    served.check((1, 8, 64, 64), (3, 8, 17, 5), (1, 8, 2, 131), (1, 8, 1, 1))


def test_an_axis_that_is_1_in_the_example_still_varies(tmp_path):
    net = Net()
    fast = compiled(net.model(net.conv(net.input())), tmp_path, input_size=(1,))
    assert fast.left == []
    fast.check((2, 8, 3, 5), (1, 8, 1, 1), (0, 8, 4, 4))


@pytest.fixture(scope="module")
def masked(tmp_path_factory):
    net = Net()
    x, mask = net.conv(net.input()), net.input("mask", [None, 1, None, None])
    y = net.Add(net.conv(net.Mul(x, mask), name="second"), x)
    return compiled(net.model(x, y), tmp_path_factory.mktemp("masked"))


def test_any_axis_may_be_broadcast_at_run_time(masked):
    assert masked.left == []
    pairs = [(1, 1), (3, 3), (1, 3), (3, 1)]
    for (n, m), (h, k), (w, v) in itertools.product([*pairs, (0, 1), (1, 0), (0, 0)], pairs, pairs):
        masked.check({"x": images(n, 8, h, w), "mask": images(m, 1, k, v, seed=1)})


@pytest.mark.parametrize("mask", [(2, 1, 4, 4), (3, 1, 4, 5), (0, 1, 4, 4)])
def test_operands_that_cannot_be_broadcast_are_refused(masked, mask):
    with pytest.raises(InvalidArgument, match=r"must have the same size, or size 1.* shapes 3x8x4x4, \dx1x4x\d"):
        masked.session().run(None, {"x": images(3, 8, 4, 4), "mask": images(*mask)})


@pytest.mark.slow
def test_an_example_that_is_broadcast(tmp_path):
    net = Net()
    model = net.model(net.Add(net.conv(net.input()), net.input("y", [None, 8, None, None])))
    fast = compiled(model, tmp_path, example={"x": images(2, 8, 6, 6), "y": images(2, 8, 1, 6)})
    assert fast.left == []
    fast.check(*({"x": images(2, 8, 5, 1), "y": images(*dims)} for dims in [(2, 8, 5, 1), (1, 8, 1, 4)]))


@pytest.mark.slow
def test_a_concatenation_does_not_broadcast_its_batch(tmp_path):
    net = Net()
    fast = compiled(net.model(net.Concat(net.conv(net.input()), net.input("y"), axis=1)), tmp_path)
    assert fast.left == []
    for batch in 0, 1:
        with pytest.raises(InvalidArgument, match="must have the same batch"):
            fast.session().run(None, {"x": images(2, 8, 4, 4), "y": images(batch, 8, 4, 4)})


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("kind", "counts"), [("AveragePool", 1), ("AveragePool", 0), ("MaxPool", None)])
def test_a_window_may_overhang_a_small_image(kind, counts, tmp_path):
    net = Net()
    y = getattr(net, kind)(net.conv(net.input()), kernel_shape=[3, 3], strides=[3, 2], count_include_pad=counts)
    fast = compiled(net.model(y), tmp_path)
    assert fast.left == []
    fast.check((2, 8, 1, 2), (1, 8, 2, 7), (1, 8, 9, 9))


def test_a_layer_that_has_a_result_for_an_empty_image_is_left(tmp_path):
    net = Net()
    fast = compiled(net.model(net.conv(net.conv(net.input(), pads=[1] * 4))), tmp_path)
    assert fast.reasons == {"Conv": "it has a result even for an empty image"}
    fast.check((1, 8, 0, 3))


def test_stale_statements_of_shapes_fix_nothing(tmp_path):
    net = Net()
    model = net.model(net.conv(inner := net.Softsign(net.input())))
    model.graph.value_info.append(onnx.helper.make_tensor_value_info(inner, 1, [1, 8, 12, 12]))
    compiled(model, tmp_path).check((2, 8, 5, 6))


def test_a_wrong_shape_is_refused_with_its_cause(tmp_path):
    """A name that would be code, if it were not escaped, comes back as it was."""
    net, name = Net(), 'a"); } #error ??/ %n%s \\ */ é'
    y = net.conv(net.input(dims=[None] * 4), taps=(3, 3), pads=[0] * 4, name=name)
    model = net.model(y)
    model.graph.input[0].type.tensor_type.ClearField("shape")
    fast = compiled(model, tmp_path, example={"x": images(1, 8, 6, 6)})
    assert len(fast.summary.checked_at) == 3
    session = fast.session()
    for dims, cause in [
        ((1, 7, 6, 6), "axis 1 of 'x' must have the size 8. The region's inputs have the shapes 1x7x6x6"),
        ((0, 7, 6, 6), "axis 1 of 'x' must have the size 8"),
        ((8, 6, 6), "must have 4 axes, not 3"),
        ((1, 8, 6, 2), f"in {name}, the padded width is less than the 3 that the filter spans"),
        ((1, 8, 0, 6), "would be empty"),
        ((0, 8, 2**28, 2**28), "over 2^40 elements"),
    ]:
        with pytest.raises(InvalidArgument) as raised:
            session.run(None, {"x": np.zeros(dims, np.float32)})
        assert cause in str(raised.value)
    assert session.run(None, {"x": images(1, 8, 3, 3)})[0].shape == (1, 8, 1, 1)
