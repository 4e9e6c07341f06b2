"""The CPU's conversions of 16-bit floats, against NumPy's and ml_dtypes'."""

import ctypes

import ml_dtypes
import numpy as np
import pytest

from convtune.backends import cc
from convtune.devices import this_cpu
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.layout.cpu import copy
from convtune.kernels.layout.view import View

pytestmark = pytest.mark.parametrize("half", [np.float16, ml_dtypes.bfloat16])


def converted(values, dtype):
    result = np.empty(len(values), dtype)
    source, target = (View((len(values),), (1,), each.dtype.name) for each in (values, result))
    plan = c_plan([copy(source, target)], this_cpu().lanes)
    arguments = (plan.launches[0].grid[0], 1, values.ctypes.data, result.ctypes.data, 1)
    cc.load(plan.source).copy(*map(ctypes.c_long, arguments))
    return result


def assert_converts(values, dtype):
    with np.errstate(over="ignore", invalid="ignore"):
        result, expected = converted(values, dtype), values.astype(dtype)
        is_nan = np.isnan(expected)
        assert np.array_equal(np.isnan(result), is_nan)
    assert result[~is_nan].tobytes() == expected[~is_nan].tobytes()


def test_every_value_widens_exactly(half):
    assert_converts(np.arange(1 << 16, dtype=np.uint16).view(half), np.float32)


def test_floats_round_to_the_nearest_and_a_tie_to_even(half):
    # Every sign, exponent and first 11 bits of fraction, which has all the ties, and each one's two neighbours.
    ties = np.arange(1 << 20, dtype=np.uint32) << 12
    assert_converts(np.concatenate([ties - 1, ties, ties + 1]).view(np.float32), half)
