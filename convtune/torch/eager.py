"""Whether PyTorch would simply run a kernel now, with nothing that traces, transforms or watches the call."""

from typing import Any

import torch
from torch._C import DispatchKey, DispatchKeySet
from torch.autograd import forward_ad
from torch.utils._device import DeviceContext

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
    if torch._C._dispatch_tls_local_include_set().raw_repr() & _SPECIAL_THREAD or forward_ad._current_level >= 0:
        return False
    if torch._C._is_torch_function_mode_enabled():
        modes = torch.overrides._get_current_function_mode_stack()
        if not all(type(mode) is DeviceContext for mode in modes):  # which is only `torch.set_default_device`
            return False
    for tensor in tensors:
        if tensor is None:
            continue
        if type(tensor) not in PLAIN_TYPES or torch._C._dispatch_keys(tensor).raw_repr() & _SPECIAL_TENSOR:
            return False
    return True
