"""Launches pointwise.c."""

from collections.abc import Sequence
from typing import NamedTuple

from convtune.kernels.cpu.memory_bound.tasks import TASK_FLOATS, joined_pixels, timed
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.source import Instantiation
from convtune.problem.memory_bound.addressing import broadcast_loops, channels_of, is_dense, pixels_of
from convtune.problem.memory_bound.operators import Operand, Pointwise
from convtune.problem.memory_bound.statements import statements
from convtune.util.integers import ceil_div, round_up

_SLOW_FUNCTIONS = {"div", "sqrt", "exp", "erf", "tanh", "mish", "elu", "silu", "sigmoid", "gelu", "gelu_tanh"}
_SLOW_FUNCTION_ACCESSES = 6


class Input(NamedTuple):
    pointer: str
    operand: Operand
    origin: int = 0  # in elements from the pointer


def pointwise(operator: Pointwise, inputs: Sequence[Input], output: Operand, lanes: int) -> Instantiation:
    channels, pixels = channels_of(output), pixels_of(output)
    loops = broadcast_loops([each.operand for each in inputs], output)
    has_one_channel = [channels_of(each.operand) < channels for each in inputs]
    task_pixels = max(TASK_FLOATS // channels, 1)
    if task_pixels > lanes:
        task_pixels = round_up(task_pixels, lanes)

    moves = [stride != 0 for stride in loops[0].strides]
    are_dense = is_dense(output) and all(stride in (0, channels) for stride in loops[0].strides)
    if not are_dense or any(move and one for move, one in zip(moves, has_one_channel, strict=True)):
        joined = 1
    elif all(move or one for move, one in zip(moves, has_one_channel, strict=True)):
        joined = task_pixels  # Nothing needs repeating, so a run is one flat loop.
    else:
        joined = joined_pixels(channels, lanes)

    fields = {"pixels": pixels, "task_pixels": task_pixels, "channels": channels, "pitch": output.pitch}
    fields |= {"joined": joined} | {f"sizes[{level}]": loop.size for level, loop in enumerate(loops)}
    for index, each in enumerate(inputs):
        fields[f"layouts[{index}].origin"] = each.origin
        fields |= {f"layouts[{index}].strides[{level}]": loop.strides[index] for level, loop in enumerate(loops)}
    reads = {f"inputs[{index}]": each.pointer for index, each in enumerate(inputs)}
    launch = c_launch("pointwise", ceil_div(pixels, task_pixels), reads, {"output": "output"}, fields, scratch=True)
    slow_steps = sum(step.function in _SLOW_FUNCTIONS for step in operator.steps)
    accesses = pixels * channels * (1 + len(inputs) + _SLOW_FUNCTION_ACCESSES * slow_steps)
    constants = {
        "kInputs": len(inputs),
        "kHasOneChannel": tuple(has_one_channel) or (False,),
        "kValues": len(inputs) + len(operator.steps),
        "kSteps": statements(operator, len(inputs)),
    }
    return Instantiation("cpu/memory_bound/pointwise.c", constants, (timed(launch, accesses),))
