"""A partition's operators as a region of ours, which runs on PyTorch's tensors."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.fx import Node

from convtune.graph.builder import Builder
from convtune.graph.fusion import fuse
from convtune.graph.nodes import CHANNELS_FIRST, CHANNELS_LAST, Graph
from convtune.graph.region import Region
from convtune.graph.values import Axes, Value
from convtune.runtime.arrays import scratch_allocator
from convtune.torch.adapter import TORCH
from convtune.torch.freezing import graphs
from convtune.torch.freezing.importing import Importer, KnownWeights
from convtune.torch.freezing.memory import TensorSpec
from convtune.util.expressions import Formulas

_address = Tensor.data_ptr


class Port(NamedTuple):
    """One of a region's inputs or outputs, at one size."""

    place: int  # among the partition's inputs, or among its results
    spec: TensorSpec  # as the model has it
    axes: Axes

    def as_kernels_have_it(self, *, channels_first: bool) -> TensorSpec:
        order = CHANNELS_FIRST if channels_first else CHANNELS_LAST
        places = sorted(range(len(self.axes)), key=lambda place: order.index(self.axes[place] or 0))
        return self.spec.in_order(places)

    @property
    def has_channels_first(self) -> bool:
        first, last = (self.as_kernels_have_it(channels_first=which) for which in (True, False))
        return first.lies_as(self.spec.strides) and not last.lies_as(self.spec.strides)


class Imported:
    """Turns a partition into our graph, or raises Unsupported if the builder refuses it at the examples' sizes."""

    def __init__(
        self, partition: graphs.Graph, dtype: str, weights: KnownWeights, examples: Sequence[Any], *, any_size: bool
    ) -> None:
        self._placeholders = partition.fx.find_nodes(op="placeholder")
        self._results: list[Node] = partition.fx.output_node().args[0]
        self._builder = Builder(dtype, any_size=any_size)
        given = dict(zip(self._placeholders, examples, strict=True))
        self._importer = Importer(partition, self._builder, weights, given.__getitem__)
        for node in partition.fx.nodes:
            if node.op == "call_function":
                self._importer.add(node)
        self.example = self._builder.graph.example

    def sizes_of(self, inputs: Sequence[Any]) -> dict[str, int] | None:
        """Returns the variables' values, or None if the graph is not for such inputs."""
        given = dict[Hashable, Any](zip(self._placeholders, inputs, strict=True))
        sizes = {name: given[node] for node, name in self._importer.numbers.items()}
        for key, _, names in self._builder.inputs:
            if given[key].dim() != len(names):
                return None
            sizes.update(zip(names, given[key].shape, strict=True))
        return sizes if all(self._conditions(sizes)) else None

    def dims_at(self, sizes: Mapping[str, int], inputs: Sequence[Any]) -> dict[Node, Any]:
        """Returns the dims of each node that is a tensor, and the value of each that is a size."""
        numbers = iter(self._formulas(sizes))
        dims = {
            node: tuple(getattr(value, "shape", ())) for node, value in zip(self._placeholders, inputs, strict=True)
        }
        return dims | {
            node: tuple(next(numbers) for _ in value.axes) if isinstance(value, Value) else next(numbers)
            for node, value in self._values.items()
        }

    def ports(self, inputs: Sequence[Any], results: Sequence[Any]) -> tuple[list[Port], list[Port]]:
        places = [self._placeholders.index(known.key) for known in self._builder.inputs]
        dtype = getattr(torch, self._builder.graph.storage)
        device = next(spec.device for spec in results if isinstance(spec, TensorSpec))
        incoming = [
            Port(place, TensorSpec.like(inputs[place])._replace(dtype=dtype, device=device), known.axes)
            for place, known in zip(places, self._builder.inputs, strict=True)
        ]
        pairs = enumerate(zip(results, map(self._values.get, self._results), strict=True))
        return incoming, [Port(place, spec, value.axes) for place, (spec, value) in pairs if isinstance(value, Value)]

    def fused(self, channels_first: Sequence[bool] | None = None) -> Graph:
        """Finishes the graph, which can be done only once."""
        outputs = [value for value in map(self._values.get, self._results) if isinstance(value, Value)]
        flags = channels_first or [False] * (len(self._builder.inputs) + len(outputs))
        fuse(graph := self._builder.finish(outputs, flags))
        return graph

    @cached_property
    def _values(self) -> dict[Node, Any]:
        return {node: value for node, value in self._importer.values.items() if not isinstance(value, list)}

    @cached_property
    def _formulas(self) -> Formulas:
        return Formulas(size for value in self._values.values() for size in getattr(value, "dims", [value]))

    @cached_property
    def _conditions(self) -> Formulas:
        return Formulas(condition.holds for condition in self._builder.graph.conditions)


class RegionCall:
    """Calls a region at one size. `results` has a TensorSpec for each result that is a tensor, and otherwise a size."""

    def __init__(
        self,
        region: Region,
        sizes: Mapping[str, int],
        ports: tuple[Sequence[Port], Sequence[Port]],
        channels_first: Sequence[bool],
        results: Sequence[Any],
    ) -> None:
        flags, self._like = iter(channels_first), region.like
        self._inputs, self._outputs = (
            [(port.place, port.as_kernels_have_it(channels_first=next(flags))) for port in side] for side in ports
        )
        self.region, self.sizes, self._results = region, sizes, results
        self._allocate = scratch_allocator(TORCH, region.backend)
        with TORCH.device_guard(self._like) or nullcontext():
            self.bound = region.at(sizes)

    def __call__(self, *given: Any) -> list[Any]:
        like, stream = self._like, None
        if like.is_cuda:
            if context := TORCH.device_guard(like):
                with context:
                    return self(*given)
            if torch.cuda.is_current_stream_capturing():
                _in_graphs.add(self.region)
            stream = TORCH.stream(like)
        inputs = [spec.holding(given[place]) for place, spec in self._inputs]
        outputs = [spec.empty() for _, spec in self._outputs]
        arena, _alive = self._allocate(self.bound.arena_bytes, like)
        self.bound.replay((arena, *map(_address, inputs + outputs)), stream)
        results = list(self._results)
        for (place, _), tensor in zip(self._outputs, outputs):  # noqa: B905, as a keyword slows every call
            results[place] = results[place].laid_out(tensor)
        return results


_in_graphs: set[Region] = set()  # These are kept alive, since a user's CUDA graph may read their weights.
