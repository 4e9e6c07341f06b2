"""The CUDA files stand alone: nvcc compiles each where it is, and NVRTC's errors point into them."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from convtune.backends.nvrtc import compile_cuda
from convtune.errors import KernelError
from convtune.kernels.source import FOLDER, files_of, filled
from convtune.model import best_config
from convtune.problem import Problem, parse_shape
from tests.tables import H100, SHAPE

MAIN_FILES = sorted(str(path.relative_to(FOLDER)) for path in FOLDER.rglob("*.cu"))


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
@pytest.mark.parametrize("file", MAIN_FILES)
def test_nvcc_compiles_a_file_where_it_stands(file, tmp_path):
    command = ["nvcc", "-std=c++17", "-arch=sm_90a", "-ptx", "-I", FOLDER, FOLDER / file, "-o", tmp_path / "k.ptx"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert ".entry" in (tmp_path / "k.ptx").read_text()


def test_a_compile_error_names_the_file_and_line_in_the_repository():
    problem, line = Problem(parse_shape(SHAPE)), "unsigned line = linear / kBankRowBytes;"
    plan = best_config(problem, H100, {"kernel": "mma"}).plan(problem, H100)
    with pytest.raises(KernelError) as raised:
        compile_cuda(plan.source.replace(line, line.replace("linear", "mistyped")), plan.target)
    file, number = re.search(r"(convtune/\S+)\((\d+)\): error", str(raised.value)).groups()
    assert (Path(__file__).parents[2] / file).read_text().splitlines()[int(number) - 1].strip() == line


def test_no_example_value_is_left_in_a_kernel_unnoticed():
    with pytest.raises(KeyError, match="Element"):
        filled(files_of(["split_sum/split_sum.cu"]), {})
