"""Evaluates candidates on a running Dask cluster. The search itself, and the store, stay on this machine."""

import atexit
import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partialmethod
from typing import Any, NamedTuple

from convtune.backends.discovery import Target, resolve
from convtune.errors import ConvtuneError, KernelError, Unavailable
from convtune.problem import Problem
from convtune.tuning.workers.evaluator import Evaluator, Placement, TimingEnv, timing_env_of
from convtune.tuning.workers.local import LocalEvaluator
from convtune.util.grouping import grouped
from convtune.version import VERSION

_CONNECT_SECONDS = 15
_WAIT_FOR_WORKERS_SECONDS = 60
_POLL_SECONDS = 1.0
_ATTEMPTS = 3
_making_evaluator = threading.Lock()


class _Brief(NamedTuple):
    """Holds what a Dask worker needs to make an evaluator of its own."""

    # A predicted card is sent whole, since a user's own is unknown elsewhere. Anything else is the text of
    # `--device`, which each worker resolves for itself.
    device: Target | str | None
    timeout: float | None


class _Offer(NamedTuple):
    version: str
    env: TimingEnv
    capacity: int


class _Roster:
    """Tracks the cluster's workers, which come and go, and what each offers."""

    def __init__(self, client: Any, brief: _Brief) -> None:
        self.client, self.brief = client, brief
        self._offers: dict[str, _Offer] = {}
        self._lock, self._next_poll = threading.Lock(), 0.0

    def offers(self) -> dict[str, _Offer]:
        with self._lock:
            if time.monotonic() >= self._next_poll:
                self._offers = {address: offer for address in self.client.nthreads() if (offer := self._ask(address))}
                self._next_poll = time.monotonic() + _POLL_SECONDS
            return self._offers

    def _ask(self, address: str) -> _Offer | None:
        if address in self._offers:
            return self._offers[address]
        try:
            offer = self.client.run(_offer, self.brief, workers=[address])[address]
        except ImportError as error:
            raise Unavailable(f"every Dask worker needs convtune {VERSION} installed: {error}") from None
        except OSError:  # The worker has just gone.
            return None
        if offer.version != VERSION:
            raise Unavailable(f"the Dask worker {address} has convtune {offer.version}, and this is {VERSION}")
        return offer


class ClusterEvaluator:
    """Passes each call to a `LocalEvaluator` on a matching worker. If that worker dies, another takes over."""

    def __init__(self, roster: _Roster, env: TimingEnv) -> None:
        self.env = env
        self.capacity = sum(offer.capacity for offer in roster.offers().values() if offer.env == env)
        self._roster, self._placement, self._closed = roster, Placement[str](), threading.Event()

    def release(self, problem: Problem) -> None:
        if address := self._placement.release(problem):
            with suppress(OSError, CancelledError):  # A worker that has gone holds nothing.
                self._run_on(address, "release", problem)

    def close(self) -> None:
        self._closed.set()

    def _call(self, method: str, problem: Problem, *arguments: object) -> Any:
        try:
            for _ in range(_ATTEMPTS):
                address = self._placement.of(problem, self._await_workers())
                if answer := self._run_on(address, method, problem, *arguments):
                    failure, result = answer
                    if failure:
                        raise failure
                    return result
        except (OSError, CancelledError) as error:
            if self._closed.is_set():
                raise CancelledError from None
            raise Unavailable(f"the Dask scheduler was lost: {error}") from None
        raise KernelError("every worker that took it died")

    prepare = partialmethod(_call, "prepare")
    compile = partialmethod(_call, "compile")
    try_candidate = partialmethod(_call, "try_candidate")
    time_together = partialmethod(_call, "time_together")
    validate = partialmethod(_call, "validate")

    def _run_on(self, address: str, *call: object) -> tuple[ConvtuneError | None, Any] | None:
        """Returns the call's failure and result, or None if the worker is lost first."""
        from distributed import KilledWorker

        future = self._roster.client.submit(_run, self._roster.brief, *call, pure=False, workers=[address])
        while address in self._workers():
            try:
                return future.result(timeout=_POLL_SECONDS)
            except TimeoutError:
                continue
            except KilledWorker:
                break
        return None

    def _workers(self) -> list[str]:
        if self._closed.is_set():
            raise CancelledError
        return [address for address, offer in self._roster.offers().items() if offer.env == self.env]

    def _await_workers(self) -> list[str]:
        deadline = time.monotonic() + _WAIT_FOR_WORKERS_SECONDS
        while not (workers := self._workers()):
            if time.monotonic() > deadline:
                raise Unavailable(
                    f"every Dask worker for {self.env.device.name} has been gone for {_WAIT_FOR_WORKERS_SECONDS} s; "
                    "start some, and the same command resumes"
                )
            self._closed.wait(_POLL_SECONDS)
        return workers


def connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise Unavailable("--scheduler needs Dask: pip install 'convtune[cluster]'") from None
    logging.getLogger("asyncio").addFilter(_is_no_abandoned_wait)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS_SECONDS)
    except (OSError, ValueError) as error:
        raise Unavailable(f"cannot use a Dask scheduler at {address}: {error}") from None
    return client


def _is_no_abandoned_wait(record: logging.LogRecord) -> bool:
    """A wait for a lost worker's result goes on inside Dask after its timeout, and ends in an error for nobody."""
    from distributed.client import AllExit

    return not (record.exc_info and isinstance(record.exc_info[1], AllExit))


def _cluster_evaluators(client: Any, device: str | None, timeout: float | None) -> list[Evaluator]:
    """Returns an evaluator for each kind of card among the workers."""
    is_installed = device is None or device.startswith(("cuda", "cpu"))
    roster = _Roster(client, _Brief(device if is_installed else resolve(device)[0], timeout))
    envs = dict.fromkeys(offer.env for offer in roster.offers().values())
    if not envs:
        raise Unavailable("no Dask worker answers")
    return [ClusterEvaluator(roster, env) for env in envs]


@contextmanager
def open_evaluators(device: str | None, scheduler: str | None, timeout: float | None) -> Iterator[list[Evaluator]]:
    """Gives an evaluator for each kind of card. A kernel counts as hung after `timeout` seconds."""
    with ExitStack() as stack:
        if scheduler:
            evaluators = _cluster_evaluators(stack.enter_context(connect(scheduler)), device, timeout)
        else:
            evaluators = [LocalEvaluator(alike, timeout) for alike in grouped(resolve(device), timing_env_of).values()]
        for evaluator in evaluators:
            stack.callback(evaluator.close)
        yield evaluators


# The rest runs on the Dask workers.


def _offer(brief: _Brief) -> _Offer:
    evaluator = _evaluator(brief)
    return _Offer(VERSION, evaluator.env, evaluator.capacity)


def _run(brief: _Brief, method: str, *arguments: object) -> tuple[ConvtuneError | None, Any]:
    from distributed import secede

    secede()  # This only waits for a process, so even a worker of one thread can compile while it times.
    try:
        return None, getattr(_evaluator(brief), method)(*arguments)
    except ConvtuneError as error:
        return error, None


def _evaluator(brief: _Brief) -> LocalEvaluator:
    with _making_evaluator:
        return _made_once(brief)


@cache
def _made_once(brief: _Brief) -> LocalEvaluator:
    target = brief.device if isinstance(brief.device, Target) else resolve(brief.device)[0]
    evaluator = LocalEvaluator([target], brief.timeout)
    atexit.register(evaluator.close)
    return evaluator
