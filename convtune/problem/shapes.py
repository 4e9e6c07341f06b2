"""The shapes of a convolution and of a mean, within the limits that kernels can index."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from convtune.errors import InputError
from convtune.problem.axis import UNIT_AXIS, Axis

# Kernels keep coordinates along one axis in 32-bit integers, with room to add two of them.
MAX_EXTENT = 2**30
MAX_ELEMENTS = 2**40
# Planning a kernel takes time and memory for each tap, and for each of the phases that a stride gives dgrad.
MAX_TAPS = 2**20
MAX_STRIDE = 2**16

# For messages, innermost first: an axis, and the side of its first element.
_AXIS_NAMES = (("width", "left"), ("height", "top"), ("depth", "front"))


@dataclass(frozen=True, init=False)
class Conv:
    """A forward convolution. `c` and `k` count the channels of all groups together."""

    n: int
    c: int
    k: int
    axes: tuple[Axis, ...]  # outermost first: H and W, or D, H and W. A 1-D convolution has a height of 1.
    groups: int

    def __init__(
        self,
        n: int,
        c: int,
        h: int | None = None,
        w: int | None = None,
        k: int = 0,
        r: int | None = None,
        s: int | None = None,
        pad: Sequence[int] | None = None,
        stride: Sequence[int] | None = None,
        dilation: Sequence[int] | None = None,
        groups: int = 1,
        *,
        axes: Sequence[Axis] = (Axis(0, 0), Axis(0, 0)),
    ) -> None:
        """From `axes`, or in cuDNN's letters, where `pad` is top, bottom, left, right. Those replace the axes' own."""
        before, after = (pad[::2], pad[1::2]) if pad else ((), ())
        lettered = zip(Axis._fields, ((h, w), (r, s), before, after, stride or (), dilation or ()), strict=True)
        own = [UNIT_AXIS, *axes] if len(axes) == 1 else list(axes)
        for name, values in lettered:
            for at, value in enumerate(values, -len(values)):
                if value is not None:
                    own[at] = own[at]._replace(**{name: value})
        self.__dict__.update(n=n, c=c, k=k, axes=tuple(own), groups=groups)
        self._check()

    def _check(self) -> None:
        check_range(1, batch=self.n, channels=self.c, filters=self.k, groups=self.groups)
        for name, count in (("input channels", self.c), ("filters", self.k)):
            if count % self.groups:
                raise InputError(f"{count} {name} do not divide into {self.groups} groups")
        for axis, (name, side) in zip(self.axes, _AXIS_NAMES[: len(self.axes)][::-1], strict=True):
            check_range(1, **{name: axis.size, f"filter_{name}": axis.taps}, stride=axis.stride, dilation=axis.dilation)
            check_range(0, **{f"{side}_pad": axis.before})
            padded = axis.size + axis.before + axis.after
            if padded < axis.span:
                raise InputError(
                    f"the filter spans {axis.span} but the padded input's {name} is {padded}, "
                    "so there is no output; add padding or use a smaller filter"
                )
            check_range(1, **{f"padded_{name}": max(padded, axis.size + axis.before)})
            if axis.stride > MAX_STRIDE:
                raise InputError(f"the stride is {axis.stride:,}; the limit is 2^16")
        if self.taps > MAX_TAPS:
            raise InputError(f"the filter has {self.taps:,} taps; the limit is 2^20")
        check_range(1, filter_size=self.taps * max(self.c, self.k) // self.groups)
        _check_elements(self)

    @classmethod
    def from_axes(cls, n: int, c: int, k: int, rows: Axis, cols: Axis, groups: int = 1) -> Conv:
        return cls(n, c, k=k, groups=groups, axes=(rows, cols))

    @property
    def rank(self) -> int:
        """Of the function that a user would call for it: 1 where the height plays no part."""
        return 1 if self.axes[:-1] == (UNIT_AXIS,) else len(self.axes)

    @property
    def planes(self) -> Axis:
        """The depth axis, which kernels also have in 2-D."""
        return self.axes[0] if len(self.axes) == 3 else UNIT_AXIS

    @property
    def rows(self) -> Axis:
        return self.axes[-2]

    @property
    def cols(self) -> Axis:
        return self.axes[-1]

    @property
    def three_axes(self) -> tuple[Axis, Axis, Axis]:
        return self.planes, self.rows, self.cols

    @property
    def is_1d(self) -> bool:
        return self.planes == self.rows == UNIT_AXIS

    @property
    def h(self) -> int:
        return self.rows.size

    @property
    def w(self) -> int:
        return self.cols.size

    @property
    def r(self) -> int:
        return self.rows.taps

    @property
    def s(self) -> int:
        return self.cols.taps

    @property
    def p(self) -> int:
        return self.rows.out

    @property
    def q(self) -> int:
        return self.cols.out

    @property
    def pad(self) -> tuple[int, ...]:
        return tuple(side for axis in self.axes for side in (axis.before, axis.after))

    @property
    def stride(self) -> tuple[int, ...]:
        return tuple(axis.stride for axis in self.axes)

    @property
    def dilation(self) -> tuple[int, ...]:
        return tuple(axis.dilation for axis in self.axes)

    @property
    def group_c(self) -> int:
        return self.c // self.groups

    @property
    def group_k(self) -> int:
        return self.k // self.groups

    @cached_property
    def taps(self) -> int:
        return math.prod(axis.taps for axis in self.axes)

    @cached_property
    def pixels(self) -> int:
        """Of the output, over the whole batch."""
        return self.n * math.prod(axis.out for axis in self.axes)

    @property
    def flops(self) -> int:
        return 2 * self.pixels * self.k * self.group_c * self.taps

    @cached_property
    def tensors(self) -> dict[str, tuple[int, ...]]:
        """Each tensor's dimensions, channels last. `Problem.stored_dims` has them in a problem's layout."""
        return {
            "x": (self.n, *(axis.size for axis in self.axes), self.c),
            "w": (self.k, *(axis.taps for axis in self.axes), self.group_c),
            "y": (self.n, *(axis.out for axis in self.axes), self.k),
        }

    def with_batch(self, n: int) -> Conv:
        return replace(self, n=n)

    def __str__(self) -> str:
        return canonical_text(self.n, self.c, self.k, self.axes, self.groups)


@dataclass(frozen=True)
class Mean:
    """A mean of a C-contiguous tensor over some of its axes."""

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
        _check_elements(self)

    @property
    def n(self) -> int:
        return self.dims[0]

    @property
    def count(self) -> int:
        """How many elements each mean is taken over."""
        return math.prod(self.dims[axis] for axis in self.axes)

    @property
    def flops(self) -> int:
        return math.prod(self.tensors["y"])

    @cached_property
    def tensors(self) -> dict[str, tuple[int, ...]]:
        kept = tuple(1 if axis in self.axes else size for axis, size in enumerate(self.dims))
        return {"x": self.dims, "y": kept}

    def with_batch(self, n: int) -> Mean:
        return replace(self, dims=(n, *self.dims[1:]))

    def __str__(self) -> str:
        return f"{joined(self.dims, 'x')}:mean={joined(self.axes)}"


Shape = Conv | Mean


def canonical_text(n: int, c: int, k: int, axes: Sequence[Axis], groups: int) -> str:
    """No defaults, and the shortest form of each option."""
    sizes, taps, befores, afters, strides, dilations = zip(*axes, strict=True)
    both_sides = [side for sides in zip(befores, afters, strict=True) for side in sides]
    options = (
        ("pad", _shortest(befores) if befores == afters else joined(both_sides), "0"),
        ("stride", _shortest(strides), "1"),
        ("dilation", _shortest(dilations), "1"),
        ("groups", str(groups), "1"),
    )
    tensors = f"{joined((n, c, *sizes), 'x')}:{joined((k, c // groups, *taps), 'x')}"
    return tensors + "".join(f":{name}={value}" for name, value, default in options if value != default)


def conv_text(n: int, c: int, k: int, rows: Axis, cols: Axis, groups: int) -> str:
    return canonical_text(n, c, k, (rows, cols), groups)


def joined(numbers: Sequence[int], separator: str = ",") -> str:
    return separator.join(map(str, numbers))


def check_range(least: int, **values: int) -> None:
    for name, value in values.items():
        if not least <= value <= MAX_EXTENT:
            raise InputError(f"{name.replace('_', ' ')} must be between {least} and 2^30, not {value}")


def _check_elements(shape: Shape) -> None:
    for name, dims in shape.tensors.items():
        if math.prod(dims) > MAX_ELEMENTS:
            raise InputError(f"tensor {name} would have {math.prod(dims):,} elements; the limit is 2^40")


def _shortest(numbers: Sequence[int]) -> str:
    return str(numbers[0]) if len(set(numbers)) == 1 else joined(numbers)
