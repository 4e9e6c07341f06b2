"""Says why a config was chosen and what limits it, as plain data."""

import math
from typing import Any, NamedTuple

import numpy as np

from convtune.commands.choice import Chosen
from convtune.compiler.plans import Resources, compile_plan
from convtune.costmodel import Ranking, estimates
from convtune.costmodel.estimate import Estimate
from convtune.costmodel.gpu import block_limits
from convtune.costmodel.roofline import intensity, roofline_share
from convtune.devices import Device, Gpu
from convtune.errors import InputError, Unavailable
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.kernels.cuda.igemm.gemm import Gemm
from convtune.kernels.plan import Work
from convtune.problem import CONV_OPS, Axis, Conv, Problem
from convtune.problem.conv.shape import canonical_text
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.sampled import count_blocks

COMPILED = "the compiler"  # `registers_from` says this unless the count is an estimate.
_PROFILED_BLOCKS = 32
_REMEDIES = {
    "tensor cores": "only less padding or fuller waves would help",
    "FMA units": "only less padding or fuller waves would help",
    "instruction issue": "more work for each thread would spread its bookkeeping",
    "shared memory and L1": "larger tiles for each warp would reuse more of what they read",
    "L1": "a larger register tile would reuse more of what it reads",
    "L2": "larger tiles would load each operand fewer times",
    "DRAM": "each byte must move once, so no tiling can do much better",
    "L3 and DRAM": "blocks that stay in L2 would help, if any byte moves twice",
    "latency": "there is too little in flight; more blocks at once, or more stages, would hide it",
    "prologue and epilogue": "the main loop is too short to spread their cost",
    "loops and tasks": "longer inner loops and fewer tasks would spread their cost",
    "launch": "the problem is so small that starting a kernel takes longest",
}


def explain(chosen: Chosen, runners_up: int, profile: bool) -> dict[str, Any]:
    problem, device = chosen.problem, chosen.device
    ranking = Ranking.of(problem, device, default_spaces())
    configs = [chosen.config]
    for other in map(ranking.config, np.argsort(ranking.times, kind="stable")):
        if len(configs) > runners_up:
            break
        # One that differs in a single parameter, such as the stages, would show nothing new.
        if all(len(other.all_values().items() - config.all_values().items()) > 1 for config in configs):
            configs.append(other)
    return {
        **problem.to_fields(),
        "device": device.name,
        "flops": problem.shape.flops,
        "intensity": intensity(problem),
        "ridge": 1e3 * device.peak_tflops(problem.dtype) / device.dram_gbs,
        "equivalents": equivalents(problem.conv) if problem.op in Conv.ops else [],
        "origin": chosen.origin,
        "source": chosen.source,
        "entry": chosen.entry and chosen.entry.to_fields(),
        "candidates": len(ranking.times),
        "configs": [_account(problem, device, config) for config in configs],
        "profile": _profile(problem, device, chosen.config) if profile else None,
    }


def _account(problem: Problem, device: Device, config: Config) -> dict[str, Any]:
    try:
        resources = compile_plan(config.plan(problem, device))
    except Unavailable:
        resources = Resources({}, 0, "")
    launches = estimates(config.bind(problem, device), resources.registers)
    work, main = max(launches, key=lambda launch: float(launch[1].time))
    time = sum(float(estimate.time) for _, estimate in launches)
    parts = {name: float(part) for name, part in (main.bounds | main.overheads).items() if part > 0}
    parts |= {f"launch of {other.kernel}": float(estimate.time) for other, estimate in launches if other is not work}
    limit = max(parts, key=lambda name: parts[name])
    remedy = _REMEDIES.get(limit, "that launch is the price of this tiling")
    useful = min(float(work.useful), 1.0)  # A kernel that skips taps on the padding does less than is asked.
    return {
        "config": config.as_dict(),
        "time_us": time,
        "timing": "predicted",
        "roofline": roofline_share(problem, device, time),
        "tile_use": useful,
        "blocks": int(work.blocks),
        "waves": int(main.waves),
        "wave_fill": float(main.wave_fill),
        "efficiency": useful * float(main.wave_fill),
        **(_residence(work, main, device, resources) if isinstance(device, Gpu) else {}),
        "breakdown_us": parts,
        "bottleneck": f"The bottleneck is {limit} ({parts[limit]:.3g} of {time:.3g} us): {remedy}.",
    }


def _residence(work: Work, estimate: Estimate, device: Gpu, resources: Resources) -> dict[str, Any]:
    limits = block_limits(device, work.threads, work.registers, work.shared_bytes)
    limit = min(limits, key=lambda name: limits[name])
    return {
        "blocks_per_sm": int(estimate.resident),
        "occupancy": float(estimate.resident * work.threads / device.limits.threads),
        "occupancy_limit": limit if estimate.resident == limits[limit] else "too few blocks",
        "registers": int(work.registers),
        "registers_from": COMPILED if resources.registers else "an estimate",
        "spills": resources.spills,
        "shared_bytes": int(work.shared_bytes),
    }


def _profile(problem: Problem, device: Device, config: Config) -> list[dict[str, Any]]:
    """Emulates some blocks of each launch, and scales their counters to the whole grid."""
    if not isinstance(device, Gpu):
        raise InputError("--profile counts in the GPU emulator, so it needs a card as --device")
    plan = config.plan(problem, device)
    counted = count_blocks(plan, Indexing(problem, np.random.default_rng(0)), _PROFILED_BLOCKS)
    rows = []
    for launch in plan.launches:
        counters, blocks = counted[launch.kernel]
        counts = {
            "ptx_instructions": counters.instructions.total(),
            "tensor_macs": counters.tensor_macs,
            "sectors_loaded": counters.loads.sectors,
            "sectors_stored": counters.stores.sectors,
            "shared_wavefronts": counters.wavefronts,
            "bank_conflicts": counters.bank_conflicts.total(),
        }
        total = math.prod(launch.grid)
        scaled = {name: round(count * total / blocks) for name, count in counts.items()}
        head = {"kernel": launch.kernel, "blocks": total, "blocks_emulated": blocks}
        rows.append({**head, **scaled, "sector_efficiency": counters.sector_efficiency})
    return rows


class Equivalent(NamedTuple):
    """Describes a forward convolution whose padding, unlike a Conv's, may be negative on any side."""

    n: int
    c: int
    k: int
    axes: tuple[Axis, ...]
    groups: int


def backward_data(conv: Conv) -> Equivalent:
    """dgrad convolves dy, with stride - 1 zeros between its elements, by the flipped and transposed filter."""

    def axis(forward: Axis) -> Axis:
        size = (forward.out - 1) * forward.stride + 1
        before, after = forward.span - 1 - forward.before, forward.size - size + forward.before
        return Axis(size, forward.taps, before, after, 1, forward.dilation)

    return Equivalent(conv.n, conv.k, conv.c, tuple(map(axis, conv.axes)), conv.groups)


def backward_filter(conv: Conv) -> Equivalent:
    """wgrad convolves x, with batch and channels swapped, by dy. Stride and dilation change places."""

    def axis(forward: Axis) -> Axis:
        after = forward.reach(forward.out) - forward.size - forward.before
        return Axis(forward.size, forward.out, forward.before, after, forward.dilation, forward.stride)

    return Equivalent(conv.group_c, conv.n * conv.groups, conv.k, tuple(map(axis, conv.axes)), conv.groups)


def equivalents(conv: Conv) -> list[dict[str, Any]]:
    forms = (
        ("forward", str(conv), "x with w"),
        ("backward data", canonical_text(*backward_data(conv)), "dy, zero-inserted by the stride, with w flipped"),
        ("backward filter", canonical_text(*backward_filter(conv)), "batch and channels swapped, stride as dilation"),
    )
    rows = []
    for op, (name, text, note) in zip(CONV_OPS, forms, strict=True):
        gemm = Gemm(Problem(conv, op))
        depths = sorted(gemm.phases_by_k, reverse=True)
        sizes = {"m": gemm.m, "n": gemm.n, "k": depths, "groups": conv.groups, "phases": gemm.phases}
        rows.append({"op": op, "pass": name, "convolution": text, "note": note, "gemm": sizes})
    return rows
