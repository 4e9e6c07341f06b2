"""Makes variants of a model, in which some tensors come from other nodes, and whatever is unused has gone."""

from collections.abc import Collection, Iterable, Sequence

import onnx

from convtune.onnx.source import Source, in_running_order, reads_of


def variant(
    source: Source,
    nodes: Sequence[onnx.NodeProto],
    outputs: Sequence[str],
    inputs: Collection[onnx.ValueInfoProto] = (),
    shapes: Iterable[onnx.ValueInfoProto] = (),
) -> onnx.ModelProto:
    """Returns the model that computes these outputs. Where two nodes make one tensor, the later takes its place.

    `inputs` are tensors that the caller gives too. `shapes` describe those that ONNX Runtime cannot infer.
    """
    given = {value.name for value in inputs}
    makers = {name: number for number, node in enumerate(nodes) for name in node.output if name not in given}
    used, needed, waiting = set(outputs), set[int](), list(outputs)
    while waiting:
        if (number := makers.get(waiting.pop())) is not None and number not in needed:
            needed.add(number)
            waiting += (reads := reads_of(nodes[number]))
            used.update(reads, nodes[number].output)
    kept = [_without_outputs(nodes[number], given) for number in sorted(needed)]

    model = onnx.ModelProto()
    model.CopyFrom(source.model)
    graph, original = model.graph, source.model.graph
    for field in "node", "initializer", "value_info", "output":
        graph.ClearField(field)
    graph.node.extend(in_running_order(kept))
    graph.initializer.extend(own for own in original.initializer if own.name in used or own.name in source.defaults)
    known = {value.name for value in original.input}
    graph.input.extend(value for value in inputs if value.name not in known)
    declared = {value.name: value for value in original.output}
    graph.output.extend(declared.get(name) or onnx.ValueInfoProto(name=name) for name in outputs)
    described = {value.name: value for value in (*shapes, *original.value_info)}
    inner = used - given - set(outputs)
    graph.value_info.extend(value for name, value in described.items() if name in inner)
    imported = {opset.domain for opset in model.opset_import} | {""}
    for domain in sorted({node.domain for node in kept} - {node.domain for node in source.nodes} - imported):
        model.opset_import.add(domain=domain, version=1)
    return model


def _without_outputs(node: onnx.NodeProto, names: Collection[str]) -> onnx.NodeProto:
    """A node that is needed for one result may have another that the caller gives."""
    if not any(name in names for name in node.output):
        return node
    copy = onnx.NodeProto()
    copy.CopyFrom(node)
    copy.output[:] = [f"convtune: unused {name}" if name in names else name for name in node.output]
    return copy
