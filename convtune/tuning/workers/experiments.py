"""What is done to a candidate inside a worker."""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from convtune.backends.discovery import Target
from convtune.backends.timer import Timing
from convtune.compiler.plans import Resources, compile_plan
from convtune.costmodel import predict
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tuning.validation import TestVectors, Validator
from convtune.tuning.workers import worker
from convtune.tuning.workers.timing import Arena

_QUICK_ROUNDS = 5
_SHARE_OF_MEMORY = 1 / 16  # that the problems on one device may take together; each is there several times over


class Subject(NamedTuple):
    """A problem on a device."""

    target: Target
    problem: Problem
    exam: Path  # it is deleted when the problem is done with
    timeout: float | None


def compile_config(target: Target, problem: Problem, config: Config) -> Resources:
    return compile_plan(config.plan(problem, target.device))


def write_exam(problem: Problem, path: Path) -> None:
    exam = TestVectors(problem)
    exam.work_out_answers()
    with path.open("wb") as file:
        pickle.dump(exam, file, pickle.HIGHEST_PROTOCOL)


def validate_elsewhere(target: Target, problem: Problem, config: Config) -> str:
    """For a device that is not installed."""
    return Validator(problem, target.backend()).validate(config)


def try_candidate(subject: Subject, config: Config) -> float:
    """Checks its answer before its time counts."""
    with _running(subject, [config]) as rig:
        rig.validator.check_indexing(config)
        return rig.time([config], _QUICK_ROUNDS)[0].median_us


def time_together(subject: Subject, configs: Sequence[Config]) -> list[Timing]:
    with _running(subject, configs) as rig:
        return rig.time(configs, subject.target.hardware().timer.rounds)


def validate(subject: Subject, config: Config) -> str:
    with _running(subject, [config]) as rig:
        worker.allow(60 + 3 * rig.seconds_to_hang([config]))  # it works out more answers, and has already run
        return rig.validator.validate(config)


class _Harness:
    """A problem's data and right answers on the device, kept from one candidate to the next."""

    def __init__(self, subject: Subject) -> None:
        self._subject, hardware = subject, subject.target.hardware()
        with subject.exam.open("rb") as file:
            self.validator = Validator(subject.problem, hardware, exam=pickle.load(file))
        self.validator.load_inputs()
        self._arena = Arena(hardware, subject.problem)

    def time(self, configs: Sequence[Config], rounds: int) -> list[Timing]:
        plans = [config.plan(self._subject.problem, self._subject.target.device) for config in configs]
        return self._arena.time(plans, rounds, partial(worker.allow, self.seconds_to_hang(configs)))

    def seconds_to_hang(self, configs: Sequence[Config]) -> float:
        """For one check or one round of readings: a few dozen runs, each much slower than predicted."""
        target, problem, _, timeout = self._subject
        predicted_us = sum(float(predict(config.bind(problem, target.device))) for config in configs)
        return timeout or round(5 + problem.bytes / 5e7 + 200e-6 * predicted_us)


_rigs: dict[Subject, _Harness] = {}  # the last to be used comes last


@contextmanager
def _running(subject: Subject, configs: Sequence[Config]) -> Iterator[_Harness]:
    """Does first all that may be slow for good reasons, so that a hang costs only seconds."""
    hardware = subject.target.hardware()
    with hardware.guarded():
        rig = _rigs.pop(subject, None)
        _make_room(subject)
        rig = _rigs[subject] = rig or _Harness(subject)
        for config in configs:
            hardware.load(config.plan(subject.problem, hardware.device))
        worker.allow(rig.seconds_to_hang(configs))
        yield rig


def _make_room(subject: Subject) -> None:
    for finished in [each for each in _rigs if not each.exam.exists()]:
        del _rigs[finished]
    room = _SHARE_OF_MEMORY * subject.target.device.memory_gib * 2**30 - subject.problem.bytes
    while _rigs and sum(each.problem.bytes for each in _rigs) > room:
        del _rigs[next(iter(_rigs))]
