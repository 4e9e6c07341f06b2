"""The work of a depthwise kernel, for the cost model."""

import numpy as np

from convtune.kernels import split_sum
from convtune.kernels.depthwise.tiling import Tiling
from convtune.plan import Work
from convtune.problem import ceil_div

_LINE = 128


def work(tiling: Tiling) -> list[Work]:
    conv, itemsize, staged = tiling.problem.conv, tiling.problem.itemsize, tiling.staged_w > 0
    outputs, window = tiling.tile_h * tiling.tile_w, tiling.window[0] * tiling.window[1]
    fmas = tiling.products / (tiling.reaches[0].sparsity * tiling.reaches[1].sparsity)
    blocks = tiling.blocks * tiling.split_k
    steps = ceil_div(tiling.tiles, tiling.slots * tiling.split_k) if tiling.is_wgrad else tiling.chunks * tiling.parts
    others = outputs if tiling.is_wgrad else tiling.chunk[0] * tiling.chunk[1]  # vectors of dy, or of weights
    conversions = (window * tiling.input_width + others * tiling.channels) * (itemsize == 2)
    loading = (window + others) * np.where(staged, 1, 3) + 25
    vector_bytes = tiling.block_c * tiling.slots * itemsize
    direct = vector_bytes * (window * tiling.input_width + tiling.is_wgrad * outputs * tiling.channels)
    patch_bytes = tiling.patch[0] * tiling.patch[1] * tiling.segment_bytes
    loads = np.where(staged, patch_bytes / steps, direct)
    # A block's tiles lie side by side and share their halos; those above and below it do not.
    fresh_rows = np.minimum(tiling.window[0], tiling.reaches[0].advance) / tiling.window[0]
    fresh_cols = np.minimum(tiling.window[1], tiling.reaches[1].advance) / tiling.window[1]
    stacked = np.maximum(tiling.slots / tiling.reaches[1].tiles, 1)
    fresh = fresh_cols * (fresh_rows + (1 - fresh_rows) / stacked)
    # L1 serves a line at a time, however little of it a warp wants.
    line_waste = np.maximum(_LINE / tiling.segment_bytes, 1)
    weight_reads = 0 if tiling.is_wgrad else tiling.warps * others * _LINE
    result_bytes = np.where(tiling.split_k > 1, 4, itemsize)
    if tiling.is_wgrad:
        ending, stores = 4 * tiling.sums + 60, tiling.block_c * tiling.sums * result_bytes
    else:
        staging = (5 * tiling.filter_bytes / itemsize + 2 * patch_bytes) / tiling.threads
        ending, stores = (
            70 + 4 * tiling.sums + 3 * outputs + staging,
            tiling.block_c * tiling.slots * tiling.sums * itemsize,
        )
    main = Work(
        kernel=tiling.problem.op,
        blocks=blocks,
        threads=tiling.threads,
        registers=tiling.registers,
        shared_bytes=tiling.shared_bytes,
        useful=np.minimum(conv.flops / (2.0 * blocks * steps * tiling.threads * fmas), 1),
        steps=steps,
        prefetch=np.where(staged, steps, 0),
        fmas=tiling.threads * fmas,
        instructions=tiling.warps * (fmas + conversions + loading),
        shared_traffic=direct * line_waste + weight_reads,
        loads=loads + (not tiling.is_wgrad) * tiling.filter_bytes / steps,
        requests=loads / np.minimum(tiling.segment_bytes, _LINE),
        l1_hits=np.where(staged, 0, (1 - fresh) * window / (window + tiling.is_wgrad * outputs)),
        fixed_instructions=tiling.warps * ending,
        stores=stores,
        footprint=tiling.problem.bytes + (tiling.split_k > 1) * tiling.split_k * 4.0 * tiling.problem.elements("w"),
    )
    return [main, split_sum.work(tiling.problem.elements("w"), tiling.split_k, itemsize)]
