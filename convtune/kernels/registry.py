"""Every kernel: the families, each with a `search_spaces/<name>.yaml`, and the copy, which is not tuned."""

import math
from dataclasses import replace

from convtune.devices import Device, Gpu
from convtune.errors import unknown
from convtune.kernels.cpu import layout as cpu_layout
from convtune.kernels.cpu.depthwise.family import CpuDepthwise
from convtune.kernels.cpu.direct.family import CpuDirect
from convtune.kernels.cpu.expansion.family import CpuExpansion
from convtune.kernels.cpu.im2col.family import CpuIm2col
from convtune.kernels.cpu.mean.family import CpuMean
from convtune.kernels.cpu.planar.family import CpuPlanar
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.cpu.wgrad.family import CpuWgrad
from convtune.kernels.cpu.winograd.family import CpuWinograd, CpuWinogradNonfused
from convtune.kernels.cuda import layout as cuda_layout
from convtune.kernels.cuda.depthwise.family import Depthwise
from convtune.kernels.cuda.halo.family import Halo
from convtune.kernels.cuda.igemm.family import Mma, Simt
from convtune.kernels.cuda.mean_grad.family import MeanGrad
from convtune.kernels.cuda.planar.family import Planar
from convtune.kernels.cuda.source import cuda_plan
from convtune.kernels.cuda.wgmma.family import Wgmma
from convtune.kernels.family import Family
from convtune.kernels.layout import View
from convtune.kernels.plan import Plan

_GPU_FAMILIES = (Mma, Wgmma, Halo, Simt, Depthwise, Planar, MeanGrad)
_CPU_FAMILIES = (
    CpuDirect,
    CpuWinograd,
    CpuWinogradNonfused,
    CpuIm2col,
    CpuWgrad,
    CpuDepthwise,
    CpuPlanar,
    CpuExpansion,
    CpuMean,
)
FAMILIES: dict[str, type[Family]] = {family.name: family for family in (*_GPU_FAMILIES, *_CPU_FAMILIES)}


def find_family(name: object) -> type[Family]:
    if not isinstance(name, str) or name not in FAMILIES:
        raise unknown("kernel", name, FAMILIES)
    return FAMILIES[name]


def copy_plan(device: Device, source: View, target: View) -> Plan:
    """Returns a copy for an array that fits no problem, from `source` to `target`, each given by its lowest address."""
    if isinstance(device, Gpu):
        plan = cuda_plan([cuda_layout.copy(source, target)], f"sm_{device.arch}")
    else:
        plan = c_plan([cpu_layout.copy(source, target)], device.lanes)
        plan = replace(plan, launches=(replace(plan.launches[0], clocks=math.prod(target.dims)),))
    return replace(plan, operands={"source": source.extent, "target": target.extent})
