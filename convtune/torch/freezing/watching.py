"""Notices when a caller changes a frozen model's submodules, since the graphs would go on computing as before."""

import itertools
import operator
from collections.abc import Collection, Iterator
from typing import Any

import torch

from convtune.torch.freezing.arguments import CONSTANTS
from convtune.torch.internals import pytree
from convtune.torch.snapshot import attributes, is_users_object

_HOOKS = "_forward_hooks", "_forward_pre_hooks"
_OF_EVERY_MODULE = frozenset(vars(torch.nn.Module()))
_MISSING = object()


class WeightWatch:
    """Remembers which tensor each parameter and buffer is. It is quick enough to ask at every call.

    The lists are kept here because exporting a model replaces any list among its modules' attributes with a copy.
    """

    def __init__(self, model: torch.nn.Module, state: Collection[str]) -> None:
        places = [
            (registry, name)
            for prefix, module in model.named_modules()
            for registry in (module._parameters, module._buffers)
            for name in registry
            if f"{prefix}.{name}".removeprefix(".") not in state
        ]
        self._registries, self._names = [registry for registry, _ in places], [name for _, name in places]
        self._weights = [registry[name] for registry, name in places]

    def replaced(self) -> str | None:
        are_replaced = map(operator.is_not, map(dict.get, self._registries, self._names), self._weights)
        return next(itertools.compress(self._names, are_replaced), None)


class Lending:
    """An attribute of a frozen model through which other code can reach the weights, and change them at any time."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, frozen: Any, owner: type) -> Any:
        if frozen is None or self._name not in vars(frozen):
            raise AttributeError(self._name)
        if shared := vars(frozen).get("_shared"):
            shared.has_lent_weights = True
        return vars(frozen)[self._name]

    def __set__(self, frozen: Any, value: Any) -> None:
        vars(frozen)[self._name] = value


class Watch:
    """Remembers the contents of every dict and list in a model, including the attributes of its modules."""

    def __init__(self, model: torch.nn.Module, state: Collection[str]) -> None:
        """`state` has the paths of the tensors that the graphs read anew at each call. Those may change."""
        self._containers, self._state = list(_containers(model)), state
        # A view of a dict's values stays up to date, so that one flat list shows whether anything has been replaced.
        self._views = [dict.values(own) if isinstance(own, dict) else own for _, own in self._containers]
        self._remember()

    def changed(self) -> str | None:
        """Returns the path of something that is no longer as it was."""
        if self._is_untouched():
            return None
        for (pattern, container), before in zip(self._containers, self._copies, strict=True):
            now = _as_dict(container)
            for key in now | before:
                if _is_same(now.get(key, _MISSING), before.get(key, _MISSING)):
                    continue
                if (path := pattern.replace("*", str(key)).removeprefix(".")) not in self._state:
                    return path
        self._remember()
        return None

    def accept_changes(self) -> None:
        if not self._is_untouched():
            self._remember()

    def _remember(self) -> None:
        self._copies = [_as_dict(container) for _, container in self._containers]
        self._values = list(itertools.chain.from_iterable(self._views))

    def _is_untouched(self) -> bool:
        values = list(itertools.chain.from_iterable(self._views))
        return len(values) == len(self._values) and all(map(operator.is_, values, self._values))


def _containers(model: torch.nn.Module) -> Iterator[tuple[str, Any]]:
    """Yields each with a pattern for the paths of its items, in which a star stands for the key."""
    for path, value in attributes(model, of_classes=False, of_functions=False):
        if isinstance(value, torch.nn.Module):
            yield f"{path}.*", vars(value)
            yield f"{path}.*", value._modules
            yield from ((f"{path}.{name}", vars(value)[name]) for name in _HOOKS)
        elif isinstance(value, dict | list):
            if path.rpartition(".")[2] not in _OF_EVERY_MODULE:
                yield f"{path}[*]", value
        elif is_users_object(value):
            yield f"{path}.*", vars(value)


def _as_dict(container: Any) -> dict[Any, Any]:
    return dict(container) if isinstance(container, dict) else dict(enumerate(container))


def _is_same(now: Any, before: Any) -> bool:
    """A tracer may put an equal value back in place of the one that it found."""
    if now is before:
        return True
    (leaves, tree), (old_leaves, old_tree) = pytree.tree_flatten(now), pytree.tree_flatten(before)
    return tree == old_tree and all(
        leaf is old or (isinstance(leaf, CONSTANTS) and type(leaf) is type(old) and leaf == old)
        for leaf, old in zip(leaves, old_leaves, strict=True)
    )
