"""Reads an ONNX Conv or ConvTranspose node as a layer, and works out the outputs of those and of pools."""

from contextlib import suppress

import onnx

from convtune.errors import InputError, excerpt, unknown
from convtune.problem import Axis, Conv, ConvOptions
from convtune.util.integers import ceil_div
from convtune.workloads.layer import Layer
from convtune.workloads.readers.collector import UnsupportedLayer, unsupported_dtype
from convtune.workloads.readers.onnx_graph import Dims, Site

_DTYPES: dict[int, str | None] = {
    onnx.TensorProto.UNDEFINED: None,
    onnx.TensorProto.FLOAT16: "float16",
    onnx.TensorProto.BFLOAT16: "bfloat16",
    onnx.TensorProto.FLOAT: "float32",
}
_TYPE_NAMES = {number: name.lower() for name, number in onnx.TensorProto.DataType.items()}
_QUANTISED = ("ConvInteger", "QLinearConv")
_AUTO_PADS = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
_POOLS = ("MaxPool", "AveragePool", "LpPool")


class UnknownShape(Exception):
    """An unknown shape is bad input if a dynamic dimension was left open. Otherwise the layer is skipped."""


class Attributes:
    """Reads the attributes of a convolution or a pool."""

    def __init__(self, node: onnx.NodeProto, rank: int) -> None:
        self._by_name = {attribute.name: attribute for attribute in node.attribute}
        self._rank = rank
        self.groups = self.number("group", 1)
        auto_pad = self._by_name["auto_pad"].s.decode(errors="replace") if "auto_pad" in self._by_name else ""
        self.auto_pad = auto_pad or "NOTSET"
        if self.auto_pad not in _AUTO_PADS:
            raise unknown("auto_pad", auto_pad, _AUTO_PADS)

    def number(self, name: str, default: int) -> int:
        return self._by_name[name].i if name in self._by_name else default

    def numbers(self, name: str) -> Dims:
        return tuple(self._by_name[name].ints) if name in self._by_name else ()

    def per_axis(self, name: str, neutral: int, count: int = 1) -> Dims:
        numbers = self.numbers(name) or (neutral,) * count * self._rank
        if len(numbers) != count * self._rank:
            raise InputError(f"{name} takes {count * self._rank} numbers here, not {excerpt(numbers)}")
        return numbers

    def axes(self, sizes: Dims, taps: Dims) -> list[Axis]:
        """ONNX lists the pads at the start of each axis, and then those at the end."""
        pads = self.per_axis("pads", 0, count=2) if self.auto_pad == "NOTSET" else (0, 0) * self._rank
        stride, dilation = self.per_axis("strides", 1), self.per_axis("dilations", 1)
        if min(stride) < 1:
            raise InputError(f"strides must be 1 or more, not {stride}")
        return list(map(Axis, sizes, taps, pads[: self._rank], pads[self._rank :], stride, dilation))


def read_node(site: Site, name: str) -> Layer:
    _check_operands(site)
    op = "dgrad" if site.node.op_type == "ConvTranspose" else None
    return Layer(conv_of(site), name, op=op, dtype=_DTYPES[site.input(0).element_type], allows_tf32=True)


def conv_of(site: Site) -> Conv:
    """A ConvTranspose gives the convolution whose output is the node's input."""
    input_dims, filter_dims = site.input(0).dims, site.input(1).dims
    if len(input_dims) != len(filter_dims) or not 3 <= len(input_dims) <= 5:
        raise InputError(f"its input {input_dims} and filter {filter_dims} must both have 3, 4 or 5 dimensions")
    read = _transposed if site.node.op_type == "ConvTranspose" else _forward
    return read(input_dims, filter_dims, Attributes(site.node, rank=len(filter_dims) - 2))


def is_plain_convolution(site: Site) -> bool:
    return site.is_standard and site.node.op_type in ("Conv", "ConvTranspose")


def _check_operands(site: Site) -> None:
    x, w = site.input(0), site.input(1)
    if site.node.op_type in _QUANTISED or w.dequantised:
        raise UnsupportedLayer("a quantised convolution; convtune runs float16, bfloat16 and float32")
    if not is_plain_convolution(site):
        raise UnsupportedLayer(f"{excerpt(site.node.op_type)} is not ONNX's own Conv or ConvTranspose")
    if len(w.dims) > 5:
        raise UnsupportedLayer(f"a {len(w.dims) - 2}-D convolution; convtune runs 1-D, 2-D and 3-D ones")
    if x.element_type not in _DTYPES:
        raise unsupported_dtype(_TYPE_NAMES.get(x.element_type, "unknown"))
    for role, tensor in (("input", x), ("filter", w)):
        if not tensor.is_known:
            partly = f" ({'x'.join(str(size or '?') for size in tensor.dims)})" if tensor.dims else ""
            raise UnknownShape(f"the shape of its {role}{partly} is unknown")


def _forward(input_dims: Dims, filter_dims: Dims, attributes: Attributes) -> Conv:
    axes = attributes.axes(input_dims[2:], filter_dims[2:])
    if attributes.auto_pad.startswith("SAME"):
        axes = [axis.padded_same() for axis in axes]
    if attributes.auto_pad == "SAME_LOWER":
        axes = [axis._replace(before=axis.after, after=axis.before) for axis in axes]
    return ConvOptions.of(axes, attributes.groups).conv(input_dims, filter_dims)


def _transposed(input_dims: Dims, filter_dims: Dims, attributes: Attributes) -> Conv:
    axes, extras = attributes.axes(input_dims[2:], filter_dims[2:]), list(attributes.per_axis("output_padding", 0))
    for side, size in enumerate(_output_sizes(axes, attributes)):
        axes[side], extras[side] = _fitted(axes[side], extras[side], size, attributes.auto_pad)
    return ConvOptions.of(axes, attributes.groups).transposed(input_dims, filter_dims, extras)


def _output_sizes(axes: list[Axis], attributes: Attributes) -> Dims:
    """Returns a ConvTranspose's output sizes, if they are given in place of pads."""
    if attributes.numbers("output_shape"):
        return attributes.per_axis("output_shape", 1)
    return tuple(axis.size * axis.stride for axis in axes) if attributes.auto_pad.startswith("SAME") else ()


def _fitted(axis: Axis, extra: int, size: int, auto_pad: str) -> tuple[Axis, int]:
    """Returns the pads and the output padding that give a ConvTranspose an output of this size."""
    total = axis.reach(axis.size) + extra - size
    if total < 0:  # the output runs on past the last tap
        beyond = extra - total
        extra = min(beyond, max(axis.stride, axis.dilation) - 1)
        return axis._replace(before=0, after=extra - beyond), extra
    before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
    return axis._replace(before=before, after=total - before), extra


def specified_dims(site: Site) -> Dims | None:
    """Returns the shape of a node's first output by the specification, where ONNX's inference departs from that.

    None leaves the shape to ONNX. A malformed node is reported later, when it is read.
    """
    x = site.input(0)
    if not site.is_standard or not x.is_known or len(x.dims) < 3:
        return None
    with suppress(InputError):
        if is_plain_convolution(site) and site.input(1).is_known:
            return _convolved(site)
        if site.node.op_type in _POOLS:
            return _pooled(x.dims, Attributes(site.node, rank=len(x.dims) - 2))
    return None


def _convolved(site: Site) -> Dims:
    """ONNX mistakes a ConvTranspose's SAME with an output_padding, and gives up on a small output_shape."""
    conv, rank = conv_of(site), len(site.input(0).dims) - 2
    n, *sizes, channels = conv.tensors["x" if site.node.op_type == "ConvTranspose" else "y"]
    return n, channels, *sizes[-rank:]


def _pooled(dims: Dims, attributes: Attributes) -> Dims | None:
    axes = attributes.axes(dims[2:], attributes.per_axis("kernel_shape", 1))
    if attributes.auto_pad.startswith("SAME"):
        sizes = [ceil_div(axis.size, axis.stride) for axis in axes]
    elif attributes.number("ceil_mode", 0):
        sizes = list(map(_windows_rounded_up, axes))
    else:
        sizes = [axis.out for axis in axes]
    return (*dims[:2], *sizes) if min(sizes) > 0 else None


def _windows_rounded_up(axis: Axis) -> int:
    """A window that would start in the far padding is dropped. Before opset 22, ONNX counts it."""
    windows = axis._replace(after=axis.after + axis.stride - 1).out
    return windows - ((windows - 1) * axis.stride >= axis.size + axis.before)
