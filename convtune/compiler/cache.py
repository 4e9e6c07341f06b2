"""Compiled kernels on disk. Each is a zip of its source and outputs, after a checksum that reveals damage."""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from convtune.errors import InputError, Unavailable, excerpt, warn_once
from convtune.util.concurrency import in_turn
from convtune.util.files import write_atomically, zipped

Files = dict[str, bytes]

_DEFAULT_MEGABYTES = "2000"
_CHECKSUM_BYTES = 32
# Listing the folder is slow, so a process trims it to this share of the limit, and then writes the rest unchecked.
_SHARE_AFTER_TRIMMING = 0.95

_unwritten: dict[Path, Files] = {}  # what the folder would not take
_room: dict[Path, float] = {}  # the bytes that this process may add to a folder before it looks again


def folder() -> Path:
    return Path(os.environ.get("CONVTUNE_CACHE") or platformdirs.user_cache_dir("convtune")) / "kernels"


def limit() -> int:
    """Returns the most bytes that the cache may hold."""
    text = os.environ.get("CONVTUNE_CACHE_MB") or _DEFAULT_MEGABYTES
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise InputError(f"CONVTUNE_CACHE_MB is a whole number of megabytes, not {excerpt(text)}")
    return int(text) * 10**6


def cached(key: tuple[str, ...], build: Callable[[], Files], compiler: Callable[[], str] = str) -> Files:
    """Returns what `build` makes, building it only once. The key must hold all that the result depends on.

    `compiler` gives the compiler's version. If it raises Unavailable, any other compiler's result will do.
    """
    try:
        path = folder() / f"{_digest(key)}-{_digest(compiler())[:8]}.zip"
    except Unavailable:
        if files := next(filter(None, map(_read, entries(f"{_digest(key)}-*"))), None):
            return files
        raise
    with in_turn(path):
        if (files := _read(path)) is None:
            _write(path, files := build())
    return files


def _digest(key: object) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def _checksum(path: Path, archive: bytes) -> bytes:
    """The checksum covers the file's name, a hash of the key, so that a misplaced file is not run as another kernel."""
    return hashlib.sha256(path.name.encode(errors="replace") + archive).digest()


def _read(path: Path) -> Files | None:
    try:
        content = path.read_bytes()
    except OSError:
        return _unwritten.get(path)
    checksum, archive = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    if _checksum(path, archive) != checksum:
        return _unwritten.get(path)
    with suppress(OSError):
        os.utime(path)  # those that have gone unused for longest are deleted first
    with zipfile.ZipFile(io.BytesIO(archive)) as members:
        return {name: members.read(name) for name in members.namelist()}


def _write(path: Path, files: Files) -> None:
    archive = zipped(files)
    try:
        write_atomically(path, _checksum(path, archive) + archive)
    except OSError as error:
        _unwritten[path] = files
        warn_once(
            f"cannot write to the kernel cache {folder()} ({error.strerror}), so kernels will be compiled again "
            "next time; set CONVTUNE_CACHE to another folder"
        )
        return
    _room[path.parent] = _room.get(path.parent, 0) - len(archive)
    if _room[path.parent] < 0:
        _trim(_SHARE_AFTER_TRIMMING * limit())
        _room[path.parent] = (1 - _SHARE_AFTER_TRIMMING) * limit()


def _trim(most_bytes: float) -> None:
    total = 0
    for path, status in sorted(_statuses().items(), key=lambda item: -item[1].st_mtime_ns):
        total += status.st_size
        if total > most_bytes:
            with suppress(OSError):
                path.unlink()


def _statuses() -> dict[Path, os.stat_result]:
    statuses = {}
    for path in entries():
        with suppress(OSError):  # another process may be trimming
            statuses[path] = path.stat()
    return statuses


def entries(pattern: str = "*") -> list[Path]:
    return sorted(folder().glob(f"{pattern}.zip"))


def usage() -> tuple[int, int]:
    """Returns the number of cached kernels, and their bytes."""
    statuses = _statuses()
    return len(statuses), sum(status.st_size for status in statuses.values())


def clear() -> None:
    for path in entries():
        path.unlink(missing_ok=True)
