"""The plain float64 answer to a problem, for any region of its output.

Tensors are channels last, as in `Shape.tensors`. They need only take a slice for each axis, so a tensor too large
to hold can be computed on demand.
"""

from collections.abc import Mapping
from importlib import import_module

import numpy as np

from convtune.problem.epilogue import ACTIVATIONS, TENSOR_STEPS, Activation
from convtune.problem.problem import Problem
from convtune.problem.regions import Array, Region, Sliceable, read
from convtune.problem.registry import OPERATORS

_REFERENCES = {operator: import_module(f"convtune.problem.{operator.name}.reference") for operator in OPERATORS}


def whole(problem: Problem) -> Region:
    return tuple(map(range, problem.shape.tensors[problem.output]))


def compute(problem: Problem, tensors: Mapping[str, Sliceable], region: Region | None = None) -> Array:
    inputs = [tensors[name] for name in problem.inputs]
    with np.errstate(invalid="ignore"):
        return _REFERENCES[type(problem.shape)].compute(problem.shape, problem.op, inputs, region or whole(problem))


def finished(problem: Problem, tensors: Mapping[str, Sliceable], region: Region, activation: Activation) -> Array:
    """Returns the answer after the epilogue, but before rounding. `tensors` may have a bias and a residual."""
    result = compute(problem, tensors, region)
    with np.errstate(over="ignore", invalid="ignore"):
        for step in TENSOR_STEPS:
            if step.name in tensors:
                step.reference(result, read(tensors[step.name], *(region[-1:] if step.per_channel else region)))
        if activation == Activation():
            return result
        return ACTIVATIONS[activation.function].reference(np, result, *activation.scalars)


def channels_last(problem: Problem, tensor: str, stored: Array) -> Array:
    """Returns a channels-last view of an array that is stored in the problem's layout."""
    return stored.reshape(problem.stored_dims(tensor)).transpose(np.argsort(problem.stored_axes(tensor)))
