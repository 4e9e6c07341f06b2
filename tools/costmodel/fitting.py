"""Fits positive constants so that predicted times rank and match measured ones. It needs SciPy."""

from collections.abc import Callable, Iterable

import numpy as np
from scipy.optimize import least_squares

from convtune.kernels.plan import Array

NEAR_THE_BEST = 3.0  # times beyond this multiple of a problem's best hardly matter
DECISIVENESS = 80  # a soft first pick, whose loss can be differentiated
PULL_TO_START = 0.02  # keeps a constant that the data cannot see at its physical value
# What physics allows, by the last part of a constant's name.
FLOORS = {"tensor_cost": 0.95, "issue_interval": 1.0, "coalescing": 1.0}
FLOORS |= dict.fromkeys(("overlap", "pipe_overlap", "block_overlap", "dram_overlap"), 1.0)
CEILINGS = {"tensor_efficiency": 1.0, "dram_efficiency": 0.95, "l2_usable": 1.0, "port_rate": 64.0, "l2_rate": 56.0}

Values = dict[str, float]


def misses(predicted: Array, times: Array, weight: float) -> Array:
    """Returns one problem's residuals. Its common error counts for less, since that does not affect the ranking."""
    chances = (predicted.min() / predicted) ** DECISIVENESS
    regret = chances @ np.log(times / times.min()) / chances.sum()
    errors = np.log(predicted / times)
    shares = (times.min() / times) ** NEAR_THE_BEST + 0.1
    shares /= shares.sum()
    errors -= 0.5 * (shares @ errors)
    tempered = errors / (1 + (errors / 0.3) ** 2) ** 0.25  # so that an outlier does not lead the fit
    return np.concatenate([[np.sqrt(0.1 * regret * weight + 1e-9)], np.sqrt(shares * weight) * tempered])


def fit(start: Values, misses_with: Callable[[Values], Iterable[Array]]) -> Values:
    """The values near `start` that make the squares of the problems' `misses` least."""
    origin = np.log(list(start.values()))

    def named(logs: Array) -> Values:
        return dict(zip(start, (float(f"{value:.9g}") for value in np.exp(logs)), strict=True))

    def residuals(logs: Array) -> Array:
        return np.concatenate([PULL_TO_START * (logs - origin), *misses_with(named(logs))])

    kinds = [name.rpartition(".")[2] for name in start]
    floors = np.log([FLOORS.get(kind, 1e-9) for kind in kinds])
    ceilings = np.log([CEILINGS.get(kind, np.inf) for kind in kinds])
    first = np.clip(origin, floors + 1e-3, ceilings - 1e-3)
    return named(least_squares(residuals, first, bounds=(floors, ceilings), diff_step=0.01, max_nfev=15).x)
