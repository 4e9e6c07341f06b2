"""Entries and tables for tests, made without a search."""

from convtune.backends.timer import Card
from convtune.compiler.plans import Compiler
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tables.entry import Entry, Measurement, Validation
from convtune.tables.table import Table
from convtune.tuning.workers.evaluator import TimingEnv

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
    made = stub(problem, config)
    fingerprint = made.current_fingerprint(H100) or made.validation.fingerprint
    timed = {"timed_fingerprint": fingerprint} if fields.get("timing") == "measured" else {}
    return edited(made, **{"fingerprint": fingerprint, **timed, **fields})


def stub(problem, config, **fields):
    return edited(Entry(problem, config, Validation("emulator", "sha256:00000000"), Measurement(5.0)), **fields)


def edited(entry, **fields):
    """Returns the entry as it reads after an edit of its file. A field that is None is deleted."""
    return Entry.from_fields({key: value for key, value in (entry.to_fields() | fields).items() if value is not None})


def env_on_h100(compiler, measures=True):
    return TimingEnv(
        H100, Compiler(compiler), *([Card.parse(MEASURED["card"]), MEASURED["method"]] if measures else [])
    )


def write_table(path, *entries):
    Table(H100, {each.problem: each for each in entries}).write(path)
    return path
