import subprocess
from dataclasses import replace

import numpy as np
import pytest
from cuda.pathfinder import find_nvidia_header_directory

from convtune.costmodel import Ranking, best_config, estimates, predict
from convtune.costmodel.gpu import resident_blocks
from convtune.costmodel.roofline import roofline_share
from convtune.devices import cards, find_card, identify, this_cpu
from convtune.errors import IllegalConfig, InputError
from convtune.kernels.candidates import default_spaces, list_candidates
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.workloads import read_source
from tools.costmodel import timings

H100 = find_card("h100")
TILE = {"kernel": "mma", "block_m": 128, "block_n": 128, "block_k": 32, "warps": 4, "stages": 4, "split_k": 1}
CALCULATOR = """
#include <cstdio>
#include <cuda_occupancy.h>
int main() {
  int major, minor, per_sm, shared_per_sm, reserved, threads, registers, shared;
  while (scanf("%d%d%d%d%d%d%d%d", &major, &minor, &per_sm, &shared_per_sm, &reserved, &threads, &registers,
               &shared) == 8) {
    cudaOccDeviceProp card;
    card.computeMajor = major, card.computeMinor = minor, card.warpSize = 32, card.numSms = 1;
    card.maxThreadsPerBlock = 1024, card.maxThreadsPerMultiprocessor = per_sm;
    card.regsPerBlock = card.regsPerMultiprocessor = 65536;
    card.sharedMemPerBlock = 48 << 10, card.sharedMemPerMultiprocessor = shared_per_sm;
    card.sharedMemPerBlockOptin = shared_per_sm - reserved, card.reservedSharedMemPerBlock = reserved;
    cudaOccFuncAttributes kernel;
    kernel.maxThreadsPerBlock = 1024, kernel.numRegs = registers, kernel.numBlockBarriers = 1;
    kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN, kernel.maxDynamicSharedSizeBytes = shared;
    cudaOccDeviceState state;
    cudaOccResult result;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &card, &kernel, &state, threads, shared)) return 1;
    printf("%d\\n", result.activeBlocksPerMultiprocessor);
  }
}
"""


def bound(text, op="fprop", **settings):
    return Config.of({**TILE, **settings}).bind(Problem(parse_shape(text), op), H100)


def test_occupancy_matches_nvidias_calculator(tmp_path):
    command = ["c++", "-x", "c++", "-", "-I", find_nvidia_header_directory("cudart"), "-o", tmp_path / "occupancy"]
    subprocess.run(command, input=CALCULATOR, text=True, check=True)
    rng = np.random.default_rng(0)
    for card in {card.arch: card for card in cards().values()}.values():
        threads, registers = 32 * rng.integers(1, 33, 2000), rng.integers(16, 256, 2000)
        shared = rng.integers(card.max_shared + 1, size=2000) >> rng.integers(8, size=2000)
        limits = card.limits
        head = f"{card.arch // 10} {card.arch % 10} {limits.threads} {limits.shared_kib << 10} {limits.shared_reserved}"
        cases = "".join(f"{head} {t} {r} {s}\n" for t, r, s in zip(threads, registers, shared, strict=True))
        answer = subprocess.run([tmp_path / "occupancy"], input=cases, capture_output=True, text=True, check=True)
        assert resident_blocks(card, threads, registers, shared).tolist() == list(map(int, answer.stdout.split()))


def test_one_block_more_than_a_wave_costs_a_whole_one():
    full, over = (predict(bound(f"{128 * tiles}x4096x1x1:128x4096x1x1", stages=8)) for tiles in (132, 133))
    assert over > 1.3 * full


def test_small_layers_are_predicted_to_take_as_long_as_published_ones_on_average():
    errors = [timings.predict_small_layer(shape) - us for shape, us in timings.SMALL_LAYERS.items()]
    assert np.mean(errors) == pytest.approx(0, abs=0.2)


def test_the_compilers_registers_decide_occupancy():
    kernel = bound("32x64x56x56:128x64x3x3:pad=1", stages=2)
    assert [estimates(kernel, {"fprop": count})[0][1].resident for count in (128, 168, 255)] == [4, 3, 2]


@pytest.mark.parametrize(("card", "measured_tbs"), [("a100", 5.5), ("l40s", 5.8), ("h100", 10.8)])
def test_no_prediction_beats_l2s_measured_bandwidth(card, measured_tbs):
    problem = Problem(parse_shape("4096x2048x1x1:2048x2048x1x1"))
    tile = {**TILE, "block_m": 32, "block_n": 32, "block_k": 64, "warps": 2}
    loaded = (4096 // 32) * (2048 // 32) * (32 + 32) * 2048 * 2
    assert 0.5 * measured_tbs < loaded / predict(Config.of(tile).bind(problem, find_card(card))) / 1e6 <= measured_tbs


@pytest.mark.parametrize("card", ["t4", "a100", "h100"])
def test_no_prediction_beats_the_roofline(card):
    for shape in {layer.shape for layer in read_source("mobilenet_v1").layers + read_source("resnet18").layers}:
        problem = Problem(shape)
        assert (
            0.05
            < roofline_share(
                problem, find_card(card), Ranking.of(problem, find_card(card), default_spaces()).times.min()
            )
            < 1
        )


@pytest.mark.parametrize(
    ("text", "op", "wanted"),
    [
        ("32x144x56x56:144x1x3x3:pad=1:groups=144", "fprop", {"kernel": "depthwise"}),
        ("32x3x224x224:64x3x7x7:pad=3:stride=2", "dgrad", {"kernel": "halo"}),
        ("32x3x224x224:64x3x7x7:pad=3:stride=2", "wgrad", {"kernel": "mma", "pack": 1}),
        ("32x128x56x56:128x4x3x3:pad=1:groups=32", "fprop", {"kernel": "halo"}),
        ("32x128x56x56:128x4x3x3:pad=1:groups=32", "wgrad", {"kernel": "mma", "pack": 1}),
    ],
)
def test_odd_layers_get_their_own_kernels(text, op, wanted):
    assert wanted.items() <= best_config(Problem(parse_shape(text), op), H100).as_dict().items()


@pytest.mark.sweep(2)
@pytest.mark.parametrize("text", ["2x24x9x9:40x24x3x3:stride=2", "2x24x9x9:24x1x5x5:groups=24"])
@pytest.mark.parametrize("op", ["fprop", "wgrad"])
def test_sizing_all_candidates_at_once_agrees_with_sizing_each(text, op):
    problem, rng = Problem(parse_shape(text), op), np.random.default_rng(0)
    spaces = default_spaces(untrusted=True)
    groups = list_candidates(problem, H100, spaces, prune=False)
    ranking = Ranking(groups, np.concatenate([predict(group.bind(problem, H100)) for group in groups]))
    for number in rng.integers(len(ranking.times), size=40):
        assert predict(ranking.config(number).bind(problem, H100)) == pytest.approx(ranking.times[number])
        assert ranking.number(ranking.config(number)) == number
    for kernel in {group.family.name for group in groups}:
        for _ in range(100):
            config = Config.of({"kernel": kernel, **{name: rng.choice(each) for name, each in spaces[kernel].items()}})
            assert (config.why_illegal(problem, H100) is None) == (ranking.number(config) is not None)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"block_m": 100}, "block_m must be a multiple of 16"),
        ({"stages": 16}, "262,144 bytes of shared memory, and h100 allows a block 232,448"),
        ({"block_m": 256, "block_n": 256}, "512 accumulators and their operands do not fit"),
        ({"block_m": 16, "block_n": 16}, "does not divide among 4 warps"),
        ({"pack": 1}, "would change nothing"),
    ],
)
def test_an_illegal_config_is_told_why(settings, message):
    with pytest.raises(IllegalConfig, match=message):
        bound("8x64x14x14:64x64x3x3", **settings)


def test_only_the_families_of_a_device_say_why_they_refuse():
    with pytest.raises(IllegalConfig, match="so tune float32") as raised:
        best_config(Problem(parse_shape("1x8x8x8:8x8x1x1"), dtype="float16"), this_cpu())
    assert "GPU" not in str(raised.value)


def test_a_partial_config_is_completed_and_wgmma_only_on_request():
    problem = Problem(parse_shape("256x256x14x14:256x256x3x3:pad=1"))
    assert best_config(problem, H100, {"block_m": 80}).as_dict().items() >= {"kernel": "mma", "block_m": 80}.items()
    asked = best_config(problem, H100, {"kernel": "wgmma"})
    assert best_config(problem, H100).kernel == "mma"
    assert predict(asked.bind(problem, H100)) < predict(best_config(problem, H100).bind(problem, H100))


def test_a_users_card(tmp_path, monkeypatch):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "mine: {arch: 87, sms: 16, clock_mhz: 1300, tensor_tflops: 42, dram_gbs: 204, l2_mib: 4, memory_gib: 32}"
    )
    monkeypatch.setenv("CONVTUNE_DEVICES", str(path))
    assert find_card("mine") == find_card(str(path))
    assert find_card("mine").max_shared == 99 * 1024
    for old, new, message in [
        ("sms: 16", "sms: many", "sms must be"),
        ("sms: 16, ", "", "lacks sms"),
        ("mine", "../x", "name"),
    ]:
        (tmp_path / "bad.yaml").write_text(path.read_text().replace(old, new))
        with pytest.raises(InputError, match=message):
            find_card(str(tmp_path / "bad.yaml"))


def test_variants_and_slices_get_names_of_their_own():
    figures = {"clock_mhz": 1755.0, "dram_gbs": 2000.0, "l2_mib": 50.0, "memory_gib": 80.0}
    assert identify("NVIDIA H100 80GB HBM3", 90, 132, **figures) == H100
    assert identify("NVIDIA H100 PCIe", 90, 114, **figures).name == "h100-pcie-114sm"
    assert identify("NVIDIA GeForce RTX 4090 Laptop GPU", 89, 76, **figures).name == "rtx4090-laptop-gpu-76sm"
    assert identify("NVIDIA H100 80GB HBM3", 90, 16, **figures).name != "h100"
    with pytest.raises(InputError, match="sm_70 is too old"):
        replace(H100, arch=70)
