"""The kernels that a race will run, worked out beforehand with no device and no arrays."""

from dataclasses import replace
from typing import NamedTuple

from convtune.backends.discovery import Target
from convtune.costmodel import best_config
from convtune.errors import InputError
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.problem import Problem
from convtune.problem.dtypes import is_tf32_forbidden
from convtune.runtime import selector


class Entrants(NamedTuple):
    configs: dict[str, Config]  # by contender
    origin: str
    plans: list[Plan]


def entrants(problem: Problem, target: Target, *, untuned: bool) -> Entrants:
    if problem.prepared and problem.op != "fprop":
        raise InputError("only a prepared fprop has a function to time")
    if problem.dtype == "tf32" and is_tf32_forbidden():
        raise InputError("NVIDIA_TF32_OVERRIDE=0 keeps both sides to float32, so tf32 cannot be timed; unset it")
    device, problem = target.device, kernel_problem(problem, target)
    config, origin = selector.current.choose(problem, device)
    runs = {"convtune": (problem, config)}
    if untuned:
        runs["convtune untuned"] = problem, best_config(problem, device)
    if races_prepared(problem, target):
        prepared = replace(problem, prepared=True)
        runs["convtune prepared"] = prepared, selector.current.choose(prepared, device)[0]
    plans = [config.plan(each, device) for each, config in runs.values()]
    return Entrants({name: config for name, (_, config) in runs.items()}, origin, plans)


def kernel_problem(problem: Problem, target: Target) -> Problem:
    return problem.in_dtype(target.device.kernel_dtype(problem.dtype))


def races_prepared(problem: Problem, target: Target) -> bool:
    """Only oneDNN has a form with prepared weights to set against ours."""
    return target.place == "cpu" and problem.op == "fprop"
