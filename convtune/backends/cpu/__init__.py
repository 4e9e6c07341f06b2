"""Loads, launches and times C kernels in this process."""
