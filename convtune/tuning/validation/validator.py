"""Decides how much of a problem is run and compared, and does it."""

from typing import cast

import numpy as np

from convtune.backends.base import Backend
from convtune.backends.emulated import Emulated
from convtune.kernels.config import Config
from convtune.kernels.cpu.winograd.family import Winograd
from convtune.kernels.plan import Work
from convtune.problem import Problem, reference
from convtune.problem.regions import pieces
from convtune.tuning.validation.cases import Indexing, MaskedWeight, Outliers, Rounding, sample_regions
from convtune.tuning.validation.sampled import check_regions
from convtune.tuning.validation.whole import GuardedInputs

# The emulator runs a whole plan up to this many warp instructions, and this many steps in a block.
MAX_EMULATED_INSTRUCTIONS = 50_000_000
MAX_EMULATED_STEPS = 2048
# NumPy answers for a whole output up to this many operations and bytes.
MAX_REFERENCE_FLOPS = 4e10
MAX_REFERENCE_BYTES = 1 << 29
_REGION_ELEMENTS = 4096


class TestVectors:
    """A problem's test data, and the regions of its output that are sampled. Data is fresh unless a seed is given."""

    def __init__(self, problem: Problem, seed: int | None = None) -> None:
        self.problem, self.rng = problem, np.random.default_rng(seed)
        self.indexing = Indexing(problem, self.rng)
        dims = problem.shape.tensors[problem.output]
        self.regions = sample_regions(dims, self.rng, side=min(8, round(_REGION_ELEMENTS ** (1 / len(dims)))))
        self.is_small = problem.shape.flops <= MAX_REFERENCE_FLOPS and problem.bytes <= MAX_REFERENCE_BYTES

    def work_out_answers(self) -> None:
        """Ahead of time, so that a device need not wait for them."""
        whole = pieces(reference.whole(self.problem)) if self.is_small else ()
        for region in (*whole, *self.regions):
            self.indexing.answer(region)


class Validator:
    """For one problem on one backend."""

    def __init__(
        self, problem: Problem, backend: Backend, seed: int | None = None, exam: TestVectors | None = None
    ) -> None:
        self.problem, self._backend, self._exam = problem, backend, exam or TestVectors(problem, seed)
        self._inputs: GuardedInputs | None = None

    def load_inputs(self) -> GuardedInputs:
        self._inputs = self._inputs or GuardedInputs(self._backend, self._exam.indexing.tensors)
        return self._inputs

    def validate(self, config: Config) -> str:
        """Returns what a table should say of it, or raises KernelError."""
        how = self.check_indexing(config)
        self._check_rounding(config)
        if issubclass(config.family, Winograd):
            self._check_fallback(config)
        return how

    def check_indexing(self, config: Config) -> str:
        exam, plan = self._exam, config.plan(self.problem, self._backend.device)
        if isinstance(self._backend, Emulated) and not (exam.is_small and self._emulates_whole(config)):
            check_regions(plan, exam.indexing, exam.regions)
            return "emulator-sample"
        self.load_inputs().check(plan, exam.indexing, None if exam.is_small else exam.regions)
        return self._backend.name

    def _check_rounding(self, config: Config) -> None:
        """Every block rounds and clamps alike, so a sample is enough."""
        exam, plan = self._exam, config.plan(self.problem, self._backend.device)
        case = Rounding(self.problem, exam.rng)
        if isinstance(self._backend, Emulated):
            check_regions(plan, case, exam.regions[-1:])
        else:
            GuardedInputs(self._backend, case.tensors).check(plan, case, exam.regions)

    def _check_fallback(self, config: Config) -> None:
        """The other cases have even values and no zeros, so Winograd's guard lets all of them through."""
        exam, plan = self._exam, config.plan(self.problem, self._backend.device)
        for case in Outliers(self.problem, exam.rng), MaskedWeight(self.problem, exam.rng):
            GuardedInputs(self._backend, case.tensors).check(plan, case, exam.regions)

    def _emulates_whole(self, config: Config) -> bool:
        work = cast(list[Work], config.bind(self.problem, self._backend.device).work())
        issued = sum(each.blocks * (each.steps * each.instructions + each.fixed_instructions) for each in work)
        return bool(issued <= MAX_EMULATED_INSTRUCTIONS and max(each.steps for each in work) <= MAX_EMULATED_STEPS)
