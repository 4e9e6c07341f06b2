"""The kernels that a race will run, worked out beforehand with no device and no arrays."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from convtune.backends.base import Backend
from convtune.backends.discovery import Target
from convtune.devices import Device
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.model import best_config
from convtune.plan import Plan
from convtune.problem import Mean, Problem
from convtune.runtime import requests, tilings
from convtune.runtime.recipes import Recipe


class Entrants(NamedTuple):
    configs: dict[str, Config]  # by contender
    origin: str
    plans: list[Plan]  # the layout copies too


def entrants(problem: Problem, target: Target, layout: str, *, untuned: bool) -> Entrants:
    config, origin = tilings.library.choose(problem, target.device)
    configs = {"convtune": config}
    if untuned:
        configs["convtune untuned"] = best_config(problem, target.device)
    request, recorder = _request(problem, layout), _Recorder(target.device)
    for each in configs.values():
        Recipe(request, request.result, cast(Backend, recorder), each.as_dict())
    if races_prepared(problem, target):
        Recipe(request, request.result, cast(Backend, recorder), config.as_dict(), fixed=("w", "bias"))
    return Entrants(configs, origin, recorder.plans)


def races_prepared(problem: Problem, target: Target) -> bool:
    """Only oneDNN has a form with prepared weights to set against ours."""
    return target.place == "cpu" and problem.op == "fprop"


@dataclass
class _Recorder:
    """As much of a backend as a recipe needs. It keeps the plans in place of loading them."""

    device: Device
    plans: list[Plan] = field(default_factory=list)

    def load(self, plan: Plan) -> Iterable[Any]:
        self.plans.append(plan)
        return [None] * len(plan.launches)


def _request(problem: Problem, layout: str) -> requests.Request:
    shape = problem.shape
    if isinstance(shape, Mean):
        return requests.mean_gradient(
            View.dense(shape.tensors["y"], problem.storage), None, shape.dims, shape.axes, keepdims=True
        )
    x, w, y = (View.dense(shape.tensors[name], problem.storage).permuted((0, 3, 1, 2)) for name in "xwy")
    if layout == "nchw":
        x, w, y = (View.dense(each.dims, each.dtype) for each in (x, w, y))
    options = shape.stride, shape.pad, shape.dilation, shape.groups
    if problem.op == "fprop":
        request = requests.forward(x, w, None, *options)
    elif problem.op == "dgrad":
        request = requests.input_gradient(y, w, None, x.dims, *options)
    else:
        request = requests.weight_gradient(x, y, None, w.dims, None, *options)
    return requests.with_tf32(request) if problem.dtype == "tf32" else request
