"""What kernels are tuned for: GPUs and CPUs, with their figures and limits."""

from convtune.devices.catalog import (
    Device,
    cards,
    check_fits,
    describes,
    find_card,
    from_spec,
    identify,
    most_similar_first,
    to_spec,
)
from convtune.devices.cores import allowed_cores, available_cores
from convtune.devices.cpu import Cpu, this_cpu
from convtune.devices.gpu import Gpu

__all__ = [
    "Cpu",
    "Device",
    "Gpu",
    "allowed_cores",
    "available_cores",
    "cards",
    "check_fits",
    "describes",
    "find_card",
    "from_spec",
    "identify",
    "most_similar_first",
    "this_cpu",
    "to_spec",
]
