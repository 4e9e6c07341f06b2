"""Compiles small kernels and runs them in the emulator on NumPy arrays."""

from typing import NamedTuple

import numpy as np
import pytest

from convtune.compiler.nvrtc import compile_cuda
from convtune.devices.tensor_map import TensorMap
from convtune.emulator import ArrayBuffer, BoundMap, GlobalMemory, Program, SparseBuffer, launch
from convtune.errors import Unavailable

_PRELUDE = """
__device__ unsigned shared_address(const void* pointer) { return __cvta_generic_to_shared(pointer); }
struct alignas(64) Map { char opaque[128]; };
"""


class Mapped(NamedTuple):
    """An array that is passed as a tensor map."""

    map: TensorMap
    array: np.ndarray


def cuda_source(parameters, body):
    """A kernel named `kernel`, in whose body `t` is the thread's index."""
    return f'{_PRELUDE}extern "C" __global__ void kernel({parameters}) {{ int t = threadIdx.x; {body} }}'


def cuda_ptx(parameters, body, arch="sm_80"):
    try:
        return compile_cuda(cuda_source(parameters, body), arch).ptx
    except Unavailable as error:
        pytest.skip(str(error))


def cuda_program(parameters, body, arch="sm_80"):
    return Program(cuda_ptx(parameters, body, arch), "kernel")


def run(program, *arguments, grid=(1, 1, 1), threads=32, shared_bytes=0, **options):
    """Arrays and buffers are passed by address, and are named `argument 0` and so on in faults."""
    memory, passed = GlobalMemory(), []
    for position, argument in enumerate(arguments):
        if isinstance(argument, Mapped):
            argument = BoundMap(argument.map, memory.map(f"argument {position}", ArrayBuffer(argument.array)))
        if isinstance(argument, np.ndarray):
            argument = ArrayBuffer(argument)
        if isinstance(argument, ArrayBuffer | SparseBuffer):
            argument = memory.map(f"argument {position}", argument)
        passed.append(argument)
    launch(program, memory, grid, threads, passed, shared_bytes, **options)


def small_integers(shape, dtype, seed):
    """Values whose products and sums are exact in every float type, in any order."""
    return np.random.default_rng(seed).integers(-3, 4, shape).astype(dtype)
