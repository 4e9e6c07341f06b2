import itertools
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import optuna
import pytest

from convtune.tuning.domain import Domain, Group
from convtune.tuning.sampler import ModelSampler, make_sampler

DOUBLINGS = np.array(list(itertools.product(range(6), repeat=4)))
ROOT = Path(__file__).parents[2]


def bowl(centre):
    return np.exp(0.04 * ((DOUBLINGS - centre) ** 2).sum(axis=1))


def group(kernel, rows):
    return Group(kernel, dict(zip("abcd", 2**rows.T, strict=True)))


def optimized(sampler, times, trials, study=None):
    """As any user of Optuna would. A time that is NaN fails its trial."""
    study = study or optuna.create_study(sampler=sampler)
    study.optimize(lambda trial: times[sampler.domain.suggest(trial)], n_trials=trials)
    return [sampler.domain.number(trial.params) for trial in study.trials]


@pytest.mark.parametrize("name", ["model", "tpe", "random", "grid"])
def test_no_sampler_repeats_and_a_seed_repeats_all(name):
    domain = Domain([group("one", DOUBLINGS[:25]), group("two", DOUBLINGS[:15])], bowl(2)[:40])
    times = [np.nan if at % 7 == 0 else 1.0 + at for at in range(40)]
    study = optuna.create_study(sampler=make_sampler(name, domain, seed=1))
    study.enqueue_trial({"kernel": "two", "two.a": 1, "two.b": 1, "two.c": 2, "two.d": 4})
    *tried, surplus = optimized(study.sampler, times, 41, study)
    assert (tried[0], sorted(tried), surplus) == (25 + 8, list(range(40)), None)
    first, second = (optimized(make_sampler(name, domain, 1), times, 14) for _ in range(2))
    assert first == second


def test_it_starts_from_the_model_and_the_hints_and_learns_that_the_model_is_wrong():
    predicted, times = bowl([1, 1, 2, 2]), 3 * bowl([3, 3, 2, 3])
    tried = optimized(ModelSampler(Domain([group("one", DOUBLINGS)], predicted), hints=[7, 9]), times, 16)
    assert tried[:3] == [predicted.argmin(), 7, 9]
    assert times[tried].min() < 1.05 * times.min() < times[np.argsort(predicted)[:16]].min()


def test_predict_never_reads_the_times_and_replay_lists_rows(tmp_path):
    header = "device,op,dtype,shape,result_bytes,block_m,block_n,block_k,stages,warps,time_us\n"
    tilings = [
        f"a100,fprop,float16,2048x2048x1x1:2048x2048x1x1,2,{m},{n},32,3,4" for m in (32, 64, 128) for n in (32, 128)
    ]

    def run(script, times, *options):
        (tmp_path / "t.csv").write_text(
            header + "".join(f"{row},{time}\n" for row, time in zip(tilings, times, strict=True))
        )
        command = [sys.executable, "-m", f"tools.costmodel.{script}", tmp_path / "t.csv", *options]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout

    columns = [
        [line.split(",")[-1] for line in run("predict", times).splitlines()] for times in (range(1, 7), [""] * 6)
    ]
    assert columns[0] == columns[1]
    assert columns[0][0] == "predicted_us"
    assert float(columns[0][-1]) < float(columns[0][1]) / 2
    (rows,) = json.loads(run("replay", range(1, 7), "--trials", "4")).values()
    assert (rows[0], len(set(rows))) == (5, 4)
