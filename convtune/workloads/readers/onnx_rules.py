"""Output shapes by the operators' specification, where ONNX's own inference is known to depart from it."""

from contextlib import suppress

from convtune.errors import InputError
from convtune.problem import Axis
from convtune.util.integers import ceil_div
from convtune.workloads.readers.onnx_conv import Attributes, conv_of, is_plain_convolution
from convtune.workloads.readers.onnx_graph import Dims, Site

_POOLS = ("MaxPool", "AveragePool", "LpPool")


def specified_dims(site: Site) -> Dims | None:
    """Of its first output. None leaves it to ONNX, and a malformed node to whoever reads it."""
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
    """One that would start in the far padding is dropped. Before opset 22, ONNX counts it."""
    windows = axis._replace(after=axis.after + axis.stride - 1).out
    return windows - ((windows - 1) * axis.stride >= axis.size + axis.before)
