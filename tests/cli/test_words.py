"""The commands and the runtime say what they did, and what they passed over."""

import logging
import re
from dataclasses import replace
from pathlib import Path

import click
import pytest

import convtune as package
from convtune.cli import main
from convtune.commands.check import MAX_QUICK_RANKINGS
from convtune.costmodel import best_config
from convtune.devices import this_cpu
from convtune.problem import Problem, parse_shape
from convtune.tables.table import Table
from tests.commands import as_json, convtune
from tests.tables import MEASURED, SHAPE, entry, stub, write_table

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize("name", main.commands)
def test_help_describes_every_option(name):
    options = [option for option in main.commands[name].params if isinstance(option, click.Option)]
    assert [option.name for option in options if not (option.help or "").partition("[default")[0]] == []


def test_the_list_of_commands_cuts_no_summary_short():
    assert "..." not in convtune("--help").stdout.partition("Commands:")[2]


def test_help_gives_the_real_limit_of_a_quick_check():
    assert f"at most {MAX_QUICK_RANKINGS} entries" in " ".join(convtune("check", "--help").stdout.split())


def test_bench_with_no_gpu_advises_what_it_accepts():
    if any(card["installed"] for card in as_json("devices")):
        pytest.skip("this machine has a GPU")
    message = convtune("bench", SHAPE, status=2).stderr
    assert re.findall(r"--device \w+", message) == ["--device cpu"]


def test_an_unknown_device_leads_to_a_card_file_that_works():
    message = convtune("search", SHAPE, "--device", "orin", status=2).stderr
    assert "tensor_tflops is the dense float16 rate" in message
    Path("card.yaml").write_text(re.search("`(.*)`", message)[1])
    assert as_json("explain", SHAPE, "--device", "card.yaml")["device"] == "orin"


@pytest.mark.parametrize(("source", "is_remarked"), [(SHAPE, True), ("shapes.txt", True), ("lenet/conv1", False)])
def test_an_input_size_that_changes_nothing_is_remarked_on(source, is_remarked, caplog):
    Path("shapes.txt").write_text(SHAPE)
    convtune("shapes", source, "--input-size", 64)
    assert ("--input-size does not apply" in caplog.text) == is_remarked


def test_explain_and_kernel_take_the_latest_search_unless_tables_are_named():
    Path("space.yaml").write_text("kernel: mma\nblock_m: [256]\n")
    (result,) = as_json("search", SHAPE, "--device", "h100", "--space", "space.yaml", "--trials", 1)["results"]
    facts = as_json("explain", SHAPE, "--device", "h100", "--runners-up", 0)
    assert (facts["origin"], facts["source"]) == ("search", ".convtune/trials.db")
    assert facts["configs"][0]["config"] == result["config"]
    assert "block_m=256" in convtune("kernel", SHAPE, "--device", "h100").stdout.splitlines()[0]
    write_table(Path("mine.yaml"), entry(**MEASURED))
    text = convtune("explain", SHAPE, "--device", "h100", "--tables", "mine.yaml", "--runners-up", 0).stdout
    assert "Tiling 1 is the entry in mine.yaml.\nIt was measured at 5.00 us on NVIDIA H100" in text
    assert f"1: {entry().config}" in text


def rows_of(html):
    return [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in re.findall(r"<tr>(<td.*?)</tr>", html)]


def test_search_and_report_give_the_networks_total_and_its_gain():
    Path("net.txt").write_text(f"{SHAPE} name=<b>thrice count=3\n2x32x8x8:64x32x1x1 name=once\n")
    found = as_json("search", "net.txt", "--device", "h100", "--trials", 3)
    (total,), rows = found["totals"], found["results"]
    untuned = sum(row["count"] * row["time_us"] * row["gain"] for row in rows)
    assert total["gain_over_untuned"] == {"ratio": pytest.approx(untuned / total["time_us"], 1e-3), "layers": 4}
    assert "gain over untuned" in convtune("search", "net.txt", "--device", "h100", "--trials", 3).stdout
    convtune("report")
    opening = Path("report.html").read_text().partition("<body>")[2].partition("<hr>")[0]
    totals, costliest, cheapest = rows_of(opening)
    assert totals[:3] == ["net.txt", "fprop, float16, batch 2", "4"]
    assert float(totals[3].removesuffix(" predicted")) == pytest.approx(total["time_us"], abs=0.06)
    assert totals[4:] == [f"{untuned / total['time_us']:.2f}x", "not compared"]
    assert (costliest[0], costliest[3], cheapest[0]) == ("&lt;b&gt;thrice", "3", "once")


def test_a_report_on_a_table_gives_the_gain_over_the_peer():
    raced = entry(**MEASURED, peer="cuDNN", peer_us=12, raced_us=6, untuned_us=9)
    write_table(Path("h100.yaml"), raced, entry("2x32x8x8:64x32x1x1", **MEASURED))
    convtune("report", "h100.yaml")
    totals = rows_of(Path("report.html").read_text().partition("<body>")[2])[0]
    assert totals[3:] == ["10.0 measured", "1.50x on 1 of the layers", "2.00x on 1 of the layers"]


def cpu_table(device, threads):
    problem = Problem(parse_shape(SHAPE), dtype="float32")
    config, card = best_config(problem, device), f"a CPU, {threads} threads"
    made = stub(problem, config, timing="measured", validated="cpu", card=card)
    Table(device, {problem: made}).write(Path("cpu.yaml"))
    package.use_tables("cpu.yaml")


def test_a_hit_shows_at_debug(caplog):
    cpu_table(this_cpu(), this_cpu().threads)
    with caplog.at_level(logging.DEBUG, "convtune"):
        package.lookup(SHAPE, device="cpu")
    assert [(each.levelname, each.message.endswith("from cpu.yaml")) for each in caplog.records] == [("DEBUG", True)]


def test_a_table_for_another_thread_count_is_used_and_says_so_once(caplog):
    cpu_table(this_cpu(), 999)
    assert [package.lookup(SHAPE, device="cpu").origin for _ in range(2)] == ["table"] * 2
    assert caplog.text.count("cpu.yaml was tuned with a thread count of 999") == 1


def test_a_table_for_another_cpu_is_passed_over_and_says_so(caplog):
    cpu_table(replace(this_cpu(), name="another-cpu"), 1)
    assert package.lookup(SHAPE, device="cpu").origin == "model"
    assert f"cpu.yaml is for another-cpu: that is another device than {this_cpu().name}" in caplog.text


def test_kernel_writes_for_the_device_of_its_tables_or_says_that_it_passes_them_over(caplog):
    cpu_table(replace(this_cpu(), name="another-cpu"), 1)
    for options in ([], ["--emit", "c"]):
        result = convtune("kernel", SHAPE, "--tables", "cpu.yaml", *options)
        assert re.search("on another-cpu, with .* the entry in cpu.yaml", result.stderr)
    assert "is for another-cpu" not in caplog.text
    convtune("kernel", SHAPE, "--tables", "cpu.yaml", "--device", "a100")
    assert "cpu.yaml is for another-cpu: that is another device than a100" in caplog.text


def test_another_cpus_miss_is_to_be_searched_with_a_device_that_exists():
    cpu_table(replace(this_cpu(), name="another-cpu"), 1)
    assert "--device cpu" in convtune("check", "cpu.yaml", "--quick", "--covers", "1x4x4x4:4x4x1x1", status=1).stdout


def test_no_more_than_all_of_a_tile_is_useful():
    facts = as_json("explain", "1x16x8x8:16x16x3x3:pad=1", "--device", "cpu")
    assert all(0 < each["efficiency"] <= each["tile_use"] <= 1 for each in facts["configs"])


def test_a_reason_that_families_share_is_given_once():
    assert convtune("kernel", SHAPE, "--emit", "c", "--dtype", "float16", status=2).stderr.count("tune float32") == 1
