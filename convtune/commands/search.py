"""A campaign of searches, with its progress and its warnings."""

from contextlib import closing

from convtune.commands.search_results import count_dropped
from convtune.commands.terminal import counted, microseconds, notice, progress_bar
from convtune.errors import IllegalConfig
from convtune.problem import Problem
from convtune.tuning.campaign import Outcome, run_campaign
from convtune.tuning.records import Settings, TimingEnv, Trial
from convtune.tuning.store import Store
from convtune.tuning.workers.evaluator import Evaluator


def search_with_progress(
    problems: list[Problem], settings: Settings, evaluator: Evaluator, store: Store
) -> dict[Problem, Outcome]:
    outcomes, env = {}, evaluator.env
    with progress_bar() as bar:
        task = bar.add_task(f"{env.device.name}, {env.timing}", total=len(problems))

        def on_trial(problem: Problem, trial: Trial) -> None:
            if trial.failure:
                notice(f"trial failed: {problem} with {trial.config}: {trial.failure}")
            elif trial.time_us:
                bar.update(task, description=f"{problem}: {microseconds(trial.time_us)} us {env.timing}")

        with closing(run_campaign(problems, settings, evaluator, store, on_trial)) as campaign:
            for outcome in campaign:
                outcomes[outcome.problem] = outcome
                bar.advance(task)
                if isinstance(outcome.failure, IllegalConfig):
                    notice(f"error: {outcome.failure}")
                elif outcome.failure:
                    notice(f"error: {outcome.problem}: {outcome.failure}")
                elif bar.disable and not outcome.resumed:
                    notice(f"[{len(outcomes)}/{len(problems)}] {outcome.problem}")
    _remark_on(list(outcomes.values()), env, store)
    return outcomes


def _remark_on(outcomes: list[Outcome], env: TimingEnv, store: Store) -> None:
    for kernel, count in count_dropped(outcomes).items():
        notice(f"warning: {kernel} kept failing, so it was dropped from the search of {counted(count, 'problem')}")
    for outcome in outcomes:
        if outcome.entry and outcome.entry.measurement.timing != env.timing:
            notice(
                f"warning: other work disturbed every timing of {outcome.problem}, so the cost model chose its winner, "
                "and its time is predicted; the same command measures it"
            )
    if resumed := sum(outcome.resumed for outcome in outcomes):
        already = f"{counted(resumed, 'problem')} already tuned in {store.label}"
        notice(f"{already}; more trials would go on, and `search --fresh` would start again.")
