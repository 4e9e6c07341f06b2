"""Decides which of the inputs' sizes a trace leaves open.

Tracing with symbolic sizes takes four times as long, and PyTorch's operators then assume that no size is ever 1. Most
convolutional models never look at a size, and an ordinary trace of those holds at every size.
"""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from itertools import zip_longest
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakIdKeyDictionary

from convtune.errors import InputError, excerpt
from convtune.torch.freezing.arguments import Structure
from convtune.torch.internals import pytree
from convtune.torch.snapshot import attributes

_BROADCASTING = {
    *("add", "radd", "iadd", "sub", "rsub", "isub", "mul", "rmul", "imul", "div", "truediv", "itruediv"),
    *("pow", "clamp", "clip", "maximum", "minimum"),
}
# Each of these becomes the same operator at every size, and the number and the ranks of its results do not vary.
_SIZE_FREE = {
    *(f"{name}{rank}d" for name in ("conv", "conv_transpose", "max_pool", "avg_pool") for rank in "123"),
    *("convolution", "linear", "batch_norm", "group_norm", "layer_norm", "softmax", "log_softmax", "mean", "sum"),
    *("relu", "relu6", "leaky_relu", "prelu", "elu", "gelu", "silu", "mish", "hardswish", "hardsigmoid", "hardtanh"),
    *("sigmoid", "tanh", "exp", "sin", "sqrt", "abs", "neg", *_BROADCASTING),
    *("dropout", "dropout1d", "dropout2d", "dropout3d", "pad", "pixel_shuffle", "cat", "concat"),
    *("flatten", "permute", "transpose", "unsqueeze", "contiguous", "clone", "dim", "ndim", "dtype", "device"),
}
_ADAPTIVE = {f"adaptive_{kind}_pool{rank}d" for kind in ("avg", "max") for rank in "123"}


class SizeReads(TorchFunctionMode):
    """Watches a call of the model for anything that might depend on the inputs' sizes."""

    def __init__(self, model: torch.nn.Module, inputs: Sequence[Tensor]) -> None:
        super().__init__()
        self.found = hasattr(model, "range_constraints")  # An exported model has its sizes written in.
        self._varies = WeakIdKeyDictionary()  # for each tensor, whether it follows from the inputs
        self._varies.update((value, False) for _, value in attributes(model) if isinstance(value, Tensor))
        self._varies.update((tensor, True) for tensor in inputs)

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if torch.compiler.is_dynamo_compiling() or self.found:
            return function(*args, **kwargs)
        tensors = [leaf for leaf in pytree.tree_leaves((args, kwargs)) if isinstance(leaf, Tensor)]
        varies = any(map(self._varies.get, tensors))
        # A tensor that came from nowhere was made by code that a mode cannot see, such as TorchScript.
        self.found = any(tensor not in self._varies for tensor in tensors)
        self.found |= varies and not _is_size_free(function, args, kwargs)
        result = function(*args, **kwargs)
        for leaf in pytree.tree_leaves(result):
            if isinstance(leaf, Tensor):
                self._varies[leaf] = varies or self._varies.get(leaf, False)
        return result


def needs_no_guard(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
    """True if, in a trace with symbolic sizes, the formulas for this call's result hold at every size.

    To work out a result's strides, PyTorch assumes that no size is 1. That would refuse the images that a model
    shrinks to one pixel, although no stride enters the graph.
    """
    name, leaves = _name_of(function), pytree.tree_leaves((args, kwargs))
    if not all(isinstance(leaf, Tensor | int | float | str | None) for leaf in leaves):
        return False  # An operator may take a size, such as that of a window, only as a constant.
    if name in ("interpolate", "cat", "concat") or not _is_size_free(function, args, kwargs):
        return False
    if "pool" in name and any(leaf is True for leaf in leaves):  # With `ceil_mode`, the formula has a branch.
        return False
    shapes = [leaf.shape[::-1] for leaf in leaves if isinstance(leaf, Tensor)]
    if any(isinstance(size, torch.SymInt) and (size.node.hint or 0) < 2 for shape in shapes for size in shape):
        return False
    axes = zip_longest(*shapes, fillvalue=1)
    return name not in _BROADCASTING or all(len(set(map(formula_of, sizes)) - {1}) < 2 for sizes in axes)


def formula_of(size: int | torch.SymInt) -> Any:
    expression = size.node.expr if isinstance(size, torch.SymInt) else size
    return int(expression) if getattr(expression, "is_number", False) else expression


def guard_lost_sizes(function: Any, x: Tensor, result: Any) -> None:
    """Adds a guard for each size that an operator has replaced by the example's number, for want of a symbolic form."""
    if isinstance(result, Tensor) and _name_of(function) not in ("mean", "sum", *_ADAPTIVE):
        kept = {symbol for size in result.shape for symbol in _symbols_of(size)}
        for size in x.shape:
            if not _symbols_of(size) <= kept:
                int(size)  # which adds the guard


def _symbols_of(size: int | torch.SymInt) -> set[Any]:
    return getattr(formula_of(size), "free_symbols", set())


def _name_of(function: Any) -> str:
    """Returns the name of one of PyTorch's functions, and the empty string for any other."""
    if not str(getattr(function, "__module__", None) or "torch").startswith("torch"):
        return ""
    is_property = getattr(function, "__name__", "") == "__get__"
    return getattr(function.__self__ if is_property else function, "__name__", "").strip("_")


def _is_size_free(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> bool:
    if (name := _name_of(function)) == "interpolate":
        return not kwargs.get("recompute_scale_factor") and kwargs.get("mode") != "area"
    if name in _ADAPTIVE:  # None stands for the input's own size.
        return all(leaf is not None for leaf in pytree.tree_leaves((args, kwargs)))
    return name in _SIZE_FREE


def open_sizes(tensors: Sequence[Tensor], *, batch_only: bool = False) -> tuple[Any, ...]:
    """Returns `dynamic_shapes` for a flat list of tensors. Export fixes whichever of them the model does."""
    axes = [range(min(tensor.dim(), 1) if batch_only else tensor.dim()) for tensor in tensors]
    return tuple(
        {axis: torch.export.Dim.AUTO for axis in own if tensor.shape[axis] > 1} or None
        for tensor, own in zip(tensors, axes, strict=True)
    )


def with_batches_of_one_fixed(shapes: Sequence[Any], tensors: Sequence[Tensor]) -> tuple[Any, ...]:
    """Export cannot leave a size of 1 open, so a graph for one image has a fixed batch whatever `shapes` says."""
    fixed = []
    for own, tensor in zip(shapes, tensors, strict=True):
        if isinstance(own, Mapping | list | tuple) and tensor.shape[:1] == (1,):
            by_axis = own.items() if isinstance(own, Mapping) else enumerate(own)
            fixed.append({axis: dim for axis, dim in by_axis if axis != 0})
        else:
            fixed.append(own)
    return tuple(fixed)


def flattened_shapes(
    model: torch.nn.Module, arguments: Structure, tensors: Sequence[Tensor], dynamic_shapes: Any
) -> tuple[Any, ...]:
    """Turns `dynamic_shapes`, in any form that `torch.export` takes, into one item for each of the tensors."""
    args, kwargs = arguments.around(iter(tensors))
    if hasattr(dynamic_shapes, "dynamic_shapes"):  # a ShapesCollection, or AdditionalInputs
        dynamic_shapes = dynamic_shapes.dynamic_shapes(model, args, kwargs)
    tensors = [tensor.detach() for tensor in tensors]  # The example may have one tensor in two places.
    args, kwargs = arguments.around(iter(tensors))
    named = inspect.signature(model.forward).bind(*args, **kwargs).arguments
    if isinstance(dynamic_shapes, list | tuple) and len(dynamic_shapes) <= len(named):
        dynamic_shapes = dict(zip(named, dynamic_shapes, strict=False))
    found = dict(_paired(named, dynamic_shapes))
    return tuple(found.get(id(tensor)) for tensor in tensors)


def _paired(value: Any, shapes: Any) -> Iterator[tuple[int, Any]]:
    value = list(vars(value).values()) if is_dataclass(value) and not isinstance(value, Mapping) else value
    if isinstance(value, Tensor) or shapes is None:
        yield id(value), shapes
    elif isinstance(value, Mapping) and isinstance(shapes, Mapping) and shapes.keys() <= value.keys():
        for key in shapes:
            yield from _paired(value[key], shapes[key])
    elif isinstance(value, list | tuple) and isinstance(shapes, list | tuple) and len(shapes) == len(value):
        for pair in zip(value, shapes, strict=True):
            yield from _paired(*pair)
    else:
        raise InputError(f"dynamic_shapes does not have the structure of the model's arguments, at {excerpt(shapes)}")
