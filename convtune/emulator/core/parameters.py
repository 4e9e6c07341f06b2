"""A launch's arguments, as the kernel finds them in its parameter space."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from convtune.devices import tensor_map
from convtune.emulator.core.parser import Variable
from convtune.emulator.core.values import Array, Fault, NumpyDtype, Unsupported

_BASE = 1 << 30  # compilers may keep a parameter's address in 32 bits
_SPACING = 1 << 16  # more than CUDA allows a kernel's parameters in all


class BoundMap(NamedTuple):
    """A tensor map as a kernel's argument."""

    map: tensor_map.TensorMap
    address: int


class Struct(NamedTuple):
    """An argument's bytes, and the tensor maps among them by their offsets."""

    data: bytes
    maps: Mapping[int, BoundMap]


ArgumentValue = int | np.generic | Array | BoundMap | Struct  # an int is 64 bits, as CuPy passes it


def address_of(position: int) -> int:
    return _BASE + position * _SPACING


class Parameters:
    def __init__(self, kernel: str, declared: Sequence[Variable], arguments: Sequence[ArgumentValue]) -> None:
        """Hardware never compares arguments with the kernel's signature, so this is the only check."""
        self._structs = [_as_struct(argument) for argument in arguments]
        given, expected = [len(item.data) for item in self._structs], [item.size for item in declared]
        if given != expected:
            raise Fault(f"{kernel} takes arguments of {expected} bytes, but was given {given}")

    def read(self, address: int, dtype: NumpyDtype, count: int) -> Array:
        size = count * dtype.itemsize
        struct, offset = self._locate(address, size)
        if any(start - size < offset < start + tensor_map.SIZE for start in struct.maps):
            raise Unsupported("a tensor map's own bytes are read")
        return np.frombuffer(struct.data, dtype, count, offset)

    def map_at(self, address: int) -> BoundMap:
        if not _BASE <= address < address_of(len(self._structs)):
            raise Unsupported("a tensor map must be among a kernel's parameters")
        struct, offset = self._locate(address, 1)
        if offset not in struct.maps:
            raise Fault("that parameter is not a tensor map")
        return struct.maps[offset]

    def _locate(self, address: int, size: int) -> tuple[Struct, int]:
        position, offset = divmod(address - _BASE, _SPACING)
        if not 0 <= position < len(self._structs) or offset + size > len(self._structs[position].data):
            raise Fault("out-of-bounds read of a parameter")
        return self._structs[position], offset


def _as_struct(argument: ArgumentValue) -> Struct:
    if isinstance(argument, Struct):
        return argument
    if isinstance(argument, BoundMap):
        return Struct(bytes(tensor_map.SIZE), {0: argument})
    scalar = np.int64(argument) if isinstance(argument, int) else argument
    return Struct(scalar.tobytes(), {})
