"""Depthwise convolutions, channels last."""
