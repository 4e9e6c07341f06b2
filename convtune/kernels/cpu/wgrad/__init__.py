"""The weight gradient as a GEMM."""
