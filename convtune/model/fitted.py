"""The constants that `benchmarks/refit.py --write` has fitted to trials of convtune's own kernels."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from convtune.files import read_yaml

PATH = Path(__file__).with_name("fitted.yaml")

Constants = TypeVar("Constants", bound=Any)


def refitted(kind: str, start: Constants) -> Constants:
    """`kind` is cpu or gpu. One that has never been refitted keeps its starting values."""
    sections = read_yaml(PATH)
    return replace(start, **sections[kind]["constants"]) if kind in sections else start
