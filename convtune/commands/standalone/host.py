"""The host code that C and CUDA files share: their interface, its instructions, and the workspace."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from convtune.commands.standalone.sizes import Interface, Sizes, template
from convtune.errors import InputError
from convtune.kernels.plan import Launch
from convtune.problem import Problem, epilogue

_FUNCTIONS = ("run", "rerun", "workspace_bytes", "check_sizes")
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


class HostCode(ABC):
    element: ClassVar[str]  # what a tensor's pointer points to
    status: ClassVar[str]  # the type of what `run` returns, and two of its values
    success: ClassVar[str]
    refusal: ClassVar[str]
    allocation: ClassVar[str]  # a statement that makes `workspace`, of {} bytes
    last_parameters: ClassVar[dict[str, str]] = {}
    scratch_bytes = ""  # an expression for what the workspace holds after the plan's buffers

    def __init__(self, name: str, sizes: Sizes) -> None:
        self.name, self.sizes, self.problem, self.plan = name, sizes, sizes.problem, sizes.plan
        if any(f" {name}_{function}(" in self.plan.source for function in _FUNCTIONS):
            raise InputError(f"the kernel has a function whose name starts with {name}_ already; give another --name")
        self._names = tensor_names(self.problem)
        self._prepares = any(launch.prepares for launch in self.plan.launches)

    @abstractmethod
    def statements(self, index: int, launch: Launch) -> list[str]:
        """Returns the C statements that make this launch."""

    def buffer(self, name: str) -> str:
        """Returns the expression that passes a buffer of the workspace to a kernel."""
        return name

    def argument(self, index: int, position: int) -> str:
        launch = self.plan.launches[index]
        if isinstance(name := launch.arguments[position], str):
            return self.named(name)
        array = f"{launch.kernel}_argument_{position}"
        return self.sizes.number(array, lambda plan: plan.launches[index].arguments[position])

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
            **dict.fromkeys(self.sizes.parameters, "long"),
            **dict.fromkeys(read, f"const {self.element}*"),
            self._names[problem.output]: f"{self.element}*",
            **dict.fromkeys(scalars_of(problem), "float"),
            "workspace": "void*",
            **self.last_parameters,
        }

    @property
    def _interface(self) -> Interface:
        return Interface(self.name, self.status, self.success, self.refusal, self._parameters, self._names)

    def usage(self) -> str:
        """Returns the instructions for the comment at the top of the file."""
        name, interface, functions = self.name, self._interface, ["run", "rerun"][: 1 + self._prepares]
        sizes = {size: str(value) for size, value in self.sizes.parameters.items()}
        examples = [(_EXAMPLES | sizes).get(given, given) for given in self._parameters]
        code = [
            *self.sizes.declarations(interface),
            *(f"{interface.declaration(f'{self.status} {name}_{function}')};" for function in functions),
            "",
            self.allocation.format(f"{name}_workspace_bytes({', '.join(sizes.values())})"),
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
        for given in self._parameters:
            if name := tensors.get(given):
                dims = "".join(f"[{size}]" for size in self.sizes.dims(name))
                yield f"  {given:9}{problem.dtype_of(name)} {dims}{', the result' * (name == problem.output)}"
            elif given == "bias":
                yield f"  {given:9}{problem.storage} [{self.plan.operands['bias'].elements}], {_NOTES[given]}"
            elif given in _NOTES:
                yield f"  {given} {_NOTES[given]}"

    def _rules(self) -> Iterator[str]:
        if self.problem.shape.has_layout:
            yield "Channels come last." if self.problem.layout == "nhwc" else "Channels come before pixels."
        yield "Tensors are dense and aligned to 16 bytes."
        yield from self.sizes.rules(self._interface)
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
        interface, launches = self._interface, textwrap.indent("\n".join(body), "  ")
        return template("host.in").substitute(
            functions=self.sizes.functions(interface, launches, " + ".join(["PADDED(1)", *total]) if total else "0"),
            entries="\n\n".join(
                f"{interface.declaration(f'EXPORTED {self.status} {self.name}_{function}')} {{\n"
                f"  return launch_any_size({', '.join(parameters)}, {prepares});\n}}"
                for function, prepares in entries.items()
            ),
        )

    def _buffer_sizes(self) -> dict[str, str]:
        """Prepared weights come first, so they never move."""
        early = {launch.writes for launch in self.plan.launches if launch.prepares}
        in_order = sorted(self.plan.workspace, key=lambda name: name not in early)
        return {name: self.sizes.buffer_bytes(name) for name in in_order}
