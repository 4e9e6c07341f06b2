"""Compiles all that some tables' entries need, and writes it beside them as a bundle."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from convtune.commands.terminal import progress_bar
from convtune.compiler import bundled, cc, nvrtc
from convtune.compiler.cache import Files
from convtune.compiler.plans import compiler_version
from convtune.devices import Cpu, Device, available_cores
from convtune.devices.cpu import vector_bytes
from convtune.errors import IllegalConfig, warn
from convtune.graph.program import standard_plans
from convtune.kernels.cpu.source import RUNNER, TARGET
from convtune.kernels.layout import View
from convtune.kernels.plan import Plan
from convtune.kernels.registry import copy_plan
from convtune.problem import LAYOUTS, Problem
from convtune.problem.dtypes import ARRAY_DTYPES
from convtune.runtime.choices import bundled_variants, in_run_time_form
from convtune.tables.bundle import BINARIES, check_replaceable, write_bundle
from convtune.tables.entry import Entry
from convtune.tables.table import Table, one_for_each_device, read_tables


class Built(NamedTuple):
    """Describes one device's part of a bundle."""

    device: str
    entries: int
    binaries: int
    bytes: int
    compiler: str
    instructions: list[str]  # A CPU must have these instruction sets.


def build(paths: Iterable[Path], folder: Path) -> list[Built]:
    """Builds the bundle. Nothing is written unless every kernel compiles."""
    check_replaceable(folder)
    for table in (tables := read_tables(paths)):
        for entry in table.entries.values():
            if reason := entry.config.why_illegal(entry.problem, table.device):
                raise IllegalConfig(f"{table.path}: the tiling of {entry.problem} is illegal: {reason}")
    tables = list(one_for_each_device(tables).values())
    compilers = [compiler_version(table.device) for table in tables]
    sources = [dict.fromkeys(_sources(table)) for table in tables]
    binaries = _compile_all(list(dict.fromkeys(source for own in sources for source in own)))
    files: dict[str, bytes] = {}
    parts = []
    for table, compiler, own in zip(tables, compilers, sources, strict=True):
        name, instructions = table.device.name, cc.instructions() if isinstance(table.device, Cpu) else []
        if isinstance(table.device, Cpu) and vector_bytes(instructions) < table.device.vector_bytes:
            warn(
                f"{name} has vectors of {table.device.vector_bytes} bytes, but the compiler's target has "
                f"{vector_bytes(instructions)}, so its kernels will be slow; give its -march in CONVTUNE_CFLAGS"
            )
        archive = bundled.pack({bundled.key_of(*source): binaries[source] for source in own}, instructions)
        files |= {f"{name}.yaml": table.to_yaml().encode(), name + BINARIES: archive}
        parts.append(Built(name, len(table.entries), len(own), len(archive), str(compiler), instructions))
    write_bundle(folder, files)
    return parts


def _sources(table: Table) -> Iterator[tuple[str, str]]:
    """Yields the target and the source of each binary that the table needs."""
    if isinstance(table.device, Cpu):
        yield TARGET, RUNNER
    if any(problem.prepared for problem in table.entries):
        yield from ((plan.target, plan.source) for plan in standard_plans(table.device))
    for entry in table.entries.values():
        copies = (plan for problem in bundled_variants(entry.problem) for plan in _copies(problem, table.device))
        for plan in (*_plans(entry, table.device), *_run_time_plans(entry, table.device), *copies):
            yield plan.target, plan.source


def _plans(entry: Entry, device: Device) -> Iterator[Plan]:
    """Yields the entry's plan, with and without prepared weights."""
    problems = [entry.problem]
    if entry.problem.op == "fprop":
        problems.append(replace(entry.problem, prepared=not entry.problem.prepared))
    for problem in dict.fromkeys(problems):
        if entry.config.why_illegal(problem, device) is None:
            yield entry.config.plan(problem, device)


def _run_time_plans(entry: Entry, device: Device) -> Iterator[Plan]:
    """Yields plans that serve the entry's layer at every size, in both layouts, prepared or not."""
    for problem in bundled_variants(entry.problem):
        if choice := in_run_time_form(entry.config, problem, device):
            yield choice.plan(problem, device)


def _copies(problem: Problem, device: Device) -> Iterator[Plan]:
    """Yields the plans that copy arrays in the other layout, or in a dtype that this device widens."""
    for tensor in problem.tensors:
        dense = View.dense(problem.stored_dims(tensor), problem.dtype_of(tensor))
        dtypes = [dtype for dtype in ARRAY_DTYPES if device.kernel_dtype(dtype) == dense.dtype]
        layouts = LAYOUTS if "layout" in problem.shape.ops[problem.op].fields else [problem.layout]
        for array in (_view(problem, tensor, layout, dtype) for layout in layouts for dtype in dtypes):
            if not array.is_dense or array.dtype != dense.dtype:
                yield copy_plan(device, *((dense, array) if tensor == problem.output else (array, dense)))


def _view(problem: Problem, tensor: str, layout: str, dtype: str) -> View:
    """Returns the view of an array that is dense in this layout, with its axes in the problem's own order."""
    other = replace(problem, layout=layout)
    return View.dense(other.stored_dims(tensor), dtype).permuted(other.axes_as_in(problem, tensor))


def _compile_all(sources: list[tuple[str, str]]) -> dict[tuple[str, str], Files]:
    # Threads are enough: cc is another process, and NVRTC lets go of the GIL.
    with progress_bar() as bar, ThreadPoolExecutor(available_cores(), "convtune") as pool:
        binaries = pool.map(lambda source: _compile(*source), sources)
        return dict(zip(sources, bar.track(binaries, len(sources), description="compiling"), strict=True))


def _compile(target: str, source: str) -> Files:
    return {cc.LIBRARY: cc.compile_c(source)} if target == TARGET else nvrtc.compile_cuda(source, target).to_files()
