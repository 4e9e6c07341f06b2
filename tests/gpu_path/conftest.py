import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cuda.pathfinder import find_nvidia_header_directory

FAKE_CUPY = Path(__file__).with_name("fake_cupy")


@pytest.fixture(scope="session")
def fake_cupy(tmp_path_factory):
    """Given its settings, the environment in which a subprocess finds the fake CuPy and driver."""
    if sys.platform != "linux" or not shutil.which("cc"):
        pytest.skip("the fake driver needs Linux and a C compiler")
    driver = tmp_path_factory.mktemp("driver")
    sources = "-I", find_nvidia_header_directory("cudart"), *FAKE_CUPY.glob("*.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", driver / "libcuda.so.1", *sources], check=True)

    def first(folder, variable):
        return os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))

    paths = {"PYTHONPATH": first(FAKE_CUPY, "PYTHONPATH"), "LD_LIBRARY_PATH": first(driver, "LD_LIBRARY_PATH")}
    paths["PATH"] = first(FAKE_CUPY / "bin", "PATH")
    return lambda **settings: {**paths, "FAKE_CUPY": json.dumps(settings, default=str)}


@pytest.fixture
def torch():
    """For the tests that need its own CUDA, which the fake CuPy cannot give."""
    torch = pytest.importorskip("torch", reason="PyTorch is not installed")
    if not torch.backends.cuda.is_built():
        pytest.skip("needs a build of PyTorch with CUDA")
    torch.manual_seed(0)
    return torch
