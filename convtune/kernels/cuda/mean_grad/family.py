"""The family `mean_grad`: spreads each element of dy, divided by the count, over the averaged axes."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from convtune.devices.gpu import WARP
from convtune.kernels.cuda.family import GpuFamily, gpu_rules
from convtune.kernels.cuda.source import element_type, index_type
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import Launch, Sizes, Work
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Mean
from convtune.util.integers import ceil_div


@dataclass(frozen=True, kw_only=True)
class MeanGrad(GpuFamily):
    name = "mean_grad"
    operator = Mean

    vector: Sizes = parameter((1, 2, 4, 8))  # elements in a store
    per_thread: Sizes = parameter(range(1, 17))  # stores
    warps: Sizes = parameter(range(1, 33))  # in a block

    @cached_property
    def per_block(self) -> Sizes:
        return WARP * self.warps * self.per_thread * self.vector

    @cached_property
    def blocks(self) -> Sizes:
        return ceil_div(self.problem.elements("x"), self.per_block)

    def rules(self) -> Iterator[Rule]:
        yield self.vector * self.problem.itemsize <= 16, lambda: "a vector exceeds 16 bytes"
        yield from gpu_rules(self.device, self.blocks, 0)

    def kernel_work(self) -> list[Work]:
        return [
            Work(
                kernel="mean_grad",
                blocks=self.blocks,
                threads=WARP * self.warps,
                registers=20 + self.vector + 2 * self.per_thread,
                instructions=self.warps * self.per_thread * (45 + 3 * self.vector),
                loads=self.problem.elements("y") * self.problem.itemsize / self.blocks,
                fixed_instructions=self.warps * 20,
                stores=self.per_block * self.problem.itemsize,
                footprint=self.problem.bytes,
            )
        ]

    def instantiations(self) -> list[Instantiation]:
        mean, elements = self.problem.shape_as(Mean), self.problem.elements("x")
        constants = {
            "Element": element_type(self.problem.dtype),
            "Index": index_type(elements),
            "kThreads": WARP * self.warps,
            "kVector": self.vector,
            "kPerThread": self.per_thread,
            **merged_axes(mean),
        }
        launch = Launch(
            "mean_grad",
            (self.blocks, 1, 1),
            WARP * self.warps,
            0,
            ("y", "x", elements, mean.count),
            ("y",),
            "x",
            lambda offsets: offsets // self.per_block,
        )
        return [Instantiation("cuda/mean_grad/mean_grad.cu", constants, (launch,))]


def merged_axes(mean: Mean) -> Constants:
    """The runs of averaged and of kept axes, innermost first. The batch, in the last run, is left out."""
    axes = [(axis in mean.axes, size) for axis, size in enumerate(mean.dims) if size > 1 or axis == 0]
    runs = itertools.groupby(reversed(axes), key=lambda axis: axis[0])
    sizes = [math.prod(size for _, size in run) for _, run in runs]
    return {"kRank": len(sizes), "kSizes": (*sizes[:-1], 1), "kInnermostAveraged": axes[-1][0]}
