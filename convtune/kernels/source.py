"""Makes one source of a plan's kernels: their files, with includes expanded and constants given their values.

A kernel's constants are declared, with example values, in a header whose name ends in `constants`. So every file
compiles where it stands, and only the values differ in what convtune compiles. `#line` keeps errors pointing here.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePath

import numpy as np

from convtune.kernels.plan import Extent, Launch, Plan
from convtune.problem import Axis
from convtune.problem.dtypes import DTYPE

FOLDER = Path(__file__).parent

# By their names in the header. A string is source text, such as a type, and a tuple initialises an array.
Constants = Mapping[str, object]

_INCLUDE = re.compile(r'^#include "(.+)".*$', re.MULTILINE)
_ONCE = re.compile(r"^#pragma once$", re.MULTILINE)
_CONSTANT = re.compile(
    r"^(?P<head>(?:using|static const \w+|(?:__device__ )?constexpr [\w ]+) (?P<name>\w+)(?:\[\])? = )[^;]+"
    r"|^(?P<macro_head>#define (?P<macro>k\w+) ).+?(?=  //|$)",
    re.MULTILINE,
)
_ENTRY = re.compile(r"(__global__ void __launch_bounds__\(.*?\)\s+)\w+")


@dataclass(frozen=True)
class Instantiation:
    """A main file, values for its constants, and the launches of what it defines."""

    file: str
    constants: Constants
    launches: tuple[Launch, ...]
    workspace: Mapping[str, Extent] = field(default_factory=dict)


def cuda_plan(parts: Sequence[Instantiation], target: str, sum_length: int = 1, *, dependent: bool = False) -> Plan:
    """Each kernel gets a namespace, and the name of its launch. The headers in common/ are shared by all."""
    shared = [file for file in files_of(part.file for part in parts) if file.startswith("common/")]
    texts = filled(shared, {"kDependentLaunch": dependent})
    for part in parts:
        (launch,) = part.launches
        *headers, main = filled([file for file in files_of([part.file]) if file not in shared], part.constants)
        main = _ENTRY.sub(rf"\g<1>{launch.kernel}", main)
        texts += [f"namespace {launch.kernel}_kernel {{", *headers, main, f"}}  // namespace {launch.kernel}_kernel"]
    plan = plan_of(texts, target, parts, sum_length)
    return replace(plan, launches=tuple(replace(launch, dependent=dependent) for launch in plan.launches))


def plan_of(texts: Sequence[str], target: str, parts: Sequence[Instantiation], sum_length: int) -> Plan:
    workspace = {name: extent for part in parts for name, extent in part.workspace.items()}
    launches = tuple(launch for part in parts for launch in part.launches)
    return Plan("\n\n\n".join(texts) + "\n", target, launches, workspace, int(sum_length))


def files_of(mains: Iterable[str]) -> list[str]:
    """With all that they include, each once, and after the files that it needs."""
    return list(dict.fromkeys(file for main in mains for file in _with_includes(main)))


@cache
def _with_includes(file: str) -> tuple[str, ...]:
    return *files_of(_INCLUDE.findall(_read(file))), file


@cache
def _read(file: str) -> str:
    return (FOLDER / file).read_text(encoding="utf-8").rstrip()


@cache
def text_of(file: str) -> str:
    """Its lines keep their numbers. Includes must come before its code, since `files_of` puts them there."""
    body = _INCLUDE.sub(r"// \g<0>", _ONCE.sub("", _read(file)))
    return f'#line 1 "convtune/kernels/{file}"\n{body}'


def filled(files: Sequence[str], constants: Constants) -> list[str]:
    """Their texts, with these values for the constants. It is a bug to give other constants than they declare."""
    unused = dict(constants)

    def with_value(match: re.Match[str]) -> str:
        return (match["head"] or match["macro_head"]) + _literal(unused.pop(match["name"] or match["macro"]))

    texts = [
        _CONSTANT.sub(with_value, text_of(file)) if PurePath(file).stem.endswith("constants") else text_of(file)
        for file in files
    ]
    assert not unused, f"{files[-1]} has no {', '.join(unused)}"
    return texts


def _literal(value: object) -> str:
    if isinstance(value, tuple):
        return f"{{{', '.join(map(_literal, value))}}}"
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    return str(value)


def element_type(dtype: str) -> str:
    return DTYPE[dtype].cuda


def index_type(*element_counts: int) -> str:
    """64-bit offsets cost registers and time, so they are used only where needed."""
    return "Index64" if max(element_counts) >= 2**31 else "Index32"


def axis_types(axes: Sequence[Axis]) -> Constants:
    """Given the depth, height and width."""
    return dict(zip("DHW", map(axis_type, axes), strict=True))


def axis_type(axis: Axis) -> str:
    return f"Axis<{axis.size}, {axis.out}, {axis.taps}, {axis.before}, {axis.stride}, {axis.spacing}>"


def op_constant(op: str) -> str:
    return f"k{op.title()}"
