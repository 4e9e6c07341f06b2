"""Compiled kernels on disk. Each is a zip of its source and outputs, whose checksums reveal damage."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import platformdirs

from convtune.concurrency import in_turn
from convtune.errors import warn_once
from convtune.files import write_atomically

Files = dict[str, bytes]

_unwritten: dict[Path, Files] = {}  # what the folder would not take


def folder() -> Path:
    return Path(os.environ.get("CONVTUNE_CACHE") or platformdirs.user_cache_dir("convtune")) / "kernels"


def cached(key: tuple[str, ...], build: Callable[[], Files]) -> Files:
    """What `build` made for this key, which must hold all that the result depends on. Threads build it once."""
    path = folder() / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.zip"
    with in_turn(path):
        if (files := _read(path)) is None:
            _write(path, files := build())
    return files


def _read(path: Path) -> Files | None:
    try:
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        return _unwritten.get(path)


def _write(path: Path, files: Files) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    try:
        write_atomically(path, buffer.getvalue())
    except OSError as error:
        _unwritten[path] = files
        warn_once(
            f"cannot write to the kernel cache {folder()} ({error.strerror}), so kernels will be compiled again "
            "next time; set CONVTUNE_CACHE to another folder"
        )


def entries() -> list[Path]:
    return sorted(folder().glob("*.zip"))


def usage() -> tuple[int, int]:
    """How many kernels it has, and their bytes."""
    files = entries()
    return len(files), sum(path.stat().st_size for path in files)


def clear() -> None:
    for path in entries():
        path.unlink(missing_ok=True)
