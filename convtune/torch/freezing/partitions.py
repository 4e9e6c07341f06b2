"""A partition: convolutions with fixed weights, and the operators between them that may be given channels last.

It is a pure function of its inputs, and returns new tensors with eager's strides. So the rest of the graph cannot tell
it from the nodes that it replaces.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from functools import cached_property
from typing import Any

import torch
from torch.fx import Node

from convtune.problem.dtypes import ARRAY_DTYPES
from convtune.runtime import selector
from convtune.runtime.selector import emulated
from convtune.torch import internals
from convtune.torch.direct import is_bypassed
from convtune.torch.freezing.fusing import Layers
from convtune.torch.freezing.graphs import (
    Facts,
    Graph,
    arguments_of,
    facts_of,
    only_user,
    operator_of,
    replace_with_call,
    used_outside,
    written_by,
)
from convtune.torch.freezing.layouts import is_convolution, takes_any_layout
from convtune.torch.freezing.program import program_of
from convtune.torch.sites import precision
from convtune.util.concurrency import BoundedCache, in_turn

Program = Callable[..., Sequence[Any]]
_MOST_PROGRAMS = 64
Observer = Callable[["Partition", Sequence[Any]], Sequence[Any]]
# The self-check sets this, and is then given each partition with its inputs, to run as it sees fit.
observer: ContextVar[Observer | None] = ContextVar("observer", default=None)


class Partition:
    def __init__(self, graph: Graph, layers: Layers) -> None:
        self.graph, self._layers = graph, layers
        self._on_gpu = any(tensor.is_cuda for tensor in graph.held.values())
        self._programs: dict[selector.ConfigSelector, BoundedCache[Program]] = {}  # only those of the present tables

    def run(self, *inputs: Any) -> Sequence[Any]:
        if observe := observer.get():
            return observe(self, inputs)
        return self.program_for(inputs)(*inputs)

    @cached_property
    def on_pytorch(self) -> Program:
        return self.graph.compiled()

    def up_to(self, last: Node) -> "Partition":
        """Returns the partition that ends with this node. It also has those results that come before."""
        graph = Graph(torch.fx.Graph(), self.graph.held)
        copies: dict[Node, Node] = {}
        for node in self.graph.fx.nodes:
            if node <= last:
                copies[node] = graph.fx.node_copy(node, copies.__getitem__)
        results = [node for node in self.graph.fx.output_node().args[0] if node < last]
        graph.fx.output([copies[node] for node in (*results, last)])
        return Partition(graph, self._layers)

    def program_for(self, inputs: Sequence[Any]) -> Program:
        if is_bypassed():
            return program_of(self.graph, inputs, self._layers, serve=False) or self.on_pytorch
        backends = torch.backends.cudnn.enabled if self._on_gpu else internals.has_onednn()
        settings = torch.get_num_threads(), emulated.get(), backends, self._on_gpu and precision("float32", True)
        key: Hashable = (settings, *[_key_of(value) for value in inputs])
        if (programs := self._programs.get(tables := selector.current)) is None:
            self._programs = {tables: (programs := BoundedCache(_MOST_PROGRAMS))}
        if (program := programs.get(key)) is None:
            with in_turn((id(self), key)):
                if (program := programs.get(key)) is None:
                    program = programs.remember(key, program_of(self.graph, inputs, self._layers) or self.on_pytorch)
        return program


def _key_of(value: Any) -> Hashable:
    return (value.shape, value.stride(), value.dtype) if isinstance(value, torch.Tensor) else value


def form_partitions(graph: Graph, layers: Layers) -> None:
    """Puts a call of a partition in the place of each run of nodes that can be one."""
    for nodes in list(_runs(graph)):
        _replace(graph, nodes, layers)


def _runs(graph: Graph) -> Iterator[dict[Node, None]]:
    """Only nodes that follow one another are grouped, so that no operator in place moves past another."""
    run: dict[Node, None] = {}
    for node in graph.fx.nodes:
        if node.op == "get_attr":
            continue
        is_same_scope = not run or facts_of(node).autocast == facts_of(next(iter(run))).autocast
        if not (is_same_scope and (_starts_a_run(graph, node) or _continues(run, node))):
            if any(map(is_convolution, run)):
                yield run
            run = {}
            if not _starts_a_run(graph, node):
                continue
        run[node] = None


def _starts_a_run(graph: Graph, node: Node) -> bool:
    if operator_of(node) in ("pad", "constant_pad_nd") and takes_any_layout(node):
        user = only_user(node)
        return user is not None and _is_layer(graph, user)
    return _is_layer(graph, node)


def _is_layer(graph: Graph, node: Node) -> bool:
    if not is_convolution(node) or str(facts_of(node).dtype).removeprefix("torch.") not in ARRAY_DTYPES:
        return False
    given = arguments_of(node)
    weight = graph.constant(given["weight"])
    if weight is None or weight.device.type not in ("cpu", "cuda") or graph.constant(given["input"]) is not None:
        return False
    others = set(node.all_input_nodes) - {given["input"], given["weight"]}
    return all(graph.constant(other) is not None for other in others)


def _continues(run: dict[Node, None], node: Node) -> bool:
    if facts_of(node).is_size:
        return bool(run)
    if not takes_any_layout(node):
        return False
    if written := written_by(node):
        return all(target in run for target in written)
    is_fed = any(source in run and not facts_of(source).is_size for source in node.all_input_nodes)
    return is_fed and not facts_of(node).is_alias


def _replace(graph: Graph, nodes: dict[Node, None], layers: Layers) -> None:
    for node in nodes:  # whatever reads a tensor after it has been changed reads the change's result
        for target in written_by(node):
            target.replace_all_uses_with(node, lambda user, node=node: user > node)
    sources = dict.fromkeys(source for node in nodes for source in node.all_input_nodes if source not in nodes)
    inputs = [source for source in sources if graph.constant(source) is None]

    inner = Graph(torch.fx.Graph(), {})
    copies = {source: inner.fx.placeholder(source.name) for source in inputs}
    for node in [source for source in sources if source not in copies] + list(nodes):
        copies[node] = inner.fx.node_copy(node, copies.__getitem__)
        if node.op == "get_attr":
            inner.held[node.target] = graph.held[node.target]
        else:
            copies[node].meta = {"facts": facts_of(node)._replace(autocast=(), no_grad=False)}
    inner.fx.output([copies[node] for node in used_outside(nodes)])
    facts = Facts(autocast=facts_of(next(iter(nodes))).autocast)
    replace_with_call(nodes, Partition(inner, layers).run, inputs).meta["facts"] = facts
