"""Rounding of whole numbers, or of arrays of them."""


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def round_up(value: int, unit: int) -> int:
    return ceil_div(value, unit) * unit
