"""The private names of PyTorch's that convtune needs, so that a new release has one file to be checked against."""

import os
import tempfile
from collections.abc import Callable
from importlib import import_module
from typing import Any

import torch
from torch._prims_common import suggest_memory_format as suggest_memory_format
from torch._subclasses.fake_tensor import FakeTensor as FakeTensor
from torch._subclasses.fake_tensor import FakeTensorMode as FakeTensorMode
from torch.autograd import forward_ad, profiler
from torch.utils import _pytree
from torch.utils._device import DeviceContext as DeviceContext
from torch.utils._python_dispatch import TorchDispatchMode as TorchDispatchMode

_C: Any = torch._C
pytree: Any = _pytree
cudnn: Any = torch.backends.cudnn  # its newer settings are missing from PyTorch's types
OpOverload, HigherOrderOperator = torch._ops.OpOverload, torch._ops.HigherOrderOperator
DispatchKey, DispatchKeySet = _C.DispatchKey, _C.DispatchKeySet
BelowAutograd, DisableAutocast = _C._AutoDispatchBelowAutograd, _C._DisableAutocast
DisableTorchFunction, RecordFunction = _C.DisableTorchFunction, _C._profiler._RecordFunctionFast

conv2d, conv_transpose2d = _C._VariableFunctions.conv2d, _C._VariableFunctions.conv_transpose2d  # never patched
convolution: Callable[..., torch.Tensor] = torch._convolution
select_conv_backend, conv_memory_format = _C._select_conv_backend, _C._conv_determine_backend_memory_format
keys_of_tensor, keys_of_thread = _C._dispatch_keys, _C._dispatch_tls_local_include_set
any_requires_grad, set_grad_enabled = _C._any_requires_grad, _C._set_grad_enabled
increment_version, is_alias_of = _C._increment_version, _C._is_alias_of
is_tracing, has_onednn, under_functorch = _C._is_tracing, _C._get_mkldnn_enabled, _C._are_functorch_transforms_active
has_function_mode, count_function_modes = _C._is_torch_function_mode_enabled, _C._len_torch_function_stack
function_modes: Callable[[], list[object]] = torch.overrides._get_current_function_mode_stack
BACKENDS_OFF_IN_EXPORT = "torch.export._trace._ignore_backend_decomps"


def in_forward_mode() -> bool:
    return forward_ad._current_level >= 0


def is_profiling() -> bool:
    return profiler._is_profiler_enabled


def is_exporting() -> bool:
    """In PyTorch 2.10, Dynamo takes `torch.compiler.is_exporting()` to be true whenever it compiles."""
    return torch.compiler._is_exporting_flag


def shapes_seen_by(fake: FakeTensor) -> Any:
    """Returns the record of what a trace has assumed of sizes."""
    return fake.fake_mode.shape_env


def sympy_functions() -> Any:
    """Returns the module of the functions, such as FloorDiv, in which a trace states what it assumed of sizes."""
    return import_module("torch.utils._sympy.functions")


def hide_from_dynamo(function: Callable[..., Any]) -> None:
    """Around a graph break, Dynamo would trace any Python that runs. `torch.compiler.disable` slows every call."""
    frames = _C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))


def name_a_temporary_folder() -> None:
    """PyTorch's compiler asks for one as it is imported, even where none can be written and an export needs none."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        tempfile.tempdir = os.sep
        os.environ.setdefault("TORCHINDUCTOR_CACHE_DIR", os.sep)  # or it would make a folder within that
