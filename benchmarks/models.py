"""Times whole models under `convtune.torch.enable`, beside eager PyTorch, in alternation. With --frozen, it times them
frozen, and also beside ONNX Runtime, OpenVINO and torch.compile: `pip install onnx onnxruntime openvino`.

Each is tuned first, into FOLDER. The same command resumes, and times again. A contender whose answer is wrong is
dropped, and the exit status is then 1.
"""

import json
import os
import statistics
import sys
import time
from collections import defaultdict
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import click
import engines
import frozen_models
import torch
from torch_models import MODELS, random_model

import convtune
import convtune.torch
from convtune.torch.override import Override

USUAL = "resnet50", "mobilenet_v2", "efficientnet_b0", "nfnet_l0", "vae_decoder", "wav2vec2", "r3d_18"
USUAL_FROZEN = "mobilenet_v2", "mobilenet_v3", "efficientnet_b0", "convnext_t", "resnet50", "yolo", "unet3d"
BASELINES = "PyTorch", "torch.compile", *engines.FROM_ONNX
LAYOUTS = "default", "channels_last"
CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}  # PyTorch has none for 1-D
FEWEST_ROUNDS, MOST_ROUNDS = 5, 50


def step_of(model, train, autocast):
    """Inference, or a step of SGD that moves no weight, so that every step computes the same."""
    optimizer = torch.optim.SGD(model.parameters(), lr=0.0)

    def step(x):
        with torch.set_grad_enabled(train), torch.autocast(x.device.type, enabled=autocast):
            y = model(x)
        if train:
            optimizer.zero_grad()
            y.float().square().mean().backward()
            optimizer.step()
        return y.detach()

    return step


def milliseconds(run, kernels, on_gpu):
    """A GPU gets several steps, so that the host runs ahead of it as it would in a loop."""
    steps, wait = (10, torch.cuda.synchronize) if on_gpu else (1, lambda: None)
    with Override(kernels):
        wait()
        start = time.perf_counter()
        for _ in range(steps):
            run()
        wait()
        return 1e3 * (time.perf_counter() - start) / steps


def medians(readings, seconds):
    """A short run is taken twice, since the first inherits the caches and the heap of another contender."""

    def settled(reading):
        return first if (first := reading()) > 1000 else reading()

    rounds, deadline = [], time.monotonic() + seconds
    while len(rounds) < (MOST_ROUNDS if time.monotonic() < deadline else FEWEST_ROUNDS):
        rounds.append(list(map(settled, readings.values())))
    return dict(zip(readings, map(statistics.median, zip(*rounds, strict=True)), strict=True))


class FlopCounter:
    """Counts the FLOPs that go through some kernels, and those that they hand on to PyTorch."""

    def __init__(self, kernels):
        self._kernels, self.flops, self.handed_on = kernels, 0, 0

    def forward(self, pytorch, x, w, *rest):
        calls = []
        y = self._kernels.forward(lambda *arguments: calls.append(1) or pytorch(*arguments), x, w, *rest)
        self._count(x, w, y, rest[4], 1, len(calls))
        return y

    def backward(self, pytorch, grad, x, w, *rest):
        masks = []
        results = self._kernels.backward(lambda *given: masks.append(given[-1]) or pytorch(*given), grad, x, w, *rest)
        self._count(x, w, grad, rest[4], sum(rest[-1][:2]), sum(sum(mask[:2]) for mask in masks))
        return results

    def _count(self, x, w, y, transposed, passes, handed_on):
        flops = 2 * (x if transposed else y).numel() * w[0].numel()
        self.flops += passes * flops
        self.handed_on += handed_on * flops


def output_and_share(run, kernels):
    """The share is of the FLOPs that they serve."""
    with Override(counter := FlopCounter(kernels)):
        output = run()
    return output, 1 - counter.handed_on / counter.flops


def kernels_of(**options):
    with convtune.torch.enable(**options) as enabled:
        return enabled.kernels


def model_and_input(name, batch, layout, device):
    model, x = random_model(name).to(device), torch.randn(batch, *MODELS[name].input, device=device)
    if layout == "channels_last":
        model, x = (value.to(memory_format=CHANNELS_LAST[x.dim()]) for value in (model, x))
    return model, x


def measure_frozen(model, x, tables, *, train, autocast, **settings):
    """A GPU runs the model in float16."""
    if train or autocast:
        raise click.UsageError("--frozen goes with neither --train nor --autocast")
    return frozen_models.measure(
        *((model.eval().half(), x.half()) if x.is_cuda else (model.eval(), x)), tables, **settings
    )


def measure(model, x, tables, *, trials, train, autocast, untuned, seconds):
    if not trials:
        raise click.UsageError("--trials 0 goes only with --frozen")
    step = step_of(model.train(train), train, autocast)
    with redirect_stdout(sys.stderr):
        summary = convtune.torch.tune(step, x, tables, trials, train)
    contenders = {"PyTorch": None, "tuned": kernels_of(tables=tables)}
    if untuned:
        contenders["untuned"] = kernels_of(tables=[], untuned=True)
    run = partial(step, x)
    outputs, served = {}, {}
    for name, kernels in contenders.items():
        outputs[name], served[name] = output_and_share(run, kernels) if kernels else (run(), 0)
    dropped = frozen_models.wrong_answers(model, x, outputs)
    if "PyTorch" in dropped:
        raise click.ClickException(f"there is nothing to compare with, since PyTorch failed: {dropped['PyTorch']}")
    contenders = {name: kernels for name, kernels in contenders.items() if name not in dropped}
    served = {name: served[name] for name, kernels in contenders.items() if kernels}
    times = medians(
        {variant: partial(milliseconds, run, kernels, x.is_cuda) for variant, kernels in contenders.items()}, seconds
    )
    return {
        "ms": times,
        "speedup": {variant: times["PyTorch"] / times[variant] for variant in served},
        "served": served,
        "dropped": dropped,
        "convolutions": summary.to_fields(),
    }


def in_words(result):
    ours = (
        f"{variant} {result['ms'][variant]:.1f} ms, {speedup:.2f}x, serving {result['served'][variant]:.1%}"
        for variant, speedup in result["speedup"].items()
    )
    head = "{model}, batch {batch}, {layout}: PyTorch {ms[PyTorch]:.1f} ms".format(**result)
    return "; ".join([head, *ours])


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--model", "names", multiple=True, type=click.Choice(list(MODELS)))
@click.option("--batch", "batches", multiple=True, type=click.IntRange(1), default=(1, 8))
@click.option("--layout", "layouts", multiple=True, type=click.Choice(LAYOUTS))
@click.option("--device", default="cpu", show_default=True)
@click.option(
    "--trials", type=click.IntRange(0), default=16, show_default=True, help="0 leaves a frozen model untuned."
)
@click.option("--frozen", is_flag=True)
@click.option(
    "--peer", "baselines", multiple=True, type=click.Choice(BASELINES), default=BASELINES, help="Of a frozen model."
)
@click.option("--train", is_flag=True, help="Time a step of SGD, and not inference.")
@click.option("--autocast", is_flag=True)
@click.option("--untuned/--no-untuned", default=True, help="Also time convtune with no table.")
@click.option("--seconds", default=20.0, show_default=True, help="After so long, five rounds are enough.")
@click.option("--storage", help="For the trials.  [default: FOLDER/trials.db]")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each result.")
def main(folder, names, batches, layouts, device, frozen, baselines, storage, as_json, **settings):
    os.environ["CONVTUNE_STORAGE"] = storage or str(folder / "trials.db")
    torch.backends.cudnn.benchmark = True  # cuDNN at its best
    names, layouts = names or (USUAL_FROZEN if frozen else USUAL), layouts or (LAYOUTS[:1] if frozen else LAYOUTS)
    run, words = (partial(measure_frozen, named=baselines), frozen_models.in_words) if frozen else (measure, in_words)
    speedups, failed = defaultdict(list), False
    for name in names:
        for batch in batches:
            for layout in layouts if len(MODELS[name].input) + 1 in CHANNELS_LAST else set(layouts) & {"default"}:
                result = {"model": name, "batch": batch, "layout": layout}
                result |= run(*model_and_input(name, batch, layout, device), folder / name, **settings)
                print(json.dumps(result) if as_json else words(result), flush=True)
                for contender, reason in result["dropped"].items():
                    print(f"error: {contender} was dropped, since {reason}", file=sys.stderr)
                    failed = True
                for variant, speedup in result["speedup"].items():
                    speedups[variant, layout].append(speedup)
    for (variant, layout), values in () if as_json else speedups.items():
        print(
            f"{variant}, {layout}: geometric mean {statistics.geometric_mean(values):.2f}x, lowest {min(values):.2f}x"
        )
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
