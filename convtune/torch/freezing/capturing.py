"""A model's traced graph, with the conditions under which it gives the model's answer."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from convtune.torch.freezing.arguments import Structure
from convtune.torch.freezing.graphs import Graph
from convtune.torch.freezing.migrations import upgraded_capture
from convtune.torch.freezing.pickling import PlainGraph

Symbol = Any  # SymPy's, which is slow to import


class Expected(NamedTuple):
    dims: tuple[Any, ...]  # each a number, a SymPy expression in the sizes that are open, or only a name
    dtype: torch.dtype
    device: torch.device

    @staticmethod
    def like(tensor: torch.Tensor) -> "Expected":
        return Expected(tuple(map(int, tensor.shape)), tensor.dtype, tensor.device)

    def __str__(self) -> str:
        sizes = "x".join(f"({size})" if " " in str(size) else str(size) for size in self.dims) or "a scalar"
        return f"{sizes} ({str(self.dtype).removeprefix('torch.')}, on {self.device})"


@dataclass(eq=False)
class Capture:
    graph: Graph
    arguments: Structure
    results: Structure
    inputs: Sequence[Expected]
    guards: Sequence[Any]  # what the model assumed of the sizes as it was traced
    serves_one: bool = False  # Export takes every open size to be 2 or more, so a batch of one needs its own check.
    orders: Sequence[tuple[int, ...]] | None = None  # of the inputs' axes in memory, if the model reads strides
    own_backward: str | None = None
    is_size_free: bool = False  # true if the model never looks at a size, so that its graph holds at all of them
    serves_empty: bool = True  # false if the model was seen to treat an empty batch in its own way

    def why_not(self, arguments: Structure, tensors: Sequence[torch.Tensor]) -> str | None:
        """Returns the condition that a call breaks, or None if the graph can run it."""
        if not arguments.matches(self.arguments):
            return f"its arguments must be {self.arguments}"
        if self.orders is not None and list(self.orders) != list(map(axis_order, tensors)):
            return "its tensors must have the example's layouts"
        symbols: dict[Symbol, int] = {}
        for place, (own, given) in enumerate(zip(self.inputs, map(Expected.like, tensors), strict=True)):
            if own._replace(dims=(len(own.dims),)) != given._replace(dims=(len(given.dims),)):
                return f"tensor {place} must be {own}"
            for axis, (formula, size) in enumerate(zip(own.dims, given.dims, strict=True)):
                if not (self.is_size_free or _solve(formula, size, symbols)):
                    return f"axis {axis} of tensor {place} must be {formula}"
        batches = {own.dims[0] for own in self.inputs if own.dims} & symbols.keys()
        is_one = self.serves_one and all(symbols[batch] == 1 for batch in batches)
        for symbol, size in symbols.items():
            if size < 2 and not (symbol in batches and (is_one or (size == 0 and self.serves_empty))):
                return f"{symbol} must be 2 or more"
        return next((f"{guard_in_words(guard)} must hold" for guard in self.guards if not holds(guard, symbols)), None)

    def may_hide_a_branch(self, tensors: Sequence[torch.Tensor]) -> bool:
        """True for an empty batch. A trace takes `batch == 0` to be false, and leaves no sign that the model asked."""
        empty = (own for own, tensor in zip(self.inputs, tensors, strict=True) if tensor.shape[:1] == (0,))
        return not self.is_size_free and any(own.dims[0] != 0 for own in empty)

    def inputs_in_words(self) -> str:
        return ", ".join(map(str, self.inputs))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "graph": PlainGraph.of(self.graph)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(upgraded_capture(state) if "module" in state else state | {"graph": state["graph"].graph()})


def guard_in_words(guard: Any) -> str:
    """SymPy would write `W != 1` as `Ne(W, 1)`, and PyTorch puts several needless brackets around each division."""
    text = f"{guard.lhs} {guard.rel_op} {guard.rhs}" if guard.is_Relational else str(guard)
    return ast.unparse(ast.parse(text))


def holds(guard: Any, symbols: dict[Symbol, int]) -> bool:
    try:
        return bool(guard.xreplace(symbols) == True)  # noqa: E712, as `bool` raises for a guard that has symbols left
    except ZeroDivisionError:
        return False


def _solve(formula: Any, size: int, symbols: dict[Symbol, int]) -> bool:
    """True if the formula can have this value. A symbol that is new to `symbols` gets the value that makes it so."""
    if isinstance(formula, int):
        return formula == size
    if formula.is_symbol:
        return symbols.setdefault(formula, size) == size
    if len(unknown := formula.free_symbols - symbols.keys()) == 1:  # Export writes a multiple of 32 as 32*s, say.
        (symbol,) = unknown
        at_0, at_1 = (int(formula.xreplace(symbols | {symbol: value})) for value in (0, 1))
        symbols[symbol] = (size - at_0) // (at_1 - at_0 or 1)
    return bool(formula.xreplace(symbols) == size)


def axis_order(tensor: torch.Tensor) -> tuple[int, ...]:
    """Returns the tensor's axes from the outermost in memory to the innermost. The batch comes first if it is 1."""
    strides = [stride if axis or len(tensor) > 1 else float("inf") for axis, stride in enumerate(tensor.stride())]
    return tuple(sorted(range(tensor.dim()), key=lambda axis: -strides[axis]))


def resized(tensor: torch.Tensor, dims: Sequence[int]) -> torch.Tensor:
    """Returns a tensor in the same layout, whose elements repeat this one's."""
    values = tensor.detach()
    for axis, size in enumerate(dims):
        values = values.index_select(axis, torch.arange(size, device=tensor.device) % tensor.shape[axis])
    return torch.empty_permuted(dims, axis_order(tensor), dtype=tensor.dtype, device=tensor.device).copy_(values)
