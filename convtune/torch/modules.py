"""`convert`: PyTorch's own layers, of their own classes, whose plain calls go to convtune.

Fusing, quantising, tracing and scripting all go by a layer's class, so that stays as it is. What changes is one private
method, on the instance, which `forward` calls and which those tools pass over.
"""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

from torch import Tensor, nn
from torch.nn import functional

from convtune.torch import direct, internals

_STEPS = {nn.Conv2d: "_conv_forward", nn.ConvTranspose2d: "_output_padding"}  # the method that each has replaced
_OTHER_CONVOLUTIONS = (nn.Conv1d, nn.Conv3d, nn.ConvTranspose1d, nn.ConvTranspose3d)
# By these, a method or a function that someone has patched is told from PyTorch's own.
_PYTORCHS_GLOBALS = vars(nn.modules.conv)


def convert(model: Any, *, tf32: bool = False) -> Any:
    """Makes the model's `nn.Conv2d` and `nn.ConvTranspose2d` layers run on convtune, in place, and returns it.

    Classes, parameters, hooks and the `state_dict` are untouched. One warning names the layers that are left alone.
    """
    left_alone = []
    for name, layer in model.named_modules():
        if isinstance(layer, (*_STEPS, *_OTHER_CONVOLUTIONS)):
            if reason := _why_left_alone(layer):
                left_alone.append(f"{name or 'the model'} ({reason})")
            else:
                attach(layer)
                vars(layer)["tf32"] = tf32
    if left_alone:
        warnings.warn(f"convtune left these layers on PyTorch: {'; '.join(left_alone)}", stacklevel=2)
    return model


def _why_left_alone(layer: Any) -> str | None:
    kind = type(layer)
    if isinstance(layer, _OTHER_CONVOLUTIONS):
        return f"{kind.__name__} is not 2-D"
    if kind not in _STEPS:
        return f"{kind.__name__} is a subclass, which may compute something else"
    if _STEPS[kind] in vars(layer) and not _is_ours(vars(layer)[_STEPS[kind]]):
        return f"its {_STEPS[kind]} was replaced"
    return None if layer.weight.dtype in direct.DTYPES else f"its weights are {layer.weight.dtype}"


def attach(layer: Any) -> None:
    if isinstance(layer, nn.Conv2d):
        vars(layer)["_conv_forward"] = partial(_conv_forward, layer)
    else:
        vars(layer)["_output_padding"] = partial(_output_padding, layer)
    vars(layer)["__reduce_ex__"] = partial(_reduce, layer)


def _is_ours(value: Any) -> bool:
    return isinstance(value, partial) and value.func in (_conv_forward, _output_padding, _reduce)


def _conv_forward(layer: Any, input: Tensor, weight: Tensor, bias: Tensor | None) -> Any:
    own = type(layer)._conv_forward
    is_patched = getattr(own, "__globals__", None) is not _PYTORCHS_GLOBALS or functional.conv2d is not internals.conv2d
    if not is_patched and direct.is_plain(input, weight, bias):
        x, padding = input, layer.padding
        if layer.padding_mode != "zeros":
            x, padding = functional.pad(x, layer._reversed_padding_repeated_twice, layer.padding_mode), 0
        options = layer.stride, padding, layer.dilation, layer.groups
        if (y := direct.convolution(x, weight, bias, options, None, layer.tf32)) is not None:
            return y
    return own(layer, input, weight, bias)


def _output_padding(layer: Any, input: Tensor, *arguments: Any, **keywords: Any) -> Any:
    sides = type(layer)._output_padding(layer, input, *arguments, **keywords)
    is_own = getattr(type(layer).forward, "__globals__", None) is _PYTORCHS_GLOBALS and "forward" not in vars(layer)
    if is_own and functional.conv_transpose2d is internals.conv_transpose2d and direct.is_plain(input):
        return _ClaimedPadding(sides, layer.tf32)
    return sides


class _ClaimedPadding:
    """A transposed layer's output padding. Its `forward` has no later step to replace, but hands this to
    `conv_transpose2d`, and PyTorch lets any argument take over a call."""

    def __init__(self, sides: Any, tf32: bool) -> None:
        self.sides, self.tf32 = sides, tf32

    def __len__(self) -> int:
        return len(self.sides)

    def __getitem__(self, at: Any) -> Any:
        return self.sides[at]

    @classmethod
    def __torch_function__(cls, function: Any, types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        if function is internals.conv_transpose2d and len(arguments) == 8:
            x, w, bias, stride, padding, claim, groups, dilation = arguments
            if isinstance(claim, cls) and direct.is_plain(x, w, bias):
                options = stride, padding, dilation, groups
                if (y := direct.convolution(x, w, bias, options, claim.sides, claim.tf32)) is not None:
                    return y

        def plain(value: Any) -> Any:
            return value.sides if isinstance(value, cls) else value

        return function(*map(plain, arguments), **{name: plain(value) for name, value in (keywords or {}).items()})


def _reduce(layer: Any, protocol: int) -> tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]:
    """`copy` and `pickle` call this, so that a copy's methods are bound to the copy."""
    state = {name: value for name, value in layer.__getstate__().items() if not _is_ours(value)}
    return blank_converted, (type(layer),), state


def blank_converted(kind: Any) -> Any:
    """Pickles name this function."""
    layer = kind.__new__(kind)
    attach(layer)
    return layer
