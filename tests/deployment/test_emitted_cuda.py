"""nvcc compiles emitted CUDA as it is, and its host code asks CUDA's runtime for just the launches of the plan."""

import json
import re
import shutil
import subprocess
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from convtune.commands.emit import emit
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import FLOAT32
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem, parse_shape
from tests.commands import convtune
from tests.deployment.test_emitted_c import parameters_of, run, shown_in
from tests.drawing import at_other_sizes, draw, dtypes_of
from tests.tables import H100

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")]
STRICT = ["-Werror", "all-warnings"]
VALUES = {"x": 1 << 40, "w": 2 << 40, "y": 3 << 40, "bias": 4 << 40, "residual": 5 << 40, "workspace": (6 << 40) + 16}
VALUES |= {"low": 2, "high": 3, "slope": 4, "stream": 7}
DATA_TYPES = {"float16": 6, "float32": 7, "bfloat16": 9, "tf32": 11}  # as in cuda.h


def test_two_files_link_into_a_program_that_follows_their_comments_with_no_flags():
    calls = []
    for name, options in {"plain": [], "hopper": ["--config", "kernel=wgmma,pdl=1"]}.items():
        convtune("kernel", "resnet50/layer3.1.conv2", "--device", "h100", *options, "--name", name, "-o", f"{name}.cu")
        calls.append(shown_in(Path(f"{name}.cu").read_text()))
    Path("main.cu").write_text(f"""
        #include <math.h>
        extern "C" {{ {" ".join(declarations for declarations, _ in calls)} }}
        int main() {{
          void *x = 0, *w = 0, *y = 0, *workspace;
          cudaStream_t stream = 0;
          {" ".join(call for _, call in calls)}
        }}""")
    run("nvcc", *STRICT, "main.cu", "plain.cu", "hopper.cu", "-o", "program")


@pytest.mark.sweep(1)
@pytest.mark.parametrize("kernel", [name for name in FAMILIES if not name.startswith("cpu")])
def test_every_family_compiles_for_its_architecture(kernel):
    problem, config = draw(1, kernel, H100, dtypes_of(kernel))
    Path("k.cu").write_bytes(emit(problem, H100, config, "cuda", "k"))
    plan = config.plan(problem, H100)
    run("nvcc", *STRICT, f"-gencode=arch=compute_{plan.target[3:]},code={plan.target}", "-c", "--keep", "k.cu")
    ptx = Path("k.ptx").read_text()
    assert ptx.count(".entry") == len(plan.launches)
    assert ptx.count("st.global") + ptx.count("cp.async.bulk.tensor") >= len(plan.launches)


def kinds_of(launch):
    """Describes its parameters to recording_cudart.cpp."""
    kinds, joined = "".join("f" if kind == FLOAT32 else "8" for kind in launch.types), max(launch.struct_length - 1, 0)
    return kinds[: len(kinds) - joined] + "+" * joined + " "


def recorder(problem, device, config, any_size=False):
    """Builds it, and returns a function from sizes to the workspace's size, what CUDA was asked for, and the status."""
    Path("k.cu").write_bytes(emit(problem, device, config, "cuda", "k", any_size))
    declarations, _ = shown_in(Path("k.cu").read_text())
    plan = (config.plan_at_any_size if any_size else config.plan)(problem, device)
    names = parameters_of("workspace_bytes", declarations)
    sizes = ", ".join(f"atol(words[{place + 1}])" for place in range(len(names)))
    parameters = re.findall(r"([\w *]+) (\w+)[,)]", re.search(r"k_run\((.*?\))", declarations, re.DOTALL)[1])
    arguments = ", ".join(f"({kind}){VALUES[name.removeprefix('d')]}L" for kind, name in parameters[len(names) :])
    Path("main.cpp").write_text(f"""
        #include <cuda_runtime_api.h>
        #include <cstdio>
        #include <cstdlib>
        extern "C" {{ {declarations} extern const char* parameter_kinds; }}
        int main(int, char** words) {{
          parameter_kinds = "{"".join(map(kinds_of, plan.launches)) * 2}";
          printf("%zu\\n", k_workspace_bytes({sizes}));
          printf("%d\\n", k_run({sizes}, {arguments}));
        }}""")
    cudart = Path(__file__).with_name("recording_cudart.cpp")
    run("nvcc", *STRICT, "--cudart", "none", "k.cu", "main.cpp", cudart, "-o", "program")

    def record(given, ptx_version=90):
        command = ["./program", *(str(given[name]) for name in names)]
        output = subprocess.check_output(command, env={"PTX_VERSION": str(ptx_version)}, text=True)
        size, *records, status = map(json.loads, output.splitlines())
        return size, records, status

    return record


def recorded(problem, device, config, batches, ptx_version=90):
    """For each batch: its plan, the workspace's size, what the runtime was asked for, and the status."""
    record = recorder(problem, device, config)
    for batch in batches:
        plan = config.plan(replace(problem, shape=problem.shape.with_batch(batch)), device)
        yield plan, *record({"batch": batch}, ptx_version)


def check_launches(plan, problem, size, records):
    given = {*problem.tensors, "bias", "low", "high"} if problem.has_epilogue else set(problem.tensors)
    places, records = {}, iter(records)
    for launch in plan.launches:
        for each in (each for each in launch.arguments if isinstance(each, TensorMap)):
            steps = (1, *each.steps, 1) if each.is_im2col else (1,) * len(each.dims)
            lists = map(list, (each.dims, each.strides, each.box, steps, each.lower, each.upper))
            assert next(records) == ["map", DATA_TYPES[each.dtype], (0, 32, 64, 128).index(each.swizzle), *lists]
        symbol, *record = next(records)
        assert f"{launch.kernel}_kernel" in symbol
        assert record[:5] == [
            VALUES["stream"],
            list(launch.grid),
            launch.threads,
            launch.shared_bytes,
            launch.dependent,
        ]
        for argument, value in zip(launch.arguments, record[5:], strict=True):
            if (name := getattr(argument, "tensor", argument)) in plan.workspace:
                assert places.setdefault(name, value) == value
            else:
                assert value == (name if isinstance(name, int) else VALUES[name] * (name in given))
    assert next(records, None) is None
    spans = sorted((place, place + plan.workspace[name].bytes) for name, place in places.items())
    start = VALUES["workspace"]
    assert all(end <= following for (_, end), (following, _) in pairwise([(0, start), *spans, (start + size, 0)]))
    assert all(place % 256 == 0 for place in places.values())


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("fields", "settings"),
    [
        ({"op": "fprop", "epilogue": "residual"}, {"kernel": "wgmma", "pdl": 1}),
        ({"op": "wgrad", "layout": "nchw"}, {"kernel": "mma", "split_k": 4}),
    ],
)
def test_the_launches_are_the_plans_at_each_batch_size(fields, settings):
    problem = Problem(parse_shape("300x64x15x15:128x64x3x3:pad=1:stride=2"), **fields)
    *tabulated, (_, _, records, status) = recorded(
        problem, H100, best_config(problem, H100, settings), [1, 7, 256, 300, 259]
    )
    for plan, size, launched, own_status in tabulated:
        assert own_status == 0
        check_launches(plan, problem, size, launched)
    if problem.op == "wgrad":
        assert (records, status) == ([], 1)
    else:
        first, second = (each for each in records if each[0] != "map")
        assert (first[-2], second[-2]) == (256, 3)
        assert second[6] - first[6] == 256 * 15 * 15 * 64 * 2


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("shape", "fields", "settings"),
    [
        ("3x64x15x15:128x64x3x3:pad=1:stride=2", {"op": "wgrad", "layout": "nchw"}, {"kernel": "mma", "split_k": 4}),
        ("3x3x15x15:32x3x7x7:pad=3:stride=2", {"op": "dgrad", "epilogue": "residual"}, {"kernel": "simt"}),
        ("3x32x15x15:32x1x3x3:pad=1:groups=32", {}, {"kernel": "depthwise"}),
        ("3x32x15x15:32x1x3x3:pad=1:groups=32", {"layout": "nchw"}, {"kernel": "planar"}),
    ],
)
def test_with_any_size_the_launches_are_the_plans_at_each_size(shape, fields, settings):
    problem = Problem(parse_shape(shape), **fields, dtype="float32" if settings["kernel"] == "simt" else "float16")
    record = recorder(problem, H100, config := best_config(problem, H100, settings), any_size=True)
    for other in (problem, *at_other_sizes(problem, 0, 6)):
        size, records, status = record(other.shape.sizes)
        assert status == 0
        check_launches(config.plan_at_any_size(other, H100), other, size, records)
    for refused in ({"height": 0}, {"batch": 2**30}, {"width": 2**63 - 1}):
        assert record(problem.shape.sizes | refused) == (0, [], 1)


@pytest.mark.slow
def test_a_build_for_too_old_an_architecture_launches_nothing():
    problem, device = Problem(parse_shape("2x32x8x8:32x32x1x1")), find_card("a100")
    ((_, _, records, status),) = recorded(problem, device, best_config(problem, device), [2], ptx_version=75)
    assert (records, status) == ([], 209)  # cudaErrorNoKernelImageForDevice
