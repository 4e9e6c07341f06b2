"""Times a frozen model's layers on a CPU where the model runs them.

A layer that is timed alone finds its weights and its output in the caches. In a model it does not, and another config
may win. So the whole model runs stage by stage, on the example's tensors, and each stage is timed.
"""

import copy
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import torch

from convtune.backends.base import Replay
from convtune.backends.timer import Timing, alternate, microseconds_of
from convtune.devices import Device
from convtune.devices.cores import RunQueueWatch
from convtune.graph.nodes import Graph
from convtune.graph.pairs import fuse_pairs, layers_of
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.problem.expansion.shape import Expansion
from convtune.runtime.selector import ConfigSelector
from convtune.tables.entry import Comparison, Entry, rounded_time
from convtune.tables.table import Table
from convtune.torch import variants
from convtune.torch.benchmark import baseline_name
from convtune.torch.freezing.native import RegionCall
from convtune.torch.freezing.programs import Partition, Shared, observing
from convtune.torch.override import Override, restored
from convtune.torch.tracing import PartitionCall

_ROUNDS, _SECONDS = 25, 10.0
_CPU = torch.device("cpu")

# A stopwatch is given a layer's problem and a call that computes it. It makes the call.
_Stopwatch = Callable[[Problem, Callable[[], object]], None]


class Compared(NamedTuple):
    entry: Entry  # It has the new comparison.
    untuned: Config  # The model runs this config if it has no table.


def baseline_in_model() -> str:
    return f"{baseline_name(_CPU)}, within the model"


def compare_in_model(
    calls: Sequence[PartitionCall], winners: Mapping[Problem, Entry], device: Device
) -> dict[Problem, Compared]:
    """Compares each winner that the partitions run with the untuned config and with PyTorch, or raises DeviceBusy."""
    # An earlier comparison must not send a layer to PyTorch, or it could never be timed again.
    table = Table(device, {problem: replace(entry, comparison=None) for problem, entry in winners.items()})
    with restored(), Override(None), torch.no_grad(), torch.autocast("cpu", enabled=False):
        tuned, untuned = _regions(calls, [table]), _regions(calls, [])
        tuned_configs, untuned_configs = _configs(tuned), _configs(untuned)
        if not (problems := [key for key in winners if key in tuned_configs and key in untuned_configs]):
            return {}
        runs = [_Run(_with_pytorch(tuned)), _Run(tuned), _Run(untuned)]
        if pairs := [key for key in problems if isinstance(key.shape, Expansion)]:
            runs.append(_Run(_regions(calls, [], fuses_pairs=False)))
        timings = alternate([run.reading for run in runs], _ROUNDS, seconds=_SECONDS)
    compared = {}
    for problem in problems:
        baseline_us, tuned_us, untuned_us = (runs[place].median_us(problem, timings[place]) for place in range(3))
        comparison = Comparison(baseline_in_model(), baseline_us, tuned_us, untuned_us)
        if problem in pairs:
            apart_us = sum(runs[-1].median_us(layer, timings[-1]) for layer in layers_of(problem))
            comparison = replace(comparison, unfused_us=rounded_time(apart_us))
        compared[problem] = Compared(winners[problem].with_comparison(comparison), untuned_configs[problem])
    return compared


class _Stage(NamedTuple):
    replay: Replay
    problem: Problem | None = None  # A stage between the layers has none.
    config: Config | None = None
    # If PyTorch's kernel is timed in the stage's place, this writes its input and returns its call.
    substitute: Callable[[], variants.TimedCall] | None = None


class _StagedRegion(NamedTuple):
    call: RegionCall
    inputs: Sequence[Any]
    stages: list[_Stage]

    def run(self, stopwatch: _Stopwatch) -> None:
        def replay(bases: tuple[int, ...], stream: Any) -> None:
            for stage in self.stages:
                own = partial(stage.replay, bases, stream)
                if stage.problem:
                    stopwatch(stage.problem, stage.substitute() if stage.substitute else own)
                if stage.substitute or not stage.problem:
                    own()

        call = copy.copy(self.call)
        call.bound = call.bound._replace(replay=replay)
        call(*self.inputs)


def _stages(call: RegionCall) -> Iterator[_Stage]:
    """Yields the region's stages, each of which can run by itself. A convolution's has its problem and its config."""
    program = call.region.program
    for stage, steps in zip(program.stages, call.bound.stages, strict=True):
        replay = call.region.backend.replay(steps)
        if stage.choice:
            yield _Stage(replay, program.graph.problem_of(stage.node).at(call.sizes), stage.choice.config)
        else:
            yield _Stage(replay)


def _configs(regions: Sequence[_StagedRegion]) -> dict[Problem, Config]:
    stages = (stage for region in regions for stage in region.stages)
    return {stage.problem: stage.config for stage in stages if stage.problem and stage.config}


@dataclass(eq=False)
class _WithTables(Shared):
    """Gives partitions these tables, whichever the process has."""

    own: ConfigSelector = field(default_factory=ConfigSelector)
    fuses_pairs: bool = True

    def fuse_pairs(self, graph: Graph, device: Device) -> None:
        if self.fuses_pairs:
            fuse_pairs(graph, device, ConfigSelector(reads_environment=False))

    @property
    def tables(self) -> ConfigSelector:
        return self.own


def _regions(calls: Sequence[PartitionCall], tables: list[Table], *, fuses_pairs: bool = True) -> list[_StagedRegion]:
    """Returns the regions that the model would run if it had these tables and no others."""
    selector, regions = ConfigSelector(tables, quiet=True, reads_environment=False), []
    shared = _WithTables(own=selector, fuses_pairs=fuses_pairs)

    def observe(partition: Partition, inputs: Sequence[Any]) -> Sequence[Any]:
        if isinstance(program := partition.program_for(inputs), RegionCall):
            regions.append(_StagedRegion(program, inputs, list(_stages(program))))
        return program(*inputs)  # A partition that is split comes back here with each of its parts.

    twins = {partition: Partition(partition.graph, shared) for partition in {call.partition for call in calls}}
    with observing(observe):
        for partition, inputs in calls:
            twins[partition].run(*inputs)
    return regions


def _with_pytorch(regions: Sequence[_StagedRegion]) -> list[_StagedRegion]:
    """Gives each layer PyTorch's kernel, with weights of its own. The other tensors share memory, as in an arena."""
    problems = [layer for problem in _configs(regions) for layer in layers_of(problem)]
    elements = max(problem.elements(name) for problem in problems for name in "xy")
    generator = torch.Generator().manual_seed(0)
    first, second = (torch.randn(elements, generator=generator, dtype=torch.float32, device=_CPU) for _ in range(2))

    def baseline(problem: Problem) -> variants.TimedCall:
        tensors = variants.random_tensors(problem, _CPU, {"w": variants.dense(problem, "w")})
        for name in problem.tensors.keys() - {"w"}:
            tensors[name] = (first if name == problem.inputs[0] else second).as_strided(*variants.dense(problem, name))
        return variants.baseline(problem, tensors)

    def substituted(stage: _Stage) -> _Stage:
        if (problem := stage.problem) is None:
            return stage
        source = first.as_strided(*variants.dense(problem, problem.inputs[0]))
        calls = list(map(baseline, layers_of(problem)))

        def substitute() -> variants.TimedCall:
            source.neg_()  # In a model, the layer before has just written it.
            return lambda: [call() for call in calls]

        return stage._replace(substitute=substitute)

    return [region._replace(stages=list(map(substituted, region.stages))) for region in regions]


class _Run:
    """One variant of the model. A reading is a whole run, and each layer's share of it is kept."""

    def __init__(self, regions: Sequence[_StagedRegion]) -> None:
        self._regions = regions
        self._readings: list[tuple[float, dict[Problem, list[float]]]] = []

    def reading(self) -> float | None:
        self._once()  # This leaves the caches as the model's last call would, and not as another variant's did.
        watch, start = RunQueueWatch(torch.get_num_threads()), time.perf_counter()
        times = self._once()
        if watch.held_up(1, seconds := time.perf_counter() - start):
            return None
        self._readings.append((1e6 * seconds, times))
        return 1e6 * seconds

    def median_us(self, problem: Problem, accepted: Timing) -> float:
        """Returns one layer's median time in the runs that `accepted` covers. Layers that are alike are averaged."""
        kept = (times for total, times in self._readings if accepted.fastest_us <= total <= accepted.slowest_us)
        return rounded_time(statistics.median(statistics.fmean(times[problem]) for times in kept))

    def _once(self) -> dict[Problem, list[float]]:
        times = defaultdict[Problem, list[float]](list)
        for region in self._regions:
            region.run(lambda problem, call: times[problem].append(microseconds_of(call)))
        return times
