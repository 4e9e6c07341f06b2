"""Walks an ONNX graph and those inside it, with what is known of each tensor in scope."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import onnx

Dims = tuple[int, ...]

_NARROW_TYPES = {
    number
    for name, number in onnx.TensorProto.DataType.items()
    if name.startswith(("INT2", "UINT2", "INT4", "UINT4", "INT8", "UINT8", "FLOAT4", "FLOAT8"))
}
_MAKE_NEW_VALUES = ("Shape", "Size", "Conv", "ConvTranspose", "Gemm", "MatMul", "Einsum")


class Tensor(NamedTuple):
    dims: Dims = ()  # 0 where unknown
    element_type: int = onnx.TensorProto.UNDEFINED
    dequantised: bool = False  # widened from narrow numbers, and since then only moved, cast or scaled

    @property
    def is_known(self) -> bool:
        return bool(self.dims) and all(self.dims)


class Site(NamedTuple):
    """A site is a node, with its graph and the tensors in scope there."""

    node: onnx.NodeProto
    tensors: Mapping[str, Tensor]
    graph: int  # its place in `graphs`
    next_graph: int  # the place of the first one inside the node, if it has any

    def input(self, index: int) -> Tensor:
        return self.tensors.get(self.node.input[index], Tensor()) if index < len(self.node.input) else Tensor()

    @property
    def is_standard(self) -> bool:
        return self.node.domain in ("", "ai.onnx")


def subgraphs(node: onnx.NodeProto) -> list[onnx.GraphProto]:
    return [graph for field in node.attribute for graph in ([field.g] if field.HasField("g") else field.graphs)]


def graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    """Yields the graph and then its subgraphs, in the order in which they run."""
    yield graph
    for node in graph.node:
        for inner in subgraphs(node):
            yield from graphs(inner)


def sites(graph: onnx.GraphProto) -> list[Site]:
    """Lists the nodes in the order in which they run. Each branch and loop body is met once."""
    found: list[Site] = []

    def visit(graph: onnx.GraphProto, outer: ChainMap[str, Tensor], number: int) -> int:
        tensors, last = outer.new_child(declared_tensors(graph)), number
        for node in graph.node:
            found.append(site := Site(node, tensors, number, last + 1))
            for inner in subgraphs(node):
                last = visit(inner, tensors, last + 1)
            if _dequantises(site):
                tensors.update({name: tensors.get(name, Tensor())._replace(dequantised=True) for name in node.output})
        return last

    visit(graph, ChainMap(), 0)
    return found


def declared_tensors(graph: onnx.GraphProto) -> dict[str, Tensor]:
    tensors = {}
    for value in (*graph.output, *graph.value_info, *graph.input):
        kind = value.type.tensor_type
        dims = tuple(max(dim.dim_value, 0) for dim in kind.shape.dim)
        if dims or value.name not in tensors:
            tensors[value.name] = Tensor(dims, kind.elem_type)
    for constant in graph.initializer:
        tensors[constant.name] = Tensor(tuple(constant.dims), constant.data_type)
    return tensors


def _dequantises(site: Site) -> bool:
    """True for DequantizeLinear, for a Cast from a narrow type, and for a node that passes such a tensor on."""
    op = site.node.op_type
    if op == "DequantizeLinear" or (op in ("Cast", "CastLike") and site.input(0).element_type in _NARROW_TYPES):
        return True
    operands = range(1 if op == "CastLike" else len(site.node.input))
    return op not in _MAKE_NEW_VALUES and any(site.input(index).dequantised for index in operands)
