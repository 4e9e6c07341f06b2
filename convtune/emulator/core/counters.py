"""What a launch did, counted as a profiler would count it. These were never compared with hardware."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from convtune.emulator.core.values import WARP, Array, Mask

SECTOR = 32
BANKS = 32
BANK_WIDTH = 4


@dataclass
class Traffic:
    """Counts global accesses in one direction. A byte or sector counts once per warp and instruction."""

    sectors: int = 0
    bytes_by_width: Counter[int] = field(default_factory=Counter)

    @property
    def bytes(self) -> int:
        return self.bytes_by_width.total()

    def add(self, addresses: Array, width: int, mask: Mask, shape: tuple[int, int, int]) -> None:
        ordered = np.sort(np.broadcast_to(_or_absent(addresses, mask), shape), axis=2)
        self.bytes_by_width[width] += width * int(_first_of_each(ordered).sum())
        self.sectors += int(_first_of_each(ordered // SECTOR).sum())


@dataclass
class Counters:
    instructions: Counter[str] = field(default_factory=Counter)  # issued per warp, by opcode
    loads: Traffic = field(default_factory=Traffic)
    stores: Traffic = field(default_factory=Traffic)
    wavefronts: int = 0  # passes through the shared-memory banks
    bank_conflicts: Counter[str] = field(default_factory=Counter)  # the needless passes, by opcode
    tensor_macs: int = 0

    @property
    def sector_efficiency(self) -> float:
        """The share of the touched sectors' bytes that the kernel asked for."""
        return (self.loads.bytes + self.stores.bytes) / (SECTOR * (self.loads.sectors + self.stores.sectors))

    def add_shared(self, opcode: str, addresses: Array, width: int, mask: Mask, shape: tuple[int, int, int]) -> None:
        """The banks serve 128 bytes a pass, so wide accesses go a half or a quarter of a warp at a time."""
        word = max(width, BANK_WIDTH)
        together = BANKS * BANK_WIDTH // word
        words = _or_absent(addresses // word, mask)
        words = np.broadcast_to(words, (len(words), shape[1], WARP))
        groups = np.sort(words.reshape(-1, together), axis=1)
        banks = groups % together + together * np.arange(len(groups))[:, None]
        per_bank = np.bincount(banks[_first_of_each(groups)], minlength=groups.size)
        passes = per_bank.reshape(-1, together).max(axis=1)
        repeats = shape[0] // len(words)
        self.wavefronts += repeats * int(passes.sum())
        if conflicts := int(np.maximum(passes - 1, 0).sum()):
            self.bank_conflicts[opcode] += repeats * conflicts


def _or_absent(values: Array, mask: Mask) -> Array:
    values = values.astype(np.int64)
    return values if mask is None else np.where(mask, values, -1)


def _first_of_each(ordered: Array) -> Array:
    first: Array = np.diff(ordered, axis=-1, prepend=-1) != 0
    return first
