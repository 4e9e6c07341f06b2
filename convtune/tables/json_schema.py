"""Defines the fields of a table's file, and their limits.

`python -m convtune.tables.json_schema > docs/table.schema.json` publishes them as a JSON Schema.
"""

import json
import sys
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from convtune.devices.catalog import NAME_PATTERN, SPEC_SCHEMAS
from convtune.problem import CHOICES, Variant
from convtune.problem.epilogue import FUNCTIONS
from convtune.util.schema import Field, Schema, expecting, fields_of, published


class _CheckedMoment:
    """Checks a date and time. An entry keeps the text as it was written."""

    def __init__(self, text: str) -> None:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo is None or not 1970 <= moment.year < 9999:
            raise ValueError(text)


Duration = Annotated[float, expecting("a positive number", gt=0, le=sys.float_info.max)]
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


def _problem_fields() -> dict[str, Field]:
    """`Problem` checks the values of these fields, since it can suggest the nearest."""
    shape = Annotated[str, published(pattern="^[0-9]+(x[0-9]+)*:")]
    fields = {"op": Field(str), "dtype": Field(str), "shape": Field(shape), **fields_of(Variant)}
    epilogue = Annotated[
        str, published(enum=[*FUNCTIONS, "residual", *(f"residual+{function}" for function in FUNCTIONS)])
    ]
    fields["epilogue"] = Field(epilogue, required=False)
    for name, choices in CHOICES.items():
        if fields[name].kind is str:
            fields[name] = fields[name]._replace(kind=Annotated[str, published(enum=list(choices))])
    return fields


def _about(kind: Any, description: str) -> Any:
    return Annotated[kind, Meta(description=description)]


HEADER_SCHEMA = Schema(
    "table",
    {
        "format": Field(Literal[1, 2, 3]),
        "device": Field(Annotated[str, published(pattern=f"^{NAME_PATTERN}$")]),
        "spec": Field(_about(Any, "The figures of a device that is not a built-in card."), required=False),
        "entries": Field(Annotated[list[Any], expecting("a list (an empty one is `entries: []`)")]),
    },
)


# Each key of an entry in a file has a place in an `Entry`, and a kind. They are written in this order.
STORED_FIELDS: dict[str, tuple[str, str, Any]] = {
    "time_us": ("measurement", "time_us", _about(Duration, "The time of one call, in microseconds.")),
    "timing": ("measurement", "timing", Literal["measured", "predicted"]),
    "validated": ("validation", "backend", Literal["emulator", "emulator-sample", "gpu", "cpu"]),
    "fingerprint": ("validation", "fingerprint", _about(str, "A hash of the code and launches that were validated.")),
    "spills": ("validation", "spills", _about(Bytes, "Bytes per thread.")),
    "compiler": ("validation", "compiler", _about(str, "The compiler's version, and any flags that the user added.")),
    "spread_us": ("measurement", "spread_us", _about(Spread, "The interquartile range of the readings.")),
    "fastest": ("measurement", "fastest", _about(Share, "The fastest reading over the median.")),
    "method": ("measurement", "method", _about(str, "How the time was measured.")),
    "card": ("measurement", "card", _about(str, "The GPU or CPU that the time was measured on.")),
    "timed_fingerprint": ("measurement", "fingerprint", _about(str, "A hash of the code and launches, as timed.")),
    "yardstick_us": ("measurement", "calibration_us", _about(Duration, "A CPU's time for a fixed calibration kernel.")),
    "timed_config": ("measurement", "config_hash", _about(str, "A hash of the problem and config that were timed.")),
    "measured_at": ("measurement", "taken_at", _about(Moment, "When the time was measured.")),
    "retimed": ("measurement", "retimed", Moments),
    "peer": ("comparison", "baseline", _about(str, "The baseline that the config was compared with, and how.")),
    "peer_us": ("comparison", "baseline_us", _about(Duration, "The baseline's time in that comparison.")),
    "raced_us": ("comparison", "tuned_us", _about(Duration, "This config's time in that comparison.")),
    "untuned_us": ("comparison", "untuned_us", _about(Duration, "The time of the config that the cost model picks.")),
    "unfused_us": ("comparison", "unfused_us", _about(Duration, "The time of a fused pair's layers, run apart.")),
    "raced_at": ("comparison", "taken_at", _about(Moment, "When that comparison was made.")),
    "gain": ("measurement", "gain", _about(Duration, "The untuned config's time over this one's, in the search.")),
    "code_hash": ("validation", "code_hash", _about(str, "A hash of the machine code and launches, without names.")),
}
_REQUIRED = ("time_us", "timing", "validated", "fingerprint")
_STORED = {key: Field(kind, key in _REQUIRED) for key, (_, _, kind) in STORED_FIELDS.items()}
ENTRY_SCHEMA = Schema("entry", {**_problem_fields(), "config": Field(ConfigFields), **_STORED})


def json_schema() -> str:
    structs = [schema.struct for schema in (HEADER_SCHEMA, ENTRY_SCHEMA, *SPEC_SCHEMAS.values())]
    (_, entry, *specs), definitions = msgspec.json.schema_components(structs, ref_template="#/$defs/{name}")
    table = definitions.pop("table")
    # The reader checks these two apart from the header, so that its messages can name the entry or the device.
    table["properties"]["entries"]["items"] = entry
    table["properties"]["spec"]["anyOf"] = specs
    document = {"$schema": "https://json-schema.org/draft/2020-12/schema", **table, "$defs": definitions}
    return json.dumps(document | {"title": "convtune tiling table"}, indent=2)


if __name__ == "__main__":
    print(json_schema())
