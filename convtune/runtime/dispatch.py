"""Finds the prepared call for some arrays and options with one look-up, making it if it is new."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from convtune.backends.base import scalars_of
from convtune.problem.epilogue import Activation
from convtune.runtime import tilings
from convtune.runtime.arrays import adapter_for
from convtune.runtime.calls import Call, Describe

MAX_CALLS = 4096


class Calls(dict[object, Call]):
    """Past its limit, it forgets the oldest. Threads may race to make one call, which only wastes time."""

    def __init__(self, limit: int) -> None:
        self._limit, self._lock = limit, threading.Lock()

    def remember(self, key: object, call: Call) -> Call:
        with self._lock:
            if len(self) >= self._limit:
                del self[next(iter(self))]
            return self.setdefault(key, call)


_calls = Calls(MAX_CALLS)


def dispatch(
    describe: Describe,
    arrays: dict[str, Any],
    options: tuple[Any, ...],
    activation: Any,
    tf32: bool,
    out: Any,
    config: Any,
) -> Any:
    """`arrays` starts with the activations, and has None for an absent bias."""
    present = [readable(array) for name, array in arrays.items() if array is not None or name != "bias"]
    leader = present[0]
    adapter = adapter_for(leader)
    if context := adapter.elsewhere(leader):
        with context:
            return dispatch(describe, arrays, options, activation, tf32, out, config)
    pointers, parts = [], [describe, len(present), options, config, tf32, adapter.backend(leader), tilings.library]
    for array in present if out is None else [*present, out]:
        pointer, view = adapter_for(array).inspect(array)
        pointers.append(pointer)
        parts.append(view)
    try:
        call = _calls.get(key := tuple(parts))
    except TypeError:  # an option is a list, or the config a dict
        call = _calls.get(key := hashable(parts))
    if call is None:
        arrays = {**arrays, **dict(zip(arrays, present, strict=False))}
        call = _calls.remember(key, Call(describe, arrays, options, out, tf32, config))
    return call(leader, pointers, out, None if activation is None else activation_scalars(hashable(activation)))


@lru_cache(maxsize=64)
def activation_scalars(activation: Any) -> dict[str, np.float32]:
    return scalars_of(Activation.of(activation))


def readable(array: Any) -> Any:
    """NumPy alone has scalars, and arrays whose elements are not aligned to their size."""
    if isinstance(array, np.ndarray):
        return array if array.flags.aligned else np.array(array)
    return np.array(array) if isinstance(array, np.generic) else array


def hashable(value: Any) -> Any:
    try:
        hash(value)
    except TypeError:
        return tuple(map(hashable, value.items() if isinstance(value, Mapping) else value))
    return value
