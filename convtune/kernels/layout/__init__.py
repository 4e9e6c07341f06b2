"""Copies between layouts and dtypes. They are not tuned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from convtune.devices import Device, Gpu
from convtune.dtypes import ITEMSIZE
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.layout import cpu, cuda
from convtune.kernels.layout.view import View
from convtune.kernels.source import Instantiation, cuda_plan
from convtune.plan import CpuWork, Extent, Plan, Work
from convtune.problem import Problem

__all__ = ["Transposes", "View", "copy_plan"]


def copy_plan(device: Device, source: View, target: View) -> Plan:
    """For an array that fits no problem. It reads `source` and writes `target`, each given by its lowest address."""
    if isinstance(device, Gpu):
        plan = cuda_plan([cuda.copy(source, target)], f"sm_{device.arch}")
    else:
        plan = c_plan([cpu.copy(source, target)], device.lanes)
    return replace(plan, operands={"source": source.extent, "target": target.extent})


@dataclass(frozen=True)
class Transposes:
    """The launches that let kernels have some tensors channels last, whatever the problem's layout."""

    problem: Problem
    device: Device
    channels_last: tuple[str, ...]

    @cached_property
    def _names(self) -> dict[str, str]:
        """With one channel or one pixel, the two layouts are the same."""
        if self.problem.layout == "nhwc":
            return {}
        return {name: f"{name}_nhwc" for name in self.channels_last if min(self._matrices(name)[1:]) > 1}

    def around_work(self, kernels: Sequence[Work | CpuWork]) -> list[Work | CpuWork]:
        before = [self._work(name) for name in self.problem.inputs if name in self._names]
        return [*before, *kernels, *(self._work(name) for name in self._names if name == self.problem.output)]

    def around(self, kernels: Sequence[Instantiation]) -> list[Instantiation]:
        if not self._names:
            return list(kernels)
        before = [self._copy(name) for name in self.problem.inputs if name in self._names]
        renamed = (replace(each, launches=tuple(one.renamed(self._names) for one in each.launches)) for each in kernels)
        return [*before, *renamed, *(self._copy(name) for name in self._names if name == self.problem.output)]

    @property
    def _maker(self) -> Any:
        return cuda if isinstance(self.device, Gpu) else cpu

    def _matrices(self, tensor: str) -> tuple[int, int, int]:
        """The count, rows and columns of those that the copy reads."""
        batch, *_, channels = self.problem.shape.tensors[tensor]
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
