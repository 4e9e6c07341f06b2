"""The host's side of include/sizes.cuh: a size as a kernel's constant, and as fields of its last parameter."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from convtune.kernels.family import Rule
from convtune.kernels.plan import Launch, Sizes
from convtune.problem import Axis, Problem
from convtune.util.expressions import Size, is_known, whole
from convtune.util.integers import ceil_div

GIVEN = "kGiven"
OFFSETS_32 = 2**31  # the elements that 32-bit offsets reach


def constant(size: Size) -> int | str:
    return int(size) if is_known(size) else GIVEN


def known_factor(*sizes: Size) -> int:
    """Returns a number that divides the product of these sizes, whatever the run-time ones are."""
    return math.prod(size for size in sizes if is_known(size))


def where(condition: Sizes, if_true: Sizes, if_false: Sizes) -> Sizes:
    """NumPy's `where`, which also takes Expressions."""
    if is_known(condition, if_true, if_false):
        chosen: Sizes = np.where(condition, if_true, if_false)
        return chosen[()]  # a number, if they are no arrays
    if is_known(condition):
        return if_true if condition else if_false
    return if_false + condition * (if_true - if_false)


def divisor_fields(divisor: Size) -> tuple[Size, Size, Size]:
    """Returns the fields of a `Divisor`. For n below 2^31, n // divisor is n * multiplier >> shift.

    With p the least power of two from the divisor up, the multiplier is 2^31 p / divisor, rounded up, which fits in 32
    bits. It is too large by less than p / divisor, so a quotient is too large by less than 1 / divisor.
    """
    power, exponent = 1, 0
    for step in (16, 8, 4, 2, 1):  # a binary search, since an Expression has no logarithm
        fits = whole(power * 2**step <= 2 * divisor - 1)
        power, exponent = power * (1 + fits * (2**step - 1)), exponent + fits * step
    return divisor, ceil_div(power * 2**31, divisor), 31 + exponent


def axis_fields(axis: Axis) -> tuple[Size, Size, Size]:
    """Returns the fields of an `Axis` in convolution.cuh."""
    return axis.size, axis.out, axis.before


def with_given(launch: Launch, fields: Sequence[Size]) -> Launch:
    """Returns the launch of the run-time form. Its last parameter has these fields, and then the last argument."""
    *others, last = launch.arguments
    return replace(launch, arguments=(*others, *map(whole, fields), last), struct_length=len(fields) + 1)


def offset_rules(problem: Problem, *other_counts: Size) -> Iterator[Rule]:
    """The exact form has 64-bit offsets where it needs them, and the run-time form never has."""
    if not problem.shape.is_exact:
        for elements in (*map(problem.elements, problem.tensors), *other_counts):
            yield elements < OFFSETS_32, lambda: "the run-time form takes only tensors of fewer than 2^31 elements"
