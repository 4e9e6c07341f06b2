"""Proves a kernel right against the reference, on a device or in the emulator."""

from convtune.tuning.validation.validator import TestVectors, Validator

__all__ = ["TestVectors", "Validator"]
