"""The commands that only show things."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from convtune.compiler.nvrtc import compile_cuda
from tests.commands import COMMAND, as_json, convtune
from tests.tables import MEASURED, SHAPE, entry, write_table

pytestmark = pytest.mark.usefixtures("folder")
TILE = "kernel=mma,block_m=128,block_n=128,block_k=32,warps=4,stages=4,split_k=1"


def test_shapes():
    assert "convnext_tiny" in convtune("shapes").stdout
    rows = as_json("shapes", "resnet50", "--data-parallel", 8)
    assert (len(rows), sum(row["count"] for row in rows)) == (23, 53)
    assert (rows[0]["name"], rows[0]["shape"]) == ("conv1", "4x3x224x224:64x3x7x7:pad=3:stride=2")
    assert "53 layers, 23 distinct, 8.17 GFLOP" in convtune("shapes", "resnet50", "--batch", 1).stdout
    written = convtune("shapes", "lenet", "--csv", "--input-size", "40x36").stdout
    assert [row["shape"] for row in as_json("shapes", "-", stdin=written)] == [
        "32x1x40x36:6x1x5x5",
        "32x6x18x16:16x6x5x5",
    ]
    assert "[bold]x" in convtune("shapes", f"{SHAPE} name=[bold]x").stdout


def test_kernel_emits_every_form():
    def emit(form):
        convtune("kernel", SHAPE, "--device", "a100", "--config", TILE, "--emit", form, "-o", f"k.{form}")
        return Path(f"k.{form}").read_bytes()

    assert b"constexpr int kBlockM = 128;" in emit("cuda")
    assert compile_cuda(emit("cuda").decode(), "sm_80").registers.keys() == {"fprop"}
    assert b"mma.sync" in emit("ptx")
    assert emit("cubin").startswith(b"\x7fELF")
    imports = [each for each in ast.walk(ast.parse(emit("python"))) if isinstance(each, ast.Import | ast.ImportFrom)]
    assert [alias.name for each in imports for alias in each.names] == ["cupy"]
    assert "KERNEL(convolve, " in convtune("kernel", SHAPE, "--device", "cpu").stdout


def test_any_size_replaces_a_config_that_compiles_its_sizes_in_unless_that_was_given():
    options = "kernel", "32x64x56x56:64x64x3x3:pad=1", "--device", "h100", "--op", "dgrad"
    assert "kernel=halo" in convtune(*options).stderr
    assert "kernel=mma" in convtune(*options, "--any-size").stderr
    assert "halo compiles its sizes in" in convtune(*options, "--any-size", "--config", "kernel=halo", status=2).stderr


def test_explain():
    text = "32x128x56x56:96x128x3x3:pad=1:stride=2"
    facts = as_json("explain", text, "--device", "h100", "--config", TILE, "--profile", "--runners-up", 1)
    assert [each["gemm"]["k"] for each in facts["equivalents"]] == [[1152], [384, 192, 96], [25088]]
    given = facts["configs"][0]
    # 196 tiles, each with 96 of its 128 columns in use, on 132 SMs.
    assert (given["blocks"], given["tile_use"], given["wave_fill"]) == (196, 0.75, 196 / 264)
    assert (given["shared_bytes"], given["registers_from"]) == (65536, "the compiler")
    assert facts["profile"][0]["tensor_macs"] == 196 * 128 * 128 * 1152
    output = convtune("explain", text, "--device", "h100", "--profile").stdout
    assert "32x96x55x55:128x96x3x3:pad=1,2,1,2" in output
    assert "The bottleneck is" in output
    assert "The bottleneck is" in convtune("explain", "4x8x7x7:mean=2,3", "--device", "cpu").stdout
    assert (
        "bytes of shared memory"
        in convtune("explain", text, "--device", "t4", "--config", TILE.replace("s=4,sp", "s=5,sp"), status=2).stderr
    )


def test_report_keeps_measured_and_predicted_apart_and_text_as_text():
    write_table(Path("h100.yaml"), entry(), entry(op="dgrad", **{**MEASURED, "card": "<script>alert(1)</script>"}))
    convtune("report", "h100.yaml", "-o", "report.html")
    body = Path("report.html").read_text().partition("<body>")[2]
    assert "1 time measured on &lt;script&gt;alert(1)" in body
    assert "1 time predicted by the cost model" in body
    assert "alert(1)</script>" not in body
    assert " src=" not in body
    convtune("search", SHAPE, "--device", "h100", "--trials", 2)
    convtune("report")
    assert "The searches that gained most" in Path("report.html").read_text().partition("<body>")[2]


def test_devices_have_sources():
    cards = {card["name"]: card for card in as_json("devices")}
    assert {
        "t4",
        "a10",
        "a100",
        "l4",
        "l40s",
        "rtx3070",
        "rtx3090",
        "rtx4090",
        "h100",
        "h200",
        "b200",
        "rtx5090",
    } <= cards.keys()
    assert all(card["source"] for card in cards.values())
    assert "sm_120" in convtune("devices").stdout


def test_bench_on_the_cpu():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    report = as_json(
        "bench", "1x16x9x9:16x16x3x3:pad=0,1,0,1:stride=2", "--device", "cpu", "--op", "all", "--layout", "nchw"
    )
    both = ["convtune", "peer"]
    assert [list(row["time_us"]) for row in report["results"]] == [
        [*both, "convtune prepared", "peer prepacked"],
        both,
        both,
    ]
    flops = 2 * 4 * 4 * 16 * 16 * 3 * 3
    for op, row in zip(("fprop", "dgrad", "wgrad"), report["results"], strict=True):
        ours, peers = row["time_us"]["convtune"], row["time_us"]["peer"]
        assert (row["op"], row["layout"]) == (op, "nchw")
        assert row["speedup"] == pytest.approx(peers / ours)
        assert row["tflops"] == pytest.approx(flops / ours / 1e6)
    assert "oneDNN" in report["peer"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [("search resnex", "resnext50"), ("explain lenet/", "lenet/conv2"), ("search lenet --device rtx5", "rtx5090")],
)
def test_completion(words, expected):
    shell = {
        "_CONVTUNE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"convtune {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert f"plain,{expected}" in subprocess.run(COMMAND, env=os.environ | shell, capture_output=True, text=True).stdout


def test_help_loads_nothing_heavy():
    code = "import sys, convtune.cli; convtune.cli.main(['search', '-h'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "click" in loaded
    assert not {"numpy", "optuna", "rich", "yaml"} & set(loaded)
