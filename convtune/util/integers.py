"""Rounding of whole numbers, of arrays of them, or of Expressions."""

from typing import Any


def ceil_div(dividend: Any, divisor: Any) -> Any:
    return (dividend + divisor - 1) // divisor


def round_up(value: int, unit: int) -> int:
    return ceil_div(value, unit) * unit
