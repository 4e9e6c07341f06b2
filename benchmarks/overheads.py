"""How long convtune itself takes, with no GPU:  python benchmarks/overheads.py [--searches]"""

import copy
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import warnings
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click
import numpy as np

import convtune
from convtune.backends.cpu.backend import Native
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.problem import CONV_OPS
from convtune.tables.table import Table, read_table
from convtune.util.files import shipped
from convtune.workloads import Selection, read_source


def seconds(function, repeats=1):
    return statistics.median(timeit.repeat(function, number=1, repeat=repeats))


def microseconds(function):
    return 1e3 * min(timeit.repeat(function, number=1000, repeat=100))


def command(*arguments, repeats=1, **environment):
    options = {"env": os.environ | environment, "check": True, "capture_output": True}
    return seconds(lambda: subprocess.run([sys.executable, *map(str, arguments)], **options), repeats)


def python_per_call():
    """With kernels that do nothing, all that is left is our own Python and NumPy's allocation."""
    load, Native.load = Native.load, lambda self, plan: [lambda arguments, stream: None] * len(plan.launches)
    x, w = np.ones((1, 4, 4, 16), np.float32).transpose(0, 3, 1, 2), np.ones((16, 16, 1, 1), np.float32)
    layer = convtune.Conv2d(w)
    for name, call in (("a prepared Conv2d call", lambda: layer(x)), ("a conv2d call", lambda: convtune.conv2d(x, w))):
        call()
        yield f"{name}, without its kernels", f"{microseconds(call):.1f} us"
    Native.load = load
    layer = convtune.Conv2d(w[:, :1].copy(), groups=16)
    layer(x)
    yield "a whole prepared call on the CPU, of a tiny layer", f"{microseconds(lambda: layer(x)):.1f} us"


def pytorch_layers():
    """Beside PyTorch's own layer, in alternation, on an input so small that the host's time is all there is."""
    if find_spec("torch") is None:
        return
    import torch

    from convtune.torch.override import Override

    def kernels(untuned):
        with warnings.catch_warnings(action="ignore"), convtune.torch.enable([], untuned) as enabled:
            return enabled.kernels

    def microseconds(step, layer, kernels):
        with Override(kernels):
            step(layer)
            return 1e6 * timeit.timeit(partial(step, layer), number=50) / 50

    nn, x = torch.nn, torch.ones(1, 8, 2, 2, requires_grad=True)
    steps = {
        "no_grad": (False, lambda layer: layer(x)),
        "with grad": (True, lambda layer: layer(x)),
        "with backward": (True, lambda layer: layer(x).sum().backward()),
    }
    for plain in (nn.Conv2d(8, 8, 3, padding=1), nn.Conv2d(8, 8, 1), nn.ConvTranspose2d(8, 8, 2, 2)):
        ways = {
            "PyTorch": (plain, None),
            "served": (plain, kernels(untuned=True)),
            "passed on": (plain, kernels(untuned=False)),
            "converted": (convtune.torch.convert(copy.deepcopy(plain)), None),
        }
        for name, (with_grad, step) in steps.items():
            with torch.set_grad_enabled(with_grad):
                rounds = np.array([[microseconds(step, *way) for way in ways.values()] for _ in range(101)])
            ratios = zip(list(ways)[1:], np.median(rounds[:, 1:] / rounds[:, :1], axis=0), strict=True)
            ours = ", ".join(f"{way} {ratio:.2f}" for way, ratio in ratios)
            yield f"{plain}, {name}", f"times PyTorch's {np.median(rounds[:, 0]):.0f} us: {ours}"


def choosing():
    selection = Selection(["resnet50", "mobilenet_v2"], CONV_OPS, batches=[3, 24])
    jobs, card = selection.jobs(selection.layers(print), "float16"), find_card("h100")
    times = [1e3 * seconds(lambda job=job: best_config(job.problem, card), 3) for job in jobs]
    yield "choosing a tiling", f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms, of {len(jobs)}"


def large_files(folder):
    shipped_entries = read_table(shipped("tables") / "h100.yaml").entries.values()
    seeds = [entry for entry in shipped_entries if entry.problem.shape.batch == 32][:100]
    for count in (5_000, 50_000):
        # Real entries at other batch sizes. They are stale, which takes as long to find as that they are not.
        entries = (
            replace(entry, problem=replace(entry.problem, shape=entry.problem.shape.with_batch(32 + n)))
            for n in range(count // 100)
            for entry in seeds
        )
        Table(find_card("h100"), {entry.problem: entry for entry in entries}).write(path := folder / "h100.yaml")
        yield f"loading {count:,} entries", f"{seconds(lambda path=path: read_table(path)):.1f} s"
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "convtune", "check", "--quick", path], capture_output=True)
        yield f"check --quick of {count:,}", f"{time.perf_counter() - started:.1f} s"
    lines = folder / "shapes.txt"
    lines.write_text("".join(f"{n}x64x56x56:64x64x3x3:pad=1 count=2 name=layer{n}\n" for n in range(1, 10_001)))
    yield "reading 10,000 shapes", f"{seconds(lambda: read_source(str(lines))):.1f} s"


def searches(folder):
    for number, source in enumerate(("resnet50/layer1.0.conv2", "resnet50", "resnet50 --op all", "mobilenet_v2")):
        arguments = [
            "-m",
            "convtune",
            "search",
            *source.split(),
            "--device",
            "h100",
            "--storage",
            folder / f"{number}.db",
        ]
        first, again = (command(*arguments, CONVTUNE_CACHE=str(folder / str(number))) for _ in range(2))
        yield f"search {source}", f"{first:.0f} s; again, {again:.1f} s"
    yield "the largest process", f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20:.2f} GiB"


@click.command(help=__doc__)
@click.option("--searches", "with_searches", is_flag=True, help="Time searches from an empty cache instead.")
def main(with_searches):
    def starting():
        yield "convtune --help", f"{command('-m', 'convtune', '--help', repeats=5):.2f} s"
        yield "import convtune", f"{command('-c', 'import convtune', repeats=5):.2f} s"
        yield "the same, and loading the runtime", f"{command('-c', 'from convtune import conv2d', repeats=5):.2f} s"

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        parts = (
            [searches(folder)]
            if with_searches
            else [starting(), python_per_call(), pytorch_layers(), choosing(), large_files(folder)]
        )
        for name, figure in (row for part in parts for row in part):
            print(f"{name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
