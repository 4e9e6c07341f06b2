"""Which of a graph's values may share memory, and so which of them an operator in place may change."""

from collections.abc import Hashable, Iterable

from torch.fx import Node

from convtune.torch.freezing.graphs import Graph, aliased_by, written_by
from convtune.torch.snapshot import has_bytes, storage_id


class Aliases:
    def __init__(self, graph: Graph) -> None:
        self._storages: dict[Node, set[Hashable]] = {}
        for node in graph.fx.nodes:
            value = graph.held[node.target] if node.op == "get_attr" else None
            own = storage_id(value) if has_bytes(value) else node
            self._storages[node] = {own} | self.storages(aliased_by(node))
        self._written = self.storages(source for node in graph.fx.nodes for source in written_by(node))

    def storages(self, nodes: Iterable[Node]) -> set[Hashable]:
        """Returns every storage that one of these values may lie in."""
        return {storage for node in nodes for storage in self._storages[node]}

    def is_written(self, node: Node) -> bool:
        return not self._storages[node].isdisjoint(self._written)
