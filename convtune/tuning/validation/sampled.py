"""Emulates only the blocks that feed some regions of the output, holding no tensor whole."""

from typing import Any

import numpy as np

from convtune.backends.base import POISON, scalars_of
from convtune.backends.emulated import program_of, run_launch
from convtune.emulator import Counters, SparseBuffer
from convtune.emulator.core.values import CELLS
from convtune.kernels.plan import Array, Plan
from convtune.problem.regions import Region, slices
from convtune.tuning.validation.cases import Case
from convtune.tuning.validation.data import flat_indices


def check_regions(plan: Plan, case: Case, regions: list[Region]) -> None:
    output = case.problem.output
    dims = case.problem.shape.tensors[output]
    indices = [flat_indices(dims, case.problem.stored_axes(output), slices(region)) for region in regions]
    wanted = np.concatenate([flat.reshape(-1) for flat in indices])
    buffers = _buffers(plan, case)
    for launch, blocks in zip(plan.launches, _feeding_blocks(plan, case, wanted), strict=True):
        run_launch(program_of(plan, launch), launch, buffers, blocks=blocks)
    itemsize = case.dtype.itemsize
    for region, flat in zip(regions, indices, strict=True):
        actual = buffers[output].read(flat * itemsize, itemsize).view(case.dtype)
        case.judge(region, actual, plan.sum_length, plan.error_growth)


def count_blocks(plan: Plan, case: Case, most: int) -> dict[str, tuple[Counters, int]]:
    """Emulates up to `most` blocks of each launch, spread over its grid. Returns their counters and their number."""
    buffers, counted = _buffers(plan, case), {}
    for launch in plan.launches:
        total, counters = int(np.prod(launch.grid)), Counters()
        blocks = np.unique((2 * np.arange(most) + 1) * total // (2 * most))
        run_launch(program_of(plan, launch), launch, buffers, blocks=blocks, counters=counters)
        counted[launch.kernel] = counters, len(blocks)
    return counted


def _buffers(plan: Plan, case: Case) -> dict[str, Any]:
    written = plan.workspace | {case.problem.output: plan.operands[case.problem.output]}
    poisoned = {name: SparseBuffer(extent.bytes, POISON) for name, extent in written.items()}
    return case.tensors | scalars_of(case.activation) | poisoned


def _feeding_blocks(plan: Plan, case: Case, wanted: Array) -> list[Array]:
    """Finds each launch's blocks, last launch first. Addresses never depend on data, so a dry run shows its reads."""
    needed = {case.problem.output: wanted}
    chosen = []
    for launch in reversed(plan.launches):
        assert launch.owners
        chosen.append(np.unique(launch.owners(needed[launch.writes])))
        spies = {name: _Spy(plan.workspace[name].bytes) for name in launch.reads if name in plan.workspace}
        if spies:
            run_launch(program_of(plan, launch), launch, _buffers(plan, case) | spies, blocks=chosen[-1])
        for name, spy in spies.items():
            needed[name] = spy.elements_read(plan.workspace[name].itemsize)
    return chosen[::-1]


class _Spy:
    """Acts as a buffer of zeros, and notes where it is read."""

    skew = 0

    def __init__(self, size: int) -> None:
        self.size = size
        self._reads: list[tuple[Array, int]] = []

    def read(self, offsets: Array, width: int) -> Array:
        self._reads.append((np.unique(offsets), width))
        return np.zeros(offsets.shape, CELLS[width])

    def write(self, offsets: Array, cells: Array) -> None:
        raise AssertionError("a launch writes what it claims only to read")

    def elements_read(self, itemsize: int) -> Array:
        starts = [offsets + within for offsets, width in self._reads for within in range(0, width, itemsize)]
        return np.concatenate([np.zeros(0, np.int64), *starts]) // itemsize
