"""Seeded random graphs, in which our nodes and the host's are mixed, and ONNX's own test models."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from convtune.onnx.importing import HANDLERS
from tests.onnx_compile.models import Net, assert_same, compiled, images, session
from tests.onnx_compile.test_operators import AFTER_A_LAYER

ONNX_DATA = Path(onnx.__file__).parent / "backend" / "test" / "data"
KEEP_THE_SHAPE = "hardswish", "silu", "mish", "leaky", "prelu", "batch_norm", "identities", "zeros_like", "linear"


def test_a_path_through_the_host_divides_a_region_and_a_branch_does_not(tmp_path):
    net = Net()
    x = net.conv(net.input())
    left, right = net.conv(net.Softsign(x)), net.conv(x)
    fast = compiled(net.model(net.Add(left, right), net.Softmax(right), net.conv(net.conv("x"))), tmp_path)
    assert [len(program.graph.convolutions()) for program in fast.summary.regions] == [4, 1]
    assert fast.left == ["Softmax", "Softsign"]
    fast.check((2, 8, 5, 3))


def random_graph(seed):
    """Every tensor has 8 channels, so that few kernels are compiled. Those of one scale have the same size."""
    net = Net(seed=seed)
    random, inputs = net.random, [net.input(), net.input("y", [None, 8, None, None])]
    scales = dict.fromkeys(inputs, 0)

    def pick(options):
        return list(options)[random.integers(len(options))]

    def step(x, other):
        gate = lambda: net.Sigmoid(net.GlobalAveragePool(pick(scales)))  # noqa: E731
        sizes = lambda like: net.Concat(net.Shape(x, end=2), net.Shape(like, start=2), axis=0)  # noqa: E731
        match random.integers(14):
            case 0 | 1 | 2:
                return net.conv(x, **pick([{}, {"taps": (3, 3)}, {"taps": (3, 3), "group": 8}])), scales[x]
            case 3:
                return AFTER_A_LAYER[pick(KEEP_THE_SHAPE)](net, x), scales[x]
            case 4 | 5:
                return getattr(net, pick(["Add", "Add", "Sub", "Max"]))(x, other), scales[x]
            case 6:
                return net.conv(net.Concat(x, other, axis=1), c=16), scales[x]
            case 7:
                halves = [*net.Split(x, [3, 5], axis=1, outputs=2), *net.Split(other, [3, 5], axis=1, outputs=2)]
                return net.Concat(halves[pick([1, 3])], halves[pick([0, 2])], axis=1), scales[x]
            case 8:
                return net.MaxPool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4), scales[x] + 1
            case 9:
                like = pick(scales)
                return net.Resize(x, "", "", sizes(like), mode=pick(["nearest", "linear"])), scales[like]
            case 10:
                return net.Mul(x, gate()), scales[x]
            case 11:
                return net.Relu(x), scales[x]
        return getattr(net, pick(["Softsign", "Sin"]))(x), scales[x]

    scales[net.conv("x")] = 0
    for _ in range(random.integers(8, 30)):
        x = pick(list(scales)[-4:] if random.random() < 0.7 else scales)
        name, scale = step(x, pick([other for other in scales if scales[other] == scales[x]]))
        scales[name] = scale
    made = list(scales)[2:]
    return net.model(*dict.fromkeys([made[0], *made[-2:], pick(made), pick(made)]))


@pytest.mark.sweep(1)
@pytest.mark.parametrize("seed", range(40))
def test_random_graphs(seed, tmp_path):
    random = np.random.default_rng(seed)
    fast = compiled(random_graph(seed), tmp_path, input_size=(int(random.integers(1, 20)),), batch=1 + seed % 2)
    assert fast.summary.regions
    ours, theirs, compared = fast.session(threads=1 + seed % 3), session(fast.source, optimised=False), 0
    for trial in range(12):
        dims = (int(random.integers(1, 4)), 8, *random.integers(1, 24, 2).tolist())
        other = [1 if trial > 3 and axis != 1 and random.random() < 0.3 else size for axis, size in enumerate(dims)]
        feed = dict(zip("xy" if trial % 2 else "yx", (images(*dims), images(*other, seed=1)), strict=True))
        expected = None
        with suppress(Exception):  # Not every graph can broadcast these.
            expected = theirs.run(None, feed)
        if expected:
            assert_same(ours.run(None, feed), expected)
            compared += 1
    assert compared >= 4


@cache
def node_cases():
    from onnx.backend.test.loader import load_model_tests

    with np.errstate(all="ignore"):
        return load_model_tests(kind="node")


def as_array(value):
    return numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)


def inputs_and_outputs(case):
    """Older releases of ONNX keep their cases in files."""
    if case.model:
        return case.model, *(list(map(as_array, side)) for side in case.data_sets[0])
    folder = Path(case.model_dir)
    sides = (sorted(folder.glob(f"test_data_set_0/{side}_*.pb")) for side in ("input", "output"))
    return onnx.load(folder / "model.onnx"), *([as_array(onnx.load_tensor(path)) for path in own] for own in sides)


def behind_a_layer(case, arrays):
    """A case gives all its arguments as inputs. All but the first become constants, and a depthwise layer that changes
    nothing comes before the first, so that a region could take the node."""
    model = onnx.ModelProto.FromString(case.SerializeToString())
    graph, x, name = model.graph, arrays[0], model.graph.input[0].name
    graph.initializer.extend(map(numpy_helper.from_array, arrays[1:], [value.name for value in graph.input[1:]]))
    del graph.input[1:]
    if x.dtype == np.float32 and 3 <= x.ndim <= 5 and x.size and graph.node[0].op_type not in ("Conv", "ConvTranspose"):
        ones = np.ones((x.shape[1], *[1] * (x.ndim - 1)), np.float32)
        graph.initializer.append(numpy_helper.from_array(ones, "our ones"))
        graph.input[0].name = "our input"
        graph.node.insert(0, onnx.helper.make_node("Conv", ["our input", "our ones"], [name], group=x.shape[1]))
    return model


@pytest.mark.parametrize(
    "kind",
    [
        pytest.param(kind, marks=pytest.mark.slow(minutes=kind not in ("Conv", "ConvTranspose", "MaxPool", "Resize")))
        for kind in sorted(HANDLERS)
        if "." not in kind
    ],
)
def test_the_node_cases_of_onnx(kind, tmp_path):
    """Each case that ONNX Runtime itself passes must pass when it is compiled."""
    passed = 0
    for case in node_cases():
        if case.model and [node.op_type for node in case.model.graph.node] != [kind]:
            continue
        with suppress(Exception):
            original = None
            model, inputs, expected = inputs_and_outputs(case)
            assert [node.op_type for node in model.graph.node] == [kind]
            assert inputs[0].dtype.kind in "fiub"
            model = behind_a_layer(model, inputs)
            model.ir_version, model.opset_import[0].version = 10, min(model.opset_import[0].version, 22)
            onnx.save(model, path := tmp_path / "case.onnx")
            feed = {model.graph.input[0].name: inputs[0]}
            assert_close(session(path).run(None, feed), expected, case)
            original = model
        if original:
            assert_close(
                compiled(original, tmp_path / case.name, example=feed).session().run(None, feed), expected, case
            )
            passed += 1
    assert passed


def assert_close(got, expected, case):
    for ours, theirs in zip(got, expected, strict=True):
        assert ours.shape == theirs.shape, case.name
        np.testing.assert_allclose(ours, theirs, case.rtol, max(case.atol, 1e-5), err_msg=case.name)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=pytest.mark.slow(minutes="squeezenet" not in path.stem))
        for path in sorted(ONNX_DATA.glob("light/*.onnx"))
    ],
)
def test_the_model_cases_of_onnx(path, tmp_path):
    fast = compiled(onnx.load(path), tmp_path)
    assert fast.summary.regions and "Conv" not in fast.left
    ours = fast.session()
    (x,) = ours.get_inputs()
    feed = {x.name: (np.arange(np.prod(x.shape)).reshape(x.shape) / np.prod(x.shape)).astype(np.float32)}
    expected = as_array(onnx.load_tensor(path.with_name(f"{path.stem}_output_0.pb")))
    np.testing.assert_allclose(ours.run(None, feed)[0], expected, rtol=2e-3, atol=1e-7)
