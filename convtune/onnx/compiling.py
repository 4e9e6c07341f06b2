"""Compiles an ONNX model, from the file that it reads to the folder that it writes."""

import math
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import onnx

from convtune.backends.discovery import Target
from convtune.commands.terminal import counted, notice
from convtune.compiler import cc
from convtune.devices import this_cpu
from convtune.errors import InputError
from convtune.graph.pairs import fuse_pairs
from convtune.graph.program import Program, why_left_to_the_host
from convtune.graph.summary import HostNode
from convtune.onnx.arithmetic import Arithmetic
from convtune.onnx.checking import TOLERANCE, check_memory, check_model, check_regions
from convtune.onnx.examples import typical_inputs
from convtune.onnx.importing import HANDLERS, Facts
from convtune.onnx.library import LibraryBuilder
from convtune.onnx.output import LIBRARY, MODEL, check_output, publish, working_folder
from convtune.onnx.partitions import Partition, Reasons, find_partitions, tensors_to_measure
from convtune.onnx.programs import Tuning, programs_of, selector_for
from convtune.onnx.sessions import Feed, Refused, Session
from convtune.onnx.shapes import axis_names, infer, measure
from convtune.onnx.source import CONVOLUTIONS, Source, nodes_within
from convtune.onnx.spellings import respelt
from convtune.onnx.summary import Summary
from convtune.onnx.timing import Race, Timer, Times, time_in_turn
from convtune.runtime.selector import ConfigSelector
from convtune.workloads.layer import Sizing

_QUANTISED = ("QLinear", "Quantize", "Dequantize", "DynamicQuantize", "ConvInteger", "MatMulInteger", "QGemm")


@dataclass(frozen=True)
class Request:
    model: Path
    output: Path
    sizing: Sizing = Sizing()  # noqa: RUF009, as it is immutable
    example: Path | None = None
    tuning: Tuning = Tuning()  # noqa: RUF009
    keeps_slower: bool = False
    fixes_weights: bool = False


def compile_model(request: Request, timer: Timer = time_in_turn) -> Summary:
    """Writes nothing unless the compiled model agrees with the original."""
    check_output(request.output, [request.model])
    given_tables = ConfigSelector(request.tuning.given_tables())  # A damaged one is found before any work is done.
    with working_folder(request.output) as folder:
        with _about(request.model):
            source = Source(request.model, folder, fixes_weights=request.fixes_weights)
            check_output(request.output, source.data_files)
            facts, feeds = _study(source, request)
        partitions, reasons = _partitions(facts)
        check_memory(partitions)
        target = Target(this_cpu(), "cpu")
        for graph in (graph for partition in partitions for graph in partition.graphs):
            fuse_pairs(graph, target.device, given_tables)
        tables = selector_for(partitions, request.tuning, target, str(request.model))
        programs = {partition: programs_of(partition, target.device, tables) for partition in partitions}
        layers = sum(partition.graphs[0].layer_count for partition in partitions)
        notice(f"compiling {counted(layers, 'layer')} in {counted(len(partitions), 'region')}")
        builder = LibraryBuilder(programs, this_cpu(), folder)
        library = builder.link(partitions)

        left, errors = dict[Partition, str](), dict[Partition, float]()
        if partitions:
            notice(f"checking them against ONNX Runtime's own nodes, at {counted(len(feeds), 'size')}")
            errors = check_regions(source, library, feeds)
            left = {own: _disagreement(error) for own, error in errors.items() if error > TOLERANCE}
        notice("timing the model")
        race, right = Race(facts, library, feeds[0], timer), [own for own in partitions if own not in left]
        if not request.keeps_slower:
            slower = race.slower_regions({own: _flops(programs[own][0]) for own in right})
            left |= dict.fromkeys(slower, "its region was not faster")
        times = race.whole_model(kept := [own for own in partitions if own not in left])
        if times.compiled >= times.original and not request.keeps_slower:
            left |= dict.fromkeys(kept, _not_faster(times))
            kept = []

        library = library if kept == partitions else builder.link(kept)
        (draft := folder / "draft").mkdir()
        model = library.model(source, kept)
        reasons |= {number: reason for partition, reason in left.items() for number in partition.nodes}
        host_nodes = list(_host_nodes(source, model, reasons))
        source.save(model, draft / MODEL)
        notice("checking the whole model")
        differing = check_model(source, library, draft / MODEL, feeds)
        shutil.move(library.path, draft / LIBRARY)
        publish(draft, request.output)
    return Summary(
        request.output,
        [programs[partition][0] for partition in kept],
        host_nodes,
        [{name: getattr(array, "shape", ()) for name, array in feed.items()} for feed in feeds],
        max((errors[partition] for partition in kept), default=0),
        differing,
        times,
        this_cpu().threads,
        library.weight_bytes,
        cc.instructions(),
    )


@contextmanager
def _about(model: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{model}: {error}") from None


def _study(source: Source, request: Request) -> tuple[Facts, list[Feed]]:
    """Finds the model's constants and shapes. ONNX Runtime loads it first, so later steps may assume it is valid."""
    if any(str(domain).startswith("convtune") for domain in source.opsets):
        raise InputError("it is compiled already; give the model that it was made from")
    try:
        Session(source.model, source.folder, optimised=False)
    except Refused as error:
        raise InputError(f"ONNX Runtime cannot load it: {error}") from None
    typical, arithmetic = typical_inputs(source, request.sizing, request.example), Arithmetic(source)
    inferred = infer(source)
    facts = Facts(source, arithmetic, respelt(source, arithmetic), axis_names=axis_names(inferred))
    notice("running the model, to find its sizes")
    facts.shapes, feeds = measure(source, inferred, typical, tensors_to_measure(facts))
    return facts, feeds


def _partitions(facts: Facts) -> tuple[list[Partition], Reasons]:
    refused = Reasons()
    while True:
        (partitions, reasons), count = find_partitions(facts, refused), len(refused)
        for graph in (graph for partition in partitions for graph in partition.graphs):
            for node in graph.nodes:
                if reason := why_left_to_the_host(node, graph, this_cpu()):
                    refused |= {number: reason for number in node.origins if isinstance(number, int)}
        if len(refused) == count:
            return partitions, reasons


def _flops(program: Program) -> int:
    graph = program.graph
    return sum(graph.typical_problem(node).shape.flops for node in graph.convolutions())


def _disagreement(error: float) -> str:
    how = f"by {error:.1e} of its size" if error < math.inf else "in its shape, or in having finite numbers"
    reason = f"its region's result differed from ONNX Runtime's {how}"
    notice(f"warning: some nodes are left as they were: {reason}")
    return reason


def _not_faster(times: Times) -> str:
    return f"with its region, the model took {times.compiled / times.original:.2f} times as long"


def _host_nodes(source: Source, model: onnx.ModelProto, reasons: Reasons) -> Iterator[HostNode]:
    for node in model.graph.node:
        if not node.domain.startswith("convtune") and node.op_type != "Constant":
            number = source.makers[next(filter(None, node.output))]
            operation = source.operations[number]
            yield HostNode(operation.kind, operation.name, reasons.get(number) or _usual_reason(node, operation.kind))


def _usual_reason(node: onnx.NodeProto, kind: str) -> str:
    if count := sum(inner.op_type in CONVOLUTIONS for inner in nodes_within(node)):
        return f"its subgraphs run as they are, with {counted(count, 'convolution')}"
    if node.op_type.startswith(_QUANTISED):
        return "it is quantised"
    return "it does not follow a convolution of ours" if kind in HANDLERS else "convtune has no kernel for it"
