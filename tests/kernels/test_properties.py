"""Random shapes with random legal configs, against the reference. sweep.py goes on far longer."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from convtune.devices.cpu import cpu_features
from convtune.kernels.registry import FAMILIES
from convtune.kernels.space import shipped_space
from convtune.tuning.validation import Validator
from tests.drawing import draw, dtypes_of
from tests.kernels.places import GPU, backend_at

CARDS = ("a100", "h100", "t4", "rtx5090")
GPU_DRAWS = {"mma": 24, "wgmma": 12, "simt": 9, "depthwise": 18, "planar": 18, "mean_grad": 8}
CPU_DRAWS = {
    "cpu_direct": 12,
    "cpu_winograd": 6,
    "cpu_im2col": 8,
    "cpu_wgrad": 8,
    "cpu_depthwise": 12,
    "cpu_planar": 9,
    "cpu_mean": 4,
}


def cases(draws):
    return [(kernel, seed) for kernel, count in draws.items() for seed in range(count)]


def check(kernel, seed, backend):
    problem, config = draw(seed, kernel, backend.device, dtypes_of(kernel))
    with backend.guarded():
        assert Validator(problem, backend, seed).validate(config).startswith(backend.name)


def test_every_family_is_drawn_and_has_a_search_space():
    assert {*GPU_DRAWS, *CPU_DRAWS} == FAMILIES.keys()
    for name, family in FAMILIES.items():
        assert shipped_space(name).keys() == family.parameters().keys()


@pytest.mark.parametrize("place", ["emulator", GPU])
@pytest.mark.parametrize(("kernel", "seed"), cases(GPU_DRAWS))
def test_gpu_families(kernel, seed, place):
    card = "h100" if kernel == "wgmma" else CARDS[seed % len(CARDS)]
    check(kernel, seed, backend_at(card if place == "emulator" else place, kernel))


@pytest.mark.parametrize(("kernel", "seed"), cases(CPU_DRAWS))
def test_cpu_families(kernel, seed):
    check(kernel, seed, backend_at("cpu"))


def sweep_cpu(*arguments, **environment):
    command = [sys.executable, "-m", "tests.kernels.sweep", "--draws", "4", "--hard-cases", *arguments, *CPU_DRAWS]
    root = Path(__file__).parents[2]
    result = subprocess.run(command, env={**os.environ, **environment}, cwd=root, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 failed" in result.stdout


@pytest.mark.parametrize(
    ("lanes", "registers", "feature", "target"),
    [(4, 16, "sse4_2", "nehalem"), (8, 16, "avx2", "haswell"), (16, 32, "avx512f", "skylake-avx512")],
)
def test_cpu_families_at_every_vector_width(lanes, registers, feature, target):
    """A CPU without those instructions runs the same source, in as many of its own vectors as it takes."""
    flags = f"-march={target}" if feature in cpu_features() else ""
    sweep_cpu("--vectors", str(4 * lanes), str(registers), CONVTUNE_CFLAGS=flags)


def test_cpu_families_under_address_sanitizer():
    runtime = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True).stdout.strip()
    if not runtime.startswith("/"):
        pytest.skip("the C compiler has no AddressSanitizer")
    flags = "-O0 -fsanitize=address"
    sweep_cpu("--unguarded", CONVTUNE_CFLAGS=flags, LD_PRELOAD=runtime, ASAN_OPTIONS="detect_leaks=0")
