"""Decides how much of a problem is run and compared, and does it."""

from typing import cast

import numpy as np

from convtune.backends.base import Backend
from convtune.backends.emulated import Emulated
from convtune.devices import Device
from convtune.errors import InputError, KernelError
from convtune.kernels.config import Config
from convtune.kernels.cpu.winograd.family import Winograd
from convtune.kernels.plan import Plan, Work
from convtune.problem import Problem, reference
from convtune.problem.regions import pieces
from convtune.tuning.validation.cases import Indexing, MaskedWeight, Outliers, Rounding, sample_regions
from convtune.tuning.validation.sampled import check_regions
from convtune.tuning.validation.sizes import small_sizes
from convtune.tuning.validation.whole import GuardedInputs

# The emulator runs a whole plan up to this many warp instructions, and this many steps in a block.
MAX_EMULATED_INSTRUCTIONS = 50_000_000
MAX_EMULATED_STEPS = 2048
# NumPy answers for a whole output up to this many operations and bytes.
MAX_REFERENCE_FLOPS = 4e10
MAX_REFERENCE_BYTES = 1 << 29
_REGION_ELEMENTS = 4096


class TestVectors:
    """Holds a problem's test data, and the output regions that are sampled. Data is fresh unless a seed is given."""

    def __init__(self, problem: Problem, seed: int | None = None) -> None:
        self.problem, self.rng = problem, np.random.default_rng(seed)
        self.indexing = Indexing(problem, self.rng)
        dims = problem.shape.tensors[problem.output]
        self.regions = sample_regions(dims, self.rng, side=min(8, round(_REGION_ELEMENTS ** (1 / len(dims)))))
        self.is_small = problem.shape.flops <= MAX_REFERENCE_FLOPS and problem.bytes <= MAX_REFERENCE_BYTES

    def work_out_answers(self) -> None:
        """Computes the reference answers ahead of time, so that a device need not wait for them."""
        whole = pieces(reference.whole(self.problem)) if self.is_small else ()
        for region in (*whole, *self.regions):
            self.indexing.answer(region)


class Validator:
    """Validates configs of one problem on one backend."""

    def __init__(
        self,
        problem: Problem,
        backend: Backend,
        seed: int | None = None,
        vectors: TestVectors | None = None,
        *,
        any_size: bool = False,
    ) -> None:
        """With `any_size`, a config's run-time form is run in place of its exact form."""
        self._any_size = any_size
        # Only an exact plan says which block writes each element.
        self._may_sample_blocks = isinstance(backend, Emulated) and not any_size
        self.problem, self._backend, self._vectors = problem, backend, vectors or TestVectors(problem, seed)
        self._inputs: GuardedInputs | None = None

    def load_inputs(self) -> GuardedInputs:
        self._inputs = self._inputs or GuardedInputs(self._backend, self._vectors.indexing.tensors)
        return self._inputs

    def validate(self, config: Config) -> str:
        """Returns what a table should say of it, or raises KernelError."""
        how = self.check_indexing(config)
        self._check_rounding(config)
        if issubclass(config.family, Winograd):
            self._check_fallback(config)
        return how

    def validate_both_forms(self, config: Config) -> str:
        """Also checks the run-time form, in which an entry's config serves its layer at other sizes."""
        how = self.validate(config)
        sizes = small_sizes(self.problem) if config.family.takes_any_size else []
        served = [problem for problem in sizes if _has_run_time_plan(config, problem, self._backend.device)]
        for problem in served:
            other = Validator(problem, self._backend, int(self._vectors.rng.integers(2**63)), any_size=True)
            try:
                other.check_indexing(config)
                if problem is served[0]:  # The rounding and the epilogue do not depend on the size.
                    other._check_rounding(config)
            except KernelError as error:
                raise KernelError(f"its run-time form fails at {problem.shape}: {error}", error.context_lost) from None
        return how

    def check_indexing(self, config: Config) -> str:
        vectors, plan = self._vectors, self._plan(config)
        if self._may_sample_blocks and not (vectors.is_small and self._emulates_whole(config)):
            check_regions(plan, vectors.indexing, vectors.regions)
            return "emulator-sample"
        self.load_inputs().check(plan, vectors.indexing, None if vectors.is_small else vectors.regions)
        return self._backend.name

    def _check_rounding(self, config: Config) -> None:
        """Every block rounds and clamps alike, so a sample is enough."""
        vectors, plan = self._vectors, self._plan(config)
        case = Rounding(self.problem, vectors.rng)
        if self._may_sample_blocks:
            check_regions(plan, case, vectors.regions[-1:])
        else:
            GuardedInputs(self._backend, case.tensors).check(plan, case, vectors.regions)

    def _check_fallback(self, config: Config) -> None:
        """The other cases have even values and no zeros, so Winograd's guard lets all of them through."""
        vectors, plan = self._vectors, self._plan(config)
        for case in Outliers(self.problem, vectors.rng), MaskedWeight(self.problem, vectors.rng):
            GuardedInputs(self._backend, case.tensors).check(plan, case, vectors.regions)

    def _plan(self, config: Config) -> Plan:
        return (config.plan_at_any_size if self._any_size else config.plan)(self.problem, self._backend.device)

    def _emulates_whole(self, config: Config) -> bool:
        work = cast(list[Work], config.bind(self.problem, self._backend.device).work())
        issued = sum(
            launch.blocks * (launch.steps * launch.instructions + launch.fixed_instructions) for launch in work
        )
        return bool(issued <= MAX_EMULATED_INSTRUCTIONS and max(launch.steps for launch in work) <= MAX_EMULATED_STEPS)


def _has_run_time_plan(config: Config, problem: Problem, device: Device) -> bool:
    """The runtime refuses a size at which a rule fails, so there is nothing to check there."""
    try:
        config.plan_at_any_size(problem, device)
    except InputError:
        return False
    return True
