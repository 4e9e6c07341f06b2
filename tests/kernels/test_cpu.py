"""What the CPU's kernels promise beyond right sums: limits of activations, no needless copies, and reused binaries."""

import math
import platform
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import convtune
from convtune.backends.cpu import timer as cpu_timer
from convtune.backends.cpu.backend import native
from convtune.compiler import cc
from convtune.costmodel import best_config
from convtune.devices import Cpu
from convtune.kernels.cpu.geometry import segments_of
from convtune.kernels.source import filled
from convtune.problem import CONV_OPS, Axis, Problem, parse_shape
from convtune.tuning.validation import Validator

WORKSTATION = Cpu("workstation", "a workstation", threads=4, vector_bytes=64, vector_registers=32, l2_kib=1024)


def sigmoid(x):
    return 1 / (1 + math.exp(-x)) if x > -700 else 0.0


# Each one, and what PyTorch gives at -inf and inf.
ACTIVATIONS = {
    "silu": (lambda x: x * sigmoid(x), math.nan, math.inf),
    "gelu": (lambda x: x / 2 * math.erfc(-x / math.sqrt(2)), math.nan, math.inf),
    "gelu_tanh": (
        lambda x: x / 2 * (1 + math.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))),
        math.nan,
        math.inf,
    ),
    "hardswish": (lambda x: x * min(max(x + 3, 0), 6) / 6, math.nan, math.inf),
    "sigmoid": (sigmoid, 0, 1),
    "leaky_relu": (lambda x: max(x, 0.01 * x), -math.inf, math.inf),
}


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_an_activation_is_accurate_over_every_magnitude_and_keeps_nan(name):
    function, *limits = ACTIVATIONS[name]
    magnitudes = np.concatenate([np.linspace(0, 100, 4001), np.logspace(-30, 38.5, 500)]).astype("f")
    finite = np.concatenate([magnitudes, -magnitudes])
    x = np.append(finite, np.array([-np.inf, np.inf, np.nan], "f"))
    y = convtune.conv1d(x.reshape(1, 1, -1), np.ones((1, 1, 1), "f"), activation=name).ravel()
    np.testing.assert_allclose(y, [*map(function, finite.tolist()), *limits, np.nan], rtol=5e-7, atol=5e-7)


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("shape", "layout", "settings"),
    [
        ("2x20x5x9:20x1x3x3:pad=1:groups=20", "nhwc", {"kernel": "cpu_depthwise"}),  # its last vector overlaps
        ("2x72x5x9:20x72x3x3:pad=1", "nhwc", {"kernel": "cpu_direct", "block_k": 32}),
        ("2x72x5x9:20x72x3x3:pad=1", "nchw", {"kernel": "cpu_direct", "block_k": 32, "copies": 0}),
        ("2x72x5x9:20x72x3x3:pad=1", "nchw", {"kernel": "cpu_im2col", "block_k": 64}),
    ],
)
def test_the_output_may_be_the_residual_where_it_is_written_twice(shape, layout, settings):
    problem = Problem(parse_shape(shape), "fprop", "float32", layout, "residual+silu")
    assert Validator(problem, native(), seed=0).validate(best_config(problem, native().device, settings)) == "cpu"


def transposed_tensors(shape, op, **settings):
    problem = Problem(parse_shape(shape), op, "float32", "nchw")
    plan = best_config(problem, WORKSTATION, settings).plan(problem, WORKSTATION)
    return {name.removesuffix("_nhwc") for name in plan.workspace if name.endswith("_nhwc")}


POINTWISE, DEPTHWISE, ONE_D = "1x64x56x56:256x64x1x1", "1x144x56x56:144x1x3x3:pad=1:groups=144", "1x80x3000:384x80x3"


@pytest.mark.parametrize("shape", [POINTWISE, DEPTHWISE, ONE_D])
def test_untuned_nchw_layers_of_these_kinds_copy_nothing(shape):
    assert transposed_tensors(shape, "fprop") == set()


@pytest.mark.parametrize("op", CONV_OPS)
def test_every_op_can_do_without_copies(op):
    dense, depthwise = (f"2x32x5x6x7:32x{c}x3x3x3:stride=2:groups={32 // c}" for c in (16, 1))
    assert transposed_tensors(dense, op, copies=0) == set()
    assert transposed_tensors(dense, op, copies=2) >= {"x", "y"}
    assert transposed_tensors(depthwise, op, kernel="cpu_planar") == set()


@pytest.mark.sweep(2)
@pytest.mark.parametrize("layout", ["nhwc", "nchw"])
@pytest.mark.parametrize("shape", ["1x64x16000:64x1x31:pad=15:groups=64", "1x64x16000:64x64x3"])
def test_one_long_row_is_shared_among_the_threads(shape, layout):
    problem = Problem(parse_shape(shape), "fprop", "float32", layout)
    launches = best_config(problem, WORKSTATION).plan(problem, WORKSTATION).launches
    assert next(each.grid[0] for each in launches if each.kernel == "convolve") >= WORKSTATION.threads


def test_an_infinity_reaches_only_the_taps_that_meet_it():
    x, dy = np.ones((1, 2, 20), "f"), np.ones((1, 2, 18), "f")
    x[0, 0, -1] = np.inf
    dw = convtune.conv1d_weight(x, (2, 1, 3), dy, groups=2, config={"kernel": "cpu_planar"})
    assert dw.tolist() == [[[18, 18, math.inf]], [[18, 18, 18]]]


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("dtype", "step", "layout"), [("float32", 1, "nhwc"), ("float16", 1, "nchw"), ("float32", 2, "nchw")]
)
def test_a_new_batch_size_compiles_nothing(dtype, step, layout, monkeypatch):
    """Halves and strided arrays go through copy.c, and the tiling for NHWC through transpose.c."""
    sources, load = [], cc.load
    monkeypatch.setattr(cc, "load", lambda source: sources.append(source) or load(source))
    config = convtune.lookup("16x24x10x10:24x24x3x3", dtype="float32", device="cpu", layout=layout).config
    compiled = []
    for batch in (16, 17, 2, 1):
        x = np.ones((batch, 24, 10, 10 * step), dtype)[..., ::step]
        y = convtune.conv2d(x, np.ones((24, 24, 3, 3), dtype), config=config)
        assert np.array_equal(y, np.full((batch, 24, 8, 8), 216))
        compiled.append(set(sources))
    assert compiled[0]
    assert compiled[-1] == compiled[0]


VOLUME, DEEP_DEPTHWISE = "1x48x17x9x40:96x48x16x3x3:pad=1", "1x96x9x40x300:96x1x7x7x7:pad=3:groups=96"
WIDEST = {"tile_m": 4, "tile_v": 6}


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("shape", "op", "layout", "settings"),
    [
        (VOLUME, "fprop", "nchw", {"kernel": "cpu_direct", **WIDEST, "block_m": 168, "pack": 1, "copies": 0}),
        (POINTWISE, "dgrad", "nhwc", {"kernel": "cpu_direct", "tile_m": 12, "tile_v": 2, "block_m": 1024, "pack": 2}),
        (VOLUME, "fprop", "nchw", {"kernel": "cpu_im2col", **WIDEST, "block_k": 1360}),
        (VOLUME, "fprop", "nchw", {"kernel": "cpu_winograd", **WIDEST, "block_m": 3, "copies": 0}),
        (VOLUME, "wgrad", "nchw", {"kernel": "cpu_wgrad", **WIDEST, "block_k": 336, "copies": 0}),
        (VOLUME, "wgrad", "nhwc", {"kernel": "cpu_wgrad", **WIDEST, "block_k": 336}),
        (DEEP_DEPTHWISE, "fprop", "nhwc", {"kernel": "cpu_depthwise", "tile_w": 16}),
        (DEEP_DEPTHWISE, "wgrad", "nhwc", {"kernel": "cpu_depthwise", "tile_w": 8}),
        (DEEP_DEPTHWISE, "fprop", "nchw", {"kernel": "cpu_planar"}),
        (DEEP_DEPTHWISE, "wgrad", "nchw", {"kernel": "cpu_planar"}),
    ],
)
def test_a_kernel_needs_under_32_kib_of_stack(shape, op, layout, settings, tmp_path):
    """Even if all its functions called one another."""
    problem = Problem(parse_shape(shape), op, "float32", layout)
    (tmp_path / "k.c").write_text(best_config(problem, WORKSTATION, settings).plan(problem, WORKSTATION).source)
    command = ["gcc", "-O2", "-march=native", "-fopenmp", "-fstack-usage", "-S", "k.c"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    frames = [int(line.split("\t")[1]) for line in (tmp_path / "k.su").read_text().splitlines()]
    assert 0 < sum(frames) < 32 << 10


@pytest.mark.parametrize("is_dgrad", [False, True])
def test_a_long_padded_filter_has_a_segment_for_each_output(is_dgrad):
    taps = 20_001
    segments = segments_of(Axis(taps, taps, before=taps // 2, after=taps // 2), is_dgrad)
    assert [segment.taps for segment in segments] == [taps - abs(at - taps // 2) for at in range(taps)]


@pytest.mark.sweep(2)
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize(("flag", "lanes"), [("-msse2", 4), ("-mavx2", 8), ("-mavx512f", 16)])
def test_each_compiler_sees_how_wide_a_register_is(compiler, flag, lanes):
    if not shutil.which(compiler) or platform.machine() != "x86_64":
        pytest.skip(f"it needs {compiler} for x86-64")
    (vectors,) = filled(["cpu/include/vectors.h"], {"kLanes": lanes})
    yardstick = Path(cpu_timer.__file__).with_name("calibration.c").read_text()
    for source, macro in (vectors, "VECTOR_IS_X86_REGISTER"), (yardstick, f"kVectorBytes {4 * lanes}"):
        command = [compiler, flag, "-E", "-dM", "-x", "c", "-"]
        assert f"#define {macro}" in subprocess.run(command, input=source, text=True, capture_output=True).stdout
