"""A partition for one size of input and one set of tables: who runs each layer, and the regions that ours form."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from torch.fx import Node

from convtune.backends.base import Backend
from convtune.runtime import selector
from convtune.runtime.executable import precompile
from convtune.torch.adapter import TORCH
from convtune.torch.freezing.fusing import Layers, fuse_layers
from convtune.torch.freezing.graphs import Graph, aten, operator_of, replace_with_call, used_outside, written_by
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.layouts import eager_values
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.freezing.native import ServedLayer, TorchRegion
from convtune.torch.policy import backend_of, decide, or_left_to_pytorch


def program_of(
    partition: Graph, inputs: Sequence[Any], known: Layers, *, serve: bool = True
) -> Callable[..., Sequence[Any]] | None:
    """Returns None if none of the layers is ours. Without `serve`, they are fused, and then all run on PyTorch."""
    try:
        values = eager_values(partition, inputs)
    except (RuntimeError, ValueError, IndexError):
        return None  # PyTorch will say what is wrong, or compute a result with no elements
    with torch.inference_mode(False), torch.no_grad():
        graph = _specialised(partition, values)
        results = [getattr(argument, "meta", {}).get("spec") for argument in graph.fx.output_node().args[0]]
        layers = fuse_layers(graph, known)
        served = _served(layers) if serve else {}
        if serve and not served:
            return None
        for node, layer in layers.items():
            if node not in served:
                _leave_to_pytorch(graph, node, layer)
            elif served[node].layer is not layer:
                _unfuse(node, layer)
        steps = [node for node in graph.fx.nodes if node.op != "get_attr"]
        for backend, nodes in itertools.groupby(steps, lambda node: node in served and _backend(served[node].layer)):
            if backend:
                _merge({node: served[node] for node in nodes}, backend)
        _lay_out_results(graph.fx, results)
    return graph.compiled()


def _specialised(partition: Graph, values: dict[str, Any]) -> Graph:
    """Returns a copy with numbers for its sizes and no operator in place. A partition writes only its own tensors."""
    graph = partition.copy()
    for node, original in zip(list(graph.fx.nodes), partition.fx.nodes, strict=True):
        if node.op == "output":
            continue
        if isinstance(value := values[original.name], TensorSpec):
            node.meta["spec"] = value
        else:
            for user in list(node.users):
                user.args, user.kwargs = _with_value((user.args, user.kwargs), node, value)
            if node.op != "placeholder":
                graph.fx.erase_node(node)
        if written_by(node):
            node.target = getattr(getattr(aten, str(operator_of(node))[:-1]), node.target._overloadname)
    return graph


def _with_value(arguments: Any, node: Node, value: Any) -> Any:
    return torch.fx.node.map_arg(arguments, lambda other: value if other is node else other)


def _served(layers: dict[Node, FusedLayer]) -> dict[Node, ServedLayer]:
    chosen: dict[Node, ServedLayer] = {}
    for node, layer in layers.items():
        with or_left_to_pytorch():
            asked = layer.problem(node.args[0].meta["spec"].dims)
            if decision := decide(asked, _backend(layer), selector.current, untuned=True):
                chosen[node] = ServedLayer(layer.without_epilogue if decision.is_unfused else layer, *decision[:2])
    for backend in {_backend(choice.layer) for choice in chosen.values()}:
        precompile((choice[1:3] for choice in chosen.values() if _backend(choice.layer) is backend), backend.device)
    served = {}
    for node, choice in chosen.items():
        # Only loading a binary shows whether it can be had, and a region cannot drop a layer later.
        with or_left_to_pytorch(), TORCH.device_guard(choice.layer.weight) or nullcontext():
            backend = _backend(choice.layer)
            backend.load(choice.choice.plan(choice.problem, backend.device))
            served[node] = choice
    return served


def _backend(layer: FusedLayer) -> Backend:
    return selector.current.backend_for(backend_of(layer.weight))


def _leave_to_pytorch(graph: Graph, node: Node, layer: FusedLayer) -> None:
    with graph.fx.inserting_before(node):
        weight = graph.hold(f"weight_of_{node.name}", layer.folded_weight())
    node.target, node.args = layer.on_pytorch, (weight, *node.args)


def _unfuse(node: Node, layer: FusedLayer) -> None:
    """Leaves the node only its convolution, and puts the epilogue after it."""
    x, *residual = node.args
    with node.graph.inserting_after(node):
        finished = node.graph.call_function(layer.finish)
    node.replace_all_uses_with(finished)
    node.args, finished.args = (x,), (node, *residual)


def _merge(served: dict[Node, ServedLayer], backend: Backend) -> None:
    """Puts one region in the place of these nodes."""
    layers = [
        choice._replace(input=node.args[0], residual=next(iter(node.args[1:]), None), output=node)
        for node, choice in served.items()
    ]
    region = TorchRegion(layers, used_outside(served), backend)
    replace_with_call(served, region.run, region.inputs)


def _lay_out_results(fx: torch.fx.Graph, specs: Sequence[TensorSpec | None]) -> None:
    output = fx.output_node()
    with fx.inserting_before(output):
        results = zip(output.args[0], specs, strict=True)
        output.args = ([fx.call_function(spec.laid_out, (result,)) if spec else result for result, spec in results],)
