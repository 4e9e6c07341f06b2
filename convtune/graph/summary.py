"""Describes a model for its user: each region with its layers, and what was left to the host and why."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from convtune.errors import printable
from convtune.graph.nodes import Convolution
from convtune.graph.program import Program, Stage
from convtune.problem.memory_bound.operators import Pointwise, Pool
from convtune.util.grouping import grouped

_MOST_NAMES = 3
_ORIGINS = {"table": "tuned", "nearest": "from an entry", "model": "untuned"}


class HostNode(NamedTuple):
    operator: str
    name: str
    reason: str


def region_lines(number: int, program: Program) -> Iterator[str]:
    launches = sum(not launch.prepares for stage in program.stages for launch in stage.plan.launches)
    yield f"region {number}: layers {program.graph.layer_count}, launches {launches}"
    names = [printable(stage.node.name) or "-" for stage in program.stages]
    for name, stage in zip(names, program.stages, strict=True):
        yield f"  {name:{max(map(len, names))}}  {_in_words(stage, program)}"
        yield from (f"      {note}" for note in stage.node.notes)


def _in_words(stage: Stage, program: Program) -> str:
    operator, graph = stage.node.operator, program.graph
    if isinstance(operator, Convolution) and stage.choice:
        config, origin, _ = stage.choice
        return f"{graph.typical_problem(stage.node)}  {config} ({_ORIGINS.get(origin, origin)})"
    if isinstance(operator, Pointwise):
        return ", ".join(step.function for step in operator.steps if step.function != "constant") or "copy"
    if isinstance(operator, Pool):
        return f"{operator.function} pool"
    return "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in type(operator).__name__).strip()


def host_lines(host: str, nodes: Iterable[HostNode]) -> Iterator[str]:
    groups = grouped(nodes, lambda node: (node.operator, node.reason))
    yield f"left to {host}:" if groups else f"nothing is left to {host}"
    for (operator, reason), alike in groups.items():
        names = list(dict.fromkeys(node.name for node in alike if node.name))
        where = f" ({', '.join(names[:_MOST_NAMES])}{', ...' * (len(names) > _MOST_NAMES)})" if names else ""
        yield printable(f"  {len(alike)} x {operator}{where}: {reason}")
