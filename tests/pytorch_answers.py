"""A problem's answer by PyTorch, in float64. Arrays have their channels last, as the reference's do."""

import numpy as np
import torch
from torch.nn import functional

FUNCTIONS = {
    "clamp": lambda y, activation: y.clamp(activation.low, activation.high),
    "leaky_relu": lambda y, activation: functional.leaky_relu(y, activation.slope),
    "gelu_tanh": lambda y, _: functional.gelu(y, approximate="tanh"),
    "gelu": lambda y, _: functional.gelu(y),
    "silu": lambda y, _: functional.silu(y),
    "hardswish": lambda y, _: functional.hardswish(y),
    "sigmoid": lambda y, _: torch.sigmoid(y),
}


def convolved(conv, x, w):
    padded = functional.pad(x, [side for axis in reversed(conv.axes) for side in (axis.before, axis.after)])
    convolve = functional.conv3d if len(conv.axes) == 3 else functional.conv2d
    return convolve(padded, w, None, conv.stride, 0, conv.dilation, conv.groups)


def finished(problem, arrays, activation):
    conv = problem.conv
    given = {name: np.zeros(dims) for name, dims in conv.tensors.items()} | arrays
    x, w, dy = (torch.tensor(given[name].astype(float)).movedim(-1, 1).requires_grad_() for name in "xwy")
    if problem.op == "expand_depthwise":
        pointwise, bias, taps = w.split([conv.narrow, 1, conv.taps], 1)
        expanded = FUNCTIONS[conv.activation.function](functional.conv2d(x, pointwise, bias.flatten()), conv.activation)
        y = convolved(conv, expanded, taps.reshape(conv.k, 1, conv.r, conv.s))
    else:
        y = convolved(conv, x, w)
    y.backward(dy)
    result = {"y": y, "x": x.grad, "w": w.grad}[problem.output].detach().movedim(1, -1)
    for name in arrays.keys() & {"bias", "residual"}:
        result = result + torch.tensor(arrays[name].astype(float))
    return FUNCTIONS[activation.function](result, activation).numpy()
