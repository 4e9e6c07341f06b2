"""Brings entries up to today's code, keeping as much of what is known of them as is still true."""

from dataclasses import replace

from convtune.compiler.plans import Compiler, Resources
from convtune.kernels.config import Config
from convtune.kernels.plan import Plan
from convtune.tables.entry import Entry, Measurement, Validation
from convtune.tuning.records import predicted_us, with_timing
from convtune.tuning.workers.evaluator import Evaluator, TimingEnv


def same_code(entry: Entry, plan: Plan, resources: Resources) -> bool:
    """True if today's plan is the one that was validated, or compiles to the same machine code."""
    return entry.validation.fingerprint == plan.fingerprint or entry.validation.code_hash == resources.code_hash


def revalidated(entry: Entry, env: TimingEnv, plan: Plan, resources: Resources, validated: str | None = None) -> Entry:
    """Returns the entry for today's plan. `validated` names the backend that passed it, unless it is the same code."""
    unchanged = same_code(entry, plan, resources)
    if unchanged and validated not in ("gpu", "cpu"):
        validated = entry.validation.backend  # The same code keeps the backend that passed it.
    assert validated
    passed = entry.with_validation(fingerprint=plan.fingerprint, backend=validated)
    fresh, before = compiled_as(passed, env, resources), entry.validation
    if not entry.measured or (entry.has_anothers_time(env.device) and not unchanged):
        time_us = predicted_us(entry.problem, env, entry.config, resources.registers)
        prediction = Measurement(time_us, gain=entry.measurement.gain if unchanged else None)
        return replace(fresh, measurement=prediction, comparison=None)
    if unchanged and not _same_binary(before, fresh.validation):
        fresh = passed  # The compiler has changed, and the entry goes on describing the binary that was timed.
    elif not unchanged and before.compiler.flags != env.compiler.flags:
        fresh = fresh.with_validation(compiler=before.compiler, code_hash=None)  # The time is still of those flags.
    if entry.time_fingerprint == plan.fingerprint or (unchanged and entry.time_fingerprint == before.fingerprint):
        return fresh.with_measurement(fingerprint=plan.fingerprint, config_hash=entry.config_hash)
    return fresh.with_measurement(fingerprint=entry.time_fingerprint)


def with_untuned_config(loser: Entry, config: Config, evaluator: Evaluator) -> Entry:
    """Validates and times the untuned config, which has beaten this entry's, so that it can take its place."""
    problem, env = loser.problem, evaluator.env
    try:
        resources = evaluator.compile(problem, config)
        validated = evaluator.validate(problem, config)
        (timing,) = evaluator.time_together(problem, [config])
    finally:
        evaluator.release(problem)
    fingerprint = config.plan(problem, env.device).fingerprint
    entry = replace(loser, config=config, validation=Validation(validated, fingerprint))
    entry = with_timing(compiled_as(entry, env, resources), timing, env).with_measurement(gain=1.0)
    times = loser.comparison
    assert times and times.untuned_us
    return outdating(entry, loser).with_comparison(replace(times, tuned_us=times.untuned_us))


def outdating(entry: Entry, earlier: Entry) -> Entry:
    """Notes in the entry that an earlier time no longer holds, so that no store or table brings that time back."""
    retimed = dict(earlier.measurement.retimed) | {earlier.config_hash: entry.measurement.taken_at}
    return entry.with_measurement(retimed=tuple(sorted(retimed.items())))


def compiled_as(entry: Entry, env: TimingEnv, resources: Resources) -> Entry:
    return entry.with_validation(spills=resources.spills, compiler=env.compiler, code_hash=resources.code_hash)


def _same_binary(old: Validation, new: Validation) -> bool:
    """Compares two builds of one plan. An entry with no hash has only its compiler's name to go by."""
    return old.code_hash == new.code_hash if old.code_hash else old.compiler in (Compiler(), new.compiler)
