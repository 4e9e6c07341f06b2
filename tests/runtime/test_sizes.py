"""A layer meets many sizes, and compiles a few times, prepares its weights once, and keeps little for each."""

import gc
import random
import sys
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

import convtune
from convtune.backends.cpu.backend import Native
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.devices import this_cpu
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.runtime import dispatch
from convtune.runtime.selector import ConfigSelector
from convtune.tables.table import Table
from convtune.util.concurrency import BoundedCache
from tests import answers
from tests.tables import H100, stub

CPU = replace(this_cpu(), threads=8)
CLASSES_OF_IMAGES, CLASSES_OF_BATCHES = 4, 3


@pytest.fixture
def sources(monkeypatch):
    """The source of every convolution that is loaded."""
    loaded = set()

    def noting(load):
        return lambda backend, plan: loaded.update([plan.source] * ("w" in plan.operands)) or load(backend, plan)

    for backend in (Native, Emulated):
        monkeypatch.setattr(backend, "load", noting(backend.load))
    return loaded


def images(rank, count=60, longest=None):
    """Different sizes, whose outputs at a stride of 1 or 2 fall into three classes at most."""
    rng, found = random.Random(rank), {}
    while len(found) < count:
        found[tuple(rng.randint(1, longest or {1: 400, 2: 24, 3: 8}[rank]) for _ in range(rank))] = None
    return ["x".join(map(str, image)) for image in found]


def layer_at(batch, image, channels=64, **variant):
    shape = parse_shape(f"{batch}x{channels}x{image}:{channels}x{channels}x3x3:pad=1")
    return Problem(shape, dtype="float32", **variant)


def selector_with(*entries):
    return ConfigSelector([Table(CPU, {entry.problem: entry for entry in entries})])


def tuned(problem, **settings):
    return stub(problem, best_config(problem, CPU, settings), validated="cpu")


@pytest.mark.sweep(4)
@pytest.mark.parametrize("function", ["conv{}d", "conv{}d_input", "conv{}d_weight", "conv_transpose{}d"])
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_sixty_sizes_are_right_with_three_compiles_at_most(rank, function, sources):
    call = getattr(convtune, function.format(rank))
    for image in images(rank):
        conv, x, w, dy = answers.operands(f"1x6x{image}:10x6{'x3' * rank}:pad=1:stride=2")
        if "weight" in function:
            expected = answers.wgrad(conv, x, dy)
        else:
            expected = answers.fprop(conv, x, w) if function == "conv{}d" else answers.dgrad(conv, dy, w)
        x, w, dy, expected = (array[:, :, 0] if rank == 1 else array for array in (x, w, dy, expected))
        arguments = {"conv{}d": (x, w), "conv{}d_input": (x.shape, w, dy), "conv{}d_weight": (x, w.shape, dy)}
        extra = {} if function in arguments else {"output_padding": [(size + 1) % 2 for size in x.shape[2:]]}
        answers.assert_equal(call(*arguments.get(function, (dy, w)), stride=2, padding=1, **extra), expected)
    assert 1 <= len(sources) <= 3


def test_a_gpus_layer_is_right_at_many_sizes_with_two_compiles_and_one_copy_of_its_weights(sources):
    w = answers.operands("1x3x7x7:16x3x7x7", "float16")[2]
    layer = convtune.Conv2d(w, stride=2, padding=3)
    with convtune.emulate("a100"):
        for image in images(2, 12, 18):
            conv, x, _, _ = answers.operands(f"1x3x{image}:16x3x7x7:pad=3:stride=2", "float16")
            answers.assert_equal(layer(np.moveaxis(np.moveaxis(x, 1, -1).copy(), -1, 1)), answers.fprop(conv, x, w))
    assert 1 <= len(sources) <= 2
    assert len(layer._prepared - {None}) <= 1


def test_a_gpus_tensor_past_32_bit_offsets_takes_the_exact_form():
    selector, forms = ConfigSelector(), []
    for side in (4096, 8192):
        problem = Problem(parse_shape(f"1x64x{side}x{side}:64x64x3x3:pad=1"))
        forms.append((choice := selector.choose(problem, H100)).any_size)
        assert ("= Index64;" in choice.plan(problem, H100).source) == (side == 8192)
    assert forms == [True, False]


@pytest.mark.parametrize("is_whole", [True, False], ids=["whole", "partial"])
def test_a_given_config_compiles_once_or_once_for_each_class(is_whole, sources):
    settings = {"kernel": "cpu_direct", "tile_m": 5}
    config = best_config(layer_at(1, "9x9", 8), CPU, settings).as_dict() if is_whole else settings
    for image in images(2):
        conv, x, w, _ = answers.operands(f"1x8x{image}:8x8x3x3:pad=1")
        y = convtune.conv2d(answers.channels_last(x), w, padding=1, config=config)
        answers.assert_equal(y, answers.fprop(conv, x, w))
    assert 1 <= len(sources) <= (1 if is_whole else 3)
    assert all("kTileM 5L" in source for source in sources)


@pytest.mark.parametrize("value", [True, 1.0])
def test_a_config_that_only_equals_an_earlier_one_is_still_refused(value):
    x, w = np.ones((1, 8, 9, 9), "f"), np.ones((8, 8, 3, 3), "f")
    convtune.conv2d(x, w, config={"kernel": "cpu_direct", "tile_v": 1})
    with pytest.raises(ValueError, match="tile_v must be a whole number"):
        convtune.conv2d(x[..., 1:], w, config={"kernel": "cpu_direct", "tile_v": value})


@pytest.mark.parametrize("how", ["convert", "enable"])
def test_a_pytorch_layer_trains_at_sixty_sizes_with_a_few_compiles(how, sources):
    torch = pytest.importorskip("torch", reason="PyTorch is not installed")
    torch.manual_seed(0)
    theirs = torch.nn.Conv2d(6, 10, 3, stride=2, padding=1)

    def results(layer):
        for height, width in np.ndindex(6, 10):
            x = torch.arange(6.0 * (height + 7) * (width + 7)).sin().view(1, 6, height + 7, -1).requires_grad_()
            yield (y := layer(x)), *torch.autograd.grad(y.square().sum(), [x, layer.weight])

    expected = list(results(theirs))
    if how == "convert":
        actual = list(results(convtune.torch.convert(torch.nn.Sequential(theirs))[0]))
    else:
        with convtune.torch.enable(untuned=True):
            actual = list(results(theirs))
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=1e-4)
    assert len(sources) == 3  # one for each op, since these sizes are of one class


@pytest.mark.parametrize("prepared", [False, True])
@pytest.mark.parametrize("has_entries", [False, True])
def test_no_choice_depends_on_those_before_it(has_entries, prepared):
    entries = [
        tuned(layer_at(1, "8x8", prepared=prepared), kernel="cpu_direct", tile_v=1),
        tuned(layer_at(32, "60x60", prepared=prepared), kernel="cpu_winograd"),
    ][: 2 * has_entries]
    sizes = [(batch, image) for batch in (1, 5, 32) for image in ("8x8", "60x60", *images(2, 8, 70), "1x2")]
    problems = [layer_at(*size, prepared=prepared) for size in sizes]
    choices = []
    for order in (problems, problems[::-1], random.Random(0).sample(problems, len(problems))):
        selector = selector_with(*entries)
        choices.append({problem: selector.choose(problem, CPU) for problem in order})
    assert choices[0] == choices[1] == choices[2]
    in_run_time_form = {choice.config for choice in choices[0].values() if choice.any_size}
    assert 1 <= len(in_run_time_form) <= CLASSES_OF_IMAGES * CLASSES_OF_BATCHES + len(entries)


def test_an_entry_runs_exactly_at_its_image_and_lends_its_config_to_the_nearest_sizes(caplog):
    small, large = (tuned(layer_at(1, image), kernel="cpu_direct", tile_m=m) for image, m in [("8x8", 3), ("60x60", 5)])
    selector = selector_with(small, large)
    assert [selector.choose(layer_at(*size), CPU) for size in [(1, "8x8"), (2, "8x8"), (1, "9x5"), (2, "70x41")]] == [
        (small.config, "table", False),
        (small.config, "nearest", False),
        (small.config, "nearest", True),
        (large.config, "nearest", True),
    ]
    assert not caplog.text


def test_a_layer_with_no_entry_gets_one_warning_for_all_its_sizes(caplog):
    selector = selector_with(tuned(layer_at(1, "8x8")))
    for image in images(2, 10):
        selector.choose(layer_at(1, image, 16), CPU)
    assert caplog.text.count("no table has") == 1


@pytest.mark.parametrize("how", ["untuned", pytest.param("config", marks=pytest.mark.slow), "entries"])
def test_a_layer_holds_one_copy_of_its_weights_after_a_hundred_sizes(how, folder):
    if how == "entries":  # The second packs its weights in another way, so it lends nothing.
        entries = [
            tuned(layer_at(1, image, 48), kernel="cpu_direct", tile_v=v) for image, v in [("3x50", 2), ("50x3", 1)]
        ]
        Table(this_cpu(), {entry.problem: entry for entry in entries}).write(folder / "cpu.yaml")
        convtune.use_tables(folder / "cpu.yaml")
    w = answers.operands("1x48x3x3:48x48x3x3")[2]
    layer = convtune.Conv2d(w, padding=1, config={"kernel": "cpu_direct"} if how == "config" else None)
    for number, image in enumerate([*images(2, 99, 14), "45x40"]):
        conv, x, _, _ = answers.operands(f"{(1, 1, 2, 4)[number % 4]}x48x{image}:48x48x3x3:pad=1")
        x = np.moveaxis(np.moveaxis(x, 1, -1).copy(), -1, 1)  # A copy gives even one pixel the strides of NHWC.
        np.testing.assert_allclose(layer(x), answers.fprop(conv, x, w), atol=1e-3)
    (prepared,) = layer._prepared
    assert prepared is not None


def test_a_size_that_is_too_small_for_the_filter_is_refused_after_others_have_run():
    w = np.ones((8, 8, 3, 3), "f")
    layer = convtune.Conv2d(w)
    for call in (layer, lambda x: convtune.conv2d(x, w)):
        assert (call(np.ones((1, 8, 3, 4), "f")) == 72).all()
        with pytest.raises(ValueError, match="the filter spans 3 but the padded input's height is 2"):
            call(np.ones((1, 8, 2, 9), "f"))


@pytest.mark.parametrize(
    ("image", "message"),
    [((1, 2**30 + 1), r"width must be between 1 and 2\^30"), ((2**20, 2**20), r"the limit is 2\^40")],
)
def test_a_size_past_an_index_limit_is_refused(image, message):
    x = np.broadcast_to(np.float32(1), (1, 8, *image))
    with pytest.raises(ValueError, match=message):
        convtune.Conv2d(np.ones((8, 8, 3, 3), "f"), padding=1)(x)


def test_memory_is_flat_once_the_cache_of_calls_is_full(monkeypatch):
    """Any other cache that grew with the sizes would show here."""
    monkeypatch.setattr(dispatch, "_calls", BoundedCache(8))
    monkeypatch.setattr("convtune.runtime.layer._MAX_CALLS", 8)
    w = np.ones((8, 8, 3, 3), "f")
    layer, held = convtune.Conv2d(w, padding=1), []

    def meet(heights):
        for height, width in ((height, width) for height in heights for width in range(10, 30)):
            layer(x := np.ones((1, 8, height, width), "f")), convtune.conv2d(x, w, padding=1)
        gc.collect()
        sys._clear_type_cache()  # It holds the last few thousand names of attributes.
        held.append(tracemalloc.get_traced_memory()[0])

    meet([40])  # The largest sizes come first, since the working memory grows to suit them.
    tracemalloc.start()
    try:
        meet([39, 38]), meet(range(20, 35))
    finally:
        tracemalloc.stop()
    assert held[2] - held[1] < 300 * 100  # bytes, for 300 new sizes


def test_a_config_is_not_planned_again_for_each_size(monkeypatch):
    plans, plan = [], Config.plan
    monkeypatch.setattr(Config, "plan", lambda *arguments: plans.append(arguments) or plan(*arguments))
    for width in range(10, 30):
        convtune.conv2d(np.ones((1, 8, 10, width), "f"), np.ones((8, 8, 3, 3), "f"), padding=1)
    assert len(plans) <= 1
