"""The evaluators that `--device` and `--scheduler` ask for."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from convtune.backends.discovery import resolve
from convtune.tuning.workers.cluster import cluster_evaluators, connect
from convtune.tuning.workers.evaluator import Evaluator
from convtune.tuning.workers.local import local_evaluators


@contextmanager
def open_evaluators(device: str | None, scheduler: str | None, timeout: float | None) -> Iterator[list[Evaluator]]:
    """One for each kind of card. `timeout` is the seconds after which a running kernel counts as hung."""
    with ExitStack() as stack:
        if scheduler:
            evaluators = cluster_evaluators(stack.enter_context(connect(scheduler)), device, timeout)
        else:
            evaluators = local_evaluators(resolve(device), timeout)
        for evaluator in evaluators:
            stack.callback(evaluator.close)
        yield evaluators
