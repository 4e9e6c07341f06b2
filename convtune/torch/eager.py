"""Tells whether PyTorch would simply run a kernel now, with nothing that traces or transforms the call."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.autograd import forward_ad

from convtune.torch import internals
from convtune.torch.internals import DeviceContext, DispatchKey, DispatchKeySet

PLAIN_TYPES = (torch.Tensor, torch.nn.Parameter)


def _all_but(*names: str) -> int:
    bits = 0
    for name in names:
        bits |= DispatchKeySet(getattr(DispatchKey, name)).raw_repr()
    return ~bits


# Every feature of PyTorch's that changes what an operator does has a dispatch key, on a tensor or on the thread.
# Listing the keys that are harmless means that a feature unknown here is left to PyTorch.
_SPECIAL_TENSOR = _all_but(
    "CPU", "CUDA", "AutogradCPU", "AutogradCUDA", "AutocastCPU", "AutocastCUDA", "ADInplaceOrView"
)
_SPECIAL_THREAD = _all_but("BackendSelect", "ADInplaceOrView")


def is_eager(*tensors: Any) -> bool:
    """Reverse-mode autograd and autocast may be on. Some of the tensors may be None."""
    if internals.keys_of_thread().raw_repr() & _SPECIAL_THREAD or internals.in_forward_mode():
        return False
    if internals.has_function_mode():
        modes = internals.function_modes()
        if not all(type(mode) is DeviceContext for mode in modes):  # which is only `torch.set_default_device`
            return False
    for tensor in tensors:
        if tensor is None:
            continue
        if type(tensor) not in PLAIN_TYPES or internals.keys_of_tensor(tensor).raw_repr() & _SPECIAL_TENSOR:
            return False
    return True


def require_grad(arrays: Sequence[Any]) -> bool:
    return torch.is_grad_enabled() and internals.any_requires_grad(*arrays)


def are_transformed(arrays: Sequence[Any]) -> bool:
    """True under `torch.func`, and for the dual tensors of forward-mode autograd."""
    if internals.under_functorch():
        return True
    if not internals.in_forward_mode():
        return False
    tensors = (array for array in arrays if isinstance(array, torch.Tensor))
    return any(forward_ad.unpack_dual(tensor).tangent is not None for tensor in tensors)
