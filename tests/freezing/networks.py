"""Seeded random models of every operator that the importer takes, on images of one to three axes."""

import random
from contextlib import suppress

from tests.freezing.models import functional, nn, torch


class RandomNetwork(nn.Module):
    """A step is kept if PyTorch takes it for the example. A third of the models never look at a size."""

    def __init__(self, seed):
        super().__init__()
        rng = random.Random(seed)
        torch.manual_seed(seed)
        self.rank = rng.choice([1, 2, 2, 2, 3])
        self._add_layers()
        dims = rng.choice([1, 2]), 8, *rng.choices([4, 6, 7], k=self.rank)
        order = 0, *rng.choice([range(1, 2 + self.rank), [*range(2, 2 + self.rank), 1]])
        self.example = tuple(torch.empty_permuted(dims, order).normal_() for _ in range(2))
        table = [*_LAYERS * 4, *_SIZE_FREE, *(_OTHERS * 2 if seed % 3 else ())]
        self.steps, self.results, count = [(_LAYERS[0], 1, 0, 0)], [], rng.randint(8, 22)
        while len(self.steps) < count:
            self.steps.append((rng.choice(table), rng.expovariate(1.0), rng.expovariate(0.4), rng.randrange(1000)))
            if not self._takes_its_example():
                self.steps.pop()
        self.results = [rng.randrange(count) for _ in range(rng.randint(1, 4))]

    def _add_layers(self):
        convolution, transposed = (getattr(nn, f"Conv{kind}{self.rank}d") for kind in ("", "Transpose"))
        self.dense, self.unpadded = convolution(8, 8, 3, padding=1), convolution(8, 8, 3)
        self.pointwise, self.wide = convolution(8, 8, 1, bias=False), convolution(16, 8, 1)
        self.depthwise, self.single = convolution(8, 8, 3, padding="same", groups=8), convolution(8, 1, 1)
        self.down, self.up = convolution(8, 8, 3, 2, 1), transposed(8, 8, 2, 2)
        self.norm, self.linear = getattr(nn, f"BatchNorm{self.rank}d")(8), nn.Linear(8, 8)
        self.register_buffer("gain", torch.rand(8) + 0.5)
        for tensor in self.norm.running_mean, self.norm.running_var, self.norm.weight.data:
            tensor.uniform_(0.5, 1.5)
        self.eval()

    def _takes_its_example(self):
        with suppress(RuntimeError, ValueError, IndexError), torch.no_grad():
            (last,) = self(*(tensor.clone() for tensor in self.example))
            return last.dim() == 2 + self.rank and 0 < last.numel() < 20_000 and 0.05 < last.abs().max() < 50
        return False

    def forward(self, x, other):
        values = [x, other]
        for step, first, second, number in self.steps:
            a, b = (values[-1 - int(age) % len(values)] for age in (first, second))
            values.append(step(_Step(self, number), a, b))
        return [values[-1], *(values[2 + place] for place in self.results)]


class _Step:
    """A step has the model's layers, and makes the same choices at every call."""

    def __init__(self, model, seed):
        self._model, self._rng = model, random.Random(seed)
        self.image = tuple(range(2, 2 + model.rank))

    def __getattr__(self, name):
        return getattr(self._model, name)

    def pick(self, *options):
        return self._rng.choice(options)

    def ranked(self, name):
        return getattr(functional, f"{name}{self.rank}d")

    def sides(self, *options):
        return self._rng.choices(options, k=2 * self.rank)

    def on_channels(self, function, x):
        return function(x.permute(0, *self.image, 1)).permute(0, -1, *range(1, 1 + self.rank))

    def resize(self, x, **size):
        linear = ("linear", "bilinear", "trilinear")[self.rank - 1]
        mode, corners = self.pick(("nearest", None), ("nearest-exact", None), (linear, False), (linear, True))
        return functional.interpolate(x, **size, mode=mode, align_corners=corners)


def _densely_connected(s, a, b):
    first = torch.cat([a, s.dense(a).relu()], 1)
    second = torch.cat([first, s.wide(first)], 1)
    return s.pick(second, second[:, 8:], second[:, 4:12])


def _writes_to_a_view(s, a, b):
    s.pick(a[:, :4], a.transpose(1, 2), a[..., 1:], a.unsqueeze(0), a.contiguous(), a.clone()).mul_(0.5)
    return a


def _excites(s, a, b):
    gate = s.linear(s.pick(b.mean(s.image), s.ranked("adaptive_avg_pool")(b, 1).flatten(1))).sigmoid()
    return a * s.pick(gate.view(len(b), -1, *[1] * s.rank), gate.reshape(-1, 8, *[1] * s.rank))


_LAYERS = [
    lambda s, a, b: s.dense(a),
    lambda s, a, b: s.pick(s.pointwise, s.depthwise, s.wide)(a),
    lambda s, a, b: s.pick(s.down, s.up, s.single, s.wide)(a),
    lambda s, a, b: s.norm(s.pointwise(a)).add_(b).relu_(),
]
_SIZE_FREE = [
    lambda s, a, b: s.unpadded(functional.pad(a, s.sides(0, 1, 1, 2))),
    lambda s, a, b: functional.pad(a, s.sides(0, 1, 2), s.pick("reflect", "replicate", "circular")),
    lambda s, a, b: functional.pad(a, s.sides(-1, 0, 1), value=s.pick(0, 1.5)),
    lambda s, a, b: s.norm(a),
    lambda s, a, b: functional.group_norm(a, s.pick(1, 2), *s.pick((), (s.gain, s.gain)), eps=0.1),
    lambda s, a, b: s.on_channels(lambda y: s.linear(functional.layer_norm(y, (8,), s.gain, eps=0.1)) * s.gain, a),
    lambda s, a, b: s.pick(torch.add, torch.sub, torch.mul, torch.maximum, torch.minimum)(a, b),
    lambda s, a, b: s.pick(a.add_, a.sub_, a.mul_)(s.pick(b, 0.75, s.gain.view(8, *[1] * s.rank))),
    lambda s, a, b: s.pick(torch.add, torch.sub, torch.rsub)(a, s.pick(b, 2), alpha=0.5),
    lambda s, a, b: a / (b.abs() + 1).sqrt(),
    lambda s, a, b: s.pick(torch.neg, torch.tanh, torch.sigmoid, torch.exp, torch.relu_, torch.Tensor.clone)(a),
    lambda s, a, b: getattr(functional, s.pick(*_ACTIVATIONS))(a, inplace=s.pick(False, True)),
    lambda s, a, b: functional.gelu(a, approximate=s.pick("none", "tanh")),
    lambda s, a, b: functional.prelu(a, s.pick(s.gain, s.gain[:1])),
    lambda s, a, b: s.pick(a.clamp, a.clip, a.clamp_)(*s.pick((-0.5, 0.5), (0, None), (None, 1))) ** s.pick(1, 2),
    lambda s, a, b: a * functional.relu6(s.pick(a, a, b) + 3) / 6,
    lambda s, a, b: s.ranked("max_pool")(
        a, *s.pick((2,), (3, 1, 1), (3, 2, 1), (2, 1, 1, 2)), ceil_mode=s.pick(*_BOTH)
    ),
    lambda s, a, b: s.ranked("avg_pool")(a, *s.pick((2, 2, 0), (3, 1, 1), (3, 2, 1)), s.pick(*_BOTH), s.pick(*_BOTH)),
    lambda s, a, b: a * s.pick(s.pointwise, s.single)(b.mean(s.image, keepdim=True)).sigmoid(),
    lambda s, a, b: a + s.single(b),
    lambda s, a, b: s.resize(a, **s.pick({"scale_factor": 2}, {"scale_factor": 1.5}, {"size": 4})),
    lambda s, a, b: functional.pixel_shuffle(torch.cat([a, b, b, a], 1), 2),
    lambda s, a, b: torch.cat(s.pick([a, b], [b, a], [a, a], [a], [torch.cat([a, b], 1), a]), s.pick(1, 1, 1, 0, -1)),
    lambda s, a, b: a.transpose(*s.pick((2, -1), (1, 2), (0, 1), (0, 2))),
    lambda s, a, b: s.on_channels(torch.Tensor.contiguous, a) if s.pick(*_BOTH) else a.contiguous(),
]
_OTHERS = [
    _densely_connected,
    _writes_to_a_view,
    _excites,
    lambda s, a, b: s.pick(a[:, :8], a[:, -8:], a[:, 3:11], a[:, 2:3], a.narrow(1, 0, 4)),
    lambda s, a, b: torch.cat([*a.chunk(s.pick(2, 3), 1)[:: s.pick(1, -1)], *s.pick([], [b])], 1),
    lambda s, a, b: s.pick(*a.split(s.pick(4, 8, [3, 5]), 1)),
    lambda s, a, b: s.pick(a[:, :, 1:], a[..., :-1], a[..., -3:], a[:, :, :5], a[..., 1:2], *a.chunk(2, -1)),
    lambda s, a, b: a[:1] + b,
    lambda s, a, b: a[..., : b.shape[-1]] + b[..., : a.shape[-1]],
    lambda s, a, b: s.resize(a, size=b.shape[2:]),
    lambda s, a, b: functional.instance_norm(a, weight=s.pick(None, s.gain), eps=0.1),
    lambda s, a, b: 0.5 * a * (1 + torch.erf(a / s.pick(2**0.5, 1.4))),
    lambda s, a, b: a.unsqueeze(place := s.pick(0, 1, 2, -1)).square().squeeze(place),
]
_ACTIVATIONS = "relu", "relu6", "hardtanh", "silu", "mish", "elu", "hardswish", "hardsigmoid", "leaky_relu"
_BOTH = False, True
