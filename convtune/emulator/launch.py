"""Launches a program: cuts the grid into batches and runs each."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from convtune.devices.gpu import MAX_GRID
from convtune.emulator.core.batch import Batch
from convtune.emulator.core.counters import Counters
from convtune.emulator.core.memory import GlobalMemory
from convtune.emulator.core.parameters import ArgumentValue, Parameters
from convtune.emulator.core.shared import SharedMemory
from convtune.emulator.core.values import ALL_LANES, LANES, WARP, Array, Fault, uniform
from convtune.emulator.program import Program
from convtune.emulator.scheduler import Scheduler
from convtune.util.integers import ceil_div

# Enough lanes to hide Python's cost per instruction, few enough that the live registers stay in cache.
_LANES_PER_BATCH = 16384
_U32 = np.dtype(np.uint32)


def launch(
    program: Program,
    memory: GlobalMemory,
    grid: tuple[int, int, int],
    threads: int,
    arguments: Sequence[ArgumentValue],
    shared_bytes: int = 0,
    *,
    blocks: Array | None = None,
    counters: Counters | None = None,
    dependent: bool = False,
) -> None:
    """Runs the whole grid, or only `blocks`, which are numbered with x fastest.

    A `dependent` launch might overlap the one before it, and so must wait for that.
    """
    if threads % WARP or not 0 < threads <= 1024:
        raise Fault(f"a block of {threads} threads is not 1 to 32 whole warps")
    if not all(0 < size <= limit for size, limit in zip(grid, MAX_GRID, strict=True)):
        raise Fault(f"the grid {grid} is outside CUDA's limits {MAX_GRID}")
    parameters = Parameters(program.name, program.parameters, arguments)
    warps = threads // WARP
    for numbers in _batches(grid, threads, blocks):
        size = program.static_shared + shared_bytes
        shared = SharedMemory(len(numbers), warps, size, program.shared_granule)
        special, early = _special_registers(grid, threads, numbers), ALL_LANES if dependent else None
        batch = Batch((len(numbers), warps, WARP), memory, shared, parameters, counters, special, early)
        with np.errstate(all="ignore"):
            Scheduler(program.steps, batch).run()


def _batches(grid: tuple[int, int, int], threads: int, blocks: Array | None) -> Iterator[Array]:
    """Blocks of different z often loop for different lengths, and so are not run in step."""
    numbers = np.arange(math.prod(grid)) if blocks is None else np.unique(blocks)
    layers = numbers // (grid[0] * grid[1])
    for layer in np.split(numbers, np.flatnonzero(np.diff(layers)) + 1):
        if layer.size:
            yield from np.array_split(layer, min(layer.size, ceil_div(layer.size * threads, _LANES_PER_BATCH)))


def _special_registers(grid: tuple[int, int, int], threads: int, numbers: Array) -> dict[str, Array]:
    special = {"%laneid": LANES.astype(np.uint32), "%globaltimer_lo": uniform(0, _U32)}  # no time passes here
    positions = np.unravel_index(numbers, grid, order="F")
    for axis, size, block_size, position in zip("xyz", grid, (threads, 1, 1), positions, strict=True):
        varying = position if np.ptp(position) else position[:1]
        special[f"%ctaid.{axis}"] = varying.astype(np.uint32).reshape(-1, 1, 1)
        special[f"%nctaid.{axis}"] = uniform(size, _U32)
        special[f"%ntid.{axis}"] = uniform(block_size, _U32)
        special[f"%tid.{axis}"] = uniform(0, _U32)
    special["%tid.x"] = np.arange(threads, dtype=np.uint32).reshape(1, -1, WARP)
    return special
