"""tools/costmodel/refit.py and trials.py, on trials whose true constants are known."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from convtune.costmodel import Ranking, cpu, estimate, estimates, gpu
from convtune.devices import Cpu, find_card
from convtune.kernels.candidates import default_spaces
from convtune.problem import Problem, parse_shape
from convtune.tuning.records import Trial
from convtune.tuning.store import Store
from convtune.tuning.workers.evaluator import TimingEnv
from tools.costmodel import refit, trials

DATA = Path(trials.__file__).with_name("data")
H100 = find_card("h100")
TRUTH = gpu.GpuConstants(launch_us=4.0, dram_latency=1500, issue_interval=2.0, dram_efficiency=0.6, port_rate=30)
SHAPES = [
    "32x64x56x56:64x64x3x3:pad=1",
    "1x64x56x56:64x64x3x3:pad=1",
    "32x256x56x56:64x256x1x1",
    "8x512x7x7:512x512x3x3:pad=1",
    "32x128x28x28:512x128x1x1",
    "1x1024x14x14:256x1024x1x1",
    "32x144x56x56:144x1x3x3:pad=1:groups=144",
]


@pytest.fixture(scope="module")
def rows():
    """Registers differ from the families' guesses, as a compiler's do."""
    rng, made = np.random.default_rng(0), []
    for problem in (Problem(parse_shape(text), op) for text in SHAPES for op in ("fprop", "wgrad")):
        ranking = Ranking.of(problem, H100, default_spaces(untrusted=True))
        for number in rng.choice(np.flatnonzero(ranking.times < 2 * ranking.times.min()), 8, replace=False):
            config = ranking.config(int(number))
            kernel = config.bind(problem, H100)
            registers = {work.kernel: int(0.7 * work.registers) for work, _ in estimates(kernel)}
            time = sum(gpu.estimate(work, H100, TRUTH).time for work, _ in estimates(kernel, registers))
            trial = Trial(config, config.plan(problem, H100).fingerprint, "nvrtc", float(time), registers=registers)
            made.append(trials.Row(H100, "H100", "events", problem, trial))
    return made


@pytest.fixture
def run(tmp_path, monkeypatch):
    """In a folder of its own, which also holds what --write writes."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fitted.yaml").write_text("cpu: {fitted_to: earlier trials, constants: {tail: 0.25}}")
    monkeypatch.setattr(estimate, "FITTED_PATH", tmp_path / "fitted.yaml")
    return lambda *arguments: CliRunner().invoke(refit.main, arguments, catch_exceptions=False)


def changed(row, **fields):
    return row._replace(trial=replace(row.trial, **fields))


def test_a_refit_recovers_other_constants_and_writes_them(rows, run):
    useless = [
        changed(rows[0], time_us=1.0, fingerprint="sha256:0"),
        changed(rows[1], time_us=None, failure="wrong"),
        rows[2]._replace(card=None, method=None),
        rows[3]._replace(problem=replace(rows[3].problem, op="mean_grad", shape=parse_shape("2x8:mean=1"))),
    ]
    trials.write_rows(rows + useless, Path("trials.csv"))
    output = run("trials.csv", "--write").output
    for count in ("1 of code that has changed", "2 failed", "1 predicted", "1 no longer legal"):
        assert count in output
    overall = next(line for line in output.splitlines() if line.startswith("all"))
    problems, configs, picks_before, picks, error_before, error = map(float, overall.replace("%", "").split()[1:])
    assert (problems, configs) == (14, len(rows) - 1)
    assert error < 3 < 20 < error_before
    assert picks >= max(picks_before, 0.99)
    written = estimate.refitted("gpu", gpu.GpuConstants())
    assert written.launch_us == pytest.approx(TRUTH.launch_us, rel=0.15)
    assert written.dram_efficiency == pytest.approx(TRUTH.dram_efficiency, rel=0.1)
    assert estimate.refitted("cpu", cpu.CpuConstants()).tail == 0.25


def test_stacked_launches_are_predicted_as_each_is_alone(rows):
    sample = refit.Sample(gpu, refit.usable(rows)[0])
    assert sample.predict(TRUTH) == pytest.approx(sample.times)


@pytest.mark.slow
def test_no_fit_sees_the_shape_that_it_is_scored_on(rows):
    """Whatever its times are, at any batch and in any op, its predictions stay the same."""
    own = np.array([str(row.problem).split("x", 1)[1].startswith("64x56x56") for row in rows])
    slowed = [changed(row, time_us=3 * row.trial.time_us) if slow else row for row, slow in zip(rows, own, strict=True)]
    first, second = (refit.held_out(refit.Sample(gpu, refit.usable(each)[0]), TRUTH, None) for each in (rows, slowed))
    assert np.array_equal(first[own], second[own])
    assert not np.allclose(first[~own], second[~own], rtol=0.01)


def test_probes_set_where_a_fit_starts(tmp_path):
    probes = {"launch_us": 2.5, "dram_gbs": 0.9 * H100.dram_gbs, "l2_gbs": 132 * 2 * 50, "sm_clock_mhz": 2000, "x": ""}
    (tmp_path / "probes.json").write_text(json.dumps(probes))
    start = refit.starting_point(gpu.GpuConstants(), refit.read_probes(tmp_path / "probes.json"), H100)
    l2_bytes = start.l2_efficiency * H100.limits.l2_bytes
    assert (start.launch_us, start.dram_efficiency, l2_bytes) == pytest.approx((2.5, 0.9, 50))
    assert refit.starting_point(gpu.GpuConstants(), {}, H100) == gpu.GpuConstants()


def test_a_store_and_its_csv_hold_the_same_trials(rows, tmp_path):
    """None of these studies has a winner."""
    core, problem = Cpu("core", "A, core", 2, 32, 16), Problem(rows[0].problem.shape, dtype="float32")
    configs = map(Ranking.of(problem, core, default_spaces()).config, (0, 1))
    stored = [changed(rows[0], predicted_us=3.5, spills=8), changed(rows[1], time_us=None, failure='=1,"a"\nb')]
    stored += [trials.Row(core, "A, core", "clock", problem, Trial(each, "sha256:0", "cc", 2.0)) for each in configs]
    store = Store(str(tmp_path / "trials.db"))
    for row in stored:
        store.add_trial(row.problem, TimingEnv(row.device, row.trial.compiler, row.card, row.method), row.trial)
    trials.write_csv([tmp_path / "trials.db"], tmp_path / "trials.csv")
    assert trials.read(tmp_path / "trials.db") == trials.read(tmp_path / "trials.csv") == stored


@pytest.mark.parametrize(
    ("old", "new", "probes", "message"),
    [
        ("fingerprint", "print", "{}", "line 1: not a file of trials, since it lacks the columns fingerprint"),
        (",nvrtc", "", "{}", "line 2: expected 14 cells"),
        (",7.0,", ",nan,", "{}", "line 2: time_us must be a positive number"),
        ("kernel=", "kernel=x", "{}", "line 2: unknown kernel"),
        (" dtype=float16", "", "{}", "lacks its op or dtype"),
        ("fprop=", "other=", "{}", "has no registers for 'fprop'"),
        ("sha256:", "md5:", "{}", "none of the 1 trials is a measured time of today's code"),
        ("", "", "{}", "takes trials of 4 or more, and these are of 1"),
        ("", "", "{", "probes.json is not JSON"),
        ("", "", '{"l2_gbs": "fast"}', "l2_gbs must be a positive number"),
    ],
)
def test_bad_files_are_told_why(rows, run, old, new, probes, message):
    path, before = Path("trials.csv"), estimate.FITTED_PATH.read_text()
    trials.write_rows([changed(rows[0], time_us=7.0)], path)
    path.write_text(path.read_text().replace(old, new))
    Path("probes.json").write_text(probes)
    result = run("trials.csv", "--probes", "probes.json", "--write")
    assert result.exit_code == 1
    assert message in result.output
    assert estimate.FITTED_PATH.read_text() == before


@pytest.mark.parametrize("lanes", [8, 16])
def test_the_shipped_cpu_constants_predict_better_than_the_starting_ones_on_shapes_outside_their_fit(lanes):
    training, fresh = (trials.read(DATA / f"cpu_{name}.csv") for name in ("fitted", "held_out"))
    assert not {refit.layer_of(row.problem) for row in training} & {refit.layer_of(row.problem) for row in fresh}
    fresh = [row for row in fresh if row.device.lanes == lanes]
    sample = refit.Sample(cpu, refit.usable(fresh, keep_changed=True)[0])
    before, after = (
        np.median(np.abs(sample.predict(constants) / sample.times - 1))
        for constants in (cpu.CpuConstants(), cpu.in_use(fresh[0].device))
    )
    assert after < min(before, 0.2)
