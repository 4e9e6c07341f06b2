"""convtune kernel"""

import sys
from pathlib import Path
from typing import Any

from convtune.backends.discovery import resolve
from convtune.cli.choosing import one_problem
from convtune.console.display import notice
from convtune.errors import InputError
from convtune.files import write_atomically
from convtune.kernels.config import parse_settings
from convtune.tuning import emitting
from convtune.tuning.explain import choose


def run(device: str | None, config: str | None, emit: str | None, output: Path | None, **selectors: Any) -> None:
    target = resolve(device)[0]
    problem = one_problem(target, **selectors)
    chosen, origin = choose(problem, target.device, parse_settings(config or ""))
    content = emitting.emit(problem, target.device, chosen, emit)
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    notice(f"{emitting.title_of(problem, target.device, chosen)} ({origin})")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
