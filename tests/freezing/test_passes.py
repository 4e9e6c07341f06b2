"""What `freeze` folds and fuses, what it must leave alone, and that the answers are PyTorch's either way."""

import pytest

import convtune
from tests.freezing.models import Model, check, conv, functional, images, nn, operators_in, torch

pytest.importorskip("torch")
from convtune.torch import freeze

MOVES = {"empty_strided", "new_empty_strided", "copy_", "contiguous", "clone", "empty_like", "empty", "detach"}


def standardised(self, x):
    weight = self.a.weight
    weight = (weight - weight.mean((1, 2, 3), keepdim=True)) / weight.std((1, 2, 3), keepdim=True)
    return functional.conv2d(x, weight, self.a.bias, padding="same")


def scaled(self, x):
    return (1.5 * self.norm(self.a(x)) - self.norm.bias.view(-1, 1, 1)) / 3


def written_out_silu(self, x):
    y = self.a(x)
    return y * y.sigmoid()


FUSED = {
    "norm and scales": lambda: Model(scaled, a=conv(bias=False), norm=nn.BatchNorm2d(8)),
    "standardised weights": lambda: Model(standardised, a=conv()),
    "weight norm": lambda: Model(lambda m, x: m.a(x), a=nn.utils.parametrizations.weight_norm(conv())),
    "uneven padding": lambda: Model(lambda m, x: m.a(functional.pad(x, (0, 1, 2, 0))), a=conv(stride=2, padding=0)),
    "residuals": lambda: Model(lambda m, x: functional.relu6(x + m.b(m.a(x) + x)), a=conv(), b=conv()),
    "silu": lambda: Model(written_out_silu, a=conv(groups=8)),
    "a slope, after dropout": lambda: Model(
        lambda m, x: functional.leaky_relu(m.b(m.a(x)), 0.2), a=conv(), b=nn.Dropout()
    ),
    "transposed, in groups": lambda: Model(
        lambda m, x: m.norm(m.a(x)).clamp(-1, 2), a=nn.ConvTranspose2d(8, 4, 3, 2, 1, 1, 2), norm=nn.BatchNorm2d(4)
    ),
}


@pytest.mark.sweep(4)
@pytest.mark.parametrize("name", FUSED)
def test_nothing_is_left_to_pytorch_but_copies(name):
    model, x = FUSED[name](), images()
    frozen = freeze(model, x)
    assert check(frozen, model, x).is_contiguous()
    assert operators_in(frozen, x) <= MOVES


@pytest.mark.parametrize(("rank", "function"), [(1, functional.gelu), (3, functional.hardswish)])
def test_other_ranks(rank, function):
    layers = {"a": getattr(nn, f"Conv{rank}d")(4, 8, 3, padding=1), "norm": getattr(nn, f"BatchNorm{rank}d")(8)}
    model, x = Model(lambda m, x: function(m.norm(m.a(x))), **layers), torch.randn(2, 4, *[5] * rank)
    frozen = freeze(model, x)
    check(frozen, model, x)
    assert operators_in(frozen, x) <= MOVES


def hazards(self, x):
    """Each would give another answer if it were fused, or if its memory were used again too soon."""
    y = self.a(x)
    kept = y.relu(), self.norm(y)  # its sum is used twice
    broadcast = self.a(x) + x.mean((2, 3), keepdim=True)
    alpha = torch.add(self.a(x), x, alpha=2)
    mirrored = self.a(functional.pad(x, (1, 1, 1, 1), mode="reflect")), self.a(functional.pad(x, (1, 1, 1, 1), value=2))
    late_norm = self.norm(self.a(x).relu())
    along_width = self.a(x) * self.norm.weight[:6]
    computed = functional.conv2d(x, self.a.weight * x.mean(), padding=1)
    z = self.a(y)
    transposed = (z * z.transpose(2, 3)).sigmoid() + 1
    viewed = self.a(x).view(len(x), -1) + 1, torch.einsum("nchw->nchw", self.a(y) * 2), self.a(x).as_strided((4,), (3,))
    return kept, broadcast, alpha, mirrored, late_norm, along_width, computed, transposed, viewed, 1 - self.a(x)


def decoder(self, x):
    """It has operators that may be given channels last, among others that may not."""
    y = self.a(x)
    gate = functional.hardsigmoid(self.gate(functional.adaptive_avg_pool2d(y, 1)))
    y = y * gate
    small = functional.max_pool2d(y, 3, 2, 1), functional.avg_pool2d(y, 2, count_include_pad=False)
    nearest = functional.interpolate(small[0], scale_factor=2)
    bilinear = functional.interpolate(small[1], (6, 6), mode="bilinear", align_corners=True)
    z = torch.cat([nearest[:, :4].tanh(), functional.gelu(bilinear[:, 4:], approximate="tanh")], 1)
    z = functional.leaky_relu(self.norm(z), 0.3) / functional.hardtanh(y, 1, 2) - functional.silu(y)
    z = self.a(functional.hardswish(z).relu() + functional.adaptive_avg_pool2d(z, 6))
    return self.head(z.flatten(1)), z.mean((-1, -2)), z.mean((1, 2))


def control_flow(self, x):
    y = self.a(x)
    return torch.cond(y.sum() > 0, lambda y: y + 1, lambda y: y - 1, (y,)), self.a(y)[y > 0].sum() * 2


@pytest.mark.sweep(1)
@pytest.mark.parametrize("function", [hazards, decoder, control_flow])
def test_answers_are_pytorchs_and_outlive_the_next_call(function):
    modules = {"a": conv(), "norm": nn.BatchNorm2d(8), "gate": conv(size=1), "head": nn.Linear(288, 1000)}
    model, x = Model(function, **modules), images()
    frozen = freeze(model, x)
    first = check(frozen, model, x)
    check(frozen, model, images())
    with torch.no_grad():
        torch.testing.assert_close(first, model(x), rtol=1e-4, atol=1e-4)


def test_a_scale_that_float16_cannot_hold_stays_out_of_the_weights():
    model = Model(lambda m, x: m.norm(m.a(x)), a=conv(bias=False), norm=nn.BatchNorm2d(8)).half()
    model.norm.weight.data.fill_(6e4), model.norm.running_mean.zero_(), model.a.weight.data.fill_(2)
    x = (images() * 1e-3).half()
    assert check(freeze(model, x), model, x, tolerance=1e-2).isfinite().all()


@pytest.mark.parametrize(("variance", "gain", "is_folded"), [(1e8, 0.1, False), (1, 0.1, True), (1, 1e-8, True)])
def test_a_fold_that_would_underflow_in_one_channel_is_left_unless_that_channel_is_dead(variance, gain, is_folded):
    model = Model(lambda m, x: m.norm(m.a(x)), a=conv(bias=False), norm=nn.BatchNorm2d(8))
    model.norm.running_var[3], model.norm.weight.data[3] = variance, gain
    with torch.autocast("cpu", torch.float16):
        frozen = freeze(model, images())
    with convtune.emulate("h100"):
        assert ("its weights would overflow or lose digits" not in frozen.summary()) == is_folded


def test_operators_that_take_the_batch_for_channels_get_the_models_layout():
    def unbatched(self, x):
        y = self.a(x)
        return functional.max_pool3d(y, 2), functional.pad(self.a(y), (1,) * 6, mode="reflect")

    model = Model(unbatched, a=conv())
    check(freeze(model, images()), model, images())
