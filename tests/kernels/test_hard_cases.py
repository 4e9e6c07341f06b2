import re

import pytest

from convtune.compiler.nvrtc import compile_cuda
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.errors import IllegalConfig
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning.validation import Validator
from tests.kernels.hard_cases import SHAPES, depthwise
from tests.kernels.places import GPU, backend_at, validate

every_op = pytest.mark.parametrize("op", CONV_OPS)
every_kind = pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)


def plan_of(text, op="fprop", dtype="float16", card="h100", **settings):
    problem, device = Problem(parse_shape(text), op, dtype), find_card(card)
    return best_config(problem, device, settings).plan(problem, device)


@pytest.mark.sweep(6)
@every_op
@every_kind
@pytest.mark.parametrize("place", ["h100", GPU])
@pytest.mark.parametrize(("kernel", "dtype"), [("mma", "float16"), ("simt", "float32"), ("depthwise", "bfloat16")])
def test_hard_shapes(text, op, place, kernel, dtype):
    shape = depthwise(text) if kernel == "depthwise" else text
    assert validate(shape, op, place, dtype, kernel=kernel) in ("emulator", "gpu")


@pytest.mark.sweep(3)
@every_op
@every_kind
@pytest.mark.parametrize("place", ["h100", GPU])
def test_hard_shapes_on_hopper(text, op, place):
    conv = parse_shape(text)
    if conv.c % 8:
        with pytest.raises(IllegalConfig, match="TMA needs channels in multiples of 8"):
            validate(text, op, place, kernel="wgmma")
    else:
        assert validate(text, op, place, kernel="wgmma") in ("emulator", "gpu")


@pytest.mark.sweep(6)
@every_op
@every_kind
def test_hard_shapes_on_the_cpu(text, op):
    assert validate(text, op, "cpu") == validate(depthwise(text), op, "cpu") == "cpu"


@pytest.mark.sweep(3)
@every_op
@pytest.mark.parametrize("place", ["a100", GPU])
@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("2x3x23x23:64x3x7x7:pad=3:stride=2", {"kernel": "mma", "pack": 1}),
        ("2x3x27x27:24x3x11x11:stride=4", {"kernel": "mma", "pack": 1, "split_k": 3}),
        ("2x32x6x6:32x4x3x3:pad=1:stride=2:groups=8", {"kernel": "mma", "pack": 1}),
        ("1x16x40x40:16x1x31x31:pad=15:groups=16", {"kernel": "depthwise"}),
        ("1x8x34x34:8x1x17x17:stride=17:groups=8", {"kernel": "depthwise"}),
        ("1x8x20x20:8x8x17x17:pad=8", {"kernel": "mma"}),
    ],
)
def test_packing_large_filters_and_large_strides(text, settings, op, place):
    assert validate(text, op, place, **settings) in ("emulator", "gpu")


@pytest.mark.slow
@pytest.mark.parametrize("op", ["fprop", "dgrad"])
@pytest.mark.parametrize("text", ["1x514x2048x2048:1x514x3x3:pad=1", "50000x8x1x3840:16x1x1x1:groups=8"])
def test_tensors_past_two_billion_elements(text, op):
    assert validate(text, op, "h100") == "emulator-sample"


@pytest.mark.gpu
def test_a_tensor_past_two_billion_elements_on_hardware():
    assert validate("1x520x2048x2048:8x520x1x1", "fprop", "gpu") == "gpu"


@pytest.mark.slow
def test_wgrad_past_two_billion_elements():
    assert validate("1x2048x1025x1025:16x2048x1x1:stride=32", "wgrad", "h100") == "emulator-sample"


@pytest.mark.sweep(1)
@pytest.mark.parametrize("text", ["2x264x2048x2048:8x264x1x1", "3x24x128x512x512:24x1x3x3x3:pad=1:groups=24"])
def test_nchw_past_two_billion_elements(text):
    problem, backend = Problem(parse_shape(text), layout="nchw", epilogue="residual"), backend_at("h100")
    config = best_config(problem, backend.device)
    assert len(config.plan(problem, backend.device).launches) == 1
    assert Validator(problem, backend, 0).check_indexing(config) == "emulator-sample"


def test_a_depthwise_window_that_starts_two_billion_elements_into_the_padding():
    text = "1x1024x4x4096:1024x1x1x1:pad=1024,0:stride=1024,1:groups=1024"
    assert validate(text, "fprop", "h100", kernel="depthwise", tile_h=1).startswith("emulator")


def test_offsets_are_64_bit_only_where_needed():
    assert "Index = Index32" in plan_of("1x511x2048x2048:1x511x3x3:pad=1", pack=0).source
    assert "Index = Index64" in plan_of("1x514x2048x2048:1x514x3x3:pad=1", pack=0).source


@pytest.mark.parametrize("place", ["a100", GPU])
def test_more_blocks_than_a_grid_has_rows(place):
    settings = {"kernel": "mma", "block_m": 16, "block_n": 32}
    assert plan_of("1x512x256x256:512x512x3x3:pad=1", **settings).launches[0].grid[0] == 65536
    assert validate("1x512x256x256:512x512x3x3:pad=1", "fprop", place, **settings) in ("emulator-sample", "gpu")


def test_problems_that_differ_in_one_field_share_no_binary_and_batches_do():
    base = "2x32x9x9:32x32x3x3:pad=1"
    settings = {"kernel": "mma", "block_m": 32, "block_n": 32, "block_k": 32, "warps": 2, "stages": 2, "split_k": 1}
    variants = [
        (base,),
        (base, "dgrad"),
        (base, "fprop", "bfloat16"),
        ("2x32x9x9:32x32x3x3:pad=1,1,1,0",),
        ("2x32x9x9:32x32x3x3:pad=0,2,1,1",),
        ("2x32x9x9:32x16x3x3:pad=1:groups=2",),
    ]
    plans = [plan_of(*variant, **settings) for variant in variants]
    assert len({plan.source for plan in plans}) == len({plan.fingerprint for plan in plans}) == len(variants)
    assert plan_of("7" + base[1:], **settings).source == plans[0].source


@pytest.mark.sweep(1)
@pytest.mark.parametrize("card", ["t4", "a100", "rtx3090", "rtx4090", "h100", "b200", "rtx5090"])
def test_every_architecture_compiles_every_dtype(card):
    arch = find_card(card).arch
    for dtype, op in zip(("float16", "bfloat16", "float32", "tf32"), (*CONV_OPS, "fprop"), strict=True):
        plan = plan_of("8x64x14x14:64x64x3x3:pad=1", op, dtype, card)
        ptx = compile_cuda(plan.source, plan.target).ptx
        assert re.search(rf"\.target sm_{arch}\b", ptx)
        assert ("mma.sync" in ptx) == (dtype == "float16" or (arch >= 80 and dtype != "float32"))


def test_turing_says_why_it_has_no_bfloat16_mma():
    with pytest.raises(IllegalConfig, match="tensor cores of sm_75 have no bfloat16"):
        plan_of("8x64x14x14:64x64x3x3", dtype="bfloat16", card="t4", kernel="mma")
