"""These Optuna samplers ask only for legal candidates, and never for one twice.

They go to any study whose objective calls `Domain.suggest`:

    study = optuna.create_study(sampler=ModelSampler(domain))
    study.optimize(lambda trial: time_of(domain.suggest(trial)), n_trials=16)
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
import optuna
from optuna.distributions import BaseDistribution
from optuna.trial import FrozenTrial, TrialState

from convtune.kernels.plan import Array
from convtune.tuning.domain import KERNEL, Domain, doublings

_FAILURE_PENALTY = 1.5  # A failure counts as this much worse than the model's worst error.
# These shape the Gaussian process in `most_promising`.
_POOL = 4096  # Only this many of the model's best candidates are considered.
_PRIOR_SPREAD = 0.2  # This is the error's standard deviation before any trial.
_PRIOR_WEIGHT = 4  # The prior counts as this many trials.
_OFFSET_VARIANCE = 1.0  # An error common to all configs is likely, and says nothing about any.
_NOISE = 0.02
_LENGTH = 3.0  # The error stays alike over this many doublings of a parameter.
_OPTIMISM = 1.0  # The bound lies this many standard deviations below the mean.

optuna.logging.set_verbosity(optuna.logging.ERROR)


class CandidateSampler(optuna.samplers.BaseSampler):
    """Picks a whole candidate when a trial asks for its first parameter."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._allowed = np.ones(len(domain.predicted), bool)
        self._numbers: dict[tuple[str, int], int | None] = {}  # The key is a study's name and a trial's number.

    @abstractmethod
    def choose(self, study: optuna.Study, trial: FrozenTrial, untried: Array) -> int:
        """Returns one of the numbers in `untried`."""

    def rule_out(self, candidates: Array) -> None:
        """`candidates` is a mask."""
        self._allowed &= ~candidates

    def untried(self, study: optuna.Study) -> Array:
        remaining = self._allowed.copy()
        remaining[list(self.tried(study))] = False
        return np.flatnonzero(remaining)

    def tried(self, study: optuna.Study) -> dict[int, FrozenTrial]:
        """Maps each candidate that has been tried, or is running, to its trial."""
        tried = {}
        for trial in study.get_trials(deepcopy=False):
            key = study.study_name, trial.number
            if self._numbers.get(key) is None:  # The trial was enqueued or added, and not chosen here.
                self._numbers[key] = self.domain.number(trial.params)
            if (number := self._numbers[key]) is not None:
                tried[number] = trial
        return tried

    def infer_relative_search_space(self, study: optuna.Study, trial: FrozenTrial) -> dict[str, BaseDistribution]:
        return {}  # The space depends on the family.

    def sample_relative(self, study: optuna.Study, trial: FrozenTrial, search_space: Any) -> dict[str, Any]:
        return {}

    def sample_independent(
        self, study: optuna.Study, trial: FrozenTrial, param_name: str, param_distribution: BaseDistribution
    ) -> Any:
        key = study.study_name, trial.number
        if (number := self._numbers.get(key)) is None:
            untried = self.untried(study)
            if KERNEL in trial.params:  # The family was enqueued.
                untried = untried[self.domain.kernels[untried] == trial.params[KERNEL]]
            if not len(untried):
                raise optuna.TrialPruned("every candidate has been tried")
            number = self._numbers[key] = self.choose(study, trial, untried)
        return self.domain.params(number)[param_name]


class ModelSampler(CandidateSampler):
    """Tries the cost model's choice, each other family's best and the `hints`. Then it learns the model's error."""

    def __init__(self, domain: Domain, hints: Sequence[int] = ()) -> None:
        super().__init__(domain)
        in_order = np.argsort(domain.predicted, kind="stable")
        _, firsts = np.unique(domain.kernels[in_order], return_index=True)
        self._first_tries = [*in_order[np.sort(firsts)].tolist(), *hints]

    def choose(self, study: optuna.Study, trial: FrozenTrial, untried: Array) -> int:
        for number in self._first_tries:
            if number in untried:
                return number
        predicted, tried = self.domain.predicted, self.tried(study)
        times = {number: past.value for number, past in tried.items() if past.value is not None}
        worst = max((time / predicted[number] for number, time in times.items()), default=1.0)
        for number, past in tried.items():
            if past.state == TrialState.FAIL:
                times[number] = _FAILURE_PENALTY * worst * predicted[number]
        running = [number for number, past in tried.items() if past.state == TrialState.RUNNING]
        return most_promising(self.domain.features, predicted, times, running, untried)


class TpeSampler(CandidateSampler):
    """Moves the suggestion of Optuna's TPE, which knows nothing of legality, to the nearest untried candidate."""

    def __init__(self, domain: Domain, seed: int | None = None) -> None:
        super().__init__(domain)
        self._tpe = optuna.samplers.TPESampler(seed=seed)

    def choose(self, study: optuna.Study, trial: FrozenTrial, untried: Array) -> int:
        def wanted(name: str) -> Any:
            return self._tpe.sample_independent(study, trial, name, self.domain.distributions[name])

        kernel = wanted(KERNEL)
        distances = np.where(self.domain.kernels[untried] == kernel, 0.0, np.inf)
        for name in self.domain.names(kernel):
            distances += np.abs(doublings(self.domain.columns[name][untried]) - doublings(wanted(name)))
        return int(untried[distances.argmin()])


class RandomSampler(CandidateSampler):
    def __init__(self, domain: Domain, seed: int | None = None) -> None:
        super().__init__(domain)
        self._rng = np.random.default_rng(seed)

    def choose(self, study: optuna.Study, trial: FrozenTrial, untried: Array) -> int:
        return int(self._rng.choice(untried))


class GridSampler(CandidateSampler):
    def choose(self, study: optuna.Study, trial: FrozenTrial, untried: Array) -> int:
        return int(untried[0])


def make_sampler(name: str, domain: Domain, seed: int | None = None, hints: Sequence[int] = ()) -> CandidateSampler:
    if name == "model":
        return ModelSampler(domain, hints)
    if name == "grid":
        return GridSampler(domain)
    return {"tpe": TpeSampler, "random": RandomSampler}[name](domain, seed)


def most_promising(
    features: Array, predicted: Array, seen: dict[int, float], waiting: list[int], untried: Array
) -> int:
    """Returns the untried config with the lowest confidence bound on its time.

    A Gaussian process models the cost model's error, which is the logarithm of real time over predicted time.
    `seen` has the times so far, and `waiting` the configs that are still being tried.
    """
    prior, known = np.log(predicted), list(seen)
    pool = untried[np.argsort(prior[untried], kind="stable")[:_POOL]]
    if not known and not waiting:
        return int(pool[0])
    errors = np.log([seen[number] for number in known]) - prior[known]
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
