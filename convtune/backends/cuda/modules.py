"""The modules that are loaded on one GPU. Each is unloaded once nothing can launch it and its launches have finished.

Waiting for the whole GPU would ruin another thread's capture, and a stream may be destroyed at any time after a launch.
So an unused module waits for an event on each stream that ran it, which is recorded at that stream's next launch.
"""

import threading
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import cupy

from convtune.backends.cuda.driver import sparing_captures

_PER_THREAD_STREAM = 2  # This one handle names another stream in each thread.
_SHARED_WITHOUT_ASKING = 48 << 10


@dataclass(eq=False)
class _Loaded:
    functions: dict[str, Any]  # CuPy unloads a module when the last of its functions is freed.
    streams: set[int] = field(default_factory=set)  # Each has run it, and has had no event since.
    events: list[Any] = field(default_factory=list)


class Module:
    """A handle that keeps a module loaded. Whatever may launch a function holds this, and never the function itself."""

    def __init__(self, owner: "Modules", loaded: _Loaded) -> None:
        self.owner, self.functions, self.streams = owner, loaded.functions, loaded.streams
        self._allowed_shared: dict[str, int] = {}
        self._lock = threading.Lock()

    def allow_shared(self, name: str, size: int) -> None:
        """A function's limit only rises, since launches of other sizes share it and may need more."""
        with self._lock:
            if size > self._allowed_shared.get(name, _SHARED_WITHOUT_ASKING):
                attribute = cupy.cuda.driver.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
                cupy.cuda.driver.funcSetAttribute(self.functions[name].ptr, attribute, size)
                self._allowed_shared[name] = size


class Modules:
    """The modules of one GPU, which must be the current device whenever a method is called."""

    def __init__(self) -> None:
        self._in_use: weakref.WeakValueDictionary[bytes, Module] = weakref.WeakValueDictionary()
        self._kept: set[Module] = set()
        self._unused: list[_Loaded] = []
        self._awaited_streams: set[int] = set()
        self._lock = threading.Lock()

    def load(self, cubin: bytes, names: Iterable[str]) -> Module:
        with self._lock, sparing_captures():
            if (module := self._in_use.get(cubin)) is None:
                self._unload_finished()
                # RawModule would not do, since CuPy keeps those in a cache of its own for ever.
                handle = cupy.cuda.Module()
                handle.load(cubin)
                loaded = _Loaded({name: handle.get_function(name) for name in names})
                module = self._in_use[cubin] = Module(self, loaded)
                weakref.finalize(module, self._retire, loaded).atexit = False
            return module

    def note_launch(self, modules: Iterable[Module], stream: Any) -> None:
        """A module that a caller's graph captures is kept for ever, since nothing tells when that graph is gone."""
        if stream.ptr == _PER_THREAD_STREAM or is_capturing(stream):
            self._kept.update(modules)
            return
        for module in modules:
            module.streams.add(stream.ptr)
        if stream.ptr in self._awaited_streams:
            self._record_event(stream)

    def _retire(self, loaded: _Loaded) -> None:
        """The garbage collector calls this in any thread at any time, so it takes no lock and leaves CUDA alone."""
        self._unused.append(loaded)
        self._awaited_streams.update(loaded.streams)

    def _record_event(self, stream: Any) -> None:
        with self._lock, sparing_captures():
            self._awaited_streams.discard(stream.ptr)
            waiting = [loaded for loaded in self._unused if stream.ptr in loaded.streams]
            event = cupy.cuda.Event(disable_timing=True)
            event.record(stream)
            for loaded in waiting:
                loaded.streams.remove(stream.ptr)
                loaded.events.append(event)

    def _unload_finished(self) -> None:
        """Unloading may stall the GPU, as loading does, so it is done only before a load."""
        for loaded in list(self._unused):
            if not loaded.streams and all(event.done for event in loaded.events):
                self._unused.remove(loaded)
                loaded.functions.clear()


def is_capturing(stream: Any) -> bool:
    return bool(stream.ptr and cupy.cuda.runtime.streamIsCapturing(stream.ptr))
