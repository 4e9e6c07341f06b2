"""Which tiling `explain` and `kernel` are about, and where it comes from."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from convtune.costmodel import best_config
from convtune.devices import Device, describes
from convtune.errors import warn
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.runtime.loading import open_tables
from convtune.runtime.selector import ConfigSelector
from convtune.tables.entry import Entry
from convtune.tables.table import read_tables
from convtune.tuning.store import Store


class Chosen(NamedTuple):
    config: Config
    origin: str  # given, search, or as the runtime says
    source: str | None = None  # the table or store
    entry: Entry | None = None

    def in_words(self) -> str:
        return {
            "given": "the one given",
            "search": f"the winner of the search in {self.source}",
            "table": f"the entry in {self.source}",
            "nearest": "that of a similar entry",
            "model": "the cost model's choice",
        }[self.origin]


def device_meant(usual: Device, tables: Sequence[Path], kind: type | None = None) -> Device:
    """With no --device: the usual one, unless the tables are for a single other, of this kind."""
    devices = [table.device for table in read_tables(tables)]
    if any(describes(device, usual) for device in devices):
        return usual
    others = {device.name: device for device in devices if isinstance(device, kind or object)}
    return next(iter(others.values())) if len(others) == 1 else usual


def in_tuned_dtype(problem: Problem, device: Device, tables: Sequence[Path], store: Store | None) -> Problem:
    """Returns the problem as the tables or the store have it, if they have it only in another dtype."""
    opened = [table for table in read_tables(tables) if describes(table.device, device)]
    known = [each for table in opened for each in table.entries]
    known += [each.entry.problem for each in (store.winners() if store else ()) if describes(each.device, device)]
    alike = [each for each in known if each.to_fields() | {"dtype": problem.dtype} == problem.to_fields()]
    return problem if problem in alike or not alike else alike[0]


def choose(
    problem: Problem,
    device: Device,
    settings: Mapping[str, object] | None,
    tables: Sequence[Path] = (),
    store: Store | None = None,
) -> Chosen:
    """The settings come first, then `tables`, then the store, and then what the runtime would use.

    A predicted winner gives way to a measured entry.
    """
    if settings:
        return Chosen(best_config(problem, device, settings), "given")
    library = ConfigSelector(open_tables(tables), quiet=True)
    if tables and (remark := library.passed_over(device)):
        warn(remark)
    config, origin = library.choose(problem, device)
    hit = library.hit(problem, device) if origin == "table" else None
    from_table = Chosen(config, origin, str(hit.path), hit.entry) if hit else Chosen(config, origin)
    if store is None or (hit and hit.path in (table.path for table in library.tables)):
        return from_table
    winner = _winner(store, problem, device)
    if winner is None or (hit and hit.entry.measured and not winner.measured):
        return from_table
    return Chosen(winner.config, "search", store.label, winner)


def _winner(store: Store, problem: Problem, device: Device) -> Entry | None:
    """The latest that was measured, if any was."""
    own = (each.entry for each in store.winners() if each.entry.problem == problem and describes(each.device, device))
    legal = (entry for entry in own if entry.config.objection(problem, device) is None)
    return max(legal, key=lambda entry: (entry.measured, entry.measurement.moment), default=None)
