"""The buffers and attributes that a model changes as it runs. A frozen model keeps them in its copy of the model."""

from collections.abc import Iterator
from typing import Any

import torch

from convtune.errors import InputError


def tensor_attributes(model: torch.nn.Module) -> Iterator[tuple[str, torch.Tensor]]:
    """Yields each module's parameters, buffers and other tensors, under names such as `block.history`."""
    for prefix, module in model.named_modules():
        for name, value in (vars(module) | module._parameters | module._buffers).items():
            if isinstance(value, torch.Tensor):
                yield f"{prefix}.{name}".removeprefix("."), value


def read_state(model: torch.nn.Module, path: str, dims: list[int], dtype: torch.dtype) -> torch.Tensor:
    prefix, _, name = path.rpartition(".")
    value = getattr(model.get_submodule(prefix), name, None)
    if not isinstance(value, torch.Tensor) or (list(value.shape), value.dtype) != (list(dims), dtype):
        raise InputError(f"the model was frozen with a {path} of size {list(dims)} and {dtype}, which it is no longer")
    return value


def write_state(model: torch.nn.Module, path: str, value: Any) -> None:
    prefix, _, name = path.rpartition(".")
    setattr(model.get_submodule(prefix), name, value)


def state_error(path: str, reason: str) -> InputError:
    return InputError(
        f"the model cannot be frozen, since it keeps state in {path}, {reason}. A frozen model carries state only in "
        "a buffer or tensor attribute that exists before the first call and keeps its size"
    )
