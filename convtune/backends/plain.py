"""Runs the NumPy reference in a kernel's place, on a machine that cannot compile the CPU's kernels."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from convtune.backends.base import Step, Stream
from convtune.backends.host import bytes_at
from convtune.kernels.layout import View
from convtune.kernels.plan import Array
from convtune.problem import Problem, epilogue, reference
from convtune.problem.dtypes import numpy_dtype
from convtune.problem.regions import pieces, slices


def reference_step(problem: Problem, views: Mapping[str, View]) -> Step:
    def kernel(arguments: tuple[Any, ...], _: Stream) -> None:
        pointers, scalars = arguments[: len(views)], arguments[len(views) :]
        activation = epilogue.Activation(*scalars)._replace(function=problem.fused.function)
        arrays = {name: _array(at, view) for at, (name, view) in zip(pointers, views.items(), strict=True)}
        for name in problem.tensors:
            arrays[name] = reference.channels_last(problem, name, arrays[name])
        out = arrays.pop(problem.output)
        inputs = {name: array.astype(numpy_dtype(problem.storage)) for name, array in arrays.items()}
        for region in pieces(reference.whole(problem)):
            with np.errstate(over="ignore"):
                out[slices(region)] = reference.finished(problem, inputs, region, activation)

    return Step(kernel, (*views, *epilogue.SCALARS))


def _array(lowest: int, view: View) -> Array:
    dtype = numpy_dtype(view.dtype)
    strides = [stride * dtype.itemsize for stride in view.strides]
    return np.ndarray(view.dims, dtype, bytes_at(lowest, view.extent.bytes), view.origin * dtype.itemsize, strides)
