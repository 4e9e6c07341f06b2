"""ONNX models: loads one, fixes its dynamic dimensions and finds its convolutions."""

import math
import re
from collections import ChainMap
from collections.abc import Iterator
from pathlib import Path

import onnx
import onnx.inliner
from google.protobuf.message import DecodeError  # type: ignore[import, unused-ignore]

from convtune.errors import InputError, excerpt
from convtune.shapes.layer import Listing, Sizing
from convtune.shapes.readers.collector import Collector, UnsupportedLayer
from convtune.shapes.readers.onnx_conv import Tensor, UnknownShape, read_node
from convtune.shapes.readers.onnx_folding import Folder
from convtune.shapes.readers.values import clean_name

_CONVOLUTION = re.compile(r"conv(?!er)", re.IGNORECASE)
_MAX_SHAPE_ELEMENTS = 1024  # a larger constant is a weight, and no shape depends on its values
_MAX_FOLDING_ROUNDS = 200
_ONNX_ERRORS = (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, RuntimeError, ValueError)


def read(path: Path, sizing: Sizing) -> Listing:
    found = Collector()
    with found.at(str(path)):
        model = _load(path)
        unknown = _fix_inputs(model.graph, sizing)
        model = _resolved(_inferred(model))
    for node, tensors in _convolutions(model.graph, ChainMap()):
        name = clean_name(str(node.name or next(iter(node.output), node.op_type)))
        with found.at(f"{path}, node {name}"):
            try:
                found.add(read_node(node, name, tensors))
            except UnknownShape as error:
                if unknown:
                    raise InputError(f"{error}, since {'; '.join(unknown)}") from None
                raise UnsupportedLayer(f"{error}: ONNX's shape inference does not reach it") from None
    for function in model.functions:
        if any(_is_convolution(node) for node in function.node):
            with found.at(f"{path}, function {clean_name(function.name)}"):
                found.skip("it holds a convolution, but ONNX cannot inline it")
    return found.listing


def _load(path: Path) -> onnx.ModelProto:
    try:
        if path.stat().st_size > onnx.checker.MAXIMUM_PROTOBUF:
            raise InputError("larger than ONNX's limit of 2 GiB; store its weights as external data")
        model = onnx.load(path, format="protobuf", load_external_data=False)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from None
    except DecodeError:
        raise InputError("not an ONNX model, or one that is cut short") from None
    if not model.HasField("graph"):
        raise InputError("not an ONNX model: it has no graph")
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _MAX_SHAPE_ELEMENTS:
            tensor.ClearField("raw_data")  # or inference would copy every weight several times
    return model


def _inferred(model: onnx.ModelProto) -> onnx.ModelProto:
    try:
        if model.functions:
            model = onnx.inliner.inline_local_functions(model)
        return onnx.shape_inference.infer_shapes(model, data_prop=True)
    except _ONNX_ERRORS as error:
        raise InputError(f"ONNX cannot infer its shapes: {excerpt(str(error), 300)}") from None


def _resolved(model: onnx.ModelProto) -> onnx.ModelProto:
    """Each round of folding lets inference reach further, and so gives the next round more shapes."""
    folder = Folder(model)
    for _ in range(_MAX_FOLDING_ROUNDS):
        if _is_resolved(model.graph) or not folder.fold(model.graph, _tensors(model.graph)):
            break
        model = _inferred(model)
    return model


def _is_resolved(graph: onnx.GraphProto) -> bool:
    return all(
        tensors.get(name, Tensor()).is_known
        for node, tensors in _convolutions(graph, ChainMap())
        for name in node.input[:2]
        if node.op_type in ("Conv", "ConvTranspose")
    )


def _fix_inputs(graph: onnx.GraphProto, sizing: Sizing) -> list[str]:
    """Returns a remark on each dimension that is still unknown."""
    weights = {tensor.name for tensor in graph.initializer}
    inputs = [each for each in graph.input if each.name not in weights and each.type.HasField("tensor_type")]
    if sizing.input_size:
        _check_resizable(inputs, sizing.innermost(2))
    for value in (*graph.input, *graph.value_info, *graph.output):
        for dim in value.type.tensor_type.shape.dim:
            if dim.dim_value < 0:  # some exporters' mark of a dynamic dimension
                dim.ClearField("dim_value")
    return [remark for value in inputs for remark in _fix_input(value, sizing)]


def _fix_input(value: onnx.ValueInfoProto, sizing: Sizing) -> Iterator[str]:
    if not value.type.tensor_type.HasField("shape"):
        yield f"input {excerpt(value.name)} has no shape; export the model with one"
    dims = list(value.type.tensor_type.shape.dim)
    spatial = _spatial_axes(dims)
    sizes = dict(zip(reversed(spatial), reversed(sizing.innermost(len(spatial))), strict=False))
    for axis, dim in enumerate(dims):
        if dim.dim_value:
            continue
        if size := sizing.batch if axis == 0 else sizes.get(axis):
            dim.dim_value = size
            continue
        label = f" ({excerpt(dim.dim_param)})" if dim.dim_param else ""
        remedies = {**dict.fromkeys(spatial, "give --input-size"), 0: "give --batch"}
        remedy = remedies.get(axis, "export it fixed")
        yield f"dimension {axis}{label} of input {excerpt(value.name)} is dynamic: {remedy}"


def _spatial_axes(dims: list[onnx.TensorShapeProto.Dimension]) -> list[int]:
    """Height and width of an image, channels first or last; the length of a signal."""
    dynamic = [axis for axis, dim in enumerate(dims) if axis and dim.dim_value < 1]
    if len(dims) == 4:
        return [1, 2] if dynamic == [1, 2] else [2, 3]
    return dynamic[-1:] if len(dims) < 4 else []


def _check_resizable(inputs: list[onnx.ValueInfoProto], input_size: tuple[int, ...]) -> None:
    shapes = [[dim.dim_value for dim in each.type.tensor_type.shape.dim] for each in inputs]
    is_dynamic = any(size < 1 for dims in shapes for size in dims[1:])
    if not is_dynamic and not any(list(input_size) in (dims[-2:], dims[1:3]) for dims in shapes):
        raise InputError("its input size is fixed, so --input-size cannot change it; export it as dynamic")


def _convolutions(
    graph: onnx.GraphProto, outer: ChainMap[str, Tensor]
) -> Iterator[tuple[onnx.NodeProto, ChainMap[str, Tensor]]]:
    """Each with the tensors in its scope. Every branch and loop body counts once."""
    tensors = outer.new_child(_tensors(graph))
    for node in graph.node:
        if _is_convolution(node):
            yield node, tensors
        for attribute in node.attribute:
            for subgraph in [attribute.g] if attribute.HasField("g") else attribute.graphs:
                yield from _convolutions(subgraph, tensors)


def _is_convolution(node: onnx.NodeProto) -> bool:
    return bool(_CONVOLUTION.search(str(node.op_type)))  # protobuf gives bytes for damaged text


def _tensors(graph: onnx.GraphProto) -> dict[str, Tensor]:
    tensors = {}
    for value in (*graph.output, *graph.value_info, *graph.input):
        kind = value.type.tensor_type
        dims = tuple(max(dim.dim_value, 0) for dim in kind.shape.dim)
        if dims or value.name not in tensors:
            tensors[value.name] = Tensor(dims, kind.elem_type)
    for constant in graph.initializer:
        tensors[constant.name] = Tensor(tuple(constant.dims), constant.data_type)
    for node in graph.node:
        if node.op_type == "DequantizeLinear":
            for name in node.output:
                tensors[name] = tensors.get(name, Tensor())._replace(dequantised=True)
    return tensors
