"""Works out the arithmetic on shapes that ONNX's inference leaves undone.

PyTorch exports `F.pad`, `view` and `interpolate` as chains of small ops, which hide every later shape.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper
from onnx.reference import ReferenceEvaluator

from convtune.workloads.readers.onnx_graph import Tensor

_MAX_ELEMENTS = 64
_ARITHMETIC = (
    *("Add", "Sub", "Mul", "Div", "Mod", "Neg", "Floor", "Ceil", "ReduceProd", "Equal", "Where"),
    *("Cast", "Concat", "Gather", "Identity", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze"),
    *("Constant", "ConstantOfShape", "Shape"),
)
EVALUATOR_ERRORS = (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)

_Values = dict[str, NDArray[Any]]


class Folder:
    def __init__(self, model: onnx.ModelProto) -> None:
        self._opsets = {opset.domain: opset.version for opset in model.opset_import}
        self._values: _Values = {}
        for tensor in filter(_is_at_hand, model.graph.initializer):
            with suppress(*EVALUATOR_ERRORS):
                self._values[tensor.name] = numpy_helper.to_array(tensor)

    def fold(self, graph: onnx.GraphProto, tensors: Mapping[str, Tensor]) -> bool:
        """Turns each node whose small result is known into a Constant. Returns True if there was one."""
        changed = False
        for node in filter(self._is_pending, graph.node):
            if (value := self._result(node, tensors)) is None:
                continue
            self._values[node.output[0]] = value
            if node.op_type != "Constant":
                constant = numpy_helper.from_array(value)
                node.CopyFrom(onnx.helper.make_node("Constant", [], list(node.output), value=constant))
                changed = True
        return changed

    def _is_pending(self, node: onnx.NodeProto) -> bool:
        if node.op_type not in _ARITHMETIC or node.domain or len(node.output) != 1:
            return False
        has_values = all(_is_at_hand(field.t) for field in node.attribute if field.HasField("t"))
        return has_values and node.output[0] not in self._values

    def _result(self, node: onnx.NodeProto, tensors: Mapping[str, Tensor]) -> NDArray[Any] | None:
        """Returns None if the result is unknown, large or malformed. The shapes that need it are then reported."""
        with suppress(*EVALUATOR_ERRORS), np.errstate(all="raise"):
            if (operands := self._operands(node, tensors)) is not None:
                evaluator = ReferenceEvaluator(node, opsets=self._opsets)
                value = np.asarray(evaluator.run(None, operands)[0])
                return value if value.size <= _MAX_ELEMENTS and value.dtype.kind in "biuf" else None
        return None

    def _operands(self, node: onnx.NodeProto, tensors: Mapping[str, Tensor]) -> _Values | None:
        if node.op_type == "Shape" and node.input[0] not in self._values:
            tensor = tensors[node.input[0]]
            return {node.input[0]: np.broadcast_to(False, tensor.dims)} if tensor.is_known else None
        operands = {name: self._values[name] for name in node.input if name}
        if node.op_type == "ConstantOfShape" and math.prod(operands[node.input[0]].tolist()) > _MAX_ELEMENTS:
            return None
        return operands


def _is_at_hand(tensor: onnx.TensorProto) -> bool:
    return math.prod(tensor.dims) <= _MAX_ELEMENTS and tensor.data_location != onnx.TensorProto.EXTERNAL
