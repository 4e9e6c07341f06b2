import ctypes
import operator

from cupy import _machine
from cupy._machine import process, thread
from cupy.cuda import driver, runtime

__all__ = ["driver", "runtime"]

_LAUNCHES_OF_A_STOPWATCH = 16


class Device:
    def __init__(self, device=None):
        self.id = runtime.getDevice() if device is None else int(device)

    def __eq__(self, other):
        return isinstance(other, Device) and self.id == other.id

    def __repr__(self):
        return f"<CUDA Device {self.id}>"

    def __enter__(self):
        thread.outer_devices.append(runtime.getDevice())
        if self.id != thread.device:
            runtime.setDevice(self.id)
        return self

    def __exit__(self, *args):
        runtime.setDevice(thread.outer_devices.pop())

    def use(self):
        runtime.setDevice(self.id)
        return self

    def synchronize(self):
        with self:
            runtime.deviceSynchronize()


class MemoryPointer:
    def __init__(self, mem, offset):
        self.mem, self.ptr, self.device_id = mem, mem.ptr + offset, mem.device_id

    def copy_from_device_async(self, src, size, stream=None):
        queue = _machine.queue_of(stream)
        for pointer in (src, self):
            queue.use(pointer.mem)
            assert pointer.ptr + size <= pointer.mem.ptr + len(pointer.mem.bytes)
        ctypes.memmove(self.ptr, src.ptr, size)


def alloc(size):
    """As from a pool that has a free block, so it gives the thread no context."""
    if operator.index(size) < 0:
        raise OverflowError("can't convert negative value to size_t")
    process.allocations.append(size)
    return MemoryPointer(_machine.Block(size), 0)


def set_allocator(allocator=None):
    """There is no pool here to turn off."""
    _machine.note(event="allocator", pooled=allocator is not None)


class Stream:
    def __init__(self, null=False, non_blocking=False):
        self.ptr, self.device_id, self._outer = 0, -1, []
        if not null:
            _machine.enter()
            self.ptr, self.device_id = _machine.Queue(non_blocking=non_blocking).ptr, thread.device

    def __enter__(self):
        if self.device_id not in (-1, thread.device):
            raise RuntimeError("The device that the stream is created on does not match with the current device")
        self._outer.append((thread.device, get_current_stream()))
        thread.streams[thread.device] = self
        return self

    def __exit__(self, *args):
        device, thread.streams[device] = self._outer.pop()

    def synchronize(self):
        _machine.queue_of(self).synchronize()

    def begin_capture(self, mode=None):
        if self.ptr == 0:
            raise RuntimeError("cannot capture on the default (legacy) stream")
        _machine.enter()
        _machine.queue_of(self).captured = []

    def end_capture(self):
        _machine.enter()
        queue = _machine.queue_of(self)
        graph, queue.captured = Graph(queue.captured), None
        return graph

    def is_capturing(self):
        _machine.enter()
        return _machine.queue_of(self).captured is not None


Stream.null = Stream(null=True)


def get_current_stream(device_id=-1):
    return thread.streams.get(thread.device if device_id == -1 else device_id, Stream.null)


class Graph:
    def __init__(self, launches):
        self._launches = launches

    def launch(self, stream=None):
        _machine.enter()
        queue, compute = _machine.queue_of(stream), len(self._launches) < _LAUNCHES_OF_A_STOPWATCH
        queue.occupy(sum(launch.run(queue, compute) for launch in self._launches))


class Event:
    def __init__(self, block=False, disable_timing=False, interprocess=False):
        _machine.enter()
        self._device = thread.device

    @property
    def done(self):
        return process.now >= self._time

    def record(self, stream=None):
        _machine.enter()
        self._queue = _machine.queue_of(stream)
        if self._queue.device != self._device:
            raise runtime.CUDARuntimeError(400)
        assert self._queue.captured is None, "an event in a graph tells no time"
        self._time = self._queue.occupy(0)

    def synchronize(self):
        _machine.enter()
        process.now = max(process.now, self._time)
        if self._time == self._queue.idle_at:
            self._queue.synchronize()


def get_elapsed_time(start_event, end_event):
    _machine.enter()
    if not (start_event.done and end_event.done):
        raise runtime.CUDARuntimeError(600)
    return (end_event._time - start_event._time) / 1e3
