"""Finds everything that running a model may change, so that the changes can be named and undone."""

import random
import sys
from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any, TypeGuard

import numpy as np
import torch

_REGISTRIES = "_modules", "_parameters", "_buffers"  # their keys are a module's attributes
_DEEPEST_OBJECT = 2  # a model may refer to a trainer, and that to everything else


def attributes(value: Any, *, of_classes: bool = True, of_functions: bool = True) -> Iterator[tuple[str, Any]]:
    """Yields all that a model holds in modules, containers, objects and closures, under names such as `a.b[0]`."""
    entered: set[int] = set()

    def walk(value: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
        yield path, value
        if id(value) in entered:
            return
        entered.add(id(value))
        if isinstance(value, dict | list | tuple | deque):
            for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
                yield from walk(item, f"{path}[{key!r}]", depth)
        elif isinstance(value, torch.nn.Module):
            for name, item in ((_class_fields(type(value)) if of_classes else {}) | _fields(value)).items():
                yield from walk(item, f"{path}.{name}".removeprefix("."), depth)
        elif depth < _DEEPEST_OBJECT and (of_functions or is_users_object(value)):
            for name, item in (_fields(value) if is_users_object(value) else _enclosed(value)).items():
                yield from walk(item, f"{path}.{name}", depth + 1)

    return walk(value, "", 0)


def _class_fields(kind: type) -> dict[str, Any]:
    own = [base for base in reversed(kind.__mro__) if not _is_library(base)]
    fields = {name: value for base in own for name, value in vars(base).items() if not name.startswith("__")}
    return {name: value for name, value in fields.items() if name == "forward" or not callable(value)}


def _enclosed(value: Any) -> dict[str, Any]:
    """Returns what a function carries with it, and the global tensors and containers that it names."""
    if isinstance(value, MethodType):
        return {"__self__": value.__self__}
    if isinstance(value, partial):
        return {"func": value.func, "args": value.args, "keywords": value.keywords}
    if not isinstance(value, FunctionType) or _is_library(value):
        return {}
    named = {name: value.__globals__.get(name) for name in value.__code__.co_names}
    enclosed = {name: item for name, item in named.items() if isinstance(item, torch.Tensor | dict | list)}
    for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
        with suppress(ValueError):  # the cell is empty
            enclosed[name] = cell.cell_contents
    return enclosed


def _is_library(definition: Any) -> bool:
    package = str(definition.__module__).partition(".")[0]
    return package in sys.stdlib_module_names or package in ("torch", "numpy", "convtune")


def _fields(value: Any) -> dict[str, Any]:
    fields = dict(vars(value))
    for registry in _REGISTRIES:
        fields.update(fields.pop(registry, {}).items())
    return fields


def is_users_object(value: Any) -> bool:
    is_object = hasattr(value, "__dict__") and not isinstance(value, type | torch.Tensor)
    return isinstance(value, SimpleNamespace) or (is_object and not _is_library(type(value)))


def has_bytes(value: object) -> TypeGuard[torch.Tensor]:
    """True for a tensor whose values are simply the bytes of its storage."""
    if not isinstance(value, torch.Tensor) or type(value) not in (torch.Tensor, torch.nn.Parameter):
        return False
    return value.layout == torch.strided and not (value.is_meta or value.is_nested or value.is_quantized)


def storage_id(tensor: torch.Tensor) -> Hashable:
    return tensor.untyped_storage()._cdata


def bytes_of(tensor: torch.Tensor) -> torch.Tensor:
    """Returns the tensor's whole storage as a tensor of bytes, which may be written in any mode."""
    return torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(tensor.untyped_storage())


def _keep(value: Any, undo: ExitStack) -> None:
    """Arranges for one attribute to be as it is now, apart from the bytes of a tensor."""
    if has_bytes(value):
        undo.callback(_set_data, value, value.data)
    elif isinstance(value, torch.Generator):
        undo.callback(value.set_state, value.get_state())
    elif isinstance(value, np.ndarray) and value.flags.writeable:
        undo.callback(np.copyto, value, value.copy())
    elif isinstance(value, FunctionType):
        for cell in value.__closure__ or ():
            with suppress(ValueError):  # the cell is empty
                undo.callback(setattr, cell, "cell_contents", cell.cell_contents)
    elif isinstance(value, dict | list | deque | set):
        undo.callback(_refill, value, _items(value))
    elif isinstance(value, torch.nn.Module) or is_users_object(value):
        for fields in (vars(value), *(vars(value).get(registry) for registry in _REGISTRIES)):
            _keep(fields, undo)


def _set_bytes(now: torch.Tensor, before: torch.Tensor) -> None:
    """Only what has changed is written, since the rest may be read-only or in use by other threads."""
    if not torch.equal(now, before):
        now.copy_(before)


def _set_data(tensor: torch.Tensor, data: torch.Tensor) -> None:
    if not tensor.is_set_to(data):
        tensor.data = data


def _items(container: Any) -> list[tuple[Any, Any]]:
    return list(container.items()) if isinstance(container, dict) else [(None, item) for item in container]


def _refill(container: Any, saved: list[tuple[Any, Any]]) -> None:
    if [(key, id(item)) for key, item in _items(container)] == [(key, id(item)) for key, item in saved]:
        return
    container.clear()
    add = container.extend if isinstance(container, list | deque) else container.update
    add(dict(saved) if isinstance(container, dict) else [item for _, item in saved])


@contextmanager
def restored_afterwards(model: Any) -> Iterator[None]:
    """Whatever the block does to the model, or to the random number generators, is undone when it ends."""
    with ExitStack() as undo:
        cards = range(torch.cuda.device_count()) if torch.cuda.is_initialized() else []
        undo.enter_context(torch.random.fork_rng(cards))
        undo.callback(random.setstate, random.getstate())
        undo.callback(np.random.set_state, np.random.get_state())
        values = [value for _, value in attributes(model)]
        for storage in {storage_id(value): bytes_of(value) for value in values if has_bytes(value)}.values():
            undo.callback(_set_bytes, storage, storage.clone())
        for value in values:
            _keep(value, undo)
        yield
