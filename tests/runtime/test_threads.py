"""Thread settings, forks and small stacks. What depends on how a process started runs in a new one."""

import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import convtune
from convtune.backends.cpu import openmp
from convtune.backends.discovery import cpu_target
from convtune.compiler import cache, cc, nvrtc
from convtune.costmodel import best_config
from convtune.devices import allowed_cores, available_cores, this_cpu
from convtune.devices.cgroups import memory_limits, quota_cores
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.runtime.executable import precompile
from convtune.tuning.workers.evaluator import timing_env_of
from convtune.tuning.workers.worker import Worker

needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="PyTorch is not installed")
needs_two_cores = pytest.mark.skipif(available_cores() < 2, reason="needs two cores")

PRELUDE = """
import ctypes, os, signal, threading
import numpy as np

x, w = np.ones((2, 32, 30, 30), "f"), np.ones((32, 32, 3, 3), "f")

def convolve(x=x, w=w):
    import convtune
    assert (convtune.conv2d(x, w, config="kernel=cpu_direct,tile_m=6,tile_v=2,block_m=4,block_n=1") == 288).all()

def team_size(*arrays):
    from convtune.backends.cpu import openmp
    sizes, run = [1], openmp.run_parallel
    openmp.run_parallel = lambda *arguments: sizes.append(arguments[2]) or run(*arguments)
    convtune.use_tables()  # so that its kernels are loaded again
    convolve(*arrays)
    openmp.run_parallel = run
    return max(sizes)

def in_a_child(function):
    if not (child := os.fork()):
        signal.alarm(100)
        function()
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
"""


def run(program, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"} | variables
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def test_numpy_calls_follow_the_variable_and_then_openmp():
    program = """
        import convtune
        print(team_size())
        for threads in (1, 5):
            ctypes.CDLL("libgomp.so.1").omp_set_num_threads(threads)
            print(team_size())
    """
    assert run(program, OMP_NUM_THREADS="3,2") == ["3", "1", "5"]


def test_the_first_calls_thread_count_does_not_limit_later_ones():
    program = """
        import convtune
        for threads in (5, 4):
            ctypes.CDLL("libgomp.so.1").omp_set_num_threads(threads)
            print(team_size())
    """
    assert run(program, OMP_NUM_THREADS="3") == ["5", "4"]


def test_lookup_is_for_the_thread_count_that_a_call_would_have():
    program = """
        import convtune
        def config(**threads):
            return convtune.lookup("1x256x14x14:256x256x1x1", device="cpu", **threads).config
        for threads in (1, 64):
            ctypes.CDLL("libgomp.so.1").omp_set_num_threads(threads)
            print(config() == config(threads=1), config() == config(threads=64))
    """
    assert run(program, OMP_NUM_THREADS="1") == ["True", "False", "False", "True"]


@needs_two_cores
def test_numpy_calls_follow_the_affinity_as_it_changes():
    program = """
        import convtune
        first, second, *_ = os.sched_getaffinity(0)
        for cores in ({first, second}, {first}):
            os.sched_setaffinity(0, cores)
            print(team_size())
    """
    assert run(program) == ["2", "1"]


@needs_two_cores
@pytest.mark.parametrize(
    "limit",
    [
        "import convtune.devices.cgroups as own; own._groups, own._quota = lambda *_: [own.Path()], lambda _: 1",
        "ctypes.CDLL('libgomp.so.1'); os.environ['OMP_NUM_THREADS'] = '1'",
    ],
    ids=["a quota", "the variable, set too late for OpenMP"],
)
def test_numpy_calls_follow_limits_that_openmp_does_not_know(limit):
    assert run(f"import convtune; {limit}; print(team_size())") == ["1"]


@needs_two_cores
def test_a_thread_that_openmp_has_pinned_is_not_taken_for_the_whole_machine():
    program = """
        ctypes.CDLL("libgomp.so.1")
        from convtune.devices import this_cpu
        from convtune.tuning.workers.worker import Worker
        worker = Worker()
        print(len(os.sched_getaffinity(0)), this_cpu().threads, len(worker.call(100, os.sched_getaffinity, 0)))
        worker.close()
    """
    assert run(program, OMP_PROC_BIND="true") == ["1", str(available_cores()), str(len(allowed_cores()))]


@pytest.fixture
def teams(monkeypatch):
    """The size of each team that is started."""
    sizes, run_parallel = [], openmp.run_parallel
    monkeypatch.setattr(openmp, "run_parallel", lambda *given: sizes.append(given[2]) or run_parallel(*given))
    return sizes


@pytest.fixture
def torch():
    torch = pytest.importorskip("torch", reason="PyTorch is not installed")
    before = torch.get_num_threads()
    yield torch
    torch.set_num_threads(before)


def test_tensors_follow_pytorch_at_every_call(torch, teams):
    x, w = torch.ones(2, 32, 30, 30), torch.ones(32, 32, 3, 3)
    layer = convtune.Conv2d(w)
    for threads in (3, 1, 2, 3):
        torch.set_num_threads(threads)
        for call in (layer, lambda x: convtune.conv2d(x, w)):
            teams.clear()
            assert (call(x) == 288).all()
            assert set(teams) == {threads} - {1}


def test_a_tiny_problem_wakes_no_thread_however_many_tasks_it_has(torch, teams):
    torch.set_num_threads(4)
    config = "kernel=cpu_direct,tile_m=1,tile_v=1,block_m=1,block_n=1"
    assert (convtune.conv2d(torch.ones(1, 4, 9, 9), torch.ones(4, 4, 3, 3), config=config) == 36).all()
    assert not teams


def threads_started_by(target):
    before = len(list(Path("/proc/self/task").iterdir()))
    target.hardware().timer.time([], 0, 1, lambda: None)
    return len(list(Path("/proc/self/task").iterdir())) - before


def test_a_target_keeps_its_threads_in_a_worker():
    threads, worker = this_cpu().threads + 3, Worker()
    try:
        assert worker.call(100, threads_started_by, cpu_target(threads)) == threads - 1
    finally:
        worker.close()
    assert timing_env_of(cpu_target(threads)).card.threads == threads
    assert cpu_target(threads).device.name == this_cpu().name  # by which tables are found


V1, V2 = "cgroup cgroup rw,cpu,cpuacct", "cgroup2 cgroup2 rw"


@pytest.mark.parametrize(
    ("mount", "root", "membership", "files", "cores"),
    [
        (V2, "/", "0::/", {"cpu.max": "250000 100000"}, 2),
        (V2, "/", "0::/", {"cpu.max": "max 100000"}, None),
        (V2, "/", "0::/pod/box", {"pod/cpu.max": "300000 100000", "pod/box/cpu.max": "800000 100000"}, 3),
        (V1, "/docker/a", "3:cpu,cpuacct:/docker/a", {"cpu.cfs_quota_us": "50000", "cpu.cfs_period_us": "100000"}, 1),
        (V1, "/", "3:cpu,cpuacct:/a\n2:cpuset:/b", {"a/cpu.cfs_quota_us": "40000", "a/cpu.cfs_period_us": "10000"}, 4),
        (V1, "/", "3:cpu,cpuacct:/", {"cpu.cfs_quota_us": "-1", "cpu.cfs_period_us": "100000"}, None),
    ],
)
def test_a_containers_quota(mount, root, membership, files, cores, tmp_path):
    assert quota_cores(process_in(tmp_path, mount, root, membership, files)) == cores


@pytest.mark.parametrize(
    ("mount", "membership", "files", "limits"),
    [
        (V2, "0::/pod/box", {"pod/memory.max": "4096", "pod/box/memory.max": "max"}, [4096]),
        ("cgroup cgroup rw,memory", "3:cpu:/b\n2:memory:/a", {"a/memory.limit_in_bytes": "8192"}, [8192]),
        (V2, "0::/", {"cpu.max": "250000 100000"}, []),
    ],
)
def test_a_containers_memory(mount, membership, files, limits, tmp_path):
    assert memory_limits(process_in(tmp_path, mount, "/", membership, files)) == limits


def process_in(folder, mount, root, membership, files):
    (folder / "cgroup").write_text(f"{membership}\n")
    (folder / "mountinfo").write_text(f"37 36 0:33 {root} {folder}/groups rw,relatime shared:9 - {mount}\n")
    for name, text in files.items():
        (path := folder / "groups" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{text}\n")
    return folder


def test_a_child_and_a_grandchild_run_with_all_their_threads():
    program = """
        import convtune
        def child():
            print(team_size(), flush=True)
            in_a_child(lambda: print(team_size(), flush=True))
        convolve()
        in_a_child(child)
        convolve()
    """
    assert run(program, OMP_NUM_THREADS="3") == ["3", "3"]


@needs_torch
def test_a_child_may_be_the_first_to_import_convtune():
    run("import torch; torch.set_num_threads(2); torch.ones(1 << 22).exp(); in_a_child(convolve)")


def test_a_child_compiles_for_itself_what_its_parent_is_still_compiling(tmp_path):
    """The parent's compiler waits until the child has ended."""
    compiler = tmp_path / "cc"
    compiler.write_text(
        f"#!/bin/sh\ncd {tmp_path}\n"
        "if mv hold held 2>/dev/null; then while [ -e held ]; do sleep 0.02; done; fi\n"
        'exec cc "$@"\n'
    )
    compiler.chmod(0o755)
    program = f"""
        import pathlib, time
        from convtune.compiler import cc
        cc.version()
        os.chdir("{tmp_path}")
        pathlib.Path("hold").touch()
        threads = [threading.Thread(target=convolve, daemon=True) for _ in range(2)]
        for thread in threads:
            thread.start()
        while not os.path.exists("held"):
            time.sleep(0.02)
        try:
            in_a_child(convolve)
        finally:
            os.remove("held")
        for thread in threads:
            thread.join()
    """
    run(program, CC=str(compiler), CONVTUNE_CACHE=str(tmp_path))


def test_a_fork_waits_for_a_thread_that_is_choosing_a_tiling():
    """That thread goes on only once the fork has begun."""
    program = """
        import convtune
        from convtune.runtime import choices
        inside, forking, guess = threading.Event(), threading.Event(), choices.Guesser.for_its_class
        os.register_at_fork(before=forking.set)
        choices.Guesser.for_its_class = lambda *arguments: (inside.set(), forking.wait(), guess(*arguments))[-1]
        threading.Thread(target=convtune.conv2d, args=(x, w)).start()
        inside.wait()
        in_a_child(lambda: convtune.conv2d(x, w))
    """
    run(program)


def test_the_largest_tiles_run_on_small_stacks():
    program = """
        import convtune
        x, w = np.ones((1, 256, 30, 30), "f"), np.ones((256, 256, 3, 3), "f")
        def work():
            for config in (
                "kernel=cpu_direct,tile_m=6,tile_v=2,block_m=64,block_n=1,block_k=128,pack=2,copies=0",
                "kernel=cpu_im2col,tile_m=6,tile_v=2,block_k=2304",
                "kernel=cpu_winograd,tile_m=6,tile_v=2,block_m=5",
            ):
                print(np.unique(convtune.conv2d(x, w, config=config)).item())
            config = "kernel=cpu_wgrad,tile_m=6,tile_v=2,block_k=1024"
            print(np.unique(convtune.conv2d_weight(x, w.shape, x[..., 2:, 2:].copy(), config=config)).item())
        convolve()  # importing takes more stack than that
        threading.stack_size(64 << 10)
        threading.Thread(target=work).start()
    """
    assert run(program, OMP_NUM_THREADS="3", OMP_STACKSIZE="64K") == ["2304.0"] * 3 + ["784.0"]


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """The arguments of each compile, into an empty cache."""
    monkeypatch.setenv("CONVTUNE_CACHE", str(tmp_path))
    cc.version(), cc.load_runner(), openmp.thread_counter()  # These are compiled once, for all kernels.
    calls = []
    for module in (cc, nvrtc):
        monkeypatch.setattr(
            module, "_compile", lambda *given, real=module._compile: calls.append(given) or real(*given)
        )
    return calls


def test_threads_that_meet_one_new_shape_compile_it_once(anywhere, compiles):
    x, w, together = np.ones((1, 4, 4, 8), "f").transpose(0, 3, 1, 2), np.ones((8, 8, 1, 1), "f"), threading.Barrier(8)

    def work(_):
        together.wait()
        if anywhere == "cpu":
            return convtune.conv2d(x, w)
        with convtune.emulate("a100"):
            return convtune.conv2d(x, w)

    with ThreadPoolExecutor(8) as pool:
        assert all((y == 8).all() for y in pool.map(work, range(8)))
    assert len(compiles) == 1


def test_untuned_calls_and_layers_compile_nothing_more_within_a_class_of_batch_sizes(compiles, monkeypatch):
    monkeypatch.setenv("CONVTUNE_WINOGRAD", "0")  # so that the sums are exact
    w = np.ones((32, 32, 3, 3), "f")
    for call in (lambda x: convtune.conv2d(x, w), convtune.Conv2d(w)):
        for batches in ((1, 2), (3, 5, 8, 15), (17, 16, 70)):
            counts = set()
            for batch in batches:
                assert (call(np.ones((batch, 32, 14, 14), "f")) == 288).all()
                counts.add(len(compiles))
            assert len(counts) == 1


def test_precompile_fills_the_cache_and_passes_over_failures(compiles):
    problems = [Problem(parse_shape(f"1x{c}x4x4:8x{c}x1x1"), "fprop", "float32") for c in (4, 8)]
    pairs = [(problem, best_config(problem, this_cpu())) for problem in problems]
    illegal = Config.of({**pairs[0][1].as_dict(), "tile_m": 99})
    before = len(cache.entries())
    for _ in range(2):
        precompile([(problems[0], illegal), *pairs, *pairs], this_cpu())
    for problem, config in pairs:
        cc.load(config.plan(problem, this_cpu()).source)
    assert len(compiles) == len(cache.entries()) - before == 2
