"""Chooses the config for each problem, and holds the settings that decide it: the tables and any emulated card."""

import itertools
import logging
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache

from convtune.backends import discovery
from convtune.backends.base import Backend
from convtune.backends.cpu import openmp
from convtune.backends.cpu.backend import Native
from convtune.backends.emulated import Emulated
from convtune.compiler import bundled
from convtune.compiler.plans import has_compiler
from convtune.costmodel import Ranking, predict
from convtune.devices import Cpu, Device, Gpu, describes, find_card
from convtune.errors import ConvtuneError, MissingEntry, warn
from convtune.kernels.candidates import default_families, default_spaces
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.problem import Problem, Shape, parse_shape
from convtune.runtime.choices import Choice, Guesser, Settings, bundled_variants, in_run_time_form
from convtune.runtime.table_index import Hit, TableIndex, has_same_image, layer_of, open_tables, record_miss
from convtune.tables.entry import Entry
from convtune.tables.table import Table
from convtune.util.concurrency import BoundedCache, forks_blocked

_DOUBT_IN_ANOTHER_LAYOUT = 1.2  # how far behind the cost model may put a config that was tuned in the other layout
_MOST_MISSES = 4096
_GUESSES = {"nearest": "nearest entry", "model": "cost model"}


@dataclass(frozen=True)
class Tiling:
    config: dict[str, int | str]
    origin: str  # "table", "nearest" or "model"


@dataclass(eq=False)
class ConfigSelector:
    """Chooses each problem's config from the user's tables. Other tables get a new selector, so caches key on it."""

    tables: list[Table] = field(default_factory=list)
    strict: bool = False
    quiet: bool = False  # whether a miss goes unremarked
    reads_environment: bool = True  # whether the tables of CONVTUNE_TABLES follow these
    _indexes: dict[Hashable, tuple[TableIndex, Guesser]] = field(default_factory=dict)
    _missed_layers: BoundedCache[None] = field(default_factory=lambda: BoundedCache(_MOST_MISSES))
    _loaded: dict[str, list[Table]] = field(default_factory=dict)  # by the value of CONVTUNE_TABLES
    _warn_once: Callable[[str], None] = field(default_factory=lambda: cache(warn))  # other tables, other warnings
    _count_threads: Callable[[], int] | None = None

    def choose(self, problem: Problem, device: Device, *, frozen: bool = False) -> Choice:
        """The choice depends on the tables and on whether there is a compiler, never on earlier calls.

        A `frozen` model has one config for each layer, which suits its example's size. Its miss gives no warning.
        """
        with forks_blocked(), _lock:
            choice = self._choose(problem, device, frozen)
        if choice.origin != "table":
            if self._cannot_run(choice, problem, device):
                choice = self._bundled(problem, device) or choice
            _log.debug("%s on %s: %s, from the %s", problem, device.name, choice.config, _GUESSES[choice.origin])
        return choice

    def complete(self, problem: Problem, device: Device, settings: Settings) -> Choice:
        """Returns a caller's config. It runs in the run-time form, unless it is that of the problem's own entry."""
        with forks_blocked(), _lock:
            choice = self._index_and_guesser(device)[1].given(problem, settings)
        entry = self.entry(problem, device)
        return choice._replace(any_size=False) if entry and entry.config == choice.config else choice

    def _choose(self, problem: Problem, device: Device, frozen: bool) -> Choice:
        table_index, guesser = self._index_and_guesser(device)
        if hit := self._legal_hit(table_index, problem, problem, device):
            self.note_use(hit, device)
            return Choice(hit.entry.config, "table")
        if not self.quiet:
            record_miss(problem)
        plainer = [other for other in problem.plainer() if table_index.hits(other)]
        for lender in plainer:
            hit = self._legal_hit(table_index, lender, problem, device)
            if hit and (lender.layout == problem.layout or _suits_the_layout(hit.entry.config, problem, device)):
                return Choice(hit.entry.config, "nearest")
        is_a_miss = not (self.quiet or plainer)
        if is_a_miss and self.strict:
            raise MissingEntry(". ".join(filter(None, [_miss(problem, device), self.passed_over(device)])))
        if is_a_miss and self._given() and not frozen and not any(guesser.lenders(problem)):
            self._warn_of_miss(problem, device)
        return guesser.for_its_size(problem) if frozen else guesser.for_its_class(problem)

    def _warn_of_miss(self, problem: Problem, device: Device) -> None:
        """A layer gets one warning, however many sizes it meets."""
        if (key := (layer_of(problem), device.name)) not in self._missed_layers:
            self._missed_layers.remember(key, None)
            warn(_miss(problem, device))

    def _cannot_run(self, choice: Choice, problem: Problem, device: Device) -> bool:
        """True if the program relies on bundles, having no compiler, and they lack this tiling's binary."""
        if not any(table.binaries for table in self._given()) or has_compiler(device):
            return False
        return not self._has_binary(choice.plan(problem, device))

    def _bundled(self, problem: Problem, device: Device) -> Choice | None:
        """Returns the tiling of the nearest entry whose binary, in one of the bundles, serves this problem too."""
        legal = (choice for choice in self._built_for(problem, device) if choice.serves(problem, device))
        return next((choice for choice in legal if self._has_binary(choice.plan(problem, device))), None)

    def _built_for(self, problem: Problem, device: Device) -> Iterator[Choice]:
        """Yields what `convtune build` may have compiled for this layer: exact forms, and then run-time forms."""
        entries = [entry for variant in bundled_variants(problem) for entry in self.entries_of_layer(variant, device)]
        yield from (Choice(entry.config, "nearest") for entry in entries if has_same_image(entry.problem, problem))
        # The build chose for the device as its table describes it, which may have another number of threads.
        built_for = [table.device for table in self._given() if table.binaries and describes(table.device, device)]
        for entry, described in itertools.product(entries, built_for):
            if choice := in_run_time_form(entry.config, replace(problem, shape=entry.problem.shape), described):
                yield choice

    def _has_binary(self, plan: Plan) -> bool:
        key = bundled.key_of(plan.target, plan.source)
        return any(key in table.binaries for table in self._given() if table.binaries)

    def withdraw_binaries(self) -> None:
        """Once other tables have replaced these, their bundles must not affect what runs."""
        with _lock:
            loaded = [table for tables in (self.tables, *self._loaded.values()) for table in tables]
        bundled.withdraw([table.binaries for table in loaded])

    def hit(self, problem: Problem, device: Device) -> Hit | None:
        """Returns the problem's entry in the first of the device's tables that has one."""
        return next(iter(self._table_index(device).hits(problem)), None)

    def entry(self, problem: Problem, device: Device) -> Entry | None:
        return hit.entry if (hit := self.hit(problem, device)) else None

    def entries(self, device: Device) -> list[Entry]:
        """Returns one entry for each problem that the device's tables have."""
        return self._table_index(device).entries()

    def entries_of_layer(self, problem: Problem, device: Device) -> list[Entry]:
        """Returns the entries that differ from the problem only in their sizes, the nearest first."""
        return self._table_index(device).of_layer(problem)

    def note_use(self, hit: Hit, device: Device) -> None:
        _log.debug("%s on %s: %s, from %s", hit.entry.problem, device.name, hit.entry.config, hit.path)
        card = hit.entry.measurement.card
        if isinstance(device, Cpu) and card and (threads := card.threads) not in (None, device.threads):
            self._warn_once(
                f"{hit.path or 'a table'} was tuned with a thread count of {threads}, and is used with "
                f"{device.threads}; a search with that count may find faster tilings"
            )

    def passed_over(self, device: Device) -> str | None:
        """Returns a warning if the user gave tables and none is for this device."""
        given = self._given()
        if not given or any(describes(table.device, device) for table in given):
            return None
        others = ", ".join(f"{table.path or 'a table'} is for {table.device.name}" for table in given)
        return f"{others}: that is another device than {device.name}, so it is not used"

    def backend_for(self, backend: Backend) -> Backend:
        """A CPU with no table of its own runs a bundle that it has the instructions for, as the CPU that it is for."""
        if not isinstance(backend, Native) or not self.passed_over(backend.device):
            return backend
        for table in self._given():
            if table.binaries and isinstance(table.device, Cpu):
                self._warn_once(
                    f"{table.path} is for another device, {table.device.name}, but its binaries run on "
                    f"{backend.device.name} and are used; a search here may find faster tilings"
                )
                return _running_as(table.device, backend)
        return backend

    def thread_count(self) -> int:
        """Returns OpenMP's setting, which is read through a binary that a bundle may have."""
        if self._count_threads is None:
            with forks_blocked():
                with suppress(ConvtuneError):  # a look-up will say what is wrong
                    self._given()
                self._count_threads = openmp.thread_counter()
        return self._count_threads()

    def _legal_hit(self, table_index: TableIndex, key: Problem, problem: Problem, device: Device) -> Hit | None:
        for hit in table_index.hits(key):
            if (reason := hit.entry.config.why_illegal(key, device)) is not None:
                self._warn_once(f"the table's tiling for {key} is illegal, and is not used: {reason}")
            elif hit.entry.config.why_illegal(problem, device) is None:
                return hit
        return None

    def _given(self) -> list[Table]:
        named = os.environ.get("CONVTUNE_TABLES", "") if self.reads_environment else ""
        with forks_blocked(), _lock:
            if named not in self._loaded:
                self._loaded[named] = self.tables + open_tables(filter(None, named.split(os.pathsep)))
            return self._loaded[named]

    def _table_index(self, device: Device) -> TableIndex:
        return self._index_and_guesser(device)[0]

    def _index_and_guesser(self, device: Device) -> tuple[TableIndex, Guesser]:
        with forks_blocked(), _lock:
            if (key := (device, os.environ.get("CONVTUNE_TABLES", ""), *default_families())) not in self._indexes:
                own = [table for table in self._given() if describes(table.device, device)]
                self._indexes[key] = (table_index := TableIndex(device, own)), Guesser(device, table_index)
                if not self.quiet and (remark := self.passed_over(device)):
                    self._warn_once(remark)
            return self._indexes[key]


_log = logging.getLogger("convtune")
_lock = threading.RLock()
current = ConfigSelector()
emulated: ContextVar[Emulated | None] = ContextVar("convtune.emulate", default=None)


@forks_blocked()
def use_tables(*paths: str | os.PathLike[str], strict: bool = False) -> None:
    """Takes tilings from these files, folders and bundles, before CONVTUNE_TABLES and the shipped tables.

    It replaces those of an earlier call. With `strict`, a problem that no table has is an error.
    """
    global current
    replaced, current = current, ConfigSelector(open_tables(paths), strict)
    replaced.withdraw_binaries()


def prefer(table: Table) -> None:
    """Puts this table before the tables that are in use."""
    global current
    current = ConfigSelector([table, *current.tables], current.strict)


@contextmanager
def emulate(device: str = discovery.DEFAULT_CARD) -> Iterator[None]:
    """Makes this thread's calls on NumPy arrays and CPU tensors run that card's CUDA kernels in the emulator."""
    token = emulated.set(_emulator_of(find_card(device)))
    try:
        yield
    finally:
        emulated.reset(token)


@cache
def _emulator_of(card: Gpu) -> Emulated:
    return Emulated(card)


@forks_blocked()
def lookup(
    shape: str | Shape,
    op: str = "fprop",
    dtype: str = "float16",
    device: str | None = None,
    *,
    layout: str = "nhwc",
    epilogue: str | None = None,
    out_dtype: str | None = None,
    prepared: bool = False,
    threads: int | None = None,
) -> Tiling:
    """Returns the tiling that a call would use. `device` is as for `--device`; within `emulate`, it is that card.

    On a CPU, `threads` is by default the number that a call on NumPy arrays would use now.
    """
    shape = parse_shape(shape) if isinstance(shape, str) else shape
    emulator = emulated.get()
    target = emulator.device if emulator and device is None else discovery.resolve(device)[0].device
    if isinstance(target, Cpu):
        own = discovery.cpu_target(current.thread_count() if threads is None else threads)
        target = current.backend_for(own.backend()).device
    op = shape.default_op if op == "fprop" else op
    problem = Problem(shape, op, dtype, layout=layout, epilogue=epilogue, out_dtype=out_dtype, prepared=prepared)
    config, origin, _ = current.choose(problem.in_dtype(target.kernel_dtype(dtype)), target)
    return Tiling(config.as_dict(), origin)


def search_command(problem: Problem, device: Device) -> str:
    where = "cpu" if isinstance(device, Cpu) else discovery.locate(device).place or device.name
    fields = {**problem.to_fields(), "device": where}
    words = ["convtune search", fields.pop("shape")]
    words += (f"--{name.replace('_', '-')}" + ("" if value is True else f" {value}") for name, value in fields.items())
    return " ".join(words)


def _miss(problem: Problem, device: Device) -> str:
    return f"no table has {problem} for {device.name}; to tune it: {search_command(problem, device)}"


def _suits_the_layout(config: Config, problem: Problem, device: Device) -> bool:
    """A tiling that won with channels last says nothing of which tensors are worth transposing."""
    ranking = Ranking.of(problem, device, default_spaces())
    borrowed, best = (candidate.bind(problem, device) for candidate in (config, ranking.best()))
    same_copies = borrowed.transposes.tensors == best.transposes.tensors
    return same_copies or bool(predict(borrowed) <= _DOUBT_IN_ANOTHER_LAYOUT * ranking.times.min())


@cache
def _running_as(other: Cpu, own: Native) -> Native:
    return Native(replace(other, threads=own.device.threads, memory_gib=own.device.memory_gib), own.device.threads)
