"""Stored pickles name ConvOptions by this module."""

from convtune.problem.conv.shape import ConvOptions

__all__ = ["ConvOptions"]
