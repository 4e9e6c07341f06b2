"""Our kernels for `aten::convolution` and its backward. Each finds who runs a call with one look-up."""

from collections.abc import Hashable
from contextlib import nullcontext
from typing import Any

import torch

from convtune.backends.discovery import resolve
from convtune.errors import ConvtuneError, warn_once
from convtune.runtime import selector
from convtune.runtime.dispatch import MAX_CALLS, Calls
from convtune.runtime.emulation import emulated
from convtune.torch.adapter import TORCH
from convtune.torch.passes import Pass
from convtune.torch.policy import Policy
from convtune.torch.sites import CallSite, OperatorOptions, Part, precision
from convtune.util.concurrency import forks_wait

_NEW = object()
# Looked up once, since a call that we only pass on has a few microseconds to spare.
_threads, _has_onednn, _is_tracing = torch.get_num_threads, torch._C._get_mkldnn_enabled, torch._C._is_tracing
_have_torch_function = torch.overrides.has_torch_function_variadic


class Router:
    def __init__(self, policy: Policy, *, strict: bool = False) -> None:
        """Unless `strict`, a kernel that cannot be had is a warning, and PyTorch's runs."""
        self.policy, self._strict = policy, strict
        self._routes = Calls[Any](MAX_CALLS)  # a Pass, or None for PyTorch
        self._ignored = Calls[None](MAX_CALLS)  # weights whose calls go to PyTorch whatever else they have

    def forward(self, pytorch: Any, x: Any, w: Any, bias: Any, *options: Any) -> Any:
        if _is_tracing():  # the tracer does not record this operator, but only what its kernel calls
            return pytorch(x, w, bias, *options)
        if _have_torch_function(x, w, bias):  # a subclass sees nothing of what PyTorch's own kernel does
            with torch._C.DisableTorchFunction():
                return self.forward(pytorch, x, w, bias, *options)
        if _brief_key(w) in self._ignored:
            return pytorch(x, w, bias, *options)
        key = _key(x, w, bias, options)
        if (ours := self._routes.get(key, _NEW)) is _NEW:
            ours = self._routes.remember(key, self._route("output", {"input": x, "weight": w}, bias, options))
        return pytorch(x, w, bias, *options) if ours is None else ours(x, w, bias)

    def backward(self, pytorch: Any, grad: Any, x: Any, w: Any, bias_sizes: Any, *rest: Any) -> Any:
        if _is_tracing():
            return pytorch(grad, x, w, bias_sizes, *rest)
        if _have_torch_function(grad, x, w):
            with torch._C.DisableTorchFunction():
                return self.backward(pytorch, grad, x, w, bias_sizes, *rest)
        *options, (wants_input, wants_weight, wants_bias) = rest
        key = _key(x, w, grad, options), wants_input, wants_weight
        if (routes := self._routes.get(key)) is None:
            tensors: dict[Part, Any] = {"input": x, "weight": w, "output": grad}
            for_input = self._route("input", tensors, None, options) if wants_input else None
            for_weight = self._route("weight", tensors, None, options) if wants_weight else None
            routes = self._routes.remember(key, (for_input, for_weight))
        for_input, for_weight = routes
        if not (for_input or for_weight):
            return pytorch(grad, x, w, bias_sizes, *rest)

        # PyTorch's kernels get the bias's gradient along with the weight's, so it goes with that.
        left = [wants_input and not for_input, wants_weight and not for_weight]
        dx = dw = dbias = None
        if any(left):
            dx, dw, dbias = pytorch(grad, x, w, bias_sizes, *options, [*left, wants_bias and left[1]])
        if for_input:
            dx = for_input(grad, w)
        if for_weight:
            dw = for_weight(grad, x)
        if wants_bias and not left[1]:
            dbias = grad.sum((0, *range(2, grad.dim())))
        return dx, dw, dbias

    @forks_wait()
    def _route(self, part: Part, tensors: dict[Part, Any], bias: Any, options: Any) -> Pass | None:
        """Whatever is wrong with a call, PyTorch gets it, and so raises its own error."""
        x = tensors["input"]
        site = CallSite.of(x, tensors["weight"], bias is not None, OperatorOptions(*options))
        if site is None or not site.accepts(bias, tensors.get("output")):
            return None
        try:
            if x.is_cuda:
                resolve(str(x.device))  # PyTorch may work with a driver that is too old for CuPy
            backend = TORCH.backend(x)
            if (config := self.policy.config(site, part, backend)) is None:
                if self.policy.ignores(site, backend):
                    self._ignored.remember(_brief_key(tensors["weight"]), None)
                return None
            with TORCH.elsewhere(x) or nullcontext():
                return Pass(site, part, config, backend, tensors)
        except ConvtuneError as error:
            if self._strict:
                raise
            warn_once(f"left to PyTorch: {error}")
            return None


def _brief_key(w: Any) -> Hashable:
    return w.shape, w.device, emulated.get(), selector.current


def _key(x: Any, w: Any, third: Any, options: Any) -> Hashable:
    """`third` is the bias or the gradient. The settings decide which kernel PyTorch would pick, and which we would."""
    stride, padding, dilation, transposed, output_padding, groups = options
    settings: Hashable
    if x.is_cuda:
        devices = x.device, w.device, None if third is None else third.device
        settings = devices, precision("float32", True), torch.backends.cudnn.enabled
    else:
        settings = _threads(), _has_onednn(), emulated.get()
    return (
        x.shape, x.stride(), x.dtype,
        w.shape, w.stride(), w.dtype,
        None if third is None else (third.shape, third.stride(), third.dtype),
        tuple(stride), tuple(padding), tuple(dilation), transposed, tuple(output_padding), groups,
        settings, selector.current,
    )  # fmt: skip
