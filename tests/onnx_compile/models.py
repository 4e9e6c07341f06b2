"""Writes small ONNX models, compiles them, and compares the results with ONNX Runtime's."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from convtune.onnx.compiling import Request, compile_model
from convtune.onnx.programs import Tuning
from convtune.onnx.summary import Summary
from convtune.workloads.layer import Sizing

IMAGE = "batch", 8, "height", "width"


class Net:
    """`net.Relu(x)` adds a node and returns its result's name. An input that is no name becomes an initializer."""

    def __init__(self, opset=17, seed=0):
        self.opset, self.random = opset, np.random.default_rng(seed)
        self.nodes, self.initializers, self.inputs, self._count = [], [], [], 0

    def input(self, name="x", dims=IMAGE, element_type=TensorProto.FLOAT):
        self.inputs.append(helper.make_tensor_value_info(name, element_type, dims))
        return name

    def name(self):
        self._count += 1
        return f"t{self._count}"

    def constant(self, value):
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.initializers.append(numpy_helper.from_array(array, name := self.name()))
        return name

    def normal(self, *dims, scale=1):
        return self.random.standard_normal(dims) * scale

    def __getattr__(self, kind):
        def add(*inputs, outputs=1, name=None, **attributes):
            names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
            results = [self.name() for _ in range(outputs)]
            self.nodes.append(helper.make_node(kind, names, results, name, **attributes))
            return results[0] if outputs == 1 else results

        return add

    def conv(self, x, c=8, k=8, taps=(1, 1), group=1, **attributes):
        """Unless it is told otherwise, it keeps the image's size."""
        if "auto_pad" not in attributes:
            attributes.setdefault("pads", [side // 2 for side in taps] * 2)
        weights = self.normal(k, c // group, *taps, scale=(c // group * np.prod(taps)) ** -0.5)
        return self.Conv(x, weights, self.normal(k), group=group, **attributes)

    def size(self, x, axis):
        return self.Unsqueeze(self.Gather(self.Shape(x), axis), [0])

    def model(self, *outputs):
        values = [onnx.ValueInfoProto(name=name) for name in outputs]
        graph = helper.make_graph(self.nodes, "net", self.inputs, values, self.initializers)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=9)


def detector(seed=0):
    """Two scales, a residual, a concatenation and a resize, and then some nodes that are not ours."""
    net = Net(seed=seed)
    x = net.Relu(net.conv(net.input(), taps=(3, 3)))
    x = net.Relu(net.Add(net.conv(x), x))
    small = net.conv(net.MaxPool(x, kernel_shape=[2, 2], strides=[2, 2]))
    sizes = net.Concat(net.Slice(net.Shape(small), [0], [2]), net.size(x, 2), net.size(x, 3), axis=0)
    both = net.Concat(x, net.Resize(small, "", "", sizes), axis=1)
    return net.model(net.Softmax(net.Reshape(net.conv(both, c=16), [0, 8, -1]), axis=1), small)


def favouring_ours(contenders, seconds):
    """A timer by which every region gains."""
    return [1 / (1 + len(contender.operators)) for contender in contenders]


def session(model, *libraries, threads=2, optimised=True):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if not optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    for library in libraries:
        options.register_custom_ops_library(str(library))
    return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])


def images(*dims, seed=0):
    return np.random.default_rng(seed).standard_normal(dims, np.float32)


def assert_same(got, expected):
    assert [(array.shape, array.dtype) for array in got] == [(array.shape, array.dtype) for array in expected]
    for ours, theirs in zip(got, expected, strict=True):
        scale = abs(theirs[np.isfinite(theirs)]).max(initial=1)
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=5e-5 * scale)


class Compiled(NamedTuple):
    source: Path
    model: Path
    library: Path
    summary: Summary

    @property
    def left(self):
        """The kinds of node that ONNX Runtime still runs."""
        return sorted(node.operator for node in self.summary.host_nodes)

    @property
    def reasons(self):
        return {node.operator: node.reason for node in self.summary.host_nodes}

    def session(self, **options):
        return session(self.model, self.library, **options)

    def check(self, *feeds):
        """A feed may be just the dims of x."""
        ours, theirs = self.session(), session(self.source, optimised=False)
        for feed in feeds:
            feed = feed if isinstance(feed, dict) else {"x": images(*feed)}
            assert_same(ours.run(None, feed), theirs.run(None, feed))


def compiled(model, folder, *, input_size=None, batch=None, example=None, timer=favouring_ours, **saving):
    folder.mkdir(exist_ok=True)
    onnx.save(model, source := folder / "source.onnx", **saving)
    if example is None and input_size is None:
        is_dynamic = any(not dim.dim_value for own in model.graph.input for dim in own.type.tensor_type.shape.dim[2:])
        input_size = (12,) if is_dynamic else None
    if example is not None:
        np.savez(folder / "inputs.npz", **example)
    example, tuning = None if example is None else folder / "inputs.npz", Tuning(storage=str(folder / "none.db"))
    summary = compile_model(Request(source, folder / "fast", Sizing(batch, input_size), example, tuning), timer)
    assert not any("differed" in node.reason for node in summary.host_nodes), "a region gave a wrong result"
    return Compiled(source, folder / "fast" / "model.onnx", folder / "fast" / "kernels.so", summary)
