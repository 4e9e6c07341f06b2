import ctypes
import operator

from cupy import _machine
from cupy._machine import CUDARuntimeError, settings, thread

memcpyHostToDevice, memcpyDeviceToHost = 1, 2


def driverGetVersion():
    return 13000


def getDeviceCount():
    _machine.card(0)
    return len(settings.gpus)


def getDeviceProperties(device):
    return dict(_machine.card(device))


def deviceGetPCIBusId(device):
    _machine.card(device)
    return f"0000:{device + 1:02x}:00.0"


def getDevice():
    _machine.card(0)
    return thread.device


def setDevice(device):
    """Since CUDA 12, this also opens the device's context."""
    _machine.card(device)
    thread.device = device
    _machine.bind_context()


def deviceSynchronize():
    _machine.enter()
    for queue in list(_machine.queues.values()):
        if queue.device == thread.device:
            queue.synchronize()


def memcpy(dst, src, size, kind):
    """On the default stream. A copy from the host may return before it has arrived."""
    _machine.enter()
    queue = _machine.queue_at(0)
    queue.use(_block({memcpyHostToDevice: dst, memcpyDeviceToHost: src}[kind], size))
    ctypes.memmove(operator.index(dst), operator.index(src), size)
    if kind == memcpyDeviceToHost:
        queue.synchronize()


def memsetAsync(ptr, value, size, stream):
    _machine.enter()
    queue = _machine.queue_at(operator.index(stream))
    queue.use(_block(ptr, size))
    ctypes.memset(ptr, value, size)
    queue.occupy(size / 1e6)


def streamIsCapturing(stream):
    _machine.enter()
    return _machine.queue_at(operator.index(stream)).captured is not None


def _block(pointer, size):
    if (block := _machine.block_at(pointer, size)) is None:
        raise CUDARuntimeError(1)
    return block
