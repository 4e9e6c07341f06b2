"""Fprop and dgrad by Winograd's method."""
