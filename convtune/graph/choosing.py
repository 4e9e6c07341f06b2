"""Chooses the config of each of a graph's convolutions.

A model has one config for each layer, in its run-time form, and so meets a new size with nothing to compile. At a size
that has been tuned, it runs the tables' entries in their exact form instead.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from convtune.devices import Device
from convtune.graph.nodes import Graph, Node
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.runtime.choices import Choice, best_for_any_size
from convtune.runtime.selector import ConfigSelector


def choices_for_any_size(
    graph: Graph, device: Device, tables: ConfigSelector, saved: Mapping[Problem, Config] = {}
) -> dict[Node, Choice]:
    """Returns a config for each layer that runs at any size, and suits the example's.

    `saved` has the configs of a model that was loaded from a file, by each layer's problem at the example's size.
    """

    @cache
    def choose(typical: Problem) -> Choice:
        if typical in saved and not (tables.hit(typical, device) or saved[typical].why_illegal(typical, device)):
            return Choice(saved[typical], "saved", any_size=True)
        choice = tables.choose(typical, device, frozen=True)
        if choice.config.family.takes_any_size:
            return choice._replace(any_size=True)
        return Choice(best_for_any_size(typical, device), "model", any_size=True)

    return {node: choose(graph.typical_problem(node)) for node in graph.convolutions()}


def is_tuned(problems: Sequence[Problem], device: Device, tables: ConfigSelector, *, is_example: bool) -> bool:
    """True if the tables cover enough of these problems to be worth compiling for this one size.

    A few layers have an entry at every size, such as those after a global average. So at any size but the example's,
    the entries must cover more than half of the arithmetic.
    """
    flops = [problem.shape.flops for problem in problems if tables.hit(problem, device)]
    return bool(flops) and (is_example or 2 * sum(flops) > sum(problem.shape.flops for problem in problems))
