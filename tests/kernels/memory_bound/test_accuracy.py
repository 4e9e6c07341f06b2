"""The functions over all floats, and means and variances where plain sums would fail."""

import math

import numpy as np
import pytest

from convtune.problem.epilogue import ACTIVATIONS
from convtune.problem.memory_bound import operators as ops
from convtune.problem.memory_bound.reference import compute
from tests.kernels.memory_bound import cases
from tests.kernels.memory_bound.running import cpu, run
from tests.kernels.places import GPU, backend_at

PLACES = ["cpu", "a100", GPU]
SPECIALS = np.float32([math.nan, math.inf, -math.inf, 0, -0.0, 1, -1, 3e38, -3e38, 1e-45, 88.7, 88.8, -103])


def backend_of(place):
    return cpu() if place == "cpu" else backend_at(place)


@pytest.mark.parametrize("name", ["exp", "tanh", "erf", "elu", "mish", "sqrt"])
@pytest.mark.parametrize("place", PLACES)
def test_a_function_is_good_to_a_few_units_in_its_last_place(place, name):
    all_over = np.arange(0, 1 << 32, 100_003, dtype=np.uint32).view(np.float32)
    x = np.concatenate([SPECIALS, all_over[~np.isnan(all_over)], np.linspace(-105, 90, 20_000, dtype=np.float32)])
    x = np.concatenate([x, np.linspace(-5, 5, 40_000, dtype=np.float32)]).reshape(1, 1, 1, -1, 1)
    operator = ops.Pointwise((cases.step(name, 0),))
    result, expected = run(backend_of(place), operator, [x], x.shape)[0], compute(operator, [x], x.shape)
    with np.errstate(over="ignore"):
        is_finite = np.isfinite(expected.astype(np.float32))
        np.testing.assert_array_equal(result[~is_finite], expected[~is_finite].astype(np.float32))
    unit = np.spacing(np.abs(expected[is_finite]).astype(np.float32))
    if name == "mish":  # As in PyTorch, x multiplies an exponential that may be denormal.
        unit = np.maximum(unit, 2.0**-149 * np.minimum(np.abs(x[is_finite]), 128))
    assert (np.abs(result[is_finite] - expected[is_finite]) / unit).max() < (5 if name == "mish" else 3)


@pytest.mark.sweep(4)
@pytest.mark.parametrize("name", [name for name in ops.FUNCTIONS if name != "constant"])
@pytest.mark.parametrize("place", PLACES)
def test_nan_and_infinity_pass_through_each_function(place, name):
    a = SPECIALS[:7].reshape(1, 1, 1, -1, 1)
    arrays, output = [a, a.swapaxes(2, 3)], (1, 1, a.size, a.size, 1)
    operator = ops.Pointwise((cases.step(name, *range(ops.FUNCTIONS[name][0])),))
    result = run(backend_of(place), operator, arrays, output)[0]
    np.testing.assert_allclose(result, compute(operator, arrays, output), 1e-6, 1e-6 if name in ACTIVATIONS else 0)


@pytest.mark.parametrize("place", PLACES)
def test_a_product_is_rounded_before_it_is_added(place):
    x = cases.values(np.random.default_rng(0), (1, 1, 1, 50, 8))
    operator = ops.Pointwise((ops.Step("mul", (0, 0)), ops.Step("mul", (1, 1)), ops.Step("sub", (2, 3))))
    assert not run(backend_of(place), operator, [x, x], x.shape)[0].any()


@pytest.mark.parametrize(
    ("operator", "dims"),
    [
        (ops.GlobalAverage(), (1, 1, 1500, 1500, 1)),
        (ops.GroupNorm(1, 1e-5), (1, 1, 1500, 1500, 1)),
        (ops.GroupNorm(20, 1e-5), (2, 10, 30, 30, 20)),
        (ops.GroupNorm(2, 1e-5), (2, 1, 30, 30, 70)),
        (ops.LayerNorm(1e-5), (1, 1, 1, 9, 99)),
        (ops.LayerNorm(1e-5), (1, 1, 1, 2, 200_001)),
    ],
    ids=["average", "one_group", "instances", "two_groups", "layer", "long_layer"],
)
@pytest.mark.parametrize("first", [1e4, 0], ids=["usual", "outlier"])
def test_a_mean_far_larger_than_the_spread_costs_no_accuracy(operator, dims, first):
    x = cases.values(np.random.default_rng(0), dims) + np.float32(1e4)
    x[0, 0, 0, 0, 0] = first
    ones = np.ones((1, 1, 1, 1, dims[-1]), np.float32)
    is_average = isinstance(operator, ops.GlobalAverage)
    arrays, output = ([x], (1, 1, 1, 1, 1)) if is_average else ([x, ones, 0 * ones], dims)
    result = run(cpu(), operator, arrays, output)[0]
    np.testing.assert_allclose(result, compute(operator, arrays, output), 1e-7 if is_average else 1e-6, 1e-6)
