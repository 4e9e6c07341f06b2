"""Gives each partition its programs, with configs from a search, the tables, the store or the cost model."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from convtune.backends.discovery import Target
from convtune.commands.export import export
from convtune.commands.search import note_layers, search_with_progress
from convtune.commands.terminal import notice
from convtune.devices import Device, describes
from convtune.graph.choosing import choices_for_any_size
from convtune.graph.program import Program, program_of
from convtune.onnx.partitions import Partition
from convtune.runtime.choices import Choice
from convtune.runtime.selector import ConfigSelector
from convtune.runtime.table_index import open_tables
from convtune.tables.bundle import is_bundle
from convtune.tables.table import Table
from convtune.tuning.records import Settings
from convtune.tuning.store import Store, Winner, is_missing
from convtune.tuning.workers.cluster import open_evaluators
from convtune.util.grouping import grouped
from convtune.workloads import Job


class Tuning(NamedTuple):
    tables: Sequence[Path] = ()
    trials: int | None = None
    storage: str | None = None

    @property
    def destination(self) -> Path | None:
        """A search's winners are merged into the first of the tables, if that is a folder or is still to be made."""
        if not (self.trials and self.tables) or is_bundle(first := self.tables[0]):
            return None
        return first if first.is_dir() or not (first.exists() or first.suffix) else None

    def given_tables(self) -> list[Table]:
        """The destination may have no table yet."""
        return open_tables(path for path in self.tables if path != self.destination or any(path.glob("*.*")))


def selector_for(partitions: Sequence[Partition], tuning: Tuning, target: Target, model: str) -> ConfigSelector:
    """As in the other commands, the tables come first, and then the store's measured winners."""
    if tuning.trials and partitions:
        winners = _search(_jobs(partitions), tuning, model)
        for merged in export(winners, tuning.destination, "yaml") if tuning.destination else ():
            notice(f"wrote {merged.path}")
    stored = [] if is_missing(tuning.storage) else Store(tuning.storage, create=False).winners()
    entries = [winner.entry for winner in stored if winner.entry.measured and describes(winner.device, target.device)]
    latest = {entry.problem: entry for entry in sorted(entries, key=lambda entry: entry.measurement.moment)}
    return ConfigSelector([*tuning.given_tables(), *([Table(target.device, latest)] if latest else [])])


def _jobs(partitions: Sequence[Partition]) -> list[Job]:
    graphs = [partition.graphs[0] for partition in partitions]
    layers = [(graph.typical_problem(node), node.name) for graph in graphs for node in graph.convolutions()]
    return [Job(problem, (own[0][1],), len(own)) for problem, own in grouped(layers, lambda layer: layer[0]).items()]


def _search(jobs: list[Job], tuning: Tuning, model: str) -> list[Winner]:
    store, settings = Store(tuning.storage), Settings.choosing((), None, measured=True, trials=tuning.trials)
    with open_evaluators("cpu", None, None) as (evaluator,):
        outcomes = search_with_progress([job.problem for job in jobs], settings, evaluator, store)
        note_layers(store, evaluator.env, model, (job for job in jobs if outcomes[job.problem].entry))
        return [Winner(evaluator.env.device, outcome.entry) for outcome in outcomes.values() if outcome.entry]


def programs_of(partition: Partition, device: Device, tables: ConfigSelector) -> list[Program]:
    """Returns a program for each of the partition's graphs. A layer has one config in both, to share its weights."""
    programs, usual = [], dict[object, Choice]()
    for graph in partition.graphs:
        choices = choices_for_any_size(graph, device, tables)
        for node, choice in choices.items():
            problem = graph.problem_of(node)
            if choice.origin == "table" and problem == graph.typical_problem(node):
                choice = choice._replace(any_size=False)  # Its size is fixed, so it runs as it was measured.
            lent = usual.setdefault(node.origins[0], choice)
            if lent is not choice and lent._replace(any_size=True).serves(graph.typical_problem(node), device):
                choice = lent._replace(any_size=True)
            choices[node] = choice
        programs.append(program_of(graph, choices, device))
    return programs
