"""The local evaluator, as `check` borrows it."""

from collections.abc import Iterator
from contextlib import contextmanager

from convtune.tuning.local import LocalEvaluator

Station = LocalEvaluator


class Lab(LocalEvaluator):
    @contextmanager
    def station(self) -> Iterator[Station]:
        yield self
