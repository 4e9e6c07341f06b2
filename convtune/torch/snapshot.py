"""Everything that running a model may change, kept so that the changes can be named and undone."""

import random
import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch

_REGISTRIES = "_modules", "_parameters", "_buffers"  # their keys are a module's attributes
_DEEPEST_OBJECT = 2  # a model may refer to a trainer, and that to everything else


def attributes(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yields a model's modules, containers and objects with all that they hold, each under a name such as `a.b[0]`."""
    entered: set[int] = set()

    def walk(value: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
        yield path, value
        if id(value) in entered:
            return
        entered.add(id(value))
        if isinstance(value, dict | list | tuple | deque):
            for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
                yield from walk(item, f"{path}[{key!r}]", depth)
        elif isinstance(value, torch.nn.Module) or (_is_users_object(value) and depth < _DEEPEST_OBJECT):
            depth += not isinstance(value, torch.nn.Module)
            for name, item in _fields(value).items():
                yield from walk(item, f"{path}.{name}".removeprefix("."), depth)

    return walk(value, path, 0)


def _fields(value: Any) -> dict[str, Any]:
    fields = dict(vars(value))
    for registry in _REGISTRIES:
        fields.update(fields.pop(registry, {}).items())
    return fields


def _is_users_object(value: Any) -> bool:
    package = type(value).__module__.partition(".")[0]
    is_library = package in sys.stdlib_module_names or package in ("torch", "numpy", "convtune")
    is_object = hasattr(value, "__dict__") and not isinstance(value, type | torch.Tensor)
    return isinstance(value, SimpleNamespace) or (is_object and not is_library)


def has_bytes(value: Any) -> bool:
    """True for a tensor whose values are simply the bytes of its storage."""
    if type(value) not in (torch.Tensor, torch.nn.Parameter):
        return False
    return value.layout == torch.strided and not (value.is_meta or value.is_nested or value.is_quantized)


def storage_id(tensor: Any) -> Hashable:
    return tensor.untyped_storage()._cdata


def bytes_of(tensor: Any) -> Any:
    """Returns the tensor's whole storage as a tensor of bytes, which may be written in any mode."""
    return torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(tensor.untyped_storage())


class Snapshot:
    """A model's attributes, and the values of its tensors, as they are now."""

    def __init__(self, model: Any) -> None:
        self._undo: list[Callable[[], object]] = []
        self._storages: dict[Hashable, tuple[Any, Any]] = {}
        for _, value in attributes(model):
            self.keep(value)

    def keep(self, value: Any) -> None:
        if has_bytes(value):
            self._undo.append(partial(_set_data, value, value.data))
            if storage_id(value) not in self._storages:
                self._storages[storage_id(value)] = bytes_of(value), bytes_of(value).clone()
        elif isinstance(value, torch.Generator):
            self._undo.append(partial(value.set_state, value.get_state()))
        elif isinstance(value, np.ndarray) and value.flags.writeable:
            self._undo.append(partial(np.copyto, value, value.copy()))
        elif isinstance(value, dict | list | deque | set):
            self._undo.append(partial(_refill, value, _items(value)))
        elif isinstance(value, torch.nn.Module) or _is_users_object(value):
            for fields in (vars(value), *(vars(value).get(registry) for registry in _REGISTRIES)):
                self.keep(fields)

    def restore(self) -> None:
        """Only what has changed is written, since the rest may be read-only or in use by other threads."""
        for undo in self._undo:
            undo()
        for now, before in self._storages.values():
            if not torch.equal(now, before):
                now.copy_(before)


def _set_data(tensor: Any, data: Any) -> None:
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
def restored_afterwards(model: Any) -> Iterator[Snapshot]:
    """Whatever the block does to the model, or to the random number generators, is undone when it ends."""
    with ExitStack() as undo:
        cards = range(torch.cuda.device_count()) if torch.cuda.is_initialized() else []
        undo.enter_context(torch.random.fork_rng(cards))
        undo.callback(random.setstate, random.getstate())
        undo.callback(np.random.set_state, np.random.get_state())
        snapshot = Snapshot(model)
        undo.callback(snapshot.restore)
        yield snapshot
