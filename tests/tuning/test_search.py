"""The search's own logic, on an evaluator whose times are made up."""

import itertools
from collections import Counter
from dataclasses import replace

import numpy as np
import optuna
import pytest

from convtune.backends.timer import Timing
from convtune.compiler.plans import Resources, compile_plan
from convtune.costmodel import Ranking, best_config, predict
from convtune.costmodel.ranking import least_times
from convtune.errors import DeviceBusy, KernelError, StoreError
from convtune.kernels.candidates import default_spaces
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tuning.campaign import run_campaign
from convtune.tuning.domain import params_of
from convtune.tuning.records import Settings
from convtune.tuning.search import Search
from convtune.tuning.store import Store
from tests.tables import H100, env_on_h100

PROBLEM = Problem(parse_shape("32x256x14x14:256x256x3x3:pad=1"))
SETTINGS = Settings(default_spaces(untrusted=True))


class Fake:
    """A card on which a kernel takes its predicted time, times its family's `slowness`; None makes it fault."""

    capacity = 1

    def __init__(self, measures=True, **slowness):
        self.env = env_on_h100("fake 1.0", measures)
        self.slowness, self.timed, self.busy, self.invalid = slowness, [], iter(()), set()

    def compile(self, problem, config):
        """Its registers are within 30% of the estimate, by the config's own throw of a die."""
        share = np.random.default_rng(list(config.all_values().values())).uniform(0.7, 1.3)
        launches = [work for work in config.bind(problem, H100).work() if work.blocks]
        return Resources({work.kernel: int(share * work.registers) for work in launches}, 0, f"hash of {config}")

    def try_candidate(self, problem, config):
        self.timed.append(config)
        self.wait_for_quiet()
        return self.microseconds(problem, config)

    def wait_for_quiet(self):
        if next(self.busy, False):
            raise DeviceBusy("other work held up every timed call")

    def microseconds(self, problem, config):
        kind = "pdl" if config.is_dependent and "pdl" in self.slowness else config.kernel
        if (slowness := self.slowness.get(kind, 1)) is None:
            raise KernelError("it faulted")
        return slowness * float(predict(config.bind(problem, H100)))

    def time_together(self, problem, configs):
        self.wait_for_quiet()
        spread, times = 0.01, [self.microseconds(problem, config) for config in configs]
        return [Timing(time * (1 + spread), time * spread, time, time * (1 + 2 * spread)) for time in times]

    def validate(self, problem, config):
        if config in self.invalid:
            raise KernelError("wrong answer")
        return "gpu"

    def prepare(self, problem):
        pass

    def release(self, problem):
        pass

    def close(self):
        pass


@pytest.fixture
def store(tmp_path):
    return Store(str(tmp_path / "trials.db"))


def outcome(evaluator, store, **settings):
    (only,) = run_campaign([PROBLEM], replace(SETTINGS, **{"trials": 4, **settings}), evaluator, store)
    return only


def test_each_familys_best_is_tried_however_the_model_ranks_them():
    card, ranking = Fake(wgmma=2), Ranking.of(PROBLEM, H100, SETTINGS.spaces)
    verdict = Search(PROBLEM, SETTINGS, card).run()
    assert card.timed[:3] == [ranking.best(kernel) for kernel in ("wgmma", "mma", "simt")]
    assert verdict.entry.config.kernel == "mma"


def test_the_study_has_one_trial_for_each_candidate_with_its_parameters_by_name(store, tmp_path):
    outcome(card := Fake(), store, trials=16)
    study = optuna.load_study(study_name=None, storage=f"sqlite:///{tmp_path}/trials.db")
    assert [trial.params for trial in study.trials] == list(map(params_of, card.timed))
    assert len(set(card.timed)) == 16 + 1  # and the best of them with dependent launch
    assert study.best_params.keys() >= {"kernel", "wgmma.block_m", "wgmma.stages"}


def test_a_family_that_keeps_failing_is_dropped_for_the_later_problems_too(store):
    problems = [replace(PROBLEM, shape=PROBLEM.shape.with_batch(batch)) for batch in (32, 64, 128, 256, 512)]
    outcomes = list(run_campaign(problems, replace(SETTINGS, trials=8), card := Fake(wgmma=None), store))
    assert Counter(config.kernel for config in card.timed)["wgmma"] == 3
    assert [each.entry.config.kernel for each in outcomes] == ["mma"] * 5
    assert outcomes[-1].dropped == {"wgmma"}


def test_dependent_launch_is_tried_on_the_best_tiling_of_a_measured_search_alone():
    winner = Search(PROBLEM, SETTINGS, card := Fake()).run().entry.config
    *plain, twin = card.timed
    assert not any(config.is_dependent for config in plain)
    best = min(plain, key=lambda config: card.microseconds(PROBLEM, config))
    assert twin == winner == Config.of({**best.as_dict(), "pdl": 1})
    assert not Search(PROBLEM, SETTINGS, Fake(pdl=2)).run().entry.config.is_dependent
    assert not Search(PROBLEM, SETTINGS, Fake(measures=False)).run().entry.config.is_dependent


def test_dependent_launch_that_keeps_failing_is_dropped_and_costs_no_family(store):
    problems = [replace(PROBLEM, shape=PROBLEM.shape.with_batch(batch)) for batch in (32, 64, 128, 256, 512)]
    outcomes = list(run_campaign(problems, replace(SETTINGS, trials=4), card := Fake(pdl=None), store))
    assert sum(config.is_dependent for config in card.timed) == 3
    assert {(each.entry.config.kernel, each.entry.config.is_dependent) for each in outcomes} == {("wgmma", False)}


def test_the_last_family_is_never_dropped():
    with pytest.raises(KernelError, match="all 16 candidates failed"):
        Search(PROBLEM, SETTINGS, Fake(wgmma=None, mma=None, simt=None)).run()


def test_a_winner_that_fails_validation_gives_way_to_the_runner_up():
    first = Search(PROBLEM, SETTINGS, Fake()).run().entry
    (card := Fake()).invalid.add(first.config)
    second = Search(PROBLEM, SETTINGS, card).run().entry
    assert second.config != first.config
    assert first.time_us <= second.time_us < 1.05 * first.time_us


def test_a_measured_gain_is_the_untuned_tilings_time_over_the_winners():
    untuned = best_config(PROBLEM, H100)
    card = Fake(wgmma=0.5)
    entry = Search(PROBLEM, SETTINGS, card).run().entry
    assert entry.measurement.gain == pytest.approx(card.microseconds(PROBLEM, untuned) / entry.time_us, rel=0.03)
    assert entry.measurement.gain > 1.5


def test_no_trial_starts_after_the_timeout():
    card = Fake()
    Search(PROBLEM, replace(SETTINGS, timeout=55), card, clock=lambda: 10 * len(card.timed)).run()
    assert len(card.timed) == 8  # six were timed by then, and a pair was compiling


@pytest.mark.parametrize("text", ["32x64x56x56:256x64x1x1", "32x96x28x28:96x1x3x3:pad=1:groups=96"])
def test_a_predicted_search_stops_early_with_what_trying_everything_finds(text):
    problem, spaces, model = Problem(parse_shape(text)), default_spaces(), Fake(measures=False)
    verdict, ranking = Search(problem, Settings(spaces, trials=10_000), model).run(), Ranking.of(problem, H100, spaces)
    configs = [ranking.config(number) for number in np.argsort(ranking.times)[:300]]
    times = [predict(each.bind(problem, H100), model.compile(problem, each).registers) for each in configs]
    assert verdict.exhausted
    assert verdict.trials < 60
    assert verdict.entry.time_us <= 1.002 * min(times)


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("text", "op"), [("8x64x28x28:128x64x1x1", "wgrad"), ("8x96x28x28:96x1x3x3:pad=1:groups=96", "fprop")]
)
def test_real_registers_stay_within_the_bound_that_stops_it(text, op):
    problem = Problem(parse_shape(text), op)
    ranking = Ranking.of(problem, H100, default_spaces())
    least = least_times(ranking, problem, H100)
    for number in np.argsort(ranking.times)[:40:10]:
        config = ranking.config(number)
        registers = compile_plan(config.plan(problem, H100)).registers
        assert predict(config.bind(problem, H100), registers) >= 0.999 * least[number]


def test_a_disturbed_trial_is_left_out_and_another_takes_its_place():
    (card := Fake()).busy, trials = iter([False, True]), []
    entry = Search(PROBLEM, replace(SETTINGS, trials=4), card, trials.append).run().entry
    assert [trial.config for trial in trials] == [card.timed[0], *card.timed[2:]]
    assert len(trials) == 4 + 1
    assert entry.time_us == pytest.approx(card.microseconds(PROBLEM, entry.config), rel=0.02)


@pytest.mark.parametrize("quiet_trials", [0, 3, 5])
def test_a_search_on_a_busy_device_stores_no_time_and_ends_with_the_untuned_config(quiet_trials, store):
    (busy := Fake(mma=9, halo=9)).busy = itertools.chain([False] * quiet_trials, itertools.repeat(True))
    entry = outcome(busy, store).entry
    assert (entry.config, entry.measurement.timing, entry.validation.backend) == (
        best_config(PROBLEM, H100),
        "predicted",
        "gpu",
    )
    assert len(store.studies()[0].trials) == quiet_trials
    assert len(busy.timed) <= quiet_trials + 2
    again = outcome(Fake(), store)
    assert (again.resumed, again.entry.measurement.timing) == (False, "measured")
    assert outcome(Fake(), store).resumed


def test_a_busy_device_does_not_cost_an_earlier_search_its_measured_winner(store):
    before = outcome(Fake(), store).entry
    (busy := Fake()).busy = itertools.repeat(True)
    assert outcome(busy, store, trials=12).entry == before == store.winners()[0].entry


@pytest.mark.parametrize("sampler", ["random", "grid", "tpe"])
def test_no_sampler_gives_a_winner_that_is_slower_than_the_untuned_config(sampler):
    entry = Search(PROBLEM, replace(SETTINGS, trials=1, sampler=sampler, seed=0), card := Fake()).run().entry
    assert card.microseconds(PROBLEM, entry.config) <= card.microseconds(PROBLEM, best_config(PROBLEM, H100))


def test_fresh_measures_anew_and_the_old_trials_never_come_back(store):
    before = outcome(Fake(), store).entry
    slower = {"wgmma": 3, "mma": 3, "simt": 3}
    assert outcome(Fake(**slower), store).entry == before
    assert outcome(Fake(**slower), store, fresh=True).entry.time_us == pytest.approx(3 * before.time_us, rel=0.01)
    (study,) = store.studies()
    assert len(study.trials) == 4 + 1  # with that of dependent launch
    assert min(trial.time_us for trial in study.trials) > 2.9 * before.time_us


def test_trials_whose_machine_code_is_unchanged_are_not_timed_again():
    trials = []
    Search(PROBLEM, SETTINGS, Fake(), trials.append).run()
    renamed = [replace(trial, fingerprint="sha256:0ld00000") for trial in trials]
    renamed[0] = replace(renamed[0], code_hash="other code")
    Search(PROBLEM, SETTINGS, card := Fake()).run(renamed)
    assert card.timed == [trials[0].config]


def test_a_store_is_read_without_writing_to_it_or_beside_it(store, tmp_path):
    entry = outcome(Fake(), store).entry
    (tmp_path / "trials.db.lock").unlink(missing_ok=True)
    before = (tmp_path / "trials.db").read_bytes()
    assert [winner.entry for winner in Store(str(tmp_path / "trials.db"), create=False).winners()] == [entry]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"trials.db": before}


def test_one_changed_letter_in_a_store_is_harmless_or_one_line(store, tmp_path):
    outcome(Fake(), store)
    whole, messages = (tmp_path / "trials.db").read_bytes(), []
    words = (b'"spaces_key"', b'"fingerprint"', b'"spills"', b'"block_m"', b"COMPLETE", b'"entry"', b'"attributes"')
    for number, word in enumerate((*words, b'"device"', b'"format"', b"null", b'"registers"', b'"fprop"')):
        (path := tmp_path / f"{number}.db").write_bytes(whole.replace(word, word[:2] + b"q" + word[3:]))
        try:
            assert outcome(Fake(), Store(str(path))).entry
        except StoreError as error:
            messages.append(str(error))
    assert len(messages) >= 10
    assert all("cannot use the trial store" in each and "\n" not in each for each in messages)
