"""How many blocks of a kernel fit on one SM at a time."""

import numpy as np

from convtune.devices import Gpu
from convtune.devices.gpu import REGISTERS_PER_SM, WARP
from convtune.kernels.plan import Sizes
from convtune.util.integers import ceil_div, round_up

PARTITIONS = 4  # an SM is four schedulers, each with its own registers and tensor core
_REGISTER_UNIT = 256


def block_limits(device: Gpu, threads: Sizes, registers: Sizes, shared_bytes: Sizes) -> dict[str, Sizes]:
    """Returns how many resident blocks each resource would allow by itself."""
    limits, warps = device.limits, ceil_div(threads, WARP)
    warps_per_partition = REGISTERS_PER_SM // PARTITIONS // round_up(registers * WARP, _REGISTER_UNIT)
    shared = round_up(shared_bytes + limits.shared_reserved, limits.shared_unit)
    return {
        "registers": warps_per_partition * PARTITIONS // warps,
        "shared memory": limits.shared_kib * 1024 // np.maximum(shared, 1),
        "threads": limits.threads // WARP // warps,
        "block slots": limits.blocks,
    }


def resident_blocks(device: Gpu, threads: Sizes, registers: Sizes, shared_bytes: Sizes) -> Sizes:
    first, *others = block_limits(device, threads, registers, shared_bytes).values()
    for other in others:
        first = np.minimum(first, other)
    return first
