"""The plain float64 gradient of a mean."""

from collections.abc import Sequence

import numpy as np

from convtune.problem.mean.shape import Mean
from convtune.problem.regions import Array, Region, Sliceable, read


def compute(mean: Mean, op: str, inputs: Sequence[Sliceable], region: Region) -> Array:
    kept = [range(1) if axis in mean.axes else span for axis, span in enumerate(region)]
    return np.broadcast_to(read(inputs[0], *kept) / mean.count, tuple(map(len, region))).copy()
