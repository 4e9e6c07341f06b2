"""The time of one launch on a CPU, from the work that its family describes. It only has to rank."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from convtune.costmodel.estimate import Estimate, overlapped, refitted, section_of
from convtune.devices import Cpu
from convtune.kernels.plan import CpuWork
from convtune.util.integers import ceil_div


@dataclass(frozen=True)
class CpuConstants:
    """These constants describe cores in general. The defaults are guesses, from which a refit starts."""

    launch_us: float = 3.0
    task_clocks: float = 500.0  # to claim a task and find its tiles
    loop_clocks: float = 20.0  # to start and end an inner loop
    fma_clocks: float = 0.55  # per vector
    fma_latency: float = 5.0
    access_clocks: float = 0.5  # per load or store that hits L1
    near_rate: float = 24.0  # bytes per clock from L2
    far_rate: float = 12.0  # and from beyond it
    copy_rate: float = 8.0  # bytes per clock that are packed
    awaited_rate: float = 16.0  # bytes per clock that arrive while the core waits
    jump_clocks: float = 3.0  # of a miss in L1, of which several are under way at once
    overlap: float = 3.0  # how sharply all these overlap: 1 adds their times, infinity takes the most
    tail: float = 0.3  # the share of a task for which a thread, on average, waits at the end


@cache
def in_use(device: Cpu) -> CpuConstants:
    return refitted(section_of(device), CpuConstants())


def estimate(work: CpuWork, device: Cpu, constants: CpuConstants | None = None) -> Estimate:
    constants = constants or in_use(device)
    tasks = np.maximum(work.blocks, 1)
    waves = ceil_div(tasks, device.threads)
    whole_tasks = tasks / work.longest
    rounds, rest = np.divmod(whole_tasks, device.threads)
    # What the busiest thread does of the whole, in microseconds per clock of work.
    scale = (rounds + np.minimum(rest, 1) + constants.tail * (tasks > 1)) / whole_tasks / device.clock_mhz
    bounds = {
        "FMA units": work.fmas * np.maximum(constants.fma_clocks, constants.fma_latency / np.maximum(work.chains, 1)),
        "L1": work.accesses * constants.access_clocks,
        "L2": work.near_bytes / constants.near_rate,
        "L3 and DRAM": work.far_bytes / constants.far_rate,
    }
    bounds = {name: clocks * scale for name, clocks in bounds.items()}
    overheads = {
        "loops and tasks": (work.loops * constants.loop_clocks + tasks * constants.task_clocks) * scale,
        "packing": work.copied_bytes / constants.copy_rate * scale,
        "latency": (work.awaited_bytes / constants.awaited_rate + work.jumps * constants.jump_clocks) * scale,
        "launch": constants.launch_us,
    }
    time = overlapped(constants.overlap, *bounds.values()) + sum(overheads.values())
    return Estimate(np.where(work.blocks > 0, time, 0.0), 1, waves, tasks / (waves * device.threads), bounds, overheads)
