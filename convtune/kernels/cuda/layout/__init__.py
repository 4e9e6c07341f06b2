"""A copy on a GPU: a tiled transpose where it is one, and otherwise element by element."""

import math
from typing import NamedTuple

import numpy as np

from convtune.devices import Gpu
from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, SECTOR_BYTES, WARP
from convtune.kernels.cuda.sizes import GIVEN, constant, divisor_fields, known_factor, with_given
from convtune.kernels.cuda.source import element_type, index_type
from convtune.kernels.layout import Loop, View, as_transpose, copy_loops
from convtune.kernels.plan import Array, Launch, Work
from convtune.kernels.source import Instantiation
from convtune.problem.dtypes import ITEMSIZE
from convtune.problem.operator import MAX_EXTENT
from convtune.util.expressions import Size, is_known, minimum, whole
from convtune.util.integers import ceil_div, round_up

_THREADS = 256
_PER_THREAD = 4
_TILE_SIDE = 64
_MAX_TILE_BYTES = 56 * 1024
_USUAL_LOOPS = 5  # Every copy has room for so many, so that tensors of any rank up to this share a binary.


class Side(NamedTuple):
    """One side of the matrices that are transposed. See transpose.cu."""

    size: Size
    tile: Size
    tiles: Size
    slots: Size
    alignment: int

    @classmethod
    def of(cls, size: Size, tile: Size, other_size: Size, other_tile: Size, itemsize: int, *, any_size: bool) -> "Side":
        """With `any_size`, runs are taken in whole vectors or by the element, so that few binaries serve all sizes."""
        sector, widest = SECTOR_BYTES // itemsize, MAX_ACCESS_BYTES // itemsize
        is_one_run = whole(size <= tile)
        length = tile * (1 + is_one_run * (other_tile - 1))
        if is_known(size, other_size):
            alignment = math.gcd(length, size * (other_size if is_one_run else 1), sector)
        else:
            alignment = math.gcd(known_factor(size), known_factor(tile), sector)
        slack = sector - alignment
        if any_size:
            alignment = widest if alignment >= widest else 1
        slots = round_up(length + slack, sector) // min(alignment, widest)
        return cls(size, tile, ceil_div(size, tile), slots, alignment)

    def type(self, *, any_size: bool) -> str:
        numbers = [GIVEN if any_size else constant(number) for number in self[:-1]]
        return f"Side<{', '.join(map(str, numbers))}, {self.alignment}>"

    @property
    def fields(self) -> tuple[Size, ...]:
        return self.size, *divisor_fields(self.tile), *divisor_fields(self.tiles), *divisor_fields(self.slots)


def copy(source: View, target: View) -> Instantiation:
    """Returns a copy that has no size compiled in."""
    matrices = as_transpose(copy_loops(source, target))
    if matrices and source.aligned and target.aligned and max(matrices) <= MAX_EXTENT:
        return _tiled(*matrices, source.dtype, target.dtype, any_size=True)
    return _strided(source, target)


def transpose(batch: Size, rows: Size, cols: Size, dtype: str) -> Instantiation:
    """Returns a plan's own transpose, which has those of the rows and columns compiled in that are known."""
    if is_known(rows, cols) and max(rows, cols) > MAX_EXTENT:
        target = View.dense((batch, cols, rows), dtype).permuted((0, 2, 1))
        return _strided(View.dense((batch, rows, cols), dtype), target)
    return _tiled(batch, rows, cols, dtype, dtype, any_size=False)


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


def _tiled(batch: Size, rows: Size, cols: Size, from_dtype: str, to_dtype: str, *, any_size: bool) -> Instantiation:
    from_size, to_size = ITEMSIZE[from_dtype], ITEMSIZE[to_dtype]
    most_rows, most_cols = _tile(rows, cols, from_size, to_size)
    tile_rows, tile_cols = (
        most if is_known(size) else minimum(size, most) for size, most in ((rows, most_rows), (cols, most_cols))
    )
    down = Side.of(rows, tile_rows, cols, tile_cols, to_size, any_size=any_size)
    across = Side.of(cols, tile_cols, rows, tile_rows, from_size, any_size=any_size)
    pitch = (ceil_div(most_cols * to_size, 4) | 1) * 4 // to_size
    threads = _THREADS if any_size or most_rows * most_cols <= 2 * _TILE_SIDE**2 else 2 * _THREADS
    constants = {
        "From": element_type(from_dtype),
        "To": element_type(to_dtype),
        "Index": index_type(batch * rows * cols),
        "kThreads": threads,
        "Rows": down.type(any_size=any_size),
        "Cols": across.type(any_size=any_size),
        "kPitch": GIVEN if any_size else pitch,
    }

    def owners(elements: Array) -> Array:
        image, col, row = np.unravel_index(elements, (batch, cols, rows))
        return (image * down.tiles + row // tile_rows) * across.tiles + col // tile_cols

    grid, shared_bytes = (batch * down.tiles * across.tiles, 1, 1), most_rows * pitch * to_size
    arguments = "source", "target", batch
    launch = Launch("transpose", grid, threads, shared_bytes, arguments, ("source",), "target", owners)
    if any_size or not is_known(rows, cols):
        launch = with_given(launch, [*down.fields, *across.fields, pitch])
    return Instantiation("cuda/layout/transpose.cu", constants, (launch,))


def _tile(rows: Size, cols: Size, from_size: int, to_size: int) -> tuple[int, int]:
    """A run that starts within a sector wastes part of two, so such runs are made long."""
    long_run = 16 * SECTOR_BYTES
    while True:
        tile_cols, tile_rows = (
            _even_share(extent, _TILE_SIDE if known_factor(extent, size) % SECTOR_BYTES == 0 else long_run // size)
            for extent, size in ((cols, from_size), (rows, to_size))
        )
        if tile_rows * tile_cols * max(from_size, to_size) <= _MAX_TILE_BYTES:
            break
        long_run -= SECTOR_BYTES
    tile_cols = max(tile_cols, _even_share(cols, _TILE_SIDE**2 // tile_rows))
    return max(tile_rows, _even_share(rows, _TILE_SIDE**2 // tile_cols)), tile_cols


def _even_share(extent: Size, most: int) -> int:
    """Cuts `extent` into nearly equal tiles of about `most` at most, in whole sectors of any dtype."""
    if not is_known(extent):
        return round_up(most, 16)
    return min(extent, round_up(ceil_div(extent, ceil_div(extent, most)), 16))


def _strided(source: View, target: View) -> Instantiation:
    loops = copy_loops(source, target)[::-1]
    elements, per_block = math.prod(loop.size for loop in loops), _THREADS * _PER_THREAD
    padded = [*loops, *[Loop(1, 0, 0)] * (_USUAL_LOOPS - len(loops))]
    constants = {
        "From": element_type(source.dtype),
        "To": element_type(target.dtype),
        "Index": index_type(source.extent.elements, target.extent.elements, elements),
        "kThreads": _THREADS,
        "kPerThread": _PER_THREAD,
        "kMostLoops": len(padded),
    }
    fields = [field for loop in padded for field in (*divisor_fields(loop.size), loop.source, loop.target)]
    grid, arguments = (ceil_div(elements, per_block), 1, 1), ("source", "target", elements)
    launch = Launch("strided_copy", grid, _THREADS, 0, arguments, ("source",), "target", lambda at: at // per_block)
    launch = with_given(launch, [*fields, len(loops), source.origin, target.origin])
    return Instantiation("cuda/layout/strided.cu", constants, (launch,))
