"""One row of a sheet, or one mapping of a YAML or JSON list, as a layer."""

import re
from collections.abc import Container, Iterator, Sequence

from convtune.errors import InputError, excerpt
from convtune.problem import Conv, ConvOptions, Shape, Variant, parse_shape
from convtune.workloads.layer import Layer, Sizing
from convtune.workloads.readers.columns import PAD_SIDES, Columns
from convtune.workloads.readers.values import FORWARD_OP, clean_name, dtype_named, op_named, variant_of, whole_number

_TIMES = re.compile(r"[xX\N{MULTIPLICATION SIGN}]")
_SEPARATOR = re.compile(r"[\s,]+")
_THOUSANDS = re.compile(r"[0-9]{1,3}[,\s]0[0-9]{2}(?:\.0+)?")  # no pair of numbers is written 1,024
_PAIR_OR_THOUSANDS = re.compile(r"[0-9]{1,2},[1-9][0-9]{2}")
_TRUTHS = {
    **dict.fromkeys(("false", "no", "n", "0", "0.0"), False),
    **dict.fromkeys(("true", "yes", "y", "1", "1.0"), True),
}


class Record:
    def __init__(self, columns: Columns, cells: Sequence[object]) -> None:
        self._columns = columns
        self.values = {
            field: cells[position]
            for field, position in columns.positions.items()
            if position < len(cells) and cells[position] not in (None, "")
        }
        self._defaults: dict[str, object] = {}  # the defaults that it has used

    def layer(self, sizing: Sizing) -> Layer:
        op = op_named(str(self.values["op"])) if "op" in self.values else None
        if "shape" in self._columns.positions:
            shape = parse_shape(str(self._value("shape")))
        else:
            shape, op = self._conv(sizing), FORWARD_OP.get(op or "fprop", op) if self._is_transposed() else op
        dtype = dtype_named(str(self.values["dtype"])) if "dtype" in self.values else None
        if shape.has_layout:
            self._defaults |= {field: "the default" for field in ("dtype", "layout") if field not in self.values}
        return Layer(shape, self._name(), self._number("count", 1), op, dtype, self._variant(shape))

    def remarks(self, filled: Container[str]) -> Iterator[str]:
        """Yields the remarks on this record's layer. `filled` has the fields that any record of its list gives."""
        for field, default in self._defaults.items():
            if field in filled and field in self._columns.positions:
                yield f"{self._label(field)} is blank, though others fill it; it is taken as {default}"
            elif field in filled and field == "batch":
                yield f"it has no batch, though others have; it is taken as {default}"
        if _PAIR_OR_THOUSANDS.fullmatch(str(self.values.get("size"))):
            yield f"{self._label('size')} is taken as a height and a width; write thousands without a comma"

    def _variant(self, shape: Shape) -> Variant:
        try:
            variant = variant_of(self.values)
        except InputError as error:
            raise InputError(f"{error} If the column means something else, rename it") from None
        # A sheet gives a whole model one layout, and a mean's shape already says how it is stored.
        return variant if shape.has_layout else variant._replace(layout=None)

    def _name(self) -> str:
        name = self.values.get("name", "")
        if type(name) not in (str, int):
            raise InputError(f"the name reads as {excerpt(name)}, and not as text; put it between quotes")
        return clean_name(str(name))

    def _conv(self, sizing: Sizing) -> Conv:
        channels, filters, groups = self._number("channels"), self._number("filters"), self._number("groups", 1)
        if self._columns.is_scale_sim and "DP" in self._name() and "groups" not in self.values:
            filters, groups = filters * channels, channels  # SCALE-Sim's mark of a depthwise layer
        for count, which in ((channels, "input"), (filters, "output")):
            if groups > 0 and count % groups:
                raise InputError(f"{count} {which} channels do not divide into {groups} groups")
        batch = sizing.batch if sizing.batch and "batch" not in self.values else self._number("batch", 1)
        sides = self._sides()
        input_dims, taps = (batch, channels, *self._per_axis("size", sides)), self._per_axis("kernel", sides)
        stride, dilation = self._per_axis("stride", sides, 1), self._per_axis("dilation", sides, 1)
        options = ConvOptions(stride, self._padding(sides), dilation, groups)
        if self._is_transposed():
            weights = (channels, filters // options.group_count, *taps)
            conv = options.transposed(input_dims, weights, self._per_axis("outpad", sides, 0))
        else:
            conv = options.conv(input_dims, (filters, channels // options.group_count, *taps))
        self._check_output(conv)
        return conv

    def _is_transposed(self) -> bool:
        if (word := str(self.values.get("transposed", "no")).lower()) not in _TRUTHS:
            raise InputError(f"{self._label('transposed')} must be true or false, not {excerpt(word)}")
        return _TRUTHS[word]

    def _sides(self) -> str:
        """Returns the letters of the axes. A depth that is blank or 1 means 2-D, and a bare number means a square."""
        wholes = [part for part in ("size", "kernel") if part in self.values]
        counts = [len(self._numbers(part, (1, 2, 3))) for part in wholes]
        depths = [
            whole_number(self._label(field), self.values[field])
            for field in ("size_d", "kernel_d")
            if field in self.values
        ]
        if 3 in counts or any(depth != 1 for depth in depths):
            return "dhw"
        if 2 in counts or self.values.keys() & {"size_h", "kernel_h"}:
            return "hw"
        is_bracketed = any(str(self.values[part]).startswith(("(", "[")) for part in wholes)  # as in PyTorch's (3,)
        return "w" if self._columns.is_1d or is_bracketed or self.values.keys() >= {"size_w", "kernel_w"} else "hw"

    def _check_output(self, conv: Conv) -> None:
        """A list may give output sizes in place of pads, and would then be misread as unpadded."""
        for side, axis in zip("whd", reversed(conv.axes), strict=False):
            field, size = f"output_{side}", axis.size if self._is_transposed() else axis.out
            if field in self.values and (stated := self._number(field)) != size:
                raise InputError(
                    f"{self._label(field)} is {stated}, but the other columns give an output of {size}; "
                    "check the padding, or remove the column"
                )

    def _padding(self, sides: str) -> tuple[int, ...] | str:
        if PAD_SIDES[-1] in self._columns.positions:
            return tuple(self._of_one_axis(side, 0) for side in PAD_SIDES[-2 * len(sides) :])
        if (word := str(self.values.get("pad", "")).lower()).isalpha():
            return word
        if "pad" in self.values and "pad_d" not in self._columns.positions:
            return self._numbers("pad", (1, len(sides), 2 * len(sides)))
        return self._per_axis("pad", sides, 0)

    def _per_axis(self, part: str, sides: str, default: int | None = None) -> tuple[int, ...]:
        """Reads a column for each axis, or one column for them all, beside which the depth may have its own."""
        positions = self._columns.positions
        if f"{part}_w" in positions:
            return tuple(self._of_one_axis(f"{part}_{side}", default) for side in sides)
        if sides[0] == "d" and f"{part}_d" in positions:
            return self._number(f"{part}_d", default), *self._per_axis(part, sides[1:], default)
        if default is not None and part not in self.values:
            return (self._number(part, default),) * len(sides)
        numbers = self._numbers(part, (1, len(sides)))
        return numbers * (len(sides) // len(numbers))

    def _of_one_axis(self, field: str, default: int | None) -> int:
        """Where the width has a column, so must each other axis."""
        self._columns.heading(field)
        return self._number(field, default)

    def _numbers(self, field: str, counts: tuple[int, ...]) -> tuple[int, ...]:
        """Reads 3, 3x3, (3, 3) or a list."""
        value = self._value(field)
        text = str(value).strip("()[], ")
        if isinstance(value, list):
            words = value
        elif _TIMES.search(text) or _THOUSANDS.fullmatch(text):
            words = _TIMES.split(text)
        else:
            words = _SEPARATOR.split(text)
        numbers = tuple(whole_number(self._label(field), word) for word in words)
        if len(numbers) not in counts:
            allowed = " or ".join(map(str, sorted(set(counts))))
            raise InputError(f"{self._label(field)} takes {allowed} numbers, not {excerpt(value)}")
        return numbers

    def _number(self, field: str, default: int | None = None) -> int:
        if default is not None and field not in self.values:
            self._defaults[field] = default
            return default
        return whole_number(self._label(field), self._value(field))

    def _value(self, field: str) -> object:
        if field not in self.values:
            raise InputError(f"{self._label(field)} is empty")
        return self.values[field]

    def _label(self, field: str) -> str:
        return f"column {excerpt(self._columns.heading(field))}"
