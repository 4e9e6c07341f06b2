"""Turns an instruction into a function of a batch. The modules in `instructions/` register here."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.parser import Instruction, Kernel, split_operands
from convtune.emulator.core.values import TYPES, Array, NumpyDtype, Unsupported, raw, uniform

_SPECIAL = re.compile(r"%(n?tid|n?ctaid)\.[xyz]|%laneid|%globaltimer_lo")


class Jump(NamedTuple):
    """Lanes go to `targets[choice]`."""

    targets: tuple[int, ...]
    choice: Array | None = None


class Barrier(NamedTuple):
    number: int
    threads: int | None  # None: all that have not exited


class Sleep(NamedTuple):
    """The sleeping lanes try the instruction again when an mbarrier has moved on. The others continue."""

    lanes: Array


class Exit:
    pass


Flow = Jump | Barrier | Sleep | Exit | None
Run = Callable[[Batch], Flow]
Getter = Callable[[Batch], Array]
Setter = Callable[[Batch, Array], None]


@dataclass
class Symbols:
    """Holds the addresses and register numbers that all instructions of one kernel share."""

    kernel: Kernel
    addresses: dict[str, int]  # of shared variables and parameters
    numbers: dict[str, int]  # of registers
    shared_granule: int = 16  # the narrowest shared access


class Decoder:
    """Decodes one instruction's operands, and notes what is read and written for the liveness analysis."""

    def __init__(self, instruction: Instruction, symbols: Symbols) -> None:
        self.opcode, self.operands, self.symbols = instruction.opcode, instruction.operands, symbols
        self.reads = self.writes = 0  # a bit for each register
        self.successors: tuple[int, ...] | None = None  # None: the next instruction
        self.needs_whole_warp = self.is_plain_move = False
        self.asynchronous: list[int] = []  # the registers that it goes on using after it is issued

    def source(self, operand: str, type_name: str | NumpyDtype) -> Getter:
        dtype = TYPES[type_name] if isinstance(type_name, str) else type_name
        if operand.startswith("!"):
            positive = self.source(operand[1:], dtype)
            return lambda batch: ~positive(batch)
        if _SPECIAL.fullmatch(operand):
            return lambda batch: batch.special[operand].astype(dtype, copy=False)
        held = self.symbols.kernel.register_type(operand)
        if held is None:
            constant = uniform(self._constant(operand), dtype)
            return lambda _: constant
        number = self._number(operand)
        self.reads |= 1 << number
        undefined = uniform(-1, held)
        if held == dtype:
            return lambda batch: batch.registers.get(number, undefined)
        bits = raw(dtype)
        return lambda batch: batch.registers.get(number, undefined).astype(bits, copy=False).view(dtype)

    def target(self, operand: str) -> Setter:
        """A value narrower than its register is extended as its dtype says."""
        if operand == "_":
            return lambda batch, value: None
        held = self.symbols.kernel.register_type(operand)
        if held is None:
            raise Unsupported(f"{operand} is not a register")
        number = self._number(operand)
        self.writes |= 1 << number

        def write(batch: Batch, value: Array) -> None:
            if value.dtype != held:
                value = value.view(held) if value.itemsize == held.itemsize else value.astype(held)
            batch.set(number, value)

        return write

    def sources(self, vector: str, type_name: str | NumpyDtype) -> list[Getter]:
        return [self.source(operand, type_name) for operand in elements(vector)]

    def targets(self, vector: str) -> list[Setter]:
        return [self.target(operand) for operand in elements(vector)]

    def numbers(self, vector: str) -> list[int]:
        return [self._number(name) for name in elements(vector) if self.symbols.kernel.register_type(name)]

    def address(self, operand: str) -> Getter:
        """Decodes `[base]` or `[base+offset]`, which wraps at the width of its register."""
        base, _, offset = operand[1:-1].partition("+")
        dtype = self.symbols.kernel.register_type(base) or TYPES["u32"]
        read, displacement = self.source(base, dtype), uniform(int(offset or "0", 0), dtype)
        return (lambda batch: read(batch) + displacement) if offset else read

    def shared_address(self, operand: str, width: int) -> Getter:
        self.symbols.shared_granule = min(self.symbols.shared_granule, width)
        return self.address(operand)

    def compute(self, function: Callable[..., Array], *type_names: str | NumpyDtype) -> Run:
        """Decodes the usual form of instruction, whose first operand gets a function of the others."""
        if len(type_names) != len(self.operands) - 1:
            raise Unsupported(f"expected {len(type_names) + 1} operands")
        write = self.target(self.operands[0])
        reads = [self.source(*pair) for pair in zip(self.operands[1:], type_names, strict=True)]
        return lambda batch: write(batch, function(*[read(batch) for read in reads]))

    def _number(self, register: str) -> int:
        return self.symbols.numbers.setdefault(register, len(self.symbols.numbers))

    def _constant(self, operand: str) -> int:
        if operand in self.symbols.addresses:
            return self.symbols.addresses[operand]
        try:
            return int(operand[2:], 16) if operand[:2] in ("0f", "0d") else int(operand.rstrip("U"), 0)
        except ValueError:
            raise Unsupported(f"unknown operand {operand}") from None


def elements(vector: str) -> list[str]:
    return split_operands(vector[1:-1]) if vector.startswith("{") else [vector]


def stacked(registers: list[Array]) -> Array:
    """Returns the registers side by side, along a new last axis."""
    result = np.empty((*np.broadcast_shapes(*(value.shape for value in registers)), len(registers)), registers[0].dtype)
    for index, register in enumerate(registers):
        result[..., index] = register
    return result


Handler = Callable[..., Run]
_HANDLERS: list[tuple[re.Pattern[str], Handler]] = []


def instruction(pattern: str) -> Callable[[Handler], Handler]:
    """Registers a handler for the opcodes that match in full, so an unknown modifier is never ignored.

    The handler is called with the decoder and the pattern's groups.
    """

    def register(handler: Handler) -> Handler:
        _HANDLERS.append((re.compile(pattern), handler))
        return handler

    return register


@cache
def find_handler(opcode: str) -> tuple[Handler, tuple[str, ...]]:
    for pattern, handler in _HANDLERS:
        if match := pattern.fullmatch(opcode):
            return handler, match.groups()
    raise Unsupported(f"unknown instruction {opcode}")
