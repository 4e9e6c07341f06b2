"""Times the runtime beside a framework's own kernels, and sums the results up, for `convtune bench`."""

import hashlib
import statistics
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from convtune.backends.discovery import Target
from convtune.backends.timer import Timing
from convtune.commands.journal import Journal
from convtune.compiler.plans import compiler_version
from convtune.costmodel import best_config
from convtune.costmodel.roofline import least_bytes, tflops
from convtune.devices import describes
from convtune.errors import DeviceBusy, InputError, KernelError
from convtune.kernels.plan import Plan
from convtune.kernels.registry import find_family
from convtune.problem import Problem, Variant
from convtune.problem.dtypes import is_tf32_forbidden
from convtune.runtime import selector
from convtune.runtime.choices import Choice
from convtune.runtime.executable import precompile
from convtune.tables.entry import Entry
from convtune.tables.table import Table, read_tables
from convtune.tables.writing import update
from convtune.tuning.workers.worker import Worker
from convtune.util.grouping import grouped

_STARTING_SECONDS = 300.0  # PyTorch is slow to import from a cold disk.
# These pairs of variants are compared, where both were timed.
_PAIRS = (
    ("convtune", "peer"),
    ("convtune prepared", "peer"),
    ("convtune prepared", "peer prepacked"),
    ("convtune untuned", "peer"),
    ("convtune untuned", "convtune"),
)


class Result(NamedTuple):
    """`times` has "convtune" and "peer". A CPU's fprop also has "convtune prepared" and "peer prepacked"."""

    problem: Problem
    origin: str
    times: dict[str, Timing]
    peak_tflops: float | None  # A CPU reached this rate between the readings.

    def speedup(self, ours: str = "convtune", theirs: str = "peer") -> float:
        return self.times[theirs].median_us / self.times[ours].median_us

    def row(self) -> dict[str, Any]:
        time_us = self.times["convtune"].median_us
        rate = tflops(self.problem, time_us)
        return {
            **self.problem.to_fields(),
            "origin": self.origin,
            "time_us": {name: timing.median_us for name, timing in self.times.items()},
            "spread_us": {name: timing.spread_us for name, timing in self.times.items()},
            "tflops": rate,
            "gbs": least_bytes(self.problem) / time_us / 1e3,
            "of_peak": self.peak_tflops and rate / self.peak_tflops,
            "speedup": self.speedup(),
        }


class Failure(NamedTuple):
    problem: Problem
    error: str

    def row(self) -> dict[str, Any]:
        return {**self.problem.to_fields(), "error": self.error}


def totals(results: Sequence[Result], counts: Mapping[Problem, int]) -> list[dict[str, Any]]:
    """Sums the layers' times for each kind of problem and batch, counting each layer as often as it occurs."""
    return [
        {
            **kind,
            "layers": sum(counts[result.problem] for result in group),
            "time_us": {
                name: sum(counts[result.problem] * result.times[name].median_us for result in group)
                for name in group[0].times
            },
        }
        for kind, group in _by_kind(results)
    ]


def _by_kind(results: Sequence[Result]) -> list[tuple[dict[str, Any], list[Result]]]:
    def kind(result: Result) -> tuple[tuple[str, Any], ...]:
        fields = result.problem.to_fields() | {"batch": result.problem.shape.batch}
        return tuple(item for item in fields.items() if item[0] != "shape")

    return [(dict(fields), group) for fields, group in grouped(results, kind).items()]


def kind_in_words(kind: Mapping[str, Any]) -> str:
    return ", ".join(
        filter(None, [kind["op"], kind["dtype"], str(Variant.from_fields(kind)), f"batch {kind['batch']}"])
    )


def means(results: Sequence[Result]) -> list[dict[str, Any]]:
    """Gives the geometric mean of the speed-ups for each kind of problem, batch and pair of variants."""
    return [
        {**kind, "layers": len(group), "ours": ours, "against": theirs}
        | {"speedup": statistics.geometric_mean(result.speedup(ours, theirs) for result in group)}
        for kind, group in _by_kind(results)
        for ours, theirs in _PAIRS
        if ours in group[0].times
    ]


def in_words(mean: Mapping[str, Any]) -> str:
    ours, theirs, speedup = mean["ours"], mean["against"], mean["speedup"]
    if round(speedup, 2) == 1:
        verdict = f"{ours} and {theirs} are level"
    else:
        verdict = f"{ours} is {'faster' if speedup > 1 else 'slower'} than {theirs}"
    return f"geometric mean of {mean['layers']} for {kind_in_words(mean)}: {verdict}, at {speedup:.2f}x its speed"


class Variants(NamedTuple):
    """Lists the kernels that a benchmark will run, by the name of their variant."""

    runs: dict[str, tuple[Problem, Choice]]
    origin: str
    plans: list[Plan]


def variants_of(problem: Problem, target: Target, *, untuned: bool) -> Variants:
    if problem.prepared and problem.op != "fprop":
        raise InputError("only a prepared fprop has a function to time")
    if problem.dtype == "tf32" and is_tf32_forbidden():
        raise InputError("NVIDIA_TF32_OVERRIDE=0 keeps both sides to float32, so tf32 cannot be timed; unset it")
    device, problem = target.device, problem.in_dtype(target.device.kernel_dtype(problem.dtype))
    choice = selector.current.choose(problem, device)
    runs = {"convtune": (problem, choice)}
    if untuned:
        runs["convtune untuned"] = problem, Choice(best_config(problem, device), "model")
    if target.place == "cpu" and problem.op == "fprop":  # Only oneDNN has prepared weights to set against ours.
        prepared = replace(problem, prepared=True)
        runs["convtune prepared"] = prepared, selector.current.choose(prepared, device)
    plans = [chosen.plan(variant, device) for variant, chosen in runs.values()]
    return Variants(runs, choice.origin, plans)


class Series:
    """Runs benchmarks in a worker, so that a problem which fails, hangs or ruins its GPU costs only itself.

    In the worker, `framework` imports the module that times a framework's kernels beside ours. With `kernels`, a
    problem is refused if it would run any other family. A `log` lets a later series resume.
    """

    def __init__(
        self,
        target: Target,
        framework: Callable[[], ModuleType],
        *,
        tables: Sequence[Path] = (),
        untuned: bool = False,
        kernels: Collection[str] = (),
        log: Path | None = None,
    ) -> None:
        self._target, self._framework, self._tables, self._untuned = target, framework, tables, untuned
        self._kernels = [find_family(name).name for name in kernels]
        selector.use_tables(*tables)
        self._journal = Journal(log) if log else None
        self._logged = {record["key"]: record for record in self._journal.read("race")} if self._journal else {}
        self._worker = Worker(numpy_threads=True)  # Otherwise PyTorch too would be held to one thread.
        hardware, baseline = target.hardware(), self._call(_STARTING_SECONDS, "describe_baseline")
        self.setting = {"card": str(hardware.card), "method": hardware.method, "peer": baseline}

    def run(self, problems: Sequence[Problem]) -> Iterator[Result | Failure]:
        """Yields the results that the log has first. What failed or was disturbed there is tried again, but last."""
        waiting: dict[Problem, Variants] = {}
        for problem in problems:
            try:
                ours = variants_of(problem, self._target, untuned=self._untuned)
                for config in (choice.config for _, choice in ours.runs.values()):
                    if self._kernels and config.kernel not in self._kernels:
                        raise InputError(f"left out, as it would run {config.kernel}")
            except InputError as error:
                yield Failure(problem, str(error))
                continue
            record = self._logged.get(self._key(problem, ours), {})
            if "timings" in record and not record.get("disturbed"):
                times = {name: Timing(**fields) for name, fields in record["timings"].items()}
                yield Result(problem, record["origin"], times, record["peak_tflops"])
            else:
                waiting[problem] = ours
        # Everything is compiled before the first benchmark, which compiling would disturb.
        precompile([run for ours in waiting.values() for run in ours.runs.values()], self._target.device)
        for problem, ours in sorted(waiting.items(), key=lambda item: self._key(*item) in self._logged):
            timed = self._attempt(problem, "time_on_device", problem, ours.runs)
            outcome = timed if isinstance(timed, Failure) else Result(problem, ours.origin, *timed)
            self._log(outcome, ours)
            yield outcome

    def record(self, problems: Sequence[Problem]) -> tuple[dict[Path, int], list[Failure]]:
        """Compares entries with the framework as `tune` does. Returns each table's count, and what failed.

        An entry takes part if it was measured on this card, and its config is the one that the runtime picks.
        """
        device, card, counts, failures = self._target.device, self._target.hardware().card, {}, list[Failure]()
        for table in read_tables(self._tables):
            if table.path and describes(table.device, device):
                compared: list[Any] = []
                for entry in filter(None, map(table.entries.get, problems)):
                    if (entry.measurement.card, entry.config) == (
                        card,
                        selector.current.choose(entry.problem, device)[0],
                    ):
                        outcome = self._attempt(entry.problem, "compare_on", entry, self._untuned)
                        (failures if isinstance(outcome, Failure) else compared).append(outcome)
                counts[table.path] = update(table.path, partial(_add_comparisons, compared))[1]
        return counts, failures

    def close(self) -> None:
        self._worker.close()

    def _attempt(self, problem: Problem, *call: Any) -> Any:
        """Returns the call's result or a Failure. The limit allows for cuDNN's search, and runs at 1% of the peak."""
        run = problem.shape.flops / (1e10 * self._target.device.peak_tflops("float32"))
        try:
            self._call(_STARTING_SECONDS, "describe_baseline")  # The last problem may have cost us the worker.
            return self._call(60 + problem.bytes / 2e7 + 100 * run, *call)
        except (KernelError, InputError, DeviceBusy) as error:
            return Failure(problem, str(error))

    def _call(self, seconds: float, function: str, *arguments: Any) -> Any:
        tables = tuple(path.resolve() for path in self._tables)
        return self._worker.call(seconds, _in_worker, self._framework, tables, function, self._target, *arguments)

    def _key(self, problem: Problem, ours: Variants) -> str:
        """Hashes all that a result depends on, so that none is reused for another card, baseline or kernel."""
        code = [plan.fingerprint for plan in ours.plans], str(compiler_version(self._target.device))
        return hashlib.sha256(repr((self.setting, str(problem), ours.origin, code)).encode()).hexdigest()[:16]

    def _log(self, outcome: Result | Failure, ours: Variants) -> None:
        if self._journal is None:
            return
        record = {
            **self.setting,
            **outcome.row(),
            "tilings": {name: str(choice.config) for name, (_, choice) in ours.runs.items()},
        }
        if isinstance(outcome, Result):
            timings = {name: asdict(timing) for name, timing in outcome.times.items()}
            record |= {"timings": timings, "peak_tflops": outcome.peak_tflops}
        self._journal.add("race", key=self._key(outcome.problem, ours), **record)


def _add_comparisons(compared: list[Entry], table: Table) -> int:
    """Comparing takes long, so the table is read again. An entry whose config has changed meanwhile stays as it is."""
    count = 0
    for new in compared:
        old = table.entries.get(new.problem)
        if old and new.comparison and (old.config, old.timing_env) == (new.config, new.timing_env):
            table.entries[new.problem], count = old.with_comparison(new.comparison), count + 1
    return count


def _in_worker(framework: Callable[[], ModuleType], tables: tuple[Path, ...], function: str, *arguments: Any) -> Any:
    _use_tables_once(tables)
    return getattr(framework(), function)(*arguments)


@cache
def _use_tables_once(tables: tuple[Path, ...]) -> None:
    selector.use_tables(*tables)
    selector.current.quiet = True  # The parent has remarked on any miss.
