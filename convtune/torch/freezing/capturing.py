"""A model's graph, with the arguments that it is good for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from sympy import Symbol

from convtune.errors import InputError
from convtune.torch import internals
from convtune.torch.freezing.arguments import Structure
from convtune.torch.freezing.copying import Copies
from convtune.torch.freezing.graphs import Graph
from convtune.torch.freezing.memory import exact_copy
from convtune.torch.freezing.migrations import upgraded_capture
from convtune.torch.freezing.pickling import PlainGraph
from convtune.torch.freezing.tracing import trace


class Expected(NamedTuple):
    dims: tuple[Any, ...]  # each a number, or a SymPy expression in the batch size
    dtype: torch.dtype
    device: torch.device

    @staticmethod
    def like(tensor: torch.Tensor) -> "Expected":
        return Expected(tuple(map(int, tensor.shape)), tensor.dtype, tensor.device)

    @property
    def varies(self) -> bool:
        return bool(self.dims) and getattr(self.dims[0], "is_symbol", False)

    def at(self, symbols: dict[Symbol, int]) -> "Expected":
        dims = tuple(size if isinstance(size, int) else size.xreplace(symbols) for size in self.dims)
        return self._replace(dims=dims)

    def __str__(self) -> str:
        sizes = "x".join(str(size) if isinstance(size, int) else "N" for size in self.dims) or "a scalar"
        return f"{sizes} ({str(self.dtype).removeprefix('torch.')}, on {self.device})"


@dataclass(eq=False)
class Capture:
    graph: Graph
    arguments: Structure
    results: Structure
    inputs: Sequence[Expected]
    guards: Sequence[Any]  # what the model assumed of the batch size as it was traced
    serves_one: bool = False  # export takes every size that may vary to be 2 or more
    orders: Sequence[tuple[int, ...]] | None = None  # of the inputs' axes in memory, if the model reads strides
    own_backward: str | None = None

    def takes(self, arguments: Structure, tensors: Sequence[torch.Tensor]) -> bool:
        if not arguments.matches(self.arguments):
            return False
        if self.orders is not None and list(self.orders) != list(map(axis_order, tensors)):
            return False
        pairs = list(zip(self.inputs, map(Expected.like, tensors), strict=True))
        symbols = {own.dims[0]: given.dims[0] for own, given in pairs if given.dims and own.varies}
        if any(own.at(symbols) != given for own, given in pairs):
            return False
        if 1 in symbols.values():
            return self.serves_one and set(symbols.values()) == {1}
        return all(guard.xreplace(symbols) == True for guard in self.guards)  # noqa: E712

    def inputs_in_words(self) -> str:
        conditions = [str(guard.xreplace(dict.fromkeys(guard.free_symbols, Symbol("N")))) for guard in self.guards]
        if any(spec.varies for spec in self.inputs) and not self.serves_one:
            conditions.append("N > 1")
        if self.orders is not None:
            conditions.append("the layouts are the example's")
        return ", ".join(map(str, self.inputs)) + (f" where {' and '.join(conditions)}" if conditions else "")

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "graph": PlainGraph.of(self.graph)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(upgraded_capture(state) if "module" in state else state | {"graph": state["graph"].graph()})


def capture(model: torch.nn.Module, arguments: Structure, tensors: Sequence[torch.Tensor], copies: Copies) -> Capture:
    """Each tensor's first size is left open, unless it is 1 or the model fixes it. The graph holds the `copies`."""
    varying = [tensor.dim() > 0 and len(tensor) > 1 for tensor in tensors]
    try:
        graph, notes, fakes = trace(model, arguments, list(map(exact_copy, tensors)), varying)
    except InputError:
        if not any(varying):
            raise
        graph, notes, fakes = trace(model, arguments, list(map(exact_copy, tensors)), [False] * len(tensors))
    graph.held |= {name: copies.of(value) for name, value in graph.held.items() if isinstance(value, torch.Tensor)}
    inputs = [Expected(tuple(map(_expression, fake.shape)), fake.dtype, fake.device) for fake in fakes]
    shapes_seen = internals.shapes_seen_by(fakes[0])
    symbols = {spec.dims[0] for spec in inputs if spec.varies}
    guards = dict.fromkeys(shapes_seen.replace(guard.expr) for guard in shapes_seen.guards)
    guards = [guard for guard in guards if guard.free_symbols and guard.free_symbols <= symbols]  # type: ignore[assignment]
    orders = list(map(axis_order, tensors)) if notes.reads_strides else None
    return Capture(graph, arguments, notes.results, inputs, list(guards), False, orders, notes.own_backward)


def _expression(size: int | torch.SymInt) -> Any:
    expression = size.node.expr if isinstance(size, torch.SymInt) else size
    return int(expression) if getattr(expression, "is_number", False) else expression


def axis_order(tensor: torch.Tensor) -> tuple[int, ...]:
    """Returns the tensor's axes from the outermost in memory to the innermost. The batch comes first if it is 1."""
    strides = [stride if axis or len(tensor) > 1 else float("inf") for axis, stride in enumerate(tensor.stride())]
    return tuple(sorted(range(tensor.dim()), key=lambda axis: -strides[axis]))


def with_batch(tensor: torch.Tensor, size: int) -> torch.Tensor:
    """Returns a tensor in the same layout, whose images repeat this one's."""
    result = torch.empty_permuted(
        (size, *tensor.shape[1:]), axis_order(tensor), dtype=tensor.dtype, device=tensor.device
    )
    return result.copy_(tensor.detach()[torch.arange(size, device=tensor.device) % len(tensor)])
