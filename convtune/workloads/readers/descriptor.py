"""oneDNN benchdnn's problem descriptor: `g2mb32_ic96ih27_oc256oh27_kh5ph2_n"alexnet:conv2*3"`."""

import re

from convtune.errors import InputError, excerpt
from convtune.problem import Axis, Conv
from convtune.problem.operator import MAX_EXTENT
from convtune.workloads.layer import Layer
from convtune.workloads.readers.collector import UnsupportedLayer
from convtune.workloads.readers.values import clean_name

_ENTRY = re.compile(r"(g|mb|[io]c|[iokspd][dhw])([0-9]{1,18}+)_*+", re.IGNORECASE)
_START = re.compile(rf"(?:{_ENTRY.pattern}){{2}}", re.IGNORECASE)
_COUNT = re.compile(r"\*([0-9]{1,18})$")
_DEFAULT_BATCH = 2


def recognises(word: str) -> bool:
    return bool(_START.match(word))


def read_descriptor(word: str, transposed: bool = False) -> Layer:
    entries, name = _entries(word.rstrip(",;"))
    _require(entries, "ic", "oc")
    if max(entries.values()) > MAX_EXTENT:
        raise UnsupportedLayer("a dimension past convtune's limit of 2^30")
    axes = [_axis(entries, side, transposed) for side in _sides(entries)]
    c, k = (entries["oc"], entries["ic"]) if transposed else (entries["ic"], entries["oc"])
    conv = Conv(entries.get("mb", _DEFAULT_BATCH), c, k, tuple(axes), entries.get("g", 1))
    if count := _COUNT.search(name):
        return Layer(conv, name[: count.start()], int(count[1]))
    return Layer(conv, name)


def _entries(word: str) -> tuple[dict[str, int], str]:
    entries, position = {}, 0
    while match := _ENTRY.match(word, position):
        entries[match[1].lower()], position = int(match[2]), match.end()
    rest = word[position:]
    if rest and (rest[0] not in "nN" or not entries):
        raise InputError(f"benchdnn descriptor {excerpt(word)} has no known entry at {excerpt(rest, 20)}")
    return entries, clean_name(rest[1:].replace('\\"', "").replace('"', ""))


def _require(entries: dict[str, int], *names: str) -> None:
    if missing := [name for name in names if not entries.get(name)]:
        raise InputError(f"a benchdnn descriptor needs {' and '.join(missing)}, of 1 or more")


def _has_axis(entries: dict[str, int], side: str) -> bool:
    return any(entries.get(kind + side) for kind in "iokpd") or entries.get(f"s{side}", 1) != 1


def _sides(entries: dict[str, int]) -> str:
    """The letter of each axis. With d alone the problem is a cube, with h alone a square, and with w alone 1-D."""
    given = "".join(side for side in "dhw" if _has_axis(entries, side))
    if given in ("dh", "dw"):
        raise InputError("a benchdnn descriptor with a depth needs both a height and a width, or neither")
    return {"d": "ddd", "h": "hh", "": "hh"}.get(given, given)


def _axis(entries: dict[str, int], side: str, transposed: bool) -> Axis:
    entries = {f"s{side}": 1, f"d{side}": 0, **entries}
    _require(entries, f"i{side}", f"k{side}", f"s{side}")
    size, out, pad = entries[f"i{side}"], entries.get(f"o{side}"), entries.get(f"p{side}")
    dilation = entries[f"d{side}"] + 1  # benchdnn counts the gaps
    axis = Axis(size, entries[f"k{side}"], pad or 0, pad or 0, entries[f"s{side}"], dilation)
    if transposed:
        axis, out = axis._replace(size=out or axis.transposed().size), size
    return _with_output(axis, out, pad) if out else axis


def _with_output(axis: Axis, out: int, pad: int | None) -> Axis:
    total = axis.reach(out) - axis.size
    if pad is None:
        if total < -1:
            raise UnsupportedLayer("its output size implies a negative top or left pad; convtune crops only the end")
        pad = max(total, 0) // 2
    # Several far pads give one output when the stride is over 1. Frameworks ask for the symmetric one.
    symmetric = axis._replace(before=pad, after=pad)
    return symmetric if symmetric.out == out else symmetric._replace(after=total - pad)
