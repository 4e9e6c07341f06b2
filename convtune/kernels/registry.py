"""Every kernel family. Each also has a search space, `search_spaces/<name>.yaml`."""

from convtune.errors import unknown
from convtune.kernels.cpu.depthwise.family import CpuDepthwise
from convtune.kernels.cpu.direct.family import CpuDirect
from convtune.kernels.cpu.im2col.family import CpuIm2col
from convtune.kernels.cpu.mean.family import CpuMean
from convtune.kernels.cpu.planar.family import CpuPlanar
from convtune.kernels.cpu.wgrad.family import CpuWgrad
from convtune.kernels.cpu.winograd.family import CpuWinograd, CpuWinogradNonfused
from convtune.kernels.depthwise.family import Depthwise
from convtune.kernels.family import Family
from convtune.kernels.halo.family import Halo
from convtune.kernels.igemm.family import Mma, Simt
from convtune.kernels.mean_grad.family import MeanGrad
from convtune.kernels.planar.family import Planar
from convtune.kernels.wgmma.family import Wgmma

_GPU_FAMILIES = (Mma, Wgmma, Halo, Simt, Depthwise, Planar, MeanGrad)
_CPU_FAMILIES = (CpuDirect, CpuWinograd, CpuWinogradNonfused, CpuIm2col, CpuWgrad, CpuDepthwise, CpuPlanar, CpuMean)
FAMILIES: dict[str, type[Family]] = {family.name: family for family in (*_GPU_FAMILIES, *_CPU_FAMILIES)}


def find_family(name: object) -> type[Family]:
    if not isinstance(name, str) or name not in FAMILIES:
        raise unknown("kernel", name, FAMILIES)
    return FAMILIES[name]
