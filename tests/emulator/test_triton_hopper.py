"""Hopper's instructions as Triton uses them, which is known to be right on hardware."""

import re

import ml_dtypes
import numpy as np
import pytest

from tests.emulator.harness import small_integers

triton = pytest.importorskip("triton")

import triton.language as tl  # noqa: E402
from triton.experimental import gluon  # noqa: E402
from triton.experimental.gluon import language as gl  # noqa: E402
from triton.experimental.gluon.language.nvidia import hopper  # noqa: E402
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma  # noqa: E402

from convtune.emulator.instructions import warpgroup  # noqa: E402
from tests.emulator.triton_harness import compile_triton  # noqa: E402

DTYPES = {"fp16": np.float16, "bf16": ml_dtypes.bfloat16, "fp32": np.float32}
WGMMA_TYPES = {"fp16": "k16.f32.f16.f16", "bf16": "k16.f32.bf16.bf16", "fp32": "k8.f32.tf32.tf32"}
TILED_LOAD = r"cp\.async\.bulk\.tensor\.{}d\.shared::\w+\.global\.mbarrier"
TILED_STORE = r"cp\.async\.bulk\.tensor\.{}d\.global\.shared"
needs_recent_gluon = pytest.mark.skipif(not hasattr(tma, "async_load_im2col"), reason="this Triton has no im2col load")


@pytest.fixture
def layouts(monkeypatch):
    """Gains the swizzle of each operand that wgmma reads from shared memory, and whether it is transposed.

    A descriptor is a run-time value, so the PTX does not show its swizzle.
    """
    seen, read = set(), warpgroup._shared_operand

    def noting(batch, block, warps, descriptors, rows, transposed, type_name):
        modes = np.broadcast_to(descriptors, batch.shape)[block, warps[:, 0], 0] >> 62
        seen.update(({1: 128, 2: 64, 3: 32}[mode], transposed) for mode in modes.tolist())
        return read(batch, block, warps, descriptors, rows, transposed, type_name)

    monkeypatch.setattr(warpgroup, "_shared_operand", noting)
    return seen


def wgmma_operands(kernel):
    return [step.instruction.operands for step in kernel.program.steps if "mma_async" in step.instruction.opcode]


def assert_exact(actual, expected):
    np.testing.assert_array_equal(actual.astype(np.float64), expected.astype(actual.dtype).astype(np.float64))


def product(a, b):
    return a.astype(np.float64) @ b.astype(np.float64)


@triton.jit
def matmul(
    a,
    b,
    c,
    depth,
    tile_m: tl.constexpr,
    tile_n: tl.constexpr,
    tile_k: tl.constexpr,
    a_transposed: tl.constexpr,
    b_transposed: tl.constexpr,
):
    row, column = tl.program_id(0) * tile_m, tl.program_id(1) * tile_n
    # Starting from zero would hide a wrong layout of the incoming accumulator.
    total = (tl.arange(0, tile_m)[:, None] - 2 * tl.arange(0, tile_n)[None, :]).to(tl.float32)
    for start in range(0, depth, tile_k):
        left = a.load([start, row]).T if a_transposed else a.load([row, start])
        right = b.load([start, column]) if b_transposed else b.load([column, start]).T
        total = tl.dot(left, right, total)
    c.store([row, column], total.to(c.dtype))


def check_matmul(type_name, tile, a_transposed=False, b_transposed=False, **options):
    """As for wgmma, an operand is transposed if its depth is not contiguous. Every edge is ragged."""
    (tile_m, tile_n, tile_k), dtype = tile, DTYPES[type_name]
    m, n, k = tile_m + 24, tile_n + 8, 3 * tile_k + 8
    boxes = {
        "a": [tile_k, tile_m] if a_transposed else [tile_m, tile_k],
        "b": [tile_k, tile_n] if b_transposed else [tile_n, tile_k],
        "c": [tile_m, tile_n],
    }
    types = {name: f"tensordesc<{type_name}{box}>" for name, box in boxes.items()} | {"depth": "i32"}
    constants = {"tile_m": tile_m, "tile_n": tile_n, "tile_k": tile_k}
    constants |= {"a_transposed": a_transposed, "b_transposed": b_transposed}
    kernel = compile_triton(matmul, types, constants, capability=90, **options)

    a, b = small_integers((m, k), dtype, seed=1), small_integers((n, k), dtype, seed=2)
    c = np.full((m, n), np.nan, dtype)
    stored = (a.T.copy() if a_transposed else a), (b.T.copy() if b_transposed else b), c
    arguments = [each for number, array in enumerate(stored) for each in kernel.descriptor(number, array)]
    kernel.run((2, 2, 1), *arguments, np.int32(k))

    start = np.arange(m)[:, None] % tile_m - 2 * (np.arange(n) % tile_n)
    assert_exact(c, start + product(a, b.T))
    assert kernel.has(rf"wgmma\.mma_async\.sync\.aligned\.m64n{tile_n}{WGMMA_TYPES[type_name]}")
    assert kernel.has(TILED_LOAD.format(2))
    assert kernel.has(TILED_STORE.format(2))
    return kernel


@pytest.mark.sweep(2)
@pytest.mark.parametrize("swizzle", [32, 64, 128])
@pytest.mark.parametrize("type_name", DTYPES)
def test_wgmma_swizzles(type_name, swizzle, layouts):
    kernel = check_matmul(type_name, (64, 64, swizzle // np.dtype(DTYPES[type_name]).itemsize))

    assert layouts == {(swizzle, False)}
    assert type_name == "fp32" or kernel.has("stmatrix")


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("type_name", "tile", "a_transposed", "b_transposed", "expected"),
    [
        ("fp16", (64, 16, 64), False, True, {(128, False), (32, True)}),
        ("fp16", (64, 32, 64), False, True, {(128, False), (64, True)}),
        ("bf16", (64, 128, 64), False, True, {(128, False), (128, True)}),
        ("fp16", (128, 64, 64), True, False, {(128, True), (128, False)}),
        ("bf16", (64, 256, 64), True, True, {(128, True)}),
    ],
)
def test_wgmma_transposes(type_name, tile, a_transposed, b_transposed, expected, layouts):
    kernel = check_matmul(type_name, tile, a_transposed, b_transposed, num_warps=tile[0] // 16)

    assert layouts == expected
    assert {(int(a), int(b)) for *_, a, b in wgmma_operands(kernel)} == {(a_transposed, b_transposed)}


@gluon.jit
def square_offsets(side: gl.constexpr, layout: gl.constexpr):
    rows, columns = gl.arange(0, side, gl.SliceLayout(1, layout)), gl.arange(0, side, gl.SliceLayout(0, layout))
    return side * rows[:, None] + columns[None, :]


@gluon.jit
def square_through_shared_memory(a, b, c, swizzle: gl.constexpr, transposed: gl.constexpr):
    plain: gl.constexpr = gl.BlockedLayout([1, 8], [4, 8], [4, 1], [1, 0])
    sums: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 64, 16])
    offsets = square_offsets(64, plain)
    for_a: gl.constexpr = gl.NVMMASharedLayout(swizzle, 16, transposed=transposed)
    for_b: gl.constexpr = gl.NVMMASharedLayout(swizzle, 16, transposed=not transposed)
    left = gl.allocate_shared_memory(gl.float16, [64, 64], for_a, gl.load(a + offsets))
    right = gl.allocate_shared_memory(gl.float16, [64, 64], for_b, gl.load(b + offsets))
    hopper.fence_async_shared()
    total = hopper.warpgroup_mma(left, right, gl.zeros([64, 64], gl.float32, sums))
    gl.store(c + offsets, gl.convert_layout(total, plain))


@pytest.mark.sweep(1)
@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("swizzle", [32, 64, 128])
def test_wgmma_on_tiles_that_triton_swizzles_itself(swizzle, transposed, layouts):
    """With TMA, a wrong swizzle would be undone by the same one in wgmma."""
    types, constants = {"a": "*fp16", "b": "*fp16", "c": "*fp32"}, {"swizzle": swizzle, "transposed": transposed}
    kernel = compile_triton(square_through_shared_memory, types, constants, aligned="abc", capability=90)
    a, b = small_integers((2, 64, 64), np.float16, seed=1)
    c = np.full((64, 64), np.nan, np.float32)

    kernel.run((1, 1, 1), a, b, c)

    assert_exact(c, product(a, b))
    assert layouts == {(swizzle, transposed)}
    assert not kernel.has(r"cp\.async")


@triton.jit
def move_box(source, target, plain, shift):
    i, j, k = 2 * tl.program_id(0), 8 * tl.program_id(1), 32 * tl.program_id(2)
    box = source.load([i - shift, j - 3 * shift, k - 8 * shift])
    target.store([i, j, k], box + 1)
    planes, rows = i + tl.arange(0, 2)[:, None, None], j + tl.arange(0, 8)[None, :, None]
    tl.store(plain + (planes * 16 + rows) * 64 + k + tl.arange(0, 32)[None, None, :], box)


@pytest.mark.parametrize("type_name", ["fp16", "fp32"])
def test_boxes_of_three_axes_that_overhang_every_side(type_name):
    types = dict.fromkeys(["source", "target"], f"tensordesc<{type_name}[2, 8, 32]>")
    kernel = compile_triton(move_box, types | {"plain": f"*{type_name}", "shift": "i32"}, {}, capability=90)
    source = np.arange(1, 1 + 3 * 11 * 40).reshape(3, 11, 40).astype(DTYPES[type_name])
    target, plain = np.zeros((5, 13, 56), source.dtype), np.full((6, 16, 64), np.nan, source.dtype)

    kernel.run((3, 2, 2), *kernel.descriptor(0, source), *kernel.descriptor(1, target), plain, np.int32(1))

    padded = np.pad(source, [(1, 2), (3, 2), (8, 16)])
    assert_exact(plain, padded)
    assert_exact(target, padded[:5, :13, :56] + 1)
    assert kernel.has(TILED_LOAD.format(3))
    assert kernel.has(TILED_STORE.format(3))


@gluon.jit
def fill_ring(a, b, tiles, full, empty, steps):
    for step in range(steps):
        slot = step % 2
        mbarrier.wait(empty.index(slot), 1 - step // 2 % 2)
        mbarrier.expect(full.index(slot), a.block_type.nbytes + b.block_type.nbytes)
        tma.async_load(a, [64 * gl.program_id(0), 64 * step], full.index(slot), tiles.index(slot))
        tma.async_load(b, [64 * step, 0], full.index(slot), tiles.index(2 + slot))


@gluon.jit
def drain_ring(c, tiles, full, empty, steps):
    total = gl.zeros([64, 64], gl.float32, gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 64, 16]))
    for step in range(steps):
        slot = step % 2
        mbarrier.wait(full.index(slot), step // 2 % 2)
        total = hopper.warpgroup_mma(tiles.index(slot), tiles.index(2 + slot), total)
        gl.barrier()
        mbarrier.arrive(empty.index(slot))
    result = gl.allocate_shared_memory(gl.float16, [64, 64], c.layout, total.to(gl.float16))
    hopper.fence_async_shared()
    tma.async_store(c, [64 * gl.program_id(0), 0], result)
    tma.store_wait(0)


@gluon.jit
def specialised_matmul(a, b, c, steps):
    tiles = gl.allocate_shared_memory(gl.float16, [4, 64, 64], a.layout)
    full = gl.allocate_shared_memory(gl.int64, [2, 1], mbarrier.MBarrierLayout())
    empty = gl.allocate_shared_memory(gl.int64, [2, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(2):
        mbarrier.init(full.index(slot), 1)
        mbarrier.init(empty.index(slot), 1)
    gl.warp_specialize(
        [(drain_ring, (c, tiles, full, empty, steps)), (fill_ring, (a, b, tiles, full, empty, steps))], [1], [40]
    )


@needs_recent_gluon
def test_warp_specialised_pipeline():
    types = dict.fromkeys("abc", f"tensordesc<fp16[64, 64],{gl.NVMMASharedLayout(128, 16)!r}>") | {"steps": "i32"}
    kernel = compile_triton(specialised_matmul, types, {}, capability=90)
    a, b = small_integers((150, 296), np.float16, seed=1), small_integers((296, 56), np.float16, seed=2)
    c = np.full((150, 56), np.nan, np.float16)

    kernel.run((3, 1, 1), *kernel.descriptor(0, a), *kernel.descriptor(1, b), *kernel.descriptor(2, c), np.int32(5))

    assert_exact(c, product(a, b))
    assert re.search(r"\.reqntid 256", kernel.ptx)
    for opcode in ("setmaxnreg", "mbarrier.try_wait.parity", "mbarrier.arrive.expect_tx", "mbarrier.arrive.shared"):
        assert kernel.has(opcode), opcode


@gluon.jit
def gather_pixels(images, out, n, h, w, c, offset_h, offset_w):
    tile = gl.allocate_shared_memory(gl.float32, [32, 32], images.layout)
    loaded = gl.allocate_shared_memory(gl.int64, [1], mbarrier.MBarrierLayout())
    mbarrier.init(loaded, 1)
    mbarrier.expect(loaded, images.block_type.nbytes)
    tma.async_load_im2col(images, [n, h, w, c], [offset_h.to(gl.int16), offset_w.to(gl.int16)], loaded, tile)
    mbarrier.wait(loaded, 0)
    plain: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    offsets = square_offsets(32, plain)
    gl.store(out + offsets, tile.load(plain))


@needs_recent_gluon
def test_order_of_the_operands_of_an_im2col_load():
    """Gluon names them outermost first, and here no two are equal."""
    names, values = ["n", "h", "w", "c", "offset_h", "offset_w"], [1, 3, -1, 8, 2, 0]
    types = {"images": f"tensordesc_im2col<fp32[32, 32],input_rank=4,{gl.NVMMASharedLayout(128, 32)!r}>"}
    kernel = compile_triton(gather_pixels, types | {"out": "*fp32"} | dict.fromkeys(names, "i32"), {}, capability=90)
    images = np.arange(1, 1 + 3 * 5 * 7 * 40, dtype=np.float32).reshape(3, 5, 7, 40)
    out = np.full((32, 32), np.nan, np.float32)
    descriptor = kernel.descriptor(0, images, lower=(-1, -1), upper=(-1, -1), steps=(1, 1))

    kernel.run((1, 1, 1), *descriptor, out, *map(np.int32, values))

    tap = np.pad(images, [(0, 1), (1, 1), (1, 1), (0, 0)])[:, 2:7, 0:7, 8:]
    assert_exact(out, tap.reshape(-1, 32)[np.ravel_multi_index((1, 4, 0), (4, 5, 7)) :][:32])
    assert kernel.has(r"cp\.async\.bulk\.tensor\.4d.*\.im2col")
