"""The convolutions in a `torch.export.save` file, as the problems that PyTorch's operator would be given.

The file is a zip, and only its graphs' JSON is opened: no pickle, and no weight. The structs are the few parts of
`torch._export.serde.schema` that say what a convolution is.
"""

import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from convtune.errors import InputError, excerpt
from convtune.problem import Conv, Variant
from convtune.workloads import aten
from convtune.workloads.layer import Layer, Listing, Sizing
from convtune.workloads.readers.collector import Collector, UnsupportedLayer, unsupported_dtype
from convtune.workloads.readers.values import clean_name

MAX_GRAPH_BYTES = 256 << 20
_SCHEMA_MAJOR = 8
_GRAPH_FILE = re.compile(r"([^/]*/)?models/[^/]*\.json|serialized_exported_program\.json")  # the second before 2.8
_CONVOLUTION = re.compile(r"conv(?!er)")
_ATEN = re.compile(r"torch\.ops\.aten\.(\w+)\.\w+")
# By their numbers in the schema's ScalarType.
_DTYPES = {6: "float16", 7: "float32", 13: "bfloat16"}
_OTHER_DTYPES = {8: "float64", **dict.fromkeys((1, 2, 3, 4, 5), "integer"), **dict.fromkeys((9, 10, 11), "complex")}


class SizeExpression(msgspec.Struct):
    hint: "SymInt | None" = None  # its value for the example; a size that depends on the data has none


class SymInt(msgspec.Struct):
    as_int: int | None = None
    as_expr: SizeExpression | None = None
    as_name: str | None = None  # in the graph's `sym_int_values`


class TensorMeta(msgspec.Struct):
    dtype: int
    sizes: list[SymInt]
    strides: list[SymInt]


class TensorName(msgspec.Struct):
    name: str


class Subgraph(msgspec.Struct):
    graph: "ExportedGraph"


class NodeValue(msgspec.Struct):
    """One field is set, unless the value is of a kind that does not matter here."""

    as_tensor: TensorName | None = None
    as_int: int | None = None
    as_ints: list[int] | None = None
    as_sym_int: SymInt | None = None
    as_sym_ints: list[SymInt] | None = None
    as_bool: bool | None = None
    as_string: str | None = None
    as_graph: Subgraph | None = None


class NodeInput(msgspec.Struct):
    name: str
    arg: NodeValue


class ExportedNode(msgspec.Struct):
    target: str
    inputs: list[NodeInput]
    outputs: list[NodeValue]
    metadata: dict[str, str] = {}


class ExportedGraph(msgspec.Struct):
    nodes: list[ExportedNode]
    tensor_values: dict[str, TensorMeta]
    sym_int_values: dict[str, SymInt] = {}


class _ParameterSpec(msgspec.Struct):
    arg: TensorName
    parameter_name: str


class _InputSpec(msgspec.Struct):
    parameter: _ParameterSpec | None = None


class _GraphSignature(msgspec.Struct):
    input_specs: list[_InputSpec]


class ExportedModule(msgspec.Struct):
    graph: ExportedGraph
    signature: _GraphSignature

    @property
    def parameter_names(self) -> dict[str, str]:
        """Maps each parameter's name in the graph to its name in the module."""
        parameters = (spec.parameter for spec in self.signature.input_specs)
        return {spec.arg.name: spec.parameter_name for spec in parameters if spec}


class _SchemaVersion(msgspec.Struct):
    major: int


class _ExportedProgram(msgspec.Struct):
    schema_version: _SchemaVersion
    graph_module: msgspec.Raw  # which is decoded only if the version is known


def read(path: Path, sizing: Sizing) -> Listing:
    found = Collector()
    with found.at(str(path)):
        if sizing.input_size:
            raise InputError("it has its example's sizes, which --input-size cannot change; export it at that size")
        modules = _modules_in(path)
    for module in modules:
        parameter_names = module.parameter_names
        for graph, node in _convolutions(module.graph):
            name = _layer_name(node, parameter_names)
            with found.at(f"{path}, layer {name}"):
                found.add(_layer(graph, node, name, sizing.batch))
    return replace(found.listing, from_pytorch=True)


def _modules_in(path: Path) -> list[ExportedModule]:
    try:
        return list(map(_decoded, _graph_files(path)))
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise InputError(f"its graph is damaged: {excerpt(str(error), 200)}") from None


def _decoded(text: bytes) -> ExportedModule:
    program = msgspec.json.decode(text, type=_ExportedProgram)
    if (major := program.schema_version.major) > _SCHEMA_MAJOR:
        raise InputError(f"its graph has schema {major}, and convtune reads up to {_SCHEMA_MAJOR}")
    return msgspec.json.decode(program.graph_module, type=ExportedModule)


def _graph_files(path: Path) -> list[bytes]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from None
    try:
        with file, zipfile.ZipFile(file) as archive:
            members = [member for member in archive.infolist() if _GRAPH_FILE.fullmatch(member.filename)]
            if sum(member.file_size for member in members) > MAX_GRAPH_BYTES:
                raise InputError(f"its graph is larger than the limit of {MAX_GRAPH_BYTES >> 20} MiB")
            # Given a size, `read` inflates no more than that, whatever the member really holds.
            texts = [archive.open(member).read(member.file_size) for member in members]
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError):
        raise InputError("not a file from torch.export.save, or one that is damaged or cut short") from None
    if not texts:
        raise InputError(
            "it holds no exported graph, as a checkpoint, TorchScript or an AOTInductor package does not; "
            "write it with torch.export.save(torch.export.export(model, example), path)"
        )
    return texts


def _convolutions(graph: ExportedGraph) -> Iterator[tuple[ExportedGraph, ExportedNode]]:
    for node in graph.nodes:
        if _CONVOLUTION.search(node.target):
            yield graph, node
        for given in node.inputs:
            if given.arg.as_graph:
                yield from _convolutions(given.arg.as_graph.graph)


def _layer_name(node: ExportedNode, parameter_names: Mapping[str, str]) -> str:
    """Names a layer by its innermost module, or else by the module that owns its weight, or else by its node."""
    _, module, *_ = [*node.metadata.get("nn_module_stack", "").rpartition(";")[2].split(","), ""]  # key,path,class
    weight = next(
        (given.arg.as_tensor.name for given in node.inputs if given.name == "weight" and given.arg.as_tensor), ""
    )
    result = next((output.as_tensor.name for output in node.outputs if output.as_tensor), node.target)
    return clean_name(module or parameter_names.get(weight, "").rpartition(".")[0] or result)


def _layer(graph: ExportedGraph, node: ExportedNode, name: str, batch: int | None) -> Layer:
    if not (match := _ATEN.fullmatch(node.target)) or (operator := match[1]) not in aten.CONVOLUTIONS:
        raise UnsupportedLayer(f"{excerpt(node.target)} is not one of PyTorch's plain convolutions")
    arguments = {given.name: given.arg for given in node.inputs}
    x, w = (_tensor(graph, role, arguments.get(role)) for role in ("input", "weight"))
    dtype = _tensor(graph, "result", next(iter(node.outputs), None)).dtype  # under autocast, not the input's
    if dtype not in _DTYPES:
        raise unsupported_dtype(_OTHER_DTYPES.get(dtype, "unknown"))

    has_batch = len(x.sizes) == len(w.sizes)
    sizes = [SymInt(batch), *x.sizes[1:]] if batch and has_batch else x.sizes
    input_dims, filter_dims = _numbers(graph, sizes), _numbers(graph, w.sizes)
    if 0 in input_dims:
        raise UnsupportedLayer("its input is empty")
    options = {key: _option(graph, key, arguments[key]) for key in aten.OPTIONS if key in arguments}
    try:
        conv, op = aten.conv_and_op(operator, input_dims, filter_dims, options)
    except TypeError as error:
        raise InputError(str(error)) from None
    is_last = _is_channels_last(graph, x, len(filter_dims)) or _is_channels_last(graph, w, len(filter_dims))
    variant = Variant(layout="nhwc" if is_last else "nchw")
    return Layer(
        conv if op else _evenly_padded(conv), name, op=op, dtype=_DTYPES[dtype], variant=variant, allows_tf32=True
    )


def _evenly_padded(conv: Conv) -> Conv:
    """Where `same` needs an odd row, PyTorch adds that to the input first."""
    axes = [axis._replace(size=axis.size + axis.after - axis.before, after=axis.before) for axis in conv.axes]
    return Conv(conv.n, conv.c, conv.k, tuple(axes), conv.groups)


def _is_channels_last(graph: ExportedGraph, tensor: TensorMeta, ndim: int) -> bool:
    if ndim == 3:  # PyTorch makes a signal contiguous
        return False
    dims, strides = _numbers(graph, tensor.sizes[1 - ndim :]), _numbers(graph, tensor.strides)
    if len(strides) < ndim:  # it has no batch, and gets one as from `unsqueeze`
        strides = [dims[0] * strides[0], *strides]
    return aten.is_channels_last([1, *dims], strides)


def _tensor(graph: ExportedGraph, role: str, value: NodeValue | None) -> TensorMeta:
    tensor = graph.tensor_values.get(value.as_tensor.name) if value and value.as_tensor else None
    if tensor is None or len(tensor.sizes) != len(tensor.strides):
        raise InputError(f"the graph is damaged: it does not describe the layer's {role}")
    return tensor


def _option(graph: ExportedGraph, name: str, value: NodeValue) -> Any:
    if value.as_sym_ints is not None:
        return _numbers(graph, value.as_sym_ints)
    if value.as_sym_int is not None:
        return _numbers(graph, [value.as_sym_int])[0]
    for plain in (value.as_ints, value.as_int, value.as_bool, value.as_string):
        if plain is not None:
            return plain
    raise InputError(f"the graph is damaged: it does not give the layer's {name}")


def _numbers(graph: ExportedGraph, sizes: list[SymInt]) -> list[int]:
    """A symbolic size takes the value that it had for the example."""
    numbers = []
    for size in sizes:
        known = graph.sym_int_values.get(size.as_name, size) if size.as_name else size
        number = known.as_expr.hint.as_int if known.as_expr and known.as_expr.hint else known.as_int
        if number is None:
            raise UnsupportedLayer("its sizes depend on the data; if only the batch does, give --batch")
        numbers.append(number)
    return numbers
