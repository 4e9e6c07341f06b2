"""Decides which tensors of an NCHW problem the implicit GEMM takes where they lie, and what storing one so costs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices.gpu import SECTOR_BYTES
from convtune.kernels.cuda.igemm.operands import sector_overhead
from convtune.kernels.cuda.packing import Packing
from convtune.kernels.cuda.source import Result
from convtune.kernels.plan import Sizes
from convtune.problem import Problem

FEWEST_COPIES, COPY_OPERANDS, COPY_ALL = 0, 1, 2


@dataclass(frozen=True)
class Layouts:
    problem: Problem
    packing: Packing
    copies: int

    @property
    def is_distinct(self) -> bool:
        """True if `copies` makes another plan than the value below it does."""
        return {FEWEST_COPIES: True, COPY_OPERANDS: self._can_gather_nchw, COPY_ALL: self._can_store_nchw}[self.copies]

    @cached_property
    def gathers_nchw(self) -> bool:
        """True if both operands, and in wgrad the output, are used in NCHW."""
        return self._can_gather_nchw and self.copies == FEWEST_COPIES

    @cached_property
    def result(self) -> Result:
        if self.problem.output in self.packing.copied:
            return self.packing.result
        return Result.of(self.problem, channels_first=self._can_store_nchw and self.copies != COPY_ALL)

    def takes_nchw(self, tensor: str) -> bool:
        if tensor in self.packing.copied:
            return True
        if tensor == self.problem.output and self.problem.has_epilogue:
            return self.result.channels_first
        return self.gathers_nchw

    def store_overhead(self, block_m: Sizes, itemsize: Sizes) -> Sizes:
        """Returns the ratio of the bytes in the sectors that a block's stores touch to the bytes stored."""
        if not self.result.channels_first:
            return 1
        problem = self.problem
        # A dgrad phase has only every stride-th pixel of a row.
        interleaved = np.minimum(problem.conv.cols.stride if problem.op == "dgrad" else 1, SECTOR_BYTES // itemsize)
        return interleaved * sector_overhead(block_m * itemsize, problem.pixels_of(problem.output) * problem.itemsize)

    @property
    def _can_gather_nchw(self) -> bool:
        """The kernel could gather any filter, but with taps in two directions a transpose is faster."""
        problem = self.problem
        activations = (problem.is_channels_first(name) for name in problem.inputs if name != "w")
        return not self.packing.changes and (problem.conv.taps == 1 or problem.conv.is_1d) and any(activations)

    @property
    def _can_store_nchw(self) -> bool:
        output = self.problem.output
        return (
            self.problem.has_epilogue and self.problem.is_channels_first(output) and output not in self.packing.copied
        )
