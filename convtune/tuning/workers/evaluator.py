"""Defines what a search or a check asks of the machines that it runs on."""

import threading
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Generic, NamedTuple, Protocol, TypeVar

from convtune.backends.discovery import Target
from convtune.backends.timer import Card, Timing
from convtune.compiler.plans import Compiler, Resources, compiler_version
from convtune.devices import Cpu, Device
from convtune.kernels.config import Config
from convtune.problem import Problem

Clock = Callable[[], float]  # A clock gives seconds.
Place = TypeVar("Place", bound=Hashable)
Result = TypeVar("Result")


class TimingEnv(NamedTuple):
    """Describes where and how times are taken. Times from different environments are never compared."""

    device: Device
    compiler: Compiler
    card: Card | None = None  # This is None if times are predicted.
    method: str | None = None

    @property
    def timing(self) -> str:
        return "predicted" if self.card is None else "measured"

    def method_for(self, problem: Problem) -> str | None:
        """A CPU times prepared weights cold. A GPU's method has every tensor cold already."""
        return f"{self.method}, cold weights" if problem.prepared and isinstance(self.device, Cpu) else self.method


class Evaluator(Protocol):
    """Any thread may call an evaluator. A failed candidate raises KernelError, and a closed one CancelledError."""

    env: TimingEnv
    capacity: int  # It takes this many problems to keep the evaluator busy.

    def prepare(self, problem: Problem) -> None:
        """Makes the problem's test data and reference answers, which can be done while candidates compile."""

    def compile(self, problem: Problem, config: Config) -> Resources: ...

    def try_candidate(self, problem: Problem, config: Config) -> float:
        """Checks the candidate's indexing on the device, and returns a quick time in microseconds."""

    def time_together(self, problem: Problem, configs: Sequence[Config]) -> list[Timing]:
        """Times the configs on the device, in alternation and with the full number of rounds."""

    def validate(self, problem: Problem, config: Config) -> str:
        """Returns what a table should say of it."""

    def release(self, problem: Problem) -> None:
        """Frees the problem's data, since nothing more will be asked about it."""

    def close(self) -> None: ...


def side_by_side(
    work: Callable[[Problem], Result], problems: Iterable[Problem], evaluator: Evaluator
) -> Generator[Result, None, None]:
    """Works on several problems at a time, yields each result as it is reached, and then closes the evaluator."""

    def work_and_release(problem: Problem) -> Result:
        try:
            return work(problem)
        finally:
            evaluator.release(problem)

    pool = ThreadPoolExecutor(evaluator.capacity)
    try:
        for future in as_completed([pool.submit(work_and_release, problem) for problem in problems]):
            yield future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        evaluator.close()  # This ends the calls that an interrupted pool would wait for.
        pool.shutdown()


def timing_env_of(target: Target) -> TimingEnv:
    compiler = compiler_version(target.device)
    if target.place is None:
        return TimingEnv(target.device, compiler)
    return TimingEnv(target.device, compiler, target.hardware().card, target.hardware().method)


class Placement(Generic[Place]):
    """Keeps a problem in one place, where its data is and its times can be compared. New ones go to the idlest."""

    def __init__(self) -> None:
        self._places: dict[Problem, Place] = {}
        self._lock = threading.Lock()

    def of(self, problem: Problem, available: Sequence[Place]) -> Place:
        with self._lock:
            if self._places.get(problem) not in available:
                loads = Counter(self._places.values())
                self._places[problem] = min(available, key=lambda place: loads[place])
            return self._places[problem]

    def release(self, problem: Problem) -> Place | None:
        with self._lock:
            return self._places.pop(problem, None)
