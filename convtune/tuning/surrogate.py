"""A Gaussian process on the cost model's error: the logarithm of real time over predicted time."""

import numpy as np

from convtune.kernels.plan import Array

_POOL = 4096  # only the model's best so many are considered
_PRIOR_SPREAD = 0.2  # of the error among configs, before any is seen
_PRIOR_WEIGHT = 4  # in trials
_OFFSET_VARIANCE = 1.0  # an error common to all configs is likely, and says nothing about any
_NOISE = 0.02
_LENGTH = 3.0  # doublings of a parameter over which the error stays alike
_OPTIMISM = 1.0  # standard deviations


def most_promising(
    features: Array, predicted: Array, seen: dict[int, float], waiting: list[int], untried: Array
) -> int:
    """The untried config with the lowest confidence bound on its time.

    `seen` has the times so far, and `waiting` the configs that are still being tried.
    """
    prior, known = np.log(predicted), list(seen)
    pool = untried[np.argsort(prior[untried], kind="stable")[:_POOL]]
    if not known and not waiting:
        return int(pool[0])
    errors = np.log([seen[each] for each in known]) - prior[known]
    scatter = ((errors - errors.mean()) ** 2).sum() if known else 0.0
    variance = (_PRIOR_WEIGHT * _PRIOR_SPREAD**2 + scatter) / (_PRIOR_WEIGHT + max(len(known) - 1, 0))

    def covariance(rows: Array | list[int], columns: list[int]) -> Array:
        a, b = features[rows], features[columns]
        squared = np.maximum((a**2).sum(axis=1)[:, None] + (b**2).sum(axis=1) - 2 * np.einsum("if,jf->ij", a, b), 0)
        return _OFFSET_VARIANCE + variance * np.exp(-np.sqrt(squared) / _LENGTH)

    # Configs that are being tried have no time yet, but there is already less to learn near them.
    tried = known + waiting
    among, across = covariance(tried, tried) + _NOISE**2 * np.eye(len(tried)), covariance(pool, tried)
    # Products with the pool avoid BLAS, whose threads would go on spinning on cores that compile or are being timed.
    weights = np.linalg.solve(among[: len(known), : len(known)], errors)
    mean = (across[:, : len(known)] * weights).sum(axis=1)
    explained = (np.einsum("pi,ij->pj", across, np.linalg.inv(among)) * across).sum(axis=1)
    doubt = np.sqrt(np.maximum(_OFFSET_VARIANCE + variance - explained, 0))
    return int(pool[np.argmin(prior[pool] + mean - _OPTIMISM * doubt)])
