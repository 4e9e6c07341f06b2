"""What it costs to meet new image sizes:  python benchmarks/sizes.py [FIGURE]...

\b
    layer    60 sizes of one layer from an empty cache, beside PyTorch
    first    a frozen model's first call at a new size, over a warm call, with no compiler
    forms    the speed of the run-time form over that of the exact form, in whole frozen models
    freeze   `freeze` and the first call from an empty cache, beside another checkout's
    weights  the prepared copies of weights, after 100 sizes
    memory   resident memory over 10,000 calls at 1,000 sizes
    stream   50 sizes through a frozen model, first calls included, beside eager PyTorch

With none named, it takes them all, each in a new process. A wrong answer ends it with exit status 1.
"""

import copy
import itertools
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import frozen_models
import torch
from startup import ROOT, python
from torch import nn
from torch_models import MODELS, random_model

import convtune
import convtune.torch
from convtune.compiler.plans import has_compiler
from convtune.devices import this_cpu
from convtune.tables.entry import Entry, Measurement, Validation
from convtune.tables.table import Table
from convtune.torch.freezing.native import RegionCall
from convtune.torch.freezing.programs import observing

FORMS_MODELS = "resnet50", "mobilenet_v2", "unet", "vocoder"

# It uses only what every release has. Imports are not counted, except those that `freeze` itself makes.
FREEZE_AND_CALL = """
import sys, time, torch, convtune.torch
from torch_models import MODELS, random_model
assert convtune.__file__.startswith(sys.argv[2]), f"{sys.argv[2]} is not a checkout of convtune"
model, x = random_model(sys.argv[1]), torch.randn(int(sys.argv[3]), *MODELS[sys.argv[1]].input)
start = time.perf_counter()
with torch.no_grad():
    convtune.torch.freeze(model, x)(x)
print(time.perf_counter() - start)
"""


class Options(NamedTuple):
    names: tuple[str, ...]  # of models
    batch: int
    device: str
    checkout: Path | None
    seconds: float
    scratch: Path

    def models(self, usual=("resnet50",)):
        """Yields each model's name, the model and its example. A GPU gets them in float16, channels last."""
        for name in self.names or usual:
            yield name, self.placed(random_model(name)), self.placed(torch.randn(self.batch, *MODELS[name].input))

    def inputs(self, example, images):
        return (self.placed(torch.randn(*example.shape[:2], *image)) for image in images)

    def placed(self, value):
        return value if self.device == "cpu" else value.to(self.device, torch.half, memory_format=torch.channels_last)


def timed(function, *arguments):
    """Returns the seconds that the call took, and its result."""
    start = time.perf_counter()
    result = function(*arguments)
    if getattr(result, "is_cuda", False):
        torch.cuda.synchronize(result.device)
    return time.perf_counter() - start, result


def drawn(count, *ranges, without=()):
    """Returns so many distinct sizes in a random order, which is the same in every run."""
    return random.Random(0).sample([size for size in itertools.product(*ranges) if size != without], count)


def images_near(example, count):
    """Each side is from two thirds to four thirds of the example's. A tiny example gets larger ones too."""
    sides = tuple(example.shape[2:])
    return drawn(count, *(range(2 * side // 3, max(4 * side // 3, 16)) for side in sides), without=sides)


def check(model, x, ours, theirs):
    if wrong := frozen_models.wrong_answers(model, x, {"PyTorch": theirs, "convtune": ours}).get("convtune"):
        raise click.ClickException(f"convtune is wrong at {list(x.shape)}: {wrong}")


def regions_of(run):
    """Returns the regions that a call of a frozen model runs. It is an error if PyTorch runs one of their layers."""
    regions = []

    def observe(partition, inputs):
        if not isinstance(program := partition.program_for(inputs), RegionCall):
            raise click.ClickException("PyTorch runs a part of the model that should be ours; see its summary()")
        regions.append(program)
        return program(*inputs)

    with observing(observe):
        run()
    return regions


def layer(options):
    os.environ["CONVTUNE_CACHE"] = str(options.scratch / "empty")
    conv, ours, theirs = nn.Conv2d(64, 64, 3, padding=1, bias=False), [], []
    for image in drawn(60, range(20, 100), range(20, 100)):
        x = torch.randn(options.batch, 64, *image)
        our_seconds, actual = timed(partial(convtune.conv2d, padding=1), x, conv.weight.detach())
        their_seconds, expected = timed(conv, x)
        check(conv, x, actual, expected)
        ours.append(our_seconds)
        theirs.append(their_seconds)
    yield (
        f"60 sizes of one layer, from an empty cache: {sum(ours):.2f} s, of which the slowest call took "
        f"{max(ours):.2f} s; PyTorch {sum(theirs):.2f} s"
    )


def first(options):
    frozen_ones = [(name, model, x, convtune.torch.freeze(model, x)) for name, model, x in options.models()]
    os.environ.update(CC="no-compiler", CONVTUNE_CACHE=str(options.scratch / "empty"))
    assert not has_compiler(this_cpu())
    for name, model, example, frozen in frozen_ones:
        frozen(example)
        extra, warm = [], []
        for x in options.inputs(example, images_near(example, 20)):
            seconds, actual = timed(frozen, x)
            warm.append(statistics.median(timed(frozen, x)[0] for _ in range(3)))
            extra.append(seconds - warm[-1])
            regions_of(partial(frozen, x))
            check(model, x, actual, model(x))
        yield (
            f"{name} at 20 new sizes, with no compiler: a first call takes {1e3 * statistics.median(extra):.1f} ms "
            f"more than a warm one, and at most {1e3 * max(extra):.1f} ms more; a warm one takes "
            f"{1e3 * statistics.median(warm):.1f} ms"
        )


def choices_of(run):
    """Lists the problem and the choice of each layer that a call runs."""
    return [
        (call.region.program.graph.problem_of(stage.node).at(call.sizes), stage.choice)
        for call in regions_of(run)
        for stage in call.region.program.stages
        if stage.choice
    ]


def forms(options):
    """An entry runs in the exact form, so a table of the model's own configs gives it. Nothing reads its times."""
    for name, model, x in options.models(FORMS_MODELS):
        frozen, entries = convtune.torch.freeze(model, x), {}
        runs = {"run-time": frozen_models.with_tables(frozen, x)}
        device = regions_of(runs["run-time"])[0].region.backend.device
        for problem, choice in (usual := choices_of(runs["run-time"])):
            validation = Validation("cpu", choice.config.plan(problem, device).fingerprint)
            entries[problem] = Entry(problem, choice.config, validation, Measurement(1.0))
        Table(device, entries).write(table := options.scratch / f"{name}.yaml")
        runs["exact"] = frozen_models.with_tables(frozen, x, table)
        for (_, own), (_, exact) in zip(usual, choices_of(runs["exact"]), strict=True):
            assert (own.any_size, exact.any_size, exact.config) == (True, False, own.config)
        for run in runs.values():
            check(model, x, run(), model(x))
        rounds = frozen_models.rounds_of(runs, x.is_cuda, options.seconds)
        ratio = statistics.median(times["exact"] / times["run-time"] for times in rounds)
        medians = ", ".join(f"{form} {statistics.median(times[form] for times in rounds):.1f} ms" for form in runs)
        yield f"{name}: the run-time form has {ratio:.2f}x the exact form's speed ({medians}; {len(rounds)} rounds)"


def freeze(options):
    roots = [ROOT.resolve(), *filter(None, [options.checkout])]
    for name in options.names or ["resnet50"]:
        times = [[] for _ in roots]
        for _, (root, seconds) in itertools.product(range(3), zip(roots, times, strict=True)):
            path, cache = os.pathsep.join([str(root), str(ROOT / "benchmarks")]), tempfile.mkdtemp(dir=options.scratch)
            arguments = "-P", "-c", FREEZE_AND_CALL, name, root, options.batch
            seconds.append(float(python(*arguments, PYTHONPATH=path, CONVTUNE_CACHE=cache)))
        own, *others = map(statistics.median, times)
        beside = "".join(f", or {own / other:.2f} of the {other:.1f} s of {options.checkout}" for other in others)
        yield f"{name}: freeze and the first call, from an empty cache, take {own:.1f} s{beside}"


def weights(options):
    def in_words(copies, layers):
        plain = sum(module.weight.nbytes for module in layers)
        return (
            f"layers {len(layers)}, prepared copies {len(copies)}, of {sum(copies) / 1e6:.2f} MB, which is "
            f"{sum(copies) / plain:.2f}x the weights"
        )

    conv = nn.Conv2d(64, 64, 3, padding=1)
    prepared = convtune.Conv2d(conv.weight.detach(), padding=1)
    for batch, *image in drawn(100, (1, 4, 16), range(1, 64), range(1, 64)):
        prepared(torch.randn(batch, 64, *image))
    yield f"Conv2d after 100 sizes: {in_words(frozen_models.prepared_copies(), [conv])}"
    del prepared
    for name, model, example in options.models():
        frozen = convtune.torch.freeze(model, example)
        for x in options.inputs(example, images_near(example, 100)):
            frozen(x)
        layers = [module for module in model.modules() if isinstance(module, nn.modules.conv._ConvNd | nn.Linear)]
        yield f"{name} after 100 sizes: {in_words(frozen_models.prepared_copies(), layers)}"
        del frozen


def memory(options):
    """Whatever is kept for each size grows in the first pass over the sizes, and a leak in each call grows on."""
    conv = nn.Conv2d(8, 8, 3, padding=1)
    model = nn.Sequential(conv, nn.ReLU(), nn.MaxPool2d(2), copy.deepcopy(conv), nn.SiLU(), nn.Conv2d(8, 4, 1)).eval()
    makers = {
        "conv2d": lambda: partial(convtune.conv2d, w=conv.weight.detach(), padding=1),
        "Conv2d": lambda: convtune.Conv2d(conv.weight.detach(), padding=1),
        "a small frozen model": lambda: convtune.torch.freeze(model, torch.randn(1, 8, 32, 32)),
    }
    images, values = drawn(1000, range(8, 64), range(8, 64)), torch.randn(8 * 64 * 64)
    for name, make in makers.items():
        run, marks = make(), dict.fromkeys((100, 500, 1000, 5000, 10_000))
        for calls, image in enumerate(10 * images, 1):
            run(values[: 8 * math.prod(image)].view(1, 8, *image))
            if calls in marks:
                marks[calls] = frozen_models.megabytes("VmRSS")
        (_, start), *later = marks.items()
        growth = ", ".join(f"{size - start:+.1f} MB at {calls}" for calls, size in later)
        yield f"{name} at 1,000 sizes: {start:.0f} MB resident after 100 calls, and then {growth}"


def stream(options):
    """cuDNN's benchmark mode stays off, as it should where sizes change. Both have run the example, and no more."""
    for name, model, example in options.models():
        freezing, frozen = timed(convtune.torch.freeze, model, example)
        totals, outputs = {frozen: 0.0, model: 0.0}, {}
        order, inputs = list(totals), list(options.inputs(example, images_near(example, 50)))
        for run in order:
            timed(run, example)
        for x in inputs:
            for run in order:
                seconds, outputs[run] = timed(run, x)
                totals[run] += seconds
            order.reverse()
        check(model, inputs[-1], outputs[frozen], outputs[model])
        yield (
            f"{name} at 50 sizes, first calls included: {totals[model] / totals[frozen]:.2f}x eager PyTorch's speed "
            f"({1e3 * totals[frozen]:.0f} ms against {1e3 * totals[model]:.0f} ms), after {freezing:.1f} s to freeze"
        )


FIGURES = {figure.__name__: figure for figure in (layer, first, forms, freeze, weights, memory, stream)}


@click.command(help=__doc__)
@click.argument("figures", nargs=-1, type=click.Choice(list(FIGURES)), metavar="[FIGURE]...")
@click.option("--model", "names", multiple=True, type=click.Choice(list(MODELS)), help="In place of the usual ones.")
@click.option("--batch", type=click.IntRange(1), default=1, show_default=True)
@click.option("--device", default="cpu", show_default=True, help="Only `stream` runs on a GPU.")
@click.option("--checkout", type=click.Path(exists=True, resolve_path=True, path_type=Path), help="For `freeze`.")
@click.option("--seconds", default=15.0, show_default=True, help="For the rounds of each model in `forms`.")
def main(figures, **options):
    if options["device"] != "cpu" and figures != ("stream",):
        raise click.UsageError("only `stream` runs on a GPU")
    if len(figures) == 1:
        os.environ.pop("CONVTUNE_TABLES", None)
        with tempfile.TemporaryDirectory() as scratch, torch.no_grad():
            for line in FIGURES[figures[0]](Options(**options, scratch=Path(scratch))):
                print(line, flush=True)
        return
    given = [word for word in sys.argv[1:] if word not in FIGURES]
    for figure in figures or FIGURES:
        if status := subprocess.run([sys.executable, __file__, figure, *given]).returncode:
            sys.exit(status)


if __name__ == "__main__":
    main()
