"""Runs PTX in NumPy, and faults on what hardware would let pass in silence."""

from convtune.emulator.core.counters import Counters
from convtune.emulator.core.memory import ArrayBuffer, Buffer, GlobalMemory, SparseBuffer
from convtune.emulator.core.parameters import BoundMap, Struct
from convtune.emulator.core.values import Fault, Unsupported
from convtune.emulator.launch import launch
from convtune.emulator.program import Program

__all__ = [
    "ArrayBuffer",
    "BoundMap",
    "Buffer",
    "Counters",
    "Fault",
    "GlobalMemory",
    "Program",
    "SparseBuffer",
    "Struct",
    "Unsupported",
    "launch",
]
