"""A chain: prepared layers that follow one another, as one replay on planned memory."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from convtune.backends.base import Backend
from convtune.backends.replay import BoundStep, Relative, Replay
from convtune.problem import Problem
from convtune.runtime.arena import Lifetime, plan_arena
from convtune.runtime.executable import Executable

_ARENA = 0  # the first base


class Link(NamedTuple):
    """One layer. Its tensors are dense, and go by any names."""

    problem: Problem
    recipe: Executable
    fixed: Mapping[str, Any]  # the addresses of its weights and of what was prepared from them, and its scalars
    input: Hashable
    residual: Hashable | None
    output: Hashable


class Chain(NamedTuple):
    replay: Replay  # its bases are the arena, and then the tensors that are outside it
    arena_bytes: int


def chain_of(links: Sequence[Link], outside: Sequence[Hashable], backend: Backend) -> Chain:
    """`outside` has the tensors that the caller provides: all that no link writes, and the results that it wants."""
    homes = _homes(links, outside)
    offsets, arena_bytes = plan_arena(_lifetimes(links, homes))
    places = {name: Relative(_ARENA, offsets[home]) for name, home in homes.items()}
    places |= {name: Relative(1 + index) for index, name in enumerate(outside)}
    steps = []
    for step, link in enumerate(links):
        problem, recipe = link.problem, link.recipe
        scope = {**recipe.main.defaults, **link.fixed}
        scope[problem.inputs[0]], scope[problem.output] = places[link.input], places[link.output]
        if link.residual is not None:
            scope["residual"] = places[link.residual]
        scope |= {name: Relative(_ARENA, offsets[_Scratch(step)] + at) for name, at in recipe.scratch.offsets}
        steps += [BoundStep(kernel, tuple(scope[each] for each in names)) for kernel, names in recipe.main.steps]
    return Chain(backend.replay(steps), arena_bytes)


class _Scratch(NamedTuple):
    step: int


def _homes(links: Sequence[Link], outside: Sequence[Hashable]) -> dict[Hashable, Hashable]:
    """The buffer of each tensor in the arena. A result overwrites a residual that nothing else will read, whose lines
    are then in the cache already."""
    last_read = {name: step for step, link in enumerate(links) for name in (link.input, link.residual)}
    homes: dict[Hashable, Hashable] = {}
    for step, link in enumerate(links):
        if link.output not in outside:
            is_spent = link.residual in homes and last_read[link.residual] == step and link.residual != link.input
            homes[link.output] = homes[link.residual] if is_spent else link.output
    return homes


def _lifetimes(links: Sequence[Link], homes: Mapping[Hashable, Hashable]) -> dict[Hashable, Lifetime]:
    buffers: dict[Hashable, Lifetime] = {}
    for step, link in enumerate(links):
        buffers[_Scratch(step)] = Lifetime(link.recipe.scratch.size, step, step)
        if homes.get(link.output) == link.output:
            buffers[link.output] = Lifetime(link.problem.bytes_of(link.problem.output), step, step)
        for name in {link.input, link.residual} & homes.keys():
            buffers[homes[name]] = buffers[homes[name]]._replace(last=step)
    return buffers
