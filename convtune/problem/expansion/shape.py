"""The shape of a pointwise layer that is fused with a depthwise one, and its text."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from convtune.errors import InputError, unknown
from convtune.problem.conv.axis import Axis
from convtune.problem.conv.shape import Conv, canonical_text
from convtune.problem.epilogue import Activation
from convtune.problem.operator import Dims, Op, check_range, parse_numbers

# The activation between the two layers takes no arguments. A key numbers it by its place here.
ACTIVATIONS = "none", "relu", "relu6", "hardswish", "silu", "gelu", "gelu_tanh", "sigmoid"
_NAMES = {Activation.of(None if name == "none" else name): name for name in ACTIVATIONS}


@dataclass(frozen=True)
class Expansion(Conv):
    """The fields of Conv are the depthwise layer's. Its input is not stored, but is made as it is needed:

        between(pointwise(x) + a bias),  where x has `narrow` channels.

    Each row of w has all that one channel needs: its pointwise weights, that bias, and its depthwise taps.
    """

    name = "expansion"
    ops = MappingProxyType({"expand_depthwise": Op(("x", "w"), "y", ("epilogue", "prepared"))})
    dtypes = ("float32",)

    narrow: int = 1
    between: str = "none"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range(1, expand_from=self.narrow)
        if not self.c == self.k == self.groups or len(self.axes) > 2:
            raise InputError("expand_from is for a depthwise convolution of one or two axes")
        if self.between not in ACTIVATIONS:
            raise unknown("activation between the layers", self.between, ACTIVATIONS)

    @classmethod
    def before(cls, depthwise: Conv, narrow: int, between: str | Activation) -> Expansion:
        if isinstance(between, Activation):
            if between not in _NAMES:
                raise InputError("the activation between them takes numbers of its own")
            between = _NAMES[between]
        return cls(depthwise.n, depthwise.c, depthwise.k, depthwise.axes, depthwise.groups, narrow, between)

    @property
    def pointwise(self) -> Conv:
        return Conv(self.n, self.narrow, self.k, tuple(Axis(axis.size, 1) for axis in self.axes))

    @property
    def depthwise(self) -> Conv:
        return Conv(self.n, self.c, self.k, self.axes, self.groups)

    @property
    def activation(self) -> Activation:
        return next(activation for activation, name in _NAMES.items() if name == self.between)

    @cached_property
    def tensors(self) -> dict[str, Dims]:
        tensors = self.depthwise.tensors
        return tensors | {"x": (*tensors["x"][:-1], self.narrow), "w": (self.k, 1, 1, self.narrow + 1 + self.taps)}

    @property
    def flops(self) -> int:
        return super().flops + 2 * math.prod(self.tensors["x"]) * self.k

    def at_any_size(self) -> Expansion:
        return self.before(super().at_any_size(), self.narrow, self.between)

    def depth(self, op: str) -> int:
        return self.narrow + self.taps

    @property
    def inexact_terms(self) -> int:
        return self.taps if self.activation.function != Activation().function else 0

    def sparse_operand(self, op: str) -> None:  # type: ignore[override]
        """Float32 holds the sums of small integers exactly, with no help."""

    def likeness(self) -> tuple[Hashable, Dims]:
        kind, sizes = self.depthwise.likeness()
        return kind, (*sizes[:-1], self.narrow)

    def __str__(self) -> str:
        between = "" if self.between == "none" else f":between={self.between}"
        return f"{canonical_text(self.n, self.c, self.k, self.axes, self.groups)}:expand_from={self.narrow}{between}"

    @classmethod
    def parse(cls, fields: Sequence[str]) -> Expansion | None:
        """Reads a depthwise layer's text with `:expand_from=CHANNELS[:between=ACTIVATION]`."""
        own = dict(field.split("=", 1) for field in fields if field.startswith(("expand_from=", "between=")))
        depthwise = own and Conv.parse([field for field in fields if field.partition("=")[0] not in own])
        if not depthwise or "expand_from" not in own:
            return None
        (narrow,) = parse_numbers("expand_from", own["expand_from"], counts=(1,))
        return cls.before(depthwise, narrow, own.get("between", "none"))

    def key(self) -> tuple[Dims, ...]:
        return *self.depthwise.key(), (self.narrow, ACTIVATIONS.index(self.between))

    @classmethod
    def from_key(cls, key: Sequence[Dims]) -> Expansion:
        if not key or len(key[-1]) != 2 or key[-1][1] not in range(len(ACTIVATIONS)):
            raise InputError("an expansion's key ends with its channels and the number of its activation")
        return cls.before(Conv.from_key(key[:-1]), key[-1][0], ACTIVATIONS[key[-1][1]])
