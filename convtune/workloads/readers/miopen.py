"""MIOpenDriver command lines, alone or within a log: `MIOpenDriver convfp16 -n 32 -c 64 -H 56 ...`."""

import re

from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Axis, Conv, ConvOptions
from convtune.workloads.layer import Layer
from convtune.workloads.readers.collector import UnsupportedLayer, unsupported_dtype
from convtune.workloads.readers.values import FORWARD_OP, whole_number

_COMMAND = re.compile(r"MIOpenDriver(?:\.exe)?:?[ \t]++(conv\w*+|\w++(?=[ \t]++-))", re.IGNORECASE)
_BARE_COMMAND = re.compile(r"(conv(?:b?fp\d++|int8)?)(?=[ \t]++-)")
_COMMENT = re.compile(r"^\s*+#|\s#\s")
_END_OF_FLAGS = re.compile(r"\s#|\s\d?>|[|;&]")
_DTYPES = {"conv": "float32", "convfp16": "float16", "convbfp16": "bfloat16"}
_OP_BITS = {"fprop": 1, "dgrad": 2, "wgrad": 4}

# Each flag that bears on the problem, with its short name and the driver's default.
_FLAGS = {
    "batchsize": ("n", "100"),
    "in_channels": ("c", "3"),
    "in_d": ("!", "32"),
    "in_h": ("H", "32"),
    "in_w": ("W", "32"),
    "out_channels": ("k", "32"),
    "fil_d": ("@", "3"),
    "fil_h": ("y", "3"),
    "fil_w": ("x", "3"),
    "pad_d": ("$", "0"),
    "pad_h": ("p", "0"),
    "pad_w": ("q", "0"),
    "conv_stride_d": ("#", "1"),
    "conv_stride_h": ("u", "1"),
    "conv_stride_w": ("v", "1"),
    "dilation_d": ("^", "1"),
    "dilation_h": ("l", "1"),
    "dilation_w": ("j", "1"),
    "trans_output_pad_d": ("%", "0"),
    "trans_output_pad_h": ("Y", "0"),
    "trans_output_pad_w": ("X", "0"),
    "group_count": ("g", "1"),
    "forw": ("F", "0"),
    "spatial_dim": ("_", "2"),
    "mode": ("m", "conv"),
    "pad_mode": ("z", "default"),
    "in_cast_type": ("U", "-1"),
    "wei_cast_type": ("R", "-1"),
    "out_cast_type": ("T", "-1"),
}
_OTHER_LONG_FLAGS = """
    in_layout fil_layout out_layout
    pad_val bias iter verify verification_cache time wall search printconv dump_output in_data weights
    in_bias dout_data solution gpualloc tensor_vect vector_length math_type tuning_policy
"""
_OTHER_SHORT_FLAGS = "IfOrbiVCtwsPodeaDSGZL"
_SPELLINGS = {
    **{f"--{name}": name for name in (*_FLAGS, *_OTHER_LONG_FLAGS.split())},
    **{f"-{short}": name for name, (short, _) in _FLAGS.items()},
    **{f"-{short}": short for short in _OTHER_SHORT_FLAGS},
}
_DEFAULTS = {name: default for name, (_, default) in _FLAGS.items()}


def has_command(text: str) -> bool:
    return "miopendriver" in text.lower() and any(map(command_in, text.split("\n")))


def command_in(line: str) -> tuple[str, str] | None:
    """Returns the driver's name, such as convfp16 or pool, and its flags."""
    match = _BARE_COMMAND.match(line) or _COMMAND.search(line)
    if not match or _COMMENT.search(line, 0, match.start()):
        return None
    return match[1].lower(), line[match.end() :]


def read_command(driver: str, flags_text: str) -> list[Layer]:
    if driver not in _DTYPES:
        raise unsupported_dtype(driver.removeprefix("conv"))
    flags = _flags(flags_text)
    for name in ("in_cast_type", "wei_cast_type", "out_cast_type"):
        if flags[name] != _DEFAULTS[name]:
            raise UnsupportedLayer(f"--{name} is {excerpt(flags[name])}; convtune does not cast its operands")
    ops = _ops(_number(flags, "forw"))
    transposed = _choice(flags, "mode", ("conv", "trans")) == "trans"
    conv = _conv(flags, transposed)
    return [Layer(conv, op=FORWARD_OP[op] if transposed else op, dtype=_DTYPES[driver]) for op in ops]


def _flags(text: str) -> dict[str, str]:
    flags = dict(_DEFAULTS)
    words = iter(_END_OF_FLAGS.split(text, maxsplit=1)[0].rstrip(", \t").split())
    for word in words:
        flag, _, attached = word.partition("=")
        if flag not in _SPELLINGS:
            raise unknown("MIOpenDriver flag", flag, _SPELLINGS)
        value = attached or next(words, None)
        if value is None or value in _SPELLINGS:
            raise InputError(f"{flag} has no value")
        flags[_SPELLINGS[flag]] = value
    return flags


def _ops(mask: int) -> list[str]:
    if not 0 <= mask <= sum(_OP_BITS.values()):
        raise InputError(f"--forw is a sum of 1 (fprop), 2 (dgrad) and 4 (wgrad), or 0 for all, not {mask}")
    return [op for op, bit in _OP_BITS.items() if (mask & bit) or not mask]


def _conv(flags: dict[str, str], transposed: bool) -> Conv:
    n, c, k = (_number(flags, name) for name in ("batchsize", "in_channels", "out_channels"))
    groups = _number(flags, "group_count") or 1
    sides = "dhw" if _choice(flags, "spatial_dim", ("2", "3")) == "3" else "hw"
    axes = [_axis(flags, side) for side in sides]
    if transposed:
        if k % groups:
            raise InputError(f"{k} output channels do not divide into {groups} groups")
        sizes, taps = [axis.size for axis in axes], [axis.taps for axis in axes]
        extra = [_number(flags, f"trans_output_pad_{side}") for side in sides]
        return ConvOptions.of(axes, groups).transposed((n, c, *sizes), (c, k // groups, *taps), extra)
    pad_mode = _choice(flags, "pad_mode", ("default", "same", "valid"))
    # The driver applies a pad mode only to a filter that is not dilated.
    if pad_mode != "default" and all(axis.span == axis.taps for axis in axes):
        axes = [_padded(axis, pad_mode) for axis in axes]
    return Conv(n, c, k, tuple(axes), groups)


def _axis(flags: dict[str, str], side: str) -> Axis:
    size, taps, pad, stride, dilation = [
        _number(flags, f"{name}_{side}") for name in ("in", "fil", "pad", "conv_stride", "dilation")
    ]
    if stride < 1:
        raise InputError(f"--conv_stride_{side} must be 1 or more, not {stride}")
    return Axis(size, taps, pad, pad, stride, dilation)


def _padded(axis: Axis, pad_mode: str) -> Axis:
    """The driver's pads are symmetric, so its `same` leaves out the odd row."""
    pad = axis.padded_same().before if pad_mode == "same" else 0
    return axis._replace(before=pad, after=pad)


def _number(flags: dict[str, str], name: str) -> int:
    value = flags[name]
    return whole_number(f"--{name} (-{_FLAGS[name][0]})", value)


def _choice(flags: dict[str, str], name: str, choices: tuple[str, ...]) -> str:
    if (value := flags[name].lower()) not in choices:
        raise unknown(f"--{name}", value, choices)
    return value
