"""The plain float64 answer to a pointwise layer and the depthwise one after it."""

from collections.abc import Sequence

import numpy as np

from convtune.problem.conv import reference as convolution
from convtune.problem.epilogue import ACTIVATIONS
from convtune.problem.expansion.shape import Expansion
from convtune.problem.regions import Array, Region, Sliceable, read


def compute(shape: Expansion, op: str, inputs: Sequence[Sliceable], region: Region) -> Array:
    x, w = inputs
    rows = read(w, *map(range, shape.tensors["w"]))[:, 0, 0]
    pointwise, bias, taps = rows[:, : shape.narrow], rows[:, shape.narrow], rows[:, shape.narrow + 1 :]

    class Expanded:
        def __getitem__(self, index: tuple[slice, ...], /) -> Array:
            *pixels, channels = index
            sums = x[(*pixels, slice(None))].astype(np.float64) @ pointwise[channels].T + bias[channels]
            with np.errstate(over="ignore"):
                return ACTIVATIONS[shape.activation.function].reference(np, sums, *shape.activation.scalars)

    filters = taps.reshape(shape.depthwise.tensors["w"])
    return convolution.compute(shape.depthwise, "fprop", (Expanded(), filters), region)
