"""The second launch of a split sum, which adds the slabs of partial results."""

import math

import numpy as np

from convtune.devices.gpu import WARP
from convtune.kernels.source import ELEMENT_TYPES, Stage, index_type
from convtune.plan import Extent, Launch, Sizes, Work
from convtune.problem import Problem, ceil_div

SLABS = "slabs"
_THREADS = 128
_LOADS_AT_ONCE = 8
_LINE = 128


def _lanes(splits: Sizes) -> Sizes:
    """Many slabs mean a small result, whose few threads would each wait for many loads in turn."""
    return 1 << np.searchsorted([8, 16, 32], splits)


def work(elements: int, splits: Sizes, itemsize: int, finishes: bool = False) -> Work:
    """`finishes`: whether it also adds the bias and clamps."""
    lanes = _lanes(splits)
    per_block = _THREADS // lanes * 4
    loads = np.minimum(ceil_div(splits, lanes), _LOADS_AT_ONCE)
    return Work(
        kernel="split_sum",
        blocks=np.where(splits > 1, ceil_div(elements, per_block), 0),
        threads=_THREADS,
        registers=32,
        steps=ceil_div(splits, lanes * _LOADS_AT_ONCE),
        instructions=_THREADS // WARP * 7 * loads,
        loads=_THREADS * 16 * loads,
        requests=_THREADS * 16 * loads / np.minimum(WARP // lanes * 16, _LINE),
        fixed_instructions=_THREADS // WARP * (20 + 8 * np.log2(lanes) + 42 * finishes),
        stores=per_block * itemsize,
        footprint=elements * (4.0 * splits + itemsize),
    )


def stage(problem: Problem, splits: int, result: str, out_dtype: str, bias_width: int = 1) -> Stage:
    elements = problem.elements(problem.output)
    vector = math.gcd(elements if problem.op == "wgrad" else elements // problem.conv.n, 4)
    lanes = int(_lanes(splits))
    per_block = _THREADS // lanes * vector
    constants = {
        "element": ELEMENT_TYPES[problem.dtype],
        "out": ELEMENT_TYPES[out_dtype],
        "index": index_type(elements),
        "threads": _THREADS,
        "vector": vector,
        "splits": splits,
        "lanes": lanes,
        "finishes": problem.has_epilogue,
        "groups": problem.conv.groups,
        "group_width": problem.conv.group_k if problem.op == "fprop" else problem.conv.group_c,
        "bias_width": bias_width,
    }
    launch = Launch(
        "split_sum",
        (ceil_div(elements, per_block), 1, 1),
        _THREADS,
        0,
        (SLABS, result, "bias", "low", "high", elements),
        (SLABS,),
        result,
        lambda offsets: offsets // per_block,
    )
    return Stage(launch, constants, ("split_sum.cu",), {SLABS: Extent(splits * elements, 4)})
