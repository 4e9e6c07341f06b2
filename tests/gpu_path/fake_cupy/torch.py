"""Imports the real PyTorch, and gives it a make-believe CUDA on the fake CuPy. It proves nothing about cuDNN.

A "CUDA" tensor is a CPU tensor that says otherwise, and whose memory the fake CuPy has adopted, so our kernels
run on it in the emulator, on the stream that PyTorch names. PyTorch's own ops compute at once, on the CPU, and each
of its convolutions takes a made-up time. Its C++ is not deceived, so autograd, autocast and compile stay out of reach.
"""

import ctypes
import importlib
import sys
from contextlib import contextmanager
from pathlib import Path

import cupy
import numpy as np
from cupy import _machine
from cupy._machine import thread

CONVOLUTION_US = 8.0


def _real_torch():
    path = list(sys.path)
    sys.path[:] = [each for each in path if Path(each) != Path(__file__).parent]
    del sys.modules["torch"]
    try:
        return importlib.import_module("torch")
    finally:
        sys.path[:] = path


torch = _real_torch()
_streams = {}  # PyTorch's current stream is not CuPy's
_capturing = []
_CONVOLUTIONS = (
    *(getattr(torch, f"conv{kind}{rank}d") for kind in ("", "_transpose") for rank in (1, 2, 3)),
    torch.convolution,
    torch.ops.aten.convolution_backward.default,
)


class CudaTensor(torch.Tensor):
    is_cuda = True
    device = property(lambda self: torch.device("cuda", self.get_device()))

    @classmethod
    def __torch_function__(cls, function, types, args=(), kwargs=None):
        if function in _CONVOLUTIONS and _capturing:
            _queue().captured.append(_Convolution())
        return super().__torch_function__(function, types, args, kwargs)

    def get_device(self):
        return self._block().device_id

    def data_ptr(self):
        if _capturing:  # as a graph's own pool would
            _capturing[-1].pool.append(self.untyped_storage())
        return self._block().ptr + self.storage_offset() * self.element_size()

    def cpu(self):
        _queue().use(self._block())
        _queue().synchronize()
        return self.as_subclass(torch.Tensor).clone()

    def new_empty_strided(self, size, stride):
        return torch.empty_strided(size, stride, dtype=self.dtype, device=self.device)

    def numpy(self):
        raise TypeError("can't convert cuda:0 device type tensor to numpy. Use Tensor.cpu() first.")

    def _block(self):
        """It lives as long as the storage, so the fake CuPy notices a kernel that uses freed memory."""
        storage = self.untyped_storage()
        if not hasattr(storage, "block"):
            storage.block = block = _machine.Block(0)
            block.ptr, block.size = storage.data_ptr(), storage.nbytes()
            block.bytes = np.frombuffer((ctypes.c_char * block.size).from_address(block.ptr), np.uint8)
        return storage.block


class _Convolution:
    def run(self, queue, compute):
        return CONVOLUTION_US


class Stream:
    def __init__(self, pointer=None):
        self.cuda_stream = _machine.Queue(non_blocking=True).ptr if pointer is None else pointer

    def synchronize(self):
        _machine.queue_at(self.cuda_stream).synchronize()


class CUDAGraph:
    def replay(self):
        self.graph.launch(_queue())


def current_stream(device=None):
    return _streams.get(thread.device if device is None else device, Stream(0))


def _queue():
    return _machine.queue_at(current_stream().cuda_stream)


@contextmanager
def stream(inner):
    outer, _streams[thread.device] = current_stream(), inner
    try:
        yield
    finally:
        _streams[thread.device] = outer


@contextmanager
def graph(cuda_graph, stream=None):
    cupy.cuda.runtime.deviceSynchronize()
    with torch.cuda.stream(stream or Stream()):
        cuda_graph.pool, _queue().captured = [], []
        _capturing.append(cuda_graph)
        try:
            yield
        finally:
            _capturing.pop()
            cuda_graph.graph, _queue().captured = cupy.cuda.Graph(_queue().captured), None


def _device(place):
    return cupy.cuda.Device(None if place == -1 else torch.device(place).index)


def _on_any_device(factory):
    def make(*args, device="cpu", **kwargs):
        if device is None or torch.device(device).type != "cuda":
            return factory(*args, device=device, **kwargs)
        with _device(device):
            return _to_cuda(factory(*args, **kwargs))

    return make


def _to_cuda(tensor):
    tensor = tensor.clone().as_subclass(CudaTensor)
    tensor._block()
    return tensor


torch.Tensor.cuda = _to_cuda
for _name in ("empty", "empty_strided", "randn"):
    setattr(torch, _name, _on_any_device(getattr(torch, _name)))
vars(torch.cuda).update(
    CUDAGraph=CUDAGraph,
    ExternalStream=Stream,
    Stream=Stream,
    current_device=cupy.cuda.runtime.getDevice,
    current_stream=current_stream,
    device=_device,
    graph=graph,
    is_available=lambda: True,
    is_current_stream_capturing=lambda: _queue().captured is not None,
    stream=stream,
    synchronize=lambda device=-1: _device(device).synchronize(),
)
