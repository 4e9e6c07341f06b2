"""Fprop and dgrad as an indirect GEMM."""
