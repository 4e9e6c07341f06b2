"""What can be counted without a GPU: in the emulator, and in the machine code."""

import numpy as np
import pytest

import convtune
from convtune.backends.base import Sequencer, load_steps
from convtune.backends.emulated import Emulated
from convtune.compiler.nvrtc import compile_cuda
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.devices.gpu import REGISTERS_PER_SM
from convtune.kernels.layout import View
from convtune.kernels.registry import copy_plan
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning.validation import Validator
from tools import sass

H100 = find_card("h100")
TILE = {"kernel": "mma", "block_m": 128, "block_n": 128, "block_k": 32, "warps": 4, "stages": 4, "split_k": 1}
PLANE, VOLUME = "32x256x14x14:256x256x3x3:pad=1", "8x128x8x28x28:128x128x3x3x3:pad=1"
every_op = pytest.mark.parametrize("op", CONV_OPS)


def counted(text, op, dtype="float16", **settings):
    """The emulator's counters for the main launch of a whole run."""
    problem, backend = Problem(parse_shape(text), op, dtype), Emulated(H100, counters={})
    config = best_config(problem, H100, settings)
    assert Validator(problem, backend).check_indexing(config) == "emulator"
    return backend.counters[op]


def compiled(text, op, card, settings):
    problem, device = Problem(parse_shape(text), op), find_card(card)
    plan = best_config(problem, device, settings).plan(problem, device)
    return plan, compile_cuda(plan.source, plan.target)


@pytest.mark.sweep(2)
@every_op
@pytest.mark.parametrize(
    ("dtype", "tile"),
    [
        ("float16", TILE),
        ("float16", {**TILE, "block_m": 96, "block_n": 48, "block_k": 16, "warps": 2}),
        ("tf32", {**TILE, "block_m": 64, "block_k": 16}),
    ],
)
def test_the_mma_main_loop_has_no_bank_conflicts_and_wide_accesses(op, dtype, tile):
    counters = counted("2x128x8x8:128x128x3x3:pad=1", op, dtype, **tile)
    in_the_epilogue = ("st.shared", "ld.shared.v4")
    assert [opcode for opcode in counters.bank_conflicts if not opcode.startswith(in_the_epilogue)] == []
    assert counters.wavefronts > 0
    bias_bytes = counters.loads.bytes_by_width[2] + counters.loads.bytes_by_width[4]
    assert counters.loads.bytes_by_width[16] == counters.loads.bytes - bias_bytes > 100 * bias_bytes
    assert list(counters.stores.bytes_by_width) == [16]


def main_loop(problem, card, settings):
    """Its instructions, of a kernel that must not spill."""
    plan = best_config(problem, find_card(card), settings).plan(problem, find_card(card))
    cubin = compile_cuda(plan.source, plan.target)
    assert cubin.spills == 0
    return sass.main_loop(sass.kernels(cubin.code)[problem.op], "HMMA")


def test_runs_and_distances_are_counted_across_the_back_edge():
    hmma = "HMMA.16816.F32 R0, R{}, R8, R0".format
    loop = [
        "IADD3 R9, R9, 0x1, RZ",
        hmma(12),
        hmma(6),
        "LDSM.16.M88.4 R4, [R9]",
        "@!PT LDS RZ, [RZ]",
        "@P0 BRA `(.L_x_1)",
    ]
    assert sass.longest_run_without(loop, "HMMA") == 4
    assert sass.least_load_distance(loop, "HMMA") == 1


@pytest.mark.sweep(2)
@every_op
@pytest.mark.parametrize("card", ["a100", "h100"])
@pytest.mark.parametrize(("text", "block_k", "per_hmma"), [(PLANE, 32, 2.4), (PLANE, 64, 2.3), (VOLUME, 32, 2.55)])
def test_the_mma_loop_keeps_the_tensor_cores_busy(text, block_k, per_hmma, card, op):
    loop = main_loop(Problem(parse_shape(text), op), card, {**TILE, "block_k": block_k})
    assert sass.count(loop, "HMMA") == 2 * block_k
    assert len(loop) / (2 * block_k) <= per_hmma
    assert sass.longest_run_without(loop, "HMMA") <= 10
    assert sass.least_load_distance(loop, "HMMA") >= 1


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("text", "op", "epilogue", "settings"),
    [
        (PLANE, "fprop", "residual+silu", {}),
        (PLANE, "fprop", None, {"split_k": 2}),
        (PLANE, "fprop", None, {"stages": 2}),
        ("32x1024x14x14:256x1024x1x1", "fprop", None, {}),
        ("32x256x28x28:256x256x3x3:pad=1:stride=2", "dgrad", None, {}),
    ],
)
def test_so_do_its_other_forms(text, op, epilogue, settings):
    loop = main_loop(Problem(parse_shape(text), op, epilogue=epilogue), "h100", {**TILE, "block_k": 64, **settings})
    assert sass.longest_run_without(loop, "HMMA") <= 10


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("card", "longest"), [("a100", 15), ("h100", 35)])
def test_the_tf32_loop_rounds_between_its_hmmas(card, longest):
    loop = main_loop(Problem(parse_shape(PLANE), dtype="tf32"), card, TILE)
    assert sass.longest_run_without(loop, "HMMA") <= longest


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("prepared", "most"), [(False, 620), (True, 500)])
def test_the_tf32_loop_rounds_cheaply_on_hopper(prepared, most):
    problem = Problem(parse_shape(PLANE), dtype="tf32", prepared=prepared)
    loop = main_loop(problem, "h100", {**TILE, "block_m": 96, "block_k": 64})
    assert sass.count(loop, "HMMA") == 192
    assert len(loop) <= most


@pytest.mark.sweep(1)
@pytest.mark.parametrize("card", ["a100", "h100"])
@pytest.mark.parametrize(
    ("text", "op", "per_hmma"),
    [
        ("32x64x56x56:64x64x3x3:pad=1", "fprop", 1.5),
        ("32x64x56x56:64x64x3x3:pad=1", "dgrad", 1.5),
        ("32x3x224x224:64x3x7x7:pad=3:stride=2", "fprop", 1.7),
        ("32x3x224x224:64x3x7x7:pad=3:stride=2", "dgrad", 2.5),
    ],
)
def test_the_halo_loop_keeps_the_tensor_cores_busy(text, op, per_hmma, card):
    loop = main_loop(Problem(parse_shape(text), op), card, {"kernel": "halo"})
    assert len(loop) / sass.count(loop, "HMMA") <= per_hmma
    assert sass.longest_run_without(loop, "HMMA") <= 15
    assert sass.least_load_distance(loop, "HMMA") >= 1


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("text", "op"),
    [
        ("1x64x28x28:64x64x3x3:pad=1", "fprop"),
        ("1x64x28x28:64x64x3x3:pad=1:stride=2", "fprop"),
        ("1x64x28x28:64x64x3x3:pad=1:stride=2", "dgrad"),
        ("1x64x14x14:64x8x3x3:pad=1:groups=8", "dgrad"),
        ("1x3x56x56:64x3x7x7:pad=3:stride=2", "fprop"),
    ],
)
@pytest.mark.parametrize("tile_w", [7, 14])
def test_the_halo_main_loop_has_no_bank_conflicts(text, op, tile_w):
    counters = counted(text, op, kernel="halo", tile_h=8, tile_w=tile_w)
    assert [opcode for opcode in counters.bank_conflicts if opcode.startswith("ldmatrix")] == []
    assert any(opcode.startswith("ldmatrix") for opcode in counters.instructions)


def test_halo_stages_rows_of_filters_that_end_within_a_line_with_no_bank_conflicts():
    counters = counted("1x64x14x14:64x64x3x3:pad=1", "dgrad", kernel="halo", tile_h=14, tile_w=14, block_n=32)
    assert [opcode for opcode in counters.bank_conflicts if opcode.startswith("cp.async")] == []


def test_halo_loads_a_patch_once_and_multiplies_no_zeros_for_groups_of_eight():
    text = "2x64x16x16:64x8x3x3:pad=1:groups=8"
    counters, conv = counted(text, "fprop", kernel="halo", tile_h=16, tile_w=16, block_n=64), parse_shape(text)
    assert counters.tensor_macs == conv.flops / 2
    each_images_block = 2 * (64 * 16 * 16 + 64 * 8 * 9 + 64)  # x, w and the bias
    assert counters.loads.bytes <= 2 * each_images_block


@pytest.mark.parametrize("text", ["32x128x28x28:128x128", "32x256x14x14:256x256", "32x512x7x7:512x512"])
def test_wgmma_has_tiles_that_fill_the_sms(text):
    problem = Problem(parse_shape(f"{text}x3x3:pad=1"))
    assert 0.9 * H100.sms <= best_config(problem, H100, {"kernel": "wgmma"}).bind(problem, H100).work_tiles <= H100.sms


@pytest.mark.sweep(1)
@every_op
@pytest.mark.parametrize(
    "tile",
    [
        {"consumers": 1, "block_m": 128, "block_n": 128},
        {"consumers": 2, "block_m": 128, "block_n": 256},
        {"consumers": 2, "block_m": 128, "block_n": 128, "pingpong": 1},
        {"consumers": 3, "block_m": 192, "block_n": 128},
    ],
)
def test_wgmma_machine_code(op, tile):
    plan, cubin = compiled("32x256x28x28:256x256x3x3:pad=1:stride=2", op, "h100", {"kernel": "wgmma", **tile})
    code = sass.disassemble(cubin.code)
    loop = sass.main_loop(code, "HGMMA")
    assert sass.count(code, "UTMALDG") >= 2
    assert sass.count(code, "USETMAXREG") == 2
    assert sass.count(loop, "HGMMA") >= 4
    assert sass.count(loop, "LDG") == 0
    assert [line for line in loop if "DEPBAR" in line] == ["WARPGROUP.DEPBAR.LE gsb0, 0x1"]
    assert cubin.spills == 0
    assert "Performance Loss" not in cubin.log
    assert "warning" not in cubin.log.lower()
    launch = plan.launches[0]
    assert 0 < launch.claimed_registers <= cubin.registers[op] * launch.threads <= REGISTERS_PER_SM


@pytest.mark.sweep(1)
@every_op
@pytest.mark.parametrize(
    "text",
    [
        "4x144x28x28:144x1x3x3:pad=1:groups=144",
        "4x96x28x28:96x1x3x3:pad=1:stride=2:groups=96",
        "2x96x14x14:96x1x7x7:pad=3:groups=96",
    ],
)
def test_depthwise_uses_the_sectors_that_it_touches(text, op):
    counters = counted(text, op, kernel="depthwise")
    assert counters.sector_efficiency >= 0.9


@pytest.mark.sweep(2)
@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize(
    "dims", [(2, 64, 56, 56), (2, 512, 7, 7), (2, 256, 14, 14), (1, 3, 227, 227), (1, 96, 55, 55), (1, 300, 27, 27)]
)
def test_transposes_are_right_and_use_the_sectors_that_they_touch(dims, dtype):
    first = np.random.default_rng(0).standard_normal(dims).astype(dtype)
    last = np.ascontiguousarray(first.transpose(0, 2, 3, 1))
    views = View.dense(dims, dtype), View.dense(last.shape, dtype).permuted((0, 3, 1, 2))
    for (source, target), (given, wanted) in ((views, (first, last)), (views[::-1], (last, first))):
        backend = Emulated(H100, counters={})
        memory = {name: backend.allocate(first.nbytes) for name in ("source", "target")}
        backend.write(memory["source"].pointer, given)
        Sequencer(load_steps(backend, copy_plan(H100, source, target)))({k: v.pointer for k, v in memory.items()})
        assert backend.read(memory["target"].pointer, first.nbytes).tobytes() == wanted.tobytes()
        assert backend.counters["transpose"].sector_efficiency >= 0.9


@pytest.mark.sweep(1)
@every_op
def test_half_of_the_stems_tensor_work_is_useful(op):
    config = convtune.lookup("32x3x224x224:64x3x7x7:pad=3:stride=2", op, device="h100").config
    text = "1x3x224x224:64x3x7x7:pad=3:stride=2"
    if "split_k" in config:
        config["split_k"] = min(config["split_k"], 4)
    counters = counted(text, op, **config)
    assert counters.tensor_macs <= parse_shape(text).flops  # twice its multiply-adds


@pytest.mark.sweep(1)
@pytest.mark.parametrize("text", ["2x128x16x16:128x128x3x3:pad=1:stride=2", "2x128x16x16:128x128x1x1:stride=2"])
def test_a_strided_dgrad_does_no_more_tensor_work_than_its_fprop(text):
    forward, backward = (counted(text, op, **TILE).tensor_macs for op in ("fprop", "dgrad"))
    assert backward == forward == parse_shape(text).flops / 2
