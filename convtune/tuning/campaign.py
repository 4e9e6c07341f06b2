"""Searches many problems side by side: skips what the store has, and stores what comes back."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from convtune.errors import IllegalConfig, KernelError
from convtune.problem import Problem
from convtune.tables.entry import Entry
from convtune.tables.nearest import Neighbours
from convtune.tuning.records import Settings, Study, Trial, standing_winner, was_disturbed
from convtune.tuning.search import Search, TrackRecord
from convtune.tuning.store import Store
from convtune.tuning.workers.evaluator import Evaluator, side_by_side

_HINTS = 2


class Outcome(NamedTuple):
    problem: Problem
    entry: Entry | None
    failure: Exception | None = None
    resumed: bool = False  # This is true if the store had the winner already.
    dropped: frozenset[str] = frozenset()  # These families kept failing.


def run_campaign(
    problems: Sequence[Problem],
    settings: Settings,
    evaluator: Evaluator,
    store: Store,
    on_trial: Callable[[Problem, Trial], object] = lambda problem, trial: None,
) -> Generator[Outcome, None, None]:
    """Yields each outcome as it is reached, and then closes the evaluator. A failed problem does not stop others."""
    env, track_record = evaluator.env, TrackRecord()
    # Where the model is the judge, it has nothing to learn from other shapes' winners.
    measured = (
        (winner.entry for winner in store.winners() if winner.entry.measurement.card == env.card) if env.card else ()
    )
    neighbours = Neighbours(measured)

    def record(problem: Problem, trial: Trial) -> None:
        store.add_trial(problem, env, trial)
        on_trial(problem, trial)

    def tune(problem: Problem) -> Outcome:
        study, own = store.load(problem, env), settings.for_problem(problem, env.device)
        if anew := settings.fresh or was_disturbed(study):
            study = Study()
        if entry := standing_winner(problem, env, own, study):
            return Outcome(problem, entry, resumed=True)
        store.begin(problem, env, anew=anew)
        hints = [entry.config for entry in neighbours.nearest(problem, _HINTS)]
        search = Search(problem, own, evaluator, partial(record, problem), track_record)
        try:
            verdict = search.run(study.trials, hints)
        except (KernelError, IllegalConfig) as error:
            return Outcome(problem, None, error, dropped=frozenset(search.dropped))
        was_busy = verdict.entry.measurement.timing != env.timing
        if was_busy and (earlier := standing_winner(problem, env, replace(own, trials=0), study)):
            return Outcome(problem, earlier, resumed=True)  # A shorter search's winner beats a prediction.
        store.mark(env, verdict)
        if verdict.entry.measured:
            neighbours.add(verdict.entry)
        return Outcome(problem, verdict.entry, dropped=frozenset(search.dropped))

    return side_by_side(tune, problems, evaluator)
