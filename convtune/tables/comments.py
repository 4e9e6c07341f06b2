"""Keeps the comments in a table's file when a command rewrites it, since PyYAML would drop them."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

import yaml

from convtune.problem import Problem
from convtune.tables.table import Table

# The comments of each entry are under its problem, and all others are under None.
Comments = dict[Problem | None, list[str]]

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # YAML counts all of these in its line numbers.
_COMMENT = re.compile(r"(?<!\S)#.*")
_ENTRY_START = re.compile(r"^(?=- )", re.MULTILINE)


def read_comments(text: str, problems: Sequence[Problem]) -> Comments:
    """`problems` are in the file's order. A comment belongs to the value before it on its line, or else to the next."""
    if "#" not in text:
        return {}
    lines = _LINE_BREAK.split(text)
    value_ends: dict[int, int] = {}  # A "#" before this column of a line is part of a value.
    owners: dict[int, Problem | None] = {}
    for scalar, problem in _scalars(text, problems):
        start, end = scalar.start_mark, scalar.end_mark
        assert start and end
        for number in range(start.line, end.line):
            value_ends[number] = len(lines[number])
        value_ends[end.line] = end.column
        owners[end.line] = problem

    comments: Comments = defaultdict(list)
    owned_lines = list(owners)
    for number, line in enumerate(lines):
        if comment := _COMMENT.search(line, value_ends.get(number, 0)):
            following = bisect_left(owned_lines, number)
            owner = owners[owned_lines[following]] if following < len(owned_lines) else None
            comments[owner].append(comment[0].rstrip())
    return comments


def _scalars(text: str, problems: Sequence[Problem]) -> Iterator[tuple[yaml.ScalarEvent, Problem | None]]:
    """Yields each key and value, with the problem of the entry that it is in."""
    entry_nesting = [yaml.MappingStartEvent, yaml.SequenceStartEvent, yaml.MappingStartEvent]
    nesting: list[type] = []
    remaining, problem = iter(problems), None
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            yield event, problem if nesting[:3] == entry_nesting else None
        elif isinstance(event, yaml.CollectionEndEvent):
            nesting.pop()
        elif isinstance(event, yaml.CollectionStartEvent):
            nesting.append(type(event))
            if nesting == entry_nesting:
                problem = next(remaining, None)


def with_comments(table: Table, comments: Comments) -> str:
    """Returns the table as YAML, with each entry's comments above it, and the others at the top."""
    parts = _ENTRY_START.split(table.to_yaml())
    owners = [None, *(entry.problem for entry in table.sorted_entries())]
    return "".join("\n".join([*comments.get(owner, []), part]) for owner, part in zip(owners, parts, strict=True))
