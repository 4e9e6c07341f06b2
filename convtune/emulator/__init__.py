"""Runs PTX in NumPy, and faults on what hardware would let pass in silence."""

from convtune.emulator.counters import Counters
from convtune.emulator.launch import launch
from convtune.emulator.memory import ArrayBuffer, Buffer, GlobalMemory, SparseBuffer
from convtune.emulator.parameters import BoundMap, Struct
from convtune.emulator.program import Program
from convtune.emulator.values import Fault, Unsupported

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
