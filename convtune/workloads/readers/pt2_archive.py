"""The graphs in a `torch.export.save` file, which is a zip. Only their JSON is opened: no pickle, and no weight.

The structs are the few parts of `torch._export.serde.schema` that say what a convolution is.
"""

import lzma
import re
import zipfile
import zlib
from pathlib import Path

import msgspec

from convtune.errors import InputError, excerpt

MAX_GRAPH_BYTES = 256 << 20
_SCHEMA_MAJOR = 8
_GRAPH_FILE = re.compile(r"([^/]*/)?models/[^/]*\.json|serialized_exported_program\.json")  # the second before 2.8


class SizeHint(msgspec.Struct):
    as_int: int | None = None


class SizeExpression(msgspec.Struct):
    hint: SizeHint | None = None  # its value for the example; a size that depends on the data has none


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


def modules_in(path: Path) -> list[ExportedModule]:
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
