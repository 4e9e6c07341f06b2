"""Works out the tensors that depend on no data: constants, and what exporters compute from shapes.

A tensor of sizes is an array of objects, each an int or an Expression. Nothing is evaluated until it is asked for.
"""

import math
import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import TensorProto
from onnx.reference import ReferenceEvaluator

from convtune.graph.nodes import Unsupported
from convtune.kernels.plan import Array
from convtune.onnx.source import Operation, Source
from convtune.util.expressions import Size, is_known, maximum, minimum, whole
from convtune.workloads.readers.onnx_folding import EVALUATOR_ERRORS

_MOST_ELEMENTS = 2**27  # A node such as Expand may make a tensor this large, and no larger.
_MOST_SIZES = 256
_MOVES = {"Concat", "Flatten", "Gather", "Identity", "Reshape", "Slice", "Split", "Squeeze", "Transpose", "Unsqueeze"}
_UNARY = {"Neg", "Abs", "Exp", "Sqrt", "Reciprocal", "Floor", "Ceil", "Cast", "Identity"}


def _divide(left: Size, right: Size) -> Size:
    """ONNX rounds towards zero."""
    if not is_known(right) or right < 1:
        raise Unsupported("it divides a size by another, or by less than 1")
    return maximum(left, 0) // right - maximum(-left, 0) // right


_ON_SIZES: dict[str, Callable[..., Size]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Neg": operator.neg,
    "Div": _divide,
    "Min": minimum,
    "Max": maximum,
}
_KINDS = {*_MOVES, *_UNARY, *_ON_SIZES, "Constant", "ConstantOfShape", "CastLike", "Expand", "Tile", "Pad", "Pow"}
_KINDS |= {"Mod", "Equal", "Where", "ReduceL2", "ReduceMean", "ReduceProd", "ReduceSum"}


class Filled(NamedTuple):
    """A tensor whose elements are all one number, and whose dims may vary."""

    value: Array
    dims: tuple[Size, ...]


def array_of_sizes(sizes: Sequence[Size], shape: Sequence[int] = (-1,)) -> Array:
    if is_known(*sizes):
        return np.array(sizes, np.int64).reshape(shape)
    array = np.empty(len(sizes), object)
    array[:] = sizes
    return array.reshape(shape)


class Arithmetic:
    def __init__(self, source: Source) -> None:
        self._source, self._constants = source, dict[str, Any]()
        # For each tensor that depends on no data, this has the tensors whose shapes it depends on.
        self.leaves: dict[str, tuple[str, ...]] = dict.fromkeys(["", *source.initializers.keys() - source.defaults], ())
        for operation in source.operations:
            if operation.kind in (*_KINDS, "Shape") and all(name in self.leaves for name in operation.inputs):
                leaves = dict.fromkeys(leaf for name in operation.inputs for leaf in self.leaves[name])
                self.leaves |= dict.fromkeys(filter(None, operation.outputs), tuple(leaves))
            elif operation.kind == "Shape":
                self.leaves[operation.outputs[0]] = operation.inputs

    def constant(self, name: str) -> Array | None:
        """Returns None unless the tensor is the same at every size."""
        if name and self.leaves.get(name) == ():
            with suppress(Unsupported):
                return array if isinstance(array := self.value(name, lambda _: (), {}), np.ndarray) else None
        return None

    def value(self, name: str, dims_of: Callable[[str], Sequence[Size]], known: dict[str, Any]) -> Any:
        """Returns an array or a Filled, or raises Unsupported. `known` keeps the results that depend on shapes."""
        if not name:
            return None
        source, store = self._source, known if self.leaves[name] else self._constants
        if name in store:
            return store[name]
        try:
            if name not in source.makers:
                return source.array(source.initializers[name])
            operation = source.operations[number := source.makers[name]]
            if operation.kind == "Shape":
                (tensor,), attributes = operation.inputs, operation.attributes
                dims = _dims(self.value(tensor, dims_of, known)) if tensor in self.leaves else dims_of(tensor)
                results = [array_of_sizes(dims[attributes.get("start") : attributes.get("end")])]
            else:
                operands = [self.value(operand, dims_of, known) for operand in operation.inputs]
                results = self._results(source.nodes[number], operation, operands)
        except Unsupported:
            raise
        except EVALUATOR_ERRORS:
            raise Unsupported("one of its arguments cannot be worked out beforehand") from None
        store |= zip(operation.outputs, results, strict=False)
        return store[name]

    def _results(self, node: onnx.NodeProto, operation: Operation, operands: list[Any]) -> list[Any]:
        kind, attributes = operation.kind, operation.attributes
        if kind == "Constant" and "value" in attributes:
            return [self._source.array(attributes["value"])]
        if kind == "ConstantOfShape":
            value = self._source.array(attributes["value"]) if "value" in attributes else np.zeros(1, np.float32)
            if not is_known(*(dims := tuple(map(whole, operands[0])))):
                return [Filled(value.reshape(()), dims)]
            _check_elements(dims)
            return [np.broadcast_to(value.reshape(()), dims)]
        if kind in _UNARY and isinstance(filled := operands[0], Filled):
            return [filled._replace(value=self._evaluated(node, [filled.value])[0])]
        if any(isinstance(operand, Filled) for operand in operands):
            raise Unsupported("one of its arguments is computed from a tensor of varying size")
        if any(operand is not None and operand.dtype == object for operand in operands):
            return self._on_sizes(node, operation, operands)
        if kind in ("Cast", "CastLike") and operands[0].dtype.kind != "f" and operands[0].size > _MOST_SIZES:
            raise Unsupported("its weights are quantised")
        if kind in ("Expand", "Tile", "Pad"):
            _check_elements([*np.maximum(operands[1], 1).tolist(), operands[0].size] if operands[1:] else [])
        elif kind in (*_ON_SIZES, "Pow", "Mod", "Equal", "Where"):
            _check_elements(np.broadcast_shapes(*map(np.shape, operands)))
        return self._evaluated(node, operands)

    def _on_sizes(self, node: onnx.NodeProto, operation: Operation, operands: list[Any]) -> list[Any]:
        kind, to = operation.kind, operation.attributes.get("to")
        if any(operand is not None and operand.size > _MOST_SIZES for operand in operands):
            raise Unsupported("one of its arguments is a large tensor of sizes")
        if kind == "Cast" and to in (TensorProto.INT64, TensorProto.INT32):
            return operands
        if kind in _ON_SIZES:
            arrays = np.broadcast_arrays(*operands)
            columns = zip(*(map(whole, array.flat) for array in arrays), strict=True)
            return [array_of_sizes([_ON_SIZES[kind](*column) for column in columns], arrays[0].shape)]
        moved = len(operands) if kind == "Concat" else 1
        if kind not in _MOVES or any(other is not None and other.dtype == object for other in operands[moved:]):
            raise Unsupported("one of its arguments is not arithmetic on whole sizes")
        # The node only moves elements, so ONNX's evaluator runs it on indices into a list of the sizes.
        sizes: list[Size] = []
        for place, operand in enumerate(operands[:moved]):
            operands[place] = np.arange(len(sizes), len(sizes) + operand.size).reshape(operand.shape)
            sizes += map(whole, operand.flat)
        results = self._evaluated(node, operands)
        return [array_of_sizes([sizes[place] for place in places.flat], places.shape) for places in results]

    def _evaluated(self, node: onnx.NodeProto, operands: list[Any]) -> list[Array]:
        names = [f"input{place}" if name else "" for place, name in enumerate(node.input)]
        alone = onnx.NodeProto(op_type=node.op_type, input=names, output=node.output, attribute=node.attribute)
        inputs, outputs = ([onnx.ValueInfoProto(name=name) for name in own if name] for own in (names, node.output))
        graph = onnx.GraphProto(node=[alone], input=inputs, output=outputs)
        evaluator = ReferenceEvaluator(graph, opsets={"": self._source.opsets[""]})
        with np.errstate(all="ignore"):
            results = evaluator.run(None, {name: value for name, value in zip(names, operands, strict=True) if name})
        return list(map(np.asarray, results))


def _dims(value: Array | Filled) -> tuple[Size, ...]:
    return value.dims if isinstance(value, Filled) else value.shape


def _check_elements(dims: Sequence[int]) -> None:
    if math.prod(dims) > _MOST_ELEMENTS:
        raise Unsupported("one of its arguments is too large to work out beforehand")
