"""A config: a family's name and a value for each of its parameters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral

from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError, excerpt, unknown
from convtune.kernels.family import PDL, Family
from convtune.kernels.plan import Plan
from convtune.kernels.registry import find_family
from convtune.problem import Problem
from convtune.util.expressions import is_known


@dataclass(frozen=True)
class Config:
    """Parameters are in the family's order, and those at their default are left out."""

    kernel: str
    values: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, settings: Mapping[str, object]) -> "Config":
        if "kernel" not in settings:
            raise InputError("the config names no kernel")
        family = find_family(settings["kernel"])
        given = checked_values(family, settings)
        if missing := missing_parameters(family, given):
            raise InputError(f"the {family.name} config lacks {', '.join(missing)}")
        parameters = family.parameters().items()
        kept = [name for name, parameter in parameters if given.get(name) not in (None, parameter.default)]
        return cls(family.name, tuple((name, given[name]) for name in kept))

    @property
    def family(self) -> type[Family]:
        return find_family(self.kernel)

    @property
    def is_dependent(self) -> bool:
        return bool(dict(self.values).get(PDL))

    @property
    def is_trusted(self) -> bool:
        """True if the config may be picked unasked, even though it has not itself run on a card."""
        return self.family.trusted and not self.is_dependent

    def all_values(self) -> dict[str, int]:
        given = dict(self.values)
        return {name: given.get(name, declared.default or 0) for name, declared in self.family.parameters().items()}

    def as_dict(self) -> dict[str, int | str]:
        return {"kernel": self.kernel, **dict(self.values)}

    def why_illegal(self, problem: Problem, device: Device) -> str | None:
        """Returns the reason that this config cannot run the problem, or None if it can."""
        kernel = self._kernel_or_reason(problem, device)
        return kernel if isinstance(kernel, str) else None

    def _kernel_or_reason(self, problem: Problem, device: Device) -> Family | str:
        if reason := self.family.why_unsupported(problem, device):
            return reason
        values = self.all_values()
        for name, parameter in self.family.parameters().items():
            if values[name] not in parameter.allowed:
                return f"{name} must be {parameter.describe()}, not {values[name]}"
        kernel = self.family(problem=problem, device=device, **values)
        return next((explain() for holds, explain in kernel.rules() if is_known(holds) and not holds), kernel)

    def bind(self, problem: Problem, device: Device) -> Family:
        if isinstance(kernel := self._kernel_or_reason(problem, device), str):
            raise IllegalConfig(f"{self} cannot run {problem} on {device.name}: {kernel}")
        return kernel

    def plan(self, problem: Problem, device: Device) -> Plan:
        return self.bind(problem, device).plan()

    def plan_at_any_size(self, problem: Problem, device: Device) -> Plan:
        """Returns the plan in its run-time form, whose source is the same at every size of the layer."""
        return _plan_of_layer(self, problem.at_any_size(), device).at(problem.shape.sizes)

    def __str__(self) -> str:
        return ",".join(f"{name}={value}" for name, value in self.as_dict().items())


@lru_cache(maxsize=256)
def _plan_of_layer(config: Config, layer: Problem, device: Device) -> Plan:
    return config.plan(layer, device)


def parse_settings(text: str) -> dict[str, int | str]:
    """Reads `kernel=mma,block_m=128,...`, which may be a part of a config."""
    settings: dict[str, int | str] = {}
    for item in filter(None, "".join(text.split()).split(",")):
        name, equals, value = item.partition("=")
        if not equals:
            raise InputError(f"a config is name=value pairs joined by commas; {excerpt(item)} is not one")
        if name in settings:
            raise InputError(f"the config gives {excerpt(name)} twice")
        settings[name] = int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else value
    return settings


def checked_values(family: type[Family], settings: Mapping[str, object]) -> dict[str, int]:
    values = {}
    for name, value in settings.items():
        if name == "kernel":
            continue
        if name not in family.parameters():
            raise unknown(f"{family.name} parameter", name, family.parameters())
        if isinstance(value, bool) or not isinstance(value, int | Integral):
            raise InputError(f"{name} must be a whole number, not {excerpt(value)}")
        values[name] = int(value)
    return values


def missing_parameters(family: type[Family], given: Mapping[str, object]) -> list[str]:
    return [name for name, declared in family.parameters().items() if declared.default is None and name not in given]
