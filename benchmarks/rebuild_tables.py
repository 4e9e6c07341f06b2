"""Rebuilds the shipped tables, with no GPU:  python benchmarks/rebuild_tables.py

Predicted entries are searched afresh. Measured ones are kept and revalidated, and `check` says so if their
time is of older code. Trials go to .convtune/shipped.db, so a run that is stopped goes on from there.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from convtune.tables.merging import merge_into
from convtune.tables.table import Table, read_table
from convtune.tables.updating import update

ROOT = Path(__file__).parents[1]
STORE = ["--storage", str(ROOT / ".convtune" / "shipped.db")]
SEARCHES = [
    "resnet50 alexnet --op all --batch 32,1 --device h100",
    "mobilenet_v2 conformer --device h100",
    "akg --op dgrad --device h100",
    *(f"resnet50 alexnet --device {card}" for card in ("a100", "rtx4090", "t4")),
]


def convtune(*arguments):
    subprocess.run([sys.executable, "-m", "convtune", *map(str, arguments)], check=True)


def replace_predictions(searched, table):
    table.entries = {problem: entry for problem, entry in table.entries.items() if entry.measured}
    merge_into(table, searched.entries.values())


def main():
    for search in SEARCHES:
        convtune("search", *search.split(), *STORE)
    with tempfile.TemporaryDirectory() as scratch:
        convtune("export", scratch, *STORE)
        for file in sorted(Path(scratch).iterdir()):
            searched, path = read_table(file), ROOT / "tables" / file.name
            old = read_table(path).entries if path.exists() else {}
            if measured := {problem: entry for problem, entry in old.items() if entry.measured}:
                Table(searched.device, measured).write(file)
                convtune("check", file, "--update")
                merge_into(searched, read_table(file).entries.values())
            update(path, partial(replace_predictions, searched), device=searched.device)


if __name__ == "__main__":
    main()
