"""A frozen model at other sizes than its example's."""

import gc
import logging
import pickle

import pytest

from convtune.errors import InputError
from convtune.runtime.weights import PreparedWeights
from tests.freezing.models import Model, check, conv, functional, images, nn, operators_in, small_resnet, torch

pytest.importorskip("torch")
from convtune.torch import freeze

SIZES = [(1, 2, 2), (3, 7, 5), (2, 33, 18), (1, 2, 61), (5, 9, 9)]


def is_ours(frozen, x):
    return "convolution" not in operators_in(frozen, x)


def test_a_new_size_needs_no_compiler(lose_compilers, caplog):
    model = small_resnet()
    frozen = freeze(model, images(1, 3))
    lose_compilers()
    for batch, height, width in SIZES:
        x = torch.randn(batch, 3, height, width)
        check(frozen, model, x)
        assert operators_in(frozen, x) <= {"empty_strided"}
    assert "left to PyTorch" not in caplog.text


def test_a_layer_holds_one_prepared_copy_of_its_weights_after_many_sizes():
    def copies():
        gc.collect()
        return sum(type(value) is PreparedWeights for value in gc.get_objects())

    model, before = Model(lambda m, x: m.b(m.a(x).relu()), a=conv(32, 32), b=conv(32, 8, 1)), copies()
    frozen = freeze(model, torch.randn(1, 32, 24, 24))
    for size in range(1, 101):
        frozen(torch.randn(1 + size % 4, 32, size, 101 - size))
    assert copies() - before == 2


def test_the_answer_at_one_size_does_not_depend_on_the_sizes_before_it():
    model, x = Model(lambda m, x: m.a(x), a=conv(32, 32)), torch.randn(1, 32, 30, 30)
    stored = pickle.dumps(freeze(model, torch.randn(1, 32, 12, 12)))
    first, second = pickle.loads(stored), pickle.loads(stored)
    second(torch.randn(9, 32, 2, 2))
    assert first(x).equal(second(x))


def _same_padding(self, x):
    """TensorFlow pads by a number that depends on the size."""
    rows, cols = ((-size % 2) + 1 for size in x.shape[2:])
    return self.strided(functional.pad(x, (cols // 2, cols - cols // 2, rows // 2, rows - rows // 2)))


def _decoder(self, x):
    y = self.a(x)
    small = self.a(functional.max_pool2d(y, 2, ceil_mode=True))
    return self.b(torch.cat([y, functional.interpolate(small, y.shape[2:], mode="bilinear")], 1))


def _cropped(self, x):
    y = self.a(x)
    return self.a(y[:, :, 1:-1, : y.shape[3] - 2]).permute(0, 2, 3, 1).reshape(x.shape[0], -1, 8)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("function", [_same_padding, _decoder, _cropped])
def test_a_model_may_compute_with_its_sizes(function):
    model = Model(function, a=conv(), b=conv(16, 4), strided=conv(stride=2, padding=0))
    frozen = freeze(model, torch.randn(1, 8, 12, 12))
    for dims in (1, 8, 7, 9), (3, 8, 20, 11), (2, 8, 6, 14):
        x = torch.randn(dims)
        for given in x, x.contiguous(memory_format=torch.channels_last):
            assert check(frozen, model, given).stride() == model(given).stride()
        assert is_ours(frozen, x)


def test_a_branch_on_a_size_gives_the_models_result_or_names_its_condition(caplog):
    model = Model(lambda m, x: m.a(x) * 2 if x.shape[2] > 8 else m.a(x), a=conv())
    frozen, tall = freeze(model, images()), torch.randn(2, 8, 9, 6)
    assert is_ours(frozen, torch.randn(3, 8, 8, 20))
    with caplog.at_level(logging.WARNING):
        check(frozen, model, tall)
    assert "H <= 8 must hold" in caplog.text
    with pytest.raises(InputError, match=r"where H <= 8 must hold, and is given 2x8x9x6"):
        pickle.loads(pickle.dumps(frozen))(tall)


def test_a_condition_is_written_with_no_needless_brackets():
    model = Model(lambda m, x: m.a(x) * 2 if (x.shape[2] // 2 - 1) // 3 > 4 else m.a(x), a=conv())
    assert "(H // 2 - 1) // 3 <= 4" in freeze(model, images()).summary()


AT_A_BATCH_OF_ONE = {
    "and a tall image": lambda y: y * 2 if y.shape[0] == 1 and y.shape[2] > 8 else y,
    "by an inequality": lambda y: y if y.shape[0] > 1 else y * (y.shape[2] // 6),
    "by its parity": lambda y: y * 2 if y.shape[0] % 2 and y.shape[2] > 8 else y,
    "in one condition": lambda y: y if y.shape[0] * 6 // y.shape[2] > 0 else y * 2,
    "and large values": lambda y: y if y.shape[0] - 1 else y.clamp(-20, 20),
    "after a squeeze": lambda y: y * 2 if y.squeeze().dim() == 3 and y.shape[2] > 8 else y,
    "in a maximum": lambda y: y * (y.shape[2] - 6) * max(y.shape[0], 2),
}


@pytest.mark.sweep(2)
@pytest.mark.parametrize("batch", [1, 2])
@pytest.mark.parametrize("name", AT_A_BATCH_OF_ONE)
def test_a_branch_for_one_image_is_kept_even_if_the_example_hides_it(name, batch):
    function = AT_A_BATCH_OF_ONE[name]
    model = Model(lambda m, x: function(m.a(x)), a=conv())
    frozen = freeze(model, x := images(batch))
    assert is_ours(frozen, x)
    for dims in (1, 8, 6, 6), (1, 8, 13, 6), (2, 8, 13, 6), (3, 8, 13, 6):
        check(frozen, model, 30 * torch.randn(dims))


def test_a_branch_for_one_image_is_kept_with_dynamic_shapes():
    model = Model(lambda m, x: AT_A_BATCH_OF_ONE["by an inequality"](m.a(x)), a=conv())
    shapes = {"x": {0: torch.export.Dim("batch"), 2: torch.export.Dim("height", min=2)}}
    without_code = pickle.loads(pickle.dumps(freeze(model, images(1), dynamic_shapes=shapes)))
    for batch in 1, 3:
        check(without_code, model, torch.randn(batch, 8, 13, 6))


def test_a_model_that_reads_its_batch_needs_one_graph_and_may_branch_on_an_empty_one():
    def forward(self, x):
        y = self.a(x).view(x.shape[0], 8, x.shape[2] * x.shape[3]).mean(2, keepdim=True).squeeze(2)
        return y.mean(0) if x.shape[0] else y.new_zeros(8)

    frozen = freeze(model := Model(forward, a=conv()), images(1))
    assert frozen.summary().count("FrozenModel") == 1
    for batch in 0, 1, 3:
        check(frozen, model, images(batch))
    with pytest.raises(InputError, match="N must be 2 or more"):
        pickle.loads(pickle.dumps(frozen))(images(0))


def test_a_model_that_checks_its_channels_may_shrink_an_image_to_one_pixel():
    def forward(self, x):
        assert x.shape[1] == 8
        y = functional.max_pool2d(self.norm(self.down(x)).relu(), 3, 2, 1)
        y += self.a(y) * 0.5
        return functional.adaptive_avg_pool2d(y, 1).flatten(1)

    model = Model(forward, a=conv(), down=conv(stride=2), norm=nn.BatchNorm2d(8))
    without_code = pickle.loads(pickle.dumps(freeze(model, torch.randn(1, 8, 12, 12))))
    for dims in (1, 8, 4, 4), (2, 8, 3, 17):
        check(without_code, model, torch.randn(dims))


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    "function",
    [
        lambda y, x: y.relu() * (2 if y.shape[2] == 1 else 3),
        lambda y, x: y.relu().squeeze(2),
        lambda y, x: (z := y.mean(3, keepdim=True) + x[:, :, ::4]) * z.shape[2],
        lambda y, x: (z := functional.max_pool2d(x, 2, 2, 1, ceil_mode=True)) * z.shape[2],
        lambda y, x: functional.avg_pool2d(x, x.shape[2:]),
        lambda y, x: functional.max_pool2d(x, (x.shape[2], 1)),
        lambda y, x: (z := functional.max_pool1d(x.flatten(2), 2)) * z.shape[2],
        lambda y, x: (z := functional.avg_pool1d(x.flatten(2), 2)) * z.shape[2],
        lambda y, x: (z := functional.pad(x, (1, 1, 1, 1), "circular")) * z.shape[2],
        lambda y, x: (z := functional.pixel_shuffle(x, 2)) * z.shape[2],
    ],
    ids=range(10),
)
def test_what_depends_on_a_size_keeps_its_guard(function):
    model = Model(lambda m, x: function(m.down(x).tanh(), x), down=conv(stride=4))
    frozen = freeze(model, torch.randn(2, 8, 12, 12))
    for rows in 2, 4, 5, 7:
        check(frozen, model, torch.randn(2, 8, rows, 12))


def test_a_size_that_is_read_where_no_mode_can_see_is_not_taken_for_a_constant():
    def forward(self, x):
        with torch._C.DisableTorchFunction():
            rows = x.shape[2]
        return self.a(x) * rows

    model = Model(forward, a=conv())
    check(freeze(model, images()), model, torch.randn(2, 8, 9, 6))


def test_dynamic_shapes_says_which_sizes_are_open():
    model = Model(lambda m, x: m.a(x), a=conv())
    shapes = {"x": {3: torch.export.Dim("width", min=4, max=32)}}
    frozen = pickle.loads(pickle.dumps(freeze(model, images(), dynamic_shapes=shapes)))
    check(frozen, model, torch.randn(2, 8, 6, 31))
    for dims, condition in ((2, 8, 6, 33), "W <= 32"), ((2, 8, 6, 3), "W >= 4"), ((2, 8, 7, 6), "axis 2 of tensor 0"):
        with pytest.raises(InputError, match=condition):
            frozen(torch.randn(dims))
    with pytest.raises(InputError, match="does not have the structure of the model's arguments"):
        freeze(model, images(), dynamic_shapes={"y": None})


def test_a_size_that_is_too_small_for_a_filter_gets_pytorchs_error():
    frozen = freeze(Model(lambda m, x: m.a(x), a=conv(size=5, padding=0)), images())
    with pytest.raises(RuntimeError, match="Kernel size can't be greater than actual input size"):
        frozen(torch.randn(1, 8, 4, 9))


def test_operands_may_be_broadcast_at_one_size_and_not_at_another():
    class Sum(nn.Module):
        def __init__(self):
            super().__init__()
            self.a = conv()

        def forward(self, x, other):
            return self.a(x) + other

    model = Sum().eval()
    frozen = freeze(model, (images(), images()))
    for dims in (3, 8, 5, 4), (1, 8, 5, 4), (3, 8, 1, 4), (3, 1, 1, 1):
        check(frozen, model, torch.randn(3, 8, 5, 4), torch.randn(dims))
    check(frozen, model, torch.randn(1, 8, 1, 4), torch.randn(3, 8, 5, 4))
