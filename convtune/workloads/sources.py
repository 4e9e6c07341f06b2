"""What a SOURCE means: a network, one of its layers, a file, standard input, or a shape."""

import importlib.util
import os
import re
import sys
from pathlib import Path

from convtune.errors import InputError, Unavailable, excerpt, unknown
from convtune.tables.table import read_tables
from convtune.util.files import MAX_FILE_BYTES, decoded, read_text
from convtune.workloads.layer import DataSizes, Listing, Sizing
from convtune.workloads.networks import LISTS, NAMES, NETWORKS
from convtune.workloads.readers import akg, document, lines, miopen, pt2, sheet

_AS_GIVEN = Sizing()
_STANDARD_INPUT = "standard input"
_FIRST_LINE = re.compile(r"^[ \t]*+([^#\s].*)", re.MULTILINE)
_BY_SUFFIX = {**dict.fromkeys((".csv", ".tsv"), sheet.read), **dict.fromkeys((".yaml", ".yml", ".json"), document.read)}
_CONVERSIONS = {
    **dict.fromkeys((".xls", ".xlsx", ".ods"), "save the sheet as CSV"),
    **dict.fromkeys(
        (".pt", ".pth", ".safetensors"), "export the model to ONNX, or with torch.export.save to a .pt2 file"
    ),
}


def read_source(source: str, sizing: Sizing = _AS_GIVEN, data_sizes: DataSizes = ()) -> Listing:
    """A network's name wins over a file of that name, which can be given as ./name."""
    listing = _read(source, sizing, data_sizes)
    is_resizable = source.partition("/")[0].lower() in NETWORKS or source.lower().endswith(".onnx")
    if sizing.input_size and not is_resizable:
        listing.remarks.append(f"--input-size does not apply to {excerpt(source)}, whose shapes have their sizes")
    return listing


def _read(source: str, sizing: Sizing, data_sizes: DataSizes) -> Listing:
    network, _, layer = source.partition("/")
    if source.lower() in NAMES:
        return _network(source.lower(), sizing)
    if source == "-":
        return _read_standard_input(sizing)
    if os.path.exists(source):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return _read_file(Path(source), sizing, data_sizes)
    if network.lower() in NAMES:
        layers = {found.name: found for found in _network(network.lower(), sizing).layers}
        if layer not in layers:
            raise unknown(f"layer of {network}:", layer, layers)
        return Listing([layers[layer]])
    if lines.recognises(source.strip()):  # This comes first, since a layer's name may look like a file's.
        return lines.read(source, origin="")
    if re.search(r"\.([A-Za-z]{2,5}|pt2)$", source) or ("/" in source and " " not in source):
        raise InputError(f"there is no file {excerpt(source)}")
    if re.fullmatch(r"[A-Za-z][\w.-]*", source):
        raise unknown("network", source, NAMES)
    if not _FIRST_LINE.search(source):
        raise InputError("expected a shape, a network or a file, but the argument is empty")
    return lines.read(source, origin="")


def _network(name: str, sizing: Sizing) -> Listing:
    if name in LISTS:
        if sizing.input_size:
            raise InputError(f"{name} is a fixed list of shapes, which --input-size cannot rescale")
        return _read_file(Path(__file__).with_name("lists") / f"{name}.txt", sizing)
    try:
        return Listing(NETWORKS[name].layers(sizing.input_size))
    except InputError as error:
        raise InputError(f"{name} cannot take that input size: {error}") from None


def _read_file(path: Path, sizing: Sizing, data_sizes: DataSizes = ()) -> Listing:
    suffix = path.suffix.lower()
    if path.is_dir():
        problems = [problem for table in read_tables([path]) for problem in table.entries]
        return document.listing_of(problems, str(path))
    if suffix == ".onnx":
        return _read_onnx(path, sizing, data_sizes)
    if suffix == ".pt2":
        return pt2.read(path, sizing)
    if suffix in _CONVERSIONS:
        raise InputError(f"cannot read {path}; {_CONVERSIONS[suffix]}")
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix](read_text(path), str(path), sizing)
    return _read_by_content(read_text(path), str(path), sizing, path)


def _read_standard_input(sizing: Sizing) -> Listing:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{_STANDARD_INPUT} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB; split it")
    if (text := decoded(data)) is None:
        raise InputError(f"{_STANDARD_INPUT} is not UTF-8 or other text; give an ONNX model by its path")
    return _read_by_content(text, _STANDARD_INPUT, sizing)


def _read_by_content(text: str, origin: str, sizing: Sizing, path: Path | None = None) -> Listing:
    if akg.is_exported_table(text):
        return akg.read_exported_table(text, origin)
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
