"""With CONVTUNE_RECORD set, notes each problem that had no table entry, as a file for `convtune search`."""

import os
from functools import cache
from pathlib import Path

from convtune.errors import warn
from convtune.problem import Problem
from convtune.util.files import exclusive


def is_recording() -> bool:
    return bool(os.environ.get("CONVTUNE_RECORD"))


def record_miss(problem: Problem) -> None:
    if path := os.environ.get("CONVTUNE_RECORD"):
        _append_once(Path(path).absolute(), str(problem))


@cache
def _append_once(path: Path, line: str) -> None:
    """Other processes may be recording too, and may have met the same problem."""
    try:
        with exclusive(path), path.open("a+", encoding="utf-8") as file:
            file.seek(0)
            text = file.read()
            if line not in text.lstrip("\ufeff").splitlines():
                file.write(f"{line}\n" if text[-1:] in ("", "\n") else f"\n{line}\n")
    except (OSError, UnicodeDecodeError) as error:
        warn(f"cannot record to {path}: {error}")
