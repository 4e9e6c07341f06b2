"""One config's plans at many batch sizes. They share a source, and differ in numbers that host code can look up."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace

from convtune.devices import Device
from convtune.errors import InputError
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.problem import Problem

_MOST_TABULATED = 256
_ALIGNMENT = 16  # of every tensor


class Batches:
    """The plans for every batch size from 1 to `most`, and for the problem's own."""

    def __init__(self, problem: Problem, device: Device, config: Config) -> None:
        self.problem, self.own = problem, config.plan(problem, device)
        self.plans: dict[int, Plan] = {}
        for batch in range(1, _MOST_TABULATED + 1):
            try:
                plan = config.plan(replace(problem, shape=problem.shape.with_batch(batch)), device)
            except InputError:
                break
            if _outline(plan) != _outline(self.own):  # as when offsets need 64 bits
                break
            self.plans[batch] = plan
        self.most = len(self.plans)
        self.plans.setdefault(problem.shape.batch, self.own)
        self._arrays: dict[tuple[int, ...], str] = {}

    @property
    def image_bytes(self) -> dict[str, int]:
        """The bytes of one image, in each tensor that has a batch axis."""
        problem = self.problem
        return {name: problem.bytes_of(name) // problem.shape.batch for name in problem.tensors if name != "w"}

    @property
    def piece(self) -> int:
        """The number of images to run at a time in any larger batch. It is 0 if images are summed together."""
        sizes = range(self.most, 0, -1) if self.problem.has_epilogue else ()
        aligned = (size for size in sizes if all(size * image % _ALIGNMENT == 0 for image in self.image_bytes.values()))
        return next(aligned, 0)

    def expression(self, name: str, values: Iterable[int]) -> str:
        """Returns a C expression with these values at the batch sizes. Any array that it needs is given this name."""
        column = tuple(map(int, values))
        if len(set(column)) == 1:
            return f"{column[0]}L"
        if all(value == column[0] * batch for batch, value in zip(self.plans, column, strict=True)):
            return "batch" if column[0] == 1 else f"{column[0]} * batch"
        return f"{self._arrays.setdefault(column, f'{name}_by_batch')}[ROW(batch)]"

    def arrays(self) -> str:
        """Returns the C definitions of the arrays that the expressions so far read."""
        lines = []
        for column, name in self._arrays.items():
            numbers = textwrap.wrap(", ".join(map(str, column)), 120, initial_indent="  ", subsequent_indent="  ")
            lines += [f"static const long {name}[] = {{", *numbers, "};"]
        return "\n".join(lines)


def _outline(plan: Plan) -> object:
    launches = [(launch.kernel, *map(_name_of, launch.arguments)) for launch in plan.launches]
    return plan.source, launches, list(plan.workspace)


def _name_of(argument: object) -> object:
    return argument if isinstance(argument, str) else getattr(argument, "tensor", None)
