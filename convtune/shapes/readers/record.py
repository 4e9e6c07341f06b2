"""One row of a sheet, or one mapping of a YAML or JSON list, as a layer."""

import re
from collections.abc import Sequence

from convtune.errors import InputError, excerpt
from convtune.problem import Conv, Mean, Shape, Variant, make_conv
from convtune.shapes.layer import Layer, Sizing
from convtune.shapes.readers.collector import UnsupportedLayer, three_dimensional
from convtune.shapes.readers.columns import PAD_SIDES, Columns
from convtune.shapes.readers.values import clean_name, dtype_named, op_named, shape_of, variant_of, whole_number

_SEPARATOR = re.compile(r"[\s,xX\N{MULTIPLICATION SIGN}]+")
_NO = ("false", "no", "0", "0.0")


class Record:
    def __init__(self, columns: Columns, cells: Sequence[object]) -> None:
        self._columns = columns
        self.values = {
            field: cells[position]
            for field, position in columns.positions.items()
            if position < len(cells) and cells[position] not in (None, "")
        }

    def layer(self, sizing: Sizing) -> Layer:
        has_shape = "shape" in self._columns.positions
        shape = shape_of(str(self._value("shape"))) if has_shape else self._conv(sizing)
        return Layer(
            shape,
            self._name(),
            self._number("count", 1),
            op_named(str(self.values["op"])) if "op" in self.values else None,
            dtype_named(str(self.values["dtype"])) if "dtype" in self.values else None,
            self._variant(shape),
        )

    def _variant(self, shape: Shape) -> Variant:
        try:
            variant = variant_of(self.values)
        except InputError as error:
            raise InputError(f"{error} If the column means something else, rename it") from None
        # A sheet gives a whole model one layout, and a mean's shape already says how it is stored.
        return variant._replace(layout=None) if isinstance(shape, Mean) else variant

    def _name(self) -> str:
        name = self.values.get("name", "")
        if type(name) not in (str, int):
            raise InputError(f"the name reads as {excerpt(name)}, and not as text; put it between quotes")
        return clean_name(str(name))

    def _conv(self, sizing: Sizing) -> Conv:
        self._check_supported()
        channels, filters, groups = self._number("channels"), self._number("filters"), self._number("groups", 1)
        if self._columns.is_scale_sim and "DP" in self._name() and "groups" not in self.values:
            filters, groups = filters * channels, channels  # SCALE-Sim's mark of a depthwise layer
        if groups > 0 and channels % groups:
            raise InputError(f"{channels} input channels do not divide into {groups} groups")
        conv = make_conv(
            (self._number("batch", sizing.batch or 1), channels, *self._pair("size")),
            (filters, channels // max(groups, 1), *self._pair("kernel")),
            self._pair("stride", 1),
            self._padding(),
            self._pair("dilation", 1),
            groups,
        )
        self._check_output(conv)
        return conv

    def _check_supported(self) -> None:
        if self._number("size_d", 1) > 1 or self._number("kernel_d", 1) > 1:
            raise three_dimensional()
        if str(self.values.get("transposed", "no")).lower() not in _NO:
            raise UnsupportedLayer("a transposed convolution; list its forward convolution, with the op dgrad")

    def _check_output(self, conv: Conv) -> None:
        """A list may give output sizes in place of pads, and would then be misread as unpadded."""
        for field, size in (("output_h", conv.p), ("output_w", conv.q)):
            if (stated := self._number(field, size)) != size:
                raise InputError(
                    f"{self._label(field)} is {stated}, but the other columns give an output of {size}; "
                    "check the padding, or remove the column"
                )

    def _padding(self) -> tuple[int, ...] | str:
        if PAD_SIDES[0] in self._columns.positions:
            return tuple(self._number(side, 0) for side in PAD_SIDES)
        if "pad" not in self.values:
            return self._pair("pad", 0)
        word = str(self.values["pad"]).lower()
        return word if word.isalpha() else self._numbers("pad", (1, 2, 4))

    def _pair(self, part: str, default: int | None = None) -> tuple[int, int]:
        if part in self.values or (default is None and part in self._columns.positions):
            numbers = self._numbers(part, (1, 2))
            return numbers[0], numbers[-1]
        return self._number(f"{part}_h", default), self._number(f"{part}_w", default)

    def _numbers(self, field: str, counts: tuple[int, ...]) -> tuple[int, ...]:
        """From 3, 3x3, (3, 3) or a list."""
        value = self._value(field)
        words = value if isinstance(value, list) else _SEPARATOR.split(str(value).strip("()[], "))
        numbers = tuple(whole_number(self._label(field), word) for word in words)
        if len(numbers) == 3 and field in ("size", "kernel"):
            raise three_dimensional()
        if len(numbers) not in counts:
            allowed = " or ".join(map(str, counts))
            raise InputError(f"{self._label(field)} takes {allowed} numbers, not {excerpt(value)}")
        return numbers

    def _number(self, field: str, default: int | None = None) -> int:
        if default is not None and field not in self.values:
            return default
        return whole_number(self._label(field), self._value(field))

    def _value(self, field: str) -> object:
        if field not in self.values:
            raise InputError(f"{self._label(field)} is empty")
        return self.values[field]

    def _label(self, field: str) -> str:
        return f"column {excerpt(self._columns.heading(field))}"
