"""Times a frozen model, in float32, beside ONNX Runtime and OpenVINO on the same model quantised to int8.

The weights and the calibration data are random, so this says nothing of the accuracy that int8 loses.
"""

import statistics
from functools import partial
from types import SimpleNamespace

import click
import engines
import torch
from frozen_models import rounds_of
from onnxruntime import quantization
from torch_models import MODELS, random_model

import convtune.torch


def quantise(path, x):
    """Unsigned activations and signed weights are the pair that x86 multiplies fastest."""
    feeds = iter([{"x": x.numpy()}])
    reader = SimpleNamespace(get_next=lambda: next(feeds, None))
    kinds = {"activation_type": quantization.QuantType.QUInt8, "weight_type": quantization.QuantType.QInt8}
    quantization.quant_pre_process(path, prepared := f"{path}.prepared.onnx", skip_symbolic_shape=True)
    quantization.quantize_static(prepared, quantised := f"{path}.int8.onnx", reader, per_channel=True, **kinds)
    return quantised


@click.command(help=__doc__)
@click.option("--model", "name", default="resnet50", show_default=True, type=click.Choice(list(MODELS)))
@click.option("--batch", "batches", multiple=True, type=click.IntRange(1), default=(1, 8))
@click.option("--seconds", default=10.0, show_default=True)
@torch.no_grad()
def main(name, batches, seconds):
    for batch in batches:
        model, x = random_model(name), torch.randn(batch, *MODELS[name].input)
        with engines.onnx_file(model, x) as path:
            quantised = quantise(path, x)
            peers = {engine: make(quantised, x) for engine, make in engines.FROM_ONNX.items()}
        rounds = rounds_of({"ours": partial(convtune.torch.freeze(model, x), x), **peers}, False, seconds)
        for engine in peers:
            ratio = statistics.median(times["ours"] / times[engine] for times in rounds)
            print(f"{name}, batch {batch}: {engine} in int8 is {ratio:.2f}x as fast as ours in float32")


if __name__ == "__main__":
    main()
