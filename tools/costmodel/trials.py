"""Trials as one CSV file, with all that a refit of the cost model needs.

python -m tools.costmodel.trials STORE.db... OUT.csv
"""

import csv
import io
import json
import math
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from convtune.devices import Device, from_spec, to_spec
from convtune.errors import InputError, excerpt
from convtune.kernels.config import Config, parse_settings
from convtune.problem import Problem
from convtune.tuning.records import Trial
from convtune.tuning.store import Store
from convtune.util.files import read_text, write_atomically
from convtune.workloads.readers.notation import read_line

COLUMNS = (
    *("device", "spec", "card", "method", "problem", "config", "time_us", "spread_us", "predicted_us"),
    *("registers", "spills", "compiler", "fingerprint", "failure"),
)
_SQLITE = b"SQLite format 3\0"


class Row(NamedTuple):
    device: Device
    card: str | None  # None: its time is predicted
    method: str | None
    problem: Problem
    trial: Trial
    spread_us: float | None = None  # a store knows it only for a winner

    @property
    def study(self) -> tuple[object, ...]:
        """Times may be compared only where this is the same."""
        return self.device, self.card, self.method, self.problem

    @property
    def code_changed(self) -> bool:
        """The trial's config must still be legal."""
        return self.trial.fingerprint != self.trial.config.plan(self.problem, self.device).fingerprint


def write_csv(stores: Iterable[str | Path], path: Path) -> None:
    """Every trial of every study, whether or not it has a winner."""
    write_rows([row for store in stores for row in read_store(store)], path)


def write_rows(rows: Iterable[Row], path: Path) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    described = set()
    for row in rows:
        spec, trial = to_spec(row.device), row.trial
        cells = {
            "device": row.device.name,
            "spec": json.dumps(spec) if spec and (row.device, row.card) not in described else None,
            "card": row.card,
            "method": row.method,
            "problem": row.problem,
            "config": trial.config,
            "time_us": trial.time_us,
            "spread_us": row.spread_us,
            "predicted_us": trial.predicted_us,
            "registers": " ".join(f"{kernel}={count}" for kernel, count in trial.registers.items()),
            "spills": trial.spills,
            "compiler": trial.compiler,
            "fingerprint": trial.fingerprint,
            "failure": trial.failure and f"failed: {trial.failure}",  # so that no spreadsheet takes it for a formula
        }
        described.add((row.device, row.card))
        writer.writerow(cells)
    write_atomically(Path(path), text.getvalue())


def read(path: Path) -> list[Row]:
    """A CSV file or an SQLite store."""
    with path.open("rb") as file:
        is_store = file.read(len(_SQLITE)) == _SQLITE
    return read_store(path) if is_store else read_csv(path)


def read_store(location: str | Path) -> list[Row]:
    rows = []
    for study in Store(str(location), create=False).studies():
        for trial in study.trials:
            won = study.winner is not None and study.winner.config == trial.config
            spread_us = study.winner.measurement.spread_us if won else None
            rows.append(
                Row(study.device, study.card and str(study.card), study.method, study.problem, trial, spread_us)
            )
    return rows


def read_csv(path: Path) -> list[Row]:
    """A device's spec stands in the first of its rows."""
    reader = csv.DictReader(io.StringIO(read_text(path)))
    rows, devices = [], {}
    try:
        if missing := [name for name in COLUMNS if name not in (reader.fieldnames or ())]:
            raise InputError(f"not a file of trials, since it lacks the columns {', '.join(missing)}")
        for cells in reader:
            if None in cells or None in cells.values():
                raise InputError(f"expected {len(reader.fieldnames)} cells")
            key = cells["device"], cells["card"]
            if cells["spec"] or key not in devices:
                devices[key] = from_spec(cells["device"], json.loads(cells["spec"] or "null"))
            rows.append(_row(devices[key], cells))
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}, line {max(reader.line_num, 1)}: {error}") from None
    return rows


def _row(device: Device, cells: dict[str, str]) -> Row:
    registers = (item.partition("=") for item in cells["registers"].split())
    trial = Trial(
        Config.of(parse_settings(cells["config"])),
        cells["fingerprint"],
        cells["compiler"],
        time_us=_time(cells, "time_us"),
        failure=cells["failure"].removeprefix("failed: ") or None,
        registers={kernel: _count("registers", count) for kernel, _, count in registers},
        spills=_count("spills", cells["spills"]),
        predicted_us=_time(cells, "predicted_us"),
    )
    spread_us = float(cells["spread_us"]) if cells["spread_us"] else None
    return Row(device, cells["card"] or None, cells["method"] or None, _problem(cells["problem"]), trial, spread_us)


def _problem(text: str) -> Problem:
    layer = read_line(text)
    if layer.op is None or layer.dtype is None:
        raise InputError(f"the problem {excerpt(text)} lacks its op or dtype")
    return Problem(layer.shape, layer.op, layer.dtype, **layer.variant.to_fields())


def _time(cells: dict[str, str], name: str) -> float | None:
    if not cells[name]:
        return None
    if not 0 < (time := float(cells[name])) < math.inf:
        raise InputError(f"{name} must be a positive number, not {excerpt(cells[name])}")
    return time


def _count(name: str, text: str) -> int:
    if not text.isdecimal():
        raise InputError(f"{name} must be a whole number, not {excerpt(text)}")
    return int(text)


if __name__ == "__main__":
    if len(sys.argv) < 3 or not sys.argv[-1].endswith(".csv"):
        sys.exit(__doc__)
    write_csv(sys.argv[1:-1], Path(sys.argv[-1]))
