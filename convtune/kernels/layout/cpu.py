"""A copy on a CPU."""

import math

from convtune.devices import Cpu
from convtune.integers import ceil_div
from convtune.kernels.cpu.source import c_launch
from convtune.kernels.layout.view import Loop, View, copy_loops
from convtune.kernels.source import Instantiation
from convtune.plan import CpuWork

_ELEMENTS_PER_TASK = 1 << 15
_SIDE = 64  # of a piece that is transposed, so that both its lines and its columns stay in L1


def transpose(batch: int, rows: int, cols: int, dtype: str) -> Instantiation:
    launch = c_launch("transpose", _tasks(batch * rows * cols), ("source",), "target", batch, rows, cols)
    return Instantiation("cpu/transpose.c", {}, (launch,))


def transpose_work(device: Cpu, batch: int, rows: int, cols: int, dtype: str) -> CpuWork:
    elements = batch * rows * cols
    return CpuWork(kernel="transpose", blocks=_tasks(elements), copied_bytes=4 * elements, far_bytes=12 * elements)


def _tasks(elements: int) -> int:
    return ceil_div(elements, _ELEMENTS_PER_TASK)


def copy(source: View, target: View, divisor: int = 1, grain: int = _ELEMENTS_PER_TASK) -> Instantiation:
    inner, *others = reversed(copy_loops(source, target))
    others = others or [Loop(1, 0, 0)]
    across = min(others, key=lambda loop: abs(loop.source) or math.inf)
    transposes = 0 < abs(across.source) < abs(inner.source)
    if transposes:
        others.insert(0, others.pop(others.index(across)))
    cols = min(inner.size, _SIDE if transposes else grain)
    rows = min(others[0].size, max(_SIDE**2 // cols // _SIDE, 1) * _SIDE if transposes else max(grain // cols, 1))
    sizes, source_strides, target_strides = zip(inner, *others, strict=True)
    pieces = ceil_div(sizes[0], cols) * ceil_div(sizes[1], rows) * math.prod(sizes[2:])
    pieces_per_task = ceil_div(grain, rows * cols)
    plain_floats = source.dtype == target.dtype == "float32" and divisor == 1
    constants = {
        "from": source.dtype,
        "to": target.dtype,
        "uses_float16": "float16" in (source.dtype, target.dtype),
        "divides": divisor != 1,
        "transposes_floats": transposes and plain_floats and across.source == inner.target == 1,
        "rank": len(sizes),
        "sizes": sizes,
        "source_strides": source_strides,
        "target_strides": target_strides,
        "source_origin": source.origin,
        "target_origin": target.origin,
        "rows": rows,
        "cols": cols,
        "pieces": pieces,
        "pieces_per_task": pieces_per_task,
    }
    launch = c_launch("copy", ceil_div(pieces, pieces_per_task), ("source",), "target", divisor)
    return Instantiation("cpu/copy.c", constants, (launch,))
