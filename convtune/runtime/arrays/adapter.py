"""What the core needs of an array library."""

from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from convtune.backends.base import Backend, Stream
from convtune.kernels.layout import View
from convtune.problem.dtypes import ARRAY_DTYPES, ITEMSIZE


class Blueprint(NamedTuple):
    """How to make a result, in the library's own terms, worked out once."""

    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: Any
    size: int  # bytes


class Adapter(Protocol):
    def inspect(self, array: Any) -> tuple[int, Hashable]:
        """Its address, and a key that is equal for arrays with the same view on the same device."""

    def view(self, array: Any, name: str) -> View:
        """Raises for an array that cannot be used."""

    def place(self, array: Any) -> str: ...

    def backend(self, array: Any) -> Backend: ...

    def elsewhere(self, array: Any) -> AbstractContextManager[object] | None:
        """If the array's device is not the current one, a context in which it is."""

    def stream(self, array: Any) -> Stream: ...

    def blueprint(self, view: View) -> Blueprint: ...

    def empty(self, blueprint: Blueprint, like: Any) -> tuple[int, Any]: ...

    def scratch(self, size: int, like: Any) -> tuple[int, object]:
        """Memory for the current stream, which stays valid while a launch or a graph may use it."""

    def copy(self, array: Any) -> Any: ...

    def zero(self, array: Any) -> None: ...

    def will_write(self, array: Any) -> None:
        """Raises if it is read-only."""

    def is_tracked(self, arrays: Sequence[Any]) -> bool:
        """Whether the library wants derivatives of a call on these."""

    def synchronize(self, like: Any) -> None: ...


def checked_dtype(dtype: str, name: str) -> str:
    if dtype not in ARRAY_DTYPES:
        raise TypeError(f"{name} is {dtype}, and convtune takes {', '.join(ARRAY_DTYPES)}; convert it first")
    return dtype


def view_of_bytes(name: str, pointer: int, shape: tuple[int, ...], strides: tuple[int, ...], dtype: str) -> View:
    itemsize = ITEMSIZE[checked_dtype(dtype, name)]
    if any(each % itemsize for each in (pointer, *strides)):
        raise ValueError(f"the elements of {name} are not aligned to their size; pass {name}.copy()")
    return View(shape, tuple(stride // itemsize for stride in strides), dtype, pointer % 16 == 0)


def blueprint_in_bytes(view: View, dtype: Any) -> Blueprint:
    size = view.extent.bytes if all(view.dims) else 0
    return Blueprint(view.dims, tuple(stride * dtype.itemsize for stride in view.strides), dtype, size)
