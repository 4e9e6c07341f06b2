"""The calls that launch.c hands over: the driver's own launch, and graphs of kernel nodes, which always compute."""

import ctypes
import itertools
import traceback
from dataclasses import dataclass, field

from cupy import _kernels, _machine
from cupy._machine import CUDADriverError

graphs, executables = {}, {}  # Each maps a handle to a _Graph.
_handles = itertools.count(0x7F00_0000_0000)  # They are too large for an int, as real ones are.


@dataclass
class _Graph:
    source: int = 0  # The graph that an executable one was made from.
    launches: dict = field(default_factory=dict)  # By node. An executable graph has them in order.
    edges: set = field(default_factory=set)


def launch_kernel(stream, is_dependent, *launch):
    _kernels.enqueue(_kernels.launch_at(*launch)._replace(dependent=bool(is_dependent)), _machine.queue_at(stream))


def create_graph(result):
    graphs[_new_handle(result)] = _Graph()


def add_kernel_node(result, graph, *launch):
    graphs[graph].launches[_new_handle(result)] = _kernels.launch_at(*launch)


def add_edge(graph, before, after, is_programmatic):
    launches = graphs[graph].launches
    graphs[graph].edges.add((before, after))
    launches[after] = launches[after]._replace(dependent=bool(is_programmatic))


def instantiate(result, graph):
    _check_captures()
    source = graphs[graph]
    assert source.edges == set(itertools.pairwise(source.launches)), "nothing orders some of the graph's nodes"
    executables[_new_handle(result)] = _Graph(graph, dict(source.launches))


def set_params(executable, node, *launch):
    graph = executables[executable]
    assert node in graphs[graph.source].launches, "the node is no longer in the graph that it was added to"
    graph.launches[node] = _kernels.launch_at(*launch)._replace(dependent=graph.launches[node].dependent)


def launch_graph(executable, stream):
    queue = _machine.queue_at(stream)
    if queue.captured is not None:
        raise CUDADriverError(900)
    launches = [launch.on_present_memory() for launch in executables[executable].launches.values()]
    queue.occupy(sum(launch.run(queue) for launch in launches))


def destroy_executable(executable):
    _check_captures()
    del executables[executable]


def destroy_graph(graph):
    _check_captures()
    del graphs[graph]


def _check_captures():
    """CUDA does not list the calls that a capture forbids, so each that may allocate or free is taken for one."""
    is_capturing = any(queue.captured is not None for queue in list(_machine.queues.values()))
    if is_capturing and not _machine.libcuda.fake_cupy_is_relaxed():
        raise CUDADriverError(900)


def _new_handle(result):
    ctypes.c_size_t.from_address(result).value = handle = next(_handles)
    return handle


@ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.POINTER(ctypes.c_size_t), ctypes.c_size_t)
def _handle(name, words, count):
    try:
        if not name.startswith(b"destroy") and not _machine.libcuda.fake_cupy_has_context():
            raise CUDADriverError(201)
        globals()[name.decode()](*words[:count])
    except Exception as error:  # It cannot pass through C.
        traceback.print_exc()
        return getattr(error, "status", 999)
    return 0


_machine.libcuda.fake_cupy_handle_with(_handle)
