"""Writes one problem's kernels as source, PTX, a cubin or a Python module."""

import hashlib
import re

from convtune.commands.standalone.any_size import AnySize
from convtune.commands.standalone.batches import Batches
from convtune.commands.standalone.c import c_file
from convtune.commands.standalone.cuda import cuda_file
from convtune.commands.standalone.python import python_module
from convtune.compiler.nvrtc import compile_cuda
from convtune.devices import Device, Gpu
from convtune.errors import InputError, excerpt
from convtune.kernels.config import Config
from convtune.problem import Problem


def emit(
    problem: Problem, device: Device, config: Config, form: str | None, name: str | None = None, any_size: bool = False
) -> bytes:
    """Returns the file's content. The default `form` is source code. With `any_size`, it has the run-time form."""
    forms = ("cuda", "ptx", "cubin", "python") if isinstance(device, Gpu) else ("c",)
    if form not in (None, *forms):
        raise InputError(f"kernels for {device.name} are {forms[0].upper()}, so there is no --emit {form}")
    if any_size and not (problem.shape.sizes and config.family.takes_any_size):
        raise InputError(f"{config.kernel} compiles its sizes in, so it has no --any-size")
    title, sizes = title_of(problem, device, config), AnySize if any_size else Batches
    plan = (config.plan_at_any_size if any_size else config.plan)(problem, device)
    if not isinstance(device, Gpu):
        return c_file(sizes(problem, device, config), device, _checked_name(name, problem), title).encode()
    if form in (None, "cuda"):
        return cuda_file(sizes(problem, device, config), device, _checked_name(name, problem), title).encode()
    if name is not None:
        raise InputError(f"--name is for the functions of C and CUDA files, and --emit {form} has none")
    if form == "python":
        return python_module(AnySize(problem, device, config) if any_size else plan, problem, title).encode()
    cubin = compile_cuda(plan.source, plan.target)
    return cubin.ptx.encode() if form == "ptx" else cubin.code


def title_of(problem: Problem, device: Device, config: Config) -> str:
    return f"{problem} on {device.name}, with {config}"


def _checked_name(name: str | None, problem: Problem) -> str:
    """The default name holds a hash of the problem, so that the files of two problems link together."""
    if name is None:
        return f"{problem.op}_{hashlib.sha256(str(problem).encode()).hexdigest()[:6]}"
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,63}", name):
        raise InputError(f"--name is a C identifier of up to 64 letters, digits and underscores, not {excerpt(name)}")
    return name
