"""Races the winners of an exported model against PyTorch, when all that is known of it is its problems."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch

from convtune.backends.discovery import Target
from convtune.errors import Unavailable
from convtune.problem import Conv, Problem
from convtune.problem.dtypes import DTYPE
from convtune.torch.sites import CallSite, OperatorOptions, Part
from convtune.torch.summary import LayerRow, Summary
from convtune.torch.tracing import TracedConv
from convtune.torch.tuning import Results, raced
from convtune.tuning.records import Settings
from convtune.tuning.store import Store
from convtune.workloads import Job


def race_jobs(
    jobs: Sequence[Job], results: Results, target: Target, settings: Settings, store: Store
) -> tuple[Results, Summary]:
    if target.place != "cpu" and not torch.cuda.is_available():
        raise Unavailable("this build of PyTorch has no CUDA")
    results = {
        job.problem: results[job.problem] if _is_plain(job.problem) else "PyTorch has no such call" for job in jobs
    }
    for dtype in dict.fromkeys(problem.dtype for problem in results):
        alike = {each: _sighting(each, target) for each in results if each.dtype == dtype and _is_plain(each)}
        with _settings_of_the_search(target, dtype):
            results = raced(results, alike, target, settings, store)
    return results, Summary([row for job in jobs for row in _rows(job, results)])


@contextmanager
def _settings_of_the_search(target: Target, dtype: str) -> Iterator[None]:
    threads, precision = torch.get_num_threads(), torch.backends.cudnn.conv.fp32_precision
    torch.set_num_threads(getattr(target.device, "threads", threads))
    torch.backends.cudnn.conv.fp32_precision = "tf32" if dtype == "tf32" else "ieee"
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        torch.backends.cudnn.conv.fp32_precision = precision


def _is_plain(problem: Problem) -> bool:
    if problem.op not in Conv.ops or problem.variant._replace(layout=None).to_fields():
        return False
    return all(axis.before == axis.after >= 0 for axis in problem.conv.axes)


def _sighting(problem: Problem, target: Target) -> TracedConv:
    """On dense tensors, with no bias. A transposed layer is raced as the gradient that it equals."""
    conv, rank = problem.conv, len(problem.conv.axes)
    site = CallSite(conv, rank, False, problem.dtype, problem.layout, False, torch.device(str(target.place)))
    options = OperatorOptions(conv.stride, conv.pad[::2], conv.dilation, False, (0,) * rank, conv.groups)
    parts: dict[str, Part] = {"dgrad": "input", "wgrad": "weight", "fprop": "output"}
    x, w, y = ((site.view(part).dims, site.view(part).strides) for part in parts.values())
    return TracedConv("", parts[problem.op], site, options, getattr(torch, DTYPE[problem.dtype].storage), x, w, y)


def _rows(job: Job, results: Results) -> list[LayerRow]:
    """One for each layer, if it is known how its calls divide among them."""
    names = job.names if len(job.names) == job.repeats else [", ".join(job.names)]
    calls, flops = job.repeats // len(names), int(job.problem.shape.flops)
    return [LayerRow(name, str(job.problem), calls, flops, results[job.problem]) for name in names]
