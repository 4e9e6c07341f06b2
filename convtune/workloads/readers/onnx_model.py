"""ONNX models: loads one, fixes its dynamic dimensions and finds its convolutions."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError  # type: ignore[import, unused-ignore]

from convtune.errors import InputError, excerpt
from convtune.problem.operator import joined
from convtune.workloads.layer import DataSizes, Listing, Sizing, innermost
from convtune.workloads.readers.collector import Collector
from convtune.workloads.readers.onnx_conv import UnknownShape, read_node
from convtune.workloads.readers.onnx_graph import Site
from convtune.workloads.readers.onnx_inference import Inference
from convtune.workloads.readers.values import clean_name

_CONVOLUTION = re.compile(r"conv(?!er)", re.IGNORECASE)
_MAX_SHAPE_ELEMENTS = 1024  # a larger constant is a weight, and no shape depends on its values
_MAX_COLOURS = 4


def read(path: Path, sizing: Sizing, data_sizes: DataSizes) -> Listing:
    found, symbols = Collector(), dict[str, int]()
    with found.at(str(path)):
        model = _without_weights(load(path))
        dynamic = fix_inputs(model.graph, sizing, symbols)
        inference = Inference(model, symbols, data_sizes)
        convolutions = [site for site in inference.run() if _is_convolution(site.node)]
        if inference.assumed:
            shapes = (f"{excerpt(name)} as {joined(dims, 'x')}" for name, dims in inference.assumed.items())
            found.remark(f"--data-size takes {', '.join(shapes)}")
    unsized = []
    for site in convolutions:
        with found.at(f"{path}, node {_name(site)}"):
            try:
                found.add(read_node(site, _name(site)))
            except UnknownShape as error:
                if dynamic:
                    raise InputError(f"{error}, since {'; '.join(dynamic)}") from None
                unsized.append((site, str(error)))
    if unsized:
        with found.at(f"{path}, node {_name(unsized[0][0])}"):
            found.skip(_sizing_advice(*unsized[0], len(unsized) - 1), layers=len(unsized))
    for function in inference.model.functions:
        if count := sum(map(_is_convolution, function.node)):
            with found.at(f"{path}, function {clean_name(function.name)}"):
                found.skip("it holds a convolution, but ONNX cannot inline it", layers=count)
    return found.listing


def _name(site: Site) -> str:
    return clean_name(str(site.node.name or next(iter(site.node.output), site.node.op_type)))


def _sizing_advice(site: Site, what: str, others: int) -> str:
    operands = [*site.node.input, "", ""]
    name, also = operands[site.input(0).is_known], f", as are those of {others:,} more layers" if others else ""
    bare = "" if site.input(0).is_known else "--data-size N for the unknown sides, or "
    return (
        f"{what}{also}. It depends on the data, or on an operator that ONNX cannot follow: "
        f"give {bare}the whole shape as --data-size {excerpt(f'{name}=NxCx...', 200)}"
    )


def load(path: Path) -> onnx.ModelProto:
    """Reads the file, but none of its external data."""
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
    return model


def _without_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _MAX_SHAPE_ELEMENTS:
            tensor.ClearField("raw_data")  # Otherwise inference would copy every weight several times
    return model


def fix_inputs(graph: onnx.GraphProto, sizing: Sizing, symbols: dict[str, int]) -> list[str]:
    """Sizes the dynamic dimensions and notes them in `symbols`. Returns a remark on each that is still unknown."""
    weights = {tensor.name for tensor in graph.initializer}
    inputs = [value for value in graph.input if value.name not in weights and value.type.HasField("tensor_type")]
    if sizing.input_size:
        _check_resizable(inputs, sizing.input_size)
    for value in graph.input:
        for dim in value.type.tensor_type.shape.dim:
            if dim.dim_value < 0:  # some exporters' mark of a dynamic dimension
                dim.ClearField("dim_value")
    return [remark for value in inputs for remark in _fix_input(value, sizing, symbols)]


def _fix_input(value: onnx.ValueInfoProto, sizing: Sizing, symbols: dict[str, int]) -> Iterator[str]:
    if not value.type.tensor_type.HasField("shape"):
        yield f"input {excerpt(value.name)} has no shape; export the model with one"
    dims = list(value.type.tensor_type.shape.dim)
    spatial = _spatial_axes([dim.dim_value for dim in dims])
    sizes = dict(zip(reversed(spatial), reversed(innermost(sizing.input_size, len(spatial))), strict=False))
    for axis, dim in enumerate(dims):
        if dim.dim_value:
            continue
        if size := sizing.batch if axis == 0 else sizes.get(axis):
            symbols[dim.dim_param] = size
            dim.dim_value = size
            continue
        label = f" ({excerpt(dim.dim_param)})" if dim.dim_param else ""
        remedies = {**dict.fromkeys(spatial, f"give --input-size{' DxHxW' * (len(spatial) == 3)}"), 0: "give --batch"}
        remedy = remedies.get(axis, "export it fixed")
        yield f"dimension {axis}{label} of input {excerpt(value.name)} is dynamic: {remedy}"


def _spatial_axes(dims: list[int]) -> list[int]:
    """Guesses which axes are the sides of an image or a volume, or the length of a signal."""
    dynamic = [axis for axis, size in enumerate(dims) if axis and size < 1]
    if len(dims) not in (4, 5):
        return dynamic[-1:] if len(dims) < 4 else []
    if len(dynamic) == len(dims) - 2 and (len(dims) == 5 or dynamic == [1, 2]):  # a clip may be frames, then channels
        return dynamic
    has_colours_last = 0 < dims[-1] <= _MAX_COLOURS and not 0 < dims[1] <= _MAX_COLOURS and len(dims) == 5
    return list(range(1, len(dims) - 1) if has_colours_last else range(2, len(dims)))


def _check_resizable(inputs: list[onnx.ValueInfoProto], input_size: tuple[int, ...]) -> None:
    """A size that the model has already is no error."""
    for value in inputs:
        dims = [dim.dim_value for dim in value.type.tensor_type.shape.dim]
        given = list(innermost(input_size, max(len(dims) - 2, 1)))
        if any(size < 1 for size in dims[1:]) or given in (dims[-len(given) :], dims[-len(given) - 1 : -1]):
            return
    raise InputError("its input size is fixed, so --input-size cannot change it; export it as dynamic")


def _is_convolution(node: onnx.NodeProto) -> bool:
    return bool(_CONVOLUTION.search(str(node.op_type)))  # protobuf gives bytes for damaged text
