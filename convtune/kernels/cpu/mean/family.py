"""The family `cpu_mean`: the gradient of a mean, as a copy from a broadcast dy that divides on the way."""

from dataclasses import dataclass, replace

from convtune.kernels.cpu.family import CpuFamily
from convtune.kernels.cpu.layout import copy
from convtune.kernels.family import parameter
from convtune.kernels.layout import View
from convtune.kernels.plan import CpuWork, Sizes
from convtune.kernels.source import Instantiation
from convtune.problem import Mean
from convtune.util.integers import ceil_div


@dataclass(frozen=True, kw_only=True)
class CpuMean(CpuFamily):
    name = "cpu_mean"
    ops = ("mean_grad",)
    operator = Mean
    takes_any_size = False

    grain: Sizes = parameter(range(256, 2**24 + 1, 256))  # elements of dx in a task

    def kernel_work(self) -> list[CpuWork]:
        elements = self.problem.elements("x")
        blocks, vectors = ceil_div(elements, self.grain), elements / self.device.lanes
        return [CpuWork(kernel="copy", blocks=blocks, accesses=2 * vectors, far_bytes=self.problem.bytes)]

    def instantiations(self) -> list[Instantiation]:
        mean = self.problem.shape_as(Mean)
        strides = View.dense(mean.tensors["y"], "float32").strides
        spread = View(mean.dims, tuple(0 if axis in mean.axes else s for axis, s in enumerate(strides)), "float32")
        part = copy(spread, View.dense(mean.dims, "float32"), mean.count, self.grain)
        return [replace(part, launches=(part.launches[0].renamed({"source": "y", "target": "x"}),))]
