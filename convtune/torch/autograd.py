"""Enters a call on PyTorch tensors in autograd's record.

Reverse mode runs on convtune, to any order. Forward mode and `torch.func` get the same function in PyTorch's operators.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from convtune.kernels.layout import View
from convtune.problem.epilogue import CLAMP, Activation
from convtune.runtime.arrays import checked_dtype
from convtune.runtime.calls import MakeRequest, checked_out
from convtune.runtime.dispatch import MAX_CALLS, hashable
from convtune.torch import derivatives, internals
from convtune.torch.derivatives import NO_ACTIVATION, Bilinear, MeanGradient
from convtune.torch.eager import are_transformed, is_eager, require_grad
from convtune.util.concurrency import BoundedCache

Compute = Callable[[Any, Any, Any, Any], Any]  # the kernels, given the two operands, the bias and the residual
_ops = BoundedCache[tuple[Bilinear | MeanGradient, View]](MAX_CALLS)  # each call's op, and the view of its result


class convtune_call(torch.autograd.Function):
    """The one `Function` behind every call. Its name is the one that graphs and profiles should show."""

    @staticmethod
    def forward(ctx: Any, run: Compute, op: Bilinear | MeanGradient, activation: Activation, *tensors: Any) -> Any:
        result = run(*tensors)
        ctx.op, ctx.activation = op, activation
        if activation == NO_ACTIVATION:
            ctx.save_for_backward(*tensors[:2])
        elif activation.function == CLAMP:
            ctx.save_for_backward(*tensors[:2], result)
        else:
            ctx.save_for_backward(*tensors)
        return result

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Any, ...]:
        op, activation, (first, second, *others) = ctx.op, ctx.activation, ctx.saved_tensors
        # A batch of gradients, as `jacobian(vectorize=True)` sends, has no memory that a kernel could read.
        in_pytorch = not is_eager(grad)
        if others:
            # The fused kernel kept no sums, so all but a clamp need them computed again.
            is_clamp = activation.function == CLAMP
            seen = others[0] if is_clamp else sums(op, first, second, *others, in_pytorch=in_pytorch)
            grad = derivatives.through_activation(grad, activation, seen)
        *_, for_first, for_second, for_bias, for_residual = ctx.needs_input_grad
        return (
            *(None, None, None),
            op.gradient(0, (first, second), grad, in_pytorch=in_pytorch) if for_first else None,
            op.gradient(1, (first, second), grad, in_pytorch=in_pytorch) if for_second else None,
            derivatives.bias_gradient(grad, op.rank) if for_bias else None,
            grad if for_residual else None,
        )


def tracked(
    run: Compute,
    make_request: MakeRequest,
    arrays: dict[str, Any],
    options: tuple[Any, ...],
    tf32: bool,
    activation: Any,
    out: Any,
) -> Any:
    """Returns the result of a call, with its history. The arguments after `run` are those of `dispatch`."""
    metadata = tuple((name, *_metadata(name, array)) for name, array in arrays.items())
    if (known := _ops.get(key := (make_request, metadata, hashable(options), tf32))) is None:
        # Describing the call raises as running it would, for bad arguments.
        request = make_request({name: View.dense(dims, dtype) for name, dims, dtype in metadata}, *options)
        op = options[0] if make_request is Bilinear.make_request else derivatives.op_of(request, tf32)
        known = _ops.remember(key, (op, request.result))
    op, expected = known
    first, second = [*arrays.values(), None][:2]
    tensors: list[Any] = [first, second, arrays.get("bias"), arrays.get("residual")]
    if out is not None:
        dims, dtype = _metadata("out", out)
        checked_out(View(dims, out.stride(), dtype), expected)
    if are_transformed(tensors):
        result = derivatives.activated(sums(op, *tensors, in_pytorch=True), Activation.of(activation))
    elif require_grad(tensors):
        tensors = [tensor.clone() if _cannot_be_saved(tensor, out) else tensor for tensor in tensors]
        result = convtune_call.apply(run, op, Activation.of(activation), *tensors)
    else:
        result = run(*tensors)
    return result if out is None else out.copy_(result)


def sums(
    op: Bilinear | MeanGradient,
    first: Tensor,
    second: Tensor,
    bias: Tensor | None,
    residual: Tensor | None,
    *,
    in_pytorch: bool,
) -> Any:
    """Returns what goes into the activation."""
    if isinstance(op, MeanGradient):
        return op.in_pytorch(first)
    activations = op.batched(first)
    result = op.in_pytorch(activations, second) if in_pytorch else op.in_convtune(activations, second)
    result = result if activations is first else result[0]
    if bias is not None:
        result = result + bias.to(result.dtype).reshape(-1, *[1] * op.rank)
    return result if residual is None else result + residual


def _cannot_be_saved(tensor: Tensor, out: Any) -> bool:
    """Autograd refuses a tensor made in inference mode, and one that changes before backward, as `out` is about to."""
    if tensor is None:
        return False
    return bool(tensor.is_inference() or (out is not None and internals.is_alias_of(tensor, out)))


def _metadata(name: str, tensor: Tensor) -> tuple[tuple[int, ...], str]:
    if not isinstance(tensor, torch.Tensor):
        kind = f"{type(tensor).__module__}.{type(tensor).__name__}"
        raise TypeError(f"{name} is a {kind}, but the activations are a torch.Tensor; convert one")
    return tuple(tensor.shape), checked_dtype(str(tensor.dtype).removeprefix("torch."), name)
