"""How PTX values are held.

A register is an immutable array that broadcasts to (blocks, warps, 32), so a value that is the same in
every block, or in every lane, is stored and computed once. Registers hold raw bits as unsigned integers
(predicates as booleans), and each instruction views them as the type it names.
"""

from importlib import import_module
from typing import Any

import numpy as np
import numpy.typing as npt

from convtune.errors import KernelError

Array = npt.NDArray[Any]
NumpyDtype = np.dtype[Any]
Mask = Array | None  # the lanes that take part; None is all of them

WARP = 32
ALL_LANES = np.ones((1, 1, 1), bool)
LANES = np.arange(WARP).reshape(1, 1, WARP)


class _Types(dict[str, NumpyDtype]):
    def __missing__(self, name: str) -> NumpyDtype:
        """bf16 is slow to load, so it waits for a kernel that uses it."""
        return np.dtype({"bf16": import_module("ml_dtypes").bfloat16}[name])


TYPES = _Types(
    pred=np.dtype(bool),
    **{f"{kind}{bits}": np.dtype(f"uint{bits}") for kind in "bu" for bits in (8, 16, 32, 64)},
    **{f"s{bits}": np.dtype(f"int{bits}") for bits in (8, 16, 32, 64)},
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
)

# One array element per access, so that a gather moves a whole vector. complex128 is only ever copied.
CELLS: dict[int, NumpyDtype] = {**{size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}, 16: np.dtype("c16")}


class Fault(KernelError):
    """The kernel did something that is undefined on hardware."""


class Unsupported(KernelError):
    """The PTX uses something that the emulator does not know."""


def raw(dtype: NumpyDtype) -> NumpyDtype:
    """Returns the dtype in which registers hold values of `dtype`."""
    return dtype if dtype.kind == "b" else CELLS[dtype.itemsize]


def uniform(bits: int, dtype: NumpyDtype) -> Array:
    """Returns a register with the same bits in every lane."""
    held = bool(bits) if dtype.kind == "b" else bits % (1 << (8 * dtype.itemsize))
    return np.full((1, 1, 1), held, raw(dtype)).view(dtype)


def both(first: Mask, second: Array) -> Array:
    return second if first is None else first & second
