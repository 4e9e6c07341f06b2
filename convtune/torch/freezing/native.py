"""Layers that follow one another on our kernels, as one region on PyTorch's tensors."""

from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

import torch
from torch import Tensor

from convtune.backends.base import Backend, scalars_of
from convtune.kernels.layout import View
from convtune.problem import Problem
from convtune.runtime.arrays import scratch_allocator
from convtune.runtime.choices import Choice
from convtune.runtime.executable import Scope, executable_for
from convtune.runtime.region import Node, region_of
from convtune.torch.adapter import TORCH
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.memory import TensorSpec

_address = Tensor.data_ptr


class ServedLayer(NamedTuple):
    """A layer, how it runs, and any names for its tensors."""

    layer: FusedLayer
    problem: Problem
    choice: Choice
    input: Hashable = "x"
    residual: Hashable | None = None
    output: Hashable = "y"


class TorchRegion:
    def __init__(self, layers: Sequence[ServedLayer], outputs: Sequence[Hashable], backend: Backend) -> None:
        written = {one.output: one.layer.spec(one.problem, one.problem.output) for one in layers}
        read = {one.input: one.layer.spec(one.problem, one.problem.inputs[0]) for one in layers}
        read |= {one.residual: written[one.output] for one in layers if one.residual is not None}
        self.inputs = [name for name in read if name not in written]
        self._input_specs = [read[name] for name in self.inputs]
        self._output_specs = [written[name] for name in outputs]
        self._like, self._held = layers[0].layer.weight, list[object]()
        self._allocate = scratch_allocator(TORCH, backend)
        with TORCH.device_guard(self._like) or nullcontext():
            nodes = [self._node(served, backend) for served in layers]
        self._replay, self._arena_bytes = region_of(nodes, [*self.inputs, *outputs], backend)

    def run(self, *tensors: Tensor) -> list[Tensor]:
        like, stream = self._like, None
        if like.is_cuda:
            if context := TORCH.device_guard(like):
                with context:
                    return self.run(*tensors)
            if torch.cuda.is_current_stream_capturing():
                _in_graphs.add(self)
            stream = TORCH.stream(like)
        inputs = list(map(TensorSpec.holding, self._input_specs, tensors))
        outputs = list(map(TensorSpec.empty, self._output_specs))
        arena, _alive = self._allocate(self._arena_bytes, like)
        self._replay((arena, *map(_address, inputs + outputs)), stream)
        return outputs

    def _node(self, served: ServedLayer, backend: Backend) -> Node:
        layer, problem, choice = served[:3]
        views = {name: View.dense(dims, problem.storage) for name, dims in problem.tensors.items()}
        fixed = scalars_of(layer.activation)
        if layer.bias is not None:
            views["bias"], fixed["bias"] = View.dense(layer.bias.shape, problem.storage), layer.bias.data_ptr()

        def folded() -> tuple[Scope, Tensor]:
            weight = layer.folded_weight()
            return {"w": weight.data_ptr()}, weight

        executable = executable_for(problem, choice.plan(problem, backend.device), backend, views)
        prepared = layer.cache.prepared_for(executable, choice.config, folded, TORCH, layer.weight, problem.dtype)
        self._held += [layer, prepared]
        return Node(problem, executable, fixed | prepared.addresses, *served[3:])


_in_graphs: set[TorchRegion] = set()  # a user's CUDA graph may read their weights for ever
