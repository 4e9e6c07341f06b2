"""Fuses a pointwise layer with the depthwise one after it, on a CPU.

Unlike the patterns of fusion.py, this is not always faster, so a table's times can rule it out. The decision holds at
every size, so that the weights are prepared once.
"""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from convtune.compiler.plans import has_compiler
from convtune.devices import Cpu, Device
from convtune.errors import InputError
from convtune.graph.fusion import Editor, Verdict, apply
from convtune.graph.nodes import Convolution, Graph, Node
from convtune.problem import Problem
from convtune.problem.epilogue import Epilogue
from convtune.problem.expansion.shape import Expansion
from convtune.runtime.selector import ConfigSelector

_MOST_CHANNELS = 256  # The kernel does not cut the pointwise layer's sum into blocks, so its weights must fit in L1.
_MOST_SPAN = 9  # Neighbouring boxes each make the pixels that their windows share.


def fuse_pairs(graph: Graph, device: Device, tables: ConfigSelector, saved: Collection[Problem] = ()) -> None:
    """`saved` has the problems of a loaded model. It keeps its pairs as they were, since it has binaries for those."""
    saved_layers = {problem.at_any_size() for problem in saved}

    def why_apart(pair: Problem) -> str | None:
        parts = [layer.at_any_size() for layer in layers_of(pair)]
        pair = pair.at_any_size()
        if entries := tables.entries_of_layer(pair, device):
            loses = all(entry.loses_to_unfused or entry.loses_to_baseline for entry in entries)
            return "`tune` found that slower" if loses else None
        if pair in saved_layers:
            return None
        if tables.strict or not has_compiler(device):
            return "no table has the pair"
        if any(tables.entries_of_layer(part, device) for part in parts):
            return "the tables have these layers only by themselves"
        return "the model was saved so" if saved_layers.issuperset(parts) else None

    def pattern(editor: Editor, node: Node) -> Verdict:
        first = editor.maker.get(node.inputs[0]) if node.inputs else None
        if first is None or not _is_pointwise(first) or not _is_depthwise(node):
            return False
        assert isinstance(node.operator, Convolution) and isinstance(first.operator, Convolution)
        pair = replace(node, operator=replace(node.operator, expansion=first.operator))
        pair.inputs = [first.inputs[0], *node.inputs[1:]]
        try:
            reason = _why_unsuited(editor, first, node) or why_apart(graph.typical_problem(pair))
        except InputError as error:
            reason = str(error)
        if reason:
            return f"it is not fused with the pointwise layer before it, since {reason}"
        editor.set_inputs(node, pair.inputs)
        node.operator, node.name = pair.operator, f"{first.name} + {node.name}"
        editor.remove(first, into=node)
        return True

    if isinstance(device, Cpu):
        apply(Editor(graph), pattern)


def layers_of(problem: Problem) -> list[Problem]:
    """Returns the problems that run in this one's place if nothing is fused, which are two for a pair."""
    if not isinstance(shape := problem.shape, Expansion):
        return [problem]
    between = Epilogue(function=shape.activation.function).text
    first = replace(problem, shape=shape.pointwise, op="fprop", epilogue=between)
    return [first, replace(problem, shape=shape.depthwise, op="fprop")]


def _is_pointwise(node: Node) -> bool:
    layer = node.operator
    if not isinstance(layer, Convolution) or layer.is_transposed or layer.expansion or layer.groups > 1:
        return False
    return len(node.inputs) == 1 and all(window[:4] == (1, 0, 0, 1) for window in layer.windows)


def _is_depthwise(node: Node) -> bool:
    layer = node.operator
    if not isinstance(layer, Convolution) or layer.is_transposed or layer.expansion or len(layer.windows) > 2:
        return False
    return 1 < layer.groups == layer.channels == node.inputs[0].channels


def _why_unsuited(editor: Editor, first: Node, second: Node) -> str | None:
    pointwise, depthwise = first.operator, second.operator
    assert isinstance(pointwise, Convolution) and isinstance(depthwise, Convolution)
    if not editor.is_read_only_by(first.output, [second]) or first.output in second.inputs[1:]:
        return "that layer's result is also used elsewhere"
    if first.inputs[0].channels > _MOST_CHANNELS:
        return f"that layer reads more than {_MOST_CHANNELS} channels"
    if any(window.span > _MOST_SPAN for window in depthwise.windows):
        return f"its filter spans more than {_MOST_SPAN} pixels"
    if not np.isfinite(depthwise.folded_weights()).all():  # The kernel multiplies the padding's zeros by them.
        return "its weights are not all finite"
    return None
