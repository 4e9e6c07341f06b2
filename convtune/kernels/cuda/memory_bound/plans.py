"""Finds a GPU's kernels for an operator."""

from collections.abc import Sequence
from dataclasses import replace

from convtune.devices.gpu import WARP, Gpu
from convtune.kernels.cuda.source import cuda_plan, element_type
from convtune.kernels.plan import Argument, Extent, Launch, Plan
from convtune.kernels.source import Instantiation
from convtune.problem.dtypes import ARRAY_DTYPES, ITEMSIZE
from convtune.problem.memory_bound.addressing import (
    Loop,
    broadcast_loops,
    channels_of,
    image_pixels_of,
    is_dense,
    pixels_of,
)
from convtune.problem.memory_bound.operators import GlobalAverage, MemoryBound, Operand, Pointwise, Pool
from convtune.problem.memory_bound.statements import statements
from convtune.util.expressions import Size
from convtune.util.integers import ceil_div, round_up

_THREADS = 256
_ACCESS_BYTES = 16
_SUMMED_PACKS = 8  # in a block, so that it reads a whole line of each pixel
_CHUNK_PIXELS = 1024  # in a block


def why_unsupported(operator: MemoryBound, dtype: str) -> str | None:
    if not isinstance(operator, Pointwise | Pool | GlobalAverage):
        return "a GPU has no kernel for it"
    return None if dtype in ARRAY_DTYPES else f"a GPU has no kernel for it in {dtype}"


def plan_of(operator: MemoryBound, inputs: Sequence[Operand], output: Operand, device: Gpu) -> Plan:
    target = f"sm_{device.arch}"
    if isinstance(operator, Pointwise):
        return cuda_plan([_pointwise(operator, inputs, output)], target)
    if isinstance(operator, Pool):
        return cuda_plan([_pool(operator, inputs[0], output)], target)
    return _global_average(inputs[0], output, target)


def _pack_of(*operands: Operand) -> int:
    """Returns kPack of packs.cuh."""
    return _ACCESS_BYTES // min(ITEMSIZE[operand.dtype] for operand in operands)


def _grid_of(pixels: Size, channels: Size, pack: int) -> tuple[Size, int, int]:
    return ceil_div(pixels * ceil_div(channels, pack), _THREADS), 1, 1


def _pointwise(operator: Pointwise, inputs: Sequence[Operand], y: Operand) -> Instantiation:
    loops, pack = broadcast_loops(inputs, y), _pack_of(*inputs, y)
    has_one_channel = [channels_of(x) < channels_of(y) for x in inputs]
    pixels, channels, pitch = pixels_of(y), y.dims[-1], y.pitch
    strides = zip(loops[0].strides, has_one_channel, strict=True)
    if is_dense(y) and all(stride == (0 if one else channels) for stride, one in strides):
        # The innermost loop's pixels are taken as one, so that few channels still fill the packs.
        channels = pitch = loops[0].size * channels
        loops = [*loops[1:], Loop(1, (0,) * len(inputs))]
        pixels = loops[0].size * loops[1].size * loops[2].size

    names = tuple(f"input{index}" for index in range(len(inputs)))
    arguments: list[Argument] = []
    for index, name in enumerate(names):
        arguments += [name, *(loop.strides[index] for loop in loops)]
    arguments += ["output", pitch, pixels, channels, *(loop.size for loop in loops[:-1])]
    launch = Launch("pointwise", _grid_of(pixels, channels, pack), _THREADS, 0, tuple(arguments), names, "output")
    declarations = (
        f"INPUT({index}, {element_type(x.dtype)}, {str(one).lower()})"
        for index, (x, one) in enumerate(zip(inputs, has_one_channel, strict=True))
    )
    constants = {
        "kThreads": _THREADS,
        "kPack": pack,
        "Out": element_type(y.dtype),
        "kInputs": " ".join(declarations),
        "kValues": len(inputs) + len(operator.steps),
        "kSteps": statements(operator, len(inputs), lambda name: f"activate<{name.title().replace('_', '')}>"),
    }
    return Instantiation("cuda/memory_bound/pointwise.cu", constants, (launch,))


def _constants(x: Operand, y: Operand) -> dict[str, object]:
    return {"kThreads": _THREADS, "kPack": _pack_of(x, y), "In": element_type(x.dtype), "Out": element_type(y.dtype)}


def _pool(operator: Pool, x: Operand, y: Operand) -> Instantiation:
    pixels, channels = pixels_of(y), channels_of(y)
    sizes = x.pitch, y.pitch, pixels, channels, *x.dims[1:4], *y.dims[1:4]
    arguments: tuple[Argument, ...] = "input0", "output", *sizes
    launch = Launch("pool", _grid_of(pixels, channels, _pack_of(x, y)), _THREADS, 0, arguments, ("input0",), "output")
    constants = {"kAverages": operator.function == "average", "kCountsPadding": operator.counts_padding}
    windows = {name: f"Window<{', '.join(map(str, each))}>" for name, each in zip("DHW", operator.windows, strict=True)}
    return Instantiation("cuda/memory_bound/pool.cu", {**_constants(x, y), **constants, **windows}, (launch,))


def _global_average(x: Operand, y: Operand, target: str) -> Plan:
    """An image that is known to be one chunk takes one launch. The source has the kernels of both ways."""
    batch, pixels, channels = x.dims[0], image_pixels_of(x), channels_of(x)
    chunks = ceil_div(pixels, _CHUNK_PIXELS)
    sums = Operand((batch, 1, 1, chunks, channels), round_up(channels, _ACCESS_BYTES // 4))
    parts = [
        _sum_pixels("average", ("input0", x), ("output", y), pixels, pixels),
        _sum_pixels("sum_chunks", ("input0", x), ("sums", sums), _CHUNK_PIXELS, 1),
        _sum_pixels("finish_average", ("sums", sums), ("output", y), chunks, pixels),
    ]
    plan = cuda_plan(parts, target)
    if chunks == 1:
        return replace(plan, launches=plan.launches[:1])
    return replace(plan, launches=plan.launches[1:], workspace={"sums": Extent(batch * chunks * sums.pitch, 4)})


def _sum_pixels(
    kernel: str, source: tuple[str, Operand], result: tuple[str, Operand], chunk_pixels: Size, divisor: Size
) -> Instantiation:
    (read, x), (written, y) = source, result
    channels, pack = channels_of(x), _pack_of(x, y)
    blocks = pixels_of(y) * ceil_div(channels, _SUMMED_PACKS * pack)
    sizes = x.pitch, y.pitch, image_pixels_of(x), channels, image_pixels_of(y), chunk_pixels, divisor
    shared_bytes = _THREADS // WARP * _SUMMED_PACKS * pack * 4
    launch = Launch(kernel, (blocks, 1, 1), _THREADS, shared_bytes, (read, written, *sizes), (read,), written)
    return Instantiation("cuda/memory_bound/sum_pixels.cu", {**_constants(x, y), "kColumns": _SUMMED_PACKS}, (launch,))
