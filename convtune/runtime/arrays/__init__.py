"""An adapter gives the runtime what it needs of one array library: addresses, views, memory and streams."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from pkgutil import resolve_name
from typing import Any, NamedTuple, Protocol

from convtune.backends.base import Backend, Stream
from convtune.backends.host import HostMemory
from convtune.kernels.layout import View
from convtune.kernels.plan import Array
from convtune.problem.dtypes import ARRAY_DTYPES, ITEMSIZE, numpy_dtype
from convtune.util.concurrency import forks_blocked

# An adapter is imported only when one of its library's arrays turns up, so that library is loaded already.
_MODULES = {
    "numpy.ndarray": "convtune.runtime.arrays.for_numpy:NUMPY",
    "cupy.ndarray": "convtune.runtime.arrays.for_cupy:CUPY",
    "torch.Tensor": "convtune.torch.adapter:TORCH",
}


class Blueprint(NamedTuple):
    """A blueprint describes a result in the library's own terms, so that a call only has to allocate it."""

    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: Any
    size: int  # bytes


class Adapter(Protocol):
    def inspect(self, array: Any) -> tuple[int, Hashable]:
        """Returns its address, and a key that is equal for arrays with the same view on the same device."""

    def view(self, array: Any, name: str) -> View:
        """Raises for an array that cannot be used."""

    def place(self, array: Any) -> str: ...

    def backend(self, array: Any) -> Backend: ...

    def device_guard(self, array: Any) -> AbstractContextManager[object] | None:
        """Returns a context that makes the array's device current, or None if it is already."""
        return None

    def stream(self, array: Any) -> Stream:
        """None stands for CuPy's current stream."""
        return None

    def blueprint(self, view: View) -> Blueprint:
        dtype, size = numpy_dtype(view.dtype), view.extent.bytes if all(view.dims) else 0
        return Blueprint(view.dims, tuple(stride * dtype.itemsize for stride in view.strides), dtype, size)

    def empty(self, blueprint: Blueprint, like: Any) -> tuple[int, Any]: ...

    def scratch(self, size: int, like: Any) -> tuple[int, object]:
        """Allocates memory for the current stream, which stays valid while a launch or a graph may use it."""

    def upload(self, values: Array, like: Any) -> tuple[int, object]:
        """Returns the address of a contiguous NumPy array's bytes on the device, and their owner."""
        return values.ctypes.data, values

    def copy(self, array: Any) -> Any: ...

    def zero(self, array: Any) -> None:
        array.fill(0)

    def will_write(self, array: Any) -> None:
        """Raises if it is read-only."""
        return

    def is_tracked(self, arrays: Sequence[Any]) -> bool:
        """True if the library wants derivatives of a call on these."""
        return False

    def tracked(self, run: Callable[..., Any], *call: Any) -> Any:
        """Runs such a call, and enters it in the library's record."""
        return run()

    def synchronize(self, like: Any) -> None:
        return None


_BY_TYPE: dict[type, Adapter] = {}


def adapter_for(array: Any) -> Adapter:
    try:
        return _BY_TYPE[type(array)]
    except KeyError:
        return _BY_TYPE.setdefault(type(array), _find(type(array)))


@forks_blocked()
def _find(kind: type) -> Adapter:
    for base in kind.__mro__:
        if adapter := _MODULES.get(f"{base.__module__.partition('.')[0]}.{base.__name__}"):
            return resolve_name(adapter)
    raise TypeError(f"expected a CuPy or NumPy array or a PyTorch tensor, not {kind.__name__}")


def scratch_allocator(adapter: Adapter, backend: Backend) -> Callable[[int, Any], tuple[int, object]]:
    """A CPU's launches end before they return, so each thread uses one block again and again."""
    return backend.reused if isinstance(backend, HostMemory) else adapter.scratch


def checked_dtype(dtype: str, name: str) -> str:
    if dtype not in ARRAY_DTYPES:
        raise TypeError(f"{name} is {dtype}, and convtune takes {', '.join(ARRAY_DTYPES)}; convert it first")
    return dtype


def view_of_bytes(name: str, pointer: int, shape: tuple[int, ...], strides: tuple[int, ...], dtype: str) -> View:
    itemsize = ITEMSIZE[checked_dtype(dtype, name)]
    if any(value % itemsize for value in (pointer, *strides)):
        raise ValueError(f"the elements of {name} are not aligned to their size; pass {name}.copy()")
    return View(shape, tuple(stride // itemsize for stride in strides), dtype, pointer % 16 == 0)
