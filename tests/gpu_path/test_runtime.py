"""The runtime and emitted modules on the fake CuPy, which has to be `cupy` for a whole process."""

import os
import re
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools.gpu_suite import isolation

FOLDER = Path(__file__).parent
TESTS = [
    f"{file}::{name}"
    for file in ("test_on_hardware.py", "inside_fake_cupy.py", "inside_graphs.py")
    for name in re.findall(r"^def (test_\w+)", (FOLDER / file).read_text(), re.MULTILINE)
    if not re.search("measured_search|bench", name)  # test_commands.py has searches and benches of its own
]


@pytest.fixture(scope="module")
def sandbox(fake_cupy):
    with pytest.MonkeyPatch.context() as patch:  # its process will have the environment and the path that it sees now
        for name, value in fake_cupy(gpus=["h100", "h100"]).items():
            patch.setenv(name, value)
        patch.syspath_prepend(FOLDER / "fake_cupy")
        opened = isolation.Sandbox()
    with closing(opened):
        yield opened


@pytest.mark.parametrize("test", TESTS)
def test_on_the_fake_cupy(test, sandbox):
    if "pytorch" in test and not find_spec("torch"):
        pytest.skip("PyTorch is not installed")
    result = sandbox.run(f"{FOLDER}/{test}", isolation.TEST_SECONDS)
    assert result.status == "passed", result.text


def test_a_fault_or_a_hang_fails_only_its_own_test(fake_cupy):
    environment = os.environ | fake_cupy(faults_on="kTensorCores = true", hangs_on="kStages = 3;")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", FOLDER / "inside_sandbox.py"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert re.search(r"test_leaves_a_fault_behind _+\n.*illegal memory access", run.stdout), run.stdout
    assert re.search(r"test_hangs _+\nit hung", run.stdout)
    assert "2 failed, 1 passed" in run.stdout
