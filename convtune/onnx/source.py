"""The model that is being compiled. Its large tensors wait in one file, so a copy of its graph costs little."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import onnx
import onnx.inliner
from onnx import TensorProto, numpy_helper

from convtune.errors import InputError, excerpt
from convtune.kernels.plan import Array
from convtune.util.grouping import grouped
from convtune.workloads.readers.onnx_graph import graphs, subgraphs
from convtune.workloads.readers.onnx_inference import INFERENCE_ERRORS
from convtune.workloads.readers.onnx_model import load

_DATA = "tensors.data"
_MOST_INLINE_BYTES = 4096  # ONNX Runtime infers shapes only from tensors that are in the model itself.
_PAGE_BYTES = 4096
_FIRST_IR_WITH_DEFAULTS = 4  # Before it, every initializer was listed as an input, and none could be overridden.
CONVOLUTIONS = ("Conv", "ConvTranspose")


class Operation(NamedTuple):
    """A node, or several that together are one operator. `kind` starts with the domain, unless that is ONNX's own."""

    kind: str
    inputs: tuple[str, ...]  # An optional one that is left out has no name.
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any] = {}
    name: str = ""


class Source:
    """`folder` takes the file of tensors, and any model that refers to it."""

    def __init__(self, path: Path, folder: Path, *, fixes_weights: bool = False) -> None:
        self.model, self.folder, self._path = load(path), folder, path
        self.data_files: set[Path] = set()
        _check_names(self.model)
        _inline_convolutions(self.model)
        if fixes_weights or 0 < self.model.ir_version < _FIRST_IR_WITH_DEFAULTS:
            _remove_initializers_from_inputs(self.model)
        _hoist_large_constants(self.model.graph)
        with (folder / _DATA).open("wb") as file:
            self._gather_tensors(file)
        graph = self.model.graph
        self.nodes = in_running_order(list(graph.node))
        self.initializers = {tensor.name: tensor for tensor in graph.initializer}
        # An input that has an initializer has a default, which is no constant: the caller may give another value.
        self.defaults = {value.name for value in graph.input} & self.initializers.keys()
        self.inputs = [value for value in graph.input if value.name not in self.defaults]
        self.outputs = [value.name for value in graph.output]
        self.opsets = {"" if own.domain == "ai.onnx" else own.domain: own.version for own in self.model.opset_import}
        self.makers = {name: number for number, node in enumerate(self.nodes) for name in node.output if name}

    @cached_property
    def operations(self) -> list[Operation]:
        return list(map(_operation_of, self.nodes))

    @cached_property
    def readers(self) -> dict[str, list[Operation]]:
        uses = [(name, own) for node, own in zip(self.nodes, self.operations, strict=True) for name in reads_of(node)]
        return {name: [own for _, own in group] for name, group in grouped(uses, lambda use: use[0]).items()}

    def maker(self, name: str) -> Operation | None:
        return self.operations[self.makers[name]] if name in self.makers else None

    def array(self, tensor: TensorProto) -> Array:
        if tensor.data_location != TensorProto.EXTERNAL:
            return numpy_helper.to_array(tensor)
        if tensor.data_type == TensorProto.FLOAT:
            return np.asarray(self._bytes(tensor)).view("<f4").reshape(tensor.dims)
        whole = TensorProto(dims=tensor.dims, data_type=tensor.data_type, raw_data=self._bytes(tensor).tobytes())
        return numpy_helper.to_array(whole)

    def save(self, model: onnx.ModelProto, path: Path) -> None:
        """Writes a variant of the model that needs nothing of our folder. Its data is external if the source's was."""
        tensors = [tensor for tensor in _initializers(model) if tensor.data_location == TensorProto.EXTERNAL]
        size = model.ByteSize() + sum(_place_of(tensor)[2] for tensor in tensors)
        if tensors and (self.data_files or size > onnx.checker.MAXIMUM_PROTOBUF):
            with data_file_of(path).open("wb") as file:
                for tensor in tensors:
                    _store(tensor, self._bytes(tensor), file)
        else:
            for tensor in tensors:
                _set_bytes(tensor, self._bytes(tensor).tobytes())
        path.write_bytes(model.SerializeToString())

    def _bytes(self, tensor: TensorProto) -> Array:
        _, offset, length = _place_of(tensor)
        return np.memmap(self.folder / _DATA, np.uint8, "r", offset, (length,))

    def _gather_tensors(self, file: BinaryIO) -> None:
        for tensor in _attribute_tensors(self.model):
            if tensor.data_location == TensorProto.EXTERNAL:
                _set_bytes(tensor, self._read_external(tensor))
        for tensor in _initializers(self.model):
            if tensor.data_location == TensorProto.EXTERNAL:
                _set_bytes(tensor, data := self._read_external(tensor))
            elif tensor.data_type == TensorProto.FLOAT and len(tensor.float_data) * 4 > _MOST_INLINE_BYTES:
                data = np.array(tensor.float_data, "<f4").tobytes()
            else:
                data = tensor.raw_data
            if tensor.data_type == TensorProto.FLOAT and data and len(data) != 4 * math.prod(tensor.dims):
                raise InputError(f"the tensor {excerpt(tensor.name)} is damaged: its data does not fit its shape")
            if len(data) > _MOST_INLINE_BYTES:
                _store(tensor, data, file)
        self.model = onnx.load_from_string(self.model.SerializeToString())  # Protobuf frees memory only all at once.

    def _read_external(self, tensor: TensorProto) -> bytes:
        what = f"the data of the tensor {excerpt(tensor.name)}"
        try:
            location, offset, length = _place_of(tensor)
        except ValueError:
            raise InputError(f"{what} has an offset or a length that is no number") from None
        if not location or "\0" in location or Path(location).is_absolute() or ".." in Path(location).parts:
            raise InputError(f"{what} must be in the model's folder, and not in {excerpt(location)}")
        if not (path := self._path.parent / location).is_file():
            raise InputError(f"{what} is in the file {excerpt(location)}, which is missing")
        if not length and tensor.data_type in onnx.helper.get_all_tensor_dtypes():
            length = math.prod(tensor.dims) * onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type).itemsize
        if min(offset, length) < 0 or offset + length > path.stat().st_size:
            raise InputError(f"{what} lies outside the file {excerpt(location)}, which may be cut short")
        self.data_files.add(path)
        with path.open("rb") as file:
            file.seek(offset)
            return file.read(length)


def data_file_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.data")


def nodes_within(node: onnx.NodeProto) -> list[onnx.NodeProto]:
    """Returns the nodes of its subgraphs, at any depth."""
    return [inner for outer in subgraphs(node) for graph in graphs(outer) for inner in graph.node]


def reads_of(node: onnx.NodeProto) -> list[str]:
    """Returns the node's inputs and every name that its subgraphs use. Their local names clash with none outside."""
    inner = [graph for outer in subgraphs(node) for graph in graphs(outer)]
    used = [name for graph in inner for own in graph.node for name in own.input]
    return [name for name in (*node.input, *used, *(value.name for graph in inner for value in graph.output)) if name]


def in_running_order(nodes: list[onnx.NodeProto]) -> list[onnx.NodeProto]:
    """Sorts the nodes so that each follows its inputs. ONNX requires that, but ONNX Runtime also takes other orders."""
    makers = {name: number for number, node in enumerate(nodes) for name in node.output if name}
    needs = {
        number: [makers[name] for name in reads_of(node) if makers.get(name, number) != number]
        for number, node in enumerate(nodes)
    }
    if all(maker < number for number, own in needs.items() for maker in own):
        return nodes
    try:
        return [nodes[number] for number in TopologicalSorter(needs).static_order()]
    except CycleError:
        raise InputError("its nodes form a cycle") from None


def _operation_of(node: onnx.NodeProto) -> Operation:
    kind = node.op_type if node.domain in ("", "ai.onnx") else f"{node.domain}.{node.op_type}"
    attributes = {field.name: onnx.helper.get_attribute_value(field) for field in node.attribute}
    texts = {name: value.decode(errors="replace") for name, value in attributes.items() if isinstance(value, bytes)}
    name = str(node.name or next(iter(node.output), ""))
    return Operation(kind, tuple(node.input), tuple(node.output), attributes | texts, name)


def _check_names(model: onnx.ModelProto) -> None:
    """Protobuf gives bytes in place of damaged text."""
    for graph in graphs(model.graph):
        values = [*graph.input, *graph.output, *graph.value_info]
        names = [own.name for own in (*values, *graph.initializer)]
        names += [dim.dim_param for value in values for dim in value.type.tensor_type.shape.dim]
        names += [name for node in graph.node for name in (*node.input, *node.output, node.op_type, node.domain)]
        if damaged := [name for name in names if not isinstance(name, str)]:
            raise InputError(f"it is damaged: the name {excerpt(damaged[0])} is not UTF-8")


def _inline_convolutions(model: onnx.ModelProto) -> None:
    """A function that ONNX cannot inline stays, and ONNX Runtime runs its convolutions."""
    if any(node.op_type in CONVOLUTIONS for function in model.functions for node in function.node):
        try:
            model.CopyFrom(onnx.inliner.inline_local_functions(model))
        except INFERENCE_ERRORS:
            return


def _remove_initializers_from_inputs(model: onnx.ModelProto) -> None:
    constants = {tensor.name for tensor in model.graph.initializer}
    for place in reversed(range(len(model.graph.input))):
        if model.graph.input[place].name in constants:
            del model.graph.input[place]
    model.ir_version = max(model.ir_version, _FIRST_IR_WITH_DEFAULTS)


def _hoist_large_constants(graph: onnx.GraphProto) -> None:
    for place in reversed(range(len(graph.node))):
        node = graph.node[place]
        if (node.op_type, node.domain, len(node.attribute), len(node.output)) == ("Constant", "", 1, 1):
            tensor = node.attribute[0].t
            if 4 * math.prod(tensor.dims) > _MOST_INLINE_BYTES:
                graph.initializer.add().CopyFrom(tensor)
                graph.initializer[-1].name = node.output[0]
                del graph.node[place]


def _initializers(model: onnx.ModelProto) -> list[TensorProto]:
    return [tensor for graph in graphs(model.graph) for tensor in graph.initializer]


def _attribute_tensors(model: onnx.ModelProto) -> Iterator[TensorProto]:
    for owner in (*graphs(model.graph), *model.functions):
        for field in (field for node in owner.node for field in node.attribute):
            yield from [field.t] if field.HasField("t") else field.tensors


def _place_of(tensor: TensorProto) -> tuple[str, int, int]:
    fields = {entry.key: entry.value for entry in tensor.external_data}
    return str(fields.get("location", "")), int(fields.get("offset", 0)), int(fields.get("length", 0))


def _set_bytes(tensor: TensorProto, data: bytes) -> None:
    for field in "external_data", "data_location", "float_data":
        tensor.ClearField(field)
    tensor.raw_data = data


def _store(tensor: TensorProto, data: Any, file: BinaryIO) -> None:
    """Each tensor starts a page, so that ONNX Runtime can map it."""
    file.write(bytes(-file.tell() % _PAGE_BYTES))
    for field in "external_data", "raw_data", "float_data":
        tensor.ClearField(field)
    for key, value in ("location", Path(file.name).name), ("offset", file.tell()), ("length", len(data)):
        tensor.external_data.add(key=key, value=str(value))
    tensor.data_location = TensorProto.EXTERNAL
    file.write(data)
