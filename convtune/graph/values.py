"""How a host sees the graph's tensors. It may reorder their axes, or add and remove axes of size 1, with no copy."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from convtune.graph.nodes import BATCH, CHANNELS, SPATIAL, Tensor, Unsupported
from convtune.kernels.plan import Array
from convtune.util.expressions import Size, is_known

# This says which of our axes each of the host's axes is. It may have None for an axis that always has size 1.
Axes = tuple[int | None, ...]


class Value(NamedTuple):
    """A tensor of the graph, as its host sees it."""

    tensor: Tensor
    axes: Axes

    @staticmethod
    def of(tensor: Tensor, axes: Axes) -> "Value":
        return Value(tensor, tuple(None if axis is None or tensor.dims[axis] == 1 else axis for axis in axes))

    @property
    def dims(self) -> tuple[Size, ...]:
        return tuple(1 if axis is None else self.tensor.dims[axis] for axis in self.axes)

    def permuted(self, order: Sequence[int]) -> "Value":
        return Value(self.tensor, tuple(self.axes[axis] for axis in order))

    def fits(self, axes: Axes) -> bool:
        """True if the tensor may be taken to have these axes."""
        return all(own in (None, wanted) for own, wanted in zip(self.axes, axes, strict=True))


class Outer(NamedTuple):
    """A tensor that the host makes. It becomes an input of the graph once an operator says which axis is which."""

    key: Hashable
    dims: tuple[int, ...]  # in the example


class Input(NamedTuple):
    key: Hashable
    axes: Axes
    variables: tuple[str, ...]  # the name of each of the host's dims


Operand = Value | Outer | Array  # An array is a constant.


def image_axes(rank: int) -> Axes:
    """Returns the usual axes of a tensor of this rank: the batch, the channels, and then those of the image."""
    if not 2 <= rank <= 5:
        raise Unsupported(f"its tensor has {rank} axes")
    return BATCH, CHANNELS, *SPATIAL[5 - rank :]


def our_dims(dims: Sequence[Size], axes: Axes) -> tuple[Size, ...]:
    placed = dict(zip(axes, dims, strict=True))
    if any(axis is None and size != 1 for axis, size in zip(axes, dims, strict=True)):
        raise Unsupported("its operands' axes do not line up")
    return tuple(placed.get(axis, 1) for axis in range(5))


def squeezed(dims: Sequence[Size], places: Iterable[int]) -> list[Size]:
    """Returns the dims without those at these places that are 1."""
    chosen = {place % len(dims) for place in places}
    if not is_known(*(dims[place] for place in chosen)):
        raise Unsupported("whether it drops an axis depends on the input's size")
    return [size for place, size in enumerate(dims) if place not in chosen or size != 1]


def unsqueezed(dims: Sequence[Size], places: Sequence[int]) -> list[Size]:
    """Returns the dims with a 1 at each of these places of the result."""
    result = list(dims)
    for place in sorted(place % (len(dims) + len(places)) for place in places):
        result.insert(place, 1)
    return result


def constant(values: Array, axes: Axes) -> Tensor:
    """Returns a constant tensor. As in broadcasting, the array's axes line up with the last of `axes`."""
    if values.size == 0:
        raise Unsupported("one of its constants is empty")
    axes = axes[len(axes) - values.ndim :]
    order = sorted(range(values.ndim), key=lambda place: axes[place] or 0)
    dims = our_dims(values.shape, axes)
    return Tensor(dims, np.ascontiguousarray(values.transpose(order)).reshape(dims))


def per_channel(values: Array) -> Tensor:
    return constant(np.reshape(values, -1), (CHANNELS,))


def have_same_ones(first: Tensor, second: Tensor) -> bool:
    """True if the same axes are known to have size 1, so that a pointwise operator broadcasts neither tensor."""
    return all((own == 1) == (other == 1) for own, other in zip(first.dims, second.dims, strict=True))


def broadcast_axes(operands: Sequence[Operand]) -> Axes:
    """Returns the axes of a pointwise operator's result. Where no Value says otherwise, they are the usual ones."""
    rank = max(len(dims_of(operand)) for operand in operands)
    axes: list[int | None] = [None] * rank
    for operand in operands:
        for place, axis in enumerate(operand.axes, rank - len(operand.axes)) if isinstance(operand, Value) else ():
            if axis is not None and axes[place] != axis:
                if axes[place] is not None or axis in axes:
                    raise Unsupported("its operands' axes do not line up")
                axes[place] = axis
    usual = image_axes(rank) if 2 <= rank <= 5 else [None] * rank
    return tuple(spare if own is None and spare not in axes else own for own, spare in zip(axes, usual, strict=True))


def dims_of(operand: Operand) -> tuple[Size, ...]:
    return operand.shape if isinstance(operand, np.ndarray) else operand.dims
