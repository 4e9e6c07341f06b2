"""Real processes that crash, hang, collide and are killed."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import optuna
import pytest

from convtune.compiler import cache
from convtune.compiler.nvrtc import compile_cuda
from convtune.tables.table import read_table
from tests.commands import COMMAND, as_json, convtune, finish, start

pytestmark = pytest.mark.usefixtures("folder")
SHAPES = [f"1x16x6x6:{filters}x16x1x1" for filters in (16, 32, 48, 64)]
EVERY_TRIAL = ("--sampler", "random", "--seed", 0)  # it does not come near enough to the best to stop early
CRASH, HANG, WRONG = "*(volatile int*)0 = 0;", "for (volatile int i = 0; !i;);", "p.epilogue.scalars.low = 0;"
SPACE = "{kernel: cpu_direct, tile_m: [2, 3, 4, 5, 6], tile_v: 1, block_m: 4, block_n: 1, block_k: 16, "
SPACE += "panels_outer: 1, pack: 1}"


def on_faulty_cpu(faults, *arguments):
    Path("space.yaml").write_text(SPACE)
    compiler = f"{sys.executable} {Path(__file__).with_name('faulty_cc.py')}"
    options = ("--device", "cpu", "--space", "space.yaml", "--json")
    return start("search", *arguments, *options, CC=compiler, FAULTS=json.dumps(faults), CONVTUNE_CACHE="cache")


def stored_trials():
    storage = optuna.storages.RDBStorage("sqlite:///.convtune/trials.db")
    return [
        trial
        for name in optuna.get_all_study_names(storage)
        for trial in optuna.load_study(study_name=name, storage=storage).trials
    ]


def until(condition):
    for _ in range(2400):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError("it never happened")


def workers_of(process):
    children = [
        pid for task in Path(f"/proc/{process.pid}/task").glob("*/children") for pid in task.read_text().split()
    ]
    return [pid for pid in children if "tuning.worker" in command_line(pid)]


def command_line(pid):
    """Empty once it has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""


def test_a_bad_candidate_costs_one_trial_and_is_recorded():
    faults = [("kTileM 2L", CRASH), ("kTileM 3L", HANG), ("kTileM 4L", WRONG), ("kTileM 5L", "not C")]
    output, errors = finish(on_faulty_cpu(faults, SHAPES[0], "--trial-timeout", 1))
    (result,) = json.loads(output)["results"]
    assert (result["config"]["tile_m"], result["timing"], result["validated"]) == (6, "measured", "cpu")
    reasons = {trial.params["cpu_direct.tile_m"]: trial.user_attrs["convtune"]["failure"] for trial in stored_trials()}
    for tile, reason in {2: "SIGSEGV", 3: "it hung: there was no answer in 1 s", 4: "wrong answer", 5: "error"}.items():
        assert reason in reasons[tile]
        assert reason in errors


@pytest.mark.slow
def test_a_config_whose_run_time_form_is_wrong_at_a_ragged_size_does_not_win():
    faults = [(f"kTileM {tile}L", "if (p.sizes.w.output == 37) return;") for tile in (2, 3, 5, 6)]
    output, _ = finish(on_faulty_cpu(faults, SHAPES[0], "--trials", 5))
    assert json.loads(output)["results"][0]["config"]["tile_m"] == 4
    output, _ = finish(on_faulty_cpu([("kTileM", faults[0][1])], SHAPES[1], "--trials", 1), status=1)
    assert "its run-time form fails at 1x16x3x37:32x16x1x1" in json.loads(output)["results"][0]["error"]


@pytest.mark.slow
def test_a_failing_shape_does_not_stop_the_others():
    output, _ = finish(on_faulty_cpu([("kGroupOut 16L", WRONG)], *SHAPES[:2], "--trials", 2), status=1)
    assert ["error" in result for result in json.loads(output)["results"]] == [True, False]
    assert as_json("export", "tables")[0]["entries"] == 1


def test_kill_9_leaves_no_worker_even_in_a_hung_kernel():
    hang = f'int creat(const char*, unsigned); creat("hanging", 0644); {HANG}'
    process = on_faulty_cpu([("kGroupOut 32L", hang)], *SHAPES[:2], "--trials", 2)
    until(Path("hanging").exists)
    workers = workers_of(process)
    process.kill()
    process.wait()
    until(lambda: not any(map(command_line, workers)))
    assert as_json("export", "tables")[0]["entries"] == 1


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_the_same_command_resumes(how, status):
    arguments = ("search", *SHAPES, "--device", "a100", "--trials", 4, *EVERY_TRIAL)
    process = start(*arguments)
    while "[1/4]" not in process.stderr.readline():
        assert process.poll() is None
    workers = workers_of(process)
    process.send_signal(how)
    finish(process, status)
    until(lambda: not any(map(command_line, workers)))
    assert "already tuned" in convtune(*arguments).stderr
    trials = stored_trials()
    assert {trial.state for trial in trials} == {optuna.trial.TrialState.COMPLETE}
    shutil.rmtree(".convtune")
    convtune(*arguments)
    assert len(trials) == len(stored_trials()) >= 16, "a search that is not interrupted has other trials"


@pytest.mark.slow
def test_two_searches_create_one_store_and_one_cache():
    searches = [
        start("search", *shapes, "--device", "a100", "--trials", 2, CONVTUNE_CACHE="cache")
        for shapes in (SHAPES[:2], SHAPES[1:3])
    ]
    for search in searches:
        finish(search)
    assert as_json("export", "tables")[0]["entries"] == 3
    finish(start("check", "tables", CONVTUNE_CACHE="cache"))


def test_a_damaged_cache_is_rebuilt_and_an_unwritable_one_is_done_without(monkeypatch, caplog):
    monkeypatch.setenv("CONVTUNE_CACHE", "cache")
    source = 'extern "C" __global__ void k(int* p) { *p = 1; }'
    code = compile_cuda(source, "sm_80").code
    (path,) = cache.entries()
    whole = path.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:200] + bytes(50) + whole[250:]):
        path.write_bytes(damaged)
        assert compile_cuda(source, "sm_80").code == code
        assert path.read_bytes() != damaged
    assert "1 kernel" in convtune("cache", "--clear").stdout
    assert not cache.entries()
    Path("file").touch()
    monkeypatch.setenv("CONVTUNE_CACHE", "file/cache")
    assert compile_cuda(source, "sm_80").code == code
    assert "cannot write to the kernel cache" in caplog.text


@pytest.mark.slow
def test_with_no_room_to_write_the_message_is_clear_and_the_old_table_whole():
    def with_no_room(*arguments):
        limit = ["sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh"]
        process = subprocess.Popen(
            [*limit, *COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        return finish(process, status=2)[1]

    convtune("search", *SHAPES[:2], "--device", "a100", "--trials", 1)
    convtune("export", "tables", SHAPES[0])
    before = Path("tables/a100.yaml").read_bytes()
    assert "File too large: tables/a100.yaml" in with_no_room("export", "tables")
    assert "cannot use the trial store" in with_no_room("search", SHAPES[2], "--device", "a100", "--trials", "1")
    assert [path.read_bytes() for path in Path("tables").iterdir()] == [before]


def test_a_password_is_never_shown():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # ours, and not listening
        for dialect in ("postgresql", "nosuchdialect"):
            url = f"{dialect}://tuner:s3cr3t@127.0.0.1:{unused.getsockname()[1]}/trials"
            output = convtune("search", SHAPES[0], "--device", "a100", "--storage", url, status=2).output
            assert "tuner:***@127.0.0.1" in output
            assert "s3cr3t" not in output


def test_a_dask_cluster_survives_the_loss_of_a_worker():
    pytest.importorskip("distributed")
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        "cluster.json",
    ]
    environment = {**os.environ, "CONVTUNE_CACHE": "cache"}

    def dask(*arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *local], env=environment, stderr=subprocess.DEVNULL
        )

    processes = [dask("scheduler", "--port", "0")]
    try:
        until(lambda: Path("cluster.json").exists() and Path("cluster.json").read_text().endswith("}"))
        processes += [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        address = json.loads(Path("cluster.json").read_text())["address"]
        options = "--op", "fprop,dgrad", "--device", "a100", "--trials", 2, *EVERY_TRIAL
        search = start("search", *SHAPES, *options, "--scheduler", address)
        until(lambda: workers_of(processes[1]))  # it is compiling for its first problem
        processes[1].kill()
        finish(search)
    finally:
        for process in processes:
            process.kill()
            process.wait()
    convtune("export", "tables")
    assert len(read_table(Path("tables/a100.yaml")).entries) == 8
    assert len(stored_trials()) == 8 * (2 + 1)  # Each problem also tries its untuned config.
