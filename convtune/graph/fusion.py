"""Merges nodes, so that fewer launches pass over the memory.

    zero padding -> convolution -> scales and shifts of its channels -> a residual -> an activation

A pattern looks at one node. It returns True if it has changed the graph, False if it has nothing to do with that node,
or the reason that it does not apply, which the node keeps as a note.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from convtune.graph.nodes import Affine, Convolution, Graph, Node, Tensor
from convtune.graph.values import have_same_ones, per_channel
from convtune.problem.dtypes import limits_of
from convtune.problem.epilogue import ACTIVATIONS, Activation
from convtune.problem.memory_bound.operators import GroupNorm, Pad, Pointwise, Step
from convtune.util.expressions import Condition, is_known

Verdict = bool | str
_MOST_INPUTS, _MOST_STEPS = 8, 32  # of one pointwise kernel

# Exporters and older models write some activations as several operators. In these patterns, a tuple has a function,
# its operands and then its scalars.
_X = "x"
_RELU6 = ("clamp", ("add", _X, 3), 0, 6)
_ERF = ("add", ("erf", ("mul", _X, math.sqrt(0.5))), 1)
_SPELLINGS: dict[tuple[Any, ...], str] = {
    ("mul", _X, ("sigmoid", _X)): "silu",
    ("mul", _X, ("hardsigmoid", _X, 1 / 6, 0.5)): "hardswish",
    ("mul", _X, ("mul", _RELU6, 1 / 6)): "hardswish",
    ("mul", ("mul", _X, _RELU6), 1 / 6): "hardswish",
    ("mul", ("mul", _X, _ERF), 0.5): "gelu",
    ("mul", ("mul", _X, 0.5), _ERF): "gelu",
    ("mul", _X, ("mul", _ERF, 0.5)): "gelu",
}


class Editor:
    """Changes a graph, and keeps track of the node that makes each tensor and the nodes that read it."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.maker = graph, {node.output: node for node in graph.nodes}
        self._readers: dict[Tensor, list[Node]] = {}
        for node in graph.nodes:
            self.set_inputs(node, node.inputs, is_new=True)

    def readers(self, tensor: Tensor) -> list[Node]:
        return list(dict.fromkeys(self._readers.get(tensor, ())))

    def is_read_only_by(self, tensor: Tensor, nodes: Iterable[Node]) -> bool:
        return tensor not in self.graph.outputs and set(self.readers(tensor)) <= set(nodes)

    def set_inputs(self, node: Node, inputs: list[Tensor], *, is_new: bool = False) -> None:
        for tensor in () if is_new else node.inputs:
            self._readers[tensor].remove(node)
        node.inputs = inputs
        for tensor in inputs:
            self._readers.setdefault(tensor, []).append(node)

    def remove(self, node: Node, into: Node | None = None) -> None:
        self.set_inputs(node, [])
        self.graph.nodes.remove(node)
        del self.maker[node.output]
        if into:
            into.origins += node.origins

    def absorb_reader(self, node: Node, reader: Node) -> None:
        """Merges the reader into the node. It moves to the reader's place, where the reader's inputs are all ready."""
        self.graph.nodes.remove(node)
        self.graph.nodes.insert(self.graph.nodes.index(reader), node)
        self.remove(reader, into=node)
        del self.maker[node.output]
        node.output = reader.output
        self.maker[node.output] = node


def fuse(graph: Graph) -> None:
    editor = Editor(graph)
    apply(editor, _drop_unread, backwards=True)
    apply(editor, _name_activation)
    apply(editor, _absorb_padding, _absorb_affine, _absorb_residual, _absorb_activation)
    apply(editor, _affine_as_pointwise, _scalars_as_steps)
    apply(editor, _merge_pointwise, _drop_unread, backwards=True)


def apply(editor: Editor, *patterns: Callable[[Editor, Node], Verdict], backwards: bool = False) -> None:
    for node in editor.graph.nodes[:: -1 if backwards else 1]:
        for pattern in patterns:
            verdict: Verdict = True
            while verdict is True and editor.maker.get(node.output) is node:
                verdict = pattern(editor, node)
            if isinstance(verdict, str):
                node.notes.append(verdict)


def _drop_unread(editor: Editor, node: Node) -> Verdict:
    if editor.is_read_only_by(node.output, ()):
        editor.remove(node)
    return False


def _single_step(node: Node) -> Step:
    """Returns a pointwise node's only step, before steps are merged. For any other node, it returns an empty step."""
    return node.operator.steps[0] if isinstance(node.operator, Pointwise) and node.operator.steps else Step("")


def _other_input(binary: Node, tensor: Tensor) -> Tensor:
    first, second = binary.inputs
    return second if first is tensor else first


def _number(tensor: Tensor) -> float | None:
    return None if tensor.values is None or tensor.values.size > 1 else float(tensor.values.item())


def _name_activation(editor: Editor, node: Node) -> Verdict:
    for spelling, function in _SPELLINGS.items() if _single_step(node).function in ("mul", "div") else ():
        for x, parts in _matches(editor, spelling, node.output, None):
            if x and all(editor.is_read_only_by(part.output, parts) for part in parts[1:]):
                node.operator = Pointwise((Step(function, (0,)),))
                editor.set_inputs(node, [x])
                for part in dict.fromkeys(parts[1:]):
                    editor.remove(part, into=node)
                return True
    return False


def _matches(editor: Editor, spelling: Any, tensor: Any, x: Tensor | None) -> list[tuple[Tensor | None, list[Node]]]:
    """Matches a pattern against a tensor's nodes. Each match has the tensor for x, and the nodes, last first."""
    if spelling == _X:
        return [(tensor, [])] if isinstance(tensor, Tensor) and tensor.values is None and x in (None, tensor) else []
    if not isinstance(spelling, tuple):
        number = _number(tensor) if isinstance(tensor, Tensor) else tensor
        return [(x, [])] if number is not None and math.isclose(number, spelling, rel_tol=2e-7) else []
    if (node := editor.maker.get(tensor)) is None:
        return []
    (function, _, scalars), operands = _single_step(node), list[Any](node.inputs)
    if function == "div" and (divisor := _number(operands[1])):
        function, operands[1] = "mul", 1 / divisor
    orders = [operands, operands[::-1]] if function in ("add", "mul") else [operands]
    found = []
    for order in orders if function == spelling[0] else ():
        ways = [(x, [node])]
        for part, operand in zip(spelling[1:], [*order, *scalars], strict=True):
            ways = [(new, nodes + more) for old, nodes in ways for new, more in _matches(editor, part, operand, old)]
        found += ways
    return found


def _absorb_padding(editor: Editor, node: Node) -> Verdict:
    layer, padding = node.operator, editor.maker.get(node.inputs[0]) if node.inputs else None
    if not (isinstance(layer, Convolution) and padding and isinstance(pad := padding.operator, Pad)):
        return False
    if layer.is_transposed or (pad.mode, pad.value) != ("constant", 0):
        return "its padding is a kernel of its own, since only zeros before a forward convolution can be skipped"
    source, rank = padding.inputs[0], len(layer.windows)
    growth = [after - before for after, before in zip(padding.output.dims[1:4], source.dims[1:4], strict=True)]
    sides = [(before, total - before) for before, total in zip(pad.before, growth, strict=True)]
    if min(editor.graph.in_example(side for pair in sides for side in pair)) < 0 or (rank < 3 and sides[0] != (0, 0)):
        return "its padding is a kernel of its own, since it crops"
    editor.graph.conditions += [
        Condition(side >= 0, "a padding must not turn negative")
        for pair in sides
        for side in pair
        if not is_known(side)
    ]
    layer.windows = tuple(
        window._replace(before=window.before + before, after=window.after + after)
        for window, (before, after) in zip(layer.windows, sides[-rank:], strict=True)
    )
    editor.set_inputs(node, [source, *node.inputs[1:]])
    node.origins += padding.origins
    return True


def _absorb_affine(editor: Editor, node: Node) -> Verdict:
    if not isinstance(layer := node.operator, Convolution):
        return False
    for reader in editor.readers(node.output):
        if (affine := _affine_of(reader, node.output)) is None:
            continue
        if not editor.is_read_only_by(node.output, [reader]):
            return "the scale or shift after it is not folded, since its result is also used as it is"
        with np.errstate(all="ignore"):
            total = layer.affine.then(affine)
            if not _can_fold(layer, total, editor.graph.storage):
                return "the scale after it is not folded, since its weights would overflow or lose digits"
        layer.affine = total
        editor.absorb_reader(node, reader)
        return True
    return False


def _affine_of(node: Node, y: Tensor) -> Affine | None:
    if isinstance(node.operator, Affine):
        return node.operator
    function, is_first = _single_step(node).function, node.inputs[0] is y
    if function not in ("add", "sub", "mul", "div") or not (is_first or function in ("add", "mul")):
        return None
    other = _other_input(node, y)
    if other.values is None or other.values.size != other.channels or node.output.dims != y.dims:
        return None
    values = other.values.astype(np.float64).reshape(-1)
    if function in ("add", "sub"):
        return Affine(shift=values if function == "add" else -values)
    with np.errstate(divide="ignore"):
        return Affine(scale=values if function == "mul" else 1 / values)


def _can_fold(layer: Convolution, affine: Affine, dtype: str) -> bool:
    """False if the dtype would overflow, or if a channel's weights would lose digits by turning subnormal."""
    limits, scale = limits_of(dtype), abs(affine.scale)
    largest, tiny, eps = float(limits.max), float(limits.tiny), float(limits.eps)
    if not (np.all(abs(affine.shift) <= largest) and np.all(scale <= float(np.finfo(np.float32).max))):
        return False
    norms, count = layer.norms(), math.prod(layer.weights.shape) / layer.channels
    if not np.all(norms * scale <= largest):  # No weight is larger than its channel's norm.
        return False
    typical = norms / math.sqrt(count) * scale
    is_exact = (typical >= tiny) | (scale >= 1) | (norms == 0)
    # A trained norm often has dead channels, whose result is its mean whatever the weights are.
    error_in_roundings = np.minimum(tiny / typical, 1 / eps) * affine.deviation
    return bool(np.all(is_exact | (error_in_roundings <= np.maximum(abs(affine.mean), tiny))))


def _absorb_residual(editor: Editor, node: Node) -> Verdict:
    if not isinstance(node.operator, Convolution) or len(node.inputs) > 1:
        return False
    for add in (reader for reader in editor.readers(node.output) if _single_step(reader).function == "add"):
        other = _other_input(add, node.output)
        if other is node.output or not editor.is_read_only_by(node.output, [add]):
            return "the addition after it is not fused, since its result is also used as it is"
        if not have_same_ones(other, node.output) or other.values is not None:
            return "the addition after it is not fused, since it broadcasts or adds a constant"
        editor.set_inputs(node, [node.inputs[0], other])
        editor.absorb_reader(node, add)
        return True
    return False


def _absorb_activation(editor: Editor, node: Node) -> Verdict:
    if not isinstance(layer := node.operator, Convolution | GroupNorm) or layer.activation != Activation():
        return False
    for reader in editor.readers(node.output):
        function, _, scalars = _single_step(reader)
        if function not in ACTIVATIONS:
            continue
        if not editor.is_read_only_by(node.output, [reader]):
            return f"the {function} after it is not fused, since its result is also used as it is"
        fields: dict[str, Any] = dict(zip(ACTIVATIONS[function].scalars, scalars, strict=True))
        node.operator = replace(layer, activation=Activation(**fields, function=function))
        editor.absorb_reader(node, reader)
        return True
    return False


def _affine_as_pointwise(editor: Editor, node: Node) -> Verdict:
    if not isinstance(affine := node.operator, Affine):
        return False
    node.operator = Pointwise((Step("mul", (0, 1)), Step("add", (3, 2))))
    editor.set_inputs(node, [node.inputs[0], per_channel(affine.scale), per_channel(affine.shift)])
    return True


def _scalars_as_steps(editor: Editor, node: Node) -> Verdict:
    """Compiles a constant that is one number into the kernel. -0.0 is left, since a cache would mistake it for 0.0."""
    for tensor in node.inputs if isinstance(node.operator, Pointwise) else ():
        if (number := _number(tensor)) is not None and str(number) != "-0.0":
            _substitute(editor, node, tensor, Pointwise((Step("constant", (), (number,)),)), [])
            return True
    return False


def _merge_pointwise(editor: Editor, node: Node) -> Verdict:
    """An input that is broadcast is not merged, or it would be computed again for each element that reads it."""
    for tensor in node.inputs if isinstance(node.operator, Pointwise) else ():
        maker = editor.maker.get(tensor)
        if not (maker and isinstance(maker.operator, Pointwise) and editor.is_read_only_by(tensor, [node])):
            continue
        assert isinstance(node.operator, Pointwise)
        is_broadcast = any(own == 1 != full for own, full in zip(tensor.dims, node.output.dims, strict=True))
        steps = len(maker.operator.steps) + len(node.operator.steps)
        if not is_broadcast and len({*maker.inputs, *node.inputs}) <= _MOST_INPUTS and steps <= _MOST_STEPS:
            _substitute(editor, node, tensor, maker.operator, maker.inputs)
            editor.remove(maker, into=node)
            return True
    return False


def _substitute(editor: Editor, node: Node, tensor: Tensor, first: Pointwise, first_inputs: list[Tensor]) -> None:
    """Makes a pointwise node compute one of its inputs itself, by the steps of `first`."""
    assert isinstance(node.operator, Pointwise)
    inputs = list(dict.fromkeys([*first_inputs, *(other for other in node.inputs if other is not tensor)]))
    steps: list[Step] = []

    def append(operator: Pointwise, values: list[int]) -> int:
        for step in operator.steps:
            steps.append(step._replace(operands=tuple(values[operand] for operand in step.operands)))
            values.append(len(inputs) + len(steps) - 1)
        return values[-1]

    result = append(first, list(map(inputs.index, first_inputs)))
    append(node.operator, [result if other is tensor else inputs.index(other) for other in node.inputs])
    node.operator = Pointwise(tuple(steps))
    editor.set_inputs(node, inputs)
