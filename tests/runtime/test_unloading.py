"""A CPU kernel stays loaded for as long as something can call it, and no longer."""

import os
import subprocess
import sys
import textwrap

PRELUDE = """
import gc, numpy as np, convtune
from convtune.compiler import cc

def loaded():
    gc.collect()
    return len({line.split()[4] for line in open("/proc/self/maps") if "memfd:convtune" in line})
"""


def run(program):
    """A new process has no other user of OpenMP, and its idle threads spin, so a wrong unloading crashes it."""
    environment = os.environ | {"OMP_NUM_THREADS": "2", "OMP_WAIT_POLICY": "active"}
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_layers_kernels_go_with_the_last_layer_that_uses_them():
    run("""
        convtune.lookup("1x8x8x8:8x8x1x1", device="cpu")
        before = loaded()
        x, w = np.ones((1, 64, 32, 32), "f"), np.ones((64, 64, 1, 1), "f")
        for _ in range(2):
            first, second = convtune.Conv2d(w), convtune.Conv2d(w)
            first(x), second(x)
            del first
            assert loaded() > before and (second(x) == 64).all()
            del second
            assert loaded() == before
    """)


def test_openmp_outlives_its_only_library_while_threads_load_and_drop_it():
    run("""
        from concurrent.futures import ThreadPoolExecutor
        source = '''int team(void) {
          int size = 0;
          _Pragma("omp parallel reduction(+:size)") size += 1;
          return size;
        }'''
        def call(_):
            function = cc.load(source)["team"]
            gc.collect(1)
            return function()
        assert call(0) == 2 and loaded() == 0
        assert "omp" in open("/proc/self/maps").read()
        with ThreadPoolExecutor(2) as threads:
            assert set(threads.map(call, range(20))) == {2}
        assert loaded() == 0
    """)


def test_a_replay_keeps_its_kernels_loaded():
    run("""
        from convtune.backends.cpu.backend import native
        from convtune.backends.base import BoundStep, Relative
        from convtune.kernels.plan import Launch, Plan
        source = "void mark(const void* out, long task, long tasks, void* scratch) { **(float**)out = 7; }"
        plan = Plan(source, "cpu", (Launch("mark", (1, 1, 1), 1, 0, ("out",), (), "out"),), {})
        replay = native().replay([BoundStep(native().load(plan)[0], (Relative(0),))])
        out, held = np.zeros(1, "f"), loaded()
        replay((out.ctypes.data,), None)
        del replay
        assert (out[0], held, loaded()) == (7, 2, 0)
    """)
