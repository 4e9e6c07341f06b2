"""Brings entries up to today's code, keeping as much of what is known of them as is still true."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from convtune.compiler.plans import Resources
from convtune.costmodel import best_config
from convtune.kernels.plan import Plan
from convtune.problem import Problem
from convtune.tables.entry import Entry
from convtune.tuning.records import TimingEnv, with_measurement
from convtune.tuning.resuming import predicted_us
from convtune.tuning.workers.evaluator import Evaluator

Result = TypeVar("Result")


def revisit(
    entries: Iterable[Entry], evaluator: Evaluator, visit: Callable[[Entry, Evaluator], Result]
) -> dict[Entry, Result]:
    """Visits several problems at a time, and then closes the evaluator."""
    by_problem: defaultdict[Problem, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_problem[entry.problem].append(entry)

    def visit_problem(problem: Problem) -> dict[Entry, Result]:
        try:
            return {entry: visit(entry, evaluator) for entry in by_problem[problem]}
        finally:
            evaluator.release(problem)

    # The evaluator closes first, which ends the calls that an interrupted pool would wait for.
    with ThreadPoolExecutor(evaluator.capacity) as pool, closing(evaluator):
        return {entry: result for results in pool.map(visit_problem, by_problem) for entry, result in results.items()}


def same_code(entry: Entry, plan: Plan, resources: Resources) -> bool:
    """Whether today's plan is the one that was validated, or compiles to the same."""
    return entry.fingerprint == plan.fingerprint or entry.code_hash == resources.code_hash


def renewed(entry: Entry, basis: TimingEnv, plan: Plan, resources: Resources, validated: str | None = None) -> Entry:
    """`validated` is where today's code has passed. It is needed unless that is the `same_code`."""
    unchanged = same_code(entry, plan, resources)
    if unchanged and validated not in ("gpu", "cpu"):
        validated = entry.validated  # a device's word on the same code stands
    assert validated
    passed = replace(entry, fingerprint=plan.fingerprint, validated=validated)
    fresh = compiled_as(passed, basis, resources)
    if not entry.measured or (entry.has_anothers_time(basis.device) and not unchanged):
        predicted = fresh.as_predicted(predicted_us(entry.problem, basis, entry.config, resources.registers))
        return replace(predicted, gain=entry.gain) if unchanged else predicted
    if unchanged and not _same_binary(entry, fresh):
        fresh = passed  # the compiler is another, and the entry goes on describing the binary that was timed
    elif not unchanged and entry.flags != fresh.flags:
        fresh = replace(fresh, compiler=entry.compiler, code_hash=None)  # its time is still of those flags
    if entry.time_fingerprint == plan.fingerprint or (unchanged and entry.time_fingerprint == entry.fingerprint):
        return replace(fresh, timed_fingerprint=plan.fingerprint, timed_config=entry.config_hash)
    return replace(fresh, timed_fingerprint=entry.time_fingerprint)


def with_untuned_config(loser: Entry, evaluator: Evaluator) -> Entry:
    """The untuned config has beaten this entry in its race, so it is validated and timed to take the entry's place."""
    problem, basis = loser.problem, evaluator.basis
    config = best_config(problem, basis.device)
    try:
        resources = evaluator.compile(problem, config)
        validated = evaluator.validate(problem, config)
        (timing,) = evaluator.time_together(problem, [config])
    finally:
        evaluator.release(problem)
    fingerprint = config.plan(problem, basis.device).fingerprint
    entry = replace(loser, config=config, validated=validated, fingerprint=fingerprint)
    entry = with_measurement(compiled_as(entry, basis, resources), timing, basis)
    assert loser.peer and loser.peer_us and loser.untuned_us and entry.measured_at
    # An export must not bring the loser back from a table, in which its time may look shorter.
    retimed = dict(loser.retimed) | {loser.config_hash: entry.measured_at}
    entry = replace(entry, gain=1.0, retimed=tuple(sorted(retimed.items())))
    return entry.with_race(loser.peer, loser.peer_us, loser.untuned_us, loser.untuned_us)


def compiled_as(entry: Entry, basis: TimingEnv, resources: Resources) -> Entry:
    return replace(entry, spills=resources.spills, compiler=basis.compiler, code_hash=resources.code_hash)


def _same_binary(entry: Entry, fresh: Entry) -> bool:
    """Of one plan. An entry with no hash has only its compiler's name to go by."""
    return entry.code_hash == fresh.code_hash if entry.code_hash else entry.compiler in ("", fresh.compiler)
