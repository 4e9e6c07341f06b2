"""Writes a plan as a file that needs nothing of convtune's: a Python module, or C or CUDA with its host code."""

from convtune.commands.standalone.c import c_file
from convtune.commands.standalone.cuda import cuda_file
from convtune.commands.standalone.python import python_module

__all__ = ["c_file", "cuda_file", "python_module"]
