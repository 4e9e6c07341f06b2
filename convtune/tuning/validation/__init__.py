"""Proves a kernel right against the reference, on a device or in the emulator."""

from convtune.tuning.validation.validator import Exam, Validator

__all__ = ["Exam", "Validator"]
