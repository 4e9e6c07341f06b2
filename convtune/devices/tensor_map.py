"""A TMA tensor map as a plain value, held to the limits that the CUDA driver documents."""

from dataclasses import dataclass
from typing import Any

from convtune.errors import InputError
from convtune.problem.dtypes import ITEMSIZE

SIZE = 128  # bytes, as a kernel's parameter
MAX_OFFSETS = {2: 255, 3: 31}  # of an im2col load, by the spatial axes. A corner has as many bits, and a sign.


@dataclass(frozen=True)
class TensorMap:
    """A map describes a dense tensor. Everything is listed innermost first, so an image's axes go C, W, H, N.

    A tiled map's `box` has a side for each axis. An im2col map has corners, for W, H and any D, and its `box`
    is channels per pixel and pixels per column.
    """

    tensor: str
    dtype: str  # if it is tf32, a load rounds the floats
    dims: tuple[int, ...]
    box: tuple[int, ...]
    swizzle: int = 128  # bytes; 0 for none
    lower: tuple[int, ...] = ()
    upper: tuple[int, ...] = ()
    steps: tuple[int, ...] = ()  # between an im2col map's pixels

    def __post_init__(self) -> None:
        if objection := self._objection():
            raise InputError(f"TMA cannot load {self.tensor}: {objection}")

    @property
    def is_im2col(self) -> bool:
        return bool(self.lower)

    @property
    def itemsize(self) -> int:
        return ITEMSIZE[self.dtype]

    @property
    def strides(self) -> tuple[int, ...]:
        """The strides are in bytes, and leave out the first axis."""
        strides = [self.itemsize]
        for size in self.dims[:-1]:
            strides.append(strides[-1] * size)
        return tuple(strides[1:])

    @property
    def fields(self) -> tuple[Any, ...]:
        """These are the arguments that `encode_map` takes after the address."""
        return self.dtype, self.dims, self.strides, self.box, self.swizzle, self.lower, self.upper, self.steps

    def _objection(self) -> str | None:
        row_bytes = self.box[0] * self.itemsize
        rules = [
            (len(self.dims) <= 5, "it has more than 5 axes"),
            (all(1 <= size <= 2**32 for size in self.dims), "an axis is empty or longer than 2^32"),
            (self.dims[0] * self.itemsize % 16 == 0, f"its {self.dims[0]} channels are not a multiple of 16 bytes"),
            (all(stride < 2**40 for stride in self.strides), "a stride is 2^40 bytes or more"),
            (self.swizzle in (0, 32, 64, 128), f"there is no {self.swizzle}-byte swizzle"),
            (row_bytes % 16 == 0, "a box row is not a multiple of 16 bytes"),
            (row_bytes <= (self.swizzle or row_bytes), "a box row does not fit its swizzle"),
        ]
        if self.is_im2col:
            corners, sides = self.lower + self.upper, zip(self.dims[1:], self.lower, self.upper, strict=False)
            rank = len(self.dims) - 2
            most = MAX_OFFSETS.get(rank, 0) // 2
            rules += [
                (rank in MAX_OFFSETS and len(corners) == 2 * rank, "im2col maps here are of NHWC and NDHWC tensors"),
                (
                    all(-most - 1 <= corner <= most for corner in corners),
                    f"the corners {corners} are outside {-most - 1} to {most}",
                ),
                (all(size + upper > lower for size, lower, upper in sides), "the box between the corners is empty"),
                (len(self.steps) == rank and all(1 <= step <= 8 for step in self.steps), "a stride is more than 8"),
                (1 <= self.box[0] <= 256 and 1 <= self.box[1] <= 1024, "a load is past 256 channels by 1024 pixels"),
            ]
        else:
            fits = len(self.box) == len(self.dims) and all(1 <= side <= 256 for side in self.box)
            rules.append((fits, "a box needs a side of 1 to 256 for each axis"))
        return next((objection for holds, objection in rules if not holds), None)
