"""Launches the kernels that take the RowsParameters of rows.h."""

import math
from collections.abc import Sequence

from convtune.kernels.cpu.memory_bound.tasks import TASK_FLOATS, timed
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.plan import Launch
from convtune.kernels.source import Constants, Instantiation
from convtune.problem.memory_bound.addressing import channels_of, pixels_of
from convtune.problem.memory_bound.operators import Operand, Pad, PixelShuffle, Pool, Resize
from convtune.problem.memory_bound.statements import float_literal
from convtune.util.expressions import Size, maximum
from convtune.util.integers import ceil_div

WIDEST_WINDOW = 16384  # One cache line for each of this many pixels fills a thread's working memory.
_LINE_FLOATS = 16
_POOLED_ROW_FLOATS = 6144  # This many stay in L1 between the two passes.
_GATHERED_COLUMNS = 1024  # A task has at most this many, since each has an entry in a table.
_GATHERED_ROWS = 4  # A task has at least this many, so that they share that table.


def pool(operator: Pool, x: Operand, y: Operand) -> Instantiation:
    depth, height, width = operator.windows
    channels = min(channels_of(y), max(_POOLED_ROW_FLOATS // (4 * width.span * _LINE_FLOATS), 1) * _LINE_FLOATS)
    columns = max((_POOLED_ROW_FLOATS // channels - width.span) // width.stride + 1, 1)
    accesses = depth.taps * height.taps * width.stride + width.taps
    launch = _launch("pool", x, y, accesses, columns, channels)
    constants = {"kAverages": operator.function == "average", "kCountsPadding": operator.counts_padding}
    windows = {"kD": tuple(depth), "kH": tuple(height), "kW": tuple(width)}
    return Instantiation("cpu/memory_bound/pool.c", {**constants, **windows}, (launch,))


def resize(operator: Resize, x: Operand, y: Operand) -> Instantiation:
    scales = tuple(float(scale or 0) for scale in operator.scales)
    constants = {"kCoordinates": _enumerator(operator.coordinates), "kDivides": operator.divides, "kScales": scales}
    if operator.mode == "linear":
        return _gather("linear", constants, x, y, accesses=5)
    return _gather("nearest", {**constants, "kRounding": _enumerator(operator.rounding)}, x, y)


def pad(operator: Pad, x: Operand, y: Operand) -> Instantiation:
    constants = {"kMode": _enumerator(operator.mode), "kValue": float_literal(operator.value)}
    return _gather("pad", constants, x, y, before=operator.before)


def pixel_shuffle(operator: PixelShuffle, x: Operand, y: Operand) -> Instantiation:
    constants = {"kFactor": operator.factor, "kChannelsOuter": operator.channels_outer}
    return _gather("pixel_shuffle", constants, x, y, accesses=6 if operator.channels_outer else 2)


def _enumerator(name: str) -> str:
    return "k" + name.title().replace("_", "")


def _gather(
    kernel: str, constants: Constants, x: Operand, y: Operand, accesses: int = 2, before: Sequence[Size] = (0, 0, 0)
) -> Instantiation:
    channels = channels_of(y)
    columns = min(max(TASK_FLOATS // channels, 1), _GATHERED_COLUMNS)
    launch = _launch(kernel, x, y, accesses, columns, channels, _GATHERED_ROWS, before)
    return Instantiation(f"cpu/memory_bound/{kernel}.c", constants, (launch,))


def _launch(
    kernel: str,
    x: Operand,
    y: Operand,
    accesses: int,
    most_columns: int,
    channels: int,
    fewest_rows: int = 1,
    before: Sequence[Size] = (0, 0, 0),
) -> Launch:
    """`accesses` is the cost of one output. A task takes `channels` channels, and enough rows to be worth starting."""
    *outer, width, all_channels = y.dims
    segments = ceil_div(width, most_columns)
    columns = ceil_div(width, segments)
    rows = maximum(4 * TASK_FLOATS // (columns * channels * accesses), fewest_rows)
    fields = {"sizes.batch": y.dims[0]}
    for axis, (name, pad) in enumerate(zip("dhw", before, strict=True), 1):
        fields |= {f"sizes.{name}.input": x.dims[axis], f"sizes.{name}.output": y.dims[axis], f"sizes.{name}.pad": pad}
    fields |= {"sizes.input_pitch": x.pitch, "sizes.output_pitch": y.pitch, "channels": all_channels}
    fields |= {"task_rows": rows, "task_columns": columns, "task_channels": channels}
    tasks = ceil_div(math.prod(outer), rows) * ceil_div(width, columns) * ceil_div(all_channels, channels)
    launch = c_launch(kernel, tasks, {"input": "input0"}, {"output": "output"}, fields, scratch=True)
    return timed(launch, pixels_of(y) * max(all_channels, _LINE_FLOATS // 2) * accesses)
