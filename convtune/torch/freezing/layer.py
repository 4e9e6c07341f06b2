"""A convolution with fixed weights and an epilogue."""

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cached_property

import torch
from torch.nn import functional

from convtune.problem import ConvOptions, Problem
from convtune.problem.epilogue import Activation, Epilogue
from convtune.runtime.requests import view_of
from convtune.runtime.weights import WeightCache
from convtune.torch.derivatives import activated
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.sites import as_operator, precision

running_layer: ContextVar["FusedLayer | None"] = ContextVar("running_layer", default=None)  # on PyTorch's operator


@dataclass(eq=False)
class FusedLayer:
    """activation(convolution(x, weight * scale) + bias + residual)"""

    name: str
    weight: torch.Tensor  # the model's own, so that the layer costs no memory until it runs
    dtype: torch.dtype
    options: ConvOptions  # with a padding before and after each axis
    output_padding: tuple[int, ...] | None = None  # only a transposed layer has one
    scale: torch.Tensor | None = None  # a number for each output channel
    bias: torch.Tensor | None = None
    has_residual: bool = False
    activation: Activation = field(default_factory=Activation)
    cache: WeightCache = field(default_factory=WeightCache)

    @property
    def rank(self) -> int:
        return self.weight.dim() - 2

    @property
    def is_transposed(self) -> bool:
        return self.output_padding is not None

    @property
    def has_epilogue(self) -> bool:
        return self.has_residual or self.activation != Activation()

    def problem(self, input_dims: Sequence[int]) -> Problem:
        if self.output_padding is None:
            conv, op = self.options.conv(input_dims, self.weight.shape), "fprop"
        else:
            conv, op = self.options.transposed(input_dims, self.weight.shape, self.output_padding), "dgrad"
        dtype = precision(str(self.dtype).removeprefix("torch."), self.weight.is_cuda)
        epilogue = Epilogue(self.has_residual, self.activation.function).text
        return Problem(conv, op, dtype, epilogue=epilogue, prepared=True)

    def spec(self, problem: Problem, tensor: str) -> TensorSpec:
        """The tensor is channels last, with its axes in PyTorch's order."""
        view = view_of(problem, tensor, self.rank)
        return TensorSpec(view.dims, view.strides, self.dtype, self.weight.device)

    def folded_weight(self) -> torch.Tensor:
        """Returns a new tensor, channels last, which is scaled and then rounded once."""
        weight = self.weight
        stored = torch.empty_like(weight.movedim(1, -1), dtype=self.dtype, memory_format=torch.contiguous_format)
        if (scale := self.scale) is not None:
            if self.is_transposed:  # (in, out / groups, ...)
                groups = self.options.group_count
                scale = scale.view(groups, -1).repeat_interleave(len(weight) // groups, 0)
            weight = weight.float() * scale.view(*scale.shape, *[1] * (weight.dim() - scale.dim()))
        return stored.movedim(-1, 1).copy_(weight)

    @cached_property
    def without_epilogue(self) -> "FusedLayer":
        return replace(self, has_residual=False, activation=Activation())

    def on_pytorch(self, weight: torch.Tensor, x: torch.Tensor, residual: torch.Tensor | None = None) -> torch.Tensor:
        """Runs the layer on PyTorch's operators, given its `folded_weight`."""
        uneven, options = as_operator(self.options, self.output_padding)
        x, token = functional.pad(x, uneven) if any(uneven) else x, running_layer.set(self)
        try:
            y = torch.convolution(x, weight, self.bias, *options)
        finally:
            running_layer.reset(token)
        return self.finish(y, residual)

    def finish(self, y: torch.Tensor, residual: torch.Tensor | None = None) -> torch.Tensor:
        """Applies the epilogue with PyTorch's operators, which may overwrite y."""
        return activated(y if residual is None else y.add_(residual), self.activation)
