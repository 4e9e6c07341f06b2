"""A convolution in PyTorch's terms: the shapes of its input and weights, and a call's options."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.axis import Axis
from convtune.problem.shapes import Conv, check_range, joined

Numbers = int | Sequence[int]  # one for all axes, or one for each, outermost first
Padding = Numbers | str  # also a before and an after for each axis, or one of these:
NAMED_PADDINGS = ("same", "valid", "full")


class ConvOptions(NamedTuple):
    """As a caller gives them."""

    stride: Numbers = 1
    padding: Padding = 0
    dilation: Numbers = 1
    groups: int = 1

    @staticmethod
    def of(axes: Sequence[Axis], groups: int) -> "ConvOptions":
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
        """Of an NCHW input and KCRS weights."""
        (n, c, *sizes), (k, group_c, *taps), groups = input_dims, filter_dims, self.group_count
        axes = self.axes(sizes, taps)
        if group_c * groups != c:
            fits = group_c > 0 and c > 0 and c % group_c == 0
            hint = f"; did you mean groups={c // group_c}?" if fits else ""
            raise InputError(
                f"the input has {c} channels, but the filter expects {group_c * groups} "
                f"({group_c} per group, groups={groups}){hint}"
            )
        return Conv(n, c, k=k, groups=groups, axes=axes)

    def transposed(self, input_dims: Sequence[int], filter_dims: Sequence[int], output_padding: Numbers) -> Conv:
        """The forward convolution whose dgrad is this transposed one, with weights (in, out / groups, R, S)."""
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
        return Conv(n, group_c * groups, k=k, groups=groups, axes=axes)


def make_conv(
    input_dims: Sequence[int],
    filter_dims: Sequence[int],
    stride: Numbers,
    padding: Padding,
    dilation: Numbers,
    groups: int,
) -> Conv:
    return ConvOptions(stride, padding, dilation, groups).conv(input_dims, filter_dims)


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
