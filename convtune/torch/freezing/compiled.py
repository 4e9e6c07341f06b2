"""A captured graph, ready to run: with its constants folded and its partitions formed, or just as it was traced."""

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

import torch

from convtune.errors import InputError
from convtune.torch import internals
from convtune.torch.freezing.capturing import Capture
from convtune.torch.freezing.folding import fold_constants
from convtune.torch.freezing.graphs import Autocast, Graph, autocasting
from convtune.torch.freezing.partitions import Reasons, form_partitions
from convtune.torch.freezing.programs import Partition, Shared
from convtune.util.concurrency import in_turn

_version = operator.attrgetter("_version")


class _Optimised(NamedTuple):
    run: Callable[..., Sequence[Any]]
    weights: list[torch.Tensor]
    versions: list[int]
    graph: Graph
    reasons: Reasons


class CompiledGraph:
    def __init__(self, capture: Capture, model: torch.nn.Module, autocast: Autocast, shared: Shared) -> None:
        """The graph keeps its state in `model`. Every call runs under the `autocast` settings it was frozen with."""
        self.capture, self.model, self.autocast, self.shared = capture, model, autocast, shared
        self._optimised: _Optimised | None = None

    def __call__(self, *tensors: torch.Tensor) -> Sequence[Any]:
        """None of the tensors may need a gradient."""
        optimised = self.optimised()
        if not self.autocast:
            with internals.DisableAutocast():
                return optimised.run(self.model, *tensors)
        with self.scope():
            return optimised.run(self.model, *tensors)

    def optimised(self) -> _Optimised:
        if (optimised := self._optimised) is None:
            return self._optimise(None)
        if self.shared.has_lent_weights and list(map(_version, optimised.weights)) != optimised.versions:
            return self._optimise(optimised)
        return optimised

    def on_pytorch(self, *tensors: torch.Tensor) -> Sequence[Any]:
        """Runs only PyTorch's operators, so that autograd, tracing and transforms all work."""
        self.shared.has_lent_weights = True  # A result may be one of them, and autograd keeps them.
        with self.scope():
            results = self._as_traced(self.model, *tensors)
        if (name := self.capture.own_backward) is None:
            return results
        return [_NoBackward.apply(item, name) if getattr(item, "requires_grad", False) else item for item in results]

    def forget_weights(self) -> None:
        self.shared.forget_weights()
        self._optimised = None

    @contextmanager
    def scope(self) -> Iterator[None]:
        with internals.DisableAutocast(), autocasting(self.autocast):
            yield

    @cached_property
    def _as_traced(self) -> Callable[..., Sequence[Any]]:
        return self.capture.graph.compiled()

    def _optimise(self, outdated: _Optimised | None) -> _Optimised:
        """Folds and partitions the graph, at first and again after a weight has been written to."""
        with in_turn(self), torch.inference_mode(False), torch.no_grad(), self.scope():
            if self._optimised is None or self._optimised is outdated:
                if outdated:
                    self.shared.forget_weights()
                graph = self.capture.graph.copy()
                # A tensor that was made in inference mode has no version.
                weights = [weight for weight in fold_constants(graph) if not weight.is_inference()]
                reasons = form_partitions(graph, lambda inner: Partition(inner, self.shared).run)
                self._optimised = _Optimised(graph.compiled(), weights, list(map(_version, weights)), graph, reasons)
            return self._optimised


class _NoBackward(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, tensor: torch.Tensor, name: str) -> torch.Tensor:
        context.name = name
        return tensor.clone()

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> None:
        raise InputError(
            f"this frozen model has no gradient, since it lacks the model's code and so {context.name}'s backward"
        )
