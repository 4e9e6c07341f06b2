"""Rebuilds the shipped tables, with PyTorch and no GPU:  python -m tools.rebuild_tables

Predicted entries are searched afresh. Measured ones are kept and revalidated, and `check` says so if their
time is of older code. Trials go to .convtune/shipped.db, so a run that is stopped goes on from there.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import torch

from benchmarks.torch_models import random_model
from convtune.tables.merge import merge_into
from convtune.tables.table import Table, read_table
from convtune.tables.writing import update
from convtune.torch import freeze
from convtune.torch.tracing import trace_convolutions

ROOT = Path(__file__).parents[1]
STORE = ["--storage", str(ROOT / ".convtune" / "shipped.db")]
SEARCHES = [
    "resnet50 alexnet --op all --batch 32,1 --device h100",
    "mobilenet_v2 conformer --device h100",
    "akg --op dgrad --device h100",
    *(f"resnet50 alexnet --device {card}" for card in ("a100", "rtx4090", "t4")),
]


def convtune(*arguments, text=None):
    subprocess.run([sys.executable, "-m", "convtune", *map(str, arguments)], input=text, text=True, check=True)


def frozen_resnet50():
    """Gives a frozen ResNet-50's fused and prepared problems in float16, as a shape file."""
    image = torch.zeros(1, 3, 224, 224, dtype=torch.float16)
    frozen = freeze(random_model("resnet50").eval().half(), image)
    return "\n".join(str(sighting.problem) for sighting in trace_convolutions(frozen, image, train=False))


def replace_predictions(searched, table):
    table.entries = {problem: entry for problem, entry in table.entries.items() if entry.measured}
    merge_into(table, searched.entries.values())


def main():
    for search in SEARCHES:
        convtune("search", *search.split(), *STORE)
    convtune("search", "-", "--batch", "32,1", "--device", "h100", *STORE, text=frozen_resnet50())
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
