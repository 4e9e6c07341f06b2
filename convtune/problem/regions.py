"""A region is a box within a tensor. References work on regions, so that a huge tensor is never held whole."""

import math
from collections.abc import Iterator
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

Region = tuple[range, ...]
Array = npt.NDArray[Any]
ELEMENTS_AT_ONCE = 1 << 21


class Sliceable(Protocol):
    def __getitem__(self, index: tuple[slice, ...], /) -> Array: ...


def pieces(region: Region, limit: int = ELEMENTS_AT_ONCE) -> Iterator[Region]:
    """Cuts a region along its leading axes into parts of at most `limit` elements."""
    first, *rest = region
    inner = math.prod(map(len, rest))
    if inner <= limit:
        yield from ((first[at : at + limit // inner], *rest) for at in range(0, len(first), limit // inner))
    else:
        yield from ((range(at, at + 1), *part) for at in first for part in pieces(tuple(rest), limit))


def slices(region: Region) -> tuple[slice, ...]:
    return tuple(slice(span.start, span.stop, span.step) for span in region)


def read(tensor: Sliceable, *region: range) -> Array:
    return tensor[slices(region)].astype(np.float64)
