"""The kernels' files stand alone: each compiles where it is, and a compiler's errors point into them."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from convtune.compiler.cc import compile_c
from convtune.compiler.nvrtc import compile_cuda
from convtune.costmodel import best_config
from convtune.devices import this_cpu
from convtune.errors import KernelError
from convtune.kernels.source import FOLDER, files_of, filled
from convtune.problem import Problem, parse_shape
from tests.tables import H100, SHAPE


def main_files(suffix):
    return sorted(str(path.relative_to(FOLDER)) for path in FOLDER.rglob(f"*{suffix}"))


@pytest.mark.sweep(1)
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
@pytest.mark.parametrize("file", main_files(".cu"))
def test_nvcc_compiles_a_file_where_it_stands(file, tmp_path):
    command = ["nvcc", "-std=c++17", "-arch=sm_90a", "-ptx", "-I", FOLDER, FOLDER / file, "-o", tmp_path / "k.ptx"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert ".entry" in (tmp_path / "k.ptx").read_text()


@pytest.mark.sweep(2)
@pytest.mark.parametrize("compiler", [["gcc", "-std=gnu11"], ["g++", "-x", "c++"]], ids=["C", "C++"])
@pytest.mark.parametrize("file", main_files(".c"))
def test_gcc_takes_a_file_where_it_stands(file, compiler):
    command = [*compiler, "-fsyntax-only", "-fopenmp", "-march=native", "-Wall", "-Werror", "-I", FOLDER, FOLDER / file]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("device", "kernel", "line"),
    [(H100, "mma", "unsigned line = linear / kBankRowBytes;"), (this_cpu(), "cpu_direct", "Vector b_row[kTileV];")],
    ids=["CUDA", "C"],
)
def test_a_compile_error_names_the_file_and_line_in_the_repository(device, kernel, line):
    problem = Problem(parse_shape(SHAPE), dtype=device.kernel_dtype("float16"))
    plan = best_config(problem, device, {"kernel": kernel}).plan(problem, device)
    source = plan.source.replace(line, f"mistyped; {line}")
    with pytest.raises(KernelError) as raised:
        compile_cuda(source, plan.target) if device is H100 else compile_c(source)
    file, number = re.search(r"(convtune/[\w/.]+)[(:](\d+)\S+ error", str(raised.value)).groups()
    assert (Path(__file__).parents[2] / file).read_text().splitlines()[int(number) - 1].strip() == line


def test_no_example_value_is_left_in_a_kernel_unnoticed():
    with pytest.raises(KeyError, match="Element"):
        filled(files_of(["cuda/split_sum/split_sum.cu"]), {"kDependentLaunch": False})
