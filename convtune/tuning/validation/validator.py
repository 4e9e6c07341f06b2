"""Decides how much of a problem is run and compared, and does it."""

from typing import cast

import numpy as np

from convtune import reference
from convtune.backends.base import Backend
from convtune.backends.emulated import Emulated
from convtune.kernels.config import Config
from convtune.plan import Work
from convtune.problem import Problem
from convtune.reference import Region
from convtune.tuning.validation.cases import Case, Clamping, Indexing, Rounding, sample_regions
from convtune.tuning.validation.sampled import check_regions
from convtune.tuning.validation.whole import GuardedInputs

# The emulator runs a whole plan up to this many warp instructions, and this many steps in a block.
MAX_EMULATED_INSTRUCTIONS = 50_000_000
MAX_EMULATED_STEPS = 2048
# NumPy answers for a whole output up to this many operations and bytes.
MAX_REFERENCE_FLOPS = 4e10
MAX_REFERENCE_BYTES = 1 << 29


class Exam:
    """A problem's test data, and the regions of its output that are sampled. Data is fresh unless a seed is given."""

    def __init__(self, problem: Problem, seed: int | None = None) -> None:
        self.problem, self.rng = problem, np.random.default_rng(seed)
        self.indexing = Indexing(problem, self.rng)
        dims = problem.shape.tensors[problem.output]
        self.regions = sample_regions(dims, self.rng, side=8 if len(dims) <= 4 else 2)
        self.is_small = problem.shape.flops <= MAX_REFERENCE_FLOPS and problem.bytes <= MAX_REFERENCE_BYTES

    def work_out_answers(self) -> None:
        """Ahead of time, so that a device need not wait for them."""
        whole = reference.pieces(reference.whole(self.problem)) if self.is_small else ()
        for region in (*whole, *self.regions):
            self.indexing.answer(region)


class Validator:
    """For one problem on one backend."""

    def __init__(self, problem: Problem, backend: Backend, seed: int | None = None, exam: Exam | None = None) -> None:
        self.problem, self._backend, self._exam = problem, backend, exam or Exam(problem, seed)
        self._inputs: GuardedInputs | None = None

    def load_inputs(self) -> GuardedInputs:
        self._inputs = self._inputs or GuardedInputs(self._backend, self._exam.indexing.tensors)
        return self._inputs

    def validate(self, config: Config) -> str:
        """Returns what a table should say of it, or raises KernelError."""
        exam, how = self._exam, self.check_indexing(config)
        # Every block rounds and clamps alike, so a sample is enough.
        self._check_sample(config, Rounding(self.problem, exam.rng), exam.regions[-1:])
        if self.problem.has_epilogue:
            self._check_sample(config, Clamping(exam.indexing, exam.regions[-1]), exam.regions[-1:])
        return how

    def check_indexing(self, config: Config) -> str:
        exam, plan = self._exam, config.plan(self.problem, self._backend.device)
        if isinstance(self._backend, Emulated) and not (exam.is_small and self._emulates_whole(config)):
            check_regions(plan, exam.indexing, exam.regions)
            return "emulator-sample"
        self.load_inputs().check(plan, exam.indexing, None if exam.is_small else exam.regions)
        return self._backend.name

    def _check_sample(self, config: Config, case: Case, emulated_regions: list[Region]) -> None:
        plan = config.plan(self.problem, self._backend.device)
        if isinstance(self._backend, Emulated):
            check_regions(plan, case, emulated_regions)
        else:
            is_loaded = case.tensors is self._exam.indexing.tensors
            inputs = self.load_inputs() if is_loaded else GuardedInputs(self._backend, case.tensors)
            inputs.check(plan, case, self._exam.regions)

    def _emulates_whole(self, config: Config) -> bool:
        work = cast(list[Work], config.bind(self.problem, self._backend.device).work())
        issued = sum(each.blocks * (each.steps * each.instructions + each.fixed_instructions) for each in work)
        return bool(issued <= MAX_EMULATED_INSTRUCTIONS and max(each.steps for each in work) <= MAX_EMULATED_STEPS)
