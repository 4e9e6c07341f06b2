"""The base class of every kernel family."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple

from convtune.devices import Device
from convtune.kernels.layout import Transposer, Transposes
from convtune.kernels.plan import CpuWork, Extent, Plan, Sizes, Work, open_conditions
from convtune.kernels.source import Instantiation
from convtune.problem import Conv, Problem, Shape
from convtune.problem.dtypes import ITEMSIZE
from convtune.util.expressions import Condition, is_known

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

    Where a family `takes_any_size`, the problem's sizes may be Expressions instead. Only `rules` and `plan` are then
    used, and the source must serve every size at which the rules hold.
    """

    name: ClassVar[str]
    operator: ClassVar[type[Shape]] = Conv
    device_type: ClassVar[type[Device]]
    transposer: ClassVar[Transposer]
    # Whether predicted searches and the runtime may pick it unasked.
    trusted: ClassVar[bool] = True
    takes_any_size: ClassVar[bool] = False  # whether it has a form whose batch, image size and padding are arguments
    packing_parameters: ClassVar[tuple[str, ...]] = ()  # those on which its prepared weights depend

    problem: Problem
    device: Any

    @classmethod
    @cache
    def parameters(cls) -> dict[str, Parameter]:
        """Returns the parameters by name, with the family's own before those that it inherits from the device."""
        own_first = sorted(fields(cls), key=lambda member: member.name == PDL)
        return {member.name: member.metadata["parameter"] for member in own_first if member.metadata}

    @classmethod
    def why_unsupported(cls, problem: Problem, device: Device) -> str | None:
        """Returns the reason that no parameters can serve this problem on this device, or None if some may."""
        if problem.op not in cls.operator.ops:
            return f"it has no {problem.op}"
        if not isinstance(device, cls.device_type):
            return f"it runs on {cls.device_type.__name__.upper()}s"
        if not (problem.shape.is_exact or cls.takes_any_size):
            return "it compiles its sizes in"
        return cls.unmet_requirement(problem, device)

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        """Returns what the family needs and does not get here, or None. The problem is of the family's operator."""
        return None

    @staticmethod
    def is_switched_off() -> bool:
        """A family that is switched off runs only where a config names it."""
        return False

    @staticmethod
    def is_default_for(problem: Problem) -> bool:
        """A family that is not a default is a candidate only where a config asks for it, or no other family serves."""
        return True

    @property
    def is_dgrad(self) -> bool:
        return self.problem.op == "dgrad"

    @property
    def is_wgrad(self) -> bool:
        return self.problem.op == "wgrad"

    def rules(self) -> Iterator[Rule]:
        """Yields the rules that make parameters legal. A rule may assume those before it."""
        return iter(())

    def prune(self) -> Iterator[Sizes]:
        """Yields conditions that make a legal candidate worth searching. One that none meets is ignored."""
        return iter(())

    @abstractmethod
    def kernel_work(self) -> Sequence[Work | CpuWork]:
        """Returns the work of each launch of `instantiations`. A launch that a candidate skips has no blocks."""

    @abstractmethod
    def instantiations(self) -> list[Instantiation]:
        """Returns the kernels in order. Their tensors are channels last, except where `takes_nchw` says otherwise."""

    @property
    def sum_length(self) -> int:
        """The most terms that one accumulator takes in turn, which bounds rounding."""
        return self.problem.depth

    @property
    def error_growth(self) -> float:
        """The ratio of the kernel's bound on rounding error to that of a plain sum."""
        return 1

    @abstractmethod
    def assemble(self, parts: Sequence[Instantiation]) -> Plan: ...

    def takes_nchw(self, tensor: str) -> bool:
        """Returns True if the kernels use this tensor of an NCHW problem where it lies. The others are transposed."""
        return False

    @cached_property
    def transposes(self) -> Transposes:
        """The transposes around the kernels. A residual has the output's layout, and so is transposed along with it."""
        problem = self.problem
        copied = [
            name for name in problem.shape.tensors if problem.is_channels_first(name) and not self.takes_nchw(name)
        ]
        if problem.fused.residual and problem.output in copied:
            copied.append("residual")
        return Transposes(problem, self.device, self.transposer, tuple(copied))

    def work(self) -> list[Work | CpuWork]:
        """Returns the work of each launch that a call makes."""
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
        plan = replace(plan, launches=tuple(launches), operands=operands, error_growth=self.error_growth)
        if problem.shape.is_exact:
            return plan
        rules = [Condition(holds, explain()) for holds, explain in self.rules() if not is_known(holds)]
        return replace(plan, conditions=open_conditions([*problem.shape.conditions(), *rules]))
