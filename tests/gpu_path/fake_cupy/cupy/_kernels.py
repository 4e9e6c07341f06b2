"""Modules and launches. A cubin is run by finding its PTX in convtune's kernel cache."""

import ctypes
import re
import struct
import threading
import weakref
import zipfile
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np

from convtune import emulator
from convtune.compiler import cache as kernel_cache
from convtune.compiler.nvrtc import compile_cuda
from convtune.devices.tensor_map import TensorMap
from cupy import _machine, cuda
from cupy._machine import CUDADriverError, process, settings, thread

_SMALLEST_ADDRESS = 1 << 40  # any smaller argument is taken for a number
_cached_by_checksum = {}
_functions_by_handle = weakref.WeakValueDictionary()
loaded_modules = weakref.WeakSet()
unloaded_while_running = []


class _Module(NamedTuple):
    source: str
    ptx: str


class _Function:
    def __init__(self, module, name, owner=None):
        if not _machine.libcuda.fake_cupy_has_context():
            raise CUDADriverError(201)
        if f".entry {name}(" not in module.ptx:
            raise CUDADriverError(500)
        self.module, self.name, self.max_shared = module, name, 48 << 10
        self.microseconds = (3 + zlib.crc32(module.ptx.encode()) % 100 / 100) * settings.slowdown
        self.ptr, self.owner = id(self), owner
        _functions_by_handle[self.ptr] = self

    def __call__(self, grid, block, args, shared_mem=0, stream=None):
        _expect(tuple, grid=grid, block=block)
        grid, block = (tuple(max(1, size) for size in (*sizes, 1, 1)[:3]) for sizes in (grid, block))
        enqueue(_checked_launch(self, grid, block, list(map(_argument, args)), shared_mem), _machine.queue_of(stream))


class Module:
    """It is unloaded when it is freed, and each of its functions holds it."""

    def __init__(self):
        self.code, self.last_launches = None, {}

    def load(self, cubin):
        _expect(bytes, cubin=cubin)
        _machine.enter(CUDADriverError)
        code = _cached(cubin)
        arch = int(re.search(r"\.target sm_(\d+)", code.ptx)[1])
        if arch // 10 != _arch() // 10 or arch > _arch():
            raise CUDADriverError(209)
        self.code = code
        loaded_modules.add(self)

    def get_function(self, name):
        return _Function(self.code, name, self)

    def __del__(self):
        if any(end > process.now for end in self.last_launches.values()):
            unloaded_while_running.append(self.code.source)


def set_function_attribute(handle, attribute, size):
    assert attribute == cuda.driver.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    if size > {80: 163 << 10, 90: 227 << 10}.get(_arch(), 99 << 10):
        raise CUDADriverError(1)
    _functions_by_handle[handle].max_shared = size


class RawKernel:
    __slots__ = ("_functions", "code", "name", "options")

    def __init__(self, code, name, options=(), backend="nvrtc"):
        _expect(str | None, code=code, name=name)
        _expect(tuple, options=options)
        self.code, self.name, self.options, self._functions = code, name, options, {}

    def __call__(self, grid, block, args, *, shared_mem=0, stream=None):
        self._function()(grid, block, args, shared_mem, stream)

    @property
    def kernel(self):
        return self._function()

    def compile(self, log_stream=None):
        self._function()

    @property
    def max_dynamic_shared_size_bytes(self):
        return self._function().max_shared

    @max_dynamic_shared_size_bytes.setter
    def max_dynamic_shared_size_bytes(self, size):
        attribute = cuda.driver.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
        set_function_attribute(self._function().ptr, attribute, size)

    def _function(self):
        if thread.device not in self._functions:
            module = _module(thread.device, self.code, self.options)
            self._functions[thread.device] = _Function(module, self.name)
        return self._functions[thread.device]


def enqueue(launch, queue):
    if queue.captured is None:
        queue.occupy(launch.run(queue))
    else:
        queue.captured.append(launch)


def launch_at(handle, addresses, *sizes):
    """Like the driver, it learns the arguments' sizes from the kernel, and copies their values at once."""
    function, arguments = _functions_by_handle[handle], []
    parameters = _program(function.module.ptx, function.name).parameters
    for address, parameter in zip((ctypes.c_size_t * len(parameters)).from_address(addresses), parameters, strict=True):
        value = np.frombuffer(
            ctypes.string_at(address, parameter.size), _OF_SIZE.get(parameter.size, f"V{parameter.size}")
        )
        arguments.append(_argument(value.item() if value.itemsize == 8 else value))
    return _checked_launch(function, sizes[:3], sizes[3:6], arguments, sizes[6])


_OF_SIZE = {4: "f4", 8: "i8"}  # any other is a struct


def _checked_launch(function, grid, block, arguments, shared_bytes):
    _machine.enter(CUDADriverError)
    assert block[1:] == (1, 1), "the emulator has only one-dimensional blocks"
    if shared_bytes > function.max_shared:
        raise CUDADriverError(1)
    return _Launch(weakref.proxy(function), grid, block[0], arguments, shared_bytes, dependent=False)


class _Address(NamedTuple):
    """Like a real launch, it keeps no memory alive."""

    block: weakref.ref
    pointer: int
    tensor_map: TensorMap | None


class _Launch(NamedTuple):
    """Like a real launch, it keeps no module loaded."""

    function: _Function
    grid: tuple
    threads: int
    arguments: list
    shared_bytes: int
    dependent: bool

    def on_present_memory(self):
        """A graph's node holds bare addresses, and another allocation may have come to lie at one of them."""
        arguments = [
            _address(each.pointer, each.tensor_map) if isinstance(each, _Address) else each for each in self.arguments
        ]
        return self._replace(arguments=arguments)

    def run(self, queue, compute=True):
        """Returns how long it took. A fault shows only at a later call."""
        memory, bases = emulator.GlobalMemory(), {}

        def resolved(argument):
            if not isinstance(argument, _Address):
                return argument
            block = argument.block()
            assert block, f"{self.function.name} uses memory that has been freed"
            assert block.device_id == queue.device, f"{self.function.name} uses another device's memory"
            queue.use(block)
            if block not in bases:
                bases[block] = memory.map(f"the block at {block.ptr:#x}", emulator.ArrayBuffer(block.bytes))
            address = bases[block] + argument.pointer - block.ptr
            return emulator.BoundMap(argument.tensor_map, address) if argument.tensor_map else address

        arguments, (source, ptx) = list(map(resolved, self.arguments)), self.function.module
        if settings.hangs_on and settings.hangs_on in source:
            threading.Event().wait()
        if settings.faults_on and settings.faults_on in source:
            process.sticky_error = 700
        elif compute:
            _machine.note(event="kernel", device=queue.device, name=self.function.name, dependent=self.dependent)
            program = _program(ptx, self.function.name)
            shape = self.grid, self.threads, arguments, self.shared_bytes
            emulator.launch(program, memory, *shape, dependent=self.dependent)
        if module := self.function.owner:
            module.last_launches[queue] = max(queue.idle_at, process.now) + self.function.microseconds
        return self.function.microseconds


_program = cache(emulator.Program)


def _expect(kind, **arguments):
    for name, value in arguments.items():
        if not isinstance(value, kind):
            raise TypeError(f"Argument '{name}' has incorrect type (expected {kind}, got {type(value).__name__})")


def _arch():
    card = _machine.card(thread.device)
    return 10 * card["major"] + card["minor"]


@cache
def _module(_device, code, options):
    _machine.enter(CUDADriverError)
    arch = f"sm_{_arch()}a" if f"-arch=sm_{_arch()}a" in options else f"sm_{_arch()}"
    return _Module(code, compile_cuda(code, arch).ptx)


def _cached(cubin):
    if (checksum := zlib.crc32(cubin)) not in _cached_by_checksum:
        for path in set(kernel_cache.entries()) - set(_cached_by_checksum.values()):
            with zipfile.ZipFile(path) as archive:
                is_cuda = "kernel.cubin" in archive.namelist()
                _cached_by_checksum[archive.getinfo("kernel.cubin").CRC if is_cuda else path] = path
    with zipfile.ZipFile(_cached_by_checksum[checksum]) as archive:
        assert archive.read("kernel.cubin") == cubin
        return _Module(archive.read("kernel.cu").decode(), archive.read("kernel.ptx").decode())


def _argument(value):
    """With the size that CuPy gives it, which the emulator compares with the kernel's signature."""
    if isinstance(getattr(value, "data", None), cuda.MemoryPointer):
        value = value.data
    if isinstance(value, cuda.MemoryPointer):
        value = value.ptr
    if value is None:
        return 0
    if type(value) is int:
        return _address(value) if value >= _SMALLEST_ADDRESS else value
    if isinstance(value, np.ndarray):
        if value.size != 1:
            raise TypeError(f"a NumPy array goes by value and must have one element, not the shape {value.shape}")
        return _tensor_map(value.tobytes()) if value.itemsize == 128 else value.reshape(())[()]
    # CuPy takes a void scalar only from 14.1 on, and standalone modules run on earlier ones too.
    if type(value) in (bool, float, complex) or (isinstance(value, np.generic) and not isinstance(value, np.void)):
        return np.asarray(value)[()]
    raise TypeError(f"Unsupported type {type(value)}")


def _address(pointer, tensor_map=None):
    block = _machine.block_at(pointer)
    assert block, f"{pointer:#x} is in no allocation"
    return _Address(weakref.ref(block), pointer, tensor_map)


def _tensor_map(encoded):
    """From the struct in libcuda.c."""
    pointer, *strides = struct.unpack_from("5Q", encoded)
    dims, box = struct.iter_unpack("5I", encoded[40:80])
    steps, lower, upper, (dtype, rank, swizzle, im2col) = (
        struct.unpack_from(f"{count}b", encoded, at) for count, at in ((5, 80), (3, 85), (3, 88), (4, 91))
    )
    head = "tensor", {6: "float16", 7: "float32", 9: "bfloat16", 11: "tf32"}[dtype], dims[:rank]
    swizzle = (0, 32, 64, 128)[swizzle]
    if im2col:
        assert steps[0] == steps[rank - 1] == 1
        tensor_map = TensorMap(*head, box[:2], swizzle, lower[: rank - 2], upper[: rank - 2], steps[1 : rank - 1])
    else:
        assert set(steps[:rank]) == {1}
        tensor_map = TensorMap(*head, box[:rank], swizzle)
    assert tensor_map.strides == tuple(strides[: rank - 1])
    return _address(pointer, tensor_map)
