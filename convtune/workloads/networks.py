"""The built-in networks. Layers have the names that they have in the definitions which docs/shapes.md cites."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from convtune.errors import InputError
from convtune.problem import Axis, ConvOptions
from convtune.problem.conv.shape import Numbers, per_axis
from convtune.problem.operator import joined
from convtune.workloads.layer import Layer, innermost


class Features(NamedTuple):
    channels: int
    sizes: tuple[int, ...]  # a length; a height and a width; or a depth before those


class _Builder:
    """Follows an input through a network, and notes each convolution."""

    def __init__(self, batch: int, features: Features) -> None:
        self.batch, self.features, self.rank = batch, features, len(features.sizes)
        self.layers: list[Layer] = []

    def conv(
        self, name: str, filters: int, size: Numbers, stride: Numbers = 1, pad: int | None = None, groups: int = 1
    ) -> None:
        (channels, sizes), taps = self.features, per_axis("size", size, self.rank)
        options = ConvOptions(stride, [side // 2 for side in taps] if pad is None else pad, groups=groups)
        try:
            conv = options.conv((self.batch, channels, *sizes), (filters, channels // groups, *taps))
        except InputError as error:
            raise InputError(f"at layer {name}, {error}") from None
        self.layers.append(Layer(conv, name))
        self.features = Features(filters, tuple(axis.out for axis in conv.axes[-self.rank :]))

    def depthwise(self, name: str, size: int, stride: int = 1) -> None:
        self.conv(name, self.features.channels, size, stride, groups=self.features.channels)

    def doubling(self, name: str, filters: int) -> None:
        """Adds a transposed convolution whose size and stride are 2."""
        channels, sizes = self.features
        conv = ConvOptions(2).transposed((self.batch, channels, *sizes), (channels, filters, *[2] * self.rank), 0)
        self.layers.append(Layer(conv, name, op="dgrad"))
        self.features = Features(filters, tuple(2 * size for size in sizes))

    def pool(self, size: int, stride: int = 2, pad: int = 0) -> None:
        channels, sizes = self.features
        self.features = Features(channels, tuple(Axis(side, size, pad, pad, stride).out for side in sizes))


def _resnet(depths: tuple[int, ...], net: _Builder, *, bottleneck: bool = True, groups: int = 1) -> None:
    if is_video := net.rank == 3:
        net.conv("stem.0", 64, (3, 7, 7), (1, 2, 2))
    else:
        net.conv("conv1", 64, 7, 2)
        net.pool(3, pad=1)
    suffix = ".0" if is_video else ""  # There each convolution is the first module of a Sequential.
    for stage, depth in enumerate(depths):
        width = 64 << stage
        for block in range(depth):
            name, stride, entering = (f"layer{stage + 1}.{block}", 2 if stage and not block else 1, net.features)
            if bottleneck:
                inner = width if groups == 1 else 2 * width
                net.conv(f"{name}.conv1", inner, 1)
                net.conv(f"{name}.conv2", inner, 3, stride, groups=groups)
                net.conv(f"{name}.conv3", 4 * width, 1)
            else:
                net.conv(f"{name}.conv1{suffix}", width, 3, stride)
                net.conv(f"{name}.conv2{suffix}", width, 3)
            if stride > 1 or entering.channels != net.features.channels:
                filters, net.features = net.features.channels, entering
                net.conv(f"{name}.downsample.0", filters, 1, stride)


def _alexnet(names: list[str], widths: tuple[int, ...], first_pad: int, net: _Builder) -> None:
    net.conv(names[0], widths[0], 11, 4, first_pad)
    net.pool(3)
    net.conv(names[1], widths[1], 5)
    net.pool(3)
    for name, width in zip(names[2:], widths[2:], strict=True):
        net.conv(name, width, 3)


def _lenet(net: _Builder) -> None:
    net.conv("conv1", 6, 5, pad=0)
    net.pool(2)
    net.conv("conv2", 16, 5, pad=0)


def _vgg16(net: _Builder) -> None:
    index = 0  # activations and pools are numbered too
    for width, depth in ((64, 2), (128, 2), (256, 3), (512, 3), (512, 3)):
        for _ in range(depth):
            net.conv(f"features.{index}", width, 3)
            index += 2
        net.pool(2)
        index += 1


def _mobilenet_v1(net: _Builder) -> None:
    net.conv("conv1", 32, 3, 2)
    for block, width in enumerate((64, 128, 128, 256, 256, *[512] * 6, 1024, 1024), 1):
        net.depthwise(f"block{block}.depthwise", 3, 2 if block in (2, 4, 6, 12) else 1)
        net.conv(f"block{block}.pointwise", width, 1)


def _mobilenet_v2(net: _Builder) -> None:
    net.conv("features.0.0", 32, 3, 2)
    net.depthwise("features.1.conv.0.0", 3)
    net.conv("features.1.conv.1", 16, 1)
    widths = (24, 24, 32, 32, 32, 64, 64, 64, 64, 96, 96, 96, 160, 160, 160, 320)
    for block, width in enumerate(widths, 2):
        net.conv(f"features.{block}.conv.0.0", 6 * net.features.channels, 1)
        net.depthwise(f"features.{block}.conv.1.0", 3, 2 if block in (2, 4, 7, 14) else 1)
        net.conv(f"features.{block}.conv.2", width, 1)
    net.conv("features.18.0", 1280, 1)


def _convnext_tiny(net: _Builder) -> None:
    """ConvNeXt's pointwise layers are Linear in torchvision, and so are not listed."""
    net.conv("features.0.0", 96, 4, 4, pad=0)
    for stage, depth in enumerate((3, 3, 9, 3)):
        if stage:
            net.conv(f"features.{2 * stage}.1", 96 << stage, 2, 2, pad=0)
        for block in range(depth):
            net.depthwise(f"features.{2 * stage + 1}.{block}.block.0", 7)


def _efficientnet_b0(net: _Builder) -> None:
    net.conv("features.0.0", 32, 3, 2)
    stages = (
        (16, 3, 1, 1),
        (24, 3, 2, 2),
        (40, 5, 2, 2),
        (80, 3, 2, 3),
        (112, 5, 1, 3),
        (192, 5, 2, 4),
        (320, 3, 1, 1),
    )
    for stage, (width, size, stride, depth) in enumerate(stages, 1):
        for block in range(depth):
            names, entering = (f"features.{stage}.{block}.block.{part}" for part in range(4)), net.features.channels
            if stage > 1:
                net.conv(f"{next(names)}.0", 6 * entering, 1)
            net.depthwise(f"{next(names)}.0", size, 1 if block else stride)
            _squeeze_and_excite(net, next(names), entering // 4)
            net.conv(f"{next(names)}.0", width, 1)
    net.conv("features.8.0", 1280, 1)


def _squeeze_and_excite(net: _Builder, name: str, width: int) -> None:
    scaled = net.features
    net.features = Features(scaled.channels, (1, 1))
    net.conv(f"{name}.fc1", width, 1)
    net.conv(f"{name}.fc2", scaled.channels, 1)
    net.features = scaled


def _unet3d(net: _Builder) -> None:
    def pair(name: str, width: int, stride: int = 1) -> None:
        net.conv(f"{name}.conv1.0", width, 3, stride)
        net.conv(f"{name}.conv2.0", width, 3)

    if any(size % 32 for size in net.features.sizes):
        raise InputError("it halves each side five times and doubles it again, so each must be a multiple of 32")
    widths = (32, 64, 128, 256, 320)
    pair("input_block", widths[0])
    for level, width in enumerate(widths[1:]):
        pair(f"downsample.{level}", width, 2)
    pair("bottleneck", widths[-1], 2)
    for level, width in enumerate(reversed(widths)):
        net.doubling(f"upsample.{level}.upsample_conv.0", width)
        net.features = net.features._replace(channels=2 * width)  # joined with those from the way down
        pair(f"upsample.{level}", width)
    net.conv("output.conv.0", 3, 1)


def _wav2vec2(net: _Builder) -> None:
    for index, (size, stride) in enumerate([(10, 5), *[(3, 2)] * 4, *[(2, 2)] * 2]):
        net.conv(f"feature_extractor.conv_layers.{index}.conv", 512, size, stride, pad=0)
    net.features = net.features._replace(channels=768)  # through a Linear layer
    net.conv("encoder.pos_conv_embed.conv", 768, 128, groups=16)


def _whisper_tiny(net: _Builder) -> None:
    net.conv("encoder.conv1", 384, 3)
    net.conv("encoder.conv2", 384, 3, 2)


class Network(NamedTuple):
    build: Callable[[_Builder], None]
    input: Features = Features(3, (224, 224))
    batch: int = 32

    def layers(self, input_size: tuple[int, ...] | None = None) -> list[Layer]:
        channels, own = self.input
        if any(size > 1 for size in (input_size or ())[: -len(own)]):
            raise InputError(f"it is {len(own)}-D, so give a size such as {joined(own, 'x')}")
        given = innermost(input_size, len(own))
        net = _Builder(self.batch, Features(channels, (*own[: len(own) - len(given)], *given)))
        self.build(net)
        return net.layers


NETWORKS = {
    "resnet18": Network(partial(_resnet, (2, 2, 2, 2), bottleneck=False)),
    "resnet34": Network(partial(_resnet, (3, 4, 6, 3), bottleneck=False)),
    "resnet50": Network(partial(_resnet, (3, 4, 6, 3))),
    "resnet101": Network(partial(_resnet, (3, 4, 23, 3))),
    "resnet152": Network(partial(_resnet, (3, 8, 36, 3))),
    "resnext50": Network(partial(_resnet, (3, 4, 6, 3), groups=32)),
    "alexnet": Network(
        partial(_alexnet, [f"conv{n}" for n in range(1, 6)], (96, 256, 384, 384, 256), 0), Features(3, (227, 227))
    ),
    "alexnet_torchvision": Network(
        partial(_alexnet, [f"features.{n}" for n in (0, 3, 6, 8, 10)], (64, 192, 384, 256, 256), 2)
    ),
    "lenet": Network(_lenet, Features(1, (32, 32))),
    "vgg16": Network(_vgg16),
    "mobilenet_v1": Network(_mobilenet_v1),
    "mobilenet_v2": Network(_mobilenet_v2),
    "convnext_tiny": Network(_convnext_tiny),
    "efficientnet_b0": Network(_efficientnet_b0),
    "r3d_18": Network(partial(_resnet, (2, 2, 2, 2), bottleneck=False), Features(3, (16, 112, 112)), batch=8),
    "unet3d": Network(_unet3d, Features(1, (128, 128, 128)), batch=2),
    "wav2vec2": Network(_wav2vec2, Features(1, (160_000,)), batch=8),
    "whisper_tiny": Network(_whisper_tiny, Features(80, (3000,))),
}
LISTS = ("akg", "conformer")  # kept as text files in lists/
NAMES = (*NETWORKS, *LISTS)
