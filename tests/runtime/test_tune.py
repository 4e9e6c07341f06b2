"""`convtune.torch.tune`, from a model to a table that `enable` serves."""

import copy
from dataclasses import dataclass
from pathlib import Path

import pytest

from convtune.backends.discovery import cpu_target
from convtune.costmodel import best_config
from convtune.errors import DeviceBusy, InputError
from convtune.tables.table import read_table
from convtune.tuning import campaign
from convtune.tuning.search import Search
from convtune.tuning.store import Store
from tests.commands import as_json, convtune
from tests.tables import edited, stub

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn, functional = torch.nn, torch.nn.functional

from convtune.torch import benchmark, convert, disable, enable, freeze, in_model, override, tune, tuning  # noqa: E402
from convtune.torch.tracing import trace_convolutions  # noqa: E402
from tests.runtime.served import servers  # noqa: E402


class Padded(nn.Conv2d):
    def forward(self, x):
        return functional.conv2d(functional.pad(x, (0, 1, 0, 1)), 2 * self.weight, stride=2)


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(Padded(3, 8, 3), nn.BatchNorm2d(8), nn.Dropout())
        self.mix = nn.Conv1d(8, 8, 1)

    def forward(self, images, scale=1.0):
        return {"features": scale * self.mix(self.mix(self.stem(images).flatten(2)))}


STEM = "2x3x9x9:8x3x3x3:stride=2 op=fprop dtype=float32 layout=nchw"
CPU = torch.device("cpu")
MIX = "2x8x1x16:8x8x1x1 op=fprop dtype=float32 layout=nchw"


@pytest.fixture
def images(folder):
    yield torch.randn(2, 3, 8, 8)
    disable()


@pytest.fixture
def rigged(monkeypatch):
    """Real races, after which the clock is overruled: we win the stem and lose the rest. It lists who has compared."""
    compared = []

    def compare(entry, device, traced):
        compared.append(traced and traced.layer)
        peer_us = 30 if str(entry.problem) == STEM else 10
        return edited(benchmark.compare(entry, device, traced), peer_us=peer_us, raced_us=20, untuned_us=24)

    monkeypatch.setattr(tuning, "compare", compare)
    return compared


def seen(model, example, train=False):
    return [
        (each.layer, str(each.site.problem(each.part)), n)
        for each, n in trace_convolutions(model, example, train).items()
    ]


def entries():
    (path,) = Path("tables").iterdir()
    return {str(problem): entry for problem, entry in read_table(path).entries.items()}


def test_layers_are_found_whatever_form_the_model_and_example_have(images):
    model, expected = Network(), [("stem.0", STEM, 1), ("mix", MIX, 2)]
    assert seen(model, images) == expected
    assert seen(model, (images, 2.0)) == expected
    assert seen(model.forward, {"images": images}) == expected
    assert seen(torch.inference_mode()(lambda x: model(x)), images) == expected
    assert seen(model.to(memory_format=torch.channels_last), images)[0][1] == STEM.removesuffix(" layout=nchw")
    assert seen(convert(nn.Sequential(nn.Conv2d(3, 8, 3, 2))), torch.ones(2, 3, 9, 9)) == [("0", STEM, 1)]
    assert "dtype=bfloat16" in seen(torch.autocast("cpu")(model), images)[0][1]


def test_watching_a_training_step_leaves_the_model_as_it_was(images):
    model = Network().eval()
    model.mix.weight.grad = torch.ones(8, 8, 1)
    before, random_state = copy.deepcopy(model.state_dict()), torch.get_rng_state()
    passes = {(layer, text.split()[1]) for layer, text, _ in seen(model, images, train=True)}
    ops = "op=fprop", "op=dgrad", "op=wgrad"
    assert passes == {(layer, op) for layer in ("stem.0", "mix") for op in ops} - {("stem.0", "op=dgrad")}
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)
    assert not any(module.training for module in model.modules())
    assert (model.mix.weight.grad == 1).all()
    assert model.mix.bias.grad is None
    assert torch.get_rng_state().equal(random_state)


def test_tuning_reports_each_layer_and_the_winners_serve_from_the_next_call(images, rigged, capsys):
    model = Network().eval()
    expected = model(images)
    with pytest.warns(UserWarning, match="nothing to serve"):
        enable()
    model(images)
    tune(model, images, trials=2)
    with servers() as calls:
        torch.testing.assert_close(model(images), expected)
    assert [server for _, server in calls] == ["convtune", "pytorch", "pytorch"]

    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["stem.0", *STEM.split(), "1", "convtune", "20.0", "30.0"]
    assert lines[2].split() == ["mix", *MIX.split(), "2", "PyTorch", "20.0", "10.0"]
    assert lines[-3:] == [
        "total of the convolutions: 40.0 us against PyTorch's 50.0 us, or 1.25x its speed",
        "gain over untuned: 1.80x (72.0 us)",
        f"convtune serves {27 / (27 + 2 * 8):.1%} of the convolution FLOPs",
    ]
    assert {text: entry.comparison.baseline_us for text, entry in entries().items()} == {STEM: 30, MIX: 10}
    convtune("check", "tables", "--quick")


@pytest.mark.slow
def test_it_resumes_after_ctrl_c_and_replaces_older_entries(images, rigged, monkeypatch):
    monkeypatch.setattr(campaign, "was_disturbed", lambda study: False)  # or a busy machine would start it anew
    compare = tuning.compare

    def interrupted(entry, device, traced):
        if rigged:
            raise KeyboardInterrupt
        return compare(entry, device, traced)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(tuning, "compare", interrupted)
        tune(Network(), images, trials=1)
    convtune("export", "tables")
    (path,) = Path("tables").iterdir()
    table = read_table(path)
    table.entries = {key: edited(entry, time_us=0.001) for key, entry in table.entries.items()}
    table.write(path)

    tune(Network(), images, trials=1)
    assert rigged == ["stem.0", "mix"]
    assert [len(study.trials) for study in Store().studies()] == [1, 1]
    assert all(entry.time_us > 0.001 and entry.comparison.baseline_us for entry in entries().values())


def test_a_training_step_is_tuned_at_pytorchs_thread_count(images):
    threads = torch.get_num_threads()
    torch.set_num_threads(threads + 1)
    try:
        tune(nn.ConvTranspose2d(3, 4, 2, stride=2), images.requires_grad_(), trials=1, train=True)
    finally:
        torch.set_num_threads(threads)
    assert images.grad is None
    assert sorted(entry.problem.op for entry in entries().values()) == ["dgrad", "fprop", "wgrad"]
    for entry in entries().values():
        assert entry.measurement.card.threads == threads + 1
        assert torch.__version__ in entry.comparison.baseline
        assert min(entry.comparison.baseline_us, entry.comparison.tuned_us, entry.comparison.untuned_us) > 0


@pytest.mark.parametrize(("dtype", "remark"), [("float64", "cannot run it"), ("bfloat16", "no bfloat16 kernels")])
def test_a_layer_that_cannot_be_tuned_says_why(dtype, remark, images, capsys):
    dtype = getattr(torch, dtype)
    assert tune(nn.Conv2d(3, 4, 1, dtype=dtype), images.to(dtype)).share_served == 0
    assert remark in capsys.readouterr().out


def test_a_disturbed_comparison_decides_nothing_and_is_run_again(images, rigged, monkeypatch, capsys):
    def busy(*arguments, **options):
        raise DeviceBusy("other work held up every timed call")

    model = Network().eval()
    with monkeypatch.context() as patch:
        patch.setattr(benchmark, "alternate", busy)
        assert tune(model, images, trials=1).share_served == 0
    assert "other work disturbed its timing" in capsys.readouterr().out
    assert [entry.comparison for entry in entries().values()] == [None, None]
    assert tune(model, images, trials=1).rows[0].is_served


@pytest.mark.slow
@pytest.mark.parametrize("frozen", [False, True])
def test_a_winner_that_loses_to_the_untuned_config_gives_way_to_it(frozen, images, monkeypatch):
    def overruled(entry):
        compared.append(entry.config)
        return edited(entry, peer_us=50, raced_us=20, untuned_us=12, unfused_us=None)

    def compare_in_model(*arguments):
        results = in_model.compare_in_model(*arguments)
        return {problem: (overruled(entry), config) for problem, (entry, config) in results.items()}

    def without_the_untuned(search, ranked):
        return run_off(search, [trial for trial in ranked if trial.config != search._untuned])

    compared, run_off, model = [], Search._run_off, nn.Conv2d(3, 16, 3).eval()
    model = freeze(model, images) if frozen else model
    with_no_table = model.summary() if frozen else None
    monkeypatch.setattr(tuning, "compare", lambda *arguments: overruled(benchmark.compare(*arguments)))
    monkeypatch.setattr(tuning, "compare_in_model", compare_in_model)
    monkeypatch.setattr(Search, "_run_off", without_the_untuned)
    for _ in range(2):
        summary = tune(model, images, trials=2)
        assert (summary.tuned_us, summary.untuned_us) == (12, 12)
    (entry,), (loser,) = entries().values(), compared
    assert loser != entry.config
    if frozen:
        assert f"{entry.config} (untuned)" in with_no_table
    else:
        assert entry.config == best_config(entry.problem, cpu_target(torch.get_num_threads()).device)
    assert [winner.entry for winner in Store().winners()] == [entry]
    convtune("check", "tables", "--strict", "--tolerance", "100000%")


@pytest.mark.slow
def test_a_small_frozen_layer_that_is_timed_alone_is_charged_its_share_of_one_call(images, monkeypatch):
    def reading(calls, threads):
        next(calls)()
        return 32.0

    monkeypatch.setattr(benchmark, "wall_clock_reading", reading)
    (traced,) = trace_convolutions(freeze(nn.Conv2d(3, 4, 1).eval(), images), images, train=False)
    config = best_config(traced.problem, cpu_target(torch.get_num_threads()).device)
    times = benchmark.compare(stub(traced.problem, config), CPU, traced).comparison
    assert (times.baseline_us, times.tuned_us) == (32, 2)


def test_bad_arguments_are_refused_before_any_search(images):
    for model, options, message in (
        (nn.ReLU(), {}, "no convolution"),
        (Network(), {"trials": 0}, "trials must be"),
        (Network(), {"tables": "cpu.yaml"}, "looks like a file"),
    ):
        with pytest.raises(InputError, match=message):
            tune(model, images, **options)
    assert not list(Path().iterdir())


def test_the_command_line_does_the_same_from_an_exported_file(images, rigged):
    model = Network().eval()
    torch.export.save(torch.export.export(model, (images,)), "model.pt2")
    lines = convtune("search", "model.pt2", "--device", "cpu", "--trials", 1).stdout.splitlines()
    assert [line.split()[0] for line in lines[1:3]] == ["stem.0", "mix"]
    assert "total of the convolutions: 40.0 us against PyTorch's 50.0 us, or 1.25x its speed" in lines
    convtune("export", "tables")
    with enable("tables"), servers() as calls:
        model(images)
    assert [server for _, server in calls] == ["convtune", "pytorch", "pytorch"]

    predicted = as_json("search", "model.pt2", "--device", "a100", "--trials", 1)
    assert [(row["dtype"], "peer" in row) for row in predicted["results"]] == [("tf32", False)] * 2


def test_bench_gives_a_total_and_records_the_peer(folder):
    Path("net.txt").write_text("2x8x4x4:8x8x1x1 count=3\n2x8x4x4:4x8x1x1\n")
    convtune("search", "2x8x4x4:8x8x1x1", "--device", "cpu", "--trials", 1)
    convtune("export", "tables")
    report = as_json("bench", "net.txt", "--device", "cpu", "--tables", "tables", "--record")
    (total,), (first, second) = report["totals"], (row["time_us"] for row in report["results"])
    assert (total["layers"], total["time_us"]["peer"]) == (4, pytest.approx(3 * first["peer"] + second["peer"]))
    convtune("export", "tables")  # the store's copy, which has not compared, takes nothing away
    (entry,) = entries().values()
    assert (entry.comparison.baseline, entry.comparison.lacks_host_time) == (benchmark.baseline_name(CPU), False)
    assert "--tables" in convtune("bench", "net.txt", "--device", "cpu", "--record", status=2).output


@pytest.mark.parametrize("changes", range(1, 7))
def test_ctrl_c_while_a_comparison_changes_the_dispatcher_leaves_it_as_it_was(changes, images, monkeypatch):
    layer, hide, countdown = nn.Conv2d(3, 4, 1), override.internals.hide_from_dynamo, iter(range(changes - 1, -99, -1))
    (sighting,) = trace_convolutions(layer, images, train=False)
    problem = sighting.site.problem("output")
    entry = stub(
        problem, best_config(problem, cpu_target(torch.get_num_threads()).device), timing="measured", validated="cpu"
    )

    def interrupted(function):
        if next(countdown) == 0:
            raise KeyboardInterrupt
        hide(function)

    with enable(untuned=True):
        monkeypatch.setattr(override.internals, "hide_from_dynamo", interrupted)
        with pytest.raises(KeyboardInterrupt):
            benchmark.compare(entry, images.device, sighting)
        with servers() as calls:
            layer(images[:1])
    assert calls == [("forward", "convtune")]
    with servers() as calls:
        layer(images)
    assert calls == [("forward", "pytorch")]


def test_a_convolution_may_run_before_a_lazy_layer_has_its_weights(images):
    class Blurred(nn.Module):
        def __init__(self):
            super().__init__()
            self.head = nn.LazyConv2d(4, 1)

        def forward(self, x):
            return self.head(functional.conv2d(x, torch.ones(3, 3, 2, 2)))

    assert [layer for layer, *_ in seen(Blurred(), images)] == ["", "head"]


@pytest.mark.parametrize("train", [False, True])
def test_buffers_are_left_as_they_were_however_the_model_changes_them(train, images):
    class Streaming(nn.Conv2d):
        def forward(self, x):
            self.frames += 1
            self.total, self.last = self.total + 1, x
            return super().forward(x)

    model = Streaming(3, 4, 1)
    buffers = {"frames": torch.zeros(1), "total": torch.zeros(1).expand(3), "last": None}
    for name, buffer in buffers.items():
        model.register_buffer(name, buffer)
    assert seen(model, images, train)
    assert all(getattr(model, name) is buffer for name, buffer in buffers.items())
    assert model.frames == 0


def test_gradients_are_found_behind_a_dataclass_and_their_absence_is_remarked_on(images, capsys):
    @dataclass
    class Batch:
        values: list

    layer = nn.Conv2d(3, 4, 1)
    sightings = trace_convolutions(lambda batch: Batch([layer(*batch.values)]), Batch([images]), train=True)
    assert [each.part for each in sightings] == ["output", "weight"]
    tune(layer.double().requires_grad_(False), images.double(), train=True)
    assert "no gradient reached" in capsys.readouterr().err


def test_a_compiled_models_layers_keep_their_names(images):
    compiled = torch.compile(nn.Sequential(nn.Conv2d(3, 8, 3, 2)), backend="eager")
    assert seen(compiled, functional.pad(images, (0, 1, 0, 1))) == [("0", STEM, 1)]


def test_a_traced_call_is_compared_on_its_own_tensors(images, monkeypatch):
    """An output padding of a whole stride gives the problem uneven padding, which the call does not have."""
    monkeypatch.setattr(benchmark, "wall_clock_reading", lambda calls, threads: next(calls)() is None or 32.0)
    layer = nn.ConvTranspose2d(3, 4, 2, padding=1, output_padding=1, dilation=2)
    for traced in trace_convolutions(layer, images, train=True):
        config = best_config(traced.problem, cpu_target(torch.get_num_threads()).device)
        assert benchmark.compare(stub(traced.problem, config), CPU, traced).comparison.tuned_us == 32
