"""Writes a Pointwise's steps as statements that C and CUDA both take. Each has a header that defines the functions."""

import math
from collections.abc import Callable

import numpy as np

from convtune.problem.epilogue import ACTIVATIONS, SCALARS
from convtune.problem.memory_bound.operators import Pointwise


def float_literal(value: float) -> str:
    with np.errstate(over="ignore"):
        single = np.float32(value)
    if math.isnan(single):
        return "not_a_number()"
    return f"{single!s}f".replace("inff", "infinity()")


def statements(operator: Pointwise, inputs: int, name_of_activation: Callable[[str], str] = str) -> str:
    """Returns text such as `v[2] = step_add(v[0], v[1]);`, where the array `v` starts with the inputs."""
    texts = []
    for result, step in enumerate(operator.steps, inputs):
        operands, scalars = [f"v[{operand}]" for operand in step.operands], list(map(float_literal, step.scalars))
        function = f"step_{step.function}"
        if step.function in ACTIVATIONS:
            given = dict(zip(ACTIVATIONS[step.function].scalars, scalars, strict=True))
            function = name_of_activation(step.function)
            scalars = [f"scalars_of({', '.join(given.get(name, '0') for name in SCALARS)})"]
        texts.append(f"v[{result}] = {function}({', '.join(operands + scalars)});")
    return " ".join(texts) or ";"
