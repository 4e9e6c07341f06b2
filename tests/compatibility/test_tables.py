"""Tables that commit 709017c wrote. Their kernels have changed since, so every entry is stale."""

import json
import os
import shutil

import jsonschema
import numpy as np
import pytest
import yaml

import convtune as package
from convtune.tables.json_schema import json_schema
from convtune.tables.table import read_table
from tests.commands import as_json, convtune
from tests.compatibility.copies import COPIES, DENSE, TABLES, entries_in, lasting, restore_table
from tests.tables import entry, write_table

FILES = {**TABLES, "json": "json/h100.json"}


@pytest.mark.parametrize("copy", FILES.values(), ids=FILES)
def test_reading_and_writing_again_changes_no_byte(copy):
    path = COPIES / copy
    table = read_table(path)
    assert (table.to_json() if path.suffix == ".json" else table.to_yaml()) == path.read_text()
    jsonschema.validate(yaml.safe_load(path.read_text()), json.loads(json_schema()))


@pytest.mark.parametrize(
    ("name", "device"), [("h100", "h100"), ("json", "h100"), ("orin", str(COPIES / "orin.yaml")), ("cpu", "cpu")]
)
def test_the_runtime_takes_every_entry(name, device, tmp_path):
    package.use_tables(path := restore_table(FILES[name], tmp_path, on_this_cpu=True), strict=True)
    for fields in entries_in(path):
        tiling = package.lookup(fields["shape"], fields["op"], fields["dtype"], device)
        assert (tiling.origin, tiling.config) == ("table", fields["config"])


def test_calls_that_hit_an_entry_are_still_no_miss(tmp_path):
    """An NCHW call and a prepared layer are now problems of their own."""
    package.use_tables(restore_table(TABLES["cpu"], tmp_path, on_this_cpu=True), strict=True)
    x, w = np.ones((1, 16, 6, 6), np.float32), np.ones((16, 16, 3, 3), np.float32)
    taps = np.array([2, 3, 3, 3, 3, 2])
    for y in (package.conv2d(x, w, padding=1), package.Conv2d(w, padding=1)(x)):
        assert (y == 16 * np.outer(taps, taps)).all()


@pytest.mark.sweep(1)
@pytest.mark.parametrize("copy", TABLES.values(), ids=TABLES)
def test_check_passes_them_and_update_keeps_tilings_and_measurements(copy, tmp_path):
    path = restore_table(copy, tmp_path)
    before, text = entries_in(path), path.read_text()
    (checked,) = as_json("check", path)["tables"]
    assert [(each["stale"], each["validated"]) for each in checked["entries"]] == [(True, True)] * len(before)
    assert path.read_text() == text
    convtune("check", path, "--quick", "--strict", status=1)
    convtune("check", path, "--update")
    assert lasting(entries_in(path)) == lasting(before)
    assert {**yaml.safe_load(path.read_text()), "entries": []} == {**yaml.safe_load(text), "entries": []}
    convtune("check", path, "--quick", "--strict")


def test_the_json_export_is_still_json_once_updated(tmp_path):
    path = restore_table(FILES["json"], tmp_path)
    before = entries_in(path)
    convtune("check", path, "--update", "--sample", 1)
    after = json.loads(path.read_text())["entries"]
    assert lasting(after) == lasting(before)
    assert sum(new != old for new, old in zip(after, before, strict=True)) == 1


@pytest.mark.skipif(bool(os.environ.get("CONVTUNE_CFLAGS")), reason="they were timed with no added flags")
def test_on_its_own_cpu_an_entry_is_timed_again(tmp_path):
    path = restore_table(TABLES["cpu"], tmp_path, on_this_cpu=True)
    document = yaml.safe_load(path.read_text())
    path.write_text(yaml.safe_dump({**document, "entries": document["entries"][-1:]}))
    for options in (["--tolerance", "100000%"], ["--update"]):
        ((checked,),) = (table["entries"] for table in as_json("check", path, *options)["tables"])
        assert checked["timed"]
    assert [(each["config"], each["timing"]) for each in entries_in(path)] == [
        (document["entries"][-1]["config"], "measured")
    ]


def test_merging_keeps_every_entry_beside_new_ones(folder):
    shutil.copytree(COPIES / "tables", "old")
    convtune("merge", "old", COPIES / FILES["json"], "-o", "merged")
    for copy in TABLES.values():
        assert (folder / copy.replace("tables", "merged")).read_text() == (COPIES / copy).read_text()

    variant = entry(DENSE, variant={"layout": "nchw"})
    convtune("merge", write_table(folder / "new.yaml", variant), "-o", "merged")
    merged = entries_in(folder / "merged" / "h100.yaml")
    assert [each for each in merged if each != variant.to_fields()] == entries_in(COPIES / TABLES["h100"])
    assert variant.to_fields() in merged


def test_diff_compares_their_times(folder):
    slower = (COPIES / TABLES["cpu"]).read_text().replace("time_us: 6.5\n", "time_us: 7.5\n")
    (folder / "slower.yaml").write_text(slower)
    (compared,) = as_json("diff", COPIES / TABLES["cpu"], "slower.yaml")
    assert [(each["change"], each["old"]["shape"]) for each in compared["changes"]] == [("retimed", DENSE)]
    total = sum(each["time_us"] for each in entries_in(COPIES / TABLES["cpu"]))
    assert compared["totals"]["measured"] == pytest.approx({"old_us": total, "new_us": total + 1})


def test_the_report_has_every_entry(folder):
    convtune("report", COPIES / "tables")
    body = (folder / "report.html").read_text().partition("<body>")[2]
    assert "5 times measured on AMD EPYC" in body
    assert all(each["shape"] in body for copy in TABLES.values() for each in entries_in(COPIES / copy))
