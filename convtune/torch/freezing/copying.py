"""A frozen model's own copy of the model, which has its weights, its state and whatever a parent may ask for."""

import copy
from collections.abc import Hashable
from typing import Any

import torch

from convtune.torch.freezing.memory import TensorSpec, view_like
from convtune.torch.internals import pytree
from convtune.torch.snapshot import attributes, bytes_of, has_bytes, storage_id

REGISTRIES = "_modules", "_parameters", "_buffers", "_non_persistent_buffers_set"
_MUTABLE = torch.nn.Module, torch.Tensor, dict, list
_PLAIN = type(None), bool, int, float, str, torch.dtype, torch.device, torch.Size, torch.Tensor


class Copies:
    """Copies of tensors, each made once. They share memory where the originals do, and need no gradient."""

    def __init__(self) -> None:
        self._storages: dict[Hashable, torch.Tensor] = {}
        self._copies: dict[object, tuple[torch.Tensor, torch.Tensor]] = {}

    def of(self, tensor: torch.Tensor) -> torch.Tensor:
        is_view = has_bytes(tensor) and not (tensor.is_conj() or tensor.is_neg())
        key: Hashable = id(tensor)
        if is_view:
            key = type(tensor), storage_id(tensor), tensor.storage_offset(), TensorSpec.like(tensor)
            if storage_id(tensor) not in self._storages:
                self._storages[storage_id(tensor)] = bytes_of(tensor).clone()
        if key not in self._copies:
            own = view_like(tensor, self._storages[storage_id(tensor)]) if is_view else tensor.detach().clone()
            if isinstance(tensor, torch.nn.Parameter):
                own = torch.nn.Parameter(own, requires_grad=False)
            self._copies[key] = tensor, own  # the original is held so that its address is not used again
        return self._copies[key][1]


class Skeleton(torch.nn.Module):
    """A module's tensors and plain attributes, without its code. It pickles whatever the module's class was."""

    def __init__(self, module: torch.nn.Module | None = None, copies: Copies | None = None) -> None:
        super().__init__()
        self.training = False
        if module is None:
            return

        def own(value: Any) -> Any:
            return pytree.tree_map_only(torch.Tensor, copies.of, value) if copies else value

        for name, value in vars(module).items():
            if name not in vars(self) and all(isinstance(leaf, _PLAIN) for leaf in pytree.tree_leaves(value)):
                self.__dict__[name] = own(value)
        self._parameters.update(own(dict(module._parameters.items())))
        self._buffers.update(own(dict(module._buffers.items())))
        self._non_persistent_buffers_set.update(module._non_persistent_buffers_set)
        for name, child in module._modules.items():
            self._modules[name] = None if child is None else Skeleton(child, copies)


def copy_of(model: torch.nn.Module, copies: Copies) -> torch.nn.Module:
    """Returns a deep copy, or a Skeleton if the model has something that cannot be copied, such as a lock."""
    own = attributes(model, of_classes=False, of_functions=False)
    tensors = [value for _, value in own if isinstance(value, torch.Tensor)]
    try:
        return copy.deepcopy(model, {id(tensor): copies.of(tensor) for tensor in tensors})
    except (TypeError, RuntimeError, copy.Error):
        return Skeleton(model, copies)


def runs_alone(twin: torch.nn.Module, original: torch.nn.Module) -> bool:
    """False for a copy that lacks the code, or that still shares something with the original through a closure."""
    ours, theirs = (
        {id(value) for _, value in attributes(model, of_classes=False) if isinstance(value, _MUTABLE)}
        for model in (twin, original)
    )
    return not isinstance(twin, Skeleton) and ours.isdisjoint(theirs)
