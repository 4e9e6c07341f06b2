"""A frozen graph for one batch size and one set of tables: who runs each layer, and the chains that ours form."""

import copy
import itertools
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import torch

from convtune.backends.base import Backend
from convtune.backends.compilers import can_load, ensure_compiled
from convtune.backends.discovery import resolve
from convtune.devices import check_fits
from convtune.errors import ConvtuneError, MissingEntry, warn_once
from convtune.runtime import tilings
from convtune.runtime.arrays.for_torch import TORCH
from convtune.runtime.precompile import precompile
from convtune.torch.freezing.chains import ServedLayer, TorchChain
from convtune.torch.freezing.graphs import Bindings, Node, attribute, evaluated
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.memory import Blocks, PlannedProgram, TensorSpec, allocation, writer
from convtune.torch.freezing.operators import note_values, rewrite_operators


def program_of(module: Any, symbols: Bindings, inputs: Sequence[Any], blocks: Blocks) -> Callable[..., Sequence[Any]]:
    graph = copy.deepcopy(module.graph)
    layers = {node: attribute(module, node) for node in graph.nodes if node.op == "call_module"}
    chosen: dict[Node, ServedLayer] = {}
    for node, layer in layers.items():
        with _or_left_to_pytorch():
            if isinstance(layer, FusedLayer) and (choice := _choice(layer, evaluated(layer.input_dims, symbols))):
                chosen[node] = choice
    for used in {_backend(choice.layer) for choice in chosen.values()}:
        precompile((choice[1:3] for choice in chosen.values() if _backend(choice.layer) is used), used.device)
    served: dict[Node, ServedLayer] = {}
    for node, choice in chosen.items():
        with _or_left_to_pytorch():
            if choice.layer.weight.is_cuda:
                _load(choice)
            served[node if choice.layer is layers[node] else _unfused(graph, node, layers[node])] = choice

    def backend_of(node: Node) -> Backend | None:
        return _backend(served[node].layer) if node in served else None

    steps = [node for node in graph.nodes if node.op != "get_attr"]
    runs = [(backend, list(nodes)) for backend, nodes in itertools.groupby(steps, backend_of) if backend]
    for backend, nodes in runs:
        _chain(graph, {node: served[node] for node in nodes}, backend)
    if all(each.is_cuda for each in inputs):  # where PyTorch's allocator keeps its blocks
        return torch.fx.GraphModule(module, graph).forward
    note_values(module, graph, inputs)
    rewrite_operators(module, graph)
    for node in list(graph.nodes):
        if chain := node.meta.get("chain"):
            _lay_out_inputs(graph, node, chain)
    return PlannedProgram(module, graph, blocks)


@contextmanager
def _or_left_to_pytorch() -> Iterator[None]:
    try:
        yield
    except MissingEntry:
        raise
    except ConvtuneError as error:
        warn_once(f"left to PyTorch: {error}")


def _load(choice: ServedLayer) -> None:
    """Only loading a cubin shows whether the driver takes it, and a chain cannot drop a layer later."""
    backend = _backend(choice.layer)
    with TORCH.elsewhere(choice.layer.weight) or nullcontext():
        backend.load(choice.config.plan(choice.problem, backend.device))


def _choice(layer: FusedLayer, dims: Sequence[Any]) -> ServedLayer | None:
    """None leaves it to PyTorch."""
    if not all(isinstance(size, int) and size > 0 for size in dims):
        return None  # it depends on data, or there is nothing to compute
    if layer.weight.is_cuda:
        resolve(str(layer.weight.device))  # PyTorch may work with a driver that is too old for CuPy
    problem, device = layer.problem(dims), _backend(layer).device
    if device.kernel_dtype(problem.dtype) != problem.dtype:
        return None  # our kernels would widen it first, while PyTorch may have instructions for it
    check_fits(problem, device)
    config, entry = tilings.library.choose(problem, device, frozen=True)[0], tilings.library.entry(problem, device)
    if entry and entry.config == config and entry.is_better_unfused:
        layer = layer.without_epilogue()
        problem = layer.problem(dims)
        if config.objection(problem, device):
            return None
    elif entry and entry.loses_to_its_peer:
        return None
    if not can_load(plan := config.plan(problem, device)):
        ensure_compiled(plan)  # which says what is missing
    return ServedLayer(layer, problem, config)


def _backend(layer: FusedLayer) -> Backend:
    return tilings.library.backend_for(TORCH.backend(layer.weight))


def _unfused(graph: Any, node: Node, layer: FusedLayer) -> Node:
    """Leaves the node only its convolution, and puts the epilogue after it."""
    x, *residual = node.args
    with graph.inserting_after(node):
        finished = graph.call_function(layer.finish)
    node.replace_all_uses_with(finished)
    node.args, finished.args = (x,), (node, *residual)
    return node


def _chain(graph: Any, served: dict[Node, ServedLayer], backend: Backend) -> None:
    """Puts one call in the place of these nodes."""
    layers = [
        each._replace(input=node.args[0], residual=next(iter(node.args[1:]), None), output=node)
        for node, each in served.items()
    ]
    outputs = [node for node in served if node.users.keys() - served.keys()]
    chain = TorchChain(layers, outputs, backend)
    with graph.inserting_before(list(served)[-1].next):
        if chain.on_gpu:
            call = graph.call_function(chain.run, tuple(chain.inputs))
            results = [graph.call_function(operator.getitem, (call, index)) for index in range(len(outputs))]
        else:
            results = [allocation(graph, spec) for spec in chain.specs]
            arena = allocation(graph, TensorSpec((chain.arena_bytes,), (1,), torch.uint8))
            writer(graph, chain.launch, arena, *chain.inputs, *results).meta["chain"] = chain
    for node, result in zip(outputs, results, strict=True):
        node.replace_all_uses_with(result)
    for node in reversed(served):
        graph.erase_node(node)


def _lay_out_inputs(graph: Any, launch: Node, chain: TorchChain) -> None:
    """Copies those that are not channels last. Of some, that is known only when they come."""
    for index, expected in enumerate(chain.expected, 1):
        source = launch.args[index]
        known, value = source.meta.get("spec"), source.meta.get("value")
        if known and expected.has_strides(known.strides):
            continue
        with graph.inserting_before(launch):
            if value is not None and not expected.has_strides(value.stride()):
                writer(graph, torch.Tensor.copy_, dense := allocation(graph, expected.spec), source)
            else:
                dense = graph.call_function(expected.laid_out, (source,))
                dense.meta["is_view"] = True
        launch.update_arg(index, dense)
