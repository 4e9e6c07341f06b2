"""Writes the results of races into the entries that ran them."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from convtune.backends.discovery import Target
from convtune.commands.bench.results import Standings
from convtune.devices import describes
from convtune.runtime import selector
from convtune.tables.entry import Comparison, rounded_time
from convtune.tables.table import Table, read_table, table_files
from convtune.tables.writing import update


def record(standings: Standings, tables: Sequence[Path], target: Target) -> Iterator[tuple[Path, int]]:
    """Yields each of the device's tables, with how many of its entries gained the peer's time."""
    for path in table_files(tables):
        if describes(read_table(path).device, target.device):
            yield path, update(path, partial(_add_races, standings, target))[1]


def _add_races(standings: Standings, target: Target, table: Table) -> int:
    """A race is added only to an entry that was measured on this card, and whose config is the one that ran."""
    peer, count = "{peer} ({method})".format(**standings.setting), 0
    for race in standings.races:
        entry = table.entries.get(race.problem)
        if entry is None or entry.measurement.card != target.hardware().card:
            continue
        if entry.config == selector.current.choose(race.problem, target.device)[0]:
            times = {side: rounded_time(timing.median_us) for side, timing in race.times.items()}
            raced = entry.with_comparison(
                Comparison(peer, times["peer"], times["convtune"], times.get("convtune untuned"))
            )
            table.entries[race.problem], count = raced, count + 1
    return count
