"""Loads shared libraries from memory, and unloads each once nothing refers to it."""

import _ctypes
import ctypes
import itertools
import os
import sys
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from convtune.errors import Unavailable
from convtune.util.concurrency import in_turn

_numbers = itertools.count(1)
_loaded: weakref.WeakValueDictionary[bytes, ctypes.CDLL] = weakref.WeakValueDictionary()


class _SymbolInfo(ctypes.Structure):
    """The C library's Dl_info."""

    _fields_ = (
        ("path", ctypes.c_char_p),
        ("base", ctypes.c_void_p),
        ("name", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
    )


def load_library(code: bytes) -> ctypes.CDLL:
    """Returns the loaded library. A function object keeps its library loaded, but a bare address does not."""
    with in_turn(code):
        if (library := _loaded.get(code)) is None:
            library = _loaded[code] = _opened(code)
        return library


def _opened(code: bytes) -> ctypes.CDLL:
    try:
        with as_file(code) as path:
            library = ctypes.CDLL(path)
    except OSError as error:
        raise Unavailable(
            f"a CPU kernel did not load ({error}); it needs the OpenMP runtime of the compiler that made it, "
            "such as the package libgomp1, and a C library no older than that one's"
        ) from None
    _keep_openmp_loaded(library)
    # Nothing is unloaded at exit, when a daemon thread may still be inside a kernel.
    weakref.finalize(library, _ctypes.dlclose, library._handle).atexit = False
    return library


def _keep_openmp_loaded(library: ctypes.CDLL) -> None:
    """OpenMP's idle threads wait inside its runtime, which would otherwise be unloaded with the last kernel."""
    try:
        function = ctypes.c_char.in_dll(library, "omp_get_max_threads")
    except ValueError:  # The library does not use OpenMP.
        return
    info = _SymbolInfo()
    ctypes.CDLL(None).dladdr(ctypes.byref(function), ctypes.byref(info))
    ctypes.CDLL(os.fsdecode(info.path), os.RTLD_NOLOAD | os.RTLD_NODELETE)


@contextmanager
def as_file(binary: bytes) -> Iterator[str]:
    """Yields a path to the binary, since dlopen takes only paths.

    On Linux no file system is touched, as it might be read-only or forbid code. dlopen caches a library by its path,
    so no path is given twice.
    """
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create("convtune"), "wb") as file:
            file.write(binary)
            file.flush()
            # Descriptors are reused, so a counter is encoded in the path as no-op `/.` segments.
            steps = "".join("/." if bit == "1" else "/" for bit in f"{next(_numbers):b}")
            yield f"/proc/self/fd{steps}/{file.fileno()}"
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, str(next(_numbers)))
            path.write_bytes(binary)
            yield str(path)
