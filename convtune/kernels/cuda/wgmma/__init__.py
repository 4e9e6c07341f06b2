"""Implicit GEMM on the instructions of Hopper alone: TMA loads and warpgroup MMA."""
