"""Models and layers as users pickled them. Run with the code of commit 25ebddf, it writes them into a folder."""

import pickle
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

import convtune
import convtune.torch


class Streaming(nn.Module):
    """It has each kind of fused layer, operators that stay PyTorch's, a dict argument and a buffer that it changes."""

    def __init__(self):
        super().__init__()
        self.stem, self.norm, self.body = nn.Conv2d(3, 4, 3, 2), nn.BatchNorm2d(4), nn.Conv2d(4, 4, 1, bias=False)
        self.up, self.group_norm, self.head = nn.ConvTranspose2d(4, 4, 2, 2), nn.GroupNorm(2, 4), nn.Linear(4, 2)
        self.register_buffer("calls", torch.zeros(()))

    def forward(self, x, extras):
        self.calls += 1
        y = functional.relu6(self.norm(self.stem(functional.pad(x, (0, 1, 0, 1)))))
        y = functional.gelu(self.body(y) + y, approximate="tanh")
        z = self.group_norm(functional.leaky_relu(self.up(y), 0.2)) * extras["gain"] + extras["bias"]
        return {"map": z.flatten(1), "scores": self.head(z.mean((2, 3))) * self.calls}


def with_fixed_weights(model):
    """The values follow from no random number generator, so any version of PyTorch makes the same."""
    for number, tensor in enumerate(model.state_dict().values()):
        if tensor.dim():
            tensor.copy_(0.6 + torch.arange(tensor.numel()).add(number).sin().view(tensor.shape) / 2)
    return model.eval()


def streaming_arguments(batch):
    x = torch.arange(batch * 3 * 6 * 6).cos().view(batch, 3, 6, 6)
    return x, {"gain": torch.full((4, 1, 1), 2.0), "bias": torch.ones(4, 1, 1)}


def plain():
    return with_fixed_weights(nn.Sequential(nn.Conv2d(3, 4, 3, padding=1), nn.ReLU(), nn.ConvTranspose2d(4, 2, 2, 2)))


WEIGHT, BIAS = np.sin(np.arange(4 * 3 * 3 * 3, dtype=np.float32)).reshape(4, 3, 3, 3), np.arange(4, dtype=np.float32)

if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(exist_ok=True)
    frozen = convtune.torch.freeze(with_fixed_weights(Streaming()), streaming_arguments(2))
    frozen(*streaming_arguments(2))
    torch.save(frozen, folder / "frozen.pt")
    torch.save(convtune.torch.convert(plain()), folder / "converted.pt")
    layer = convtune.Conv2d(WEIGHT, BIAS, padding=1, activation=("leaky_relu", 0.1))
    layer(np.ones((1, 3, 4, 4), np.float32))
    (folder / "layer.pickle").write_bytes(pickle.dumps(layer))
