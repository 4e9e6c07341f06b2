"""Builds kernels.so. The prepared weights are its read-only data, so they are paged in as they are first used, and all
sessions and processes share one copy."""

import ctypes
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import onnx

from convtune.backends.base import Launcher
from convtune.backends.cpu.backend import Native
from convtune.compiler import cc
from convtune.compiler.libraries import load_library
from convtune.devices import Cpu
from convtune.graph.program import Program
from convtune.graph.region import Region, WeightCaches
from convtune.kernels.cpu.formulas import FUNCTIONS
from convtune.kernels.cpu.source import RUNNER
from convtune.kernels.plan import Array, Plan
from convtune.onnx.instructions import instruction_rows
from convtune.onnx.linking import compile_kernels, link_kernels, link_operators, symbol_of
from convtune.onnx.partitions import Partition
from convtune.onnx.rewriting import variant
from convtune.onnx.source import Source
from convtune.onnx.tables import Constants, RegionTables
from convtune.runtime.arrays.for_numpy import NUMPY

# With no library, or another model's, ONNX Runtime's error names only the missing domain. So the name explains it.
_DOMAIN = "convtune.needs_the_library_that_was_compiled_with_this_model"
_ALIGNMENT = 256


class Library(NamedTuple):
    path: Path
    domain: str
    operators: dict[Partition, str]
    weight_bytes: int

    def node(self, partition: Partition, prefix: str = "") -> onnx.NodeProto:
        return partition.node(self.domain, self.operators[partition], prefix)

    def model(self, source: Source, partitions: Sequence[Partition]) -> onnx.ModelProto:
        """Returns the model in which these partitions are our operators."""
        shapes = [shape for partition in partitions for shape in partition.shapes()]
        return variant(source, [*source.nodes, *map(self.node, partitions)], source.outputs, shapes=shapes)


class LibraryBuilder:
    """Compiles the programs' kernels once, and then links libraries with any of their partitions."""

    def __init__(self, programs: Mapping[Partition, Sequence[Program]], device: Cpu, folder: Path) -> None:
        self._programs, self._folder, self._count = programs, folder, 0
        plans = [stage.plan for own in programs.values() for program in own for stage in program.stages]
        self._objects = compile_kernels(plans, folder)
        if plans:
            link_kernels(self._objects.values(), path := folder / "preparing.so")
            self._backend = _Linked(device, load_library(path.read_bytes()))

    def link(self, partitions: Sequence[Partition]) -> Library:
        self._count += 1
        (folder := self._folder / f"library{self._count}").mkdir()  # dlopen takes the same path for the same library
        operators = {partition: f"Region{number}" for number, partition in enumerate(partitions, 1)}
        lines, rows, offsets = ['#include "regions.h"', FUNCTIONS], [], dict[bytes, int]()
        with (weights := folder / "weights").open("wb") as file:

            def store(data: Array) -> int:
                if (digest := hashlib.sha256(data.data).digest()) not in offsets:
                    file.write(bytes(-file.tell() % _ALIGNMENT))
                    offsets[digest] = file.tell()
                    file.write(data.data)
                return offsets[digest]

            for partition, name in operators.items():
                tables, programs = RegionTables(name, partition), self._programs[partition]
                lines += tables.definitions(programs, self._constants(programs), store)
                rows.append(tables.initialiser())
            weight_bytes = file.tell()
        identity = hashlib.sha256("".join(lines).encode() + b"".join(offsets)).hexdigest()[:16]
        sets = instruction_rows(cc.instructions())
        lines += [
            f'const char kDomain[] = "{_DOMAIN}.{identity}";',
            f"const Region kRegions[] = {{{', '.join([*rows, '{0}'])}}};",
            f"const InstructionSet kInstructionSets[] = {{{', '.join([*sets, '{0}'])}}};",
            f"Operator operators[{len(rows) + 1}];",
        ]
        stages = (stage for own in partitions for program in self._programs[own] for stage in program.stages)
        objects = dict.fromkeys(self._objects[stage.plan.source] for stage in stages)
        link_operators("\n".join(lines), weights, objects, path := folder / "kernels.so")
        weights.unlink()
        return Library(path, f"{_DOMAIN}.{identity}", operators, weight_bytes)

    def _constants(self, programs: Sequence[Program]) -> list[Constants]:
        caches = WeightCaches()
        regions = [Region(_as_linked(program), self._backend, NUMPY, None, caches) for program in programs]
        return [list(map(region.constants, range(len(region.program.stages)))) for region in regions]


class _Linked(Native):
    """Finds every plan's kernels in one library."""

    def __init__(self, device: Cpu, library: ctypes.CDLL) -> None:
        super().__init__(device)
        self._library = library

    def load(self, plan: Plan) -> list[Launcher]:
        return self.launchers_in(cc.load_runner(), self._library, plan)


def _as_linked(program: Program) -> Program:
    """Renames the kernels to the library's symbols. Each plan gets the runner's source, so that nothing compiles."""
    plans = {id(stage.plan): stage.plan for stage in program.stages}
    for key, plan in plans.items():
        launches = tuple(replace(launch, kernel=symbol_of(plan, launch.kernel)) for launch in plan.launches)
        plans[key] = replace(plan, source=RUNNER, launches=launches)
    return replace(program, stages=[stage._replace(plan=plans[id(stage.plan)]) for stage in program.stages])
