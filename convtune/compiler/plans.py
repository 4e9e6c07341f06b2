"""Compiles a plan with whichever compiler it is written for, and describes the result."""

from dataclasses import dataclass
from typing import NamedTuple

from convtune.compiler import bundled, cc, nvrtc
from convtune.compiler.cache import Files
from convtune.compiler.machine_code import cubin_hash, library_hash
from convtune.devices import Device, Gpu
from convtune.errors import KernelError, Unavailable
from convtune.kernels.plan import Plan


@dataclass(frozen=True)
class Compiler:
    version: str = ""  # This is empty if a table does not name its compiler.
    flags: str = ""  # The user added these to the C compiler's command.

    @staticmethod
    def parse(text: str) -> "Compiler":
        return Compiler(*text.split(", with flags ", 1))

    def __str__(self) -> str:
        return f"{self.version}, with flags {self.flags}" if self.flags else self.version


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
    """Compiles as `compile_plan` does, but saves the time of reading the machine code."""
    if plan.target.startswith("sm_"):
        cubin_of(plan)
    else:
        cc.binary_of(plan.source)


def files_of_binary(plan: Plan) -> Files:
    """Returns what a bundle holds for the plan."""
    return cubin_of(plan).to_files() if plan.target.startswith("sm_") else {cc.LIBRARY: cc.binary_of(plan.source)}


def cubin_of(plan: Plan, *, from_bundle: bool = True) -> nvrtc.Cubin:
    """Returns a bundle's cubin or compiles one, and refuses a kernel whose setmaxnreg would wait for ever."""
    files = bundled.find(plan.target, plan.source) if from_bundle else None
    cubin = nvrtc.Cubin.from_files(files) if files else nvrtc.compile_cuda(plan.source, plan.target)
    for launch in plan.launches:
        if not launch.claimed_registers:
            continue
        held = cubin.registers[launch.kernel] * launch.threads
        if held < launch.claimed_registers:
            raise KernelError(
                f"NVRTC gave a block of {launch.kernel} {held} registers, but its warpgroups claim "
                f"{launch.claimed_registers}, so it would hang; use another kernel family or another NVRTC"
            )
    return cubin


def has_compiler(device: Device) -> bool:
    try:
        compiler_version(device)
    except Unavailable:
        return False
    return True


def compiler_version(device: Device) -> Compiler:
    return Compiler(nvrtc.version()) if isinstance(device, Gpu) else Compiler(cc.version(), cc.added_flags())
