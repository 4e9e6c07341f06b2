"""A GPU: the figures of its card, and the limits of its architecture."""

from dataclasses import dataclass
from typing import NamedTuple

from convtune.errors import InputError
from convtune.util.schema import Count, Figure, Names

WARP = 32
MAX_ACCESS_BYTES = 16
SECTOR_BYTES = 32
LINE_BYTES = 128  # of the caches, and a row of shared memory's banks
MAX_REGISTERS = 255
REGISTERS_PER_SM = 65536
MAX_GRID = (2**31 - 1, 65535, 65535)


class Architecture(NamedTuple):
    threads: int  # per SM, as are the next two
    blocks: int
    shared_kib: int
    shared_reserved: int  # bytes that the system takes from each block
    shared_unit: int  # bytes
    fma_lanes: int  # float32 multiply-adds per SM and clock
    tensor_macs: int  # float16 multiply-adds per SM and clock, on the slowest card; for unlisted cards
    l2_bytes: float  # that L2 delivers for each SM and clock, when all ask for whole lines
    # The share of the quoted tensor rate that mma.sync reaches. From Hopper on, the rest needs wider
    # instructions. Hopper's share is a published measurement, and Blackwell's an estimate.
    mma_share: float = 1.0


# l2_bytes is from the best read rates in RRZE-HPC/gpu-benches (1038c5d): 5.5 TB/s on an A100, 2.85 on an A40, 5.7 on an
# L40 and 10.8 on a GH200, each over its SMs and clock. The other architectures take the figure of their nearest kin.
# Published Triton GEMMs agree: the fastest hundredth of them read 10.7 TB/s on an H100 and 5.1 on an A100.
ARCHITECTURES = {
    75: Architecture(1024, 16, 64, 0, 256, 64, 256, 19.5),
    80: Architecture(2048, 32, 164, 1024, 128, 64, 1024, 36.0),
    86: Architecture(1536, 16, 100, 1024, 128, 128, 256, 19.5),
    89: Architecture(1536, 24, 100, 1024, 128, 128, 256, 16.0),
    90: Architecture(2048, 32, 228, 1024, 128, 128, 2048, 41.0, 0.63),
    100: Architecture(2048, 32, 228, 1024, 128, 128, 4096, 41.0, 0.25),
    110: Architecture(1536, 24, 228, 1024, 128, 128, 4096, 16.0, 0.25),
    120: Architecture(1536, 24, 100, 1024, 128, 128, 256, 16.0),
}


@dataclass(frozen=True)
class Gpu:
    name: str
    arch: Count  # compute capability times ten
    sms: Count
    clock_mhz: Figure
    tensor_tflops: Figure  # dense float16, summed in float32
    dram_gbs: Figure
    l2_mib: Figure
    memory_gib: Figure
    products: Names = ()  # what the driver calls it
    source: str = ""

    default_dtype = "float16"

    def __post_init__(self) -> None:
        architecture(self.arch)

    @property
    def limits(self) -> Architecture:
        return architecture(self.arch)

    @property
    def max_shared(self) -> int:
        """One block may ask for this many bytes of shared memory."""
        return self.limits.shared_kib * 1024 - self.limits.shared_reserved

    @property
    def has_dependent_launch(self) -> bool:
        return self.arch >= 90

    @property
    def fma_tflops(self) -> float:
        return 2e-6 * self.limits.fma_lanes * self.sms * self.clock_mhz

    def kernel_dtype(self, dtype: str) -> str:
        """Returns the dtype of the kernels that serve arrays of this dtype."""
        return dtype

    def peak_tflops(self, dtype: str) -> float:
        if dtype == "float16" or (dtype != "float32" and self.arch >= 80):
            return self.tensor_tflops / (2 if dtype == "tf32" else 1)
        return self.fma_tflops


def architecture(arch: int) -> Architecture:
    """An unlisted minor version has the limits of the nearest one below it."""
    if arch < min(ARCHITECTURES):
        raise InputError(f"sm_{arch} is too old: convtune needs sm_{min(ARCHITECTURES)} (Turing) or later")
    return ARCHITECTURES[max(known for known in ARCHITECTURES if known <= arch)]
