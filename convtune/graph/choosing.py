"""Chooses the config of each of a graph's convolutions.

A model has one config for each layer, in its run-time form, and so meets a new size with nothing to compile. At a size
that has been tuned, it runs the tables' entries in their exact form instead.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from convtune.costmodel import Ranking
from convtune.devices import Device
from convtune.graph.nodes import Graph, Node
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem
from convtune.runtime.choices import Choice
from convtune.runtime.selector import ConfigSelector


def choices_for_any_size(
    graph: Graph, device: Device, tables: ConfigSelector, saved: Mapping[Problem, Config] = {}
) -> dict[Node, Choice]:
    """Each config suits the example's size. `saved` has those that were chosen before, by their problem there."""

    @cache
    def choose(typical: Problem) -> Choice:
        if typical in saved and not (tables.hit(typical, device) or saved[typical].why_illegal(typical, device)):
            return Choice(saved[typical], "saved", any_size=True)
        choice = tables.choose(typical, device, frozen=True)
        if choice.config.family.takes_any_size:
            return choice._replace(any_size=True)
        spaces = {name: space for name, space in default_spaces().items() if FAMILIES[name].takes_any_size}
        return Choice(Ranking.of(typical, device, spaces).best(), "model", any_size=True)

    return {node: choose(graph.problem_of(node).at(graph.example)) for node in graph.convolutions()}


def is_tuned(problems: Sequence[Problem], device: Device, tables: ConfigSelector, *, is_example: bool) -> bool:
    """True if these problems are worth a region of their own. At most sizes a few layers have an entry by chance, such
    as those that follow a global average."""
    flops = [problem.shape.flops for problem in problems if tables.hit(problem, device)]
    return bool(flops) and (is_example or 2 * sum(flops) > sum(problem.shape.flops for problem in problems))
