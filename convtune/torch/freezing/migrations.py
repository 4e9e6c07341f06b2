"""Opens the pickles of earlier versions. A pickled model may be the only copy of its weights."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

import torch
from torch import nn
from torch.fx import Node

from convtune.problem.epilogue import ACTIVATIONS
from convtune.torch import internals, modules
from convtune.torch.derivatives import NO_ACTIVATION
from convtune.torch.freezing import memory, pickling
from convtune.torch.freezing.copying import REGISTRIES, Skeleton
from convtune.torch.freezing.graphs import Facts, Graph, aten, facts_of
from convtune.torch.sites import as_operator


def _become_converted(layer: nn.Module, state: dict[str, Any]) -> None:
    """Converted layers once had classes of their own."""
    layer.__class__ = nn.Conv2d if isinstance(layer, nn.Conv2d) else nn.ConvTranspose2d
    layer.__setstate__({"tf32": False} | state)
    modules.attach(layer)


def restore_old_names() -> None:
    """A pickle looks a class up in the module that had it."""
    for kind in nn.Conv2d, nn.ConvTranspose2d:
        namespace = {"__module__": modules.__name__, "__setstate__": _become_converted}
        setattr(modules, kind.__name__, type(kind.__name__, (kind,), namespace))
    vars(memory)["Blocks"] = type("Blocks", (), {})
    layer = ModuleType("convtune.torch.freezing.layer")
    sys.modules[layer.__name__] = layer
    vars(layer)["FusedLayer"] = type("FusedLayer", (), {})
    vars(pickling).update(_NodeName=pickling.NodeName, _OperatorName=pickling.OperatorName)


def upgraded_frozen(state: dict[str, Any]) -> dict[str, Any]:
    """A pickle of commit 25ebddf has no copy of the model. Its graphs' tensors become the buffers of a new one."""
    model, signature = Skeleton(), state["_signature"]
    for number, captured in enumerate(state["_captures"]):
        captured.arguments = signature.arguments
        for name, value in captured.graph.held.items():
            if isinstance(value, torch.Tensor):
                model.register_buffer(f"graph_{number}_{name}", value)
    hooks = {name: state[name] for name in vars(model) if name in state and name not in REGISTRIES}
    own = {"name": state["_name"], "model": model, "signature": signature, "autocast": ()}
    return own | {"captures": state["_captures"], "attributes": hooks, "has_code": False}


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
    _note_examples(graph, state["inputs"])
    guards = list(map(_or_a_batch_of_one, state["guards"])) if state["serves_one"] else state["guards"]
    return {name: state[name] for name in ("results", "inputs", "serves_one")} | {"graph": graph, "guards": guards}


def _or_a_batch_of_one(guard: Any) -> Any:
    """Such a graph has one image size, at which it was checked with a batch of one, whatever its guards say."""
    for batch in guard.free_symbols:
        guard |= batch <= 1
    return guard


def _note_examples(graph: Graph, inputs: Sequence[Any]) -> None:
    """The pickle has no sizes for its nodes, so the graph is run once on fake tensors, with a batch of two."""
    with internals.FakeTensorMode(allow_non_fake_inputs=True) as mode, suppress(RuntimeError):
        given: list[Any] = [None]
        for dims, dtype, device in inputs:
            given.append(
                torch.empty([size if isinstance(size, int) else 2 for size in dims], dtype=dtype, device=device)
            )
        held = internals.pytree.tree_map_only(torch.Tensor, mode.from_tensor, graph.held)
        interpreter = torch.fx.Interpreter(torch.nn.Module(), garbage_collect_values=False, graph=graph.fx)
        interpreter.run(*given, initial_env={node: held[node.target] for node in graph.fx.find_nodes(op="get_attr")})
        for node, value in interpreter.env.items():
            if isinstance(value, torch.Tensor):
                is_plain = all(
                    getattr(interpreter.env[source], "dtype", value.dtype) == value.dtype
                    for source in node.all_input_nodes
                )
                dtype = facts_of(node).dtype or (value.dtype if is_plain else None)
                node.meta["facts"] = facts_of(node)._replace(dtype=dtype, example=memory.TensorSpec.like(value))


def _spelt_out(graph: Graph, node: Node, layer: dict[str, Any]) -> Node:
    def call(target: Any, *args: Any, **kwargs: Any) -> Node:
        made = graph.fx.call_function(target, args, kwargs)
        made.meta["facts"] = Facts(layer["name"], layer["weight"].dtype)
        return made

    def held(name: str) -> Node | None:
        if layer[name] is None:
            return None
        return graph.hold(f"{node.target}_{name}", layer[name].clone(memory_format=torch.contiguous_format))

    (x, *residual), (uneven, options) = node.args, as_operator(layer["options"], layer["output_padding"])
    if any(uneven):
        x = call(aten.constant_pad_nd.default, x, uneven, 0)
    y = call(aten.convolution.default, x, held("weight"), held("bias"), *options)
    if residual:
        y = call(aten.add.Tensor, y, *residual)
    if (activation := layer["activation"]) == NO_ACTIVATION:
        return y
    row = ACTIVATIONS[activation.function]
    return call(getattr(aten, row.torch_name).default, y, *activation.scalars, **row.torch_keywords)
