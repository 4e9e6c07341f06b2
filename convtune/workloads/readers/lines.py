"""Text with a shape on each line, in any mix of our notation and AKG's, benchdnn's and MIOpen's."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from convtune.errors import InputError, excerpt
from convtune.util.files import MAX_FILE_BYTES, read_text
from convtune.workloads.layer import Listing
from convtune.workloads.readers import akg, benchdnn, miopen, notation
from convtune.workloads.readers.collector import Collector

_MAX_INCLUDES = 5_000
_MAX_INCLUDE_DEPTH = 16


def recognises(line: str) -> bool:
    formats = (notation, akg, benchdnn)
    return any(reader.recognises(line) for reader in formats) or miopen.command_in(line) is not None


def read(text: str, origin: str, path: Path | None = None) -> Listing:
    """`origin` is empty for an argument. `path` is the text's file, beside which includes are found."""
    reader = _LineReader([path] if path else [])
    reader.read(text, origin)
    return reader.found.listing


class _LineReader:
    def __init__(self, open_files: list[Path]) -> None:
        self.found = Collector()
        self._benchdnn = benchdnn.Reader(self.found, self._include)
        self._open_files = open_files
        self._includes = 0
        self._included_size = 0

    def read(self, text: str, origin: str) -> None:
        lines = list(_logical_lines(text))
        if miopen.has_command(text):
            lines = self._without_log_noise(lines, origin)
        self.found.expect(sum(not line.startswith("-") for _, line in lines), origin)
        for number, line in lines:
            with self.found.at(_place(origin, number)):
                self._read_line(line)

    def _read_line(self, line: str) -> None:
        if notation.recognises(line):
            self.found.add(notation.read_line(line))
        elif command := miopen.command_in(line):
            self.found.add(*miopen.read_command(*command))
        elif line.startswith("--") or benchdnn.recognises(line):
            self._benchdnn.read_line(line)
        elif line.startswith("(") or akg.recognises(line):
            self.found.add(akg.read_line(line))
        else:
            self.found.add(notation.read_line(line))  # Its error message shows what a shape looks like.

    def _without_log_noise(self, lines: list[tuple[int, str]], origin: str) -> list[tuple[int, str]]:
        """A log holds thousands of other lines, so each kind of them is reported once."""
        kept = []
        noise: defaultdict[str, list[int]] = defaultdict(list)
        for number, line in lines:
            command = miopen.command_in(line)
            if command and not command[0].startswith("conv"):
                noise[f"MIOpenDriver {excerpt(command[0])} is not a plain convolution"].append(number)
            elif command or recognises(line):
                kept.append((number, line))
            elif not line.startswith(("MIOpen(", "MIOpen:")):
                noise["no shape or MIOpenDriver command"].append(number)
        for reason, numbers in noise.items():
            others = f" and {len(numbers) - 1:,} more" if len(numbers) > 1 and origin else ""
            with self.found.at(_place(origin, numbers[0]) + others):
                self.found.skip(reason)
        return kept

    def _include(self, name: str) -> None:
        path = self._locate(name)
        if any(path.samefile(file) for file in self._open_files):
            raise InputError(f"{path} includes itself")
        text = read_text(path)
        self._includes += 1
        self._included_size += len(text)
        self._check_include_limits()
        self._open_files.append(path)
        self.read(text, str(path))
        self._open_files.pop()

    def _locate(self, name: str) -> Path:
        for folder in (*(file.parent for file in reversed(self._open_files)), Path()):
            if os.path.isfile(folder / name):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
                return folder / name
        raise InputError(f"there is no file {excerpt(name)} for --batch to include")

    def _check_include_limits(self) -> None:
        if len(self._open_files) > _MAX_INCLUDE_DEPTH:
            raise InputError(f"includes are nested past the limit of {_MAX_INCLUDE_DEPTH} levels")
        if self._includes > _MAX_INCLUDES or self._included_size > MAX_FILE_BYTES:
            raise InputError(f"includes pass the limit of {_MAX_INCLUDES:,} files or {MAX_FILE_BYTES >> 20} MiB in all")


def _place(origin: str, number: int) -> str:
    return f"{origin}, line {number}" if origin else ""


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yields the lines without blanks and comments, and joins each continued line under its first number."""
    parts: list[str] = []
    first = 0
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip().lstrip("\ufeff")  # files that were concatenated keep their BOMs
        if not line.strip(",;") or line.startswith("#"):
            continue
        if not parts:
            first = number
        elif line.startswith("-"):
            parts.append(" ")
        if _is_continued(line):
            parts.append(_before_backslash(line))
        else:
            yield first, "".join(parts) + line
            parts = []
    if last := "".join(parts).strip():
        yield first, last


def _is_continued(line: str) -> bool:
    has_comment = line.count("#") > line.count("-#")  # MIOpenDriver has a flag -#.
    return line.endswith("\\") and not has_comment


def _before_backslash(line: str) -> str:
    """benchdnn's lists go on across `, \\`; anywhere else the space parts two words."""
    text = line.removesuffix("\\")
    return text.rstrip() if text.rstrip().endswith((",", "+")) else text
