"""The driver's calls that CuPy lacks: dependent launch, and graphs that are built from kernel nodes.

Functions, streams, graphs and nodes are the driver's handles. The calling thread must have a context.
"""

import ctypes
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes import byref, c_size_t, c_void_p
from functools import cache
from typing import Any

import numpy as np

from convtune.errors import KernelError
from convtune.kernels.plan import Launch

_PROGRAMMATIC_STREAM_SERIALIZATION = 6
_PORT_PROGRAMMATIC = _DEPENDENCY_TYPE_PROGRAMMATIC = 1
_CAPTURE_MODE_RELAXED = 2


class _LaunchAttribute(ctypes.Structure):
    """CUlaunchAttribute, whose value is a union of 64 bytes."""

    _fields_ = (("id", ctypes.c_int), ("padding", ctypes.c_int), ("value", ctypes.c_int64 * 8))


class _LaunchConfig(ctypes.Structure):
    """CUlaunchConfig."""

    _fields_ = (
        ("grid", ctypes.c_uint * 3),
        ("block", ctypes.c_uint * 3),
        ("shared_bytes", ctypes.c_uint),
        ("stream", c_void_p),
        ("attributes", ctypes.POINTER(_LaunchAttribute)),
        ("attribute_count", ctypes.c_uint),
    )


class _KernelNodeParams(ctypes.Structure):
    """CUDA_KERNEL_NODE_PARAMS_v2, whose last three fields stay null when a function and its arguments are given."""

    _fields_ = (
        ("function", c_void_p),
        ("grid", ctypes.c_uint * 3),
        ("block", ctypes.c_uint * 3),
        ("shared_bytes", ctypes.c_uint),
        ("arguments", ctypes.POINTER(c_void_p)),
        ("extra", c_void_p),
        ("kernel", c_void_p),
        ("context", c_void_p),
    )


class _EdgeData(ctypes.Structure):
    """CUgraphEdgeData."""

    _fields_ = (
        ("from_port", ctypes.c_ubyte),
        ("to_port", ctypes.c_ubyte),
        ("type", ctypes.c_ubyte),
        ("reserved", ctypes.c_ubyte * 5),
    )


_MAY_START_EARLY = ctypes.pointer(_LaunchAttribute(_PROGRAMMATIC_STREAM_SERIALIZATION, 0, (1,)))
_PROGRAMMATIC_EDGE = _EdgeData(from_port=_PORT_PROGRAMMATIC, type=_DEPENDENCY_TYPE_PROGRAMMATIC)


class _Arguments:
    """The driver takes a copy of each value through its address. An int is 64 bits, as it is in CuPy."""

    def __init__(self, arguments: Sequence[Any]) -> None:
        self.values = [np.array(value, np.int64 if isinstance(value, int) else None) for value in arguments]
        self.addresses = (c_void_p * len(arguments))(*[value.ctypes.data for value in self.values])


def launch_dependent(function: int, launch: Launch, arguments: Sequence[Any], stream: int) -> None:
    """The launch may start before the one before it ends."""
    config = _LaunchConfig(launch.grid, (launch.threads, 1, 1), launch.shared_bytes, stream, _MAY_START_EARLY, 1)
    packed = _Arguments(arguments)
    _call("cuLaunchKernelEx", byref(config), c_void_p(function), packed.addresses, None)


class KernelNode:
    """A launch in a `Graph`. A change to its arguments takes effect once the graph has updated it."""

    def __init__(self, function: int, launch: Launch, arguments: Sequence[Any]) -> None:
        self.handle, self.is_dependent = c_void_p(), launch.dependent
        self._arguments = _Arguments(arguments)
        block = launch.threads, 1, 1
        self.params = _KernelNodeParams(function, launch.grid, block, launch.shared_bytes, self._arguments.addresses)

    def set_argument(self, position: int, value: Any) -> None:
        self._arguments.values[position][...] = value


class Graph:
    """An executable graph in which each node follows the one before. Only one thread may use it at a time."""

    def __init__(self, nodes: Sequence[KernelNode]) -> None:
        # The driver finds a node through the graph that it was added to, so that lives as long as the executable one.
        self._source, self._executable = c_void_p(), c_void_p()
        weakref.finalize(self, _destroy, self._source, self._executable).atexit = False
        with sparing_captures():
            _call("cuGraphCreate", byref(self._source), 0)
            for previous, node in zip([None, *nodes], nodes, strict=False):
                self._add(node, previous)
            _call("cuGraphInstantiateWithFlags", byref(self._executable), self._source, ctypes.c_ulonglong(0))

    def update(self, node: KernelNode) -> None:
        """Launches that are queued already keep the arguments that they had."""
        _call("cuGraphExecKernelNodeSetParams_v2", self._executable, node.handle, byref(node.params))

    def launch(self, stream: int) -> None:
        _call("cuGraphLaunch", self._executable, c_void_p(stream))

    def _add(self, node: KernelNode, previous: KernelNode | None) -> None:
        _call("cuGraphAddKernelNode_v2", byref(node.handle), self._source, None, c_size_t(0), byref(node.params))
        if previous is None:
            return
        edge = byref(_PROGRAMMATIC_EDGE) if node.is_dependent else None
        _call("cuGraphAddDependencies_v2", self._source, byref(previous.handle), byref(node.handle), edge, c_size_t(1))


def _destroy(source: c_void_p, executable: c_void_p) -> None:
    """CUDA frees a graph only once its launches have finished. A context that is lost has freed it already."""
    with suppress(KernelError), sparing_captures():
        if executable:
            _call("cuGraphExecDestroy", executable)
        if source:
            _call("cuGraphDestroy", source)


@contextmanager
def sparing_captures() -> Iterator[None]:
    """While any thread captures a stream, a call that CUDA deems unsafe fails and ruins that capture, unless the
    calling thread is in relaxed mode. Our own calls are no part of a capture, and garbage is collected at any time."""
    mode = ctypes.c_int(_CAPTURE_MODE_RELAXED)
    _call("cuThreadExchangeStreamCaptureMode", byref(mode))
    try:
        yield
    finally:
        _call("cuThreadExchangeStreamCaptureMode", byref(mode))


def _call(name: str, *arguments: Any) -> None:
    if (function := getattr(_driver(), name, None)) is None:
        raise KernelError(f"the driver is too old to have {name}")
    if status := function(*arguments):
        raise KernelError(f"the driver refused {name}, with error {status}", context_lost=True)


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("libcuda.so.1")
