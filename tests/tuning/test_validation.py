"""Validation must be able to fail: each bug planted in a real kernel is caught."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.cpu.backend import native
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.errors import KernelError
from convtune.kernels.config import Config, _plan_of_layer
from convtune.problem import CONV_OPS, LAYOUTS, Problem, parse_shape, reference
from convtune.tuning.validation import Validator, validator
from convtune.tuning.validation.cases import Rounding
from convtune.tuning.validation.data import integer_tensors
from convtune.tuning.validation.sizes import small_sizes
from tests.drawing import draw
from tests.tables import H100

TILE = {"kernel": "mma", "block_m": 32, "block_n": 32, "block_k": 32, "warps": 2, "stages": 3, "split_k": 1}


def plant(monkeypatch, old, new):
    honest = Config.plan

    def plan(*arguments):
        made = honest(*arguments)
        assert old in made.source
        return replace(made, source=made.source.replace(old, new))

    monkeypatch.setattr(Config, "plan", plan)


@pytest.mark.sweep(6)
@pytest.mark.parametrize("sampled", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("unsigned(coordinate) >= input_size()", "coordinate >= input_size() || coordinate <= 0", "wrong answer"),
        ("{pixel, pixel < pixels}", "{pixel, pixel + 1 < pixels}", "is nan"),
        ("{pixel, pixel < pixels}", "{pixel, true}", "out-of-bounds"),
        ("cp_async_wait<kStages - 2>();", "", "before the wait"),
        ("    __syncthreads();\n    if constexpr (kRefills)", "    if constexpr (kRefills)", "shared"),
        ("n % kGroupBiases", "0", "wrong answer"),
        ("pair = clamp_pair<Out>(pair, lows, highs)", "", "too much rounding"),
    ],
)
def test_a_planted_bug_is_caught(monkeypatch, sampled, old, new, message):
    monkeypatch.setattr(validator, "MAX_EMULATED_STEPS", 1 if sampled else 100)
    checker, config = Validator(Problem(parse_shape("3x32x9x9:32x32x3x3:pad=1")), Emulated(H100), 0), Config.of(TILE)
    assert checker.validate(config) == ("emulator-sample" if sampled else "emulator")
    plant(monkeypatch, old, new)
    with pytest.raises(KernelError, match=message):
        checker.validate(config)


@pytest.mark.sweep(3)
@pytest.mark.parametrize("op", CONV_OPS)
@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("4x3x30x30:24x3x7x7:pad=3:stride=2", {**TILE, "pack": 1, "split_k": 2}),
        ("4x32x19x19:96x16x3x3:stride=2:groups=2", {**TILE, "split_k": 2}),
        ("4x72x19x19:136x72x3x3:stride=2", {"kernel": "wgmma", "block_m": 64, "block_n": 64, "band": 4, "split_k": 5}),
        ("4x48x20x20:48x1x7x7:pad=3:groups=48", {"kernel": "depthwise", "block_c": 2}),
    ],
)
def test_a_sample_runs_every_block_that_feeds_it(monkeypatch, text, settings, op):
    monkeypatch.setattr(validator, "MAX_EMULATED_INSTRUCTIONS", 0)
    problem = Problem(parse_shape(text), op, layout="nchw")
    assert Validator(problem, Emulated(H100), 0).validate(best_config(problem, H100, settings)) == "emulator-sample"


@pytest.mark.parametrize(
    ("place", "settings", "old", "new"),
    [
        pytest.param(
            "emulator",
            {**TILE, "split_k": 2},
            "acc[e] += epilogue.load_bias",
            "acc[e] = clamp(acc[e], low, high) + epilogue.load_bias",
            id="split_sum",
        ),
        pytest.param(
            "cpu",
            {"kernel": "cpu_winograd"},
            "activate(epilogue, sum)",
            "activate(epilogue, sum - bias) + bias",
            id="winograd",
        ),
    ],
)
def test_a_bias_that_is_added_after_the_activation_is_caught(monkeypatch, place, settings, old, new):
    backend = native() if place == "cpu" else Emulated(H100)
    problem = Problem(parse_shape("1x48x6x6:48x48x3x3:pad=1"), "fprop", backend.device.default_dtype)
    config = best_config(problem, backend.device, settings)
    plant(monkeypatch, old, new)
    with pytest.raises(KernelError, match="a wrong epilogue"):
        Validator(problem, backend, 0).validate(config)


@pytest.fixture
def no_plans_of_layers():
    """A planted bug must neither miss a plan that is cached already, nor stay in the cache."""
    _plan_of_layer.cache_clear()
    yield
    _plan_of_layer.cache_clear()


@pytest.mark.usefixtures("no_plans_of_layers")
@pytest.mark.parametrize(
    ("condition", "shape"),
    [
        ("p.sizes.w.output % 8 > 1", "3x16x7x5:16x16x3x3:pad=1"),
        ("p.sizes.w.output == 1", "1x16x1x1:16x16x3x3:pad=1"),
        ("p.sizes.w.pad != 1", "1x16x3x37:16x16x3x3:pad=2,0,2,0"),
    ],
    ids=["ragged", "tiny", "padding"],
)
def test_a_run_time_form_that_is_wrong_only_at_some_sizes_is_caught(monkeypatch, condition, shape):
    problem = Problem(parse_shape("1x16x8x8:16x16x3x3:pad=1"), "fprop", "float32")
    config, start = best_config(problem, native().device, {"kernel": "cpu_direct"}), "(convolve, ConvolveParameters) {"
    plant(monkeypatch, start, f"{start} if ({condition}) return;")
    checker = Validator(problem, native(), 0)
    assert checker.validate(config) == "cpu"
    with pytest.raises(KernelError, match=f"its run-time form fails at {shape}: wrong answer"):
        checker.validate_both_forms(config)


@pytest.mark.usefixtures("no_plans_of_layers")
def test_the_emulator_catches_a_run_time_form_that_is_wrong_only_at_a_ragged_size(monkeypatch):
    checker, config = Validator(Problem(parse_shape("1x32x8x8:32x32x3x3:pad=1")), Emulated(H100), 0), Config.of(TILE)
    assert checker.validate_both_forms(config) == "emulator"
    _plan_of_layer.cache_clear()
    plant(monkeypatch, "{pixel, pixel < pixels}", "{pixel, pixel < (pixels > 32 ? pixels / 32 * 32 : pixels)}")
    with pytest.raises(KernelError, match="its run-time form fails at 3x32x7x5"):
        checker.validate_both_forms(config)


def test_the_small_sizes_are_of_the_same_layer():
    texts = ("1x4x9x9:4x4x1x7", "1x4x9:4x4x1", "1x4x9x9:4x4x1x1:pad=0,0,0,1", "1x4x9x9:4x4x1x1:pad=0,-1,1,0")
    drawn = (draw(seed, "cpu_direct", native().device, ["float32"])[0] for seed in range(40))
    for problem in (*(Problem(parse_shape(text)) for text in texts), *drawn):
        assert [other.at_any_size() for other in small_sizes(problem)] == [problem.at_any_size()] * 3
    assert len(small_sizes(Problem(parse_shape("1x64x9x9:4x64x3x3:stride=65536")))) == 1


def test_guard_bands_catch_a_write_past_the_end_on_a_device(monkeypatch):
    problem = Problem(parse_shape("1x16x4x4:20x16x1x1"), "fprop", "float32")
    config = best_config(problem, native().device)
    start = "KERNEL(convolve, ConvolveParameters) {"
    plant(monkeypatch, start, f"{start} p.output[output_offset(p.sizes, p.sizes.batch, 0, 0, 0)] = 0;")
    with pytest.raises(KernelError, match="wrote outside y"):
        Validator(problem, native()).validate(config)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_the_rounding_bound_takes_float32_sums_and_rejects_16_bit_ones(dtype):
    problem = Problem(parse_shape("64x576x1x1:16x576x1x1"), "fprop", dtype)
    case, region = Rounding(problem, np.random.default_rng(0)), reference.whole(problem)
    x, w = (case.tensors[name][(slice(None),) * 4][:, 0, 0].astype(np.float32) for name in "xw")
    bias = case.tensors["bias"][(slice(None),)].astype(np.float32)

    def summed_in(accumulator):
        total = np.zeros((64, 16), accumulator)
        for first in range(0, 576, 16):
            total = (total.astype(np.float32) + x[:, first : first + 16] @ w[:, first : first + 16].T).astype(
                accumulator
            )
        return (total.astype(np.float32) + bias).clip(-1.5, 2).astype(case.dtype).reshape(64, 1, 1, 16)

    case.judge(region, summed_in(np.float32), 576)
    with pytest.raises(KernelError, match="too much rounding"):
        case.judge(region, summed_in(case.dtype), 576)


@pytest.mark.parametrize(("op", "sparse", "outer_axes"), [("fprop", "w", 0), ("dgrad", "w", 3), ("wgrad", "y", 3)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_integer_data_stays_exact_and_uses_every_depth_index(op, sparse, outer_axes, layout):
    problem = Problem(parse_shape("16x256x14x14:256x256x3x3:pad=1"), op, "bfloat16", layout)
    tensors = integer_tensors(problem, np.random.default_rng(0))
    values = tensors[sparse][(slice(None),) * 4].astype(np.float32)
    assert 0 < np.count_nonzero(values) < values.size / 2
    assert values.any(axis=outer_axes).all()
    assert 100 < np.abs(reference.compute(problem, tensors)).max() <= 254
