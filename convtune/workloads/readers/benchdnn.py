"""oneDNN benchdnn's batch files: descriptors, and options that hold until they are set again."""

import re
from collections.abc import Callable
from itertools import product, takewhile
from typing import Any

from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Axis, Conv
from convtune.problem.operator import MAX_EXTENT
from convtune.workloads.layer import Layer
from convtune.workloads.readers.collector import Collector, UnsupportedLayer, unsupported_dtype
from convtune.workloads.readers.values import FORWARD_OP, clean_name, dtype_named, whole_number

_WORD = re.compile(r'(?:"[^"]*+"|\S)++')
_PROGRAM = re.compile(r"(?:\S*/)?benchdnn(?:\.exe)?\s")
_TYPE = re.compile(r"bf16|f16|f32|f64|f[48]_e\dm\d|[su](?:4|8|32)")
_FUSED_DEPTHWISE = re.compile(r"\bdw[:_]")
_OPS = {
    **dict.fromkeys(("fwd_b", "fwd_d", "fwd_i"), "fprop"),
    "bwd_d": "dgrad",
    **dict.fromkeys(("bwd_w", "bwd_wb"), "wgrad"),
}
_RESULT = {"dgrad": 0, "wgrad": 1, "fprop": 2}  # its place in src:wei:dst
_SETTINGS = ("conv", "deconv", "reset", "batch", "dir", "dt", "cfg", "mb", "attr-fpmath")
# These choose how oneDNN runs or checks a problem, and not which problem it is.
_IMMATERIAL = re.compile(
    r"attr\b.*|(bia|ctx|mode|perf|cold|mem|fast|check|allow|cpu|max|fix|num|repeats|memory)\b.*|v\d+"
    r"|[swd]tag|strides|alg|(skip-|global-|global-skip-)?impl|engine|verbose|canonical|stream-kind|summary"
)
_ENTRY = re.compile(r"(g|mb|[io]c|[iokspd][dhw])([0-9]{1,18}+)_*+", re.IGNORECASE)
_DESCRIPTOR = re.compile(rf"(?:{_ENTRY.pattern}){{2}}", re.IGNORECASE)
_COUNT = re.compile(r"\*([0-9]{1,18})$")
_DEFAULT_BATCH = 2
# benchdnn runs each descriptor with every combination of these options' values. A batch of 0 keeps the descriptor's.
_DEFAULTS: dict[str, list[Any]] = {"dir": [None], "dt": [None], "mb": [0], "attr-fpmath": [False]}


def recognises(line: str) -> bool:
    is_option = line.startswith("--") and _is_known(line[2:].partition(" ")[0].partition("=")[0].lower())
    return is_option or bool(_DESCRIPTOR.match(line) or _PROGRAM.match(line))


class Reader:
    def __init__(self, found: Collector, include: Callable[[str], None]) -> None:
        self._found = found
        self._include = include
        self._settings = dict(_DEFAULTS)
        self._transposed = False

    def read_line(self, line: str) -> None:
        words = _WORD.findall(line)[bool(_PROGRAM.match(line)) :]
        for word in takewhile(lambda word: not word.startswith("#"), words):
            try:
                if word.startswith("-"):
                    name, _, value = word.lstrip("-").partition("=")
                    self._apply(name.lower(), value.strip("\"'"))
                else:
                    self._add(_read_descriptor(word, self._transposed))
            except UnsupportedLayer as reason:
                self._found.skip(str(reason), layers=not word.startswith("-"))

    def _apply(self, name: str, value: str) -> None:
        if not _is_known(name):
            raise UnsupportedLayer(f"the option {excerpt('--' + name)}; the descriptors are read without it")
        if name == "batch":
            self._include(value)
        elif name in ("conv", "deconv"):
            self._transposed = name == "deconv"
        elif name == "attr-post-ops" and _FUSED_DEPTHWISE.search(value):
            raise UnsupportedLayer("a depthwise convolution fused as a post-op; only the first of the two is read")
        elif name == "reset":
            self._settings = dict(_DEFAULTS)
        elif (option := "dt" if name == "cfg" else name) in _DEFAULTS:
            values = [_value(option, word) for word in value.lower().split(",") if word]
            self._settings[option] = list(dict.fromkeys(values)) or _DEFAULTS[option]

    def _add(self, layer: Layer) -> None:
        passes, refused = [], []
        for op, types, tf32 in product(self._settings["dir"], self._settings["dt"], self._settings["attr-fpmath"]):
            dtype = _operand_dtype(types, op or "fprop") if types else None
            if types and not dtype:
                refused.append(":".join(types) if len(set(types)) > 1 else types[0])
                continue
            forward_op = FORWARD_OP[op or "fprop"] if self._transposed else op
            passes.append((forward_op, "tf32" if tf32 and dtype in (None, "float32") else dtype))
        for (op, dtype), batch in product(dict.fromkeys(passes), self._settings["mb"]):
            shape = layer.shape.with_batch(batch) if batch else layer.shape
            self._found.add(Layer(shape, layer.name, layer.count, op, dtype))
        if refused:
            raise unsupported_dtype(", ".join(dict.fromkeys(refused)))


def _is_known(option: str) -> bool:
    return option in _SETTINGS or bool(_IMMATERIAL.fullmatch(option))


def _value(option: str, word: str) -> object:
    if option == "dt":
        return _types(word)
    if option == "mb":
        return whole_number("--mb", word)
    if option == "attr-fpmath":
        return word.partition(":")[0] == "tf32"
    if word not in _OPS:
        raise unknown("--dir", word, _OPS)
    return _OPS[word]


def _types(text: str) -> tuple[str, ...]:
    """Reads the types of src, wei and dst from `bf16`, `bf16:bf16:f32` or the older `bf16bf16f32`."""
    types = tuple(_TYPE.findall(text))
    if len(types) not in (1, 3) or "".join(types) != text.replace(":", "").removesuffix("_wino"):
        raise InputError(f"expected one data type, such as f16, or three (src:wei:dst), not {excerpt(text)}")
    return types * (3 // len(types))


def _operand_dtype(types: tuple[str, ...], op: str) -> str | None:
    """Returns None unless both operands have one type that convtune runs. The result may also be fp32, as sums are."""
    operands = list(types)
    result = operands.pop(_RESULT[op])
    runs = operands[0] == operands[1] and operands[0] in ("f16", "bf16", "f32")
    return dtype_named(operands[0]) if runs and result in (operands[0], "f32") else None


def _read_descriptor(word: str, transposed: bool) -> Layer:
    """Reads a word such as `g2mb32_ic96ih27_oc256oh27_kh5ph2_n"alexnet:conv2*3"`."""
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
    """Returns the letter of each axis. Given alone, d means a cube, h a square, and w a line."""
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
