"""The instruction set, with a module for each kind. Importing a module registers its instructions."""

from . import control, floating, integer, matrix, movement, synchronisation, tensor_copy, warpgroup  # noqa: F401
