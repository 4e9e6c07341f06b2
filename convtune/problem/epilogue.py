"""What fprop and dgrad do to a finished sum: activation(sum + bias), in float32, rounded once.

It is computed by `reference.finish`, kernels/common/epilogue.cuh and kernels/cpu/epilogue.h.
"""

import math
from numbers import Real
from typing import Any, NamedTuple

from convtune.errors import InputError, excerpt, unknown


class Activation(NamedTuple):
    """A clamp. Kernels take these numbers at run time, as float32."""

    low: float = -math.inf
    high: float = math.inf

    @staticmethod
    def of(given: Any) -> "Activation":
        """From a call's `activation`."""
        if given is None:
            return Activation()
        if isinstance(given, str):
            if given not in _NAMED:
                raise unknown("activation", given, _NAMED)
            return _NAMED[given]
        if not (isinstance(given, tuple) and len(given) == 2 and all(isinstance(each, Real) for each in given)):
            raise TypeError(f"activation is 'relu', 'relu6' or (low, high), not {excerpt(given)}")
        if not given[0] <= given[1]:
            raise InputError(f"activation needs low <= high, not {given}")
        return Activation(*given)


_NAMED = {"relu": Activation(0.0), "relu6": Activation(0.0, 6.0)}

# The epilogue's arguments, in the order in which every kernel takes them. A pointer may be null.
POINTERS = ("bias",)
SCALARS = Activation._fields
ARGUMENTS = (*POINTERS, *SCALARS)
