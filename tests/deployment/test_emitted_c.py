"""Emitted C compiles as it is, links with more of its kind, and gives the right answer at any size."""

import ctypes
import re
import shutil
import subprocess
import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from convtune.commands.emit import emit
from convtune.costmodel import best_config
from convtune.devices import this_cpu
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem, parse_shape, reference
from convtune.problem.epilogue import Activation
from tests import answers
from tests.commands import convtune
from tests.drawing import at_other_sizes, draw

pytestmark = pytest.mark.usefixtures("folder")
FAST = ["-O2", "-march=native", "-ffp-contract=fast", "-fopenmp"]
STRICT = ["-Wall", "-Werror"]
GUARD_BYTES = 4096


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def shown_in(text):
    """The declarations and the call in its opening comment."""
    blocks = re.search(r"like so:\n//\n(.*?)\n//\n(.*?)\n//\n", text, re.DOTALL).groups()
    return [textwrap.dedent(re.sub(r"(?m)^//", "", block)) for block in blocks]


@pytest.mark.sweep(1)
@pytest.mark.parametrize("compiler", [["gcc", *FAST], ["g++"], ["clang"]], ids=["gcc", "bare g++", "bare clang"])
def test_two_files_link_into_a_cpp_program_that_follows_their_comments(compiler):
    if not shutil.which(compiler[0]):
        pytest.skip(f"needs {compiler[0]}")
    layers = {"first": "2x16x6x6:24x16x3x3:pad=1", "second": "2x24x6x6:8x24x3x3:pad=1"}
    for name, shape in layers.items():
        convtune("kernel", shape, "--emit", "c", "--name", name, "-o", f"{name}.c")
        run(*compiler, *STRICT, "-c", f"{name}.c")
    first, second = (shown_in(Path(f"{name}.c").read_text()) for name in layers)
    Path("main.cpp").write_text(f"""
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <vector>
        extern "C" {{ {first[0]} {second[0]} }}
        int main() {{
          std::vector<float> a(2 * 36 * 16, 1), b(2 * 36 * 24), c(2 * 36 * 8), weights(24 * 9 * 24, 1);
          const float* w = weights.data();
          {{ float *x = a.data(), *y = b.data(); {first[1]} free(workspace); }}
          {{ float *x = b.data(), *y = c.data(); {second[1]} free(workspace); }}
          for (float value : c) printf("%g ", value);
        }}""")
    run("g++", "-fopenmp", "main.cpp", "first.o", "second.o", "-o", "program")
    expected = np.ones((2, 16, 6, 6))
    for conv in map(parse_shape, layers.values()):
        expected = answers.fprop(conv, expected, np.ones((conv.k, conv.c, 3, 3)))
    assert list(map(float, run("./program").split())) == np.moveaxis(expected, 1, -1).ravel().tolist()


def parameters_of(function, text):
    return re.findall(r"(\w+)[,)]", re.search(rf"k_{function}\(.*?\)", text, re.DOTALL)[0])


def call(library, text, problem, function="run", workspace=None):
    """With the arguments that its comment names. Returns its status, what it wrote, and what it should have."""
    rng, sizes = np.random.default_rng(0), {"batch": problem.shape.batch} | problem.shape.sizes
    arrays = {name: rng.integers(-1, 2, problem.stored_dims(name)).astype("f") for name in problem.tensors}
    arrays[problem.output][:] = np.nan
    arrays["bias"] = np.arange(problem.tensors[problem.output][-1], dtype="f") % 3
    activation = Activation(function=problem.fused.function, slope=0.25)
    library.k_workspace_bytes.restype = ctypes.c_size_t
    size = library.k_workspace_bytes(*(ctypes.c_long(sizes[name]) for name in parameters_of("workspace_bytes", text)))
    workspace = np.full(size + GUARD_BYTES + 1, 0xFF, np.uint8)[1:] if workspace is None else workspace
    values = {name: ctypes.c_void_p(array.ctypes.data) for name, array in (arrays | {"workspace": workspace}).items()}
    values |= {name: ctypes.c_float(getattr(activation, name)) for name in ("low", "high", "slope")}
    values |= {name: ctypes.c_long(size) for name, size in sizes.items()}
    values |= {f"d{name}": values[name] for name in "xwy" if name in values}
    names = parameters_of("run", text)
    status = library[f"k_{function}"](*(values[name] for name in names))
    assert (workspace[-GUARD_BYTES:] == 0xFF).all()
    tensors = {name: reference.channels_last(problem, name, arrays[name]) for name in problem.tensors}
    result = tensors.pop(problem.output)
    tensors |= {"bias": arrays["bias"]} if "bias" in names else {}
    return status, result, reference.finished(problem, tensors, reference.whole(problem), activation), workspace


def built(problem, config, any_size=False, flags=()):
    Path("k.c").write_bytes(emit(problem, this_cpu(), config, "c", "k", any_size))
    run("g++", *STRICT, "-fsyntax-only", "-fopenmp", "k.c")
    run("gcc", *FAST, *STRICT, *flags, "-fPIC", "-shared", "k.c", "-o", "k.so")
    prepares = any(launch.prepares for launch in config.plan(problem, this_cpu()).launches)
    exported = ["k_check_sizes"] * any_size + ["k_rerun"] * prepares + ["k_run", "k_workspace_bytes"]
    assert re.findall(r" T (\w+)", run("nm", "-D", "k.so")) == exported
    return ctypes.CDLL(str(Path("k.so").resolve())), Path("k.c").read_text()


def at_batch(problem, batch):
    return replace(problem, shape=problem.shape.with_batch(batch))


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kernel", [name for name in FAMILIES if name.startswith("cpu")])
def test_every_family_is_right_at_other_batch_sizes(kernel, seed):
    problem, config = draw(seed + 1, kernel, this_cpu(), ["float32"])
    library, text = built(problem, config)
    for batch in {problem.shape.batch, *([] if kernel == "cpu_mean" else [1, 5])}:
        status, result, expected, _ = call(library, text, at_batch(problem, batch))
        assert status == 0
        np.testing.assert_allclose(result, expected, 1e-3, 1e-3)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("op", ["fprop", "dgrad", "wgrad"])
def test_a_large_batch_runs_in_pieces_or_is_refused(op):
    variant = {} if op == "wgrad" else {"epilogue": "residual+leaky_relu"}
    problem = Problem(parse_shape("300x3x5x5:7x3x3x3"), op, "float32", "nchw", **variant)
    library, text = built(problem, best_config(problem, this_cpu()))
    for batch in (256, 300, 257, 700):
        status, result, expected, _ = call(library, text, at_batch(problem, batch))
        if op == "wgrad" and batch in (257, 700):
            assert (status, np.isnan(result).all()) == (-1, True)
        else:
            assert (status, result.tolist()) == (0, expected.tolist())


def test_prepared_weights_stay_in_the_workspace():
    problem = Problem(parse_shape("3x16x6x6:24x16x3x3"), "fprop", "float32", prepared=True)
    library, text = built(problem, best_config(problem, this_cpu(), {"kernel": "cpu_direct"}))
    assert np.isnan(call(library, text, problem, "rerun")[1]).all()
    *_, workspace = call(library, text, problem)
    status, result, expected, _ = call(library, text, problem, "rerun", workspace)
    assert (status, result.tolist()) == (0, expected.tolist())


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kernel", [name for name in FAMILIES if name.startswith("cpu") and name != "cpu_mean"])
def test_with_any_size_every_family_is_right_at_other_sizes_and_paddings(kernel, seed):
    problem, config = draw(seed + 1, kernel, this_cpu(), ["float32"])
    library, text = built(problem, config, any_size=True)
    for other in (problem, *at_other_sizes(problem, seed, 5)):
        status, result, expected, _ = call(library, text, other)
        assert status == 0
        np.testing.assert_allclose(result, expected, 1e-3, 1e-3)


def test_with_any_size_prepared_weights_serve_other_sizes_and_bad_sizes_are_refused():
    def at(sizes):
        return Problem(parse_shape(f"{sizes}:8x8x5x5:pad=1"), "fprop", "float32", prepared=True)

    config = best_config(at("1x8x9x9"), this_cpu(), {"kernel": "cpu_direct"})
    library, text = built(at("1x8x9x9"), config, any_size=True, flags=["-ftrapv"])
    w, workspace = np.ones((8, 5, 5, 8), "f"), np.empty(2 * len(call(library, text, at("3x8x50x41"))[3]), np.uint8)
    library.k_check_sizes.restype = ctypes.c_char_p

    def outcome(function, *sizes, y=None):
        """The reason for a refusal, the workspace's size and the status."""
        sizes, x = list(map(ctypes.c_long, sizes)), np.ones(3 * 50 * 41 * 8, "f")
        tensors = [ctypes.c_void_p(None if each is None else each.ctypes.data) for each in (x, w, None, y)]
        others = ctypes.c_float(-np.inf), ctypes.c_float(np.inf), ctypes.c_void_p(workspace.ctypes.data)
        status = library[function](*sizes, *tensors, *others)
        return library.k_check_sizes(*sizes), library.k_workspace_bytes(*sizes) > 0, status

    assert outcome("k_run", 1, 5, 5, 0, 0, 0, 0, y=np.empty(8, "f")) == (None, True, 0)
    w[:] = 0
    assert outcome("k_rerun", 3, 50, 41, 0, 0, 0, 0, y=(y := np.zeros(3 * 46 * 37 * 8, "f"))) == (None, True, 0)
    assert (y == 200).all()
    for sizes, reason in {
        (1, 2, 9, 1, 1, 1, 1): b"the padded height is less than the 5 that the filter spans",
        (0, 9, 9, 1, 1, 1, 1): b"the batch must be between 1 and 2^30",
        (1, 9, 9, 1, 1, -1, 1): b"the padding before the width must not be negative",
        (1, 2**20, 2**20, 1, 1, 1, 1): b"tensor x would have over 2^40 elements",
        (2**30, 2**29, 2**29, 0, 0, 0, 0): b"the sizes are far out of range",
    }.items():
        assert outcome("k_run", *sizes) == (reason, False, -1)
    rng = np.random.default_rng(0)
    for _ in range(300):
        sizes = rng.choice([-1, 0, 1, 9, 2**30], 7)
        sizes[rng.integers(7)] = rng.choice([-(2**63), -(2**62), 2**32 + 9, 2**62, 2**63 - 1])
        reason, *rest = outcome("k_run", *sizes.tolist())
        assert (bool(reason), *rest) == (True, False, -1)


def test_any_size_is_refused_where_there_is_no_run_time_form():
    assert "has no --any-size" in convtune("kernel", "2x16x8x8:mean=2,3", "--emit", "c", "--any-size", status=2).stderr


@pytest.mark.parametrize("name", ["", "2d", "a b", "x(); int y", "naïve", "a\n", "n" * 65])
def test_a_name_is_an_identifier(name):
    assert "C identifier" in convtune("kernel", "lenet/conv1", "--emit", "c", "--name", name, status=2).stderr


def test_files_with_no_name_get_different_ones():
    texts = [convtune("kernel", f"lenet/conv{number}", "--device", "cpu").stdout for number in (1, 2)]
    assert len({re.search(r"size_t (\w+)_workspace_bytes", text)[1] for text in texts}) == 2


@pytest.mark.parametrize(("axes", "dims"), [("2,3", "[batch][16][1][1]"), ("0,2", "[1][16][1][8]")])
def test_the_comment_says_whether_a_means_gradient_has_a_batch(axes, dims):
    assert f"dy       float32 {dims}\n" in convtune("kernel", f"2x16x8x8:mean={axes}", "--emit", "c").stdout
