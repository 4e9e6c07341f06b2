"""Finds what runs a frozen model at its example's size: the regions that are ours, and the nodes that are PyTorch's."""

import operator
from collections.abc import Iterator, Mapping

from convtune.graph.region import Region
from convtune.graph.summary import HostNode, host_lines, region_lines
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.graphs import Graph, facts_of, operator_of
from convtune.torch.freezing.importing import has_handler, is_view
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.freezing.native import RegionCall
from convtune.torch.freezing.programs import Partition, Split


def parts_of(compiled: CompiledGraph) -> list[tuple[Partition, Region] | HostNode]:
    """Returns the regions and PyTorch's nodes, in order. It compiles whatever a call at the example's size would."""
    optimised = compiled.optimised()
    with compiled.scope():
        return list(_parts(optimised.graph, optimised.reasons))


def summary_of(compiled: CompiledGraph) -> Iterator[str]:
    parts = parts_of(compiled)
    for number, (_, region) in enumerate((part for part in parts if not isinstance(part, HostNode)), 1):
        yield from region_lines(number, region.program)
    yield from host_lines("PyTorch", (part for part in parts if isinstance(part, HostNode)))


def _parts(graph: Graph, reasons: Mapping[str, str]) -> Iterator[tuple[Partition, Region] | HostNode]:
    for node in graph.fx.nodes:
        if isinstance(partition := getattr(node.target, "__self__", None), Partition):
            blanks = [value.empty() if isinstance(value, TensorSpec) else value for value in partition.examples]
            if isinstance(program := partition.program_for(blanks), RegionCall):
                yield partition, program.region
            elif isinstance(program, Split):
                yield from _parts(program.graph, program.reasons)
            else:
                yield from _parts(partition.graph, {})
        elif node.op == "call_function" and not (node.target is operator.getitem or facts_of(node).is_size):
            usual = "it does not adjoin a convolution of ours" if has_handler(node) else "convtune has no kernel for it"
            reason = "it only changes the view of a tensor" if is_view(node) else reasons.get(node.name, usual)
            yield HostNode(operator_of(node) or getattr(node.target, "__name__", "?"), facts_of(node).module, reason)
