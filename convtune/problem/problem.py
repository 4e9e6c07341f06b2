"""A problem: all that decides which kernels run. It is turned into fields and text, and back, only here."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.conv.shape import Conv
from convtune.problem.dtypes import ARRAY_DTYPES, DTYPE, DTYPES, ITEMSIZE
from convtune.problem.epilogue import Epilogue
from convtune.problem.operator import Shape
from convtune.problem.registry import OPS, check_op, parse_shape

CONV_OPS = tuple(Conv.ops)
LAYOUTS = ("nhwc", "nchw")
CHOICES = {
    "op": tuple(OPS),
    "dtype": DTYPES,
    "layout": LAYOUTS,
    "out_dtype": ARRAY_DTYPES,
    "prepared": ("true", "false"),
}

_DEFAULTS = {"layout": "nhwc", "epilogue": None, "out_dtype": None, "prepared": False}
_OPS_WITH = {name: [op for op in OPS if name in OPS[op].fields] for name in _DEFAULTS}

S = TypeVar("S", bound=Shape)


class Variant(NamedTuple):
    """A problem's optional fields, as far as a file or a flag states them."""

    layout: str | None = None
    epilogue: str | None = None
    out_dtype: str | None = None
    prepared: bool | None = None

    @staticmethod
    def from_fields(fields: Mapping[str, Any]) -> Variant:
        """Reads the optional fields, as values or as text, and ignores any other key."""
        stated = {name: str(fields[name]).lower() for name in Variant._fields if fields.get(name) is not None}
        for name, text in stated.items():
            if name in CHOICES and text not in CHOICES[name]:
                raise unknown(f"value of {name},", fields[name], CHOICES[name])
        prepared = stated["prepared"] == "true" if "prepared" in stated else None
        Epilogue.parse(stated.get("epilogue"))
        return Variant(stated.get("layout"), stated.get("epilogue"), stated.get("out_dtype"), prepared)

    def to_fields(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def over(self, other: Variant) -> Variant:
        """Returns this variant with its unstated fields taken from `other`."""
        return other._replace(**self.to_fields())

    def for_op(self, op: str) -> Variant:
        """Returns this variant without the fields that the op does not have."""
        return Variant(**{name: value for name, value in self.to_fields().items() if op in _OPS_WITH[name]})

    def __str__(self) -> str:
        return " ".join(f"{name}={str(value).lower()}" for name, value in self.to_fields().items())


@dataclass(frozen=True)
class Problem:
    """A problem is the subject of one table entry, and of one search."""

    shape: Shape
    op: str = "fprop"
    dtype: str = "float16"
    layout: str = "nhwc"  # of activations and weights alike: channels last, or C-contiguous (nchw)
    epilogue: str | None = None  # besides the bias and a clamp: `residual`, an activation, or such as `residual+silu`
    out_dtype: str | None = None  # float32, for a 16-bit wgrad
    prepared: bool = False  # the weights are fixed, so work on them alone is done once, and is not timed

    def __post_init__(self) -> None:
        self.shape.check_op(check_op(self.op))
        if self.dtype not in DTYPE:
            raise unknown("dtype", self.dtype, self.shape.dtypes)
        if self.dtype not in self.shape.dtypes:
            raise InputError(f"{self.op} takes {' or '.join(self.shape.dtypes)}, and not {self.dtype}")
        if self.layout not in LAYOUTS:
            raise unknown("layout", self.layout, LAYOUTS)
        object.__setattr__(self, "epilogue", self.fused.text)
        if self.out_dtype == self.storage:
            object.__setattr__(self, "out_dtype", None)
        if self.out_dtype not in (None, "float32"):
            raise InputError(f"out_dtype is float32 or the problem's {self.storage}, not {excerpt(self.out_dtype)}")
        for name, ops in _OPS_WITH.items():
            if getattr(self, name) != _DEFAULTS[name] and self.op not in ops:
                own = [op for op in ops if op in self.shape.ops]
                raise InputError(f"{name} is for {' and '.join(own or ops)}, not {self.op}")

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Problem:
        """Reads a problem's fields, and ignores any other key."""
        if missing := [name for name in ("shape", "op", "dtype") if name not in fields]:
            raise InputError(f"it lacks {', '.join(missing)}")
        variant = Variant.from_fields(fields).to_fields()
        return cls(parse_shape(fields["shape"]), fields["op"], fields["dtype"], **variant)

    def to_fields(self) -> dict[str, Any]:
        """A field at its default is left out."""
        return {"op": self.op, "dtype": self.dtype, "shape": str(self.shape), **self.variant.to_fields()}

    @classmethod
    def parse(cls, text: str) -> Problem:
        """Reads what `str` wrote."""
        shape, *words = text.split(" ")
        return cls.from_fields({"shape": shape, **dict(word.partition("=")[::2] for word in words)})

    def __str__(self) -> str:
        return f"{self.shape} op={self.op} dtype={self.dtype} {self.variant}".rstrip()

    def sort_key(self) -> tuple[int, str, list[int], str, str]:
        text = str(self.shape)
        return (
            CHOICES["op"].index(self.op),
            self.dtype,
            list(map(int, re.findall(r"\d+", text))),
            text,
            str(self.variant),
        )

    @property
    def variant(self) -> Variant:
        """The variant holds the optional fields that are not at their defaults."""
        return Variant(**{name: value for name in _DEFAULTS if (value := getattr(self, name)) != _DEFAULTS[name]})

    def plainer(self) -> Iterator[Problem]:
        """Yields this problem with one or more optional fields reset to their defaults, the fewest first."""
        stated = self.variant.to_fields()
        for count in range(1, len(stated) + 1):
            for names in itertools.combinations(reversed(stated), count):
                defaults: dict[str, Any] = {name: _DEFAULTS[name] for name in names}
                yield replace(self, **defaults)

    def in_dtype(self, dtype: str) -> Problem:
        return self if dtype == self.dtype else replace(self, dtype=dtype)

    def at_any_size(self) -> Problem:
        """Returns the layer: one value for all the problems that differ only in batch, image size and padding."""
        return replace(self, shape=self.shape.at_any_size())

    def at(self, values: Mapping[str, int]) -> Problem:
        return replace(self, shape=self.shape.at(values))

    def shape_as(self, operator: type[S]) -> S:
        """Returns the shape with its own type, for code that serves one operator only."""
        assert isinstance(self.shape, operator)
        return self.shape

    @cached_property
    def conv(self) -> Conv:
        return self.shape_as(Conv)

    @property
    def inputs(self) -> tuple[str, ...]:
        return OPS[self.op].inputs

    @property
    def output(self) -> str:
        return OPS[self.op].output

    @property
    def has_epilogue(self) -> bool:
        return "epilogue" in OPS[self.op].fields

    @property
    def fused(self) -> Epilogue:
        return Epilogue.parse(self.epilogue)

    @cached_property
    def tensors(self) -> dict[str, tuple[int, ...]]:
        """The tensors are the shape's and any residual, with their channels last."""
        tensors = self.shape.tensors
        return tensors | {"residual": tensors[self.output]} if self.fused.residual else tensors

    @property
    def itemsize(self) -> int:
        return ITEMSIZE[self.dtype]

    @property
    def storage(self) -> str:
        return DTYPE[self.dtype].storage

    def dtype_of(self, tensor: str) -> str:
        return self.out_dtype if self.out_dtype and tensor == self.output else self.storage

    def stored_axes(self, tensor: str) -> tuple[int, ...]:
        """Returns the axes of `tensors`, from the outermost in memory to the innermost."""
        *others, channels = range(len(self.tensors[tensor]))
        return (0, channels, *others[1:]) if self.layout == "nchw" else (*others, channels)

    def axes_as_in(self, other: Problem, tensor: str) -> list[int]:
        """Returns the permutation that takes a tensor from this problem's layout to the other's."""
        return [self.stored_axes(tensor).index(axis) for axis in other.stored_axes(tensor)]

    def stored_dims(self, tensor: str) -> tuple[int, ...]:
        return tuple(self.tensors[tensor][axis] for axis in self.stored_axes(tensor))

    def is_channels_first(self, tensor: str) -> bool:
        """With one channel or one pixel, the two layouts are the same."""
        return self.layout == "nchw" and self.tensors[tensor][-1] > 1 and self.pixels_of(tensor) != 1

    def pixels_of(self, tensor: str) -> int:
        """Returns the number of pixels in one image, or of taps in one filter."""
        return math.prod(self.tensors[tensor][1:-1])

    def elements(self, tensor: str) -> int:
        return math.prod(self.tensors[tensor])

    def bytes_of(self, tensor: str) -> int:
        return self.elements(tensor) * ITEMSIZE[self.dtype_of(tensor)]

    @property
    def bytes(self) -> int:
        return sum(map(self.bytes_of, self.tensors))

    def touched_bytes(self, tensor: str) -> float:
        return self.bytes_of(tensor) * (1 if tensor == self.output else self.shape.share_read(tensor))

    @property
    def depth(self) -> int:
        return self.shape.depth(self.op)
