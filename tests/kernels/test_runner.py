"""The runner of CPU launches, and the struct through which a kernel takes its parameters."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.base import BoundStep, Relative
from convtune.backends.cpu.backend import native_with
from convtune.compiler import cc
from convtune.costmodel import best_config
from convtune.devices import this_cpu
from convtune.errors import KernelError
from convtune.kernels.cpu.source import c_launch, c_plan
from convtune.kernels.plan import Plan
from convtune.kernels.source import files_of, filled
from convtune.problem import Problem, parse_shape
from convtune.problem.epilogue import Scalar

TASKS = 37
# Every task reads all that the launch before it wrote, and adds to its own element, so it must run exactly once.
SOURCE = (
    "\n".join(filled(files_of(["cpu/include/tasks.h"]), {}))
    + """
typedef struct { const long* from; long* to; float step; long modulus; } Parameters;
KERNEL(mix, Parameters) {
  long sum = task + (long)p.step;
  for (long i = 0; i < tasks; ++i) sum += p.from[i];
  p.to[task] += sum % p.modulus;
}
"""
)


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize("sizes", ["s", "L", "ssLLLssLsLs", "LLLLL"], ids=lambda sizes: f"{sizes} (small, Large)")
def test_each_task_runs_once_and_after_every_task_of_the_launch_before(threads, sizes):
    launch = c_launch("mix", TASKS, {"from": "x"}, {"to": "y"}, {"step": Scalar("low"), "modulus": 1009})
    launches = tuple(replace(launch, clocks=0 if size == "s" else 1e9) for size in sizes)
    backend, row = native_with(threads), 8 * TASKS
    replay = backend.replay(
        [
            BoundStep(kernel, (Relative(0, at * row), Relative(0, (at + 1) * row), np.float32(at), 1009))
            for at, kernel in enumerate(backend.load(Plan(SOURCE, "cpu", launches)))
        ]
    )
    expected = np.zeros((len(sizes) + 1, TASKS), np.int64)
    for at in range(len(sizes)):
        expected[at + 1] = (np.arange(TASKS) + at + expected[at].sum()) % 1009
    for _ in range(20):
        rows = np.zeros_like(expected)
        replay((rows.ctypes.data,), None)
        np.testing.assert_array_equal(rows, expected)


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"sizes.batch": "x"}, "another type or place for sizes.batch"), ({}, "a field is undeclared")],
)
def test_a_launch_that_disagrees_with_its_struct_does_not_compile(fields, message):
    problem, cpu = Problem(parse_shape("1x4x4x4:4x1x3x3:groups=4"), "wgrad", "float32", "nchw"), this_cpu()
    (part,) = best_config(problem, cpu, {"kernel": "cpu_planar"}).bind(problem, cpu).instantiations()
    launch = c_launch("wgrad", 1, {"dy": "y", "x": "x"}, {"dw": "w"}, fields)
    with pytest.raises(KernelError, match=message):
        cc.compile_c(c_plan([replace(part, launches=(launch,))], cpu.lanes).source)
