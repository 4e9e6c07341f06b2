"""What of an earlier search still counts."""

from convtune.costmodel import predict
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tables.entry import Entry, rounded_time
from convtune.tuning.records import Settings, Study, TimingEnv, Trial


def predicted_us(problem: Problem, env: TimingEnv, config: Config, registers: dict[str, int]) -> float:
    return rounded_time(float(predict(config.bind(problem, env.device), registers)))


def is_current(problem: Problem, env: TimingEnv, trial: Trial) -> bool:
    """Whether today's code, compiler and model would give this trial the same result."""
    config, device = trial.config, env.device
    if trial.compiler != str(env.compiler) or config.objection(problem, device):
        return False
    plan = config.plan(problem, device)
    if trial.fingerprint != plan.fingerprint:
        return False
    if env.card or trial.time_us is None:
        return True
    is_complete = trial.registers.keys() == {launch.kernel for launch in plan.launches}
    return is_complete and trial.time_us == predicted_us(problem, env, config, trial.registers)


def was_disturbed(study: Study) -> bool:
    """If its last timing was, the trials before that prove nothing either."""
    return study.verdict is not None and study.verdict.entry.measurement.disturbed


def standing_winner(problem: Problem, env: TimingEnv, settings: Settings, study: Study) -> Entry | None:
    """The stored winner, if searching again as asked could add nothing."""
    verdict = study.verdict
    if verdict is None or verdict.spaces_key != settings.spaces_key or verdict.entry.measurement.timing != env.timing:
        return None
    winning = [trial for trial in study.trials if trial.config == verdict.entry.config][-1:]
    fresh = any(
        each.fingerprint == verdict.entry.validation.fingerprint and is_current(problem, env, each) for each in winning
    )
    return verdict.entry if fresh and (verdict.exhausted or verdict.trials >= settings.trials) else None
