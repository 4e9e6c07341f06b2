"""MindSpore AKG's key: `((1, 64, 56, 56), (64, 64, 3, 3), (1, 1, 1, 1), (1, 1), (1, 1))`."""

import re

from convtune.errors import InputError
from convtune.problem import Conv, make_conv
from convtune.workloads.layer import Layer
from convtune.workloads.readers import notation
from convtune.workloads.readers.values import whole_number

_START = re.compile(r"""["']?\(\s*+\(""")
_KEY = re.compile(r"""(["']?)\(((?:\s*+\([^()]*+\)\s*+,?)++)\s*+\)\1""")
_TUPLE = re.compile(r"\(([^()]*+)\)")
_PARTS = ("input", "filter", "pads", "stride", "dilation")


def recognises(line: str) -> bool:
    return bool(_START.match(line))


def read_line(line: str) -> Layer:
    key = _KEY.match(line)
    if not key or len(tuples := _TUPLE.findall(key[2])) != len(_PARTS):
        raise InputError(
            "an AKG key is five tuples of numbers: "
            "((N, C, H, W), (K, C, R, S), (top, bottom, left, right), (stride h, w), (dilation h, w))"
        )
    return notation.with_fields(conv_of(*map(_numbers, _PARTS, tuples)), line[key.end() :])


def conv_of(*parts: tuple[int, ...]) -> Conv:
    """The input gives the rank. The filter's channels are per group, and so give the groups."""
    input_dims, filter_dims, pads, stride, dilation = parts
    if (rank := len(input_dims) - 2) not in (1, 2, 3):
        raise InputError(f"expected 3, 4 or 5 numbers for the input, not {len(input_dims)}")
    for name, numbers, count in zip(_PARTS, parts, (rank + 2, rank + 2, 2 * rank, rank, rank), strict=True):
        if len(numbers) != count:
            raise InputError(f"expected {count} numbers for the {name}, not {len(numbers)}")
    groups, rest = divmod(input_dims[1], max(filter_dims[1], 1))
    return make_conv(input_dims, filter_dims, stride, pads, dilation, 1 if rest else groups)


def _numbers(part: str, text: str) -> tuple[int, ...]:
    words = text.strip().removesuffix(",").split(",")
    return tuple(whole_number(f"each number of the {part}", word.strip()) for word in words)
