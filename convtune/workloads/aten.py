"""PyTorch's convolution operators, by name and with their arguments by name. It needs no PyTorch."""

from collections.abc import Mapping, Sequence
from typing import Any

from convtune.errors import InputError
from convtune.problem import Conv, ConvOptions

_TRANSPOSED = frozenset(f"conv_transpose{rank}d" for rank in (1, 2, 3))
CONVOLUTIONS = _TRANSPOSED | {"conv1d", "conv2d", "conv3d", "convolution", "_convolution", "_convolution_mode"}
OPTIONS = (*ConvOptions._fields, "transposed", "output_padding")


def conv_and_op(
    operator: str, input_dims: Sequence[int], filter_dims: Sequence[int], options: Mapping[str, Any]
) -> tuple[Conv, str | None]:
    """A transposed convolution is read as the dgrad of a forward one. Any option may be absent."""
    rank = len(filter_dims) - 2
    if rank not in (1, 2, 3) or len(input_dims) not in (rank + 1, rank + 2):
        raise InputError(f"an input of {tuple(input_dims)} does not go with a filter of {tuple(filter_dims)}")
    dims = (1, *input_dims)[-rank - 2 :]
    given = ConvOptions(**{name: options[name] for name in ConvOptions._fields if name in options})
    if operator in _TRANSPOSED or options.get("transposed"):
        return given.transposed(dims, filter_dims, options.get("output_padding", 0)), "dgrad"
    return given.conv(dims, filter_dims), None


def is_channels_last(dims: Sequence[int], strides: Sequence[int]) -> bool:
    """True if strides grow from the channels, through the sides, to the batch, as in `suggest_memory_format`."""
    if len(dims) not in (4, 5) or strides[1] == 0:
        return False
    least = 0
    for axis in (1, *range(len(dims) - 1, 1, -1), 0):
        if strides[axis] < least or (axis == 0 and least == strides[1]):  # with one element an image, it is contiguous
            return False
        least = strides[axis] * dims[axis]
    return True
