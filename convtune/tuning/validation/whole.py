"""Runs a whole plan on a backend, between guard bands, and judges what it wrote."""

from collections.abc import Mapping

import numpy as np

from convtune.backends.base import POISON, Backend, Memory, Sequencer, load_steps, scalars_of
from convtune.errors import KernelError
from convtune.kernels.plan import Array, Plan
from convtune.problem import reference
from convtune.problem.regions import Region, pieces, slices
from convtune.tuning.validation.cases import Case
from convtune.tuning.validation.data import Synthetic

GUARD = 4096  # Each side of a buffer has this many bytes of NaN, so a stray read spoils the answer too.


class GuardedInputs:
    """Keeps test tensors in a backend's memory, ready for any number of plans."""

    def __init__(self, backend: Backend, tensors: Mapping[str, Synthetic]) -> None:
        self._backend = backend
        self._inputs = {name: self._guarded(tensor.size) for name, tensor in tensors.items()}
        for name, tensor in tensors.items():
            tensor.upload(backend, self._inputs[name].pointer, tensor.size)

    def check(self, plan: Plan, case: Case, regions: list[Region] | None = None) -> None:
        """Every element must be written. Those in `regions`, or else all, must be right."""
        problem = case.problem
        sizes = {name: extent.bytes for name, extent in plan.workspace.items()}
        sizes[problem.output] = plan.operands[problem.output].bytes
        written = {name: self._guarded(size) for name, size in sizes.items()}
        pointers = {name: memory.pointer for name, memory in (self._inputs | written).items()}
        if case.in_place:
            pointers["residual"] = pointers[problem.output]
            case.tensors["residual"].upload(self._backend, pointers["residual"], sizes[problem.output])
        Sequencer(load_steps(self._backend, plan))(pointers | scalars_of(case.activation))
        for name, size in sizes.items():
            for start in (pointers[name] - GUARD, pointers[name] + size):
                if (self._backend.read(start, GUARD) != POISON).any():
                    raise KernelError(f"it wrote outside {name}")
        raw = self._backend.read(pointers[problem.output], sizes[problem.output])
        output = reference.channels_last(problem, problem.output, raw.view(case.dtype))
        for region in regions or pieces(reference.whole(problem)):
            case.judge(region, output[slices(region)], plan.sum_length, plan.error_growth)
        if regions and _has_poison(output):
            raise KernelError(f"it left part of {problem.output} unwritten")

    def _guarded(self, size: int) -> Memory:
        total = size + 2 * GUARD
        memory = self._backend.allocate(total)
        self._backend.fill(memory.pointer, POISON, total)
        return Memory(memory.pointer + GUARD, memory.owner)


def _has_poison(output: Array) -> bool:
    bits = output.view(f"u{output.itemsize}")
    return bool(bits.max() == np.iinfo(bits.dtype).max)
