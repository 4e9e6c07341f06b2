"""Chooses a config for a problem that no table has: that of the same layer at another size, or the cost model's.

Sizes fall into a few classes, and each class has one config, so a layer compiles a few times at most. All that is
cached here is a function of the cache's key alone, so no choice depends on an earlier one.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from convtune.costmodel import Ranking, best_config, predict
from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.kernels.registry import FAMILIES
from convtune.problem import LAYOUTS, Problem
from convtune.runtime.table_index import TableIndex, has_same_image, layer_of
from convtune.tables.entry import Entry

# A table's config was validated and perhaps measured, so it is used unless it is predicted to take this many times as
# long as the cost model's choice. The user's own entry for the layer, layout and class of batches is always used.
_DOUBT_FOR_ITS_LAYER, _DOUBT_FOR_ANOTHER_LAYER = 1.5, 1.2
# A class is keyed by its smallest member, and its config is chosen for its typical one.
_TYPICAL_BATCH = {1: 1, 3: 8, 16: 32}
_TYPICAL_PIXELS = {1: 1, 8: 49, 100: 400, 1600: 6400}  # in one image of the output
_PIXELS_THAT_DECIDE_THE_PACKING = 400
_MOST_CLASSES = 4096

Settings = tuple[tuple[str, Any], ...]  # the names and values of a part of a config
_plan_at_any_size = lru_cache(8)(Config.plan_at_any_size)  # A plan is made to see if it serves, and then to run it.


class Choice(NamedTuple):
    config: Config
    origin: str  # "table", "nearest", "model" or "given"
    any_size: bool = False  # whether it runs in its run-time form

    def plan(self, problem: Problem, device: Device) -> Plan:
        return (_plan_at_any_size if self.any_size else Config.plan)(self.config, problem, device)

    def serves(self, problem: Problem, device: Device) -> bool:
        if self.config.why_illegal(problem, device):
            return False
        try:
            return not self.any_size or self.plan(problem, device) is not None
        except InputError:  # The family has no run-time form, or the size is past a limit of it.
            return False

    def or_exact(self, problem: Problem, device: Device) -> "Choice":
        return self if self.serves(problem, device) else self._replace(any_size=False)


class Guesser:
    """Makes one device's choices from one set of tables."""

    def __init__(self, device: Device, table_index: TableIndex) -> None:
        self._device, self._table_index = device, table_index
        remembered = lru_cache(_MOST_CLASSES)
        self._untuned, self._completed = remembered(self._rank), remembered(self._complete)
        self._is_near, self._packing = remembered(self._compare), remembered(self._choose_packing)
        self._tuned_variants = remembered(self._find_tuned_variants)

    def for_its_class(self, problem: Problem) -> Choice:
        """Returns the one choice for the problem's class of sizes. If that cannot run it, the problem gets its own."""
        with suppress(InputError):  # At the typical size, a very large layer may be past a limit.
            packing = self._packing(problem.at_any_size()) if problem.prepared else ()
            if lent := self._lent(problem, packing, _typical):
                return lent
            choice = self._untuned(_typical(problem), packing)
            if not choice.any_size:  # Each image size compiles in any case, so it may as well have its own config.
                choice = self._untuned(_at_typical_batch(problem), packing)
            if choice.serves(problem, self._device):
                return choice
        return self.for_its_size(problem)

    def for_its_size(self, problem: Problem) -> Choice:
        """Returns the best choice for this very size. It serves other sizes too, if any family can."""
        choice = self._lent(problem, (), lambda own: own) or self._untuned(problem, ())
        return choice.or_exact(problem, self._device)

    def given(self, problem: Problem, settings: Settings) -> Choice:
        """Returns the caller's config. The cost model completes a partial one for the class of sizes."""
        with suppress(InputError):
            packing = _packing_of(self._completed(_middling(problem), settings)) if problem.prepared else ()
            choice = Choice(self._completed(_typical(problem), (*packing, *settings)), "given", any_size=True)
            if choice.serves(problem, self._device):
                return choice
        config = best_config(problem, self._device, dict(settings))
        return Choice(config, "given", any_size=True).or_exact(problem, self._device)

    def lenders(self, problem: Problem) -> Iterator[Entry]:
        """Yields the layer's entries whose configs may run this problem, the nearest first."""
        for variant in self._tuned_variants(layer_of(problem)):
            entries = self._table_index.of_layer(replace(variant, shape=problem.shape))
            yield from (entry for entry in entries if may_lend(entry, problem))

    def _find_tuned_variants(self, layer: Problem) -> list[Problem]:
        return [variant for variant in (layer, *layer.plainer()) if self._table_index.of_layer(variant)]

    def _lent(self, problem: Problem, packing: Settings, typical: Callable[[Problem], Problem]) -> Choice | None:
        """Returns the nearest entry's config, unless the cost model puts it far behind at the `typical` size."""
        for entry in self.lenders(problem):
            choice = lent_by(entry, problem)
            if (choice.any_size and not _agrees(entry.config, packing)) or not choice.serves(problem, self._device):
                continue
            is_alike = entry.problem.layout == problem.layout and _batch_class(entry.problem) == _batch_class(problem)
            if is_alike and self._table_index.is_given(entry):
                return choice
            judged = typical(problem) if choice.any_size else _at_typical_batch(problem)
            rival = self._untuned(judged, packing).config
            return choice if self._is_near(entry.config, rival, judged, _DOUBT_FOR_ITS_LAYER) else None
        return None

    def _choose_packing(self, layer: Problem) -> Settings:
        """Returns the settings that all of a layer's classes share, so that it holds one copy of its weights."""
        for entry in self.lenders(layer):  # With no size, they are in the order of their tables.
            return _packing_of(entry.config)
        choice = self._untuned(_middling(layer), ())
        return _packing_of(choice.config) if choice.any_size else ()

    def _rank(self, problem: Problem, packing: Settings) -> Choice:
        """Returns a similar layer's config if it is near the model's best, or else that best."""
        try:
            best = Choice(best_for_any_size(problem, self._device, packing), "model", any_size=True)
        except IllegalConfig:
            best = Choice(best_config(problem, self._device), "model")
        for config in self._table_index.suggestions(problem):
            is_eligible = _agrees(config, packing) and (config.family.takes_any_size or not best.any_size)
            if is_eligible and self._compare(config, best.config, problem, _DOUBT_FOR_ANOTHER_LAYER):
                return Choice(config, "nearest", best.any_size)
        return best

    def _complete(self, problem: Problem, settings: Settings) -> Config:
        return best_config(problem, self._device, dict(settings))

    def _compare(self, config: Config, rival: Config, problem: Problem, doubt: float) -> bool:
        """True if the config is legal, and is predicted to take at most `doubt` times as long as its rival."""
        if config.why_illegal(problem, self._device):
            return False
        own, other = (predict(candidate.bind(problem, self._device)) for candidate in (config, rival))
        return bool(own <= doubt * other)


def may_lend(entry: Entry, problem: Problem) -> bool:
    """True if the entry's config may run this problem. An experimental one must have run on a card in that form."""
    if has_same_image(entry.problem, problem):
        return entry.config.is_trusted or entry.validation.backend == "gpu"
    return entry.config.is_trusted and entry.config.family.takes_any_size


def lent_by(entry: Entry, problem: Problem) -> Choice:
    """An entry's exact form takes the batch as an argument, and so serves every problem with the same image."""
    return Choice(entry.config, "nearest", any_size=not has_same_image(entry.problem, problem))


def bundled_variants(problem: Problem) -> list[Problem]:
    """Returns the problem, and then the same in each layout, prepared or not. A bundle serves all of these."""
    fields = problem.shape.ops[problem.op].fields
    layouts = LAYOUTS if "layout" in fields else [problem.layout]
    states = (False, True) if "prepared" in fields else (False,)
    others = (replace(problem, layout=layout, prepared=prepared) for layout in layouts for prepared in states)
    return list(dict.fromkeys([problem, *others]))


@lru_cache(_MOST_CLASSES)
def in_run_time_form(config: Config, problem: Problem, device: Device) -> Choice | None:
    """Returns the config, or the model's best if this one has no run-time form for the problem, or else None."""
    choice = Choice(config, "nearest", any_size=True)
    if config.is_trusted and choice.serves(problem, device):
        return choice
    try:
        choice = Choice(best_for_any_size(problem, device), "model", any_size=True)
    except IllegalConfig:
        return None
    return choice if choice.serves(problem, device) else None


def best_for_any_size(problem: Problem, device: Device, packing: Settings = ()) -> Config:
    """Raises IllegalConfig if no family with a run-time form can run the problem."""
    spaces = {name: space for name, space in default_spaces().items() if FAMILIES[name].takes_any_size}
    fixed = {name: (value,) for name, value in packing}
    if kernels := fixed.pop("kernel", ()):
        with suppress(IllegalConfig):  # A second copy of the weights is better than a compile at every size.
            return Ranking.of(problem, device, {name: {**spaces[name], **fixed} for name in kernels}).best()
    return Ranking.of(problem, device, spaces).best()


def _packing_of(config: Config) -> Settings:
    values = config.all_values()
    return ("kernel", config.kernel), *((name, values[name]) for name in config.family.packing_parameters)


def _agrees(config: Config, packing: Settings) -> bool:
    return not packing or _packing_of(config) == packing


def _batch_class(problem: Problem) -> int:
    return _typical_of(problem.shape.batch, _TYPICAL_BATCH)


def _at_typical_batch(problem: Problem) -> Problem:
    return replace(problem, shape=problem.shape.with_batch(_batch_class(problem)))


def _typical(problem: Problem) -> Problem:
    """Returns the problem that stands for this one's class. An operator with no image has classes of batches alone."""
    if not problem.shape.sizes:
        return _at_typical_batch(problem)
    pixels = _typical_of(math.prod(problem.tensors["y"][1:-1]), _TYPICAL_PIXELS)
    return _resized(problem.at_any_size(), _batch_class(problem), pixels)


def _middling(problem: Problem) -> Problem:
    return _resized(problem.at_any_size(), 1, _PIXELS_THAT_DECIDE_THE_PACKING)


@lru_cache(_MOST_CLASSES)
def _resized(layer: Problem, batch: int, pixels: int) -> Problem:
    return replace(layer, shape=layer.conv.resized(batch, pixels))


def _typical_of(size: int, classes: Mapping[int, int]) -> int:
    return max(typical for smallest, typical in classes.items() if smallest <= size)
