"""Races a winner against PyTorch as a model calls it: through the operator, from Python, one call after another."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch

from convtune.backends.base import Backend
from convtune.backends.cpu.timer import wall_clock_reading
from convtune.backends.timer import alternate
from convtune.costmodel import best_config
from convtune.errors import InputError
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.problem import Problem
from convtune.tables.entry import Comparison, Entry, rounded_time
from convtune.torch.adapter import TORCH
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.native import ServedLayer, TorchRegion
from convtune.torch.override import Override, restored
from convtune.torch.routing import Router
from convtune.torch.sites import CallSite, Part
from convtune.torch.tracing import Geometry, TracedConv

Runner = Callable[[], object]

_ROUNDS, _SECONDS = 25, 1.0
_CALLS_IN_A_GPU_QUEUE = 32  # enough for the one wait at their end to be small beside them
_LAYERS_IN_A_CHAIN = 16
_FLOPS_THAT_HIDE_A_CALL = {"cpu": 1e7, "cuda": 1e11}


def peer_name(device: Any) -> str:
    """With all that its time depends on, besides the card."""
    if device.type == "cpu":
        library = "oneDNN" if torch.backends.mkldnn.enabled else "no oneDNN"
    elif torch.backends.cudnn.enabled:
        library = f"cuDNN {torch.backends.cudnn.version()}, benchmark={torch.backends.cudnn.benchmark}"
    else:
        library = "no cuDNN"
    return f"PyTorch {torch.__version__} ({library}), host time included"


def race(sighting: TracedConv, entry: Entry) -> Entry:
    """Returns the entry with its time beside PyTorch's and the untuned tiling's. It may raise DeviceBusy."""
    assert sighting.site
    device, backend = sighting.site.device, TORCH.backend(_filled(sighting, ((1,), (1,))))
    configs = {"tuned": entry.config}
    if (untuned := best_config(entry.problem, backend.device)) != entry.config:
        configs["untuned"] = untuned
    with restored(), torch.no_grad(), torch.autocast(device.type, enabled=False):
        if sighting.frozen:
            contenders = _frozen_contenders(sighting, sighting.frozen, configs, backend)
        else:
            call = _call_of(sighting)
            contenders = {"peer": _Contender(call)}
            for name, config in configs.items():
                contenders[name] = _Contender(call, Router(_Only(entry.problem, config), strict=True))
        readings = [partial(contender.microseconds, device) for contender in contenders.values()]
        for reading in readings:
            reading()  # kernels are loaded, and cuDNN picks its own
        timings = alternate(readings, _ROUNDS, seconds=_SECONDS)
    times = {name: rounded_time(timing.median_us) for name, timing in zip(contenders, timings, strict=True)}
    untuned_us = times.get("untuned", times["tuned"])
    return entry.with_comparison(
        Comparison(peer_name(device), times["peer"], times["tuned"], untuned_us, times.get("unfused"))
    )


class _Contender(NamedTuple):
    call: Runner
    router: Router | None = None
    layers: int = 1  # how many times a call runs the layer

    def microseconds(self, device: Any) -> float | None:
        """The time of one layer. On a GPU that is the kernel's time or the host's, whichever holds up the other."""
        calls = _CALLS_IN_A_GPU_QUEUE if device.type == "cuda" else 1

        def queue_and_wait() -> None:
            for _ in range(calls):
                self.call()
            torch.cuda.synchronize(device)

        with Override(self.router):
            run = queue_and_wait if device.type == "cuda" else self.call
            reading = wall_clock_reading(itertools.repeat(run), torch.get_num_threads())
        return reading and reading / (calls * self.layers)


def _frozen_contenders(
    sighting: TracedConv, layer: FusedLayer, configs: dict[str, Config], backend: Backend
) -> dict[str, _Contender]:
    """A model pays for one call of a chain, however many layers that has. So a small layer races in a chain of many."""
    problem = sighting.problem
    names = [problem.inputs[0], *(["residual"] if layer.has_residual else [])]
    tensors = [_filled(sighting, layer.spec(problem, name)[:2]) for name in names]
    length = _LAYERS_IN_A_CHAIN if sighting.flops < _FLOPS_THAT_HIDE_A_CALL[tensors[0].device.type] else 1

    def chain(served: FusedLayer, config: Config, length: int) -> Callable[[], list[Any]]:
        residual = "residual" if served.has_residual else None
        link = ServedLayer(served, served.problem(tensors[0].shape), config, residual=residual)
        links = [link._replace(output=number) for number in range(length)]
        return partial(TorchRegion(links, [length - 1], backend).run, *tensors[: 1 + served.has_residual])

    contenders = {"peer": _Contender(partial(layer.on_pytorch, layer.folded_weight(), *tensors))}
    for name, config in configs.items():
        contenders[name] = _Contender(chain(layer, config, length), layers=length)
    if layer.has_epilogue:
        bare = chain(layer.without_epilogue, configs["tuned"], 1)  # PyTorch's epilogue ends the chain
        contenders["unfused"] = _Contender(lambda: layer.finish(*bare(), *tensors[1:]))
    return contenders


class _Only(NamedTuple):
    """The policy of a race."""

    problem: Problem
    tiling: Config

    def config(self, site: CallSite, part: Part, backend: Backend) -> Config:
        if site.problem(part) != self.problem:
            raise InputError(f"PyTorch would run it as {site.problem(part)}")
        return self.tiling

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        return False


def _call_of(sighting: TracedConv) -> Runner:
    assert sighting.site
    site, part = sighting.site, sighting.part
    x, w = _filled(sighting, sighting.input), _filled(sighting, sighting.weight)
    channels = sighting.output[0][1:2]
    if part == "output":
        bias = _filled(sighting, (channels, (1,))) if site.has_bias else None
        return partial(torch.convolution, x, w, bias, *sighting.options)
    grad, wanted = _filled(sighting, sighting.output), [part == "input", part == "weight", site.has_bias]
    return partial(torch.ops.aten.convolution_backward.default, grad, x, w, channels, *sighting.options, wanted)


def _filled(sighting: TracedConv, geometry: Geometry) -> Any:
    """With values whose sums neither overflow nor turn subnormal. It draws none of the user's random numbers."""
    assert sighting.site
    elements = View(*geometry, sighting.site.dtype).extent.elements
    values = torch.empty(elements, dtype=sighting.dtype, device=sighting.site.device)
    return values.uniform_(-0.1, 0.1, generator=torch.Generator(values.untyped_storage().device)).as_strided(*geometry)
