"""A model's arguments and results, as a flat list of tensors and the structure around them."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from typing import Any, NamedTuple

import torch

from convtune.errors import InputError, excerpt
from convtune.torch.internals import pytree

_COMPUTED = torch.Tensor, torch.SymInt, torch.SymFloat, torch.SymBool
CONSTANTS = type(None), bool, int, float, complex, str, bytes, Enum, torch.dtype, torch.device, torch.Size


class _Hole(Enum):
    TENSOR = "a tensor"


class _Dataclass(NamedTuple):
    """A dataclass that PyTorch has not been told how to take apart."""

    kind: type
    fields: "Structure"


class Structure(NamedTuple):
    tree: Any
    leaves: tuple[Any, ...]

    @staticmethod
    def of(value: Any, tensors: list[Any]) -> "Structure":
        """Returns the value's structure, and appends its tensors to `tensors`."""
        found, tree = pytree.tree_flatten(value)
        leaves: list[Any] = []
        for leaf in found:
            if isinstance(leaf, _COMPUTED):
                tensors.append(leaf)
                leaves.append(_Hole.TENSOR)
            elif is_dataclass(leaf) and hasattr(leaf, "__dict__"):
                leaves.append(_Dataclass(type(leaf), Structure.of(vars(leaf), tensors)))
            elif isinstance(leaf, CONSTANTS):
                leaves.append(leaf)
            else:
                raise InputError(
                    "a frozen model takes and returns tensors, numbers and text, in tuples, lists, dicts and "
                    f"dataclasses, but not a {type(leaf).__module__}.{type(leaf).__name__}"
                )
        return Structure(tree, tuple(leaves))

    def around(self, tensors: Iterator[Any]) -> Any:
        def filled(leaf: Any) -> Any:
            if isinstance(leaf, _Dataclass):
                instance: Any = object.__new__(leaf.kind)
                vars(instance).update(leaf.fields.around(tensors))
                return instance
            return next(tensors) if leaf is _Hole.TENSOR else leaf

        return self.tree.unflatten(list(map(filled, self.leaves)))

    def matches(self, other: "Structure") -> bool:
        """Python takes 1, 1.0 and True for equal, and PyTorch does not."""
        return self is other or (self == other and list(map(type, self.leaves)) == list(map(type, other.leaves)))

    def __deepcopy__(self, memo: object) -> "Structure":
        """A structure never changes, so copies can share it."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """PyTorch would pickle a tree's leaves as a class that it has deprecated, so they are stored as plain data."""
        return _unpickled, (_plain_tree(self.tree), self.leaves)

    def __str__(self) -> str:
        return excerpt(self.around(iter(lambda: ..., None)), 200).replace("Ellipsis", "<tensor>")


def _plain_tree(tree: Any) -> Any:
    return None if tree.is_leaf() else (tree.type, tree.context, list(map(_plain_tree, tree.children())))


def _unpickled(plain_tree: Any, leaves: tuple[Any, ...]) -> Structure:
    def tree(plain: Any) -> Any:
        if plain is None:
            return pytree.tree_structure(_Hole.TENSOR)
        kind, context, children = plain
        return pytree.TreeSpec(kind, context, list(map(tree, children)))

    return Structure(tree(plain_tree), leaves)


class Signature(NamedTuple):
    """A signature records how the example calls the model. Later calls may pass arguments by position or by name."""

    parameters: inspect.Signature
    arguments: Structure
    takes_one_tensor: bool
    defaults: Mapping[str, Any] | None = None  # those that are constants; None in a pickle of commit 25ebddf

    @staticmethod
    def of(model: torch.nn.Module, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple["Signature", Sequence[Any]]:
        """Returns the signature and the example's tensors."""
        declared, empty = inspect.signature(model.forward).parameters.values(), inspect.Parameter.empty
        defaults = {own.name: own.default for own in declared if isinstance(own.default, CONSTANTS)}
        # Annotations and other defaults may not pickle.
        bare = [own.replace(annotation=empty, default=empty if own.default is empty else None) for own in declared]
        signature = Signature(inspect.Signature(bare), Structure(None, ()), False, defaults)
        try:
            arguments, tensors = signature.flattened(args, kwargs)
        except TypeError as error:
            raise InputError(f"the example does not fit the model's forward: {error}") from None
        if not tensors:
            raise InputError("the example has no tensor")
        args, kwargs = arguments.around(iter(tensors))
        takes_one_tensor = not kwargs and len(args) == 1 and args[0] is tensors[0]
        return signature._replace(arguments=arguments, takes_one_tensor=takes_one_tensor), tensors

    def flattened(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Structure, Sequence[Any]]:
        """Calls that mean the same get the same structure. A dict's order is kept, since the model can see it."""
        if self.takes_one_tensor and len(args) == 1 and not kwargs and isinstance(args[0], torch.Tensor):
            return self.arguments, args
        bound, tensors = self.parameters.bind(*args, **kwargs), list[Any]()
        if self.defaults is None:
            return Structure.of((tuple(map(_sorted, bound.args)), _sorted(bound.kwargs)), tensors), tensors
        bound.arguments = self.defaults | bound.arguments  # type: ignore[operator]
        return Structure.of((bound.args, bound.kwargs), tensors), tensors

    def by_name(self, arguments: Structure, tensors: Sequence[Any]) -> dict[str, tuple[Structure, list[Any]]]:
        """Returns the structure and the tensors of each argument that is not at its default."""
        args, kwargs = arguments.around(iter(tensors))
        values = dict(self.parameters.bind(*args, **kwargs).arguments)
        for name, parameter in self.parameters.parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                values |= values.pop(name, {})
        named = {}
        for name, value in values.items():
            if not (isinstance(value, CONSTANTS) and value == (self.defaults or {}).get(name, ...)):
                own: list[Any] = []
                named[name] = Structure.of(_sorted(value), own), own
        return named


def split_example(example: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """An example is a tuple of arguments, a dict of keywords, or the only argument."""
    if isinstance(example, Mapping):
        return (), dict(example)
    return (example if isinstance(example, tuple) else (example,)), {}


def _sorted(value: Any) -> Any:
    return {key: _sorted(value[key]) for key in sorted(value, key=str)} if type(value) is dict else value
