"""Runs microsoft/resnet-50 from Hugging Face on convtune:  python benchmarks/resnet50_model.py [--emulate]

It needs torch, transformers, scikit-image (for its photograph of a cat) and the network.
"""

import copy
import time

import click
import torch
from skimage.data import chelsea
from transformers import ResNetForImageClassification

import convtune.torch

MEAN, DEVIATION = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[:, :, None, None]


def photograph():
    pixels = torch.tensor(chelsea())[:, 75:375].permute(2, 0, 1)[None] / 255
    return (
        (torch.nn.functional.interpolate(pixels, 224, mode="bilinear", antialias=True) - MEAN) / DEVIATION
    ).contiguous()


@click.command(help=__doc__)
@click.option("--emulate", is_flag=True, help="Also run the float16 CUDA kernels, in the emulator.")
@torch.no_grad()
def main(emulate):
    plain = ResNetForImageClassification.from_pretrained("microsoft/resnet-50").eval()
    converted, image = convtune.torch.convert(copy.deepcopy(plain)), photograph()
    theirs, ours = (model(image).logits[0] for model in (plain, converted))
    print(f"logits differ by at most {(ours - theirs).abs().max():.1e}")
    same, label = ours.topk(5).indices.equal(theirs.topk(5).indices), plain.config.id2label[int(ours.argmax())]
    print(f"the same top five: {same}; first {label}")
    if emulate:
        started = time.perf_counter()
        with convtune.emulate("h100"):
            half = copy.deepcopy(converted).half()(image.half()).logits[0]
        print(f"emulated float16, in {time.perf_counter() - started:.0f} s:")
        print(f"the same top one: {half.argmax() == theirs.argmax()}; logits within {(half - theirs).abs().max():.2f}")


if __name__ == "__main__":
    main()
