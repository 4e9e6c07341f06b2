"""Runs tests in a worker process, since a fault ruins a process's CUDA context and a hung kernel never returns.

`tests/conftest.py` sends every GPU test here, and `benchmarks/gpu_run.py` keeps a sandbox for each core.
"""

import io
import os
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from convtune.backends import discovery
from convtune.errors import KernelError
from convtune.kernels.config import Config
from convtune.kernels.family import PDL
from convtune.tuning.workers.worker import Worker

ROOT = Path(__file__).parents[2]
LEFT_OUT = "left out, as it would run"
TEST_SECONDS = 150  # enough for torch.compile, or for a tensor of four gigabytes
_STARTING_SECONDS = 180

in_sandbox = False


class Result(NamedTuple):
    status: str  # passed, failed or skipped
    text: str = ""  # why: one line, and then any details


class Sandbox:
    """The process is replaced after each failure. A test is skipped if it would run a family, or pdl, in `without`."""

    def __init__(self, *, on_gpu=True, without=()):
        self._worker, self._on_gpu, self._without = Worker(), on_gpu, tuple(without)

    def collect(self, *arguments):
        """The ids of the tests that pytest would run with these arguments."""
        return self._worker.call(_STARTING_SECONDS, _collect, arguments)

    def run(self, test, seconds):
        try:
            self._worker.call(_STARTING_SECONDS, _synchronize, self._on_gpu)  # so that starting up counts as no hang
            return self._worker.call(seconds, _run, test, self._on_gpu, self._without)
        except KernelError as error:
            return Result("failed", str(error))

    def close(self):
        self._worker.close()


class _Watcher:
    """A pytest plugin."""

    def __init__(self):
        self.tests, self.skip, self.failure = [], None, None

    def pytest_collection_finish(self, session):
        self.tests = [item.nodeid for item in session.items]

    def pytest_runtest_logreport(self, report):
        if report.skipped:
            self.skip = report.longrepr[2].removeprefix("Skipped: ")

    def pytest_exception_interact(self, call):
        self.failure = self.failure or call.excinfo.exconly().partition("\n")[0]


def _pytest(*arguments):
    global in_sandbox
    in_sandbox = True
    os.chdir(ROOT)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    watcher, output = _Watcher(), io.StringIO()
    with redirect_stdout(output):
        status = pytest.main(["-q", "--tb=short", "-p", "no:cacheprovider", *arguments], plugins=[watcher])
    if status != pytest.ExitCode.OK:
        reason = watcher.failure or f"pytest ended with {status.name}"
        raise KernelError(f"{reason}\n{output.getvalue()}", context_lost=True)
    return watcher


def _collect(arguments):
    return _pytest("--collect-only", *arguments).tests


def _run(test, on_gpu, without):
    make_plan = Config.plan

    def plan(config, *arguments, **keywords):
        for name in (config.kernel, *[PDL] * config.is_dependent):
            if name in without:
                pytest.skip(f"{LEFT_OUT} {name}")
        return make_plan(config, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Config, "plan", plan)
        watcher = _pytest(test)
    _synchronize(on_gpu)  # a fault that the test did not wait for is still its own
    return Result("skipped", watcher.skip) if watcher.skip else Result("passed")


def _synchronize(on_gpu):
    if on_gpu:
        import cupy

        with discovery.cuda(0).guarded():
            cupy.cuda.runtime.deviceSynchronize()
