"""What the host code needs to know of the sizes that its functions take: the batch alone, or the image's too."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from convtune.kernels.plan import Launch, Plan
from convtune.problem import Problem
from convtune.util.expressions import Size


class Interface(NamedTuple):
    """The parts of a file's host code that do not depend on which sizes it takes."""

    name: str
    status: str  # the type of what `run` returns, and two of its values
    success: str
    refusal: str
    parameters: dict[str, str]  # The C type of each parameter of `run`, by name. The sizes come first.
    tensor_names: dict[str, str]

    def declaration(self, head: str, *others: str) -> str:
        """Declares a function that takes the parameters of `run`, and then the others."""
        return declaration(head, [*(f"{kind} {name}" for name, kind in self.parameters.items()), *others])


class Sizes(ABC):
    problem: Problem
    plan: Plan  # Its source and the names in its launches are those of every size.
    parameters: dict[str, int]  # the sizes that the functions take, with the problem's own values

    @abstractmethod
    def number(self, name: str, of_plan: Callable[[Any], Size]) -> str:
        """Returns a C expression for one of the plan's numbers. Any array that it needs is given this name."""

    @abstractmethod
    def buffer_bytes(self, name: str) -> str:
        """Returns a C expression for the room that this buffer has in the workspace."""

    @abstractmethod
    def if_worth_a_team(self, index: int, is_worth_it: Callable[[Launch], Size], threads: str) -> str:
        """Returns a C expression for a launch's threads: `threads` if it has enough work to share, and otherwise 1."""

    @abstractmethod
    def dims(self, tensor: str) -> list[str]:
        """Returns a tensor's dimensions as the file's comment gives them."""

    @abstractmethod
    def declarations(self, interface: Interface) -> list[str]:
        """Returns the declarations of the functions that take only the sizes."""

    @abstractmethod
    def rules(self, interface: Interface) -> Iterator[str]:
        """Yields the sentences of the file's comment that say which sizes run."""

    @abstractmethod
    def functions(self, interface: Interface, launches: str, workspace_bytes: str) -> str:
        """Defines `launch_any_size` and the functions of `declarations`. Call it after the last call of `number`."""


def declaration(head: str, parameters: Sequence[str]) -> str:
    """Wraps the line between parameters. A tilde stands for each space at which it must not break."""
    text = ", ".join(parameter.replace(" ", "~") for parameter in parameters)
    lines = textwrap.wrap(f"{text})", 111 - len(head))
    return f"{head}(" + f"\n {' ' * len(head)}".join(lines).replace("~", " ")


def template(file: str) -> Template:
    return Template(Path(__file__).with_name(file).read_text(encoding="utf-8"))
