"""What each operator computes. Its tensors are described separately, as Operands, so an operator has no size."""

from dataclasses import dataclass, field
from typing import NamedTuple

from convtune.problem.epilogue import ACTIVATIONS, Activation
from convtune.util.expressions import Size

# The functions of a pointwise step, each with its numbers of operands and of scalars.
FUNCTIONS = {
    "constant": (0, 1),
    **dict.fromkeys(["add", "sub", "mul", "div", "maximum", "minimum", "prelu"], (2, 0)),
    **dict.fromkeys(["neg", "abs", "sqrt", "exp", "erf", "tanh", "mish"], (1, 0)),
    "elu": (1, 1),  # x if x > 0, else alpha * (exp(x) - 1)
    "hardsigmoid": (1, 2),  # clamp(alpha * x + beta, 0, 1)
    **{name: (1, len(function.scalars)) for name, function in ACTIVATIONS.items()},
}


class Operand(NamedTuple):
    """A tensor with its channels last. Its pixels lie `pitch` elements apart, so it may be part of a wider tensor."""

    dims: tuple[Size, ...]  # the batch, depth, height, width and channels. The channels are always known.
    pitch: int
    dtype: str = "float32"


class Step(NamedTuple):
    function: str
    operands: tuple[int, ...] = ()  # Values are numbered through the inputs, and then the results of the steps.
    scalars: tuple[float, ...] = ()


@dataclass(frozen=True)
class Pointwise:
    """The result is the last value, so with no steps it is a copy. An input's axis that is known to be 1 is broadcast.

    The output may overwrite an input that is not broadcast.
    """

    steps: tuple[Step, ...] = ()


class Window(NamedTuple):
    taps: int = 1
    before: int = 0
    after: int = 0
    stride: int = 1
    dilation: int = 1

    @property
    def span(self) -> int:
        return (self.taps - 1) * self.dilation + 1


@dataclass(frozen=True)
class Pool:
    """A maximum or an average over windows. With the output's size rounded up, a window may overhang the padding."""

    function: str  # "max" or "average"
    windows: tuple[Window, ...]  # in depth, height and width
    counts_padding: bool = False  # An average never counts what overhangs the padding.


@dataclass(frozen=True)
class GlobalAverage:
    """The mean of each channel of each image."""


@dataclass(frozen=True)
class Resize:
    """Resamples each image to the output's size. The words are those of ONNX's Resize."""

    mode: str  # "nearest" or "linear"
    coordinates: str  # "asymmetric", "half_pixel", "pytorch_half_pixel" or "align_corners"
    rounding: str = "floor"  # for the nearest: also "ceil", "round_prefer_floor" or "round_prefer_ceil"
    scales: tuple[float | None, ...] = (None, None, None)  # None stands for the output's size over the input's.
    # ONNX Runtime divides a coordinate by the scale, where PyTorch multiplies it by the inverse. In float32 the two
    # can round to different pixels.
    divides: bool = False


@dataclass(frozen=True)
class Pad:
    mode: str  # "constant", "reflect", "replicate" or "circular"
    before: tuple[Size, ...]  # in depth, height and width. A negative number crops. The output's size gives the rest.
    value: float = 0


@dataclass(frozen=True)
class PixelShuffle:
    """Moves channels into squares of pixels. In PyTorch's order, the pixels of one square are neighbouring channels."""

    factor: int
    channels_outer: bool = True  # If false, it is ONNX's mode DCR.


@dataclass(frozen=True)
class LayerNorm:
    """Normalises the channels of each pixel. Its inputs are x, and a weight and a bias for each channel."""

    epsilon: float


@dataclass(frozen=True)
class GroupNorm:
    """Normalises each group of channels of each image. Its inputs are those of LayerNorm."""

    groups: int  # An instance norm has one for each channel.
    epsilon: float
    activation: Activation = field(default_factory=Activation)


@dataclass(frozen=True)
class Transpose:
    """Copies from or to a dense tensor that has its channels first. Its Operand still lists them last."""

    to_channels_last: bool


MemoryBound = Pointwise | Pool | GlobalAverage | Resize | Pad | PixelShuffle | LayerNorm | GroupNorm | Transpose
