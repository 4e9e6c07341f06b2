"""The dtypes that kernels compute in, and what is known of each."""

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from convtune.errors import unknown

if TYPE_CHECKING:
    import numpy as np


class DType(NamedTuple):
    storage: str  # the dtype of the arrays: tf32 is a way to multiply float32
    itemsize: int
    significant_bits: int  # of an operand, as it is multiplied
    cuda: str  # its type in cuda/include/vector.cuh


DTYPE = {
    "float16": DType("float16", 2, 11, "Half"),
    "bfloat16": DType("bfloat16", 2, 8, "BFloat16"),
    "float32": DType("float32", 4, 24, "float"),
    "tf32": DType("float32", 4, 11, "float"),
}
DTYPES = tuple(DTYPE)
ARRAY_DTYPES = tuple(name for name, dtype in DTYPE.items() if dtype.storage == name)
ITEMSIZE = {name: dtype.itemsize for name, dtype in DTYPE.items()}


def check_dtype(dtype: str) -> str:
    if dtype not in DTYPES:
        raise unknown("dtype", dtype, DTYPES)
    return dtype


@cache
def is_tf32_forbidden() -> bool:
    """NVIDIA's libraries let this variable override whatever a program allows. It is read once, since the choices
    that follow from it are cached."""
    return os.environ.get("NVIDIA_TF32_OVERRIDE") == "0"


@cache
def numpy_dtype(name: str) -> "np.dtype[Any]":
    """NumPy and ml_dtypes can take over a second to import, so only those who need them wait."""
    return import_module("numpy").dtype(import_module("ml_dtypes").bfloat16 if name == "bfloat16" else name)


def limits_of(name: str) -> Any:
    """Returns the dtype's `finfo`."""
    return import_module("ml_dtypes" if name == "bfloat16" else "numpy").finfo(numpy_dtype(name))
