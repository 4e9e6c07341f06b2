import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml

import convtune
from convtune.devices import find_card, identify, most_similar_first, this_cpu
from convtune.devices.gpu import architecture
from convtune.problem import Problem, parse_shape
from convtune.runtime.selector import ConfigSelector
from convtune.tables.table import Table
from convtune.workloads import read_source
from tests import answers
from tests.tables import SHAPE, entry, write_table

OURS, THEIRS = {"stages": 7}, {"stages": 8}


def lookup(text=SHAPE, **options):
    return convtune.lookup(text, device="h100", **options)


def test_given_tables_come_before_the_environments(folder, monkeypatch):
    assert lookup().origin == "model"
    monkeypatch.setenv("CONVTUNE_TABLES", str(write_table(folder / "env" / "h100.yaml", entry(tiling=THEIRS)).parent))
    assert (lookup().origin, lookup().config["stages"]) == ("table", 8)
    convtune.use_tables(write_table(folder / "ours.yaml", entry(tiling=OURS)))
    assert lookup().config["stages"] == 7
    assert lookup(op="dgrad").origin == lookup(dtype="float32").origin == "model"
    assert convtune.lookup(SHAPE, device="a100").origin == "model"
    assert lookup("32x64x56x56:64x64x3x3:pad=1").origin == "table"  # shipped


def test_a_similar_entry_is_used_unless_it_would_be_far_slower(folder):
    convtune.use_tables(write_table(folder / "h100.yaml", entry(tiling=OURS), entry("1x512x7x7:512x512x5x5")))
    near = lookup("3" + SHAPE[1:])
    assert (near.origin, near.config["stages"]) == ("nearest", 7)
    assert lookup("60x512x7x7:512x512x5x5").origin == "model"


def test_a_miss_names_the_search_once_or_raises(folder, caplog):
    table = write_table(folder / "h100.yaml", entry())
    lookup(op="wgrad")
    assert not caplog.text
    convtune.use_tables(table)
    lookup(op="wgrad"), lookup(op="wgrad")
    assert caplog.text.count(f"convtune search {SHAPE} --op wgrad --dtype float16 --device h100") == 1
    convtune.use_tables(table, strict=True)
    with pytest.raises(LookupError, match="convtune search"):
        lookup(op="wgrad")


def test_an_illegal_entry_warns_once_and_is_passed_over(folder, caplog):
    convtune.use_tables(write_table(folder / "h100.yaml", entry(tiling={"block_m": 1024})))
    conv, x, w, _ = answers.operands(SHAPE, "float16")
    with convtune.emulate("h100"):
        answers.assert_equal(convtune.conv2d(x, w, padding=1), answers.fprop(conv, x, w))
        assert convtune.lookup(SHAPE).origin == "model"
    assert caplog.text.count("is illegal") == 1


def test_a_prepared_call_follows_new_tables(folder):
    _, x, w, _ = answers.operands(SHAPE, "float16")
    layer = convtune.Conv2d(w)
    with convtune.emulate("h100"):
        layer(x), convtune.conv2d(x, w)
        convtune.use_tables(write_table(folder / "h100.yaml", entry()), strict=True)
        for call in (lambda: layer(x), lambda: convtune.conv2d(x, w)):
            with pytest.raises(LookupError):
                call()


def test_several_processes_record_each_miss_once(folder, monkeypatch):
    monkeypatch.setenv("CONVTUNE_RECORD", "shapes.txt")
    Path("shapes.txt").write_text("# ours, with no newline at the end")
    code = "import convtune\nfor n in range(1, 21): convtune.lookup(f'{n}x8x4x4:8x8x1x1', 'dgrad', 'bfloat16', 't4')"
    processes = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    lookup("32x64x56x56:64x64x3x3:pad=1")  # in a shipped table
    assert [process.wait() for process in processes] == [0] * 3
    layers = read_source("shapes.txt").layers
    assert [(each.shape, each.op, each.dtype) for each in layers] == [
        (parse_shape(f"{n}x8x4x4:8x8x1x1"), "dgrad", "bfloat16") for n in range(1, 21)
    ]


def test_a_table_for_a_card_file_serves_the_card_that_the_driver_describes(folder, monkeypatch):
    figures = {"clock_mhz": 1300, "dram_gbs": 204, "l2_mib": 4, "memory_gib": 32}
    Path("card.yaml").write_text(yaml.safe_dump({"orin": {"arch": 87, "sms": 16, "tensor_tflops": 42, **figures}}))
    tuned = entry(tiling=OURS)
    library = ConfigSelector([Table(orin := find_card("card.yaml"), {tuned.problem: tuned})])
    assert library.choose(tuned.problem, identify("Orin", 87, 16, **figures)) == (tuned.config, "table", False)
    assert library.choose(tuned.problem, identify("Orin", 87, 8, **figures))[1] == "model"
    monkeypatch.setenv("CONVTUNE_DEVICES", "card.yaml")
    assert identify("Orin", 87, 16, **figures) == orin


def test_a_card_with_no_table_borrows_from_its_architecture():
    layer = "32x64x56x56:64x64x3x3:pad=1"
    borrowed = convtune.lookup(layer, device="h200")
    assert (borrowed.origin, borrowed.config) == ("nearest", lookup(layer).config)
    assert convtune.lookup(layer, device="rtx3090").origin == "model"
    assert [card.name for card in most_similar_first(find_card("l4"))] == ["l4", "l40s", "rtx4090"]


def test_sm_110_has_24_blocks_on_an_sm():
    assert architecture(110).blocks == 24


@pytest.mark.parametrize("device", [find_card("rtx3090"), replace(this_cpu(), threads=8)], ids=["gpu", "cpu"])
def test_each_class_of_batch_sizes_has_one_tiling_in_whatever_order_they_come(device):
    def problem(batch):
        return Problem(parse_shape(f"{batch}x520x7x7:520x520x3x3:pad=1"), dtype=device.default_dtype)

    typical = {1: 1, 2: 1, 3: 8, 8: 8, 15: 8, 16: 32, 32: 32, 512: 32}
    expected = {batch: ConfigSelector().choose(problem(typical[batch]), device).config for batch in typical}
    assert len(set(expected.values())) > 1
    for batches in (typical, reversed(typical)):
        library = ConfigSelector()
        assert {batch: library.choose(problem(batch), device)[0] for batch in batches} == expected


def test_an_entry_at_a_typical_batch_lends_its_tiling_to_the_class():
    tuned, other = (lookup(f"{batch}x64x56x56:64x64x3x3:pad=1") for batch in (32, 20))
    assert (tuned.origin, other.origin, other.config) == ("table", "nearest", tuned.config)


def test_a_layer_that_is_too_large_at_the_typical_batch_has_a_tiling_of_its_own():
    assert lookup("3x64x65536x65536:64x64x1x1").origin == "model"


def test_a_layers_result_does_not_depend_on_the_batches_and_layouts_before_it():
    rng = np.random.default_rng(0)
    x, w = rng.standard_normal((16, 32, 8, 8), np.float32), rng.standard_normal((32, 32, 3, 3)).astype(np.float16)
    inputs = [x[:1], x, answers.channels_last(x[:1])]
    results = []
    for order in ([0, 1, 2], [2, 1, 0]):
        convtune.use_tables()
        layer = convtune.Conv2d(w, padding=1)
        results.append({at: layer(inputs[at]).tobytes() for at in order})
    assert results[0] == results[1]
