"""The strides that eager PyTorch would give a partition's results.

Within a partition, activations are channels last. Whatever leaves it gets eager's strides back, so that every other
operator sees just what it would in the model.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import torch
from torch.fx import Node

from convtune.torch import internals
from convtune.torch.freezing.graphs import Graph, facts_of, operator_of
from convtune.torch.freezing.importing import is_convolution, options_of
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.sites import CallSite, as_operator
from convtune.util.concurrency import BoundedCache

Order = tuple[int, ...]  # of a tensor's axes, from the outermost in memory
_MOST_CASES = 256
_REORDERING = "permute", "transpose", "contiguous", "clone"


class EagerLayouts:
    """Finds the results' strides. Contiguous inputs give contiguous results, and PyTorch is asked about other cases."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._results = graph, graph.fx.output_node().args[0]
        self._orders = BoundedCache[list[Order | None]](_MOST_CASES)
        self._keeps_contiguous = all(_is_contiguous(TensorSpec.like(held)) for held in graph.held.values()) and not any(
            operator_of(node) in _REORDERING for node in graph.fx.nodes
        )

    def results(self, inputs: Sequence[Any], dims: Mapping[Node, Any]) -> list[Any]:
        """Returns a TensorSpec or a number for each output. `dims` has each node's dims, or a size's value."""
        specs = [TensorSpec.like(value) for value in inputs if isinstance(value, torch.Tensor)]
        if self._keeps_contiguous and all(map(_is_contiguous, specs)):
            return [self._laid_out(node, dims[node], None) for node in self._results]
        case = self._case(specs, dims)
        if orders := self._orders.get(case):
            return [self._laid_out(node, dims[node], order) for node, order in zip(self._results, orders, strict=True)]
        values = _eager_values(self._graph, inputs)
        results = [values[node] for node in self._results]
        if all(spec.in_order(_order(spec)) == spec for spec in specs + results if isinstance(spec, TensorSpec)):
            self._orders.remember(case, [_order(spec) if isinstance(spec, TensorSpec) else None for spec in results])
        return results

    def _case(self, specs: Sequence[TensorSpec], dims: Mapping[Node, Any]) -> Hashable:
        """A layout depends on the inputs' layouts, on which axes have size 1, and on each convolution's backend."""
        layouts = [spec.in_order(_order(spec)) == spec and _order(spec) for spec in specs]
        ones = [tuple(size == 1 for size in sizes) for sizes in dims.values() if isinstance(sizes, tuple)]
        backends = []
        for node in filter(is_convolution, self._graph.fx.nodes):
            weight = self._graph.held[node.args[1].target]
            uneven, options = as_operator(*options_of(node, weight.shape))
            x = weight.new_empty(()).expand(dims[node.args[0]])
            x = torch.constant_pad_nd(x, uneven) if any(uneven) else x
            backends.append(internals.select_conv_backend(x, weight, None, *options))
        return *layouts, *ones, *backends

    @staticmethod
    def _laid_out(node: Node, dims: Any, order: Order | None) -> Any:
        if not isinstance(example := facts_of(node).example, TensorSpec):
            return dims
        return example._replace(dims=dims).in_order(order or range(len(dims)))


def _order(spec: TensorSpec) -> Order:
    """Of two axes with the same stride, the one of size 1 is the inner."""
    return tuple(sorted(range(len(spec.dims)), key=lambda axis: (-spec.strides[axis], spec.dims[axis] == 1)))


def _is_contiguous(spec: TensorSpec) -> bool:
    return spec.in_order(range(len(spec.dims))) == spec


def _eager_values(graph: Graph, inputs: Sequence[Any]) -> dict[Node, Any]:
    """PyTorch says which layout a convolution has, and the other operators run on blank tensors."""
    values, given = dict[Node, Any](), iter(inputs)

    def blank(node: Node) -> Any:
        if node.op == "get_attr":
            return graph.held[node.target]
        return internals.pytree.tree_map_only(TensorSpec, TensorSpec.empty, values[node], is_leaf=_is_spec)

    for node in graph.fx.nodes:
        if node.op in ("placeholder", "get_attr"):
            value = next(given) if node.op == "placeholder" else graph.held[node.target]
        elif is_convolution(node):
            value = _result_spec(node, *torch.fx.node.map_arg(node.args[:2], blank))
        elif operator_of(node) == "linear":
            x, weight = torch.fx.node.map_arg(node.args[:2], blank)
            value = x.new_empty(*x.shape[:-1], len(weight), dtype=facts_of(node).dtype)
        elif node.op == "call_function":
            args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), blank)
            value = node.target(*args, **kwargs)
        values[node] = internals.pytree.tree_map_only(torch.Tensor, TensorSpec.like, value, is_leaf=_is_spec)
    return values


def _is_spec(value: Any) -> bool:
    return isinstance(value, TensorSpec)


def _result_spec(convolution: Node, x: torch.Tensor, weight: torch.Tensor) -> TensorSpec:
    (uneven, options), dtype = as_operator(*options_of(convolution, weight.shape)), facts_of(convolution).dtype
    x = x.to(dtype)
    if any(uneven):  # PyTorch adds the odd row of `same` to the input first
        x = torch.constant_pad_nd(x, uneven)
    if (site := CallSite.of(x, weight.to(dtype), False, options)) is None:
        raise ValueError("convtune cannot run this convolution, or PyTorch refuses it")
    return TensorSpec(*site.view("output")[:2], x.dtype, x.device)
