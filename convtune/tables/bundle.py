"""A bundle is a folder with a table and an archive of binaries for each device, and a manifest that seals them.

Replacing the manifest is the one step that changes a bundle. A build first writes each file under a staged name, which
holds its checksum, and gives it its own name only after that step. Readers try both names, and take no lock.
"""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from convtune.errors import InputError, excerpt, printable
from convtune.kernels.source import FOLDER
from convtune.util.files import exclusive, is_draft, is_yaml, write_atomically
from convtune.version import VERSION

MANIFEST = "convtune-bundle.json"
BINARIES = ".binaries.zip"  # This follows a device's name.

_STAGED = re.compile(r".+\.[0-9a-f]{16}\.staged")
_FileName = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9][a-z0-9_.-]{0,99}\Z")]
_Sha256 = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]


class _Manifest(msgspec.Struct, forbid_unknown_fields=True):
    version: str
    files: dict[_FileName, _Sha256]
    version_checksum: str | None = None


class Bundle(NamedTuple):
    """Holds the contents of one build."""

    folder: Path
    version: str
    is_of_this_release: bool  # Its kernels may differ all the same, since a checkout changes them.
    files: dict[str, bytes]
    added_tables: list[str]  # Someone has put these in the folder since it was built.

    @property
    def has_these_kernels(self) -> bool:
        return self.version == _this_version()

    def check_version(self) -> None:
        if not self.has_these_kernels:
            raise InputError(
                f"the bundle {self.folder} is for another version of convtune, {printable(self.version[:60])}, and "
                f"this is {_this_version()}; build it again with `convtune build`, which can read its tables"
            )


def _this_version() -> str:
    """The version includes a hash of the kernels, since a checkout changes them without changing the number."""
    return f"{VERSION}+{_hash_of_kernels()}"


@cache
def _hash_of_kernels() -> str:
    paths = {*FOLDER.rglob("*"), *FOLDER.parent.rglob("*.c")}
    sources = sorted(path for path in paths if path.suffix in (".py", ".c", ".h", ".cu", ".cuh"))
    return _checksum(b"".join(path.read_bytes() for path in sources))[:8]


def is_bundle(folder: Path) -> bool:
    return (folder / MANIFEST).exists() or any(folder.glob(f"*{BINARIES}"))


def read_bundle(folder: Path) -> Bundle:
    """Reads and verifies the files of one build. If another replaces the manifest meanwhile, it starts again."""
    path = folder / MANIFEST
    if not path.exists():
        raise _damaged(folder, f"{MANIFEST} is missing")
    while True:
        with path.open("rb") as file:  # While it is open, no later manifest can be given its inode.
            manifest = _decoded(folder, file.read())
            files = {name: _content(folder, name, checksum) for name, checksum in manifest.files.items()}
            added_tables = _added_tables(folder, manifest)
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                break
    checked = {}
    for name, content in files.items():
        if content is None:
            raise _damaged(folder, f"{excerpt(name)} is missing")
        if _checksum(content) != manifest.files[name]:
            raise _damaged(folder, f"{name} has changed since it was built")
        checked[name] = content
    is_intact = manifest.version_checksum in (None, _checksum(manifest.version.encode()))
    if manifest.version == _this_version() and not is_intact:
        raise _damaged(folder, f"{MANIFEST} has changed since it was built")
    is_of_this_release = is_intact and manifest.version.startswith(f"{VERSION}+")
    return Bundle(folder, manifest.version, is_of_this_release, checked, added_tables)


def _decoded(folder: Path, text: bytes) -> _Manifest:
    try:
        return msgspec.json.decode(text, type=_Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read ({error})") from None


def _content(folder: Path, name: str, checksum: str) -> bytes | None:
    """The staged name comes first, so that a file which is being renamed is found under one of the two."""
    for path in (folder / _staged_name(name, checksum), folder / name):
        with suppress(FileNotFoundError):
            return path.read_bytes()
    return None


def _added_tables(folder: Path, manifest: _Manifest) -> list[str]:
    """An unlisted table beside an archive is left from an earlier build, and is deleted before that archive is."""
    unlisted = [path for path in folder.iterdir() if is_yaml(path) and path.name not in manifest.files]
    added = [path for path in unlisted if not path.with_suffix(BINARIES).exists() and path.exists()]
    return [path.name for path in added if not path.name.startswith(".")]


def _damaged(folder: Path, how: str) -> InputError:
    return InputError(f"the bundle {folder} is damaged: {how}; copy it again, or make it anew with `convtune build`")


def check_replaceable(folder: Path) -> None:
    if not folder.exists():
        return
    # The folder is listed first, since another build may make it a bundle at any moment.
    is_empty = folder.is_dir() and all(map(_is_unfinished, folder.iterdir()))
    if not is_empty and not is_bundle(folder):
        raise InputError(f"{folder} is neither empty nor a bundle; give -o a folder of its own")


def check_not_bundle(folder: Path) -> None:
    if is_bundle(folder):
        raise InputError(f"{folder} is a bundle, which is sealed; change the tables that it came from, and build again")


def write_bundle(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces any bundle that is there. Wherever it fails or is killed, the folder holds the old one or the new."""
    checksums = {name: _checksum(content) for name, content in files.items()}
    manifest = _Manifest(_this_version(), checksums, _checksum(_this_version().encode()))
    with exclusive(folder / MANIFEST):
        _tidy(folder)  # What a killed build left may be taking the room that this one needs.
        try:
            for name, content in files.items():
                write_atomically(folder / _staged_name(name, checksums[name]), content)
            write_atomically(folder / MANIFEST, json.dumps(msgspec.to_builtins(manifest), indent=1) + "\n")
        finally:
            _tidy(folder)


def _tidy(folder: Path) -> None:
    """Gives the manifest's files their own names, and deletes those of other builds. It changes no reader's view."""
    try:
        listed = _decoded(folder, (folder / MANIFEST).read_bytes()).files
    except (FileNotFoundError, InputError):
        listed = {}
    # Archives come first, so that no table of a build is ever without one, and taken for an added table.
    for name in sorted(listed, key=is_yaml):
        with suppress(FileNotFoundError):
            (folder / _staged_name(name, listed[name])).replace(folder / name)
    for path in list(folder.iterdir()):
        if _is_unfinished(path):
            path.unlink()
        elif listed and path.name.endswith(BINARIES) and path.name not in listed:
            path.with_name(path.name.removesuffix(BINARIES) + ".yaml").unlink(missing_ok=True)
            path.unlink()


def _staged_name(name: str, checksum: str) -> str:
    return f"{name}.{checksum[:16]}.staged"


def _is_unfinished(path: Path) -> bool:
    return is_draft(path) or bool(_STAGED.fullmatch(path.name))


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
