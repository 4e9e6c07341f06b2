"""Compiles a plan with whichever compiler it is written for, and says what came of it."""

from typing import NamedTuple

from convtune.backends import cc, nvrtc
from convtune.backends.machine_code import cubin_hash, library_hash
from convtune.devices import Device, Gpu
from convtune.errors import KernelError
from convtune.plan import Plan


class Resources(NamedTuple):
    registers: dict[str, int]  # by kernel; a C compiler does not tell
    spills: int
    code_hash: str  # of the machine code and the launches


def compile_plan(plan: Plan) -> Resources:
    """The binary goes to the cache, where any process's backend will find it."""
    if plan.target.startswith("sm_"):
        cubin = cubin_of(plan)
        return Resources(cubin.registers, cubin.spills, cubin_hash(plan, cubin))
    return Resources({}, 0, library_hash(plan, cc.compile_c(plan.source)))


def ensure_compiled(plan: Plan) -> None:
    """As `compile_plan`, without the time that reading the machine code takes."""
    if plan.target.startswith("sm_"):
        cubin_of(plan)
    else:
        cc.compile_c(plan.source)


def cubin_of(plan: Plan) -> nvrtc.Cubin:
    """Compiles a CUDA plan, and refuses a kernel whose setmaxnreg would wait for ever for registers."""
    cubin = nvrtc.compile_cuda(plan.source, plan.target)
    for launch in plan.launches:
        if not launch.claimed_registers:
            continue
        held = cubin.registers[launch.kernel] * launch.threads
        if held < launch.claimed_registers:
            raise KernelError(
                f"{nvrtc.version()} gave a block of {launch.kernel} {held} registers, but its warpgroups claim "
                f"{launch.claimed_registers}, so it would hang; use another kernel family or another NVRTC"
            )
    return cubin


def compiler_version(device: Device) -> str:
    return nvrtc.version() if isinstance(device, Gpu) else cc.version()
