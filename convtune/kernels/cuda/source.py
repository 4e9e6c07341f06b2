"""Makes one CUDA source of a plan's kernels, and spells out the constants that the families share."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from convtune.kernels.cuda.sizes import OFFSETS_32, constant
from convtune.kernels.plan import Argument, Launch, Owners, Plan
from convtune.kernels.source import Constants, Instantiation, files_of, filled, plan_of
from convtune.problem import Axis, Problem
from convtune.problem.dtypes import DTYPE, ITEMSIZE
from convtune.problem.epilogue import ACTIVATIONS, ARGUMENTS, CLAMP
from convtune.util.expressions import Size, is_known

LaunchShape = tuple[str, tuple[int, int, int], int, int]  # a launch's kernel, grid, threads and shared bytes

_ENTRY = re.compile(r"(__global__ void __launch_bounds__\(.*?\)\s+)\w+")


def cuda_plan(parts: Sequence[Instantiation], target: str, sum_length: int = 1, *, dependent: bool = False) -> Plan:
    """Each kernel gets a namespace, and the name of its launch. The headers in include/ are shared by all."""
    shared = [file for file in files_of(part.file for part in parts) if file.startswith("cuda/include/")]
    texts = filled(shared, {"kDependentLaunch": dependent})
    for part in parts:
        (launch,) = part.launches
        *headers, main = filled([file for file in files_of([part.file]) if file not in shared], part.constants)
        main = _ENTRY.sub(rf"\g<1>{launch.kernel}", main)
        texts += [f"namespace {launch.kernel}_kernel {{", *headers, main, f"}}  // namespace {launch.kernel}_kernel"]
    plan = plan_of(texts, target, parts, sum_length)
    return replace(plan, launches=tuple(replace(launch, dependent=dependent) for launch in plan.launches))


class Result(NamedTuple):
    """What a kernel writes. A later launch may take the sums further, by adding splits or by unpacking them."""

    buffer: str
    dtype: str
    runs_epilogue: bool
    channels_first: bool = False

    @classmethod
    def of(cls, problem: Problem, *, channels_first: bool = False) -> "Result":
        """Returns the problem's own output."""
        return cls(problem.output, problem.dtype_of(problem.output), problem.has_epilogue, channels_first)

    def unfinished(self, buffer: str) -> "Result":
        return self._replace(buffer=buffer, dtype="float32", runs_epilogue=False)

    @property
    def itemsize(self) -> int:
        return ITEMSIZE[self.dtype]

    def reads(self, problem: Problem) -> tuple[str, ...]:
        return ("residual",) if self.runs_epilogue and problem.fused.residual else ()

    def launch(
        self, problem: Problem, shape: LaunchShape, inputs: Sequence[str], sizes: Sequence[int], owners: Owners
    ) -> Launch:
        """Returns the launch of a kernel that takes its inputs, this result, EPILOGUE_PARAMETERS, and sizes."""
        arguments: tuple[Argument, ...] = (*inputs, self.buffer, *ARGUMENTS, *sizes)
        return Launch(*shape, arguments, (*inputs, *self.reads(problem)), self.buffer, owners)

    def constants(self, problem: Problem) -> Constants:
        activation = (problem.fused.function if self.runs_epilogue else CLAMP).title().replace("_", "")
        flags = ", ".join(str(flag).lower() for flag in (self.runs_epilogue, bool(self.reads(problem))))
        return {
            "Element": element_type(problem.dtype),
            "Out": element_type(self.dtype),
            "EpilogueOp": f"Epilogue<Element, {flags}, {activation}>",
        }

    def instructions(self, problem: Problem) -> int:
        """Returns the instructions that the epilogue takes for each output, beyond those of a bias and a clamp."""
        if not self.runs_epilogue:
            return 0
        return ACTIVATIONS[problem.fused.function].gpu_instructions + 3 * problem.fused.residual


def element_type(dtype: str) -> str:
    return DTYPE[dtype].cuda


def index_type(*element_counts: Size) -> str:
    """64-bit offsets cost registers and time, so they are used only where needed. See also `offset_rules`."""
    return "Index64" if is_known(*element_counts) and max(element_counts) >= OFFSETS_32 else "Index32"


def conv_constants(problem: Problem, result: Result) -> Constants:
    """Returns the values for convolution.cuh."""
    conv = problem.conv
    return {
        "kOp": f"k{problem.op.title()}",
        **result.constants(problem),
        "Index": index_type(*map(problem.elements, problem.tensors)),
        **dict(zip("DHW", map(axis_type, conv.three_axes), strict=True)),
        "kGroups": conv.groups,
        "kGroupChannels": conv.group_c,
        "kGroupFilters": conv.group_k,
    }


def axis_type(axis: Axis) -> str:
    numbers = [constant(number) for number in (axis.size, axis.out, axis.taps, axis.before, axis.stride, axis.spacing)]
    if not is_known(axis.size) and (axis.taps, axis.before, axis.after) == (1, 0, 0):
        numbers.append("true")
    return f"Axis<{', '.join(map(str, numbers))}>"
