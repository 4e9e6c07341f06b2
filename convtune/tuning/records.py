"""Defines what a search is asked for and leaves behind, and how much of that still counts when it is resumed."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from convtune.backends.timer import Timing
from convtune.costmodel import predict
from convtune.devices import Device
from convtune.errors import InputError
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.kernels.registry import find_family
from convtune.kernels.space import Space, read_overlays, shipped_space
from convtune.problem import Problem
from convtune.tables.entry import Entry, rounded_time
from convtune.tuning.workers.evaluator import TimingEnv


@dataclass(frozen=True)
class Settings:
    spaces: Mapping[str, Space]
    trials: int = 16
    timeout: float | None = None  # Each problem's trials have this many seconds.
    sampler: str = "model"
    seed: int | None = None
    fresh: bool = False  # If true, what the store has is measured again.
    fallback: Mapping[str, Space] | None = None  # This is for problems that no family in `spaces` supports.

    @classmethod
    def choosing(cls, kernels: Sequence[str], space: Path | None, measured: bool, **options: Any) -> "Settings":
        """Reads `--kernel` and `--space`. A measured search validates each candidate, so it may try untrusted ones."""
        spaces, overlays = default_spaces(untrusted=measured), read_overlays(space) if space else {}
        if kernels:
            named = {find_family(name).name: overlays.get(name, shipped_space(name)) for name in kernels}
            if overlays and not overlays.keys() & named.keys():
                raise InputError(f"{space} is for {', '.join(overlays)}, but --kernel asks for {', '.join(named)}")
            return cls(named, **options)
        if overlays:
            return cls(
                {name: overlays[name] for name in overlays if name in spaces} or overlays, fallback=spaces, **options
            )
        return cls(spaces, **options)

    def for_problem(self, problem: Problem, device: Device) -> "Settings":
        """Keeps only the families that support the problem, if any does."""
        for spaces in (self.spaces, self.fallback or {}):
            if serving := {
                name: spaces[name] for name in spaces if not find_family(name).why_unsupported(problem, device)
            }:
                return replace(self, spaces=serving, fallback=None)
        return self

    @property
    def spaces_key(self) -> str:
        listed = sorted((kernel, sorted(space.items())) for kernel, space in self.spaces.items())
        return hashlib.sha256(repr(listed).encode()).hexdigest()[:12]

    def admits(self, config: Config) -> bool:
        space = self.spaces.get(config.kernel)
        return space is not None and all(value in space[name] for name, value in config.all_values().items())


def with_timing(entry: Entry, timing: Timing, env: TimingEnv) -> Entry:
    """Returns the entry with this timing as its measurement."""
    if entry.measurement.config_hash != entry.config_hash:  # Its gain and comparison may be another config's.
        entry = replace(entry.with_measurement(gain=None), comparison=None)
    # The new time must count as later than the old, even if that was taken under a clock that ran ahead.
    now = max(datetime.now(UTC), entry.measurement.moment + timedelta(microseconds=1))
    return entry.with_measurement(
        time_us=rounded_time(timing.median_us),
        timing="measured",
        spread_us=rounded_time(timing.spread_us),
        fastest=max(round(timing.fastest_us / timing.median_us, 3), 0.001),
        calibration_us=timing.calibration_us and rounded_time(timing.calibration_us),
        method=env.method_for(entry.problem),
        card=env.card,
        fingerprint=entry.validation.fingerprint,
        config_hash=entry.config_hash,
        taken_at=now.astimezone(UTC).isoformat(timespec="microseconds"),
    )


@dataclass(frozen=True)
class Trial:
    config: Config
    fingerprint: str
    compiler: str
    time_us: float | None = None  # This is None if the trial failed.
    failure: str | None = None
    registers: dict[str, int] = field(default_factory=dict)
    spills: int = 0
    predicted_us: float | None = None
    code_hash: str | None = None


class Verdict(NamedTuple):
    """Holds a validated winner, and describes the search that it won."""

    entry: Entry
    spaces_key: str
    trials: int
    exhausted: bool  # This is true if no untried candidate could have won.


class Use(NamedTuple):
    """Describes a problem's place in a network."""

    network: str
    layer: str  # This is the first layer that has the problem.
    repeats: int


@dataclass
class Study:
    trials: list[Trial] = field(default_factory=list)
    verdict: Verdict | None = None


def predicted_us(problem: Problem, env: TimingEnv, config: Config, registers: dict[str, int]) -> float:
    return rounded_time(float(predict(config.bind(problem, env.device), registers)))


def is_current(problem: Problem, env: TimingEnv, trial: Trial) -> bool:
    """True if today's code, compiler and model would give this trial the same result."""
    config, device = trial.config, env.device
    if trial.compiler != str(env.compiler) or config.why_illegal(problem, device):
        return False
    plan = config.plan(problem, device)
    if trial.fingerprint != plan.fingerprint:
        return False
    if env.card or trial.time_us is None:
        return True
    is_complete = trial.registers.keys() == {launch.kernel for launch in plan.launches}
    return is_complete and trial.time_us == predicted_us(problem, env, config, trial.registers)


def was_disturbed(study: Study) -> bool:
    """True if the winner's timing was disturbed, in which case the earlier trials prove nothing either."""
    return study.verdict is not None and study.verdict.entry.measurement.disturbed


def standing_winner(problem: Problem, env: TimingEnv, settings: Settings, study: Study) -> Entry | None:
    """Returns the stored winner, if searching again with these settings could add nothing."""
    verdict = study.verdict
    if verdict is None or verdict.spaces_key != settings.spaces_key or verdict.entry.measurement.timing != env.timing:
        return None
    winning = [trial for trial in study.trials if trial.config == verdict.entry.config][-1:]
    fresh = any(
        trial.fingerprint == verdict.entry.validation.fingerprint and is_current(problem, env, trial)
        for trial in winning
    )
    return verdict.entry if fresh and (verdict.exhausted or verdict.trials >= settings.trials) else None
