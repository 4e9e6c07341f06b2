"""The shape of a convolution, and the ways to state one: as text, as a key, and in PyTorch's terms."""

from __future__ import annotations

import math
import operator
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.conv.axis import UNIT_AXIS, Axis
from convtune.problem.operator import MAX_EXTENT, Dims, Op, Shape, SparseOperand, check_range, joined, parse_numbers
from convtune.util.expressions import Condition, Formulas, Size, is_known, maximum, variable

# Planning a kernel takes time and memory for each tap, and for each of the phases that a stride gives dgrad.
MAX_TAPS = 2**20
MAX_STRIDE = 2**16

Numbers = int | Sequence[int]  # one for all axes, or one for each, outermost first
Padding = Numbers | str  # also a before and an after for each axis, or one of these:
NAMED_PADDINGS = ("same", "valid", "full")
KEY_PARTS = ("input", "filter", "pads", "stride", "dilation")

# Messages name an axis and the side of its first element so. The innermost axis comes first.
_AXIS_NAMES = (("width", "left"), ("height", "top"), ("depth", "front"))


@dataclass(frozen=True)
class Conv(Shape):
    """A forward convolution. `c` and `k` count the channels of all groups together."""

    name = "conv"
    ops = MappingProxyType(
        {
            "fprop": Op(("x", "w"), "y", ("layout", "epilogue", "prepared")),
            "dgrad": Op(("y", "w"), "x", ("layout", "epilogue", "prepared")),  # also the transposed convolution
            "wgrad": Op(("y", "x"), "w", ("layout", "out_dtype")),
        }
    )

    n: int
    c: int
    k: int
    axes: tuple[Axis, ...]  # outermost first: H and W, or D, H and W. A 1-D convolution has a height of 1.
    groups: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "axes", (UNIT_AXIS, *self.axes) if len(self.axes) == 1 else tuple(self.axes))
        check_range(1, batch=self.n, channels=self.c, filters=self.k, groups=self.groups)
        for name, count in (("input channels", self.c), ("filters", self.k)):
            if count % self.groups:
                raise InputError(f"{count} {name} do not divide into {self.groups} groups")
        for axis, (name, side) in zip(self.axes, _AXIS_NAMES[: len(self.axes)][::-1], strict=True):
            check_range(1, **{name: axis.size, f"filter_{name}": axis.taps}, stride=axis.stride, dilation=axis.dilation)
            check_range(0, **{f"{side}_pad": axis.before})
            padded = axis.size + axis.before + axis.after
            if is_known(padded) and padded < axis.span:
                raise InputError(
                    f"the filter spans {axis.span} but the padded input's {name} is {padded}, "
                    "so there is no output; add padding or use a smaller filter"
                )
            check_range(1, **{f"padded_{name}": maximum(padded, axis.size + axis.before)})
            if axis.stride > MAX_STRIDE:
                raise InputError(f"the stride is {axis.stride:,}; the limit is 2^16")
        if self.taps > MAX_TAPS:
            raise InputError(f"the filter has {self.taps:,} taps; the limit is 2^20")
        check_range(1, filter_size=self.taps * max(self.c, self.k) // self.groups)
        self.check_elements()

    @property
    def rank(self) -> int:
        """The number of spatial axes in a user's call, which is 1 where the height plays no part."""
        return 1 if self.axes[:-1] == (UNIT_AXIS,) else len(self.axes)

    @property
    def planes(self) -> Axis:
        """The depth axis, which is a unit axis in 2-D because kernels always have three."""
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
        """The number of output pixels in the whole batch."""
        return self.n * math.prod(axis.out for axis in self.axes)

    @property
    def flops(self) -> int:
        return 2 * self.pixels * self.k * self.group_c * self.taps

    @cached_property
    def tensors(self) -> dict[str, tuple[int, ...]]:
        return {
            "x": (self.n, *(axis.size for axis in self.axes), self.c),
            "w": (self.k, *(axis.taps for axis in self.axes), self.group_c),
            "y": (self.n, *(axis.out for axis in self.axes), self.k),
        }

    def with_batch(self, n: int) -> Conv:
        return replace(self, n=n)

    def resized(self, n: int, pixels: int) -> Conv:
        """Returns this layer on n square images of about so many output pixels, with any padding made `same`."""
        first = len(self.axes) - self.rank
        side, axes = round(pixels ** (1 / self.rank)), list(self.axes)
        for index, axis in enumerate(self.axes[first:], first):
            before = (axis.span - 1) // 2
            axes[index] = axis._replace(size=side * axis.stride, before=before, after=axis.span - 1 - before)
        return replace(self, n=n, axes=tuple(axes))

    def at_any_size(self) -> Conv:
        """Two things stay known, since kernels are faster for them: that an axis of one tap has no padding, and that a
        filter along a signal has no height."""
        is_signal = self.rank == 1 and self.s > 1
        filters = tuple(
            (axis.taps, axis.stride, axis.dilation, (axis.taps, axis.before, axis.after) != (1, 0, 0))
            for axis in (self.axes[-1:] if is_signal else self.axes)
        )
        return _layer(self.c, self.k, self.groups, filters)

    def at(self, values: Mapping[str, Size]) -> Conv:
        n, *numbers = self._formulas(values)
        axes = (
            Axis(size, axis.taps, before, after, axis.stride, axis.dilation)
            for axis, size, before, after in zip(self.axes, numbers[::3], numbers[1::3], numbers[2::3], strict=True)
        )
        return replace(self, n=n, axes=tuple(axes))

    @cached_property
    def _formulas(self) -> Formulas:
        return Formulas(self.sizes.values())

    @cached_property
    def sizes(self) -> dict[str, Size]:
        sizes = {"batch": self.n}
        for axis, name in zip(self.axes, self._axis_names, strict=True):
            sizes |= {name: axis.size, f"{name}_before": axis.before, f"{name}_after": axis.after}
        return sizes

    def conditions(self) -> list[Condition]:
        conditions = [Condition((self.n >= 1) & (self.n <= MAX_EXTENT), "the batch must be between 1 and 2^30")]
        for axis, name in zip(self.axes, self._axis_names, strict=True):
            reach = axis.size + axis.before + maximum(axis.after, 0)
            conditions += [
                Condition((axis.size >= 1) & (reach <= MAX_EXTENT), f"the padded {name} must be between 1 and 2^30"),
                Condition(axis.before >= 0, f"the padding before the {name} must not be negative"),
                Condition(axis.out >= 1, f"the padded {name} is less than the {axis.span} that the filter spans"),
            ]
        return conditions + super().conditions()

    @property
    def _axis_names(self) -> list[str]:
        return [name for name, _ in reversed(_AXIS_NAMES[: len(self.axes)])]

    def depth(self, op: str) -> int:
        return self.pixels if op == "wgrad" else self.taps * (self.group_c if op == "fprop" else self.group_k)

    def share_read(self, tensor: str) -> float:
        """A stride wider than the filter leaves part of x unread."""
        return math.prod(min(1.0, axis.out * axis.taps / axis.size) for axis in self.axes) if tensor == "x" else 1

    def sparse_operand(self, op: str) -> SparseOperand:
        return {
            "fprop": SparseOperand("w", self.depth(op), self.group_k, by_channel=False),
            "dgrad": SparseOperand("w", self.group_c, self.group_c, by_channel=True),
            "wgrad": SparseOperand("y", self.k, self.group_k, by_channel=True),
        }[op]

    def likeness(self) -> tuple[Hashable, Dims]:
        kind = self.tensors["w"][1:-1], self.stride, self.group_c == 1, self.groups == 1
        return kind, (self.n, math.prod(self.tensors["x"][1:-1]), self.c, self.k)

    def __str__(self) -> str:
        return canonical_text(self.n, self.c, self.k, self.axes, self.groups)

    @classmethod
    def parse(cls, fields: Sequence[str]) -> Conv | None:
        """Reads `NxCxHxW:KxCxRxS[:pad=..][:stride=..][:dilation=..][:groups=..]`, with one to three spatial axes."""
        if len(fields) < 2:
            return None
        options = _options(fields[2:])
        input_dims = parse_numbers("the input (NxCxHxW)", fields[0], "x", (3, 4, 5))
        filter_dims = parse_numbers("the filter (KxCxRxS)", fields[1], "x", (3, 4, 5))
        if len(input_dims) != len(filter_dims):
            count, others = len(filter_dims), len(input_dims)
            raise InputError(f"with a {count - 2}-D filter, the input takes {count} numbers, not {others}")
        rank, pad = len(input_dims) - 2, options.get("pad", "0")
        (groups,) = parse_numbers("groups", options.get("groups", "1"), counts=(1,))
        stride = parse_numbers("stride", options.get("stride", "1"), counts=(1, rank))
        dilation = parse_numbers("dilation", options.get("dilation", "1"), counts=(1, rank))
        padding = pad if pad in NAMED_PADDINGS else parse_numbers("pad", pad, counts=(1, rank, 2 * rank))
        return ConvOptions(stride, padding, dilation, groups).conv(input_dims, filter_dims)

    def key(self) -> tuple[Dims, ...]:
        """Returns the key of MindSpore AKG, whose parts are `KEY_PARTS`."""
        sizes = ((outer, channels, *spatial) for outer, *spatial, channels in (self.tensors["x"], self.tensors["w"]))
        return (*sizes, self.pad, self.stride, self.dilation)

    @classmethod
    def from_key(cls, key: Sequence[Dims]) -> Conv:
        """The input gives the rank. The filter's channels are per group, and so give the groups."""
        if len(key) != len(KEY_PARTS):
            raise InputError(f"a convolution's key is five tuples, not {len(key)}")
        input_dims, filter_dims, pads, stride, dilation = key
        if (rank := len(input_dims) - 2) not in (1, 2, 3):
            raise InputError(f"expected 3, 4 or 5 numbers for the input, not {len(input_dims)}")
        for name, numbers, count in zip(KEY_PARTS, key, (rank + 2, rank + 2, 2 * rank, rank, rank), strict=True):
            if len(numbers) != count:
                raise InputError(f"expected {count} numbers for the {name}, not {len(numbers)}")
        groups, rest = divmod(input_dims[1], max(filter_dims[1], 1))
        return ConvOptions(stride, pads, dilation, 1 if rest else groups).conv(input_dims, filter_dims)


@lru_cache(maxsize=4096)  # A call at a new size asks for its layer several times, and formulas are slow to build.
def _layer(c: int, k: int, groups: int, filters: tuple[tuple[int, int, int, bool], ...]) -> Conv:
    """`filters` has each axis's taps, stride and dilation, and whether it may be padded."""
    axes = []
    for (taps, stride, dilation, is_padded), (name, _) in zip(reversed(filters), _AXIS_NAMES, strict=False):
        before, after = (variable(f"{name}_{side}") if is_padded else 0 for side in ("before", "after"))
        axes.append(Axis(variable(name), taps, before, after, stride, dilation))
    return Conv(variable("batch"), c, k, tuple(reversed(axes)), groups)


class ConvOptions(NamedTuple):
    """A convolution's options in PyTorch's terms, as a caller gives them."""

    stride: Numbers = 1
    padding: Padding = 0
    dilation: Numbers = 1
    groups: int = 1

    @staticmethod
    def of(axes: Sequence[Axis], groups: int) -> ConvOptions:
        padding = tuple(side for axis in axes for side in (axis.before, axis.after))
        return ConvOptions(tuple(axis.stride for axis in axes), padding, tuple(axis.dilation for axis in axes), groups)

    def axes(self, sizes: Sequence[int], taps: Sequence[int]) -> list[Axis]:
        rank, padding = len(sizes), 0 if isinstance(self.padding, str) else self.padding
        strides, dilations = per_axis("stride", self.stride, rank), per_axis("dilation", self.dilation, rank)
        check_range(1, stride=min(strides))
        pads = whole_numbers("padding", padding, (1, rank, 2 * rank))
        if len(pads) == 2 * rank:
            befores, afters = pads[::2], pads[1::2]
        else:
            befores = afters = per_axis("padding", pads, rank)
        axes = list(map(Axis, sizes, taps, befores, afters, strides, dilations))
        if self.padding == "same":
            return [axis.padded_same() for axis in axes]
        if self.padding == "full":
            return [axis._replace(before=axis.span - 1, after=axis.span - 1) for axis in axes]
        if isinstance(self.padding, str) and self.padding != "valid":
            raise unknown("padding", self.padding, NAMED_PADDINGS)
        return axes

    @property
    def group_count(self) -> int:
        (groups,) = whole_numbers("groups", self.groups, (1,))
        check_range(1, groups=groups)
        return groups

    def conv(self, input_dims: Sequence[int], filter_dims: Sequence[int]) -> Conv:
        """Returns the convolution of an NCHW input with KCRS weights."""
        (n, c, *sizes), (k, group_c, *taps), groups = input_dims, filter_dims, self.group_count
        axes = self.axes(sizes, taps)
        if group_c * groups != c:
            fits = group_c > 0 and c > 0 and c % group_c == 0
            hint = f"; did you mean groups={c // group_c}?" if fits else ""
            raise InputError(
                f"the input has {c} channels, but the filter expects {group_c * groups} "
                f"({group_c} per group, groups={groups}){hint}"
            )
        return Conv(n, c, k, tuple(axes), groups)

    def transposed(self, input_dims: Sequence[int], filter_dims: Sequence[int], output_padding: Numbers) -> Conv:
        """Returns the convolution whose dgrad is this transposed one. The weights are (in, out / groups, R, S)."""
        (n, k, *sizes), (filters, group_c, *taps), groups = input_dims, filter_dims, self.group_count
        if k != filters:
            raise InputError(f"x has {k} channels, but w's first axis has {filters}; w is (in, out / groups, R, S)")
        if isinstance(self.padding, str) and self.padding != "valid":
            raise InputError(f"a transposed convolution's padding is numbers, not {excerpt(self.padding)}")
        if min(input_dims) < 1:
            raise InputError(f"the input's dimensions must be 1 or more, not {tuple(input_dims)}")
        axes = []
        for axis, extra in zip(
            self.axes(sizes, taps), per_axis("output_padding", output_padding, len(sizes)), strict=True
        ):
            if not 0 <= extra < max(axis.stride, axis.dilation):
                raise InputError(f"output_padding {extra} must be 0 or more, and below the stride or dilation")
            axes.append(axis.transposed(extra))
            if axes[-1].size < 1:
                raise InputError(f"the output would have a side of {axes[-1].size}; use less padding or a larger input")
        return Conv(n, group_c * groups, k, tuple(axes), groups)


def per_axis(name: str, value: Any, rank: int) -> tuple[int, ...]:
    numbers = whole_numbers(name, value, (1, rank))
    return numbers * (rank // len(numbers))


def whole_numbers(name: str, value: Any, counts: Sequence[int] = ()) -> tuple[int, ...]:
    try:
        numbers = tuple(map(operator.index, value if isinstance(value, Iterable) else [value]))
    except TypeError:
        raise TypeError(f"{name} must be a whole number or several, not {excerpt(value)}") from None
    if counts and len(numbers) not in counts:
        raise InputError(f"{name} takes {joined(sorted(set(counts)), ' or ')} numbers, not {excerpt(value)}")
    return numbers


def _options(fields: Sequence[str]) -> dict[str, str]:
    known = ("pad", "stride", "dilation", "groups")
    options: dict[str, str] = {}
    for field in fields:
        name, _, value = field.partition("=")
        if name not in known:
            raise unknown("option", name, known)
        if name in options:
            raise InputError(f"{name} is given twice")
        options[name] = value
    return options


def canonical_text(n: int, c: int, k: int, axes: Sequence[Axis], groups: int) -> str:
    """Writes a convolution without its defaults, and with the shortest form of each option."""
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


def _shortest(numbers: Sequence[int]) -> str:
    return str(numbers[0]) if len(set(numbers)) == 1 else joined(numbers)
