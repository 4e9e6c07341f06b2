"""Writes Formulas as statements of C or C++, which no values of the variables can make overflow."""

import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from convtune.util.expressions import Condition, Formulas, Size

# A source needs these once, before any of the statements.
FUNCTIONS = """\
#include <stdbool.h>

#define SIZE_FUNCTION static inline __attribute__((unused)) long

SIZE_FUNCTION size_add(long a, long b, bool* overflows) {
  *overflows |= __builtin_add_overflow(a, b, &a);
  return a;
}

SIZE_FUNCTION size_subtract(long a, long b, bool* overflows) {
  *overflows |= __builtin_sub_overflow(a, b, &a);
  return a;
}

SIZE_FUNCTION size_multiply(long a, long b, bool* overflows) {
  *overflows |= __builtin_mul_overflow(a, b, &a);
  return a;
}

// It rounds down. A division by zero gives zero, for a condition to refuse.
SIZE_FUNCTION size_divide(long a, long b, bool* overflows) {
  if (b == 0 || b == -1) return size_multiply(a, b, overflows);
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

SIZE_FUNCTION size_min(long a, long b) { return a < b ? a : b; }
SIZE_FUNCTION size_max(long a, long b) { return a > b ? a : b; }
"""

_PLAIN = frozenset(f"{string.ascii_letters}{string.digits} ,.:_'^-")
_OPERATIONS = {
    "+": "size_add({left}, {right}, &{overflows})",
    "-": "size_subtract({left}, {right}, &{overflows})",
    "*": "size_multiply({left}, {right}, &{overflows})",
    "//": "size_divide({left}, {right}, &{overflows})",
    "<=": "{left} <= {right}",
    "min": "size_min({left}, {right})",
    "max": "size_max({left}, {right})",
}


class CFormulas(NamedTuple):
    statements: list[str]
    results: list[str]  # a C expression of type long for each
    overflows: str  # a C expression that is true if any step overflowed, so that the results mean nothing


def checked_numbers(
    conditions: Sequence[Condition], numbers: Sequence[Size], variables: Mapping[str, str]
) -> list[str]:
    """Returns the body of a C function that fills in `numbers` and returns NULL, or says why the sizes cannot run."""
    formulas = Formulas([*(condition.holds for condition in conditions), *numbers])
    statements, results, overflows = formulas_in_c(formulas, variables)
    for condition, holds in zip(conditions, results, strict=False):
        statements.append(f"if (!{holds}) return {_string(condition.message)};")
    statements += [f"numbers[{place}] = {value};" for place, value in enumerate(results[len(conditions) :])]
    return [*statements, f'return {overflows} ? "the sizes are far out of range" : NULL;']


def formulas_in_c(formulas: Formulas, variables: Mapping[str, str]) -> CFormulas:
    """`variables` has a C expression for each variable. Every name that the statements declare starts with `size_`."""
    overflows = "size_overflows"
    statements, values = [f"bool {overflows} = false;"], list[str]()
    for operation, left, right in formulas.steps:
        if operation == "number":
            values.append(_literal(int(left)))
            continue
        if right is None:
            value = variables[left]
        else:
            value = _OPERATIONS[operation].format(left=values[left], right=values[right], overflows=overflows)
        values.append(f"size_{len(statements)}")
        statements.append(f"const long {values[-1]} = {value};")
    return CFormulas(statements, [values[place] for place in formulas.results], overflows)


def _string(text: str) -> str:
    """A message may hold a model's names. Only plain characters stay, so none can end the string or form a trigraph."""
    data = text.encode(errors="replace")
    return '"' + "".join(chr(byte) if chr(byte) in _PLAIN else f"\\{byte:03o}" for byte in data) + '"'


def _literal(number: int) -> str:
    if abs(number) >= 2**63:
        raise OverflowError(f"{number} does not fit in a long")
    return f"{number}L"
