"""The GPU's kernels in their run-time form: each is compiled once, and then meets many sizes."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.base import Sequencer, load_steps
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.errors import InputError
from convtune.kernels.cuda.sizes import divisor_fields
from convtune.kernels.layout import View
from convtune.kernels.registry import FAMILIES, copy_plan
from convtune.problem import Problem, parse_shape
from convtune.runtime.choices import Choice
from convtune.tuning import validation
from convtune.tuning.validation import Validator
from convtune.tuning.validation.sampled import check_regions
from convtune.util.expressions import Formulas, variable
from tests.drawing import at_other_sizes, draw, dtypes_of, pick
from tests.kernels.places import GPU, backend_at
from tests.kernels.test_properties import GPU_DRAWS, cases, home_of
from tools.run_time_loops import loops

DRAWS = {kernel: count for kernel, count in GPU_DRAWS.items() if FAMILIES[kernel].takes_any_size}
H100 = find_card("h100")


def check_at(problems, config, backend):
    plans = [config.plan_at_any_size(problem, backend.device) for problem in problems]
    assert len({plan.source for plan in plans}) == 1
    with backend.guarded():
        for problem in problems:
            assert Validator(problem, backend, 0, any_size=True).validate(config).startswith(backend.name)


def draw_for_any_size(seed, kernel, device):
    """A few configs are legal only where the sizes are known, such as those that need wide vectors of pixels."""
    drawn = (draw(300 + seed + 999 * attempt, kernel, device, dtypes_of(kernel)) for attempt in itertools.count())
    return next((problem, config) for problem, config in drawn if not config.why_illegal(problem.at_any_size(), device))


@pytest.mark.sweep(4)
@pytest.mark.parametrize("place", ["emulator", GPU])
@pytest.mark.parametrize(("kernel", "seed"), cases(DRAWS))
def test_one_binary_is_right_at_every_size(kernel, seed, place):
    backend = backend_at(home_of(kernel, seed) if place == "emulator" else place, kernel)
    problem, config = draw_for_any_size(seed, kernel, backend.device)
    others = at_other_sizes(problem, seed, 4)
    # At one pixel the layouts are the same, and so `copies` is refused there, as changing nothing.
    check_at([problem, *(other for other in others if not config.why_illegal(other, backend.device))], config, backend)


MMA = {"kernel": "mma", "block_m": 32, "block_n": 32, "block_k": 32, "warps": 2, "stages": 3}
DEPTHWISE = "{}x8x{}x{}:8x1x5x3:pad={}:stride=3,2:groups=8"
PLANAR = {"kernel": "planar", "tile_w": 2, "block_c": 4, "warps": 1, "turns": 1}
HARD = {
    "empty shares of a split": ("{}x16x{}x{}:16x16x3x3:pad={}", {"op": "wgrad"}, MMA | {"split_k": 9}),
    "phases with no tap": ("{}x8x{}x{}:8x8x2x2:pad={}:stride=4:dilation=2", {"op": "dgrad"}, MMA | {"split_k": 2}),
    "folded stem": ("{}x3x{}x{}:16x3x3x3:pad={}:stride=2", {"layout": "nchw"}, MMA | {"pack": 1}),
    "unfolded gradient": (
        "{}x3x{}x{}:16x3x2x2:pad={}:stride=2",
        {"op": "dgrad", "layout": "nchw", "epilogue": "residual"},
        MMA | {"pack": 1},
    ),
    "transposes and rounding": (
        "{}x12x{}x{}:20x12x3x3:pad={}",
        {"dtype": "tf32", "layout": "nchw", "prepared": True},
        MMA | {"pack": 0, "copies": 2},
    ),
    "staged tiles that start early": (
        DEPTHWISE,
        {"op": "dgrad", "epilogue": "residual"},
        {"kernel": "depthwise", "channels": 2, "tile_h": 3, "tile_w": 2, "block_c": 4, "warps": 1, "staged_w": 2},
    ),
    "boxes that start early": (
        DEPTHWISE,
        {"op": "dgrad", "layout": "nchw", "epilogue": "residual"},
        PLANAR | {"tile_h": 3},
    ),
    "boxes between strides": (DEPTHWISE, {"op": "dgrad", "layout": "nchw"}, PLANAR | {"tile_h": 2}),
    "splits with no box": (DEPTHWISE, {"op": "wgrad", "layout": "nchw"}, PLANAR | {"tile_h": 1, "split_k": 5}),
}


@pytest.mark.sweep(5)
@pytest.mark.parametrize("place", ["h100", GPU])
@pytest.mark.parametrize("case", HARD)
def test_tiny_images_and_windows_wholly_in_the_padding(case, place):
    text, fields, settings = HARD[case]
    backend, sizes = backend_at(place), [(2, 19, 17, 1), (1, 2, 1, 2), (1, 1, 2, 4), (3, 5, 3, 0), (1, 3, 30, 5)]
    problems = [Problem(parse_shape(text.format(*size)), **fields) for size in sizes]
    check_at(problems, best_config(problems[0], backend.device, settings), backend)


def test_a_multiply_and_a_shift_divide_every_number_below_2_to_the_31():
    rng, formulas = np.random.default_rng(0), Formulas(divisor_fields(variable("divisor")))
    near_powers = [2**power + offset for power in range(1, 31) for offset in (-1, 0, 1)]
    for divisor in (*range(1, 300), *near_powers, 2**31 - 1, *rng.integers(1, 2**31, 300).tolist()):
        _, multiplier, shift = fields = divisor_fields(divisor)
        assert tuple(formulas({"divisor": divisor})) == fields
        assert multiplier < 2**32
        last_multiple = (2**31 - 1) // divisor * divisor  # The error grows with the dividend, and tells just below one.
        for dividend in (0, divisor - 1, divisor, last_multiple - 1, last_multiple, 2**31 - 1):
            assert dividend * multiplier >> shift == dividend // divisor


@pytest.mark.parametrize("kernel", DRAWS)
def test_a_size_past_32_bit_offsets_is_left_to_the_exact_form(kernel):
    fits = Problem(parse_shape("1023x32x256x256:32x1x3x3:pad=1:groups=32"), layout="nchw")
    too_large = replace(fits, shape=fits.shape.with_batch(1024))
    config = best_config(fits, H100, {"kernel": kernel})
    assert Choice(config, "given", any_size=True).serves(fits, H100)
    with pytest.raises(InputError, match=r"fewer than 2\^31 elements"):
        config.plan_at_any_size(too_large, H100)
    assert not Choice(config, "given", any_size=True).serves(too_large, H100)
    assert "using Index = Index64" in config.plan(too_large, H100).source


@pytest.mark.sweep(1)
@pytest.mark.parametrize("op", ["fprop", "dgrad"])
@pytest.mark.parametrize(("kernel", "layout"), [("mma", "nhwc"), ("depthwise", "nhwc"), ("planar", "nchw")])
def test_offsets_are_right_up_to_the_limit(kernel, layout, op):
    """The two forms have the same grid here, so the exact one can say which blocks to emulate."""
    filters = "32x32x3x3" if kernel == "mma" else "32x1x3x3:groups=32"
    problem = Problem(parse_shape(f"1023x32x255x257:{filters}:pad=1"), op, layout=layout)
    config, vectors = best_config(problem, H100, {"kernel": kernel, "split_k": 1}), validation.TestVectors(problem, 0)
    plan = config.plan_at_any_size(problem, H100)
    (launch,), (exact,) = plan.launches, config.plan(problem, H100).launches
    assert launch.grid == exact.grid
    check_regions(replace(plan, launches=(replace(launch, owners=exact.owners),)), vectors.indexing, vectors.regions)


def test_rows_too_wide_for_shared_memory_are_refused():
    problem = Problem(parse_shape("1x8x20x20:8x1x3x3:pad=1:groups=8"), layout="nchw")
    plan = best_config(problem, H100, {"kernel": "planar"}).plan(problem.at_any_size(), H100)
    assert plan.at(problem.shape.sizes).launches[0].shared_bytes <= H100.max_shared
    with pytest.raises(InputError, match="too many bytes of shared memory"):
        plan.at(problem.shape.sizes | {"width": 100_000})


@pytest.mark.parametrize("settings", [{"pack": 0}, {"pack": 1}])
def test_weights_are_prepared_alike_at_every_size(settings):
    problem = Problem(parse_shape("2x3x30x30:20x3x5x5:pad=2:stride=2"), dtype="tf32", layout="nchw", prepared=True)
    config = best_config(problem, H100, {"kernel": "mma", **settings})
    plans = [config.plan(problem, H100), *(config.plan_at_any_size(at, H100) for at in at_other_sizes(problem, 0, 5))]
    preparing = {tuple(launch for launch in plan.launches if launch.prepares) for plan in plans}
    assert [len(launches) for launches in preparing] == [2]


@pytest.mark.sweep(6)
@pytest.mark.parametrize("seed", range(60))
def test_a_copy_moves_every_element(seed):
    rng, backend = np.random.default_rng(seed), Emulated(H100)
    dims = [int(pick(rng, *choices)) for choices in ((1, 2, 3), (2, 3, 8, 49, 64, 100, 300), (2, 7, 16, 72, 196, 515))]
    whole = rng.integers(-999, 999, dims).astype(pick(rng, np.float16, np.float32))
    source = whole.transpose(0, 2, 1) if seed % 3 else whole[::-1, :, ::2].transpose(2, 0, 1)
    view = View(source.shape, tuple(stride // whole.itemsize for stride in source.strides), whole.dtype.name)
    target = View.dense(source.shape, "float16")
    memory = {"source": backend.allocate(whole.nbytes), "target": backend.allocate(target.extent.bytes)}
    backend.write(memory["source"].pointer, whole)
    Sequencer(load_steps(backend, copy_plan(H100, view, target)))({name: at.pointer for name, at in memory.items()})
    result = backend.read(memory["target"].pointer, target.extent.bytes).view(np.float16)
    np.testing.assert_array_equal(result.reshape(source.shape), source)


def test_copies_of_all_sizes_share_a_few_binaries():
    rng, sources = np.random.default_rng(0), set()
    for dims in rng.integers(1, 70, (200, 4)).tolist():
        first, wider = View.dense(dims, "float16"), View.dense([*dims[:-1], dims[-1] + 3], "float16")
        last = View.dense([dims[axis] for axis in (0, 2, 3, 1)], "float16").permuted((0, 3, 1, 2))
        for source, target in (first, last), (last, first), (wider._replace(dims=first.dims), last):
            sources.add(copy_plan(H100, source, target).source)
    assert len(sources) == 5  # one strided copy, and a transpose with or without vectors on either side


@pytest.mark.sweep(2)
@pytest.mark.parametrize("card", ["a100", "h100"])
@pytest.mark.parametrize(
    ("shape", "op"),
    [
        ("32x128x28x28:128x128x3x3:pad=1", "wgrad"),  # the nearest to the limit
        ("32x256x14x14:256x256x3x3:pad=1", "fprop"),
        ("32x256x28x28:256x256x3x3:pad=1:stride=2", "dgrad"),
        ("32x3x224x224:64x3x7x7:pad=3:stride=2", "wgrad"),
    ],
)
def test_the_main_loop_is_at_most_a_tenth_longer_and_does_not_spill(shape, op, card):
    exact, run_time = loops(Problem(parse_shape(shape), op), card)
    assert 0 < run_time.instructions <= 1.1 * exact.instructions
    assert run_time.spills == 0
