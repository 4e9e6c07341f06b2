"""Entries and tables for tests, made without a search."""

from dataclasses import replace

from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tables.entry import Entry
from convtune.tables.table import Table

H100 = find_card("h100")
SHAPE = "2x32x8x8:32x32x3x3:pad=1"
MEASURED = {
    "timing": "measured",
    "card": "NVIDIA H100 80GB HBM3, 132 SMs",
    "method": "graph replay, cold L2",
    "spread_us": 0.1,
}


def entry(text=SHAPE, op="fprop", tiling=None, variant=None, **fields):
    """A fresh one with the model's config, changed by `tiling`. Tests edit a GEMM's parameters, so it is not `halo`."""
    problem = Problem(parse_shape(text), op, **(variant or {}))
    config = best_config(problem, H100)
    if config.kernel == "halo":
        config = best_config(problem, H100, {"kernel": "mma"})
    config = Config.of({**config.as_dict(), **(tiling or {})})
    made = Entry(problem, config, 5.0, "predicted", "emulator", "sha256:00000000")
    made = replace(made, fingerprint=made.current_fingerprint(H100) or made.fingerprint)
    timed = {"timed_fingerprint": made.fingerprint} if fields.get("timing") == "measured" else {}
    return replace(made, **{**timed, **fields})


def write_table(path, *entries):
    Table(H100, {each.problem: each for each in entries}).write(path)
    return path
