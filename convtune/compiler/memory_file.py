"""A path for a binary that is in memory, since the loaders of libraries and of cubins take only paths."""

import itertools
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_numbers = itertools.count(1)


@contextmanager
def as_file(binary: bytes) -> Iterator[str]:
    """On Linux it touches no file system, which might be read-only or forbid code. Loaders remember a binary by its
    path, so no path comes twice."""
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create("convtune"), "wb") as file:
            file.write(binary)
            file.flush()
            # Descriptors are used again, so a serial number is spelt in steps that lead nowhere.
            steps = "".join("/." if bit == "1" else "/" for bit in f"{next(_numbers):b}")
            yield f"/proc/self/fd{steps}/{file.fileno()}"
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, str(next(_numbers)))
            path.write_bytes(binary)
            yield str(path)
