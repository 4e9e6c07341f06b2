"""Reading the files that people edit, and writing files that are never seen half done."""

import fcntl
import io
import json
import os
import re
import uuid
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from convtune.errors import InputError
from convtune.util.strict_yaml import parse_yaml

MAX_FILE_BYTES = 32 << 20
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def shipped(folder: str) -> Path:
    """Returns a data folder, which is inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "shipped" / folder if (package / "shipped").is_dir() else package.parent / folder


def write_atomically(path: Path, content: str | bytes) -> None:
    # Python holds the bytes of an argument that the locale cannot decode as surrogates.
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def is_draft(path: Path) -> bool:
    """True for the temporary file of a `write_atomically` that is under way, or was killed."""
    return bool(re.fullmatch(r"\.[0-9a-f]{32}\.tmp", path.name))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zips the files with no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Waits for every other process or thread that holds this file, by whatever name.

    The lock is on its real folder: the file itself is replaced by each write, and a lock file would be left behind.
    """
    folder = Path(os.path.realpath(path)).parent
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        fcntl.flock(descriptor, fcntl.LOCK_UN)  # closing is not enough if a forked child has a copy
        os.close(descriptor)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit >> 20} MiB; split it")
    if (text := decoded(data)) is None:
        raise InputError(f"{path} is not UTF-8, UTF-16 or Windows-1252 text; save it as UTF-8")
    return text


def decoded(data: bytes) -> str | None:
    """Returns the text with every line ending as \\n, or None if the bytes are not text."""
    # Detection goes by the byte-order mark and by where zeros lie. Statistical guessing misreads short UTF-8 files.
    for encoding in (json.detect_encoding(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
            return text if encoding.startswith("utf-8") or not _CONTROL.search(text) else None
    return None


def is_yaml(name: str | Path) -> bool:
    return str(name).lower().endswith((".yaml", ".yml"))


def read_yaml(path: Path, limit: int = MAX_FILE_BYTES) -> Any:
    return parse_yaml(read_text(path, limit), str(path))
