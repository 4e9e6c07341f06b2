"""The CPU's conversions of 16-bit floats, against NumPy's and ml_dtypes'."""

import ml_dtypes
import numpy as np
import pytest

from convtune.backends.base import Sequencer, load_steps
from convtune.backends.cpu.backend import native
from convtune.devices import this_cpu
from convtune.kernels.cpu.layout import copy
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.layout import View

pytestmark = pytest.mark.parametrize("half", [np.float16, ml_dtypes.bfloat16])


def converted(values, dtype):
    result = np.empty(len(values), dtype)
    source, target = (View((len(values),), (1,), each.dtype.name) for each in (values, result))
    plan = c_plan([copy(source, target)], this_cpu().lanes)
    Sequencer(load_steps(native(), plan))({"source": values.ctypes.data, "target": result.ctypes.data})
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
