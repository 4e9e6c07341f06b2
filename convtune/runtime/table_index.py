"""Loads a program's tables with their bundles' binaries, indexes them for a device, and records misses."""

import math
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from convtune.compiler import bundled
from convtune.devices import Device, Gpu, most_similar_first
from convtune.devices.cpu import lacking
from convtune.errors import warn, warn_once
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tables.bundle import BINARIES, Bundle
from convtune.tables.entry import Entry
from convtune.tables.nearest import Neighbours
from convtune.tables.table import Table, read_table, read_tables
from convtune.util.files import exclusive, shipped
from convtune.util.grouping import grouped


class Hit(NamedTuple):
    entry: Entry
    path: Path | None  # of its table


class TableIndex:
    def __init__(self, device: Device, given: list[Table]) -> None:
        """`given` are those of the user's that are for this device."""
        self._hits: defaultdict[Problem, list[Hit]] = defaultdict(list)
        for table in given + _shipped(device.name):
            for entry in _switched_on(table):
                self._hits[entry.problem].append(Hit(entry, table.path))
        self._borrowed = {entry.problem: entry for table in _borrowed(device) for entry in _switched_on(table)}
        entries = [*(hit.entry for hits in self._hits.values() for hit in hits), *self._borrowed.values()]
        self._neighbours, self._layers = Neighbours(entries), grouped(entries, lambda entry: layer_of(entry.problem))
        self._legal: dict[Problem, list[Entry]] = {}  # by layer, once it is asked for
        self._device, self._given = device, given

    def hits(self, problem: Problem) -> list[Hit]:
        """Returns the problem's entries, in the order of their tables."""
        return self._hits.get(problem, [])

    def entries(self) -> list[Entry]:
        return [hits[0].entry for hits in self._hits.values()]

    def is_given(self, entry: Entry) -> bool:
        """True if the entry is from one of the user's tables, and not a shipped one."""
        return any(table.entries.get(entry.problem) is entry for table in self._given)

    def of_layer(self, problem: Problem) -> list[Entry]:
        """Returns the layer's legal entries, the nearest first. At unknown sizes, they are in their tables' order."""
        layer = layer_of(problem)
        if layer not in self._layers:
            return []
        if (entries := self._legal.get(layer)) is None:
            entries = self._legal[layer] = list(filter(self._is_legal, self._layers[layer]))
        if not problem.shape.is_exact:
            return entries
        return sorted(
            entries, key=lambda entry: (not has_same_image(entry.problem, problem), doublings(entry.problem, problem))
        )

    def _is_legal(self, entry: Entry) -> bool:
        return entry.config.why_illegal(entry.problem, self._device) is None

    def suggestions(self, problem: Problem) -> list[Config]:
        """Returns configs to try, the best first. An experimental one is taken only if it has run on a card."""
        same = [*(hit.entry for hit in self.hits(problem)), self._borrowed.get(problem)]
        proven = [
            entry.config for entry in same if entry and (entry.config.is_trusted or entry.validation.backend == "gpu")
        ]
        return proven + [entry.config for entry in self._neighbours.nearest(problem, 3) if entry.config.is_trusted]


def layer_of(problem: Problem) -> Problem:
    """Returns one key for all the problems that differ only in sizes that a kernel can take as arguments."""
    return problem.at_any_size() if problem.shape.sizes else replace(problem, shape=problem.shape.with_batch(1))


def has_same_image(one: Problem, other: Problem) -> bool:
    """True if two problems of a layer have the same sizes, apart from the batch."""
    return {**one.shape.sizes, "batch": 1} == {**other.shape.sizes, "batch": 1}


def doublings(one: Problem, other: Problem) -> float:
    """Returns how often the smaller of two problems of a layer must double to be as large as the other."""
    return abs(math.log2(one.elements("y") / other.elements("y")))


def _switched_on(table: Table) -> list[Entry]:
    return [entry for entry in table.entries.values() if not entry.config.family.is_switched_off()]


def _borrowed(device: Device) -> list[Table]:
    """A card with no shipped table borrows that of the most similar card that has one."""
    if not isinstance(device, Gpu) or _shipped(device.name):
        return []
    return next(filter(None, (_shipped(card.name) for card in most_similar_first(device))), [])


@cache
def _shipped(device_name: str) -> list[Table]:
    path = shipped("tables") / f"{device_name}.yaml"
    return [read_table(path)] if path.exists() else []


def open_tables(paths: Iterable[str | os.PathLike[str]]) -> list[Table]:
    tables = read_tables(map(Path, paths))
    for table in tables:
        if table.bundle and not table.bundle.is_of_this_release:
            table.bundle.check_version()
    for table in tables:
        if table.bundle:
            table.binaries = _offer_binaries(table.bundle, table)
    return tables


def _offer_binaries(bundle: Bundle, table: Table) -> bundled.Archive | None:
    if not bundle.has_these_kernels:
        warn_once(
            f"some kernels have changed since the bundle {bundle.folder} was built, and it has no binaries for those; "
            f"renew it with `convtune build {bundle.folder} -o {bundle.folder}`"
        )
    if (archive := bundle.files.get(table.device.name + BINARIES)) is None:
        return None
    if missing := lacking(bundled.instructions_of(archive)):
        warn_once(
            f"the bundle {bundle.folder} was compiled for another CPU, with instructions that this one lacks "
            f"({', '.join(missing)}), so its binaries for {table.device.name} are not loaded; "
            "build it here, or with this processor's -march in CONVTUNE_CFLAGS"
        )
        return None
    return bundled.offer(archive)


def record_miss(problem: Problem) -> None:
    """Notes a problem that no table has in the file that CONVTUNE_RECORD names, for `convtune search` to read."""
    if path := os.environ.get("CONVTUNE_RECORD"):
        _append_once(Path(path).absolute(), str(problem))


@lru_cache(maxsize=4096)
def _append_once(path: Path, line: str) -> None:
    """Other processes may be recording too, and may have met the same problem."""
    try:
        with exclusive(path), path.open("a+", encoding="utf-8") as file:
            file.seek(0)
            text = file.read()
            if line not in text.lstrip("\ufeff").splitlines():
                file.write(f"{line}\n" if text[-1:] in ("", "\n") else f"\n{line}\n")
    except (OSError, UnicodeDecodeError) as error:
        warn(f"cannot record to {path}: {error}")
