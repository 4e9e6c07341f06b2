"""Makes one source of a plan's kernels: their files, with includes expanded and constants given their values.

A kernel's constants are declared with example values, in a marked block. So every file compiles where it stands, and
only the values differ in what convtune compiles. `#line` keeps errors pointing here.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from convtune.kernels.plan import Extent, Launch, Plan
from convtune.util.expressions import Expression, whole

FOLDER = Path(__file__).parent

# By their names in the header. A string is source text, such as a type, and a tuple initialises an array.
Constants = Mapping[str, object]

_INCLUDE = re.compile(r'^#include "(.+)".*$', re.MULTILINE)
_ONCE = re.compile(r"^#pragma once$", re.MULTILINE)
_BLOCK = re.compile(r"^// ---- Constants\..*?^// ---- End of the constants", re.MULTILINE | re.DOTALL)
_CONSTANT = re.compile(
    r"^(?P<head>(?:using|static const \w+|(?:__device__ )?constexpr [\w ]+) (?P<name>\w+)(?:\[\])? = )[^;]+"
    r"|^(?P<macro_head>#define (?P<macro>k\w+) ).+?(?=  //|$)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Instantiation:
    """A main file, values for its constants, and the launches of what it defines."""

    file: str
    constants: Constants
    launches: tuple[Launch, ...]
    workspace: Mapping[str, Extent] = field(default_factory=dict)


def plan_of(texts: Sequence[str], target: str, parts: Sequence[Instantiation], sum_length: int) -> Plan:
    workspace = {name: extent for part in parts for name, extent in part.workspace.items()}
    launches = tuple(launch for part in parts for launch in part.launches)
    return Plan("\n\n\n".join(texts) + "\n", target, launches, workspace, whole(sum_length))


def files_of(mains: Iterable[str]) -> list[str]:
    """Returns the files and all that they include, each once, and each after the files that it needs."""
    return list(dict.fromkeys(file for main in mains for file in _with_includes(main)))


@cache
def _with_includes(file: str) -> tuple[str, ...]:
    return *files_of(_INCLUDE.findall(_read(file))), file


@cache
def _read(file: str) -> str:
    return (FOLDER / file).read_text(encoding="utf-8").rstrip()


@cache
def text_of(file: str) -> str:
    """Returns a file's text with its line numbers kept. Its includes must come first, as `files_of` puts them there."""
    body = _INCLUDE.sub(r"// \g<0>", _ONCE.sub("", _read(file)))
    return f'#line 1 "convtune/kernels/{file}"\n{body}'


def filled(files: Sequence[str], constants: Constants) -> list[str]:
    """Returns the files' texts with these values for the constants, which must be exactly those that they declare."""
    unused = dict(constants)

    def with_value(match: re.Match[str]) -> str:
        return (match["head"] or match["macro_head"]) + _literal(unused.pop(match["name"] or match["macro"]))

    texts = [_BLOCK.sub(lambda block: _CONSTANT.sub(with_value, block[0]), text_of(file)) for file in files]
    assert not unused, f"{files[-1]} has no {', '.join(unused)}"
    return texts


def _literal(value: object) -> str:
    assert not isinstance(value, Expression), f"{value} is not known until run time, so it cannot be compiled in"
    if isinstance(value, tuple):
        return f"{{{', '.join(map(_literal, value))}}}"
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    return str(value)
