"""Finds the dims of a model's tensors by running it, and asks ONNX's inference which of them are fixed."""

import itertools
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

import onnx
from onnx import TensorProto, helper

from convtune.errors import InputError
from convtune.onnx.examples import other_sizes
from convtune.onnx.rewriting import variant
from convtune.onnx.sessions import Feed, Refused, Session
from convtune.onnx.source import Source
from convtune.workloads.readers.onnx_graph import declared_tensors, graphs
from convtune.workloads.readers.onnx_inference import INFERENCE_ERRORS

_OTHER_SIZES = 2
_PREFIX = "convtune: the shape of "


class Shape(NamedTuple):
    typical: tuple[int, ...]
    fixed: tuple[bool, ...]  # ONNX proves that these axes have one size,
    varies: tuple[bool, ...]  # and these are declared or seen to have several.
    element_type: int  # which may be undefined

    @property
    def declared(self) -> list[int | None]:
        return [size if is_fixed else None for size, is_fixed in zip(self.typical, self.fixed, strict=True)]


def measure(
    source: Source, inferred_graph: onnx.GraphProto, typical: Feed, names: Collection[str]
) -> tuple[dict[str, Shape], list[Feed]]:
    """Returns the shapes of these tensors, and the inputs that the model took: the typical ones, and then others."""
    probes = [helper.make_node("Shape", [name], [_PREFIX + name]) for name in names]
    probing = variant(source, [*source.nodes, *probes], [*source.outputs, *(probe.output[0] for probe in probes)])
    session = Session(probing, source.folder, optimised=False)

    def dims_at(feed: Feed) -> dict[str, tuple[int, ...]]:
        results = session.run(feed)
        return {name: tuple(results[_PREFIX + name].tolist()) for name in names}

    try:
        feeds, runs = [typical], [dims_at(typical)]
    except Refused as error:
        raise InputError(
            f"ONNX Runtime cannot run it on these inputs; give others with --example or --input-size. It says: {error}"
        ) from None
    for feed in other_sizes(source, typical):
        with suppress(Refused):
            # With its optimisations, ONNX Runtime crashes on some images that are pooled to nothing.
            if len(feeds) <= _OTHER_SIZES and not _has_newly_empty(dims := dims_at(feed), runs[0]):
                feeds.append(feed)
                runs.append(dims)
    inferred, inputs = declared_tensors(inferred_graph), {value.name for value in source.model.graph.input}

    def shape_of(name: str) -> Shape:
        usual, stated = runs[0][name], inferred[name].dims if name in inferred else ()
        sizes = zip(usual, stated if len(stated) == len(usual) else itertools.repeat(0), strict=False)
        differs = [any(run[name][axis : axis + 1] != (size,) for run in runs) for axis, size in enumerate(usual)]
        fixed = tuple(0 < own == size and not other for (size, own), other in zip(sizes, differs, strict=True))
        varies = tuple(other or (name in inputs and not own) for own, other in zip(fixed, differs, strict=True))
        return Shape(usual, fixed, varies, inferred[name].element_type if name in inferred else TensorProto.UNDEFINED)

    same_rank: Iterable[str] = (name for name in names if len({len(run[name]) for run in runs}) == 1)
    return {name: shape_of(name) for name in same_rank}, feeds


def _has_newly_empty(dims: dict[str, tuple[int, ...]], typical: dict[str, tuple[int, ...]]) -> bool:
    return any(0 in own[2:] and 0 not in typical[name] for name, own in dims.items())


def axis_names(inferred_graph: onnx.GraphProto) -> dict[str, list[str]]:
    """Returns the names of each tensor's axes. An axis has one only if it is also an axis of the model's inputs."""
    symbols = {dim.dim_param for value in inferred_graph.input for dim in value.type.tensor_type.shape.dim}
    return {
        value.name: [dim.dim_param if dim.dim_param in symbols else "" for dim in value.type.tensor_type.shape.dim]
        for value in inferred_graph.value_info
    }


def infer(source: Source) -> onnx.GraphProto:
    """A model's own statements about its inner tensors are often those of one size, so they are removed."""
    model = variant(source, source.nodes, source.outputs)
    for graph in graphs(model.graph):
        del graph.value_info[:]
        for value in graph.output if graph is model.graph else (*graph.input, *graph.output):
            if value.type.HasField("tensor_type"):
                value.type.tensor_type.ClearField("shape")
    for dim in (dim for value in model.graph.input for dim in value.type.tensor_type.shape.dim if dim.dim_value < 1):
        dim.ClearField("dim_value")
    for place in reversed(range(len(model.graph.initializer))):
        if model.graph.initializer[place].name in source.defaults:
            del model.graph.initializer[place]
    try:
        return onnx.shape_inference.infer_shapes(model, data_prop=True).graph
    except INFERENCE_ERRORS:
        return model.graph
