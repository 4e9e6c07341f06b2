"""Tensors by their sizes and strides, and the memory behind them."""

from collections.abc import Iterable
from typing import NamedTuple

import torch

from convtune.kernels.layout import View
from convtune.torch.snapshot import bytes_of, has_bytes


class TensorSpec(NamedTuple):
    dims: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: torch.dtype
    device: torch.device

    @staticmethod
    def like(tensor: torch.Tensor) -> "TensorSpec":
        return TensorSpec(tuple(tensor.shape), tensor.stride(), tensor.dtype, tensor.device)

    def in_order(self, order: Iterable[int]) -> "TensorSpec":
        """Returns the spec of a dense tensor whose axes lie in this order in memory, from the outermost."""
        strides, stride = [0] * len(self.dims), 1
        for axis in reversed(list(order)):
            strides[axis], stride = stride, stride * self.dims[axis]
        return self._replace(strides=tuple(strides))

    def empty(self) -> torch.Tensor:
        return torch.empty_strided(self.dims, self.strides, dtype=self.dtype, device=self.device)

    def view_of(self, storage: torch.Tensor, offset: int | torch.SymInt) -> torch.Tensor:
        """Returns such a tensor on these bytes. It starts `offset` elements into them."""
        elements = storage[: len(storage) - len(storage) % self.dtype.itemsize].view(self.dtype)
        return elements.as_strided(self.dims, self.strides, offset).detach()

    def lies_as(self, strides: tuple[int, ...]) -> bool:
        return strides == self.strides or View(self.dims, self.strides, "").lies_as(strides)

    def holding(self, tensor: torch.Tensor) -> torch.Tensor:
        """Returns the tensor if a kernel can read it as this spec says, and otherwise a copy that a kernel can read."""
        is_ready = (
            (tensor.dtype, tensor.device) == (self.dtype, self.device)
            and tensor.data_ptr() & 15 == 0
            and not tensor.is_neg()
        )
        return tensor if is_ready and self.lies_as(tensor.stride()) else self.empty().copy_(tensor)

    def laid_out(self, tensor: torch.Tensor) -> torch.Tensor:
        """Returns the tensor with exactly these strides, which is a copy only if its elements must move."""
        if (strides := tensor.stride()) == self.strides:
            return tensor
        return tensor.as_strided(self.dims, self.strides) if self.lies_as(strides) else self.empty().copy_(tensor)


def exact_copy(tensor: torch.Tensor) -> torch.Tensor:
    """Returns a copy with the same strides, even where they leave gaps or overlap, which `clone` does not keep."""
    if not has_bytes(tensor) or tensor.numel() == 0:
        return tensor.detach().clone()
    span = 1 + sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
    return tensor.detach().as_strided((span,), (1,)).clone().as_strided(tensor.shape, tensor.stride())


def view_like(tensor: torch.Tensor, storage: torch.Tensor) -> torch.Tensor:
    """Returns a view of these bytes that lies in them as the tensor does in its own storage."""
    return TensorSpec.like(tensor).view_of(storage, tensor.storage_offset())


def make_writes_visible(value: object) -> None:
    """Makes a tensor count the writes to it, which one that was unpickled in inference mode does not."""
    if has_bytes(value) and value.is_inference():
        with torch.inference_mode(False):
            plain = view_like(value, bytes_of(value))
            is_parameter = isinstance(value, torch.nn.Parameter)
            torch.utils.swap_tensors(value, torch.nn.Parameter(plain, requires_grad=False) if is_parameter else plain)
