"""A run of launches as one CUDA graph.

The graph is built from kernel nodes. Capturing a stream would be shorter, but while a capture lasts, another thread's
`cudaDeviceSynchronize` is an error for both threads.
"""

import threading
from collections.abc import Sequence

from convtune.backends.base import BoundStep, Relative, Stream, one_by_one
from convtune.backends.cuda.driver import Graph
from convtune.backends.cuda.kernel import CudaKernel, bind_context
from convtune.backends.cuda.modules import Modules, is_capturing
from convtune.errors import KernelError, warn_once

_MOST_STREAMS = 64  # PyTorch hands out the same 32 in turn, for each priority.


class GraphReplay:
    """Each stream has its own graph, since CUDA would make the launches of one graph wait for each other. A call that
    its caller is capturing launches one by one, so that the kernels join the caller's graph.

    Its GPU must be the current device, and a call must name its stream.
    """

    def __init__(self, index: int, modules: Modules, steps: Sequence[BoundStep]) -> None:
        self._index, self._steps, self._launch_each = index, steps, one_by_one(steps)
        self._modules = modules
        self._used_modules = {step.kernel.module for step in steps if isinstance(step.kernel, CudaKernel)}
        self._graphs: dict[int, _MovableGraph | None] = {}  # By stream. None means that the driver refused it.
        self._lock = threading.Lock()  # Threads may share a stream, and none may launch with another's addresses.

    def __call__(self, bases: tuple[int, ...], stream: Stream) -> None:
        bind_context(self._index)
        if not is_capturing(stream):
            with self._lock:
                if stream.ptr not in self._graphs and len(self._graphs) < _MOST_STREAMS:
                    self._graphs[stream.ptr] = self._built(bases)
                if graph := self._graphs.get(stream.ptr):
                    self._modules.note_launch(self._used_modules, stream)
                    graph.launch(bases, stream)
                    return
        self._launch_each(bases, stream)

    def _built(self, bases: tuple[int, ...]) -> "_MovableGraph | None":
        try:
            return _MovableGraph(self._steps, bases)
        except KernelError as error:
            warn_once(f"kernels are launched one by one, and not as a CUDA graph: {error}")
            return None


class _MovableGraph:
    """A graph that follows a call's memory to new addresses, and updates only the nodes that use what moved."""

    def __init__(self, steps: Sequence[BoundStep], bases: tuple[int, ...]) -> None:
        self._nodes = [_Node(step, bases) for step in steps]
        self._graph = Graph([node.kernel_node for node in self._nodes])
        self._bases: tuple[int, ...] | None = bases

    def launch(self, bases: tuple[int, ...], stream: Stream) -> None:
        if bases != self._bases:
            # If an update is interrupted, no address is known to be right, and the next call sets them all.
            old, self._bases = self._bases, None
            moved = {base for base, address in enumerate(bases) if old is None or address != old[base]}
            for node in self._nodes:
                if not moved.isdisjoint(node.bases_used):
                    node.move_to(bases)
                    self._graph.update(node.kernel_node)
            self._bases = bases
        self._graph.launch(stream.ptr)


class _Node:
    def __init__(self, step: BoundStep, bases: tuple[int, ...]) -> None:
        assert isinstance(step.kernel, CudaKernel)
        self._kernel = step.kernel
        self._relatives = [(at, value) for at, value in enumerate(step.arguments) if isinstance(value, Relative)]
        self.bases_used = {relative.base for _, relative in self._relatives}
        self.kernel_node = step.kernel.node(step.arguments_at(bases))

    def move_to(self, bases: tuple[int, ...]) -> None:
        for position, (base, offset) in self._relatives:
            self.kernel_node.set_argument(position, self._kernel.argument_for(position, bases[base] + offset))
