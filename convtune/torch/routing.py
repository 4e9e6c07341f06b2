"""Our kernels for `aten::convolution` and its backward. Each finds who runs a call with one look-up."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor

from convtune.backends.base import Backend
from convtune.kernels.layout import View
from convtune.runtime import selector
from convtune.runtime.arrays import scratch_allocator
from convtune.runtime.choices import Choice
from convtune.runtime.dispatch import MAX_CALLS
from convtune.runtime.executable import executable_for
from convtune.runtime.selector import emulated
from convtune.torch import internals
from convtune.torch.adapter import TORCH
from convtune.torch.policy import Policy, backend_of, or_left_to_pytorch
from convtune.torch.sites import CallSite, OperatorOptions, Part, precision
from convtune.util.concurrency import BoundedCache, forks_blocked

Kernel = Callable[..., Any]
_NEW = object()
# Looked up once, since a call that we only pass on has a few microseconds to spare.
_threads, _has_onednn, _is_tracing = torch.get_num_threads, internals.has_onednn, internals.is_tracing
_have_torch_function = torch.overrides.has_torch_function_variadic
_OPERANDS: dict[Part, tuple[Part, Part]] = {
    "output": ("input", "weight"),
    "input": ("output", "weight"),
    "weight": ("output", "input"),
}


class Pass:
    """One pass of a call, on our kernels. PyTorch copies an operand that is in another layout, as for its own."""

    def __init__(
        self, site: CallSite, part: Part, choice: Choice, backend: Backend, tensors: dict[Part, Tensor]
    ) -> None:
        """Later calls' tensors must have the strides of these. A gradient goes by its tensor's name."""
        asked = site.problem(part)
        views = {name: View.dense(asked.stored_dims(name), asked.storage) for name in asked.tensors}
        if part == "output" and site.has_bias:
            views["bias"] = View.dense(site.view(part).dims[1:2], asked.storage)
        problem = asked.in_dtype(backend.device.kernel_dtype(asked.dtype))
        self._executable = executable_for(problem, choice.plan(problem, backend.device), backend, views)
        self._allocate = scratch_allocator(TORCH, backend)
        self._on_gpu, self._result_name, self._result = site.device.type == "cuda", problem.output, site.view(part)[:2]
        self._operands = [
            (site.tensor_names[operand], site.view(operand)[:2], site.view(operand).lies_as(tensors[operand].stride()))
            for operand in _OPERANDS[part]
        ]

    def __call__(self, first: Tensor, second: Tensor, bias: Tensor | None = None) -> Tensor:
        """The operands are in the order of `_OPERANDS`."""
        if self._on_gpu and (context := TORCH.device_guard(first)):
            with context:
                return self(first, second, bias)
        result, copies, scope = first.new_empty_strided(*self._result), [], self._executable.main.defaults.copy()
        scope[self._result_name] = result.data_ptr()
        for tensor, (name, layout, is_dense) in zip((first, second), self._operands):  # noqa: B905, as it is slower
            scope[name] = pointer = tensor.data_ptr()
            if pointer & 15 or not is_dense:
                copies.append(first.new_empty_strided(*layout).copy_(tensor))
                scope[name] = copies[-1].data_ptr()
        if bias is not None:
            if bias.data_ptr() & 15 or not bias.is_contiguous():
                bias = bias.clone(memory_format=torch.contiguous_format)
            scope["bias"] = bias.data_ptr()
        self._executable.launch(scope, self._allocate, first, TORCH.stream(first) if self._on_gpu else None)
        return result


class Router:
    def __init__(self, policy: Policy, *, strict: bool = False) -> None:
        """Unless `strict`, a kernel that cannot be had is a warning, and PyTorch's runs."""
        self.policy, self._strict = policy, strict
        self._routes = BoundedCache[Any](MAX_CALLS)  # a Pass, or None for PyTorch
        self._ignored = BoundedCache[None](MAX_CALLS)  # weights whose calls go to PyTorch whatever else they have

    def forward(self, pytorch: Kernel, x: Tensor, w: Tensor, bias: Tensor | None, *options: Any) -> Any:
        if _is_tracing():  # the tracer does not record this operator, but only what its kernel calls
            return pytorch(x, w, bias, *options)
        if _have_torch_function(x, w, bias):  # a subclass sees nothing of what PyTorch's own kernel does
            with internals.DisableTorchFunction():
                return self.forward(pytorch, x, w, bias, *options)
        if _brief_key(w) in self._ignored:
            return pytorch(x, w, bias, *options)
        key = _key(x, w, bias, options)
        if (ours := self._routes.get(key, _NEW)) is _NEW:
            ours = self._routes.remember(key, self._route("output", {"input": x, "weight": w}, bias, options))
        return pytorch(x, w, bias, *options) if ours is None else ours(x, w, bias)

    def backward(self, pytorch: Kernel, grad: Tensor, x: Tensor, w: Tensor, bias_sizes: Any, *rest: Any) -> Any:
        if _is_tracing():
            return pytorch(grad, x, w, bias_sizes, *rest)
        if _have_torch_function(grad, x, w):
            with internals.DisableTorchFunction():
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

    @forks_blocked()
    def _route(self, part: Part, tensors: dict[Part, Any], bias: Tensor | None, options: Any) -> Pass | None:
        """Whatever is wrong with a call, PyTorch gets it, and so raises its own error."""
        x = tensors["input"]
        site = CallSite.of(x, tensors["weight"], bias is not None, OperatorOptions(*options))
        if site is None or not site.accepts(bias, tensors.get("output")):
            return None
        with nullcontext() if self._strict else or_left_to_pytorch():
            backend = backend_of(x)
            if choice := self.policy.choice(site, part, backend):
                with TORCH.device_guard(x) or nullcontext():
                    return Pass(site, part, choice, backend, tensors)
            if self.policy.ignores(site, backend):
                self._ignored.remember(_brief_key(tensors["weight"]), None)
        return None


def _brief_key(w: Tensor) -> Hashable:
    return w.shape, w.device, emulated.get(), selector.current


def _key(x: Tensor, w: Tensor, third: Tensor | None, options: Any) -> Hashable:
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
