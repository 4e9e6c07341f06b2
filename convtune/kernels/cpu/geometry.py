"""A convolution as the C kernels see it: an input that the filter slides over, and an output."""

from collections.abc import Collection
from typing import NamedTuple

from convtune.kernels.source import Constants
from convtune.problem import Axis, Conv, Problem


class KernelAxis(NamedTuple):
    """`Axis` in geometry_constants.h, which says what each field means."""

    input_size: int
    output_size: int
    filter_size: int
    pad: int
    per_pixel: int
    per_tap: int
    output_step: int = 1
    tap_step: int = 1

    @classmethod
    def of(cls, axis: Axis, is_dgrad: bool) -> "KernelAxis":
        if not is_dgrad:
            return cls(axis.size, axis.out, axis.taps, axis.before, axis.stride, axis.dilation)
        pad = axis.span - 1 - axis.before
        return cls(axis.out, axis.size, axis.taps, pad, 1, axis.dy_per_tap, axis.stride, axis.tap_step)


def group_channels(problem: Problem) -> tuple[int, int]:
    """Of the input and of the output."""
    conv = problem.conv
    return (conv.group_k, conv.group_c) if problem.op == "dgrad" else (conv.group_c, conv.group_k)


def is_pointwise(conv: Conv) -> bool:
    """Whether each pixel of the output reads the same pixel of the input, and no other."""
    return all((axis.taps, axis.stride, axis.before, axis.after) == (1, 1, 0, 0) for axis in conv.axes)


def sides(problem: Problem) -> tuple[str, str]:
    """The names of the input and of the output."""
    return ("y", "x") if problem.op == "dgrad" else ("x", "y")


def geometry_constants(problem: Problem, nchw: Collection[str]) -> Constants:
    """`nchw` names the tensors that the kernel finds channels first."""
    conv, is_dgrad = problem.conv, problem.op == "dgrad"
    group_in, group_out = group_channels(problem)
    input_name, output_name = sides(problem)
    return {
        "kD": KernelAxis.of(conv.planes, is_dgrad),
        "kH": KernelAxis.of(conv.rows, is_dgrad),
        "kW": KernelAxis.of(conv.cols, is_dgrad),
        "kTaps": conv.taps,
        "kIsDgrad": is_dgrad,
        "kGroups": conv.groups,
        "kGroupIn": group_in,
        "kGroupOut": group_out,
        "kInputIsNchw": input_name in nchw,
        "kOutputIsNchw": output_name in nchw,
        "kWeightsAreKcrs": "w" in nchw,
    }
