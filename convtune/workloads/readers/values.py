"""Numbers, names, ops and dtypes, in the spellings that people and other programs give them."""

import re
from collections.abc import Mapping

from convtune.errors import InputError, excerpt, printable
from convtune.problem import Variant, check_op
from convtune.problem.dtypes import check_dtype
from convtune.util.numerals import number_in
from convtune.workloads.readers.collector import unsupported_dtype

_OTHER_DTYPE = re.compile(r"(q?u?int|[ius]|bf|fp?|float)(4|8|64)(_?e\dm\d\w*)?|(u?int|[ius])(16|32)|double")
_DTYPES = {
    **dict.fromkeys(("f16", "fp16", "half"), "float16"),
    **dict.fromkeys(("bf16", "bfp16"), "bfloat16"),
    **dict.fromkeys(("f32", "fp32", "float"), "float32"),
}
_OPS = {
    **dict.fromkeys(("fwd", "forward"), "fprop"),
    **dict.fromkeys(("bwd_d", "bwd_data", "backward_data"), "dgrad"),
    **dict.fromkeys(("bwd_w", "wrw", "bwd_filter", "backward_filter", "backward_weights"), "wgrad"),
}
# What each pass of a transposed convolution is for the forward convolution whose output is its input.
FORWARD_OP = {"fprop": "dgrad", "dgrad": "fprop", "wgrad": "wgrad"}
_VARIANT_WORDS = {
    **dict.fromkeys(("channels_last", "channels_last_3d", "nwc", "nlc", "ndhwc"), "nhwc"),
    **dict.fromkeys(("channels_first", "contiguous", "contiguous_format", "ncw", "ncl", "ncdhw"), "nchw"),
    **dict.fromkeys(("yes", "1"), "true"),
    **dict.fromkeys(("no", "0"), "false"),
}


def whole_number(what: str, value: object) -> int:
    if not isinstance(number := number_in(str(value)), int):
        raise InputError(f"{what} must be a whole number, not {excerpt(value)}")
    return number


def op_named(text: str) -> str:
    name = text.strip().lower()
    return check_op(_OPS.get(name, name))


def dtype_named(text: str) -> str:
    name = text.strip().lower().removeprefix("torch.")
    if _OTHER_DTYPE.fullmatch(name):
        raise unsupported_dtype(name)
    return check_dtype(_DTYPES.get(name, name))


def variant_of(fields: Mapping[str, object]) -> Variant:
    stated = {name: str(fields[name]).strip() for name in Variant._fields if name in fields}
    if "out_dtype" in stated:
        stated["out_dtype"] = dtype_named(stated["out_dtype"])
    if "epilogue" in stated:
        stated["epilogue"] = stated["epilogue"].replace(" ", "")
    return Variant.from_fields({name: _variant_word(text) for name, text in stated.items()})


def _variant_word(text: str) -> str:
    return _VARIANT_WORDS.get(re.sub("[ -]", "_", text.lower().removeprefix("torch.")), text)


def clean_name(text: str) -> str:
    """Names end up in terminals and in files of one layer a line."""
    return printable(text, " ")
