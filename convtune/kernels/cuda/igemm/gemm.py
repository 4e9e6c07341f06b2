"""An op seen as a GEMM: its sizes, its dgrad phases, and where each output element lies in it."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.kernels.cuda.sizes import axis_fields, divisor_fields
from convtune.kernels.plan import Array, Sizes
from convtune.problem import Axis, Problem
from convtune.util.expressions import Size
from convtune.util.integers import ceil_div


def tap_reach(axis: Axis, dgrad: bool) -> tuple[int, int]:
    """Returns the lowest input that pixel 0 reads through any tap of any phase, and the distance to the highest."""
    if not dgrad:
        return -axis.before, axis.span - 1
    reads = [phase.origin + j * axis.dy_per_tap for phase in axis.phases() for j in range(len(phase.taps))]
    return min(reads), max(reads) - min(reads)


@dataclass(frozen=True)
class Gemm:
    """The sizes are those of one group and one phase."""

    problem: Problem

    @cached_property
    def image(self) -> tuple[int, ...]:
        """The pixels of one image, along each axis."""
        dgrad = self.problem.op == "dgrad"
        return tuple(ceil_div(axis.size, axis.stride) if dgrad else axis.out for axis in self.problem.conv.axes)

    @cached_property
    def m(self) -> int:
        conv = self.problem.conv
        return conv.group_k if self.problem.op == "wgrad" else conv.n * math.prod(self.image)

    @cached_property
    def n(self) -> int:
        conv = self.problem.conv
        return {"fprop": conv.group_k, "dgrad": conv.group_c, "wgrad": conv.taps * conv.group_c}[self.problem.op]

    @cached_property
    def k(self) -> int:
        """The K of the longest phase."""
        return max(self.phases_by_k)

    @cached_property
    def phases(self) -> int:
        return math.prod(self.problem.conv.stride) if self.problem.op == "dgrad" else 1

    @cached_property
    def phases_by_k(self) -> Counter[int]:
        """The number of phases that have each K."""
        if self.problem.op != "dgrad":
            return Counter({self.problem.depth: 1})
        conv, counts = self.problem.conv, Counter[int]()
        # The padding decides only which outputs a phase has, and may not be known yet.
        unpadded = (axis._replace(before=0) for axis in conv.axes)
        by_taps = (Counter(len(phase.taps) for phase in axis.phases()).items() for axis in unpadded)
        for kinds in itertools.product(*by_taps):
            taps, phases = zip(*kinds, strict=True)
            counts[math.prod(taps) * conv.group_k] += math.prod(phases)
        return counts

    def given_fields(self) -> list[Size]:
        """Returns the fields of `Im2col::Sizes`."""
        problem, fields = self.problem, list[Size]()
        for axis, pixels in zip(problem.conv.three_axes, (1, *self.image)[-3:], strict=True):
            fields += [*axis_fields(axis), *divisor_fields(pixels)]
        return [*fields, *divisor_fields(problem.pixels_of("x" if problem.op == "dgrad" else "y"))]

    def tiles(self, block_m: Sizes, block_n: Sizes) -> Sizes:
        return ceil_div(self.m, block_m) * self.problem.conv.groups * ceil_div(self.n, block_n)

    def mean_k_tiles(self, block_k: Sizes, split_k: Sizes) -> Sizes:
        return sum(count * ceil_div(k, block_k * split_k) for k, count in self.phases_by_k.items()) / self.phases

    def locate(self, elements: Array, channels_first: bool = False) -> tuple[Array, Array, Array, Array]:
        """Returns each output element's row, column, group and phase. In wgrad, columns are in order in any layout."""
        if channels_first:
            pixels, channels = self.problem.pixels_of(self.problem.output), self.problem.conv.groups * self.n
            image, channel, pixel = np.unravel_index(elements, (self.problem.conv.n, channels, pixels))
            elements = (image * pixels + pixel) * channels + channel
        conv = self.problem.conv
        row, n = np.divmod(elements, self.n)
        if self.problem.op == "wgrad":
            group, m = np.divmod(row, self.m)
        else:
            m, group = np.divmod(row, conv.groups)
        phase = np.zeros_like(m)
        if self.phases > 1:
            m, *coordinates = np.unravel_index(m, conv.tensors["x"][:-1])
            for axis, pixels, at in zip(conv.axes, self.image, coordinates, strict=True):
                number_of_remainder = np.argsort([phase.first for phase in axis.phases()])
                m, phase = m * pixels + at // axis.stride, phase * axis.stride + number_of_remainder[at % axis.stride]
        return m, n, group, phase
