"""Writes a plan as a file that needs nothing of convtune's: a Python module, or C or CUDA with its host code."""
