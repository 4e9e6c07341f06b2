"""The kinds of value in an entry, each with its limits and the words for them."""

import sys
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from convtune.problem import CHOICES, Variant
from convtune.problem.epilogue import FUNCTIONS
from convtune.util.schema import Field, expecting, fields_of, published


class _CheckedMoment:
    """Only checks: an entry keeps a time as the text that it was written in."""

    def __init__(self, text: str) -> None:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo is None or not 1970 <= moment.year < 9999:
            raise ValueError(text)


Duration = Annotated[float, expecting("a positive number", gt=0, le=sys.float_info.max)]
Ratio = Duration
Spread = Annotated[float, expecting("a number, 0 or more", ge=0, le=sys.float_info.max)]
Share = Annotated[float, expecting("a share between 0 and 1", gt=0, le=1)]
Bytes = Annotated[int, expecting("a whole number of bytes", ge=0)]
Moment = Annotated[
    _CheckedMoment,
    expecting("a time with its zone, in quotes, such as '2026-01-31T12:00:00+00:00'"),
    published(type="string", format="date-time"),
]
Moments = Annotated[
    dict[str, Moment],
    expecting("a mapping from configs' hashes to times such as measured_at"),
    Meta(description="For each config's hash, when it was last timed again and found slower."),
]
ConfigFields = Annotated[
    dict[Any, Any],
    expecting("a mapping such as {kernel: mma, block_m: 128, ...}"),
    published(required=["kernel"], properties={"kernel": {"type": "string"}}, additionalProperties={"type": "integer"}),
]


def problem_fields() -> dict[str, Field]:
    """`Problem` checks their values, since it can suggest the nearest."""
    shape = Annotated[str, published(pattern="^[0-9]+(x[0-9]+)*:")]
    fields = {"op": Field(str), "dtype": Field(str), "shape": Field(shape), **fields_of(Variant)}
    epilogue = Annotated[str, published(enum=[*FUNCTIONS, "residual", *(f"residual+{each}" for each in FUNCTIONS)])]
    fields["epilogue"] = Field(epilogue, required=False)
    for name, choices in CHOICES.items():
        if fields[name].kind is str:
            fields[name] = fields[name]._replace(kind=Annotated[str, published(enum=list(choices))])
    return fields
