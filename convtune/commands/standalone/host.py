"""The host code that C and CUDA files share: their interface, the workspace, and batches run in pieces."""

import itertools
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import ClassVar

from convtune.commands.standalone.batches import Batches
from convtune.errors import InputError
from convtune.kernels.plan import Launch
from convtune.problem import Problem, epilogue

_EXAMPLES = {"bias": "NULL", "low": "-INFINITY", "high": "INFINITY", "slope": "0.01f"}
_NOTES = {
    "bias": "or NULL",
    "low": "and high: the result is clamped to these, so 0 and INFINITY make a ReLU",
    "slope": "of the leaky ReLU",
}


def tensor_names(problem: Problem) -> dict[str, str]:
    """Returns the name by which the user knows each tensor, such as `dy` for a gradient."""
    names = {name: name for name in problem.tensors}
    return names if problem.op == "fprop" else names | {"y": "dy", problem.output: f"d{problem.output}"}


def scalars_of(problem: Problem) -> tuple[str, ...]:
    """Returns the names of the numbers that the problem's activation reads."""
    return epilogue.ACTIVATIONS[problem.fused.function].scalars if problem.has_epilogue else ()


def template(file: str) -> Template:
    return Template(Path(__file__).with_name(file).read_text(encoding="utf-8"))


class HostCode(ABC):
    element: ClassVar[str]  # what a tensor's pointer points to
    status: ClassVar[str]  # the type of what `run` returns, and two of its values
    success: ClassVar[str]
    bad_batch: ClassVar[str]
    allocation: ClassVar[str]  # a statement that makes `workspace`, of {} bytes
    last_parameters: ClassVar[dict[str, str]] = {}
    scratch_bytes = ""  # an expression for what the workspace holds after the plan's buffers

    def __init__(self, name: str, batches: Batches) -> None:
        self.name, self.batches, self.problem, self.plan = name, batches, batches.problem, batches.own
        if any(f" {name}_{function}(" in self.plan.source for function in ("run", "rerun", "workspace_bytes")):
            raise InputError(f"the kernel has a function whose name starts with {name}_ already; give another --name")
        self._names = tensor_names(self.problem)
        self._prepares = any(launch.prepares for launch in self.plan.launches)

    @abstractmethod
    def statements(self, index: int, launch: Launch) -> list[str]:
        """Returns the C statements that make this launch."""

    def buffer(self, name: str) -> str:
        """Returns the expression that passes a buffer of the workspace to a kernel."""
        return name

    def launches(self, index: int) -> list[Launch]:
        """Returns the launch with this index in the plan of each batch size."""
        return [plan.launches[index] for plan in self.batches.plans.values()]

    def argument(self, index: int, position: int) -> str:
        launch = self.plan.launches[index]
        if not isinstance(name := launch.arguments[position], str):
            values = [value for sized in self.launches(index) if isinstance(value := sized.arguments[position], int)]
            return self.batches.expression(f"{launch.kernel}_argument_{position}", values)
        return self.named(name)

    def named(self, name: str) -> str:
        if name in self.plan.workspace:
            return self.buffer(name)
        if (given := self._names.get(name, name)) in self._parameters:
            return given
        return "0.0f" if isinstance(name, epilogue.Scalar) else f"(const {self.element}*)NULL"

    @property
    def _parameters(self) -> dict[str, str]:
        """The C type of each parameter of the public functions, by name."""
        problem = self.problem
        read = [self._names[name] for name in problem.inputs]
        read += ["bias"] * problem.has_epilogue + ["residual"] * problem.fused.residual
        return {
            "batch": "long",
            **dict.fromkeys(read, f"const {self.element}*"),
            self._names[problem.output]: f"{self.element}*",
            **dict.fromkeys(scalars_of(problem), "float"),
            "workspace": "void*",
            **self.last_parameters,
        }

    def _declaration(self, function: str, *others: str) -> str:
        parameters = ", ".join([*(f"{kind}~{name}" for name, kind in self._parameters.items()), *others])
        head = f"{function}("
        lines = textwrap.wrap(f"{parameters})".replace("const ", "const~"), 112 - len(head))
        return head + f"\n{' ' * len(head)}".join(lines).replace("~", " ")

    def usage(self) -> str:
        """Returns the instructions for the comment at the top of the file."""
        name, batch, functions = self.name, self.problem.shape.batch, ["run", "rerun"][: 1 + self._prepares]
        examples = [str(batch), *(_EXAMPLES.get(given, given) for given in list(self._parameters)[1:])]
        code = [
            f"size_t {name}_workspace_bytes(long batch);",
            *(f"{self._declaration(f'{self.status} {name}_{function}')};" for function in functions),
            "",
            self.allocation.format(f"{name}_workspace_bytes({batch})"),
            f"{name}_run({', '.join(examples)});",
        ]
        paragraphs = [
            'Declare these, in C++ within extern "C", and call them like so:',
            textwrap.indent("\n".join(code), "  "),
            "\n".join(self._parameter_lines()),
            textwrap.fill(" ".join(self._rules()), 116),
        ]
        return "\n".join(f"// {line}".rstrip() for line in "\n\n".join(paragraphs).splitlines())

    def _parameter_lines(self) -> Iterator[str]:
        problem, tensors = self.problem, {given: name for name, given in self._names.items()}
        larger = replace(problem, shape=problem.shape.with_batch(problem.shape.batch + 1))
        for given in self._parameters:
            if name := tensors.get(given):
                first, *others = problem.stored_dims(name)
                has_batch = larger.tensors[name] != problem.tensors[name]
                dims = "".join(f"[{size}]" for size in ("batch" if has_batch else first, *others))
                yield f"  {given:9}{problem.dtype_of(name)} {dims}{', the result' * (name == problem.output)}"
            elif given == "bias":
                yield f"  {given:9}{problem.storage} [{self.plan.operands['bias'].elements}], {_NOTES[given]}"
            elif given in _NOTES:
                yield f"  {given} {_NOTES[given]}"

    def _rules(self) -> Iterator[str]:
        batches, own = self.batches, self.problem.shape.batch
        if self.problem.shape.has_layout:
            yield "Channels come last." if self.problem.layout == "nhwc" else "Channels come before pixels."
        yield "Tensors are dense and aligned to 16 bytes."
        yield "A workspace also serves any smaller batch, one call at a time."
        yield f"The tiling is for a batch of {own}."
        if batches.piece:
            yield f"Any other runs too: one of over {batches.most} in pieces of {batches.piece}."
        elif batches.most:
            yield f"Any from 1 to {batches.most} runs too."
        yield f"A call returns {self.success}, or {self.bad_batch} for a batch that it cannot run."
        if self._prepares:
            yield f"{self.name}_rerun skips the work on the weights, which an earlier call has left in that workspace."

    def functions(self) -> str:
        sizes, parameters = self._buffer_sizes(), list(self._parameters)
        total = [*(f"PADDED({size})" for size in sizes.values()), *filter(None, [self.scratch_bytes])]
        body, start = [], "(char*)PADDED((size_t)workspace)"
        for name, size in [*sizes.items(), *([("scratches", "")] if self.scratch_bytes else [])]:
            body.append(f"char* const {name} = {start};")
            start = f"{name} + PADDED({size})"
        for index, launch in enumerate(self.plan.launches):
            statements = self.statements(index, launch)
            body += ["if (prepares) {", *(f"  {line}" for line in statements), "}"] if launch.prepares else statements
        entries = {"run": "true", "rerun": "false"} if self._prepares else {"run": "true"}
        return template("host.in").substitute(
            name=self.name,
            success=self.success,
            most=self.batches.most,
            last=list(self.batches.plans)[-1],
            workspace_bytes=" + ".join(["PADDED(1)", *total]) if total else "0",
            launch_all=self._declaration(f"static {self.status} launch_all", "bool~prepares"),
            launches=textwrap.indent("\n".join(body), "  "),
            any_batch=self._declaration(f"static {self.status} launch_any_batch", "bool~prepares"),
            pieces=textwrap.indent("\n".join(self._pieces()), "  "),
            arguments=", ".join(parameters),
            entries="\n\n".join(
                f"{self._declaration(f'EXPORTED {self.status} {self.name}_{function}')} {{\n"
                f"  return launch_any_batch({', '.join(parameters)}, {prepares});\n}}"
                for function, prepares in entries.items()
            ),
            arrays=self.batches.arrays(),
        )

    def _buffer_sizes(self) -> dict[str, str]:
        """Returns sizes that never shrink as the batch grows. Prepared weights come first, so they never move."""
        early = {launch.writes for launch in self.plan.launches if launch.prepares}
        sizes = {}
        for name in sorted(self.plan.workspace, key=lambda name: name not in early):
            own = (plan.workspace[name].bytes for plan in self.batches.plans.values())
            sizes[name] = self.batches.expression(f"{name}_bytes", itertools.accumulate(own, max))
        return sizes

    def _pieces(self) -> Iterator[str]:
        batches, own = self.batches, self.problem.shape.batch
        is_untabulated = f"batch > {batches.most}" + f" && batch != {own}" * (own > batches.most)
        if not batches.piece:
            yield f"if (batch < 1 || ({is_untabulated})) return {self.bad_batch};"
            return
        yield f"if (batch < 1) return {self.bad_batch};"
        yield f"for (; {is_untabulated}; batch -= {batches.piece}) {{"
        arguments = ", ".join([str(batches.piece), *list(self._parameters)[1:], "prepares"])
        yield f"  const {self.status} status = launch_all({arguments});"
        yield f"  if (status != {self.success}) return status;"
        for name, size in batches.image_bytes.items():
            given = self._names[name]
            yield f"  {given} = ({self._parameters[given]})((char*){given} + {batches.piece} * {size}L);"
        yield "}"
