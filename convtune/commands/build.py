"""Compiles all that some tables' entries need, and writes it beside them as a bundle."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from convtune.compiler import bundled, cc, nvrtc
from convtune.compiler.cache import Files
from convtune.compiler.plans import compiler_version
from convtune.devices import Cpu, Device, available_cores
from convtune.devices.cpu import vector_bytes
from convtune.errors import IllegalConfig, warn
from convtune.kernels.cpu.source import RUNNER, TARGET
from convtune.kernels.layout import View
from convtune.kernels.plan import Plan
from convtune.kernels.registry import copy_plan
from convtune.problem import LAYOUTS, Problem
from convtune.problem.dtypes import ARRAY_DTYPES
from convtune.tables.bundle import BINARIES, check_replaceable, write_bundle
from convtune.tables.entry import Entry
from convtune.tables.table import Table, read_tables

Track = Callable[[Iterable[Future[Files]], int], Iterable[Future[Files]]]  # shows progress, given the total


class Built(NamedTuple):
    """One device's part of a bundle."""

    device: str
    entries: int
    binaries: int
    bytes: int
    compiler: str
    instructions: list[str]  # that a CPU must have


def build(paths: Iterable[Path], folder: Path, track: Track = lambda jobs, total: jobs) -> list[Built]:
    """Nothing is written unless all of it compiles."""
    check_replaceable(folder)
    tables = _one_for_each_device(paths)
    compilers = [compiler_version(table.device) for table in tables]
    sources = [dict.fromkeys(_sources(table)) for table in tables]
    binaries = _compile_all(list(dict.fromkeys(each for own in sources for each in own)), track)
    files: dict[str, bytes] = {}
    parts = []
    for table, compiler, own in zip(tables, compilers, sources, strict=True):
        name, instructions = table.device.name, cc.instructions() if isinstance(table.device, Cpu) else []
        if isinstance(table.device, Cpu) and vector_bytes(instructions) < table.device.vector_bytes:
            warn(
                f"{name} has vectors of {table.device.vector_bytes} bytes, but the compiler's target has "
                f"{vector_bytes(instructions)}, so its kernels will be slow; give its -march in CONVTUNE_CFLAGS"
            )
        archive = bundled.pack({bundled.key_of(*each): binaries[each] for each in own}, instructions)
        files |= {f"{name}.yaml": table.to_yaml().encode(), name + BINARIES: archive}
        parts.append(Built(name, len(table.entries), len(own), len(archive), str(compiler), instructions))
    write_bundle(folder, files)
    return parts


def _one_for_each_device(paths: Iterable[Path]) -> list[Table]:
    """The first table that has a problem gives its entry, as in the runtime."""
    merged: dict[str, Table] = {}
    for table in read_tables(paths):
        for entry in table.entries.values():
            if reason := entry.config.why_illegal(entry.problem, table.device):
                raise IllegalConfig(f"{table.path}: the tiling of {entry.problem} is illegal: {reason}")
        first = merged.setdefault(table.device.name, table)
        first.entries = table.entries | first.entries
    return list(merged.values())


def _sources(table: Table) -> Iterator[tuple[str, str]]:
    """Each after its target."""
    if isinstance(table.device, Cpu):
        yield TARGET, RUNNER
    for entry in table.entries.values():
        for plan in (*_plans(entry, table.device), *_copies(entry.problem, table.device)):
            yield plan.target, plan.source


def _plans(entry: Entry, device: Device) -> Iterator[Plan]:
    """Its own, the same with and without prepared weights, and that of a frozen layer which lost its epilogue."""
    problems = [entry.problem]
    if entry.problem.op == "fprop":
        problems.append(replace(entry.problem, prepared=not entry.problem.prepared))
    if entry.is_better_unfused:
        problems.append(replace(entry.problem, epilogue=None))
    for problem in dict.fromkeys(problems):
        if entry.config.why_illegal(problem, device) is None:
            yield entry.config.plan(problem, device)


def _copies(problem: Problem, device: Device) -> Iterator[Plan]:
    """For arrays in the other layout, and in the dtypes that this device widens."""
    for tensor in problem.tensors:
        dense = View.dense(problem.stored_dims(tensor), problem.dtype_of(tensor))
        dtypes = [dtype for dtype in ARRAY_DTYPES if device.kernel_dtype(dtype) == dense.dtype]
        layouts = LAYOUTS if problem.shape.has_layout else [problem.layout]
        for array in (_view(problem, tensor, layout, dtype) for layout in layouts for dtype in dtypes):
            if not array.is_dense or array.dtype != dense.dtype:
                yield copy_plan(device, *((dense, array) if tensor == problem.output else (array, dense)))


def _view(problem: Problem, tensor: str, layout: str, dtype: str) -> View:
    """Of an array that is dense in this layout, with its axes in the order of the problem's own."""
    other = replace(problem, layout=layout)
    return View.dense(other.stored_dims(tensor), dtype).permuted(other.axes_as_in(problem, tensor))


def _compile_all(sources: list[tuple[str, str]], track: Track) -> dict[tuple[str, str], Files]:
    # Threads are enough: cc is another process, and NVRTC lets go of the GIL.
    pool = ThreadPoolExecutor(available_cores(), "convtune")
    try:
        jobs = {pool.submit(_compile, *each): each for each in sources}
        return {jobs[job]: job.result() for job in track(as_completed(jobs), len(jobs))}
    finally:
        pool.shutdown(cancel_futures=True)


def _compile(target: str, source: str) -> Files:
    return {cc.LIBRARY: cc.compile_c(source)} if target == TARGET else nvrtc.compile_cuda(source, target).to_files()
