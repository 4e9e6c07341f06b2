"""The fields of a mapping in a file: msgspec checks them and writes their JSON Schema, and we word the refusals."""

import inspect
from collections.abc import Container, Mapping
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

import msgspec

from convtune.errors import InputError, excerpt, unknown


class Field(NamedTuple):
    kind: Any  # a type that msgspec knows, or a class whose constructor raises ValueError at a bad value
    required: bool = True


def expecting(words: str, **constraints: Any) -> msgspec.Meta:
    """Annotates a type with constraints, and with the words that follow "must be" when a value breaks them."""
    return msgspec.Meta(extra={"expected": words}, **constraints)


def published(**keywords: Any) -> msgspec.Meta:
    """Annotates a type with what the JSON Schema should say of a value that other code checks."""
    return msgspec.Meta(extra_json_schema=keywords)


# The upper limit on a device's figures keeps the cost model's products of them finite.
Count = Annotated[int, expecting("a positive whole number", gt=0, lt=10**7)]
Figure = Annotated[float, expecting("a positive number", gt=0, lt=10**7)]
Names = Annotated[tuple[str, ...], expecting("a list of names")]


def fields_of(record: type, without: Container[str] = ()) -> dict[str, Field]:
    """Lists a dataclass's or NamedTuple's fields. A default makes one optional, and a file omits one that is None."""
    hints = get_type_hints(record, include_extras=True)
    return {
        name: Field(_without_none(hints[name]), required=parameter.default is parameter.empty)
        for name, parameter in inspect.signature(record).parameters.items()
        if name not in without
    }


class Schema:
    def __init__(self, name: str, fields: Mapping[str, Field]) -> None:
        self._fields = fields
        self._required = [key for key, field in fields.items() if field.required]
        members = [
            (key, kind, msgspec.NODEFAULT if needed else msgspec.UNSET) for key, (kind, needed) in fields.items()
        ]
        self.struct = msgspec.defstruct(name, members, kw_only=True, forbid_unknown_fields=True)

    def checked(self, document: Any) -> dict[str, Any]:
        """Returns the document itself, since msgspec's copy would turn 320 into 320.0 and change a rewritten file."""
        if _conforms(document, self.struct):
            return document
        if not isinstance(document, dict):
            raise InputError(f"expected a mapping with {', '.join(self._required)}")
        for key, value in document.items():
            if key not in self._fields:
                raise unknown("field", key, self._fields)
            if not _conforms(value, kind := self._fields[key].kind):
                raise InputError(f"{key} must be {_expected(kind)}, not {excerpt(value)}")
        raise InputError(f"it lacks {', '.join(key for key in self._required if key not in document)}")


def _conforms(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind, dec_hook=lambda own_class, given: own_class(given))
    except (msgspec.ValidationError, UnicodeEncodeError):  # JSON can hold half of a surrogate pair
        return False
    return True


def _expected(kind: Any) -> str:
    match msgspec.inspect.type_info(kind):
        case msgspec.inspect.Metadata(extra={"expected": words}):
            return words
        case msgspec.inspect.LiteralType(values):
            *others, last = map(str, values)
            return f"{', '.join(others)} or {last}"
        case msgspec.inspect.BoolType():
            return "true or false"
    return "text"


def _without_none(hint: Any) -> Any:
    return get_args(hint)[0] if NoneType in get_args(hint) else hint
