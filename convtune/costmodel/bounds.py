"""The least that a candidate's predicted time could become, once the compiler has said how many registers it needs."""

from dataclasses import replace
from typing import cast

import numpy as np

from convtune.costmodel import gpu
from convtune.costmodel.ranking import Ranking
from convtune.devices import Device, Gpu
from convtune.kernels.plan import Array, Sizes, Work
from convtune.problem import Problem

# Real counts, as shares of a family's estimate. More registers can be faster too, as fewer blocks compete.
_REGISTER_SHARES = (0.65, 0.8, 1.0, 1.25, 1.6)


def least_times(ranking: Ranking, problem: Problem, device: Device) -> Array:
    if not isinstance(device, Gpu):
        return ranking.times
    times = []
    for group in ranking.groups:
        launches = cast(list[Work], group.bind(problem, device).work())
        total = sum(_least_time(work, device) for work in launches if np.any(work.blocks))
        times.append(np.broadcast_to(total, len(group)))
    return np.concatenate(times)


def _least_time(work: Work, device: Gpu) -> Sizes:
    least: Sizes = np.inf
    for share in _REGISTER_SHARES:
        registers = np.ceil(share * work.registers).astype(np.int64)
        least = np.minimum(least, gpu.estimate(replace(work, registers=registers), device).time)
    return least
