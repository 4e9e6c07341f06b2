"""Rehearses benchmarks/gpu_run.py from a bare copy of the checkout, on the CPU and on the fake CuPy."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest

from convtune.backends.discovery import Target
from convtune.devices import find_card
from convtune.tables.table import read_table

ROOT = Path(__file__).parents[2]
DONE, FAILED, BAD_INPUT, UNFINISHED = range(4)
CPU = "--device", "cpu"
WGMMA_FAULTS = {"faults_on": "wgmma.mma_async"}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Beside it is a convtune that refuses to be imported, and that Python would find before an installed one."""
    base = tmp_path_factory.mktemp("bare")
    for name in ("benchmarks", "convtune", "search_spaces", "tables", "tests", "tools"):
        shutil.copytree(ROOT / name, base / "checkout" / name)
    shutil.copy(ROOT / "pyproject.toml", base / "checkout")
    (base / "installed").mkdir()
    (base / "installed" / "convtune.py").write_text("raise SystemExit('this is not the convtune of the checkout')")
    return base / "checkout"


@pytest.fixture
def start(checkout, folder):
    """Starts a call in the empty working folder."""
    started = []

    def start(out, *options, **environment):
        inherited = environment.get("PYTHONPATH", "").split(os.pathsep)[:1]  # the fake CuPy, if any
        environment["PYTHONPATH"] = os.pathsep.join([str(checkout.parent / "installed"), *inherited])
        command = [sys.executable, checkout / "benchmarks" / "gpu_run.py", out, "--small", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, env={**os.environ, **environment}, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()


def finish(process, status):
    """Returns the summary or, for bad input, the error."""
    output, errors = process.communicate(timeout=3000)
    assert process.returncode == status, output + errors
    return errors if status == BAD_INPUT else output


def only(*texts):
    return [word for text in texts for word in ("--only", text)]


def wait_for(process, text, path):
    while not (path.exists() and text in path.read_text()):
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)


def records(out, kind):
    lines = Path(out, "results.jsonl").read_text().splitlines()
    return [record for record in map(json.loads, lines) if record["kind"] == kind]


def trials(out):
    with Path(out, "trials.csv").open() as file:
        return list(csv.DictReader(file))


def carry(out, copy):
    """As from another machine."""
    assert len(list(Path(out).iterdir())) <= 8
    shutil.copytree(out, copy)
    for path in (*Path(copy).iterdir(), Path(copy)):
        path.chmod(path.stat().st_mode & ~0o222)


@pytest.mark.slow
def test_an_interrupted_call_is_resumed_from_a_read_only_copy(start):
    options = *CPU, *only("kernels: cpu_mean", "search: depthwise")
    process = start("first", *options)
    wait_for(process, "[1/3]", Path("first/log.txt"))
    process.terminate()
    summary = finish(process, UNFINISHED)
    assert "kernels: cpu_mean: done" in summary
    assert "search: depthwise: CUT SHORT" in summary
    assert "search: depthwise" in summary.partition("Unfinished: ")[2]
    assert trials("first")

    carry("first", "second")
    summary = finish(start("second", *options), DONE)
    assert records("second", "test") == records("first", "test") != []
    (table,) = Path("second").glob("*.yaml")
    entries = read_table(table).entries.values()
    assert [entry.measurement.timing for entry in entries] == ["measured"] * 3
    # Two families serve each of these, and the clock decides between them.
    winners = {name: int(count) for name, count in re.findall(r"(\w+) (\d+)", re.search("winners: (.*)", summary)[1])}
    assert winners == Counter(entry.config.kernel for entry in entries)


@pytest.mark.slow
def test_a_family_that_faults_is_named_and_left_out(start, fake_cupy):
    options = only("kernels: wgmma", "random trials: wgmma")
    summary = finish(start("out", *options, **fake_cupy(**WGMMA_FAULTS)), FAILED)
    assert "illegal memory access" in summary
    assert "Broken families: wgmma\n" in summary
    assert "without wgmma\n    left out\n" in summary

    assert "holds results for" in finish(start("out", *CPU), BAD_INPUT)


@pytest.mark.slow(minutes=True)
def test_dependent_launch_that_faults_is_left_out_and_its_families_are_not(start, fake_cupy):
    options = only("kernels: mma", "kernels: pdl", "search: grouped")
    summary = finish(start("out", *options, **fake_cupy(faults_on="kDependentLaunch = true")), FAILED)
    assert "Broken families: pdl\n" in summary
    assert {("pdl" in trial["config"], bool(trial["time_us"])) for trial in trials("out")} == {(False, True)}


def test_every_missing_package_is_named_at_once(folder):
    def named(*options):
        command = [sys.executable, "-E", "-S", ROOT / "benchmarks" / "gpu_run.py", "out", *options]
        run = subprocess.run(command, capture_output=True, text=True)
        assert run.returncode == BAD_INPUT, run.stderr
        return set(run.stderr.partition("lacks these packages:")[2].split())

    required = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    # The toolkit has no module to look for, and NVRTC may come from the system instead.
    names = {re.match(r"[\w-]+", requirement)[0] for requirement in required} - {"cuda-toolkit"}
    on_gpu = named()
    assert on_gpu >= names | {"pytest", "torch", "sqlalchemy"}
    assert on_gpu - named(*CPU) == {"cupy-cuda13x", "cuda-bindings", "cuda-pathfinder"}


def test_the_main_job_comes_first_and_the_gradients_next():
    from tools.gpu_suite import plan

    steps = list(plan.steps(Target(find_card("h100"), "cuda:0"), plan.FULL))[:7]
    forward = [f"{step}: forward at batch 32" for step in ("bench untuned", "search", "bench tuned", "check")]
    gradients = [f"{step}: gradients at batch 32" for step in ("search", "bench tuned")]
    assert [step.name for step in steps] == ["kernels: mma", *forward, *gradients]
    assert {tuple(step.kernels) for step in steps if hasattr(step, "kernels")} == {("mma",)}
    assert (len(steps[3].problems), steps[3].counts.total()) == (23, 53)


def test_each_frozen_model_is_timed_after_its_kernels_are_tested_and_is_read_against_its_target():
    from tools.gpu_suite import plan

    steps = {step.name: step for step in plan.steps(Target(find_card("h100"), "cuda:0"), plan.FULL)}
    tests = "tests: run-time sizes", "tests: memory-bound operators"
    wanted = [*tests, "model: frozen", "model: 50 sizes", "model: light and frozen"]
    assert [name for name in steps if name in wanted] == wanted
    assert all((ROOT / steps[name].arguments[-1]).exists() for name in tests)
    light = steps["model: light and frozen"]
    assert (light.options[:2], light.targets) == (("--model", "mobilenet_v2"), {"PyTorch": 1.8, "torch.compile": 1.2})

    call = mock.Mock(target=mock.Mock(place="cuda:1"))
    call.command.return_value = mock.Mock(status=0, output="1.50x eager\n")
    outcome = steps["model: 50 sizes"].run(call)
    assert (outcome.lines, outcome.errors) == (["1.50x eager (target 1.2x)"], [])
    assert call.command.call_args.args[0][-4:] == ["--model", "resnet50", "--device", "cuda:1"]


@pytest.mark.slow
def test_the_run_time_forms_and_the_memory_bound_operators_are_tested_on_the_fake_cupy(start, fake_cupy):
    summary = finish(start("out", *only("tests: run-time", "tests: memory-bound"), **fake_cupy()), DONE)
    assert summary.count("\n    2 passed\n") == 2


def test_a_call_that_ends_within_the_first_comparison_still_gives_a_figure(folder):
    from tools.gpu_suite import plan, session, summary

    target = Target(find_card("h100"), "cuda:0")
    with mock.patch.object(Target, "hardware", return_value=mock.Mock(card="a card")):
        call = session.Session(folder, folder, target, time.monotonic() + 3000, small=False, trusted=set())
    step = list(plan.steps(target, plan.FULL))[1]

    def race_the_stem_and_one_repeated_layer(words):
        for problem, ours in ((step.problems[0], 30), (step.problems[2], 10)):
            call.journal.add("race", **problem.to_fields(), time_us={"convtune": ours, "peer": 20})
        raise session.OutOfTime

    with mock.patch.object(call, "command", race_the_stem_and_one_repeated_layer):
        call.work_through([step], [step], summary.write)
    text = summary.write(call, [step])
    assert f"{step.name}: CUT SHORT" in text
    assert (
        "fprop, untuned, with mma: 4 of 53 layers take 60.0 us against the baseline's 80.0 us, 1.33x its speed" in text
    )


JUDGING = """
import torch
from frozen_models import wrong_answers
x = torch.ones(4, dtype=torch.float16)
# The first two are 8% from each other, and each is 4% from the truth.
outputs = {"PyTorch": 1.04 * x, "tuned": 0.96 * x, "wrong": 1.2 * x, "broken": x * torch.nan}
assert wrong_answers(torch.nn.Identity(), x, outputs).keys() == {"wrong", "broken"}
"""


def test_a_models_contenders_are_judged_against_float32_and_only_a_wrong_one_is_dropped():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    subprocess.run([sys.executable, "-c", JUDGING], cwd=ROOT / "benchmarks", check=True)


def test_a_folder_of_other_files_is_left_alone(start):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    Path("notes.txt").write_text("mine")
    assert "holds other files" in finish(start(".", *CPU), BAD_INPUT)
    assert [path.name for path in Path().iterdir()] == ["notes.txt"]


@pytest.mark.slow(minutes=True)
def test_every_step_on_the_cpu_through_a_deadline_and_a_kill(start):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    # These steps are long and are one command each, so the deadline falls within a command and not between two.
    assert "CUT SHORT" in finish(start("first", *CPU, "--seconds", "35", *only("model: ")), UNFINISHED)
    process = start("first", *CPU, "--seconds", "3000")
    wait_for(process, '"op": "dgrad"', Path("first/results.jsonl"))
    assert "another call is still working" in finish(start("first", *CPU), BAD_INPUT)
    process.kill()
    finish(process, -signal.SIGKILL)

    carry("first", "second")
    assert finish(start("second", *CPU, "--seconds", "3000"), DONE).endswith("Failed: none\nUnfinished: none\n")
    assert len(list(Path("second").iterdir())) <= 8
    for kind, key in (("test", "name"), ("race", "key"), ("step", "name")):
        names = [record[key] for record in records("second", kind)]
        assert len(names) == len(set(names)), "something was done twice"
    assert {race.get("layout", "nhwc") for race in records("second", "race")} == {"nhwc", "nchw"}


@pytest.mark.slow(minutes=True)
def test_every_step_on_the_fake_cupy_with_a_family_that_faults(start, fake_cupy):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    summary = finish(start("out", "--seconds", "3000", **fake_cupy(**WGMMA_FAULTS)), FAILED)
    # PyTorch's own CUDA is out of the fake CuPy's reach. Its tests are all skipped, which is no pass.
    models = "frozen", "50 sizes", "light and frozen", "eager inference", "eager training"
    failed = "; ".join(["kernels: wgmma", "tests: convtune.torch", *(f"model: {name}" for name in models)])
    assert summary.endswith(f"Broken families: wgmma\nFailed: {failed}\nUnfinished: none\n")
    assert "h100.yaml: of 1 entries, 1 validated and 1 timed again" in summary
    assert summary.partition("latest totals")[2].count("tuned, with every family") == 3
    assert len(list(Path("out").iterdir())) == 8
    families = {trial["config"].split(",")[0] for trial in trials("out")}
    assert families == {f"kernel={name}" for name in ("mma", "halo", "simt", "depthwise", "planar", "mean_grad")}
    probes = json.loads(Path("out/probes.json").read_text())
    assert {"launch_us", "dependent_launch_us", "l2_gbs", "dram_gbs", "sm_clock_mhz"} <= probes.keys()


@pytest.mark.slow(minutes=True)
def test_a_finding_of_a_sanitizer_leaves_the_family_out_until_a_retry_is_clean(start, fake_cupy):
    options, log = only("sanitizers", "random trials: mean_grad"), Path("log").resolve()
    summary = finish(start("out", *options, FAKE_FINDING="racecheck.*mean_grad", **fake_cupy(log=log)), FAILED)
    assert "Broken families: mean_grad\n" in summary
    assert not Path("out/trials.csv").exists()
    assert '"pooled": false' in log.read_text()

    assert "winners: mean_grad 1" in finish(start("out", *options, "--retry", **fake_cupy()), DONE)
    assert len(records("out", "sanitized")) == 2 * 7 + 1


def test_the_figure_for_defaults_sets_our_float32_against_their_tf32():
    from tools.gpu_suite.figures import at_defaults

    times = {"float32": {"convtune": 40, "peer": 50}, "tf32": {"convtune": 9, "peer": 10}}
    (line,) = at_defaults([{"shape": "a", "dtype": dtype, "time_us": each} for dtype, each in times.items()], None)
    assert "0.25x" in line
