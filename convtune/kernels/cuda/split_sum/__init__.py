"""Split-K: each split writes a slab of floats, and a second launch adds them and runs the epilogue."""

import math
from collections.abc import Callable

import numpy as np

from convtune.devices.gpu import LINE_BYTES, WARP
from convtune.kernels.cuda.sizes import constant, divisor_fields, known_factor, with_given
from convtune.kernels.cuda.source import Result, index_type
from convtune.kernels.plan import Extent, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.expressions import is_known
from convtune.util.integers import ceil_div

_THREADS = 128
_LOADS_AT_ONCE = 8


def _lanes(splits: Sizes) -> Sizes:
    """Many slabs mean a small result, whose few threads would each wait for many loads in turn."""
    return 1 << np.searchsorted([8, 16, 32], splits)


def slab_itemsize(result: Result, splits: Sizes) -> Sizes:
    """Returns the size of an element that the split kernel writes."""
    return np.where(splits > 1, 4, result.itemsize)


def work(problem: Problem, splits: Sizes, result: Result) -> Work:
    elements, itemsize = problem.elements(problem.output), result.itemsize
    residual_bytes = itemsize * len(result.reads(problem))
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
        requests=_THREADS * 16 * loads / np.minimum(WARP // lanes * 16, LINE_BYTES),
        fixed_instructions=_THREADS
        // WARP
        * (20 + 8 * np.log2(lanes) + 42 * result.runs_epilogue + 4 * result.instructions(problem)),
        stores=per_block * itemsize,
        footprint=elements * (4.0 * splits + itemsize + residual_bytes),
        just_written=elements * 4.0 * splits,
    )


def after(
    main: Callable[[Result], Instantiation], problem: Problem, splits: int, result: Result, bias_width: int = 1
) -> list[Instantiation]:
    """`main` makes the kernel that is split, given what it is to write."""
    if splits == 1:
        return [main(result)]
    conv, elements = problem.conv, problem.elements(problem.output)
    dims = problem.tensors[problem.output]
    vector = math.gcd(known_factor(*(dims if problem.op == "wgrad" else dims[1:])), 4)
    channel_stride = problem.pixels_of(problem.output) if result.channels_first else 1
    lanes = int(_lanes(splits))
    per_block = _THREADS // lanes * vector
    constants = {
        **result.constants(problem),
        "Index": index_type(elements),
        "kThreads": _THREADS,
        "kVector": vector,
        "kSplits": splits,
        "kLanesPerVector": lanes,
        "kChannelStride": constant(channel_stride),
        "kGroups": conv.groups,
        "kGroupWidth": conv.group_k if problem.op == "fprop" else conv.group_c,
        "kGroupBiases": bias_width,
    }
    shape = "split_sum", (ceil_div(elements, per_block), 1, 1), _THREADS, 0
    launch = result.launch(problem, shape, ["slabs"], [elements], lambda offsets: offsets // per_block)
    if not is_known(channel_stride):
        launch = with_given(launch, divisor_fields(channel_stride))
    slabs = {"slabs": Extent(splits * elements, 4)}
    return [main(result.unfinished("slabs")), Instantiation("cuda/split_sum/split_sum.cu", constants, (launch,), slabs)]
