"""Drawn operators, each at several sizes with one binary, against the reference."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from convtune.backends.cpu.backend import Native
from convtune.devices import find_card, this_cpu
from convtune.errors import InputError
from convtune.kernels.operators import plan_of_operator, why_unsupported
from convtune.problem.dtypes import ARRAY_DTYPES, DTYPE, numpy_dtype
from convtune.problem.memory_bound import operators as ops
from convtune.problem.memory_bound.reference import compute
from tests.kernels.memory_bound import cases
from tests.kernels.memory_bound.running import cpu, run
from tests.kernels.places import GPU, backend_at

CPU_DRAWS = {
    "pointwise": 24,
    "pool": 24,
    "global_average": 2,
    "resize": 32,
    "pad": 12,
    "pixel_shuffle": 8,
    "layer_norm": 2,
    "group_norm": 6,
    "transpose": 6,
}
GPU_DRAWS = {"pointwise": 18, "pool": 12, "global_average": 3}
COPIES = ("pad", "pixel_shuffle", "transpose")


def check(kind, seed, backend, sizes, dtype="float32", **limits):
    rng = np.random.default_rng(seed)
    draw, sources = getattr(cases, kind)(rng), set()
    for turn in range(sizes):
        operator, inputs, output = case = draw(rng, **limits)
        # Only the first input has NaN and infinities, since a norm's weight and bias are finite.
        arrays = [cases.values(rng, dims, turn % 3 == 2 and index == 0) for index, dims in enumerate(inputs)]
        arrays = [array.astype(numpy_dtype(dtype)) for array in arrays]
        in_place = kind == "pointwise" and inputs[0] == output and turn % 2
        result, plan = run(backend, operator, arrays, output, rng, dtype=dtype, in_place=in_place)
        absolute = 0 if kind in COPIES else 4e-6
        relative = absolute + (dtype != "float32") * 2.0 ** -DTYPE[dtype].significant_bits
        np.testing.assert_allclose(result, compute(operator, arrays, output), relative, absolute, err_msg=str(case))
        sources.add(plan.source)
    assert len(sources) == 1


@pytest.mark.sweep(27)
@pytest.mark.parametrize(("kind", "seed"), [(kind, seed) for kind, count in CPU_DRAWS.items() for seed in range(count)])
def test_on_a_cpu(kind, seed):
    check(kind, seed, cpu(), sizes=16)


@pytest.mark.sweep(5)
@pytest.mark.parametrize("place", ["emulator", GPU])
@pytest.mark.parametrize(("kind", "seed"), [(kind, seed) for kind, count in GPU_DRAWS.items() for seed in range(count)])
def test_on_a_gpu(kind, seed, place):
    backend = backend_at(("a100", "t4", "h100", "rtx5090")[seed % 4] if place == "emulator" else place)
    check(kind, seed, backend, sizes=9, dtype=ARRAY_DTYPES[seed % 3], most_floats=20_000)


@pytest.mark.parametrize("place", ["a100", GPU])
def test_a_gpu_averages_a_large_image_in_chunks_and_a_small_one_in_one_launch(place):
    for pixels, launches in [(1024, 1), (40_000, 2)]:
        x = (cases.values(np.random.default_rng(0), (2, 1, 1, pixels, 9)) + 100).astype(np.float16)
        result, plan = run(backend_at(place), ops.GlobalAverage(), [x], (2, 1, 1, 1, 9), dtype="float16")
        assert np.array_equal(result, compute(ops.GlobalAverage(), [x], result.shape).astype(np.float16))
        assert len(plan.launches) == launches


@pytest.mark.parametrize("place", ["a100", GPU])
def test_a_gpu_takes_float32_beside_float16_and_rounds_once(place):
    rng, dims = np.random.default_rng(0), (2, 1, 5, 6, 20)
    arrays = [cases.values(rng, dims).astype(np.float16), cases.values(rng, (1, 1, 1, 1, 20))]
    operator = ops.Pointwise((ops.Step("mul", (0, 1)), ops.Step("add", (2, 1))))
    result, _ = run(backend_at(place), operator, arrays, dims, dtype="float16")
    assert np.array_equal(result, (arrays[0] * arrays[1] + arrays[1]).astype(np.float16))


@pytest.mark.parametrize(
    ("window", "dims"),
    [(ops.Window(700, 3, 3, 50), (1, 1, 2, 2000, 40)), (ops.Window(16384), (1, 1, 1, 16386, 17))],
    ids=["wide", "widest"],
)
def test_a_window_wider_than_a_task(window, dims):
    operator, x = ops.Pool("max", (ops.Window(), ops.Window(), window)), cases.values(np.random.default_rng(0), dims)
    output = (*dims[:3], cases.pooled_size(dims[3], window, False), dims[4])
    assert np.array_equal(run(cpu(), operator, [x], output)[0], compute(operator, [x], output))


@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_onnx_runtimes_resize_to_the_same_size_is_a_copy(mode):
    x = cases.values(np.random.default_rng(0), (1, 1, 9, 30, 3), has_specials=True)
    operator = ops.Resize(mode, "half_pixel", scales=(None, 1.1, 1.03), divides=True)
    np.testing.assert_array_equal(run(cpu(), operator, [x], x.shape)[0], x)
    np.testing.assert_array_equal(compute(operator, [x], x.shape), x)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("divides", [False, True])
@pytest.mark.parametrize("words", cases.PYTORCH_RESIZES, ids="-".join)
def test_resize_rounds_its_coordinates_as_the_reference_does(words, divides):
    """Where the sizes have a common factor, some coordinates fall just on a pixel, or just between two."""
    for length, size in itertools.product((6, 14, 26, 2002), (21, 22, 39, 46, 82, 3003)):
        operator, x = (
            ops.Resize(*words, divides=divides),
            (np.arange(length, dtype=np.float32) % 7).reshape(1, 1, 1, -1, 1),
        )
        output = (1, 1, 1, size, 1)
        np.testing.assert_allclose(run(cpu(), operator, [x], output)[0], compute(operator, [x], output), 0, 1e-6)


def test_a_pointwise_needs_no_input():
    assert (run(cpu(), ops.Pointwise((cases.step("constant"),)), [], (2, 1, 3, 5, 7))[0] == 0.75).all()


@pytest.mark.sweep(2)
@pytest.mark.parametrize("kind", ["global_average", "group_norm", "layer_norm", "pool"])
def test_threads_do_not_change_a_result(kind):
    rng = np.random.default_rng(0)
    draw, shared = getattr(cases, kind)(rng), 0
    for _ in range(8):
        operator, inputs, output = draw(rng)
        inputs[0], output = (16 * output[0], *inputs[0][1:]), (16 * output[0], *output[1:])
        arrays = [cases.values(rng, dims) for dims in inputs]
        (one, plan), (three, _) = (run(Native(this_cpu(), threads), operator, arrays, output) for threads in (1, 3))
        assert np.array_equal(one, three)
        if shared := plan.launches[0].clocks > 50_000:
            break
    assert shared


def test_what_has_no_kernel_is_refused_with_the_reason():
    wide = ops.Pool("max", (ops.Window(), ops.Window(), ops.Window(20_000)))
    assert "pixels wide" in why_unsupported(wide, "float32", this_cpu())
    nearly_twice = ops.Resize("nearest", "asymmetric", scales=(None, 2.01, 2.01))
    assert "layout" in why_unsupported(nearly_twice, "float32", this_cpu())
    assert why_unsupported(ops.Transpose(True), "float16", find_card("a100")) == "a GPU has no kernel for it"
    x = ops.Operand((1, 1, 1, 1, 8), 8, "float16")
    with pytest.raises(InputError, match=r"GlobalAverage cannot run on .* not in float16"):
        plan_of_operator(ops.GlobalAverage(), [x], x, this_cpu())


def run_cpu_tests(**environment):
    folder = Path(__file__).parent
    command = [sys.executable, "-m", "pytest", "-q", "-x", folder, "-k", "not (gpu or a100 or pytorch)"]
    result = subprocess.run(command, env={**os.environ, **environment}, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("lanes", [4, 8, 16])
def test_every_vector_width(lanes):
    """A CPU without such vectors runs the same source, in as many of its own as it takes."""
    is_sse = lanes == 4 and this_cpu().name.endswith(("avx2", "avx512"))
    run_cpu_tests(LANES=str(lanes), CONVTUNE_CFLAGS="-march=nehalem" if is_sse else "")


@pytest.mark.slow
def test_under_address_sanitizer():
    runtime = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True).stdout.strip()
    if not runtime.startswith("/"):
        pytest.skip("the C compiler has no AddressSanitizer")
    run_cpu_tests(CONVTUNE_CFLAGS="-O0 -fsanitize=address", LD_PRELOAD=runtime, ASAN_OPTIONS="detect_leaks=0")
