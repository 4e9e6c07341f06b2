"""Random shapes with random legal configs, against the reference, and that against PyTorch.

sweep.py goes on far longer.
"""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from convtune.devices.cpu import cpu_features
from convtune.kernels.registry import FAMILIES
from convtune.kernels.space import shipped_space
from convtune.problem import reference
from convtune.tuning.validation import Validator
from convtune.tuning.validation.cases import Indexing, Rounding
from tests.drawing import card_for, draw, dtypes_of
from tests.kernels.places import GPU, backend_at

CARDS = ("a100", "h100", "t4", "rtx5090")
GPU_DRAWS = {"mma": 24, "wgmma": 18, "halo": 18, "simt": 9, "depthwise": 18, "planar": 18, "mean_grad": 8}
CPU_DRAWS = {
    "cpu_direct": 12,
    "cpu_winograd": 10,
    "cpu_winograd_nonfused": 8,
    "cpu_im2col": 8,
    "cpu_wgrad": 8,
    "cpu_depthwise": 12,
    "cpu_planar": 12,
    "cpu_expansion": 16,
    "cpu_mean": 4,
}
CONVOLVING = [kernel for kernel in GPU_DRAWS | CPU_DRAWS if "mean" not in kernel]


def cases(draws):
    return [(kernel, seed) for kernel, count in draws.items() for seed in range(count)]


def check(kernel, seed, backend, pdl=0):
    problem, config = draw(seed, kernel, backend.device, dtypes_of(kernel), pdl)
    with backend.guarded():
        assert Validator(problem, backend, seed).validate(config).startswith(backend.name)


def test_every_family_is_drawn_and_has_a_search_space():
    assert {*GPU_DRAWS, *CPU_DRAWS} == FAMILIES.keys()
    for name, family in FAMILIES.items():
        assert shipped_space(name).keys() == family.parameters().keys()


def home_of(kernel, seed):
    return "cpu" if kernel in CPU_DRAWS else card_for(kernel, seed, CARDS)


def drawn(kernel):
    seeds = range((GPU_DRAWS | CPU_DRAWS)[kernel])
    return [draw(seed, kernel, backend_at(home_of(kernel, seed)).device, dtypes_of(kernel))[0] for seed in seeds]


@pytest.mark.sweep(3)
@pytest.mark.parametrize("kernel", CONVOLVING)
def test_one_source_serves_every_batch_size(kernel):
    for seed in range(20):
        device = backend_at(home_of(kernel, seed)).device
        problem, config = draw(seed, kernel, device, dtypes_of(kernel))
        larger = replace(problem, shape=problem.shape.with_batch(97))
        assert config.plan(larger, device).source == config.plan(problem, device).source, (problem, config)


@pytest.mark.parametrize("kernel", CONVOLVING)
def test_pytorch_gives_the_answers_that_these_kernels_are_held_to(kernel):
    pytorch = pytest.importorskip("tests.pytorch_answers", reason="PyTorch is not installed")
    for problem in drawn(kernel):
        for case in (Indexing(problem, np.random.default_rng(0)), Rounding(problem, np.random.default_rng(0))):
            ours = reference.finished(problem, case.tensors, reference.whole(problem), case.activation)
            tensors = {name: tensor[(slice(None),) * len(tensor.dims)] for name, tensor in case.tensors.items()}
            np.testing.assert_allclose(ours, pytorch.finished(problem, tensors, case.activation), 1e-10, 1e-12)


@pytest.mark.parametrize("kernel", [kernel for kernel in CONVOLVING if kernel != "cpu_expansion"])
def test_a_family_is_drawn_in_every_rank_and_layout_and_with_epilogues(kernel):
    problems = drawn(kernel)
    ranks = {1 if problem.conv.is_1d else len(problem.conv.axes) for problem in problems}
    assert ranks >= {"halo": {1, 2}, "cpu_winograd": {2}, "cpu_winograd_nonfused": {2}}.get(kernel, {1, 2, 3})
    assert "nchw" in {problem.layout for problem in problems}
    if forward := [problem.fused for problem in problems if problem.has_epilogue]:
        assert {each.residual for each in forward} == {False, True}
        assert len({each.function for each in forward}) > 1


@pytest.mark.sweep(7)
@pytest.mark.parametrize("place", ["emulator", GPU])
@pytest.mark.parametrize(("kernel", "seed"), cases(GPU_DRAWS))
def test_gpu_families(kernel, seed, place):
    check(kernel, seed, backend_at(home_of(kernel, seed) if place == "emulator" else place, kernel))


@pytest.mark.sweep(2)
@pytest.mark.parametrize("place", ["h100", GPU])
@pytest.mark.parametrize(("kernel", "seed"), cases(dict.fromkeys(GPU_DRAWS, 3)))
@pytest.mark.parametrize("launch", ["pdl"])  # first in the id, by which gpu_run.py tells these from a family's own
def test_dependent_launch(launch, kernel, seed, place):
    check(kernel, 100 + seed, backend_at(place, kernel), pdl=1)


@pytest.mark.sweep(8)
@pytest.mark.parametrize(("kernel", "seed"), cases(CPU_DRAWS))
def test_cpu_families(kernel, seed):
    check(kernel, seed, backend_at("cpu"))


def sweep_cpu(*arguments, **environment):
    command = [sys.executable, "-m", "tests.kernels.sweep", "--draws", "4", "--hard-cases", *arguments, *CPU_DRAWS]
    root = Path(__file__).parents[2]
    result = subprocess.run(command, env={**os.environ, **environment}, cwd=root, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 failed" in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lanes", "registers", "feature", "target"),
    [(4, 16, "sse4_2", "nehalem"), (8, 16, "avx2", "haswell"), (16, 32, "avx512f", "skylake-avx512")],
)
def test_cpu_families_at_every_vector_width(lanes, registers, feature, target):
    """A CPU without those instructions runs the same source, in as many of its own vectors as it takes."""
    flags = f"-march={target}" if feature in cpu_features() else ""
    sweep_cpu("--vectors", str(4 * lanes), str(registers), CONVTUNE_CFLAGS=flags)


@pytest.mark.slow
def test_cpu_families_under_address_sanitizer():
    runtime = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True).stdout.strip()
    if not runtime.startswith("/"):
        pytest.skip("the C compiler has no AddressSanitizer")
    flags = "-O0 -fsanitize=address"
    sweep_cpu("--unguarded", CONVTUNE_CFLAGS=flags, LD_PRELOAD=runtime, ASAN_OPTIONS="detect_leaks=0")
