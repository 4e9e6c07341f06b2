"""Finds the prepared call for some arrays and options with one look-up, making it if it is new."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np

from convtune.backends.base import scalars_of
from convtune.problem.epilogue import CLAMP, Activation
from convtune.runtime import selector
from convtune.runtime.arrays import adapter_for
from convtune.runtime.calls import BoundCall, MakeRequest
from convtune.util.concurrency import BoundedCache

MAX_CALLS = 4096
_calls = BoundedCache[BoundCall](MAX_CALLS)


def dispatch(
    make_request: MakeRequest,
    arrays: dict[str, Any],
    options: tuple[Any, ...],
    tf32: bool,
    out: Any,
    config: Any,
    bias: Any = None,
    residual: Any = None,
    activation: Any = None,
) -> Any:
    """`arrays` starts with the activations. `make_request` takes their views, and then the options."""
    if bias is not None:
        arrays["bias"] = bias
    if residual is not None:
        arrays["residual"] = residual
    given = list(map(readable, arrays.values()))
    first_input = given[0]
    adapter = adapter_for(first_input)
    if context := adapter.device_guard(first_input):
        with context:
            return dispatch(make_request, arrays, options, tf32, out, config, bias, residual, activation)
    everything = given if out is None else [*given, out]
    if adapter.is_tracked(everything):
        run = partial(dispatch, make_request, arrays, options, tf32, None, config, activation=activation)
        return adapter.tracked(run, make_request, arrays, options, tf32, activation, out)
    function, scalars = (CLAMP, None) if activation is None else function_and_scalars(hashable(activation))
    parts = [make_request, *arrays, options, function, config, tf32, adapter.backend(first_input), selector.current]
    pointers = []
    for array in everything:
        pointer, view = adapter_for(array).inspect(array)
        pointers.append(pointer)
        parts.append(view)
    try:
        call = _calls.get(key := tuple(parts))
    except TypeError:  # an option is a list, or the config a dict
        call = _calls.get(key := hashable(parts))
    if call is None:
        arrays = dict(zip(arrays, given, strict=True))
        call = _calls.remember(key, BoundCall(make_request, arrays, options, out, config, function=function, tf32=tf32))
    return call(first_input, pointers, out, scalars)


@lru_cache(maxsize=64)
def function_and_scalars(given: Any) -> tuple[str, dict[str, np.float32]]:
    """Returns an activation's function, which is part of the problem, and its numbers, which are arguments."""
    activation = Activation.of(given)
    return activation.function, scalars_of(activation)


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
