"""Predicted times of whole plans, and the choice of a config from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, cast

import numpy as np

from convtune.costmodel import cpu, gpu
from convtune.costmodel.estimate import Estimate
from convtune.devices import Device, Gpu
from convtune.errors import IllegalConfig
from convtune.kernels.candidates import Candidates, default_families, default_spaces, list_candidates
from convtune.kernels.config import Config, checked_values, missing_parameters
from convtune.kernels.family import Family
from convtune.kernels.plan import Array, CpuWork, Sizes, Work
from convtune.kernels.registry import find_family
from convtune.kernels.space import Space, shipped_space
from convtune.problem import Problem

_MODELS: dict[type, Callable[[Any, Any], Estimate]] = {Work: gpu.estimate, CpuWork: cpu.estimate}
# Real counts, as shares of a family's estimate. More registers can be faster too, as fewer blocks compete.
_REGISTER_SHARES = (0.65, 0.8, 1.0, 1.25, 1.6)


def estimates(kernel: Family, registers: Mapping[str, int] | None = None) -> list[tuple[Any, Estimate]]:
    """Estimates each launch. `registers` has the compiler's counts, by kernel, which replace the family's guess."""
    launches: list[Any] = [work for work in kernel.work() if np.any(work.blocks)]
    if registers:
        launches = [replace(work, registers=registers[work.kernel]) for work in launches]
    return [(work, _MODELS[type(work)](work, kernel.device)) for work in launches]


def predict(kernel: Family, registers: Mapping[str, int] | None = None) -> Sizes:
    """Returns the predicted time of the whole plan, in microseconds."""
    return sum(estimate.time for _, estimate in estimates(kernel, registers))


@dataclass(frozen=True)
class Ranking:
    """A ranking numbers the candidates of all families in one sequence, and holds their predicted times."""

    groups: list[Candidates]
    times: Array

    @classmethod
    def of(cls, problem: Problem, device: Device, spaces: Mapping[str, Space]) -> "Ranking":
        groups = list_candidates(problem, device, spaces)
        times = [np.broadcast_to(predict(group.bind(problem, device)), len(group)) for group in groups]
        return cls(groups, np.concatenate(times))

    @cached_property
    def _starts(self) -> Array:
        return np.cumsum([0, *map(len, self.groups)])

    def config(self, number: int) -> Config:
        group = int(np.searchsorted(self._starts, number, side="right")) - 1
        return self.groups[group].config(number - self._starts[group])

    def number(self, config: Config) -> int | None:
        values = config.all_values()
        for start, group in zip(self._starts, self.groups, strict=False):
            if group.family is config.family and group.structure.items() <= values.items():
                matches = np.all([column == values[name] for name, column in group.columns.items()], axis=0)
                return int(start + matches.argmax()) if matches.any() else None
        return None

    def best(self, kernel: str | None = None) -> Config:
        """Returns the fastest config of the family `kernel`, or of all families if that one has no candidate."""
        own = np.repeat([group.family.name == kernel for group in self.groups], np.diff(self._starts))
        return self.config(int(np.where(own | ~own.any(), self.times, np.inf).argmin()))


def least_times(ranking: Ranking, problem: Problem, device: Device) -> Array:
    """Returns the least that each predicted time could become once the compiler has counted the registers."""
    if not isinstance(device, Gpu):
        return ranking.times
    times = []
    for group in ranking.groups:
        launches = cast(list[Work], group.bind(problem, device).work())
        total = sum(_least_time(work, device) for work in launches if np.any(work.blocks))
        times.append(np.broadcast_to(total, len(group)))
    return np.concatenate(times)


def _least_time(work: Work, device: Gpu) -> Sizes:
    counts = (np.ceil(share * work.registers).astype(np.int64) for share in _REGISTER_SHARES)
    return reduce(np.minimum, (gpu.estimate(replace(work, registers=count), device).time for count in counts))


def best_config(problem: Problem, device: Device, settings: Mapping[str, object] | None = None) -> Config:
    """Returns the model's choice among the configs that agree with `settings`, which may name a whole config."""
    if not settings:
        return Ranking.of(problem, device, default_spaces()).best()
    spaces: dict[str, Space] = {}
    objections = []
    for family in _families_for(problem, device, settings):
        given = checked_values(family, settings)
        if "kernel" in settings and not missing_parameters(family, given):
            config = Config.of(settings)
            config.bind(problem, device)
            return config
        if objection := _out_of_range(family, given):
            objections.append(objection)
        else:
            spaces[family.name] = {**shipped_space(family.name), **{name: (value,) for name, value in given.items()}}
    if not spaces:
        raise IllegalConfig(objections[-1])
    return Ranking.of(problem, device, spaces).best()


def _out_of_range(family: type[Family], given: Mapping[str, int]) -> str | None:
    for name, value in given.items():
        parameter = family.parameters()[name]
        if value not in parameter.allowed:
            return f"{name} must be {parameter.describe()}, not {value}"
    return None


def _families_for(problem: Problem, device: Device, settings: Mapping[str, object]) -> list[type[Family]]:
    """Returns the named family, or else those that serve the problem and have the most of the settings."""
    if "kernel" in settings:
        return [find_family(settings["kernel"])]
    serving = [
        family for family in default_families() if not family.why_unsupported(problem, device)
    ] or default_families()
    known = [len(settings.keys() & family.parameters()) for family in serving]
    return [family for family, count in zip(serving, known, strict=True) if count == max(known)]
