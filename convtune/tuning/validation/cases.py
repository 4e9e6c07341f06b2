"""Test cases check a kernel's indexing exactly on integers, and its rounding and epilogue against a bound."""

import math
from abc import ABC, abstractmethod

import numpy as np

from convtune.emulator.core.values import CELLS
from convtune.errors import KernelError
from convtune.kernels.plan import Array
from convtune.problem import Problem, reference
from convtune.problem.dtypes import DTYPE, numpy_dtype
from convtune.problem.epilogue import CLAMP, Activation
from convtune.problem.regions import Region
from convtune.tuning.validation.data import Synthetic, integer_tensors, real_tensors, with_entries

_LARGEST_PRODUCT = 4  # of two of the small integers


class Case(ABC):
    """Holds the inputs for one problem, and judges any region of the output."""

    tensors: dict[str, Synthetic]
    in_place = False  # If true, the output overwrites the residual when a whole plan is run.

    def __init__(self, problem: Problem) -> None:
        self.problem, self.activation = problem, Activation(function=problem.fused.function)
        self.dtype = numpy_dtype(problem.dtype_of(problem.output))

    @abstractmethod
    def judge(self, region: Region, actual: Array, sum_length: int, error_growth: float = 1) -> None:
        """Raises KernelError for a wrong value."""

    def _expected(self, region: Region) -> Array:
        return reference.finished(self.problem, self.tensors, region, self.activation)

    def _reject(self, region: Region, wrong: Array, actual: Array, expected: Array, what: str) -> None:
        if wrong.any():
            first = tuple(int(positions[0]) for positions in np.nonzero(wrong))
            index = [span[at] for span, at in zip(region, first, strict=True)]
            raise KernelError(
                f"{what}: {self.problem.output}{index} is {float(actual[first]):.6g}, not "
                f"{float(expected[first]):.6g}, and {int(wrong.sum()):,} of {wrong.size:,} values differ"
            )


class Indexing(Case):
    """Uses small integers, whose sums every dtype holds exactly. There is no clamp, which would hide errors."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        super().__init__(problem)
        self.tensors = integer_tensors(problem, rng)
        self.answers: dict[Region, Array] = {}  # A search on a device judges many candidates.

    def answer(self, region: Region) -> Array:
        if region not in self.answers:
            with np.errstate(over="ignore"):
                self.answers[region] = self._expected(region).astype(np.float32).astype(self.dtype)
        return self.answers[region]

    def judge(self, region: Region, actual: Array, sum_length: int, error_growth: float = 1) -> None:
        expected, bits = self.answer(region), CELLS[self.dtype.itemsize]
        inexact_terms = self.problem.shape.inexact_terms
        if self.activation.function != CLAMP or inexact_terms:  # The sums are exact, but the function is not.
            values = expected.astype(np.float32)
            allowed = 2.0 ** (1 - DTYPE[self.dtype.name].significant_bits) * np.abs(values) + _function_error(values)
            allowed += inexact_terms * _function_error(np.sqrt(self.problem.depth) * _LARGEST_PRODUCT)
            self._reject(
                region, ~(np.abs(actual.astype(np.float32) - values) <= allowed), actual, expected, "wrong answer"
            )
        elif not np.array_equal(actual.view(bits), expected.view(bits)):  # This is quick, but tells -0 from 0.
            wrong = actual.astype(np.float32) != expected.astype(np.float32)
            self._reject(region, wrong, actual, expected, "wrong answer")


class Outliers(Indexing):
    """Sends some of Winograd's patches to its direct sum. The transforms would round an outlier, and a sum does not."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        super().__init__(problem, rng)
        name = problem.inputs[0]
        self.tensors[name] = with_entries(self.tensors[name], 2**20 + 1, spacing=16 * problem.depth + 1)


class MaskedWeight(Indexing):
    """Sends the first of Winograd's panels to its direct sum."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        super().__init__(problem, rng)
        self.tensors["w"] = with_entries(self.tensors["w"], 0, spacing=self.tensors["w"].table.size)


class Rounding(Case):
    """Uses real values and a bias, with an activation that clips about one in eight. The bias must come first."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        super().__init__(problem)
        self.tensors = real_tensors(problem, rng)
        self.in_place = problem.fused.residual
        if problem.has_epilogue:
            self.activation = self.activation._replace(low=-1.5, high=2, slope=0.25)

    def judge(self, region: Region, actual: Array, sum_length: int, error_growth: float = 1) -> None:
        answer = self._expected(region)
        # One rounding to the dtype, after a float32 sum whose partial sums are up to about 3 in size.
        # Tensor cores truncate, once for every 8 terms or more, so their error grows with the length.
        # A 16-bit sum would be off by far more than this where the answer is small.
        allowed = 2.0 ** -DTYPE[self.dtype.name].significant_bits * np.abs(answer) + 2.0**-24
        allowed += error_growth * 2.0**-23 * (sum_length / 8 + 8) * (np.abs(answer) + 3)
        if self.problem.dtype == "tf32":  # Each operand keeps 11 bits, and a short sum may have one large term.
            allowed += 2.0**-11 * (4 + 60 / math.sqrt(self.problem.depth))
        if self.activation.function != CLAMP:  # No activation has a slope above 1.5.
            allowed = 1.5 * allowed + _function_error(answer)
        wrong = ~(np.abs(actual.astype(np.float64) - answer) <= allowed)
        self._reject(region, wrong, actual, answer, "too much rounding, or a wrong epilogue")


def _function_error(values: Array) -> Array:
    """An activation may lose a few float32 units in the last place, of its value or of 1."""
    return 2.0**-20 * (np.abs(values) + 1)


def sample_regions(dims: tuple[int, ...], rng: np.random.Generator, side: int) -> list[Region]:
    """Returns boxes at the first and last elements, at an edge where some axes end and others begin, and at random."""
    spare = np.maximum(np.array(dims) - side, 0)
    corners = [0 * spare, spare, spare * (np.arange(len(dims)) % 2), rng.integers(spare + 1)]
    boxes = (tuple(range(size)[at : at + side] for size, at in zip(dims, corner, strict=True)) for corner in corners)
    return list(dict.fromkeys(boxes))
