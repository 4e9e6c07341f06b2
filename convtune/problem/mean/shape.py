"""The shape of a mean, and its text."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self

from convtune.errors import InputError
from convtune.problem.operator import Dims, Op, Shape, check_range, joined, parse_numbers


@dataclass(frozen=True)
class Mean(Shape):
    """A mean of a C-contiguous tensor over some of its axes."""

    name = "mean"
    ops = MappingProxyType({"mean_grad": Op(("y",), "x")})

    dims: tuple[int, ...]
    axes: tuple[int, ...]

    def __post_init__(self) -> None:
        for size in self.dims:
            check_range(1, size=size)
        rank = len(self.dims)
        if not self.axes or not all(-rank <= axis < rank for axis in self.axes):
            raise InputError(f"mean axes must lie between {-rank} and {rank - 1}, not {self.axes}")
        axes = tuple(sorted({axis % rank for axis in self.axes}))
        if len(axes) < len(self.axes):
            raise InputError(f"mean axes {self.axes} name an axis twice")
        object.__setattr__(self, "axes", axes)
        self.check_elements()

    @property
    def count(self) -> int:
        """The number of elements that each mean is taken over."""
        return math.prod(self.dims[axis] for axis in self.axes)

    @property
    def flops(self) -> int:
        return math.prod(self.tensors["y"])

    @cached_property
    def tensors(self) -> dict[str, tuple[int, ...]]:
        kept = tuple(1 if axis in self.axes else size for axis, size in enumerate(self.dims))
        return {"x": self.dims, "y": kept}

    def with_batch(self, n: int) -> Self:
        return replace(self, dims=(n, *self.dims[1:]))

    def __str__(self) -> str:
        return f"{joined(self.dims, 'x')}:mean={joined(self.axes)}"

    @classmethod
    def parse(cls, fields: Sequence[str]) -> Self | None:
        """Reads `DIMS:mean=AXES`."""
        if len(fields) != 2 or not fields[1].startswith("mean="):
            return None
        return cls(parse_numbers("the input", fields[0], "x"), parse_numbers("mean", fields[1].removeprefix("mean=")))

    def key(self) -> tuple[Dims, ...]:
        return self.dims, self.axes

    @classmethod
    def from_key(cls, key: Sequence[Dims]) -> Self:
        if len(key) != 2:
            raise InputError(f"a mean's key is two tuples, not {len(key)}")
        return cls(*key)

    def likeness(self) -> tuple[Hashable, Dims]:
        return (len(self.dims), self.axes), self.dims
