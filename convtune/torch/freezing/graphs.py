"""A traced model: its nodes, the memory that they may share, and the nodes that read and write its state."""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.errors import InputError
from convtune.torch import internals
from convtune.torch.snapshot import has_bytes, storage_id

aten = torch.ops.aten
Autocast = tuple[tuple[str, torch.dtype, bool], ...]  # the arguments of each `torch.autocast`, outermost first


class Facts(NamedTuple):
    """What tracing found out about a node. All but `example` hold at every size of the input."""

    module: str = ""  # the innermost one, within the model
    dtype: torch.dtype | None = None  # it is set only for floating-point tensors whose sizes follow from the input's
    rank: int = 0  # the result's axes, besides the batch and the channels
    is_size: bool = False  # true for a number that is worked out from sizes
    is_alias: bool = False  # true if the result shared memory with an argument
    autocast: Autocast = ()
    no_grad: bool = False
    example: Any = None  # a TensorSpec or a number, as it is for the example, unless it depends on a tensor's values


def facts_of(node: Node) -> Facts:
    return node.meta.get("facts", Facts())


@dataclass
class Graph:
    """ATen operators in the model's own order, some of them in place. A `get_attr` node names a value in `held`."""

    fx: torch.fx.Graph
    held: dict[str, Any]

    def copy(self) -> "Graph":
        fx = torch.fx.Graph()
        fx.output(fx.graph_copy(self.fx, {}))
        return Graph(fx, dict(self.held))

    def constant(self, argument: Any) -> torch.Tensor | None:
        """Returns the tensor that an argument always is, once constants have been folded, or None."""
        is_constant = isinstance(argument, Node) and argument.meta.get("is_constant")
        return self.held[argument.target] if is_constant else None

    def hold(self, name: str, value: Any) -> Node:
        self.held[name] = value
        return self.fx.create_node("get_attr", name)

    def state_paths(self) -> list[str]:
        return [node.args[1] for node in self.fx.nodes if node.target in (read_state, write_state)]

    def compiled(self) -> Callable[..., Sequence[Any]]:
        graph = self.copy()
        for node in graph.fx.nodes:
            facts = facts_of(node)
            if node.op == "call_function" and (facts.autocast or facts.no_grad):
                node.target = _in_scope(node.target, facts)
            if node.op == "get_attr" and not node.users:  # Each call would look it up.
                graph.fx.erase_node(node)
        return torch.fx.GraphModule(graph.held, graph.fx).forward


def _in_scope(function: Callable[..., Any], facts: Facts) -> Callable[..., Any]:
    def scoped(*args: Any, **kwargs: Any) -> Any:
        with autocasting(facts.autocast), torch.set_grad_enabled(torch.is_grad_enabled() and not facts.no_grad):
            return function(*args, **kwargs)

    return scoped


def autocasting(settings: Autocast) -> ExitStack:
    stack = ExitStack()
    for arguments in settings:
        stack.enter_context(torch.autocast(*arguments))
    return stack


def is_aten(node: Node) -> bool:
    return isinstance(node.target, internals.OpOverload) and node.target.namespace == "aten"


def operator_of(node: Node) -> str | None:
    """Returns a name such as `conv2d`, for any of that operator's overloads."""
    return node.target.overloadpacket.__name__ if is_aten(node) else None


def arguments_of(node: Node) -> dict[str, Any]:
    """Returns the arguments under their names in the operator's schema, with its defaults."""
    declared = node.target._schema.arguments
    defaults = {parameter.name: parameter.default_value for parameter in declared}
    return defaults | dict(zip(defaults, node.args, strict=False)) | dict(node.kwargs)


def nodes_in(argument: Any) -> list[Node]:
    found: list[Node] = []
    torch.fx.node.map_arg(argument, found.append)
    return found


def written_by(node: Node) -> list[Node]:
    """Returns the arguments that the node changes. The norms do not declare that they update their statistics."""
    if not isinstance(node.target, internals.OpOverload):
        return []
    given, declared = arguments_of(node), node.target._schema.arguments
    names = [parameter.name for parameter in declared if parameter.alias_info and parameter.alias_info.is_write]
    if given.get("training") or given.get("use_input_stats") or "update_stats" in str(node.target):
        names += ["running_mean", "running_var"]
    return nodes_in([given.get(name) for name in names])


def aliased_by(node: Node) -> list[Node]:
    """Returns the arguments whose memory the result may share. Whether `reshape` copies depends on the layout."""
    inputs = node.all_input_nodes
    if node.target is operator.getitem or (isinstance(node.target, internals.OpOverload) and node.target.is_view):
        return inputs[:1]
    if not facts_of(node).is_alias:
        return []
    return written_by(node) or inputs


def only_user(node: Node) -> Node | None:
    return next(iter(node.users)) if len(node.users) == 1 else None


def in_words(node: Node) -> str:
    module = facts_of(node).module
    return f"{node.name} ({getattr(node.target, '__name__', node.target)}{f' in {module}' if module else ''})"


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


def tensor_attributes(model: torch.nn.Module) -> Iterator[tuple[str, torch.Tensor]]:
    """Yields each module's parameters, buffers and other tensors, under names such as `block.history`."""
    for prefix, module in model.named_modules():
        for name, value in (vars(module) | module._parameters | module._buffers).items():
            if isinstance(value, torch.Tensor):
                yield f"{prefix}.{name}".removeprefix("."), value


def read_state(model: torch.nn.Module, path: str, dims: list[int], dtype: torch.dtype) -> torch.Tensor:
    prefix, _, name = path.rpartition(".")
    value = getattr(model.get_submodule(prefix), name, None)
    if not isinstance(value, torch.Tensor) or (list(value.shape), value.dtype) != (list(dims), dtype):
        raise InputError(f"the model was frozen with a {path} of size {list(dims)} and {dtype}, which it is no longer")
    return value


def write_state(model: torch.nn.Module, path: str, value: Any) -> None:
    prefix, _, name = path.rpartition(".")
    setattr(model.get_submodule(prefix), name, value)


def state_error(path: str, reason: str) -> InputError:
    return InputError(
        f"the model cannot be frozen, since it keeps state in {path}, {reason}. A frozen model carries state only in "
        "a buffer or tensor attribute that exists before the first call and keeps its size"
    )
