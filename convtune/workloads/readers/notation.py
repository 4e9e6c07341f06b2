"""Our own notation: `32x64x56x56:64x64x3x3:pad=1 count=7 name="stage 1" op=dgrad  # a comment`."""

import re

from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Shape, Variant, parse_shape
from convtune.workloads.layer import Layer
from convtune.workloads.readers.values import clean_name, dtype_named, op_named, variant_of, whole_number

_START = re.compile(r"\d++(?:(?:x\d++)++(?::|$)|:mean=)", re.IGNORECASE)
_SHAPE = re.compile(r"[^\s#]*")
_FIELD = re.compile(r"""\s++(\w++)=(?:"([^"]*+)"|'([^']*+)'|(?!["'])([^\s#]*+))""")
_END = re.compile(r"[\s,;]*+(?:#|$)")
_FIELDS = ("count", "name", "op", "dtype", *Variant._fields)


def recognises(line: str) -> bool:
    return bool(_START.match(line))


def read_line(line: str) -> Layer:
    rest = _SHAPE.sub("", line, count=1)
    return with_fields(parse_shape(line.removesuffix(rest).rstrip(",;")), rest)


def with_fields(shape: Shape, text: str) -> Layer:
    """`text` is what follows the shape on its line."""
    fields = _fields(text)
    return Layer(
        shape,
        clean_name(fields.get("name", "")),
        whole_number("count", fields.get("count", 1)),
        op_named(fields["op"]) if "op" in fields else None,
        dtype_named(fields["dtype"]) if "dtype" in fields else None,
        variant_of(fields),
    )


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    position = 0
    while match := _FIELD.match(text, position):
        name, position = match[1].lower(), match.end()
        if name not in _FIELDS:
            raise unknown("field", name, _FIELDS)
        if name in fields:
            raise InputError(f"{name} is given twice")
        fields[name] = match[2] or match[3] or (match[4] or "").rstrip(",;")
    if not _END.match(text, position):
        raise InputError(
            f"expected count=, name=, op= or their like after the shape, not {excerpt(text[position:].strip())}; "
            "a name with spaces goes between quotes"
        )
    return fields
