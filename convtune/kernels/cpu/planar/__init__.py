"""Depthwise convolutions in NCHW."""
