"""How large the tasks of these kernels are, and roughly what their launches cost."""

import math
from dataclasses import replace

from convtune.kernels.plan import Launch
from convtune.util.expressions import Size
from convtune.util.integers import round_up

TASK_FLOATS = 8192  # Such a task takes a microsecond or two, which is far longer than giving it to a thread.
_FEW_CHANNELS = 64
_WIDE_PIXEL_FLOATS = 128  # at least
_ACCESSES_PER_CLOCK = 6  # of floats, from L2 or L3


def timed(launch: Launch, accesses: Size) -> Launch:
    """Gives a launch its cost. `accesses` counts the floats read and written, with arithmetic at an equal cost."""
    return replace(launch, clocks=accesses // _ACCESSES_PER_CLOCK)


def joined_pixels(channels: int, lanes: int) -> int:
    """Returns how many dense pixels to take as one, so that they fill whole vectors, and at most 1024 floats."""
    if channels >= _FEW_CHANNELS:
        return 1
    return round_up(max(_WIDE_PIXEL_FLOATS // channels, 1), lanes // math.gcd(channels, lanes))
