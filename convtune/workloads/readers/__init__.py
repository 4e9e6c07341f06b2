"""One small reader for each format, chosen here: by the file's suffix, or else by its content."""

import importlib.util
import re
import sys
from pathlib import Path

from convtune.errors import InputError, Unavailable
from convtune.tables.table import read_tables
from convtune.util.files import MAX_FILE_BYTES, decoded, read_text
from convtune.workloads.layer import DataSizes, Listing, Sizing
from convtune.workloads.readers import document, lines, miopen, pt2_model, python_table, sheet

_STANDARD_INPUT = "standard input"
_FIRST_LINE = re.compile(r"^[ \t]*+([^#\s].*)", re.MULTILINE)
_BY_SUFFIX = {**dict.fromkeys((".csv", ".tsv"), sheet.read), **dict.fromkeys((".yaml", ".yml", ".json"), document.read)}
_CONVERSIONS = {
    **dict.fromkeys((".xls", ".xlsx", ".ods"), "save the sheet as CSV"),
    **dict.fromkeys(
        (".pt", ".pth", ".safetensors"), "export the model to ONNX, or with torch.export.save to a .pt2 file"
    ),
}


def read_file(path: Path, sizing: Sizing, data_sizes: DataSizes = ()) -> Listing:
    suffix = path.suffix.lower()
    if path.is_dir():
        problems = [problem for table in read_tables([path]) for problem in table.entries]
        return document.listing_of(problems, str(path))
    if suffix == ".onnx":
        return _read_onnx(path, sizing, data_sizes)
    if suffix == ".pt2":
        return pt2_model.read(path, sizing)
    if suffix in _CONVERSIONS:
        raise InputError(f"cannot read {path}; {_CONVERSIONS[suffix]}")
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix](read_text(path), str(path), sizing)
    return _read_by_content(read_text(path), str(path), sizing, path)


def read_standard_input(sizing: Sizing) -> Listing:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{_STANDARD_INPUT} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB; split it")
    if (text := decoded(data)) is None:
        raise InputError(f"{_STANDARD_INPUT} is not UTF-8 or other text; give an ONNX model by its path")
    return _read_by_content(text, _STANDARD_INPUT, sizing)


def read_argument(text: str) -> Listing:
    if not _FIRST_LINE.search(text):
        raise InputError("expected a shape, a network or a file, but the argument is empty")
    return lines.read(text, origin="")


def recognises(word: str) -> bool:
    """Whether an argument is in one of the notations, and so is no mistyped network or file name."""
    return lines.recognises(word.strip())


def _read_by_content(text: str, origin: str, sizing: Sizing, path: Path | None = None) -> Listing:
    if python_table.recognises(text):
        return python_table.read(text, origin)
    first = _FIRST_LINE.search(text)
    if first and not lines.recognises(first[1]) and not miopen.has_command(text):
        if not first[1].startswith(("[", "{", "- ")) and sheet.recognises(text):
            return sheet.read(text, origin, sizing)
        if document.recognises(first[1]):
            return document.read(text, origin, sizing)
    return lines.read(text, origin, path)


def _read_onnx(path: Path, sizing: Sizing, data_sizes: DataSizes) -> Listing:
    if importlib.util.find_spec("onnx") is None:
        raise Unavailable(f"reading {path} needs the onnx package: pip install 'convtune[onnx]'")
    from convtune.workloads.readers import onnx_model

    return onnx_model.read(path, sizing, data_sizes)
