"""Fprop and dgrad in NCHW, as a GEMM on strips of the im2col."""
