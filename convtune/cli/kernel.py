"""convtune kernel"""

import sys
from pathlib import Path
from typing import Any

from convtune.cli.choosing import chosen_tiling, one_problem, one_target
from convtune.console.display import notice
from convtune.errors import InputError
from convtune.files import write_atomically
from convtune.tuning import emitting


def run(
    device: str | None,
    config: str | None,
    emit: str | None,
    output: Path | None,
    name: str | None = None,
    tables: tuple[Path, ...] = (),
    storage: str | None = None,
    **selectors: Any,
) -> None:
    target = one_target(device, tables, emit)
    problem = one_problem(target, tables, storage, **selectors)
    chosen = chosen_tiling(problem, target, config, tables, storage)
    content = emitting.emit(problem, target.device, chosen.config, emit, name)
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    notice(f"{emitting.title_of(problem, target.device, chosen.config)}, {chosen.in_words()}")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
