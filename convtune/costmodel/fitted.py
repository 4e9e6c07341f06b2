"""The constants that `benchmarks/refit.py --write` has fitted to trials of convtune's own kernels."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from convtune.devices import Cpu, Device
from convtune.util.files import read_yaml

PATH = Path(__file__).with_name("fitted.yaml")

AnyConstants = TypeVar("AnyConstants", bound=Any)


def section_of(device: Device) -> str:
    """CPUs of each vector width have their own, since constants fitted to one width pick badly for another."""
    return f"cpu of {device.lanes} lanes" if isinstance(device, Cpu) else "gpu"


def refitted(section: str, start: AnyConstants) -> AnyConstants:
    """Returns a section's fitted constants, or `start` if that section has never been fitted."""
    sections = read_yaml(PATH)
    return replace(start, **sections[section]["constants"]) if section in sections else start
