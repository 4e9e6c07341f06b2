"""Whole numbers that are known only at run time, such as an image's height and all that follows from it.

Code that works out sizes with Python's operators, and with NumPy's `minimum` and `maximum`, takes an Expression as it
takes an int. It then yields a formula, which is evaluated for each size that a program meets, or is written out as C.
"""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

Size = Any  # an int or an Expression
_VARIABLE = "variable"


@dataclass(frozen=True, eq=False, repr=False)
class Expression:
    """`==` is true only of the same formula, so code that tests for a special size takes its general path."""

    operation: str
    left: Any  # the name, in a variable
    right: Size = None

    def __post_init__(self) -> None:
        """Formulas are compared by a digest. They share their parts, so walking one could take exponential time."""
        left, right = (
            f"({vars(part)['_digest']})" if isinstance(part, Expression) else part for part in (self.left, self.right)
        )
        vars(self)["_digest"] = blake2b(f"{self.operation} {left} {right}".encode(), digest_size=16).hexdigest()

    def __hash__(self) -> int:
        return hash(vars(self)["_digest"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and vars(self)["_digest"] == vars(other)["_digest"]

    def __bool__(self) -> bool:
        raise TypeError(f"{self} is not known until run time")

    def __add__(self, other: Size) -> Size:
        (left, left_offset), (right, right_offset) = _split(self), _split(other)
        return _shifted(left if right == 0 else Expression("+", left, right), left_offset + right_offset)

    def __sub__(self, other: Size) -> Size:
        (left, left_offset), (right, right_offset) = _split(self), _split(other)
        difference = 0 if left == right else left if right == 0 else Expression("-", left, right)
        return _shifted(difference, left_offset - right_offset)

    def __mul__(self, other: Size) -> Size:
        if isinstance(other, Expression):
            return Expression("*", self, other)
        term, offset = _split(self)
        if term.operation == "*" and isinstance(term.right, int):
            return term.left * (term.right * other) + offset * other
        factor = operator.index(other)
        return 0 if factor == 0 else _shifted(term if factor == 1 else Expression("*", term, factor), offset * factor)

    def __floordiv__(self, other: Size) -> Size:
        """A divisor must be positive."""
        if isinstance(other, Expression):
            return Expression("//", self, other)
        (term, offset), divisor = _split(self), operator.index(other)
        if divisor == 1:
            return self
        if term.operation == "*" and isinstance(term.right, int) and term.right % divisor == 0:
            return term.left * (term.right // divisor) + offset // divisor
        return Expression("//", _shifted(term, offset % divisor), divisor) + offset // divisor

    def __rfloordiv__(self, other: Size) -> Size:
        return Expression("//", operator.index(other), self)

    def __rsub__(self, other: Size) -> Size:
        return -self + other

    def __neg__(self) -> Size:
        return self * -1

    def __mod__(self, other: Size) -> Size:
        return self - self // other * other

    def __rmod__(self, other: Size) -> Size:
        return other - other // self * self

    # A comparison is 1 where it holds, and 0 elsewhere.

    def __le__(self, other: Size) -> Size:
        return Expression("<=", self, whole(other))

    def __ge__(self, other: Size) -> Size:
        return Expression("<=", whole(other), self)

    def __lt__(self, other: Size) -> Size:
        return self <= other - 1

    def __gt__(self, other: Size) -> Size:
        return self >= other + 1

    def __and__(self, other: Size) -> Size:
        return self * _truth(other)

    def __or__(self, other: Size) -> Size:
        return maximum(self, _truth(other))

    __radd__, __rmul__, __rand__, __ror__ = __add__, __mul__, __and__, __or__

    def __array_ufunc__(self, function: Any, _method: str, *operands: Any) -> Size:
        """NumPy calls this for `minimum` and `maximum`, and for arithmetic that starts from one of its own numbers."""
        return _UFUNCS[function.__name__](*(value.item() if hasattr(value, "item") else value for value in operands))

    def __repr__(self) -> str:
        if self.operation == _VARIABLE:
            return str(self.left)
        if self.operation.isalpha():
            return f"{self.operation}({self.left}, {self.right})"
        return f"({self.left} {self.operation} {self.right})"


def variable(name: str) -> Size:
    return Expression(_VARIABLE, name)


def is_known(*sizes: Size) -> bool:
    return not any(isinstance(size, Expression) for size in sizes)


def whole(size: Size) -> Size:
    """Turns NumPy's number, or a bool, into an int. An Expression stays as it is."""
    return size if isinstance(size, Expression) else int(size)


def minimum(left: Size, right: Size) -> Size:
    return min(left, right) if is_known(left, right) else left if left == right else Expression("min", left, right)


def maximum(left: Size, right: Size) -> Size:
    return max(left, right) if is_known(left, right) else left if left == right else Expression("max", left, right)


def equal(left: Size, right: Size) -> Size:
    """Compares two values, where `==` compares two formulas."""
    difference = left - right
    return (difference <= 0) & (difference >= 0)


def _truth(condition: Any) -> Size:
    """`&` and `|` join conditions, and must not be mistaken for operations on bits."""
    if type(condition) is int:
        raise TypeError("an Expression has no bitwise operations")
    return whole(condition)


def _split(size: Size) -> tuple[Size, int]:
    """Separates a constant term. It is kept outermost, so that two layers that keep a size give the same formula."""
    if not isinstance(size, Expression):
        return 0, operator.index(size)
    return (size.left, size.right) if size.operation == "+" and isinstance(size.right, int) else (size, 0)


def _shifted(term: Size, offset: int) -> Size:
    return Expression("+", term, offset) if offset and isinstance(term, Expression) else term if term != 0 else offset


_OPERATIONS: dict[str, Callable[[Size, Size], Size]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "<=": lambda left, right: whole(left <= right),
    "min": minimum,
    "max": maximum,
}
_UFUNCS: dict[str, Callable[[Size, Size], Size]] = {
    "minimum": minimum,
    "maximum": maximum,
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "floor_divide": operator.floordiv,
    "remainder": operator.mod,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
}


class Condition(NamedTuple):
    holds: Size
    message: str  # It says what is wrong where the condition does not hold.


class Formulas:
    """Evaluates several sizes together, as a list of steps in which each shared part is worked out once."""

    def __init__(self, sizes: Iterable[Size]) -> None:
        self._places: dict[Size, int] = {}  # of each number and formula, among the values
        self.steps: list[tuple[str, Any, Any]] = []  # an operation on two earlier values, a variable, or a number
        self.results = list(map(self._place, sizes))

    def _place(self, size: Size) -> int:
        """Adds a size's steps, and returns its index. It does not recurse, as a deep model would exceed the limit."""
        places, waiting = self._places, [size]
        while waiting:
            if (part := waiting.pop()) in places:
                continue
            if not isinstance(part, Expression):
                self.steps.append(("number", part, None))
            elif part.operation == _VARIABLE:
                self.steps.append((_VARIABLE, part.left, None))
            elif (left := places.get(part.left)) is not None and (right := places.get(part.right)) is not None:
                self.steps.append((part.operation, left, right))
            else:
                waiting += part, part.right, part.left
                continue
            places[part] = len(self.steps) - 1
        return places[size]

    def __call__(self, variables: Mapping[str, Size]) -> Sequence[Size]:
        """The variables may themselves be Expressions. A division by zero gives zero, for a Condition to refuse."""
        values: list[Size] = []
        for operation, left, right in self.steps:
            if right is None:
                values.append(variables[left] if operation == _VARIABLE else left)
            elif operation == "//" and values[right] == 0:
                values.append(0)
            else:
                values.append(_OPERATIONS[operation](values[left], values[right]))
        return [values[place] for place in self.results]
