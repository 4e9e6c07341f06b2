"""What stands behind the API: cards, contexts, memory, queues of work, and a made-up clock in microseconds."""

import ctypes
import itertools
import json
import os
import threading
import weakref
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Settings:
    gpus: tuple[str, ...] = ("h100",)  # from CARDS
    driver_error: int = 0  # the status of every call
    faults_on: str = ""  # a kernel with this in its source makes an illegal access
    hangs_on: str = ""  # and one with this never ends
    refuses_maps: bool = False
    slowdown: float = 1.0
    time_slice_us: float = 0  # after so much of our work, another process has the GPU for as long
    host_us: float = 1.0  # what it takes Python to queue anything
    log: str = ""  # a file that gains a line of JSON for each context opened and each kernel run


def _card(name, arch, sms, mhz):
    """The L2 is far smaller than any card's, so that little memory has to rotate through it."""
    chip = {"name": name, "major": arch // 10, "minor": arch % 10, "multiProcessorCount": sms, "clockRate": mhz * 1000}
    return {**chip, "memoryClockRate": 2619000, "memoryBusWidth": 5120, "l2CacheSize": 1 << 20, "totalGlobalMem": 2**35}


CARDS = {
    "h100": _card(b"NVIDIA H100 80GB HBM3", 90, 132, 1980),
    "a100": _card(b"NVIDIA A100-SXM4-80GB", 80, 108, 1410),
    "unlisted": _card(b"NVIDIA GeForce RTX 3333", 86, 40, 1500),
}
_MESSAGES = {
    1: "cudaErrorInvalidValue: invalid argument",
    35: "cudaErrorInsufficientDriver: CUDA driver version is insufficient for CUDA runtime version",
    100: "cudaErrorNoDevice: no CUDA-capable device is detected",
    101: "cudaErrorInvalidDevice: invalid device ordinal",
    201: "CUDA_ERROR_INVALID_CONTEXT: invalid device context",
    209: "CUDA_ERROR_NO_BINARY_FOR_GPU: no kernel image is available for execution on the device",
    400: "cudaErrorInvalidResourceHandle: invalid resource handle",
    500: "CUDA_ERROR_NOT_FOUND: named symbol not found",
    600: "cudaErrorNotReady: device not ready",
    700: "cudaErrorIllegalAddress: an illegal memory access was encountered",
    900: "cudaErrorStreamCaptureUnsupported: operation not permitted when stream is capturing",
}

settings = Settings(**json.loads(os.environ.get("FAKE_CUPY", "{}")))
libcuda = ctypes.CDLL("libcuda.so.1")
if settings.refuses_maps:
    libcuda.fake_cupy_refuse_maps()


class _StatusError(RuntimeError):
    def __init__(self, status):
        super().__init__(_MESSAGES[status])
        self.status = status


class CUDARuntimeError(_StatusError):
    pass


class CUDADriverError(_StatusError):
    pass


class _Thread(threading.local):
    def __init__(self):
        self.device, self.streams, self.outer_devices = 0, {}, []


class _Process:
    def __init__(self):
        self.now, self.sticky_error, self.contexts, self.allocations = 0.0, 0, set(), []


thread, process = _Thread(), _Process()
blocks = weakref.WeakSet()
queues = {}
_handles = itertools.count(0x1000)


def note(**event):
    if settings.log:
        with open(settings.log, "a") as log:  # noqa: PTH123
            log.write(json.dumps({"pid": os.getpid(), **event}) + "\n")


def card(index):
    if status := settings.driver_error or (0 if settings.gpus else 100):
        raise CUDARuntimeError(status)
    if not 0 <= index < len(settings.gpus):
        raise CUDARuntimeError(101)
    return CARDS[settings.gpus[index]]


def bind_context():
    card(thread.device)
    libcuda.fake_cupy_bind_context()
    if thread.device not in process.contexts:
        process.contexts.add(thread.device)
        note(event="context", device=thread.device)


def enter(error=CUDARuntimeError):
    """Begins each call that needs a working context."""
    bind_context()
    if process.sticky_error:
        raise error(process.sticky_error)


class Block:
    """An allocation. It begins as NaNs, in every float type."""

    def __init__(self, size):
        spare = np.full(size + 512, 0xFF, np.uint8)
        self.bytes = spare[-spare.ctypes.data % 512 :][:size]
        self.ptr, self.size, self.device_id = self.bytes.ctypes.data if size else 0, size, thread.device
        self.last_use = None
        blocks.add(self)


def block_at(pointer, size=1):
    return next((each for each in list(blocks) if each.ptr <= pointer <= each.ptr + each.size - size), None)


class Queue:
    """A stream. Its work is done at once, but counts as under way until the clock says otherwise."""

    def __init__(self, ptr=None, non_blocking=False):
        self.ptr = next(_handles) if ptr is None else ptr
        self.device, self.non_blocking = thread.device, non_blocking
        self.idle_at, self.waits, self.captured, self.slice_used = 0.0, 0, None, 0.0
        queues[self.device, self.ptr] = self

    def use(self, block):
        if block.last_use and (other := block.last_use[0]) is not self and other.waits == block.last_use[1]:
            ordered = 0 in (self.ptr, other.ptr) and not (self.non_blocking or other.non_blocking)
            assert ordered, "two streams use one buffer, and nothing orders them"
        block.last_use = self, self.waits

    def occupy(self, microseconds):
        process.now += settings.host_us
        if settings.time_slice_us:
            turns, self.slice_used = divmod(self.slice_used + microseconds, settings.time_slice_us)
            microseconds += turns * settings.time_slice_us
        self.idle_at = max(self.idle_at, process.now) + microseconds
        return self.idle_at

    def synchronize(self):
        enter()
        if self.captured is not None:
            raise CUDARuntimeError(900)
        process.now = max(process.now, self.idle_at)
        self.waits += 1


def queue_at(ptr):
    if (thread.device, ptr) in queues:
        return queues[thread.device, ptr]
    if ptr:
        raise CUDARuntimeError(400)  # another device's stream, or none at all
    return Queue(0)


def queue_of(stream):
    stream = stream or thread.streams.get(thread.device)
    return queue_at(stream.ptr if stream else 0)
