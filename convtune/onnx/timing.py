"""Keeps the regions that make the model faster."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from onnx import TensorProto, helper

from convtune.backends.timer import microseconds_of, take_readings
from convtune.commands.terminal import progress_bar
from convtune.onnx.importing import Facts
from convtune.onnx.library import Library
from convtune.onnx.partitions import Partition
from convtune.onnx.rewriting import variant
from convtune.onnx.sessions import Feed, Session

_LARGE_SHARE = 0.1  # A region with less of the arithmetic is timed alone, as the model's noise would hide its gain.
_SECONDS_FOR_A_MODEL, _SECONDS_FOR_A_REGION = 1.0, 0.05
_LONGER_AFTER_A_LOSS = 3
_FEWEST_ROUNDS, _MOST_ROUNDS = 5, 200


class Contender(NamedTuple):
    run: Callable[[], object]
    operators: tuple[str, ...]  # those of ours that it has


# A timer is given the seconds that it may spend, and returns the seconds that each contender takes.
Timer = Callable[[Sequence[Contender], float], Sequence[float]]


class Times(NamedTuple):
    original: float  # in seconds
    compiled: float


def time_in_turn(contenders: Sequence[Contender], seconds: float) -> list[float]:
    """Other work only ever adds time, so this takes the lower quartile. The first round is not counted."""

    for contender in contenders:
        contender.run()
    readings = [partial(microseconds_of, contender.run) for contender in contenders]
    times_us = take_readings(readings, _FEWEST_ROUNDS, _MOST_ROUNDS, seconds)
    return [1e-6 * statistics.quantiles(times, method="inclusive")[0] for times in times_us]


class Race:
    def __init__(self, facts: Facts, library: Library, feed: Feed, timer: Timer) -> None:
        self._facts, self._library, self._feed, self._timer = facts, library, feed, timer

    def whole_model(self, partitions: Sequence[Partition]) -> Times:
        return self._timed([self._model_with(()), self._model_with(partitions)], _SECONDS_FOR_A_MODEL)

    def slower_regions(self, flops: Mapping[Partition, int]) -> list[Partition]:
        """Returns the regions that gain nothing. If only one remains, it is left for `whole_model` to judge."""
        slower, total = list[Partition](), sum(flops.values())
        with progress_bar() as bar:
            for partition in bar.track(sorted(flops, key=flops.__getitem__), description="timing the regions"):
                if not (others := [own for own in flops if own not in (partition, *slower)]):
                    break
                if flops[partition] < _LARGE_SHARE * total:
                    times = self._timed(self._cut_out(partition), _SECONDS_FOR_A_REGION)
                else:
                    contenders = [self._model_with(others), self._model_with([*others, partition])]
                    times = self._timed(contenders, _SECONDS_FOR_A_MODEL)
                if times.compiled >= times.original:
                    slower.append(partition)
        return slower

    def _timed(self, contenders: Sequence[Contender], seconds: float) -> Times:
        """A loss may be other work's doing, so it counts only if a longer timing confirms it."""
        times = Times(*self._timer(contenders, seconds))
        if times.compiled >= times.original and contenders[1].operators:
            return Times(*self._timer(contenders, _LONGER_AFTER_A_LOSS * seconds))
        return times

    def _model_with(self, partitions: Sequence[Partition]) -> Contender:
        source, library = self._facts.source, self._library
        session = Session(library.model(source, partitions), source.folder, library.path)
        return Contender(partial(session.run, self._feed), tuple(map(library.operators.__getitem__, partitions)))

    def _cut_out(self, partition: Partition) -> list[Contender]:
        """Returns the region's own nodes and its operator, each between the tensors that it has in the model."""
        source, library, random = self._facts.source, self._library, np.random.default_rng(0)
        shapes = {name: self._facts.shapes[name] for name in partition.inputs}
        inputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, own.declared) for name, own in shapes.items()]
        feed = {name: random.standard_normal(shape.typical, np.float32) for name, shape in shapes.items()}

        def contender(*partitions: Partition) -> Contender:
            model = variant(source, [*source.nodes, *map(library.node, partitions)], partition.outputs, inputs)
            run = partial(Session(model, source.folder, library.path).run, feed | dict(self._feed))
            return Contender(run, tuple(map(library.operators.__getitem__, partitions)))

        return [contender(), contender(partition)]
