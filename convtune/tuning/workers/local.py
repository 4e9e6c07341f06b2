"""Evaluates candidates here, with a worker on each core that compiles or emulates, and one on each device."""

import queue
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from convtune.backends.discovery import Target, locate
from convtune.backends.timer import Timing
from convtune.compiler.plans import Resources
from convtune.devices import Device, available_cores
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tuning.workers import experiments
from convtune.tuning.workers.evaluator import Evaluator, Placement, timing_env_of
from convtune.tuning.workers.experiments import Subject
from convtune.tuning.workers.worker import Result, Worker

_MAX_CORES = 32  # Each worker may hold a gigabyte while it emulates.
_PROBLEMS_PER_GPU = 4  # At least this many are searched at once.
_HOST_SECONDS = 3600.0  # A compile, a reference or an emulation may take this long.


class LocalEvaluator:
    """The targets must be alike. A running kernel counts as hung after `timeout` seconds."""

    def __init__(self, targets: Sequence[Target], timeout: float | None = None) -> None:
        self.env = timing_env_of(targets[0])
        self._target, self._timeout = targets[0], timeout
        self._cores = _Cores([Worker() for _ in range(min(available_cores(), _MAX_CORES))])
        self._devices = {target: Worker() for target in targets if target.place}
        self._placement = Placement[Target]()
        self._vector_files: dict[Problem, Path] = {}
        self.capacity = self._cores.count
        if self._target.place == "cpu":
            self.capacity = max(1, self._cores.count // 2)  # A search compiles two at a time.
        elif self._devices:
            self.capacity = max(self._cores.count, _PROBLEMS_PER_GPU * len(self._devices))

    def prepare(self, problem: Problem) -> None:
        if self._devices and problem not in self._vector_files:
            worker = self._devices[self._placement.of(problem, list(self._devices))]
            path = worker.scratch() / uuid.uuid4().hex
            self._on_a_core(_HOST_SECONDS, experiments.write_test_vectors, problem, path)
            self._vector_files[problem] = path

    def compile(self, problem: Problem, config: Config) -> Resources:
        return self._on_a_core(_HOST_SECONDS, experiments.compile_config, self._target, problem, config)

    def try_candidate(self, problem: Problem, config: Config) -> float:
        return self._on_the_device(experiments.try_candidate, problem, config)

    def time_together(self, problem: Problem, configs: Sequence[Config]) -> list[Timing]:
        return self._on_the_device(experiments.time_together, problem, configs)

    def validate(self, problem: Problem, config: Config) -> str:
        if self._devices:
            return self._on_the_device(experiments.validate, problem, config)
        seconds = self._timeout or _HOST_SECONDS
        return self._on_a_core(seconds, experiments.validate_elsewhere, self._target, problem, config)

    def release(self, problem: Problem) -> None:
        self._placement.release(problem)
        if path := self._vector_files.pop(problem, None):
            path.unlink(missing_ok=True)

    def close(self) -> None:
        for worker in (*self._cores.workers, *self._devices.values()):
            worker.close()

    def _on_a_core(self, seconds: float, function: Callable[..., Result], *arguments: Any) -> Result:
        with self._cores.borrowed(1) as (worker,):
            return worker.call(seconds, function, *arguments)

    def _on_the_device(self, function: Callable[..., Result], problem: Problem, argument: Any) -> Result:
        self.prepare(problem)
        target = self._placement.of(problem, list(self._devices))
        subject = Subject(target, problem, self._vector_files[problem], self._timeout)
        # A CPU is timed with nothing else of ours running on it.
        with self._cores.borrowed(self._cores.count) if target.place == "cpu" else nullcontext():
            return self._devices[target].call(_setup_seconds(problem), function, subject, argument)


def evaluator_here(device: Device) -> Evaluator:
    """Returns an evaluator that measures on the device if this machine has it, and otherwise predicts."""
    return LocalEvaluator([Target(device, locate(device).place)])


def _setup_seconds(problem: Problem) -> float:
    """Returns the limit for starting and loading data. Once a kernel runs, the worker sets itself a shorter one."""
    return 120 + problem.bytes / 2e7


class _Cores:
    """Lends out workers in the order of asking."""

    def __init__(self, workers: list[Worker]) -> None:
        self.workers, self.count = workers, len(workers)
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()  # No worker starts unless all others are busy.
        self._next_in_line = threading.Lock()
        for worker in workers:
            self._idle.put(worker)

    @contextmanager
    def borrowed(self, count: int) -> Iterator[list[Worker]]:
        with self._next_in_line:
            borrowed = [self._idle.get() for _ in range(count)]
        try:
            yield borrowed
        finally:
            for worker in reversed(borrowed):
                self._idle.put(worker)
