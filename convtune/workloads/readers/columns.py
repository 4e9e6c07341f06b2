"""The usual names of a shape list's columns, and which field of a layer each one gives."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from convtune.errors import InputError, excerpt
from convtune.problem import Variant

# Headings are compared in lower case, and without spaces or punctuation.
_HEADINGS = {
    "shape": "shape",
    "name": "name layer layername",
    "count": "count repeat repeats occurrences",
    "op": "op pass direction",
    "dtype": "dtype datatype precision",
    **{field: field.replace("_", "") for field in Variant._fields},
    "batch": "n batch batchsize bs mb minibatch",
    "channels": "c ic cin inc channel channels inchannel inchannels inputchannel inputchannels",
    "filters": "k oc cout outc filters numfilter numfilters outchannel outchannels outputchannels",
    "groups": "g group groups groupcount",
    "size": "hw size insize inputsize imagesize resolution",
    "size_h": "h ih hi hin height",
    "size_w": "w iw wi win width",
    "kernel": "rs kernel kernelsize ksize filtersize",
    "kernel_h": "r kh fh",
    "kernel_w": "s kw fw",
    "stride": "stride strides",
    "stride_h": "u sh hstride",
    "stride_w": "v sw wstride",
    "dilation": "dilation dilations dilationrate",
    "dilation_h": "dh",
    "dilation_w": "dw",
    "pad": "pad padding",
    "pad_h": "ph",
    "pad_w": "pw",
    "output_h": "p oh ho hout",
    "output_w": "q ow wo wout",
    "size_d": "d depth di din",
    "kernel_d": "kd kt fd",
    "transposed": "transposed transpose istransposed deconv",
    "outpad": "outputpadding outputpad outpad",
    **{f"pad_{side}": f"pad{side} padding{side}" for side in ("front", "back", "top", "bottom", "left", "right")},
}
# These often mean something else, so they count only in a list that is 3-D, or that has no other size.
_IN_3D = {"id": "size_d", "t": "kernel_d", "sd": "stride_d", "dd": "dilation_d", "pd": "pad_d", "od": "output_d"}
_LENGTHS = ("l", "lin", "len", "length", "inlength", "inputlength", "seqlen", "sequencelength", "samples")
# Each of these also makes a heading with d, h, w, depth, height or width after it.
_STEMS = {
    "size": "in input image ifmap",
    "kernel": "kernel kernelsize filter fil",
    "stride": "stride strides convstride",
    "dilation": "dilation",
    "pad": "pad padding",
    "output": "out output ofmap",
    "outpad": "outputpadding outputpad outpad",
}
_SIDES = {"h": ("h", "height"), "w": ("w", "width"), "d": ("d", "depth")}
_CHANNEL_DEPTHS = ("outdepth", "outputdepth", "ofmapdepth")  # which TensorFlow's users say for channels
_FIELD_OF = {
    **{
        stem + ending: f"{field}_{side}"
        for field, stems in _STEMS.items()
        for stem in stems.split()
        for side, endings in _SIDES.items()
        for ending in endings
        if stem + ending not in _CHANNEL_DEPTHS
    },
    **{heading: field for field, headings in _HEADINGS.items() for heading in headings.split()},
}

PAD_SIDES = ("pad_front", "pad_back", "pad_top", "pad_bottom", "pad_left", "pad_right")
LABELS = ("name", "count", "op", "dtype", *Variant._fields)

# The ways to give each part of a shape. A list uses one of them, whole, but a 1-D one needs nothing for a height.
# What a depth needs is checked in the rows that have one.
_WAYS: dict[str, list[tuple[str, ...]]] = {
    "channels": [("channels",)],
    "filters": [("filters",)],
    **{part: [(f"{part}_h", f"{part}_w"), (part,)] for part in ("size", "kernel", "stride", "dilation")},
    "pad": [("pad_h", "pad_w"), ("pad",), PAD_SIDES[2:]],
}
_OF_HEIGHT = ("size_h", "kernel_h", "stride_h", "dilation_h", "pad_h", "pad_top", "pad_bottom")
_REQUIRED = ("channels", "size", "filters", "kernel")
_DEFAULTED = ("batch", "groups", "stride", "dilation", "pad")
_USUAL_HEADING = {
    "channels": "C (in_channels)",
    "filters": "K (out_channels)",
    "size_d": "D (depth)",
    "kernel_d": "T (kernel depth)",
    "size_h": "H (height)",
    "size_w": "W (width)",
    "kernel_h": "R (kernel height)",
    "kernel_w": "S (kernel width)",
}


@dataclass(frozen=True)
class Columns:
    headings: tuple[str, ...]
    positions: dict[str, int]  # of each field that has a column

    def heading(self, field: str) -> str:
        if field not in self.positions:
            raise InputError(f"no column gives {_USUAL_HEADING.get(field, field)}")
        return self.headings[self.positions[field]]

    @property
    def is_1d(self) -> bool:
        return "size_w" in self.positions and not any(field in self.positions for field in _OF_HEIGHT)

    @property
    def is_scale_sim(self) -> bool:
        return "size_h" in self.positions and "ifmap" in self.heading("size_h").lower()


def field_of(heading: str) -> str | None:
    """A remark in brackets, as in `Batch (N)`, counts only where it is needed, as in `Stride (h)`."""
    return _FIELD_OF.get(_plain(heading)) or _FIELD_OF.get(_plain(heading.partition("(")[0]))


@lru_cache(maxsize=64)
def columns_of(headings: tuple[str, ...]) -> Columns:
    columns = Columns(headings, _positions(headings))
    if "shape" in columns.positions:
        _check_shape_alone(columns)
    else:
        _check_complete(columns)
        _check_spelling(columns)
    return columns


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading[:100].lower())


def _positions(headings: Sequence[str]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for position, heading in enumerate(headings):
        if not (field := field_of(heading)):
            continue
        first = positions.setdefault(field, position)
        if field == "name":  # `layer` beside `name` is a row number, and no shape depends on either
            positions[field] = position if _plain(heading) == "name" else first
        elif first != position:
            raise InputError(
                f"columns {first + 1} ({excerpt(headings[first])}) and {position + 1} ({excerpt(heading)}) "
                f"both give {_USUAL_HEADING.get(field, field)}, which is ambiguous; rename one"
            )
    plain = {_plain(heading.partition("(")[0]): position for position, heading in enumerate(headings)}
    if positions.keys() & {"size_d", "kernel_d"}:
        positions = {field: plain[heading] for heading, field in _IN_3D.items() if heading in plain} | positions
    lengths = [plain[heading] for heading in _LENGTHS if heading in plain]
    if lengths and not positions.keys() & {"shape", "size", "size_h", "size_w"}:
        positions["size_w"] = lengths[0]
    return positions


def _check_shape_alone(columns: Columns) -> None:
    for field in columns.positions:
        if field not in ("shape", *LABELS) and not field.startswith(("output", "outpad")):
            raise _ambiguous(columns, "shape", field)


def _check_complete(columns: Columns) -> None:
    missing: list[str] = []
    for part, ways in _WAYS.items():
        given = [[field for field in way if field in columns.positions] for way in ways]
        used = [(way, fields) for way, fields in zip(ways, given, strict=True) if fields]
        if len(used) > 1:
            raise _ambiguous(columns, used[0][1][0], used[1][1][0])
        if not used and part not in _REQUIRED:
            continue
        needed = [field for field in (used[0][0] if used else ways[0]) if not (columns.is_1d and field in _OF_HEIGHT)]
        missing += [_USUAL_HEADING.get(field, field) for field in needed if field not in columns.positions]
    if missing:
        raise InputError(f"no column gives {', '.join(missing)}")


def _check_spelling(columns: Columns) -> None:
    """Other columns are ignored, but a mistyped `stride` must not turn into a stride of 1."""
    given = {field.partition("_")[0] for field in columns.positions}
    absent = [name for name, field in _FIELD_OF.items() if field in _DEFAULTED and field not in given]
    for heading in columns.headings:
        if not field_of(heading) and (near := difflib.get_close_matches(_plain(heading), absent, 1, 0.82)):
            raise InputError(f"unknown column {excerpt(heading)}. Did you mean {near[0]}? If not, rename it")


def _ambiguous(columns: Columns, first: str, second: str) -> InputError:
    return InputError(
        f"columns {excerpt(columns.heading(first))} and {excerpt(columns.heading(second))} overlap, "
        "which is ambiguous; keep one"
    )
