"""A graph as plain data. PyTorch pickles one as its code and traces that again, which runs whatever has no input."""

import operator
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.torch import internals
from convtune.torch.freezing.graphs import Facts, Graph, facts_of


class NodeName(str):
    __slots__ = ()


class OperatorName(str):
    """A name within `torch.ops`."""

    __slots__ = ()


class PlainGraph(NamedTuple):
    nodes: list[tuple[str, str, Any, Any, Any]]
    held: dict[str, Any]
    facts: dict[str, Facts] | None = None

    @staticmethod
    def of(graph: Graph) -> "PlainGraph":
        nodes = []
        for node in graph.fx.nodes:
            args, kwargs = torch.fx.node.map_aggregate((node.args, node.kwargs), _by_name)
            nodes.append((node.name, node.op, _by_name(node.target), args, kwargs))
        held = {name: _plain(value) for name, value in graph.held.items()}
        return PlainGraph(nodes, held, {node.name: facts_of(node) for node in graph.fx.nodes})

    def graph(self) -> Graph:
        fx, made = torch.fx.Graph(), dict[str, Node]()

        def found(value: Any) -> Any:
            if isinstance(value, OperatorName):
                return operator.attrgetter(value)(torch.ops)
            return made[value] if isinstance(value, NodeName) else value

        for name, op, target, *arguments in self.nodes:
            args, kwargs = (torch.fx.node.map_aggregate(argument, found) for argument in arguments)
            made[name] = fx.create_node(op, found(target), args, kwargs, name)
            made[name].meta["facts"] = (self.facts or {}).get(name, Facts())
        return Graph(fx, {name: _usable(value) for name, value in self.held.items()})


def _plain(value: Any) -> Any:
    """An operator such as `cond` holds its branches as modules."""
    if not isinstance(value, torch.fx.GraphModule):
        return value
    held = {node.target: operator.attrgetter(node.target)(value) for node in value.graph.find_nodes(op="get_attr")}
    return PlainGraph.of(Graph(value.graph, held))


def _usable(value: Any) -> Any:
    if not isinstance(value, PlainGraph):
        return value
    graph = value.graph()
    return torch.fx.GraphModule(graph.held, graph.fx)


def _by_name(value: Any) -> Any:
    if isinstance(value, internals.HigherOrderOperator):
        return OperatorName(f"higher_order.{value.name()}")
    if isinstance(value, internals.OpOverload):
        return OperatorName(value)
    return NodeName(value.name) if isinstance(value, Node) else value
