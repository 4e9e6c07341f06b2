"""Recognises the operators that exporters write as several nodes, not all of which could be ours one by one.

The last of the nodes is read as the whole operator. Nothing then reads the others, so they are removed with it.
"""

import numpy as np

from convtune.kernels.plan import Array
from convtune.onnx.arithmetic import Arithmetic
from convtune.onnx.source import Operation, Source

AXIS_NORM = "convtune.AxisNorm"  # a layer norm over any one axis
GROUP_NORM = "convtune.GroupNorm"  # Its weight and its bias, in its attributes, are for groups or for channels.


def respelt(source: Source, arithmetic: Arithmetic) -> list[Operation]:
    """Returns an operation for each of the source's nodes."""
    operations, makers = [], dict[str, Operation]()
    for operation in source.operations:
        for spelling in _mish, _layer_norm, _group_norm, _scaled_group_norm:
            operation = spelling(operation, makers, arithmetic) or operation
        operations.append(operation)
        makers |= dict.fromkeys(operation.outputs, operation)
    return operations


def _made_by(kind: str, name: str, makers: dict[str, Operation]) -> Operation | None:
    return maker if (maker := makers.get(name)) and maker.kind == kind else None


def _mish(last: Operation, makers: dict[str, Operation], _: Arithmetic) -> Operation | None:
    for x, other in (last.inputs, last.inputs[::-1]) if last.kind == "Mul" else ():
        tanh = _made_by("Tanh", other, makers)
        if tanh and (softplus := _made_by("Softplus", tanh.inputs[0], makers)) and softplus.inputs == (x,):
            return last._replace(kind="Mish", inputs=(x,))
    return None


def _layer_norm(last: Operation, makers: dict[str, Operation], arithmetic: Arithmetic) -> Operation | None:
    """Before opset 17, it is d / sqrt(mean(d ** 2) + epsilon), where d is x - mean(x)."""

    def number(name: str) -> float | None:
        return array.item() if (array := arithmetic.constant(name)) is not None and array.shape in ((), (1,)) else None

    def mean_of(name: str) -> tuple[str, list[int]]:
        if not (mean := _made_by("ReduceMean", name, makers)) or not mean.attributes.get("keepdims", 1):
            return "", []
        axes = arithmetic.constant(mean.inputs[1]) if mean.inputs[1:] else mean.attributes.get("axes")
        return mean.inputs[0], [] if axes is None else list(map(int, axes))

    if last.kind != "Div" or not (root := _made_by("Sqrt", last.inputs[1], makers)):
        return None
    centred, total = _made_by("Sub", last.inputs[0], makers), _made_by("Add", root.inputs[0], makers)
    if not (centred and total) or (epsilon := number(total.inputs[1])) is None:
        return None
    (x, axes), (squares, same_axes) = mean_of(centred.inputs[1]), mean_of(total.inputs[0])
    power = _made_by("Pow", squares, makers)
    if not (power and power.inputs[0] == last.inputs[0] and number(power.inputs[1]) == 2):
        return None
    if x != centred.inputs[0] or len(axes) != 1 or axes != same_axes:
        return None
    return last._replace(kind=AXIS_NORM, inputs=(x,), attributes={"axis": axes[0], "epsilon": epsilon})


def _group_norm(last: Operation, makers: dict[str, Operation], arithmetic: Arithmetic) -> Operation | None:
    """PyTorch gives each group an axis, takes an instance norm, and restores the shape."""
    if last.kind != "Reshape" or not (norm := _made_by("InstanceNormalization", last.inputs[0], makers)):
        return None
    if not (first := _made_by("Reshape", norm.inputs[0], makers)) or first.attributes.get("allowzero"):
        return None
    dims, weight, bias = map(arithmetic.constant, (first.inputs[1], *norm.inputs[1:]))
    if dims is None or weight is None or bias is None or dims.tolist() != [0, len(weight), -1]:
        return None
    attributes = {
        "groups": len(weight),
        "weight": weight,
        "bias": bias,
        "epsilon": norm.attributes.get("epsilon", 1e-5),
    }
    return last._replace(kind=GROUP_NORM, inputs=(first.inputs[0], last.inputs[1]), attributes=attributes)


def _scaled_group_norm(last: Operation, makers: dict[str, Operation], arithmetic: Arithmetic) -> Operation | None:
    if last.kind not in ("Mul", "Add") or not (norm := _made_by(GROUP_NORM, last.inputs[0], makers)):
        return None
    values, weight, bias = arithmetic.constant(last.inputs[1]), norm.attributes["weight"], norm.attributes["bias"]
    if values is None or values.ndim < 2 or values.size != len(values) or len(values) % len(weight):
        return None
    if norm.attributes.get("rank", values.ndim + 1) != values.ndim + 1:
        return None
    weight, bias = (repeated_for_channels(own, len(values)) for own in (weight, bias))
    numbers = values.reshape(-1)
    weight, bias = (weight * numbers, bias * numbers) if last.kind == "Mul" else (weight, bias + numbers)
    attributes = {**norm.attributes, "weight": weight, "bias": bias, "rank": values.ndim + 1}
    return norm._replace(outputs=last.outputs, attributes=attributes)


def repeated_for_channels(values: Array, channels: int) -> Array:
    """Turns a number for each group of channels into one for each channel."""
    return np.repeat(values, channels // len(values))
