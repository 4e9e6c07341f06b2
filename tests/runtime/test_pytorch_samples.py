"""PyTorch's own convolution samples and error inputs (its OpInfo and ModuleInfo), under `enable(untuned=True)`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("torch", reason="PyTorch is not installed")
pytest.importorskip("expecttest", reason="PyTorch's samples need expecttest")


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [["--some", "5"], pytest.param([], marks=pytest.mark.slow(minutes=True))], ids=["some", "all"]
)
def test_they_give_pytorchs_answers_on_our_kernels(options):
    command = [sys.executable, "-m", "tests.runtime.pytorch_samples", *options]
    report = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert report["failures"] == []
    assert report["not_served"] == []
    assert report["passed"] >= 5
    assert report["error_inputs"] > 0
