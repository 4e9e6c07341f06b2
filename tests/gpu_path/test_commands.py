"""The commands that measure, run as a user would, on the fake CuPy and its made-up clock."""

import json
from pathlib import Path

import pytest
import yaml

from tests.commands import convtune, finish, start
from tests.gpu_path.samples import SMALL, WIDE

TWO_TILINGS = {"block_m": [32], "block_n": [16], "block_k": [16], "warps": [2], "stages": [2, 3], "split_k": [1]}
LARGER = "4x16x6x5:16x16x3x3:pad=1"


def search(environment, *arguments, trials=2, status=0):
    """Returns the results, what went to stderr, and the process id."""
    Path("space.yaml").write_text(yaml.safe_dump({"kernel": "mma", "warps_k": [1], "pack": [0], **TWO_TILINGS}))
    options = "--kernel", "mma", "--space", "space.yaml", "--trials", trials, "--json"
    process = start("search", *arguments, *options, **environment)
    output, errors = finish(process, status)
    return json.loads(output)["results"], errors, process.pid


def exported():
    convtune("export", "tables")
    return {path.name: yaml.safe_load(path.read_text()) for path in Path("tables").iterdir()}


def logged(kind):
    return [event for event in map(json.loads, Path("log").read_text().splitlines()) if event["event"] == kind]


def test_a_measured_search_is_exported_and_checked(fake_cupy, folder):
    (result,), errors, _ = search(fake_cupy(), SMALL, "--device", "cuda")
    assert "failed" not in errors
    (entry,) = exported()["h100.yaml"]["entries"]
    assert (entry["timing"], entry["validated"]) == ("measured", "gpu")
    assert entry["card"] == "NVIDIA H100 80GB HBM3, 132 SMs"
    assert 3 <= entry["time_us"] == result["time_us"] < 4  # what the fake CuPy gives one launch

    assert "1 validated, 1 timed again" in finish(start("check", "tables", **fake_cupy()))[0]
    assert "50% slower" in finish(start("check", "tables", "--patience", 0, **fake_cupy(slowdown=1.5)), status=1)[0]


@pytest.mark.slow
def test_a_host_too_slow_to_keep_the_gpu_busy_does_not_lengthen_the_time(fake_cupy, folder):
    (result,), _, _ = search(fake_cupy(slowdown=0.1, host_us=60), SMALL, trials=1)
    assert result["timing"] == "measured"
    assert 0.3 <= result["time_us"] < 0.4


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("time_slice_us", "timing"), [(0, "measured"), (1000, "predicted")])
def test_a_time_on_a_gpu_that_another_process_shares_is_left_out(time_slice_us, timing, fake_cupy, folder):
    """Each replay spans many time slices, so the readings agree with one another."""
    environment = fake_cupy(slowdown=200, time_slice_us=time_slice_us) | {"CONVTUNE_KEEP_DISTURBED": ""}
    (result,), _, _ = search(environment, SMALL, trials=1)
    assert (result["timing"], result["validated"]) == (timing, "gpu")


def test_like_gpus_share_the_problems_and_only_workers_open_contexts(fake_cupy, folder):
    environment = fake_cupy(gpus=["h100"] * 3, log=folder / "log")
    results, _, parent = search(environment, SMALL, LARGER, "--device", "cuda:0,cuda:1", trials=1)
    assert [result["device"] for result in results] == ["h100", "h100"]
    assert {event["device"] for event in logged("kernel")} == {0, 1}
    contexts = logged("context")
    assert sorted(event["device"] for event in contexts) == [0, 1]
    assert len({event["pid"] for event in contexts} - {parent}) == 2


@pytest.mark.slow
def test_each_kind_of_card_gets_its_own_table_even_if_only_the_driver_knows_it(fake_cupy, folder):
    search(fake_cupy(gpus=["a100", "unlisted"]), SMALL, "--device", "cuda:all", trials=1)
    tables = exported()
    assert {name: [entry["card"] for entry in table["entries"]] for name, table in tables.items()} == {
        "a100.yaml": ["NVIDIA A100-SXM4-80GB, 108 SMs"],
        "rtx3333-40sm.yaml": ["NVIDIA GeForce RTX 3333, 40 SMs"],
    }


def test_an_unlisted_card_is_described_by_the_driver(fake_cupy):
    cards = json.loads(finish(start("devices", "--json", **fake_cupy(gpus=["h100", "unlisted"])))[0])
    installed = {card["installed"][0]: card for card in cards if card["installed"]}
    assert installed["cuda:0"]["name"] == "h100"
    figures = {"arch": 86, "sms": 40, "clock_mhz": 1500, "dram_gbs": 3352.3, "l2_mib": 1, "memory_gib": 32}
    assert {key: installed["cuda:1"][key] for key in figures} == figures


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("settings", "arguments", "message"),
    [
        ({"driver_error": 35}, ["search"], "Install driver 580 or later"),
        ({"gpus": []}, ["kernel", "--device", "cuda"], "this machine has no GPU to use"),
        ({}, ["kernel", "--device", "cuda:1"], "there is no cuda:1"),
    ],
)
def test_a_gpu_that_cannot_be_used_is_an_error(fake_cupy, folder, settings, arguments, message):
    _, errors = finish(start(*arguments, SMALL, **fake_cupy(**settings)), status=2)
    assert message in errors


def test_a_candidate_that_ruins_the_context_costs_one_trial(fake_cupy, folder):
    (result,), errors, _ = search(fake_cupy(faults_on="kStages = 3;", log=folder / "log"), SMALL)
    assert errors.count("trial failed") == errors.count("illegal memory access") == 1
    assert (result["config"]["stages"], result["timing"]) == (2, "measured")
    assert len(logged("context")) == 2


@pytest.mark.slow
def test_a_tensor_map_that_the_driver_refuses_is_a_failed_trial(fake_cupy, folder):
    command = start("search", WIDE, "--kernel", "wgmma", "--trials", 1, **fake_cupy(refuses_maps=True))
    assert "the driver refused a tensor map" in finish(command, status=1)[1]


@pytest.mark.slow
def test_a_bench_loses_only_the_problem_that_faults_and_resumes_from_its_log(fake_cupy, folder):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    depthwise = "2x16x6x5:16x1x3x3:pad=1:groups=16"
    command = "bench", SMALL, depthwise, "--layout", "nchw", "--untuned", "--log", "bench.jsonl", "--json"
    first = json.loads(finish(start(*command, **fake_cupy(faults_on="kTensorCores = true", slowdown=0.1)), status=1)[0])
    assert [row["shape"] for row in first["results"]] == [depthwise]
    assert [(row["shape"], "illegal memory access" in row["error"]) for row in first["errors"]] == [(SMALL, True)]
    assert first["results"][0]["time_us"]["peer"] == pytest.approx(8)  # what the fake CuPy gives a convolution
    assert ("convtune untuned", "peer") in [(mean["ours"], mean["against"]) for mean in first["means"]]

    second = json.loads(finish(start(*command, **fake_cupy()))[0])  # at another speed, which a new time would show
    assert [row["shape"] for row in second["results"]] == [SMALL, depthwise]
    assert second["results"][1] == first["results"][0]
