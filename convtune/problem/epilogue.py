"""What fprop and dgrad do to a finished sum: activation(sum + bias + residual), in float32, rounded once.

It is computed by `reference.finished`, kernels/common/epilogue.cuh and kernels/cpu/epilogue.h.
"""

import math
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

from convtune.errors import InputError, excerpt, unknown

CLAMP = "clamp"  # which is also no activation at all
FUNCTIONS = ("silu", "gelu", "gelu_tanh", "hardswish", "sigmoid", "leaky_relu")
_CLAMPS = {"relu": (0.0, math.inf), "relu6": (0.0, 6.0)}

# The epilogue's arguments, in the order in which every kernel takes them. The bias may be null.
POINTERS = ("bias", "residual")
SCALARS = ("low", "high", "slope")
ARGUMENTS = (*POINTERS, *SCALARS)


class Epilogue(NamedTuple):
    """The part that is compiled into a kernel, and so belongs to its problem."""

    residual: bool = False
    function: str = CLAMP

    @staticmethod
    @lru_cache(maxsize=64)
    def parse(text: str | None) -> "Epilogue":
        """From such as `residual+silu`. A clamp may be named, and changes nothing, since its bounds are arguments."""
        words = [word.strip() for word in text.lower().split("+")] if text else []
        for word in words:
            if word not in (known := ("residual", *FUNCTIONS, *_CLAMPS, "none")):
                raise unknown("epilogue", word, known)
        activations = [word for word in words if word != "residual"]
        if len(activations) > 1 or words.count("residual") > 1 or (words[1:] and words[0] != "residual"):
            raise InputError(f"an epilogue is residual, an activation, or residual+ACTIVATION, not {excerpt(text)}")
        return Epilogue("residual" in words, next((word for word in activations if word in FUNCTIONS), CLAMP))

    @property
    def text(self) -> str | None:
        """None for the default."""
        words = ["residual" if self.residual else None, None if self.function == CLAMP else self.function]
        return "+".join(filter(None, words)) or None


class Activation(NamedTuple):
    """A function, and the numbers that kernels take for it at run time, as float32."""

    low: float = -math.inf
    high: float = math.inf
    slope: float = 0.01
    function: str = CLAMP

    @staticmethod
    def of(given: Any) -> "Activation":
        """From a call's `activation`."""
        match given:
            case None:
                return Activation()
            case str() if given in _CLAMPS:
                return Activation(*_CLAMPS[given])
            case str() if given in FUNCTIONS:
                return Activation(function=given)
            case str():
                raise unknown("activation", given, (*_CLAMPS, *FUNCTIONS))
            case ("leaky_relu", Real()):
                if not math.isfinite(given[1]):
                    raise InputError(f"leaky_relu needs a finite slope, not {given[1]}")
                return Activation(slope=given[1], function="leaky_relu")
            case (Real(), Real()):
                if not given[0] <= given[1]:
                    raise InputError(f"activation needs low <= high, not {given}")
                return Activation(*given)
        raise TypeError(f"activation is a name, ('leaky_relu', slope) or (low, high), not {excerpt(given)}")
