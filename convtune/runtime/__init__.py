"""The public functions, and the core that runs them on CuPy, NumPy and PyTorch arrays."""
