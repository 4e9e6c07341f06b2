"""A model's graph, from `torch.export`, and the inputs that it is good for."""

import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from unittest.mock import patch

import torch
from sympy import Symbol
from torch.fx.graph import CodeGen

from convtune.errors import InputError
from convtune.torch.freezing.arguments import Signature, Structure
from convtune.torch.freezing.graphs import Bindings, SymbolicDims, aten, dims_of, evaluated
from convtune.torch.freezing.pickling import PlainGraph
from convtune.torch.watching import left_as_it_was


class Expected(NamedTuple):
    dims: SymbolicDims
    dtype: Any
    device: Any

    def __str__(self) -> str:
        sizes = "x".join(str(each) if isinstance(each, int) else "N" for each in self.dims) or "a scalar"
        return f"{sizes} ({str(self.dtype).removeprefix('torch.')}, on {self.device})"


@dataclass(frozen=True)
class Capture:
    module: Any  # a GraphModule, from the arguments' tensors to the results'. It changes no tensor until its end.
    results: Structure
    inputs: Sequence[Expected]
    guards: Sequence[Any]  # what the model assumed of the batch size as it was traced
    serves_one: bool = False  # export takes every size that may vary to be 2 or more

    def symbols_for(self, inputs: Sequence[Expected]) -> Bindings | None:
        """None if it is not good for these."""
        pairs = list(zip(self.inputs, inputs, strict=True))
        symbols = {own.dims[0]: given.dims[0] for own, given in pairs if given.dims and _varies(own.dims)}
        if any(own._replace(dims=evaluated(own.dims, symbols)) != given for own, given in pairs):
            return None
        if 1 in symbols.values():
            return symbols if self.serves_one and set(symbols.values()) == {1} else None
        return symbols if all(guard.xreplace(symbols) == True for guard in self.guards) else None  # noqa: E712

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "module": PlainGraph.of(self.module)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, module=state["module"].module())

    def inputs_in_words(self) -> str:
        conditions = [str(guard.xreplace(dict.fromkeys(guard.free_symbols, Symbol("N")))) for guard in self.guards]
        if any(_varies(each.dims) for each in self.inputs) and not self.serves_one:
            conditions.append("N > 1")
        return ", ".join(map(str, self.inputs)) + (f" where {' and '.join(conditions)}" if conditions else "")


def captures_of(model: Any, signature: Signature, tensors: Sequence[Any]) -> list[Capture]:
    """Usually one serves every batch size. A model that does something else with one image, if only by a `squeeze`,
    gets another for that."""
    batch = next((len(tensor) for tensor in tensors if tensor.dim()), 0)
    batched = [tensor.shape[:1] == (batch,) for tensor in tensors]

    def inputs(size: int) -> list[Any]:
        return [_with_batch(each, size) if varies else each.detach().clone() for each, varies in zip(tensors, batched)]  # noqa: B905

    flat, fixed = _Flat(model, signature.arguments), [False] * len(tensors)
    try:
        general = _captured(flat, inputs(max(batch, 2)), batched)
    except InputError:
        return [_captured(flat, inputs(batch), fixed)]
    if any(_varies(each.dims) for each in general.inputs) and _agree(flat, general, inputs(1), inputs(1)):
        return [replace(general, serves_one=True)]
    if batch == 1:
        return [_captured(flat, inputs(1), fixed), general]
    with suppress(InputError):
        return [general, _captured(flat, inputs(1), fixed)]
    return [general]


class _Flat(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any, arguments: Structure) -> None:
        super().__init__()
        self.model, self.training = model, False
        self._arguments = arguments
        self.note_results: Callable[[Structure], object] = lambda results: None

    def forward(self, *tensors: Any) -> list[Any]:
        args, kwargs = self._arguments.around(iter(tensors))
        outputs: list[Any] = []
        self.note_results(Structure.of(self.model(*args, **kwargs), outputs))
        return outputs


def _captured(flat: _Flat, tensors: list[Any], batched: Sequence[bool]) -> Capture:
    results: list[Structure] = []
    flat.note_results = results.append
    shapes = (tuple({0: torch.export.Dim.AUTO} if varies else None for varies in batched),)
    try:
        with _on_the_real_backends(), warnings.catch_warnings(action="ignore"):  # they are of export's own workings
            program = torch.export.export(flat, tuple(tensors), dynamic_shapes=shapes, strict=False)
            module = program.run_decompositions({}).module(check_guards=False)  # with no operator in place
    except Exception as error:  # the model's own code may raise anything
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(f"the model cannot be frozen, since torch.export cannot export it: {cause}") from error
    module.graph.set_codegen(CodeGen())
    module = torch.fx.GraphModule(module, module.graph)
    values = [node.meta["val"] for node in module.graph.find_nodes(op="placeholder")]
    inputs = [Expected(dims_of(each), each.dtype, each.device) for each in values]
    shapes_seen = values[0].fake_mode.shape_env
    guards = dict.fromkeys(shapes_seen.replace(guard.expr) for guard in shapes_seen.guards)
    return Capture(module, results[0], inputs, [guard for guard in guards if guard.free_symbols])


def _on_the_real_backends() -> AbstractContextManager[object]:
    """Export turns cuDNN off for the process, and would then take every convolution's result for NCHW."""
    return patch("torch.backends.cudnn.set_flags", lambda *flags: ())


def _agree(flat: _Flat, capture: Capture, tensors: list[Any], copies: list[Any]) -> bool:
    if capture.module.graph.find_nodes(op="call_function", target=aten.copy_.default):
        return False  # a trial would change the model's buffers, which the graph still shares
    results: list[Structure] = []
    flat.note_results = results.append
    try:
        with left_as_it_was(flat.model, False):
            expected = flat(*tensors)
        with left_as_it_was(None, False), torch._C._DisableAutocast():  # from the same random numbers
            actual = capture.module(*copies)
        torch.testing.assert_close(list(actual), expected, rtol=1e-3, atol=1e-5, equal_nan=True)
    except Exception:
        return False
    return results == [capture.results]


def _varies(dims: SymbolicDims) -> bool:
    return bool(dims) and getattr(dims[0], "is_symbol", False)


def _with_batch(tensor: Any, size: int) -> Any:
    """A copy, in the same layout."""
    return torch.cat([tensor.detach()] * size) if len(tensor) == 1 else tensor.detach()[:size].clone()
