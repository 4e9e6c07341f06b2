"""What a GPU kernel does with its sums. A later launch may take them further: that of split-K, or an unpacking."""

from typing import NamedTuple

from convtune.kernels.source import Constants, element_type
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE
from convtune.problem.epilogue import ACTIVATIONS


class Result(NamedTuple):
    buffer: str
    dtype: str
    runs_epilogue: bool
    channels_first: bool = False

    @classmethod
    def of(cls, problem: Problem, *, channels_first: bool = False) -> "Result":
        """The problem's own output."""
        return cls(problem.output, problem.dtype_of(problem.output), problem.has_epilogue, channels_first)

    def unfinished(self, buffer: str) -> "Result":
        return self._replace(buffer=buffer, dtype="float32", runs_epilogue=False)

    @property
    def itemsize(self) -> int:
        return ITEMSIZE[self.dtype]

    def reads(self, problem: Problem) -> tuple[str, ...]:
        return ("residual",) if self.runs_epilogue and problem.fused.residual else ()

    def constants(self, problem: Problem) -> Constants:
        activation = "k" + problem.fused.function.title().replace("_", "") if self.runs_epilogue else "kClamp"
        flags = ", ".join(str(flag).lower() for flag in (self.runs_epilogue, bool(self.reads(problem))))
        return {
            "Element": element_type(problem.dtype),
            "Out": element_type(self.dtype),
            "EpilogueOp": f"Epilogue<Element, {flags}, {activation}>",
        }

    def instructions(self, problem: Problem) -> int:
        """That the epilogue takes for each output, beyond those of a bias and a clamp."""
        if not self.runs_epilogue:
            return 0
        return ACTIVATIONS[problem.fused.function].gpu_instructions + 3 * problem.fused.residual
