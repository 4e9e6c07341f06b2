"""Kernel families. Given a problem, a device and a config, a family gives the code to run and the work that it does."""
