"""Tensors by their sizes and strides, and the memory behind them."""

from typing import Any, NamedTuple

import numpy as np
import torch

from convtune.backends.host import ALIGNMENT
from convtune.torch.snapshot import has_bytes


class TensorSpec(NamedTuple):
    dims: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: torch.dtype
    device: torch.device

    @staticmethod
    def like(tensor: torch.Tensor) -> "TensorSpec":
        return TensorSpec(tuple(tensor.shape), tensor.stride(), tensor.dtype, tensor.device)

    def empty(self) -> torch.Tensor:
        return torch.empty_strided(self.dims, self.strides, dtype=self.dtype, device=self.device)

    def lies_as(self, strides: tuple[int, ...]) -> bool:
        """True if these strides put every element in the same place. An axis of size 1 may have any stride."""
        return all(size < 2 or own == other for size, own, other in zip(self.dims, self.strides, strides, strict=True))


def exact_copy(tensor: torch.Tensor) -> torch.Tensor:
    """Returns a copy with the same strides, even where they leave gaps or overlap, which `clone` does not keep."""
    if not has_bytes(tensor) or tensor.numel() == 0:
        return tensor.detach().clone()
    span = 1 + sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
    return tensor.detach().as_strided((span,), (1,)).clone().as_strided(tensor.shape, tensor.stride())


def view_like(tensor: torch.Tensor, storage: torch.Tensor) -> torch.Tensor:
    """Returns a view of these bytes that lies in them as the tensor does in its own storage."""
    elements = storage[: len(storage) - len(storage) % tensor.element_size()].view(tensor.dtype)
    return elements.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).detach()


def host_bytes(size: int) -> Any:
    """NumPy asks for huge pages, and PyTorch does not."""
    array = np.empty(size + ALIGNMENT, np.uint8)
    return torch.from_numpy(array[-array.ctypes.data % ALIGNMENT :][:size])


class Blocks:
    """Pickles of commit 25ebddf name this class, and hold nothing in it."""
