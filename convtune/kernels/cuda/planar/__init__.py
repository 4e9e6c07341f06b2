"""Depthwise convolution of NCHW tensors, where they lie."""
