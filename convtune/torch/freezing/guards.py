"""Traces a model, and finds what the trace has assumed of the inputs' sizes."""

from collections.abc import Sequence, Set
from typing import Any

import torch
from sympy import Symbol

from convtune.torch import internals
from convtune.torch.freezing.arguments import Structure
from convtune.torch.freezing.capturing import Capture, Expected, axis_order, holds
from convtune.torch.freezing.copying import Copies
from convtune.torch.freezing.memory import exact_copy
from convtune.torch.freezing.sizes import formula_of
from convtune.torch.freezing.tracing import trace

_AXIS_NAMES = {1: "N", 2: "NL", 3: "NCL", 4: "NCHW", 5: "NCDHW"}


def capture(
    model: torch.nn.Module,
    arguments: Structure,
    tensors: Sequence[torch.Tensor],
    copies: Copies,
    shapes: Sequence[Any] | None,
    example: Sequence[torch.Tensor],
) -> Capture:
    """`shapes` are the tensors' `dynamic_shapes`, or None if the model looks at no size. The graph holds `copies`."""
    graph, notes, fakes = trace(model, arguments, list(map(exact_copy, tensors)), shapes, example)
    graph.held |= {name: copies.of(value) for name, value in graph.held.items() if isinstance(value, torch.Tensor)}
    dims = [list(map(formula_of, fake.shape)) for fake in fakes]
    names, inputs = _names_of_symbols(dims), []
    for place, (own, fake) in enumerate(zip(dims, fakes, strict=True)):
        named = (size if isinstance(size, int) else size.xreplace(names) for size in own)
        inputs.append(Expected(tuple(named if shapes else _axis_names(len(own), place)), fake.dtype, fake.device))
    batches = {symbol for own in dims if own for symbol in getattr(own[0], "free_symbols", ())}
    assumed = _guards(fakes[0], names.keys(), _branches_on(batches, notes.branches)) if shapes else []
    guards = [guard.xreplace(names) for guard in assumed]
    orders = list(map(axis_order, tensors)) if notes.reads_strides else None
    return Capture(graph, arguments, notes.results, inputs, guards, False, orders, notes.own_backward, not shapes)


def _branches_on(batches: Set[Symbol], branches: Sequence[Any]) -> list[Any]:
    """Returns the conditions of the model's branches that may go the other way when the batch is one."""
    ones = dict.fromkeys(batches, 1)
    return [branch for branch in branches if branch.free_symbols & batches and not holds(branch, ones)]


def _guards(fake: internals.FakeTensor, symbols: Set[Symbol], branches: Sequence[Any]) -> list[Any]:
    """Returns PyTorch's guards, the branches, and the ranges from `dynamic_shapes`. The trace relies on all three."""
    seen = internals.shapes_seen_by(fake)
    guards = [seen.replace(guard) for guard in (*(guard.expr for guard in seen.guards), *branches)]
    for symbol in symbols:
        bounds = seen.var_to_range[symbol]
        if bounds.lower > 2:
            guards.append(symbol >= bounds.lower)
        if bounds.upper.is_Integer:
            guards.append(symbol <= bounds.upper)
    return [guard for guard in dict.fromkeys(guards) if guard.free_symbols and guard.free_symbols <= symbols]


def _names_of_symbols(dims: Sequence[Sequence[Any]]) -> dict[Symbol, Symbol]:
    """Names each symbol for the first axis that has it."""
    names: dict[Symbol, Symbol] = {}
    for place, sizes in enumerate(dims):
        for name, size in zip(_axis_names(len(sizes), place), sizes, strict=True):
            for count, symbol in enumerate(sorted(getattr(size, "free_symbols", set()) - names.keys(), key=str)):
                names[symbol] = Symbol(name + "_" * count, integer=True)
    return names


def _axis_names(rank: int, place: int) -> list[str]:
    """Returns names such as H for the first tensor, and H2 for the second."""
    usual = _AXIS_NAMES.get(rank) or [f"S{axis}_" for axis in range(rank)]
    return [f"{name}{place + 1}" if place else name for name in usual]
