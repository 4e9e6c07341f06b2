"""Reads a shape from its text."""

import re
from functools import lru_cache

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.options import NAMED_PADDINGS, ConvOptions
from convtune.problem.shapes import Conv, Mean, Shape, joined


def parse_shape(text: str) -> Shape:
    """Reads `NxCxHxW:KxCxRxS[:pad=..][:stride=..][:dilation=..][:groups=..]` or `DIMS:mean=AXES`.

    `NxCxW:KxCxS` is 1-D, and `NxCxDxHxW:KxCxTxRxS` 3-D.
    """
    try:
        first, *rest = text.strip().lower().split(":")
        if len(rest) == 1 and rest[0].startswith("mean="):
            return Mean(_numbers("the input", first, "x"), _numbers("mean", rest[0].removeprefix("mean=")))
        if not rest:
            raise InputError("expected NxCxHxW:KxCxRxS, such as 32x64x56x56:64x64x3x3:pad=1")
        return _parse_conv(first, rest[0], _options(rest[1:]))
    except InputError as error:
        raise InputError(f"shape {excerpt(text)}: {error}") from None


def _parse_conv(input_text: str, filter_text: str, options: dict[str, str]) -> Conv:
    input_dims = _numbers("the input (NxCxHxW)", input_text, "x", (3, 4, 5))
    filter_dims = _numbers("the filter (KxCxRxS)", filter_text, "x", (3, 4, 5))
    if len(input_dims) != len(filter_dims):
        count, others = len(filter_dims), len(input_dims)
        raise InputError(f"with a {count - 2}-D filter, the input takes {count} numbers, not {others}")
    rank, pad = len(input_dims) - 2, options.get("pad", "0")
    (groups,) = _numbers("groups", options.get("groups", "1"), counts=(1,))
    stride = _numbers("stride", options.get("stride", "1"), counts=(1, rank))
    dilation = _numbers("dilation", options.get("dilation", "1"), counts=(1, rank))
    padding = pad if pad in NAMED_PADDINGS else _numbers("pad", pad, counts=(1, rank, 2 * rank))
    return ConvOptions(stride, padding, dilation, groups).conv(input_dims, filter_dims)


def _options(fields: list[str]) -> dict[str, str]:
    known = ("pad", "stride", "dilation", "groups")
    options: dict[str, str] = {}
    for field in fields:
        name, _, value = field.partition("=")
        if name not in known:
            raise unknown("option", name, known)
        if name in options:
            raise InputError(f"{name} is given twice")
        options[name] = value
    return options


@lru_cache(maxsize=1024)  # shapes in bulk share most of their parts
def _numbers(what: str, text: str, separator: str = ",", counts: tuple[int, ...] = ()) -> tuple[int, ...]:
    parts = text.split(separator)
    if not all(re.fullmatch(r"-?[0-9]{1,18}", part) for part in parts):
        raise InputError(f"{what} must be whole numbers joined by {separator!r}, not {excerpt(text)}")
    if counts and len(parts) not in counts:
        raise InputError(f"{what} takes {joined(sorted(set(counts)), ' or ')} numbers, not {len(parts)}")
    return tuple(map(int, parts))
