"""What the CPU and GPU models share: the estimate of a launch, and the constants that a refit has written."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from convtune.devices import Cpu, Device
from convtune.kernels.plan import Sizes
from convtune.util.files import read_yaml

FITTED_PATH = Path(__file__).with_name("fitted.yaml")

AnyConstants = TypeVar("AnyConstants", bound=Any)


@dataclass(frozen=True)
class Estimate:
    """Times are in microseconds."""

    time: Sizes
    resident: Sizes  # blocks at once on an SM, or tasks on a core
    waves: Sizes
    wave_fill: Sizes  # the share of the waves' places that hold a block
    # What the launch would take if this resource were the only limit. These overlap, and do not add up.
    bounds: dict[str, Sizes]
    overheads: dict[str, Sizes]


def overlapped(sharpness: float, *times: Sizes) -> Sizes:
    """Returns the time of activities that overlap imperfectly, which lies between their maximum and their sum."""
    return sum(time**sharpness for time in times if np.any(time)) ** (1 / sharpness)


def section_of(device: Device) -> str:
    """CPUs of each vector width have their own, since constants fitted to one width pick badly for another."""
    return f"cpu of {device.lanes} lanes" if isinstance(device, Cpu) else "gpu"


def refitted(section: str, start: AnyConstants) -> AnyConstants:
    """Returns a section's fitted constants, or `start` if that section has never been fitted."""
    sections = read_yaml(FITTED_PATH)
    return replace(start, **sections[section]["constants"]) if section in sections else start
