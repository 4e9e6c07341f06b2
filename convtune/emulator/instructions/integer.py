"""Integer, bit and predicate instructions."""

from collections.abc import Callable

import numpy as np

from convtune.emulator.core.decoder import Decoder, Run, instruction
from convtune.emulator.core.values import TYPES, Array

_INT = r"([su](?:16|32|64))"
_BITS = r"(b(?:16|32|64))"

_OPERATIONS: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "min": np.minimum,
    "max": np.maximum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "not": np.invert,
    "neg": np.negative,
    "abs": np.abs,
    "rem": np.fmod,
    "div": lambda a, b: (a - np.fmod(a, b)) // b,  # rounds toward zero
}
COMPARISONS: dict[str, Callable[..., Array]] = {
    "eq": np.equal,
    "ne": np.not_equal,
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
}


@instruction(rf"(add|sub|min|max|div|rem)\.{_INT}")
@instruction(r"(and|or|xor)\.(pred|b16|b32|b64)")
def _binary(decoder: Decoder, name: str, type_name: str) -> Run:
    return decoder.compute(_OPERATIONS[name], type_name, type_name)


@instruction(rf"(neg|abs)\.{_INT}")
@instruction(r"(not)\.(pred|b16|b32|b64)")
def _unary(decoder: Decoder, name: str, type_name: str) -> Run:
    return decoder.compute(_OPERATIONS[name], type_name)


@instruction(rf"(mul|mad)\.(lo|hi|wide)\.{_INT}")
def _multiply(decoder: Decoder, name: str, part: str, type_name: str) -> Run:
    products: dict[str, Callable[..., Array]] = {"lo": np.multiply, "hi": _high_half, "wide": _wide}
    product = products[part]
    if name == "mul":
        return decoder.compute(product, type_name, type_name)
    addend = f"{type_name[0]}{2 * int(type_name[1:])}" if part == "wide" else type_name
    return decoder.compute(lambda a, b, c: product(a, b) + c, type_name, type_name, addend)


def _wide(a: Array, b: Array) -> Array:
    product: Array = np.multiply(a, b, dtype=f"{a.dtype.kind}{2 * a.itemsize}")
    return product


def _high_half(a: Array, b: Array) -> Array:
    if a.itemsize < 8:
        return (_wide(a, b) >> (8 * a.itemsize)).astype(a.dtype)
    # Long multiplication in 32-bit digits. The high digits carry the sign.
    (a_high, a_low), (b_high, b_low) = ((factor >> 32, factor & 0xFFFFFFFF) for factor in (a, b))
    carry = ((a_low * b_low).view(np.uint64) >> 32).view(a.dtype)
    middle = a_high * b_low + carry
    high: Array = a_high * b_high + (middle >> 32) + ((a_low * b_high + (middle & 0xFFFFFFFF)) >> 32)
    return high


@instruction(r"dp(2)a\.(lo|hi)\.([su])32\.([su])32")
@instruction(r"dp(4)a()\.([su])32\.([su])32")
def _dot_product(decoder: Decoder, terms: str, half: str, kind_a: str, kind_b: str) -> Run:
    count = int(terms)

    def dot(a: Array, b: Array, addend: Array) -> Array:
        left, right = (a[..., None].view(TYPES[f"{kind_a}{32 // count}"]), b[..., None].view(TYPES[f"{kind_b}8"]))
        right = right[..., 2:] if half == "hi" else right[..., :count]
        return (left.astype(np.int64) * right).sum(axis=3).astype(np.uint32) + addend

    return decoder.compute(dot, "b32", "b32", "b32")


@instruction(rf"(shl)\.{_BITS}")
@instruction(r"(shr)\.([bsu](?:16|32|64))")
def _shift(decoder: Decoder, name: str, type_name: str) -> Run:
    # NumPy, like PTX, shifts everything out when the count is the width or more.
    shift = np.left_shift if name == "shl" else np.right_shift
    return decoder.compute(lambda a, count: shift(a, np.minimum(count, 64).astype(a.dtype)), type_name, "u32")


@instruction(r"shf\.([lr])\.(wrap|clamp)\.b32")
def _funnel_shift(decoder: Decoder, direction: str, mode: str) -> Run:
    def shift(low: Array, high: Array, count: Array) -> Array:
        count = (count & 31) if mode == "wrap" else np.minimum(count, 32)
        pair = (high.astype(np.uint64) << 32) | low
        shifted: Array = ((pair << count) >> 32) if direction == "l" else (pair >> count)
        return shifted.astype(np.uint32)

    return decoder.compute(shift, "b32", "b32", "u32")


@instruction(r"bfe\.([su](?:32|64))")
def _extract_field(decoder: Decoder, type_name: str) -> Run:
    def extract(a: Array, start: Array, length: Array) -> Array:
        width = 8 * a.itemsize
        start, length = (np.minimum(field & 255, width).astype(a.dtype) for field in (start, length))
        spare = width - length
        field: Array = ((a >> start) << spare) >> spare  # the last shift extends a signed field
        return field

    return decoder.compute(extract, type_name, "u32", "u32")


@instruction(r"bfi\.(b32|b64)")
def _insert_field(decoder: Decoder, type_name: str) -> Run:
    def insert(field: Array, into: Array, start: Array, length: Array) -> Array:
        start, length = ((field & 255).astype(into.dtype) for field in (start, length))
        ones = ~np.zeros_like(length)
        place = (~(ones << length)) << start
        result: Array = (into & ~place) | ((field << start) & place)
        return result

    return decoder.compute(insert, type_name, type_name, "u32", "u32")


@instruction(r"prmt\.b32")
def _permute_bytes(decoder: Decoder) -> Run:
    def permute(low: Array, high: Array, selectors: Array) -> Array:
        pair = (high.astype(np.uint64) << 32) | low
        result = np.zeros((1, 1, 1), np.uint32)
        for position in range(4):
            selector = selectors >> (4 * position)
            byte = (pair >> (8 * (selector & 7))).astype(np.uint32) & 255
            if (sign_only := (selector & 8) != 0).any():
                byte = np.where(sign_only, (byte >> 7) * 255, byte)
            result = result | (byte << (8 * position))
        return result

    return decoder.compute(permute, "b32", "b32", "b32")


@instruction(r"selp\.[bsuf](16|32|64)")
def _select(decoder: Decoder, bits: str) -> Run:
    def select(a: Array, b: Array, choice: Array) -> Array:
        return np.where(choice, a, b)

    return decoder.compute(select, f"b{bits}", f"b{bits}", "pred")


@instruction(r"setp\.(eq|ne|lt|le|gt|ge)\.([bsu](?:16|32|64))")
def _compare(decoder: Decoder, comparison: str, type_name: str) -> Run:
    return decoder.compute(COMPARISONS[comparison], type_name, type_name)


@instruction(r"cvt\.([su](?:8|16|32|64))\.([su](?:8|16|32|64))")
def _convert(decoder: Decoder, to: str, source: str) -> Run:
    return decoder.compute(lambda a: a.astype(TYPES[to]), source)
