"""The legal configs of a search space, as columns of numbers."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from convtune.devices import Device
from convtune.errors import IllegalConfig
from convtune.kernels.config import Config
from convtune.kernels.family import PDL, Family
from convtune.kernels.plan import Array, Sizes
from convtune.kernels.registry import FAMILIES
from convtune.kernels.space import Space, shipped_space
from convtune.problem import Problem


@dataclass(frozen=True)
class Candidates:
    """Configs of one family that agree in their structural parameters."""

    family: type[Family]
    structure: dict[str, int]
    columns: dict[str, Array]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def bind(self, problem: Problem, device: Device) -> Family:
        return self.family(problem=problem, device=device, **self.structure, **self.columns)

    def config(self, row: int) -> Config:
        values = {name: int(column[row]) for name, column in self.columns.items()}
        return Config.of({"kernel": self.family.name, **self.structure, **values})


def default_families(*, untrusted: bool = False) -> list[type[Family]]:
    return [family for family in FAMILIES.values() if (family.trusted or untrusted) and not family.is_switched_off()]


def default_spaces(*, untrusted: bool = False) -> dict[str, Space]:
    return {family.name: shipped_space(family.name) for family in default_families(untrusted=untrusted)}


def list_candidates(
    problem: Problem, device: Device, spaces: Mapping[str, Space], *, prune: bool = True
) -> list[Candidates]:
    """Returns the legal configs. If there are none, it raises IllegalConfig with each family's reason."""
    found: list[Candidates] = []
    for name, space in spaces.items():
        if FAMILIES[name].why_unsupported(problem, device) is None:
            found += _legal(FAMILIES[name], problem, device, space, prune)
    if not found:
        serving = [name for name in spaces if FAMILIES[name].why_unsupported(problem, device) is None]
        for_device = [name for name in spaces if isinstance(device, FAMILIES[name].device_type)]
        reasons = "; ".join(_why_none(serving or for_device or list(spaces), spaces, problem, device))
        raise IllegalConfig(f"no config can run {problem} on {device.name}. {reasons}")
    return [group for group in found if not prune or group.family.is_default_for(problem)] or found


def _legal(family: type[Family], problem: Problem, device: Device, space: Space, prune: bool) -> Iterator[Candidates]:
    parameters = family.parameters()
    values = {name: [value for value in space[name] if value in parameters[name].allowed] for name in parameters}
    if prune and PDL in values:  # it goes with any tiling, so a measured search tries it on its best ones alone
        values[PDL] = values[PDL][:1]
    structural = [name for name in parameters if parameters[name].structural]
    axes = {name: np.array(listed, np.int64) for name, listed in values.items() if name not in structural}
    layout = sorted(axes, key=lambda name: len(axes[name]))  # NumPy broadcasts slowly over short inner axes
    mesh = dict(zip(layout, np.meshgrid(*map(axes.__getitem__, layout), indexing="ij", sparse=True), strict=True))
    shape = tuple(len(axes[name]) for name in layout)
    for choice in itertools.product(*(values[name] for name in structural)):
        structure = dict(zip(structural, choice, strict=True))
        kernel = family(problem=problem, device=device, **structure, **mesh)
        # A rule may divide by something that an earlier rule refuses for being zero.
        with np.errstate(divide="ignore", invalid="ignore"):
            keep = _all_hold(holds for holds, _ in kernel.rules())
            for condition in kernel.prune() if prune and np.any(keep) else ():
                if np.any(narrower := keep & condition):
                    keep = narrower
        in_order = np.broadcast_to(keep, shape).transpose(list(map(layout.index, axes)))
        if (rows := np.flatnonzero(in_order)).size:
            indices = zip(axes, np.unravel_index(rows, in_order.shape), strict=True)
            yield Candidates(family, structure, {name: axes[name][index] for name, index in indices})


def _all_hold(conditions: Iterator[Sizes]) -> Sizes:
    keep: Sizes = np.True_
    for condition in conditions:
        if not np.any(keep := keep & condition):
            break
    return keep


def _why_none(kernels: list[str], spaces: Mapping[str, Space], problem: Problem, device: Device) -> Iterator[str]:
    """Yields each family's reason for having no config. A reason that several families share is given once."""
    reasons = {kernel: FAMILIES[kernel].why_unsupported(problem, device) for kernel in kernels}
    for reason in filter(None, dict.fromkeys(reasons.values())):
        first, *others = (kernel for kernel in kernels if reasons[kernel] == reason)
        yield f"{', '.join([first, *others])} {'refuse' if others else 'refuses'}: {reason}"
    for kernel in (kernel for kernel in kernels if not reasons[kernel]):
        example = Config.of({"kernel": kernel, **{name: min(values) for name, values in spaces[kernel].items()}})
        yield f"For example, {example}: {example.why_illegal(problem, device)}"
