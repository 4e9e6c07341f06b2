"""A model's graph, from `torch.export`, with what export leaves out: state, scopes and requests for a layout."""

import logging
import operator
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import free_unbacked_symbols
from torch.overrides import TorchFunctionMode

from convtune.errors import InputError
from convtune.torch import internals
from convtune.torch.freezing.arguments import Structure
from convtune.torch.freezing.graphs import (
    Aliases,
    Facts,
    Graph,
    arguments_of,
    aten,
    facts_of,
    in_words,
    operator_of,
    read_state,
    state_error,
    tensor_attributes,
    write_state,
)
from convtune.torch.freezing.memory import TensorSpec, view_like
from convtune.torch.freezing.sizes import guard_lost_sizes, needs_no_guard
from convtune.torch.internals import FakeTensor, pytree
from convtune.torch.snapshot import attributes, bytes_of, has_bytes, restored_afterwards, storage_id

_CONVOLUTIONS = {torch.convolution, *(getattr(torch, f"conv{kind}{n}d") for kind in ("", "_transpose") for n in "123")}
_READ_STRIDES = Tensor.stride, Tensor.is_contiguous, Tensor.storage_offset, Tensor.dim_order
_READ_VALUES = Tensor.item, Tensor.tolist, Tensor.numpy, Tensor.__bool__, Tensor.__int__, Tensor.__float__
_SQUEEZES = Tensor.squeeze, Tensor.squeeze_, torch.squeeze
_DATA: Any = Tensor.data
_DROPOUTS = "dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout"


class Notes(TorchFunctionMode):
    """Sees each of the model's calls before export does, and notes what the graph will not show."""

    results: Structure
    assigned: list[str]  # the attributes that the model gave new tensors
    reads_strides = False
    reads_values = False  # true if Python was given the value of a tensor that export does not trace
    own_backward: str | None = None  # the first `autograd.Function`, whose backward the graph lacks
    _grad_enabled = True
    _is_in_pytorch = False

    def __init__(self) -> None:
        super().__init__()
        # These are the conditions on sizes that the model's code has branched on, as SymPy expressions that held.
        # Export takes every open size to be 2 or more, so it keeps no guard for a test such as `batch == 1`.
        self.branches: list[Any] = []

    def noting_branches(self) -> Any:
        """Returns a context in which each test of a symbolic size is noted, unless a PyTorch operator makes it."""
        to_bool = torch.SymBool.__bool__

        def noted(condition: torch.SymBool) -> bool:
            holds = to_bool(condition)
            if not self._is_in_pytorch:
                self._note_branch(condition, holds)
            return holds

        return patch.object(torch.SymBool, "__bool__", noted)

    def _note_branch(self, condition: Any, holds: bool) -> None:
        if getattr(expression := condition.node.expr, "free_symbols", None):
            self.branches.append(expression if holds else ~expression)

    def _note_squeeze(self, x: Tensor, axes: Sequence[int]) -> None:
        """The rank of the result depends on which sizes are 1, and the model's code can see that rank."""
        sizes: list[Any] = [x.shape[axis] for axis in axes] if axes and x.dim() else list(x.shape)
        for size in sizes:
            if isinstance(size, torch.SymInt):
                self._note_branch(size == 1, size.node.hint == 1)

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.compiler.is_dynamo_compiling():  # Dynamo traces the branches of `cond`.
            return function(*args, **(kwargs or {}))
        was_in_pytorch, self._is_in_pytorch = self._is_in_pytorch, True
        try:
            return self._call(function, args, kwargs or {})
        finally:
            self._is_in_pytorch = was_in_pytorch

    def _call(self, function: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if function in _SQUEEZES and args:
            self._note_squeeze(args[0], pytree.tree_leaves((args[1:], kwargs)))
        if function is internals.set_grad_enabled:
            self._grad_enabled = args[0]
        elif self._grad_enabled and not torch.is_grad_enabled():
            self.own_backward = self.own_backward or _running_function()
        self.reads_strides |= function in _READ_STRIDES
        self.reads_values |= function in _READ_VALUES and getattr(args[0], "constant", True) is not None
        # Where the example has the layout already, export would drop the request, or take its result for its argument.
        if function is Tensor.contiguous:
            return aten.contiguous.default(aten.alias.default(args[0]), **kwargs)
        if function is Tensor.to and "memory_format" in kwargs:
            return function(aten.alias.default(args[0]), *args[1:], **kwargs)
        if function == _DATA.__get__:
            return args[0].detach()
        if function == _DATA.__set__:
            return _assign_data(*args)
        is_layer = function in _CONVOLUTIONS  # Its guards would only tell which backend it takes.
        if not (args and isinstance(args[0], FakeTensor) and (is_layer or needs_no_guard(function, args, kwargs))):
            return function(*args, **kwargs)
        with internals.shapes_seen_by(args[0]).suppress_guards():
            result = function(*args, **kwargs)
        if not is_layer:
            guard_lost_sizes(function, args[0], result)
        return result


def trace(
    model: torch.nn.Module, arguments: Structure, tensors: Sequence[Tensor], shapes: Any, example: Sequence[Tensor]
) -> tuple[Graph, Notes, list[FakeTensor]]:
    """Returns the model's graph, the notes on it and the fake inputs that it was traced with.

    The graph holds the model's own tensors. Its first argument is the module that keeps the state. `shapes` are the
    `dynamic_shapes` of the tensors, and the nodes' facts are for the sizes of `example`.
    """
    notes = Notes()
    with restored_afterwards(model), torch.enable_grad(), _quietly(), _on_the_real_backends():
        _without_gradients(model)
        named = list(tensor_attributes(model))
        flat = _Flat(model, arguments, notes)
        try:
            program = torch.export.export(flat, tuple(tensors), dynamic_shapes=shapes and (shapes,), strict=False)
        except InputError as error:
            raise error from error.__cause__
        except Exception as error:
            raise _cannot_export(error) from error
    graph, inputs = _flattened(program)
    _drop_idle_nodes(graph.fx)
    _carry_state(graph, notes, named)
    _check_written_in_place(graph, model, notes)
    _note_examples(graph, inputs, example)
    return graph, notes, inputs


def _note_examples(graph: Graph, fakes: Sequence[FakeTensor], example: Sequence[Tensor]) -> None:
    """Replaces each node's fake value by its description. A size that depends on a tensor's values has none."""
    pairs = (
        pair for fake, real in zip(fakes, example, strict=True) for pair in zip(fake.shape, real.shape, strict=True)
    )
    symbols = {size.node.expr: number for size, number in list[Any](pairs) if isinstance(size, torch.SymInt)}

    @cache
    def value_of(expression: Any) -> int:
        known = expression.xreplace(symbols)
        return int(internals.shapes_seen_by(fakes[0]).size_hint(known) if getattr(known, "free_symbols", ()) else known)

    def number(size: Any) -> int:
        return value_of(size.node.expr) if isinstance(size, torch.SymInt) else size

    for node in graph.fx.nodes:
        value = graph.held[node.target] if node.op == "get_attr" else node.meta.get("val")
        described: Any = None
        if isinstance(value, Tensor) and value.layout == torch.strided and not free_unbacked_symbols(value):
            dims = tuple(map(number, value.shape))
            described = TensorSpec(dims, (), value.dtype, value.device).in_order(range(len(dims)))
        elif isinstance(value, torch.SymInt | int) and not free_unbacked_symbols(value):
            described = number(value)
        node.meta = {"facts": facts_of(node)._replace(example=described)}


def _cannot_export(error: Exception) -> InputError:
    cause = str(error).strip().partition("\n")[0][:200] or type(error).__name__
    if "data-dependent" in cause or "specialized integer" in cause:
        cause = "its Python code depends on a tensor's values; torch.cond and torch.where can stand for such a branch"
    return InputError(f"the model cannot be frozen, since torch.export cannot export it: {cause}")


@contextmanager
def _quietly() -> Iterator[None]:
    """Export warns of its own workings, and logs whole graphs when it fails."""
    with ExitStack() as undo, warnings.catch_warnings(action="ignore"):
        for name in "torch.fx.experimental.symbolic_shapes", "torch.fx.experimental.recording", "torch._subclasses":
            logger = logging.getLogger(name)
            undo.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        yield


def _on_the_real_backends() -> Any:
    """Export turns cuDNN and oneDNN off for the process, and would then trace other layouts than the model has."""
    return patch(internals.BACKENDS_OFF_IN_EXPORT, nullcontext)


def _without_gradients(model: torch.nn.Module) -> None:
    """Gives the model tensors that need no gradient and are not for inference mode only, on the same memory."""
    replaced: dict[int, Tensor] = {}
    for module in model.modules():
        for registry in list[dict[str, Any]]([module._parameters, module._buffers, vars(module)]):
            for name, tensor in registry.items():
                if has_bytes(tensor) and (tensor.requires_grad or tensor.is_inference()):
                    plain = view_like(tensor, bytes_of(tensor))
                    plain = torch.nn.Parameter(plain, False) if isinstance(tensor, torch.nn.Parameter) else plain
                    registry[name] = replaced.setdefault(id(tensor), plain)


class _Flat(torch.nn.Module):
    """Takes the arguments' tensors. Returns the results' tensors, and then those that were assigned to attributes."""

    def __init__(self, model: torch.nn.Module, arguments: Structure, notes: Notes) -> None:
        super().__init__()
        self.model, self.training = model, False
        self._arguments, self._notes = arguments, notes

    def forward(self, *tensors: Tensor) -> list[Any]:
        args, kwargs = self._arguments.around(iter(tensors))
        before, outputs = dict(tensor_attributes(self.model)), list[Any]()
        try:
            with self._notes, self._notes.noting_branches():
                results = self.model(*args, **kwargs)
        except InputError:
            raise
        except Exception as error:  # export would print its graph on seeing this one
            raise _cannot_export(error) from error
        assigned = {path: new for path, new in tensor_attributes(self.model) if new is not before.get(path)}
        self._notes.results, self._notes.assigned = Structure.of(results, outputs), list(assigned)
        return [*outputs, *assigned.values()]


def _assign_data(tensor: Tensor, data: Tensor) -> None:
    """Python ends `weight.data *= mask` by assigning the same memory again. Any other value is copied in."""
    if (tensor.shape, tensor.dtype) != (data.shape, data.dtype):
        raise InputError("the model cannot be frozen, since it assigns a tensor of another size or dtype to `.data`")
    if storage_id(tensor) != storage_id(data):
        tensor.detach().copy_(data)


def _running_function() -> str:
    """Returns the name of the `autograd.Function` that is running, and so has turned gradients off unseen."""
    frame: Any = sys._getframe()
    while frame and frame.f_code is not vars(torch.autograd.Function)["apply"].__func__.__code__:
        frame = frame.f_back
    return frame.f_locals["cls"].__name__ if frame else "torch.inference_mode"


def _flattened(program: torch.export.ExportedProgram) -> tuple[Graph, list[FakeTensor]]:
    """Weights become held values, and the bodies of `no_grad` and `autocast` blocks ordinary nodes."""
    graph, lifted = Graph(torch.fx.Graph(), {}), program.state_dict | program.constants
    graph.fx.placeholder("model")
    specs = list(zip(program.graph_signature.input_specs, program.graph.find_nodes(op="placeholder"), strict=True))
    inputs = {node: graph.fx.placeholder(node.name) for spec, node in specs if spec.target is None}
    for node, placeholder in inputs.items():
        placeholder.meta["val"] = node.meta["val"]
    arguments = [inputs.get(node) or _hold(graph, lifted[spec.target]) for spec, node in specs]
    graph.fx.output(list(_inline(graph, program.graph_module, arguments, Facts())))
    return graph, [node.meta["val"] for node in inputs]


def _hold(graph: Graph, value: Any) -> Node:
    return graph.hold(f"held_{len(graph.held)}", value)


def _inline(graph: Graph, module: torch.fx.GraphModule, arguments: Sequence[Any], scope: Facts) -> Any:
    """Appends the module's nodes to the graph, and returns its results."""
    values = dict(zip(module.graph.find_nodes(op="placeholder"), arguments, strict=True))

    def copied(argument: Any) -> Any:
        return torch.fx.node.map_arg(argument, value_of)

    def value_of(node: Node) -> Any:
        if node not in values:  # a branch of `cond`, say
            values[node] = _hold(graph, getattr(module, node.target))
        return values[node]

    for node in module.graph.nodes:
        if node.target is torch.ops.higher_order.wrap_with_set_grad_enabled:
            enabled, body, *operands = node.args
            inner = scope._replace(no_grad=not enabled)
            values[node] = _inline(graph, getattr(module, body.target), copied(operands), inner)
        elif node.target is torch.ops.higher_order.wrap_with_autocast:
            device_type, dtype, enabled, _, body, *operands = node.args
            inner = scope._replace(autocast=(*scope.autocast, (device_type, dtype, enabled)))
            values[node] = _inline(graph, getattr(module, body.target), copied(operands), inner)
        elif node.target is operator.getitem and not isinstance(values[node.args[0]], Node):
            values[node] = values[node.args[0]][node.args[1]]
        elif node.op == "call_function":
            copy = graph.fx.create_node(node.op, node.target, copied(node.args), copied(node.kwargs), node.name)
            copy.meta = {"facts": _facts(node, scope), "val": node.meta.get("val")}
            values[node] = copy
    return copied(module.graph.output_node().args[0])


def _facts(node: Node, scope: Facts) -> Facts:
    value, given = node.meta.get("val"), [source.meta.get("val") for source in node.all_input_nodes]
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    is_number = isinstance(value, torch.SymInt | torch.SymFloat | torch.SymBool)
    tensors = _tensors_in([value, given])
    is_known = not free_unbacked_symbols([*tensors, value] if is_number else tensors)
    are_plain = all(tensor.is_floating_point() and tensor.layout == torch.strided for tensor in tensors)
    may_mix_dtypes = (operator_of(node) or "").startswith(("conv", "batch_norm", "linear"))
    kinds = {(tensor.device, None if may_mix_dtypes else tensor.dtype) for tensor in tensors if tensor.dim()}
    is_mutable = isinstance(node.target, internals.OpOverload) and node.target._schema.is_mutable
    return scope._replace(
        module=paths[-1].partition(".")[2] if paths else "",
        dtype=value.dtype if isinstance(value, Tensor) and is_known and are_plain and len(kinds) == 1 else None,
        rank=value.dim() - 2 if isinstance(value, Tensor) else 0,
        is_size=is_number and is_known,
        is_alias=bool(_storages(value) & _storages(given)) or is_mutable,
    )


def _tensors_in(value: Any) -> list[Tensor]:
    return [leaf for leaf in pytree.tree_leaves(value) if isinstance(leaf, Tensor)]


def _storages(value: Any) -> set[object]:
    return {storage_id(tensor) for tensor in _tensors_in(value) if tensor.layout == torch.strided}


def _drop_idle_nodes(fx: torch.fx.Graph) -> None:
    """Removes the operators that just return their argument, since they would stop a convolution from being fused."""
    for node in list(fx.nodes):
        name = (operator_of(node) or "").removesuffix("_")
        if name == "_assert_tensor_metadata":
            fx.erase_node(node)
        elif (
            (name in _DROPOUTS and not arguments_of(node)["train"])
            or (name in ("to", "type_as") and facts_of(node).is_alias and not arguments_of(node).get("memory_format"))
            or (name == "alias" and [operator_of(user) for user in node.users] in (["contiguous"], ["to"]))
            or (name == "detach" and operator_of(node.args[0]) == "lift_fresh_copy")
        ):
            node.replace_all_uses_with(node.args[0])
            fx.erase_node(node)


def _carry_state(graph: Graph, notes: Notes, named: list[tuple[str, Tensor]]) -> None:
    """The graph reads each tensor that the model changes from its attribute, and assigns the new ones at its end."""
    fx, aliases = graph.fx, Aliases(graph)
    model, output = next(iter(fx.nodes)), fx.output_node()
    results = list(output.args[0])
    assigned = {path: results.pop() for path in reversed(notes.assigned)}
    output.args = (results,)
    read: set[str] = set()
    for node in fx.find_nodes(op="get_attr"):
        old = graph.held[node.target]
        paths = [path for path, tensor in named if tensor is old]
        if not (node.users or node in assigned.values()):
            del graph.held[node.target]
            fx.erase_node(node)
        elif paths and (aliases.is_written(node) or assigned.keys() & paths):
            _check_carried(paths, old, assigned)
            read.add(paths[0])
            del graph.held[node.target]
            node.op, node.target, node.args = "call_function", read_state, (model, paths[0], list(old.shape), old.dtype)
            node.meta["val"] = old
    from_the_call = set[Node]()
    for node in fx.nodes:
        if node.op == "placeholder" or not from_the_call.isdisjoint(node.all_input_nodes):
            from_the_call.add(node)
    with fx.inserting_before(output):
        for path, value in reversed(assigned.items()):
            if path in read or value in from_the_call:  # weight norm assigns the same weight at every call
                fx.call_function(write_state, (model, path, value))


def _check_carried(paths: list[str], old: Tensor, assigned: dict[str, Node]) -> None:
    if len({assigned.get(path) for path in paths}) > 1:
        raise state_error(paths[0], f"which is the same tensor as {paths[1]} at first")
    new = assigned[paths[0]].meta.get("val") if paths[0] in assigned else None
    if new is not None and (list(map(str, new.shape)), new.dtype) != (list(map(str, old.shape)), old.dtype):
        raise state_error(paths[0], "whose size or dtype changes")


def _check_written_in_place(graph: Graph, model: torch.nn.Module, notes: Notes) -> None:
    """Checks the tensors that change and are no attribute of a module, such as those in a list."""
    own = attributes(model, of_classes=False, of_functions=False)
    paths, aliases = {storage_id(value): path for path, value in own if has_bytes(value)}, Aliases(graph)
    for node in filter(aliases.is_written, graph.fx.find_nodes(op="get_attr")):
        if (path := paths.get(storage_id(graph.held[node.target]))) is None:
            raise state_error("a tensor outside the model", f"which {in_words(next(iter(node.users)))} uses")
        if notes.reads_values:
            raise state_error(path, "and reads a tensor's value in Python")
