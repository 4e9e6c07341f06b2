"""A model as `save` wrote it in format 1. Run as a module, this writes the file that its argument names."""

import sys
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional

import convtune.torch
from tests.compatibility.pickled import with_fixed_weights


class Found(NamedTuple):
    boxes: torch.Tensor
    label: str


class Detector(nn.Module):
    """It computes with its sizes, branches on one, keeps state, and has operators that stay PyTorch's."""

    def __init__(self):
        super().__init__()
        self.stem, self.norm, self.head = nn.Conv2d(3, 4, 3, 2, 1), nn.BatchNorm2d(4), nn.Conv2d(7, 4, 1)
        self.register_buffer("calls", torch.zeros(()))
        self.classes = ["cat", "dog"]

    def forward(self, x, gain=2.0):
        self.calls += 1
        y = functional.interpolate(self.norm(self.stem(x)).relu(), x.shape[2:])
        y = self.head(torch.cat([x, y], 1)) * gain
        if x.shape[2] > 100:
            y = y[:, :, ::2]
        return {"found": Found(y.flatten(2) * self.calls, "cat"), "scores": y.mean((2, 3)).softmax(1)}


def image(*dims):
    return torch.arange(torch.Size(dims).numel()).cos().view(dims)


if __name__ == "__main__":
    frozen = convtune.torch.freeze(with_fixed_weights(Detector()), image(2, 3, 8, 8))
    frozen(image(2, 3, 8, 8))
    frozen.save(sys.argv[1])
