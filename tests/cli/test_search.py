import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import optuna
import pytest
import yaml

from convtune.kernels.config import Config
from convtune.tables.table import read_table
from tests.commands import as_json, convtune
from tests.tables import MEASURED, SHAPE, entry, write_table

pytestmark = pytest.mark.usefixtures("folder")
QUICK = ("--device", "h100", "--trials", 2)
# A grid does not come near enough to the best to stop early, and this family leaves out the untuned config's trial.
EVERY_TRIAL = ("--sampler", "grid", "--kernel", "simt")
APP = """
import numpy as np, convtune
from convtune.runtime.selector import emulated
from tests import answers
conv, x, w, dy = answers.operands("2x32x8x8:32x32x3x3:pad=1", "float16")
with convtune.emulate("h100"):
    emulated.get().counters = counters = {}
    answers.assert_equal(convtune.conv2d(x, w, padding=1), answers.fprop(conv, x, w))
    answers.assert_equal(convtune.conv2d_input(x.shape, w, dy, padding=1), answers.dgrad(conv, dy, w))
    answers.assert_equal(convtune.conv2d_weight(x, w.shape, dy, padding=1), answers.wgrad(conv, x, dy))
    print(convtune.lookup(str(conv)).origin, counters["fprop"].tensor_macs)
"""


def trial_count():
    (summary,) = optuna.get_all_study_summaries("sqlite:///.convtune/trials.db")
    return summary.n_trials


def test_from_search_to_a_call_that_uses_the_table():
    # No model would choose a tile twice as tall as the problem, so its waste shows whose tiling ran.
    Path("space.yaml").write_text("kernel: mma\nblock_m: 256\nblock_n: 32\nblock_k: 32\nsplit_k: 1")
    output = convtune("search", f"{SHAPE} count=3", "--op", "all", "--space", "space.yaml", *QUICK).stdout
    assert output.count("mma 256x32x32") == 3
    assert output.count("3 layers") == output.count("us predicted on h100") == 3
    assert "measured" not in output
    assert "CONVTUNE_TABLES=" in convtune("export", "tables").stdout
    entries = yaml.safe_load(Path("tables/h100.yaml").read_text())["entries"]
    assert [(each["op"], each["timing"], each["validated"]) for each in entries] == [
        (op, "predicted", "emulator") for op in ("fprop", "dgrad", "wgrad")
    ]
    environment = {**os.environ, "CONVTUNE_TABLES": "tables", "PYTHONPATH": str(Path(__file__).parents[2])}
    result = subprocess.run([sys.executable, "-c", APP], env=environment, capture_output=True, text=True)
    assert result.stdout.split() == ["table", str(256 * 32 * 288)], result.stderr


def test_more_trials_continue_a_search_and_the_same_do_nothing():
    first = as_json("search", SHAPE, *QUICK, *EVERY_TRIAL)
    assert "already tuned" in convtune("search", SHAPE, *QUICK, *EVERY_TRIAL).stderr
    assert trial_count() == 2
    more = as_json("search", SHAPE, "--device", "h100", "--trials", 5, *EVERY_TRIAL)
    assert trial_count() == 5
    assert more["results"][0]["time_us"] <= first["results"][0]["time_us"]


def test_a_timeout_ends_a_search_with_its_best_so_far():
    (result,) = as_json("search", SHAPE, "--device", "h100", "--timeout", 1e-6, *EVERY_TRIAL)["results"]
    assert result["validated"] == "emulator"
    assert trial_count() == 1


@pytest.mark.slow
def test_a_seed_gives_the_same_table():
    for name in "ab":
        convtune("search", SHAPE, *QUICK, "--sampler", "random", "--seed", 5, "--storage", f"{name}.db")
        convtune("export", name, "--storage", f"{name}.db")
    assert Path("a/h100.yaml").read_bytes() == Path("b/h100.yaml").read_bytes()


@pytest.mark.slow
def test_the_winner_comes_from_the_space_even_if_the_store_has_better():
    convtune("search", SHAPE, *QUICK)
    Path("space.yaml").write_text("stages: [9]\nblock_k: [16]")
    config = as_json("search", SHAPE, *QUICK, "--space", "space.yaml")["results"][0]["config"]
    assert (config["stages"], config["block_k"]) == (9, 16)
    assert as_json("search", SHAPE, *QUICK, "--kernel", "wgmma")["results"][0]["config"]["kernel"] == "wgmma"


def test_trials_of_an_older_kernel_are_not_reused(monkeypatch):
    convtune("search", SHAPE, *QUICK)
    before = trial_count()
    current = Config.plan
    monkeypatch.setattr(
        Config, "plan", lambda *each: replace(plan := current(*each), source=plan.source + "struct New;")
    )
    convtune("search", SHAPE, *QUICK)
    assert trial_count() == 2 * before
    convtune("export", "tables")
    convtune("check", "tables", "--quick", "--strict")


def test_export_merges_and_repeats_byte_for_byte():
    other, measured = entry("1x8x4x4:8x8x1x1"), entry(time_us=99, **MEASURED)
    path = write_table(Path("tables/h100.yaml"), other, measured)
    convtune("search", SHAPE, "4x8x7x7:mean=2,3", *QUICK)
    output = convtune("export", "tables").stdout
    assert "measured beats predicted" in output
    assert "3 entries (1 added, 0 replaced, 1 kept, 0 unchanged)" in output
    path.write_text(text := "# a note\n" + path.read_text())
    convtune("export", "tables")
    assert path.read_text() == text
    convtune("export", "tables", "--replace")
    entries = read_table(path).entries
    assert (entries[other.problem], entries[measured.problem].measurement.timing) == (other, "predicted")

    assert as_json("export", "some", SHAPE, "--format", "json")[0]["entries"] == 1
    assert len(read_table(Path("some/h100.json")).entries) == 1
    convtune("export", "tables", "--format", "python")
    assert "(1, 8, 4, 4)" in Path("tables/h100.py").read_text()
    convtune("export", "none", "--device", "a100", status=2)


def test_a_measured_search_on_the_cpu_goes_through_the_same_commands():
    (result,) = as_json("search", SHAPE, "--device", "cpu", "--trials", 2)["results"]
    assert (result["dtype"], result["timing"], result["validated"]) == ("float32", "measured", "cpu")
    assert "threads" in result["card"]
    assert result["timed_fingerprint"] == result["fingerprint"]
    (exported,) = as_json("export", "tables")
    # The tolerance is for a busy test machine. Even so, a time a thousand times too good is caught.
    assert "1 timed again" in convtune("check", "tables", "--tolerance", "10000%").stdout
    table = Path(exported["path"])
    table.write_text(
        table.read_text()
        .replace(f"time_us: {result['time_us']}", "time_us: 0.001")
        .replace("spread_us: ", "spread_us: 0 # ")
    )
    output = convtune("check", "tables", "--tolerance", "10000%", "--patience", 0, status=1).stdout
    assert "slower than its 0.001 us" in output


def test_a_users_card_travels_with_its_table():
    Path("mine.yaml").write_text(
        "mine: {arch: 86, sms: 16, clock_mhz: 1300, tensor_tflops: 21, dram_gbs: 204, l2_mib: 4, memory_gib: 8}"
    )
    convtune("search", SHAPE, "--device", "mine.yaml", "--trials", 2)
    Path("mine.yaml").unlink()
    convtune("export", "tables")
    assert "tables/mine.yaml: 1 entry, 0 failed, 1 validated" in convtune("check", "tables").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["search", "resnet5"], "Did you mean resnet50"),
        (["search", "resnet50/layer1.0.conv9"], "Did you mean layer1.0.conv"),
        (["search", "1x8x2x2:8x8x3x3"], "there is no output"),
        (["search", "missing.txt"], "there is no file"),
        (["search", SHAPE, "--device", "h1oo"], "unknown device"),
        (["search", SHAPE, "--op", "bprop"], "Did you mean fprop"),
        (["search", SHAPE, "--batch", "0"], "positive whole number"),
        (["search", SHAPE, "--kernel", "depthwise"], "groups of one input channel"),
        (["search", SHAPE, "--kernel", "mmma"], "Did you mean mma"),
        (["search", SHAPE, "--device", "cpu", "--dtype", "float16"], "tune float32"),
        (["search", SHAPE, "--space", "missing.yaml"], "cannot read missing.yaml"),
        (["search", "resnet50", "--data-parallel", "5"], "32 does not divide among 5"),
        (["search", "4096x512x512x512:8x512x1x1", "--device", "t4"], "needs 1,040.0 GiB, and t4 has 16 GiB"),
        (["export", "tables"], "run `convtune search` first"),
        (["check", "tables"], "does not exist"),
        (["kernel", "resnet50"], "has 23 problems"),
        (["explain", SHAPE, "--config", "block_m"], "name=value"),
        (["bench", SHAPE, "--device", "h100"], "only names a card"),
    ],
)
def test_bad_input_gets_one_message(arguments, message):
    result = convtune(*arguments, status=2)
    assert message in result.stderr
    assert result.stdout == ""


def test_cuda_with_no_gpu(monkeypatch):
    monkeypatch.setattr("convtune.backends.discovery.gpu_count", lambda: 0)
    assert "--device h100" in convtune("search", SHAPE, "--device", "cuda", status=2).stderr
    assert "predicted for h100" in convtune("search", SHAPE, "--trials", 1).stderr
