"""What the GPU's families have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from convtune.devices import Gpu
from convtune.devices.gpu import MAX_ACCESS_BYTES, MAX_GRID, MAX_REGISTERS, REGISTERS_PER_SM
from convtune.kernels.cuda.layout import transpose, transpose_work
from convtune.kernels.cuda.source import cuda_plan
from convtune.kernels.family import Family, Rule, parameter
from convtune.kernels.layout import Transposer
from convtune.kernels.plan import CpuWork, Plan, Sizes, Work
from convtune.kernels.source import Instantiation
from convtune.util.expressions import is_known


@dataclass(frozen=True, kw_only=True)
class GpuFamily(Family):
    device_type = Gpu
    transposer = Transposer(transpose, transpose_work)

    device: Gpu

    # Programmatic dependent launch, for all of the plan's kernels. Before sm_90 it changes nothing.
    pdl: int = parameter((0, 1), default=0, structural=True, added=True)

    @property
    def target(self) -> str:
        return f"sm_{self.device.arch}"

    @property
    def is_dependent(self) -> bool:
        return bool(self.pdl) and self.device.has_dependent_launch

    def assemble(self, parts: Sequence[Instantiation]) -> Plan:
        return cuda_plan(parts, self.target, self.sum_length, dependent=self.is_dependent)

    def work(self) -> list[Work | CpuWork]:
        launches = super().work()
        return [replace(cast(Work, work), dependent=True) for work in launches] if self.is_dependent else launches


def gpu_rules(device: Gpu, blocks: Sizes, shared_bytes: Sizes) -> Iterator[Rule]:
    def spelt(count: Sizes) -> str:
        return f"{count:,.0f}" if is_known(count) else "too many"

    yield (
        shared_bytes <= device.max_shared,
        lambda: (
            f"it needs {spelt(shared_bytes)} bytes of shared memory, and {device.name} allows a block "
            f"{device.max_shared:,}; use a smaller tile or fewer stages"
        ),
    )
    yield blocks <= MAX_GRID[0], lambda: f"it needs {spelt(blocks)} blocks, past CUDA's 2^31; use a larger tile"


def register_limit(threads: Sizes) -> Sizes:
    return np.minimum(MAX_REGISTERS, REGISTERS_PER_SM // threads)


def vector_width(count: Sizes, itemsize: int) -> Sizes:
    """Returns the most elements, up to 16 bytes, that can be moved at once along rows of `count`."""
    return np.gcd(count, MAX_ACCESS_BYTES // itemsize)
