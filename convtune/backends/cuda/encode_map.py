"""Asks the driver for a tensor map's 128 bytes. Standalone modules carry a copy, so it imports nothing of ours."""

import ctypes
import functools
from typing import Any

import numpy as np

Ints = tuple[int, ...]


@functools.lru_cache(maxsize=4096)  # a map holds its buffer's address
def encode_map(
    pointer: int, dtype: str, dims: Ints, strides: Ints, box: Ints, swizzle: int, lower: Ints, upper: Ints, steps: Ints
) -> Any:
    def array(kind: Any, values: Ints) -> Any:
        return (kind * len(values))(*values)

    driver = ctypes.CDLL("libcuda.so.1")
    spare = np.zeros(256, np.uint8)
    encoded = spare[-spare.ctypes.data % 128 :][:128]
    data_type = {"float16": 6, "float32": 7, "bfloat16": 9, "tf32": 11}[dtype]
    tensor = [
        data_type,
        len(dims),
        ctypes.c_void_p(pointer),
        array(ctypes.c_uint64, dims),
        array(ctypes.c_uint64, strides),
    ]
    if lower:
        encode = driver.cuTensorMapEncodeIm2col
        corners = array(ctypes.c_int32, lower), array(ctypes.c_int32, upper)
        loads = [*corners, *box, array(ctypes.c_uint32, (1, *steps, 1))]
    else:
        encode = driver.cuTensorMapEncodeTiled
        loads = [array(ctypes.c_uint32, box), array(ctypes.c_uint32, (1,) * len(dims))]
    no_interleave, promote_128_bytes, fill_with_zeros = 0, 2, 0
    modes = [no_interleave, (0, 32, 64, 128).index(swizzle), promote_128_bytes, fill_with_zeros]
    if status := encode(ctypes.c_void_p(encoded.ctypes.data), *tensor, *loads, *modes):
        raise RuntimeError(f"the driver refused a tensor map, with error {status}")
    return encoded.view("V128")  # CuPy passes an array of one element by value; before 14.1 it refuses the scalar
