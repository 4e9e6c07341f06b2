"""A graph as a list of plans and the memory that each uses. A backend loads it, or it is written out as C."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from convtune.backends.base import Relative
from convtune.devices import Device
from convtune.graph.memory import Lifetime, Placement, plan_arena
from convtune.graph.nodes import Affine, Concat, Convolution, Graph, Node, Slice, Tensor
from convtune.kernels.operators import plan_of_operator, why_unsupported
from convtune.kernels.plan import Plan, open_conditions
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE
from convtune.problem.memory_bound.operators import Operand, Pointwise, Transpose
from convtune.runtime.choices import Choice
from convtune.util.expressions import Condition, Size, variable

ARENA = 0  # A call takes base addresses: first the arena's, then each input's, and then each output's.


class Stage(NamedTuple):
    """One node's launches."""

    node: Node
    plan: Plan
    pointers: dict[str, Relative | Tensor]  # by their names in the plan. A Tensor is a constant.
    choice: Choice | None = None  # Only a convolution has one.


@dataclass(frozen=True)
class Program:
    graph: Graph
    stages: list[Stage]
    arena_bytes: Size
    conditions: tuple[Condition, ...]


def why_left_to_the_host(node: Node, graph: Graph, device: Device) -> str | None:
    if isinstance(node.operator, Convolution):
        return None
    operator = Pointwise() if isinstance(node.operator, Affine | Concat | Slice) else node.operator
    return why_unsupported(operator, graph.storage, device)


def program_of(graph: Graph, choices: Mapping[Node, Choice], device: Device) -> Program:
    """Plans each node of a fused graph, and places its tensors. `choices` has a config for each convolution."""

    @cache
    def plan_of_layer(problem: Problem, choice: Choice) -> Plan:
        return choice.plan(problem, device)

    @cache
    def with_pitches(problem: Problem, choice: Choice, input_pitch: int, output_pitch: int) -> Plan:
        return plan_of_layer(problem, choice).with_pitches(input_pitch, output_pitch)

    layers = {
        node.operator: (plan_of_layer(graph.problem_of(node), choice), choice) for node, choice in choices.items()
    }
    placement = Placement(graph, lambda node: node.operator not in layers or layers[node.operator][0].takes_pitches)
    operator_plan = cache(plan_of_operator)

    def operand(tensor: Tensor) -> Operand:
        return Operand(tensor.dims, placement.place(tensor).pitch, _dtype_of(tensor, graph))

    stages: list[tuple[Node, Plan, dict[str, Tensor], Choice | None]] = []
    for node in placement.nodes:
        if isinstance(node.operator, Convolution):
            problem, choice = graph.problem_of(node), layers[node.operator][1]
            plan = with_pitches(problem, choice, operand(node.inputs[0]).pitch, operand(node.output).pitch)
            tensors = dict(zip((problem.inputs[0], "residual"), node.inputs, strict=False))
            stages.append((node, plan, tensors | {problem.output: node.output}, choice))
        else:
            plan = operator_plan(node.operator, tuple(map(operand, node.inputs)), operand(node.output), device)
            tensors = {f"input{place}": tensor for place, tensor in enumerate(node.inputs)}
            stages.append((node, plan, tensors | {"output": node.output}, None))

    itemsize, outside = ITEMSIZE[graph.storage], [*graph.inputs, *graph.outputs]
    spans: dict[Hashable, tuple[Size, int, int]] = {}
    for step, (_, plan, tensors, _) in enumerate(stages):
        spans |= {(step, name): (plan.workspace[name].bytes, step, step) for name in plan.scratch_names}
        for buffer in (placement.place(tensor).buffer for tensor in tensors.values()):
            if buffer.values is None and buffer not in outside:
                spans[buffer] = buffer.elements * itemsize, spans[buffer][1] if buffer in spans else step, step
    typical = graph.in_example(size for size, _, _ in spans.values())
    lifetimes = zip(spans.items(), typical, strict=True)
    offsets, arena_bytes = plan_arena(
        {key: Lifetime(size, usual, *steps) for (key, (size, *steps)), usual in lifetimes}
    )

    def pointer(tensor: Tensor) -> Relative | Tensor:
        buffer, first = placement.place(tensor)
        if buffer.values is not None:
            return buffer
        base, start = (1 + outside.index(buffer), 0) if buffer in outside else (ARENA, offsets[buffer])
        return Relative(base, start + first * itemsize)

    placed = []
    for step, (node, plan, tensors, chosen) in enumerate(stages):
        scratch = {name: Relative(ARENA, offsets[step, name]) for name in plan.scratch_names}
        placed.append(Stage(node, plan, {name: pointer(tensor) for name, tensor in tensors.items()} | scratch, chosen))
    conditions = [*graph.conditions, *(condition for stage in placed for condition in stage.plan.conditions)]
    return Program(graph, placed, arena_bytes, open_conditions(conditions))


def standard_plans(device: Device) -> list[Plan]:
    """Returns the copies that a region may need at its edges, whatever its model is."""
    operand = Operand((variable("batch"), 1, variable("height"), variable("width"), 16), 16)
    copies = Pointwise(), Transpose(to_channels_last=True), Transpose(to_channels_last=False)
    supported = (copy for copy in copies if why_unsupported(copy, operand.dtype, device) is None)
    return [plan_of_operator(copy, [operand], operand, device) for copy in supported]


def _dtype_of(tensor: Tensor, graph: Graph) -> str:
    """Constants stay in float32, which may hold what 16 bits cannot."""
    return graph.storage if tensor.values is None else "float32"
