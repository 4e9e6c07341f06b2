"""YAML and JSON: a list of shapes, or a convtune table."""

import json
import re
from collections.abc import Container, Iterable
from functools import cached_property
from typing import Any

import yaml

from convtune.errors import InputError, excerpt
from convtune.problem import Problem, Variant
from convtune.tables.table import table_from
from convtune.util.strict_yaml import parse_yaml
from convtune.workloads.layer import Layer, Listing, Sizing
from convtune.workloads.readers import notation
from convtune.workloads.readers.collector import Collector, UnsupportedLayer
from convtune.workloads.readers.columns import columns_of, field_of
from convtune.workloads.readers.record import Record

_START = re.compile(r"""---(\s|$)|-(\s|$)|%YAML|\{|\[\s*+($|[]{"']|\d++x)|[\w"']++:(\s|$)""")
_LIST_KEYS = ("shapes", "layers")


def recognises(first_line: str) -> bool:
    return bool(_START.match(first_line))


def read(text: str, origin: str, sizing: Sizing) -> Listing:
    document = _parse(text, origin)
    found = Collector()
    if isinstance(document, dict) and ("format" in document or "entries" in document):
        return listing_of(table_from(document, origin).entries, origin)
    with found.at(origin):
        key, entries = _entries(document, found)
    found.expect(len(entries), origin)
    places = _Places(text, origin, key)
    filled = set(filter(None, map(field_of, _keys_with_values(entries))))
    for index, entry in enumerate(entries):
        try:
            layer, remarks = _layer(entry, sizing, filled)
            found.add(layer)
        except (InputError, UnsupportedLayer):
            with found.at(places.of(index)):
                raise
            continue
        for remark in remarks:
            with found.at(places.of(index)):
                found.remark(remark)
    return found.listing


def listing_of(problems: Iterable[Problem], origin: str) -> Listing:
    found = Collector()
    with found.at(origin):
        found.add(*map(Layer.of, dict.fromkeys(problems)))
    return found.listing


def _parse(text: str, origin: str) -> object:
    """JSON's parser is tried first for speed. YAML's also takes trailing commas, and gives the error messages."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return parse_yaml(text, origin)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return mapping


def _entries(document: object, found: Collector) -> tuple[str | None, list[object]]:
    """Returns the key that holds the list of shapes, if that is not the whole document, and the list."""
    if document is None or isinstance(document, list):
        return None, document or []
    if not isinstance(document, dict):
        raise InputError("expected a list of shapes, each on a line that starts with `- `")
    keys = [key for key in document if str(key).lower() in _LIST_KEYS and isinstance(document[key], list)]
    if "shape" in document or (not keys and any(field_of(str(key)) for key in document)):
        return None, [document]
    if len(keys) != 1:
        raise InputError("expected a list of shapes, alone or under one key: shapes or layers")
    for key in document:
        advice = f"{excerpt(key)} stands outside the list; give it in each entry"
        if (field := field_of(str(key))) in Variant._fields:  # Such a key may be meant as a remark.
            found.skip(advice)
        elif field not in (None, "name"):
            raise InputError(advice)
    return keys[0], document[keys[0]]


def _keys_with_values(entries: list[object]) -> set[str]:
    mappings = (entry for entry in entries if isinstance(entry, dict))
    return {str(key) for entry in mappings for key, value in entry.items() if value not in (None, "")}


def _layer(entry: object, sizing: Sizing, filled: Container[str]) -> tuple[Layer, Iterable[str]]:
    """Returns an entry's layer, and the remarks on it."""
    if isinstance(entry, str):
        return notation.read_line(entry.strip()), ()
    if not isinstance(entry, dict):
        raise InputError(f"expected a shape or a mapping, not {excerpt(entry)}")
    record = Record(columns_of(tuple(map(str, entry))), list(entry.values()))
    return record.layer(sizing), record.remarks(filled)


class _Places:
    """Finding the entries' lines takes a second parse, which only a message needs."""

    def __init__(self, text: str, origin: str, key: str | None) -> None:
        self._text, self._origin, self._key = text, origin, key

    def of(self, index: int) -> str:
        line = f", line {self._lines[index]}" if index < len(self._lines) else ""
        return f"{self._origin}{line}, entry {index + 1}"

    @cached_property
    def _lines(self) -> list[int]:
        try:
            node: Any = yaml.compose(self._text, yaml.CSafeLoader)
        except yaml.YAMLError:  # JSON that YAML does not take
            return []
        if self._key:
            node = next((value for key, value in node.value if key.value == self._key), node)
        entries = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return [entry.start_mark.line + 1 for entry in entries]
