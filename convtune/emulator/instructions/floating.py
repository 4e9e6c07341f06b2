"""Float32 arithmetic, and conversions to and from the narrower types."""

from collections.abc import Callable

import numpy as np

from convtune.emulator.core.decoder import Decoder, Run, instruction
from convtune.emulator.core.values import TYPES, Array
from convtune.emulator.instructions.integer import COMPARISONS

_TF32_BITS = np.uint32(0xFFFFE000)
_FLOAT16_VALUES = np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)


def _ordering_zeros(extreme: Callable[..., Array], join: Callable[..., Array]) -> Callable[..., Array]:
    """In PTX -0 is less than 0, where NumPy gives either. Equal numbers can differ only in that sign."""

    def ordered(a: Array, b: Array) -> Array:
        if b.all():  # no zeros, which is the usual case and far quicker
            return extreme(a, b)
        return np.where(a == b, join(a.view(np.uint32), b.view(np.uint32)).view(np.float32), extreme(a, b))

    return ordered


_OPERATIONS: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "copysign": lambda sign, magnitude: np.copysign(magnitude, sign),
    "min": _ordering_zeros(np.fmin, np.bitwise_or),
    "max": _ordering_zeros(np.fmax, np.bitwise_and),
    "min.NaN": _ordering_zeros(np.minimum, np.bitwise_or),
    "max.NaN": _ordering_zeros(np.maximum, np.bitwise_and),
}
_FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "ex2": np.exp2,
    "lg2": np.log2,
    "rcp": np.reciprocal,
    "sqrt": np.sqrt,
    "rsqrt": lambda a: 1 / np.sqrt(a),
    "tanh": np.tanh,
}


@instruction(r"(add|sub|mul)(?:\.rn)?\.f32")
@instruction(r"(div)\.(?:rn|full|approx)\.f32")
@instruction(r"(copysign)\.f32")
@instruction(r"((?:min|max)(?:\.NaN)?)\.f32")
def _binary(decoder: Decoder, name: str) -> Run:
    return decoder.compute(_OPERATIONS[name], "f32", "f32")


@instruction(r"(add|(?:min|max)\.NaN)\.(f16|bf16)x2")
def _binary_on_pairs(decoder: Decoder, name: str, type_name: str) -> Run:
    def operate(a: Array, b: Array) -> Array:
        wide = (widen(operand[..., None], type_name) for operand in (a, b))
        return _OPERATIONS[name](*wide).astype(TYPES[type_name]).view(np.uint32)[..., 0]

    return decoder.compute(operate, "b32", "b32")


@instruction(r"(neg|abs)\.f32")
def _sign(decoder: Decoder, name: str) -> Run:
    return decoder.compute(np.negative if name == "neg" else np.abs, "f32")


@instruction(r"(ex2|lg2|rcp|sqrt|rsqrt|tanh)\.(?:approx|rn)(\.ftz)?\.f32")
def _special_function(decoder: Decoder, name: str, flushes: str) -> Run:
    """The result is correctly rounded. Hardware is within 2 units in the last place, and its tanh within 2^-11."""
    flush = _without_subnormals if flushes else np.asarray
    return decoder.compute(lambda a: flush(_FUNCTIONS[name](flush(a).astype(np.float64)).astype(np.float32)), "f32")


def _without_subnormals(values: Array) -> Array:
    return np.where(np.abs(values) < np.finfo(np.float32).smallest_normal, np.copysign(np.float32(0), values), values)


@instruction(r"cvt\.sat\.f32\.f32")
def _saturate(decoder: Decoder) -> Run:
    return decoder.compute(lambda a: np.fmin(np.fmax(a, np.float32(0)), np.float32(1)), "f32")


@instruction(r"fma\.rn\.f32")
def _fused_multiply_add(decoder: Decoder) -> Run:
    # The product is exact in float64. Rounding the sum twice changes about one result in 2^29.
    def fused(a: Array, b: Array, c: Array) -> Array:
        total: Array = np.multiply(a, b, dtype=np.float64) + c
        return total.astype(np.float32)

    return decoder.compute(fused, "f32", "f32", "f32")


@instruction(r"setp\.(eq|ne|lt|le|gt|ge)(u?)\.f32")
def _compare(decoder: Decoder, comparison: str, true_for_nan: str) -> Run:
    def compare(a: Array, b: Array) -> Array:
        return np.where(np.isnan(a) | np.isnan(b), bool(true_for_nan), COMPARISONS[comparison](a, b))

    return decoder.compute(compare, "f32", "f32")


@instruction(r"setp\.(num|nan)\.f32")
def _test_for_nan(decoder: Decoder, wanted: str) -> Run:
    return decoder.compute(lambda a, b: (np.isnan(a) | np.isnan(b)) == (wanted == "nan"), "f32", "f32")


@instruction(r"cvt\.rn\.(f16|bf16)\.(f32)")
@instruction(r"cvt\.rn\.(f32)\.([su](?:16|32|64))")
@instruction(r"cvt\.(f32)\.(f16|bf16)")
def _convert(decoder: Decoder, to: str, source: str) -> Run:
    return decoder.compute(lambda a: a.astype(TYPES[to]), source)


@instruction(r"cvt\.rn\.(f16|bf16)x2\.f32")
def _convert_pair(decoder: Decoder, to: str) -> Run:
    def bits(value: Array) -> Array:
        return value.astype(TYPES[to]).view(np.uint16).astype(np.uint32)

    return decoder.compute(lambda high, low: (bits(high) << 16) | bits(low), "f32", "f32")


@instruction(r"cvt\.rna\.tf32\.f32")
def _round_to_tf32(decoder: Decoder) -> Run:
    def round_away(value: Array) -> Array:
        rounded = (value.view(np.uint32) + np.uint32(0x1000)) & _TF32_BITS
        return np.where(np.isnan(value), np.uint32(0x7FFFE000), rounded)

    return decoder.compute(round_away, "f32")


@instruction(r"cvt\.rn\.tf32\.f32")
def _round_to_even_tf32(decoder: Decoder) -> Run:
    return decoder.compute(nearest_tf32, "f32")


def nearest_tf32(value: Array) -> Array:
    """Returns the bits of the nearest tf32 value. Ties go to even."""
    bits = value.view(np.uint32)
    rounded = (bits + np.uint32(0xFFF) + ((bits >> 13) & 1)) & _TF32_BITS
    return np.where(np.isnan(value), np.uint32(0x7FFFE000), rounded)


def widen(words: Array, type_name: str) -> Array:
    """Returns the float32 values of the elements packed along the last axis. Tensor cores truncate to tf32."""
    if type_name == "tf32":
        return (words & _TF32_BITS).view(np.float32)
    halves = words.view(np.uint16)
    if type_name == "bf16":
        return (halves.astype(np.uint32) << 16).view(np.float32)
    return _FLOAT16_VALUES.take(halves)
