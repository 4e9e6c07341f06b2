"""These functions compile, validate and time a candidate inside a worker."""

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
_SHARE_OF_MEMORY = 1 / 16  # A device's problems may take this much together, as each has several copies.


class Subject(NamedTuple):
    """Identifies a problem on a device."""

    target: Target
    problem: Problem
    vector_file: Path  # The file is deleted when the problem is released.
    timeout: float | None


def compile_config(target: Target, problem: Problem, config: Config) -> Resources:
    return compile_plan(config.plan(problem, target.device))


def write_test_vectors(problem: Problem, path: Path) -> None:
    vectors = TestVectors(problem)
    vectors.work_out_answers()
    with path.open("wb") as file:
        pickle.dump(vectors, file, pickle.HIGHEST_PROTOCOL)


def validate_elsewhere(target: Target, problem: Problem, config: Config) -> str:
    """Validates for a device that is not installed."""
    return Validator(problem, target.backend()).validate_both_forms(config)


def try_candidate(subject: Subject, config: Config) -> float:
    """Checks its answer before its time counts."""
    with _running(subject, [config]) as harness:
        harness.validator.check_indexing(config)
        return harness.time([config], _QUICK_ROUNDS)[0].median_us


def time_together(subject: Subject, configs: Sequence[Config]) -> list[Timing]:
    with _running(subject, configs) as harness:
        return harness.time(configs, subject.target.hardware().timer.rounds)


def validate(subject: Subject, config: Config) -> str:
    with _running(subject, [config]) as harness:
        # This computes more answers and compiles the run-time form, and the kernel has run before.
        worker.allow(60 + 3 * harness.seconds_to_hang([config]))
        return harness.validator.validate_both_forms(config)


class _Harness:
    """Keeps a problem's data and reference answers on the device, from one candidate to the next."""

    def __init__(self, subject: Subject) -> None:
        self._subject, hardware = subject, subject.target.hardware()
        with subject.vector_file.open("rb") as file:
            self.validator = Validator(subject.problem, hardware, vectors=pickle.load(file))
        self.validator.load_inputs()
        self._arena = Arena(hardware, subject.problem)

    def time(self, configs: Sequence[Config], rounds: int) -> list[Timing]:
        plans = [config.plan(self._subject.problem, self._subject.target.device) for config in configs]
        return self._arena.time(plans, rounds, partial(worker.allow, self.seconds_to_hang(configs)))

    def seconds_to_hang(self, configs: Sequence[Config]) -> float:
        """Returns the limit for one check or round of readings: a few dozen runs, each far slower than predicted."""
        target, problem, _, timeout = self._subject
        predicted_us = sum(float(predict(config.bind(problem, target.device))) for config in configs)
        return timeout or round(5 + problem.bytes / 5e7 + 200e-6 * predicted_us)


_harnesses: dict[Subject, _Harness] = {}  # The most recently used comes last.


@contextmanager
def _running(subject: Subject, configs: Sequence[Config]) -> Iterator[_Harness]:
    """Does the slow set-up before the short time limit starts, so that a hang costs only seconds."""
    hardware = subject.target.hardware()
    with hardware.guarded():
        harness = _harnesses.pop(subject, None)
        _make_room(subject)
        harness = _harnesses[subject] = harness or _Harness(subject)
        for config in configs:
            hardware.load(config.plan(subject.problem, hardware.device))
        worker.allow(harness.seconds_to_hang(configs))
        yield harness


def _make_room(subject: Subject) -> None:
    for finished in [held for held in _harnesses if not held.vector_file.exists()]:
        del _harnesses[finished]
    room = _SHARE_OF_MEMORY * subject.target.device.memory_gib * 2**30 - subject.problem.bytes
    while _harnesses and sum(held.problem.bytes for held in _harnesses) > room:
        del _harnesses[next(iter(_harnesses))]
