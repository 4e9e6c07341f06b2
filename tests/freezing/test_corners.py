"""Models at the edges of what the importer, the fusions and the guards take, against eager PyTorch."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf, nan

import pytest

import convtune
from convtune.errors import InputError
from tests.freezing.generated import compare
from tests.freezing.models import Model, check, conv, functional, images, nn, operators_in, torch

pytest.importorskip("torch")
from convtune.torch import freeze

AGREES = "agrees", ""


class Two(Model):
    def forward(self, x, other):
        return self.function(self, x, other)


def at_two_sizes(model):
    return compare(model, images(), [images(), torch.randn(1, 8, 7, 4)])


@pytest.mark.sweep(1)
@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize("groups", [1, 2, 32])
def test_layers_may_share_their_weights_and_read_them_differently(size, groups):
    def forward(self, x):
        weight, options = self.a.weight, {"groups": groups, "padding": size // 2}
        layers = functional.conv2d, functional.conv_transpose2d
        return [layer(x, weight, stride=stride, **options) for layer in layers for stride in (1, 2, (1, 2), (2, 1))]

    model, x = Model(forward, a=conv(32, 32, size, groups=groups)), images(2, 32)
    assert compare(model, x, [x]) == AGREES


@pytest.mark.parametrize("target", [{"size": (47, 141)}, {"scale_factor": 23.5}, {"scale_factor": 47}], ids=str)
def test_nearest_exact_picks_the_pixels_that_the_model_does(target):
    """When 2 pixels become 47, the middle one lies just between them, and PyTorch's kernels round it differently."""
    model = Model(lambda m, x: functional.interpolate(m.a(x), **target, mode="nearest-exact"), a=conv())
    x = torch.randn(1, 8, 2, 6)
    assert compare(model, x, [x, x.contiguous(memory_format=torch.channels_last)]) == AGREES


def test_a_tensor_may_be_written_under_two_names():
    def forward(self, x):
        y = self.a(x)
        other = functional.dropout(y, training=False).to(y.dtype)
        other.relu_()
        view = y.permute(0, 1, 3, 2)
        other.add_(1)
        return self.a(view), y

    assert at_two_sizes(Model(forward, a=conv())) == AGREES


@pytest.mark.sweep(2)
@pytest.mark.parametrize("number", [nan, inf, -inf, 0.0, -0.0, 1e-42, 1e38, 1e300])
def test_any_number_may_scale_a_layer(number):
    def forward(self, x):
        return [self.a(x) * self.scale, self.a(x) / self.scale, self.a(x) + number, self.a(x).relu() / number]

    model = Model(forward, a=conv())
    model.register_buffer("scale", torch.tensor([number, *range(1, 8)], dtype=torch.float64).float().view(8, 1, 1))
    assert at_two_sizes(model) == AGREES


def test_zero_keeps_its_sign():
    assert at_two_sizes(Model(lambda m, x: [m.a(x).abs() / 0.0, m.a(x).abs() / -0.0], a=conv())) == AGREES


@pytest.mark.sweep(1)
@pytest.mark.parametrize("variance", [0, -1, inf, nan])
def test_a_norm_may_have_any_variance(variance):
    model = Model(lambda m, x: m.norm(m.a(x)), a=conv(), norm=nn.BatchNorm2d(8, eps=1e-30))
    model.norm.running_var[2], model.norm.weight.data[3] = variance, 0
    assert at_two_sizes(model) == AGREES


def test_a_mean_of_a_scalar_is_pytorchs():
    model = Model(lambda m, x: m.a(x).mean((2, 3)).view(()).mean(0), a=conv(8, 1))
    assert compare(model, images(1), [images(1)]) == AGREES


def test_an_empty_constant_may_be_joined():
    model = Model(lambda m, x: m.a(torch.cat([m.a(x), m.empty], 1)), a=conv())
    model.register_buffer("empty", torch.zeros(2, 0, 6, 6))
    assert compare(model, images(), [images()]) == AGREES


@pytest.mark.slow
def test_a_model_may_be_deep():
    def forward(self, x):
        kept = []
        for _ in range(150):
            x = functional.pad(self.a(x)[:, :, 1:-1], (0, 0, 1, 1))
            kept.append(x)
        return sum(map(torch.tanh, reversed(kept)))

    model = Model(forward, a=conv(size=1))
    frozen, x = freeze(model, images()), torch.randn(1, 8, 9, 5)
    check(frozen, model, x)
    assert "convolution" not in operators_in(frozen, x)


def test_threads_may_meet_new_sizes_at_once():
    model = Model(lambda m, x: torch.cat([m.a(x).relu(), x], 1), a=conv())
    frozen = freeze(model, images())
    inputs = [torch.randn(1 + size % 3, 8, 1 + size % 11, 1 + size % 13) for size in range(200)]
    with ThreadPoolExecutor(4) as pool:
        actual = list(pool.map(frozen, inputs))
    torch.testing.assert_close(actual, list(map(model, inputs)), rtol=1e-4, atol=1e-4)


def test_new_weights_reach_every_size():
    def make():
        return Model(lambda m, x: m.a(m.norm(m.a(m.norm(x)))), a=conv(), norm=nn.BatchNorm2d(8))

    frozen, other, inputs = freeze(make(), images()), make(), [images(), torch.randn(1, 8, 3, 9)]
    list(map(frozen, inputs))
    frozen.load_state_dict(other.state_dict())
    for x in inputs:
        check(frozen, other, x)


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    "function",
    [
        lambda m, x: m.a(x).reshape(x.shape[0], x.shape[1] * x.shape[2] * x.shape[3] // x.shape[0] // 2, -1),
        lambda m, x: m.a(x),
        lambda m, x: m.a(x).squeeze(),
        lambda m, x: m.a(x).view(x.shape[0], -1),
        lambda m, x: m.a(x)[:, :, 1:, :-1].mean((2, 3)),
        lambda m, x: m.a(x)[:, :, : x.shape[2] // 2].flatten(2),
        lambda m, x: m.a(x).chunk(2, 3),
        lambda m, x: m.a(x).reshape(x.shape[2] // 2, -1),
        lambda m, x: functional.interpolate(m.a(x), scale_factor=0.5, recompute_scale_factor=True),
        lambda m, x: functional.instance_norm(m.a(x), eps=0.1),
    ],
    ids=range(10),
)
def test_an_axis_of_zero_or_one_gets_the_models_result_or_an_error(function):
    model = Model(function, a=conv())
    frozen = freeze(model, images())
    without_code = pickle.loads(pickle.dumps(frozen))
    same = partial(torch.testing.assert_close, rtol=1e-3, atol=1e-3, equal_nan=True)
    for dims in (0, 8, 6, 6), (1, 8, 1, 1), (2, 8, 1, 6), (1, 8, 6, 1), (2, 8, 0, 6), (3, 8, 2, 2), (1, 8, 3, 3):
        x = torch.randn(dims)
        try:
            expected = model(x)
        except (RuntimeError, ValueError, ZeroDivisionError) as error:
            with pytest.raises(type(error)):
                frozen(x)
            continue
        same(frozen(x), expected)
        try:
            same(without_code(x), expected)
        except InputError as error:
            assert "must" in str(error)


def _shapes_in_each_form(x, other):
    half = torch.export.Dim("half", min=2, max=20)
    collection = torch.export.ShapesCollection()
    collection[x], collection[other] = {3: 2 * half}, {3: half}
    return {
        "names": {"x": {3: 2 * half}, "other": {3: half}},
        "places": ([None, None, None, 2 * half], {3: half}),
        "collection": collection,
        "auto": [{3: torch.export.Dim.AUTO}, {3: torch.export.Dim.DYNAMIC}],
    }


@pytest.mark.sweep(1)
@pytest.mark.parametrize("form", ["names", "places", "collection", "auto", "exported", "none"])
def test_one_inputs_size_may_follow_from_anothers(form):
    model = Two(lambda m, x, other: m.a(x)[..., : x.shape[3] // 2] + other, a=conv())
    example = torch.randn(2, 8, 6, 12), images()
    shapes = _shapes_in_each_form(*example)
    if form == "exported":
        frozen = freeze(torch.export.export(model, example, dynamic_shapes=shapes["names"]))
    else:
        frozen = freeze(model, example, dynamic_shapes=shapes.get(form))
    frozen, call = pickle.loads(pickle.dumps(frozen)), (torch.randn(2, 8, 6, 18), torch.randn(2, 8, 6, 9))
    check(frozen, model, *call)
    assert "convolution" not in operators_in(frozen, *call)
    with pytest.raises(InputError, match="must"):
        frozen(call[0], images())


def test_one_tensor_may_be_the_example_of_two_arguments():
    model, x = Two(lambda m, x, other: (m.a(x), m.a(other)), a=conv()), images()
    frozen = freeze(model, (x, x), dynamic_shapes=({3: torch.export.Dim.DYNAMIC}, None))
    check(pickle.loads(pickle.dumps(frozen)), model, torch.randn(2, 8, 6, 9), x)
    with pytest.raises(InputError, match="does not have the structure of the model's arguments"):
        freeze(model, (x, x), dynamic_shapes=(None, None, None))


@pytest.mark.sweep(1)
@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
@pytest.mark.parametrize("how", ["autocast", "converted"])
def test_sixteen_bits_are_right_in_the_emulator(dtype, how):
    def forward(self, x, gain):
        y = self.norm(self.a(x)).relu()
        y = torch.cat([functional.max_pool2d(y, 3, 1, 1), y * y.mean((2, 3), keepdim=True)], 1)
        return self.a(y[:, 3:11] * 1e-3 * gain / 100) + x

    model = Two(forward, a=conv(), norm=nn.BatchNorm2d(8))
    given = dtype if how == "converted" else torch.float32
    with convtune.emulate(), torch.autocast("cpu", dtype, enabled=how == "autocast"):
        frozen = freeze(model.to(given), (images().to(given), gain := torch.tensor(1e5)))
        for x in images(), torch.randn(1, 8, 3, 5):
            check(frozen, model, x.to(given), gain, tolerance=0.1)
        assert "convolution" not in operators_in(frozen, x.to(given), gain)
