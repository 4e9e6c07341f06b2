"""Runs a model, or a graph of it, through a few calls, and notes all that a caller could see of them."""

import itertools
import operator
import pickle
import random
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from convtune.errors import InputError
from convtune.torch.freezing.arguments import CONSTANTS, Structure
from convtune.torch.freezing.graphs import state_error, tensor_attributes
from convtune.torch.freezing.memory import exact_copy
from convtune.torch.freezing.sizes import SizeReads
from convtune.torch.internals import pytree
from convtune.torch.snapshot import attributes, has_bytes, restored_afterwards, storage_id

Tensors = Sequence[torch.Tensor]
Fingerprint = tuple[Any, ...]


@dataclass
class Outcome:
    structures: list[Structure] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)  # each under the words for it
    changed: list[str] = field(default_factory=list)  # the attributes that the calls changed
    reads_sizes: bool = False  # false only if the model did nothing that might depend on the size of an input


def observe(run: Callable[[Tensors], tuple[Structure, Sequence[Any]]], model: Any, calls: Sequence[Tensors]) -> Outcome:
    """`run` takes a call's tensors, and returns the results' structure and tensors. The model is left as it was."""
    outcome, live = Outcome(), dict[str, Any]()
    with restored_afterwards(model), torch.no_grad():
        for number, given in enumerate(calls, 1):
            copies = {id(tensor): exact_copy(tensor) for tensor in given}  # a model may ask whether two are one
            structure, results = run(tensors := [copies[id(tensor)] for tensor in given])
            outcome.structures.append(structure)
            live |= {f"result {place} of call {number}": result for place, result in enumerate(results, 1)}
            live |= {f"argument {place} after call {number}": tensor for place, tensor in enumerate(tensors, 1)}
        live["the random number generator's state"] = torch.get_rng_state()
        # They are read only now, since a later call may write to an earlier one's results.
        outcome.values = {name: exact_copy(value) if has_bytes(value) else value for name, value in live.items()}
    return outcome


def observe_model(
    model: torch.nn.Module, arguments: Structure, calls: Sequence[Tensors], seen: set[Fingerprint] | None = None
) -> Outcome:
    """Raises InputError if the model has state or randomness that no graph can carry. `seen` gains every tensor."""
    history = [Attributes(model)]
    reads: list[set[object]] = []
    size_reads: list[SizeReads] = []

    def run(tensors: Tensors) -> tuple[Structure, Sequence[Any]]:
        args, kwargs = arguments.around(iter(tensors))
        generators, results = _python_generators(), list[Any]()
        # A model that was built in inference mode can change its buffers only there.
        is_for_inference = any(tensor.is_inference() for _, tensor in tensor_attributes(model))
        size_reads.append(watch := SizeReads(model, tensors))
        with torch.inference_mode() if is_for_inference else nullcontext(), _Reads(seen) as mode, watch:
            structure = Structure.of(model(*args, **kwargs), results)
        afterwards: list[Any] = []
        if Structure.of((args, kwargs), afterwards) != arguments or not all(map(operator.is_, afterwards, tensors)):
            raise InputError("the model cannot be frozen, since it changes a list, dict or dataclass that it is given")
        for name, state in _python_generators().items():
            if state != generators[name]:
                raise InputError(f"the model cannot be frozen, since it draws from {name}; use torch.rand instead")
        history.append(Attributes(model))
        reads.append(mode.storages)
        return structure, results

    outcome = observe(run, model, calls)
    for before, after, read in zip(history[1:], history[2:], reads[1:], strict=False):
        _check_state(history[0], before, after, read)
    outcome.changed = history[-1].changed_since(history[0])
    outcome.reads_sizes = any(watch.found for watch in size_reads)
    return outcome


def _python_generators() -> dict[str, object]:
    return {"Python's random": random.getstate(), "numpy.random": pickle.dumps(np.random.get_state())}


class Attributes:
    """The tensors and constants that a model holds at one moment."""

    def __init__(self, model: torch.nn.Module) -> None:
        held = dict(attributes(model))
        self.values = {path: _comparable(value) for path, value in held.items()}
        self.tensors = {path: value for path, value in held.items() if has_bytes(value)}
        self.carried = dict(tensor_attributes(model)).keys()

    def changed_since(self, other: "Attributes") -> list[str]:
        paths = self.values | other.values
        return [path for path in paths if self.values.get(path, ...) != other.values.get(path, ...)]


def _comparable(value: Any) -> object:
    """A tensor that is changed in place stays the same one, which the graph shows."""
    if isinstance(value, torch.Tensor):
        return storage_id(value) if has_bytes(value) else id(value)
    if isinstance(value, torch.Generator):
        return value.get_state().numpy().tobytes()
    if isinstance(value, np.ndarray | np.generic):
        return value.tobytes()
    if isinstance(value, random.Random):
        return value.getstate()
    if isinstance(value, np.random.Generator):
        return str(value.bit_generator.state)
    if isinstance(value, set):
        return frozenset(value)
    return repr(value) if isinstance(value, (*CONSTANTS, itertools.count)) else type(value)


def _check_state(first: Attributes, before: Attributes, after: Attributes, read: set[object]) -> None:
    """After the first call, which may fill caches, a call may change only tensors: ones that are carried, or unread."""
    for path in after.changed_since(before):
        if path not in before.tensors or path not in after.tensors:
            raise state_error(path, "which changes at every call")
        if storage_id(before.tensors[path]) in read and path not in first.carried:
            raise state_error(path, "which one call leaves for the next")


class _Reads(TorchFunctionMode):
    """Notes the memory that a call reads. As in a trace, its presence keeps attention layers off their fast path."""

    def __init__(self, seen: set[Fingerprint] | None) -> None:
        super().__init__()
        self.storages, self._seen = set[object](), seen

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.compiler.is_dynamo_compiling():  # which it does for the branches of `cond`
            return function(*args, **(kwargs or {}))
        self.storages |= {storage_id(leaf) for leaf in pytree.tree_leaves((args, kwargs)) if has_bytes(leaf)}
        result = function(*args, **(kwargs or {}))
        if self._seen is not None:
            self._seen |= {fingerprint(leaf) for leaf in pytree.tree_leaves((result, args[:1])) if has_bytes(leaf)}
        return result


def fingerprint(tensor: torch.Tensor) -> Fingerprint:
    values = torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
    return tuple(tensor.shape), *(f"{float(total):.4g}" for total in (values.double().abs().sum(), (values > 0).sum()))
