"""convtune kernel"""

import sys
from pathlib import Path
from typing import Any

from convtune.cli.choosing import chosen_tiling, one_problem, one_target
from convtune.commands.emit import emit as source_in
from convtune.commands.emit import title_of
from convtune.commands.terminal import notice
from convtune.errors import InputError
from convtune.util.files import write_atomically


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
    content = source_in(problem, target.device, chosen.config, emit, name)
    if emit == "cubin" and output is None and sys.stdout.isatty():
        raise InputError("a cubin is binary; give -o FILE")
    notice(f"{title_of(problem, target.device, chosen.config)}, {chosen.in_words()}")
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content)
