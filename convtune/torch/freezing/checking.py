"""Compares a frozen model with the original, on the example and on a random input.

Each partition's kernels are compared with PyTorch's operators on the same inputs. The rest of the graph then gets
PyTorch's results, so that an `argmax` cannot turn a rounding difference into another answer.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.errors import InputError, MissingEntry
from convtune.torch.freezing.arguments import Structure
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.graphs import Graph, facts_of, in_words, is_aten, written_by
from convtune.torch.freezing.importing import is_view
from convtune.torch.freezing.memory import TensorSpec, exact_copy
from convtune.torch.freezing.observing import Fingerprint, Outcome, Tensors, fingerprint, observe, observe_model
from convtune.torch.freezing.programs import Partition, observing
from convtune.torch.sites import precision
from convtune.torch.snapshot import has_bytes

# These are shares of a tensor's largest value.
_TOLERANCES = {"float16": 1e-2, "bfloat16": 5e-2, "tf32": 1e-2, "float32": 1e-4}
_TIMES_PYTORCHS_ERROR = 30


class Reference(NamedTuple):
    calls: Sequence[Tensors]
    outcome: Outcome


def reference_for(model: torch.nn.Module, arguments: Structure, tensors: Tensors, calls: int = 3) -> Reference:
    """Runs the model. This must come before tracing, which would fill any global cache of its with fake tensors."""
    inputs = [tensors, list(map(_random_like, tensors)), tensors][:calls]
    try:
        return Reference(inputs, observe_model(model, arguments, inputs))
    except InputError:
        raise
    except Exception:  # the model may insist on some range of values
        return Reference([tensors] * calls, observe_model(model, arguments, [tensors] * calls))


def check(model: torch.nn.Module, compiled: CompiledGraph, reference: Reference, *, kernels: bool) -> None:
    """Raises InputError if the frozen model gives another answer. Without `kernels`, only its graph is tried."""
    capture, (calls, expected) = compiled.capture, reference
    first = _compared if kernels else _on_pytorch
    observers = iter([first, first, _on_pytorch])  # The third call repeats the first, to try the model's state.

    def run(given: Tensors) -> tuple[Structure, Sequence[Any]]:
        with observing(next(observers)):
            return capture.results, compiled(*given)

    try:
        difference = _difference(observe(run, compiled.model, calls), expected)
    except InputError:
        raise
    except (RuntimeError, IndexError, ValueError) as error:
        difference = f"its graph fails ({str(error).partition(chr(10))[0]})"
    if difference:
        node = _first_stray_node(model, compiled, calls)
        raise InputError(
            f"the model cannot be frozen, since its graph does not behave as it does: {difference}"
            + (f". The first node that differs is {in_words(node)}" if node else "")
            + (f". The model changes {', '.join(expected.changed[:3])} as it runs" if expected.changed else "")
        )


def _random_like(tensor: torch.Tensor) -> torch.Tensor:
    """The values keep to the example's range, if it has one. Integers are often lengths or indices, and stay."""
    copy = exact_copy(tensor)
    if not (has_bytes(tensor) and tensor.is_floating_point() and tensor.numel()):
        return copy
    low, high = (float(bound) for bound in torch.aminmax(copy.nan_to_num(0, 0, 0)))
    count = copy.untyped_storage().nbytes() // copy.element_size()
    values = torch.rand(count, generator=torch.Generator(), device="cpu")
    copy.as_strided(values.shape, (1,)).copy_(low + values * ((high - low) or 1))
    return copy


def _difference(actual: Outcome, expected: Outcome) -> str | None:
    if actual.structures != expected.structures:
        return "the results differ in their structure, or in what is no tensor"
    differing = (name for name, value in expected.values.items() if not _agree(actual.values[name], value))
    return next((f"{name} differs" for name in differing), None)


def _agree(actual: Any, expected: Any) -> bool:
    if not (isinstance(actual, torch.Tensor) and isinstance(expected, torch.Tensor)):
        return type(actual) is type(expected) and actual == expected
    if len({(has_bytes(value), value.shape, value.dtype, value.layout) for value in (actual, expected)}) > 1:
        return False
    if not has_bytes(expected) or expected.numel() == 0:
        return True
    if not (expected.is_floating_point() or expected.is_complex()):
        return torch.equal(actual, expected)
    return _error(actual, expected) <= _tolerance(expected)


def _error(actual: torch.Tensor, expected: torch.Tensor) -> float:
    """Returns the largest difference, which is infinite if only one of them is finite somewhere."""
    if not torch.equal(finite := expected.isfinite(), actual.isfinite()):
        return torch.inf
    return float((actual.to(expected.dtype) - expected).abs().where(finite, 0).max())


def _tolerance(expected: torch.Tensor) -> float:
    dtype = precision(str(expected.dtype).removeprefix("torch."), expected.is_cuda)
    return _TOLERANCES.get(dtype, 1e-4) * float(expected.abs().nan_to_num(0, 0, 0).max())


def _on_pytorch(partition: Partition, inputs: Sequence[Any]) -> Sequence[Any]:
    return partition.on_pytorch(*inputs)


def _compared(partition: Partition, inputs: Sequence[Any]) -> Sequence[Any]:
    with suppress(MissingEntry):  # strict tables may be about to be tuned; a call will say what they lack
        if not _is_right(partition, inputs):
            nodes = [node for node in partition.graph.fx.nodes if is_aten(node) and not is_view(node)]
            parts = ((node, partition.up_to(node)) for node in nodes if not facts_of(node).is_size)
            node = next((node for node, part in parts if part and not _is_right(part, inputs)), nodes[-1])
            raise InputError(
                f"the model cannot be frozen, since convtune's kernels give another answer than PyTorch's, first at "
                f"{in_words(node)}"
            )
    return partition.on_pytorch(*inputs)


def _is_right(partition: Partition, inputs: Sequence[Any]) -> bool:
    """A difference over the tolerance still passes if PyTorch's own result is about as far from that in float64."""
    actual, expected = partition.program_for(inputs)(*inputs), partition.on_pytorch(*inputs)
    if all(map(_agree, actual, expected)):
        pairs = [(ours, theirs) for ours, theirs in zip(actual, expected, strict=True) if has_bytes(theirs)]
        return all(TensorSpec.like(theirs).lies_as(ours.stride()) for ours, theirs in pairs)
    widened = Graph(partition.graph.fx, {name: tensor.double() for name, tensor in partition.graph.held.items()})
    exact = widened.compiled()(*(value.double() if has_bytes(value) else value for value in inputs))
    return all(
        _agree(ours, theirs) or _error(ours, truth) <= _TIMES_PYTORCHS_ERROR * _error(theirs, truth)
        for ours, theirs, truth in zip(actual, expected, exact, strict=True)
    )


def _first_stray_node(model: torch.nn.Module, compiled: CompiledGraph, calls: Sequence[Tensors]) -> Node | None:
    """Returns the first node that makes a tensor which the model never made."""
    capture, seen, strays = compiled.capture, set[Fingerprint](), list[Node]()
    observe_model(model, capture.arguments, calls, seen)

    def checked(node: Node) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            strays.append(node)
            result = node.target(*args, **kwargs)
            if not has_bytes(result) or fingerprint(result) in seen or not (node.users or written_by(node)):
                strays.pop()
            return result

        return call

    graph = capture.graph.copy()
    for copy, node in zip(graph.fx.nodes, capture.graph.fx.nodes, strict=True):
        if is_aten(node):
            copy.target = checked(node)
    run = partial(graph.compiled(), compiled.model)
    with suppress(RuntimeError, IndexError, ValueError), compiled.scope():
        observe(lambda given: (capture.results, run(*given)), compiled.model, calls)
    return next(iter(strays), None)
