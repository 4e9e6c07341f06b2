"""Computes, once, all of a graph that depends on no input: weight norm, standardisation, casts, positional tables."""

import operator
from typing import Any

import torch
from torch.fx import Node

from convtune.torch.freezing.graphs import (
    Aliases,
    Graph,
    aliased_by,
    autocasting,
    facts_of,
    is_aten,
    nodes_in,
    write_state,
    written_by,
)
from convtune.torch.freezing.memory import exact_copy


def fold_constants(graph: Graph) -> list[torch.Tensor]:
    """Marks the nodes that are constant tensors. Returns the held tensors that they were computed from."""
    fx, aliases = graph.fx, Aliases(graph)
    kept_by_others = nodes_in([node.args for node in fx.nodes if node.op == "output" or node.target is write_state])
    escaping = aliases.storages(kept_by_others)
    known: dict[Node, Any] = {}
    for node in fx.nodes:
        if aliases.is_written(node):
            continue
        if node.op == "get_attr" and isinstance(graph.held[node.target], torch.Tensor):
            known[node] = graph.held[node.target]
        elif _is_pure(node) and all(source in known for source in node.all_input_nodes):
            args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), known.__getitem__)
            with autocasting(facts_of(node).autocast):
                known[node] = node.target(*args, **kwargs)
    sources = [value for node, value in known.items() if node.op == "get_attr"]
    for node in reversed(known):
        if not node.users:
            fx.erase_node(node)
        elif isinstance(known[node], torch.Tensor):
            graph.held[name := f"constant_{node.name}"] = known[node]
            node.op, node.target, node.args, node.kwargs = "get_attr", name, (), {}
            node.meta = {"is_constant": True}
            if aliases.storages([node]) & escaping:
                _copy_for_the_caller(node)
    return sources


def _is_pure(node: Node) -> bool:
    if node.target is operator.getitem:
        return True
    if not is_aten(node) or written_by(node):
        return False
    return torch.Tag.nondeterministic_seeded not in node.target.tags


def _copy_for_the_caller(constant: Node) -> None:
    """The caller may write to a result, which must not change the next call's."""
    for user in list(constant.users):
        if user.op == "output" or user.target is write_state or constant in aliased_by(user):
            with constant.graph.inserting_before(user):
                user.replace_input_with(constant, constant.graph.call_function(exact_copy, (constant,)))
