"""NCHW tensors and fused epilogues on a GPU: each way through the kernels, and what it costs."""

from dataclasses import replace

import numpy as np
import pytest

import convtune
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.kernels.config import Config, parse_settings
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.problem.epilogue import Activation
from convtune.tuning.validation import Validator, validator
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.sampled import count_blocks
from convtune.tuning.validation.whole import GuardedInputs
from tests.kernels.places import GPU, backend_at

H100 = find_card("h100")
MMA = "kernel=mma,block_m=64,block_n=32,block_k=32,stages=2"
SIMT = "kernel=simt,block_m=64,block_n=32,block_k=16,warps=2,stages=2,split_k=1"
POINTWISE, LINE = "3x24x14x14:40x24x1x1", "2x12x75:24x6x5:pad=3:stride=2:groups=2"
STEM, VOLUME = "2x3x5x12x12:12x3x3x7x7:pad=1,3,3:stride=1,2,2", "2x8x5x6x7:16x8x3x3x3:pad=1:stride=2,1,2"
DEPTHWISE_VOLUME = "2x6x7x10x9:12x1x3x3x3:pad=1:stride=2,2,1:groups=6"
LONG_DEPTHWISE = "2x5x301:5x1x127:pad=63:groups=5"
PLANAR = "kernel=planar,tile_h=2,tile_w=1,warps=1,turns=1"


def problem_of(text, op, dtype="float16", **variant):
    return Problem(parse_shape(text), op, dtype, **({"layout": "nchw"} | variant))


def kernels(problem, config):
    return [launch.kernel for launch in config.plan(problem, H100).launches]


WAYS = [
    *((POINTWISE, op, f"{MMA},split_k=1,copies=0", [op]) for op in CONV_OPS),
    *((LINE, op, f"{SIMT},pack=0,copies=0", [op]) for op in CONV_OPS),
    (LINE, "fprop", f"{MMA},split_k=2,pack=0,copies=0", ["fprop", "split_sum"]),
    (POINTWISE, "fprop", f"{MMA},split_k=1,warps=4,warps_k=2,copies=1", ["transpose_x", "fprop"]),
    (POINTWISE, "dgrad", f"{MMA},split_k=1,copies=2", ["transpose_y", "transpose_residual", "dgrad", "transpose_x"]),
    (VOLUME, "dgrad", f"{MMA},split_k=1,pack=0,copies=0", ["transpose_y", "transpose_w", "dgrad"]),
    (STEM, "fprop", f"{MMA},split_k=2,pack=1", ["pack_x", "pack_w", "fprop", "split_sum", "unpack_y"]),
    (STEM, "wgrad", f"{MMA},split_k=1,pack=1", ["pack_y", "pack_x", "wgrad", "unpack_w"]),
    # Boxes of some rows of several channels, of some planes, and of part of a line.
    *((DEPTHWISE_VOLUME, op, f"{PLANAR},block_c=2,split_k=1", [op]) for op in CONV_OPS),
    (DEPTHWISE_VOLUME, "dgrad", "kernel=planar,tile_h=3,tile_w=3,block_c=1,warps=1,turns=1", ["dgrad"]),
    (LONG_DEPTHWISE, "fprop", f"{PLANAR},block_c=1", ["fprop"]),
    (LONG_DEPTHWISE, "wgrad", "kernel=depthwise,split_k=1", ["transpose_y", "transpose_x", "wgrad"]),
    (
        LONG_DEPTHWISE,
        "dgrad",
        "kernel=depthwise,staged_w=2",
        ["transpose_y", "transpose_residual", "dgrad", "transpose_x"],
    ),
    (LONG_DEPTHWISE, "wgrad", f"{PLANAR},block_c=1,split_k=3", ["wgrad", "split_sum"]),
]


@pytest.mark.sweep(6)
@pytest.mark.parametrize("place", ["h100", GPU])
@pytest.mark.parametrize(("text", "op", "settings", "launches"), WAYS)
def test_each_way_is_right_whole_and_in_a_sample(text, op, settings, launches, place, monkeypatch):
    problem, backend = problem_of(text, op, epilogue=None if op == "wgrad" else "residual+silu"), backend_at(place)
    config = best_config(problem, backend.device, parse_settings(settings))
    assert kernels(problem, config) == launches
    with backend.guarded():
        assert Validator(problem, backend, 0).validate(config) == backend.name
    monkeypatch.setattr(validator, "MAX_EMULATED_INSTRUCTIONS", 0)
    assert Validator(problem, Emulated(backend.device), 0).check_indexing(config) == "emulator-sample"


@pytest.mark.parametrize(("text", "op", "settings"), [way[:3] for way in WAYS])
def test_the_batch_is_not_compiled_in(text, op, settings):
    problem = problem_of(text, op)
    config = best_config(problem, H100, parse_settings(settings))
    others = (replace(problem, shape=problem.shape.with_batch(batch)) for batch in (1, 2, 7, 64))
    assert len({config.plan(each, H100).source for each in others}) == 1


def counted(problem, config):
    return count_blocks(config.plan(problem, H100), Indexing(problem, np.random.default_rng(0)), 4)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("op", ["fprop", "dgrad"])
@pytest.mark.parametrize(
    ("text", "dtype"),
    [
        ("32x512x28x28:128x512x1x1", "float16"),
        ("32x1024x14x14:256x1024x1x1", "tf32"),
        ("32x384x14x14:384x1x3x3:pad=1:groups=384", "float16"),
        ("32x32x147x147:32x1x3x3:pad=1:groups=32", "float16"),
    ],
)
def test_the_runtime_runs_an_nchw_layer_in_one_launch_that_uses_its_sectors(text, dtype, op):
    problem = problem_of(text, op, dtype)
    config = Config.of(convtune.lookup(text, op, dtype, "h100", layout="nchw").config)
    assert kernels(problem, config) == [op]
    assert counted(problem, config)[op][0].sector_efficiency >= 0.9


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("text", "layout", "settings"),
    [
        ("2x64x8x8:64x64x3x3:pad=1", "nhwc", f"{MMA},split_k=1"),
        ("2x64x8x8:64x64x3x3:pad=1", "nhwc", f"{MMA},split_k=2"),
        ("2x64x8x8:64x64x1x1", "nchw", f"{MMA},split_k=1,copies=0"),
        ("2x64x8x8:64x64x3x3:pad=1", "nhwc", "kernel=wgmma,block_m=64,block_n=64,split_k=1"),
        ("2x64x8x8:64x1x3x3:pad=1:groups=64", "nhwc", "kernel=depthwise"),
        ("2x64x8x8:64x1x3x3:pad=1:groups=64", "nchw", "kernel=planar"),
    ],
)
def test_an_epilogue_adds_no_launch_and_only_the_residuals_bytes(text, layout, settings):
    plain = problem_of(text, "fprop", layout=layout)
    fused, config = replace(plain, epilogue="residual+gelu"), best_config(plain, H100, parse_settings(settings))

    def moved(problem):
        backend = Emulated(H100, counters={})
        Validator(problem, backend, 0).check_indexing(config)
        return sum(each.loads.bytes + each.stores.bytes for each in backend.counters.values())

    assert kernels(fused, config) == kernels(plain, config)
    assert moved(fused) - moved(plain) == fused.bytes_of("residual")


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_with_no_activation_no_clamp_is_run(dtype):
    def clamps(activation):
        problem, backend = problem_of("1x16x4x4:16x16x1x1", "fprop", dtype), Emulated(H100, counters={})
        case = Indexing(problem, np.random.default_rng(0))
        case.activation = Activation.of(activation)
        GuardedInputs(backend, case.tensors).check(best_config(problem, H100).plan(problem, H100), case)
        return sum(count for code, count in backend.counters["fprop"].instructions.items() if ".NaN" in code)

    assert clamps(None) == 0 < clamps("relu")
