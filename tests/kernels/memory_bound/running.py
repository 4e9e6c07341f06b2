"""Runs an operator's plan on slices of wider tensors, and checks that it touches nothing else."""

import math
import os
from dataclasses import replace

import numpy as np

from convtune.backends.base import POISON, Sequencer, load_steps
from convtune.backends.cpu.backend import Native, native
from convtune.devices import Cpu
from convtune.kernels.operators import plan_of_operator
from convtune.problem.dtypes import ITEMSIZE, numpy_dtype
from convtune.problem.memory_bound.operators import Operand, Pad, Transpose
from convtune.util.expressions import variable

_GUARD = 64  # elements before and after a tensor


def cpu():
    """The test of every vector width sets LANES."""
    lanes = int(os.environ.get("LANES", 0))
    return Native(Cpu("any", "any", 1, 4 * lanes, 16)) if lanes else native()


class Slice:
    """All around its elements is NaN. A read of that spoils a result, and a write is seen."""

    def __init__(self, backend, operand, offset, is_planar):
        self.backend, self.operand, self.is_planar = backend, operand, is_planar
        *outer, channels = operand.dims
        pixels, self.dtype = math.prod(outer), numpy_dtype(operand.dtype)
        self.places = _GUARD + offset + np.arange(pixels)[:, None] * operand.pitch + np.arange(channels)
        self.bytes = (self.places.max() + 1 + _GUARD).item() * self.dtype.itemsize
        self.memory = backend.allocate(self.bytes)
        self.pointer = self.memory.pointer + (_GUARD + offset) * self.dtype.itemsize
        backend.fill(self.memory.pointer, POISON, self.bytes)
        if is_planar:
            self.places = np.moveaxis(self.places.reshape(outer[0], channels, -1), 1, -1)
        self.places = self.places.reshape(operand.dims)

    def write(self, values):
        whole = np.full(self.bytes, POISON, np.uint8).view(self.dtype)
        whole[self.places] = values
        self.backend.write(self.memory.pointer, whole)

    def read(self):
        whole = self.backend.read(self.memory.pointer, self.bytes).view(self.dtype)
        assert (np.delete(whole, self.places.reshape(-1)).view(np.uint8) == POISON).all(), "it wrote outside its slice"
        return whole[self.places].astype(np.float32)


def plan_at_any_size(operator, inputs, output, device):
    """Returns the plan with a variable for each size above 1, and then given those sizes."""
    sizes = {}

    def unknown(size):
        sizes[f"size{size}"] = size
        return size if size == 1 else variable(f"size{size}")

    *inputs, output = (each._replace(dims=(*map(unknown, each.dims[:-1]), each.dims[-1])) for each in (*inputs, output))
    if isinstance(operator, Pad):
        operator = replace(operator, before=tuple(map(unknown, operator.before)))
    return plan_of_operator(operator, inputs, output, device).at(sizes)


def run(backend, operator, arrays, output_dims, rng=None, *, dtype="float32", in_place=False):
    """Returns the output, which has this dtype, and the plan. With `rng`, some operands are misaligned slices."""
    planar = [0 if operator.to_channels_last else 1] if isinstance(operator, Transpose) else []
    are_slices = rng is not None and rng.integers(2)
    slices = []
    for index, (dims, name) in enumerate([*((each.shape, each.dtype.name) for each in arrays), (output_dims, dtype)]):
        gap = int(rng.choice([0, 0, 1, 3, 8, 16])) if are_slices and index not in planar else 0
        offset = int(rng.choice([0, 0, 1, 5])) if rng is not None else 0
        slices.append(Slice(backend, Operand(tuple(dims), dims[-1] + gap, name), offset, index in planar))
    for each, array in zip(slices, arrays, strict=False):
        each.write(array)
    *inputs, output = [*slices[:-1], slices[0]] if in_place else slices

    operands = [each.operand for each in inputs], output.operand
    exact = plan_of_operator(operator, *operands, backend.device)
    plan = plan_at_any_size(operator, *operands, backend.device)
    assert (plan.source, plan.operands) == (exact.source, exact.operands)
    assert plan.operands["output"].bytes == (output.places.max() - output.places.min() + 1) * ITEMSIZE[dtype]
    plan = exact if rng is None or rng.integers(2) else plan

    named = {f"input{index}": each for index, each in enumerate(inputs)} | {"output": output}
    for name, extent in plan.workspace.items():
        floats = extent.bytes // 4
        named[name] = Slice(backend, Operand((1, 1, 1, 1, floats), floats), 0, is_planar=False)
    with backend.guarded():
        Sequencer(load_steps(backend, plan))({name: each.pointer for name, each in named.items()})
    for name in plan.workspace:
        named[name].read()
    return output.read(), plan
