"""NumPy operands, and PyTorch's float64 answers for them."""

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="PyTorch is not installed")


def draw(*shapes, layout="nchw", dtype=np.float32):
    """Of small whole numbers, whose sums are exact."""
    rng = np.random.default_rng(0)
    arrays = [rng.integers(-2, 3, shape).astype(dtype) for shape in shapes]
    return [channels_last(each) if layout == "nhwc" and each.ndim > 1 else each for each in arrays]


def channels_last(array):
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(array, 1, -1)), -1, 1)


def has_layout(array, layout):
    return (np.moveaxis(array, 1, -1) if layout == "nhwc" else array).flags.c_contiguous


def answer(function, *arguments, **options):
    tensors = (torch.from_numpy(each.astype(float)) if isinstance(each, np.ndarray) else each for each in arguments)
    return function(*tensors, **options).numpy()
