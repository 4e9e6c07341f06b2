"""A frozen model stands in for the original, and what cannot be frozen gets one short message."""

import copy
import io
import pickle
import threading
from types import SimpleNamespace

import pytest

import convtune
from convtune.errors import InputError
from convtune.graph import fusion
from tests.freezing.models import Model, check, conv, functional, images, nn, operators_in, small_resnet, torch

pytest.importorskip("torch")
from convtune.torch import freeze, load


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv, self.norm, self.settings = conv(), nn.BatchNorm2d(8), {"width": 8}

    @property
    def width(self):
        return self.settings["width"]

    def forward(self, x, step=None, **options):
        y = self.norm(self.conv(x)) + (0 if step is None else step.view(-1, 1, 1, 1))
        return y.relu() if options.get("rectify") else y


def parent(self, x):
    y = self.encoder(x, step=None, rectify=True)
    return self.encoder.norm(y) * self.encoder.width * self.encoder.conv.stride[0]


def test_it_stands_in_for_the_original_in_its_parent(caplog):
    model = Model(parent, encoder=Encoder())
    mixed = copy.deepcopy(model)
    mixed.encoder = freeze(mixed.encoder, images())
    check(mixed, model, images())
    assert "left to PyTorch: calls of Encoder" in caplog.text
    mixed.encoder = freeze(model.encoder, {"x": images(), "rectify": True})
    check(mixed.train().to("cpu").requires_grad_(), model, images())
    with torch.no_grad():
        assert "convolution" not in operators_in(mixed, images())
    with pytest.raises(InputError, match="conv cannot be changed"):
        mixed.encoder.conv = conv()


@pytest.mark.parametrize("pickled", [False, True])
def test_a_state_dict_is_the_models_and_loads(pickled):
    first, second, x = small_resnet(), small_resnet(), images(2, 3)
    frozen = freeze(first, x)
    with torch.inference_mode(pickled):
        frozen = pickle.loads(pickle.dumps(frozen)) if pickled else frozen
        torch.testing.assert_close(frozen.state_dict(), first.state_dict(), rtol=0, atol=0)
        check(frozen, first, x)
        nn.Sequential(frozen).load_state_dict(nn.Sequential(second).state_dict())
        check(frozen, second, x)
        with pytest.raises(RuntimeError, match="Missing key"):
            frozen.load_state_dict({})
        with pytest.raises(InputError, match="assign=True"):
            frozen.load_state_dict(first.state_dict(), assign=True)


@pytest.mark.parametrize("unpickled_in_inference_mode", [False, True])
def test_it_follows_a_weight_that_is_written_to(unpickled_in_inference_mode):
    model, x = small_resnet(), images(2, 3)
    frozen = freeze(model, x)
    with torch.inference_mode(unpickled_in_inference_mode):
        frozen = pickle.loads(pickle.dumps(frozen)) if unpickled_in_inference_mode else frozen
        check(frozen, model, x)
        for module in frozen, model:
            nn.init.constant_(module.first.weight, 0.1)
        check(frozen, model, x)


WAYS_TO_A_WEIGHT = {
    "attribute": lambda module: module.weight,
    "parameters": lambda module: next(module.parameters()),
    "state_dict": lambda module: module.state_dict()["weight"],
    "a parent": lambda module: next(nn.Sequential(module).parameters()),
    "a registry": lambda module: module._parameters["weight"],
    "a shallow copy": lambda module: copy.copy(module).weight,
}


@pytest.mark.parametrize("way", WAYS_TO_A_WEIGHT)
def test_weights_are_checked_at_each_call_once_a_caller_could_hold_one(way, tmp_path):
    frozen = freeze(original := conv().eval(), x := images())
    copied = copy.deepcopy(frozen)
    copy.deepcopy(frozen).save(tmp_path / "model")
    for module in frozen, copied, load(tmp_path / "model"):
        check(module, model := copy.deepcopy(original), x)
        assert not module._shared.has_lent_weights
        weight = WAYS_TO_A_WEIGHT[way](module)
        check(module, model, x)
        for tensor in weight, model.weight:
            nn.init.constant_(tensor, 0.1)
        check(module, model, x)


def with_settings():
    def forward(self, x):
        self.last = self.block(x)
        return self.last * self.settings.gains[0] + self.settings.shift

    model = Model(forward, block=nn.Sequential(conv(), nn.LeakyReLU(0.1), nn.BatchNorm2d(8)))
    model.settings = SimpleNamespace(gains=[2], shift=0)
    return model


CHANGES = {
    "block.1.negative_slope": lambda model: setattr(model.block[1], "negative_slope", 0.5),
    "block.1": lambda model: setattr(next(model.children()), "1", nn.Tanh()),
    "block.3": lambda model: model.block.append(nn.Tanh()),
    "block.2.training": lambda model: list(model.modules())[-1].train(),
    "block.0._forward_hooks": lambda model: model.block[0].register_forward_hook(lambda module, inputs, y: -y),
    "settings.shift": lambda model: setattr(model.settings, "shift", 1),
    "settings.gains[0]": lambda model: model.settings.gains.insert(0, 3),
}


@pytest.mark.sweep(3)
@pytest.mark.parametrize("path", CHANGES)
def test_it_follows_a_change_within_a_submodule_or_names_it(path, caplog):
    frozen = freeze(model := with_settings(), x := images())
    without_code = pickle.loads(pickle.dumps(frozen))
    for module in frozen, model:
        CHANGES[path](module)
    check(frozen, model, x)
    assert f"its {path} has changed" in caplog.text
    without_code.block.register_forward_pre_hook(lambda module, inputs: None)
    with pytest.raises(InputError, match=r"block\._forward_pre_hooks has been changed"):
        without_code(x)


def test_it_is_fast_again_once_a_hook_is_removed_and_after_its_own_code_has_run():
    frozen, seen = freeze(model := with_settings(), x := images()), []
    with frozen.block[0].register_forward_hook(lambda module, inputs, y: seen.append(y)):
        frozen(x)
    torch.testing.assert_close(seen, [model.block[0](x)])
    frozen(images().requires_grad_())
    assert "convolution" not in operators_in(frozen, x)
    check(frozen, model, x)


@pytest.mark.filterwarnings("ignore")
def test_it_is_still_fast_after_its_parent_has_been_exported():
    frozen = freeze(model := small_resnet(), x := images(2, 3))
    check(torch.export.export(nn.Sequential(frozen), (x,), strict=False).module(), model, x)
    assert "convolution" not in operators_in(frozen, x)


def test_a_deep_copy_prints_no_warning(recwarn):
    frozen = freeze(model := conv().eval(), images())
    recwarn.clear()
    check(copy.deepcopy(frozen), model, images())
    assert not recwarn


def test_a_hook_is_not_lost_by_saving(tmp_path):
    frozen = freeze(conv().eval(), images())
    frozen.register_forward_hook(lambda module, inputs, y: -y)
    with pytest.raises(InputError, match="cannot hold the frozen model's hooks"):
        frozen.save(tmp_path / "model")


class Scaled(nn.Conv2d):
    gain = 1

    def set_gain(self, gain):
        self.gain = gain

    def forward(self, x, factor=2):
        return super().forward(x).long() * factor * self.gain


def test_it_follows_what_a_method_sets_and_weights_that_are_swapped_in():
    model, other, x = Scaled(8, 8, 1).eval(), Scaled(8, 8, 1), 100 * images()
    frozen = freeze(model, x)
    torch.testing.assert_close(torch.func.functional_call(frozen, other.state_dict(), x), other(x))
    assert "convolution" not in operators_in(frozen, x)
    frozen.set_gain(3), model.set_gain(3)
    check(frozen, model, x)
    with pytest.raises(InputError, match="gain has been changed"):
        pickle.loads(pickle.dumps(frozen))(x)


def test_a_number_of_another_type_is_another_argument():
    with pytest.raises(InputError, match="must be as in the example"):
        freeze(Scaled(8, 8, 1).eval(), (images(), 1))(images(), 1.0)


def test_a_pickle_keeps_a_module_that_is_used_twice_and_an_example_that_has_no_batch_of_one():
    layer = conv()
    model = nn.Sequential(layer, nn.ReLU(), layer).eval()
    assert pickle.loads(pickle.dumps(freeze(model, images()))).state_dict().keys() == model.state_dict().keys()
    model, given = Model(lambda m, pair: m.a(pair[0])[pair[1]], a=layer), (images(), torch.tensor([1, 0]))
    check(pickle.loads(pickle.dumps(freeze(model, (given,)))), model, given)


def test_a_wrapped_forward_does_not_lead_back_to_the_original():
    model = nn.Sequential(conv()).eval()
    before, inner = copy.deepcopy(model), model[0].forward
    model[0].forward = lambda x: inner(x)
    frozen = freeze(model, images())
    model[0].weight.data.zero_()
    x = images().requires_grad_()
    torch.testing.assert_close(frozen(x), before(x))


def test_an_argument_may_be_broadcast_or_batched_whatever_the_example_had():
    model = Encoder().eval()
    frozen = freeze(model, (images(1), torch.ones(1)))
    for batch, steps in (4, 1), (4, 4), (1, 1), (3, 1):
        check(frozen, model, images(batch), torch.randn(steps))
        assert "convolution" not in operators_in(frozen, images(batch), torch.randn(steps))


def test_a_dict_keeps_its_order():
    model = Model(lambda m, planes: m.a(torch.cat(list(planes.values()), 1)), a=conv())
    planes = {"rgb": images(2, 3), "depth": images(2, 5)}
    frozen = freeze(model, (planes,))
    check(frozen, model, planes)
    check(frozen, model, dict(reversed(planes.items())))


def test_a_model_that_reads_strides_is_right_in_any_layout():
    def diagonal(self, x):
        y = self.a(x)
        return y.as_strided((2, 8, 6), (*y.stride()[:2], y.stride(2) + y.stride(3)))

    model = Model(diagonal, a=conv())
    check(freeze(model, images()), model, images().contiguous(memory_format=torch.channels_last))


@pytest.mark.filterwarnings("ignore")
def test_an_exported_program_is_taken_with_its_own_example():
    model, file = small_resnet(), io.BytesIO()
    torch.export.save(torch.export.export(model, (images(2, 3),), dynamic_shapes=({0: torch.export.Dim.AUTO},)), file)
    frozen = freeze(torch.export.load(file))
    check(frozen, model, images(5, 3))
    assert "convolution" not in operators_in(frozen, images(2, 3))


def test_a_model_with_a_lock_and_a_closure_is_frozen_and_never_touched():
    model = Model(lambda m, x: m.a(x) * m.seen["y"], a=conv())
    model.seen = seen = {}
    model.a.register_forward_hook(lambda module, inputs, output: seen.update(y=output))
    for extra in None, threading.Lock():
        model.extra = extra
        frozen = freeze(model, images())
        seen.clear()
        frozen(images().requires_grad_())
        assert not seen
        check(frozen, model, images())


def test_a_model_that_was_built_in_inference_mode():
    with torch.inference_mode():
        model = small_resnet()
        check(freeze(model, images(2, 3)), model, images(2, 3))


def test_autocast_at_freezing_and_within_the_model_is_kept():
    def mixed(self, x):
        y = self.a(x).relu()
        with torch.autocast("cpu", enabled=False):
            return y, self.a(y.float()), functional.linear(x, x[0, 0])

    model, x = Model(mixed, a=conv()), images()
    with torch.autocast("cpu", torch.float16), torch.no_grad():
        frozen, expected = freeze(model, x), model(x)
    torch.testing.assert_close(frozen(x), expected)
    with convtune.emulate("h100"):
        torch.testing.assert_close(frozen(x), expected, atol=1e-2, rtol=1e-2)
        assert "convolution" not in operators_in(frozen, x)


def _quantised():
    return nn.Sequential(torch.ao.nn.quantized.Conv2d(8, 8, 3)).eval()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: torch.jit.script(conv().eval()), "TorchScript"),
        (_quantised, "int8"),
        (lambda: nn.LazyConv2d(4, 1).eval(), "lazy"),
        (lambda: Model(lambda m, x: m.a(x) if x.sum() > 0 else x, a=conv()), "depends on a tensor's values"),
        (lambda: Model(lambda m, x: object(), a=conv()), "not a builtins.object"),
    ],
)
def test_what_it_cannot_take_gets_one_short_message(make, words, capfd):
    with pytest.raises(InputError, match=words) as error:
        freeze(make(), images())
    assert len(str(error.value)) < 250
    assert capfd.readouterr() == ("", "")


def test_the_self_check_runs_the_kernels_on_a_random_input_and_names_the_first_wrong_node(monkeypatch):
    def shifted(node, y):
        affine = affine_of(node, y)
        return affine and affine._replace(scale=affine.scale * 1.01)

    affine_of = fusion._affine_of
    monkeypatch.setattr(fusion, "_affine_of", shifted)
    model = Model(lambda m, x: m.b(m.norm(m.a(x))), a=conv(bias=False), norm=nn.BatchNorm2d(8), b=conv())
    with pytest.raises(InputError, match=r"another answer than PyTorch's, first at batch_norm \(.* in norm\)"):
        freeze(model, torch.zeros(2, 8, 6, 6))  # on which the scale makes no difference


def test_the_self_check_names_the_first_node_at_which_the_trace_leaves_the_model():
    def two_faced(self, x):
        y = self.a(x)
        return self.a(y.sin() if torch.compiler.is_exporting() else y.cos())

    with pytest.raises(InputError, match=r"result 1 of call 1 differs. The first node that differs is sin"):
        freeze(Model(two_faced, a=conv()), images())
