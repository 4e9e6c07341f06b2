"""Convolution from a patch of the input that is staged once, with its halo."""
