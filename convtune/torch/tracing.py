"""Runs a model once and notes its convolutions: those that `enable` would see, or the shapes of them all."""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import partial
from itertools import filterfalse
from types import FrameType
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from convtune.graph.nodes import Unsupported
from convtune.graph.pairs import layers_of
from convtune.problem import Problem
from convtune.torch import internals
from convtune.torch.direct import bypassed
from convtune.torch.freezing.arguments import split_example
from convtune.torch.freezing.programs import Partition, observing
from convtune.torch.internals import TorchDispatchMode, pytree
from convtune.torch.override import Override
from convtune.torch.routing import Kernel
from convtune.torch.sites import CallSite, OperatorOptions, Part
from convtune.torch.snapshot import restored_afterwards
from convtune.workloads import aten

Geometry = tuple[tuple[int, ...], tuple[int, ...]]  # a tensor's shape and strides
_FUNCTIONS = (torch.conv1d, torch.conv2d, torch.conv3d)
_FUNCTION_ARGUMENTS = ("input", "weight", "bias", "stride", "padding", "dilation", "groups")


class TracedConv(NamedTuple):
    """One pass of one layer."""

    layer: str
    part: Part
    site: CallSite | None  # None if convtune cannot run it
    options: OperatorOptions
    dtype: torch.dtype
    input: Geometry
    weight: Geometry
    output: Geometry
    fused: Problem | None = None  # A frozen model's layer runs with an epilogue and prepared weights.

    @property
    def problem(self) -> Problem:
        assert self.site
        return self.fused or self.site.problem(self.part)

    @property
    def flops(self) -> int:
        if self.fused:
            return self.fused.shape.flops
        dense_side = self.input if self.options.transposed else self.output
        return 2 * math.prod(dense_side[0]) * math.prod(self.weight[0][1:])


class PartitionCall(NamedTuple):
    partition: Partition
    inputs: Sequence[Any]


class Trace(NamedTuple):
    convolutions: Counter[TracedConv]
    partition_calls: list[PartitionCall]  # those of a frozen model on a CPU, in order


def trace_convolutions(model: Callable[..., Any], example: Any, train: bool) -> Counter[TracedConv]:
    return trace(model, example, train).convolutions


def trace(model: Callable[..., Any], example: Any, train: bool) -> Trace:
    """Runs the model, and with `train` its backward pass too. Its mode, state and gradients stay as they were."""
    args, kwargs = split_example(example)
    with (
        torch.inference_mode(False),
        _left_as_it_was(model, train),
        bypassed(),
        Override(tracer := _Tracer(model)),
        observing(tracer.partition),
    ):
        outputs = model(*args, **kwargs)
        if train:
            _differentiate(outputs)
    return Trace(tracer.convolutions, tracer.partition_calls)


class _Tracer:
    def __init__(self, model: Any) -> None:
        self.convolutions = Counter[TracedConv]()
        self.partition_calls: list[PartitionCall] = []
        self._names: dict[int, str] = {}  # of modules, by their ids
        self._layers: dict[int, str] = {}  # of weights, by their addresses
        if isinstance(root := _module_of(model), torch.nn.Module):
            self._learn_names(root)

    def forward(self, pytorch: Kernel, x: Tensor, w: Tensor, bias: Tensor | None, *options: Any) -> Any:
        with internals.DisableTorchFunction():  # a subclass, such as a lazy parameter, may refuse to be looked at
            y = pytorch(x, w, bias, *options)
            self._layers[w.data_ptr()] = layer = self._layer_of(w, list(_running_modules(sys._getframe())))
            self.convolutions[_traced(layer, "output", x, w, y, bias is not None, options)] += 1
        return y

    def partition(self, partition: Partition, inputs: Sequence[Any]) -> Sequence[Any]:
        """Notes a frozen model's layers as our graph has them, in place of those that PyTorch then runs."""
        before = self.convolutions.copy()
        results = partition.on_pytorch(*inputs)
        with suppress(Unsupported):
            graph, self.convolutions = partition.fused_for(inputs), before
            for node in graph.convolutions():
                self.convolutions[_fused(node.name, graph.problem_of(node), partition.device)] += 1
            if partition.device.type == "cpu":  # The model may write to these tensors later.
                copies = [value.detach().clone() if isinstance(value, Tensor) else value for value in inputs]
                self.partition_calls.append(PartitionCall(partition, copies))
        return results

    def backward(self, pytorch: Kernel, grad: Tensor, x: Tensor, w: Tensor, bias_sizes: Any, *rest: Any) -> Any:
        *options, (wants_input, wants_weight, wants_bias) = rest
        with internals.DisableTorchFunction():
            layer = self._layers.get(w.data_ptr(), "")
            if wants_input:
                self.convolutions[_traced(layer, "input", x, w, grad, False, options)] += 1
            if wants_weight:
                self.convolutions[_traced(layer, "weight", x, w, grad, wants_bias, options)] += 1
            return pytorch(grad, x, w, bias_sizes, *rest)

    def _layer_of(self, w: Tensor, running: list[Any]) -> str:
        """Names the innermost running module. Hooks would tell too, but would change what a compiler traces."""
        if not running:
            return ""
        if id(running[0]) not in self._names:
            self._learn_names(running[-1])
        # A compiled or scripted model runs no submodule's Python, but may still use its weight.
        owners = (
            name.rpartition(".")[0]
            for name, parameter in running[0].named_parameters()
            if parameter.data_ptr() == w.data_ptr()
        )
        path = f"{self._names.get(id(running[0]), '')}.{next(owners, '')}".split(".")
        return ".".join(name for name in path if name not in ("", "_orig_mod"))  # which `torch.compile` puts in

    def _learn_names(self, root: torch.nn.Module) -> None:
        self._names = {id(module): name for name, module in root.named_modules()} | self._names


def _traced(layer: str, part: Part, x: Tensor, w: Tensor, y: Tensor, has_bias: bool, options: Any) -> TracedConv:
    options = OperatorOptions._make(tuple(option) if isinstance(option, list) else option for option in options)
    of_x, of_w, of_y = ((tuple(value.shape), value.stride()) for value in (x, w, y))
    return TracedConv(layer, part, CallSite.of(x, w, has_bias, options), options, x.dtype, of_x, of_w, of_y)


def _fused(layer: str, problem: Problem, device: torch.device) -> TracedConv:
    """The last layer of a fused pair stands for both."""
    conv, is_transposed = layers_of(problem)[-1].conv, problem.op == "dgrad"
    site = CallSite(conv, len(conv.axes), is_transposed, problem.dtype, problem.layout, False, device)
    options = OperatorOptions(conv.stride, conv.pad[::2], conv.dilation, is_transposed, (), conv.groups)
    x, w, y = (site.view(part)[:2] for part in site.tensor_names)
    return TracedConv(layer, "output", site, options, getattr(torch, problem.storage), x, w, y, problem)


def _running_modules(frame: FrameType | None) -> Iterator[Any]:
    """Yields the modules whose `forward` is on the stack, the innermost first."""
    while frame:
        if frame.f_code is torch.nn.Module._call_impl.__code__:
            yield frame.f_locals["self"]
        frame = frame.f_back


def _module_of(model: Any) -> Any:
    return getattr(model, "__self__", model)  # it may be a module's method


@contextmanager
def _left_as_it_was(model: Any, train: bool) -> Iterator[None]:
    """Puts the model and autograd in the mode for training or for inference, and undoes all that the block does."""
    root = _module_of(model)
    with restored_afterwards(root), torch.set_grad_enabled(train), ExitStack() as undo:
        if isinstance(root, torch.nn.Module):
            for module in root.modules():
                if hasattr(module, "training"):  # a frozen script has no mode, and an exported model no `train`
                    undo.callback(setattr, module, "training", module.training)
                    module.training = train
            if train:
                undo.enter_context(_gradients_kept(list(root.parameters())))
        yield


@contextmanager
def _gradients_kept(leaves: list[Tensor]) -> Iterator[None]:
    with ExitStack() as undo:
        for leaf in filterfalse(torch.nn.parameter.is_lazy, leaves):
            undo.callback(setattr, leaf, "grad", leaf.grad)
            leaf.grad = None
        yield


def _differentiate(outputs: Any) -> None:
    """Runs the backward pass as any loss would. A callable that has run its own returns nothing that needs one."""
    if tensors := [result for result in _tensors_in(outputs) if result.grad_fn]:
        with _gradients_kept(_leaves_behind(tensors)):
            torch.autograd.backward(tensors, list(map(torch.ones_like, tensors)))


def _tensors_in(outputs: Any) -> Iterator[Any]:
    for leaf in pytree.tree_leaves(outputs):
        if isinstance(leaf, Tensor):
            yield leaf
        elif is_dataclass(leaf):
            yield from _tensors_in([getattr(leaf, field.name, None) for field in fields(leaf)])


def _leaves_behind(tensors: list[Tensor]) -> list[Any]:
    seen, waiting = set(), [tensor.grad_fn for tensor in tensors]
    while waiting:
        if (node := waiting.pop()) is not None and node not in seen:
            seen.add(node)
            waiting += (earlier for earlier, _ in node.next_functions)
    return [node.variable for node in seen if hasattr(node, "variable")]


def shapes(model: Any, example: Any) -> list[str]:
    """Returns a line for each distinct shape, as `convtune search` takes them from a file or as arguments.

    `example` is the model's input: a tensor, a tuple of arguments, or a dict of keywords. The model is run
    once, in evaluation mode, and is left as it was.
    """
    lister, (args, kwargs) = _Lister(), split_example(example)
    with _left_as_it_was(model, train=False), torch.compiler.set_stance("force_eager"), _SamePadding(lister), lister:
        model(*args, **kwargs)
    return [line if count == 1 else f"{line} count={count}" for line, count in lister.counts.items()]


class _Lister(TorchDispatchMode):
    """A dispatch mode also sees what `enable` would not: meta tensors, traced modules and converted layers."""

    supports_higher_order_operators = True

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counter[str]()
        self.as_called: dict[str, Any] = {}  # These arguments replace the operator's own.

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if isinstance(operator, internals.HigherOrderOperator):  # such as `cond`, whose branches are arguments
            return operator(*(partial(self._run_branch, arg) if callable(arg) else arg for arg in args), **kwargs)
        result = operator(*args, **kwargs)
        if operator.namespace == "aten" and operator._opname in aten.CONVOLUTIONS:
            names = (argument.name for argument in operator._schema.arguments)
            named = dict(zip(names, args, strict=False)) | kwargs | self.as_called
            if named["input"].numel():
                conv, op = aten.conv_and_op(operator._opname, named["input"].shape, named["weight"].shape, named)
                self.counts[f"{conv} op={op}" if op else str(conv)] += 1
        return result

    def _run_branch(self, branch: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        with self:
            return branch(*args, **kwargs)


class _SamePadding(TorchFunctionMode):
    """PyTorch adds the odd row of `same` to the input first. A converted layer does not, so it is listed as padding."""

    def __init__(self, lister: _Lister) -> None:
        super().__init__()
        self._lister = lister

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        named = dict(zip(_FUNCTION_ARGUMENTS, args, strict=False)) | kwargs
        if function not in _FUNCTIONS or named.get("padding") != "same":
            return function(*args, **kwargs)
        self._lister.as_called = {"input": named["input"], "padding": "same"}
        try:
            return function(*args, **kwargs)
        finally:
            self._lister.as_called = {}
