"""A convolution's two gradients, written as forward convolutions and as the GEMMs that run."""

from typing import Any, NamedTuple

from convtune.kernels.igemm.gemm import Gemm
from convtune.problem import CONV_OPS, Axis, Conv, Problem
from convtune.problem.conv.shape import canonical_text


class Equivalent(NamedTuple):
    """Unlike a Conv's, its padding may be negative on any side."""

    n: int
    c: int
    k: int
    axes: tuple[Axis, ...]
    groups: int


def backward_data(conv: Conv) -> Equivalent:
    """Over dy with stride - 1 zeros between its elements, with the filter flipped and its channels swapped."""

    def axis(forward: Axis) -> Axis:
        size = (forward.out - 1) * forward.stride + 1
        before, after = forward.span - 1 - forward.before, forward.size - size + forward.before
        return Axis(size, forward.taps, before, after, 1, forward.dilation)

    return Equivalent(conv.n, conv.k, conv.c, tuple(map(axis, conv.axes)), conv.groups)


def backward_filter(conv: Conv) -> Equivalent:
    """Over x with batch and channels swapped, with dy as the filter, and stride and dilation swapped."""

    def axis(forward: Axis) -> Axis:
        after = forward.reach(forward.out) - forward.size - forward.before
        return Axis(forward.size, forward.out, forward.before, after, forward.dilation, forward.stride)

    return Equivalent(conv.group_c, conv.n * conv.groups, conv.k, tuple(map(axis, conv.axes)), conv.groups)


def equivalents(conv: Conv) -> list[dict[str, Any]]:
    forms = (
        ("forward", str(conv), "x with w"),
        ("backward data", canonical_text(*backward_data(conv)), "dy, zero-inserted by the stride, with w flipped"),
        ("backward filter", canonical_text(*backward_filter(conv)), "batch and channels swapped, stride as dilation"),
    )
    rows = []
    for op, (name, text, note) in zip(CONV_OPS, forms, strict=True):
        gemm = Gemm(Problem(conv, op))
        depths = sorted(gemm.phases_by_k, reverse=True)
        sizes = {"m": gemm.m, "n": gemm.n, "k": depths, "groups": conv.groups, "phases": gemm.phases}
        rows.append({"op": op, "pass": name, "convolution": text, "note": note, "gemm": sizes})
    return rows
