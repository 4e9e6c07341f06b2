"""Keeps threads from repeating one another's work, and a forked child from inheriting it half done.

A child has only the thread that forked, so a lock that another held stays locked for ever. Many are not ours to renew:
NVRTC's, that of a module being imported, that of a `cached_property`. So a fork waits for the code that may hold one.
"""

import logging  # noqa: F401, since the hook that locks it for a fork must run after ours, and the last one added runs first
import os
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

_changed = threading.Condition()
_delaying: set[int] = set()  # the threads that a fork must wait for
_forking: set[int] = set()  # and those that are waiting to fork
_turns: "WeakValueDictionary[Hashable, threading.Lock]" = WeakValueDictionary()
Value = TypeVar("Value")


@contextmanager
def forks_blocked(blocked: bool = True) -> Iterator[None]:
    """Makes another thread's fork wait. The innermost use counts, so False lets forks pass during a long sleep."""
    before = threading.get_ident() in _delaying
    try:
        _set_delaying(blocked)
        yield
    finally:
        _set_delaying(before)


@contextmanager
def in_turn(key: Hashable) -> Iterator[None]:
    """Admits one thread at a time for each key, so that the others find its result. A fork frees every key."""
    with _changed:
        lock = _turns.setdefault(key, threading.Lock())
    with forks_blocked(False), lock, forks_blocked():
        yield


class BoundedCache(dict[object, Value]):
    """A cache that forgets its oldest value when it is full. Two threads may make one value, and the first is kept."""

    def __init__(self, limit: int) -> None:
        self._limit, self._lock = limit, threading.Lock()

    def remember(self, key: object, value: Value) -> Value:
        with forks_blocked(), self._lock:
            if len(self) >= self._limit:
                del self[next(iter(self))]
            return self.setdefault(key, value)


def _set_delaying(delaying: bool) -> None:
    thread = threading.get_ident()
    with _changed:
        if not delaying:
            _delaying.discard(thread)
            _changed.notify_all()
        elif thread not in _delaying:
            _changed.wait_for(lambda: not _forking)  # Busy threads must not starve a fork.
            _delaying.add(thread)


def _before_fork() -> None:
    with _changed:
        _forking.add(threading.get_ident())
        _changed.wait_for(lambda: _delaying <= _forking)


def _after_fork_in_parent() -> None:
    with _changed:
        _forking.discard(threading.get_ident())
        _changed.notify_all()


def _after_fork_in_child() -> None:
    global _changed, _turns
    _changed, _turns = threading.Condition(), WeakValueDictionary()
    _forking.clear()
    _delaying.intersection_update({threading.get_ident()})


os.register_at_fork(before=_before_fork, after_in_parent=_after_fork_in_parent, after_in_child=_after_fork_in_child)
