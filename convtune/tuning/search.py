"""Searches one problem, with an Optuna trial for each candidate, and then validates the winner."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property

import optuna
from optuna.trial import TrialState, create_trial

from convtune.costmodel import Ranking, best_config
from convtune.costmodel.ranking import least_times
from convtune.devices import Gpu
from convtune.errors import DeviceBusy, KernelError
from convtune.kernels.config import Config
from convtune.kernels.family import PDL
from convtune.kernels.plan import Array
from convtune.problem import Problem
from convtune.tables.entry import Entry, Measurement, Validation, rounded_time
from convtune.tuning.domain import Domain, params_of
from convtune.tuning.records import Settings, Trial, Verdict, is_current, predicted_us, with_timing
from convtune.tuning.sampler import CandidateSampler, make_sampler
from convtune.tuning.workers.evaluator import Clock, Evaluator

# A device times one pair while the next compiles. This is fixed, so that a search does not depend on the cores.
PAIR, PAIRS_IN_FLIGHT = 2, 2

_FAILURES_TO_DROP = 3
_TIE = 0.999  # A candidate that could gain no more than this cannot win.
_SPILL_PENALTY = 1.25  # This steers the sampler away from spills, which the model does not price.
_FINALISTS = 3
_FINALIST_MARGIN = 1.15
_UNTIMED_TO_STOP = 2  # The search stops after this many disturbed timings in a row.


class TrackRecord:
    """Counts each family's failures and successes. Candidates with dependent launch count as a family."""

    def __init__(self) -> None:
        self._failures, self._successes = Counter[str](), Counter[str]()

    def note(self, trial: Trial) -> None:
        counts = self._failures if trial.time_us is None else self._successes
        counts[PDL if trial.config.is_dependent else trial.config.kernel] += 1

    def keeps_failing(self, kernel: str) -> bool:
        return self._failures[kernel] >= _FAILURES_TO_DROP and not self._successes[kernel]


@dataclass
class Search:
    problem: Problem
    settings: Settings
    evaluator: Evaluator
    on_trial: Callable[[Trial], object] = lambda trial: None
    in_campaign: TrackRecord = field(default_factory=TrackRecord)  # All searches of a campaign share this.
    clock: Clock = time.monotonic

    def __post_init__(self) -> None:
        self._study: optuna.Study  # Only the sampler reads this. The store keeps the lasting one.
        self.dropped: set[str] = set()
        self._env, self._here = self.evaluator.env, TrackRecord()
        self._trials: dict[Config, Trial] = {}
        self._outdated: dict[Config, Trial] = {}
        self._untimed: dict[Config, Trial] = {}  # These were disturbed, so they are neither stored nor ranked.
        self._untimed_in_a_row = 0

    def run(self, earlier: Sequence[Trial] = (), hints: Sequence[Config] = ()) -> Verdict:
        """Goes on from the `earlier` trials. Raises KernelError if no candidate works."""
        for trial in earlier:
            if self.settings.admits(trial.config):
                kept = self._trials if is_current(self.problem, self._env, trial) else self._outdated
                kept[trial.config] = trial
        if not self._ranked():
            self._trials.clear()  # The machine may have failed them all, and may have recovered.
        sampler = self._open_study(hints)
        deadline = self.clock() + (self.settings.timeout or math.inf)
        self._explore(sampler, deadline)
        is_settled = self._is_settled(sampler) and not self._untimed
        # No winner may be slower than the untuned config, so that is tried even if the sampler never came to it.
        is_new = self._untuned not in self._trials and self._untuned not in self._untimed
        if is_new and self._untuned.kernel not in self.dropped and self.settings.admits(self._untuned):
            self._try(self._compile(self._untuned))
        if self.clock() <= deadline and not self._is_device_busy:
            self._try_dependent_launch()
        return Verdict(self._select_best(), self.settings.spaces_key, len(self._trials), is_settled)

    @cached_property
    def _ranking(self) -> Ranking:
        return Ranking.of(self.problem, self._env.device, self.settings.spaces)

    @cached_property
    def _domain(self) -> Domain:
        return Domain.of(self._ranking)

    @cached_property
    def _least_times(self) -> Array:
        return least_times(self._ranking, self.problem, self._env.device)

    @cached_property
    def _untuned(self) -> Config:
        return best_config(self.problem, self._env.device)

    @property
    def _is_device_busy(self) -> bool:
        return self._untimed_in_a_row >= _UNTIMED_TO_STOP

    def _open_study(self, hints: Sequence[Config]) -> CandidateSampler:
        numbers = [number for config in hints if (number := self._ranking.number(config)) is not None]
        sampler = make_sampler(self.settings.sampler, self._domain, self.settings.seed, numbers)
        self._study = optuna.create_study(sampler=sampler)
        for trial in self._trials.values():
            self._here.note(trial)
            if self._ranking.number(trial.config) is not None:
                params, state = params_of(trial.config), TrialState.COMPLETE if trial.time_us else TrialState.FAIL
                own = {name: self._domain.distributions[name] for name in params}
                self._study.add_trial(create_trial(state=state, value=_score(trial), params=params, distributions=own))
        return sampler

    def _explore(self, sampler: CandidateSampler, deadline: float) -> None:
        # With no device to wait for, each prediction is known before the next is asked for.
        batch, batches = (PAIR, PAIRS_IN_FLIGHT) if self._env.card else (1, 1)
        in_flight: deque[tuple[optuna.Trial, Future[Trial]]] = deque()

        def wants_more() -> bool:
            if len(self._trials) + len(in_flight) >= self.settings.trials or self._is_device_busy:
                return False
            return not (self.clock() > deadline and self._ranked()) and not self._is_settled(sampler)

        with ThreadPoolExecutor(batch * batches + 1) as pool:
            prepared = pool.submit(self.evaluator.prepare, self.problem)
            while True:
                while len(in_flight) < batch * batches and wants_more():
                    asked = self._study.ask()
                    config = self._ranking.config(self._domain.suggest(asked))
                    in_flight.append((asked, pool.submit(self._compile, config)))
                prepared.result()
                if not in_flight:
                    return
                for _ in range(min(batch, len(in_flight))):
                    asked, compiled = in_flight.popleft()
                    self._finish(asked, compiled.result(), sampler)

    def _try_dependent_launch(self) -> None:
        """Tries the best config so far with dependent launch. It comes last, so that a failure loses nothing else."""
        device, ranked = self._env.device, self._ranked()
        if not (self._env.card and isinstance(device, Gpu) and device.has_dependent_launch and ranked):
            return
        config = Config.of({**ranked[0].config.as_dict(), PDL: 1})
        if self.settings.admits(config) and config not in self._trials and not self.in_campaign.keeps_failing(PDL):
            self._try(self._compile(config))

    def _is_settled(self, sampler: CandidateSampler) -> bool:
        """True if no untried candidate could win."""
        self._drop_failing_families(sampler)
        untried, best = sampler.untried(self._study), next(iter(self._ranked()), None)
        if self._env.card or best is None or best.spills:
            return len(untried) == 0
        assert best.time_us
        hopeless = self._least_times >= _TIE * best.time_us
        if self.settings.sampler == "model":  # The other samplers are baselines, so they get no help.
            sampler.rule_out(hopeless)
        return bool(hopeless[untried].all())

    def _drop_failing_families(self, sampler: CandidateSampler) -> None:
        """Rules out the families that keep failing, except for the last one left."""
        families = dict.fromkeys(group.kernel for group in self._domain.groups)
        for kernel in families:
            is_failing = self._here.keeps_failing(kernel) or self.in_campaign.keeps_failing(kernel)
            if is_failing and families.keys() - self.dropped - {kernel} and kernel not in self.dropped:
                self.dropped.add(kernel)
                sampler.rule_out(self._domain.kernels == kernel)

    def _compile(self, config: Config) -> Trial:
        trial = Trial(config, config.plan(self.problem, self._env.device).fingerprint, str(self._env.compiler))
        try:
            registers, spills, code_hash = self.evaluator.compile(self.problem, config)
        except KernelError as error:
            return replace(trial, failure=str(error))
        predicted = predicted_us(self.problem, self._env, config, registers)
        return replace(trial, registers=registers, spills=spills, code_hash=code_hash, predicted_us=predicted)

    def _finish(self, asked: optuna.Trial, compiled: Trial, sampler: CandidateSampler) -> None:
        self._drop_failing_families(sampler)
        if compiled.config.kernel in self.dropped or self._is_device_busy or not (trial := self._try(compiled)):
            self._study.tell(asked, state=TrialState.PRUNED)
        else:
            self._study.tell(asked, _score(trial), TrialState.COMPLETE if trial.time_us else TrialState.FAIL)

    def _try(self, compiled: Trial) -> Trial | None:
        """Times and records the candidate. The result is None if other work kept it from being timed."""
        try:
            trial = self._timed(compiled)
        except DeviceBusy:
            self._untimed[compiled.config] = compiled
            self._untimed_in_a_row += 1
            return None
        self._untimed_in_a_row = 0
        return self._record(trial)

    def _timed(self, trial: Trial) -> Trial:
        if trial.failure or self._env.card is None:
            return replace(trial, time_us=trial.predicted_us)
        before = self._outdated.get(trial.config)
        if before and before.time_us and (before.code_hash, before.compiler) == (trial.code_hash, trial.compiler):
            return replace(trial, time_us=before.time_us)  # Only the source has changed.
        try:
            return replace(trial, time_us=rounded_time(self.evaluator.try_candidate(self.problem, trial.config)))
        except KernelError as error:
            return replace(trial, failure=str(error))

    def _select_best(self) -> Entry:
        """Returns the best candidate that passes validation. One that does not is recorded as a failed trial."""
        while ranked := self._ranked() + sorted(self._untimed.values(), key=_by_prediction):
            entry = self._entry(ranked[0])
            try:
                if self._env.card:
                    entry = self._run_off(ranked)
                else:
                    entry = self._with_gain(entry, {trial.config: trial.time_us for trial in ranked})
                return entry.with_validation(backend=self.evaluator.validate(self.problem, entry.config))
            except KernelError as error:
                failed = self._untimed.pop(entry.config, None) or self._trials[entry.config]
                self._record(replace(failed, time_us=None, failure=str(error)))
        first = next(iter(self._trials.values()))
        raise KernelError(f"all {len(self._trials)} candidates failed. The first, {first.config}: {first.failure}")

    def _run_off(self, ranked: list[Trial]) -> Entry:
        """The best few are timed afresh, side by side, so that neither drift nor luck picks the winner. The untuned
        tiling runs with them. If other work lets none of them be timed, it wins, with its predicted time."""
        limit = _FINALIST_MARGIN * (ranked[0].time_us or 0)
        finalists = [ranked[0], *(trial for trial in ranked[1:_FINALISTS] if trial.time_us and trial.time_us <= limit)]
        finalists = [trial for trial in finalists if trial.spills <= ranked[0].spills]
        finalists += [trial for trial in ranked if trial.config == self._untuned and trial not in finalists]
        try:
            timings = self.evaluator.time_together(self.problem, [trial.config for trial in finalists])
        except DeviceBusy:
            return self._entry(min(ranked, key=lambda trial: (trial.config != self._untuned, _by_prediction(trial))))
        except KernelError:
            if len(finalists) == 1:
                raise
            return self._run_off(ranked[:1])  # There is no telling which of them failed.
        timed = list(zip(finalists, timings, strict=True))
        trial, timing = min(timed, key=lambda pair: (pair[0].spills > ranked[0].spills, pair[1].median_us))
        entry = with_timing(self._entry(trial), timing, self._env)
        return self._with_gain(entry, {finalist.config: timing.median_us for finalist, timing in timed})

    def _with_gain(self, entry: Entry, times: Mapping[Config, float | None]) -> Entry:
        """The gain is the untuned config's time over the entry's, or None if the search never came to that config."""
        untuned, tuned = times.get(self._untuned), times[entry.config]
        return entry.with_measurement(gain=rounded_time(untuned / tuned) if untuned and tuned else None)

    def _entry(self, trial: Trial) -> Entry:
        """Returns the trial's entry, which has a predicted time and is not yet validated."""
        assert trial.predicted_us
        validation = Validation("", trial.fingerprint, trial.spills, self._env.compiler, trial.code_hash)
        return Entry(self.problem, trial.config, validation, Measurement(trial.predicted_us))

    def _ranked(self) -> list[Trial]:
        """A candidate that spills wins only if all do."""
        working = (trial for trial in self._trials.values() if trial.time_us is not None)
        return sorted(working, key=lambda trial: (trial.spills > 0, trial.time_us, str(trial.config)))

    def _record(self, trial: Trial) -> Trial:
        self._trials[trial.config] = trial
        self._here.note(trial)
        self.in_campaign.note(trial)
        self.on_trial(trial)
        return trial


def _by_prediction(trial: Trial) -> tuple[bool, float | None]:
    return trial.spills > 0, trial.predicted_us


def _score(trial: Trial) -> float | None:
    return trial.time_us and trial.time_us * (_SPILL_PENALTY if trial.spills else 1)
