"""Works out which device, problems and config a command's options mean, and remarks on what it assumed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from convtune.backends.discovery import locate, resolve
from convtune.commands.terminal import notice, skipped
from convtune.costmodel import best_config
from convtune.devices import Device, describes
from convtune.errors import InputError, warn
from convtune.kernels.config import Config, parse_settings
from convtune.problem import Problem
from convtune.runtime.choices import Choice, in_run_time_form
from convtune.runtime.selector import ConfigSelector
from convtune.runtime.table_index import open_tables
from convtune.tables.entry import Entry
from convtune.tables.table import read_tables
from convtune.tuning.store import Store, is_missing
from convtune.workloads import Job, Layer, Selection


class Chosen(NamedTuple):
    problem: Problem
    device: Device
    config: Config
    origin: str  # This is "given", "search", or one of the runtime's origins.
    source: str | None = None  # This names the table or the store.
    entry: Entry | None = None

    def in_words(self) -> str:
        return {
            "given": "the one given",
            "search": f"the winner of the search in {self.source}",
            "table": f"the entry in {self.source}",
            "nearest": "that of a similar entry",
            "model": "the cost model's choice",
        }[self.origin]

    def for_any_size(self) -> "Chosen":
        """The cost model's choice stands in for a config that has no run-time form, unless that one was given."""
        if self.origin == "given" or Choice(self.config, self.origin, any_size=True).serves(self.problem, self.device):
            return self
        choice = in_run_time_form(self.config, self.problem, self.device)
        return Chosen(self.problem, self.device, choice.config, "model") if choice else self


def choose_one(
    device: str | None,
    config: str | None,
    tables: Sequence[Path],
    storage: str | None,
    emit: str | None = None,
    **selectors: Any,
) -> Chosen:
    """Returns the one kernel that the options of `explain` or `kernel` mean.

    `config` comes first, then `tables`, then the store, and then what the runtime would use. A predicted winner gives
    way to a measured entry.
    """
    meant = _one_device(device, tables, emit)
    store = None if is_missing(storage) else Store(storage, create=False)
    winners = [winner.entry for winner in (store.winners() if store else ()) if describes(winner.device, meant)]
    problem = _one_problem(meant, tables, winners, **selectors)
    if settings := parse_settings(config or ""):
        return Chosen(problem, meant, best_config(problem, meant, settings), "given")
    selector = ConfigSelector(open_tables(tables), quiet=True)
    if tables and (remark := selector.passed_over(meant)):
        warn(remark)
    selected, origin, _ = selector.choose(problem, meant)
    hit = selector.hit(problem, meant) if origin == "table" else None
    is_from_tables = hit and hit.path in (table.path for table in selector.tables)
    winner = None if is_from_tables else _winner(winners, problem, meant)
    if store and winner and (winner.measured or not (hit and hit.entry.measured)):
        return Chosen(problem, meant, winner.config, "search", store.label, winner)
    return Chosen(problem, meant, selected, origin, *((str(hit.path), hit.entry) if hit else ()))


def _one_device(name: str | None, tables: Sequence[Path], emit: str | None) -> Device:
    """Without --device, returns the usual device, unless the tables are for a single other that can take `emit`."""
    usual = resolve(name or ("cpu" if emit == "c" else None))[0].device
    devices = [] if name else [table.device for table in read_tables(tables)]
    if any(describes(device, usual) for device in devices):
        return usual
    others = {device.name: device for device in devices if not emit or isinstance(device, type(usual))}
    return locate(*others.values()).device if len(others) == 1 else usual


def _in_tuned_dtype(problem: Problem, device: Device, tables: Sequence[Path], winners: list[Entry]) -> Problem:
    """Returns the problem as the tables or the store have it, if they have it only in another dtype."""
    own = [table for table in read_tables(tables) if describes(table.device, device)]
    known = [listed for table in own for listed in table.entries] + [winner.problem for winner in winners]
    alike = [other for other in known if other.to_fields() | {"dtype": problem.dtype} == problem.to_fields()]
    return problem if problem in alike or not alike else alike[0]


def _winner(winners: list[Entry], problem: Problem, device: Device) -> Entry | None:
    """Returns the store's latest measured winner, or else a predicted one."""
    own = (entry for entry in winners if entry.problem == problem)
    legal = (entry for entry in own if entry.config.why_illegal(problem, device) is None)
    return max(legal, key=lambda entry: (entry.measured, entry.measurement.moment), default=None)


def jobs_on(selection: Selection, layers: Sequence[Layer], device: Device) -> list[Job]:
    if not selection.dtypes and any(layer.dtype not in (None, layer.dtype_on(device)) for layer in layers):
        notice(
            "The model's float32 is taken as tf32, as PyTorch and ONNX Runtime take it on a GPU; "
            "--dtype float32 keeps it off the tensor cores."
        )
    return selection.jobs_on(layers, device)


def _one_problem(
    device: Device,
    tables: Sequence[Path],
    winners: list[Entry],
    shape: str,
    op: str | None,
    dtype: str | None,
    batch: int | None,
    **variant: Any,
) -> Problem:
    """A shape that states no dtype takes the dtype in which it was tuned, if it was."""
    selection = Selection([shape], [op] if op else [], [dtype] if dtype else [], [batch] if batch else [], **variant)
    if len(selection.layouts) > 1:
        raise InputError("this command takes one problem, so give one --layout")
    layers = selection.layers(skipped)
    jobs = jobs_on(selection, layers, device)
    if len(jobs) > 1:
        raise InputError(f"{shape} has {len(jobs)} problems; give one shape, or a layer such as resnet50/conv1")
    problem = jobs[0].problem
    if dtype or layers[0].dtype:
        return problem
    tuned = _in_tuned_dtype(problem, device, tables, winners)
    if tuned != problem:
        notice(f"The shape is taken as {tuned.dtype}, in which it was tuned; --dtype chooses another.")
    return tuned
