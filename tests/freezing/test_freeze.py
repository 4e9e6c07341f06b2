"""A frozen model, as its caller sees it."""

import copy
import logging
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pytest

import convtune
from convtune.errors import InputError
from convtune.tables.table import read_table
from tests.freezing.models import Model, check, conv, images, nn, operators_in, small_resnet, torch
from tests.tables import edited

pytest.importorskip("torch")
from convtune.torch import freeze, in_model, tune, tuning
from convtune.torch.tracing import trace_convolutions


@pytest.fixture(scope="module")
def pair():
    torch.manual_seed(0)
    model = small_resnet()
    return freeze(model, images(1, 3)), model


def test_the_model_is_untouched_and_the_frozen_one_owes_it_nothing():
    model, x = small_resnet(), images(1, 3)
    before = copy.deepcopy(model)
    frozen = freeze(model, x)
    torch.testing.assert_close(model.state_dict(), before.state_dict(), rtol=0, atol=0)
    assert all(each.requires_grad for each in model.parameters())
    for tensor in model.state_dict().values():
        tensor.zero_()
    check(frozen, before, x)


def test_every_batch_size_and_layout_works_in_any_mode(pair):
    for batch in (1, 3, 0, 17, 1):
        with torch.inference_mode(batch == 3):
            check(*pair, images(batch, 3))
    check(*pair, images(3, 3).contiguous(memory_format=torch.channels_last))
    check(*pair, images(6, 3)[::2].transpose(2, 3))
    assert not {"convolution", "relu_", "add"} & operators_in(pair[0], images(3, 3))


def test_threads_share_it(pair):
    inputs = [images(1 + index % 3, 3) for index in range(60)]
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(pair[0], inputs))
    for x, result in zip(inputs, results, strict=True):
        assert result.equal(pair[0](x))


@pytest.mark.filterwarnings("error::FutureWarning")
def test_copies_and_pickles_work_and_keep_their_state():
    def counting(self, x):
        self.calls += 1
        return self.a(x) * self.calls

    model, x = Model(counting, a=conv()), images()
    model.register_buffer("calls", torch.zeros(()))
    frozen = freeze(model, x)
    check(frozen, model, x)
    for twin in (copy.deepcopy(frozen), pickle.loads(pickle.dumps(frozen))):
        judge = copy.deepcopy(model)
        check(twin, judge, x), check(twin, judge, x)


def test_gradients_reach_the_input(pair):
    x = images(2, 3).requires_grad_()
    torch.testing.assert_close(*(torch.autograd.grad(each(x).square().sum(), x) for each in pair))


def test_the_cuda_kernels_give_the_same_answer(pair):
    with convtune.emulate("h100"):
        check(*pair, images(2, 3))
        assert "convolution" not in operators_in(pair[0], images(2, 3))


def test_with_no_compiler_pytorch_runs_the_layers_and_a_warning_says_so(pair, lose_compilers, caplog):
    lose_compilers()
    with caplog.at_level(logging.WARNING):
        check(*pair, images(2, 3))
    assert "left to PyTorch: the CPU kernels need a C compiler" in caplog.text


@dataclass
class Result:
    features: object
    extras: dict


class Structured(nn.Module):
    def __init__(self):
        super().__init__()
        self.a = conv()

    def forward(self, x, masks, scale=1.0):
        y = self.a(x) * masks["keep"] * scale
        return Result(y.mean((2, 3), keepdim=True).squeeze(), {"none": None, "both": [y, x], "name": "text"})


def test_arguments_and_results_keep_their_structure():
    model = Structured().eval()
    frozen = freeze(model, {"x": images(), "masks": {"keep": images()}, "scale": 2.0})
    for batch in (1, 3):  # `squeeze` drops the batch of one
        x, masks = images(batch), {"keep": images(batch)}
        actual, expected = frozen(x, scale=2.0, masks=masks), model(x, masks, 2.0)
        assert (type(actual), actual.extras.pop("name")) == (Result, expected.extras.pop("name"))
        torch.testing.assert_close(vars(actual), vars(expected))
    with pytest.raises(InputError, match="all but the tensors must be as in the example"):
        frozen(x, masks, 3.0)


def test_what_it_cannot_do_gets_a_clear_error(pair):
    frozen, model = pair
    with pytest.raises(InputError, match=r"frozen for NxCxHxW \(float32, on cpu\).* given 1x3x6x6 \(float64"):
        frozen(images(1, 3).double())
    with pytest.raises(InputError, match="cannot change its dtype"):
        frozen.half()
    partly = copy.deepcopy(model)
    partly.norm.train()
    with pytest.raises(InputError, match="its module norm is in training mode"):
        freeze(partly, images(1, 3))
    with pytest.raises(InputError, match=r"torch\.export cannot export it"):
        freeze(Model(lambda m, x: x if x.sum() > 0 else -x), images())
    with pytest.raises(InputError, match="does not fit the model's forward"):
        freeze(model, (images(), images()))


def test_tune_tunes_what_it_runs_and_losers_are_not_used(pair, folder, monkeypatch):
    """The races are real, and then the clock is overruled."""
    (frozen, model), x = pair, images(2, 3)
    # PyTorch is faster at the head too, but not by what it costs to split the region.
    times = {"stem": (10, 200), "first": (30, 10), "second": (30, 20), "head": (5, 15)}
    layers = {traced.problem: traced.layer for traced in trace_convolutions(frozen, x, train=False)}

    def overruled(entry, untuned):
        peer, fused = times[layers[entry.problem]]
        return edited(entry, peer_us=peer, raced_us=fused, untuned_us=fused), untuned

    def compare(*arguments):
        return {problem: overruled(*result) for problem, result in in_model.compare_in_model(*arguments).items()}

    monkeypatch.setattr(tuning, "compare_in_model", compare)
    monkeypatch.setattr(in_model, "_ROUNDS", 1)
    summary = tune(frozen, x, trials=1)
    entries = read_table(*Path("tables").iterdir()).entries
    assert {(each.prepared, each.layout, each.epilogue) for each in entries} == {
        (True, "nhwc", None),
        (True, "nhwc", "residual"),
    }
    assert all(entry.measurement.method.endswith("cold weights") for entry in entries.values())
    assert (summary.tuned_us, summary.pytorch_us) == (55, 75)
    check(frozen, model, x)
    with torch.autograd.profiler.profile() as profile:
        frozen(x)
    names = [event.name for event in profile.function_events]
    assert (names.count("aten::convolution"), names.count("aten::add_")) == (1, 0)
    assert "1 x conv2d (stem): `tune` found PyTorch's kernel faster" in freeze(model, x).summary()
