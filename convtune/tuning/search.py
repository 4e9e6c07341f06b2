"""The search of one problem. It is the same loop whether times are measured or predicted."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from convtune.backends.compilers import compile_plan
from convtune.errors import KernelError
from convtune.kernels.config import Config
from convtune.model import Ranking, predict
from convtune.problem import Problem
from convtune.tables.entry import Entry, rounded_time
from convtune.tuning.lab import Station
from convtune.tuning.records import Basis, Settings, Study, Trial, Verdict, with_measurement
from convtune.tuning.sampler import TRIALS_AT_ONCE, Field, Picker
from convtune.tuning.timing import Timing

_FINALISTS = 3
_FINALIST_MARGIN = 1.15


def is_current(problem: Problem, basis: Basis, trial: Trial) -> bool:
    """Whether today's code, compiler and model would give this trial the same result."""
    config, device = trial.config, basis.device
    if trial.compiler != basis.compiler or config.objection(problem, device):
        return False
    if trial.fingerprint != config.plan(problem, device).fingerprint:
        return False
    predicted = basis.card is None and trial.time_us is not None
    return not predicted or trial.time_us == _predicted(problem, basis, config, trial.registers)


def standing_winner(problem: Problem, basis: Basis, settings: Settings, study: Study) -> Entry | None:
    """The stored winner, if searching again as asked could add nothing."""
    verdict = study.verdict
    if verdict is None or verdict.spaces_key != settings.spaces_key:
        return None
    winning = [trial for trial in study.trials if trial.config == verdict.entry.config][-1:]
    fresh = any(each.fingerprint == verdict.entry.fingerprint and is_current(problem, basis, each) for each in winning)
    return verdict.entry if fresh and (verdict.exhausted or verdict.trials >= settings.trials) else None


@dataclass
class Search:
    problem: Problem
    basis: Basis
    settings: Settings
    station: Station
    on_trial: Callable[[Trial], object]
    _trials: dict[Config, Trial] = field(default_factory=dict)

    def run(self, earlier: Sequence[Trial], hints: Sequence[Config] = ()) -> Verdict:
        """Goes on from the `earlier` trials. Raises KernelError if no candidate works."""
        for trial in earlier:
            if self.settings.admits(trial.config) and is_current(self.problem, self.basis, trial):
                self._trials[trial.config] = trial
        if not self._ranked():
            self._trials.clear()  # what failed them all may have been the machine, and may have passed
        exhausted = self._explore(hints)
        return Verdict(self._crown(), self.settings.spaces_key, len(self._trials), exhausted)

    def _explore(self, hints: Sequence[Config]) -> bool:
        settings, ranking = self.settings, Ranking.of(self.problem, self.basis.device, self.settings.spaces)
        numbers = [number for config in hints if (number := ranking.number(config)) is not None]
        picker = Picker(Field.of(ranking), settings.sampler, settings.seed, numbers)
        for trial in self._trials.values():
            if (number := ranking.number(trial.config)) is not None:
                picker.tell(number, _score(trial))
        deadline = time.monotonic() + (settings.timeout or math.inf)
        with ThreadPoolExecutor(TRIALS_AT_ONCE) as compilers:
            while count := max(0, min(TRIALS_AT_ONCE, settings.trials - len(self._trials), picker.remaining)):
                if time.monotonic() > deadline and self._ranked():
                    break
                self.station.check_open()
                asked = [picker.ask() for _ in range(count)]
                compiled = list(compilers.map(self._compile, map(ranking.config, asked)))
                for number, trial in zip(asked, compiled, strict=True):
                    picker.tell(number, _score(self._record(self._evaluate(trial))))
        return picker.remaining == 0

    def _compile(self, config: Config) -> Trial:
        plan = config.plan(self.problem, self.basis.device)
        trial = Trial(config, plan.fingerprint, self.basis.compiler)
        try:
            registers, spills, _ = compile_plan(plan)
        except KernelError as error:
            return replace(trial, failure=str(error))
        predicted = _predicted(self.problem, self.basis, config, registers)
        return replace(trial, registers=registers, spills=spills, predicted_us=predicted)

    def _evaluate(self, trial: Trial) -> Trial:
        if trial.failure or self.basis.card is None:
            return replace(trial, time_us=trial.predicted_us)
        try:
            return replace(trial, time_us=rounded_time(self.station.try_candidate(self.problem, trial.config)))
        except KernelError as error:
            return replace(trial, failure=str(error))

    def _crown(self) -> Entry:
        """The best candidate that passes validation. One that does not is a failed trial after all."""
        while ranked := self._ranked():
            trial, timing = ranked[0], None
            try:
                if self.basis.card is not None:
                    trial, timing = self._run_off(ranked)
                validated = self.station.validate(self.problem, trial.config)
            except KernelError as error:
                self._record(replace(trial, time_us=None, failure=str(error)))
                continue
            assert trial.time_us
            entry = Entry(
                self.problem,
                trial.config,
                trial.time_us,
                "predicted",
                validated,
                trial.fingerprint,
                trial.spills,
                trial.compiler,
            )
            return entry if timing is None else with_measurement(entry, timing, self.basis)
        first = next(iter(self._trials.values()))
        raise KernelError(f"all {len(self._trials)} candidates failed. The first, {first.config}: {first.failure}")

    def _run_off(self, ranked: list[Trial]) -> tuple[Trial, Timing]:
        """The best few are timed afresh, side by side, so that neither drift nor luck picks the winner."""
        limit = _FINALIST_MARGIN * (ranked[0].time_us or 0)
        finalists = [
            each for each in ranked[:_FINALISTS] if (each.time_us or 0) <= limit and each.spills <= ranked[0].spills
        ]
        try:
            timings = self.station.time_together(self.problem, [each.config for each in finalists])
        except KernelError:
            if len(finalists) == 1:
                raise
            return self._run_off(ranked[:1])  # there is no telling which of them failed
        return min(zip(finalists, timings, strict=True), key=lambda pair: pair[1].median_us)

    def _ranked(self) -> list[Trial]:
        """A candidate that spills wins only if all do."""
        working = (trial for trial in self._trials.values() if trial.time_us is not None)
        return sorted(working, key=lambda trial: (trial.spills > 0, trial.time_us, str(trial.config)))

    def _record(self, trial: Trial) -> Trial:
        self._trials[trial.config] = trial
        self.on_trial(trial)
        return trial


def _predicted(problem: Problem, basis: Basis, config: Config, registers: dict[str, int]) -> float:
    return rounded_time(float(predict(config.bind(problem, basis.device), registers)))


def _score(trial: Trial) -> float | None:
    """Steers the sampler away from spills, which the model does not price."""
    return trial.time_us and trial.time_us * (1.25 if trial.spills else 1)
