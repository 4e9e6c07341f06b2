"""Thin adapters from each array library to pointers, strides, a stream and an allocator."""

from typing import Any

import numpy as np

from convtune.runtime.arrays.adapter import Adapter
from convtune.util.concurrency import forks_wait

__all__ = ["Adapter", "adapter_for"]

_BY_TYPE: dict[type, Adapter] = {}


def adapter_for(array: Any) -> Adapter:
    try:
        return _BY_TYPE[type(array)]
    except KeyError:
        return _BY_TYPE.setdefault(type(array), _find(type(array)))


@forks_wait()
def _find(kind: type) -> Adapter:
    """A library is imported only when one of its arrays turns up, so it is loaded already."""
    libraries = {f"{each.__module__.partition('.')[0]}.{each.__name__}" for each in kind.__mro__}
    if issubclass(kind, np.ndarray):
        from convtune.runtime.arrays.for_numpy import NUMPY

        return NUMPY
    if "cupy.ndarray" in libraries:
        from convtune.runtime.arrays.for_cupy import CUPY

        return CUPY
    if "torch.Tensor" in libraries:
        from convtune.torch.adapter import TORCH

        return TORCH
    raise TypeError(f"expected a CuPy or NumPy array or a PyTorch tensor, not {kind.__name__}")
