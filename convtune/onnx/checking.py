"""Compares a compiled model with the original, both in ONNX Runtime."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from convtune.devices import this_cpu
from convtune.errors import InputError, KernelError, excerpt
from convtune.onnx.library import Library
from convtune.onnx.partitions import Partition
from convtune.onnx.rewriting import variant
from convtune.onnx.sessions import Feed, Refused, Session
from convtune.onnx.source import Source, nodes_within, reads_of
from convtune.workloads.readers.onnx_graph import graphs

TOLERANCE = 1e-3  # of a tensor's largest element. Rounding gives about 1e-6, and a fault about 1.
_SHARE_OF_MEMORY = 1 / 2  # The other sizes that are checked may be larger than the typical one.
_OURS = "convtune: our "
_RANDOM = ("Random", "Bernoulli", "Multinomial")
# After one of these, the last bit of an input can change a result entirely.
_STEPS = {"ArgMax", "ArgMin", "TopK", "NonMaxSuppression", "NonZero", "Hardmax", "Unique", "Cast", "CastLike", "Mod"}
_STEPS |= {"Round", "Floor", "Ceil", "Sign", "Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual", "Shrink"}
_STEPS |= {"ThresholdedRelu", "QuantizeLinear", "DynamicQuantizeLinear"}


def difference(got: Any, expected: Any) -> float:
    """Returns the largest error over the largest element. Where either has no finite number, both must have none."""
    if isinstance(expected, dict):
        got, expected = list(got.values()), list(expected.values())
    if isinstance(expected, list):
        return max(map(difference, got, expected), default=0) if len(got) == len(expected) else math.inf
    got, expected = np.asarray(got), np.asarray(expected)
    if got.shape != expected.shape or expected.dtype.kind != "f":
        return 0 if np.array_equal(got, expected) else math.inf
    if not np.array_equal(is_finite := np.isfinite(expected), np.isfinite(got)):
        return math.inf
    if not is_finite.all():
        got, expected = got[is_finite], expected[is_finite]
    with np.errstate(over="ignore"):
        error = float(abs(got - expected).max(initial=0))
    return error and error / max(float(abs(expected).max()), float(np.finfo(np.float32).tiny))


def check_memory(partitions: Sequence[Partition]) -> None:
    """Raises InputError if `check_regions` could run out of memory. It holds two copies of every region's outputs."""
    first_graphs = [partition.graphs[0] for partition in partitions]
    elements = sum(sum(graph.in_example(output.elements for output in graph.outputs)) for graph in first_graphs)
    needed_gib, memory_gib = 2 * 4 * elements / 2**30, this_cpu().memory_gib
    if needed_gib > _SHARE_OF_MEMORY * memory_gib:
        raise InputError(
            f"at this size, checking the model would take {needed_gib:,.1f} GiB or more of this machine's "
            f"{memory_gib:g} GiB; give smaller inputs with --example, --input-size or --batch"
        )


def check_regions(source: Source, library: Library, feeds: Sequence[Feed]) -> dict[Partition, float]:
    """Returns each region's error.

    Each runs beside the nodes that it replaces, on the same tensors, so neither random numbers nor an earlier region's
    rounding affect it.
    """
    errors = dict.fromkeys(library.operators, 0.0)
    while running := [partition for partition, error in errors.items() if error < math.inf]:
        try:
            return errors | _errors_of(running, source, library, feeds)
        except Refused as error:
            # A region that refuses a size which the model takes gets an infinite error. The message names its node.
            if not (named := [own for own in running if f"'{library.node(own).name}'" in str(error)]):
                raise KernelError(f"ONNX Runtime cannot run the compiled regions: {error}") from None
            errors[named[0]] = math.inf
    return errors


def _errors_of(
    partitions: Sequence[Partition], source: Source, library: Library, feeds: Sequence[Feed]
) -> dict[Partition, float]:
    nodes = [*source.nodes, *(library.node(partition, _OURS) for partition in partitions)]
    names = [prefix + name for partition in partitions for name in partition.outputs for prefix in ("", _OURS)]
    session = Session(variant(source, nodes, names), source.folder, library.path, optimised=False)
    errors = dict.fromkeys(partitions, 0.0)
    for results in map(session.run, feeds):
        for partition, error in errors.items():
            own = (difference(results[_OURS + name], results[name]) for name in partition.outputs)
            errors[partition] = max(error, *own)
        results.clear()  # They would otherwise be held all through the next run.
    return errors


def check_model(source: Source, library: Library, path: Path, feeds: Sequence[Feed]) -> dict[str, float]:
    """Compares the written file with the original, and raises KernelError if an output is wrong.

    It returns the outputs that differ only because the model magnifies rounding, as an ArgMax does.
    """
    original, is_random = variant(source, source.nodes, source.outputs), _has_random_nodes(source.model)
    compiled = _seeded(library.model(source, list(library.operators))) if is_random else path
    theirs = Session(_seeded(original), source.folder)
    try:
        ours = Session(compiled, source.folder, library.path)
        if is_random:
            Session(path, source.folder, library.path).run(feeds[0])
        results = [ours.run(feed) for feed in feeds]
    except Refused as error:
        raise KernelError(f"ONNX Runtime cannot run the compiled model: {error}") from None
    expected = list(map(theirs.run, feeds))

    def errors_of(runs: list[dict[str, Any]]) -> dict[str, float]:
        pairs = list(zip(runs, expected, strict=True))
        return {name: max(difference(got[name], want[name]) for got, want in pairs) for name in source.outputs}

    differing = {name: error for name, error in errors_of(results).items() if error > TOLERANCE}
    after_steps = _after_steps(source, library)
    if unexplained := differing.keys() - after_steps:
        # A model may magnify rounding, and then ONNX Runtime's own two ways of running it differ as much.
        plain = errors_of(list(map(Session(original, source.folder, optimised=False).run, feeds)))
        for name in sorted(unexplained):
            if differing[name] > 10 * plain[name]:
                raise KernelError(
                    f"the output {excerpt(name)} differs from the original's by {differing[name]:.1e} of its size, "
                    "so nothing was written; if random inputs do not suit the model, give real ones with --example"
                )
    return differing


def _has_random_nodes(model: onnx.ModelProto) -> bool:
    return any(node.op_type.startswith(_RANDOM) for graph in graphs(model.graph) for node in graph.node)


def _seeded(model: onnx.ModelProto) -> onnx.ModelProto:
    """A node with no seed takes one from its place in the graph, which compiling changes."""
    for node in (node for graph in graphs(model.graph) for node in graph.node):
        if node.op_type.startswith(_RANDOM) and all(field.name != "seed" for field in node.attribute):
            node.attribute.append(onnx.helper.make_attribute("seed", 1.0))
    return model


def _after_steps(source: Source, library: Library) -> set[str]:
    """Returns the tensors that are not a continuous function of the regions' results."""
    touched, stepped = {name for partition in library.operators for name in partition.tensor_outputs}, set[str]()
    for node in source.nodes:
        if stepped.intersection(reads := reads_of(node)):
            stepped.update(node.output)
        elif touched.intersection(reads) and node.op_type != "Shape":
            is_step = any(part.op_type in _STEPS for part in (node, *nodes_within(node)))
            (stepped if is_step else touched).update(node.output)
    return stepped
