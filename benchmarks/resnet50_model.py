"""Runs microsoft/resnet-50 from Hugging Face on convtune:  python benchmarks/resnet50_model.py [--emulate]

It needs torch, transformers, scikit-image (for its photograph of a cat) and the network.
"""

import copy
import time

import click
import gpu_traffic
import torch
from skimage.data import chelsea
from transformers import ResNetForImageClassification

import convtune.torch
from convtune.devices import find_card

H100 = find_card("h100")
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
    plain, image = ResNetForImageClassification.from_pretrained("microsoft/resnet-50").eval(), photograph()
    theirs = plain(image).logits[0]
    print(f"the top one of PyTorch: {plain.config.id2label[int(theirs.argmax())]}")
    models = {"converted": convtune.torch.convert(copy.deepcopy(plain)), "frozen": convtune.torch.freeze(plain, image)}
    for name, model in models.items():
        ours = model(image).logits[0]
        same = ours.topk(5).indices.equal(theirs.topk(5).indices)
        print(f"{name}: logits within {(ours - theirs).abs().max():.1e}; the same top five: {same}")

    half = convtune.torch.freeze(plain.half(), image.half())
    print(f"frozen in float16, at batch 32 on an H100: {gpu_traffic.in_words(gpu_traffic.traffic(half, H100, 32))}")
    if emulate:
        started = time.perf_counter()
        with convtune.emulate("h100"):
            ours = half(image.half()).logits[0]
        print(f"emulated, in {time.perf_counter() - started:.0f} s:")
        print(f"the same top one: {ours.argmax() == theirs.argmax()}; logits within {(ours - theirs).abs().max():.2f}")


if __name__ == "__main__":
    main()
