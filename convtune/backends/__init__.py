"""Loads, runs and times plans: on a GPU, in the emulator, or on the CPU."""
