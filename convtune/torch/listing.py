"""The shapes that a model's convolutions have for one input."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import torch

from convtune.problem import Conv, ConvOptions

_LAYERS = tuple(getattr(torch.nn, f"Conv{kind}{rank}d") for kind in ("", "Transpose") for rank in (1, 2, 3))


def shapes(model: Any, example: Any) -> list[str]:
    """A line for each distinct shape, as `convtune search` takes them from a file or as arguments.

    `example` is the model's input: a tensor, a tuple of arguments, or a dict of keywords. The model is run
    once, in evaluation mode, and is left as it was.
    """
    counts: Counter[str] = Counter()

    def note(layer: Any, arguments: tuple[Any, ...], keywords: dict[str, Any], output: Any) -> None:
        x = arguments[0] if arguments else keywords["input"]
        counts[f"{_transposed(layer, x, output)} op=dgrad" if layer.transposed else str(_forward(layer, x))] += 1

    layers = [each for each in model.modules() if isinstance(each, _LAYERS)]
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


def _batched_dims(layer: Any, x: Any) -> tuple[int, ...]:
    return (1, *x.shape)[-layer.weight.dim() :]


def _forward(layer: Any, x: Any) -> Conv:
    dims, weights = _batched_dims(layer, x), tuple(layer.weight.shape)
    options = ConvOptions(layer.stride, layer.padding, layer.dilation, layer.groups)
    if layer.padding_mode != "zeros":  # another op pads first
        sizes = (axis.before + axis.size + axis.after for axis in options.axes(dims[2:], weights[2:]))
        dims, options = (*dims[:2], *sizes), options._replace(padding=0)
    return options.conv(dims, weights)


def _transposed(layer: Any, x: Any, output: Any) -> Conv:
    """The convolution whose input gradient it is."""
    dims, options = _batched_dims(layer, x), ConvOptions(layer.stride, layer.padding, layer.dilation, layer.groups)
    least = (axis.transposed().size for axis in options.axes(dims[2:], layer.kernel_size))
    output_padding = [side - size for side, size in zip(output.shape[2 - len(dims) :], least, strict=True)]
    return options.transposed(dims, tuple(layer.weight.shape), output_padding)
