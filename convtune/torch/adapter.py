"""PyTorch tensors, which run where they are, on PyTorch's current stream and from its allocator."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from convtune.backends.base import Backend
from convtune.backends.cpu.backend import native_with
from convtune.backends.discovery import cuda
from convtune.errors import InputError
from convtune.kernels.layout import View
from convtune.runtime.arrays import Adapter, Blueprint, checked_dtype
from convtune.runtime.selector import emulated
from convtune.torch import autograd, internals
from convtune.torch.eager import are_transformed, require_grad


class _RawStream(NamedTuple):
    ptr: int


class _Torch(Adapter):
    def inspect(self, array: Tensor) -> tuple[int, Hashable]:
        pointer = array.data_ptr()
        return pointer, (array.shape, array.stride(), array.dtype, pointer & 15, array.device, array.is_neg())

    def view(self, array: Tensor, name: str) -> View:
        if array.device.type not in ("cpu", "cuda") or array.is_neg():
            raise ValueError(f"{name} must be a plain tensor on a CPU or a CUDA device; it is on {array.device}")
        dtype = checked_dtype(str(array.dtype).removeprefix("torch."), name)
        return View(tuple(array.shape), array.stride(), dtype, array.data_ptr() % 16 == 0)

    def place(self, array: Tensor) -> str:
        return str(array.device)

    def backend(self, array: Tensor) -> Backend:
        if array.is_cuda:
            return cuda(array.get_device())
        return emulated.get() or native_with(torch.get_num_threads())

    def device_guard(self, array: Tensor) -> Any:
        if array.is_cuda and array.get_device() != torch.cuda.current_device():
            return torch.cuda.device(array.device)
        return None

    def stream(self, array: Tensor) -> _RawStream | None:
        return _RawStream(torch.cuda.current_stream(array.get_device()).cuda_stream) if array.is_cuda else None

    def blueprint(self, view: View) -> Blueprint:
        return Blueprint(view.dims, view.strides, getattr(torch, view.dtype), view.extent.bytes)

    def empty(self, blueprint: Blueprint, like: Tensor) -> tuple[int, Any]:
        array = torch.empty_strided(blueprint.shape, blueprint.strides, dtype=blueprint.dtype, device=like.device)
        return array.data_ptr(), array

    def scratch(self, size: int, like: Tensor) -> tuple[int, object]:
        # The allocator keeps streams apart, and gives a graph a pool that lives as long as it does.
        owner = torch.empty(size, dtype=torch.uint8, device=like.device)
        return owner.data_ptr(), owner

    def upload(self, values: Any, like: Tensor) -> tuple[int, object]:
        if not like.is_cuda:
            return super().upload(values, like)
        owner = torch.empty(values.nbytes, dtype=torch.uint8, device=like.device)
        return owner.data_ptr(), owner.copy_(torch.tensor(values.reshape(-1).view("uint8"), device="cpu"))

    def copy(self, array: Tensor) -> Any:
        with torch.inference_mode(False):  # so that autograd may save it
            return array.detach().clone()

    def zero(self, array: Tensor) -> None:
        array.zero_()

    def is_tracked(self, arrays: Sequence[Any]) -> bool:
        return require_grad(arrays) or are_transformed(arrays)

    def tracked(self, run: Callable[..., Any], *call: Any) -> Any:
        return autograd.tracked(lambda *_: run(), *call)

    def will_write(self, array: Tensor) -> None:
        """Raises the tensor's version, so that autograd notices if it had saved the old values."""
        internals.increment_version((array,))

    def synchronize(self, like: Tensor) -> None:
        if not like.is_cuda:
            return
        with torch.cuda.device(like.device):
            if torch.cuda.is_current_stream_capturing():
                raise InputError("a layer cannot prepare its weights while a graph is captured; call it once before")
            torch.cuda.current_stream().synchronize()


TORCH = _Torch()
