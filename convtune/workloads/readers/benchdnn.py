"""oneDNN benchdnn's batch files: descriptors, and options that hold until they are set again."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product, takewhile
from typing import TypeVar

from convtune.errors import InputError, excerpt, unknown
from convtune.workloads.layer import Layer
from convtune.workloads.readers import descriptor
from convtune.workloads.readers.collector import Collector, UnsupportedLayer, unsupported_dtype
from convtune.workloads.readers.values import FORWARD_OP, dtype_named, whole_number

_T = TypeVar("_T")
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


@dataclass(frozen=True)
class _Alternatives:
    """benchdnn runs each descriptor with every combination of these."""

    ops: tuple[str | None, ...] = (None,)
    types: tuple[tuple[str, ...] | None, ...] = (None,)
    batches: tuple[int, ...] = (0,)  # 0 keeps the descriptor's
    tf32: tuple[bool, ...] = (False,)


def recognises(line: str) -> bool:
    is_option = line.startswith("--") and _is_known(line[2:].partition(" ")[0].partition("=")[0].lower())
    return is_option or descriptor.recognises(line) or bool(_PROGRAM.match(line))


class Reader:
    def __init__(self, found: Collector, include: Callable[[str], None]) -> None:
        self._found = found
        self._include = include
        self._settings = _Alternatives()
        self._transposed = False

    def read_line(self, line: str) -> None:
        words = _WORD.findall(line)[bool(_PROGRAM.match(line)) :]
        for word in takewhile(lambda word: not word.startswith("#"), words):
            try:
                if word.startswith("-"):
                    name, _, value = word.lstrip("-").partition("=")
                    self._apply(name.lower(), value.strip("\"'"))
                else:
                    self._add(descriptor.read_descriptor(word, self._transposed))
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
        else:
            self._settings = _updated(self._settings, name, value)

    def _add(self, layer: Layer) -> None:
        refused: dict[str, None] = {}
        for op, dtype in dict.fromkeys(self._passes(refused)):
            for batch in self._settings.batches:
                shape = layer.shape.with_batch(batch) if batch else layer.shape
                self._found.add(Layer(shape, layer.name, layer.count, op, dtype))
        if refused:
            raise unsupported_dtype(", ".join(refused))

    def _passes(self, refused: dict[str, None]) -> Iterator[tuple[str | None, str | None]]:
        """Each op and dtype that the settings ask for; notes in `refused` the types that cannot run."""
        for op, types, tf32 in product(self._settings.ops, self._settings.types, self._settings.tf32):
            dtype = _operand_dtype(types, op or "fprop") if types else None
            if types and not dtype:
                refused[":".join(types) if len(set(types)) > 1 else types[0]] = None
                continue
            forward_op = FORWARD_OP[op or "fprop"] if self._transposed else op
            yield forward_op, "tf32" if tf32 and dtype in (None, "float32") else dtype


def _is_known(option: str) -> bool:
    return option in _SETTINGS or bool(_IMMATERIAL.fullmatch(option))


def _updated(settings: _Alternatives, name: str, value: str) -> _Alternatives:
    """An option with no value goes back to its default."""
    values, default = [each for each in value.lower().split(",") if each], _Alternatives()
    match name:
        case "reset":
            return default
        case "dir":
            return replace(settings, ops=_distinct(_op, values) or default.ops)
        case "dt" | "cfg":
            return replace(settings, types=_distinct(_types, values) or default.types)
        case "mb":
            return replace(settings, batches=_distinct(_batch, values) or default.batches)
        case "attr-fpmath":
            return replace(settings, tf32=_distinct(_is_tf32, values) or default.tf32)
    return settings


def _distinct(parse: Callable[[str], _T], values: list[str]) -> tuple[_T, ...]:
    return tuple(dict.fromkeys(map(parse, values)))


def _op(direction: str) -> str:
    if direction not in _OPS:
        raise unknown("--dir", direction, _OPS)
    return _OPS[direction]


def _types(text: str) -> tuple[str, ...]:
    """From `bf16`, `bf16:bf16:f32` or the older `bf16bf16f32`: the types of src, wei and dst."""
    types = tuple(_TYPE.findall(text))
    if len(types) not in (1, 3) or "".join(types) != text.replace(":", "").removesuffix("_wino"):
        raise InputError(f"expected one data type, such as f16, or three (src:wei:dst), not {excerpt(text)}")
    return types * (3 // len(types))


def _batch(text: str) -> int:
    return whole_number("--mb", text)


def _is_tf32(mode: str) -> bool:
    return mode.partition(":")[0] == "tf32"


def _operand_dtype(types: tuple[str, ...], op: str) -> str | None:
    """None unless both operands have one type that convtune runs. Sums are in fp32, so a result may be."""
    operands = list(types)
    result = operands.pop(_RESULT[op])
    runs = operands[0] == operands[1] and operands[0] in ("f16", "bf16", "f32")
    return dtype_named(operands[0]) if runs and result in (operands[0], "f32") else None
