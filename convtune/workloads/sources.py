"""What a SOURCE means: a network, one of its layers, a file, standard input, or a shape."""

import os
import re
from pathlib import Path

from convtune.errors import InputError, excerpt, unknown
from convtune.workloads import readers
from convtune.workloads.layer import DataSizes, Listing, Sizing
from convtune.workloads.networks import LISTS, NAMES, NETWORKS

_AS_GIVEN = Sizing()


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
        return readers.read_standard_input(sizing)
    if os.path.exists(source):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return readers.read_file(Path(source), sizing, data_sizes)
    if network.lower() in NAMES:
        layers = {each.name: each for each in _network(network.lower(), sizing).layers}
        if layer not in layers:
            raise unknown(f"layer of {network}:", layer, layers)
        return Listing([layers[layer]])
    if readers.recognises(source):  # first, since a layer's name may look like a file's
        return readers.read_argument(source)
    if re.search(r"\.([A-Za-z]{2,5}|pt2)$", source) or ("/" in source and " " not in source):
        raise InputError(f"there is no file {excerpt(source)}")
    if re.fullmatch(r"[A-Za-z][\w.-]*", source):
        raise unknown("network", source, NAMES)
    return readers.read_argument(source)


def _network(name: str, sizing: Sizing) -> Listing:
    if name in LISTS:
        if sizing.input_size:
            raise InputError(f"{name} is a fixed list of shapes, which --input-size cannot rescale")
        return readers.read_file(Path(__file__).with_name("lists") / f"{name}.txt", sizing)
    try:
        return Listing(NETWORKS[name].layers(sizing.input_size))
    except InputError as error:
        raise InputError(f"{name} cannot take that input size: {error}") from None
