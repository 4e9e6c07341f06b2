"""What `compile` tells its user at the end."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from convtune.commands.terminal import counted
from convtune.errors import excerpt, printable
from convtune.graph.program import Program
from convtune.graph.summary import HostNode, host_lines, region_lines
from convtune.onnx.output import LIBRARY, MODEL
from convtune.onnx.timing import Times
from convtune.problem.operator import joined


class Summary(NamedTuple):
    folder: Path
    regions: Sequence[Program]
    host_nodes: Sequence[HostNode]
    checked_at: Sequence[Mapping[str, tuple[int, ...]]]  # the inputs' shapes, with the typical ones first
    error: float  # the largest of any region, over its result's largest element
    differing_outputs: Mapping[str, float]  # An error is infinite if a shape or an integer differs.
    times: Times  # If the regions made the model slower and were dropped, these are the times that showed it.
    threads: int
    weight_bytes: int
    instructions: Sequence[str]

    def lines(self) -> Iterator[str]:
        for number, program in enumerate(self.regions, 1):
            yield from region_lines(number, program)
        yield from host_lines("ONNX Runtime", self.host_nodes)
        yield ""
        layers = sum(program.graph.layer_count for program in self.regions)
        taken = f"{counted(layers, 'layer')} in {counted(len(self.regions), 'region')}"
        yield f"took {taken}, with {self.weight_bytes / 1e6:,.1f} MB of prepared weights"
        yield f"checked at {'; '.join(map(_in_words, self.checked_at))}"
        if self.regions:
            yield f"each region agrees with ONNX Runtime to {self.error:.0e} of its result's size"
        for name, error in self.differing_outputs.items():
            amount = f" by {error:.1e} of its size" if error < math.inf else ""
            cause = "the nodes after the regions magnify their rounding"
            yield f"the output {excerpt(name)} differs{amount}, since {cause}; check it on real inputs"
        original, compiled = (f"{1e3 * seconds:,.2f} ms" for seconds in self.times)
        ratio = self.times.original / self.times.compiled
        where = f"at the first size, on {counted(self.threads, 'thread')}"
        yield f"measured {where}: original {original}, compiled {compiled} ({ratio:.2f}x)"
        if not self.regions:
            yield "no region was kept, so the model is as it was"
        yield printable(f"wrote {self.folder / MODEL} and {self.folder / LIBRARY}")

    def to_fields(self) -> dict[str, Any]:
        return {
            "model": str(self.folder / MODEL),
            "library": str(self.folder / LIBRARY),
            "regions": [{"layers": list(_layers(program))} for program in self.regions],
            "left": [node._asdict() for node in self.host_nodes],
            "checked_at": self.checked_at,
            "error": self.error,
            "differing_outputs": list(self.differing_outputs),
            "original_ms": 1e3 * self.times.original,
            "compiled_ms": 1e3 * self.times.compiled,
            "timing": "measured",
            "threads": self.threads,
            "prepared_weight_bytes": self.weight_bytes,
            "instructions": self.instructions,
        }


def _in_words(shapes: Mapping[str, tuple[int, ...]]) -> str:
    return printable(", ".join(f"{name} {joined(dims, 'x') or 'scalar'}" for name, dims in shapes.items()))


def _layers(program: Program) -> Iterator[dict[str, Any]]:
    graph = program.graph
    for stage in program.stages:
        if stage.choice:
            problem = graph.typical_problem(stage.node).to_fields()
            yield {
                "name": stage.node.name,
                **problem,
                "config": stage.choice.config.as_dict(),
                "origin": stage.choice.origin,
            }
