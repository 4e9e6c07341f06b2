"""The time of one launch on a GPU, from the work that its family describes.

Blocks are dealt out to SMs in waves. Alone on an SM, a block waits for its own latencies; with others, it
queues for the SM's pipes. All of them together also queue for L2 and DRAM.
"""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from convtune.costmodel.estimate import Estimate, overlapped, refitted
from convtune.devices import Gpu
from convtune.devices.gpu import LINE_BYTES, REGISTERS_PER_SM, WARP
from convtune.kernels.plan import Sizes, Work
from convtune.util.integers import ceil_div, round_up

PARTITIONS = 4  # an SM is four schedulers, each with its own registers and tensor core
_REGISTER_UNIT = 256


@dataclass(frozen=True)
class GpuConstants:
    """These describe GPUs in general, and start a refit. `tools/costmodel/fit.py` gave all but its `FIXED`."""

    # RRZE-HPC/gpu-benches replays a graph of kernels that each move 64 KiB. They reach 52 GB/s on an H200 and 49 on an
    # A100, which is 1.26 and 1.34 us for each kernel.
    launch_us: float = 1.3
    # A real kernel adds this with cold caches. It makes the mean error zero on `timings.SMALL_LAYERS`. Those times
    # leave out the gap between launches, so a small kernel's prediction may still be low.
    cold_start_us: float = 1.1
    dram_latency: float = 850.0  # clocks
    step_latency: float = 14.2  # clocks that a step's barrier and first reads leave idle
    issue_interval: float = 1.04  # clocks between one warp's instructions
    mma_latency: float = 23.2  # clocks between two that add to the same sums
    tensor_efficiency: float = 0.998  # the share of the quoted rate that can be sustained
    dram_efficiency: float = 0.858
    l2_rate: float = 56.0  # bytes per clock and SM, with request_cost, at which a step queues when all SMs ask
    port_rate: float = 61.3  # bytes per clock that one SM can move
    coalescing: float = 1.39  # what both gain on data-centre cards from Hopper on
    request_cost: float = 41.0  # bytes that L2 could have moved in the time that a request itself takes
    l2_usable: float = 0.511  # the share of L2 that can hold data for reuse
    drift: float = 0.0119  # how far blocks that compete for an SM fall out of step, as a share of their length
    pipe_overlap: float = 3.19  # how sharply an SM's pipes overlap: 1 adds their times, infinity takes the most
    block_overlap: float = 3.65  # the same, between blocks on an SM
    dram_overlap: float = 3.41  # the same, between the SMs and DRAM
    dependent_launch_us: float = 0.65  # launch_us with `pdl`. It is a guess, until tools/gpu_suite/probes.py has run.
    l2_efficiency: float = 1.0  # the card's L2 bandwidth over that of its architecture


FITTED = refitted("gpu", GpuConstants())


def estimate(work: Work, device: Gpu, constants: GpuConstants = FITTED) -> Estimate:
    per_sm = ceil_div(work.blocks, device.sms)
    resident = np.maximum(resident_blocks(device, work.threads, work.registers, work.shared_bytes), 1)
    resident = np.minimum(resident, np.maximum(per_sm, 1))
    full_waves, remainder = np.divmod(per_sm, resident)
    waves = full_waves + (remainder > 0)

    busy_share = np.clip(work.blocks, 1, device.sms) / device.sms
    l2_gain = constants.coalescing if device.arch in (90, 100) else 1
    l2_rate = np.minimum(constants.port_rate, constants.l2_rate / busy_share) * l2_gain
    latency = constants.dram_latency
    pipes = _pipe_clocks(work, device, constants, l2_rate)
    issuing = np.maximum(pipes["FMA units"], pipes["instruction issue"])  # the second includes the first
    others = (pipes[name] for name in ("tensor cores", "shared memory and L1", "L2"))
    step = overlapped(constants.pipe_overlap, issuing, *others)
    storing = (work.stores + work.fixed_loads) * (1 + constants.request_cost / LINE_BYTES) / l2_rate
    demand = work.steps * step + work.fixed_instructions / PARTITIONS + storing

    warps = work.threads / WARP
    lone_step = _lone_step(work, constants, step, pipes["tensor cores"], warps, latency)
    filling = (latency + pipes["L2"]) * (work.prefetch > 0)  # nothing overlaps the first step's loads
    lone_ends = filling + constants.issue_interval * work.fixed_instructions / warps + storing
    alone = np.maximum(work.steps * lone_step + lone_ends, demand)

    def wave(blocks: Sizes) -> Sizes:
        sharpness = constants.block_overlap
        return (alone**sharpness + demand**sharpness * (np.maximum(blocks, 1) ** sharpness - 1)) ** (1 / sharpness)

    clocks = full_waves * wave(resident) + (remainder > 0) * wave(remainder)
    clocks = np.maximum(clocks, work.steps * work.longest * lone_step + lone_ends)
    through_l2 = _l2_bytes(work) / (constants.l2_efficiency * device.limits.l2_bytes * device.sms)
    clocks = np.maximum(clocks, through_l2)
    dram = _dram_bytes(work, device, constants, resident) / (1e3 * device.dram_gbs * constants.dram_efficiency)
    launch_us = np.where(work.dependent, constants.dependent_launch_us, constants.launch_us) + constants.cold_start_us
    time = launch_us + overlapped(constants.dram_overlap, clocks / device.clock_mhz, dram)

    bounds = {name: held * (per_sm * work.steps / device.clock_mhz) for name, held in pipes.items()}
    bounds["L2"] = np.maximum(bounds["L2"], through_l2 / device.clock_mhz)
    return Estimate(
        time=np.where(work.blocks > 0, time, 0.0),
        resident=resident,
        waves=waves,
        wave_fill=work.blocks / np.maximum(per_sm * device.sms, 1),
        bounds={**bounds, "DRAM": dram, "latency": waves * work.steps * (lone_step - step) / device.clock_mhz},
        overheads={"prologue and epilogue": waves * lone_ends / device.clock_mhz, "launch": launch_us},
    )


def _pipe_clocks(work: Work, device: Gpu, constants: GpuConstants, l2_rate: Sizes) -> dict[str, Sizes]:
    """Returns how long one block's step holds each of the SM's pipes."""
    share = np.minimum(constants.tensor_efficiency, np.where(work.warpgroup_mma, 1, device.limits.mma_share))
    tensor_rate = share * 0.5e6 * device.tensor_tflops / (device.sms * device.clock_mhz)
    loading = (work.loads + constants.request_cost * work.requests) * (1 - work.l1_hits)
    return {
        "tensor cores": work.tensor_macs / tensor_rate,
        "FMA units": work.fmas / device.limits.fma_lanes,
        "instruction issue": work.instructions / PARTITIONS,
        "shared memory and L1": work.shared_traffic / LINE_BYTES,
        "L2": (loading + work.step_stores * (1 + constants.request_cost / LINE_BYTES)) / l2_rate,
    }


def _lone_step(work: Work, constants: GpuConstants, step: Sizes, tensor: Sizes, warps: Sizes, latency: Sizes) -> Sizes:
    """Returns the clocks of one step of a block that has the SM to itself."""
    issuing = constants.issue_interval * work.instructions / warps + constants.mma_latency * work.chain
    on_few_cores = tensor * PARTITIONS / np.minimum(warps, PARTITIONS)
    computing = np.maximum(step, np.maximum(issuing, on_few_cores)) + constants.step_latency
    hidden = overlapped(constants.pipe_overlap, computing, latency / np.maximum(work.prefetch, 1))
    return np.where(work.prefetch > 0, hidden, computing + latency)


def _l2_bytes(work: Work) -> Sizes:
    per_step = work.loads * (1 - work.l1_hits) + work.step_stores
    return work.blocks * (work.steps * per_step + work.fixed_loads + work.stores)


def _dram_bytes(work: Work, device: Gpu, constants: GpuConstants, resident: Sizes) -> Sizes:
    """The blocks of a wave share their loads. Another wave loads the same again, unless L2 has kept it."""
    capacity = constants.l2_usable * device.l2_mib * 2**20
    if (sweep := work.sweep) is None:
        return work.footprint - work.just_written * (work.just_written <= capacity)
    together = np.clip(work.blocks, 1, resident * device.sms)
    shared = sweep.row_bytes / np.minimum(sweep.row_length, together)
    shared = shared + sweep.block_bytes * np.minimum(sweep.row_length / together, 1)
    # A block that lags finds that what the others loaded has already left L2.
    lag = constants.drift * (resident > 1) * together * shared
    per_block = shared + (sweep.row_bytes + sweep.block_bytes - shared) * lag / (lag + capacity)
    again = np.maximum(work.blocks * (per_block + work.stores + work.steps * work.step_stores) - work.footprint, 0)
    return work.footprint + again * np.maximum(1 - capacity / sweep.revisited, 0)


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
    return reduce(np.minimum, block_limits(device, threads, registers, shared_bytes).values())
