"""One config's run-time form. Its host code works out the plan's numbers from the sizes of each call."""

import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from convtune.commands.standalone.sizes import Interface, Sizes, declaration, template
from convtune.devices import Device
from convtune.kernels.config import Config
from convtune.kernels.cpu.formulas import FUNCTIONS, checked_numbers
from convtune.kernels.plan import Launch
from convtune.problem import Problem
from convtune.util.expressions import Size, is_known


class AnySize(Sizes):
    def __init__(self, problem: Problem, device: Device, config: Config) -> None:
        self.problem, self.layer = problem, problem.at_any_size()
        self.plan = config.plan(self.layer, device)
        conv = self.layer.conv
        sides = [str(size) for size in (conv.n, *(axis.size for axis in conv.axes)) if not is_known(size)]
        self.paddings = [str(size) for size in conv.pad if not is_known(size)]
        self.parameters = {name: problem.shape.sizes[name] for name in (*sides, *self.paddings)}
        self._numbers: dict[Size, int] = {}  # the place of each formula in the array that `work_out` fills

    def number(self, name: str, of_plan: Callable[[Any], Size]) -> str:
        size = of_plan(self.plan)
        return f"{int(size)}L" if is_known(size) else f"numbers[{self._numbers.setdefault(size, len(self._numbers))}]"

    def buffer_bytes(self, name: str) -> str:
        return self.number(name, lambda plan: plan.workspace[name].bytes)

    def if_worth_a_team(self, index: int, is_worth_it: Callable[[Launch], Size], threads: str) -> str:
        return f"{self.number('', lambda plan: is_worth_it(plan.launches[index]))} ? {threads} : 1"

    def dims(self, tensor: str) -> list[str]:
        outputs = {axis.out: f"out_{axis.size}" for axis in self.layer.conv.axes if not is_known(axis.size)}
        names = outputs if (self.problem.output if tensor == "residual" else tensor) == "y" else {}
        return [names.get(size, str(size)) for size in self.layer.stored_dims(tensor)]

    def _output_formulas(self) -> Iterator[str]:
        for axis in self.layer.conv.axes:
            if not is_known(axis.size):
                padded = " + ".join(str(size) for size in (axis.size, axis.before, axis.after) if not is_known(size))
                yield f"out_{axis.size} = ({padded} - {axis.span}) / {axis.stride} + 1"

    def declarations(self, interface: Interface) -> list[str]:
        heads = f"const char* {interface.name}_check_sizes", f"size_t {interface.name}_workspace_bytes"
        return [f"{self._declaration(head)};" for head in heads]

    def rules(self, interface: Interface) -> Iterator[str]:
        name = interface.name
        yield f"Any sizes run, with {' and '.join(self._output_formulas())}."
        yield "A workspace serves any sizes that need no more bytes than it has, one call at a time."
        yield f"A call returns {interface.success}, or {interface.refusal} for sizes that it cannot run."
        yield f"For those, {name}_check_sizes gives the reason in place of NULL, and {name}_workspace_bytes gives 0."

    def functions(self, interface: Interface, launches: str, workspace_bytes: str) -> str:
        variables = {name: name for name in self.parameters}
        statements = checked_numbers(self.plan.conditions, list(self._numbers), variables)
        return template("any_size.in").substitute(
            arithmetic=FUNCTIONS,
            count=len(self._numbers),
            sizes=", ".join(self.parameters),
            work_out=self._declaration("static const char* work_out", "long* numbers"),
            statements=textwrap.indent("\n".join(statements), "  "),
            launch_any_size=interface.declaration(f"static {interface.status} launch_any_size", "bool prepares"),
            launches=launches,
            success=interface.success,
            refusal=interface.refusal,
            check_sizes=self._declaration(f"EXPORTED const char* {interface.name}_check_sizes"),
            workspace_function=self._declaration(f"EXPORTED size_t {interface.name}_workspace_bytes"),
            workspace_bytes=workspace_bytes,
        )

    def _declaration(self, head: str, *others: str) -> str:
        return declaration(head, [*(f"long {name}" for name in self.parameters), *others])
