"""What every kernel family provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple

from convtune.devices import Device
from convtune.kernels.layout import Transposer, Transposes
from convtune.kernels.plan import CpuWork, Extent, Plan, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Conv, Problem, Shape
from convtune.problem.dtypes import ITEMSIZE

# Whether the rule holds, and what to say if it does not.
Rule = tuple[Sizes, Callable[[], str]]

PDL = "pdl"  # the parameter for programmatic dependent launch, which every GPU family has


class Parameter(NamedTuple):
    allowed: Sequence[int]
    default: int | None  # what a config that leaves it out means; None if it must be given
    structural: bool  # it changes which kernels run, so candidates are sized one value at a time
    added: bool  # since the first release, so a Python table lists it only if an entry uses it

    def describe(self) -> str:
        allowed = self.allowed
        if not isinstance(allowed, range):
            return f"one of {', '.join(map(str, allowed))}"
        kind = f"a multiple of {allowed.step}" if allowed.step > 1 else "a whole number"
        return f"{kind} from {allowed[0]} to {allowed[-1]}"


def parameter(
    allowed: Sequence[int], default: int | None = None, *, structural: bool = False, added: bool = False
) -> Sizes:
    metadata = {"parameter": Parameter(allowed, default, structural, added)}
    return field(default=default, metadata=metadata) if added else field(metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Family(ABC):
    """A class is a family, and an instance is its kernel for one problem, device and set of parameters.

    Parameters may be arrays that broadcast together. Rules and work then answer for all of those
    candidates at once, so they are written with NumPy's operators and without branching on a parameter.
    """

    name: ClassVar[str]
    operator: ClassVar[type[Shape]] = Conv
    device_type: ClassVar[type[Device]]
    transposer: ClassVar[Transposer]
    # Whether predicted searches and the runtime may pick it unasked.
    trusted: ClassVar[bool] = True

    problem: Problem
    device: Any

    @classmethod
    @cache
    def parameters(cls) -> dict[str, Parameter]:
        """A family's own come first."""
        own_first = sorted(fields(cls), key=lambda each: each.name == PDL)
        return {each.name: each.metadata["parameter"] for each in own_first if each.metadata}

    @classmethod
    def why_unsupported(cls, problem: Problem, device: Device) -> str | None:
        """Returns the reason that no parameters can serve this problem on this device, or None if some may."""
        if problem.op not in cls.operator.ops:
            return f"it has no {problem.op}"
        return cls.unmet_requirement(problem, device)

    @staticmethod
    @abstractmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        """The family's own part of `why_unsupported`. It is asked only about problems of the family's operator."""

    @staticmethod
    def is_switched_off() -> bool:
        """If so, it runs only where a config names it."""
        return False

    @staticmethod
    def is_default_for(problem: Problem) -> bool:
        """If not, it is a candidate only where a config asks for it, or no other family serves."""
        return True

    @abstractmethod
    def rules(self) -> Iterator[Rule]:
        """What makes parameters legal. A rule may assume those before it."""

    def prune(self) -> Iterator[Sizes]:
        """Conditions that keep hopeless and redundant, but legal, candidates out of a search."""
        return iter(())

    @abstractmethod
    def kernel_work(self) -> Sequence[Work | CpuWork]:
        """One for each launch of `instantiations`. A launch that a candidate does not make has no blocks."""

    @abstractmethod
    def instantiations(self) -> list[Instantiation]:
        """Its kernels, in order. Their tensors are channels last, but for those of `takes_nchw`."""

    @property
    def sum_length(self) -> int:
        """The most terms that one accumulator takes in turn, which bounds rounding."""
        return self.problem.depth

    @property
    def error_growth(self) -> float:
        """Its bound on rounding, over that of a plain sum."""
        return 1

    @abstractmethod
    def assemble(self, parts: Sequence[Instantiation]) -> Plan: ...

    def takes_nchw(self, tensor: str) -> bool:
        """Whether its kernels read, or write, this tensor of an NCHW problem where it lies. Others are transposed."""
        return False

    @cached_property
    def transposes(self) -> Transposes:
        """A residual lies as the output does."""
        problem = self.problem
        copied = [
            name for name in problem.shape.tensors if problem.is_channels_first(name) and not self.takes_nchw(name)
        ]
        if problem.fused.residual and problem.output in copied:
            copied.append("residual")
        return Transposes(problem, self.device, self.transposer, tuple(copied))

    def work(self) -> list[Work | CpuWork]:
        """Of each launch that a call makes."""
        launches = self.transposes.around_work(self.kernel_work())
        return [work for work in launches if not (self.problem.prepared and work.on_weights)]

    def plan(self) -> Plan:
        problem, plan = self.problem, self.assemble(self.transposes.around(self.instantiations()))
        operands = {name: Extent(problem.elements(name), ITEMSIZE[problem.dtype_of(name)]) for name in problem.tensors}
        if problem.has_epilogue:
            operands["bias"] = Extent(problem.shape.tensors[problem.output][-1], problem.itemsize)
        fixed, launches = {"w"} if problem.prepared else set(), []
        for launch in plan.launches:
            if prepares := fixed.issuperset(launch.reads):
                fixed.add(launch.writes)
            launches.append(replace(launch, prepares=True) if prepares else launch)
        return replace(plan, launches=tuple(launches), operands=operands, error_growth=self.error_growth)
