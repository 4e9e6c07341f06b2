"""The shapes that a model's convolutions have for one input."""

from collections import Counter
from functools import partial
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from convtune.torch import internals
from convtune.torch.internals import TorchDispatchMode
from convtune.torch.tracing import call_on, left_as_it_was
from convtune.workloads import aten

_FUNCTIONS = (torch.conv1d, torch.conv2d, torch.conv3d)
_FUNCTION_ARGUMENTS = ("input", "weight", "bias", "stride", "padding", "dilation", "groups")


def shapes(model: Any, example: Any) -> list[str]:
    """Returns a line for each distinct shape, as `convtune search` takes them from a file or as arguments.

    `example` is the model's input: a tensor, a tuple of arguments, or a dict of keywords. The model is run
    once, in evaluation mode, and is left as it was.
    """
    lister = _Lister()
    uncompiled = partial(torch.compiler.set_stance, "force_eager")
    with left_as_it_was(model, train=False), torch.no_grad(), uncompiled(), _SamePadding(lister), lister:
        call_on(model, example)
    return [line if count == 1 else f"{line} count={count}" for line, count in lister.counts.items()]


class _Lister(TorchDispatchMode):
    """A dispatch mode also sees what `enable` would not: meta tensors, traced modules and converted layers."""

    supports_higher_order_operators = True

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counter[str]()
        self.as_called: dict[str, Any] = {}  # arguments that stand in for the operator's own

    def __torch_dispatch__(self, operator: Any, types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        keywords = keywords or {}
        if isinstance(operator, internals.HigherOrderOperator):  # such as `cond`, whose branches are arguments
            return operator(
                *(self._watched(argument) if callable(argument) else argument for argument in arguments), **keywords
            )
        result = operator(*arguments, **keywords)
        if operator.namespace == "aten" and operator._opname in aten.CONVOLUTIONS:
            names = (argument.name for argument in operator._schema.arguments)
            self._note(operator._opname, dict(zip(names, arguments, strict=False)) | keywords | self.as_called)
        return result

    def _note(self, operator: str, arguments: dict[str, Any]) -> None:
        x, w = arguments["input"], arguments["weight"]
        if x.numel():
            conv, op = aten.conv_and_op(operator, x.shape, w.shape, arguments)
            self.counts[f"{conv} op={op}" if op else str(conv)] += 1

    def _watched(self, function: Any) -> Any:
        def watched(*arguments: Any, **keywords: Any) -> Any:
            with self:
                return function(*arguments, **keywords)

        return watched


class _SamePadding(TorchFunctionMode):
    """PyTorch adds the odd row of `same` to the input first. A converted layer does not, so it is listed as padding."""

    def __init__(self, lister: _Lister) -> None:
        super().__init__()
        self._lister = lister

    def __torch_function__(self, function: Any, types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        keywords = keywords or {}
        named = dict(zip(_FUNCTION_ARGUMENTS, arguments, strict=False)) | keywords
        if function not in _FUNCTIONS or named.get("padding") != "same":
            return function(*arguments, **keywords)
        self._lister.as_called = {"input": named["input"], "padding": "same"}
        try:
            return function(*arguments, **keywords)
        finally:
            self._lister.as_called = {}
