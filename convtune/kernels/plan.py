"""The values that a kernel family returns: a plan to run, and an account of the work that it does."""

import hashlib
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from convtune.devices.tensor_map import TensorMap
from convtune.errors import InputError
from convtune.problem.epilogue import Scalar
from convtune.util.expressions import Condition, Expression, Formulas, Size, is_known

Array = npt.NDArray[Any]

# A number, or an array of them with one for each candidate, so that a whole search space is sized at once.
Sizes = Any

# An int, or an Expression's value, is passed as 64 bits. A name is looked up at run time: a `Scalar` is a float32, and
# any other name points to a tensor or a workspace. A tensor map is passed by value, made for the tensor that it names.
Argument = str | int | Expression | TensorMap

# The block that writes each of these elements, numbered with x fastest. It lets a part be validated.
Owners = Callable[[Array], Array]


class ArgumentType(NamedTuple):
    c_name: str
    code: str  # in the formats of the `struct` module


POINTER, INT64, FLOAT32 = ArgumentType("void*", "P"), ArgumentType("long", "l"), ArgumentType("float", "f")
TENSOR_MAP = ArgumentType("CUtensorMap", "128s")
_TYPES = {str: POINTER, Scalar: FLOAT32, TensorMap: TENSOR_MAP}


class Extent(NamedTuple):
    elements: int
    itemsize: int

    @property
    def bytes(self) -> int:
        return self.elements * self.itemsize


@dataclass(frozen=True)
class Launch:
    kernel: str
    grid: tuple[int, int, int]
    threads: int
    shared_bytes: int  # on a CPU, of working memory for each thread
    arguments: tuple[Argument, ...]
    reads: tuple[str, ...]
    writes: str
    owners: Owners | None = field(default=None, compare=False, repr=False)
    claimed_registers: int = 0  # what a block's threads hold together once setmaxnreg has run, if it uses that
    prepares: bool = False  # it depends only on a prepared problem's weights, so it runs once
    clocks: Size = field(default=math.inf, compare=False)  # on a CPU: roughly what one thread would take
    dependent: bool = False  # it may start before the launch before it ends, and waits for that itself
    fields: tuple[str, ...] = ()  # on a CPU, the member of the kernel's struct that takes each argument
    struct_length: int = 0  # on a GPU, so many of the last arguments are the 64-bit fields of the last parameter

    @property
    def types(self) -> tuple[ArgumentType, ...]:
        return tuple(_TYPES.get(type(argument), INT64) for argument in self.arguments)

    def as_parameters(self, values: Sequence[Any]) -> tuple[Any, ...]:
        """Takes a value for each argument, and returns one for each of the GPU kernel's parameters."""
        return (*values[: -self.struct_length], self._struct) if self.struct_length else tuple(values)

    @cached_property
    def _struct(self) -> Array:
        """CuPy passes an array of one element by value."""
        fields = np.array(self.arguments[-self.struct_length :], np.int64)
        return fields.view(f"V{fields.nbytes}")

    def renamed(self, names: Mapping[str, str]) -> "Launch":
        """Returns the same launch on other buffers."""

        def rename(argument: Any) -> Any:
            if isinstance(argument, TensorMap):
                return replace(argument, tensor=rename(argument.tensor))
            return names.get(argument, argument)

        arguments, reads = tuple(map(rename, self.arguments)), tuple(map(rename, self.reads))
        return replace(self, arguments=arguments, reads=reads, writes=rename(self.writes))


@dataclass(frozen=True)
class Plan:
    """All that is needed to compute one problem. It goes unchanged to the emulator or to a device.

    A plan for a layer at any size has Expressions among its numbers, and `at` gives the plan for one size.
    """

    source: str
    target: str  # what to compile for, such as sm_80
    launches: tuple[Launch, ...]
    workspace: dict[str, Extent] = field(default_factory=dict)
    sum_length: int = 1  # the most terms that one accumulator takes in turn, which bounds rounding
    operands: dict[str, Extent] = field(default_factory=dict)  # the buffers that the caller provides
    error_growth: float = 1  # how much more than such a sum it may round, if it takes a way round
    conditions: tuple[Condition, ...] = ()  # on the sizes that are known only at run time
    takes_pitches: bool = False  # whether its input and output may be some of the channels of wider tensors

    @property
    def scratch_names(self) -> list[str]:
        """The workspace that each call fills anew."""
        prepared = {launch.writes for launch in self.launches if launch.prepares}
        return [name for name in self.workspace if name not in prepared]

    def with_pitches(self, of_input: int, of_output: int) -> "Plan":
        """Returns the plan for tensors whose pixels lie so many elements apart. A residual has the output's pitch."""
        pitches = {"sizes.input_pitch": of_input, "sizes.output_pitch": of_output}

        def with_arguments(launch: Launch) -> Launch:
            return replace(launch, arguments=tuple(map(pitches.get, launch.fields, launch.arguments)))

        return replace(self, launches=tuple(map(with_arguments, self.launches))) if self.takes_pitches else self

    def at(self, sizes: Mapping[str, Size]) -> "Plan":
        """Returns the plan with these values for its variables. It has the same source, but no `owners`."""
        values = iter(self._formulas(sizes))
        plan = self._with_numbers(lambda _: next(values))
        return replace(plan, conditions=open_conditions(plan.conditions))

    @cached_property
    def _formulas(self) -> Formulas:
        numbers: list[Size] = []
        self._with_numbers(numbers.append)
        return Formulas(numbers)

    def _with_numbers(self, value_of: Callable[[Expression], Size]) -> "Plan":
        def each(numbers: Iterable[Any]) -> Any:
            return tuple(value_of(number) if isinstance(number, Expression) else number for number in numbers)

        launches = []
        for launch in self.launches:
            grid, arguments = each(launch.grid), each(launch.arguments)
            clocks, shared_bytes = each([launch.clocks, launch.shared_bytes])
            launches.append(
                replace(launch, grid=grid, arguments=arguments, clocks=clocks, shared_bytes=shared_bytes, owners=None)
            )
        return replace(
            self,
            launches=tuple(launches),
            workspace={name: Extent(*each(extent)) for name, extent in self.workspace.items()},
            operands={name: Extent(*each(extent)) for name, extent in self.operands.items()},
            sum_length=each([self.sum_length])[0],
            conditions=tuple(Condition(*each(condition)) for condition in self.conditions),
        )

    @property
    def uses_tma(self) -> bool:
        return any(TENSOR_MAP in launch.types for launch in self.launches)

    @property
    def fingerprint(self) -> str:
        """A hash that changes with the code or the launches, but not with comments or spacing."""
        code = "".join(map(_without_comments, self.source.split("\n\n\n")))
        launches = [(launch.grid, launch.threads, launch.shared_bytes, launch.arguments) for launch in self.launches]
        return "sha256:" + hashlib.sha256(f"{self.target}{code}{launches}".encode()).hexdigest()[:8]


def open_conditions(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """Returns those that depend on run-time sizes, each once. It raises InputError if one of the others fails."""
    unknown: dict[Size, Condition] = {}
    for condition in conditions:
        if not is_known(condition.holds):
            unknown.setdefault(condition.holds, condition)
        elif not condition.holds:
            raise InputError(condition.message)
    return tuple(unknown.values())


@lru_cache(maxsize=256)  # most of a source is the text of a few files
def _without_comments(code: str) -> str:
    return "".join(re.sub(r"//.*|#line .*", "", code).split())


class Sweep(NamedTuple):
    """The way in which a GEMM's blocks share operands: they are launched along rows, and a row shares one operand."""

    row_length: Sizes  # in blocks
    row_bytes: Sizes  # of the operand that a row shares
    block_bytes: Sizes  # of the other, for one block
    revisited: Sizes  # bytes that L2 must hold for later waves to find their operands there


@dataclass(frozen=True, kw_only=True)
class Work:
    """One launch on a GPU, as the cost model needs it. A block runs a prologue, `steps` and an epilogue."""

    kernel: str
    on_weights: bool = False  # whether it reads nothing else
    blocks: Sizes
    threads: Sizes
    registers: Sizes  # an estimate, until the compiler has spoken
    shared_bytes: Sizes = 0
    dependent: Sizes = False  # as in Launch
    useful: Sizes = 1.0  # the share of the arithmetic that is not spent on padding

    steps: Sizes = 1  # in the average block
    longest: Sizes = 1.0  # the longest block's steps over the average
    prefetch: Sizes = 0  # how many steps ahead its loads run

    # Per block and step.
    tensor_macs: Sizes = 0  # in float16 terms
    warpgroup_mma: Sizes = False
    chain: Sizes = 0  # how many of a warp's mma instructions each wait for the one before
    fmas: Sizes = 0
    instructions: Sizes = 0  # issued by all warps together, arithmetic included
    shared_traffic: Sizes = 0  # bytes
    loads: Sizes = 0  # bytes that it asks of global memory
    requests: Sizes = 0  # in how many pieces, of a cache line at most
    l1_hits: Sizes = 0.0  # the share of those that it asked for a moment before
    step_stores: Sizes = 0  # bytes that it writes while it goes on multiplying

    # Per block.
    fixed_instructions: Sizes = 0
    fixed_loads: Sizes = 0  # bytes, before its first step
    stores: Sizes = 0  # bytes, with nothing else to do

    footprint: Sizes = 0  # bytes that the whole launch reads and writes, each counted once
    just_written: Sizes = 0  # the part of that which is the whole result of the launch before, and may be in L2
    sweep: Sweep | None = None


@dataclass(frozen=True, kw_only=True)
class CpuWork:
    """One launch on a CPU, as the cost model needs it. Counts are for all of its tasks together."""

    kernel: str
    on_weights: bool = False  # whether it reads nothing else
    blocks: Sizes  # tasks
    longest: Sizes = 1.0  # a whole task over the average one, where the last ones are cut short
    useful: Sizes = 1.0
    fmas: Sizes = 0  # of whole vectors
    chains: Sizes = 8  # how many of those at a time do not depend on each other
    accesses: Sizes = 0  # loads and stores
    loops: Sizes = 0  # how often an inner loop starts and ends
    copied_bytes: Sizes = 0  # packed or transformed, with no arithmetic beside it
    awaited_bytes: Sizes = 0  # the part of far_bytes that nothing fetches ahead
    jumps: Sizes = 0  # accesses that miss L1 and follow no run, so that no prefetcher foresees them
    near_bytes: Sizes = 0  # from L2
    far_bytes: Sizes = 0  # from beyond it

    @property
    def rough_clocks(self) -> Sizes:
        """The clocks that one core would take, to within a factor of a few."""
        return (self.fmas + self.accesses) / 2 + (self.copied_bytes + self.far_bytes) / 16
