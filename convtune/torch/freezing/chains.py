"""Layers that follow one another on our kernels, as one call on PyTorch's tensors."""

from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakSet

import torch

from convtune.backends.base import Backend, scalars_of
from convtune.backends.host import HostMemory
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.problem import Problem
from convtune.runtime.executable import Executable
from convtune.runtime.region import Link, chain_of
from convtune.torch.adapter import TORCH
from convtune.torch.freezing.layer import FusedLayer
from convtune.torch.freezing.memory import TensorSpec, host_bytes
from convtune.util.concurrency import in_turn


class ServedLayer(NamedTuple):
    """A layer, how it runs, and any names for its tensors."""

    layer: FusedLayer
    problem: Problem
    config: Config
    input: Hashable = "x"
    residual: Hashable | None = None
    output: Hashable = "y"


class ChainInput:
    def __init__(self, spec: TensorSpec) -> None:
        self.spec, self._good_strides = spec, {spec.strides}

    def laid_out(self, tensor: Any) -> Any:
        """Under autocast, this also rounds it to the layer's dtype."""
        if (strides := tensor.stride()) not in self._good_strides and self.spec.lies_as(strides):
            self._good_strides.add(strides)
        is_ready = strides in self._good_strides and tensor.dtype == self.spec.dtype and not tensor.is_neg()
        return tensor if is_ready and tensor.data_ptr() & 15 == 0 else self.spec.empty().copy_(tensor)


class TorchChain:
    def __init__(self, layers: Sequence[ServedLayer], outputs: Sequence[Hashable], backend: Backend) -> None:
        written = {each.output: each.layer.spec(each.problem, each.problem.output) for each in layers}
        read = {each.input: each.layer.spec(each.problem, each.problem.inputs[0]) for each in layers}
        read |= {each.residual: written[each.output] for each in layers if each.residual is not None}
        self.inputs = [name for name in read if name not in written]
        self._expected = [ChainInput(read[name]) for name in self.inputs]
        self._specs = [written[name] for name in outputs]
        self._like, self._held = layers[0].layer.weight, list[object]()
        self._on_gpu = self._like.is_cuda
        self._arena = backend.reused if isinstance(backend, HostMemory) else TORCH.scratch
        with TORCH.elsewhere(self._like) or nullcontext():
            links = [self._link(each, backend) for each in layers]
        self._replay, self._arena_bytes = chain_of(links, [*self.inputs, *outputs], backend)

    def run(self, *tensors: Any) -> list[Any]:
        like, stream = self._like, None
        if self._on_gpu:
            if context := TORCH.elsewhere(like):
                with context:
                    return self.run(*tensors)
            if torch.cuda.is_current_stream_capturing():
                _in_graphs.add(self)
            stream = TORCH.stream(like)
        inputs = list(map(ChainInput.laid_out, self._expected, tensors))
        outputs = [spec.empty() for spec in self._specs]
        arena, _alive = self._arena(self._arena_bytes, like)
        self._replay((arena, *map(_address, inputs + outputs)), stream)
        return outputs

    def _link(self, served: ServedLayer, backend: Backend) -> Link:
        layer, problem = served.layer, served.problem
        views = {name: View.dense(dims, problem.storage) for name, dims in problem.tensors.items()}
        fixed = scalars_of(layer.activation)
        if layer.bias is not None:
            views["bias"], fixed["bias"] = View.dense(layer.bias.shape, problem.storage), layer.bias.data_ptr()
        recipe = Executable(problem, views, backend, served.config)
        prepared = _prepared(layer, recipe, fixed)
        self._held += [layer, prepared]
        return Link(problem, recipe, fixed | prepared.addresses(recipe), *served[3:])


_in_graphs: set[TorchChain] = set()  # a user's CUDA graph may read their weights for ever
_address = torch.Tensor.data_ptr


class _Prepared:
    """What a recipe makes of a layer's weights. The folded weights are kept only if its kernels go on reading them."""

    def __init__(self, layer: FusedLayer, recipe: Executable, fixed: dict[str, Any]) -> None:
        size, weight = recipe.kept.size, layer.folded_weight()
        self._weight = weight
        self.bytes = (weight.new_empty(size, dtype=torch.uint8) if weight.is_cuda else host_bytes(size)).zero_()
        scratch, _alive = TORCH.scratch(recipe.preparation_scratch.size, weight)
        recipe.preparation(
            fixed | self.addresses(recipe) | recipe.preparation_scratch.at(scratch), TORCH.stream(weight)
        )
        TORCH.synchronize(weight)  # later calls may come on other streams
        if not any("w" in step.arguments for step in recipe.main.steps):
            self._weight = weight.new_empty(0)

    def addresses(self, recipe: Executable) -> dict[str, int]:
        return {"w": self._weight.data_ptr(), **recipe.kept.at(self.bytes.data_ptr())}

    def equals(self, other: "_Prepared") -> bool:
        return self._weight.shape == other._weight.shape and torch.equal(self.bytes, other.bytes)


_in_use: "WeakKeyDictionary[FusedLayer, WeakSet[_Prepared]]" = WeakKeyDictionary()


def _prepared(layer: FusedLayer, recipe: Executable, fixed: dict[str, Any]) -> _Prepared:
    """Other batch sizes and tilings often want the same bytes, and then share them."""
    fresh = _Prepared(layer, recipe, fixed)
    with in_turn(_prepared):
        known = _in_use.setdefault(layer, WeakSet())
        prepared = next(filter(fresh.equals, known), fresh)
        known.add(prepared)
        return prepared
