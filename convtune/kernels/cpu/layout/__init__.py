"""Copies on a CPU. See cpu/layout/transpose.c and cpu/layout/copy.c."""

import math

from convtune.devices import Cpu
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.layout import Loop, View, copy_loops
from convtune.kernels.plan import CpuWork
from convtune.kernels.source import Instantiation
from convtune.util.expressions import minimum
from convtune.util.integers import ceil_div

_ELEMENTS_PER_TASK = 1 << 15
_SIDE = 64  # of a piece that is transposed, so that both its rows and its columns stay in L1
_USUAL_LOOPS = 5  # Every copy has room for so many, so that tensors of any rank up to this share a binary.
_DTYPE_NAMES = {"float32": "kFloat32", "float16": "kFloat16", "bfloat16": "kBfloat16"}


def transpose(batch: int, rows: int, cols: int, dtype: str) -> Instantiation:
    piece_rows, piece_cols = _transposed_piece(rows, cols)
    sizes = {"batch": batch, "rows": rows, "cols": cols, "piece_rows": piece_rows, "piece_cols": piece_cols}
    launch = c_launch("transpose", _tasks(batch * rows * cols), {"source": "source"}, {"target": "target"}, sizes)
    return Instantiation("cpu/layout/transpose.c", {}, (launch,))


def transpose_work(device: Cpu, batch: int, rows: int, cols: int, dtype: str) -> CpuWork:
    """Either the reads or the writes go across many planes at once, so no prefetcher fetches them ahead."""
    size, tasks = 4 * batch * rows * cols, _tasks(batch * rows * cols)
    return CpuWork(kernel="transpose", blocks=tasks, copied_bytes=size, awaited_bytes=4 * size, far_bytes=3 * size)


def _tasks(elements: int) -> int:
    return ceil_div(elements, _ELEMENTS_PER_TASK)


def _transposed_piece(target_run: int, source_run: int) -> tuple[int, int]:
    """Returns a piece's extents along the target's and the source's contiguous axes. A narrow piece is longer."""
    along_target = minimum(target_run, _SIDE)
    return along_target, minimum(source_run, _SIDE // along_target * _SIDE)


def copy(source: View, target: View, divisor: int = 1, grain: int = _ELEMENTS_PER_TASK) -> Instantiation:
    """Returns a copy whose tasks each take `grain` elements."""
    inner, *outer = reversed(copy_loops(source, target))
    outer = outer or [Loop(1, 0, 0)]
    source_inner = min(outer, key=lambda loop: abs(loop.source) or math.inf)  # a broadcast axis does not count
    transposes = 0 < abs(source_inner.source) < abs(inner.source)
    if transposes:
        outer.remove(source_inner)
        outer.insert(0, source_inner)
        cols, rows = _transposed_piece(inner.size, source_inner.size)
    else:
        cols = min(inner.size, grain)
        rows = min(outer[0].size, grain // cols)
    pieces = ceil_div(inner.size, cols) * ceil_div(outer[0].size, rows) * math.prod(loop.size for loop in outer[1:])
    plain_floats = source.dtype == target.dtype == "float32" and divisor == 1
    loops = [inner, *outer, *[Loop(1, 0, 0)] * (_USUAL_LOOPS - 1 - len(outer))]
    constants = {
        "kSourceDtype": _DTYPE_NAMES[source.dtype],
        "kTargetDtype": _DTYPE_NAMES[target.dtype],
        "kDivides": divisor != 1,
        "kMostLoops": len(loops),
        "kSourceColsAdjoin": inner.source == 1,
        "kTargetColsAdjoin": inner.target == 1,
        "kSourceColsRepeat": inner.source == 0,
        "kTransposesFloats": transposes and plain_floats and source_inner.source == inner.target == 1,
    }
    fields = {"divisor": divisor, "pieces": pieces, "source_origin": source.origin, "target_origin": target.origin}
    fields |= {"piece_cols": cols, "piece_rows": rows, "loop_count": 1 + len(outer)}
    for index, loop in enumerate(loops):
        fields |= {f"loops[{index}].{name}": int(value) for name, value in loop._asdict().items()}
    tasks = ceil_div(pieces, ceil_div(grain, rows * cols))
    launch = c_launch("copy", tasks, {"source": "source"}, {"target": "target"}, fields)
    return Instantiation("cpu/layout/copy.c", constants, (launch,))
