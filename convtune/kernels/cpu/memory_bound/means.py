"""Launches the kernels that take means: the global average, and the norms."""

from collections.abc import Sequence

from convtune.kernels.cpu.memory_bound.pointwise import Input, pointwise
from convtune.kernels.cpu.memory_bound.tasks import TASK_FLOATS, joined_pixels, timed
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.plan import Extent, Launch
from convtune.kernels.source import Instantiation
from convtune.problem.epilogue import Activation
from convtune.problem.memory_bound.addressing import channels_of, image_pixels_of, is_dense, pixels_of
from convtune.problem.memory_bound.operators import GroupNorm, LayerNorm, Operand, Pointwise, Step
from convtune.problem.memory_bound.statements import float_literal
from convtune.util.expressions import Size, maximum
from convtune.util.integers import ceil_div, round_up

_SUMMED_CHANNELS = 128  # in a task
_FEWEST_CHUNK_PIXELS = 256  # so that adding up the chunks costs little beside summing them
_MOST_CHUNKS = 256  # of an image
_FINISHED_CHANNELS = 1024  # in a task of the global average's second launch
_GROUPED_CHANNELS = 32  # in a task of the group norm's second launch
_NORMALISED_TOGETHER = 4  # pixels, as in layer_norm.c


class _Sums:
    """The launch of sums.h, and what the launch that adds up its chunks must know."""

    def __init__(self, x: Operand, lanes: int, moments: int) -> None:
        batch, pixels, channels = x.dims[0], image_pixels_of(x), channels_of(x)
        joined, task_channels = joined_pixels(channels, lanes) if is_dense(x) else 1, min(channels, _SUMMED_CHANNELS)
        fewest = max(_FEWEST_CHUNK_PIXELS, 2 * TASK_FLOATS // task_channels)
        chunk_pixels = round_up(maximum(ceil_div(pixels, _MOST_CHUNKS), fewest), joined)
        chunks = ceil_div(pixels, chunk_pixels)
        self.fields = {"image.pixels": pixels, "image.channels": channels, "image.pitch": x.pitch}
        self.fields["image.chunks"] = chunks
        self.count: Size = batch * chunks * moments * round_up(channels, lanes)
        self.workspace = {"sums": Extent(self.count, 8)}
        tasks = batch * chunks * ceil_div(channels, task_channels)
        fields = {**self.fields, "chunk_pixels": chunk_pixels, "task_channels": task_channels, "joined": joined}
        launch = c_launch("sum_chunks", tasks, {"input": "input0"}, {"sums": "sums"}, fields, scratch=True)
        self.launch: Launch = timed(launch, batch * pixels * channels * moments)


def global_average(x: Operand, y: Operand, lanes: int) -> Instantiation:
    sums = _Sums(x, lanes, moments=1)
    tasks = x.dims[0] * ceil_div(channels_of(x), _FINISHED_CHANNELS)
    fields = {**sums.fields, "task_channels": _FINISHED_CHANNELS, "output_pitch": y.pitch}
    finish = timed(c_launch("finish_average", tasks, {"sums": "sums"}, {"output": "output"}, fields), 2 * sums.count)
    file = "cpu/memory_bound/global_average.c"
    return Instantiation(file, {"kSquares": False}, (sums.launch, finish), sums.workspace)


def group_norm(operator: GroupNorm, x: Operand, y: Operand, lanes: int) -> Sequence[Instantiation]:
    sums, batch, channels = _Sums(x, lanes, moments=2), x.dims[0], channels_of(x)
    task_groups = ceil_div(_GROUPED_CHANNELS * operator.groups, channels)
    finish = c_launch(
        "finish_groups",
        batch * ceil_div(operator.groups, task_groups),
        {"input": "input0", "weight": "input1", "bias": "input2", "sums": "sums"},
        {"coefficients": "coefficients"},
        {**sums.fields, "groups": operator.groups, "task_groups": task_groups},
    )
    statistics = Instantiation(
        "cpu/memory_bound/group_norm.c",
        {"kSquares": True, "kEpsilon": float(operator.epsilon)},
        (sums.launch, timed(finish, 12 * sums.count)),
        {**sums.workspace, "coefficients": Extent(batch * 3 * channels, 4)},
    )
    coefficient = Operand((batch, 1, 1, 1, channels), 3 * channels)
    inputs = [Input("input0", x), *(Input("coefficients", coefficient, index * channels) for index in range(3))]
    steps = [Step("sub", (0, 1)), Step("mul", (4, 2)), Step("add", (5, 3))]
    if operator.activation != Activation():
        steps.append(Step(operator.activation.function, (6,), tuple(operator.activation.scalars)))
    return statistics, pointwise(Pointwise(tuple(steps)), inputs, y, lanes)


def layer_norm(operator: LayerNorm, x: Operand, y: Operand) -> Instantiation:
    pixels, channels = pixels_of(x), channels_of(x)
    task_pixels = round_up(ceil_div(TASK_FLOATS, channels), _NORMALISED_TOGETHER)
    reads = {"input": "input0", "weight": "input1", "bias": "input2"}
    fields = {"pixels": pixels, "task_pixels": task_pixels, "channels": channels}
    fields |= {"input_pitch": x.pitch, "output_pitch": y.pitch}
    launch = c_launch("layer_norm", ceil_div(pixels, task_pixels), reads, {"output": "output"}, fields)
    constants = {"kEpsilon": float_literal(operator.epsilon)}
    return Instantiation("cpu/memory_bound/layer_norm.c", constants, (timed(launch, pixels * (4 * channels + 128)),))
