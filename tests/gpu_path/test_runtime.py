"""The runtime and emitted modules on the stand-in, which has to be `cupy` for a whole process."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest


def run_pytest(name, environment, *options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", Path(__file__).with_name(name), *options]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, text=True, timeout=600)


@pytest.mark.parametrize("name", ["test_on_hardware.py", "inside_stand_in.py"])
def test_on_the_stand_in(stand_in, name):
    """test_commands.py has searches and benches of its own."""
    unwanted = "measured_search or bench" if find_spec("torch") else "measured_search or pytorch"
    run = run_pytest(name, stand_in(gpus=["h100", "h100"]), "-k", f"not ({unwanted})")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "skipped" not in run.stdout


def test_a_fault_or_a_hang_fails_only_its_own_test(stand_in):
    run = run_pytest("inside_sandbox.py", stand_in(faults_on="kTensorCores = true", hangs_on="kStages = 3;"))
    assert re.search(r"test_leaves_a_fault_behind _+\n.*illegal memory access", run.stdout), run.stdout
    assert re.search(r"test_hangs _+\nit hung", run.stdout)
    assert "2 failed, 1 passed" in run.stdout
