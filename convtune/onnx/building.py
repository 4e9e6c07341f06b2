"""The graph's builder, for a host that knows which axes vary, and that broadcasts at run time.

ONNX broadcasts any axis that turns out to have size 1. So if two operands' sizes are different formulas, they may be
equal or one may be 1. The usual graph requires them to be equal. Such a region also gets a slower graph, which copies
each operand to its full size. No kernel broadcasts a batch of varying size, so that graph runs one image at a time.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

import numpy as np

from convtune.graph.builder import Builder
from convtune.graph.nodes import BATCH, CHANNELS, CHANNELS_FIRST, SPATIAL, Tensor, Unsupported
from convtune.graph.values import Axes, Input, Operand, Outer, Value, broadcast_axes, dims_of, our_dims
from convtune.problem.memory_bound.operators import Pad
from convtune.util.expressions import Condition, Formulas, Size, equal, is_known, maximum


def has_channels_first(value: Value) -> bool:
    """True if the host's tensor must be transposed. It raises Unsupported if no kernel of ours does that."""
    axes = [axis for axis in Value.of(*value).axes if axis is not None]
    if axes not in (sorted(axes), sorted(axes, key=CHANNELS_FIRST.index)):
        raise Unsupported("its axes have the channels neither first nor last")
    return axes != sorted(axes)


class OnnxBuilder(Builder):
    """An Outer's dims are formulas here, so an axis that varies stays a variable even if it is 1 in the example."""

    def __init__(self, *, broadcasts: bool) -> None:
        super().__init__("float32")
        self.broadcasts, self.needs_slower_graph = broadcasts, False
        self.batch_conditions: list[Condition] = []  # These are checked before the batch is split into images.
        self.input_values: dict[Hashable, Value] = {}
        # ONNX Runtime computes with empty images, and our kernels do not. A convolution rules these sizes out.
        self.may_be_zero: set[Size] = set()
        self._batches: set[Size] = set()
        self._parts: dict[Size, frozenset[Size]] = {}  # of each size that is a broadcast of others

    def input(self, outer: Outer, axes: Axes) -> Value:
        return Value.of(self.input_tensor(outer, axes, True), axes)

    @contextmanager
    def at_every_size(self, reason: str) -> Iterator[None]:
        """Refuses the node if the block adds a condition, since ONNX Runtime may take sizes at which that fails."""
        count = len(self.graph.conditions)
        yield
        if len(self.graph.conditions) > count:
            raise Unsupported(reason)

    def check_same_for_each_image(self, sizes: Sequence[Size]) -> None:
        batches = {step[1] for step in Formulas(self._batches).steps if step[0] == "variable"}
        if any(step[0] == "variable" and step[1] in batches for step in Formulas(sizes).steps):
            raise Unsupported("the size of its images depends on the batch")

    def check_not_empty(self, x: Operand) -> None:
        if not isinstance(x, Value) or self.may_be_zero.intersection(x.dims):
            raise Unsupported("its image could be empty")

    def pointwise(self, function: str, operands: Sequence[Operand], scalars: Sequence[float] = ()) -> Value:
        axes = broadcast_axes(operands)
        tensors = [self.tensor_of(operand, axes) for operand in operands]
        full = {}
        for axis in SPATIAL:
            if len(sizes := list(dict.fromkeys(own.dims[axis] for own in tensors if own.dims[axis] != 1))) > 1:
                self.needs_slower_graph = True
                if self.broadcasts or len(set(self.graph.in_example(sizes))) > 1:
                    full[axis] = reduce(self._broadcast_side, sizes)
        expanded = list(operands)
        for place, (operand, tensor) in enumerate(zip(operands, tensors, strict=True)):
            dims = tuple(size if size == 1 else full.get(axis, size) for axis, size in enumerate(tensor.dims))
            if dims != tensor.dims and not isinstance(operand, np.ndarray):
                copy = self.add_node(Pad("replicate", (0, 0, 0)), [tensor], dims)
                expanded[place] = Value.of(copy, axes[len(axes) - len(dims_of(operand)) :])
        return super().pointwise(function, expanded, scalars)

    def concat(self, operands: Sequence[Operand], place: int) -> Value:
        result = super().concat(operands, place)
        first, *others = (self.tensor_of(operand, broadcast_axes(operands)).dims[BATCH] for operand in operands)
        message = f"the inputs of {self.name} must have the same batch"
        self.batch_conditions[:0] = [Condition(equal(first, other), message) for other in others]
        return result

    def input_tensor(self, outer: Outer, axes: Axes, has_batch: bool) -> Tensor:
        if any(known.key == outer.key for known in self.inputs):
            if not self.input_values[outer.key].fits(axes):
                raise Unsupported("it takes another axis for the channels than another operator on its input")
            return self.input_values[outer.key].tensor
        pairs = zip(axes, outer.dims, self.graph.in_example(outer.dims), strict=True)
        tensor = self.new_tensor(our_dims([usual if axis == CHANNELS else size for axis, size, usual in pairs], axes))
        has_channels_first(value := Value.of(tensor, axes))
        self.input_values[outer.key] = value
        self.inputs.append(Input(outer.key, axes, ()))
        self.graph.inputs.append(tensor)
        self._batches.update(size for size in tensor.dims[: BATCH + 1] if not is_known(size))
        self.may_be_zero.update(tensor.dims[axis] for axis in SPATIAL if not is_known(tensor.dims[axis]))
        return tensor

    def same_size(self, first: Size, second: Size, what: str) -> Size:
        if first == second or not self._batches.intersection((first, second)):
            return super().same_size(*((second, first) if first in self.may_be_zero else (first, second)), what)
        if is_known(first) or is_known(second) or len(set(self.graph.in_example([first, second]))) > 1:
            raise Unsupported("its operands' batches may differ")
        self.needs_slower_graph = True
        if not self.broadcasts:
            return super().same_size(first, second, what)
        self.batch_conditions.append(self._can_broadcast(first, second))
        self._batches.add(batch := self._broadcast(first, second))
        return batch

    def _broadcast_side(self, first: Size, second: Size) -> Size:
        self.require(*self._can_broadcast(first, second))
        size = self._broadcast(first, second)
        if self.may_be_zero.issuperset((first, second)):
            self.may_be_zero.add(size)
        return size

    def _can_broadcast(self, first: Size, second: Size) -> Condition:
        holds = reduce(maximum, [equal(first, second), equal(first, 1), equal(second, 1)])
        return Condition(holds, f"on each axis, the operands of {self.name} must have the same size, or size 1")

    def _broadcast(self, first: Size, second: Size) -> Size:
        """Returns the size of the result. The same sizes give the same formula in any order, so later ones match it."""
        if is_known(first) or is_known(second):
            return first if is_known(first) else second
        parts = self._parts.get(first, frozenset([first])) | self._parts.get(second, frozenset([second]))
        size = next((known for known, own in self._parts.items() if own == parts), None)
        if size is None:
            self._parts[size := first + equal(first, 1) * (second - 1)] = parts
        return size
