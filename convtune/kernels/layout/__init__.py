"""Copies between layouts and dtypes. They are not tuned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from convtune.devices import Device, Gpu
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.layout import cpu, cuda
from convtune.kernels.layout.view import View
from convtune.kernels.plan import CpuWork, Extent, Plan, Work
from convtune.kernels.source import Instantiation, cuda_plan
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE

__all__ = ["Transposes", "View", "copy_plan"]


def copy_plan(device: Device, source: View, target: View) -> Plan:
    """For an array that fits no problem. It reads `source` and writes `target`, each given by its lowest address."""
    if isinstance(device, Gpu):
        plan = cuda_plan([cuda.copy(source, target)], f"sm_{device.arch}")
    else:
        plan = c_plan([cpu.copy(source, target)], device.lanes)
        plan = replace(plan, launches=(replace(plan.launches[0], clocks=math.prod(target.dims)),))
    return replace(plan, operands={"source": source.extent, "target": target.extent})


@dataclass(frozen=True)
class Transposes:
    """The launches that let kernels have some tensors of an NCHW problem channels last."""

    problem: Problem
    device: Device
    tensors: tuple[str, ...]

    def around_work(self, kernels: Sequence[Work | CpuWork]) -> list[Work | CpuWork]:
        return [*map(self._work, self._inputs), *kernels, *map(self._work, self._outputs)]

    def around(self, kernels: Sequence[Instantiation]) -> list[Instantiation]:
        if not self.tensors:
            return list(kernels)
        renamed = (replace(each, launches=tuple(one.renamed(self._names) for one in each.launches)) for each in kernels)
        return [*map(self._copy, self._inputs), *renamed, *map(self._copy, self._outputs)]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {name: f"{name}_nhwc" for name in self.tensors}

    @property
    def _inputs(self) -> list[str]:
        return [name for name in (*self.problem.inputs, "residual") if name in self.tensors]

    @property
    def _outputs(self) -> list[str]:
        return [name for name in self.tensors if name == self.problem.output]

    @property
    def _maker(self) -> Any:
        return cuda if isinstance(self.device, Gpu) else cpu

    def _matrices(self, tensor: str) -> tuple[int, int, int]:
        """The count, rows and columns of those that the copy reads."""
        batch, *_, channels = self.problem.tensors[tensor]
        pixels = self.problem.elements(tensor) // (batch * channels)
        return (batch, pixels, channels) if tensor == self.problem.output else (batch, channels, pixels)

    def _work(self, tensor: str) -> Work | CpuWork:
        work = self._maker.transpose_work(self.device, *self._matrices(tensor), self.problem.dtype_of(tensor))
        return replace(work, kernel=f"transpose_{tensor}", on_weights=tensor == "w" and tensor in self.problem.inputs)

    def _copy(self, tensor: str) -> Instantiation:
        part, copy = self._maker.transpose(*self._matrices(tensor), self.problem.dtype_of(tensor)), self._names[tensor]
        source, target = (copy, tensor) if tensor == self.problem.output else (tensor, copy)
        launch = replace(part.launches[0].renamed({"source": source, "target": target}), kernel=f"transpose_{tensor}")
        extent = Extent(self.problem.elements(tensor), ITEMSIZE[self.problem.dtype_of(tensor)])
        return replace(part, launches=(launch,), workspace={copy: extent})
