"""An ONNX Conv or ConvTranspose node, as a layer."""

from collections.abc import Mapping
from typing import NamedTuple

import onnx

from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Axis, Conv, ConvOptions
from convtune.shapes.layer import Layer
from convtune.shapes.readers.collector import UnsupportedLayer, three_dimensional, unsupported_dtype

_DTYPES: dict[int, str | None] = {
    onnx.TensorProto.UNDEFINED: None,
    onnx.TensorProto.FLOAT16: "float16",
    onnx.TensorProto.BFLOAT16: "bfloat16",
    onnx.TensorProto.FLOAT: "float32",
}
_TYPE_NAMES = {number: name.lower() for name, number in onnx.TensorProto.DataType.items()}
_QUANTISED = ("ConvInteger", "QLinearConv")
_AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")


class Tensor(NamedTuple):
    dims: tuple[int, ...] = ()  # 0 where unknown
    element_type: int = onnx.TensorProto.UNDEFINED
    dequantised: bool = False

    @property
    def is_known(self) -> bool:
        return bool(self.dims) and all(self.dims)


class UnknownShape(Exception):
    """Bad input if a dynamic dimension was left open; otherwise the layer is skipped."""


class _Attributes:
    """Those of a 1-D convolution are given as for a 2-D one of height 1."""

    def __init__(self, node: onnx.NodeProto, rank: int) -> None:
        self._by_name = {each.name: each for each in node.attribute}
        self._rank = rank
        self.groups = self._by_name["group"].i if "group" in self._by_name else 1
        auto_pad = self._by_name["auto_pad"].s.decode(errors="replace") if "auto_pad" in self._by_name else ""
        self.auto_pad = auto_pad or "NOTSET"
        if self.auto_pad not in _AUTO_PADS:
            raise unknown("auto_pad", auto_pad, _AUTO_PADS)

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(self._by_name[name].ints) if name in self._by_name else ()

    def pair(self, name: str, neutral: int) -> tuple[int, ...]:
        return _two_dimensional(self._sized(name, self._rank, neutral), neutral)

    def axes(self, sizes: tuple[int, ...], taps: tuple[int, ...]) -> list[Axis]:
        """ONNX lists the pads at the start of each axis, and then those at the end."""
        pads = self._sized("pads", 2 * self._rank, 0) if self.auto_pad == "NOTSET" else (0, 0) * self._rank
        before, after = _two_dimensional(pads[: self._rank], 0), _two_dimensional(pads[self._rank :], 0)
        stride, dilation = self.pair("strides", 1), self.pair("dilations", 1)
        if min(stride) < 1:
            raise InputError(f"strides must be 1 or more, not {stride}")
        return list(map(Axis, sizes, taps, before, after, stride, dilation))

    def _sized(self, name: str, count: int, neutral: int) -> tuple[int, ...]:
        numbers = self.numbers(name) or (neutral,) * count
        if len(numbers) != count:
            raise InputError(f"{name} takes {count} numbers here, not {excerpt(numbers)}")
        return numbers


def read_node(node: onnx.NodeProto, name: str, tensors: Mapping[str, Tensor]) -> Layer:
    x, w = _operands(node, tensors)
    attributes = _Attributes(node, rank=len(w.dims) - 2)
    input_dims, filter_dims = ((*each.dims[:2], *_two_dimensional(each.dims[2:], 1)) for each in (x, w))
    dtype = _DTYPES[x.element_type]
    if node.op_type == "ConvTranspose":
        return Layer(_transposed(input_dims, filter_dims, attributes), name, op="dgrad", dtype=dtype)
    return Layer(_forward(input_dims, filter_dims, attributes), name, dtype=dtype)


def _operands(node: onnx.NodeProto, tensors: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
    x, w = (tensors.get(name, Tensor()) for name in [*node.input, "", ""][:2])
    if node.op_type in _QUANTISED or w.dequantised:
        raise UnsupportedLayer("a quantised convolution; convtune runs float16, bfloat16 and float32")
    if node.op_type not in ("Conv", "ConvTranspose") or node.domain not in ("", "ai.onnx"):
        raise UnsupportedLayer(f"{excerpt(node.op_type)} is not ONNX's own Conv or ConvTranspose")
    if max(len(x.dims), len(w.dims)) > 4:
        raise three_dimensional()
    if x.element_type not in _DTYPES:
        raise unsupported_dtype(_TYPE_NAMES.get(x.element_type, "unknown"))
    for role, tensor in (("input", x), ("filter", w)):
        if not tensor.is_known:
            partly = f" ({'x'.join(str(size or '?') for size in tensor.dims)})" if tensor.dims else ""
            raise UnknownShape(f"the shape of its {role}{partly} is unknown")
    if len(x.dims) != len(w.dims) or len(x.dims) < 3:
        raise InputError(f"its input {x.dims} and filter {w.dims} must both have 3 or 4 dimensions")
    return x, w


def _forward(input_dims: tuple[int, ...], filter_dims: tuple[int, ...], attributes: _Attributes) -> Conv:
    axes = attributes.axes(input_dims[2:], filter_dims[2:])
    if attributes.auto_pad.startswith("SAME"):
        axes = [axis.padded_same() for axis in axes]
    if attributes.auto_pad == "SAME_LOWER":
        axes = [axis._replace(before=axis.after, after=axis.before) for axis in axes]
    return ConvOptions.of(axes, attributes.groups).conv(input_dims, filter_dims)


def _transposed(input_dims: tuple[int, ...], filter_dims: tuple[int, ...], attributes: _Attributes) -> Conv:
    axes, extras = attributes.axes(input_dims[2:], filter_dims[2:]), list(attributes.pair("output_padding", 0))
    for side, size in enumerate(_output_sizes(axes, attributes)):
        axes[side], extras[side] = _fitted(axes[side], extras[side], size, attributes.auto_pad)
    return ConvOptions.of(axes, attributes.groups).transposed(input_dims, filter_dims, extras)


def _output_sizes(axes: list[Axis], attributes: _Attributes) -> tuple[int, ...]:
    """Of a ConvTranspose, where they are given in place of pads."""
    if attributes.numbers("output_shape"):
        return attributes.pair("output_shape", 1)
    return tuple(axis.size * axis.stride for axis in axes) if attributes.auto_pad.startswith("SAME") else ()


def _fitted(axis: Axis, extra: int, size: int, auto_pad: str) -> tuple[Axis, int]:
    """The pads and the output padding that give a ConvTranspose an output of this size."""
    total = axis.reach(axis.size) + extra - size
    if total < 0:  # the output runs on past the last tap
        beyond = extra - total
        extra = min(beyond, max(axis.stride, axis.dilation) - 1)
        return axis._replace(before=0, after=extra - beyond), extra
    before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
    return axis._replace(before=before, after=total - before), extra


def _two_dimensional(numbers: tuple[int, ...], neutral: int) -> tuple[int, ...]:
    return (neutral, *numbers)[-2:]
