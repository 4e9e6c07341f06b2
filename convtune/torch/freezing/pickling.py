"""A graph as plain data. PyTorch pickles one as its code and traces that again, which runs whatever has no input."""

import operator
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.torch.freezing.graphs import Facts, Graph, aten, facts_of


class _NodeName(str):
    __slots__ = ()


class _OperatorName(str):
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
            if isinstance(value, _OperatorName):
                return operator.attrgetter(value)(torch.ops)
            return made[value] if isinstance(value, _NodeName) else value

        for name, op, target, *arguments in self.nodes:
            args, kwargs = (torch.fx.node.map_aggregate(each, found) for each in arguments)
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
    if isinstance(value, torch._ops.HigherOrderOperator):
        return _OperatorName(f"higher_order.{value.name()}")
    if isinstance(value, torch._ops.OpOverload):
        return _OperatorName(value)
    return _NodeName(value.name) if isinstance(value, Node) else value


def upgraded_capture(state: dict[str, Any]) -> dict[str, Any]:
    """A pickle of commit 25ebddf has its layers fused already. They are spelt out as PyTorch's operators again."""
    graph = state["module"].graph()
    with graph.fx.inserting_before(next(iter(graph.fx.nodes))):
        graph.fx.placeholder("model")
    for node in list(graph.fx.nodes):
        if node.op == "call_module":
            with graph.fx.inserting_before(node):
                node.replace_all_uses_with(_spelt_out(graph, node, vars(graph.held.pop(node.target))))
            graph.fx.erase_node(node)
    return {name: state[name] for name in ("results", "inputs", "guards", "serves_one")} | {"graph": graph}


def _spelt_out(graph: Graph, node: Node, layer: dict[str, Any]) -> Node:
    def call(target: Any, *args: Any, **kwargs: Any) -> Node:
        made = graph.fx.call_function(target, args, kwargs)
        made.meta["facts"] = Facts(layer["name"], layer["weight"].dtype)
        return made

    def held(name: str) -> Node | None:
        if layer[name] is None:
            return None
        graph.held[target := f"{node.target}_{name}"] = layer[name].clone(memory_format=torch.contiguous_format)
        return graph.fx.create_node("get_attr", target)

    (stride, padding, dilation, groups), (x, *residual) = layer["options"], node.args
    sides = list(zip(padding[::2], padding[1::2], strict=True))
    if any(uneven := [side - min(axis) for axis in reversed(sides) for side in axis]):
        x = call(aten.constant_pad_nd.default, x, uneven, 0)
    is_transposed, extra = layer["output_padding"] is not None, layer["output_padding"] or [0] * len(sides)
    options = list(stride), list(map(min, sides)), list(dilation), is_transposed, list(extra), groups
    y = call(aten.convolution.default, x, held("weight"), held("bias"), *options)
    if residual:
        y = call(aten.add.Tensor, y, *residual)
    low, high, slope, function = layer["activation"]
    match function:
        case "clamp":
            return y if (low, high) == (-torch.inf, torch.inf) else call(aten.hardtanh.default, y, low, high)
        case "leaky_relu":
            return call(aten.leaky_relu.default, y, slope)
        case "gelu_tanh":
            return call(aten.gelu.default, y, approximate="tanh")
    return call(getattr(aten, function).default, y)
