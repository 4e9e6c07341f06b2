"""`check`, `diff` and `merge` on tables that no GPU here can time."""

from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from convtune.backends.discovery import Target
from convtune.compiler import nvrtc
from convtune.compiler.plans import compile_plan
from convtune.kernels.config import Config
from convtune.tables.table import read_table
from convtune.tuning.validation import Validator
from convtune.tuning.workers.local import LocalEvaluator
from convtune.util.files import shipped
from convtune.workloads import Selection
from tests.commands import as_json, convtune
from tests.tables import H100, MEASURED, SHAPE, edited, entry, write_table

pytestmark = pytest.mark.usefixtures("folder")
TABLE = Path("tables/h100.yaml")
SPILLING = {
    "kernel": "mma",
    "block_m": 128,
    "block_n": 128,
    "block_k": 64,
    "warps": 4,
    "stages": 2,
    "warps_k": 1,
    "pack": 0,
}


@pytest.fixture(autouse=True)
def _no_card_is_installed(monkeypatch):
    monkeypatch.setattr("convtune.tuning.workers.local.locate", Target)


def test_a_good_table_passes_and_says_what_was_not_checked():
    write_table(TABLE, entry(), entry(op="dgrad", **MEASURED))
    output = convtune("check", "tables").stdout
    assert "2 entries, 0 failed, 2 validated" in output
    assert "not checked, in 1 entry: measured times, which need NVIDIA H100" in output
    assert "in 1 entry: answers (--sample)" in convtune("check", "tables", "--sample", 1).stdout
    assert "in 2 entries: compiling, spills and answers (--quick)" in convtune("check", TABLE, "--quick").stdout


def test_an_illegal_tile_fails_in_every_format():
    write_table(TABLE, entry(), entry(op="dgrad", tiling={"block_m": 100}))
    assert (
        "block_m must be a multiple of 16"
        in convtune("check", "tables", "--quick", "--junit", "j.xml", status=1).stdout
    )
    suite = ElementTree.parse("j.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert [case.get("name") for case in suite if case.find("failure") is not None] == [
        f"{SHAPE} op=dgrad dtype=float16"
    ]
    report = as_json("check", "tables", "--quick", status=1)
    assert not report["passed"]
    assert [bool(each["failures"]) for each in report["tables"][0]["entries"]] == [False, True]


def test_a_wrong_kernel_fails_and_is_not_updated(monkeypatch):
    before = write_table(TABLE, entry()).read_text()
    honest = Config.plan
    wrong = "unsigned(coordinate) >= input_size()", "unsigned(coordinate) >= input_size() - 1"
    monkeypatch.setattr(
        Config, "plan", lambda *each: replace(plan := honest(*each), source=plan.source.replace(*wrong))
    )
    # A worker is another process, which would not have the bug.
    monkeypatch.setattr(
        LocalEvaluator, "validate", lambda self, p, config: Validator(p, self._target.backend()).validate(config)
    )
    assert "wrong answer" in convtune("check", "tables", "--update", status=1).stdout
    assert TABLE.read_text() == before


def test_a_slower_config_fails():
    write_table(
        TABLE, entry("32x256x14x14:256x256x3x3:pad=1", tiling={"block_m": 32, "block_n": 32, "warps": 2, "warps_k": 1})
    )
    assert "slower than need be" in convtune("check", "tables", "--quick", status=1).stdout


@pytest.mark.slow
def test_new_spills_fail_unless_the_compiler_is_another():
    spilling = entry("1x63x8x8:64x63x3x3:pad=1", tiling=SPILLING, **MEASURED)
    write_table(TABLE, edited(spilling, compiler=nvrtc.version()))
    assert "FAIL" in (output := convtune("check", "tables", "--sample", 0, status=1).stdout)
    assert "it spills" in output
    write_table(TABLE, edited(spilling, compiler="nvrtc 12.0"))
    assert "and not nvrtc 12.0" in convtune("check", "tables", "--sample", 0).stdout


def test_update_revalidates_but_never_refreshes_a_measurement():
    old = "sha256:0ld00000"
    measured, predicted = entry(fingerprint=old, timed_fingerprint=old, **MEASURED), entry(op="dgrad", fingerprint=old)
    write_table(TABLE, measured, predicted)
    assert convtune("check", "tables").stdout.count("stale: its kernel has changed") == 2
    convtune("check", "tables", "--strict", status=1)
    convtune("check", "tables", "--update")
    assert "its time was measured on older code" in convtune("check", "tables", "--strict").stdout
    now = read_table(TABLE).entries
    code_hash = compile_plan(measured.config.plan(measured.problem, H100)).code_hash
    today = {"fingerprint": entry().validation.fingerprint, "compiler": nvrtc.version(), "code_hash": code_hash}
    assert now[measured.problem] == edited(measured, **today)
    assert now[predicted.problem].config == predicted.config
    assert now[predicted.problem].time_us != predicted.time_us


def test_covers():
    write_table(TABLE, entry("4x1x32x32:6x1x5x5"), entry("4x6x14x14:16x6x5x5"))
    convtune("check", "tables", "--quick", "--covers", "lenet", "--batch", 4)
    output = convtune("check", "tables", "--quick", "--covers", "lenet", "--batch", 4, "--op", "all", status=1).stdout
    assert output.count("has no entry for") == 4
    assert "convtune search 4x1x32x32:6x1x5x5 --op dgrad --dtype float16 --device h100" in output


@pytest.mark.parametrize(
    ("card", "selection"),
    [
        ("h100", Selection(["resnet50", "alexnet"], ["fprop", "dgrad", "wgrad"], batches=[1, 32])),
        ("h100", Selection(["mobilenet_v2", "conformer"])),
        ("h100", Selection(["akg"], ["dgrad"])),
        *[(card, Selection(["resnet50", "alexnet"])) for card in ("a100", "rtx4090", "t4")],
    ],
)
def test_the_shipped_tables_are_complete_and_fresh(card, selection):
    table = read_table(shipped("tables") / f"{card}.yaml")
    for job in selection.jobs(selection.layers(print), "float16"):
        found = table.entries[job.problem]
        assert (found.validation.fingerprint, found.validation.spills) == (found.current_fingerprint(table.device), 0)


def test_diff():
    same, gone = entry("1x8x4x4:8x8x1x1"), entry("2x8x4x4:8x8x1x1")
    write_table(Path("old/h100.yaml"), same, gone, entry(), entry(op="dgrad"))
    write_table(
        Path("new/h100.yaml"),
        same,
        entry(tiling={"stages": 9}, time_us=4),
        entry(op="dgrad", **MEASURED),
        entry(op="wgrad"),
    )
    (report,) = as_json("diff", "old", "new")
    assert sorted(change["change"] for change in report["changes"]) == ["added", "removed", "retiled", "retimed"]
    assert report["totals"] == {"predicted": {"old_us": 10, "new_us": 9}}
    text = convtune("diff", "old", "new", "--markdown").stdout
    assert "| 5.00 predicted | 4.00 predicted | -20.0% |" in text
    assert "| 5.00 predicted | 5.00 measured | not comparable |" in text
    assert "4 unchanged" in convtune("diff", "old", "old").stdout


def test_merge_drops_nothing():
    kept, only_a, only_b, there = entry(**MEASURED), entry(op="dgrad"), entry(op="wgrad"), entry("1x8x4x4:8x8x1x1")
    (
        write_table(Path("a.yaml"), kept, only_a),
        write_table(Path("b.yaml"), entry(time_us=1), only_b),
        write_table(TABLE, there),
    )
    assert "measured beats predicted" in convtune("merge", "a.yaml", "b.yaml", "-o", "tables").stderr
    assert set(read_table(TABLE).entries.values()) == {kept, only_a, only_b, there}
    assert convtune("merge", "b.yaml", TABLE).stdout == TABLE.read_text()
    assert "give -o a folder" in convtune("merge", "a.yaml", shipped("tables") / "t4.yaml", status=2).stderr
