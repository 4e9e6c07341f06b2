"""Finds the sets of a model's nodes that become regions.

A region is one call, so no path may leave it and come back. Each node that can be ours gets a level: the number of
times that a path to it has left our nodes. The nodes of one level have no such path between them, and each connected
part of a level is a region.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import onnx
from onnx import TensorProto, helper

from convtune.graph.fusion import fuse
from convtune.graph.nodes import Graph, Unsupported
from convtune.onnx.building import has_channels_first
from convtune.onnx.importing import HANDLERS, Facts, Importer
from convtune.onnx.source import CONVOLUTIONS, Operation, reads_of
from convtune.util.expressions import is_known
from convtune.util.grouping import grouped

Reasons = dict[int, str]  # why ONNX Runtime runs a node, by its number


@dataclass(eq=False)
class Partition:
    nodes: list[int]
    outputs: list[str]
    usual: Importer
    broadcasting: Importer | None  # This is for the slower graph, if there are sizes that the usual one refuses.

    @property
    def general(self) -> Importer:
        """The importer whose graph runs at every size."""
        return self.broadcasting or self.usual

    @cached_property
    def inputs(self) -> list[str]:
        return list(self.usual.outers)

    @cached_property
    def graphs(self) -> list[Graph]:
        """The usual graph, and any that broadcasts. Both are fused."""
        graphs = []
        for importer in filter(None, (self.usual, self.broadcasting)):
            builder, outputs = importer.builder, [importer.values[name] for name in self.tensor_outputs]
            inputs = [builder.input_values[known.key] for known in builder.inputs]
            fuse(graph := builder.finish(outputs, list(map(has_channels_first, inputs + outputs))))
            graphs.append(graph)
        return graphs

    @property
    def tensor_outputs(self) -> list[str]:
        return [name for name in self.outputs if name in self.usual.values]

    def node(self, domain: str, kind: str, prefix: str = "") -> onnx.NodeProto:
        outputs = [prefix + name for name in self.outputs]
        return helper.make_node(kind, self.inputs, outputs, f"convtune/{kind}", domain=domain)

    def shapes(self) -> Iterator[onnx.ValueInfoProto]:
        """Describes the outputs, so that ONNX Runtime optimises the nodes that follow as it did before."""
        for name in self.outputs:
            if name in self.general.shapes:
                yield helper.make_tensor_value_info(name, TensorProto.INT64, [len(self.general.shapes[name])])
            else:
                symbols = dict(enumerate(self.general.facts.axis_names.get(name, ())))
                sizes = enumerate(self.general.values[name].dims)
                dims = [size if is_known(size) else symbols.get(axis) or None for axis, size in sizes]
                yield helper.make_tensor_value_info(name, TensorProto.FLOAT, dims)


def tensors_to_measure(facts: Facts) -> list[str]:
    """Returns the tensors that a region could read. An Identity is passed over, since its input may be no tensor."""
    readers = (operation for operation in facts.operations if operation.kind in HANDLERS.keys() - {"Identity"})
    return list(dict.fromkeys(name for operation in readers for name in facts.reads(operation)))


def find_partitions(facts: Facts, refused: Reasons) -> tuple[list[Partition], Reasons]:
    """The `refused` nodes stay with ONNX Runtime."""
    refused = dict(refused)
    while True:
        reasons, count = dict(refused), len(refused)
        levels = _levels(facts, reasons)
        partitions = [_imported(facts, nodes, outputs, refused) for nodes, outputs in _parts(facts, levels)]
        if len(refused) == count:
            return list(filter(None, partitions)), reasons


def _levels(facts: Facts, reasons: Reasons) -> dict[int, int]:
    """Returns the level of each node that is ours, and notes the reason of each that was refused."""
    importers: dict[int, Importer] = defaultdict(lambda: Importer(facts))
    levels, made_at = dict[int, int](), dict[str, int]()
    ready_at: dict[str, int] = {}  # the first level that could have a tensor from the host
    for number, (node, operation) in enumerate(zip(facts.source.nodes, facts.operations, strict=True)):
        if operation.kind in HANDLERS and number not in reasons:
            level = max((made_at.get(name, ready_at.get(name, 0)) for name in facts.reads(operation)), default=0)
            if _starts_a_region(operation, facts) or any(name in importers[level].values for name in operation.inputs):
                try:
                    importers[level].add(number)
                except Unsupported as error:
                    reasons[number] = str(error)
                else:
                    levels[number] = level
                    made_at |= dict.fromkeys(operation.outputs, level)
                    ready_at |= dict.fromkeys(operation.outputs, level + 1)
                    continue
        ready_at |= dict.fromkeys(node.output, max((ready_at.get(name, 0) for name in reads_of(node)), default=0))
    return levels


def _starts_a_region(operation: Operation, facts: Facts) -> bool:
    readers = facts.source.readers.get(operation.outputs[0], []) if operation.kind == "Transpose" else []
    is_before_layers = all(own.kind in CONVOLUTIONS and own.inputs[0] == operation.outputs[0] for own in readers)
    return operation.kind in CONVOLUTIONS or (bool(readers) and is_before_layers)


def _parts(facts: Facts, levels: dict[int, int]) -> Iterator[tuple[list[int], list[str]]]:
    """Yields the nodes of each connected part of a level, and those of their results that are used outside it."""
    source, reads = facts.source, dict[int, Sequence[str]]()
    used = set(source.outputs)
    for number in reversed(range(len(source.nodes))):
        if used.intersection(source.nodes[number].output):
            reads[number] = (
                facts.reads(facts.operations[number]) if number in levels else reads_of(source.nodes[number])
            )
            used.update(reads[number])
    ours = sorted(levels.keys() & reads.keys())

    parents = {number: number for number in ours}

    def root(number: int) -> int:
        while parents[number] != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    first_user: dict[tuple[int, str], int] = {}
    for number in ours:
        for name in (*reads[number], *filter(None, source.nodes[number].output)):
            parents[root(number)] = root(first_user.setdefault((levels[number], name), number))
    roots = {number: root(number) for number in ours}
    leaving = set(source.outputs)
    for number, names in reads.items():
        leaving.update(name for name in names if roots.get(source.makers.get(name, -1)) != roots.get(number))
    for nodes in grouped(ours, roots.__getitem__).values():
        yield nodes, [name for number in nodes for name in source.nodes[number].output if name in leaving]


def _imported(facts: Facts, nodes: list[int], outputs: list[str], refused: Reasons) -> Partition | None:
    """Returns the partition of these nodes. If they cannot form one, it adds some to `refused` and returns None."""
    if not (usual := _importer_of(facts, nodes, refused, broadcasts=False)):
        return None
    broadcasting = None
    if usual.builder.needs_slower_graph and not (broadcasting := _importer_of(facts, nodes, refused, broadcasts=True)):
        return None
    partition = Partition(nodes, outputs, usual, broadcasting)
    if not (partition.tensor_outputs and any(facts.operations[number].kind in CONVOLUTIONS for number in nodes)):
        refused |= dict.fromkeys(nodes, "it is not beside a convolution whose result is used")
        return None
    if empty := [name for name in partition.tensor_outputs if usual.builder.may_be_zero & {*usual.values[name].dims}]:
        refused |= {facts.source.makers[name]: "its image could be empty" for name in empty}
        return None
    return partition


def _importer_of(facts: Facts, nodes: Collection[int], refused: Reasons, *, broadcasts: bool) -> Importer | None:
    importer = Importer(facts, broadcasts=broadcasts)
    for number in nodes:
        try:
            importer.add(number)
        except Unsupported as error:
            refused[number] = str(error)
            return None
    return importer
