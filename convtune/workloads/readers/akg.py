"""MindSpore AKG's key: `((1, 64, 56, 56), (64, 64, 3, 3), (1, 1, 1, 1), (1, 1), (1, 1))`.

A key stands on a line of its own, or in a table that was exported as Python.
"""

import re

from convtune.errors import InputError
from convtune.problem import DTYPES, OPS, Shape, Variant
from convtune.problem.conv.shape import KEY_PARTS, Conv
from convtune.problem.registry import OPERATOR_OF
from convtune.workloads.layer import Layer, Listing
from convtune.workloads.readers import notation
from convtune.workloads.readers.collector import Collector
from convtune.workloads.readers.values import whole_number

_START = re.compile(r"""["']?\(\s*+\(""")
_KEY = re.compile(r"""(["']?)\(((?:\s*+\([^()]*+\)\s*+,?)++)\s*+\)\1""")
_TUPLE = re.compile(r"\(([^()]*+)\)")
_MODULE = re.compile(r"^PARAMETERS = \{", re.MULTILINE)
_SECTION = re.compile(rf"({'|'.join(OPS)})_({'|'.join(DTYPES)})(_nchw)?(?:_(\w+?))??(_float32)?(_prepared)? = \{{")
_ENTRY = re.compile(r"""\s++["']\((.*)\)["']: \[""")
_NUMBERS = re.compile(r"\(([-0-9, ]{1,200})\)")


def recognises(line: str) -> bool:
    return bool(_START.match(line))


def read_line(line: str) -> Layer:
    key = _KEY.match(line)
    if not key or len(tuples := _TUPLE.findall(key[2])) != len(KEY_PARTS):
        raise InputError(
            "an AKG key is five tuples of numbers: "
            "((N, C, H, W), (K, C, R, S), (top, bottom, left, right), (stride h, w), (dilation h, w))"
        )
    return notation.with_fields(Conv.from_key(list(map(_numbers, KEY_PARTS, tuples))), line[key.end() :])


def _numbers(part: str, text: str) -> tuple[int, ...]:
    words = text.strip().removesuffix(",").split(",")
    return tuple(whole_number(f"each number of the {part}", word.strip()) for word in words)


def is_exported_table(text: str) -> bool:
    return bool(_MODULE.search(text))


def read_exported_table(text: str, origin: str) -> Listing:
    """Reads the module that `convtune export --format python` wrote, as text and without running it."""
    found, section = Collector(), None
    for number, line in enumerate(text.split("\n"), 1):
        if line[:1].isalpha():
            section = _SECTION.match(line.lower())
        elif section and (entry := _ENTRY.match(line)):
            op, dtype, nchw, epilogue, out_dtype, prepared = (part and part.lstrip("_") for part in section.groups())
            with found.at(f"{origin}, line {number}"):
                epilogue = epilogue and epilogue.replace("residual_", "residual+")
                variant = Variant(nchw, epilogue, out_dtype, bool(prepared) or None)
                found.add(Layer(_shape(entry[1], op), op=op, dtype=dtype, variant=variant))
    return found.listing


def _shape(key: str, op: str) -> Shape:
    parts = [tuple(map(int, re.findall(r"-?[0-9]+", part))) for part in _NUMBERS.findall(key)]
    return OPERATOR_OF[op].from_key(parts)
