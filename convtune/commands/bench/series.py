"""Races many problems. One that fails, hangs or ruins its GPU costs only itself, and a log lets the rest resume."""

import hashlib
from collections.abc import Collection, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

from convtune.backends.discovery import Target
from convtune.backends.timer import Timing
from convtune.commands.bench.journal import Journal, LoggedFields
from convtune.commands.bench.results import Failure, Race
from convtune.commands.bench.variants import Entrants, entrants
from convtune.compiler.plans import compile_plan, compiler_version
from convtune.devices import available_cores
from convtune.errors import DeviceBusy, InputError, KernelError
from convtune.kernels.plan import Plan
from convtune.kernels.registry import find_family
from convtune.problem import Problem
from convtune.runtime import selector
from convtune.tuning.workers.worker import Worker

_STARTING_SECONDS = 300.0  # PyTorch is slow to import from a cold disk


class Series:
    """The races run in a worker. With `kernels`, a problem is refused if it would run any other family."""

    def __init__(
        self,
        target: Target,
        *,
        tables: Sequence[Path] = (),
        untuned: bool = False,
        kernels: Collection[str] = (),
        log: Path | None = None,
    ) -> None:
        self._target, self._untuned = target, untuned
        self._kernels = [find_family(name).name for name in kernels]
        self._tables = [path.resolve() for path in tables]
        selector.use_tables(*tables)
        self._journal = Journal(log) if log else None
        self._logged = {each["key"]: each for each in self._journal.read("race")} if self._journal else {}
        self._worker = Worker(numpy_threads=True)  # or PyTorch's own would be held to one
        hardware = target.hardware()
        self.setting = {"card": str(hardware.card), "method": hardware.method, "peer": self._start()}

    def run(self, problems: Sequence[Problem]) -> Generator[Race | Failure, None, None]:
        """What the log has comes first. What failed or was disturbed there is tried again, but last."""
        waiting: dict[Problem, Entrants] = {}
        for problem in problems:
            try:
                ours = self._entrants(problem)
            except InputError as error:
                yield Failure(problem, str(error))
                continue
            record = self._logged.get(self._key(problem, ours), {})
            if "timings" in record and not record.get("disturbed"):
                yield _from_record(problem, record)
            else:
                waiting[problem] = ours
        _compile([plan for ours in waiting.values() for plan in ours.plans])
        for problem in sorted(waiting, key=lambda each: self._key(each, waiting[each]) in self._logged):
            outcome = self._race(problem)
            self._log(outcome, waiting[problem])
            yield outcome

    def close(self) -> None:
        self._worker.close()

    def _start(self) -> str:
        return self._worker.call(_STARTING_SECONDS, _start, self._target, tuple(self._tables))

    def _entrants(self, problem: Problem) -> Entrants:
        ours = entrants(problem, self._target, untuned=self._untuned)
        for config in ours.configs.values():
            if self._kernels and config.kernel not in self._kernels:
                raise InputError(f"left out, as it would run {config.kernel}")
        return ours

    def _race(self, problem: Problem) -> Race | Failure:
        """The limit allows for cuDNN's own search, and for many runs at 1% of the peak."""
        run = problem.shape.flops / (1e10 * self._target.device.peak_tflops("float32"))
        seconds = 60 + problem.bytes / 2e7 + 100 * run
        try:
            self._start()  # in case the last problem cost us the worker
            return self._worker.call(seconds, _race, problem, self._target, self._untuned)
        except (KernelError, InputError, DeviceBusy) as error:
            return Failure(problem, str(error))

    def _key(self, problem: Problem, ours: Entrants) -> str:
        """Of all that a result depends on, so that none is reused for another card, peer or kernel."""
        code = [plan.fingerprint for plan in ours.plans], str(compiler_version(self._target.device))
        return hashlib.sha256(repr((self.setting, str(problem), ours.origin, code)).encode()).hexdigest()[:16]

    def _log(self, outcome: Race | Failure, ours: Entrants) -> None:
        if self._journal is None:
            return
        record = {**self.setting, **outcome.row(), "tilings": {name: str(each) for name, each in ours.configs.items()}}
        if isinstance(outcome, Race):
            timings = {name: asdict(timing) for name, timing in outcome.times.items()}
            record |= {"timings": timings, "peak_tflops": outcome.peak_tflops}
        self._journal.add("race", key=self._key(outcome.problem, ours), **record)


def _from_record(problem: Problem, record: LoggedFields) -> Race:
    times = {name: Timing(**fields) for name, fields in record["timings"].items()}
    return Race(problem, record["origin"], times, record["peak_tflops"])


def _compile(plans: Sequence[Plan]) -> None:
    """All before the first race, which they would disturb."""

    def attempt(plan: Plan) -> None:
        with suppress(KernelError):  # its race meets the error again, and reports it
            compile_plan(plan)

    pool = ThreadPoolExecutor(available_cores())
    try:
        list(pool.map(attempt, {plan.source: plan for plan in plans}.values()))
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _start(target: Target, tables: tuple[Path, ...]) -> str:
    """In the worker. Returns the peer's name."""
    from convtune.torch.bench.comparison import peer_name

    selector.use_tables(*tables)
    selector.current.quiet = True  # the parent has remarked on any miss
    return peer_name(target)


def _race(problem: Problem, target: Target, untuned: bool) -> Race:
    from convtune.torch.bench.comparison import race

    return race(problem, target, untuned)
