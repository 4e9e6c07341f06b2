"""The problems in a module that `convtune export --format python` wrote. It is read as text, and never run."""

import re

from convtune.problem import DTYPES, OPS, Shape, Variant
from convtune.problem.registry import OPERATOR_OF
from convtune.workloads.layer import Layer, Listing
from convtune.workloads.readers.collector import Collector

_START = re.compile(r"^PARAMETERS = \{", re.MULTILINE)
_SECTION = re.compile(rf"({'|'.join(OPS)})_({'|'.join(DTYPES)})(_nchw)?(?:_(\w+?))??(_float32)?(_prepared)? = \{{")
_ENTRY = re.compile(r"""\s++["']\((.*)\)["']: \[""")
_TUPLE = re.compile(r"\(([-0-9, ]{1,200})\)")


def recognises(text: str) -> bool:
    return bool(_START.search(text))


def read(text: str, origin: str) -> Listing:
    found, section = Collector(), None
    for number, line in enumerate(text.split("\n"), 1):
        if line[:1].isalpha():
            section = _SECTION.match(line.lower())
        elif section and (entry := _ENTRY.match(line)):
            op, dtype, nchw, epilogue, out_dtype, prepared = (each and each.lstrip("_") for each in section.groups())
            with found.at(f"{origin}, line {number}"):
                epilogue = epilogue and epilogue.replace("residual_", "residual+")
                variant = Variant(nchw, epilogue, out_dtype, bool(prepared) or None)
                found.add(Layer(_shape(entry[1], op), op=op, dtype=dtype, variant=variant))
    return found.listing


def _shape(key: str, op: str) -> Shape:
    parts = [tuple(map(int, re.findall(r"-?[0-9]+", each))) for each in _TUPLE.findall(key)]
    return OPERATOR_OF[op].from_key(parts)
