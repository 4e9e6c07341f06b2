"""The config for a problem that no table has: one that an entry of its layer lends, or else the cost model's.

Sizes fall into a few classes, and each class has one config, so a layer compiles a few times at most.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from convtune.costmodel import Ranking, predict
from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.kernels.registry import FAMILIES
from convtune.kernels.space import Space
from convtune.problem import Problem
from convtune.runtime.table_index import TableIndex, any_batch
from convtune.tables.entry import Entry
from convtune.util.concurrency import BoundedCache

# A table's config was validated and perhaps measured, so it is preferred to the model's own choice unless the model
# puts it this far behind. The user's own entry of a layer, at a similar batch, is not doubted at all.
_DOUBT_FOR_ITS_LAYER, _DOUBT_FOR_ANOTHER_LAYER = 1.5, 1.2
# A class is keyed by its smallest member, and its config is chosen for its typical one.
_TYPICAL_BATCH = {1: 1, 3: 8, 16: 32}
_TYPICAL_PIXELS = {1: 1, 8: 49, 100: 400, 1600: 6400}  # in one image of the output
_PIXELS_THAT_DECIDE_THE_PACKING = 400
_MOST_CLASSES = 4096


class Choice(NamedTuple):
    config: Config
    origin: str  # "table", "nearest", "model" or "given"
    any_size: bool = False  # whether it runs in its run-time form

    def plan(self, problem: Problem, device: Device) -> Plan:
        return (self.config.plan_at_any_size if self.any_size else self.config.plan)(problem, device)

    def serves(self, problem: Problem, device: Device) -> bool:
        if self.config.why_illegal(problem, device) or (self.any_size and not self.config.family.takes_any_size):
            return False
        try:
            return not self.any_size or bool(self.plan(problem, device))
        except InputError:  # The size is past a limit of the run-time form, such as that of 32-bit offsets.
            return False


class Guesser:
    """Makes one device's choices from one set of tables."""

    def __init__(self, device: Device, table_index: TableIndex) -> None:
        self._device, self._table_index = device, table_index
        self._guesses = BoundedCache[Choice](_MOST_CLASSES)

    def for_its_class(self, problem: Problem) -> Choice:
        """Returns the choice for all sizes of this class, unless it cannot run this one."""
        with suppress(InputError):  # At the typical size, a very large layer may be past a limit.
            typical = _typical(problem)
            key = typical, *((entry.problem, _has_same_image(entry, problem)) for entry in self.lenders(problem)[:1])
            if (choice := self._guesses.get(key)) is None:
                choice = self._guesses.remember(key, self._guess(problem, typical, self._packed_like(problem)))
            if choice.serves(problem, self._device):
                return choice
        return self.for_its_size(problem)

    def for_its_size(self, problem: Problem) -> Choice:
        """Returns the best choice for this very size. It serves other sizes too, if any family can."""
        choice = self._guess(problem, problem, None)
        return choice if choice.serves(problem, self._device) else choice._replace(any_size=False)

    def lenders(self, problem: Problem) -> list[Entry]:
        """Returns the layer's entries whose configs may run this problem, the nearest first."""

        def may_lend(entry: Entry) -> bool:
            if _has_same_image(entry, problem):
                return entry.config.is_trusted or entry.validation.backend == "gpu"
            return entry.config.is_trusted and entry.config.family.takes_any_size

        variants = problem, *problem.plainer()
        return [entry for variant in variants for entry in self._table_index.of_layer(variant) if may_lend(entry)]

    def _guess(self, problem: Problem, typical: Problem, packed_like: Config | None) -> Choice:
        try:
            spaces = _spaces_packed_like(packed_like) if packed_like else _spaces_for_any_size()
            ranking, any_size = Ranking.of(typical, self._device, spaces), True
        except IllegalConfig:
            ranking, any_size = Ranking.of(typical, self._device, default_spaces()), False

        def is_near_the_best(config: Config, doubt: float) -> bool:
            is_legal = config.why_illegal(typical, self._device) is None
            return is_legal and predict(config.bind(typical, self._device)) <= doubt * ranking.times.min()

        for entry in self.lenders(problem)[:1]:
            is_alike = (entry.problem.layout, _typical_batch(entry.problem)) == (
                problem.layout,
                _typical_batch(problem),
            )
            is_certain = is_alike and self._table_index.is_given(entry)
            choice = Choice(entry.config, "nearest", any_size=not _has_same_image(entry, problem))
            if choice.serves(problem, self._device) and (
                is_certain or is_near_the_best(entry.config, _DOUBT_FOR_ITS_LAYER)
            ):
                return choice
        for config in self._table_index.suggestions(typical) if packed_like is None else ():
            if (config.family.takes_any_size or not any_size) and is_near_the_best(config, _DOUBT_FOR_ANOTHER_LAYER):
                return Choice(config, "nearest", any_size)
        return Choice(ranking.best(), "model", any_size)

    def _packed_like(self, problem: Problem) -> Config | None:
        """Returns a config whose prepared weights every class must share, so that a layer holds just one copy."""
        if not problem.prepared:
            return None
        if lent := [entry.config for entry in self.lenders(problem) if entry.config.family.takes_any_size]:
            return lent[0]
        middle = replace(problem, shape=problem.at_any_size().conv.resized(1, _PIXELS_THAT_DECIDE_THE_PACKING))
        if (choice := self._guesses.get(middle)) is None:
            choice = self._guesses.remember(middle, self._guess(middle, middle, None))
        return choice.config if choice.any_size else None


def _has_same_image(entry: Entry, problem: Problem) -> bool:
    """An entry's exact form takes the batch as an argument, and so serves every problem with the same image."""
    return any_batch(entry.problem).shape == any_batch(problem).shape


def _typical_batch(problem: Problem) -> int:
    return _typical_of(problem.shape.batch, _TYPICAL_BATCH)


def _typical(problem: Problem) -> Problem:
    batch = _typical_batch(problem)
    if not problem.shape.sizes:
        return replace(problem, shape=problem.shape.with_batch(batch))
    pixels = _typical_of(math.prod(problem.tensors["y"][1:-1]), _TYPICAL_PIXELS)
    return replace(problem, shape=problem.at_any_size().conv.resized(batch, pixels))


def _typical_of(size: int, classes: Mapping[int, int]) -> int:
    return max(typical for smallest, typical in classes.items() if smallest <= size)


def _spaces_for_any_size() -> dict[str, Space]:
    return {name: space for name, space in default_spaces().items() if FAMILIES[name].takes_any_size}


def _spaces_packed_like(config: Config) -> dict[str, Space]:
    values = config.all_values()
    fixed = {name: (values[name],) for name in config.family.packing_parameters}
    return {name: {**space, **fixed} for name, space in default_spaces().items() if name == config.kernel}
