"""The shapes that a model's convolutions have for one input."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import torch

from convtune.problem import Conv, ConvOptions, make_conv
from convtune.torch.modules import explicit_padding


def shapes(model: Any, example: Any) -> list[str]:
    """A line for each distinct shape, as `convtune search` takes them from a file or as arguments.

    `example` is the model's input: a tensor, a tuple of arguments, or a dict of keywords. The model is run
    once, in evaluation mode, and is left as it was.
    """
    counts: Counter[str] = Counter()

    def note(layer: Any, arguments: tuple[Any, ...], keywords: dict[str, Any], output: Any) -> None:
        x = arguments[0] if arguments else keywords["input"]
        counts[f"{_transposed(layer, x, output)} op=dgrad" if layer.transposed else str(_forward(layer, x))] += 1

    layers = [each for each in model.modules() if isinstance(each, torch.nn.Conv2d | torch.nn.ConvTranspose2d)]
    hooks = [layer.register_forward_hook(note, with_kwargs=True) for layer in layers]
    modes = {module: module.training for module in model.modules()}
    try:
        model.eval()
        with torch.no_grad():
            if isinstance(example, Mapping):
                model(**example)
            else:
                model(*(example if isinstance(example, tuple) else [example]))
    finally:
        for hook in hooks:
            hook.remove()
        for module, training in modes.items():
            module.training = training
    return [line if count == 1 else f"{line} count={count}" for line, count in counts.items()]


def _forward(layer: Any, x: Any) -> Conv:
    (n, c, h, w), padding = (1, *x.shape)[-4:], explicit_padding(layer)
    if layer.padding_mode != "zeros":
        h, w, padding = h + sum(padding[:2]), w + sum(padding[2:]), [0]
    return make_conv(
        (n, c, h, w), tuple(layer.weight.shape), layer.stride, tuple(padding), layer.dilation, layer.groups
    )


def _transposed(layer: Any, x: Any, output: Any) -> Conv:
    """The convolution whose input gradient it is."""
    dims, options = (1, *x.shape)[-4:], ConvOptions(layer.stride, layer.padding, layer.dilation, layer.groups)
    least = (axis.transposed().size for axis in options.axes(dims[2:], layer.kernel_size))
    output_padding = [side - size for side, size in zip(output.shape[-2:], least, strict=True)]
    return options.transposed(dims, tuple(layer.weight.shape), output_padding)
