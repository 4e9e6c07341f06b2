"""Gives each tensor of a model the shape that follows from its inputs.

ONNX's inference keeps any shape that a model states, however stale. So the model's own statements are removed, and
inference is run again and again, each time with a few more shapes stated by us, until nothing is left to add.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import onnx
import onnx.inliner

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.operator import joined
from convtune.workloads.layer import DataSizes, innermost
from convtune.workloads.readers.onnx_conv import Attributes, is_plain_convolution, specified_dims
from convtune.workloads.readers.onnx_folding import Folder
from convtune.workloads.readers.onnx_graph import Dims, Site, Tensor, declared_tensors, graphs, sites, subgraphs

_MAX_FOLDING_ROUNDS = 200
INFERENCE_ERRORS = (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, RuntimeError, ValueError)


class Inference:
    """Inference edits the model. `symbols` has the sizes that were given to the inputs' dynamic dimensions."""

    def __init__(self, model: onnx.ModelProto, symbols: Mapping[str, int], data_sizes: DataSizes) -> None:
        with _reported():
            self.model = onnx.inliner.inline_local_functions(model) if model.functions else model
        self.assumed: dict[str, Dims] = {}  # the tensors that a bare --data-size was applied to
        self._graphs, self._data_sizes = list(graphs(self.model.graph)), dict(data_sizes)
        self._claims = _claims(self.model.graph, symbols)
        self._stated: set[tuple[int, str]] = set()
        self._folder, self._folding_rounds = Folder(self.model), 0
        for graph in self._graphs:
            del graph.value_info[:]
            for value in graph.output:
                value.ClearField("type")
        for value in (value for graph in self._graphs[1:] for value in graph.input):
            if value.type.HasField("tensor_type"):
                value.type.tensor_type.ClearField("shape")

    def run(self) -> list[Site]:
        found = self._inferred()
        steps = (self._state_named_sizes, self._correct, self._fold, self._trust_claims, self._assume_data_size)
        while any(step(found) for step in steps):
            found = self._inferred()
        return found

    def _inferred(self) -> list[Site]:
        with _reported():
            self._last = onnx.shape_inference.infer_shapes(self.model, data_prop=True)
        return sites(self._last.graph)

    def _state(self, graph: int, name: str, tensor: Tensor) -> bool:
        """Writes a tensor's shape into the model. Returns False if it was written before."""
        if (graph, name) in self._stated:
            return False
        self._stated.add((graph, name))
        owner = self._graphs[graph]
        listed = [value for value in (*owner.input, *owner.output) if value.name == name]
        for value in listed or [owner.value_info.add()]:
            value.CopyFrom(onnx.helper.make_tensor_value_info(name, tensor.element_type, tensor.dims))
        return True

    def _state_at_source(self, found: list[Site], name: str, tensor: Tensor) -> bool:
        return any(self._state(site.graph, name, tensor) for site in found if name in site.node.output)

    def _state_named_sizes(self, found: list[Site]) -> bool:
        made = {name: site.tensors.get(name, Tensor()) for site in found for name in site.node.output}
        for name in filter(None, self._data_sizes):
            if name not in made:
                raise unknown("tensor in --data-size:", name, made)
            tensor = Tensor(self._data_sizes[name], made[name].element_type or onnx.TensorProto.FLOAT)
            if self._state_at_source(found, name, tensor):
                return True
        return False

    def _correct(self, found: list[Site]) -> bool:
        """Corrects only the first shape that is wrong, since the later ones follow from it."""
        for site in found:
            if site.node.op_type == "Loop" and self._enter_loop(site):
                return True
            if (dims := specified_dims(site)) and site.node.output:
                name, tensor = site.node.output[0], Tensor(dims, site.input(0).element_type)
                if site.tensors.get(name, Tensor()).dims != dims and self._state(site.graph, name, tensor):
                    return True
        return False

    def _enter_loop(self, site: Site) -> bool:
        """ONNX forgets the shapes that a loop carries, as they may change. Its body is read as it first runs."""
        carried = [value.name for graph in subgraphs(site.node)[:1] for value in graph.input]
        known = [(name, site.input(index)) for index, name in enumerate(carried) if site.input(index).is_known]
        return any(self._state(site.next_graph, name, tensor) for name, tensor in known)

    def _fold(self, found: list[Site]) -> bool:
        if self._folding_rounds >= _MAX_FOLDING_ROUNDS or not _unresolved(found):
            return False
        changed = self._folder.fold(self.model.graph, declared_tensors(self._last.graph))
        self._folding_rounds += changed
        return changed

    def _trust_claims(self, found: list[Site]) -> bool:
        """Takes the model's stated shapes where ONNX cannot infer any, unless one of them has proved stale."""
        inferred = declared_tensors(self._last.graph)
        if not _unresolved(found) or any(_conflict(claim, inferred.get(name)) for name, claim in self._claims.items()):
            return False
        changed = False
        for site in found:
            has_inputs = all(site.tensors.get(name, Tensor()).is_known for name in site.node.input[:1])
            for name in site.node.output if not site.graph and (has_inputs or not site.is_standard) else ():
                if self._claims.get(name, Tensor()).is_known and not inferred.get(name, Tensor()).is_known:
                    changed |= self._state(0, name, self._claims[name])
        return changed

    def _assume_data_size(self, found: list[Site]) -> bool:
        """Applies --data-size to the first convolution that needs it. Most later shapes follow from that one."""
        if not (size := self._data_sizes.get("")):
            return False
        for site in _unresolved(found):
            x, w, name = site.input(0), site.input(1), next(iter(site.node.input), "")
            if w.is_known and len(w.dims) > 2:
                dims = _completed(site, size, _first_batch(found))
                if self._state_at_source(found, name, Tensor(dims, x.element_type or w.element_type)):
                    self.assumed[name] = dims
                    return True
        return False


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except INFERENCE_ERRORS as error:
        raise InputError(f"ONNX cannot infer its shapes: {excerpt(str(error), 300)}") from None


def _unresolved(found: list[Site]) -> list[Site]:
    convolutions = filter(is_plain_convolution, found)
    return [site for site in convolutions if not (site.input(0).is_known and site.input(1).is_known)]


def _claims(graph: onnx.GraphProto, symbols: Mapping[str, int]) -> dict[str, Tensor]:
    """Returns the shapes that the model states. With dynamic inputs, a shape of numbers alone is taken as stale."""
    claims = {}
    for value in (*graph.value_info, *graph.output):
        kind = value.type.tensor_type
        if not symbols or any(dim.dim_param in symbols for dim in kind.shape.dim if dim.dim_param):
            sizes = (symbols.get(dim.dim_param, 0) if dim.dim_param else dim.dim_value for dim in kind.shape.dim)
            claims[value.name] = Tensor(tuple(max(size, 0) for size in sizes), kind.elem_type)
    return claims


def _conflict(claim: Tensor, inferred: Tensor | None) -> bool:
    sizes = zip(claim.dims, inferred.dims if inferred else (), strict=False)
    return any(ours and theirs and ours != theirs for theirs, ours in sizes)


def _first_batch(found: list[Site]) -> int:
    inputs = (site.input(0) for site in filter(is_plain_convolution, found))
    return next((x.dims[0] for x in inputs if x.dims and x.dims[0]), 1)


def _completed(site: Site, size: Dims, batch: int) -> Dims:
    """Fills the input's unknown sides from `size`. With none, `size` is the batch, such as a detector's boxes."""
    x, w = site.input(0).dims, site.input(1).dims
    n, _, *sides = x if len(x) == len(w) else (0,) * len(w)
    channels = w[0] if site.node.op_type == "ConvTranspose" else w[1] * Attributes(site.node, len(sides)).groups
    if all(sides):
        return n or size[0], channels, *sides
    if len(given := list(innermost(size, sides.count(0)))) < sides.count(0):
        raise InputError(f"--data-size {joined(size, 'x')} has too few numbers for {excerpt(site.node.input[0])}")
    return n or batch, channels, *(side or given.pop(0) for side in sides)
