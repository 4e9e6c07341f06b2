"""The derivatives of the runtime's functions on PyTorch tensors, and the same functions in PyTorch's own operators.

A convolution ties three tensors together: x, w and y. Fprop, dgrad and wgrad each give one of them from the other two,
and are linear in both. So the gradient of any of them is another of them, with the incoming gradient in the place of
the result.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn import grad as gradients

from convtune.problem import ConvOptions, Mean
from convtune.problem.epilogue import ACTIVATIONS, CLAMP, Activation
from convtune.runtime import requests
from convtune.runtime.dispatch import dispatch

NO_ACTIVATION = Activation()
_OPERANDS = {"y": ("x", "w"), "x": ("y", "w"), "w": ("x", "y")}  # of the op that gives each tensor
ARRAY_NAMES = {"y": ("x", "w"), "x": ("dy", "w"), "w": ("x", "dy")}  # the same, as `requests` has them
_OPERATORS = {"y": "conv2d", "x": "conv2d_input", "w": "conv2d_weight"}
_RESULTS = {operands: result for result, operands in _OPERANDS.items()}


class Bilinear(NamedTuple):
    """One of a convolution's three ops. `operands` names the two tensors that it takes, the activations first."""

    operands: tuple[str, str]
    options: ConvOptions  # as `ConvOptions.of` gives them
    x_shape: tuple[int, ...]  # with a batch
    w_shape: tuple[int, ...]
    tf32: bool
    dtype: torch.dtype  # of the result
    channels_last: bool | None = None  # for the result and every gradient; by default, as the activations are
    as_operator: bool = False  # whether it goes through `torch.ops.convtune`, which a compiler can trace

    @property
    def rank(self) -> int:
        return len(self.w_shape) - 2

    @property
    def result(self) -> str:
        return _RESULTS[self.operands]

    def gradient(self, at: int, operands: Sequence[Tensor], grad: Tensor, *, in_pytorch: bool) -> Any:
        """Returns the gradient with respect to one of the operands."""
        op = self._replace(operands=_OPERANDS[self.operands[at]], dtype=operands[at].dtype)
        known = {self.operands[1 - at]: operands[1 - at], self.result: grad}
        tensors = [self.batched(known[name]) for name in op.operands]
        gradient = op.in_pytorch(*tensors) if in_pytorch else op.in_convtune(*tensors)
        return gradient if gradient.dim() == operands[at].dim() else gradient[0]

    def batched(self, tensor: Tensor) -> Any:
        return tensor if tensor.dim() == len(self.w_shape) else tensor[None]

    def in_convtune(self, first: Tensor, second: Tensor, bias: Tensor | None = None) -> Any:
        """The activations have a batch."""
        if self.as_operator:
            own: Any = {"y": [bias], "x": [self.x_shape], "w": [self.w_shape, self.dtype]}[self.result]
            return getattr(torch.ops.convtune, _OPERATORS[self.result])(first, second, *own, *self.options, self.tf32)
        arrays = dict(zip(ARRAY_NAMES[self.result], (first, second), strict=True))
        return dispatch(Bilinear.make_request, arrays, (self,), self.tf32, None, None, bias)

    @staticmethod
    def make_request(views: requests.Views, op: "Bilinear") -> requests.Request:
        if op.result == "y":
            request = requests.forward(views, op.rank, op.options)
        elif op.result == "x":
            request = requests.input_gradient(views, op.rank, op.options, op.x_shape)
        else:
            request = requests.weight_gradient(views, op.rank, op.options, op.w_shape, op.dtype)
        if op.channels_last is None:
            return request
        dims, dtype = request.result.dims, request.result.dtype
        return request._replace(result=requests.dense_view(dims, dtype, op.rank, channels_last=op.channels_last))

    def in_pytorch(self, first: Tensor, second: Tensor) -> Any:
        """PyTorch pads both sides alike and never crops, so the padding is a step of its own."""
        stride, padding, dilation, groups = tuple[Any, ...](self.options)
        sides = list(zip(padding[::2], padding[1::2], strict=True))
        pads = [pad for side in reversed(sides) for pad in side]
        options, name = (stride, 0, dilation, groups), f"conv{self.rank}d"
        second = second.to(first.dtype)
        with torch.autocast(first.device.type, enabled=False):
            if self.result == "y":
                result = getattr(functional, name)(functional.pad(first, pads), second, None, *options)
            elif self.result == "x":
                sizes = [size + sum(side) for size, side in zip(self.x_shape[2:], sides, strict=True)]
                padded = getattr(gradients, f"{name}_input")((*self.x_shape[:2], *sizes), second, first, *options)
                result = functional.pad(padded, [-pad for pad in pads])
            else:
                x, y = functional.pad(first, pads).to(self.dtype), second.to(self.dtype)
                result = getattr(gradients, f"{name}_weight")(x, self.w_shape, y, *options)
        return result


class MeanGradient(NamedTuple):
    """`mean_grad`, which is linear in its one operand."""

    mean: Mean
    shape: tuple[int, ...]  # which, unlike the mean's, may be empty

    def gradient(self, at: int, operands: Sequence[Tensor], grad: Tensor, *, in_pytorch: bool) -> Any:
        sums = grad.sum(self.mean.axes, dtype=torch.float32)
        return (sums / self.mean.count).reshape(operands[0].shape)

    def in_pytorch(self, dy: Tensor) -> Any:
        kept = [1 if axis in self.mean.axes else size for axis, size in enumerate(self.shape)]
        return dy.reshape(kept).expand(self.shape) / self.mean.count


def op_of(request: requests.Request, tf32: bool) -> Bilinear | MeanGradient:
    """Returns what a call computes before its bias, residual and activation."""
    problem, inputs, result, rank = request
    if isinstance(problem.shape, Mean):
        return MeanGradient(problem.shape, result.dims)
    first, second, *_ = inputs
    x_shape, w_shape = ((1, *inputs.get(name, result).dims)[-rank - 2 :] for name in "xw")
    options = ConvOptions.of(problem.conv.axes[-rank:], problem.conv.groups)
    return Bilinear((first, second), options, x_shape, w_shape, tf32, getattr(torch, result.dtype))


def bias_gradient(grad: Tensor, rank: int) -> Any:
    channels = grad.dim() - rank - 1
    return grad.sum([axis for axis in range(grad.dim()) if axis != channels], dtype=torch.float32)


def activated(sums: Tensor, activation: Activation) -> Any:
    """Applies the activation with PyTorch's own operator."""
    if activation == NO_ACTIVATION:
        return sums
    row = ACTIVATIONS[activation.function]
    return getattr(functional, row.torch_name)(sums, *activation.scalars, **row.torch_keywords)


def through_activation(grad: Tensor, activation: Activation, seen: Tensor) -> Any:
    """`seen` is what went into the activation. For a clamp, what came out will do."""
    if activation.function == CLAMP:  # as for PyTorch's ReLU, nothing passes at a bound
        return grad.masked_fill((seen <= activation.low) | (seen >= activation.high), 0)
    differentiable = torch.is_grad_enabled()
    with torch.enable_grad():
        sums = seen if seen.requires_grad else seen.detach().requires_grad_()
        return torch.autograd.grad(activated(sums, activation), sums, grad, create_graph=differentiable)[0]
