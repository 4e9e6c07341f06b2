"""Presents one problem's candidates to Optuna as `kernel` and that family's parameters, such as `mma.block_m`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution

from convtune.costmodel import Ranking
from convtune.kernels.config import Config
from convtune.kernels.plan import Array

Params = Mapping[str, Any]

KERNEL = "kernel"
_BETWEEN_GROUPS = 4.0  # Two groups are this many doublings of a parameter apart.


def params_of(config: Config) -> dict[str, Any]:
    return {KERNEL: config.kernel, **{f"{config.kernel}.{name}": value for name, value in config.all_values().items()}}


def doublings(values: Any) -> Array:
    """Maps values to the log scale on which distances between configs are taken. Zero is one doubling below one."""
    return np.log2(np.maximum(values, 0.5))


class Group(NamedTuple):
    """Holds candidates that run the same kernels, with a column of values for each parameter."""

    kernel: str
    columns: dict[str, Array]

    @property
    def size(self) -> int:
        return len(next(iter(self.columns.values())))


@dataclass(frozen=True)
class Domain:
    """Candidates are numbered through the groups, as in a `Ranking`."""

    groups: Sequence[Group]
    predicted: Array

    @classmethod
    def of(cls, ranking: Ranking) -> "Domain":
        groups = []
        for candidates in ranking.groups:
            fixed = {name: np.full(len(candidates), value) for name, value in candidates.structure.items()}
            groups.append(Group(candidates.family.name, candidates.columns | fixed))
        return cls(groups, ranking.times)

    @cached_property
    def kernels(self) -> Array:
        """Names each candidate's family."""
        return np.repeat([group.kernel for group in self.groups], [group.size for group in self.groups])

    @cached_property
    def columns(self) -> dict[str, Array]:
        """The keys are Optuna's names. Other families' candidates have 1 in a column, which is 0 in doublings."""
        columns: dict[str, Array] = {}
        start = 0
        for group in self.groups:
            for name, values in group.columns.items():
                column = columns.setdefault(f"{group.kernel}.{name}", np.ones(len(self.predicted), np.int64))
                column[start : start + group.size] = values
            start += group.size
        return columns

    @cached_property
    def features(self) -> Array:
        """Each candidate has a row, and a distance between rows counts doublings."""
        membership = np.repeat(np.eye(len(self.groups)), [group.size for group in self.groups], axis=0)
        return np.column_stack([_BETWEEN_GROUPS * membership, *map(doublings, self.columns.values())])

    @cached_property
    def distributions(self) -> dict[str, BaseDistribution]:
        families = dict.fromkeys(group.kernel for group in self.groups)
        distributions: dict[str, BaseDistribution] = {KERNEL: CategoricalDistribution(list(families))}
        for kernel in families:
            own = self.kernels == kernel
            for name in self.names(kernel):
                least, most = int(self.columns[name][own].min()), int(self.columns[name][own].max())
                distributions[name] = IntDistribution(least, most, log=least > 0)
        return distributions

    def names(self, kernel: str) -> list[str]:
        return [name for name in self.columns if name.startswith(f"{kernel}.")]

    def params(self, number: int) -> dict[str, Any]:
        kernel = str(self.kernels[number])
        return {KERNEL: kernel, **{name: int(self.columns[name][number]) for name in self.names(kernel)}}

    def number(self, params: Params) -> int | None:
        """Returns the number of the candidate with these parameters, or None if there is none."""
        matches = self.kernels == params.get(KERNEL, "")
        for name in self.names(params.get(KERNEL, "")):
            matches &= self.columns[name] == params.get(name, -1)
        return int(matches.argmax()) if matches.any() else None

    def suggest(self, trial: optuna.Trial) -> int:
        """Returns the candidate that the study's sampler asks for. The trial of an illegal one is pruned."""
        families: Any = self.distributions[KERNEL]
        for name in self.names(trial.suggest_categorical(KERNEL, families.choices)):
            values: Any = self.distributions[name]
            trial.suggest_int(name, values.low, values.high, log=values.log)
        if (number := self.number(trial.params)) is None:
            raise optuna.TrialPruned(f"{trial.params} is not a candidate")
        return number
