"""What the first calls on a CPU cost:  python benchmarks/startup.py COMMAND"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from convtune.problem import Problem
from convtune.workloads import Selection

ROOT = Path(__file__).parents[1]

# Importing convtune counts as part of the first pass, and importing PyTorch does not.
TWO_PASSES = """
import json, sys, time, torch
layout = torch.channels_last if sys.argv[2] == "nhwc" else torch.contiguous_format
layers = json.loads(sys.argv[1])
layers = [([torch.randn(size).to(memory_format=layout) for size in dims], options) for dims, options in layers]
for _ in range(2):
    start = time.perf_counter()
    import convtune
    for tensors, options in layers:
        convtune.conv2d(*tensors, **options)
    print(time.perf_counter() - start)
"""

# Opening the bundle counts as part of the first call, and freezing the model does not.
FROZEN_CALLS = """
import sys, time, torch, convtune.torch
from torch_models import random_model
image = torch.randn(1, 3, 224, 224)
frozen = convtune.torch.freeze(random_model("resnet50").eval(), image)
if sys.argv[1] == "tune":
    convtune.torch.tune(frozen, image, sys.argv[2], trials=2)
    sys.exit()
for call in range(4):
    start = time.perf_counter()
    if call == 0:
        convtune.use_tables(sys.argv[2], strict=True)
    frozen(image)
    print(time.perf_counter() - start)
"""

SAVE = """
import sys, torch, convtune.torch
from torch_models import MODELS, random_model
model, image = random_model(sys.argv[1]), torch.randn(1, *MODELS[sys.argv[1]].input)
convtune.torch.freeze(model, image).save(f"{sys.argv[2]}/model.convtune")
torch.save((image, model(image).detach()), f"{sys.argv[2]}/example.pt")
"""

# It prints the seconds of each step, and fails unless our kernels gave the model's answer.
LOAD_AND_CALL = """
import sys, time
from contextlib import contextmanager
@contextmanager
def timed():
    start = time.perf_counter()
    yield
    print(time.perf_counter() - start)
with timed():
    import torch
image, expected = torch.load(f"{sys.argv[1]}/example.pt")
with timed():
    import convtune.torch
with timed():
    frozen = convtune.torch.load(f"{sys.argv[1]}/model.convtune")
for _ in range(2):
    with timed():
        actual = frozen(image)
assert (actual - expected).norm() < 1e-3 * expected.norm()
assert "x conv" not in frozen.summary().rpartition("left to PyTorch")[2], frozen.summary()
"""

# Only what every release has. It answers each shape with the seconds that the model's choice took to compile.
COMPILER = """
import sys, time
from convtune.backends import cc
from convtune.devices import this_cpu
from convtune.costmodel import best_config
from convtune.problem import Problem, parse_shape
cc.version()
for line in sys.stdin:
    problem = Problem(parse_shape(line.strip()), "fprop", "float32")
    source = best_config(problem, this_cpu()).plan(problem, this_cpu()).source
    start = time.perf_counter()
    cc.compile_c(source)
    print(time.perf_counter() - start, flush=True)
"""


def problems_of(*networks) -> list[Problem]:
    selection = Selection(list(networks), ("fprop",), batches=[1])
    return [job.problem for job in selection.jobs(selection.layers(print), "float32")]


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    finished = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if finished.returncode:
        raise click.ClickException(f"a new process failed:\n{finished.stderr}")
    return finished.stdout


@click.group(help=__doc__)
def main():
    pass


@main.command()
@click.option("--tables", type=click.Path(exists=True), help="With ResNet-50 at batch 1, in both layouts.")
def first_call(tables):
    """ResNet-50's distinct layers at batch 1, in a new process with a warm cache."""
    layers = [
        ([(c.n, c.c, c.h, c.w), (c.k, c.c, c.r, c.s)], {"stride": c.rows.stride, "padding": c.rows.before})
        for c in (problem.conv for problem in problems_of("resnet50"))
    ]
    for layout in ("nchw", "nhwc"):
        for given in ("", tables) if tables else ("",):
            _filling_the_cache, *runs = (
                python("-c", TWO_PASSES, json.dumps(layers), layout, CONVTUNE_TABLES=given).split() for _ in range(4)
            )
            first, second = (statistics.median(map(float, times)) for times in zip(*runs, strict=True))
            print(f"{layout}, {'a' if given else 'no'} table: {first:.2f} s, and then {second:.3f} s", flush=True)


@main.command()
@click.argument("tables", type=click.Path())
def bundle(tables):
    """A frozen ResNet-50 in a new process with no compiler and no cache. It is tuned into TABLES first."""
    path = os.pathsep.join([str(ROOT), str(ROOT / "benchmarks")])
    python("-c", FROZEN_CALLS, "tune", tables, PYTHONPATH=path)
    with tempfile.TemporaryDirectory() as folder:
        python("-m", "convtune", "build", tables, "-o", f"{folder}/bundle")
        bare = {"PYTHONPATH": path, "PATH": "", "CONVTUNE_CACHE": f"{folder}/cache"}
        runs = [python("-c", FROZEN_CALLS, "call", f"{folder}/bundle", **bare).split() for _ in range(5)]
    first, *_, warm = (statistics.median(map(float, times)) for times in zip(*runs, strict=True))
    print(f"the first call takes {first:.2f} s, and a warm one {warm:.3f} s")


@main.command()
@click.option("--model", "name", default="resnet50", show_default=True, help="One of torch_models.py.")
def load(name):
    """A saved model's `load` and first call, in a new process with no compiler and no cache."""
    with tempfile.TemporaryDirectory() as folder:
        python("-c", SAVE, name, folder, PYTHONPATH=os.pathsep.join([str(ROOT), str(ROOT / "benchmarks")]))
        bare = {"PYTHONPATH": str(ROOT), "PATH": "", "CC": "no-compiler"}
        caches = (f"{folder}/cache{number}" for number in range(5))
        runs = [python("-c", LOAD_AND_CALL, folder, CONVTUNE_CACHE=cache, **bare).split() for cache in caches]
    pytorch, own, loading, first, second = (statistics.median(map(float, times)) for times in zip(*runs, strict=True))
    print(f"load and the first call take {loading + first:.2f} s: {loading:.2f} s and {first:.2f} s")
    print(f"a second call takes {second:.3f} s; importing PyTorch {pytorch:.2f} s, and then convtune.torch {own:.2f} s")


@main.command(name="compile")
@click.argument("checkout", type=click.Path(exists=True, path_type=Path), required=False)
def compile_kernels(checkout):
    """The untuned kernels of ResNet-50 and MobileNetV2, channels last, in alternation with another checkout's."""
    roots = [ROOT, checkout] if checkout else [ROOT]
    times = {root: [] for root in roots}
    with tempfile.TemporaryDirectory() as cache:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        environment = os.environ | {"CONVTUNE_CACHE": cache}
        compilers = [
            subprocess.Popen([sys.executable, "-c", COMPILER], cwd=at, env=environment, **pipes) for at in roots
        ]
        for problem in problems_of("resnet50", "mobilenet_v2"):
            for root, compiler in zip(roots, compilers, strict=True):
                print(problem.shape, file=compiler.stdin, flush=True)
                times[root].append(float(compiler.stdout.readline()))
        for compiler in compilers:
            compiler.communicate()
    for root, seconds in times.items():
        print(f"{root}: mean {statistics.mean(seconds):.3f} s, most {max(seconds):.2f} s, of {len(seconds)} kernels")


if __name__ == "__main__":
    main()
