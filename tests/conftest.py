import os
import signal
import sys
from pathlib import Path

import pytest

from tests import sampling

# Before NumPy starts its threads, which would only fight with the other test processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
for _name in [name for name in os.environ if name.startswith("CONVTUNE_") and name != "CONVTUNE_CFLAGS"]:
    del os.environ[_name]
# Tests start hundreds of processes, and each would otherwise compile the package's Python again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ["CONVTUNE_CACHE"] = str(Path(__file__).parents[1] / ".pytest_cache" / "convtune")
os.environ["CONVTUNE_KEEP_DISTURBED"] = "1"  # tests run side by side, and none may depend on a quiet machine
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Likewise a hangup under nohup. A handler is not inherited, so one that does nothing shields pytest alone.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda number, frame: None)

_SANDBOX = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run all the slow tests")
    parser.addoption("--slow-share", type=int, metavar="N", help="also run one slow test in N, chosen by the commit")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A slow test that is asked for by name always runs."""
    if config.getoption("slow"):
        return
    sampling.mark_sweeps(items)
    named = {argument.partition("::")[2] for argument in config.args}
    slow = [item for item in items if item.get_closest_marker("slow") and not {item.name, item.originalname} & named]
    left_out = {item for item in slow if not sampling.is_in_share(item, config.getoption("slow_share"))}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_runtest_setup(item):
    from convtune.backends.discovery import has_gpu

    if item.get_closest_marker("gpu") and not has_gpu():
        pytest.skip("needs an NVIDIA GPU, and this machine has none")


def pytest_pyfunc_call(pyfuncitem):
    """A GPU test runs in a sandbox, so that its fault or hang is its own. `gpu(seconds=...)` sets its limit."""
    if (marker := pyfuncitem.get_closest_marker("gpu")) is None:
        return None
    from tools.gpu_suite import isolation

    if isolation.in_sandbox:
        return None
    stash = pyfuncitem.config.stash
    if _SANDBOX not in stash:
        stash[_SANDBOX] = isolation.Sandbox()
        pyfuncitem.config.add_cleanup(stash[_SANDBOX].close)
    status, text = stash[_SANDBOX].run(pyfuncitem.nodeid, marker.kwargs.get("seconds", isolation.TEST_SECONDS))
    if status == "skipped":
        pytest.skip(text)
    if status == "failed":
        pytest.fail(text, pytrace=False)
    return True


@pytest.fixture(autouse=True)
def _no_tables_of_earlier_tests():
    import convtune
    from convtune.compiler import bundled

    convtune.use_tables()
    bundled._offered.clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def lose_compilers(monkeypatch, tmp_path):
    """Call it, and this process has neither. The cache is then empty, unless one is named."""
    from convtune.compiler import nvrtc
    from convtune.errors import Unavailable

    def no_nvrtc():
        raise Unavailable("this needs NVRTC")

    def lose(cache=tmp_path / "empty"):
        monkeypatch.setenv("CC", f"no-compiler-in-{tmp_path.name}")  # a warning is given once for each text
        monkeypatch.setenv("CONVTUNE_CACHE", str(cache))
        monkeypatch.setattr(nvrtc, "_nvrtc", no_nvrtc)

    return lose
