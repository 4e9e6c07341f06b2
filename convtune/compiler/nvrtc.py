"""Compiles CUDA source to PTX and a cubin, for any architecture, with no GPU or driver."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from convtune.compiler.cache import Files, cached
from convtune.errors import KernelError, Unavailable

_RESOURCES = re.compile(
    r"Function properties for (\w+)\s.*?(\d+) bytes stack frame, (\d+) bytes spill stores.*?Used (\d+) reg", re.DOTALL
)


@dataclass(frozen=True)
class Cubin:
    """The outputs of one compile."""

    code: bytes
    ptx: str
    log: str

    @classmethod
    def from_files(cls, files: Files) -> "Cubin":
        return cls(files["kernel.cubin"], files["kernel.ptx"].decode(), files["log"].decode())

    def to_files(self) -> Files:
        return {"kernel.cubin": self.code, "kernel.ptx": self.ptx.encode(), "log": self.log.encode()}

    @property
    def compiler(self) -> str:
        """The NVRTC that made this cubin, read from the head of the PTX and named as `version` names it."""
        release = re.search(r"Cuda compilation tools, release ([\d.]+)", self.ptx)
        return f"nvrtc {release[1]}" if release else "an unknown compiler"

    @property
    def registers(self) -> dict[str, int]:
        return {name: int(count) for name, _, _, count in _RESOURCES.findall(self.log)}

    @property
    def spills(self) -> int:
        """The bytes that each thread writes to local memory."""
        return sum(max(int(stack), int(spilled)) for _, stack, spilled, _ in _RESOURCES.findall(self.log))


def version() -> str:
    return "nvrtc {}.{}".format(*_nvrtc().nvrtcVersion()[1:])


def options(arch: str) -> tuple[str, ...]:
    return f"-arch={arch}", "--std=c++17"


def compile_cuda(source: str, arch: str) -> Cubin:
    """Compiles for an architecture such as `sm_80`."""
    return Cubin.from_files(cached((*options(arch), source), lambda: _compile(source, arch), version))


def _compile(source: str, arch: str) -> Files:
    nvrtc = _nvrtc()
    flags = [*options(arch), "--ptxas-options=-v"]
    if nvrtc.nvrtcVersion()[1:] >= (12, 9):
        flags.append("--no-cache")  # a hit in the driver's cache comes with no register count
    _, program = nvrtc.nvrtcCreateProgram(source.encode(), b"kernel.cu", 0, [], [])

    def output(kind: str) -> bytes:
        buffer = bytearray(getattr(nvrtc, f"nvrtcGet{kind}Size")(program)[1])
        getattr(nvrtc, f"nvrtcGet{kind}")(program, buffer)
        return bytes(buffer)

    try:
        (status,) = nvrtc.nvrtcCompileProgram(program, len(flags), [flag.encode() for flag in flags])
        log = output("ProgramLog").rstrip(b"\0")
        if status != nvrtc.nvrtcResult.NVRTC_SUCCESS:
            raise KernelError(f"{version()} could not compile for {arch}: {log.decode().strip()}")
        log = re.sub(rb".*Compile time = .*\n?", b"", log)  # so that the same source gives the same bytes
        cubin = Cubin(output("CUBIN"), output("PTX").rstrip(b"\0").decode(), log.decode())
        return {"kernel.cu": source.encode(), **cubin.to_files()}
    finally:
        nvrtc.nvrtcDestroyProgram(program)


@cache
def _nvrtc() -> Any:
    try:
        from cuda.bindings import nvrtc

        nvrtc.nvrtcVersion()
    except (ImportError, RuntimeError) as error:
        raise Unavailable(
            f"this needs NVRTC, the CUDA compiler library, which did not load ({error}). It exists for "
            "Linux only: pip install cuda-bindings 'cuda-toolkit[nvrtc]==13.*'"
        ) from None
    return nvrtc
