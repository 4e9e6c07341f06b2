"""What every operator provides, and the limits within which kernels can index its tensors."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self

from convtune.errors import InputError, excerpt
from convtune.problem.dtypes import DTYPES
from convtune.util.expressions import Condition, Size, is_known

# Kernels keep coordinates along one axis in 32-bit integers, with room to add two of them.
MAX_EXTENT = 2**30
MAX_ELEMENTS = 2**40

Dims = tuple[int, ...]


class Op(NamedTuple):
    """One pass of an operator. Tensors have their names of the forward pass, and a gradient has its tensor's name."""

    inputs: tuple[str, ...]
    output: str
    fields: tuple[str, ...] = ()  # the optional fields of a Problem that this op has


class SparseOperand(NamedTuple):
    """The operand that validation fills mostly with zeros, seen as a matrix, so that long sums stay exact."""

    tensor: str
    columns: int
    outputs: int  # how many outputs share the rows between them, which bounds the sparsity
    by_channel: bool  # the columns are channels, and not consecutive elements


class Shape(ABC):
    """A subclass is an operator, and an instance is that operator at certain sizes, as a frozen dataclass.

    An operator is the folder `problem/<name>/`, listed in `registry.OPERATORS`. Its shape.py has the subclass, and its
    reference.py has `compute(shape, op, inputs, region)`, which is apart so that shapes load without NumPy.
    """

    name: ClassVar[str]
    ops: ClassVar[Mapping[str, Op]]  # the first is the default, and no two operators share an op's name
    dtypes: ClassVar[tuple[str, ...]] = DTYPES

    @classmethod
    @abstractmethod
    def parse(cls, fields: Sequence[str]) -> Self | None:
        """Reads the text of `__str__`, split at its colons. Returns None if the text is not this operator's."""

    @abstractmethod
    def __str__(self) -> str: ...

    @classmethod
    @abstractmethod
    def from_key(cls, key: Sequence[Dims]) -> Self: ...

    @abstractmethod
    def key(self) -> tuple[Dims, ...]:
        """Returns the tuples that stand for this shape in a table that is exported as Python."""

    @property
    @abstractmethod
    def tensors(self) -> dict[str, Dims]:
        """Each tensor's dimensions, channels last. The forward pass reads x, whose batch is first, and writes y."""

    @property
    @abstractmethod
    def flops(self) -> int: ...

    @abstractmethod
    def with_batch(self, n: int) -> Self: ...

    @abstractmethod
    def likeness(self) -> tuple[Hashable, Dims]:
        """Returns what must be equal for another shape's config to suit this one, and the sizes that must be near."""

    def at_any_size(self) -> Self:
        """Returns the same layer with a variable for each of its `sizes`, which a kernel may take as arguments."""
        return self

    def at(self, values: Mapping[str, Size]) -> Self:
        """Returns the shape with these values for the variables in its sizes."""
        return self

    @property
    def sizes(self) -> dict[str, Size]:
        """This shape's value for each variable of `at_any_size`."""
        return {}

    @property
    def is_exact(self) -> bool:
        """False if some of its sizes are known only at run time."""
        return is_known(*self.sizes.values())

    def conditions(self) -> list[Condition]:
        """Returns what must hold at run time for the shape to be valid. An exact shape is checked as it is built."""
        return [
            Condition(math.prod(dims) <= MAX_ELEMENTS, f"tensor {name} would have over 2^40 elements")
            for name, dims in self.tensors.items()
        ]

    @property
    def batch(self) -> int:
        return self.tensors["x"][0]

    @property
    def default_op(self) -> str:
        return next(iter(self.ops))

    @property
    def has_layout(self) -> bool:
        """True if the tensors have a channel axis, which may be stored first or last."""
        return "layout" in self.ops[self.default_op].fields

    @property
    def rank(self) -> int:
        """The number of spatial axes."""
        return 0

    def depth(self, op: str) -> int:
        """Returns the most terms that are summed into one output."""
        return 1

    @property
    def inexact_terms(self) -> int:
        """The most terms of one sum that have been through a function such as SiLU, and so are never exact."""
        return 0

    def share_read(self, tensor: str) -> float:
        """Returns the share of an input's elements that any output depends on."""
        return 1

    def sparse_operand(self, op: str) -> SparseOperand | None:
        return None

    def check_op(self, op: str) -> None:
        if op not in self.ops:
            raise InputError(f"{self} has no {op}; it has {', '.join(self.ops)}")

    def check_elements(self) -> None:
        for name, dims in self.tensors.items():
            if is_known(*dims) and math.prod(dims) > MAX_ELEMENTS:
                raise InputError(f"tensor {name} would have {math.prod(dims):,} elements; the limit is 2^40")


def check_range(least: int, **values: int) -> None:
    for name, value in values.items():
        if is_known(value) and not least <= value <= MAX_EXTENT:
            raise InputError(f"{name.replace('_', ' ')} must be between {least} and 2^30, not {value}")


def joined(numbers: Sequence[int], separator: str = ",") -> str:
    return separator.join(map(str, numbers))


@lru_cache(maxsize=1024)  # shapes in bulk share most of their parts
def parse_numbers(what: str, text: str, separator: str = ",", counts: tuple[int, ...] = ()) -> tuple[int, ...]:
    parts = text.split(separator)
    if not all(re.fullmatch(r"-?[0-9]{1,18}", part) for part in parts):
        raise InputError(f"{what} must be whole numbers joined by {separator!r}, not {excerpt(text)}")
    if counts and len(parts) not in counts:
        raise InputError(f"{what} takes {joined(sorted(set(counts)), ' or ')} numbers, not {len(parts)}")
    return tuple(map(int, parts))
