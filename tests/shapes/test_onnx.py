import sys

import numpy as np
import pytest

from convtune.errors import InputError, Unavailable
from tests.commands import as_json, convtune
from tests.shapes.summaries import fields, passes, shapes

onnx = pytest.importorskip("onnx")
helper, Type = onnx.helper, onnx.TensorProto
node = helper.make_node
PLAIN = "2x4x9x9:8x4x3x3"


def graph(nodes, inputs, dtype=Type.FLOAT, constants=()):
    values = [helper.make_tensor_value_info(name, dtype, dims) for name, dims in inputs.items()]
    output = helper.make_empty_tensor_value_info(nodes[-1].output[0])
    return helper.make_graph(nodes, "graph", values, [output], constants)


def model(*arguments, functions=(), **keywords):
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("custom", 1)]
    return helper.make_model(graph(*arguments, **keywords), opset_imports=opsets, functions=functions)


def single(op="Conv", x=(2, 4, 9, 9), w=(8, 4, 3, 3), dtype=Type.FLOAT, **attributes):
    return model([node(op, ["x", "w"], ["y"], "first", **attributes)], {"x": x, "w": w}, dtype)


def constant(name, values, dtype=np.int64):
    return onnx.numpy_helper.from_array(np.asarray(values, dtype), name)


@pytest.fixture
def load(read):
    return lambda proto, **sizing: read(proto.SerializeToString(), "model.onnx", **sizing)


@pytest.mark.parametrize(
    ("keywords", "shape"),
    [
        ({}, PLAIN),
        ({"pads": [0, 1, 2, 3], "strides": [1, 2]}, f"{PLAIN}:pad=0,2,1,3:stride=1,2"),
        ({"w": (8, 2, 3, 3), "group": 2, "dilations": [2, 1]}, "2x4x9x9:8x2x3x3:dilation=2,1:groups=2"),
        ({"w": (8, 4, 4, 2), "auto_pad": "SAME_UPPER"}, "2x4x9x9:8x4x4x2:pad=1,2,0,1"),
        ({"w": (8, 4, 4, 2), "auto_pad": "SAME_LOWER"}, "2x4x9x9:8x4x4x2:pad=2,1,1,0"),
        ({"auto_pad": "VALID"}, PLAIN),
        ({"x": (2, 4, 9), "w": (8, 4, 3), "pads": [2, 0], "strides": [2]}, "2x4x1x9:8x4x1x3:pad=0,0,2,0:stride=1,2"),
        (
            {"x": (2, 4, 5, 6, 7), "w": (8, 2, 1, 2, 3), "group": 2, "pads": range(6)},
            "2x4x5x6x7:8x2x1x2x3:pad=0,3,1,4,2,5:groups=2",
        ),
    ],
)
def test_conv(load, keywords, shape):
    assert fields(load(single(**keywords))) == [(shape, "first", 1, None, "float32")]


@pytest.mark.parametrize(
    ("keywords", "shape"),
    [
        ({}, "2x6x11x11:4x6x3x3:stride=2"),
        ({"pads": [1, 1, 1, 1], "output_padding": [1, 0]}, "2x6x10x9:4x6x3x3:pad=1:stride=2"),
        ({"group": 2}, "2x12x11x11:4x6x3x3:stride=2:groups=2"),
        ({"auto_pad": "SAME_UPPER"}, "2x6x10x10:4x6x3x3:pad=0,1,0,1:stride=2"),
        ({"output_shape": [10, 12]}, "2x6x10x12:4x6x3x3:pad=1,0,0,0:stride=2"),
        ({"dilations": [3, 3], "output_padding": [2, 2]}, "2x6x17x17:4x6x3x3:pad=0,-2,0,-2:stride=2:dilation=3"),
    ],
)
def test_conv_transpose(load, keywords, shape):
    listing = load(single("ConvTranspose", (2, 4, 5, 5), (4, 6, 3, 3), strides=[2, 2], **keywords))
    assert fields(listing) == [(shape, "first", 1, "dgrad", "float32")]


@pytest.mark.parametrize(("element", "dtype"), [(Type.FLOAT16, "float16"), (Type.BFLOAT16, "bfloat16")])
def test_cast_operands(load, element, dtype):
    casts = [node("Cast", [name], [f"{name}16"], to=element) for name in "xw"]
    weights = constant("w", np.zeros((8, 4, 3, 3)), np.float32)
    listing = load(model([*casts, node("Conv", ["x16", "w16"], ["y"])], {"x": (2, 4, 9, 9)}, constants=[weights]))
    assert fields(listing) == [(PLAIN, "y", 1, None, dtype)]


def test_external_weights_are_not_loaded(load):
    weights = Type(name="w", dims=(8, 4, 3, 3), data_type=Type.FLOAT, data_location=Type.EXTERNAL)
    weights.external_data.add(key="location", value="absent.bin")
    proto = model([node("Conv", ["x", "w"], ["y"])], {"x": (2, 4, 9, 9)}, constants=[weights])
    assert shapes(load(proto)) == [PLAIN]


@pytest.mark.parametrize("x", [("n", 4, "h", "w"), (None, 4, None, None), (-1, 4, -1, -1)])
def test_dynamic_dimensions(load, x):
    assert shapes(load(single(x=x), batch=3, input_size=(10, 12))) == ["3x4x10x12:8x4x3x3"]


def test_dynamic_channels_last_input(load):
    nodes = [node("Transpose", ["x"], ["t"], perm=[0, 3, 1, 2]), node("Conv", ["t", "w"], ["y"])]
    proto = model(nodes, {"x": (1, "h", "w", 4), "w": (8, 4, 3, 3)})
    assert shapes(load(proto, input_size=(10, 12))) == ["1x4x10x12:8x4x3x3"]


@pytest.mark.parametrize(
    ("x", "sizing", "message"),
    [
        (("n", 4, 9, 9), {}, r"dimension 0 \('n'\) of input 'x' is dynamic: give --batch"),
        (("n", 4, "rows", 9), {"batch": 1}, r"dimension 2 \('rows'\) .* give --input-size"),
        ((2, 4, 9, 9), {"input_size": (8, 8)}, "input size is fixed"),
    ],
)
def test_a_dimension_that_stays_unknown_is_named(load, x, sizing, message):
    with pytest.raises(InputError, match=message):
        load(single(x=x), **sizing)


def test_arithmetic_on_shapes_is_followed(load):
    nodes = [
        node("Shape", ["x"], ["dims"]),
        node("Div", ["dims", "divisors"], ["halved"]),
        node("Mul", ["halved", "factors"], ["target"]),
        node("Reshape", ["x", "target"], ["folded"]),
        node("Conv", ["folded", "w"], ["y"]),
    ]
    constants = [constant("divisors", [1, 1, 2, 2]), constant("factors", [1, 4, 1, 1])]
    assert shapes(load(model(nodes, {"x": (2, 1, 18, 18), "w": (8, 4, 3, 3)}, constants=constants))) == [PLAIN]


def test_functions_and_subgraphs(load):
    opsets = [helper.make_opsetid("", 18)]
    block = helper.make_function("custom", "Block", ["a", "b"], ["c"], [node("Conv", ["a", "b"], ["c"])], opsets)
    branches = {
        "then_branch": graph([node("Conv", ["x", "w"], ["t"], pads=[1] * 4)], {}),
        "else_branch": graph([node("Identity", ["x"], ["e"])], {}),
    }
    nodes = [node("Block", ["x", "w"], ["b"], domain="custom"), node("If", ["flag"], ["y"], **branches)]
    inputs, flag = {"x": (2, 4, 9, 9), "w": (8, 4, 3, 3)}, constant("flag", True, bool)
    listing = load(model(nodes, inputs, constants=[flag], functions=[block]))
    assert shapes(listing) == [PLAIN, f"{PLAIN}:pad=1"]
    assert passes(listing) == [(None, "float32")] * 2


def fed_by(producer, operands):
    nodes = [producer, node("Conv", operands, ["y"], "first")]
    constants = [constant("q", np.zeros((8, 4, 3, 3)), np.int8), constant("scale", 1, np.float32)]
    return model(nodes, {"x": (2, 4, 9, 9), "w": (8, 4, 3, 3)}, constants=constants)


@pytest.mark.parametrize(
    ("proto", "reason"),
    [
        (single(x=(2, 4, 9, 9, 9, 9), w=(8, 4, 3, 3, 3, 3)), "a 4-D"),
        (single("ConvInteger", dtype=Type.UINT8), "a quantised"),
        (fed_by(node("DequantizeLinear", ["q", "scale"], ["d"]), ["x", "d"]), "a quantised"),
        (single(dtype=Type.DOUBLE), "double"),
        (single("FusedConv", domain="custom"), "'FusedConv'"),
        (fed_by(node("Mystery", ["x"], ["m"], domain="custom"), ["m", "w"]), "the shape of its input is unknown"),
    ],
)
def test_skipped_by_node(load, proto, reason):
    listing = load(proto)
    assert not listing.layers
    assert f"model.onnx, node first: {reason}" in listing.skipped[0]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"pads": [1, 1]}, "pads takes 4"),
        ({"strides": [0, 1], "auto_pad": "SAME_UPPER"}, "strides must be"),
        ({"auto_pad": "SIDEWAYS"}, "auto_pad"),
        ({"w": (8, 3, 3, 3)}, "4 channels"),
    ],
)
def test_a_malformed_node(load, keywords, cause):
    with pytest.raises(InputError, match=f"model.onnx, node first: .*{cause}"):
        load(single(**keywords))


@pytest.mark.parametrize("data", [b"", b"version https://git-lfs", single().SerializeToString()[:40]])
def test_not_a_model(read, data):
    with pytest.raises(InputError, match="not an ONNX model"):
        read(data, "model.onnx")


def test_without_the_package(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(Unavailable, match=r"pip install 'convtune\[onnx\]'"):
        read(b"", "model.onnx")


@pytest.mark.parametrize(
    ("sizes", "shape"),
    [((5,), "2x12x1x11:4x6x1x3:stride=1,2:groups=2"), ((3, 4, 5), "2x12x7x9x11:4x6x3x3x3:stride=2:groups=2")],
)
def test_conv_transpose_at_other_ranks(load, sizes, shape):
    proto = single("ConvTranspose", (2, 4, *sizes), (4, 6, *[3] * len(sizes)), strides=[2] * len(sizes), group=2)
    assert fields(load(proto)) == [(shape, "first", 1, "dgrad", "float32")]


@pytest.mark.parametrize(
    ("x", "size", "dims"),
    [
        ((1, 4, "d", "h", "w"), (7,), "7x7x7"),
        ((1, 4, "d", "h", "w"), (5, 6, 7), "5x6x7"),
        ((1, 4, 5, "h", "w"), (6, 7), "5x6x7"),
    ],
)
def test_a_dynamic_volume(load, x, size, dims):
    assert shapes(load(single(x=x, w=(8, 4, 3, 3, 3)), input_size=size)) == [f"1x4x{dims}:8x4x3x3x3"]


def pointwise(name, output="y"):
    return node("Conv", [name, "w"], [output], output)


def exported_then_made_dynamic(nodes, constants=()):
    inputs = {"x": (1, 4, 8, 8), "w": (4, 4, 1, 1)}
    proto = onnx.shape_inference.infer_shapes(model(nodes, inputs, constants=constants))
    for axis in (0, 2, 3):
        proto.graph.input[0].type.tensor_type.shape.dim[axis].dim_param = f"axis{axis}"
    return proto


def test_stale_shapes_are_not_trusted_in_any_graph(load):
    branch = graph([node("Relu", ["h"], ["r"]), pointwise("r", "t")], {})
    body = graph([pointwise("state", "next")], {"turn": (), "go": (), "state": (1, 4, 8, 8)})
    body.input[0].type.tensor_type.elem_type, body.input[1].type.tensor_type.elem_type = Type.INT64, Type.BOOL
    body.output.insert(0, body.input[1])
    nodes = [
        pointwise("x", "h"),
        node("If", ["flag"], ["i"], then_branch=branch, else_branch=graph([node("Neg", ["h"], ["e"])], {})),
        node("Loop", ["turns", "flag", "i"], ["l"], body=body),
        pointwise("i"),
    ]
    proto = exported_then_made_dynamic(nodes, [constant("flag", True, bool), constant("turns", 2)])
    assert shapes(load(proto, batch=3, input_size=(5, 6))) == ["3x4x5x6:4x4x1x1"] * 4


def test_a_stated_shape_serves_after_an_unknown_operator_unless_it_is_stale(load):
    nodes = [node("Mystery", ["x"], ["m"], domain="custom"), pointwise("m")]
    fixed, dynamic = model(nodes, {"x": (1, 4, 8, 8), "w": (4, 4, 1, 1)}), exported_then_made_dynamic(nodes)
    for proto in (fixed, dynamic):
        proto.graph.value_info.append(helper.make_tensor_value_info("m", Type.FLOAT, (1, 4, 8, 8)))
    assert shapes(load(fixed)) == ["1x4x8x8:4x4x1x1"]
    assert load(dynamic, batch=1, input_size=(5,)).left_out == 1


# The sizes are those of ONNX Runtime.
@pytest.mark.parametrize(
    ("first", "side"),
    [
        (node("MaxPool", ["x"], ["t"], kernel_shape=[2], strides=[2], pads=[1, 1], ceil_mode=1), 3),
        (node("AveragePool", ["x"], ["t"], kernel_shape=[2], strides=[2], ceil_mode=1), 3),
        (node("ConvTranspose", ["x", "v"], ["t"], strides=[2], auto_pad="SAME_UPPER", output_padding=[1]), 10),
        (node("ConvTranspose", ["x", "v"], ["t"], output_shape=[4]), 4),
    ],
)
def test_a_shape_follows_from_the_specification(load, first, side):
    proto = model([first, node("Relu", ["t"], ["r"]), pointwise("r")], {"x": (1, 4, 5), "v": (4, 4, 3), "w": (4, 4, 1)})
    assert shapes(load(proto))[-1] == f"1x4x1x{side}:4x4x1x1"


@pytest.mark.parametrize(
    "widen", [node("DequantizeLinear", ["q", "scale"], ["d"]), node("Cast", ["q"], ["d"], to=Type.FLOAT)]
)
def test_a_quantised_filter_behind_other_operators(load, widen):
    nodes = [widen, node("Transpose", ["d"], ["t"], perm=[1, 0, 2]), node("Mul", ["t", "scale"], ["v"])]
    nodes += [node("Conv", ["x", "v"], ["h"]), pointwise("h")]
    constants = [constant("q", np.zeros((4, 4, 3)), np.int8), constant("scale", 1, np.float32)]
    listing = load(model(nodes, {"x": (1, 4, 9), "w": (4, 4, 1)}, constants=constants))
    assert (shapes(listing), listing.left_out) == (["1x4x1x7:4x4x1x1"], 1)


def voice_model():
    """Its frames are as many as its data say, and a decoder doubles them."""
    nodes = [pointwise("x", "encoded"), node("Compress", ["encoded", "kept"], ["frames"], axis=2)]
    nodes += [node("ConvTranspose", ["frames", "w"], ["h0"], strides=[2], output_padding=[1])]
    nodes += [pointwise(f"h{index}", f"h{index + 1}") for index in range(5)]
    proto = model(nodes, {"x": (2, 4, 9), "w": (4, 4, 1)})
    proto.graph.input.append(helper.make_tensor_value_info("kept", Type.BOOL, (9,)))
    return proto


def test_sizes_that_depend_on_data_are_one_notice_and_are_counted(folder):
    onnx.save(voice_model(), "voice.onnx")
    result = convtune("shapes", "voice.onnx")
    (notice,) = result.stderr.splitlines()
    assert "5 more layers" in notice
    assert "--data-size 'frames=" in notice
    assert result.stdout.endswith("; 6 more skipped\n")


@pytest.mark.parametrize("size", ["7", "frames=2x4x7"])
def test_sizes_that_depend_on_data_can_be_given(folder, size):
    onnx.save(voice_model(), "voice.onnx")
    rows = as_json("shapes", "voice.onnx", "--data-size", size)
    assert [(row["output"], row["count"]) for row in rows] == [("2x4x1x9", 1), ("2x4x1x7", 1), ("2x4x1x14", 5)]


def test_a_size_for_a_tensor_that_is_not_there(folder):
    onnx.save(voice_model(), "voice.onnx")
    assert "Did you mean frames" in convtune("shapes", "voice.onnx", "--data-size", "frame=2x4x7", status=2).stderr


def test_every_command_takes_a_float32_model_as_tf32_on_a_gpu_and_says_so(folder):
    onnx.save(single(), "model.onnx")
    card = "--device", "h100"
    assert "taken as tf32" in convtune("search", "model.onnx", *card, "--trials", 1).stderr
    for source in "model.onnx", PLAIN:
        shown = convtune("explain", source, *card)
        assert "dtype=tf32" in shown.stdout
        assert "the winner of the search" in shown.stdout
        assert "taken as tf32" in shown.stderr
        assert "dtype=tf32" in convtune("kernel", source, *card).stderr
    convtune("export", "tables")
    convtune("check", "tables", "--quick", "--covers", "model.onnx")
    assert "dtype=float16" in convtune("explain", PLAIN, *card, "--dtype", "float16").stdout
    assert "dtype=float32" in convtune("explain", "model.onnx", *card, "--dtype", "float32").stdout
    assert "dtype=float32" in convtune("explain", "model.onnx", "--device", "cpu").stdout
