"""Kernel families for GPUs, in CUDA, and the small kernels that run before and after them."""
