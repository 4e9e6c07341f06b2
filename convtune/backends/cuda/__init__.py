"""Loads, launches and times CUDA kernels through CuPy and the driver."""
