from cupy._machine import CUDADriverError

__all__ = ["CUDADriverError"]

CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8
