"""How `tune` times a frozen model's layers within the model. A made-up clock stands in for the real one."""

import time
from pathlib import Path

import pytest

from convtune.backends import timer
from convtune.backends.discovery import cpu_target
from convtune.costmodel import best_config
from convtune.errors import DeviceBusy
from convtune.problem import Problem, parse_shape
from convtune.tables.table import Table, read_table
from tests.freezing.models import Model, conv, images, nn, torch
from tests.tables import edited, stub

pytest.importorskip("torch")
from convtune.torch import freeze, in_model, tune
from convtune.torch.tracing import trace

BETWEEN = "between the layers"


@pytest.fixture(scope="module")
def traced():
    """The model has two regions. Its first two layers share a problem, and its last is transposed."""
    layers = {"a": conv(), "b": conv(), "up": nn.ConvTranspose2d(8, 4, 2, 2)}
    model, x = Model(lambda m, x: m.up(m.b(m.a(x)).cumsum(3)), **layers), images()
    frozen, device = freeze(model, x), cpu_target(torch.get_num_threads()).device
    convolutions, calls = trace(frozen, x, train=False)
    problems = dict.fromkeys(layer.problem for layer in convolutions)
    winners = {problem: stub(problem, best_config(problem, device, {"kernel": "cpu_direct"})) for problem in problems}
    return frozen, calls, winners, device


@pytest.fixture
def ran(monkeypatch):
    """Lists what has run. Each variant's layers take their own made-up time, times their place in the model."""
    events, stages, baseline, now = [], in_model._stages, in_model.variants.baseline, [0.0]

    def charged(call, event, microseconds):
        def run(*arguments):
            events.append(event)
            now[0] += microseconds / 1e6
            return call(*arguments)

        return run

    def charged_stages(call):
        for stage, planned in zip(stages(call), call.region.program.stages, strict=True):
            name, choice = planned.node.name, planned.choice
            variant = choice and ("tuned" if choice.origin == "table" and not choice.any_size else "untuned")
            cost = {"tuned": 10, "untuned": 30}[variant] * (1 + ["a", "b", "up"].index(name)) if choice else 1000
            yield stage._replace(replay=charged(stage.replay, f"{variant} {name}" if choice else BETWEEN, cost))

    monkeypatch.setattr(in_model, "_stages", charged_stages)
    monkeypatch.setattr(in_model.variants, "baseline", lambda *given: charged(baseline(*given), "PyTorch", 70))
    clock = type("Clock", (), {"perf_counter": lambda: now[0], "monotonic": time.monotonic})
    monkeypatch.setattr(in_model, "time", clock)
    monkeypatch.setattr(timer, "time", clock)
    monkeypatch.setattr(in_model, "_ROUNDS", 2)
    return events


def times_of(compared):
    comparisons = (result.entry.comparison for result in compared.values())
    return [(times.baseline_us, times.tuned_us, times.untuned_us) for times in comparisons]


def test_each_layer_is_timed_at_its_place_in_a_whole_run(traced, ran):
    frozen, *arguments = traced
    compared = in_model.compare_in_model(*arguments)
    assert times_of(compared) == [(70, 15, 45), (70, 30, 90)]
    beside_pytorch = ["PyTorch", "tuned a", "PyTorch", "tuned b", "PyTorch", "tuned up"]
    tuned, untuned = ([f"{variant} {name}" for name in ("a", "b", "up")] for variant in ("tuned", "untuned"))
    there, back = 2 * beside_pytorch + 2 * tuned + 2 * untuned, 2 * untuned + 2 * tuned + 2 * beside_pytorch
    assert [event for event in ran if event != BETWEEN] == there + back
    assert BETWEEN in ran
    assert all(f"{result.untuned} (untuned)" in frozen.summary() for result in compared.values())


def test_neither_the_users_tables_nor_an_earlier_loss_changes_what_is_timed(traced, ran, tmp_path, monkeypatch):
    _, calls, winners, device = traced
    losers = {key: edited(entry, peer="PyTorch", peer_us=1, raced_us=9000) for key, entry in winners.items()}
    assert all(entry.loses_to_baseline for entry in losers.values())
    Table(device, winners).write(tmp_path / "cpu.yaml")
    monkeypatch.setenv("CONVTUNE_TABLES", str(tmp_path))
    assert times_of(in_model.compare_in_model(calls, losers, device)) == [(70, 15, 45), (70, 30, 90)]


def test_tracing_does_not_leave_the_model_checking_its_submodules_at_each_call(traced):
    assert traced[0]._watch is None


def test_a_run_that_other_work_held_up_is_not_counted(traced, ran, monkeypatch):
    verdicts, microseconds, asked = iter([True] * 3), in_model.microseconds_of, []

    def held_up(watch, calls, seconds):
        asked.append(seconds)
        return next(verdicts, False)

    monkeypatch.setattr(in_model.RunQueueWatch, "held_up", held_up)
    monkeypatch.setattr(in_model, "microseconds_of", lambda call: microseconds(call) * (9 if len(asked) < 3 else 1))
    monkeypatch.setattr(in_model, "_ROUNDS", 1)
    assert times_of(in_model.compare_in_model(*traced[1:])) == [(70, 15, 45), (70, 30, 90)]


@pytest.mark.slow
def test_a_disturbed_comparison_is_run_again_and_a_sound_one_is_not(folder, monkeypatch, capsys):
    def busy(*arguments, **options):
        raise DeviceBusy("other work held up every timed call")

    frozen = freeze(conv().eval(), x := images())
    with monkeypatch.context() as patch:
        patch.setattr(in_model, "alternate", busy)
        assert tune(frozen, x, trials=1).share_served == 1
    assert "convtune (other work disturbed its timing" in capsys.readouterr().out
    assert "nothing is left to PyTorch" in frozen.summary()
    (row,) = tune(frozen, x, trials=1).rows
    assert row.times.baseline.endswith("within the model")
    monkeypatch.setattr(in_model, "alternate", busy)
    assert tune(frozen, x, trials=1).rows == [row]
    assert list(read_table(*Path("tables").iterdir()).entries.values()) == [row.entry]


@pytest.mark.parametrize(("size", "is_left_to_pytorch"), [(8, True), (128, False)])
def test_pytorch_must_also_save_the_transposes_that_it_would_cost(size, is_left_to_pytorch):
    problem = Problem(parse_shape(f"1x64x{size}x{size}:64x64x1x1"), "fprop", "float32", prepared=True)
    entry = stub(problem, best_config(problem, cpu_target(1).device), peer="PyTorch", peer_us=700, raced_us=1000)
    assert entry.with_validation(backend="cpu").loses_to_baseline == is_left_to_pytorch
    assert entry.with_validation(backend="gpu").loses_to_baseline


def test_a_frozen_layer_in_16_bits_is_reported_as_pytorchs(folder, capsys):
    frozen = freeze(conv().eval().bfloat16(), x := images().bfloat16())
    assert tune(frozen, x, trials=1).share_served == 0
    assert "PyTorch (no bfloat16 kernels here)" in capsys.readouterr().out
