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


def block(function, narrow=8, k=8):
    """The layers `a` and `c` are pointwise, and `b` is depthwise."""
    layers = {"a": conv(narrow, k, 1), "b": conv(k, k, groups=k), "c": conv(8, 8, 1), "norm": nn.BatchNorm2d(k)}
    return Model(function, **layers, valid=conv(k, k, groups=k, padding=0, stride=2))


def tied_weights():
    model = block(lambda m, x: m.b(m.a(x)) * m.b(m.c(x)) + m.b(m.norm(m.a(x)).relu()) * m.b(x) * m.a(x))
    model.c.weight = model.a.weight
    return model


def padded_by_the_size(m, x):
    return m.valid(functional.pad(m.a(x).sigmoid(), (1, 1 + x.shape[3] % 2, 0, 2 + x.shape[2] % 2)))


CORNERS = {
    "the input is the residual": lambda: block(lambda m, x: m.c(m.b(m.a(y := m.c(x)).relu()) + y)),
    "the residual can be overwritten": lambda: block(lambda m, x: m.c(m.b(m.a(x).relu()) + m.c(x))),
    "the residual lies beside the input": lambda: block(
        lambda m, x: m.c(torch.cat([m.b(m.a((y := m.c(x))[:, :4])) + y[:, 4:], y[:, :4]], 1)), narrow=4, k=4
    ),
    "two pairs in a row": lambda: block(lambda m, x: m.b(m.a(y := m.b(m.a(x).sigmoid()) + x)) + y),
    "tied weights": tied_weights,
    "padding after the activation": lambda: block(lambda m, x: m.b(functional.pad(m.a(x).sigmoid(), (5, 0, 1, 7)))),
    "padding that follows the size": lambda: block(padded_by_the_size),
    "a linear layer": lambda: Model(
        lambda m, x: m.b(functional.gelu(m.a(x.relu().permute(0, 2, 3, 1))).permute(0, 3, 1, 2)) + m.b(m.c(x)),
        a=nn.Linear(8, 8),
        b=conv(groups=8, dilation=2, padding=2),
        c=conv(size=1),
    ),
}


def check_with_nan_and_infinity(frozen, model, dims):
    """A number that is not finite must reach just the results whose windows have it."""
    x = torch.randn(dims)
    check(frozen, model, x)
    for number in torch.nan, torch.inf, -torch.inf:
        spoilt = x.clone()
        spoilt.view(-1)[[0, x.numel() // 3, -1]] = number
        with torch.no_grad(), torch.backends.mkldnn.flags(enabled=False):
            expected = model(spoilt)
        torch.testing.assert_close(frozen(spoilt), expected, rtol=1e-4, atol=1e-4, equal_nan=True)


@pytest.mark.sweep(3)
@pytest.mark.parametrize("name", CORNERS)
def test_a_pair_is_right_among_other_layers(name):
    frozen = freeze(model := CORNERS[name](), images())
    assert is_fused(frozen)
    for dims in (2, 8, 6, 6), (1, 8, 1, 1), (1, 8, 2, 3), (2, 8, 45, 70):
        check_with_nan_and_infinity(frozen, model, dims)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("between", [nn.Identity, nn.ReLU, nn.ReLU6, nn.Hardswish, nn.SiLU, nn.Sigmoid])
def test_a_pair_on_a_signal(between):
    model = nn.Sequential(nn.Conv1d(8, 19, 1), between(), nn.Conv1d(19, 19, 4, 2, 3, 2, groups=19)).eval()
    frozen = freeze(model, torch.randn(2, 8, 30))
    assert is_fused(frozen)
    for dims in (2, 8, 30), (1, 8, 1), (3, 8, 1001):
        check_with_nan_and_infinity(frozen, model, dims)


def test_a_saved_pair_follows_each_of_its_weights(tmp_path):
    model, x = pair(), images()
    freeze(model, x).save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    for name in "a.weight", "a.bias", "norm.running_mean", "b.weight", "b.bias":
        for module in loaded, model:
            module.state_dict()[name].add_(0.25)
        check(loaded, model, x)
    assert is_fused(loaded)
    for module in loaded, model:
        module.b.weight.detach()[0, 0, 1, 1] = torch.inf
    assert not is_fused(loaded)
    torch.testing.assert_close(loaded(x), model(x), rtol=1e-4, atol=1e-4, equal_nan=True)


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
