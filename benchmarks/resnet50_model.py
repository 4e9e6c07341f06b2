"""Runs microsoft/resnet-50 from Hugging Face on convtune:  python benchmarks/resnet50_model.py [--emulate]

It needs torch, transformers, scikit-image (for its photograph of a cat) and the network.
"""

import copy
import time
from dataclasses import replace

import click
import torch
from skimage.data import chelsea
from transformers import ResNetForImageClassification

import convtune.torch
from convtune.devices import find_card
from convtune.runtime import selector
from convtune.torch.tracing import trace_convolutions

H100 = find_card("h100")
MEAN, DEVIATION = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[:, :, None, None]


def photograph():
    pixels = torch.tensor(chelsea())[:, 75:375].permute(2, 0, 1)[None] / 255
    return (
        (torch.nn.functional.interpolate(pixels, 224, mode="bilinear", antialias=True) - MEAN) / DEVIATION
    ).contiguous()


def traffic(frozen, image, batch):
    """Our launches on an H100, and their bytes if each moves each of its tensors once."""
    launches, total = 0, 0
    for sighting, calls in trace_convolutions(frozen, image, train=False).items():
        problem = replace(sighting.problem, shape=sighting.problem.shape.with_batch(batch))
        plan = selector.current.choose(problem, H100).plan(problem, H100)
        extents = plan.operands | plan.workspace
        for launch in (step for step in plan.launches if not step.prepares):
            names = {getattr(argument, "tensor", argument) for argument in launch.arguments}
            launches += calls
            total += calls * sum(extents[name].bytes for name in names & extents.keys())
    return launches, total


@click.command(help=__doc__)
@click.option("--emulate", is_flag=True, help="Also run the float16 CUDA kernels, in the emulator.")
@torch.no_grad()
def main(emulate):
    plain, image = ResNetForImageClassification.from_pretrained("microsoft/resnet-50").eval(), photograph()
    theirs = plain(image).logits[0]
    print(f"the top one of PyTorch: {plain.config.id2label[int(theirs.argmax())]}")
    models = {"converted": convtune.torch.convert(copy.deepcopy(plain)), "frozen": convtune.torch.freeze(plain, image)}
    for name, model in models.items():
        ours = model(image).logits[0]
        same = ours.topk(5).indices.equal(theirs.topk(5).indices)
        print(f"{name}: logits within {(ours - theirs).abs().max():.1e}; the same top five: {same}")

    half = convtune.torch.freeze(plain.half(), image.half())
    launches, total = traffic(half, image.half(), batch=32)
    print(f"frozen in float16, at batch 32 on an H100: {launches} launches of ours, which move {total / 1e9:.2f} GB")
    if emulate:
        started = time.perf_counter()
        with convtune.emulate("h100"):
            ours = half(image.half()).logits[0]
        print(f"emulated, in {time.perf_counter() - started:.0f} s:")
        print(f"the same top one: {ours.argmax() == theirs.argmax()}; logits within {(ours - theirs).abs().max():.2f}")


if __name__ == "__main__":
    main()
