"""Well-known networks in plain PyTorch, with random weights, so that the benchmarks need no model library."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional


class Residual(nn.Module):
    def __init__(self, branch, shortcut=None, activation=None):
        super().__init__()
        self.branch, self.shortcut, self.activation = branch, shortcut or nn.Identity(), activation or nn.Identity()

    def forward(self, x):
        y = self.branch(x)
        y += self.shortcut(x)
        return self.activation(y)


class SqueezeExcite(nn.Module):
    def __init__(self, channels, squeezed, activation, squash=torch.sigmoid):
        super().__init__()
        self.gate = nn.Sequential(nn.Conv2d(channels, squeezed, 1), activation(), nn.Conv2d(squeezed, channels, 1))
        self.squash = squash

    def forward(self, x):
        return x * self.squash(self.gate(functional.adaptive_avg_pool2d(x, 1)))


RELU, RELU6, SILU = (partial(kind, inplace=True) for kind in (nn.ReLU, nn.ReLU6, nn.SiLU))


def conv_norm(c, k, size, stride=1, groups=1, activation=None, rank=2):
    conv, norm = getattr(nn, f"Conv{rank}d"), getattr(nn, f"BatchNorm{rank}d")
    padding = size // 2 if isinstance(size, int) else [side // 2 for side in size]
    layers = [conv(c, k, size, stride, padding, groups=groups, bias=False), norm(k)]
    return nn.Sequential(*layers, *([activation()] if activation else []))


def classifier(channels, rank=2):
    return getattr(nn, f"AdaptiveAvgPool{rank}d")(1), nn.Flatten(), nn.Linear(channels, 1000)


def resnet_stages(depths, bottleneck, rank=2):
    layer, c = partial(conv_norm, rank=rank), 64
    for stage, depth in enumerate(depths):
        for block in range(depth):
            width, stride = 64 << stage, 2 if stage and not block else 1
            if bottleneck:
                k = 4 * width
                branch = (
                    layer(c, width, 1, activation=RELU),
                    layer(width, width, 3, stride, 1, RELU),
                    layer(width, k, 1),
                )
            else:
                k = width
                branch = layer(c, k, 3, stride, 1, RELU), layer(k, k, 3)
            yield Residual(nn.Sequential(*branch), layer(c, k, 1, stride) if c != k else None, RELU())
            c = k


def resnet(depths, bottleneck):
    stem = conv_norm(3, 64, 7, 2, activation=RELU), nn.MaxPool2d(3, 2, 1)
    return nn.Sequential(*stem, *resnet_stages(depths, bottleneck), *classifier(2048 if bottleneck else 512))


def vgg16():
    layers, c = [], 3
    for k, depth in ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3)):
        for _ in range(depth):
            layers += [nn.Conv2d(c, k, 3, padding=1), RELU()]
            nn.init.kaiming_normal_(layers[-2].weight)
            c = k
        layers.append(nn.MaxPool2d(2))
    hidden = nn.Linear(512 * 7 * 7, 4096), RELU(), nn.Dropout(), nn.Linear(4096, 4096), RELU(), nn.Dropout()
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(7), nn.Flatten(), *hidden, nn.Linear(4096, 1000))


def double_conv(c, k):
    return nn.Sequential(conv_norm(c, k, 3, activation=RELU), conv_norm(k, k, 3, activation=RELU))


class UNetLevel(nn.Module):
    def __init__(self, c, k, levels_below):
        super().__init__()
        inner = UNetLevel(k, 2 * k, levels_below - 1) if levels_below > 1 else double_conv(k, 2 * k)
        self.encoder, self.decoder = double_conv(c, k), double_conv(2 * k, k)
        self.below = nn.Sequential(nn.MaxPool2d(2), inner, nn.ConvTranspose2d(2 * k, k, 2, 2))

    def forward(self, x):
        skip = self.encoder(x)
        return self.decoder(torch.cat([self.below(skip), skip], 1))


def unet():
    """This U-Net has 32 to 512 channels, as for segmenting brain MRI."""
    return nn.Sequential(UNetLevel(3, 32, 4), nn.Conv2d(32, 1, 1), nn.Sigmoid())


def r3d_18():
    stem = conv_norm(3, 64, (3, 7, 7), (1, 2, 2), activation=RELU, rank=3)
    return nn.Sequential(stem, *resnet_stages((2, 2, 2, 2), False, rank=3), *classifier(512, rank=3))


def inverted_residuals(stages, activation, squeezes):
    """A stage is its expansion, channels, blocks, stride and filter size."""
    layers, c = [conv_norm(3, 32, 3, 2, activation=activation)], 32
    for expansion, k, blocks, first_stride, size in stages:
        for stride in (first_stride, *[1] * (blocks - 1)):
            wide = c * expansion
            branch = nn.Sequential(
                *([conv_norm(c, wide, 1, activation=activation)] if expansion > 1 else []),
                conv_norm(wide, wide, size, stride, wide, activation),
                *([SqueezeExcite(wide, c // 4, activation)] if squeezes else []),
                conv_norm(wide, k, 1),
            )
            layers.append(Residual(branch) if (c, stride) == (k, 1) else branch)
            c = k
    return nn.Sequential(*layers, conv_norm(c, 1280, 1, activation=activation), *classifier(1280))


def mobilenet_v2():
    stages = (1, 16, 1, 1), (6, 24, 2, 2), (6, 32, 3, 2), (6, 64, 4, 2), (6, 96, 3, 1), (6, 160, 3, 2), (6, 320, 1, 1)
    return inverted_residuals([(*stage, 3) for stage in stages], RELU6, squeezes=False)


def efficientnet_b0():
    stages = (1, 16, 1, 1), (6, 24, 2, 2), (6, 40, 2, 2), (6, 80, 3, 2), (6, 112, 3, 1), (6, 192, 4, 2), (6, 320, 1, 1)
    sizes = 3, 3, 5, 3, 5, 5, 3
    return inverted_residuals([(*stage, size) for stage, size in zip(stages, sizes, strict=True)], SILU, squeezes=True)


def mobilenet_v3():
    """The large one. A block is its filter size, expanded channels, channels, stride and whether it is squeezed."""
    blocks = (
        *((3, 16, 16, 1, False), (3, 64, 24, 2, False), (3, 72, 24, 1, False), (5, 72, 40, 2, True)),
        *((5, 120, 40, 1, True), (5, 120, 40, 1, True), (3, 240, 80, 2, False), (3, 200, 80, 1, False)),
        *((3, 184, 80, 1, False), (3, 184, 80, 1, False), (3, 480, 112, 1, True), (3, 672, 112, 1, True)),
        *((5, 672, 160, 2, True), (5, 960, 160, 1, True), (5, 960, 160, 1, True)),
    )
    layers, c = [conv_norm(3, 16, 3, 2, activation=nn.Hardswish)], 16
    for number, (size, wide, k, stride, squeezes) in enumerate(blocks):
        activation = RELU if number < 6 else nn.Hardswish
        branch = nn.Sequential(
            *([conv_norm(c, wide, 1, activation=activation)] if wide > c else []),
            conv_norm(wide, wide, size, stride, wide, activation),
            *([SqueezeExcite(wide, -(-wide // 32) * 8, RELU, functional.hardsigmoid)] if squeezes else []),
            conv_norm(wide, k, 1),
        )
        layers.append(Residual(branch) if (c, stride) == (k, 1) else branch)
        c = k
    head = nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(960, 1280), nn.Hardswish(), nn.Linear(1280, 1000)
    return nn.Sequential(*layers, conv_norm(c, 960, 1, activation=nn.Hardswish), *head)


class LayerNorm2d(nn.LayerNorm):
    def forward(self, x):
        return super().forward(x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class ConvNeXtBlock(nn.Module):
    def __init__(self, c):
        super().__init__()
        self.depthwise, self.gain = nn.Conv2d(c, c, 7, padding=3, groups=c), nn.Parameter(torch.full((c, 1, 1), 0.5))
        self.mlp = nn.Sequential(nn.LayerNorm(c, 1e-6), nn.Linear(c, 4 * c), nn.GELU(), nn.Linear(4 * c, c))

    def forward(self, x):
        return x + self.gain * self.mlp(self.depthwise(x).permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


def convnext_t():
    layers = [nn.Conv2d(3, 96, 4, 4), LayerNorm2d(96, 1e-6)]
    for c, depth in (96, 3), (192, 3), (384, 9), (768, 3):
        layers += [LayerNorm2d(c // 2, 1e-6), nn.Conv2d(c // 2, c, 2, 2)] if c > 96 else []
        layers += [ConvNeXtBlock(c) for _ in range(depth)]
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), LayerNorm2d(768, 1e-6), nn.Flatten(), nn.Linear(768, 1000))


conv_silu = partial(conv_norm, activation=SILU)


class CrossStage(nn.Module):
    """Half of the channels go through some bottlenecks, and every intermediate result is joined."""

    def __init__(self, c, k, depth=1, shortcut=False):
        super().__init__()
        pairs = (nn.Sequential(conv_silu(k // 2, k // 2, 3), conv_silu(k // 2, k // 2, 3)) for _ in range(depth))
        self.first, self.last = conv_silu(c, k, 1), conv_silu((2 + depth) * k // 2, k, 1)
        self.pairs, self.shortcut = nn.ModuleList(pairs), shortcut

    def forward(self, x):
        parts = list(self.first(x).chunk(2, 1))
        for pair in self.pairs:
            parts.append(parts[-1] + pair(parts[-1]) if self.shortcut else pair(parts[-1]))
        return self.last(torch.cat(parts, 1))


class Yolo(nn.Module):
    """A detector with the layers and widths of YOLOv8n. It returns each anchor's four distances and 80 scores."""

    def __init__(self):
        super().__init__()
        stages = (
            nn.Sequential(conv_silu(c, 2 * c, 3, 2), CrossStage(2 * c, 2 * c, depth, shortcut=True))
            for c, depth in ((16, 1), (32, 2), (64, 2), (128, 1))
        )
        self.stem, self.stages = conv_silu(3, 16, 3, 2), nn.ModuleList(stages)
        self.narrow, self.widen = conv_silu(256, 128, 1), conv_silu(512, 256, 1)
        self.up = nn.ModuleList([CrossStage(384, 128), CrossStage(192, 64)])
        self.shrink = nn.ModuleList([conv_silu(64, 64, 3, 2), conv_silu(128, 128, 3, 2)])
        self.down = nn.ModuleList([CrossStage(192, 128), CrossStage(384, 256)])
        self.boxes, self.scores = (
            nn.ModuleList(
                nn.Sequential(conv_silu(c, k, 3), conv_silu(k, k, 3), nn.Conv2d(k, k, 1)) for c in (64, 128, 256)
            )
            for k in (64, 80)
        )
        self.register_buffer("bins", torch.arange(16.0).view(16, 1))

    def forward(self, x):
        levels = [self.stem(x)]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        pooled = [self.narrow(levels[4])]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
        coarse = self.widen(torch.cat(pooled, 1))
        middle = self.up[0](torch.cat([functional.interpolate(coarse, scale_factor=2), levels[3]], 1))
        fine = self.up[1](torch.cat([functional.interpolate(middle, scale_factor=2), levels[2]], 1))
        middle = self.down[0](torch.cat([self.shrink[0](fine), middle], 1))
        coarse = self.down[1](torch.cat([self.shrink[1](middle), coarse], 1))
        heads = zip(self.boxes, self.scores, (fine, middle, coarse), strict=True)
        maps = [torch.cat([boxes(level), scores(level)], 1) for boxes, scores, level in heads]
        boxes, scores = torch.cat([level.flatten(2) for level in maps], 2).split((64, 80), 1)
        distances = (boxes.unflatten(1, (4, 16)).softmax(2) * self.bins).sum(2)
        return torch.cat([distances, scores.sigmoid()], 1)


class UNet3dLevel(nn.Module):
    """As in nnU-Net, a stride shrinks the image, and each convolution has an instance norm and a leaky ReLU."""

    def __init__(self, c, k, levels_below, stride=1):
        super().__init__()
        self.encoder = self.pair(c, k, stride)
        if levels_below:
            inner = UNet3dLevel(k, 2 * k, levels_below - 1, stride=2)
            self.below, self.decoder = nn.Sequential(inner, nn.ConvTranspose3d(2 * k, k, 2, 2)), self.pair(2 * k, k, 1)

    @staticmethod
    def pair(c, k, stride):
        def unit(c, stride):
            return nn.Conv3d(c, k, 3, stride, 1), nn.InstanceNorm3d(k, affine=True), nn.LeakyReLU(inplace=True)

        return nn.Sequential(*unit(c, stride), *unit(k, 1))

    def forward(self, x):
        skip = self.encoder(x)
        return self.decoder(torch.cat([self.below(skip), skip], 1)) if hasattr(self, "below") else skip


class MultiReceptiveField(nn.Module):
    def __init__(self, c):
        super().__init__()

        def unit(size, dilation):
            first, second = (
                nn.Conv1d(c, c, size, dilation=dilation, padding="same"),
                nn.Conv1d(c, c, size, padding="same"),
            )
            return Residual(nn.Sequential(nn.LeakyReLU(0.1), first, nn.LeakyReLU(0.1), second))

        self.blocks = nn.ModuleList(nn.Sequential(unit(size, 1), unit(size, 3), unit(size, 5)) for size in (3, 7, 11))

    def forward(self, x):
        return (self.blocks[0](x) + self.blocks[1](x) + self.blocks[2](x)) / 3


def vocoder():
    """HiFi-GAN's generator, at the size V2."""
    layers, c = [nn.Conv1d(80, 128, 7, padding=3)], 128
    for rate in 8, 8, 2, 2:
        layers += [
            nn.LeakyReLU(0.1),
            nn.ConvTranspose1d(c, c // 2, 2 * rate, rate, rate // 2),
            MultiReceptiveField(c // 2),
        ]
        c //= 2
    return nn.Sequential(*layers, nn.LeakyReLU(), nn.Conv1d(c, 1, 7, padding=3), nn.Tanh())


class StandardisedConv(nn.Conv2d):
    """This layer standardises its weights at every call."""

    def __init__(self, c, k, size, stride=1, groups=1):
        super().__init__(c, k, size, stride, size // 2, groups=groups)
        self.gain = nn.Parameter(torch.full([k], self.weight[0].numel() ** -0.5))

    def forward(self, x):
        rows = self.weight.reshape(1, self.out_channels, -1)
        weight = functional.batch_norm(rows, None, None, self.gain, training=True, momentum=0.0).reshape_as(self.weight)
        return functional.conv2d(x, weight, self.bias, self.stride, self.padding, groups=self.groups)


class NormFreeBlock(nn.Module):
    def __init__(self, c, k, stride):
        super().__init__()
        width = k // 4
        self.branch = nn.Sequential(
            *(StandardisedConv(c, width, 1), SILU()),
            *(StandardisedConv(width, width, 3, stride, width // 64), SILU()),
            *(StandardisedConv(width, width, 3, 1, width // 64), SILU()),
            *(StandardisedConv(width, k, 1), SqueezeExcite(k, k // 4, RELU)),
        )
        pool = [nn.AvgPool2d(2)] if stride > 1 else []
        self.shortcut = nn.Sequential(*pool, StandardisedConv(c, k, 1)) if pool or c != k else None

    def forward(self, x):
        activated = functional.silu(x)
        return 0.4 * self.branch(activated) + (self.shortcut(activated) if self.shortcut else x)


def nfnet_l0():
    layers, c = [], 3
    for k, stride in ((16, 2), (32, 1), (64, 1), (128, 2)):
        layers += [StandardisedConv(c, k, 3, stride), SILU()]
        c = k
    layers.pop()
    for stage, (k, depth) in enumerate(((256, 1), (512, 2), (1536, 6), (1536, 3))):
        for block in range(depth):
            layers.append(NormFreeBlock(c, k, 2 if stage and not block else 1))
            c = k
    return nn.Sequential(*layers, StandardisedConv(c, 2304, 1), SILU(), *classifier(2304))


class PixelAttention(nn.Module):
    def __init__(self, channels):
        super().__init__()
        self.norm, self.attention = nn.GroupNorm(32, channels), nn.MultiheadAttention(channels, 1, batch_first=True)

    def forward(self, x):
        pixels = self.norm(x).flatten(2).transpose(1, 2)
        return x + self.attention(pixels, pixels, pixels, need_weights=False)[0].transpose(1, 2).reshape(x.shape)


def vae_decoder():
    """Stable Diffusion's."""

    def norm_conv(c, k):
        return nn.GroupNorm(32, c), nn.SiLU(), nn.Conv2d(c, k, 3, padding=1)

    def block(c, k):
        return Residual(nn.Sequential(*norm_conv(c, k), *norm_conv(k, k)), nn.Conv2d(c, k, 1) if c != k else None)

    layers, c = [nn.Conv2d(4, 512, 3, padding=1), block(512, 512), PixelAttention(512), block(512, 512)], 512
    for k in (512, 512, 256, 128):
        layers += [block(c, k), block(k, k), block(k, k)]
        layers += [nn.Upsample(scale_factor=2), nn.Conv2d(k, k, 3, padding=1)] if k > 128 else []
        c = k
    return nn.Sequential(*layers, *norm_conv(c, 3))


class Wav2Vec2(nn.Module):
    """The base model, with its twelve transformer layers."""

    def __init__(self):
        super().__init__()
        layers = [nn.Conv1d(1, 512, 10, 5, bias=False), nn.GroupNorm(512, 512), nn.GELU()]
        for size in (3, 3, 3, 3, 2, 2):
            layers += [nn.Conv1d(512, 512, size, 2, bias=False), nn.GELU()]
        self.features = nn.Sequential(*layers)
        self.projection = nn.Sequential(nn.LayerNorm(512), nn.Linear(512, 768))
        self.position = nn.utils.parametrizations.weight_norm(nn.Conv1d(768, 768, 128, padding=64, groups=16), dim=2)
        layer = nn.TransformerEncoderLayer(768, 12, 3072, activation="gelu", batch_first=True)
        self.encoder = nn.Sequential(nn.LayerNorm(768), nn.TransformerEncoder(layer, 12))

    def forward(self, audio):
        x = self.projection(self.features(audio).transpose(1, 2))
        return self.encoder(x + functional.gelu(self.position(x.transpose(1, 2))[..., :-1]).transpose(1, 2))


class Model(NamedTuple):
    build: Callable[[], nn.Module]
    input: tuple[int, ...]  # without the batch


IMAGE = 3, 224, 224
MODELS = {
    "resnet18": Model(partial(resnet, (2, 2, 2, 2), bottleneck=False), IMAGE),
    "resnet50": Model(partial(resnet, (3, 4, 6, 3), bottleneck=True), IMAGE),
    "vgg16": Model(vgg16, IMAGE),
    "unet": Model(unet, (3, 256, 256)),
    "mobilenet_v2": Model(mobilenet_v2, IMAGE),
    "efficientnet_b0": Model(efficientnet_b0, IMAGE),
    "mobilenet_v3": Model(mobilenet_v3, IMAGE),
    "convnext_t": Model(convnext_t, IMAGE),
    "yolo": Model(Yolo, (3, 640, 640)),
    "unet3d": Model(lambda: nn.Sequential(UNet3dLevel(1, 32, 3), nn.Conv3d(32, 3, 1)), (1, 32, 64, 64)),
    "vocoder": Model(vocoder, (80, 200)),
    "nfnet_l0": Model(nfnet_l0, IMAGE),
    "vae_decoder": Model(vae_decoder, (4, 16, 16)),
    "wav2vec2": Model(Wav2Vec2, (1, 48000)),
    "r3d_18": Model(r3d_18, (3, 16, 112, 112)),
    "toy": Model(lambda: nn.Sequential(conv_norm(3, 8, 3, activation=RELU), *classifier(8)), (3, 6, 6)),  # to rehearse
}


def random_model(name):
    """The weights keep the activations' size from layer to layer, so that none turns subnormal and slow."""
    torch.manual_seed(0)
    model = MODELS[name].build()
    norms = [module for module in model.modules() if isinstance(module, nn.modules.batchnorm._BatchNorm)]
    for norm in norms:
        norm.momentum = 1.0
    if norms:
        with torch.no_grad():
            model(torch.randn(2, *MODELS[name].input))
    return model.eval()
