"""Turns a plan's source into a binary, through the C compiler, NVRTC, the cache or a bundle's archive."""
