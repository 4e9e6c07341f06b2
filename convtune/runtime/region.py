"""A region: prepared layers that follow one another, run as one native call or CUDA graph on planned memory."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from convtune.backends.base import Backend, BoundStep, Relative, Replay
from convtune.problem import Problem
from convtune.runtime.executable import Executable, Scope
from convtune.util.integers import round_up

ALIGNMENT = 256
_ARENA = 0  # the first base
Name = TypeVar("Name", bound=Hashable)


class Node(NamedTuple):
    """One layer. Its tensors are dense, and go by any names."""

    problem: Problem
    executable: Executable
    fixed: Scope  # the addresses of its prepared weights, and its scalars
    input: Hashable
    residual: Hashable | None
    output: Hashable


class Region(NamedTuple):
    replay: Replay  # its bases are the arena, and then the tensors that are outside it
    arena_bytes: int


class Lifetime(NamedTuple):
    size: int
    first: int  # the steps that use it
    last: int


class _Scratch(NamedTuple):
    step: int


def region_of(nodes: Sequence[Node], outside: Sequence[Hashable], backend: Backend) -> Region:
    """`outside` has the tensors that the caller provides: all that no node writes, and the results that it wants."""
    aliases = _aliases(nodes, outside)
    offsets, arena_bytes = plan_arena(_lifetimes(nodes, aliases))
    places = {name: Relative(_ARENA, offsets[buffer]) for name, buffer in aliases.items()}
    places |= {name: Relative(1 + index) for index, name in enumerate(outside)}
    steps = []
    for step, (problem, executable, fixed, source, residual, result) in enumerate(nodes):
        scope = {**executable.main.defaults, **fixed, problem.inputs[0]: places[source], problem.output: places[result]}
        if residual is not None:
            scope["residual"] = places[residual]
        scope |= {name: Relative(_ARENA, offsets[_Scratch(step)] + at) for name, at in executable.scratch.offsets}
        steps += [BoundStep(kernel, tuple(scope[name] for name in names)) for kernel, names in executable.main.steps]
    return Region(backend.replay(steps), arena_bytes)


def _aliases(nodes: Sequence[Node], outside: Sequence[Hashable]) -> dict[Hashable, Hashable]:
    """Returns each tensor's buffer. A result overwrites a residual that is read no more, since that is cached."""
    last_read = {name: step for step, node in enumerate(nodes) for name in (node.input, node.residual)}
    aliases: dict[Hashable, Hashable] = {}
    for step, node in enumerate(nodes):
        if node.output not in outside:
            is_spent = node.residual in aliases and last_read[node.residual] == step and node.residual != node.input
            aliases[node.output] = aliases[node.residual] if is_spent else node.output
    return aliases


def _lifetimes(nodes: Sequence[Node], aliases: Mapping[Hashable, Hashable]) -> dict[Hashable, Lifetime]:
    buffers: dict[Hashable, Lifetime] = {}
    for step, node in enumerate(nodes):
        buffers[_Scratch(step)] = Lifetime(node.executable.scratch.size, step, step)
        if aliases.get(node.output) == node.output:
            buffers[node.output] = Lifetime(node.problem.bytes_of(node.problem.output), step, step)
        for name in {node.input, node.residual} & aliases.keys():
            buffers[aliases[name]] = buffers[aliases[name]]._replace(last=step)
    return buffers


def plan_arena(buffers: Mapping[Name, Lifetime]) -> tuple[dict[Name, int], int]:
    """Returns their offsets, and the arena's size. Two share bytes only if they are never in use together.

    The largest goes first, and each into the lowest gap that holds it.
    """
    offsets: dict[Name, int] = {}
    for name in sorted(buffers, key=lambda name: -buffers[name].size):
        size, first, last = buffers[name]
        beside = [other for other in offsets if buffers[other].first <= last and first <= buffers[other].last]
        offset = 0
        for other in sorted(beside, key=offsets.__getitem__):
            if offset + size <= offsets[other]:
                break
            offset = max(offset, round_up(offsets[other] + buffers[other].size, ALIGNMENT))
        offsets[name] = offset
    return offsets, max((offset + buffers[name].size for name, offset in offsets.items()), default=0)
