"""Benchmarks our kernels against PyTorch's, on the same tensors and in alternation.

`compare` gives the times that a table stores. It calls each variant as a model does, so host time is included.
`time_on_device` gives those that `convtune bench` prints. It uses the device's own timer, as a search does.
"""

import itertools
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import torch

from convtune.backends.base import Backend
from convtune.backends.cpu.backend import Native
from convtune.backends.cpu.timer import wall_clock_reading
from convtune.backends.discovery import Target, cuda
from convtune.backends.timer import Reading, TimedCalls, Timing, alternate
from convtune.costmodel import best_config
from convtune.errors import ConvtuneError, InputError, KernelError, Unavailable
from convtune.graph.nodes import graph_of_layers
from convtune.graph.program import program_of
from convtune.graph.region import BoundRegion, Region, WeightCaches
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.problem.expansion.shape import Expansion
from convtune.runtime.arrays import scratch_allocator
from convtune.runtime.choices import Choice
from convtune.tables.entry import Comparison, Entry, rounded_time
from convtune.torch import internals, variants
from convtune.torch.adapter import TORCH
from convtune.torch.override import Override, restored
from convtune.torch.routing import Router
from convtune.torch.sites import CallSite, Part
from convtune.torch.tracing import TracedConv
from convtune.torch.variants import Geometry, TimedCall, random_tensors
from convtune.tuning.workers import timing

_ROUNDS, _SECONDS = 25, 1.0
_ROUNDS_ON_DEVICE = 15
_CUDNN_PLANS = 10  # This is PyTorch's default `benchmark_limit`, and so what its users get.
_CALLS_IN_A_GPU_QUEUE = 32  # The one wait at the end of so many calls is small beside them.
_LAYERS_IN_A_REGION = 16
_FLOPS_THAT_HIDE_A_CALL = {"cpu": 1e7, "cuda": 1e11}


def baseline_name(device: torch.device) -> str:
    """Names all that the baseline's time depends on, besides the card."""
    if device.type == "cpu":
        library = "oneDNN" if torch.backends.mkldnn.enabled else "no oneDNN"
    elif torch.backends.cudnn.enabled:
        library = f"cuDNN {torch.backends.cudnn.version()}, benchmark={torch.backends.cudnn.benchmark}"
    else:
        library = "no cuDNN"
    return f"PyTorch {torch.__version__} ({library}), host time included"


def device_of(target: Target) -> torch.device:
    if target.place != "cpu" and not torch.cuda.is_available():
        raise Unavailable("this build of PyTorch has no CUDA, so it has no cuDNN to compare with")
    return torch.device(str(target.place))


@contextmanager
def settings_for(target: Target, dtype: str) -> Iterator[None]:
    """Gives PyTorch the threads and the precision that our kernels have."""
    threads, precision = torch.get_num_threads(), internals.cudnn.conv.fp32_precision
    torch.set_num_threads(getattr(target.device, "threads", threads))
    internals.cudnn.conv.fp32_precision = "tf32" if dtype == "tf32" else "ieee"
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        internals.cudnn.conv.fp32_precision = precision


def compare(entry: Entry, device: torch.device, traced: TracedConv | None = None, untuned: bool = True) -> Entry:
    """Returns the entry with a new comparison, or raises DeviceBusy.

    A `traced` call gives the strides, the bias and the layer that a model really has. Otherwise tensors are dense.
    """
    problem, backend = _with_a_baseline(entry.problem), TORCH.backend(torch.empty(1, device=device))
    configs = {"tuned": entry.config}
    if untuned and (default := best_config(problem, backend.device)) != entry.config:
        configs["untuned"] = default
    with restored(), torch.no_grad(), torch.autocast(device.type, enabled=False):
        if problem.prepared and problem.layout == "nhwc":
            timed = _frozen_variants(problem, device, configs, backend)
        else:
            timed = _eager_variants(problem, device, traced, configs)
        readings = [partial(variant.microseconds, device) for variant in timed.values()]
        for reading in readings:
            reading()  # Our kernels are loaded, and cuDNN picks its own.
        timings = alternate(readings, _ROUNDS, seconds=_SECONDS)
    times = {name: rounded_time(timing.median_us) for name, timing in zip(timed, timings, strict=True)}
    untuned_us = times.get("untuned", times["tuned"]) if untuned else None
    comparison = Comparison(baseline_name(device), times["baseline"], times["tuned"], untuned_us)
    return entry.with_comparison(comparison)


def _with_a_baseline(problem: Problem) -> Problem:
    if isinstance(problem.shape, Expansion):
        raise InputError("PyTorch has no call for a fused pair of layers; `tune` compares it within a frozen model")
    return problem


class _Variant(NamedTuple):
    call: TimedCall
    router: Router | None = None
    layers: int = 1  # A call runs the layer this many times.

    def microseconds(self, device: torch.device) -> float | None:
        """Times one layer. On a GPU that is the kernel's time or the host's, whichever holds up the other."""
        calls = _CALLS_IN_A_GPU_QUEUE if device.type == "cuda" else 1

        def queue_and_wait() -> None:
            for _ in range(calls):
                self.call()
            torch.cuda.synchronize(device)

        with Override(self.router):
            run = queue_and_wait if device.type == "cuda" else self.call
            reading = wall_clock_reading(itertools.repeat(run), torch.get_num_threads())
        return reading and reading / (calls * self.layers)


class _Only(NamedTuple):
    """Routes one problem to one config, in place of the tables."""

    problem: Problem
    chosen: Config

    def choice(self, site: CallSite, part: Part, backend: Backend) -> Choice:
        if site.problem(part) != self.problem:
            raise InputError(f"PyTorch would run it as {site.problem(part)}")
        return Choice(self.chosen, "given")

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        return False


def _eager_variants(
    problem: Problem, device: torch.device, traced: TracedConv | None, configs: dict[str, Config]
) -> dict[str, _Variant]:
    """Our variants make PyTorch's call, routed as `enable` routes it, or else call the runtime's function."""
    tensors = random_tensors(problem, device, _geometries(traced) if traced else None)
    call = variants.baseline(problem, tensors, traced.options if traced else None)
    timed = {"baseline": _Variant(call)}
    for name, config in configs.items():
        if traced or variants.is_routable(problem, device):
            timed[name] = _Variant(call, Router(_Only(problem, config), strict=True))
        else:
            timed[name] = _Variant(variants.ours(problem, tensors, Choice(config, "given")))
    return timed


def _geometries(traced: TracedConv) -> dict[str, Geometry]:
    assert traced.site
    bias: dict[str, Geometry] = {"bias": (traced.output[0][1:2], (1,))} if traced.site.has_bias else {}
    return {name: getattr(traced, part) for part, name in traced.site.tensor_names.items()} | bias


def _frozen_variants(
    problem: Problem, device: torch.device, configs: dict[str, Config], backend: Backend
) -> dict[str, _Variant]:
    """A model pays for one call of a region, however many layers that has, so a small layer runs among many."""
    tensors = random_tensors(problem, device)
    length = _LAYERS_IN_A_REGION if problem.shape.flops < _FLOPS_THAT_HIDE_A_CALL[device.type] else 1
    graph, caches = graph_of_layers(problem, tensors["w"].cpu().float().numpy(), length), WeightCaches()
    names = problem.inputs[0], *["residual"] * problem.fused.residual, problem.output
    timed = {"baseline": _Variant(variants.baseline(problem, tensors))}

    def call(region: Region, bound: BoundRegion) -> None:
        arena, _alive = scratch_allocator(TORCH, backend)(bound.arena_bytes, region.like)
        bound.replay((arena, *(tensors[name].data_ptr() for name in names)), TORCH.stream(region.like))

    for name, config in configs.items():
        program = program_of(graph, dict.fromkeys(graph.nodes, Choice(config, "given")), backend.device)
        region = Region(program, backend, TORCH, tensors["w"], caches)
        timed[name] = _Variant(partial(call, region, region.at({})), layers=length)
    return timed


# The rest runs in the worker of `convtune bench`.


def describe_baseline(target: Target) -> str:
    if device_of(target).type == "cpu":
        return f"oneDNN through PyTorch {torch.__version__}"
    plans = f"the fastest of its first {_CUDNN_PLANS} plans"
    return f"cuDNN {torch.backends.cudnn.version()} through PyTorch {torch.__version__}, with {plans}"


def compare_on(target: Target, entry: Entry, untuned: bool) -> Entry:
    with _benchmarking(target, entry.problem) as device:
        return compare(entry, device, untuned=untuned)


def time_on_device(
    target: Target, problem: Problem, runs: Mapping[str, tuple[Problem, Choice]]
) -> tuple[dict[str, Timing], float | None]:
    """Times each variant that `runs` names, and its baseline. A CPU also gives its peak TFLOP/s in between."""
    makers: dict[str, Callable[[variants.Tensors], TimedCall]] = {
        "convtune": partial(variants.ours, problem),
        "peer": partial(variants.baseline, problem),
    }
    if "convtune prepared" in runs:
        makers["convtune prepared"] = partial(variants.ours, replace(problem, prepared=True))
        makers["peer prepacked"] = partial(variants.baseline_prepacked, problem)
    if untuned := runs.get("convtune untuned"):
        makers["convtune untuned"] = partial(variants.ours, problem, config=untuned[1])
    with _benchmarking(target, _with_a_baseline(problem)) as device:
        hardware = target.hardware()
        sets = [random_tensors(problem, device) for _ in range(timing.rotation(hardware.timer, problem))]
        calls = {name: list(map(make, sets)) for name, make in makers.items()}
        _check_results(problem, {name: torch.as_tensor(first()) for name, (first, *_) in calls.items()})
        if isinstance(hardware, Native):
            timings, peak = hardware.timer.time_beside_peak(list(calls.values()), _ROUNDS_ON_DEVICE)
        else:
            readings = [_captured(variant, timing.cycled_bytes(problem, len(sets))) for variant in calls.values()]
            timings, peak = alternate(readings, _ROUNDS_ON_DEVICE), None
    return dict(zip(calls, timings, strict=True)), peak


@contextmanager
def _benchmarking(target: Target, problem: Problem) -> Iterator[torch.device]:
    """PyTorch may keep a current device of its own. Its faults, and cuDNN's refusals, are RuntimeErrors."""
    device, current = device_of(target), torch.cuda.device(-1 if target.place == "cpu" else target.place)
    torch.backends.cudnn.benchmark, torch.backends.cudnn.benchmark_limit = True, _CUDNN_PLANS
    try:
        with current, target.hardware().guarded(), settings_for(target, problem.dtype), torch.no_grad():
            yield device
    except ConvtuneError:
        raise
    except RuntimeError as error:
        reason = str(error).partition("\n")[0]
        raise KernelError(f"PyTorch failed: {reason}", context_lost=True) from None


def _check_results(problem: Problem, results: variants.Tensors) -> None:
    """Refuses a variant that answers wrongly, or that spares itself the layout that was asked for."""
    for name, result in results.items():
        if problem.shape.has_layout and not result.movedim(1, -1 if problem.layout == "nhwc" else 1).is_contiguous():
            raise KernelError(f"the result of {name} is not {problem.layout}, so the benchmark would be unfair")
        common = tuple(slice(min(pair)) for pair in zip(result.shape, results["peer"].shape, strict=True))
        ours, theirs = result[common].float(), results["peer"][common].float()
        if not (ours - theirs).norm() <= 0.05 * theirs.norm():
            raise KernelError(f"{name} and PyTorch disagree on {problem}")


def _captured(calls: TimedCalls, cycled_bytes: int) -> Reading:
    """The backend's timer replays the graph, but PyTorch must capture it, since its allocator takes part."""
    timer = cuda(torch.cuda.current_device()).timer
    stream, graph = torch.cuda.ExternalStream(timer.stream.ptr), torch.cuda.CUDAGraph()
    repeated = timer.repeated(calls)
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for call in repeated[:3]:  # cuDNN picks its algorithm, and convtune loads its kernel.
            call()
    with torch.cuda.graph(graph, stream=stream):
        # While an output lives, the next one lands elsewhere, so outputs rotate as inputs do.
        deque((call() for call in repeated), maxlen=len(calls))

    def replay() -> None:
        with torch.cuda.stream(stream):
            graph.replay()

    return timer.time_replay(replay, len(repeated), cycled_bytes)
