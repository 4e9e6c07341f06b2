"""YAML as people edit it, read in one pass over PyYAML's events.

`yaml.load` would accept a repeated key in silence, never finish expanding an alias bomb, overflow the stack on deep
nesting, and hold a gigabyte of nodes for the largest table.
"""

import re
from functools import lru_cache
from typing import Any

import yaml

from convtune.errors import InputError, excerpt

MAX_VALUES = 3_000_000  # with aliases expanded; a table entry is about 40
MAX_DEPTH = 16
_CONFLICT_MARKER = re.compile(r"^(<{7}|={7}|>{7})(\s|$)", re.MULTILINE)


def parse_yaml(text: str, origin: str) -> Any:
    if marker := _CONFLICT_MARKER.search(text):
        before = text[: marker.start()]
        entries = len(re.findall(r"^\s*- ", before, re.MULTILINE))
        place = f"line {before.count(chr(10)) + 1}" + (f", near entry {entries}" if entries else "")
        raise InputError(f"{origin}, {place}: a merge-conflict marker; resolve the conflict first")
    try:
        return _DocumentBuilder(text).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{origin}, line {line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{origin}: {' '.join(str(error).split())}") from None


class _DocumentBuilder:
    def __init__(self, text: str) -> None:
        self._next = yaml.CSafeLoader(text).get_event
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # a value, how many it counts for, and its levels
        self._values = self._deepest = 0

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value, _, after = self._value(self._next(), 0, 0), self._next(), self._next()
        if not isinstance(after, yaml.StreamEndEvent):
            raise _refusal("a second document starts here; a file holds one", after)
        return value

    def _value(self, event: Any, depth: int, entry: int) -> Any:
        """`entry` is the value's number in the outermost list, if it is in one."""
        kind, first = type(event), self._values
        if kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise _refusal(f"the alias {excerpt(event.anchor)} names nothing that ends before it", event, entry)
            value, count, height = self._anchors[event.anchor]
            self._values += count
            self._descend(depth + height, event)
        elif event.tag not in (None, "tag:yaml.org,2002:str"):
            raise _refusal(f"the tag {excerpt(event.tag)} is not allowed", event, entry)
        elif kind is yaml.ScalarEvent:
            self._values += 1
            value, height = _unquoted(event.value) if event.implicit[0] else event.value, 0
        else:
            self._values += 1
            outside, self._deepest = self._deepest, 0
            self._descend(depth + 1, event)
            value = (self._mapping if kind is yaml.MappingStartEvent else self._list)(depth + 1, entry)
            height, self._deepest = self._deepest - depth, max(self._deepest, outside)
        if self._values > MAX_VALUES:
            raise _refusal(f"past the limit of {MAX_VALUES:,} values, aliases expanded", event)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - first, height
        return value

    def _descend(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise _refusal(f"nested past the limit of {MAX_DEPTH} levels", event)
        self._deepest = max(self._deepest, depth)

    def _list(self, depth: int, entry: int) -> list[Any]:
        values: list[Any] = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            values.append(self._value(event, depth, entry or len(values) + 1))
        return values

    def _mapping(self, depth: int, entry: int) -> dict[Any, Any]:
        own: dict[Any, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if isinstance(key := self._value(event, depth, entry), list | dict):
                raise _refusal("a key must be a word or a number", event, entry)
            if key in own:
                raise _refusal(f"duplicate key {excerpt(key)}", event, entry)
            own[key] = self._value(self._next(), depth, entry)
        if "<<" in own:
            bases = own.pop("<<")
            for base in bases if isinstance(bases, list) else [bases]:
                if not isinstance(base, dict):
                    raise _refusal("<< takes a mapping, or a list of them", event, entry)
                own = base | own
        return own


@lru_cache(maxsize=4096)  # a table is mostly the same few words
def _unquoted(text: str) -> Any:
    """Reads a number, boolean, null or date by PyYAML's own rules. Anything else is text."""
    tag = _RULES.resolve(yaml.ScalarNode, text, (True, False))
    construct = _RULES.yaml_constructors.get(tag)
    return construct(_RULES, yaml.ScalarNode(tag, text)) if construct else text


def _refusal(problem: str, event: Any, entry: int = 0) -> yaml.MarkedYAMLError:
    where = f" in entry {entry}" if entry else ""
    return yaml.MarkedYAMLError(problem=problem + where, problem_mark=event.start_mark)


_RULES: Any = yaml.SafeLoader("")
