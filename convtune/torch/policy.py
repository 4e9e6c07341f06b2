"""Which problems are ours to serve, and with which tiling."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import torch

from convtune.backends.base import Backend
from convtune.backends.discovery import cuda
from convtune.devices import this_cpu
from convtune.devices.cpu import without_arm_cores
from convtune.errors import ConvtuneError
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.runtime import selector
from convtune.runtime.executable import precompile
from convtune.runtime.recording import is_recording, record_miss
from convtune.tables.entry import Entry
from convtune.tables.table import Table
from convtune.torch.adapter import TORCH
from convtune.torch.sites import CallSite, Part

_MOST_LAYERS = 128  # a table with more entries of one kind is not of one model


class Policy(Protocol):
    def config(self, site: CallSite, part: Part, backend: Backend) -> Config | None:
        """None leaves it to PyTorch. It is asked once for each kind of call, until the process's tables change."""

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        """Whether it need not even be asked about other calls with weights of this shape."""


class FromTables:
    """With no `tables`, those of the process, whatever they are at the time."""

    def __init__(self, tables: Sequence[Table] | None, untuned: bool) -> None:
        self._given, self._untuned = tables, untuned
        self._libraries: dict[selector.ConfigSelector, selector.ConfigSelector] = {}
        self._compiled: set[object] = set()

    def prefer(self, table: Table) -> None:
        if self._given is not None:
            self._given = [table, *self._given]

    def config(self, site: CallSite, part: Part, backend: Backend) -> Config | None:
        asked, device = site.problem(part), backend.device
        problem = asked.in_dtype(device.kernel_dtype(asked.dtype))
        # A CPU widens 16-bit operands first, and no entry has timed that.
        hit = self._library.hit(problem, device) if problem == asked else None
        if hit and _beats_baseline(hit.entry, backend):
            self._library.note_use(hit, device)
            self._compile_those_like(problem, backend)
            return hit.entry.config
        record_miss(problem)
        return self._library.choose(problem, device)[0] if self._untuned else None

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        if self._untuned or is_recording():
            return False
        weights = site.conv.tensors["w"]
        return all(entry.problem.tensors.get("w") != weights for entry in self._library.entries(backend.device))

    def has_something_to_serve(self) -> bool:
        """Asking about a GPU starts its driver, which a process that forks may not want. So that comes last."""
        if self._untuned or self._serves_on(TORCH.backend(torch.empty(0, device="cpu"))):
            return True
        with suppress(ConvtuneError, ImportError, RuntimeError):  # CuPy may be missing
            return any(self._serves_on(cuda(index)) for index in range(torch.cuda.device_count()))
        return False

    def passed_over(self) -> str | None:
        return None if torch.cuda.device_count() else self._library.passed_over(this_cpu())

    def _serves_on(self, backend: Backend) -> bool:
        return any(_beats_baseline(entry, backend) for entry in self._library.entries(backend.device))

    def _compile_those_like(self, problem: Problem, backend: Backend) -> None:
        """A model's other layers are likely to come next, and can be compiled side by side."""
        if (kind := (backend, _kind(problem))) in self._compiled:
            return
        self._compiled.add(kind)
        alike = [entry for entry in self._library.entries(backend.device) if _kind(entry.problem) == _kind(problem)]
        if len(alike) <= _MOST_LAYERS:
            served = (entry for entry in alike if _beats_baseline(entry, backend))
            precompile(((entry.problem, entry.config) for entry in served), backend.device)

    @property
    def _library(self) -> selector.ConfigSelector:
        """A quiet one, since a miss is no fault here."""
        if (library := self._libraries.get(current := selector.current)) is None:
            library = selector.ConfigSelector(list(current.tables if self._given is None else self._given), quiet=True)
            self._libraries = {current: library}
        return library


def _beats_baseline(entry: Entry, backend: Backend) -> bool:
    if not (entry.measured and entry.sound_comparison) or entry.loses_to_baseline:
        return False
    here, timed_on = getattr(backend, "card", None), entry.measurement.card
    if not (here and timed_on) or timed_on.product not in (here.product, without_arm_cores(here.product)):
        return False
    is_legal = entry.config.why_illegal(entry.problem, backend.device) is None
    return is_legal and not entry.has_anothers_time(backend.device)


def _kind(problem: Problem) -> object:
    return problem.shape.batch, problem.op, problem.dtype, problem.variant
