"""The epilogue: the steps that fprop and dgrad apply to a finished sum, in float32, before rounding it once.

The steps are those of `TENSOR_STEPS` in order, and then one row of `ACTIVATIONS`. Kernels define the same steps in
epilogue.h and epilogue.cuh, and the same activations in activations.h and activations.cuh.
"""

import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

from convtune.errors import InputError, excerpt, unknown


class Scalar(str):
    """The name of an argument that is a float32, where a plain name stands for a pointer."""


class TensorStep(NamedTuple):
    """A step that combines the sums with another tensor, which kernels take as a pointer of this name."""

    name: str
    reference: Callable[[Any, Any], Any]  # It updates the sums in place.
    per_channel: bool  # If false, the tensor has the output's shape.


class Function(NamedTuple):
    """An activation. In PyTorch it is `torch.nn.functional.<torch_name>(x, *scalars, **torch_keywords)`."""

    # The reference takes NumPy, which the command line starts without, then a float64 array, and then the scalars.
    reference: Callable[..., Any]
    torch_name: str
    gpu_instructions: int  # for each output, beyond those of a clamp
    scalars: tuple[str, ...] = ()  # the fields of `Activation` that it reads
    torch_keywords: Mapping[str, str] = {}


def _gelu(np: Any, x: Any) -> Any:
    """NumPy has no erfc. Test data has few distinct values, so Python's is called once for each."""
    distinct, places = np.unique(-x / math.sqrt(2), return_inverse=True)
    return x / 2 * np.array(list(map(math.erfc, distinct.tolist())))[places].reshape(x.shape)


def _gelu_tanh(np: Any, x: Any) -> Any:
    return x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


TENSOR_STEPS = (
    TensorStep("bias", operator.iadd, per_channel=True),
    TensorStep("residual", operator.iadd, per_channel=False),
)

CLAMP = "clamp"  # With infinite bounds, a clamp is no activation at all.
ACTIVATIONS = {
    CLAMP: Function(lambda np, x, low, high: x.clip(low, high), "hardtanh", 0, ("low", "high")),
    "silu": Function(lambda np, x: x / (1 + np.exp(-x)), "silu", 5),
    "gelu": Function(_gelu, "gelu", 24, torch_keywords={"approximate": "none"}),
    "gelu_tanh": Function(_gelu_tanh, "gelu", 8, torch_keywords={"approximate": "tanh"}),
    "hardswish": Function(lambda np, x: x * (x + 3).clip(0, 6) / 6, "hardswish", 2),
    "sigmoid": Function(lambda np, x: 1 / (1 + np.exp(-x)), "sigmoid", 4),
    "leaky_relu": Function(lambda np, x, slope: np.where(x < 0, slope * x, x), "leaky_relu", 2, ("slope",)),
}
FUNCTIONS = tuple(name for name in ACTIVATIONS if name != CLAMP)  # These are named in a problem's text.
_CLAMPS = {"relu": (0.0, math.inf), "relu6": (0.0, 6.0)}

# Every kernel takes the epilogue's arguments in this order. The bias may be null.
POINTERS = tuple(step.name for step in TENSOR_STEPS)
SCALARS = Scalar("low"), Scalar("high"), Scalar("slope")
ARGUMENTS = (*POINTERS, *SCALARS)


class Epilogue(NamedTuple):
    """The choice of steps that is compiled into a kernel, and so belongs to its problem."""

    residual: bool = False
    function: str = CLAMP

    @staticmethod
    @lru_cache(maxsize=64)
    def parse(text: str | None) -> "Epilogue":
        """Reads text such as `residual+silu`. Naming a clamp changes nothing, since its bounds are arguments."""
        words = [word.strip() for word in text.lower().split("+")] if text else []
        for word in words:
            if word not in (known := ("residual", *FUNCTIONS, *_CLAMPS, "none")):
                raise unknown("epilogue", word, known)
        activations = [word for word in words if word != "residual"]
        if len(activations) > 1 or words.count("residual") > 1 or (words[1:] and words[0] != "residual"):
            raise InputError(f"an epilogue is residual, an activation, or residual+ACTIVATION, not {excerpt(text)}")
        return Epilogue("residual" in words, next((word for word in activations if word in FUNCTIONS), CLAMP))

    @property
    def steps(self) -> tuple[str, ...]:
        """The names of the steps, in the order in which they apply."""
        return *(name for name in POINTERS if name != "residual" or self.residual), self.function

    @property
    def text(self) -> str | None:
        """The text leaves out the bias and the clamp, which arguments switch on. It is None if nothing is left."""
        return "+".join(step for step in self.steps if step not in ("bias", CLAMP)) or None


class Activation(NamedTuple):
    """A function, and the numbers that kernels take for it at run time, as float32."""

    low: float = -math.inf
    high: float = math.inf
    slope: float = 0.01
    function: str = CLAMP

    @property
    def scalars(self) -> list[float]:
        """The numbers that its function reads."""
        return [getattr(self, name) for name in ACTIVATIONS[self.function].scalars]

    @staticmethod
    def of(given: Any) -> "Activation":
        """Reads the `activation` argument of a call."""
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
