"""Decides where each tensor lies. A slice is a part of its input's buffer, and a concatenation's inputs are parts of
its own, so neither copies anything unless a kernel needs a dense tensor."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from convtune.graph.nodes import Concat, Convolution, Graph, Node, Slice, Tensor
from convtune.graph.values import have_same_ones
from convtune.problem.memory_bound.operators import Pointwise
from convtune.util.expressions import Size, maximum
from convtune.util.integers import round_up

ALIGNMENT = 256
Name = TypeVar("Name", bound=Hashable)


class Place(NamedTuple):
    buffer: Tensor  # a dense tensor with the same pixels
    first: int = 0  # the channel of the buffer at which it starts

    @property
    def pitch(self) -> int:
        return self.buffer.channels


class Placement:
    """Gives each tensor a place. `nodes` has what must then run: the graph's operators, and any unavoidable copies."""

    def __init__(self, graph: Graph, takes_pitches: Callable[[Node], bool]) -> None:
        self._graph, self._takes_pitches = graph, takes_pitches
        self._makers = {node.output: node for node in graph.nodes}
        # Each of these tensors is a part of another, from a certain channel on.
        self._parents = {
            node.output: Place(node.inputs[0], node.operator.first)
            for node in graph.nodes
            if isinstance(node.operator, Slice)
        }
        for node in reversed(graph.nodes):
            if isinstance(node.operator, Concat):
                self._join(node)
        self.nodes: list[Node] = []
        for node in graph.nodes:
            self._append(node)
        self._reuse_spent_inputs()

    def place(self, tensor: Tensor) -> Place:
        if (parent := self._parents.get(tensor)) is None:
            return Place(tensor)
        buffer, first = self.place(parent.buffer)
        return Place(buffer, first + parent.first)

    def _is_dense(self, tensor: Tensor) -> bool:
        return self.place(tensor).pitch == tensor.channels

    def _is_movable(self, tensor: Tensor) -> bool:
        return tensor in self._makers and tensor not in self._parents and tensor not in self._graph.outputs

    def _join(self, concat: Node) -> None:
        """Moves an input's buffer into the result, if the result has all of that buffer's channels in their order."""
        places, starts = list(map(self.place, concat.inputs)), _starts(concat)
        # For each input, this has its buffer, and the channel of the result at which that buffer would start.
        shifts = [Place(buffer, start - first) for (buffer, first), start in zip(places, starts, strict=True)]
        if len(set(shifts)) == 1 and self._is_movable(concat.output):  # They lie side by side already.
            self._parents[concat.output] = places[0]
            return
        for shift in dict.fromkeys(shifts):
            channels = sum(tensor.channels for tensor, own in zip(concat.inputs, shifts, strict=True) if own == shift)
            maker = self._makers.get(shift.buffer)
            is_whole = channels == shift.pitch and shift.buffer is not self.place(concat.output).buffer
            if maker and is_whole and self._is_movable(shift.buffer) and self._takes_pitches(maker):
                self._parents[shift.buffer] = Place(concat.output, shift.first)

    def _append(self, node: Node) -> None:
        if isinstance(node.operator, Concat):
            for tensor, start in zip(node.inputs, _starts(node), strict=True):
                part = Tensor(tensor.dims)
                self._parents[part] = Place(node.output, start)
                if self.place(part) != self.place(tensor):
                    self._copy(tensor, part, node)
        elif isinstance(node.operator, Convolution):
            x, *residual = node.inputs
            if not (self._is_dense(x) or self._takes_pitches(node)):
                x = self._copy(x, Tensor(x.dims), node)
            if residual and self.place(residual[0]).pitch != self.place(node.output).pitch:
                residual = [self._copy(residual[0], node.output, node)]  # A kernel finds it by the output's offsets.
            self.nodes.append(replace(node, inputs=[x, *residual]))
        elif not isinstance(node.operator, Slice):
            self.nodes.append(node)

    def _copy(self, source: Tensor, target: Tensor, reason: Node) -> Tensor:
        self.nodes.append(Node(Pointwise(), [source], target, reason.name, reason.origins))
        return target

    def _reuse_spent_inputs(self) -> None:
        """Lets a result overwrite a residual or a pointwise input that nothing reads later, as that is in the cache."""
        last_use = {self.place(tensor).buffer: step for step, node in enumerate(self.nodes) for tensor in node.inputs}
        with_parts = {self.place(tensor).buffer for tensor in self._parents}
        for step, node in enumerate(self.nodes):
            if not self._is_movable(node.output) or node.output in with_parts or node.output in node.inputs:
                continue
            is_layer = isinstance(node.operator, Convolution)
            if not (is_layer or isinstance(node.operator, Pointwise)):
                continue
            for tensor in node.inputs[1:] if is_layer else node.inputs:
                buffer = self.place(tensor).buffer
                is_spent = last_use[buffer] == step and self._is_movable(buffer) and buffer not in with_parts
                is_read_around = is_layer and self.place(node.inputs[0]).buffer is buffer
                if is_spent and have_same_ones(tensor, node.output) and not is_read_around:
                    self._parents[node.output], last_use[buffer] = Place(buffer), last_use.get(node.output, step)
                    break


def _starts(concat: Node) -> list[int]:
    return [sum(tensor.channels for tensor in concat.inputs[:place]) for place in range(len(concat.inputs))]


class Lifetime(NamedTuple):
    size: Size  # in bytes
    typical: int  # the size in the example
    first: int  # the first step that uses it, and then the last
    last: int


def plan_arena(buffers: Mapping[Name, Lifetime]) -> tuple[dict[Name, Size], Size]:
    """Returns each buffer's offset, and the arena's size. Two buffers overlap only if they are never in use together.

    They are packed for the example: the largest first, and each into the lowest gap that holds it. At any other size
    they keep that order, and each starts where the highest of those below it ends.
    """

    def beside(name: Name, others: Mapping[Name, Size]) -> list[Name]:
        *_, first, last = buffers[name]
        return [other for other in others if buffers[other].first <= last and first <= buffers[other].last]

    typical: dict[Name, int] = {}
    for name in sorted(buffers, key=lambda name: -buffers[name].typical):
        offset = 0
        for other in sorted(beside(name, typical), key=typical.__getitem__):
            if offset + buffers[name].typical <= typical[other]:
                break
            offset = max(offset, round_up(typical[other] + buffers[other].typical, ALIGNMENT))
        typical[name] = offset

    offsets, ends = dict[Name, Size](), dict[Name, Size]()
    for name in sorted(buffers, key=typical.__getitem__):
        offsets[name] = _highest([ends[other] for other in beside(name, ends)])
        ends[name] = offsets[name] + round_up(buffers[name].size, ALIGNMENT)
    return offsets, _highest(list(ends.values()))


def _highest(sizes: list[Size]) -> Size:
    """The maxima form a balanced tree, so that a formula for thousands of buffers is not thousands deep."""
    if len(sizes := list(dict.fromkeys(sizes))) < 2:
        return sizes[0] if sizes else 0
    return maximum(_highest(sizes[: len(sizes) // 2]), _highest(sizes[len(sizes) // 2 :]))
