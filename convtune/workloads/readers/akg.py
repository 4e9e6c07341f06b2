"""MindSpore AKG's key: `((1, 64, 56, 56), (64, 64, 3, 3), (1, 1, 1, 1), (1, 1), (1, 1))`."""

import re

from convtune.errors import InputError
from convtune.problem.conv.shape import KEY_PARTS, Conv
from convtune.workloads.layer import Layer
from convtune.workloads.readers import notation
from convtune.workloads.readers.values import whole_number

_START = re.compile(r"""["']?\(\s*+\(""")
_KEY = re.compile(r"""(["']?)\(((?:\s*+\([^()]*+\)\s*+,?)++)\s*+\)\1""")
_TUPLE = re.compile(r"\(([^()]*+)\)")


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
