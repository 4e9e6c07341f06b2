"""Finds the runs of a graph's nodes that can be ours, and puts one call in the place of each.

Such a partition is a pure function of its inputs, and returns new tensors with eager's strides. So the rest of the
graph cannot tell it from the nodes that it replaces.
"""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import torch
from torch.fx import Node

from convtune.graph.builder import Builder
from convtune.graph.nodes import Unsupported
from convtune.graph.values import Value
from convtune.problem.dtypes import ARRAY_DTYPES
from convtune.torch.freezing.graphs import Facts, Graph, facts_of, only_user, write_state, written_by
from convtune.torch.freezing.importing import Importer, has_handler, is_convolution, is_view

Reasons = dict[str, str]  # why PyTorch runs a node, by its name
_LONGEST_LEAD = 8  # operators before a run's first convolution


def form_partitions(
    graph: Graph, call_for: Callable[[Graph], Callable[..., Sequence[Any]]], refused: Mapping[str, str] = {}
) -> Reasons:
    """`call_for` makes the function that stands for a partition. The `refused` nodes stay PyTorch's."""
    reasons = dict(refused)
    for nodes in list(_runs(graph, reasons)):
        _replace(graph, nodes, call_for)
    return reasons


def _runs(graph: Graph, reasons: Reasons) -> Iterator[dict[Node, Any]]:
    """Yields each run's nodes, with their values. Any of PyTorch's nodes between them will run before the whole run."""
    refused, run = set(reasons), None
    for node in graph.fx.nodes:
        if node.op in ("placeholder", "get_attr"):
            continue
        is_eligible = node.name not in refused
        if run and is_eligible and _continues(run, node, reasons):
            continue
        starts_another = is_eligible and is_convolution(node)
        if run and (starts_another or _must_follow(run, node)):
            if any(map(is_convolution, run.values)):
                yield run.values
            run = None
        if not run and is_eligible and (dtype := _dtype_of_layer_after(node)):
            fresh = Importer(graph, Builder(dtype), {}, lambda source: facts_of(source).example)
            run = fresh if _continues(fresh, node, reasons) else None


def _must_follow(run: Importer, node: Node) -> bool:
    """True if the node uses the run's results, or writes to memory that the run may read."""
    is_fed = any(source in run.values for source in node.all_input_nodes)
    return is_fed or bool(written_by(node)) or node.target is write_state or node.op == "output"


def _continues(run: Importer, node: Node, reasons: Reasons) -> bool:
    """Adds the node to the run, if it can."""
    is_fed = any(source in run.values for source in node.all_input_nodes)
    scope = facts_of(next(iter(run.values), node)).autocast
    if node.op != "call_function" or facts_of(node).autocast != scope or not (is_fed or _dtype_of_layer_after(node)):
        return False
    try:
        run.add(node)
    except Unsupported as error:
        reasons.setdefault(node.name, str(error))
        return False
    reasons.pop(node.name, None)
    return True


def _dtype_of_layer_after(node: Node) -> str | None:
    """Returns the dtype of the convolution that this node is or leads straight to. Only such a node can start a run."""
    following: Node | None = node
    for _ in range(_LONGEST_LEAD):
        if following is None or not has_handler(following) or is_view(following):
            break
        if is_convolution(following):
            dtype = str(facts_of(following).dtype).removeprefix("torch.")
            return dtype if dtype in ARRAY_DTYPES else None
        following = only_user(following)
    return None


def _replace(graph: Graph, nodes: dict[Node, Any], call_for: Callable[[Graph], Callable[..., Sequence[Any]]]) -> None:
    for node in nodes:  # A node that reads a tensor after an in-place operator now reads that operator's result.
        for target in written_by(node):
            target.replace_all_uses_with(node, lambda user, node=node: user > node)
    redone: dict[Node, None] = {}  # the views that are used outside, which must share memory as they do in the model
    for node in reversed(nodes):
        if is_view(node) and any(user not in nodes or user in redone for user in node.users):
            redone[node] = None
    replaced = {node: None for node in nodes if node not in redone}
    results = [node for node in replaced if any(user not in replaced for user in node.users)]
    if not any(isinstance(nodes[node], Value) for node in results):
        return  # Nothing uses its tensors.
    inner, inputs = _extracted(graph, list(nodes), results)
    *_, last = nodes
    with graph.fx.inserting_before(following := last.next):
        call = graph.fx.call_function(call_for(inner), tuple(inputs))
        call.meta["facts"] = Facts(autocast=facts_of(last).autocast)
        for index, node in enumerate(results):
            result = graph.fx.call_function(operator.getitem, (call, index))
            result.meta["facts"] = facts_of(node)
            node.replace_all_uses_with(result, lambda user: user not in replaced)
    for view in reversed(redone):
        following.prepend(view)
    for node in reversed(replaced):
        graph.fx.erase_node(node)


def _extracted(graph: Graph, nodes: Sequence[Node], results: Sequence[Node]) -> tuple[Graph, list[Node]]:
    """Returns a graph of these nodes alone, and the nodes that are its inputs."""
    inner, copies, inputs = Graph(torch.fx.Graph(), {}), dict[Node, Node](), []
    own = set(nodes)
    sources = dict.fromkeys(source for node in nodes for source in node.all_input_nodes if source not in own)
    for node in sorted(sources, key=lambda source: graph.constant(source) is not None) + list(nodes):
        if node in sources and graph.constant(node) is None:
            inputs.append(node)
            copies[node] = inner.fx.placeholder(node.name)
        else:
            copies[node] = inner.fx.node_copy(node, copies.__getitem__)
        if graph.constant(node) is None:
            copies[node].meta = {"facts": facts_of(node)._replace(autocast=(), no_grad=False)}
        else:
            inner.held[node.target] = graph.held[node.target]
    inner.fx.output([copies[node] for node in results])
    return inner, inputs
