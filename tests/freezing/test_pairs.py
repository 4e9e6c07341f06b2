"""A pointwise layer and the depthwise one after it: where they are fused, and who decides."""

import pytest

import convtune
from convtune.backends.discovery import cpu_target
from convtune.costmodel import best_config
from convtune.graph.pairs import layers_of
from convtune.tables.table import Table, read_table
from tests.freezing.models import Model, check, conv, functional, images, nn, torch
from tests.tables import stub

pytest.importorskip("torch")
from convtune.torch import freeze, in_model, load
from convtune.torch.tracing import trace


def pair(function=lambda m, x: m.b(functional.relu6(m.norm(m.a(x)))), narrow=8, **options):
    return Model(function, a=conv(narrow, 20, 1), norm=nn.BatchNorm2d(20), b=conv(20, 20, groups=20, **options))


def is_fused(frozen):
    return "expand_depthwise" in frozen.summary()


def with_a_residual(m, x):
    return functional.silu(m.b(functional.hardswish(m.a(x))) + torch.cat([x, x, x[:, :4]], 1))


def twice(m, x):
    y = m.a(x)
    return m.b(y) + y


def with_an_infinite_weight():
    model = pair()
    model.b.weight.data[0, 0, 1, 1] = float("inf")
    return model


FUSED = {
    "plain": pair,
    "strided": lambda: pair(size=5, stride=2),
    "a residual": lambda: pair(with_a_residual),
    "between a slice and a concatenation": lambda: pair(lambda m, x: torch.cat([x, m.b(m.a(x[:, 3:]))], 1), narrow=5),
    "one pointwise layer with two biases": lambda: pair(lambda m, x: m.b(m.a(x)) * m.b(m.a(x) + 1)),
}
APART = {
    "also used elsewhere": lambda: pair(twice),
    "takes numbers of its own": lambda: pair(lambda m, x: m.b(functional.leaky_relu(m.a(x), 0.2))),
    "spans more than 9": lambda: pair(dilation=5, padding=5),
}


@pytest.mark.parametrize("name", FUSED)
def test_a_fused_pair_gives_the_models_answer_at_any_size(name):
    frozen = freeze(model := FUSED[name](), images())
    assert is_fused(frozen)
    for dims in (2, 8, 6, 6), (1, 8, 1, 1), (3, 8, 37, 23):
        check(frozen, model, torch.randn(dims))


@pytest.mark.sweep(1)
@pytest.mark.parametrize("reason", APART)
def test_the_summary_says_why_a_pair_is_not_fused(reason):
    frozen = freeze(model := APART[reason](), x := images())
    assert reason in frozen.summary() and not is_fused(frozen)
    check(frozen, model, x)


def test_an_infinite_weight_does_not_meet_the_padding():
    assert "not all finite" in freeze(with_an_infinite_weight(), images()).summary()


@pytest.fixture
def traced():
    frozen, device = freeze(model := pair(), x := images()), cpu_target(torch.get_num_threads()).device
    (layer,), calls = trace(frozen, x, train=False)
    yield model, x, layer.problem, calls, device
    convtune.use_tables()


@pytest.mark.parametrize(("unfused_us", "stays_fused"), [(120, True), (99, True), (80, False)])
def test_a_table_decides_and_a_saved_model_keeps_its_decision(traced, tmp_path, unfused_us, stays_fused):
    model, x, problem, _, device = traced
    times = {"peer": "PyTorch", "peer_us": 500, "raced_us": 100, "unfused_us": unfused_us}
    Table(device, {problem: stub(problem, best_config(problem, device), **times)}).write(path := tmp_path / "cpu.yaml")
    assert path.read_text().startswith("format: 3") and list(read_table(path).entries) == [problem]
    convtune.use_tables(path)
    frozen = freeze(model, x)
    assert is_fused(frozen) == stays_fused
    frozen.save(tmp_path / "model")
    convtune.use_tables()
    loaded = load(tmp_path / "model")
    assert is_fused(loaded) == stays_fused
    check(loaded, model, x)


def test_entries_for_the_two_layers_are_still_used(traced, tmp_path):
    model, x, problem, _, device = traced
    entries = {layer: stub(layer, best_config(layer, device)) for layer in layers_of(problem)}
    Table(device, entries).write(tmp_path / "cpu.yaml")
    convtune.use_tables(tmp_path, strict=True)
    assert freeze(model, x).summary().count("(tuned)") == 2


def test_tune_times_the_pair_against_its_two_layers(traced, monkeypatch):
    *_, problem, calls, device = traced
    costs = dict(zip((problem, *layers_of(problem)), (50, 30, 40), strict=True))
    monkeypatch.setattr(
        in_model._Run, "_once", lambda run: {key: [costs[key]] for key in in_model._configs(run._regions)}
    )
    monkeypatch.setattr(in_model, "alternate", lambda readings, *_, **__: [Everything(each) for each in readings])
    monkeypatch.setattr(in_model.RunQueueWatch, "held_up", lambda *_: False)
    compared = in_model.compare_in_model(calls, {problem: stub(problem, best_config(problem, device))}, device)
    times = compared[problem].entry.comparison
    assert (times.tuned_us, times.unfused_us) == (50, 70)


class Everything:
    """Stands for a timing that accepts its one reading."""

    def __init__(self, reading):
        self.fastest_us = self.slowest_us = reading()
