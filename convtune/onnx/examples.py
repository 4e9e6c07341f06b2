"""Inputs for a model: of its typical size, to choose and time the kernels, and of other sizes, to check them."""

import itertools
import math
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from convtune.commands.terminal import notice
from convtune.devices import this_cpu
from convtune.errors import InputError, excerpt, unknown
from convtune.kernels.plan import Array
from convtune.onnx.sessions import Feed
from convtune.onnx.source import Source
from convtune.problem.operator import joined
from convtune.workloads.layer import Sizing
from convtune.workloads.readers.onnx_model import fix_inputs

_USUAL_SIDES = {3: 1024, 4: 224, 5: 32}  # by the input's rank
_USUAL_LENGTH, _USUAL_COLOURS = 64, 3
_MOST_SETTINGS = 16  # An input with so few elements is taken for settings, such as a scale, and gets ones.
_SHARE_OF_MEMORY = 1 / 32  # for the inputs, since the tensors inside a model are many times as large
_ADVICE = "give the inputs with --example inputs.npz"

# Each gives a new batch and a new side. Many models take only multiples of 32, and a few only one batch.
_Change = Callable[[int], int]
_CHANGES: list[tuple[_Change, _Change]] = [
    (lambda batch: 3 if batch == 2 else 2, lambda side: side // 2 + 3 | 1),
    (lambda batch: batch, lambda side: side - 32 if side > 64 else side + 32),
    (lambda batch: 3 if batch == 2 else 2, lambda side: side),
    (lambda batch: batch, lambda side: side // 2 + 3 | 1),
    (lambda batch: batch, lambda side: side // 2 if side > 64 else side * 2),
]


def typical_inputs(source: Source, sizing: Sizing, example: Path | None) -> dict[str, Any]:
    """The example may leave out the inputs for which random numbers will do."""
    given = _read_example(example, source) if example else {}
    if not (missing := [value for value in source.inputs if value.name not in given]):
        if sizing != Sizing():
            raise InputError("--example has every input, and so their sizes; leave out --batch and --input-size")
        return given
    symbols = {
        dim.dim_param: size
        for value in source.inputs
        for dim, size in zip(_dims_of(value), np.shape(given.get(value.name, 0)), strict=False)
        if dim.dim_param
    }
    sized = onnx.GraphProto(input=missing)
    for dim in (dim for value in sized.input for dim in _dims_of(value) if dim.dim_param in symbols):
        dim.dim_value = symbols[dim.dim_param]
    if fix_inputs(sized, sizing._replace(batch=sizing.batch or 1), symbols):
        shapes = [f"{excerpt(value.name)} as {joined(_guess_dims(value, symbols), 'x')}" for value in sized.input]
        notice(f"Taking {', '.join(shapes)} to be typical; --input-size or --example gives another size.")
    random = np.random.default_rng(0)
    return given | {value.name: _random_input(value, random) for value in sized.input}


def other_sizes(source: Source, typical: Feed) -> Iterator[dict[str, Any]]:
    """Yields the same numbers, cut or repeated along the dynamic axes. The model may refuse some of these sizes."""
    seen = [[np.shape(array) for array in typical.values()]]
    for (new_batch, new_side), keeps_channels in itertools.product(_CHANGES, (False, True)):
        feed = dict(typical)
        for value in source.inputs:
            shape, declared = feed[value.name].shape, dict(enumerate(dim.dim_value for dim in _dims_of(value)))
            for axis, size in enumerate(shape):
                if declared.get(axis, 0) < 1 and size and not (keeps_channels and axis == 1):
                    wanted = new_side(size) if axis else new_batch(size)
                    feed[value.name] = feed[value.name].take(range(wanted), axis, mode="wrap")
        if (shapes := [np.shape(array) for array in feed.values()]) not in seen:
            seen.append(shapes)
            yield feed


def _dims_of(value: onnx.ValueInfoProto) -> Any:
    return value.type.tensor_type.shape.dim


def _guess_dims(value: onnx.ValueInfoProto, symbols: dict[str, int]) -> list[int]:
    dims = _dims_of(value)
    for axis, dim in enumerate(dims):
        if not dim.dim_value:
            usual = _USUAL_COLOURS if axis == 1 and len(dims) > 3 else _USUAL_SIDES.get(len(dims), _USUAL_LENGTH)
            dim.dim_value = symbols.setdefault(dim.dim_param, usual) if dim.dim_param else usual
    return [dim.dim_value for dim in dims]


def _dtype_of(value: onnx.ValueInfoProto) -> np.dtype[Any]:
    if value.type.tensor_type.elem_type not in onnx.helper.get_all_tensor_dtypes():
        raise InputError(f"the input {excerpt(value.name)} is not a tensor, so the model cannot be checked")
    return onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type)


def _check_size(name: str, size: int) -> None:
    if size > _SHARE_OF_MEMORY * this_cpu().memory_gib * 2**30:
        raise InputError(f"{name} would take {size / 2**30:,.1f} GiB, which is too large to run on this machine")


def _random_input(value: onnx.ValueInfoProto, random: np.random.Generator) -> Array:
    dtype, dims = _dtype_of(value), [dim.dim_value for dim in _dims_of(value)]
    if not value.type.tensor_type.HasField("shape") or dtype.kind == "O":
        raise InputError(f"the input {excerpt(value.name)} has no shape, or is text; {_ADVICE}")
    _check_size(f"the input {excerpt(value.name)}", 4 * math.prod(dims))
    if dtype == np.uint8:
        return random.integers(0, 256, dims, np.uint8)
    if dtype.kind in "biu" or math.prod(dims) <= _MOST_SETTINGS:
        return np.ones(dims, dtype)
    return random.standard_normal(dims, np.float32).astype(dtype)


def _read_example(path: Path, source: Source) -> dict[str, Any]:
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(str(path), sum(member.file_size for member in archive.infolist()))
        with np.load(path, allow_pickle=False) as arrays:
            given = {name: arrays[name] for name in arrays}
    except (zipfile.BadZipFile, EOFError, MemoryError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f"{path} is not a file of arrays from numpy.savez: {excerpt(str(error), 200)}") from None
    values = {value.name: value for value in source.model.graph.input}
    for name, array in given.items():
        if name not in values:
            raise unknown(f"input in {path}:", name, values)
        given[name] = _fitted(array, values[name], f"in {path}, {excerpt(name)}")
    return given


def _fitted(array: Any, value: onnx.ValueInfoProto, what: str) -> Array:
    dtype, dims = _dtype_of(value), [max(dim.dim_value, 0) for dim in _dims_of(value)]
    if not isinstance(array, np.ndarray) or not np.can_cast(array.dtype, dtype, "same_kind"):
        raise InputError(f"{what} has the type {getattr(array, 'dtype', 'bytes')}, but the model takes {dtype}")
    fits = len(dims) == array.ndim and all(dim in (0, size) for dim, size in zip(dims, array.shape, strict=True))
    if value.type.tensor_type.HasField("shape") and not fits:
        wanted = "x".join(str(dim or "?") for dim in dims)
        raise InputError(f"{what} has the shape {joined(array.shape, 'x')}, but the model takes {wanted or 'a scalar'}")
    return array.astype(dtype, order="C")
