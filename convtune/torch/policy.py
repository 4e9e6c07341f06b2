"""Decides whether convtune or PyTorch runs a layer, and with which config, under `enable`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

import torch

from convtune.backends.base import Backend
from convtune.backends.discovery import cuda, resolve
from convtune.devices import check_fits, this_cpu
from convtune.devices.cpu import without_arm_cores
from convtune.errors import ConvtuneError, MissingEntry, warn_once
from convtune.problem import Problem
from convtune.runtime import selector
from convtune.runtime.choices import Choice, lent_by, may_lend
from convtune.runtime.executable import precompile
from convtune.runtime.table_index import doublings, record_miss
from convtune.tables.entry import Entry
from convtune.tables.table import Table
from convtune.torch.adapter import TORCH
from convtune.torch.sites import CallSite, Part

_MOST_LAYERS = 128  # a table with more entries of one kind is not of one model


class Decision(NamedTuple):
    problem: Problem
    choice: Choice


def decide(asked: Problem, backend: Backend, tables: selector.ConfigSelector, *, untuned: bool) -> Decision | None:
    """Returns None to leave the layer to PyTorch. It is ours only if it has won, at its size or widely at another, or
    with `untuned`."""
    device = backend.device
    problem = asked.in_dtype(device.kernel_dtype(asked.dtype))
    check_fits(problem, device)
    hit = tables.hit(problem, device) if problem == asked else None  # no entry has timed the widening of 16 bits
    if hit and _beats_baseline(hit.entry, backend):
        tables.note_use(hit, device)
        return Decision(problem, Choice(hit.entry.config, "table"))
    record_miss(problem)
    if problem == asked and not hit and (lent := _lent_by_a_winner(problem, backend, tables)):
        return Decision(problem, lent)
    return Decision(problem, tables.choose(problem, device)) if untuned else None


def _lent_by_a_winner(problem: Problem, backend: Backend, tables: selector.ConfigSelector) -> Choice | None:
    """Of the layer's entries that were timed against PyTorch, the nearest decides."""
    compared = (entry for entry in tables.entries_of_layer(problem, backend.device) if entry.sound_comparison)
    entry = min(compared, key=lambda entry: doublings(entry.problem, problem), default=None)
    if not (entry and _beats_baseline(entry, backend) and entry.should_beat_baseline_at(problem)):
        return None
    choice = lent_by(entry, problem)
    return choice if may_lend(entry, problem) and choice.serves(problem, backend.device) else None


def backend_of(tensor: torch.Tensor) -> Backend:
    if tensor.is_cuda:
        resolve(str(tensor.device))  # PyTorch may work with a driver that is too old for CuPy, which this reports
    return TORCH.backend(tensor)


@contextmanager
def or_left_to_pytorch() -> Iterator[None]:
    """Turns a kernel that cannot be had, for want of a compiler or a driver, into a warning."""
    try:
        yield
    except MissingEntry:
        raise
    except ConvtuneError as error:
        warn_once(f"left to PyTorch: {error}")


class Policy(Protocol):
    def choice(self, site: CallSite, part: Part, backend: Backend) -> Choice | None:
        """Returns None to leave it to PyTorch. It is asked once for each kind of call, until the tables change."""

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        """True if it need not even be asked about other calls with weights of this shape."""


class FromTables:
    """The policy of `enable`. With no `tables`, it follows those of the process, whatever they are at the time."""

    def __init__(self, tables: Sequence[Table] | None, untuned: bool) -> None:
        self._given, self._untuned = tables, untuned
        self._selectors: dict[selector.ConfigSelector, selector.ConfigSelector] = {}
        self._compiled: set[object] = set()

    def prefer(self, table: Table) -> None:
        if self._given is not None:
            self._given = [table, *self._given]

    def choice(self, site: CallSite, part: Part, backend: Backend) -> Choice | None:
        if (decision := decide(site.problem(part), backend, self._selector, untuned=self._untuned)) is None:
            return None
        if decision.choice.origin == "table" or not self._untuned:
            self._compile_those_like(decision.problem, decision.choice.any_size, backend)
        return decision.choice

    def ignores(self, site: CallSite, backend: Backend) -> bool:
        if self._untuned or os.environ.get("CONVTUNE_RECORD"):
            return False
        weights = site.conv.tensors["w"]
        return all(entry.problem.tensors.get("w") != weights for entry in self._selector.entries(backend.device))

    def has_something_to_serve(self) -> bool:
        """Asking about a GPU starts its driver, which a process that forks may not want. So that comes last."""
        if self._untuned or self._serves_on(TORCH.backend(torch.empty(0, device="cpu"))):
            return True
        with suppress(ConvtuneError, ImportError, RuntimeError):  # CuPy may be missing
            return any(self._serves_on(cuda(index)) for index in range(torch.cuda.device_count()))
        return False

    def passed_over(self) -> str | None:
        return None if torch.cuda.device_count() else self._selector.passed_over(this_cpu())

    def _serves_on(self, backend: Backend) -> bool:
        return any(_beats_baseline(entry, backend) for entry in self._selector.entries(backend.device))

    def _compile_those_like(self, problem: Problem, any_size: bool, backend: Backend) -> None:
        """A model's other layers are likely to come next, in the same form, and can be compiled side by side."""
        nearest = self._selector.entries_of_layer(problem, backend.device)[0].problem
        if (kind := (backend, any_size, _kind(nearest))) in self._compiled:
            return
        self._compiled.add(kind)
        alike = [entry for entry in self._selector.entries(backend.device) if _kind(entry.problem) == _kind(nearest)]
        if len(alike) <= _MOST_LAYERS:
            served = (entry for entry in alike if _beats_baseline(entry, backend))
            precompile(((entry.problem, Choice(entry.config, "table", any_size)) for entry in served), backend.device)

    @property
    def _selector(self) -> selector.ConfigSelector:
        """This selector is quiet, since a miss is no fault here."""
        if (quiet := self._selectors.get(current := selector.current)) is None:
            quiet = selector.ConfigSelector(list(current.tables if self._given is None else self._given), quiet=True)
            self._selectors = {current: quiet}
        return quiet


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
