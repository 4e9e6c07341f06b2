"""A copy on a GPU: a tiled transpose where it is one, and otherwise element by element."""

import math

import numpy as np

from convtune.devices import Gpu
from convtune.devices.gpu import LINE_BYTES, SECTOR_BYTES, WARP
from convtune.kernels.cuda.source import element_type, index_type
from convtune.kernels.layout import View, as_transpose, copy_loops
from convtune.kernels.plan import Array, Launch, Work
from convtune.kernels.source import Constants, Instantiation
from convtune.problem.dtypes import ITEMSIZE
from convtune.problem.operator import MAX_EXTENT
from convtune.util.integers import ceil_div, round_up

_THREADS = 256
_PER_THREAD = 4
_TILE_SIDE = 64
_MAX_TILE_BYTES = 56 * 1024


def copy(source: View, target: View) -> Instantiation:
    types = {
        "From": element_type(source.dtype),
        "To": element_type(target.dtype),
        "Index": index_type(source.extent.elements, target.extent.elements),
    }
    matrices = as_transpose(copy_loops(source, target))
    if matrices and source.aligned and target.aligned and max(matrices) <= MAX_EXTENT:
        return _tiled(types, *matrices, ITEMSIZE[source.dtype], ITEMSIZE[target.dtype])
    return _strided(types, source, target)


def transpose(batch: int, rows: int, cols: int, dtype: str) -> Instantiation:
    return copy(View.dense((batch, rows, cols), dtype), View.dense((batch, cols, rows), dtype).permuted((0, 2, 1)))


def transpose_work(device: Gpu, batch: int, rows: int, cols: int, dtype: str) -> Work:
    (launch,), elements = transpose(batch, rows, cols, dtype).launches, batch * rows * cols
    per_block = elements / launch.grid[0]
    moved = per_block * ITEMSIZE[dtype]
    return Work(
        kernel=launch.kernel,
        blocks=launch.grid[0],
        threads=launch.threads,
        registers=40,
        shared_bytes=launch.shared_bytes,
        instructions=(40 * launch.threads + 7 * per_block) / WARP,
        shared_traffic=2 * LINE_BYTES * per_block / WARP,  # one element at a time, in and out
        loads=moved,
        requests=moved / LINE_BYTES,
        stores=moved,
        footprint=2 * elements * ITEMSIZE[dtype],
    )


def _tiled(types: Constants, batch: int, rows: int, cols: int, from_size: int, to_size: int) -> Instantiation:
    # A run that starts within a sector wastes part of two, so such runs are made long.
    long_run = 16 * SECTOR_BYTES
    while True:
        tile_cols, tile_rows = (
            _even_share(extent, _TILE_SIDE if extent * size % SECTOR_BYTES == 0 else long_run // size)
            for extent, size in ((cols, from_size), (rows, to_size))
        )
        if tile_rows * tile_cols * max(from_size, to_size) <= _MAX_TILE_BYTES:
            break
        long_run -= SECTOR_BYTES
    tile_cols = max(tile_cols, _even_share(cols, _TILE_SIDE**2 // tile_rows))
    tile_rows = max(tile_rows, _even_share(rows, _TILE_SIDE**2 // tile_cols))
    pitch = (ceil_div(tile_cols * to_size, 4) | 1) * 4 // to_size
    threads = _THREADS if tile_rows * tile_cols <= 2 * _TILE_SIDE**2 else 2 * _THREADS
    constants = {
        **types,
        "kThreads": threads,
        "kRows": rows,
        "kCols": cols,
        "kTileRows": tile_rows,
        "kTileCols": tile_cols,
        "kPitch": pitch,
    }
    down, across = ceil_div(rows, tile_rows), ceil_div(cols, tile_cols)

    def owners(elements: Array) -> Array:
        image, col, row = np.unravel_index(elements, (batch, cols, rows))
        return (image * down + row // tile_rows) * across + col // tile_cols

    grid, shared_bytes = (batch * down * across, 1, 1), tile_rows * pitch * to_size
    launch = Launch("transpose", grid, threads, shared_bytes, ("source", "target"), ("source",), "target", owners)
    return Instantiation("cuda/layout/transpose.cu", constants, (launch,))


def _even_share(extent: int, most: int) -> int:
    """Cuts `extent` into nearly equal tiles of about `most` at most, in whole sectors of any dtype."""
    return min(extent, round_up(ceil_div(extent, ceil_div(extent, most)), 16))


def _strided(types: Constants, source: View, target: View) -> Instantiation:
    sizes, source_strides, target_strides = zip(*reversed(copy_loops(source, target)), strict=True)
    constants = {
        **types,
        "kThreads": _THREADS,
        "kPerThread": _PER_THREAD,
        "kRank": len(sizes),
        "kSizes": (*sizes[:-1], 1),
        "kSourceStrides": source_strides,
        "kTargetStrides": target_strides,
        "kSourceOrigin": source.origin,
        "kTargetOrigin": target.origin,
    }
    elements, per_block = math.prod(sizes), _THREADS * _PER_THREAD
    grid, arguments = (ceil_div(elements, per_block), 1, 1), ("source", "target", elements)
    launch = Launch("strided_copy", grid, _THREADS, 0, arguments, ("source",), "target", lambda at: at // per_block)
    return Instantiation("cuda/layout/strided.cu", constants, (launch,))
