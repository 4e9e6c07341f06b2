"""convtune kernel"""

import sys
from pathlib import Path
from typing import Any

from convtune.backends.discovery import resolve
from convtune.backends.nvrtc import compile_cuda
from convtune.backends.standalone import python_module
from convtune.cli.choosing import one_problem
from convtune.cli.display import notice
from convtune.errors import InputError
from convtune.files import write_atomically
from convtune.kernels.config import parse_settings
from convtune.tuning.explain import choose


def run(device: str | None, config: str | None, emit: str | None, output: Path | None, **selectors: Any) -> None:
    target = resolve(device)[0]
    problem = one_problem(target, **selectors)
    chosen, origin = choose(problem, target.device, parse_settings(config or ""))
    plan = chosen.plan(problem, target.device)
    description = f"{problem} on {target.device.name}, with {chosen}"
    language = "cuda" if plan.target.startswith("sm_") else "c"
    if (emit == "c") != (language == "c") and emit is not None:
        raise InputError(f"kernels for {target.device.name} are {language.upper()}, so there is no --emit {emit}")
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    if emit in ("ptx", "cubin"):
        cubin = compile_cuda(plan.source, plan.target)
        content = cubin.code if emit == "cubin" else cubin.ptx.encode()
    elif emit == "python":
        content = python_module(plan, problem, description).encode()
    else:
        launches = (
            f"// {each.kernel}: grid {each.grid}, {each.threads} threads, {each.shared_bytes} bytes shared, "
            f"arguments {', '.join(map(str, each.arguments))}"
            for each in plan.launches
        )
        content = "\n".join([f"// {description}", *launches, "", plan.source]).encode()
    notice(f"{description} ({origin})")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
