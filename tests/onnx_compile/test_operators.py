"""Each operator, and each way in which exporters spell one, is taken whole and gives ONNX Runtime's answer."""

import math

import numpy as np
import pytest
from onnx import TensorProto

from tests.onnx_compile.models import Net, compiled, images

SIZES = (1, 8, 12, 12), (2, 8, 7, 18), (3, 8, 5, 4), (0, 8, 6, 6)
LAST, FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


def spelt_layer_norm(net, x):
    centred = net.Sub(x, net.ReduceMean(x, axes=[1]))
    deviation = net.Sqrt(net.Add(net.ReduceMean(net.Pow(centred, 2.0), axes=[1]), 1e-5))
    return net.Mul(net.Div(centred, deviation), net.normal(8, 1, 1))


def spelt_group_norm(net, x):
    norm = net.InstanceNormalization(net.Reshape(x, [0, 2, -1]), net.normal(2), net.normal(2))
    return net.Add(net.Mul(net.Reshape(norm, net.Shape(x)), net.normal(8, 1, 1)), net.normal(8, 1, 1))


def padded_to_a_multiple(net, x):
    """It crops or pads to 8 columns, and is then convolved."""
    lack = net.Sub(np.array([8]), net.size(x, 3))
    return net.conv(net.Pad(x, net.Concat([0] * 7, net.Cast(lack, to=TensorProto.INT64), axis=0)))


def centre(net, x):
    margin = net.Div(net.size(x, 3), [4])
    return net.conv(net.Slice(x, margin, net.Neg(margin), [3]))


def zeros_like(net, x):
    return net.Mul(net.Add(x, net.ConstantOfShape(net.Shape(x))), net.Exp(net.ConstantOfShape(net.Shape(x))))


def squeeze_and_excite(net, x):
    gate = net.Gemm(net.Flatten(net.GlobalAveragePool(x)), net.normal(8, 8), net.normal(8), transB=1)
    return net.Mul(x, net.Unsqueeze(net.HardSigmoid(gate), [2, 3]))


def resize(*scales, **attributes):
    return lambda net, x: net.Resize(x, "", [1.0, 1, *scales], **attributes)


def pool(kind, taps, **attributes):
    return lambda net, x: getattr(net, kind)(x, kernel_shape=[taps, taps], **attributes)


def transposed(taps, **attributes):
    return lambda net, x: net.ConvTranspose(x, net.normal(8, 4, taps, taps), strides=[2, 2], **attributes)


AFTER_A_LAYER = {
    "hardswish": lambda net, x: net.Div(net.Mul(x, net.Clip(net.Add(x, 3.0), 0.0, 6.0)), 6.0),
    "group_norm": spelt_group_norm,
    "padding_from_shapes": padded_to_a_multiple,
    "silu": lambda net, x: net.Mul(x, net.Sigmoid(x)),
    "gelu": lambda net, x: net.Mul(net.Mul(x, net.Add(net.Erf(net.Div(x, math.sqrt(2))), 1.0)), 0.5),
    "cube": lambda net, x: net.Tanh(net.Pow(x, 3.0)),
    "mish": lambda net, x: net.Mul(x, net.Tanh(net.Softplus(x))),
    "upper_bound": lambda net, x: net.Clip(x, "", 0.5),
    "leaky": lambda net, x: net.Elu(net.LeakyRelu(x, alpha=0.2), alpha=0.5),
    "prelu": lambda net, x: net.PRelu(x, net.normal(8, 1, 1)),
    "variadic": lambda net, x: net.Max(0.25, net.Sum(x, x, net.Abs(x)), net.Min(x, net.Neg(x))),
    "batch_norm": lambda net, x: net.BatchNormalization(x, *net.normal(3, 8), 1 + net.random.random(8)),
    "instance_norm": lambda net, x: net.InstanceNormalization(x, *net.normal(2, 8), epsilon=1e-3),
    "layer_norm": lambda net, x: net.LayerNormalization(net.Transpose(x, perm=LAST), *net.normal(2, 8)),
    "spelt_layer_norm": spelt_layer_norm,
    "linear": lambda net, x: net.Transpose(net.MatMul(net.Transpose(x, perm=LAST), net.normal(8, 8)), perm=FIRST),
    "squeeze_and_excite": squeeze_and_excite,
    "mean": lambda net, x: net.ReduceMean(x, axes=[-1, 2], keepdims=0),
    "zeros_like": zeros_like,
    "identities": lambda net, x: net.Dropout(net.Cast(net.Identity(x), to=TensorProto.FLOAT)),
    "split": lambda net, x: net.Mul(*net.Split(x, axis=1, outputs=2)),
    "slices": lambda net, x: net.Concat(net.Slice(x, [-3], [2**63 - 1], [1]), net.Slice(x, [1], [4], [-3]), axis=1),
    "centre": centre,
    "depth_to_space": lambda net, x: net.DepthToSpace(x, blocksize=2),
    "pixel_shuffle": lambda net, x: net.DepthToSpace(x, blocksize=2, mode="CRD"),
    "pad_value": lambda net, x: net.Pad(x, [0, 0, 1, 2, 0, 0, 0, 3], 1.5),
    "pad_reflect": lambda net, x: net.Pad(x, [0, 0, 1, 2, 0, 0, 3, 1], mode="reflect"),
    "pad_edge": lambda net, x: net.Pad(x, [0, 0, 1, 2, 0, 0, 3, 1], mode="edge"),
    "nearest": resize(2, 3, coordinate_transformation_mode="asymmetric", nearest_mode="floor"),
    "nearest_by_default": resize(1.5, 2.25),
    "linear_resize": resize(2, 1.5, mode="linear", coordinate_transformation_mode="pytorch_half_pixel"),
    "corners": resize(2, 2, mode="linear", coordinate_transformation_mode="align_corners"),
    "max_pool": pool("MaxPool", 3, strides=[2, 2], pads=[1, 0, 1, 1], ceil_mode=1),
    "max_pool_same": pool("MaxPool", 3, strides=[2, 2], auto_pad="SAME_UPPER"),
    "average_same": pool("AveragePool", 2, auto_pad="SAME_LOWER"),
    "average_with_padding": pool("AveragePool", 3, strides=[2, 2], pads=[1] * 4, count_include_pad=1),
    "same_upper": lambda net, x: net.conv(x, taps=(3, 2), strides=[2, 3], auto_pad="SAME_UPPER"),
    "same_lower": lambda net, x: net.conv(x, taps=(4, 3), strides=[1, 2], auto_pad="SAME_LOWER"),
    "valid": lambda net, x: net.conv(x, taps=(2, 2), dilations=[2, 3], group=2, auto_pad="VALID"),
    "depthwise": lambda net, x: net.conv(x, taps=(3, 3), group=8, pads=[0, 1, 2, 1]),
    "transposed": transposed(3, pads=[1, 0, 0, 1], output_padding=[1, 0]),
    "transposed_same": transposed(3, auto_pad="SAME_UPPER"),
    "transposed_same_lower": transposed(3, auto_pad="SAME_LOWER", group=2),
    "computed_weights": lambda net, x: net.Conv(x, net.Transpose(net.Mul(net.normal(1, 1, 8, 8), 0.5))),
}


@pytest.mark.sweep(3)
@pytest.mark.parametrize("name", AFTER_A_LAYER)
def test_it_joins_the_region_of_the_layer_before_it(name, tmp_path):
    net = Net()
    fast = compiled(net.model(AFTER_A_LAYER[name](net, net.conv(net.input()))), tmp_path)
    assert (len(fast.summary.regions), fast.left) == (1, [])
    fast.check(*SIZES[: 3 if "norm" in name or "mean" in name or "excite" in name else 4])


def test_a_spelt_activation_is_fused_into_its_layer(tmp_path):
    net = Net()
    fast = compiled(net.model(AFTER_A_LAYER["hardswish"](net, net.conv(net.input()))), tmp_path)
    assert [layer["epilogue"] for layer in fast.summary.to_fields()["regions"][0]["layers"]] == ["hardswish"]


@pytest.mark.sweep(1)
@pytest.mark.parametrize("opset", [11, 9, 12, 13, 18, 21])
def test_arguments_are_found_wherever_the_opset_has_them(opset, tmp_path):
    net, pads = Net(opset), [0, 0, 1, 0, 0, 0, 0, 1]
    x = net.conv(net.input())
    x = net.Pad(net.Clip(x, -1.0, 2.0), pads) if opset >= 11 else net.Pad(net.Clip(x, min=-1.0, max=2.0), pads=pads)
    parts = net.Split(x, [3, 5], axis=1, outputs=2) if opset >= 13 else net.Split(x, split=[3, 5], axis=1, outputs=2)
    mean = net.ReduceMean(parts[1], [2, 3]) if opset >= 18 else net.ReduceMean(parts[1], axes=[2, 3])
    mean = net.Squeeze(mean, [2]) if opset >= 13 else net.Squeeze(mean, axes=[2])
    fast = compiled(net.model(parts[0], mean), tmp_path)
    assert fast.left == []
    fast.check(*SIZES[:3])


@pytest.mark.slow
@pytest.mark.parametrize("rank", [1, 3])
def test_signals_and_volumes(rank, tmp_path):
    net = Net()
    x = net.conv(net.input(dims=["batch", 8, *"dhw"[:rank]]), taps=(3,) * rank)
    x = net.MaxPool(x, kernel_shape=[2] * rank, strides=[2] * rank)
    x = net.ConvTranspose(x, net.normal(8, 4, *[2] * rank), strides=[2] * rank)
    fast = compiled(net.model(net.Resize(x, "", [1.0, 1, *[2] * rank], mode="linear")), tmp_path)
    assert fast.left == []
    fast.check((1, 8, *[6] * rank), (2, 8, *(5, 2, 9)[:rank]))


def test_a_model_with_its_channels_last_needs_no_transposes(tmp_path):
    net = Net()
    x = net.Transpose(net.input(dims=["batch", "height", "width", 8]), perm=FIRST)
    fast = compiled(net.model(net.Transpose(net.conv(x), perm=LAST)), tmp_path)
    assert (fast.left, len(fast.summary.regions[0].stages)) == ([], 1)
    fast.check((2, 5, 7, 8))


NOT_OURS = {
    "Resize": (resize(2, 2, mode="cubic"), "no kernel for this form"),
    "Transpose": (lambda net, x: net.Transpose(x, perm=[0, 1, 3, 2]), "neither first nor last"),
    "Concat": (lambda net, x: net.Concat(x, x, axis=2), "another axis than the channels"),
    "Slice": (lambda net, x: net.Slice(x, [4], [-4], [2]), "could be empty"),
    "Reshape": (lambda net, x: net.Reshape(net.GlobalAveragePool(x), [1, -1]), "merges or splits"),
    "MaxPool": (lambda net, x: net.MaxPool(x, kernel_shape=[2, 2], outputs=2)[1], "second result"),
}


@pytest.mark.sweep(1)
@pytest.mark.parametrize("kind", NOT_OURS)
def test_what_is_not_ours_is_left_with_its_reason(kind, tmp_path):
    net, (add, reason) = Net(), NOT_OURS[kind]
    fast = compiled(net.model(add(net, x := net.conv(net.input())), x), tmp_path)
    assert fast.left == [kind]
    assert reason in fast.reasons[kind]
    fast.check(*SIZES[:3])


def test_a_shape_that_the_host_needs_costs_no_copy_of_its_tensor(tmp_path):
    net = Net()
    inner = net.conv(net.input(), taps=(1, 2), pads=[0] * 4)
    fast = compiled(net.model(net.conv(inner), net.Range(0, net.Gather(net.Shape(inner), 3), 1)), tmp_path)
    assert fast.left == ["Gather", "Range"]
    assert len(fast.summary.regions[0].graph.outputs) == 1
    fast.check(*SIZES)


def test_a_resize_may_take_its_size_from_a_tensor_of_the_host(tmp_path):
    net = Net()
    x, other = net.conv(net.input()), net.input("other", ["batch", 3, "tall", "wide"])
    sizes = net.Concat(net.Shape(x, end=2), net.Shape(other, start=2), axis=0)
    fast = compiled(net.model(net.Resize(x, "", "", sizes, mode="linear")), tmp_path)
    assert fast.left == []
    fast.check({"x": images(2, 8, 5, 7), "other": images(2, 3, 13, 3)})
