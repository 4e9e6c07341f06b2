"""The binaries of the bundles that this process has been given. Each is found by its source, so none can be stale."""

import hashlib
import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from convtune.compiler.cache import Files
from convtune.util.files import zipped

_NEEDS = "instructions.json"


class Archive:
    """One device's binaries, by their keys."""

    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._members: defaultdict[str, list[str]] = defaultdict(list)
        for member in self._zip.namelist():
            if member != _NEEDS:
                self._members[member.partition("/")[0]].append(member)

    def __contains__(self, key: object) -> bool:
        return key in self._members

    def files(self, key: str) -> Files:
        return {member.partition("/")[2]: self._zip.read(member) for member in self._members[key]}


_offered: dict[Archive, None] = {}  # in the order in which they were offered


def key_of(target: str, source: str) -> str:
    return hashlib.sha256(f"{target} {source}".encode()).hexdigest()[:32]


def pack(binaries: Mapping[str, Files], instructions: Sequence[str]) -> bytes:
    """Returns an archive of the binaries, which are given by key, and of the instruction sets that they need."""
    members = {f"{key}/{name}": content for key in sorted(binaries) for name, content in binaries[key].items()}
    return zipped({_NEEDS: json.dumps(list(instructions)).encode(), **members})


def instructions_of(archive: bytes) -> list[str]:
    return json.loads(zipfile.ZipFile(io.BytesIO(archive)).read(_NEEDS))


def offer(content: bytes) -> Archive:
    _offered[archive := Archive(content)] = None
    return archive


def withdraw(archives: Collection[object]) -> None:
    for archive in list(_offered):
        if archive in archives:
            _offered.pop(archive, None)


def has_any() -> bool:
    return bool(_offered)


def has(target: str, source: str) -> bool:
    return has_any() and _archive_with(key_of(target, source)) is not None


def find(target: str, source: str) -> Files | None:
    key = key_of(target, source)
    return archive.files(key) if (archive := _archive_with(key)) else None


def _archive_with(key: str) -> Archive | None:
    return next((archive for archive in reversed(list(_offered)) if key in archive), None)
