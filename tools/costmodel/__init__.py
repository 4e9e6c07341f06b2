"""Fits the cost model to measured times, and scores it."""
