"""On request, an emulated GPU serves arrays in host memory, in place of the CPU's kernels."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from convtune.backends.discovery import DEFAULT_CARD
from convtune.backends.emulated import Emulated
from convtune.devices import Gpu, find_card

emulated: ContextVar[Emulated | None] = ContextVar("convtune.emulate", default=None)


@contextmanager
def emulate(device: str = DEFAULT_CARD) -> Iterator[None]:
    """Makes this thread's calls on NumPy arrays and CPU tensors run that card's CUDA kernels in the emulator."""
    token = emulated.set(_emulator_of(find_card(device)))
    try:
        yield
    finally:
        emulated.reset(token)


@cache
def _emulator_of(card: Gpu) -> Emulated:
    return Emulated(card)
