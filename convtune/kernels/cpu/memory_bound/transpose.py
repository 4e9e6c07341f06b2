"""Launches transpose.c."""

from convtune.kernels.cpu.memory_bound.tasks import TASK_FLOATS, timed
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.source import Instantiation
from convtune.problem.memory_bound.addressing import channels_of, image_pixels_of
from convtune.problem.memory_bound.operators import Operand, Transpose
from convtune.util.integers import ceil_div, round_up

_PLANES = 16  # in a task. A prefetcher cannot follow many more at once.
_PIECE_PIXELS = 64  # as in transpose.c


def transpose(operator: Transpose, x: Operand, y: Operand) -> Instantiation:
    batch, pixels, channels = x.dims[0], image_pixels_of(x), channels_of(x)
    task_channels = min(channels, _PLANES)
    task_pixels = round_up(TASK_FLOATS // task_channels, _PIECE_PIXELS)
    fields = {"pixels": pixels, "channels": channels, "pitch": (y if operator.to_channels_last else x).pitch}
    fields |= {"task_pixels": task_pixels, "task_channels": task_channels}
    tasks = batch * ceil_div(pixels, task_pixels) * ceil_div(channels, task_channels)
    launch = c_launch("transpose", tasks, {"input": "input0"}, {"output": "output"}, fields)
    constants = {"kToChannelsLast": operator.to_channels_last}
    return Instantiation("cpu/memory_bound/transpose.c", constants, (timed(launch, batch * pixels * channels * 4),))
