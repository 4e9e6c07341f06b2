"""Keeps a file of JSON lines that gains a record as each result arrives, so that a kill loses none."""

import json
import os
import threading
from pathlib import Path
from typing import Any

from convtune.errors import InputError

LoggedFields = dict[str, Any]
_START = b'{"kind": '


class Journal:
    """Each record has a `kind`, so several kinds of work can take turns with one file."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()

    def read(self, kind: str | None = None) -> list[LoggedFields]:
        records = []
        for number, line in enumerate(self.path.read_bytes().splitlines(), start=1):
            try:
                record = json.loads(line)
            except ValueError:
                if _START.startswith(line[: len(_START)]):  # The writer was killed in the middle of this line.
                    continue
                record = None
            if not isinstance(record, dict) or "kind" not in record:
                raise InputError(f"{self.path} is not a log of convtune's (see its line {number}); name another file")
            if kind in (None, record["kind"]):
                records.append(record)
        return records

    def add(self, kind: str, **fields: Any) -> None:
        line = json.dumps({"kind": kind, **fields}).encode() + b"\n"
        with self._lock, self.path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                if file.read() != b"\n":
                    line = b"\n" + line
            file.write(line)
