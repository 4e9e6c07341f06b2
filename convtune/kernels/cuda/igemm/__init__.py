"""Convolution as an implicit GEMM: one kernel, under the families `mma` and `simt`."""
