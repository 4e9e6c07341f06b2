"""One config's plans at many batch sizes. They share a source, and differ in numbers that host code can look up.

The numbers are listed, and not written as formulas, since some families can be planned only for known sizes.
"""

import itertools
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from convtune.commands.standalone.sizes import Interface, Sizes, template
from convtune.devices import Device
from convtune.errors import InputError
from convtune.kernels.config import Config
from convtune.kernels.plan import Launch, Plan
from convtune.problem import Problem
from convtune.util.expressions import Size

_MOST_TABULATED = 256
_ALIGNMENT = 16  # of every tensor


class Batches(Sizes):
    """The plans for every batch size from 1 to `most`, and for the problem's own."""

    def __init__(self, problem: Problem, device: Device, config: Config) -> None:
        self.problem, self.plan = problem, config.plan(problem, device)
        self.parameters = {"batch": problem.shape.batch}
        self.plans: dict[int, Plan] = {}
        for batch in range(1, _MOST_TABULATED + 1):
            try:
                plan = config.plan(replace(problem, shape=problem.shape.with_batch(batch)), device)
            except InputError:
                break
            if _outline(plan) != _outline(self.plan):  # as when offsets need 64 bits
                break
            self.plans[batch] = plan
        self.most = len(self.plans)
        self.plans.setdefault(problem.shape.batch, self.plan)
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

    def number(self, name: str, of_plan: Callable[[Any], Size]) -> str:
        return self._expression(name, map(of_plan, self.plans.values()))

    def buffer_bytes(self, name: str) -> str:
        """The room never shrinks as the batch grows, so a workspace serves any smaller batch."""
        own = (plan.workspace[name].bytes for plan in self.plans.values())
        return self._expression(f"{name}_bytes", itertools.accumulate(own, max))

    def if_worth_a_team(self, index: int, is_worth_it: Callable[[Launch], Size], threads: str) -> str:
        least = next((batch for batch, plan in self.plans.items() if is_worth_it(plan.launches[index])), None)
        return {None: "1", 1: threads}.get(least, f"batch < {least} ? 1 : {threads}")

    def dims(self, tensor: str) -> list[str]:
        problem = self.problem
        larger = replace(problem, shape=problem.shape.with_batch(problem.shape.batch + 1))
        first, *others = map(str, problem.stored_dims(tensor))
        return ["batch" if larger.tensors[tensor] != problem.tensors[tensor] else first, *others]

    def declarations(self, interface: Interface) -> list[str]:
        return [f"size_t {interface.name}_workspace_bytes(long batch);"]

    def rules(self, interface: Interface) -> Iterator[str]:
        yield "A workspace also serves any smaller batch, one call at a time."
        yield f"The tiling is for a batch of {self.problem.shape.batch}."
        if self.piece:
            yield f"Any other runs too: one of over {self.most} in pieces of {self.piece}."
        elif self.most:
            yield f"Any from 1 to {self.most} runs too."
        yield f"A call returns {interface.success}, or {interface.refusal} for a batch that it cannot run."

    def functions(self, interface: Interface, launches: str, workspace_bytes: str) -> str:
        return template("batches.in").substitute(
            name=interface.name,
            success=interface.success,
            most=self.most,
            last=list(self.plans)[-1],
            arrays=self._array_definitions(),
            launch_all=interface.declaration(f"static {interface.status} launch_all", "bool prepares"),
            launches=launches,
            launch_any_size=interface.declaration(f"static {interface.status} launch_any_size", "bool prepares"),
            pieces=textwrap.indent("\n".join(self._pieces(interface)), "  "),
            arguments=", ".join(interface.parameters),
            workspace_bytes=workspace_bytes,
        )

    def _pieces(self, interface: Interface) -> Iterator[str]:
        own, piece = self.problem.shape.batch, self.piece
        is_untabulated = f"batch > {self.most}" + f" && batch != {own}" * (own > self.most)
        if not piece:
            yield f"if (batch < 1 || ({is_untabulated})) return {interface.refusal};"
            return
        yield f"if (batch < 1) return {interface.refusal};"
        yield f"for (; {is_untabulated}; batch -= {piece}) {{"
        arguments = ", ".join([str(piece), *list(interface.parameters)[1:], "prepares"])
        yield f"  const {interface.status} status = launch_all({arguments});"
        yield f"  if (status != {interface.success}) return status;"
        for name, size in self.image_bytes.items():
            given = interface.tensor_names[name]
            yield f"  {given} = ({interface.parameters[given]})((char*){given} + {piece} * {size}L);"
        yield "}"

    def _expression(self, name: str, values: Iterable[int]) -> str:
        """Returns a C expression with these values at the batch sizes. Any array that it needs is given this name."""
        column = tuple(map(int, values))
        if len(set(column)) == 1:
            return f"{column[0]}L"
        if all(value == column[0] * batch for batch, value in zip(self.plans, column, strict=True)):
            return "batch" if column[0] == 1 else f"{column[0]} * batch"
        return f"{self._arrays.setdefault(column, f'{name}_by_batch')}[ROW(batch)]"

    def _array_definitions(self) -> str:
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
