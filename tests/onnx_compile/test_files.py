"""Files as exporters write them go through, and stay the same model."""

from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from tests.commands import as_json
from tests.onnx_compile.models import Net, compiled, images


def wide(net):
    """Its weights are too large to stay inside the model while it is compiled."""
    y = net.conv(net.conv(net.input(), k=160), c=160)
    return net.MatMul(net.Softsign(net.Flatten(net.GlobalAveragePool(y))), net.normal(8, 300))


def kinds(path):
    return sorted(node.op_type for node in onnx.load(path).graph.node)


def test_it_is_the_same_model_without_the_weights_that_we_took(tmp_path):
    net = Net()
    model = net.model(wide(net))
    model.graph.output[0].CopyFrom(helper.make_tensor_value_info(model.graph.output[0].name, 1, ["batch", 300]))
    model.doc_string, model.producer_name, model.model_version, model.graph.doc_string = "text", "someone", 7, "more"
    helper.set_model_props(model, {"names": "{0: 'cat'}"})
    fast = compiled(model, tmp_path)
    written = onnx.load(fast.model)
    onnx.checker.check_model(written)
    assert list(written.graph.initializer) == [model.graph.initializer[-1]]
    assert kinds(fast.model) == ["MatMul", "Region1", "Softsign"]
    for own in model, written:
        for field in "node", "initializer", "value_info":
            own.graph.ClearField(field)
        del own.opset_import[1:]
    assert written == model
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["fast", "kernels.so", "model.onnx", "source.onnx"]
    fast.check((2, 8, 3, 5))


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    "saving", [{"size_threshold": 0, "convert_attribute": True}, {"all_tensors_to_one_file": False}]
)
def test_external_data_and_constant_nodes(saving, tmp_path):
    net = Net()
    model = net.model(wide(net))
    for tensor in *model.graph.initializer[:2], model.graph.initializer[-1]:
        model.graph.node.insert(0, helper.make_node("Constant", [], [tensor.name], value=tensor))
        model.graph.initializer.remove(tensor)
    fast = compiled(model, tmp_path, save_as_external_data=True, **saving)
    assert fast.left == ["MatMul", "Softsign"]
    assert (fast.model.parent / "model.onnx.data").stat().st_size == 8 * 300 * 4
    fast.check((2, 8, 3, 5))


def test_the_other_nodes_keep_their_optimisations(tmp_path):
    net = Net()
    tokens = net.Transpose(net.Reshape(net.conv(net.input()), [0, 0, -1]), perm=[0, 2, 1])
    y = net.Mul(net.Mul(tokens, net.Add(net.Erf(net.Div(tokens, 2**0.5)), 1.0)), 0.5)
    y = net.Relu(
        net.Add(net.MatMul(net.Softsign(net.ReduceMax(y, axes=[1], keepdims=0)), net.normal(8, 8)), net.normal(8))
    )
    fast = compiled(net.model(y), tmp_path)

    def optimised(path):
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(tmp_path / "optimised.onnx")
        options.register_custom_ops_library(str(fast.library))
        onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
        return Counter(kinds(tmp_path / "optimised.onnx"))

    theirs = optimised(fast.source)
    assert {"Gelu", "FusedGemm"} <= theirs.keys()
    assert optimised(fast.model) == theirs - Counter(["Conv"]) + Counter(["Region1"])


def test_integer_inputs_random_numbers_and_sizes_that_depend_on_the_data(tmp_path):
    net = Net()
    words, length = (
        net.input("words", ["batch", "words"], TensorProto.INT64),
        net.input("length", [1], TensorProto.INT64),
    )
    x = net.Slice(net.Transpose(net.Gather(net.normal(50, 8), words), perm=[0, 2, 1]), [0], length, [2])
    y = net.conv(net.Add(x, net.Mul(net.RandomNormalLike(x), net.input("noise", [1]))), taps=(1,))
    example = {"words": np.arange(30).reshape(1, 30), "length": np.int32([20]), "noise": [0.5]}
    fast = compiled(net.model(y, net.ArgMax(y, axis=1)), tmp_path, example=example)
    assert "Conv" not in fast.left and len(fast.summary.checked_at) == 3
    fast.check({"words": np.arange(14).reshape(2, 7), "length": np.array([5]), "noise": np.float32([0])})


def test_a_subgraph_may_use_any_of_a_region_s_tensors(tmp_path):
    net, branch = Net(), Net(seed=1)
    inner = net.conv(net.input())
    outer = net.Relu(inner)
    branch._count = 100
    then = branch.model(branch.conv(inner)).graph
    otherwise = helper.make_graph(
        [helper.make_node("Neg", [outer], ["no"])], "no", [], [onnx.ValueInfoProto(name="no")]
    )
    chosen = net.If(net.input("flag", [], TensorProto.BOOL), then_branch=then, else_branch=otherwise)
    fast = compiled(net.model(net.conv(chosen)), tmp_path)
    assert fast.reasons == {"If": "its subgraphs run as they are, with 1 convolution"}
    fast.check(*({"x": images(2, 8, 3, 4), "flag": np.array(flag)} for flag in (True, False)))


def test_quantised_and_float16_parts_pass_through(tmp_path):
    net = Net()
    x = net.conv(net.input())
    weights = net.DequantizeLinear(net.random.integers(-9, 9, (8, 8, 1, 1), np.int8), 0.1)
    quantised = net.Conv(net.DequantizeLinear(net.QuantizeLinear(net.Sin("x"), 0.1), 0.1), weights, name="narrow")
    halves = net.Conv(net.Cast("x", to=TensorProto.FLOAT16), net.normal(8, 8, 1, 1).astype(np.float16), name="half")
    fast = compiled(net.model(x, quantised, halves), tmp_path)
    text = "\n".join(fast.summary.lines())
    assert "1 x Conv (narrow): it is quantised" in text and "1 x Conv (half): it computes in float16" in text
    fast.check((1, 8, 4, 4))


@pytest.mark.parametrize("version", [3, 8])
def test_weights_that_are_listed_as_inputs(version, tmp_path):
    """Since version 4 of the format, that lets a caller replace them."""
    net = Net(opset=11)
    model = net.model(net.conv(net.input()))
    model.graph.input.extend(helper.make_tensor_value_info(own.name, 1, own.dims) for own in model.graph.initializer)
    model.ir_version = version
    fast = compiled(model, tmp_path)
    assert [value.name for value in fast.session().get_inputs()] == ["x"]
    if version == 3:
        assert fast.left == []
        fast.check((1, 8, 3, 3))
    else:
        assert "a caller may replace" in fast.reasons["Conv"]
        fast.check({"x": images(1, 8, 3, 3), model.graph.initializer[0].name: images(8, 8, 1, 1)})
        assert as_json("compile", fast.source, "-o", tmp_path / "fixed", "--fix-weights", "--keep-slower")["left"] == []


@pytest.mark.slow
def test_functions_nodes_out_of_order_and_fixed_sizes(tmp_path):
    net, body = Net(), Net()
    body._count = 100
    result = body.Relu(body.Conv("a", "w"))
    function = helper.make_function("own", "Block", ["a", "w"], [result], body.nodes, [helper.make_opsetid("", 17)])
    model = net.model(net.Softsign(net.Block(net.input(dims=[2, 8, 5, 6]), net.normal(8, 8, 1, 1), domain="own")))
    model.functions.append(function)
    model.opset_import.append(helper.make_opsetid("own", 1))
    model.graph.node.reverse()
    model.graph.initializer[0].CopyFrom(helper.make_tensor("t1", 1, [8, 8, 1, 1], images(64).tolist()))
    assert numpy_helper.to_array(model.graph.initializer[0]).shape == (8, 8, 1, 1)
    fast = compiled(model, tmp_path)
    assert fast.left == ["Softsign"]
    fast.check((2, 8, 5, 6))
