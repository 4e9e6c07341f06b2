"""Triton's PTX is known to be right on hardware, so it cannot share a mistake with the emulator."""

import math
import re

import ml_dtypes
import numpy as np
import pytest

from tests.emulator.harness import small_integers

triton = pytest.importorskip("triton")

import triton.language as tl  # noqa: E402
from triton.language.extra import libdevice  # noqa: E402

from tests.emulator.triton_harness import compile_triton  # noqa: E402

DTYPES = {"fp16": np.float16, "bf16": ml_dtypes.bfloat16, "fp32": np.float32}
MMA = {
    "fp16": r"mma\.sync\.aligned\.m16n8k16\.row\.col\.f32\.f16",
    "bf16": r"mma\.sync\.aligned\.m16n8k16\.row\.col\.f32\.bf16",
    "fp32": r"mma\.sync\.aligned\.m16n8k8\.row\.col\.f32\.tf32",
}
TILE, TILE_DEPTH = 64, 32


@triton.jit
def load_tile(matrix, rows, columns, height, width, transposed: tl.constexpr):
    rows, columns = rows[:, None], columns[None, :]
    offsets = columns * height + rows if transposed else rows * width + columns
    return tl.load(matrix + offsets, mask=(rows < height) & (columns < width), other=0.0)


@triton.jit
def matmul(
    a,
    b,
    c,
    m,
    n,
    k,
    a_transposed: tl.constexpr,
    b_transposed: tl.constexpr,
    tile: tl.constexpr,
    tile_depth: tl.constexpr,
):
    rows = tl.program_id(0) * tile + tl.arange(0, tile)
    columns = tl.program_id(1) * tile + tl.arange(0, tile)
    # Starting from zero would hide a wrong layout of mma's incoming accumulator.
    total = (rows[:, None] - 2 * columns[None, :]).to(tl.float32)
    for start in range(0, k, tile_depth):
        depths = start + tl.arange(0, tile_depth)
        left = load_tile(a, rows, depths, m, k, a_transposed)
        right = load_tile(b, depths, columns, k, n, b_transposed)
        total = tl.dot(left, right, total)
    rows, columns = rows[:, None], columns[None, :]
    tl.store(c + rows * n + columns, total.to(c.dtype.element_ty), mask=(rows < m) & (columns < n))


def check_matmul(type_name, sizes, a_transposed=False, b_transposed=False, **options):
    """Compiles a matmul, asserts that it is exact, and returns it."""
    m, n, k = sizes
    types = dict.fromkeys("abc", f"*{type_name}") | dict.fromkeys("mnk", "i32")
    constants = {"a_transposed": a_transposed, "b_transposed": b_transposed}
    constants |= {"tile": TILE, "tile_depth": TILE_DEPTH}
    aligned = [*"abc", *(name for name, size in zip("mnk", sizes, strict=True) if size % 16 == 0)]
    kernel = compile_triton(matmul, types, constants, aligned=aligned, **options)

    dtype = DTYPES[type_name]
    a, b = small_integers((m, k), dtype, seed=1), small_integers((k, n), dtype, seed=2)
    c = np.full((m, n), np.nan, dtype)
    stored = (a.T.copy() if a_transposed else a), (b.T.copy() if b_transposed else b)
    kernel.run((triton.cdiv(m, TILE), triton.cdiv(n, TILE), 1), *stored, c, *map(np.int32, sizes))
    start = np.arange(m)[:, None] - 2 * np.arange(n)
    expected = (start + a.astype(np.float64) @ b.astype(np.float64)).astype(dtype)
    np.testing.assert_array_equal(c.astype(np.float64), expected.astype(np.float64))
    return kernel


@pytest.mark.sweep(2)
@pytest.mark.parametrize("b_transposed", [False, True], ids=["b", "bT"])
@pytest.mark.parametrize("a_transposed", [False, True], ids=["a", "aT"])
@pytest.mark.parametrize("type_name", DTYPES)
def test_matmul(type_name, a_transposed, b_transposed):
    # No size is a whole number of tiles, so every edge is masked.
    kernel = check_matmul(type_name, (80, 144, 176), a_transposed, b_transposed, num_stages=3)

    assert kernel.has(MMA[type_name])
    assert kernel.has(r"cp\.async\.cg")
    assert kernel.has(r"cvt\.rn\.b?f16x2") == (type_name != "fp32")
    depth_is_contiguous = (not a_transposed, b_transposed)
    assert kernel.has(r"ldmatrix.*\.x\d\.shared") == any(depth_is_contiguous)
    assert kernel.has(r"ldmatrix.*\.trans") == (type_name != "fp32" and not all(depth_is_contiguous))


@pytest.mark.sweep(1)
@pytest.mark.parametrize("depth", [48, 336], ids=["shorter than the pipeline", "longer"])
def test_deep_pipeline(depth):
    kernel = check_matmul("fp16", (80, 80, depth), num_stages=5, num_warps=8)

    assert max(map(int, re.findall(r"cp\.async\.wait_group\s+(\d+)", kernel.ptx))) >= 3


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("type_name", "narrow_load"), [("fp16", r"ld\.global\.b16"), ("fp32", r"cp\.async\.ca")])
def test_matmul_of_odd_sizes(type_name, narrow_load):
    kernel = check_matmul(type_name, (67, 71, 75), num_stages=3)

    assert kernel.has(MMA[type_name])
    assert kernel.has(narrow_load)


@triton.jit
def arithmetic(dividends, divisors, results, count, block: tl.constexpr):
    index = tl.program_id(0) * block + tl.arange(0, block)
    inside = index < count
    x = tl.load(dividends + index, mask=inside, other=0)
    y = tl.load(divisors + index, mask=inside, other=1)
    bits = x.to(tl.uint32, bitcast=True)
    tl.store(results + index, x // y, mask=inside)
    tl.store(results + count + index, (x + 1) % y, mask=inside)
    tl.store(results + 2 * count + index, x // 7, mask=inside)
    tl.store(results + 3 * count + index, x >> (y & 31), mask=inside)
    tl.store(results + 4 * count + index, bits >> (y & 31).to(tl.uint32), mask=inside)
    tl.store(results + 5 * count + index, x << (y & 31), mask=inside)


def test_integer_arithmetic():
    types = dict.fromkeys(["dividends", "divisors", "results"], "*i32") | {"count": "i32"}
    kernel = compile_triton(arithmetic, types, {"block": 256})
    random, count = np.random.default_rng(0), 700
    x = random.integers(-(2**31) + 1, 2**31 - 1, count)
    y = random.integers(1, 1000, count) * random.choice([-1, 1], count)
    results = np.zeros((6, count), np.int32)

    kernel.run((3, 1, 1), x.astype(np.int32), y.astype(np.int32), results, np.int32(count))

    def quotient(dividend, divisor):
        return np.trunc(dividend / divisor).astype(np.int64)

    expected = [quotient(x, y), x + 1 - y * quotient(x + 1, y), quotient(x, 7)]
    expected += [x >> y % 32, x % 2**32 >> y % 32, x << y % 32]
    np.testing.assert_array_equal(results, np.array(expected).astype(np.int32))
    for opcode in ("div.s32", "rem.s32", "mul.hi.s32", "shr.s32", "shr.u32", "shl.b32"):
        assert kernel.has(opcode), opcode


@triton.jit
def special_functions(inputs, results, count, block: tl.constexpr):
    index = tl.arange(0, block)
    x = tl.load(inputs + index)
    tl.store(results + index, tl.exp2(x))
    tl.store(results + count + index, tl.sigmoid(x))
    tl.store(results + 2 * count + index, tl.erf(x))
    tl.store(results + 3 * count + index, libdevice.tanh(x))
    tl.store(results + 4 * count + index, libdevice.saturatef(x))
    tl.store(results + 5 * count + index, tl.sqrt(tl.abs(x)))
    tl.store(results + 6 * count + index, tl.rsqrt(tl.abs(x)))
    tl.store(results + 7 * count + index, libdevice.fast_log2f(tl.abs(x)))


def test_the_instructions_of_activations():
    """NVIDIA's own erf and tanh are polynomials around them, and come right only if they mean what hardware's do."""
    count, types = 1024, {"inputs": "*fp32", "results": "*fp32", "count": "i32"}
    kernel = compile_triton(special_functions, types, {"block": count}, enable_reflect_ftz=False)
    x = np.random.default_rng(0).normal(0, 3, count).astype(np.float32)
    x[:7] = 0, 1e-30, -60, 60, np.inf, -np.inf, np.nan
    results = np.zeros((8, count), np.float32)

    kernel.run((1, 1, 1), x, results, np.int32(count))

    x = x.astype(float)
    expected = [2**x, 1 / (1 + np.exp(-x)), list(map(math.erf, x)), np.tanh(x), np.nan_to_num(x).clip(0, 1)]
    with np.errstate(divide="ignore"):
        expected += [abs(x) ** 0.5, abs(x) ** -0.5, np.log2(abs(x))]
    np.testing.assert_allclose(results, expected, rtol=4e-6)
    for opcode in (
        r"cvt\.sat",
        r"div\.full",
        *(rf"\b{name}\.approx" for name in ("ex2", "rcp", "sqrt", "rsqrt", "lg2")),
    ):
        assert kernel.has(opcode), opcode


@triton.jit
def reduce_rows(matrix, sums, maxima, width, block: tl.constexpr):
    row, columns = tl.program_id(0), tl.arange(0, block)
    values = tl.load(matrix + row * width + columns, mask=columns < width, other=0.0)
    tl.store(sums + row, tl.sum(values))
    tl.store(maxima + row, tl.max(values))


def test_reduction():
    types = dict.fromkeys(["matrix", "sums", "maxima"], "*fp32") | {"width": "i32"}
    kernel = compile_triton(reduce_rows, types, {"block": 512})
    matrix = np.random.default_rng(0).integers(-1000, 1000, (9, 500)).astype(np.float32)
    sums, maxima = np.full((2, 9), np.nan, np.float32)

    kernel.run((9, 1, 1), matrix, sums, maxima, np.int32(500))

    np.testing.assert_array_equal(sums, matrix.sum(axis=1))
    np.testing.assert_array_equal(maxima, matrix.max(axis=1))
    for opcode in ("shfl.sync.bfly", "st.shared", r"bar(rier)?\.(cta\.)?sync"):
        assert kernel.has(opcode), opcode
