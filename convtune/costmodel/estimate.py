"""The model's answer for one launch."""

from dataclasses import dataclass

import numpy as np

from convtune.kernels.plan import Sizes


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
